"""Checks a table that is chosen, and joins it to those that it rolls on."""

import re
from collections.abc import Callable
from contextlib import nullcontext
from functools import lru_cache
from typing import NamedTuple

from pydantic_core import PydanticCustomError

from prep.core.english import sentence
from prep.core.fields import errors_in, invalid_value, quote_value, read_text
from prep.reading.tables.choosing import Choice, Contents
from prep.reading.tables.markup import REFERENCE, Reference
from prep.reading.tables.written import WrittenTable
from prep.route.die import TableDie, read_die
from prep.route.part_list import MOST_PARTS
from prep.route.threat_table import ThreatTable, WrittenRow, build_table, refuse_too_many_rows

MOST_LINKED_FILES = 50
MOST_ROLLS_FOR_AN_ENTRY = 20
"""On other tables, counting those that they roll on in turn."""

_ROLL_ON = re.compile(rf"(?i)(?:\broll (?:again |once )?on (?:the )?)?{REFERENCE}(?: table\b)?")


Neighbors = tuple[tuple[str, Contents | None], ...]
"""The files beside a table's own that have been looked for, by the names that links give them."""


class Linked(NamedTuple):
    table: ThreatTable
    not_found: tuple[Reference, ...]


def with_its_neighbors(
    contents: Contents, choice: Choice, die: TableDie | None, beside: Callable[[str], Contents | None]
) -> Linked:
    """Each file that a link names is looked for with `beside`, and may name more."""
    neighbors: dict[str, Contents | None] = {}
    while True:
        linked = linked_table(contents, choice, die, tuple(neighbors.items()))
        if not (wanted := dict.fromkeys(each.file for each in linked.not_found if each.file not in neighbors)):
            return linked
        for stem in wanted:
            neighbors[stem] = beside(stem)
            if neighbors[stem] and sum(map(bool, neighbors.values())) > MOST_LINKED_FILES:
                remedy = "Gather its tables into fewer notes."
                raise invalid_value(f"this table leads to more than {MOST_LINKED_FILES} other files.", remedy, (1,))


@lru_cache(maxsize=4 * MOST_PARTS)
def linked_table(contents: Contents, choice: Choice, die: TableDie | None, neighbors: Neighbors = ()) -> Linked:
    """The route's `die` stands in for the table's own."""
    day = _Linker(neighbors, is_night=False).linked(contents, choice, die)
    if not choice.night:
        return day
    night = _Linker(neighbors, is_night=True).linked(contents, choice, die)
    return Linked(day.table._replace(night=night.table), day.not_found + night.not_found)


class _Linker:
    def __init__(self, neighbors: Neighbors, is_night: bool) -> None:
        self.neighbors, self.is_night = dict(neighbors), is_night
        self.inner: list[ThreatTable] = []
        self.index_of: dict[Choice, int] = {}
        self.most_rolls: list[int] = []
        """For each of `inner`: how many one roll on it can come to."""
        self.not_found: dict[Reference, None] = {}

    def linked(self, contents: Contents, choice: Choice, die: TableDie | None) -> Linked:
        table = self._table(contents, (choice,), die)
        return Linked(table._replace(inner=tuple(self.inner)), tuple(self.not_found))

    def _find(self, here: Contents, reference: Reference) -> tuple[Contents, Choice | None]:
        if (target := here.target_of(reference)) or not (there := self.neighbors.get(reference.file)):
            return here, target
        if not reference.note and len(there.roots) == 1:  # The link is to the whole file.
            return there, there.roots[0]
        return there, there.target_of(reference)

    def _table(self, here: Contents, way: tuple[Choice, ...], die: TableDie | None) -> ThreatTable:
        """The last of `way`, which is the tables that led to it."""
        written = way[-1].night if self.is_night and way[-1].night else way[-1].table
        if written.fault:
            raise written.fault
        refuse_too_many_rows(len(written.rows), (written.line,))
        rows = [self._row(here, row, way) for row in written.rows]
        if len(rows) == 1 and not rows[0].rolls:
            remedy = "Give each entry a line, and number all or none. For just one, write `threats: [Wolves]`."
            raise invalid_value(f"this table has only one entry, {quote_value(rows[0].text)}.", remedy, rows[0].at)
        return build_table(rows, die or _own_die(written), written.skips_gaps)

    def _row(self, here: Contents, row: WrittenRow, way: tuple[Choice, ...]) -> WrittenRow:
        rolls_on: list[tuple[str, int]] = []

        def in_words(found: re.Match[str]) -> str:
            reference = Reference.of(found)
            there, target = self._find(here, reference)
            name = target.title if target and there is here else reference.words
            words = f"roll on {name}"
            words = sentence(words) if found[0] == row.text.strip() else f"({words})"
            if target:
                rolls_on.append((words, self._index(there, target, name, way, row)))
            else:
                self.not_found[reference] = None
            return words

        text, note = (_ROLL_ON.sub(in_words, _one_line(each, row)) for each in (row.text, row.note))
        if sum(self.most_rolls[index] for _, index in rolls_on) > MOST_ROLLS_FOR_AN_ENTRY:
            raise _too_many_rolls(row)
        return row._replace(text=text, note=note, rolls_on=tuple(rolls_on))

    def _index(self, there: Contents, target: Choice, name: str, way: tuple[Choice, ...], row: WrittenRow) -> int:
        if target in way:
            loop = " → ".join(quote_value(choice.title) for choice in (*way[way.index(target) :], target))
            raise invalid_value(f"this entry makes a loop: {loop}.", "Give it words in place of that roll.", row.at)
        if len(way) > MOST_ROLLS_FOR_AN_ENTRY:
            raise _too_many_rolls(row)
        if target not in self.index_of:
            with errors_in(there.file) if there.file else nullcontext():
                table = self._table(there, (*way, target), None)._replace(column=name)
            self.most_rolls.append(1 + max(sum(self.most_rolls[at] for _, at in each.rolls_on) for each in table.rows))
            self.index_of[target] = len(self.inner)
            self.inner.append(table)
        return self.index_of[target]


def _too_many_rolls(row: WrittenRow) -> PydanticCustomError:
    cause = f"this entry can lead to more than {MOST_ROLLS_FOR_AN_ENTRY} rolls on other tables."
    return invalid_value(cause, "Put words in place of some of them.", row.at)


def _own_die(table: WrittenTable) -> TableDie | None:
    if not table.die:
        return None
    try:
        return read_die(table.die.text)
    except PydanticCustomError as error:
        remedy = "Name the die beside `file` in the route, as in `die: 2d6`."
        raise invalid_value((error.context or {})["cause"], remedy, (table.die.number,)) from None


def _one_line(text: str, row: WrittenRow) -> str:
    try:
        return read_text(" ".join(text.split()))
    except PydanticCustomError as error:
        raise invalid_value((error.context or {})["cause"], "Mend this entry.", row.at) from None
