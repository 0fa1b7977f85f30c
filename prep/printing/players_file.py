"""The players' file. It is built from the public part of a route and from what they have lived, so it has no secret."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from prep.core.fields import Group
from prep.core.party import Party
from prep.core.public import as_shown
from prep.games.game import AnyGame
from prep.layout.heights import PAGE_HEIGHTS, height, room_left
from prep.layout.map_blocks import DayEnd, as_traveled, map_blocks, with_days
from prep.layout.parts import (
    Block,
    Booklet,
    Column,
    Content,
    Heading,
    Input,
    Page,
    Section,
    Tile,
    Tiles,
    bold,
    grid,
    paragraphs,
)
from prep.layout.party import wounds_line
from prep.layout.route_map import part_numbers
from prep.play.journey import Journey
from prep.printing import slips
from prep.route import sheets
from prep.route.forks import Site
from prep.route.model import Route
from prep.route.sheets import Blank, field_name, in_use

BLANK_SLIPS = 6
FEWEST_LEDGER_ROWS, MOST_LEDGER_ROWS = 12, 120
LOWEST_LEDGER_ROW, TALLEST_LEDGER_ROW = 5, 9
ARRIVAL_LINE, LOW_TOUCH_ARRIVAL_LINE = 5.5, 4.2
"""These four are in millimeters."""


class UnderWay(NamedTuple):
    """What the players' file has for a journey that is logged, in part or to its end."""

    blocks: list[Block]
    """In place of the Route Card and the departure."""
    party: Party
    day: int
    taken: Sequence[Site]
    """The parts that they have set foot on, and those of the ways that they chose."""
    marker: DayEnd | None


def players_booklet(
    game: AnyGame, whole: Route, jpeg: bytes | None, paper: str, under_way: UnderWay | None = None
) -> Booklet:
    route, under_way = whole.public(), as_shown(under_way)
    mark = field_name(sheets.MARK, game.name, sheets.journey_mark(route))
    stamp = str(sheets.Stamp.of(route, under_way.day if under_way else 0))
    footer = f"For the players · {route.title}"
    return Booklet(route.title, footer, paper, route.language, _pages(game, route, jpeg, paper, under_way), mark, stamp)


def blank_booklet(game: AnyGame, paper: str) -> Booklet:
    title, mark = f"{game.title} travel sheets", field_name(sheets.MARK, game.name, sheets.ANY_JOURNEY)
    return Booklet(
        title, f"For the players · {title}", paper, "en", [*_pages(game, None, None, paper), game.reference(None)], mark
    )


def _pages(game: AnyGame, route: Any, jpeg: bytes | None, paper: str, under_way: UnderWay | None = None) -> list[Page]:
    title = route.title if route else "The journey"
    heading = Heading(
        game.first_page_title, title, game.first_page_title, paragraphs(route.description if route else "", "lede")
    )
    is_low_touch = bool(route) and game.is_low_touch(route)
    drawn = _map(game, route, jpeg, under_way) if route else []
    party = Party(Group(BLANK_SLIPS))
    if under_way:
        blocks, party = under_way.blocks, under_way.party
    else:
        blocks = [*game.route_card(route), *game.departure(route)]
        party = game.ledger(route).start.party if route else party
    first = Page("route_card", [heading, *drawn, *blocks, *wounds_line(party)])
    arrival = in_use(game.arrival, {"purse": party.purse})
    days = min(game.ledger_days(route), MOST_LEDGER_ROWS) if route else 0
    if is_low_touch:
        ledger = _ledger(game.ledger_columns, days + 1, LOWEST_LEDGER_ROW)
        return [
            first._replace(style="runs-on"),
            Page("slips", [slips.in_one_table(game.carried, party)], style="runs-on"),
            Page("arrival", [ledger, _arrival_state(arrival, LOW_TOUCH_ARRIVAL_LINE)]),
        ]
    cut_out = slips.to_cut_out(game.carried, party, room_left(first.blocks, paper), PAGE_HEIGHTS[paper])
    return [
        first._replace(style="runs-on"),
        Page("slips", cut_out),
        Page("arrival", _ledger_and_arrival(game, arrival, max(days, FEWEST_LEDGER_ROWS), paper)),
    ]


def _map(game: AnyGame, route: Route, jpeg: bytes | None, under_way: UnderWay | None) -> list[Block]:
    numbers = part_numbers(route)
    route_map = as_traveled(game.route_map(route), [numbers[site] for site in under_way.taken] if under_way else ())
    if under_way and under_way.marker:
        route_map = with_days(route_map, [under_way.marker], is_under_way=True)
    return map_blocks(route_map, jpeg, is_compact=game.is_low_touch(route))


def _ledger_and_arrival(game: AnyGame, blanks: Sequence[Blank], days: int, paper: str) -> list[Block]:
    """The ledger's rows take up whatever room the page has."""
    heading = Heading("Keep it as you go", "Ledger and Arrival State", "Ledger and Arrival State")
    arrival = _arrival_state(blanks, ARRIVAL_LINE)
    room = PAGE_HEIGHTS[paper] - height([heading, _ledger(game.ledger_columns, 0, 0), arrival]) - 10
    row_height = min(max(room / days, LOWEST_LEDGER_ROW), TALLEST_LEDGER_ROW)
    return [heading, _ledger(game.ledger_columns, days, row_height), arrival]


def _ledger(columns: Sequence[Column], days: int, row_height: float) -> Section:
    def blank(day: int, nth: int, label: str) -> list[Input]:
        return [Input(field_name("ledger", day, nth), f"Day {day}: {label}", height=row_height - 0.2)]

    rows: list[list[Content]] = [
        [day, *(blank(day, nth, column.label) for nth, column in enumerate(columns[1:], 1))]
        for day in range(1, days + 1)
    ]
    return Section("Road ledger", "what is left at the end of each day", [grid(columns, rows, "form ledger")])


def _arrival_state(blanks: Sequence[Blank], line_height: float) -> Section:
    def name(blank: Blank, *more: str) -> str:
        return field_name(sheets.ARRIVAL, blank.key, *more)

    def room(blank: Blank) -> list[str | Input]:
        if not blank.either:
            return [Input(name(blank), blank.label, "lines", height=max(blank.lines, 1.5) * line_height)]
        ticks = zip(("yes", "no"), blank.either, strict=True)
        return [run for answer, word in ticks for run in (Input(name(blank, answer), word, "tick"), f"{word}\u2003")]

    numbers = [Tile(b.label, Input(name(b), b.label)) for b in blanks if not b.lines and not b.either]
    rows: list[list[Content]] = [[[bold(blank.label)], room(blank)] for blank in blanks if blank.lines or blank.either]
    table = grid([Column("", 44), Column("", 0, "write")], rows, "form")
    return Section("Arrival State", "what follows starts from this, as it is", [Tiles(numbers), table], "whole")


def for_the_players(journey: Journey) -> UnderWay | None:
    """What they have lived, once a day is logged."""
    route, turns = journey.route, journey.played
    if not turns:
        return None
    chosen_at, reached = {fork.position for fork in journey.forks_behind}, route.sites[journey.now.part]
    taken = [site for site in route.sites if site <= reached or site.position in chosen_at]
    last, where = turns[-1].days[-1], None
    if not journey.is_over:
        where = DayEnd(last.day, part_numbers(route.public())[reached], last.left)
    return UnderWay(journey.game.under_way(route, turns), journey.now.party, last.day, taken, where)
