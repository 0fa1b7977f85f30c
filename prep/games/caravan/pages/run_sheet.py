"""The caravan run sheet, and the order of the GM's pages."""

from prep.core.english import count, signed
from prep.games.caravan import tables
from prep.games.caravan.cards import LegCards
from prep.games.caravan.pages import labels, reference
from prep.games.caravan.pages.cards import card_page
from prep.games.caravan.pages.reach import has_begun, is_settled, next_terms
from prep.games.caravan.route import Party, is_low_touch
from prep.games.caravan.terms import kits_declared
from prep.games.caravan.words import CaravanPacket
from prep.layout import run_sheet
from prep.layout.parts import Block, Heading, Line, Page, Rich, Section, Span, Tile, Tiles, aside, bold, box
from prep.layout.run_table import PENCIL_ROWS, PartRows, RunTable, run_table

MOST_BOXES = 24
SPARE_ROWS = 2

_WRITTEN = ("Day", "Die", "Result", "To go", "Rations", "Alcohol", "Kits")
_AFTER_THE_MEAL = (
    "Play the Special if it is due, or take the next card.",
    "Read the opening and their row.",
    "Mark progress.",
    "Camp, if safe.",
)


def gm_pages(packet: CaravanPacket) -> list[Page]:
    overview, cards_page = packet.overview, card_page(packet)
    if is_low_touch(overview):
        return _low_touch_pages(packet, cards_page, reference.low_touch_rules(overview))
    legs = (leg for each in packet.each_itinerary for leg in each.cards.legs)
    rolled = {card.threat for leg in legs for card in (*leg.rolls, *leg.overflow) if card.threat}
    return [_run_sheet(packet), cards_page, reference.page(overview, rolled)]


def _run_sheet(packet: CaravanPacket) -> Page:
    route = packet.route
    days = [leg.days for leg in route.legs]
    in_legs = " + ".join(map(str, days)) + ", in " if 1 < len(days) <= 4 else "in "
    party = _party(packet)
    tiles = [
        Tile("Route", count(sum(days), "day"), in_legs + count(len(days), "leg")),
        Tile("Mouths", str(party.mouths), labels.company(party)),
        run_sheet.food_tile(packet),
        run_sheet.event_tile(packet, "crisis", "A Crisis"),
    ]
    top = [*run_sheet.heading(packet), Tiles(tiles), *labels.names_line(party), *run_sheet.before_you_start(packet)]
    notes = [
        run_sheet.order_of_play("Each day", (_meal(), *_AFTER_THE_MEAL)),
        *([] if packet.is_over else _spend_once(packet)),
        run_sheet.planned_arrival(packet),
    ]
    return run_sheet.page(packet, top, _run(packet), notes)


def _party(packet: CaravanPacket) -> Party:
    return (packet.so_far and packet.so_far.next_turn.before.party) or packet.route.party


def _meal() -> str:
    paces = (f"{pace.label} {tables.RATIONS_A_MOUTH[pace.column]}" for pace in tables.CHECKS["pace"])
    return f"Eat, each mouth: {', '.join(paces)}."


def _low_touch_pages(packet: CaravanPacket, cards: Page, rules: Section) -> list[Page]:
    """The cards and a few rules, on one sheet if they can be. The run and the map are there if they cost no sheet."""
    top = [*run_sheet.heading(packet), *labels.names_line(_party(packet)), *run_sheet.before_you_start(packet)]
    drawn = run_sheet.small_map(packet)
    run = _run(packet).section(PENCIL_ROWS[-1])
    below = [*(_without_the_title(block, packet.route.title) for block in cards.blocks), rules]
    choices: list[list[Block]] = [[*top, *drawn, run], [*top, run], [*top, run_sheet.planned_arrival(packet)], top]
    blocks = run_sheet.first_that_fits(choices, below) if packet.selection.has_pages else choices[0]
    sheet = Page("run_sheet", blocks or choices[0], style="runs-on")
    return [sheet, cards._replace(blocks=below, style=f"{cards.style} low-touch")]


