"""The parts of the GM's run sheet that are the same in every system."""

from collections.abc import Iterable, Sequence

from prep.core.english import percent
from prep.engine.forecast import covering
from prep.layout.heights import PAGE_HEIGHTS, height
from prep.layout.in_campaign import events_on_the_way
from prep.layout.map_blocks import map_blocks, with_ways_taken
from prep.layout.packet import AnyPacket
from prep.layout.parts import (
    Block,
    Chart,
    Heading,
    Line,
    Page,
    Pair,
    Para,
    Picture,
    Section,
    Span,
    Tile,
    bold,
    paragraphs,
    prose,
)
from prep.layout.party import wounds_line
from prep.layout.run_table import PENCIL_ROWS, RunTable
from prep.layout.scenes import own_note
from prep.layout.way_odds import ways_compared

RARE = 1e-6
"""The chance shown for a run that the sample missed, or that only overrides allow."""
ROOM = min(PAGE_HEIGHTS.values()) - 2
"""The same sheet is laid out for either paper."""
NEAR_MISS = 12
"""Heights err on the tall side, so a sheet that is over by no more millimeters than this keeps its map."""


def first_that_fits(choices: Iterable[Sequence[Block]], sharing_with: Sequence[Block] = ()) -> Sequence[Block] | None:
    """The first choice of blocks that fits on one page."""
    room = ROOM - height(sharing_with)
    return next((blocks for blocks in choices if height(blocks) <= room), None)


def page(packet: AnyPacket, top: Sequence[Block], run: RunTable, notes: Sequence[Block]) -> Page:
    """One page if it can be: the chart gives way first, and then the room in the rows.

    Last of all the description moves overleaf, or else the map. `top` begins with the heading that holds the first.
    Whatever goes past the first page is followed by the cards without a break.
    """
    drawn = small_map(packet)
    with_chart: list[Block] = [Pair([chart(packet)], [Section("At the table", "", notes)])]
    if not packet.selection.has_pages:
        return Page("run_sheet", [*top, *drawn, run.section(PENCIL_ROWS[-1]), *with_chart])
    without: list[Block] = [*notes, _odds_in_a_line(packet)]
    tightest = [run.section(0, is_folded=True), *without]

    def on_one_page(above: Sequence[Block]) -> Sequence[Block] | None:
        if not first_that_fits([[*above, *tightest]]):
            return None
        choices = (
            [*above, run.section(row_height, is_folded), *bottom]
            for is_folded in (False, True)
            for bottom in (with_chart, without)
            for row_height in PENCIL_ROWS
        )
        return first_that_fits(choices) or [*above, *tightest]

    if sheet := on_one_page([*top, *drawn]):
        return Page("run_sheet", sheet)
    title, *rest = top
    lede = title.lede if isinstance(title, Heading) else ()
    bare = [title._replace(lede=()) if isinstance(title, Heading) else title, *rest]
    moves: list[tuple[Sequence[Block], Sequence[Block]]] = [([*bare, *drawn], lede)]
    if height([*top, *drawn, *tightest]) > ROOM + NEAR_MISS:
        moves += [(top, drawn), (bare, [*lede, *drawn])]
    for above, overleaf in moves:
        if overleaf and (sheet := on_one_page(above)):
            return Page("run_sheet", [*sheet, Section("Setting out", "", overleaf, "overleaf")], style="runs-on")
    table = run.section(PENCIL_ROWS[-1], is_folded=True)
    # The chart can't be split, so it would leave the foot of a first page empty.
    bottom = without if first_that_fits([[*top, *drawn, table]]) else with_chart
    return Page("run_sheet", [*top, *drawn, table, *bottom], style="runs-on")


def small_map(packet: AnyPacket) -> list[Block]:
    """With the Specials, and where the party is. A GM's own map has neither, so it is no substitute."""
    route_map = packet.draw_map()
    if packet.is_over:
        route_map = with_ways_taken(route_map, (day.ends_in for day in packet.run.days), packet.run.days[-1])
    days = packet.so_far.days[-1:] if packet.so_far else ()
    return map_blocks(route_map, days=days, is_under_way=bool(days), is_compact=True)


def heading(packet: AnyPacket) -> list[Block]:
    """The description is set as words to read aloud, and the notes are not."""
    route = packet.route
    kicker = "GM’s run sheet"
    if packet.so_far:
        kicker += f" · from day {len(packet.so_far.days) + 1}"
    elif packet.is_played:
        kicker += " · as played"
    if route.region:
        kicker += f" · {route.region.date(len(packet.so_far.days) + 1 if packet.so_far else 1)}"
    title = Heading(kicker, route.title, "Run sheet", paragraphs(route.description, "lede"))
    return [
        title,
        *own_note(route.notes),
        *_you_are_here(packet),
        *wounds_line(packet.party),
        *events_on_the_way(packet),
    ]


