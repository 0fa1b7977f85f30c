"""Whole journeys with random dice.

Each die is thrown face by face. A rule is pure, so it is called only the first time that its dice fall a given way,
and remembered after that. None of the weights in `graph` are used, so each of the two checks the other.
"""

from collections.abc import Callable, Hashable, Iterator
from random import Random
from typing import Any, TypeVar

from prep.core.dice import Dice, Table
from prep.core.rules import Rules, Totals

T = TypeVar("T")
Throw = Callable[[], Any]

MOST_REMEMBERED = 150_000
"""Calls of a rule. Past this all are forgotten, which bounds the memory whatever the route."""


class _Fork:
    """A point where a rule asks for a die, and what follows each reading seen so far."""

    __slots__ = ("then", "throw")

    def __init__(self, throw: Throw) -> None:
        self.throw = throw
        self.then: dict[Any, Any] = {}


class _Memory:
    """What one rule has done on one set of terms."""

    __slots__ = ("root", "rule", "sampler", "terms")

    def __init__(self, sampler: "Sampler", rule: Callable[..., Any], terms: tuple[Hashable, ...]) -> None:
        self.sampler, self.rule, self.terms = sampler, rule, terms
        self.root: dict[Any, Any] = {}

    def throw(self) -> Any:
        node = self.root.get(None)
        readings = []
        while type(node) is _Fork:
            reading = node.throw()
            readings.append(reading)
            node = node.then.get(reading)
        if node is None:
            self.sampler.remembered += 1
            dice = _Learning(self, readings)
            node = self.rule(*self.terms, dice)
            dice.branch[dice.reading] = node
        return node


class _Learning(Dice):
    """Gives a rule the readings already thrown, then new ones, and grows the memory along the way."""

    def __init__(self, memory: _Memory, readings: list[Any]) -> None:
        self.sampler, self.thrown = memory.sampler, readings[::-1]
        self.branch = memory.root
        self.reading: Any = None

    def roll(self, table: Table[T], purpose: str) -> T:
        faces, sides, random = table.faces, len(table.faces), self.sampler.random
        reading: T = self._follow(lambda: faces[int(random() * sides)])
        return reading

    def resolve(self, rule: Callable[..., T], *terms: Hashable) -> T:
        outcome: T = self._follow(self.sampler.memory(rule, terms).throw)
        return outcome

    def _follow(self, throw: Throw) -> Any:
        fork = self.branch.get(self.reading) or self.branch.setdefault(self.reading, _Fork(throw))
        self.branch, self.reading = fork.then, self.thrown.pop() if self.thrown else throw()
        return self.reading


class Sampler:
    """An endless supply of journeys under the rulings. The same seed gives the same ones."""

    def __init__(self, rules: Rules[Any, Any], seed: int = 0) -> None:
        self.rules, self.random = rules, Random(seed).random
        self.memories: dict[Hashable, _Memory] = {}
        self.remembered = 0

    def memory(self, rule: Callable[..., Any], terms: tuple[Hashable, ...]) -> _Memory:
        return self.memories.get((rule, terms)) or self.memories.setdefault((rule, terms), _Memory(self, rule, terms))

    def __iter__(self) -> Iterator[list[Totals]]:
        while True:
            self.memories.clear()
            self.remembered = 0
            start = self.memory(self._step, (self.rules.start,))
            while self.remembered < MOST_REMEMBERED:
                turns = []
                here = start
                while here is not None:
                    here, turn = here.throw()
                    turns.append(turn)
                yield turns

    def _step(self, state: Hashable, dice: Dice) -> tuple[_Memory | None, Totals]:
        after, turn, _report = self.rules.step(state, dice)
        return (None if after is None else self.memory(self._step, (after,))), turn
