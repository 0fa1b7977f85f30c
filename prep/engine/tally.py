"""Exact sums over a graph of turns, worked backward from the journey's end.

Each gives a figure for every route that has a start. Many nodes have the same `Turns`, which are summed only once.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from heapq import heapify, heappop, heappush
from typing import Any, TypeVar

from prep.core.rules import Totals
from prep.engine.graph import END, STAYS, Graph
from prep.engine.steps import Turns

V = TypeVar("V", bound=Hashable)

NEGLIGIBLE = 1e-17
"""A delay can repeat for ever, so a tail is cut where its chance over the whole journey falls below this."""


class _Effect(dict[Any, Any]):
    """What one turn does to each value of a tally, worked out once a value."""

    def __init__(self, add: Callable[[Totals, Any], Any], turn: Totals) -> None:
        self.add, self.turn = add, turn

    def __missing__(self, later: Any) -> Any:
        self[later] = value = self.add(self.turn, later)
        return value


def distribution(
    graph: Graph, add: Callable[[Totals, V], V], end: V, reads: Callable[[Totals], Hashable]
) -> dict[int, dict[V, float]]:
    """The chance of each value of a tally over the whole journey.

    `add(turn, later)` puts a turn before a tally of the rest, and for a turn that repeats must never lower it.
    `reads(turn)` is the part of a turn that `add` looks at, so that turns alike in it can be merged.
    """
    effects: dict[Hashable, _Effect] = {}

    @cache
    def merged(turns: Turns) -> list[tuple[int, _Effect, float]]:
        found: dict[tuple[int, Hashable], float] = {}
        for (exit, turn), chance in turns.each:
            kind = reads(turn)
            if kind not in effects:
                effects[kind] = _Effect(add, turn)
            found[exit, kind] = found.get((exit, kind), 0.0) + chance
        return [(exit, effects[kind], chance) for (exit, kind), chance in found.items()]

    reached, spent = _reached(graph), _spent(graph)
    onward: dict[int, dict[V, float]] = {END: {end: 1.0}}
    for number, (turns, next_nodes) in graph.nodes.items():
        if reached[number] <= NEGLIGIBLE:
            onward[number] = {}
            continue
        least = NEGLIGIBLE / reached[number]
        values: dict[V, float] = {}
        loops = []
        for exit, effect, chance in merged(turns):
            if next_nodes[exit] == STAYS:
                loops.append((effect, chance))
                continue
            for later, weight in onward[next_nodes[exit]].items():
                value = effect[later]
                values[value] = values.get(value, 0.0) + chance * weight
        if loops:
            _repeat(values, loops, least)
        onward[number] = {value: weight for value, weight in values.items() if weight > least}
        for after in spent.get(number, ()):
            del onward[after]
    return {route: onward[start] for route, start in graph.starts.items()}


def _reached(graph: Graph) -> list[float]:
    """The chance that a journey passes through each node, summed over the routes.

    The lower it is, the sooner the node's tails are cut.
    """
    reached = [0.0] * (len(graph.nodes) + 1)
    for start in graph.starts.values():
        reached[start] += 1
    for number, (turns, next_nodes) in reversed(graph.nodes.items()):
        exits = [(after, chance) for after, chance in zip(next_nodes, turns.by_exit, strict=True) if after != STAYS]
        share = reached[number] / sum(chance for _, chance in exits)
        for after, chance in exits:
            reached[after] += share * chance
    return reached


def _spent(graph: Graph) -> dict[int, list[int]]:
    """For a node, those that no later one leads to. Their distributions can go, which would else fill the memory."""
    last_needed_by = {after: number for number, node in graph.nodes.items() for after in node.next_nodes}
    spent: dict[int, list[int]] = {}
    for after in last_needed_by.keys() - {STAYS, *graph.starts.values()}:
        spent.setdefault(last_needed_by[after], []).append(after)
    return spent


def _repeat(values: dict[Any, float], loops: Sequence[tuple[_Effect, float]], least: float) -> None:
    """Add in the turns that come back to the same state. They never lower a value, so one pass upward does it."""
    queue = list(values)
    heapify(queue)
    while queue:
        value = heappop(queue)
        stays = 0.0
        for effect, chance in loops:
            if effect[value] == value:
                stays += chance
        values[value] = weight = values[value] / (1 - stays)
        for effect, chance in loops:
            higher = effect[value]
            if higher not in values:
                if weight > least:
                    values[higher] = weight * chance
                    heappush(queue, higher)
            elif higher != value:
                values[higher] += weight * chance


def mean(graph: Graph, amount: Callable[[Totals], float]) -> dict[int, float]:
    """The expected sum of an amount over the journey's turns."""

    @cache
    def of_one_step(turns: Turns) -> float:
        return sum(chance * amount(turn) for (_, turn), chance in turns.each)

    onward = [0.0]
    for turns, next_nodes in graph.nodes.values():
        total, stays = of_one_step(turns), 0.0
        for after, chance in zip(next_nodes, turns.by_exit, strict=True):
            if after == STAYS:
                stays = chance
            else:
                total += chance * onward[after]
        onward.append(total / (1 - stays))
    return {route: onward[start] for route, start in graph.starts.items()}


def chances(graph: Graph, events: Sequence[str]) -> dict[int, dict[str, float]]:
    """The chance that each event happens at least once."""
    position = {event: index for index, event in enumerate(events)}
    zeros = [0.0] * len(events)

    @cache
    def hits(turns: Turns) -> list[list[float]]:
        """For each exit and each event, the chance of both."""
        found = [zeros.copy() for _ in turns.by_exit]
        for (exit, turn), chance in turns.each:
            for event in turn.events & position.keys():
                found[exit][position[event]] += chance
        return found

    onward = [zeros]
    for turns, next_nodes in graph.nodes.values():
        found, stays, repeats = zeros, 0.0, zeros
        for after, total, on_the_way in zip(next_nodes, turns.by_exit, hits(turns), strict=True):
            if after == STAYS:
                stays, repeats = total, on_the_way
            else:
                rows = zip(found, on_the_way, onward[after], strict=True)
                found = [so_far + now + (total - now) * later for so_far, now, later in rows]
        if stays:
            found = [(chance + now) / (1 - stays + now) for chance, now in zip(found, repeats, strict=True)]
        onward.append(found)
    return {
        route: {event: min(chance, 1.0) for event, chance in zip(events, onward[start], strict=True)}
        for route, start in graph.starts.items()
    }
