"""The AX&X run sheet."""

from collections.abc import Sequence

from prep.core.english import count, listing, number
from prep.core.run import Day
from prep.games.axx.cards import StageCards
from prep.games.axx.carriers import Wear
from prep.games.axx.ground import Crossing
from prep.games.axx.pages import effects, labels, reference
from prep.games.axx.pages.cards import card_page
from prep.games.axx.route import Route
from prep.games.axx.standing import standings_in
from prep.games.axx.words import AxxPacket
from prep.layout import run_sheet
from prep.layout.parts import (
    Block,
    Line,
    Page,
    Para,
    Rich,
    Section,
    Tile,
    Tiles,
    bold,
    box,
    paragraphs,
)
from prep.layout.run_table import PartRows, run_table


def gm_pages(packet: AxxPacket) -> list[Page]:
    rolled = {threat for each in packet.each_itinerary for threat in each.cards.threats_rolled()}
    return [_run_sheet(packet), card_page(packet), reference.page(packet.overview, rolled)]


def _run_sheet(packet: AxxPacket) -> Page:
    route = packet.route
    stages, size = [stage.crossing for stage in packet.cards.stages], route.party.travelers.size
    miles = number(sum(stage.total_miles for stage in route.stages))
    tiles = [
        Tile("Route", f"{miles} mi", f"in {count(len(stages), 'stage')}"),
        Tile("Travelers", str(size), f"eat {count(size, 'ration')} a day"),
        run_sheet.food_tile(packet),
        _danger_tile(packet),
    ]
    written = ["Day", "Die", "Result", "So far", "Rations", *(stock.label for stock in packet.stocks)]
    has_given_up = _marks_and_wear(packet)[1].gave_up
    give_up = Line(
        "Once only",
        [f"{box(has_given_up)} ", bold("Give up a carrier"), " to turn a Mishap aside. Its mark and lost day stay."],
        "wide",
    )
    notes: list[Block] = [run_sheet.order_of_play("Each leg", _steps(route))]
    if any(crossing.carriers for crossing in stages):
        notes.append(give_up)
    if route.party.weakened:
        notes.append(Line("Weakened", [f"{listing(route.party.weakened)}, until a safe rest"], "wide"))
    notes.append(run_sheet.planned_arrival(packet))
    top = [
        *run_sheet.heading(packet),
        Tiles(tiles),
        *run_sheet.before_you_start(packet),
        *_count(packet),
    ]
    return run_sheet.page(packet, top, run_table(packet, _stages, _outcome, written), notes)


def _marks_and_wear(packet: AxxPacket) -> tuple[int, Wear]:
    """As the logged days have left them."""
    if packet.so_far:
        now = packet.so_far.next_turn.before
        return packet.party.marks, now.wear
    if not packet.is_over:
        return labels.marks_at_the_start(packet.route), Wear(gave_up="give_up" in packet.route.spent)
    *_, last = (card.turn for stage in packet.cards.stages for card in stage.legs if card.turn)
    return last.report.marks, last.report.outcome.wear


def _danger_tile(packet: AxxPacket) -> Tile:
    if not packet.route.count:
        return run_sheet.event_tile(packet, "threat", "A Threat")
    lived = packet.so_far.days if packet.so_far else packet.run.days
    filled_on = [day.day for day in lived if day.facts["count_fills"]]
    if filled_on and _marks_and_wear(packet)[0] == packet.route.count.marks:
        return Tile("The Count", "Full", f"since day {filled_on[-1]}")
    return run_sheet.event_tile(packet, "count_fills", "The Count fills")


def _stages(packet: AxxPacket) -> list[PartRows]:
    return [PartRows(_stage_title(packet.route, stage.crossing), _spare_legs(stage)) for stage in packet.cards.stages]


def _steps(route: Route) -> list[str]:
    steps = ["Set the pace.", "Call for the guide’s Check.", "Read the branch.", "Add the ticks or miles.", "Eat."]
    return [*steps, "Mark the Count, by where the day ends."] if route.count else steps


def _stage_title(route: Route, crossing: Crossing) -> Rich:
    return [
        bold(route.part_title(crossing.index)),
        f"\u2003{labels.country(crossing)} · {number(crossing.stage.total_miles)} miles",
    ]


def _spare_legs(stage: StageCards) -> list[str]:
    return [card.place.name for card in stage.legs if not card.turn]


def _outcome(days: Sequence[Day]) -> str:
    lost = sum(bool(day.facts["lost_day"]) for day in days)
    rested = len(days) - 1 - lost
    later = {
        f"{count(lost, 'day')} lost": lost,
        f"{count(rested, 'day')} of rest": rested,
        "an encounter": any(day.facts["encounter"] for day in days[1:]),
        "hungry": days[-1].hungry and not days[0].hungry,
        "the Count is full": any(day.facts["count_fills"] for day in days[1:]),
    }
    return "; ".join(filter(None, [days[0].outcome, *(text for text, holds in later.items() if holds)]))


def _count(packet: AxxPacket) -> list[Block]:
    journey_count = packet.route.count
    if not journey_count:
        return []
    filled, _ = _marks_and_wear(packet)
    checks = dict.fromkeys(
        f"{each.grounds[0].road_name}, {labels.guides_check(each.guide, each.grounds[0].road.second)}"
        + (f" for {each.guide.name}" if each.crossing.stage.guide and each.guide.name else "")
        + f", or {effects.SECOND_FAILED[each.grounds[0].road_name]}"
        for each in standings_in(packet).values()
    )
    then = f"When it is full this happens, and no roll prevents it. Then one Check: {'; '.join(checks)}."
    blocks: list[Block] = [
        Para(
            [bold(" ".join(labels.count_boxes(filled, journey_count.marks)) + " "), bold(journey_count.name)], "track"
        ),
        *paragraphs(journey_count.description, "fine"),
        *paragraphs(journey_count.text, "aloud"),
        Para([then], "fine"),
    ]
    hint = "the players know of it, but not what it brings" if journey_count.public else "secret"
    return [Section("The Journey Count", hint, blocks)]
