"""The fields for a Threat table: its rows or its file, its die and its column, above what was read from them."""

from collections.abc import Mapping
from typing import Any

from prep.core.errors import KeyPath
from prep.files.edit import as_yaml_scalars
from prep.games.forms import Field
from prep.route.threats import Threats
from prep.web.controls import Box, Changes, Control, Joint, as_text

_ROWS = Field(
    "rows",
    "Paste it, or name its file",
    "table",
    hint="An entry to a line, as in 1-3: Wolves. End a heading with a colon.",
)
_DIE = Field("die", "Die", blank="From its rolls")
_COLUMN = Field("column", "Column", blank="By terrain")


def table_box(data: Any, path: KeyPath, read: Threats | None) -> Box:
    """`data` is what the file has at `path`."""
    data = as_yaml_scalars(data)
    keys = data if isinstance(data, dict) and data.keys() & {"file", "rows"} else {"rows": data}
    is_file = bool(read and read.file)
    table = keys.get("file") or keys.get("rows")
    text = as_text(_ROWS, table)
    rows = Control(_ROWS, path, text or "", is_locked=text is None)
    die, column = (Control(each, (*path, each.key), keys.get(each.key) or "") for each in (_DIE, _COLUMN))

    def changes(typed: Mapping[str, str]) -> Changes:
        given = {each.field.key: each.value_of(typed.get(each.name, each.saved)) for each in (die, column)}
        given = {key: value for key, value in given.items() if value}
        new, names_a_file = table, is_file
        if rows.name in typed:
            new = rows.value_of(typed[rows.name])
            names_a_file = "\n" not in (new or "")
            if not new:
                return {path: None}
        return {path: {"file" if names_a_file else "rows": new, **given} if given else new}

    rows.joint = die.joint = column.joint = Joint(path, changes)
    return Box("keys", path, "Your Threat table", [rows, die, column], tables=read.tables if read else ())
