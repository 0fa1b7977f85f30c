"""The AX&X run sheet."""

from collections.abc import Sequence

from prep.core.english import count, number
from prep.core.run import Day
from prep.games.axx import tables
from prep.games.axx.ground import Ground, grounds
from prep.games.axx.pages import effects, labels
from prep.games.axx.route import Route
from prep.games.axx.words import AxxPacket
from prep.layout import run_sheet
from prep.layout.parts import Block, Line, Page, Pair, Para, Section, Span, Tile, Tiles, bold, paragraphs

MARKS_TOLD = 6

_LEG = ("Set the pace.", "The guide rolls.", "Read the branch.", "Take off the miles.", "Eat.", "Mark the Count.")


def page(packet: AxxPacket) -> Page:
    route = packet.route
    stages, size = grounds(route), route.party.travelers.size
    miles = number(sum(stage.miles for stage in route.stages))
    tiles = [
        Tile("Route", f"{miles} mi", f"in {count(len(stages), 'stage')}"),
        Tile("Travelers", str(size), f"eat {count(size, 'ration')} a day"),
        run_sheet.food_tile(packet),
        run_sheet.event_tile(packet, *(("count_fills", "The Count fills") if route.count else ("threat", "A Threat"))),
    ]
    titles = [
        f"{route.part_title(index)} · {labels.country(ground)} · {number(ground.stage.miles)} miles"
        for index, ground in enumerate(stages)
    ]
    give_up = Line(
        "Once only", ["☐ ", bold("Give up a carrier"), " to turn a Mishap aside. Its mark and lost day stay."], "wide"
    )
    beside, above = run_sheet.before_you_start(packet)
    return Page(
        "run_sheet",
        [
            *run_sheet.heading(packet),
            Tiles(tiles),
            *above,
            *_count(route, stages),
            run_sheet.planned_run(packet, titles, _outcome, ("Day", "To go", "Rations")),
            Pair([run_sheet.forecast(packet)], [*_tightening(packet, route), *beside]),
            *[give_up] * any(ground.carriers for ground in stages),
            run_sheet.order_of_play("Each leg", _LEG if route.count else _LEG[:-1]),
            run_sheet.planned_arrival(packet),
        ],
    )


def _tightening(packet: AxxPacket, route: Route) -> list[Block]:
    """A sentence for each mark, or for the last few of a long Count."""
    marks = range(1, route.count.marks + 1)[-MARKS_TOLD:] if route.count else ()
    lines = [(mark, packet.words[f"count/{mark}"].aloud) for mark in marks if f"count/{mark}" in packet.words]
    paras = [Para([bold(mark), Span(f" {words}", "read")], "rule") for mark, words in lines]
    return [Section("As the Count tightens", "read at each mark", paras)] if paras else []


def _outcome(days: Sequence[Day]) -> str:
    lost = [f"{count(len(days) - 1, 'day')} lost"] * (len(days) > 1)
    later = {
        "an encounter": any(day.facts["encounter"] for day in days[1:]),
        "hungry": days[-1].hungry and not days[0].hungry,
        "the Count is full": len(days) > 1 and days[-1].facts["count_fills"],
    }
    return "; ".join(filter(None, [days[0].outcome, *lost, *(text for text, holds in later.items() if holds)]))


def _count(route: Route, stages: Sequence[Ground]) -> list[Block]:
    if not route.count:
        return []
    checks = dict.fromkeys(
        f"{ground.stage.road}, "
        + labels.test(ground.road.second, tables.must_show(tables.other_check(ground.bonus(ground.road.second))))
        + (f" for {ground.guide.name}" if ground.stage.guide and ground.guide.name else "")
        + f" or {effects.SECOND_FAILED[ground.stage.road]}"
        for ground in stages
    )
    track = Para([bold("☐ " * route.count.marks), bold(route.count.name)], "track")
    then = Para(
        [f"When it is full this happens, and no roll prevents it. Then one Check: {'; '.join(checks)}."], "fine"
    )
    hint = "the players know of it" if route.count.public else "secret"
    return [Section("The Journey Count", hint, [track, *paragraphs(route.count.text, "aloud"), then])]
