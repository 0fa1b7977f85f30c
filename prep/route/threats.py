"""The `threats` key of a route, a leg or a stage."""

import re
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic_core import PydanticCustomError

from prep.core.fields import invalid_value, quote_value, read_name, read_text, read_with
from prep.route.die import TableDie, read_die
from prep.route.threat_table import ROLLS, ThreatTable, WrittenRow, build_table

T = TypeVar("T")

_KEYS = ("file", "column", "die", "rows")
_FILE_NAME = r"[^\n]*\S\.(?:[a-z]{2,8}|[A-Z]{2,4})"


class Threats(NamedTuple):
    """Rows that are typed as YAML are a table at once. A `file` or `text` is read when the route is opened."""

    tables: tuple[ThreatTable, ...] = ()
    """Each that the route rolls on."""
    file: str = ""
    text: str = ""
    column: str = ""
    die: TableDie | None = None
    by_terrain: tuple[tuple[str | None, int], ...] | None = None
    """Which of `tables` each of the route's terrains picks. None if one table serves them all."""
    linked: tuple[str, ...] = ()
    """The files beside `file` that its entries lead to, from the route's folder."""
    notices: tuple[str, ...] = ()
    """What the GM should hear of how it was read."""

    def table_for(self, terrain: str | None) -> ThreatTable | None:
        if self.by_terrain is None:
            return next(iter(self.tables), None)
        return next((self.tables[index] for picker, index in self.by_terrain if picker == terrain), None)


def _read(value: object) -> Threats | None:
    if value in ([], {}):
        return None
    if isinstance(value, dict) and value.keys() & _KEYS:
        return _read_keys({key: item for key, item in value.items() if item is not None})
    alone = value[0] if isinstance(value, list) and len(value) == 1 else value
    if isinstance(alone, str) and re.fullmatch(_FILE_NAME, alone.strip()):
        return Threats(file=read_text(alone))
    return _read_rows(value, None)


def _read_keys(keys: dict[str, Any]) -> Threats:
    for key in keys:
        if key not in _KEYS:
            remedy = "Use file, column and die; or rows and die, with the entries under rows."
            raise invalid_value(f"there is no key {quote_value(key)} here.", remedy, (key,))
    if ("file" in keys) == ("rows" in keys):
        raise invalid_value("a table takes either file or rows.", "Give one of them, as in {file: moor.csv}.")
    die = _at("die", lambda: read_die(keys["die"])) if "die" in keys else None
    column = _at("column", lambda: read_name(keys.get("column", "")))
    if "file" in keys:
        if not (file := _at("file", lambda: read_text(keys["file"]))):
            raise invalid_value("this is empty.", "Give the name of the table's file.", ("file",))
        return Threats(file=file, column=column, die=die)
    threats = _at("rows", lambda: _read_rows(keys["rows"], die))
    if column and threats.tables:
        raise invalid_value("these rows have no columns.", "Remove this key.", ("column",))
    return threats._replace(column=column)


def _at(key: str, read: Callable[[], T]) -> T:
    """Read one key's value, so that an error points to its line."""
    try:
        return read()
    except PydanticCustomError as error:
        context = error.context or {}
        raise invalid_value(context["cause"], context["remedy"], (key, *context["at"])) from None


def _read_rows(value: object, die: TableDie | None) -> Threats:
    """A list, ranges such as `1-3: Wolves`, or text."""
    if isinstance(value, dict):
        rows = [_row(key, entry, key) for key, entry in value.items()]
    elif not isinstance(value, list):
        if not (text := read_text(value)):
            raise invalid_value("this entry is empty.", "Say what they meet.")
        return Threats(text=text, die=die)
    elif all(isinstance(item, dict) for item in value):
        rows = [_row(key, entry, index) for index, item in enumerate(value) for key, entry in item.items()]
        if not all(re.fullmatch(ROLLS, row.rolls) for row in rows):
            raise invalid_value("an entry has a colon in it.", 'Quote it: - "Wolves: thin and bold".')
    else:
        rows = [_row("", entry, index) for index, entry in enumerate(value)]
    return Threats((build_table(rows, die),), die=die)


def _row(rolls: str, entry: object, at: str | int) -> WrittenRow:
    return WrittenRow(rolls, "" if entry is None else read_text(entry), at=(at,))


_ROWS = {"type": ["array", "object", "string"]}
_TEXT = {"type": "string"}
_SCHEMA = _ROWS | {"properties": {"file": _TEXT, "column": _TEXT, "die": _TEXT, "rows": _ROWS}}

ThreatsKey = Annotated[Threats | None, read_with(_read, _SCHEMA)]
