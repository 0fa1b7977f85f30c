"""Find the Threat tables in a file or in pasted text. The `at` of an error is its line, if it has one."""

import re

from pydantic_core import PydanticCustomError

from prep.core.fields import invalid_value, quote_value, read_text
from prep.reading.tables.foundry import foundry_table
from prep.reading.tables.grids import grid_tables, is_in_columns, read_csv
from prep.reading.tables.lists import Line, WrittenTable, bulleted_list, numbered_list, plain_list
from prep.route.die import TableDie, read_die
from prep.route.threat_table import ThreatTable, WrittenRow, build_table

LARGEST_TABLE_FILE = 1_000_000
SUFFIXES = (".csv", ".tsv", ".md", ".markdown", ".txt", ".json")

_WHOLE_TEXT_FENCED = r"\A(\s*)```\w*(\n(?:(?!```).*\n)*)```\s*\Z"
_MARKDOWN_SIGN = r"(?m)^#{1,6} |^ *\|? *:?-+:? *\| *:?-|\*\*\w|\[\["
_NO_TABLE = "Give each entry its roll: in a column headed with the die, such as d6, or before it, as in `1-3. Wolves`."


def find_tables(text: str, suffix: str = ".txt") -> list[WrittenTable]:
    """At least one. Pasted text, and a .txt file, may be in any of the forms."""
    text = re.sub(r"\r\n?", "\n", text).lstrip("\ufeff").replace("\xa0", " ")
    text = re.sub(_WHOLE_TEXT_FENCED, r"\1\2", text)
    if not text.strip():
        raise invalid_value("this file is empty.", "Save the table in it again.", (1,))
    if suffix == ".json" or (suffix == ".txt" and re.match(r'\s*\{\s*"', text)):
        return [foundry_table(text)]
    if suffix in (".md", ".markdown") or (suffix == ".txt" and re.search(_MARKDOWN_SIGN, text)):
        from prep.reading.tables.markdown import markdown_tables

        tables = markdown_tables(text)
    else:
        tables = _plain_text(text) if suffix == ".txt" else _spreadsheet(text)
    if not tables:
        raise invalid_value("there is no table here with both rolls and entries.", _NO_TABLE, (1,))
    return tables


def _spreadsheet(text: str) -> list[WrittenTable]:
    grid = read_csv(text)
    if any(len(row.filled) > 1 or re.search("[;\t]", row.filled[0]) for row in grid):
        return grid_tables(grid)
    return [_list([Line(row.line, row.filled[0]) for row in grid])]


def _plain_text(text: str) -> list[WrittenTable]:
    lines = [Line(number, line) for number, line in enumerate(text.split("\n"), 1)]
    tabs = [line.text.strip().count("\t") for line in lines if line.text.strip()]
    # A roll, a tab and an entry are a list, whose lines may wrap.
    if max(tabs) == 1 and (numbered := numbered_list(lines)):
        return [numbered]
    grid = read_csv(text)
    return grid_tables(grid) if is_in_columns(grid) or all(tabs) else [_list(lines)]


def _list(lines: list[Line]) -> WrittenTable:
    return numbered_list(lines) or bulleted_list(lines) or plain_list(lines)


def checked_table(table: WrittenTable, die: TableDie | None) -> ThreatTable:
    """The route's `die` stands in for the table's own."""
    rows = [row._replace(text=_one_line(row.text, row), note=_one_line(row.note, row)) for row in table.rows]
    if len(rows) == 1 and not rows[0].rolls:
        remedy = "Give each entry a line, and number all or none. For just one, write `threats: [Wolves]`."
        raise invalid_value(f"this table has only one entry, {quote_value(rows[0].text)}.", remedy, rows[0].at)
    if table.die and not die:
        try:
            die = read_die(table.die.text)
        except PydanticCustomError as error:
            remedy = "Name the die beside `file` in the route, as in `die: 2d6`."
            raise invalid_value((error.context or {})["cause"], remedy, (table.die.number,)) from None
    return build_table(rows, die)


def _one_line(text: str, row: WrittenRow) -> str:
    try:
        return read_text(" ".join(text.split()))
    except PydanticCustomError as error:
        raise invalid_value((error.context or {})["cause"], "Mend this entry.", row.at) from None
