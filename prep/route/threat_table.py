"""A GM's Threat table, and how one is made from its rows as they were written."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from prep.core.dice import Dice
from prep.core.english import listing
from prep.core.errors import KeyPath
from prep.core.fields import invalid_value, quote_value
from prep.route.die import HIGHEST_ROLL, TableDie, read_die

_OR_LESS = r"(?:[≤<]=?|up[ _]to)[ _]?\d{1,4}|\d{1,4}[ _](?:or|and)[ _](?:less|lower|under|below|fewer)"
_OR_MORE = r"[≥>]=?[ _]?\d{1,4}|\d{1,4}(?:\+|[ _](?:or|and)[ _](?:more|higher|over|above|greater|up))"
_RANGE = r"(\d{1,4})(?:\s*(?:[-_~\u2010-\u2015\u2212]+|\.\.\.?|_?to_?)\s*(\d{1,4}))?"
ROLLS = rf"(?i:{_OR_LESS}|{_OR_MORE}|{_RANGE})"
"""A pattern for `4`, `01–07`, `1 to 3`, `4 or less` or `10+`. A route's keys arrive with `_` for a dash or space."""

NIGHT_ONE_TIME_IN = 3
"""For an encounter that may come at any hour, on a table that has entries for the night."""

Hours = Literal["day", "night", "any"]
RollsOn = tuple[tuple[str, int], ...]
"""The words in an entry or its note that stand for a roll on another table, each with that table's place in `inner`."""


class Row(NamedTuple):
    low: int
    high: int
    text: str
    note: str = ""
    rolls_on: RollsOn = ()

    @property
    def rolls(self) -> str:
        return _span(self.low, self.high)


class Threat(NamedTuple):
    """What a roll on a table came to, once any other tables were rolled on."""

    total: int
    text: str
    note: str
    rows: tuple[Row, ...]
    """All that it was made from."""
    hours: Hours = "any"
    by_night: str = ""
    """Who is met in its place, where a scene sets the hour."""


class ThreatTable(NamedTuple):
    """Each total of `die` is in exactly one of `rows`, which are in rising order."""

    die: TableDie
    rows: tuple[Row, ...]
    column: str = ""
    """Its heading, if it is one of several in a file."""
    inner: tuple["ThreatTable", ...] = ()
    """Every table that a roll on this one can lead to. Their rows point into this same list."""
    night: "ThreatTable | None" = None
    """If there is one, `rows` are for the day."""

    def roll(self, dice: Dice, purpose: str) -> int:
        """The die's total, which is also what an override of `purpose` gives."""
        return dice.look_among(self.die.faces, purpose)

    def row(self, total: int) -> Row:
        return next(row for row in self.rows if row.low <= total <= row.high)

    def draw(self, dice: Dice, purpose: str, at_any_hour: bool = False) -> Threat:
        """Roll, and follow the entry to its end. An encounter that is part of a scene has no hour of its own."""
        if self.night and at_any_hour:
            is_night = dice.look(NIGHT_ONE_TIME_IN, f"{purpose} hour") == NIGHT_ONE_TIME_IN
            table = self.night if is_night else self
            threat = table._followed(table.roll(dice, purpose), table.inner, dice, purpose)
            return threat._replace(hours="night" if is_night else "day")
        threat = self._followed(self.roll(dice, purpose), self.inner, dice, purpose)
        if not self.night:
            return threat
        total = threat.total if self.night.die == self.die else self.night.roll(dice, f"{purpose} by night")
        other = self.night._followed(total, self.night.inner, dice, purpose)
        return threat._replace(rows=threat.rows + other.rows, by_night="" if other.text == threat.text else other.text)

    def _followed(self, total: int, inner: Sequence["ThreatTable"], dice: Dice, purpose: str) -> Threat:
        row = self.row(total)
        text, notes, rows = row.text, [row.note], [row]
        for words, index in row.rolls_on:
            found = inner[index]._followed(inner[index].roll(dice, f"{purpose} within"), inner, dice, purpose)
            if words in text:
                in_a_sentence = re.sub(r"^(?:An?|The) ", lambda article: article[0].lower(), found.text)
                text = text.replace(words, found.text if text.startswith(words) else in_a_sentence, 1)
            else:
                notes[0] = notes[0].replace(words, found.text, 1)
            notes.append(found.note)
            rows += found.rows
        return Threat(total, text, "; ".join(filter(None, notes)), tuple(rows))

    def with_its_others(self) -> Iterator["ThreatTable"]:
        """It, its table for the night, and those that they roll on. Each stands alone, under its own heading."""
        halves = {"by day": self, "by night": self.night} if self.night else {"": self}
        for hours, table in halves.items():
            yield ThreatTable(table.die, table.rows, ", ".join(filter(None, (self.column, hours))))
        yield from dict.fromkeys(other for table in halves.values() for other in table.inner)


class WrittenRow(NamedTuple):
    rolls: str
    """Empty in a list with no numbers."""
    text: str
    note: str = ""
    at: KeyPath = ()
    """Where an error about it points."""
    rolls_on: RollsOn = ()


