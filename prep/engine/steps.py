"""Every way that one step can go: `step`, called with each reading of each die in turn.

Routes that have parts alike share their steps, so that each is worked out once.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar

from prep.core.dice import Dice, Table
from prep.core.rules import Comparable, Rules, Totals

T = TypeVar("T")
Odds = Sequence[tuple[Any, float]]

MOST_REMEMBERED = 50_000
"""Steps, and outcomes of lesser rules. Past this all are forgotten, which bounds the memory whatever the routes."""

_THE_END = object()
"""It follows a route's last part, so that a step that ends the journey is lent only to routes that end there."""


@dataclass(frozen=True, eq=False)
class Turns:
    """The turns that a step can take. Steps that differ only in the states that they lead to have the very same."""

    each: tuple[tuple[tuple[int, Totals], float], ...]
    """As ((exit, turn), chance). An exit is an index into the step's next states."""

    @cached_property
    def by_exit(self) -> list[float]:
        """The chance of each exit."""
        found: dict[int, float] = {}
        for (exit, _), chance in self.each:
            found[exit] = found.get(exit, 0.0) + chance
        return list(found.values())


class Step(NamedTuple):
    turns: Turns
    next_states: tuple[Any, ...]
    """None is the journey's end."""
    last_part: int
    """The furthest that it can reach."""


class _EveryPath(Dice):
    """Runs a rule once for each path through its dice, turning them over like an odometer."""

    def __init__(self, resolved: dict[Hashable, Odds]) -> None:
        self.resolved = resolved
        self.wheels: list[list[tuple[Any, float]]] = []
        """For each die on the path, the readings that it has yet to show. It is showing the last of them."""
        self.depth = 0
        self.chance = 1.0

    def outcomes(self, rule: Callable[..., T], *terms: Hashable) -> dict[T, float]:
        found: dict[T, float] = {}
        wheels = self.wheels
        while True:
            self.depth, self.chance = 0, 1.0
            outcome = rule(*terms, self)
            found[outcome] = found.get(outcome, 0.0) + self.chance
            while wheels and len(wheels[-1]) == 1:
                wheels.pop()
            if not wheels:
                return found
            wheels[-1].pop()

    def roll(self, table: Table[T], purpose: str) -> T:
        if self.depth == len(self.wheels):
            self.wheels.append(list(reversed(table.odds)))
        reading: T = self._read()
        return reading

    def resolve(self, rule: Callable[..., T], *terms: Hashable) -> T:
        if self.depth == len(self.wheels):
            odds = self.resolved.get((rule, terms))
            if odds is None:
                odds = self.resolved[rule, terms] = tuple(_EveryPath(self.resolved).outcomes(rule, *terms).items())
            self.wheels.append(list(reversed(odds)))
        outcome: T = self._read()
        return outcome

    def _read(self) -> Any:
        reading, chance = self.wheels[self.depth][-1]
        self.depth += 1
        self.chance *= chance
        return reading


class Steps:
    """The steps of several routes, under their rulings. A route is known by its index."""

    def __init__(self, routes: Sequence[Rules[Any, Any]]) -> None:
        self.routes = routes
        self.parts = [_likenesses(rules) for rules in routes]
        self.lenders: dict[tuple[int, int, int], int] = {}
        self.known: dict[tuple[int, Hashable], Step] = {}
        self.resolved: dict[Hashable, Odds] = {}
        self.turns = cache(Turns)

    def step(self, route: int, state: Hashable) -> Step:
        """It is borrowed from the first route that is alike in every part that it can reach.

        How far that is shows only once it is worked out, so the parts are compared one more at a time.
        """
        first = last = self.routes[route].place(state)[0]
        while True:
            lender = self._first_alike(route, first, last)
            if (step := self.known.get((lender, state))) is None:
                step = self.known[lender, state] = self._work_out(lender, state)
            if lender == route or step.last_part <= last:
                return step
            last += 1

    def _first_alike(self, route: int, first: int, last: int) -> int:
        """The first route that has the same parts as this one, from `first` to `last`."""
        if (route, first, last) not in self.lenders:
            wanted = self.parts[route][first : last + 1]
            alike = (other for other in range(route) if wanted and self.parts[other][first : last + 1] == wanted)
            self.lenders[route, first, last] = next(alike, route)
        return self.lenders[route, first, last]

    def _work_out(self, route: int, state: Hashable) -> Step:
        rules = self.routes[route]
        exits: dict[Any, int] = {}

        def exit_and_turn(dice: Dice) -> tuple[int, Totals]:
            after, totals, _report = rules.step(state, dice)
            return exits.setdefault(after, len(exits)), totals

        if len(self.known) + len(self.resolved) > MOST_REMEMBERED:
            self.known.clear()
            self.resolved.clear()
        outcomes = _EveryPath(self.resolved).outcomes(exit_and_turn)
        the_end = len(self.parts[route]) - 1
        last_part = max(the_end if after is None else rules.place(after)[0] for after in exits)
        return Step(self.turns(tuple(outcomes.items())), tuple(exits), last_part)


def _likenesses(rules: Rules[Any, Any]) -> list[object]:
    """Empty for rules that don't say, which then share nothing."""
    return [*rules.likenesses(rules.start), _THE_END] if isinstance(rules, Comparable) else []
