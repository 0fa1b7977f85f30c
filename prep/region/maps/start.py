"""Choose where a campaign on a map begins."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

import rustworkx

from prep.core.hexes import Hex, Position, center, neighbors
from prep.core.region_map import PLACE_KINDS, Area
from prep.region.maps.shape import SEA, ReadMap
from prep.route.region_keys import JUNCTION


class Start(NamedTuple):
    """Both count among the map's places."""

    place: int
    cut_off: Sequence[int]
    """What no road and no walk leads to from there."""


def start_of(found: ReadMap) -> Start:
    """The chief settlement that has a road, in the part of the map where the most places can be reached."""
    places = found.places
    nodes: list[Hex | int] = [place.hex or nth for nth, place in enumerate(places)]
    overland = [pair for line in found.lines if line.kind != "river" for pair in pairwise(line.hexes)]
    roads_at: Counter[Hex | int] = Counter(end for pair in set(map(frozenset, overland)) for end in pair)
    roads_at.update(nodes[end] for road in found.roads if road.line in ("road", "trail") for end in road.ends)
    land = {cell for cell, terrain in found.terrains.items() if terrain != SEA}
    links = [
        *(pair for pair in overland if all(cell in found.terrains for cell in pair)),
        *((nodes[road.ends[0]], nodes[road.ends[1]]) for road in found.roads),
        *((cell, other) for cell in land for other in neighbors(cell, found.layout) if other in land),
    ]
    index = {node: nth for nth, node in enumerate({*nodes, *(end for link in links for end in link)})}
    graph: rustworkx.PyGraph[None, None] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * len(index))
    graph.add_edges_from_no_data([(index[a], index[b]) for a, b in links])
    part_of = {node: nth for nth, part in enumerate(rustworkx.connected_components(graph)) for node in part}
    places_in = Counter(part_of[index[node]] for node in nodes)
    off_center = from_the_middle([center(each.hex, found.layout) if each.hex else each.at or (0, 0) for each in places])

    def rank(nth: int) -> tuple[float, ...]:
        place, node = places[nth], nodes[nth]
        reach = places_in[part_of[index[node]]]
        return not roads_at[node], -reach, PLACE_KINDS.index(place.kind), -roads_at[node], off_center[nth]

    start = min(
        (nth for nth, place in enumerate(places) if place.kind in PLACE_KINDS and not place.is_hidden), key=rank
    )
    apart = (nth for nth, node in enumerate(nodes) if part_of[index[node]] != part_of[index[nodes[start]]])
    return Start(start, [nth for nth in apart if places[nth].kind != JUNCTION])


def from_the_middle(positions: Sequence[Position]) -> list[float]:
    middle = Area.around(positions).center
    return [dist(at, middle) for at in positions]
