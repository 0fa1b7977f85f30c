"""A game may reckon a leg from its whole length, and then the days of its hexes don't add up.

So between a few stops, several hex paths are each timed as one leg, and the search is made again among those legs.
"""

from collections.abc import Collection, Sequence
from heapq import nsmallest
from itertools import pairwise

import rustworkx

from prep.region.network import Network, Path
from prep.region.region import Node

NEIGHBORS = 4
_LIKINGS_FOR_ROADS = (0.02, 1, 3)
"""Powers of a step's days: the fewest hexes, the usual weights, and roads at almost any length."""


class WholeLegs:
    def __init__(self, network: Network, stops: Sequence[Node | None], chief: Collection[Node | None]) -> None:
        """Each stop is joined to its nearest few, and to all of the `chief` ones."""
        self._graph: rustworkx.PyDiGraph[Node | None, tuple[float, Path]] = rustworkx.PyDiGraph()
        self._index = {stop: self._graph.add_node(stop) for stop in dict.fromkeys(stops)}
        weighings = [network.weights_on_hexes_alone(power) for power in _LIKINGS_FOR_ROADS]
        for start in self._index:
            others = [stop for stop in self._index if stop not in (start, None)]
            near = nsmallest(NEIGHBORS, others, key=lambda stop: network.as_the_crow_flies(start, stop))
            for end in (stop for stop in others if start in chief or stop in chief or stop in near):
                paths = [
                    *(network.path_between(start, end, weights) for weights in weighings),
                    network.path_between(start, end),
                ]
                timed = [(float(network.days(path, start == network.spot.node)), path) for path in paths if path]
                if timed:
                    self._graph.add_edge(self._index[start], self._index[end], min(timed, key=lambda each: each[0]))

    def path_between(self, start: Node | None, end: Node | None) -> Path:
        a, b = self._index[start], self._index[end]
        found = rustworkx.dijkstra_shortest_paths(self._graph, a, b, lambda leg: leg[0])
        nodes = found[b] if b in found else ()  # noqa: SIM401
        return tuple(step for pair in pairwise(nodes) for step in self._graph.get_edge_data(*pair)[1])
