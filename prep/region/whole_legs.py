"""A game may reckon a leg from its whole length, and then the days of its hexes don't add up.

So between a few stops, several hex paths are each timed as one leg, and the search is made again among those legs.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from heapq import nsmallest
from itertools import pairwise

import rustworkx

from prep.core.hexes import Hex
from prep.core.region_map import Area
from prep.region.network import Network, Path
from prep.region.region import Node

NEIGHBORS = 4
MARGIN = 4
"""The hexes around the stops that a path may swing out by."""
_LIKINGS_FOR_ROADS = (0.02, 1, 3)
"""Powers of a step's days: the fewest hexes, the usual weights, and roads at almost any length."""


class WholeLegs:
    def __init__(self, network: Network, stops: Sequence[Node | None], chief: Collection[Node | None]) -> None:
        """Each stop is joined to its nearest few, and to all of the `chief` ones."""
        self._graph: rustworkx.PyDiGraph[Node | None, tuple[float, Path]] = rustworkx.PyDiGraph()
        self._index = {stop: self._graph.add_node(stop) for stop in dict.fromkeys(stops)}
        network = _around(network, stops)
        weighings = [*map(network.weights_on_hexes_alone, _LIKINGS_FOR_ROADS), ()]
        for start in self._index:
            others = [stop for stop in self._index if stop and stop != start]
            near = nsmallest(NEIGHBORS, others, key=lambda stop: network.as_the_crow_flies(start, stop))
            ends = [stop for stop in others if start in chief or stop in chief or stop in near]
            found = [network.paths_from(start, ends, weights) for weights in weighings]
            for end in found[-1]:
                paths = [
                    paths[end]
                    for nth, paths in enumerate(found)
                    if all(paths[end] != each[end] for each in found[:nth])
                ]
                timed = ((float(network.days(path, start == network.spot.node)), path) for path in paths)
                self._graph.add_edge(self._index[start], self._index[end], min(timed, key=lambda leg: leg[0]))

    def paths_from(self, start: Node | None, ends: Iterable[Node]) -> dict[Node, Path]:
        found = rustworkx.dijkstra_shortest_paths(self._graph, self._index[start], weight_fn=lambda leg: leg[0])
        return {
            end: tuple(step for pair in pairwise(found[at]) for step in self._graph.get_edge_data(*pair)[1])
            for end in ends
            if (at := self._index[end]) in found
        }


def _around(network: Network, stops: Sequence[Node | None]) -> Network:
    """Each search costs as much as its graph is large, so these are made in a part of the map."""
    region, nodes = network.region, [*stops, network.spot.node, *map(network.end_of, network.spot.ways_on)]
    area = Area.around(node for node in nodes if isinstance(node, Hex)).grown(MARGIN)
    terrains = {cell: terrain for cell, terrain in region.hex_map.terrains.items() if area.holds(cell)}
    places = {name: place for name, place in region.places.items() if not place.hex or place.hex in terrains}
    roads = [road for road in region.roads if road.link.start in places and road.link.end in places]
    part = replace(region, places=places, roads=roads, hex_map=region.hex_map._replace(terrains=terrains))
    return Network(part, network.party, network.spot)
