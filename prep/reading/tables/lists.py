"""A Threat table written as lines of text: numbered, bulleted, or just one entry to a line."""

import re
from collections.abc import Sequence
from itertools import pairwise

from prep.core.fields import invalid_value, quote_value
from prep.reading.tables.written import Line, Standing, WrittenTable
from prep.route.die import NOTATION
from prep.route.threat_table import ROLLS, WrittenRow

ENTRY_HEADING = r"(?i)(?:(?:random )?(?:encounter|threat|result|creature|monster|foe|event|name)s?|entry|what|who)"

_LONGEST_LEAD_IN = 60
_BULLET = r"[-*+•–]\s+"
_NUMBERED = re.compile(rf"(?:{_BULLET})?(?P<rolls>{ROLLS})(?:(?P<mark>\.(?!\d\b)|[):\t]|\s+[-–—|=:]\s)|\s)(?P<text>.*)")
_DIE_IN_A_TITLE = re.compile(rf"^({NOTATION})\b|\(({NOTATION})\)|\b({NOTATION})[.:]?$")


def die_in(titles: Sequence[Line]) -> Line | None:
    """The die of `2d6 Encounter`, `The moor (2d6)` or `Roll 2d6:`, from the last line that has one."""
    for number, text in reversed(titles):
        if found := _DIE_IN_A_TITLE.search(text.strip()):
            return Line(number, found[1] or found[2] or found[3])
    return None


def lists_in(lines: Sequence[Line]) -> list[WrittenTable]:
    """Each list among the lines, headed by the words that lead into it if there are several."""
    runs = _runs(lines)
    found = [(run, numbered_list(run) or bulleted_list(run, fewest=1)) for run in runs] if len(runs) > 1 else []
    if any(table and len(table.rows) > 1 for _, table in found):
        return [table._replace(heading=lead_in(run, table.line)) for run, table in found if table]
    whole = numbered_list(lines) or bulleted_list(lines)
    return [whole] if whole else []


