"""Exact sums over a graph of turns, worked backward from the journey's end."""

from collections.abc import Callable, Hashable, Sequence
from heapq import heapify, heappop, heappush
from typing import Any, TypeVar

from prep.core.rules import Totals
from prep.engine.graph import Graph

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
) -> dict[V, float]:
    """The chance of each value of a tally over the whole journey.

    `add(turn, later)` puts a turn before a tally of the rest, and for a turn that repeats must never lower it.
    `reads(turn)` is the part of a turn that `add` looks at, so that turns alike in it can be merged.
    """
    effects: dict[Hashable, _Effect] = {}
    onward: list[dict[V, float]] = [{end: 1.0}]
    for state, reached in enumerate(_reached(graph)[1:], 1):
        if reached <= NEGLIGIBLE:
            onward.append({})
            continue
        least = NEGLIGIBLE / reached
        merged: dict[tuple[int, Hashable], float] = {}
        for after, turn, chance in graph[state]:
            kind = reads(turn)
            if kind not in effects:
                effects[kind] = _Effect(add, turn)
            merged[after, kind] = merged.get((after, kind), 0.0) + chance
        values: dict[V, float] = {}
        loops = []
        for (after, kind), chance in merged.items():
            effect = effects[kind]
            if after == state:
                loops.append((effect, chance))
                continue
            for later, weight in onward[after].items():
                value = effect[later]
                values[value] = values.get(value, 0.0) + chance * weight
        if loops:
            _repeat(values, loops, least)
        onward.append({value: weight for value, weight in values.items() if weight > least})
    return onward[-1]


def _reached(graph: Graph) -> list[float]:
    """The chance that a journey passes through each state. The lower it is, the sooner its tails are cut."""
    reached = [0.0] * (len(graph) - 1) + [1.0]
    for state in range(len(graph) - 1, 0, -1):
        exits = [(after, chance) for after, _, chance in graph[state] if after != state]
        share = reached[state] / sum(chance for _, chance in exits)
        for after, chance in exits:
            reached[after] += share * chance
    return reached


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


def mean(graph: Graph, amount: Callable[[Totals], float]) -> float:
    """The expected sum of an amount over the journey's turns."""
    onward = [0.0]
    for state in range(1, len(graph)):
        total = stays = 0.0
        for after, turn, chance in graph[state]:
            if after == state:
                stays += chance
                total += chance * amount(turn)
            else:
                total += chance * (amount(turn) + onward[after])
        onward.append(total / (1 - stays))
    return onward[-1]


def chances(graph: Graph, events: Sequence[str]) -> dict[str, float]:
    """The chance that each event happens at least once."""
    position = {event: index for index, event in enumerate(events)}
    places: dict[frozenset[str], list[int]] = {}
    zeros = [0.0] * len(events)
    onward = [zeros]
    for state in range(1, len(graph)):
        totals: dict[int, float] = {}
        hits: dict[int, list[float]] = {}
        for after, turn, chance in graph[state]:
            if after not in totals:
                totals[after], hits[after] = 0.0, zeros.copy()
            if turn.events not in places:
                places[turn.events] = [position[event] for event in turn.events if event in position]
            totals[after] += chance
            for index in places[turn.events]:
                hits[after][index] += chance
        stays, repeats = totals.pop(state, 0.0), hits.get(state, zeros)
        found = repeats
        for after, total in totals.items():
            rows = zip(found, hits[after], onward[after], strict=True)
            found = [so_far + now + (total - now) * later for so_far, now, later in rows]
        onward.append([chance / (1 - stays + now) for chance, now in zip(found, repeats, strict=True)])
    return {event: min(chance, 1.0) for event, chance in zip(events, onward[-1], strict=True)}
