"""A roll table exported from Foundry Virtual Tabletop."""

import json
import re
from html.parser import HTMLParser
from typing import Any

from prep.core.fields import invalid_value
from prep.reading.tables.lists import Line, WrittenTable
from prep.route.threat_table import WrittenRow

_EXPORT_IT = "In Foundry, right-click the roll table and choose Export Data."
_BREAKS = ("p", "br", "div", "li", "td", "h1", "h2", "h3", "h4")
_ENRICHERS = (
    r"@\w+\[[^\[\]]*\]\{([^{}]*)\}",  # A link with a label: @UUID[Actor.x]{Wolf}
    r"\[\[(?:/\w+ )?([^\[\]#]*)(?:#[^\[\]]*)?\]\](?:\{[^{}]*\})?",  # A roll: [[/r 1d6]]
)


def foundry_table(text: str) -> WrittenTable:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise invalid_value(f"this is not JSON ({error.msg}).", _EXPORT_IT, (error.lineno,)) from None
    except (ValueError, RecursionError):
        raise invalid_value("this JSON is too large or too deep to read.", _EXPORT_IT, (1,)) from None
    results = data.get("results") if isinstance(data, dict) else None
    if not isinstance(results, list) or not all(isinstance(result, dict) for result in results):
        raise invalid_value("this is not a Foundry roll table: it has no list of results.", _EXPORT_IT, (1,))
    lines = _lines_of("range", text)
    rows: dict[str, WrittenRow] = {}
    for at, result in enumerate(results):
        row = _row(result, lines[at] if len(lines) == len(results) else _lines_of("results", text)[0])
        if first := rows.get(row.rolls):  # Foundry draws every result that has the roll.
            row = first._replace(text=f"{first.text} and {row.text}", note=f"{first.note} {row.note}")
        rows[row.rolls] = row
    formula = str(data.get("formula") or "").strip()
    die = Line(_lines_of("formula", text)[0], formula) if formula else None
    return WrittenTable(str(data.get("name") or ""), list(rows.values()), die)


def _row(result: dict[str, Any], line: int) -> WrittenRow:
    """Up to version 12 a result has `text`. From 13 it has a plain `name` and a `description` in HTML."""
    ends = result.get("range")
    if not isinstance(ends, list) or len(ends) != 2:
        raise invalid_value("a result has no range.", 'Give it one, as in "range": [1, 3].', (line,))
    rolls = "-".join(str(end).removesuffix(".0") for end in ends)
    name = _plain(result.get("text")) or _without_enrichers(str(result.get("name") or "")).strip()
    description = _plain(result.get("description"))
    return WrittenRow(rolls, name or description, description if name and name != description else "", (line,))


def _lines_of(key: str, text: str) -> list[int]:
    """The line of each use of a key, or line 1."""
    lines = enumerate(text.split("\n"), 1)
    return [number for number, line in lines for _ in re.findall(rf'"{key}"\s*:', line)] or [1]


def _plain(html: object) -> str:
    parser = _TextOnly()
    parser.feed(str(html or ""))
    parser.close()
    return _without_enrichers("".join(parser.pieces)).strip()


def _without_enrichers(text: str) -> str:
    for pattern in _ENRICHERS:
        text = re.sub(pattern, r"\1", text)
    return text


class _TextOnly(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []

    def handle_data(self, data: str) -> None:
        self.pieces.append(data)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in _BREAKS:
            self.pieces.append(" ")
