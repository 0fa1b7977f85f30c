"""The parts of the GM's run sheet that are the same in every system."""

from collections.abc import Callable, Sequence
from itertools import groupby

from prep.core.english import percent
from prep.core.run import Day
from prep.engine.forecast import covering
from prep.layout.packet import AnyPacket
from prep.layout.parts import (
    Block,
    Cell,
    Chart,
    Column,
    Content,
    Heading,
    Line,
    Para,
    Picture,
    Rich,
    Row,
    Section,
    Tile,
    band,
    bold,
    grid,
    paragraphs,
    prose,
    soft,
)
from prep.layout.scenes import own_note

RARE = 1e-6
"""The chance shown for a run that the sample missed, or that only overrides allow."""
ROOMY_ROWS = 36


def heading(packet: AnyPacket) -> list[Block]:
    """The description is set as words to read aloud, and the notes are not."""
    route = packet.route
    kicker = "GM’s run sheet"
    if packet.so_far:
        kicker += f" · from day {len(packet.so_far.days) + 1}"
    elif packet.is_played:
        kicker += " · as played"
    title = Heading(kicker, route.title, "Run sheet", paragraphs(route.description, "lede"))
    return [title, *own_note(route.notes), *_you_are_here(packet)]


def _you_are_here(packet: AnyPacket) -> list[Block]:
    if not packet.so_far:
        return []
    route, last, place = packet.route, packet.so_far.days[-1], packet.so_far.next_turn.place
    where = route.part_title(place.part)
    if last.part == place.part:
        where += f", with {last.to_go} to go"
    stocks = [f"{last.rations_used} rations used" if packet.rations is None else f"{packet.rations} rations"]
    stocks += [f"{stock.label} {last.facts[stock.key]}" for stock in packet.stocks]
    here = Line("You are here", [bold(f"Day {last.day + 1}. {where}. "), f"{' · '.join(stocks)}."], "wide")
    return [Section("The story so far", "", [*(Para([prose(line)], "fine") for line in packet.so_far.story), here])]


def food_tile(packet: AnyPacket) -> Tile:
    stock = packet.rations
    if (hungry := packet.odds.hungry(stock)) is not None:
        return Tile("Food runs out", percent(hungry), f"of journeys, on {stock} rations")
    return Tile("Rations to bring", str(covering(packet.odds.rations, 0.9)), "cover 9 journeys in 10")


def event_tile(packet: AnyPacket, event: str, label: str) -> Tile:
    here = "this one too" if event in packet.events else "not this one"
    return Tile(label, percent(packet.odds.events[event]), f"of journeys; {here}")


def planned_run(
    packet: AnyPacket, titles: Sequence[str], outcome: Callable[[Sequence[Day]], str], real: Sequence[str]
) -> Section:
    """A row for each turn, beside blank columns for the real one, and spare rows for when it runs long."""
    route, days = packet.route, packet.run.days[len(packet.so_far.days) if packet.so_far else 0 :]
    stocks = packet.stocks
    columns = [
        Column("Day", 12, "n"),
        Column(route.turn_noun, 10, "n"),
        Column("Die", 15, "n"),
        Column("Event"),
        Column("To go", 13, "n"),
        Column("Rations" if days[0].rations is not None else "Used", 16, "n"),
        *(Column(stock.label, 13, "n") for stock in stocks),
        *(Column(label, 15.5, "n write") for label in real),
    ]
    spare = max(4 // len(route.parts), 1)
    blank = Row([Cell(["\xa0"], span=len(columns) - len(real)), *[Cell([], "write")] * len(real)])
    rows: list[Sequence[Content] | Row] = []
    for part, in_part in groupby(days, lambda day: day.part):
        rows.append(band(columns, titles[part]))
        for _, grouped in groupby(in_part, lambda day: day.slot):
            turn = list(grouped)
            first, last = turn[0], turn[-1]
            span = "–".join(map(str, dict.fromkeys((first.day, last.day))))
            event = [bold(first.title), soft(f" {outcome(turn)}")]
            counts = (str(last.facts[stock.key]) for stock in stocks)
            rows.append([span, first.number, first.die, event, last.to_go, last.food, *counts])
        rows += [blank] * spare
    title = (
        "The rest of the way" if packet.so_far else "The journey as played" if packet.is_played else "The planned run"
    )
    return Section(
        title,
        "a forecast; write what happens in the columns on the right",
        [grid(columns, rows, "run brief" if len(rows) > ROOMY_ROWS else "run")],
    )


def forecast(packet: AnyPacket) -> Section:
    days = len(packet.run.days)
    bars = packet.odds.likely_days
    bars = {n: packet.odds.days.get(n, RARE * (n == days)) for n in range(min(days, *bars), max(days, *bars) + 1)}
    alt = "A bar chart of the days that the journey may take."
    alt += f" The mean is {packet.odds.mean_days:.1f}; this run takes {days}."
    basis = f"sampled, within ±{packet.odds.error:.0%}" if packet.odds.trips else "exact odds"
    half, most, all_but = (covering(packet.odds.rations, share) for share in (0.5, 0.9, 0.99))
    food = Para([f"{half} rations cover half of all journeys, {most} cover 90% and {all_but} cover 99%."], "fine")
    return Section("Days on the way", f"{basis}; this run is marked", [Picture(Chart(bars, days), alt, "chart"), food])


def before_you_start(packet: AnyPacket) -> tuple[list[Block], list[Block]]:
    """The notices: a few fit beside the chart, and more than that need the page's width, at its top."""
    found = [Para([notice.text], "notice") for notice in packet.notices]
    if sum(len(str(para.content[0])) + 40 for para in found) >= 420:
        return [], [Section("Before you start", "", found)]
    return [Section("Before you start", "", found)] if found else [], []


def order_of_play(title: str, turns: Sequence[str]) -> Line:
    content: Rich = [run for number, turn in enumerate(turns, 1) for run in (bold(number), f" {turn}\u2002 ")]
    return Line(title, content, "wide")


def planned_arrival(packet: AnyPacket) -> Line:
    arrival = packet.run.arrival
    readings = [blank.reading(arrival) for blank in packet.arrival]
    readings += [("Rent", str(arrival["rent"]))] if arrival.get("rent") else []
    known = [(label, "; ".join(value.splitlines())) for label, value in readings if value]
    content = [run for label, value in known for run in (f"{label} ", bold(value), "\u2003")]
    return Line("On arrival", content, "wide")
