"""The players' file. It is built from the public part of a route, which has no secret to leak."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from prep.core import sheets
from prep.core.route import Route
from prep.core.sheets import Blank, field_name
from prep.games.game import AnyGame
from prep.layout.map_blocks import map_blocks
from prep.layout.parts import (
    Booklet,
    Column,
    Content,
    Heading,
    Input,
    Page,
    Pair,
    Section,
    Tile,
    Tiles,
    bold,
    grid,
    paragraphs,
)

BLANK_SLIPS = 6
FEWEST_LEDGER_ROWS, MOST_LEDGER_ROWS = 12, 120


def players_booklet(game: AnyGame, whole: Route, jpeg: bytes | None, paper: str) -> Booklet:
    route = whole.public()
    mark = field_name(sheets.MARK, game.name, sheets.journey_mark(route))
    return Booklet(route.title, route.title, paper, route.language, _pages(game, route, jpeg), mark)


def blank_booklet(game: AnyGame, paper: str) -> Booklet:
    title, mark = f"{game.title} travel sheets", field_name(sheets.MARK, game.name, sheets.ANY_JOURNEY)
    return Booklet(title, title, paper, "en", [*_pages(game, None, None), game.reference(None)], mark)


def _pages(game: AnyGame, route: Any, jpeg: bytes | None) -> list[Page]:
    title = route.title if route else "The journey"
    heading = Heading(
        game.first_page_title, title, game.first_page_title, paragraphs(route.description if route else "", "lede")
    )
    size, names = game.travelers(route) if route else (BLANK_SLIPS, ())
    slips = [_slip(game.carried, number, name) for number, name in zip_longest(range(1, size + 1), names)]
    days = min(max(game.ledger_days(route) if route else 0, FEWEST_LEDGER_ROWS), MOST_LEDGER_ROWS)
    ledger = grid(
        game.ledger_columns,
        ([day] for day in range(1, days + 1)),
        "ledger" + " close" * (days > FEWEST_LEDGER_ROWS + 2),
    )
    drawn = map_blocks(game.route_map(route), jpeg) if route else []
    return [
        Page("route_card", [heading, *drawn, *game.route_card(route), *game.departure(route)]),
        Page(
            "slips",
            [
                Heading("One each; cut along the dashes", "What you carry", "Travelers’ slips"),
                *(Pair(slips[at : at + 1], slips[at + 1 : at + 2], "slips") for at in range(0, size, 2)),
            ],
        ),
        Page(
            "arrival",
            [
                Heading("Keep it as you go", "Ledger and Arrival State", "Ledger and Arrival State"),
                Section("Road ledger", "what is left at the end of each day", [ledger]),
                _arrival_state(game.arrival),
            ],
        ),
    ]


def _slip(carried: Sequence[Blank], number: int, name: str | None) -> Section:
    def blank(key: str, label: str, kind: str = "text") -> list[Input]:
        return [Input(field_name(sheets.SLIP, number, key), f"{label}, slip {number}", kind)]

    rows: list[list[Content]] = [] if name else [["Name", blank("name", "Name")]]
    rows += [[line.label, blank(line.key, line.label)] for line in carried]
    rows.append(["Other gear", blank("other", "Other gear", "text" if len(carried) > 3 else "lines")])
    table = grid([Column("", 27), Column("", 0, "write")], rows, "form")
    return Section(name or f"Traveler {number}", "", [table], "slip")


def _arrival_state(blanks: Sequence[Blank]) -> Section:
    def name(blank: Blank, *more: str) -> str:
        return field_name(sheets.ARRIVAL, blank.key, *more)

    def room(blank: Blank) -> list[str | Input]:
        if not blank.either:
            return [Input(name(blank), blank.label, "lines", f"lines-{blank.lines}")]
        ticks = zip(("yes", "no"), blank.either, strict=True)
        return [run for answer, word in ticks for run in (Input(name(blank, answer), word, "tick"), f"{word}\u2003")]

    numbers = [Tile(b.label, Input(name(b), b.label)) for b in blanks if not b.lines and not b.either]
    rows: list[list[Content]] = [[[bold(blank.label)], room(blank)] for blank in blanks if blank.lines or blank.either]
    table = grid([Column("", 44), Column("", 0, "write")], rows, "form")
    return Section("Arrival State", "what follows starts from this, as it is", [Tiles(numbers), table], "whole")
