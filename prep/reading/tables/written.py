"""The one shape that every reader gives: a table as its file has it, not yet checked."""

import re
from collections.abc import Sequence
from enum import IntEnum
from itertools import accumulate
from math import gcd
from typing import NamedTuple

from pydantic_core import PydanticCustomError

from prep.core.fields import invalid_value, quote_value
from prep.route.die import HIGHEST_ROLL
from prep.route.threat_table import WrittenRow


class Line(NamedTuple):
    number: int
    text: str


class Standing(IntEnum):
    """How much something looks like a table to roll on."""

    GRID = 1
    """Rows with no rolls."""
    LIST = 2
    """Bullets, or any list that shares its heading with a table."""
    ROLLED = 3


class WrittenTable(NamedTuple):
    """Each row's `at` is its line. Its words are plain, but for the references that `markup` leaves in them."""

    heading: str
    rows: Sequence[WrittenRow]
    die: Line | None = None
    standing: Standing = Standing.ROLLED
    column: str = ""
    """The heading of its entries' column."""
    above: tuple[str, ...] = ()
    """The headings that it is under, from the outermost, less its own."""
    label: str = ""
    """The line that leads into it, where one heading has several tables."""
    block_id: str = ""
    """Obsidian's name for it, without the `^`."""
    skips_gaps: bool = False
    """A total with no entry is rolled again."""
    fault: PydanticCustomError | None = None
    """Why it can't be read, which matters only if it is used."""

    @property
    def line(self) -> int:
        return int(self.rows[0].at[0]) if self.rows else 1


def by_weight(rows: Sequence[WrittenRow], weights: Sequence[str]) -> list[WrittenRow]:
    """The rows with rolls of one die, as many for each as its weight."""
    for row, weight in zip(rows, weights, strict=True):
        if not re.fullmatch(r"\d{1,9}(?:\.0)?", weight):
            raise invalid_value(f"{quote_value(weight)} is not a weight.", "Give a whole number.", row.at)
    shares = [int(float(weight)) for weight in weights]
    if sum(shares) > HIGHEST_ROLL:
        unit = gcd(*shares)
        shares = [share // unit for share in shares]
    if sum(shares) > HIGHEST_ROLL:
        raise invalid_value(f"the weights add up to {sum(shares):,}.", f"Keep them to {HIGHEST_ROLL}.", rows[-1].at)
    ends = zip(rows, shares, accumulate(shares), strict=True)
    return [row._replace(rolls=f"{end - share + 1}-{end}") for row, share, end in ends if share]
