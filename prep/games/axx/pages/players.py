"""The AX&X players' first page: the stages, the pace and the roles to choose, and the supplies to declare."""

from collections.abc import Container, Mapping, Sequence

from prep.core.english import count, number, plural, signed
from prep.core.played import Checkpoint, PlayedTurn
from prep.games.axx import lived, tables
from prep.games.axx.carriers import Wear
from prep.games.axx.ground import Crossing, crossings
from prep.games.axx.pages import labels, strip
from prep.games.axx.paths import paths
from prep.games.axx.route import Route
from prep.games.axx.schedule import fewest_legs
from prep.games.axx.standing import Standing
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
    Tiles,
    aside,
    bold,
    grid,
    paragraphs,
    row_with_description,
)
from prep.layout.party import declaration, stock_tiles
from prep.layout.route_card import PlayersPage, RouteCard
from prep.route.model import Overview, PartOnRoute, Site
from prep.route.sheets import PURSE, TICK, field_name

TITLE = "The way, the pace and the roles"
LEDGER = [
    Column("Day", 11, "n"),
    *(Column(label, 17, "n write") for label in ("Leg", "To go", "Rations", "Feed")),
    Column("What happened, and who is Weakened", 0, "write"),
]
BLANK_STAGES = 3
_CARD_COLUMNS = [Column("Stage"), Column("Way", 30), Column("Carried by", 48), Column("Miles", 20, "n figure")]

Standings = Mapping[Site, Standing]


def players_page(overview: Overview[Route], turns: Sequence[PlayedTurn]) -> PlayersPage[Route]:
    route, today = overview.route, turns[-1].after if turns else None
    is_over = today and (today.gave_up or today.has_reached_the_end_of(len(route.stages) - 1))
    stages = lived.stages_at_the_end(overview, turns) if turns else {}
    if not is_over:
        behind = {site for part, site in enumerate(route.sites) if today and today.has_reached_the_end_of(part)}
        stages = lived.stages_ahead(overview, today) | {site: stages[site] for site in behind}
    ahead = {} if is_over else {each.site: stages[each.site] for each in _parts_ahead(overview, today)}
    blocks = [
        *strip.for_the_players(paths(overview), ahead),
        *_count(route, today),
        *([] if is_over else [_pace_and_roles(overview, stages, today)]),
        *(_supplies_left(today) if today else [declaration(_supplies(route))]),
    ]
    return PlayersPage(TITLE, _route_card(stages, today), blocks)


def _parts_ahead(overview: Overview[Route], today: Checkpoint | None) -> list[PartOnRoute[Route]]:
    return [each for each in overview.parts if not (today and today.has_reached_the_end_of(each.part))]


def blank_page() -> tuple[str, list[Block]]:
    rows = [
        [Cell([Input(field_name("stage", nth, at), column.label)], "write") for at, column in enumerate(_CARD_COLUMNS)]
        for nth in range(1, BLANK_STAGES + 1)
    ]
    card = Section("The way", "", [grid(_CARD_COLUMNS, rows, "form")])
    return TITLE, [card, _pace_and_roles(None, {}), declaration(_supplies(None))]


def ledger_days(route: Route) -> int:
    return 3 * sum(map(fewest_legs, crossings(route)))


def _route_card(stages: Standings, today: Checkpoint | None) -> RouteCard[Route]:
    def rows(route: Route, index: int) -> list[Row]:
        standing, stage = stages[route.sites[index]], route.stages[index]
        stocked = [] if today and index <= today.part else _stocked(standing.crossing)
        name: Content = [bold(route.part_full_name(index)), *stocked]
        country: Content = [_country(standing), aside(_check(standing))]
        cells = [name, country, labels.carried_by(route, standing), number(stage.total_miles)]
        return row_with_description(_CARD_COLUMNS, cells, stage.description)

    def in_brief(route: Route, index: int) -> Rich:
        return _stage_in_brief(route, stages[route.sites[index]])

    return RouteCard("The way", _CARD_COLUMNS, rows, _length_in_words, in_brief)


def _count(route: Route, today: Checkpoint | None) -> list[Block]:
    """A secret Count is not in the route that the players' file is built from."""
    if not route.count:
        return []
    marks = today.party.marks if today else route.count.filled
    track = Para([bold(" ".join(labels.count_boxes(marks, route.count.marks)) + " "), bold(route.count.name)], "track")
    return [Section("The Journey Count", "", [track, *paragraphs(route.count.description, "aloud")])]


def _stocked(crossing: Crossing) -> list[Span]:
    return [aside(f"Resupply first: {amount} {key}") for key, amount in crossing.stage.resupply.given().items()]


def _length_in_words(route: Route, parts: Sequence[int]) -> str:
    return count(sum(route.stages[part].total_miles for part in parts), "mile")


def _stage_in_brief(route: Route, standing: Standing) -> Rich:
    crossing = standing.crossing
    how = aside(f"{labels.carried_by(route, standing)} · {_check(standing)}")
    return [f"{_country(standing)}, {count(crossing.stage.total_miles, 'mile')}", how, *_stocked(crossing)]


