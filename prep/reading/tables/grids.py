"""Threat tables in rows and columns, from a spreadsheet or a Markdown table."""

import csv
import re
from collections.abc import Sequence
from io import StringIO
from itertools import pairwise
from typing import NamedTuple

from prep.core.fields import invalid_value
from prep.reading.tables.headings import is_about_encounters
from prep.reading.tables.lists import ENTRY_HEADING, die_in
from prep.reading.tables.markup import plain_words
from prep.reading.tables.written import Line, Standing, WrittenTable
from prep.route.die import NOTATION
from prep.route.threat_table import ROLLS, WrittenRow, refuse_too_many_rows

MOST_COLUMNS = 100
MOST_TITLE_ROWS = 20

_ROLL_HEADING = rf"(?i)(?:(?:die |dice )?rolls?|die|dice|range|#)|(?:(?:roll|dice):? ?)?\(?{NOTATION}\)?(?: roll)?"
_ENDS_HEADINGS = r"(?i)min(?:imum|\.)?,max(?:imum|\.)?|from,to|low,high"
_NOTE_HEADING = r"(?i)(?:gm(?:['’]s)? )?(?:note|comment|description|detail|remark)s?"
_AMOUNT_HEADING = r"(?i)weights?|chance|odds|frequency|probability|number|count|qty|level|hp|hd|ac|cr|xp"
_HOW_MANY_HEADING = (
    r"(?i)(?:number|no\.?|#)(?: ?(?:app(?:\.|earing)?|enc(?:\.|ountered)?|met))?|na|count|qty\.?|quantity|amount"
    r"|how many|anzahl|nombre|cantidad|n[uú]mero"
)
_HOW_MANY = rf"[1-9]\d{{0,3}}|{NOTATION}(?:\s?[-−x×*]\s?\d{{1,4}})?"
_NO_CHANCE = r"[-\u2010-\u2015\u2212]+"


class GridRow(NamedTuple):
    line: int
    cells: Sequence[str]

    def cell(self, column: int) -> str:
        return " ".join(self.cells[column].split()) if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [" ".join(cell.split()) for cell in self.cells if cell.strip()]

    @property
    def has_a_roll(self) -> bool:
        return len(filled := self.filled) > 1 and any(map(_is_roll, filled))

    @property
    def is_a_header(self) -> bool:
        """Whether it has a heading that we know."""
        is_named = any(re.fullmatch(_ROLL_HEADING, cell) or re.fullmatch(ENTRY_HEADING, cell) for cell in self.filled)
        return is_named and len(self.filled) > 1 and not self.has_a_roll


def read_csv(text: str) -> list[GridRow]:
    """The separator is the one that parts most rolls from their entries. `csv.Sniffer` is misled by a title."""
    rows = max((_split(text, separator) for separator in ",;\t|"), key=_rows_with_a_roll)
    if with_rolls := [row for row in rows if row.has_a_roll]:
        refuse_too_many_rows(len(with_rolls), (with_rolls[0].line,))
    plain = (GridRow(row.line, list(map(plain_words, row.cells))) for row in rows)
    return [row for row in plain if row.filled]


def refuse_too_many_columns(width: int, line: int) -> None:
    if width > MOST_COLUMNS:
        raise invalid_value(f"this table has {width:,} columns.", f"Keep it to {MOST_COLUMNS}.", (line,))


def is_in_columns(rows: Sequence[GridRow]) -> bool:
    """Whether pasted text came from a spreadsheet, and is not a list whose entries have commas in them."""
    if _rows_with_a_roll(rows) < max(len(rows) / 2, 2):
        return False
    return any(row.is_a_header or _is_roll(row.filled[0]) for row in rows)


def _rows_with_a_roll(rows: Sequence[GridRow]) -> int:
    return sum(row.has_a_roll for row in rows)


