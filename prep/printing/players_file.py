"""The players' file. It is built from the public part of a route and from what they have lived, so it has no secret."""

from collections.abc import Sequence
from typing import NamedTuple

from prep.core.fields import Group
from prep.core.party import Party
from prep.core.played import PlayedTurn
from prep.core.public import without_hidden_text
from prep.games.game import AnyGame
from prep.layout.heights import PAGE_HEIGHTS, height, room_left
from prep.layout.in_campaign import coming_up
from prep.layout.map_blocks import DayEnd, map_blocks, with_days, with_ways_taken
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
from prep.layout.route_card import route_card_blocks
from prep.layout.route_map import RouteMap
from prep.play.journey import Journey
from prep.play.journey_map import numbers_on_map, route_map
from prep.printing import slips
from prep.route import sheets
from prep.route.forks import AnyGraph
from prep.route.sheets import Blank, field_name, in_use

BLANK_SLIPS = 6
FEWEST_LEDGER_ROWS, MOST_LEDGER_ROWS = 12, 120
LOWEST_LEDGER_ROW, TALLEST_LEDGER_ROW = 5, 9
ARRIVAL_LINE, BRIEF_ARRIVAL_LINE = 5.5, 4.2
"""These four are in millimeters."""


class PlayersView(NamedTuple):
    """All that the players' file is built from: what is public in the route, and what they have lived."""

    as_typed: AnyGraph
    """For the map and the form's marks, so that a change of pace doesn't move the hills."""
    as_played: AnyGraph
    """With the ways that they have taken, and what they have learned on the road."""
    turns: Sequence[PlayedTurn]
    """Those that are logged, each with only its place and how the party stood after it."""
    to_go: float = 0
    """In the part where they are."""
    is_over: bool = False


def players_view(journey: Journey) -> PlayersView:
    as_typed = journey.source.graph.without_secrets()
    if not journey.played:
        return PlayersView(as_typed, journey.graph.without_secrets(), ())
    keys_learned = journey.game.pages.keys_learned(journey.route, journey.played)
    learned = {journey.route.sites[part]: keys for part, keys in keys_learned.items()}
    public = journey.graph.without_secrets(journey.now.part)
    as_played = public.with_each_part(lambda site, part: part.model_copy(update=learned.get(site)))
    turns = [
        PlayedTurn(turn.part_key, turn.place, {}, {}, (), without_hidden_text(turn.after)) for turn in journey.played
    ]
    return PlayersView(as_typed, as_played, turns, journey.played[-1].days[-1].left, journey.is_over)


def players_booklet(game: AnyGame, view: PlayersView, jpeg: bytes | None, paper: str) -> Booklet:
    route, graph, today = view.as_typed.route, view.as_played, view.turns[-1].after if view.turns else None
    overview = graph.overview(today.part if today else None)
    page = game.pages.players_page(overview, view.turns)
    party = today.party if today else game.rules.ledger(route).start.party
    day = today.day + 1 if today else 1
    kicker = f"{page.title} · {route.region.date(day)}" if route.region else page.title
    blocks = [
        Heading(kicker, route.title, page.title, paragraphs(route.description, "lede")),
        *map_blocks(_map(game, view), jpeg, is_compact=page.is_brief),
        *route_card_blocks(graph, page.route_card),
        *page.blocks,
        *wounds_line(party),
        *coming_up(route, day),
    ]
    days = min(max(map(game.pages.ledger_days, view.as_typed.overview().itineraries)), MOST_LEDGER_ROWS)
    pages = _brief_pages(game, blocks, party, days) if page.is_brief else _pages(game, blocks, party, days, paper)
    mark = field_name(sheets.MARK, game.name, sheets.journey_mark(view.as_typed))
    stamp = str(sheets.Stamp.of(view.as_typed, today.day if today else 0))
    return Booklet(route.title, f"For the players · {route.title}", paper, route.language, pages, mark, stamp)


def blank_booklet(game: AnyGame, paper: str) -> Booklet:
    title, mark = f"{game.title} travel sheets", field_name(sheets.MARK, game.name, sheets.ANY_JOURNEY)
    page_title, blocks = game.pages.blank_page()
    first = [Heading(page_title, "The journey", page_title, []), *blocks]
    pages = [*_pages(game, first, Party(Group(BLANK_SLIPS)), 0, paper), *game.pages.blank_reference()]
    return Booklet(title, f"For the players · {title}", paper, "en", pages, mark)


def _pages(game: AnyGame, first: list[Block], party: Party, days: int, paper: str) -> list[Page]:
    carried, arrival = game.rules.carried, in_use(game.rules.arrival, {"purse": party.purse})
    last = Page("arrival", _ledger_and_arrival(game, arrival, max(days, FEWEST_LEDGER_ROWS), paper))
    if not carried:
        return [Page("route_card", first), last]
    cut_out = slips.to_cut_out(carried, party, room_left(first, paper), PAGE_HEIGHTS[paper])
    return [Page("route_card", first, style="runs-on"), Page("slips", cut_out), last]


def _brief_pages(game: AnyGame, first: list[Block], party: Party, days: int) -> list[Page]:
    arrival = _arrival_state(in_use(game.rules.arrival, {"purse": party.purse}), BRIEF_ARRIVAL_LINE)
    return [
        Page("route_card", first, style="runs-on"),
        Page("slips", [slips.in_one_table(game.rules.carried, party)], style="runs-on"),
        Page("arrival", [_ledger(game.pages.ledger_columns, days + 1, LOWEST_LEDGER_ROW), arrival]),
    ]


def _map(game: AnyGame, view: PlayersView) -> RouteMap:
    """The parts that they have set foot on are bold, and so are those of the ways that they chose."""
    drawn, numbers = route_map(game, view.as_typed), numbers_on_map(view.as_typed)
    if not view.turns:
        return drawn
    sites, last = view.as_played.route.sites, view.turns[-1]
    reached, chosen_at = sites[last.after.part], {f.position for f in view.as_played.forks if f.taken is not None}
    taken = [numbers[site] for site in sites if site <= reached or site.position in chosen_at]
    today = DayEnd(last.after.day, numbers[reached], view.to_go)
    if view.is_over:
        return with_ways_taken(drawn, taken, today)
    return with_days(with_ways_taken(drawn, taken), [today], is_under_way=True)


def _ledger_and_arrival(game: AnyGame, blanks: Sequence[Blank], days: int, paper: str) -> list[Block]:
    """The ledger's rows take up whatever room the page has."""
    heading = Heading("Keep it as you go", "Ledger and Arrival State", "Ledger and Arrival State")
    arrival = _arrival_state(blanks, ARRIVAL_LINE)
    room = PAGE_HEIGHTS[paper] - height([heading, _ledger(game.pages.ledger_columns, 0, 0), arrival]) - 10
    row_height = min(max(room / days, LOWEST_LEDGER_ROW), TALLEST_LEDGER_ROW)
    return [heading, _ledger(game.pages.ledger_columns, days, row_height), arrival]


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
