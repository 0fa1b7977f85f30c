"""The questions that are put to a network: the ways to a place, the nearest places, and the days between some."""

from collections.abc import Sequence
from heapq import nsmallest
from itertools import pairwise, permutations
from math import ceil

from prep.region.network import Network, Path
from prep.region.region import Node, Road
from prep.region.whole_legs import WholeLegs

MOST_STOPS_ON_THE_WAY = 8


def paths_through(network: Network, stops: Sequence[Node | Road]) -> list[Path]:
    """Several ways from the party's spot through these, the fewest days first. There are none if there is no way."""
    found = network.several_paths(stops)
    nodes = [network.spot.node, *(stop for stop in stops if not isinstance(stop, Road))]
    if found and not network.hexes_add_up and len(nodes) > len(stops):

        def out_of_the_way(stop: Node) -> float:
            crow = network.as_the_crow_flies
            return min(crow(a, stop) + crow(stop, b) - crow(a, b) for a, b in pairwise(nodes))

        legs = WholeLegs(
            network, [*nodes, *nsmallest(MOST_STOPS_ON_THE_WAY, network.region.stops, out_of_the_way)], nodes
        )
        by_stop = [legs.paths_from(a, [b]).get(b) for a, b in pairwise(nodes) if b and a != b]
        found += [tuple(step for path in by_stop for step in path or ())] if all(by_stop) else []
    return sorted((path for nth, path in enumerate(found) if path and path not in found[:nth]), key=network.days)


def nearest(network: Network, most: int) -> list[tuple[str, int]]:
    """Each with its days if nothing goes wrong."""
    here, stops = network.spot.node, network.nearest_stops(most)
    legs = None if network.hexes_add_up else WholeLegs(network, [here, *stops], [here])
    days = _days_from(network, legs, here, stops)
    return sorted(((network.region.stops[stop], days[stop]) for stop in stops), key=lambda each: each[1])


def days_between(network: Network, places: Sequence[str]) -> dict[tuple[str, str], int]:
    """For each pair that has a way, in each direction."""
    nodes = {place: network.region.node_of(place) for place in places}
    legs = None if network.hexes_add_up else WholeLegs(network, list(nodes.values()), ())
    days = {place: _days_from(network, legs, nodes[place], list(nodes.values())) for place in places}
    return {(a, b): days[a][nodes[b]] for a, b in permutations(places, 2) if nodes[b] in days[a]}


def _days_from(network: Network, legs: WholeLegs | None, start: Node | None, ends: Sequence[Node]) -> dict[Node, int]:
    found = [search.paths_from(start, ends) for search in (network, legs) if search]
    return {
        end: min(ceil(network.days(paths[end], start == network.spot.node)) for paths in found if end in paths)
        for end in found[0]
    }
