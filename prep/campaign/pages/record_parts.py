"""The sections that the archive and the recap share."""

from collections.abc import Mapping, Sequence

from prep.campaign.public_record import PublicDay
from prep.core.english import count
from prep.core.run import Day, Summary, Value
from prep.layout.heights import NARROWEST_PAGE
from prep.layout.parts import (
    Column,
    Content,
    Para,
    Section,
    Span,
    Tile,
    Tiles,
    aside,
    bold,
    grid,
    prose,
    soft,
    with_long_tail,
)
from prep.reading.record import Status
from prep.route.model import Route
from prep.route.sheets import Blank, in_use

STATUSES: Mapping[Status, str] = {
    "planned": "as planned",
    "under_way": "so far",
    "arrived": "as played",
    "given_up": "given up",
    "turned_aside": "turned aside",
}

LONGEST_FIGURE = 7
"""Characters that fit in one of the Arrival State's boxes."""
LONGEST_WORD, LONGEST_CELL, CELL_EDGES = 14, 40, 3
"""In characters, for sharing out a table's width."""


def food(left: int | None, used: int | None) -> str:
    if used is None:
        return ""
    return f"{count(used, 'ration')} used" if left is None else f"{count(left, 'ration')} left"


def leaving_on(route: Route) -> str:
    """To follow a journey's length."""
    return f" from {route.region.date(1)}" if route.region else ""


def day_heading(route: Route, day: int) -> Para:
    """It stands in the margin, beside what follows it."""
    return Para([f"Day {day}", *([Span(route.region.date(day), "date")] if route.region else [])], "day")


def summary_section(summary: Summary) -> Section:
    """Each column is wide enough for its longest word, and the rest is shared by how much there is to say."""
    least, wanted = [], []
    for label, *cells in zip(summary.columns, *summary.rows, strict=True):
        words = (word for text in (label, *cells) for word in text.split())
        least.append(min(max(map(len, words), default=0), LONGEST_WORD) + CELL_EDGES)
        wanted.append(min(max(map(len, cells), default=0), LONGEST_CELL))
    shares = [max(need, (need + want) / 2) for need, want in zip(least, wanted, strict=True)]
    columns = [
        Column(label, round(NARROWEST_PAGE * share / sum(shares), 1) if nth else 0)
        for nth, (label, share) in enumerate(zip(summary.columns, shares, strict=True))
    ]
    is_prose = len(columns) == 1  # What the Count brings. Wider tables hold names and figures.
    rows: Sequence[Sequence[Content]] = [[[prose(text)]] for (text,) in summary.rows] if is_prose else summary.rows
    table = with_long_tail(grid(columns, rows, "brief"))
    return Section(summary.title, summary.hint, [table], "records")


def arrival_state(
    blanks: Sequence[Blank], real: Mapping[str, Value], plan: Mapping[str, Value] | None, status: Status
) -> Section:
    """As on the players' sheet: figures in boxes, and words in rows below."""
    tiles: list[Tile] = []
    rows: list[Sequence[Content]] = []
    empty: list[str] = []
    for blank in in_use(blanks, real):
        label, value = blank.reading(real)
        planned_label, planned = blank.reading(plan or {})
        differs = planned and not blank.lines and planned_label == label and planned != value
        note = f"planned: {planned}" if differs else ""
        if blank.lines and not value:
            empty.append(label)
        elif blank.lines or len(value) > LONGEST_FIGURE:
            rows.append([[bold(label)], [value, aside(note)]])
        else:
            tiles.append(Tile(label, value or "–", note if note and len(planned) <= LONGEST_FIGURE else "\xa0"))
    if empty:
        rows.append([[soft("Nothing written under")], [soft(" · ".join(empty))]])
    table = grid([Column("", 68), Column("", 0, "kept")], rows, "brief")
    titles = {"given_up": "Where it was given up", "turned_aside": "Where they turned aside"}
    title = titles.get(status, "Arrival State")
    return Section(title, "", [Tiles(tiles), table], "records whole tail")


def food_tiles(journeys: Sequence[Sequence[Day | PublicDay]]) -> list[Tile]:
    """For the days of each journey in a book."""
    used = [days[-1].rations_used for days in journeys if days[-1].rations_used is not None]
    hungry = sum(day.hungry for days in journeys for day in days)
    return [Tile("Rations used", str(sum(used))), Tile("Hungry days", str(hungry))] if used else []
