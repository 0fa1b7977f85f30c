"""Every way that a journey can go: `step`, called with each reading of each die in turn."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from prep.core.dice import Dice, Table
from prep.core.rules import Rules, Totals

T = TypeVar("T")
Odds = Sequence[tuple[Any, float]]

Graph = list[list[tuple[int, Totals, float]]]
"""For each state, its turns as (next state, turn, chance).

State 0 is the journey's end and the last is its start. A turn leads to the same state or to a lower one.
"""

MOST_STATES = 8_000
"""A tally keeps a whole distribution for each state, so past this sampling is much the quicker."""


class TooLargeError(Exception):
    """The route has more states or turns than were allowed."""


class _EveryPath(Dice):
    """Runs a rule once for each path through its dice, turning them over like an odometer."""

    def __init__(self, resolved: dict[Hashable, Odds]) -> None:
        self.resolved = resolved
        self.wheels: list[Odds] = []
        self.positions: list[int] = []
        self.depth = 0
        self.chance = 1.0

    def outcomes(self, rule: Callable[..., T], *terms: Hashable) -> dict[T, float]:
        found: dict[T, float] = {}
        wheels, positions = self.wheels, self.positions
        while True:
            self.depth, self.chance = 0, 1.0
            outcome = rule(*terms, self)
            found[outcome] = found.get(outcome, 0.0) + self.chance
            while positions and positions[-1] + 1 == len(wheels[-1]):
                del positions[-1], wheels[-1]
            if not positions:
                return found
            positions[-1] += 1

    def roll(self, table: Table[T], purpose: str) -> T:
        if self.depth == len(self.wheels):
            self._add(table.odds)
        reading: T = self._read()
        return reading

    def resolve(self, rule: Callable[..., T], *terms: Hashable) -> T:
        if self.depth == len(self.wheels):
            odds = self.resolved.get((rule, terms))
            if odds is None:
                odds = self.resolved[rule, terms] = tuple(_EveryPath(self.resolved).outcomes(rule, *terms).items())
            self._add(odds)
        outcome: T = self._read()
        return outcome

    def _add(self, odds: Odds) -> None:
        self.wheels.append(odds)
        self.positions.append(0)

    def _read(self) -> Any:
        depth = self.depth
        reading, chance = self.wheels[depth][self.positions[depth]]
        self.depth = depth + 1
        self.chance *= chance
        return reading


def explore(rules: Rules[Any, Any], most_turns: int) -> Graph:
    """Map a route under its rulings. The time taken goes with the number of distinct turns, hence the limit."""

    def step(state: Any, dice: Dice) -> tuple[Any, Totals]:
        after, totals, _report = rules.step(state, dice)
        return after, totals

    paths = _EveryPath({})
    graph: Graph = [[]]
    numbers: dict[Hashable, int] = {None: 0}
    waiting: dict[Hashable, dict[tuple[Any, Totals], float]] = {}
    stack = [rules.start]
    while stack:
        state = stack[-1]
        if state in numbers:
            stack.pop()
        elif state in waiting:
            numbers[state] = len(graph)
            graph.append([(numbers[after], turn, chance) for (after, turn), chance in waiting.pop(state).items()])
        else:
            waiting[state] = turns = paths.outcomes(step, state)
            most_turns -= len(turns)
            if most_turns < 0 or len(graph) + len(waiting) > MOST_STATES:
                raise TooLargeError
            stack.extend(dict.fromkeys(after for after, _ in turns if after != state))
    return graph
