"""A journey after the game: the GM's archive, and the recap that is safe for players.

Both are built from the record and never from the rules, so that they stay as they were.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby, zip_longest
from typing import Any

from prep.core.journey import Day, Value
from prep.core.route import Route
from prep.core.words import count
from prep.files.record import Record
from prep.pages import scenes
from prep.pages.layouts import layouts
from prep.pages.parts import (
    Block,
    Booklet,
    Column,
    Content,
    Heading,
    Line,
    Page,
    Para,
    Section,
    aside,
    bold,
    grid,
    paragraphs,
    soft,
)
from prep.pages.players import map_picture
from prep.systems.system import System


def status(record: Record) -> str:
    return "as played" if record.is_played else "as planned"


def archive_booklet(system: System[Any], route: Route, record: Record, jpeg: bytes | None, paper: str) -> Booklet:
    footer = f"{route.title} · archive, {status(record)} · for the GM only · seed {record.seed}"
    page = archive_page(system, route, record, jpeg)
    return Booklet(f"{route.title} (archive, {status(record)})", footer, paper, route.language, [page])


def archive_page(system: System[Any], route: Route, record: Record, jpeg: bytes | None) -> Page:
    layout = layouts(system.name)
    kicker = f"The archive · {status(record)} · {count(len(record.journey.days), 'day')}"
    blocks: list[Block] = [
        Heading(kicker, route.title, route.title, paragraphs(route.description, "lede")),
        *scenes.own_note(route.notes),
        *map_picture(jpeg),
        *layout.route_card(route),
        *layout.as_settled(route),
        *([_against_the_plan(record)] if record.is_played else []),
    ]
    for part, days in groupby(record.journey.days, lambda day: day.part):
        entries = [block for day in days for block in _entry(record, day)]
        blocks.append(
            Section(route.part_title(part), "", [*scenes.own_note(route.parts[part].notes), *entries], "days")
        )
    arrival = _arrival(system, record.journey.arrival, record.plan.arrival if record.is_played else None)
    return Page("chronicle", [*blocks, arrival])


def recap_booklet(system: System[Any], whole: Route, record: Record, jpeg: bytes | None, paper: str) -> Booklet:
    """What was read aloud, and what the players counted for themselves. Dice, results and notes stay with the GM."""
    route = whole.public()
    kicker = f"The journey, {status(record)} · {count(len(record.journey.days), 'day')}"
    blocks: list[Block] = [
        Heading(kicker, route.title, route.title, paragraphs(route.description, "lede")),
        *map_picture(jpeg),
        *layouts(system.name).route_card(route),
    ]
    for part, days in groupby(record.journey.days, lambda day: day.part):
        entries: list[Block] = []
        for day in days:
            framing = record.script[day.scene]
            words = [Para([day.title.removeprefix("Special: ")], "aloud")] if framing.secret else scenes.aloud(framing)
            entries += [Para([bold(f"Day {day.day}"), soft(f"\u2003{_food(day)}")], "day"), *words]
        blocks.append(Section(route.part_title(part), "", entries, "days"))
    # Whether an arrival is hot may turn on a secret Count, so it is told only if the GM has written it down.
    forecast = {blank.key for blank in system.arrival if blank.either} - whole.written_arrival.keys()
    blocks.append(_arrival(system, {k: v for k, v in record.journey.arrival.items() if k not in forecast}, None))
    title = f"{route.title} (recap, {status(record)})"
    return Booklet(title, title, paper, route.language, [Page("recap", blocks)])


def _food(day: Day) -> str:
    food = f"{count(day.food, 'ration')} {'used' if day.rations is None else 'left'}"
    return food + "; hungry" * day.hungry


def _entry(record: Record, day: Day) -> list[Block]:
    framing = record.script[day.scene]
    facts = [
        f"die {day.die}" if day.die else "",
        day.outcome,
        f"{day.to_go} to go",
        _food(day).removesuffix("; hungry"),
    ]
    facts += ["told anew for what was played"] * (day.scene in record.retold)
    head = Para([bold(f"Day {day.day} · {day.title}"), soft("\u2003" + " · ".join(filter(None, facts)))], "day")
    behind = scenes.notes_in_brief(framing)
    return [head, *scenes.aloud(framing), *([Line("Behind it", behind)] if behind else []), *scenes.own_note(day.note)]


def _against_the_plan(record: Record) -> Section:
    def cells(day: Day | None, differs: bool) -> list[Content]:
        return [[bold(day.title) if differs else day.title], day.to_go, day.food] if day else [None] * 3

    side = [Column("To go", 14, "n"), Column("Rations", 17, "n")]
    columns = [Column("Day", 11, "n"), Column("Planned"), *side, Column("Played", 0, "write"), *side]
    rows: list[list[Content]] = []
    for number, (plan, real) in enumerate(zip_longest(record.plan.days, record.journey.days), 1):
        differs = not (plan and real) or (plan.title, plan.outcome) != (real.title, real.outcome)
        rows.append([number, *cells(plan, False), *cells(real, differs)])
    return Section("Planned against real", "what went otherwise is in bold", [grid(columns, rows, "brief")])


def _arrival(system: System[Any], real: Mapping[str, Value], plan: Mapping[str, Value] | None) -> Section:
    rows: list[Sequence[Content]] = []
    for blank in system.arrival:
        label, value = blank.reading(real)
        planned_label, planned = blank.reading(plan or {})
        differs = planned and not blank.lines and planned_label == label and planned != value
        rows.append([[bold(label)], [value or "–", *[aside(f"planned: {planned}")] * bool(differs)]])
    return Section("Arrival State", "", [grid([Column("", 68), Column("", 0, "kept")], rows, "brief")], "whole")
