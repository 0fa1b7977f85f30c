"""Places that have no position are laid out once, and the region file keeps the result, as it keeps a seed."""

from cmath import rect
from collections import defaultdict
from collections.abc import Mapping
from heapq import nsmallest
from math import tau
from pathlib import Path
from statistics import median
from typing import Any

import rustworkx

from prep.core.errors import KeyPath
from prep.core.fields import one_or_many
from prep.core.hexes import Position
from prep.files.edit import with_values_set
from prep.reading.route_file import fresh_seed
from prep.region.region import Region
from prep.region.region_file import read_region

MILES_A_UNIT = 24
"""Where no road between two placed places sets the scale."""
_GOLDEN_TURN = tau * 0.382
_NEIGHBORS, _SWEEPS = 24, 40


def settled(region: Region) -> Region:
    """With a seed, and a position for every place. Nothing is saved."""
    changes: dict[KeyPath, Any] = {} if region.keys.seed else {("seed",): fresh_seed()}
    new = laid_out(region)
    typed = region.document.root.data().get("places") or [] if new else []
    for nth, (entry, name) in enumerate(zip(one_or_many(typed), region.places, strict=False)):
        if name in new:
            at = [f"{value:g}" for value in new[name]]
            changes |= (
                {("places", nth, "at"): at} if isinstance(entry, dict) else {("places", nth): {"name": entry, "at": at}}
            )
    return read_region(region.path, with_values_set(region.document, changes)) if changes else region


def settled_in_words(path: Path) -> str:
    return f"{path} now has a seed, and a position for each place."


def laid_out(region: Region) -> dict[str, Position]:
    """What the players know of is placed first and alone, so that no gap on their map tells of a hidden place."""
    fixed = {name: complex(*given) for name in region.places if (given := region.position(name))}
    at = dict(fixed)
    for part in (region.with_only([region.start], ()), region) if len(at) < len(region.places) else ():
        at |= _placed_among(part, {name: point for name, point in at.items() if name in part.places})
    return {
        name: (round(point.real, 2) + 0, round(point.imag, 2) + 0) for name, point in at.items() if name not in fixed
    }


def _placed_among(region: Region, fixed: Mapping[str, complex]) -> dict[str, complex]:
    """Each is put a road's length from a neighbor, where there is most room, and all are then eased together."""
    names, at = list(region.places), dict(fixed)
    index = {name: nth for nth, name in enumerate(names)}
    graph: rustworkx.PyGraph[str, float] = rustworkx.PyGraph()
    graph.add_nodes_from(names)
    roads = [(*road.link[:2], float(region.geography.miles(road.model))) for road in region.roads]
    scales = [abs(at[a] - at[b]) / miles for a, b, miles in roads if a in at and b in at and at[a] != at[b]]
    scale = median(scales) if scales else 1 / float(region.keys.hex_miles if region.hex_map.terrains else MILES_A_UNIT)
    lengths: dict[str, dict[str, float]] = defaultdict(dict)
    for a, b, miles in roads:
        lengths[a][b] = lengths[b][a] = miles * scale
        graph.add_edge(index[a], index[b], miles * scale)
    usual = median(miles * scale for _, _, miles in roads) if roads else 2

    waiting, queue = dict.fromkeys(name for name in names if name not in at), list(at)
    while waiting:
        if not queue:  # No road leads from what is placed to what is left.
            queue.append(island := next(iter(waiting)))
            at[island] = max((point.real for point in at.values()), default=-usual) + usual
            del waiting[island]
        for name, length in lengths[anchor := queue.pop(0)].items():
            if name in waiting:
                near = nsmallest(_NEIGHBORS, at.values(), key=lambda point: abs(point - at[anchor]))
                spots = (at[anchor] + rect(length, 0.3 + _GOLDEN_TURN * (len(at) + nth)) for nth in range(8))
                at[name] = max(spots, key=lambda spot: -sum(1 / (abs(spot - point) + 1e-6) for point in near))
                del waiting[name]
                queue.append(name)

    wanted = {}
    for name in (name for name in names if name not in fixed):
        far = rustworkx.dijkstra_shortest_path_lengths(graph, index[name], float)
        wanted[name] = nsmallest(
            _NEIGHBORS if len(names) > 200 else 200, ((d, names[other]) for other, d in far.items())
        )
    for _ in range(_SWEEPS):
        for name, others in wanted.items():  # Stress majorization, a place at a time.
            pulls = [(at[o] + d * (at[name] - at[o]) / (abs(at[name] - at[o]) or 1), d**-2) for d, o in others]
            at[name] = sum(to * weight for to, weight in pulls) / sum(w for _, w in pulls) if pulls else at[name]
    return at
