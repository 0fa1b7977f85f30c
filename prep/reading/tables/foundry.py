"""A roll table exported from Foundry Virtual Tabletop."""

import json
import re
from collections.abc import Sequence
from html.parser import HTMLParser
from itertools import pairwise
from typing import Any

from prep.core.fields import LONGEST_TEXT, invalid_value, quote_value
from prep.reading.tables.markup import plain_words, reference_to
from prep.reading.tables.written import Line, WrittenTable, by_weight
from prep.route.die import HIGHEST_ROLL
from prep.route.threat_table import WrittenRow, refuse_too_many_rows

MOST_DRAWN_AT_ONCE = 20

_EXPORT_IT = "In Foundry, right-click the roll table and choose Export Data."
_BREAKS = ("p", "br", "div", "li", "td", "h1", "h2", "h3", "h4", "section", "blockquote")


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
    start = _lines_of("results", text)[0]
    refuse_too_many_rows(len(results), (start,))
    if len(lines := _lines_of("range", text)) != len(results):
        lines = [start] * len(results)
    rows = [_row(result, line) for result, line in zip(results, lines, strict=True)]
    name, formula = str(data.get("name") or ""), str(data.get("formula") or "").strip()
    if not formula and all("weight" in result for result in results):
        return WrittenTable(name, by_weight(rows, [str(result["weight"]) for result in results]))
    rows = _drawn_together(rows, [_range(result, line) for result, line in zip(results, lines, strict=True)])
    return WrittenTable(name, rows, Line(_lines_of("formula", text)[0], formula) if formula else None, skips_gaps=True)


def _row(result: dict[str, Any], line: int) -> WrittenRow:
    """Up to version 12 a result has `text`. From 13 it has a plain `name` and a `description` in HTML."""
    name = _plain(result.get("text")) or plain_words(str(result.get("name") or "")).strip()
    description = _plain(result.get("description"))
    if any("RollTable" in str(result.get(key)) for key in ("documentUuid", "documentCollection", "collection")):
        name = reference_to(name or "an unnamed table")
    return WrittenRow("", name or description, description if name and name != description else "", (line,))


def _range(result: dict[str, Any], line: int) -> range:
    ends = result.get("range")
    if not isinstance(ends, list) or len(ends) != 2:
        raise invalid_value("a result has no range.", 'Give it one, as in "range": [1, 3].', (line,))
    low, high = (str(end).removesuffix(".0") for end in ends)
    if not (re.fullmatch(r"\d{1,4}-\d{1,4}", f"{low}-{high}") and 1 <= int(low) <= int(high) <= HIGHEST_ROLL):
        remedy = f"Use a rising range from 1 up to {HIGHEST_ROLL}."
        raise invalid_value(f"{quote_value(f'{low}-{high}')} is not a roll of a die.", remedy, (line,))
    return range(int(low), int(high) + 1)


def _drawn_together(rows: Sequence[WrittenRow], spans: Sequence[range]) -> list[WrittenRow]:
    """Foundry draws every result whose range has the roll."""
    together = []
    for low, after in pairwise(sorted({end for span in spans for end in (span.start, span.stop)})):
        drawn = [row for row, span in zip(rows, spans, strict=True) if low in span]
        if len(drawn) > MOST_DRAWN_AT_ONCE:
            remedy = f"Keep it to {MOST_DRAWN_AT_ONCE}. In Foundry, Normalize gives each result a range of its own."
            raise invalid_value(f"a roll of {low} draws {len(drawn)} results at once.", remedy, drawn[-1].at)
        if drawn:
            text, note = " and ".join(row.text for row in drawn), " ".join(row.note for row in drawn)
            together.append(WrittenRow(f"{low}-{after - 1}", text, note, drawn[0].at))
    return together


def _lines_of(key: str, text: str) -> list[int]:
    """The line of each use of a key, or line 1."""
    lines = enumerate(text.split("\n"), 1)
    return [number for number, line in lines for _ in re.findall(rf'"{key}"\s*:', line)] or [1]


def _plain(html: object) -> str:
    if len(text := str(html or "")) > LONGEST_TEXT:  # It will be refused.
        return text
    parser = _TextOnly()
    parser.feed(text.replace("<![", "&lt;!["))  # The parser may raise on a marked section.
    parser.close()
    return plain_words("".join(parser.pieces)).strip()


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
