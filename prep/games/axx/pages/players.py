"""The AX&X players' first page: the stages, the pace and the roles to choose, and the supplies to declare."""

from collections.abc import Sequence

from prep.core.english import count, number, signed
from prep.core.sheets import TICK, field_name
from prep.games.axx import tables
from prep.games.axx.ground import Way, every_way, ways
from prep.games.axx.pages import labels
from prep.games.axx.route import Route
from prep.layout.declaration import declaration
from prep.layout.parts import (
    Block,
    Cell,
    Column,
    Content,
    Input,
    Para,
    Rich,
    Row,
    Section,
    Span,
    aside,
    bold,
    described,
    grid,
    paragraphs,
)
from prep.layout.ways import rows_with_forks, side_by_side

LEDGER = [
    Column("Day", 11, "n"),
    *(Column(label, 17, "n write") for label in ("Leg", "To go", "Rations", "Feed")),
    Column("What happened, and who is Weakened", 0, "write"),
]
BLANK_STAGES = 3


def route_card(route: Route | None) -> list[Block]:
    columns = [Column("Stage"), Column("Way", 30), Column("Carried by", 48), Column("Miles", 20, "n figure")]
    if route is None:
        blanks = [
            [Cell([Input(field_name("stage", nth, at), column.label)], "write") for at, column in enumerate(columns)]
            for nth in range(1, BLANK_STAGES + 1)
        ]
        return [Section("The way", "", [grid(columns, blanks, "form")])]
    stages = ways(route)

    def rows_of(index: int) -> list[Row]:
        way, stage = stages[index], route.stages[index]
        name: Content = [bold(route.part_name(index)), *_stocked(way)]
        country: Content = [labels.country(way), aside(_check(way))]
        cells = [name, country, labels.carriers(route, way), number(stage.total_miles)]
        return described(columns, cells, stage.description)

    blocks: list[Block] = []
    if any(site.way is None for site in route.sites):
        blocks.append(Section("The way", "", [grid(columns, rows_with_forks(route, columns, rows_of))]))
    blocks += side_by_side(route, _length_of_way, _facts_of_way)
    if route.count:
        track = Para([bold("☐ " * route.count.marks), bold(route.count.name)], "track")
        # The public route, which is all that the players' file is built from, has no `text`.
        words = paragraphs(f"{route.count.description}\n\n{route.count.text}", "aloud")
        blocks.append(Section("The Journey Count", "", [track, *words]))
    return blocks


def _stocked(way: Way) -> list[Span]:
    return [aside(f"Resupply first: {amount} {key}") for key, amount in way.stage.resupply.given().items()]


def _length_of_way(route: Route, parts: Sequence[int]) -> str:
    return count(sum(route.stages[part].total_miles for part in parts), "mile")


def _facts_of_way(route: Route, part: int) -> Rich:
    way = ways(route)[part]
    how = aside(f"{labels.carriers(route, way)} · {_check(way)}")
    return [f"{labels.country(way)}, {count(way.stage.total_miles, 'mile')}", how, *_stocked(way)]


def _check(way: Way) -> str:
    check = f"{way.grounds[0].road.ability.upper()} Check"
    modifiers = sorted({ground.terrain.check for ground in way.grounds if ground.terrain})
    if not any(modifiers):
        return check
    return f"{check} {' to '.join(map(signed, dict.fromkeys((modifiers[0], modifiers[-1]))))}"


def pace_hint(pace: str, has_riders: bool) -> str:
    hints = []
    if check := tables.PACES[pace].check:
        hints.append(f"{signed(check)} to the Check.")
    if pace == "forced_march":
        hints.append(f"A Body save, {tables.TARGET}+, or Weakened.")
        if has_riders:
            hints.append("A mount makes the save for its rider, and falters if it fails.")
    return " ".join(hints) or "No edge and no cost."


def departure(route: Route | None) -> list[Block]:
    stages: Sequence[Way | None] = list(every_way(route).values()) if route else [None] * BLANK_STAGES
    has_riders = any(way is None or way.grounds[0].mounts for way in stages)
    columns = [
        Column("Stage", 13, "n"),
        *(Column(pace.title) for pace in tables.PACES.values()),
        Column("Guide", 44, "write"),
    ]
    hints: list[Content] = [[aside(pace_hint(pace, has_riders))] for pace in tables.PACES]
    rows: list[list[Content]] = [["", *hints, [aside(f"Rolls d20 + ability, for {tables.TARGET}.")]]]
    for nth, way in enumerate(stages, 1):
        stage = str(way.site if way else nth)
        guide: list[str | Input] = [Input(field_name("guide", nth), f"Guide, stage {stage}")]
        if way and way.guide.name:
            ability = way.grounds[0].road.ability
            guide = [f"{way.guide.name}, {ability.upper()} {signed(getattr(way.guide, ability))}"]
        rows.append([stage, *(_pace(route, nth, way, pace) for pace in tables.PACES), guide])
    planned = " The plan has one." if route and route.party.aid else ""
    aid: list[list[Content]] = [
        [
            [
                Input(field_name(TICK, "aid", "yes"), "A helper gives Aid", "tick"),
                bold("A helper gives Aid"),
                f": {signed(tables.AID)}.{planned}",
            ],
            [Input(field_name(TICK, "aid", "no"), "Nobody helps", "tick"), bold("Nobody helps")],
            [Input("helper", "The helper’s name")],
        ]
    ]
    roles = grid([Column("Aid"), Column("", 44), Column("Helper", 44, "write")], aid, "form spaced")
    hint = "tick one for each stage; the slowest sets it; a failed Check costs a day and a Mishap"
    return [
        Section("Pace and roles", hint, [grid(columns, rows, "form"), roles], "whole" if len(rows) < 12 else ""),
        declaration(_supplies(route)),
    ]


def _pace(route: Route | None, nth: int, way: Way | None, pace: str) -> Cell:
    if way and pace not in labels.paces(way.grounds[0], way.stage.wind):
        return Cell([aside("Not here, unless the GM allows.")])
    tick = Input(field_name(TICK, nth, pace), f"Stage {way.site if way else nth}: {tables.PACES[pace].title}", "tick")
    if not (route and way):
        return Cell([tick, f"miles × {number(tables.PACES[pace].factor)}"])
    by_speed = sorted(way.grounds, key=lambda ground: ground.usual_distance(pace))
    extremes = dict.fromkeys(labels.miles_a_leg(ground, pace) for ground in (by_speed[0], by_speed[-1]))
    miles = f"{' to '.join(extremes)} miles a leg"
    is_planned = pace == way.pace and bool(way.stage.pace or route.pace)
    return Cell([tick, bold(miles)], "plan") if is_planned else Cell([tick, miles])


def _supplies(route: Route | None) -> list[tuple[str, str, str, Sequence[tuple[str, str]]]]:
    given = route.supplies.given() if route else {}
    hints = {"rations": "One a traveler a day.", "feed": "One a beast a day, without grazing."}
    return [(b.label, hints[b.key], str(given.get(b.key, "")), [(b.key, b.label)]) for b in tables.CARRIED]