def build_table(written: Sequence[WrittenRow], die: TableDie | None = None, skips_gaps: bool = False) -> ThreatTable:
    """Check the rows against the die. With none given, it is the one die that runs from 1 to the highest roll."""
    if not written:
        raise invalid_value("this Threat table has no entries.", "Give each roll an entry, as in `1-3 Wolves`.")
    refuse_too_many_rows(len(written), written[-1].at)
    for row in written:
        if not row.text:
            raise invalid_value("this entry is empty.", "Say what they meet.", row.at)
    written = [part for row in written for part in _apart_from_its_zero(row)]
    spans = _read_spans(written, die) if any(row.rolls for row in written) else _number_in_order(written, die)
    if skips_gaps:
        die = _without_gaps(die or TableDie.single(max(span[-1] for span in spans)), spans)
    _check_coverage(written, spans, die)
    rows = sorted(Row(s[0], s[-1], row.text, row.note, row.rolls_on) for s, row in zip(spans, written, strict=True))
    die = die or TableDie.single(rows[-1].high)
    return ThreatTable(die, _join_repeats(rows))


def refuse_too_many_rows(rows: int, at: KeyPath) -> None:
    if rows > HIGHEST_ROLL:
        raise invalid_value(f"this table has {rows:,} entries.", f"Keep it to {HIGHEST_ROLL}.", at)


def _apart_from_its_zero(row: WrittenRow) -> list[WrittenRow]:
    """Where the rolls run from 00 to 99, `00-20` is 100 and 1 to 20."""
    found = re.fullmatch(_RANGE, row.rolls)
    if found and not int(found[1]) and int(found[2] or 0):
        return [row._replace(rolls=f"1-{found[2]}"), row._replace(rolls=found[1])]
    return [row]


def _without_gaps(die: TableDie, spans: Sequence[range]) -> TableDie:
    gaps = set(die.totals).difference(*spans)
    return die.rolling_again_on(gaps) if len(gaps) < len(die.totals) else die


def _number_in_order(written: Sequence[WrittenRow], die: TableDie | None) -> list[range]:
    totals = (die or TableDie.single(len(written))).totals
    if die and len(totals) != len(written):
        cause = f"{die.name} has {len(totals)} results, and this list has {len(written)}."
        raise invalid_value(cause, "Put its rolls before each entry, or change the die.", written[0].at)
    return [range(total, total + 1) for total in totals]


def _read_spans(written: Sequence[WrittenRow], die: TableDie | None) -> list[range]:
    """`00` is 100. So is the `0` that a spreadsheet makes of it, except on a d10, where it is 10."""
    ends = [_ends(row, die) for row in written]
    highest = max(int(end) for pair in ends for end in pair)
    spans = []
    for row, pair in zip(written, ends, strict=True):
        low, high = (int(end) or 10 ** max(len(end), len(str(highest))) for end in pair)
        if not low <= high <= HIGHEST_ROLL:
            remedy = f"Use a number or a rising range such as 1-3, from 1 up to {HIGHEST_ROLL}. 00 means 100."
            raise invalid_value(f"{quote_value(row.rolls.replace('_', '-'))} is not a roll of a die.", remedy, row.at)
        spans.append(range(low, high + 1))
    return spans


def _ends(row: WrittenRow, die: TableDie | None) -> tuple[str, str]:
    if found := re.fullmatch(_RANGE, row.rolls, re.IGNORECASE):
        return found[1], found[2] or found[1]
    if re.fullmatch(ROLLS, row.rolls):
        return _open_ends(row, die)
    if not row.rolls:
        raise invalid_value(f"{quote_value(row.text)} has no roll.", "Give it a number or a range such as 1-3.", row.at)
    remedy = "Use a number or a range such as 1-3. If a spreadsheet made a date of it, format the column as text."
    raise invalid_value(f"{quote_value(row.rolls.replace('_', '-'))} is not a roll of a die.", remedy, row.at)


def _open_ends(row: WrittenRow, die: TableDie | None) -> tuple[str, str]:
    if not die:
        remedy = "Name it in the table's heading, or beside `file` or `rows` in the route, as in `die: 2d6`."
        raise invalid_value(f"{quote_value(row.rolls.replace('_', ' '))} depends on the die.", remedy, row.at)
    end = int(re.sub(r"\D", "", row.rolls))
    is_left_out = bool(re.match("[<>](?!=)", row.rolls))
    if re.fullmatch(_OR_LESS, row.rolls, re.IGNORECASE):
        return str(min(die.totals[0], end - is_left_out)), str(end - is_left_out)
    return str(end + is_left_out), str(max(die.totals[-1], end + is_left_out))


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


def _join_repeats(rows: Iterable[Row]) -> tuple[Row, ...]:
    """An entry that is listed several times running is one row."""
    runs = [list(run) for _, run in groupby(rows, lambda row: (row.text, row.note, row.rolls_on))]
    return tuple(run[0]._replace(high=run[-1].high) for run in runs)
