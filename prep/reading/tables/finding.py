"""Find the Threat tables in a file or in pasted text. The `at` of an error is its line, if it has one."""

import re
import unicodedata

from prep.core.fields import invalid_value
from prep.reading.tables.foundry import foundry_table
from prep.reading.tables.grids import grid_tables, is_in_columns, read_csv
from prep.reading.tables.lists import lists_in, numbered_list, plain_list
from prep.reading.tables.markup import plain_words
from prep.reading.tables.roll20 import COMMAND, roll20_tables
from prep.reading.tables.written import Line, WrittenTable

LARGEST_TABLE_FILE = 1_000_000
MOST_LINES = 10_000
SUFFIXES = (".csv", ".tsv", ".md", ".markdown", ".txt", ".json")

_WHOLE_TEXT_FENCED = r"\A(\s*)```\w*(\n(?:(?!```).*\n)*)```\s*\Z"
_MARKDOWN_SIGN = r"(?m)^#{1,6} |^ *\|? *:?-+:? *\| *:?-|^\|:?-+:?\|$|^\| :?-+:? \|$|^\^[\w-]+$|\*\*\w|~~\w|\[\["
_NO_TABLE = (
    "Give each entry its roll: in a column headed with the die, such as d6, or before it, as in `1-3. Wolves`."
    " Write weights or chances as rolls too."
)


def find_tables(text: str, suffix: str = ".txt") -> list[WrittenTable]:
    """At least one. Pasted text, and a .txt file, may be in any of the forms."""
    text = re.sub(r"\r\n?", "\n", text).lstrip("\ufeff").replace("\xa0", " ")
    text = re.sub(_WHOLE_TEXT_FENCED, r"\1\2", unicodedata.normalize("NFC", text))
    if not text.strip():
        raise invalid_value("this file is empty.", "Save the table in it again.", (1,))
    if suffix == ".json" or (suffix == ".txt" and re.match(r'\s*\{\s*"', text)):
        return [foundry_table(text)]
    if (lines := len(re.findall(r"(?m)^[ \t,;]*+[^\n]", text))) > MOST_LINES:
        remedy = f"Keep it to {MOST_LINES:,}: give the table a file of its own."
        raise invalid_value(f"this file has {lines:,} lines.", remedy, (1,))
    if re.search(COMMAND, text):
        tables = roll20_tables(text)
    elif suffix in (".md", ".markdown") or (suffix == ".txt" and re.search(_MARKDOWN_SIGN, text)):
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
    return _lists([Line(row.line, row.filled[0]) for row in grid])


def _plain_text(text: str) -> list[WrittenTable]:
    lines = [Line(number, plain_words(line)) for number, line in enumerate(text.split("\n"), 1)]
    tabs = [line.text.strip().count("\t") for line in lines if line.text.strip()]
    # A roll, a tab and an entry are a list, whose lines may wrap.
    if max(tabs) == 1 and (numbered := numbered_list(lines)):
        return [numbered]
    grid = read_csv(text)
    return grid_tables(grid) if is_in_columns(grid) or all(tabs) else _lists(lines)


def _lists(lines: list[Line]) -> list[WrittenTable]:
    return lists_in(lines) or [plain_list(lines)]
