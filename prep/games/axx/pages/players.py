"""The AX&X players' first page: the stages, the pace and the roles to choose, and the supplies to declare."""

from collections.abc import Sequence

from prep.core.english import count, number, signed
from prep.core.sheets import TICK, field_name
from prep.games.axx import tables
from prep.games.axx.ground import Ground, grounds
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
    Row,
    Section,
    aside,
    bold,
    described,
    grid,
    paragraphs,
)

LEDGER = [
    Column("Day", 11, "n"),
    *(Column(label, 17, "n write") for label in ("Leg", "To go", "Rations", "Feed")),
    Column("What happened, and who is Weakened", 0, "write"),
]
BLANK_STAGES = 3

_PACE_HINTS = {
    "forced_march": "A Body save, 12+, or Weakened.",
    "steady": "No edge and no cost.",
    "cautious": "+2 to the Check.",
}


def route_card(route: Route | None) -> list[Block]:
    columns = [Column("Stage"), Column("Way", 30), Column("Carried by", 48), Column("Miles", 20, "n figure")]
    if route is None:
        blanks = [
            [Cell([Input(field_name("stage", nth, at), column.label)], "write") for at, column in enumerate(columns)]
            for nth in range(1, BLANK_STAGES + 1)
        ]
        return [Section("The way", "", [grid(columns, blanks, "form")])]
    stages = grounds(route)
    rows: list[Row] = []
    for index, ground in enumerate(stages):
        stage = ground.stage
        stocked = [f"Resupply first: {amount} {key}" for key, amount in stage.resupply.given().items()]
        asides = map(aside, stocked)
        check = f"{ground.road.ability.upper()} Check" + (f" {signed(ground.terrain.check)}" if ground.terrain else "")
        way: Content = [labels.country(ground), aside(check.removesuffix(" 0"))]
        name: Content = [bold(route.part_name(index)), *asides]
        rows += described(columns, [name, way, labels.carriers(ground), number(stage.miles)], stage.description)
    blocks: list[Block] = [Section("The way", "", [grid(columns, rows)])]
    if route.count:
        track = Para([bold("☐ " * route.count.marks), bold(route.count.name)], "track")
        blocks.append(Section("The Journey Count", "", [track, *paragraphs(route.count.text, "aloud")]))
    return blocks


def departure(route: Route | None) -> list[Block]:
    stages: Sequence[Ground | None] = grounds(route) if route else [None] * BLANK_STAGES
    columns = [
        Column("Stage", 13, "n"),
        *(Column(pace.title) for pace in tables.PACES.values()),
        Column("Guide", 44, "write"),
    ]
    rows: list[list[Content]] = [
        ["", *([aside(hint)] for hint in _PACE_HINTS.values()), [aside("Rolls d20 + ability, for 12.")]]
    ]
    for nth, ground in enumerate(stages, 1):
        guide: list[str | Input] = [Input(field_name("guide", nth), f"Guide, stage {nth}")]
        if ground and ground.guide.name:
            guide = [f"{ground.guide.name}, {ground.road.ability.upper()} {signed(ground.bonus(ground.road.ability))}"]
        rows.append([nth, *(_pace(route, nth, ground, pace) for pace in tables.PACES), guide])
    planned = " The plan has one." if route and route.party.aid else ""
    aid: list[list[Content]] = [
        [
            [
                Input(field_name(TICK, "aid", "yes"), "A helper gives Aid", "tick"),
                bold("A helper gives Aid"),
                f": +2.{planned}",
            ],
            [Input(field_name(TICK, "aid", "no"), "Nobody helps", "tick"), bold("Nobody helps")],
            [Input("helper", "The helper’s name")],
        ]
    ]
    roles = grid([Column("Aid"), Column("", 44), Column("Helper", 44, "write")], aid, "form spaced")
    hint = "tick one for each stage; the slowest sets it; a failed Check costs a day and a Mishap"
    return [
        Section("Pace and roles", hint, [grid(columns, rows, "form"), roles], "whole" * (len(rows) < 12)),
        declaration(_supplies(route)),
    ]


def _pace(route: Route | None, nth: int, ground: Ground | None, pace: str) -> Cell:
    if ground and pace not in labels.paces(ground):
        return Cell([aside("Not here, unless the GM allows.")])
    tick = Input(field_name(TICK, nth, pace), f"Stage {nth}: {tables.PACES[pace].title}", "tick")
    if not (route and ground):
        return Cell([tick, f"miles × {number(tables.PACES[pace].factor)}"])
    planned = pace == ground.pace and bool(ground.stage.pace or route.pace)
    miles = f"{labels.miles_a_leg(ground, pace)} miles a leg"
    return Cell([tick, bold(miles) if planned else miles], "plan" * planned)


def _supplies(route: Route | None) -> list[tuple[str, str, str, Sequence[tuple[str, str]]]]:
    given = route.supplies.given() if route else {}
    hints = {"rations": "One a traveler a day.", "feed": "One a beast a day, without grazing."}
    return [(b.label, hints[b.key], str(given.get(b.key, "")), [(b.key, b.label)]) for b in tables.CARRIED]


def as_settled(route: Route) -> list[Block]:
    columns = [Column("Stage", 13, "n"), Column("Pace", 30), Column("Guide", 44), Column("Travel Check")]
    rows: list[list[Content]] = [
        [nth, tables.PACES[g.pace].title, g.guide.name, labels.check_sum(g, g.pace, route.party.aid)]
        for nth, g in enumerate(grounds(route), 1)
    ]
    size, names = route.party.travelers
    declared = [(label, planned or "not declared") for label, _, planned, _ in _supplies(route)]
    return [
        Section("Pace and roles", ", ".join(names) or count(size, "traveler"), [grid(columns, rows)]),
        Section(
            "Supply Declaration", "", [Para([run for k, v in declared for run in (f"{k}\xa0", bold(v), "\u2003")])]
        ),
    ]