def _you_are_here(packet: AnyPacket) -> list[Block]:
    if not packet.so_far:
        return []
    route, last, place = packet.route, packet.so_far.days[-1], packet.so_far.next_turn.place
    where, rations = route.part_title(place.part), packet.rations
    if fork := packet.so_far.fork:
        where, rations = f"At the fork: {fork.choices_in_words()}", packet.party.stocks.get("rations")
    elif last.ends_in == place.part:
        where += f", with {last.to_go} to go"
    food = f"{last.rations_used} rations used" if rations is None else f"{rations} rations"
    stocks = [food] if packet.has_food else []
    stocks += [
        f"{stock.label} {packet.party.stocks.get(stock.key, last.facts.get(stock.key))}" for stock in packet.stocks
    ]
    here = Line(
        "You are here", [bold(f"Day {last.day + 1}. {where}. "), f"{' · '.join(stocks)}." if stocks else ""], "wide"
    )
    return [Section("The story so far", "", [*(Para([prose(line)], "fine") for line in packet.so_far.story), here])]


def food_tile(packet: AnyPacket) -> Tile:
    stock = packet.rations
    if (hungry := packet.odds.hungry(stock)) is not None:
        return Tile("Food runs out", percent(hungry), f"{_of_what(packet)}, on {stock} rations")
    enough = "cover 9 in 10, by the plan" if packet.is_over else "cover 9 journeys in 10"
    return Tile("Rations to bring", str(covering(packet.odds.rations, 0.9)), enough)


def event_tile(packet: AnyPacket, event: str, label: str) -> Tile:
    here = "this one too" if event in packet.events else "not this one"
    return Tile(label, percent(packet.odds.events[event]), f"{_of_what(packet)}; {here}")


def _of_what(packet: AnyPacket) -> str:
    return "by the plan" if packet.is_over else "of journeys"


def chart(packet: AnyPacket) -> Section:
    days = len(packet.run.days)
    bars = packet.odds.likely_days
    bars = {n: packet.odds.days.get(n, 0.0) for n in range(min(days, *bars), max(days, *bars) + 1)}
    bars[days] = bars[days] or RARE
    alt = "A bar chart of the days that the journey may take."
    alt += f" The mean is {packet.odds.mean_days:.1f}; this run takes {days}."
    blocks: list[Block] = [Picture(Chart(bars, days), alt, "chart"), Para([_rations_needed(packet)], "fine")]
    return Section("Days on the way", f"{_basis(packet)}; this run is marked", blocks)


def _odds_in_a_line(packet: AnyPacket) -> Line:
    days = f"{packet.odds.mean_days:.1f} days on average ({_basis(packet)}). "
    return Line("The odds", [days, _rations_needed(packet)], "wide")


def _basis(packet: AnyPacket) -> str:
    if packet.odds.trips:
        return f"{'the plan, ' if packet.is_over else ''}sampled, within ±{packet.odds.error:.0%}"
    return "the plan’s exact odds" if packet.is_over else "exact odds"


def _rations_needed(packet: AnyPacket) -> str:
    if not packet.has_food:
        return ""
    half, most, all_but = (covering(packet.odds.rations, share) for share in (0.5, 0.9, 0.99))
    return f"{half} rations cover half of all journeys, {most} cover 90% and {all_but} cover 99%."


def before_you_start(packet: AnyPacket) -> list[Block]:
    """The notices, and the odds of each way that the party has to choose among."""
    found = [Para([str(notice)], "notice") for notice in packet.notices]
    return [*([Section("Before you start", "", found)] if found else []), *ways_compared(packet)]


def order_of_play(title: str, turns: Sequence[str]) -> Line:
    """Each number is set with its first word, so that no line ends between them."""
    content: list[str | Span] = []
    for number, turn in enumerate(turns, 1):
        verb, _, rest = turn.partition(" ")
        content += [bold(f"{number}\xa0{verb}"), f" {rest}\u2002 "]
    return Line(title, content, "wide")


def planned_arrival(packet: AnyPacket) -> Line:
    arrival = packet.run.arrival
    readings = [blank.reading(arrival) for blank in packet.arrival]
    readings += [("Rent", str(arrival["rent"]))] if arrival.get("rent") else []
    known = [(label, "; ".join(value.splitlines())) for label, value in readings if value]
    content = [run for label, value in known for run in (f"{label} ", bold(value), "\u2003")]
    return Line("On arrival", content, "wide")