def _without_the_title(block: Block, title: str) -> Block:
    """The sheet has it already."""
    return block._replace(title="On the way") if isinstance(block, Heading) and block.title == title else block


def _run(packet: CaravanPacket) -> RunTable:
    return run_table(packet, _legs, lambda days: days[0].outcome, _WRITTEN)


def _legs(packet: CaravanPacket) -> list[PartRows]:
    return [PartRows(_leg_title(packet, leg), _spare_rolls(leg)) for leg in packet.cards.legs]


def _spare_rolls(cards: LegCards) -> list[str]:
    """A few, since each card has blanks of its own. A Low-Touch leg has no more rolls, but may take a day more."""
    return ["–"] if cards.leg.low_touch else [card.place.name for card in cards.rolls if not card.turn][:SPARE_ROWS]


def _leg_title(packet: CaravanPacket, cards: LegCards) -> Rich:
    """The leg's Route Card, over its checklist."""
    route, leg = packet.route, cards.leg
    settled = next_terms(packet, cards)
    facts = [
        f"{leg.distance} distance, {leg.terrain}, {leg.threat} threat: {count(leg.days, 'day')}",
        count(len(leg.specials), "Special") if leg.specials else "",
        f"modifier {signed(settled.modifier)}",
        "" if has_begun(packet, cards) else labels.resupply(leg),
    ]
    checks = [f"{check.title()}: {_tick(dict(settled.ticks), check)}" for check in tables.CHECKS]
    if leg.modifier:
        checks.append(f"the leg’s own {signed(leg.modifier)}")
    return [bold(route.part_title(cards.part)), "\u2003" + " · ".join(filter(None, facts)), aside(", ".join(checks))]


def _tick(ticks: dict[str, str], check: str) -> str:
    if check not in ticks:
        return "open (B)"
    label = labels.ticked(ticks, check)
    return (
        ticks[check].upper() if "/" in label else label.removesuffix(" only").replace("No Reliable Information", "None")
    )


def _spend_once(packet: CaravanPacket) -> list[Block]:
    route = packet.route
    times = min(len(route.legs), MOST_BOXES) if route.house_rules.trip == "leg" else 1
    kits = kits_declared(route) + sum(leg.resupply.road_kits or 0 for leg in route.legs)
    now = packet.so_far.next_turn.before if packet.so_far else None
    if now:
        kits = now.kits + sum(leg.resupply.road_kits or 0 for leg in route.legs[now.leg + 1 :])

    def once(is_spent: bool) -> str:
        return f"{box(is_spent)} " + "☐ " * (times - 1)

    settled = [next_terms(each, leg).columns for each in packet.each_itinerary for leg in each.cards.legs]
    spent: list[str | Span] = []
    if not is_settled(packet) or any(columns["knowledge"] == tables.A for columns in settled):
        spent += [
            once(now.previewed if now else "preview" in route.spent),
            bold("The preview"),
            ", with Knowledge A\u2003 ",
        ]
    if not is_settled(packet) or any(columns["transport"] != tables.C for columns in settled):
        spent += [
            once(now.fled if now else "flee" in route.spent),
            bold("Flee"),
            " a Hostile Encounter, with Transport A or B",
        ]
    use = f"cancels one cost of {labels.kit_events()}"
    if not is_settled(packet) and (by_tick := labels.kits_by_outfitting(route)):
        given = ", ".join(f"{tick.label} {number}" for tick, number in by_tick.items())
        most = max(by_tick.values()) + kits - kits_declared(route)
        kit_boxes: Rich = ["☐ " * min(most, MOST_BOXES), bold(f"{given}."), f" Each {use}"]
    elif kits:
        kit_boxes = ["☐ " * min(kits, MOST_BOXES), bold(count(kits, "Road Kit")), f" each {use}"]
    else:
        kit_boxes = ["No Road Kits are left." if now else "No Road Kits are planned."]
    lines = [Line("Once a leg" if times > 1 else "Spend once", spent, "wide"), Line("Kits", kit_boxes, "wide")]
    return [line for line in lines if line.content]
