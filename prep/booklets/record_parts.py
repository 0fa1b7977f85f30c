"""The sections that the archive and the recap share."""

from collections.abc import Mapping, Sequence

from prep.booklets.record import Status
from prep.core.english import count
from prep.core.run import Summary, Value
from prep.core.sheets import Blank
from prep.layout.parts import Column, Content, Section, Tile, Tiles, aside, bold, grid, prose

STATUSES: Mapping[Status, str] = {
    "planned": "as planned",
    "under_way": "so far",
    "arrived": "as played",
    "given_up": "given up",
}

LONGEST_FIGURE = 7
"""Characters that fit in one of the Arrival State's boxes."""
SHORT_CELL = 10


def food(left: int | None, used: int) -> str:
    return f"{count(used, 'ration')} used" if left is None else f"{count(left, 'ration')} left"


def summary_section(summary: Summary) -> Section:
    """Columns of short entries are kept narrow, to leave the rest for names."""
    columns = []
    for label, *cells in zip(summary.columns, *summary.rows, strict=True):
        longest = max(len(word) for word in (*label.split(), *cells, ""))
        columns.append(Column(label, 6 + 2 * longest if longest <= SHORT_CELL else 0))
    is_prose = len(columns) == 1  # What the Count brings. Wider tables hold names and figures.
    rows: Sequence[Sequence[Content]] = [[[prose(text)]] for (text,) in summary.rows] if is_prose else summary.rows
    return Section(summary.title, summary.hint, [grid(columns, rows, "brief")])


def arrival_state(
    blanks: Sequence[Blank], real: Mapping[str, Value], plan: Mapping[str, Value] | None, status: Status
) -> Section:
    """As on the players' sheet: figures in boxes, and words in rows below."""
    tiles: list[Tile] = []
    rows: list[Sequence[Content]] = []
    for blank in blanks:
        label, value = blank.reading(real)
        planned_label, planned = blank.reading(plan or {})
        differs = planned and not blank.lines and planned_label == label and planned != value
        note = f"planned: {planned}" if differs else ""
        if blank.lines or len(value) > LONGEST_FIGURE:
            rows.append([[bold(label)], [value or "–", aside(note)]])
        else:
            tiles.append(Tile(label, value or "–", note if note and len(planned) <= LONGEST_FIGURE else "\xa0"))
    table = grid([Column("", 68), Column("", 0, "kept")], rows, "brief")
    title = "Where it was given up" if status == "given_up" else "Arrival State"
    return Section(title, "", [Tiles(tiles), table], "whole tail")
