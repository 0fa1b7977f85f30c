"""The table on the run sheet: the planned run, beside blank columns for the real one."""

from collections.abc import Callable, Sequence
from itertools import groupby, zip_longest
from math import ceil
from typing import NamedTuple

from prep.core.run import Day
from prep.layout.packet import AnyPacket
from prep.layout.parts import Cell, Column, Content, Grid, Rich, Row, Section, bold, grid
from prep.route.model import Site

PENCIL_ROWS = (8, 7.2, 6.4, 5.8, 5.4, 5, 4.7)
"""Heights of a row, in millimeters, from the most generous to the least that is easy to write in."""


class PartRows(NamedTuple):
    """What the table needs to know of a leg or stage."""

    title: Rich
    spare: Sequence[str]
    """The names of its cards that the run doesn't reach."""


class RunTable(NamedTuple):
    title: str
    hint: str
    whole: Sequence[Grid]
    folded: Sequence[Grid]
    """The same in less room: each part keeps one spare row, and the others go two abreast in a second table."""

    def section(self, row_height: float, is_folded: bool = False) -> Section:
        tables = [table._replace(row_height=row_height) for table in (self.folded if is_folded else self.whole)]
        return Section(self.title, self.hint, tables)


def run_table(
    packet: AnyPacket,
    parts_of: Callable[[AnyPacket], Sequence[PartRows]],
    outcome: Callable[[Sequence[Day]], str],
    written: Sequence[str],
) -> RunTable:
    """A row for each card that is still to be played, by any way. `written` are the blank columns' headings.

    A journey that is over has a row for each turn that was played, and nothing to write in.
    """
    parts = parts_of(packet)
    days = packet.run.days[len(packet.so_far.days) if packet.so_far else 0 :]
    region = packet.route.region
    calendar = region and region.calendar
    planned = [
        Column("Day", 9, "n"),
        *([Column("Date", 15.5)] if calendar else []),
        Column(packet.route.turn_noun.title(), 7, "n"),
        Column("Die", 12, "n"),
        Column("Event"),
        Column("To go", 9, "n"),
        *([Column("Rations" if days[0].rations is not None else "Used", 10, "n")] if packet.has_food else []),
        *(Column(stock.label, 8.5, "n") for stock in packet.stocks),
    ]
    written = () if packet.is_over else written
    blanks = [Column(label, 10.4, "n write" if nth else "n write first") for nth, label in enumerate(written)]
    columns = [*planned, *blanks]
    to_write_in = [Cell([], column.style) for column in blanks]
    rows: list[Sequence[Content] | Row] = []
    folded_away: dict[int, str] = {}
    for part, in_part in groupby(days, lambda day: day.part):
        rows.append(Row([Cell(parts[part].title, span=len(columns))], "band"))
        for _, grouped in groupby(in_part, lambda day: day.place):
            turn = list(grouped)
            first, last = turn[0], turn[-1]
            span = "–".join(map(str, dict.fromkeys((first.day, last.day))))
            event: Rich = [bold(first.title), f" {outcome(turn)}"]
            counts = (str(last.facts[stock.key]) for stock in packet.stocks)
            food = [last.food] if packet.has_food else []
            dates = [region.date(first.day).partition(", year")[0]] if region and calendar else []
            rows.append([span, *dates, first.number, first.die, event, last.to_go, *food, *counts])
        for nth, name in enumerate(() if packet.is_over else parts[part].spare):
            if nth:
                where = f"{packet.route.part_noun.title()} {packet.route.part_number(part)}"
                folded_away[len(rows)] = f"{where}, {packet.route.turn_noun} {name}"
            before = 2 if calendar else 1
            card = [Cell([], span=before), Cell([name], "n soft"), Cell([], span=len(planned) - before - 1)]
            rows.append(Row([*card, *to_write_in]))
    whole = grid(columns, rows, "run")
    off_the_plan = _cards_of_other_ways(packet, parts_of)
    other_ways = [_two_abreast("By another way", off_the_plan, blanks)] if off_the_plan else []
    if not folded_away:
        return RunTable(*_title_and_hint(packet), [whole, *other_ways], [whole, *other_ways])
    kept = whole._replace(rows=[row for at, row in enumerate(whole.rows) if at not in folded_away])
    reserves = _two_abreast("If it runs long", list(folded_away.values()), blanks)
    return RunTable(*_title_and_hint(packet), [whole, *other_ways], [kept, reserves, *other_ways])


def _cards_of_other_ways(packet: AnyPacket, parts_of: Callable[[AnyPacket], Sequence[PartRows]]) -> list[str]:
    """A name for each card of the ways that the plan doesn't take, such as `2b, roll 3`."""
    noun = packet.route.turn_noun
    names: dict[Site, list[str]] = {}
    for other in packet.other_ways:
        for part, (site, rows) in enumerate(zip(other.route.sites, parts_of(other), strict=True)):
            if site not in packet.route.sites:
                turns = groupby((day for day in other.run.days if day.part == part), lambda day: day.place)
                cards = [_card_name(next(days), noun) for _, days in turns]
                names[site] = [*cards, *(f"{noun} {name}" for name in rows.spare)]
    return [f"{site}, {name}" for site in sorted(names) for name in names[site]]


def _card_name(day: Day, noun: str) -> str:
    if day.number:
        return f"{noun} {day.number}"
    return "Special" if day.event == "special" else "a day"


def _two_abreast(heading: str, names: Sequence[str], blanks: Sequence[Column]) -> Grid:
    """Down the left side, and then down the right."""
    half = ceil(len(names) / 2)
    gap: list[Content] = [None] * len(blanks)
    rows = [[left, *gap, right] for left, right in zip_longest(names[:half], names[half:])]
    return grid([Column(heading, 0, "n soft"), *blanks, Column("", 0, "n soft write first"), *blanks], rows, "run")


def _title_and_hint(packet: AnyPacket) -> tuple[str, str]:
    if packet.is_over:
        return "The journey as played", "from the log"
    title = "The rest of the way" if packet.so_far else "The planned run"
    return title, "a forecast; write what happens in the columns on the right"
