"""A GM's Threat table, and how one is made from its rows as they were written."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from prep.core.dice import Dice
from prep.core.english import listing
from prep.core.errors import KeyPath
from prep.core.fields import invalid_value, quote_value
from prep.route.die import HIGHEST_ROLL, TableDie, read_die

ROLLS = r"(\d{1,4})(?:\s*(?:[-_~\u2010-\u2015\u2212]+|\.\.\.?|_?to_?)\s*(\d{1,4}))?"
"""A pattern for `4`, `01–07` or `1 to 3`. A route's keys arrive with `_` for each dash and space."""


class Threat(NamedTuple):
    """One row of a table."""

    low: int
    high: int
    text: str
    note: str = ""

    @property
    def rolls(self) -> str:
        return _span(self.low, self.high)


class ThreatTable(NamedTuple):
    """Each total of `die` is in exactly one of `rows`, which are in rising order."""

    die: TableDie
    rows: tuple[Threat, ...]
    column: str = ""
    """Its heading, if it is one of several in a file."""

    def roll(self, dice: Dice, purpose: str) -> int:
        """The die's total, which is also what an override of `purpose` gives."""
        return dice.look_among(self.die.faces, purpose)

    def row(self, total: int) -> Threat:
        return next(row for row in self.rows if row.low <= total <= row.high)


class WrittenRow(NamedTuple):
    rolls: str
    """Empty in a list with no numbers."""
    text: str
    note: str = ""
    at: KeyPath = ()
    """Where an error about it points."""


def build_table(written: Sequence[WrittenRow], die: TableDie | None = None) -> ThreatTable:
    """Check the rows against the die. With none given, it is the one die that runs from 1 to the highest roll."""
    if not written:
        raise invalid_value("this Threat table has no entries.", "Give each roll an entry, as in `1-3 Wolves`.")
    if len(written) > HIGHEST_ROLL:
        raise invalid_value(f"this table has {len(written):,} entries.", f"Keep it to {HIGHEST_ROLL}.", written[-1].at)
    for row in written:
        if not row.text:
            raise invalid_value("this entry is empty.", "Say what they meet.", row.at)
    spans = _read_spans(written) if any(row.rolls for row in written) else _number_in_order(written, die)
    _check_coverage(written, spans, die)
    rows = sorted(Threat(span[0], span[-1], row.text, row.note) for span, row in zip(spans, written, strict=True))
    die = die or TableDie.single(rows[-1].high)
    return ThreatTable(die, _join_repeats(rows))


def _number_in_order(written: Sequence[WrittenRow], die: TableDie | None) -> list[range]:
    totals = (die or TableDie.single(len(written))).totals
    if die and len(totals) != len(written):
        cause = f"{die.name} has {len(totals)} results, and this list has {len(written)}."
        raise invalid_value(cause, "Put its rolls before each entry, or change the die.", written[0].at)
    return [range(total, total + 1) for total in totals]


def _read_spans(written: Sequence[WrittenRow]) -> list[range]:
    """`00` is 100. So is the `0` that a spreadsheet makes of it, except on a d10, where it is 10."""
    ends = [_ends(row) for row in written]
    highest = max(int(end) for pair in ends for end in pair)
    spans = []
    for row, pair in zip(written, ends, strict=True):
        low, high = (int(end) or 10 ** max(len(end), len(str(highest))) for end in pair)
        if not low <= high <= HIGHEST_ROLL:
            remedy = f"Use a number or a rising range such as 1-3, from 1 up to {HIGHEST_ROLL}. 00 means 100."
            raise invalid_value(f"{quote_value(row.rolls.replace('_', '-'))} is not a roll of a die.", remedy, row.at)
        spans.append(range(low, high + 1))
    return spans


def _ends(row: WrittenRow) -> tuple[str, str]:
    if found := re.fullmatch(ROLLS, row.rolls):
        return found[1], found[2] or found[1]
    if not row.rolls:
        raise invalid_value(f"{quote_value(row.text)} has no roll.", "Give it a number or a range such as 1-3.", row.at)
    remedy = "Use a number or a range such as 1-3. If a spreadsheet made a date of it, format the column as text."
    raise invalid_value(f"{quote_value(row.rolls.replace('_', '-'))} is not a roll of a die.", remedy, row.at)


def _check_coverage(written: Sequence[WrittenRow], spans: Sequence[range], die: TableDie | None) -> None:
    times = Counter(total for span in spans for total in span)
    lowest, highest = min(times), max(times)
    totals = die.totals if die else range(1, highest + 1)
    gaps = [total for total in totals if total not in times]
    twice = sorted(total for total in times if times[total] > 1)
    beyond = sorted(total for total in times if not totals[0] <= total <= totals[-1])
    beyond += [span[0] for span in spans if span[0] not in beyond and set(span).isdisjoint(totals)]
    faults = []
    if gaps:
        faults.append(f"no {_brief(gaps, 'or')}")
    if twice:
        faults.append(f"{_brief(twice, 'and')} twice")
    if die and beyond:
        faults.append(f"{_brief(beyond, 'and')}, which {die.name} can't roll")
    if not faults:
        return
    remedy = f"Give each roll {f'of {die.name}' if die else 'from 1 up'} exactly one entry."
    if not twice and (fitting := [name for name in _dice_from(lowest, highest) if _covers(times, read_die(name))]):
        choices = listing((f"`die: {name}`" for name in fitting), "or")
        remedy += f" Or name its die beside `file` or `rows` in the route, as in {choices}."
    first = min(gaps + twice + beyond)
    at_fault = [row for row, span in zip(written, spans, strict=True) if first in span]
    after_gap = [row for row, span in zip(written, spans, strict=True) if span[0] > first]
    at = (at_fault[-1:] or after_gap or written[-1:])[0].at
    raise invalid_value(f"the Threat table has {', and '.join(faults)}.", remedy, at)


def _covers(rolls: Container[int], die: TableDie) -> bool:
    return all(total in rolls for total in die.totals)


def _dice_from(lowest: int, highest: int) -> list[str]:
    """The usual dice that run from one total to another."""
    sides = (4, 6, 8, 10, 12, 20)
    if lowest == 1:
        return [f"d{highest}"]
    if (lowest, highest) == (11, 66):
        return ["d66"]
    alike = [f"{lowest}d{each}" for each in sides if lowest * each == highest and lowest <= 3]
    return alike + [f"d{a}+d{b}" for a in sides for b in sides if lowest == 2 and a < b and a + b == highest]


def _brief(totals: Sequence[int], last: str) -> str:
    """`3 or 4`; and of many, `8–40 or 50`."""
    if len(totals) <= 4:
        return listing(totals, last)
    runs = [[total for _, total in run] for _, run in groupby(enumerate(totals), lambda pair: pair[1] - pair[0])]
    return listing((_span(run[0], run[-1]) for run in runs), last)


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"


def _join_repeats(rows: Iterable[Threat]) -> tuple[Threat, ...]:
    """An entry that is listed several times running is one row."""
    runs = [list(run) for _, run in groupby(rows, lambda row: (row.text, row.note))]
    return tuple(run[0]._replace(high=run[-1].high) for run in runs)