def _runs(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """A list ends at a paragraph of prose, unless the numbers go on counting after it."""
    cuts, prose_at, is_numbered, has_items = [0], None, False, False
    for at, line in enumerate(lines):
        number = _NUMBERED.fullmatch(line.text)
        is_bullet = bool(re.match(_BULLET, line.text))
        if number and is_bullet and not number["mark"]:
            number = None
        if number or is_bullet:
            goes_on = is_numbered and not (number and _lowest(number) == 1)
            if prose_at is not None and not goes_on:
                cuts.append(prose_at)
                is_numbered = False
            prose_at, has_items, is_numbered = None, True, is_numbered or bool(number)
        elif has_items and prose_at is None and line.text[:1].strip() and not lines[at - 1].text.strip():
            prose_at = at
    return [lines[start:end] for start, end in pairwise([*cuts, len(lines)])]


def lead_in(lines: Sequence[Line], line_number: int) -> str:
    """The last words above a line, if they are few enough for a title."""
    above = [line.text.strip() for line in lines if line.number < line_number and line.text.strip()]
    return above[-1].strip(':=" ') if above and len(above[-1]) <= _LONGEST_LEAD_IN else ""


def numbered_list(lines: Sequence[Line]) -> WrittenTable | None:
    """Titles above the first number are skipped, as is any prose that a blank line parts from the last entry."""
    starts = _starts_of_rows(lines)
    if len(starts) < 2 and not any(found["mark"] for found in starts.values()):
        return None
    if bullets := [line for line in lines if re.match(_BULLET, line.text)]:
        has_marks = any(found["mark"] for found in starts.values())
        if not has_marks and not all(_NUMBERED.fullmatch(line.text.strip()) for line in bullets):
            return None
    _refuse_amounts_as_rolls(lines, starts)
    _refuse_two_columns(lines, starts)
    rows = []
    for at, end in zip(starts, [*list(starts)[1:], _end_of_paragraph(lines, max(starts))], strict=True):
        rows.append(_row(starts[at]["rolls"], Line(lines[at].number, starts[at]["text"]), lines[at + 1 : end]))
    # Markdown numbers a list of all 1s by itself, and one number alone makes no table.
    if all(row.rolls == "1" for row in rows) or len(rows) == 1:
        rows = [row._replace(rolls="") for row in rows]
    return WrittenTable("", rows, die_in(lines[: min(starts)]))


def bulleted_list(lines: Sequence[Line], fewest: int = 2) -> WrittenTable | None:
    bullets = [at for at, line in enumerate(lines) if re.match(_BULLET, line.text.strip())]
    if len(bullets) < fewest:
        return None
    starts = [at for at in bullets if _indent(lines[at]) <= _indent(lines[bullets[0]])]
    rows = []
    for at, end in zip(starts, [*starts[1:], _end_of_paragraph(lines, starts[-1])], strict=True):
        rows.append(_row("", Line(lines[at].number, lines[at].text.strip()[1:]), lines[at + 1 : end]))
    return WrittenTable("", rows, die_in(lines[: starts[0]]), Standing.LIST)


def plain_list(lines: Sequence[Line]) -> WrittenTable:
    """An entry to a line. A first line such as `d6`, `Encounter` or `On the moor:` is a title."""
    filled = [line for line in lines if line.text.strip()]
    first = filled[0].text.strip() if filled else ""
    has_title = re.fullmatch(ENTRY_HEADING, re.sub(rf"^{NOTATION}\s+", "", first)) or re.fullmatch(
        rf"{NOTATION}|.*:|.*\({NOTATION}\)", first
    )
    titles, entries = (filled[:1], filled[1:]) if has_title else ([], filled)
    return WrittenTable("", [_row("", line, ()) for line in entries], die_in(titles))


def has_run_together(text: str) -> bool:
    """Whether one line holds what were several rows, as in `1. Wolves 2. Bears`."""
    if text.count("|") > 2:
        return True
    first = _NUMBERED.fullmatch(text)
    if not first or not (first["mark"] or first["text"][:1].isupper()):
        return False
    return bool(re.search(rf"\s0*{_highest(first) + 1}(?:[-–]\d+)?(?:[.):]|\s+[-–—A-Z])", first["text"]))


def _starts_of_rows(lines: Sequence[Line]) -> dict[int, re.Match[str]]:
    """The lines that begin with a roll, less those of a wrapped entry that happen to begin with a number."""
    starts: dict[int, re.Match[str]] = {}
    last = None
    for at, line in enumerate(lines):
        if not (found := _NUMBERED.fullmatch(line.text.strip())):
            continue
        if last and _lowest(found) != _highest(last) + 1:
            is_indented = _indent(line) > _indent(lines[next(reversed(starts))]) + 1
            if is_indented or (last["mark"] and not found["mark"] and found["text"][:1].islower()):
                continue
            if _lowest(found) > _highest(last) and found["text"][:1].islower() and last["text"][:1].isupper():
                remedy = "If it goes on from the line above, join the two. Otherwise give each roll its entry."
                raise invalid_value(
                    f"the number in {quote_value(line.text)} could be a roll or an amount.", remedy, (line.number,)
                )
        starts[at] = last = found
    return starts


def _refuse_amounts_as_rolls(lines: Sequence[Line], starts: dict[int, re.Match[str]]) -> None:
    """In a list such as `1 ogre`, `2 wolves`, `A bear`, the numbers may be no rolls."""
    if any(found["mark"] or not found["text"].lstrip()[:1].islower() for found in starts.values()):
        return
    if any(line.text[:1].isupper() for line in lines):
        line = lines[min(starts)]
        remedy = "Begin every entry with its roll and a period, as in `1. `, or else with a dash."
        raise invalid_value(
            f"the number in {quote_value(line.text)} could be a roll or an amount.", remedy, (line.number,)
        )


def _refuse_two_columns(lines: Sequence[Line], starts: dict[int, re.Match[str]]) -> None:
    """A book's table in two halves is copied a line at a time, as `1 Wolves   4 Elk`."""
    after_the_last = _highest(starts[max(starts)]) + 1
    second_column = rf"\s0*{after_the_last}(?:[-–]\d+)?[.):]?\s+[A-Z]"
    if len(starts) > 1 and re.search(second_column, starts[min(starts)]["text"]):
        line = lines[min(starts)]
        remedy = "Put each roll on a line of its own. If the number is an amount, write it as a word."
        raise invalid_value(f"{quote_value(line.text)} seems to hold two entries side by side.", remedy, (line.number,))


def _row(rolls: str, first: Line, rest: Sequence[Line]) -> WrittenRow:
    """Wrapped lines are joined. Bullets under an entry are its note."""
    texts = [first.text, *(line.text.strip() for line in rest)]
    note_at = next((at for at, text in enumerate(texts) if at and re.match(_BULLET, text)), len(texts))
    points = re.split(f"(?m)^{_BULLET}", "\n".join(texts[note_at:]))[1:]
    note = re.sub(r"(?<=[.!?;:,]);", "", "; ".join(" ".join(point.split()) for point in points))
    return WrittenRow(rolls, " ".join(texts[:note_at]), note, (first.number,))


def _end_of_paragraph(lines: Sequence[Line], start: int) -> int:
    return next((at for at in range(start, len(lines)) if not lines[at].text.strip()), len(lines))


def _lowest(numbered: re.Match[str]) -> int:
    return int(re.findall(r"\d+", numbered["rolls"])[0])


def _highest(numbered: re.Match[str]) -> int:
    return int(re.findall(r"\d+", numbered["rolls"])[-1])


def _indent(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip())
