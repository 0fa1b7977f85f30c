"""The die of a GM's table, as it is written: `d100`, `2d6`, `d8+d12` or `d66`."""

import re
from collections.abc import Collection
from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

from prep.core.fields import invalid_value, quote_value

HIGHEST_ROLL = 1000
MOST_WAYS_TO_FALL = 100_000

_TERM = r"(?:[1-9]\d?)?[dw](?:[1-9]\d{0,3}|%|00)"
NOTATION = rf"(?i:{_TERM}(?:\s*\+\s*(?:{_TERM}|\d{{1,3}}))*)"
"""A pattern for a die. German tables write W for d."""


class TableDie(NamedTuple):
    """One die, or several that are added up.

    >>> read_die("2d3").faces
    (2, 3, 4, 3, 4, 5, 4, 5, 6)
    """

    name: str
    terms: tuple[range, ...]
    rolled_again: frozenset[int] = frozenset()
    """The totals that count for nothing."""

    @classmethod
    def single(cls, sides: int) -> "TableDie":
        return cls(f"d{sides}", (range(1, sides + 1),))

    def rolling_again_on(self, totals: Collection[int]) -> "TableDie":
        """A d101 that is rolled again on 101 is a d100."""
        die = self._replace(rolled_again=frozenset(totals))
        plain = TableDie.single(len(die.faces))
        return plain if totals and die.faces == plain.faces else die

    @property
    def faces(self) -> tuple[int, ...]:
        """The total for each of the equally likely ways in which the dice can fall."""
        return _sums(self.terms, self.rolled_again)

    @property
    def totals(self) -> list[int]:
        """Each total that can be rolled, from the lowest."""
        return sorted(set(self.faces))


@cache
def _sums(terms: tuple[range, ...], left_out: frozenset[int]) -> tuple[int, ...]:
    return tuple(total for total in map(sum, product(*terms)) if total not in left_out)


def read_die(value: object) -> TableDie:
    if not isinstance(value, str) or not re.fullmatch(NOTATION, value.strip()):
        raise invalid_value(f"{quote_value(value)} is not a die.", "Write it as d20, d100, 2d6, d8+d12 or d66.")
    name = re.sub(r"d(%|00)", "d100", "".join(value.split()).lower().replace("w", "d"))
    name = re.sub(r"\b1d", "d", name)
    if name == "d66":
        return TableDie(name, (range(10, 61, 10), range(1, 7)))
    terms: list[range] = []
    for term in name.split("+"):
        number, is_die, sides = term.partition("d")
        if is_die:
            terms += [range(1, int(sides) + 1) for _ in range(int(number or 1))]
        else:
            terms.append(range(int(number), int(number) + 1))
    if sum(term[-1] for term in terms) > HIGHEST_ROLL or prod(map(len, terms)) > MOST_WAYS_TO_FALL:
        remedy = f"Use dice that total at most {HIGHEST_ROLL}, and can fall in at most {MOST_WAYS_TO_FALL:,} ways."
        raise invalid_value(f"{quote_value(value)} is too large a roll.", remedy)
    return TableDie(name, tuple(terms))