def _is_ground_known(standing: Standing) -> bool:
    """What lies beneath an airship is secret until they have been set down on it."""
    stage = standing.crossing.stage
    return not (stage.road == "air" and standing.has_lost_its_vessel) or "beneath" in stage.given()


def _country(standing: Standing) -> str:
    if not _is_ground_known(standing):
        return "Overland"
    is_set_down = standing.has_lost_its_vessel and standing.grounds[0].overland
    return labels.ground_name(standing.grounds[0]) if is_set_down else labels.country(standing.crossing)


def _check(standing: Standing) -> str:
    check = f"{standing.grounds[0].road.ability.upper()} Check"
    grounds = standing.grounds if _is_ground_known(standing) else []
    modifiers = sorted({ground.terrain.check for ground in grounds if ground.terrain})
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


def _pace_and_roles(overview: Overview[Route] | None, standings: Standings, today: Checkpoint | None = None) -> Section:
    """Its rows are known by each stage's place in the file, from 1."""
    route = overview.route if overview else None
    stages: dict[int, Standing | None] = dict.fromkeys(range(1, BLANK_STAGES + 1))
    if overview:
        stages = {int(each.route.sheet_row(each.part)): standings[each.site] for each in _parts_ahead(overview, today)}
    in_ticks = paths(overview) if overview else {}
    has_riders = any(
        each is None or each.grounds[0].can_ride(Wear(each.wear.gone), each.travelers)
        for each in standings.values() or [None]
    )
    columns = [
        Column("Stage", 13, "n"),
        *(Column(pace.title) for pace in tables.PACES.values()),
        Column("Guide", 44, "write"),
    ]
    hints: list[Content] = [[aside(pace_hint(pace, has_riders))] for pace in tables.PACES]
    rows: list[list[Content]] = [["", *hints, [aside(f"Rolls d20 + ability, for {tables.TARGET}.")]]]
    for nth, standing in stages.items():
        stage = str(standing.crossing.site if standing else nth)
        guide: list[str | Input] = [Input(field_name("guide", nth), f"Guide, stage {stage}")]
        if standing and standing.guide.name:
            ability = standing.grounds[0].road.ability
            guide = [f"{standing.guide.name}, {ability.upper()} {signed(getattr(standing.guide, ability))}"]
        rows.append([stage, *(_pace(route, nth, standing, pace, in_ticks) for pace in tables.PACES), guide])
    planned = " The plan has one." if any(each and each.crossing.aid for each in stages.values()) else ""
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
    return Section("Pace and roles", hint, [grid(columns, rows, "form"), roles], "whole" if len(rows) < 12 else "")


def _pace(route: Route | None, nth: int, standing: Standing | None, pace: str, in_ticks: Container[Site]) -> Cell:
    if standing and pace not in labels.paces(standing.grounds[0], None, standing.lasting_wear):
        return Cell([aside("Not here, unless the GM allows.")])
    tick = Input(
        field_name(TICK, nth, pace),
        f"Stage {standing.crossing.site if standing else nth}: {tables.PACES[pace].title}",
        "tick",
    )
    if not (route and standing and _is_ground_known(standing)):
        return Cell([tick, f"miles × {number(tables.PACES[pace].factor)}"])
    by_speed = sorted(standing.grounds, key=lambda ground: ground.usual_distance(pace))
    extremes = dict.fromkeys(
        labels.miles_a_leg(ground, pace, standing.lasting_wear, standing.travelers)
        for ground in (by_speed[0], by_speed[-1])
    )
    reach = f"{' to '.join(extremes)} miles a leg"
    under: list[Span] = []
    if standing.crossing.site in in_ticks:
        ground, wear = standing.grounds[0], standing.lasting_wear
        ticks = ground.ticks(ground.distance(wear, pace, None, ground.can_ride(wear, standing.travelers)))
        reach, under = f"{strip.ticks(ticks)} {plural('tick', ticks)}", [aside(reach)]
    is_planned = pace == standing.crossing.pace and bool(standing.crossing.stage.pace or route.pace)
    return Cell([tick, bold(reach), *under], "plan") if is_planned else Cell([tick, reach, *under])


def _supplies(route: Route | None) -> list[tuple[str, str, str, Sequence[tuple[str, str]]]]:
    given = route.supplies.given() if route else {}
    hints = {"rations": "One a traveler a day.", "feed": "One a beast a day, without grazing."}
    lines = [(b.label, hints[b.key], str(given.get(b.key, "")), [(b.key, b.label)]) for b in tables.CARRIED]
    purse = [(PURSE.label, "", number(given["purse"]), [(PURSE.key, PURSE.label)])] if "purse" in given else []
    return [*lines, *purse]


def _supplies_left(today: Checkpoint) -> list[Block]:
    tiles = stock_tiles(today.party, tables.CARRIED)
    return [Section("Supplies", f"what is left after day {today.day}", [Tiles(tiles)], "whole")] if tiles else []