def _split(text: str, separator: str) -> list[GridRow]:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(GridRow(line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise invalid_value(f"this row can't be read ({error}).", "Check its quotation marks.", (line,)) from None
    return [row for row in rows if row.filled]


def grid_tables(rows: Sequence[GridRow]) -> list[WrittenTable]:
    """A table for each column of rolls or, beside one column of rolls, for each column of entries."""
    rows = [row for row in rows if row.filled]
    header, body = _with_ends_joined(*_header_and_body(rows))
    width = max((len(row.cells) for row in body), default=0)
    refuse_too_many_columns(width, body[0].line if body else 1)
    for row in body:
        if any(re.search(rf"\n{ROLLS}[,;\t]", cell) for cell in row.cells):
            raise invalid_value("a quotation mark in this row is never closed.", "Close it, or remove it.", (row.line,))
        if header.cells and any(cell.strip() for cell in row.cells[len(header.cells) :]):
            remedy = "Put quotes around an entry with a comma or semicolon in it, or give the column a heading."
            raise invalid_value("this row has more cells than there are headings.", remedy, (row.line,))
    used = [column for column in range(width) if _is_used(body, column)]
    rolls = _roll_columns(header, body, used)
    others = [column for column in used if column not in rolls]
    entries = _entry_columns(header, body, others)
    if not rolls:
        return _without_rolls(rows)
    if not entries:
        return []
    if not header.cells:
        _refuse_rolls_with_no_heading(body, others)
        if rolls[0] > entries[0]:
            _refuse_weights(body, rolls[0])
    rest = [column for column in others if column not in entries]

    def table(heading: int, roll: int, entry: int, has_holes: bool = False) -> WrittenTable:
        written = [
            _row(header, row, entry, rest)._replace(rolls=_bare(row.cell(roll)))
            for row in body
            if not re.fullmatch(_NO_CHANCE, row.cell(roll)) and (row.cell(roll) or not has_holes)
        ]
        die = die_in([Line(header.line, header.cell(roll))])
        met = [row for row in written if not re.fullmatch(_NO_CHANCE, row.text)]
        rolls_again = bool(die) and len(met) < len(written)
        return WrittenTable(header.cell(heading), met, die, column=header.cell(entry), skips_gaps=rolls_again)

    if len(rolls) == 1:
        return [table(entry, rolls[0], entry) for entry in entries]
    if len(entries) > 1 and entries == [roll + 1 for roll in rolls]:
        return _joined_by_heading([table(roll + 1, roll, roll + 1, has_holes=True) for roll in rolls])
    return [table(roll, roll, entries[0], has_holes=True) for roll in rolls]


def _without_rolls(rows: Sequence[GridRow]) -> list[WrittenTable]:
    """One column is a list. So is a column of encounters among others, unless those may hold its odds."""
    if len(rows) < 3 or any(row.has_a_roll for row in rows) or re.search("[;\t]", rows[0].cells[0]):
        return []
    header, *body = rows
    columns = range(len(header.cells))
    entries = [column for column in columns if len(columns) == 1 or is_about_encounters(header.cell(column))]
    if len(entries) != 1 or any(_is_mostly_rolls(body, column) and _is_used(body, column) for column in columns):
        return []
    heading, rest = header.cell(entries[0]), [column for column in columns if column not in entries]
    if any(re.fullmatch(_AMOUNT_HEADING, header.cell(column)) for column in rest):
        return []
    written = [_row(header, row, entries[0], rest) for row in body]
    return [WrittenTable(heading, written, die_in([Line(header.line, heading)]), Standing.GRID, column=heading)]


def _row(header: GridRow, row: GridRow, entry: int, rest: Sequence[int]) -> WrittenRow:
    """How many are met goes before the entry, unless that has a number or an article of its own."""
    text = row.cell(entry)
    amounts = [
        column
        for column in rest
        if re.fullmatch(_HOW_MANY_HEADING, header.cell(column)) and re.fullmatch(_HOW_MANY, row.cell(column))
    ]
    if len(amounts) != 1 or re.match(rf"(?i)$|\d|{NOTATION}|(?:an?|the|one|two|three)\b", text):
        return WrittenRow("", text, _note(header, row, rest), (row.line,))
    note = _note(header, row, [column for column in rest if column not in amounts])
    return WrittenRow("", f"{row.cell(amounts[0])} {text}", note, (row.line,))


def _refuse_rolls_with_no_heading(body: Sequence[GridRow], columns: Sequence[int]) -> None:
    """Ranges that count upward are a second table, and nothing says what for."""
    for column in columns:
        spans = [re.findall(r"\d+", row.cell(column)) for row in body if _is_roll(row.cell(column))]
        counts_up = all(int(a[-1]) + 1 == int(b[0]) for a, b in pairwise(spans))
        if len(spans) > 1 and counts_up and any(len(span) > 1 for span in spans) and _is_mostly_rolls(body, column):
            remedy = "Add a first row of headings, such as `Encounter,Forest,Swamp`."
            raise invalid_value("this table has several columns of rolls, and no headings.", remedy, (body[0].line,))


def _refuse_weights(body: Sequence[GridRow], column: int) -> None:
    """Rolls count upward. Bare numbers that don't, after their entries and under no heading, may be weights."""
    cells = [row.cell(column) for row in body]
    if all(cell.isdecimal() for cell in cells) and any(int(a) >= int(b) > 0 for a, b in pairwise(cells)):
        remedy = "If they are rolls, add a first row such as `Encounter,d6`. Write weights as rolls: 1-3, 4-5, 6."
        raise invalid_value("the numbers could be rolls or weights.", remedy, (body[0].line,))


def _header_and_body(rows: Sequence[GridRow]) -> tuple[GridRow, Sequence[GridRow]]:
    """The header has a heading that we know, or else stands just above the first roll. Titles above it are skipped."""
    for at, row in enumerate(rows[:MOST_TITLE_ROWS]):
        # One number above it may be a detail of the export. More are a table.
        if row.is_a_header and _rows_with_a_roll(rows[:at]) < 2:
            return row, rows[at + 1 :]
    first_roll = next((at for at, row in enumerate(rows) if row.has_a_roll), len(rows))
    above = [row for row in rows[:first_roll] if len(row.filled) > 1]
    return (above[-1] if above else GridRow(1, ())), rows[first_roll:]


def _with_ends_joined(header: GridRow, body: Sequence[GridRow]) -> tuple[GridRow, Sequence[GridRow]]:
    """Two first columns such as Min and Max are one of ranges."""
    if not re.fullmatch(_ENDS_HEADINGS, f"{header.cell(0)},{header.cell(1)}"):
        return header, body
    ranges = ("-".join(filter(None, map(_bare, (row.cell(0), row.cell(1))))) for row in body)
    joined = [row._replace(cells=[rolls, *row.cells[2:]]) for rolls, row in zip(ranges, body, strict=True)]
    return header._replace(cells=["Roll", *header.cells[2:]]), joined


def _roll_columns(header: GridRow, body: Sequence[GridRow], used: Sequence[int]) -> list[int]:
    """Those headed with a die. Failing that, those that hold mostly rolls."""
    if named := [column for column in used if re.fullmatch(_ROLL_HEADING, header.cell(column))]:
        if header.cell(named[0]) != "#":  # After a die, it heads how many are met.
            named = [column for column in named if header.cell(column) != "#"]
        return [column for column in named if any(_is_roll(row.cell(column)) for row in body)] or named
    numeric = [
        column
        for column in used
        if _is_mostly_rolls(body, column) and not re.fullmatch(_AMOUNT_HEADING, header.cell(column))
    ]
    return numeric if header.cells else numeric[:1]


def _entry_columns(header: GridRow, body: Sequence[GridRow], columns: Sequence[int]) -> list[int]:
    """More than one, as with Day and Night, are so many tables."""
    named = [column for column in columns if re.fullmatch(ENTRY_HEADING, header.cell(column))]
    texts = [column for column in columns if not (_is_mostly_rolls(body, column) or _is_amounts(body, column))]
    if named := [column for column in named if column in texts]:
        return [column for column in named if header.cell(column) == header.cell(named[0])]
    headed = [column for column in texts if header.cell(column)]
    return [column for column in headed if not re.fullmatch(_NOTE_HEADING, header.cell(column))] or texts[:1]


def _note(header: GridRow, row: GridRow, columns: Sequence[int]) -> str:
    notes = []
    for column in columns:
        heading, text = header.cell(column), row.cell(column)
        if text and not re.fullmatch(_NO_CHANCE, text):
            notes.append(f"{heading}: {text}" if heading and not re.fullmatch(_NOTE_HEADING, heading) else text)
    return "; ".join(notes)


def _joined_by_heading(tables: Sequence[WrittenTable]) -> list[WrittenTable]:
    """A book sets a long table in halves, side by side."""
    joined: dict[str, WrittenTable] = {}
    for table in tables:
        earlier = joined.get(table.heading)
        joined[table.heading] = earlier._replace(rows=[*earlier.rows, *table.rows]) if earlier else table
    return list(joined.values())


def _is_used(body: Sequence[GridRow], column: int) -> bool:
    return any(row.cell(column) for row in body)


def _is_amounts(body: Sequence[GridRow], column: int) -> bool:
    return all(re.fullmatch(f"{_HOW_MANY}|{_NO_CHANCE}|", row.cell(column)) for row in body)


def _is_mostly_rolls(body: Sequence[GridRow], column: int) -> bool:
    cells = [cell for row in body if (cell := row.cell(column)) and not re.fullmatch(_NO_CHANCE, cell)]
    return 2 * sum(map(_is_roll, cells)) >= len(cells)


def _is_roll(cell: str) -> bool:
    return bool(re.fullmatch(ROLLS, _bare(cell)))


def _bare(cell: str) -> str:
    """`4.` and `4.0` are 4."""
    return re.sub(r"(?<=\d)\.0?$", "", cell)
