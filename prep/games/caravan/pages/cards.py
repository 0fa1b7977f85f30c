"""The pages of caravan cards: each leg's heading, its rolls and Specials in the plan's order, and its reserve."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from prep.core.english import count, signed
from prep.core.rules import TurnPlace
from prep.games.caravan.cards import LegCards, RollCard, Row, SpecialCard
from prep.games.caravan.pages import labels
from prep.games.caravan.pages.roll_card import full_card, reserve_card
from prep.games.caravan.tables import EVENTS, UNEVENTFUL, C
from prep.games.caravan.terms import Terms, kits_declared, terms
from prep.games.caravan.words import CaravanPacket
from prep.layout import scenes
from prep.layout.part_heading import part_heading
from prep.layout.parts import Block, Card, Line, Page, Rich, Section, bold, box, paragraphs, prose
from prep.words.situation import Scene

MOST_KIT_BOXES = 8
BRIEF_RESERVE = 2
"""Reserve rolls in a brief packet, whose checklist is settled."""


def card_page(whole: CaravanPacket) -> Page:
    blocks: list[Block] = []
    printed: dict[CaravanPacket, set[tuple[TurnPlace, int]]] = defaultdict(set)
    for packet, part in whole.parts_to_print():
        leg = packet.cards.legs[part]
        printed_rows = printed[packet]
        blocks += _heading(whole, packet, leg)
        rolls = [card for card in (*leg.rolls, *leg.overflow) if packet.is_ahead(card.place)]
        specials = [card for card in leg.specials if packet.is_ahead(card.place)]
        full = [card for card in rolls if card.is_likely or card.turn]
        reserve = rolls[len(full) :][: BRIEF_RESERVE if packet.selection.brief else None]
        for card in _in_order(full, specials, len(leg.specials)):
            if isinstance(card, SpecialCard):
                blocks.append(_special_card(card))
            else:
                rows = _neighbors(card) if packet.selection.brief else card.rows_with_words
                printed_rows |= {(card.place, row.result) for row in rows}
                blocks.append(
                    full_card(specials, card, rows, packet.words.situations[card.place], packet.selection.brief)
                )
        spare: list[Block] = []
        for card in reserve:
            rows = [card.planned_row] if packet.selection.brief else card.rows_with_words
            printed_rows |= {(card.place, row.result) for row in rows}
            spare.append(reserve_card(card, rows, packet.words.situations[card.place]))
        if spare:
            blocks.append(Section("Reserve rolls", "only if this leg runs long", spare))
        blocks += _quiet_days(packet, leg)
    blocks += [*_cast(whole, printed), *_scenes_without_a_row(whole, printed)]
    return Page("cards", blocks, style="caravan")


def _in_order(rolls: list[RollCard], specials: list[SpecialCard], in_all: int) -> list[RollCard | SpecialCard]:
    """A Special goes before the first roll that the run makes with so few days to go."""
    ordered: list[RollCard | SpecialCard] = []
    waiting = list(specials)
    for card in rolls:
        played_before = len(card.turn.before.specials_played) if card.turn else in_all
        while in_all - len(waiting) < played_before:
            ordered.append(waiting.pop(0))
        ordered.append(card)
    return [*ordered, *waiting]


def _neighbors(card: RollCard) -> list[Row]:
    """The planned row, and those that one changed check would give."""
    return [row for row in card.rows if any(abs(total - card.planned_sum) <= 1 for total in row.sums)]


def _heading(whole: CaravanPacket, packet: CaravanPacket, cards: LegCards) -> list[Block]:
    leg = cards.leg
    blocks = part_heading(
        whole,
        packet.route,
        cards.part,
        facts=[count(leg.days, "Travel Day"), labels.flavor(leg)],
        lede=paragraphs(packet.words.settings[cards.part], "lede"),
        running="read the opening, then their modifier’s row",
        tally=_once_a_trip(packet),
    )
    blocks += [*paragraphs(leg.description, "aloud"), *scenes.own_note(leg.notes)]
    if leg.modifier:
        own = f"This leg adds {signed(leg.modifier)} of its own. The rows allow for it, so go by the players’ sum."
        blocks += scenes.own_note(own)
    settled = next_terms(packet, cards)
    if settled.is_left_on_foot:
        on_foot = f"Transport is On Foot ({signed(C)}), whatever they ticked. Add their modifier up again."
        blocks.append(Line("No Paca left", [on_foot], "own"))
    if own_checks := labels.own_checks(leg, but="transport" if settled.is_left_on_foot else ""):
        own = f"{own_checks}, whatever they ticked at departure. Add their modifier up again."
        blocks.append(Line("On this leg", [own], "own"))
    if stocked := labels.resupply(leg):
        blocks.append(Line("Resupply", [f"Before the first day: {stocked}."], "own"))
    return blocks


def next_terms(packet: CaravanPacket, cards: LegCards) -> Terms:
    """Those of the first morning that is left to play on a leg, or of its first once the journey is over."""
    now = packet.so_far.next_turn.before if packet.so_far else None
    if now and now.leg == cards.part:
        return terms(packet.route, cards.leg, dict(now.changed_checks), now.party)
    first = cards.rolls[0].turn if packet.is_over and cards.rolls else None
    walks = first is None or first.report.terms.is_left_on_foot
    return terms(packet.route, cards.leg, party=cards.first_party, walks=walks)


def _once_a_trip(packet: CaravanPacket) -> str:
    """Boxes for the top of every page. Before they set out, there are enough for the best Outfitting."""
    route = packet.route
    if packet.so_far:
        turn = packet.so_far.next_turn
        modifier = signed(turn.report.terms.modifier - route.legs[turn.place.part].modifier)
        ahead, kits, fled, previewed = (
            route.legs[turn.place.part + 1 :],
            turn.before.kits,
            turn.before.fled,
            turn.before.previewed,
        )
    else:
        modifier, ahead, fled, previewed = "____", route.legs, False, False
        kits = max(kits_declared(route), labels.best_outfitted(route))
    kits += sum(leg.resupply.road_kits or 0 for leg in ahead)
    kit_boxes = ("☐" * kits or "none left") if kits <= MOST_KIT_BOXES else "____"
    return f"Their modifier {modifier}\u2003Kits {kit_boxes}\u2003Flee {box(fled)}\u2003Preview {box(previewed)}"


def _special_card(card: SpecialCard) -> Card:
    special = card.special.special
    progress = card.turn.report.outcome.progress if card.turn else special.progress
    when: Rich = ["with ", bold(card.special.due), " or fewer to go"]
    body = [
        *paragraphs(card.text or special.text, "aloud"),
        *scenes.own_note("\n\n".join([special.notes, card.note])),
    ]
    return Card(
        "Special",
        None,
        [when],
        special.title,
        f"{count(progress, 'day')} of progress\u2003{labels.TALLY}",
        body,
        style="special",
    )


def _quiet_days(packet: CaravanPacket, leg: LegCards) -> list[Block]:
    lines: list[Block] = []
    for day in leg.quiet_days:
        situation = packet.words.situations[day.place]
        words: Rich = [prose(situation.opening, "opening"), " ", prose(situation.scenes[str(UNEVENTFUL)].text, "read")]
        lines.append(Line(f"{day.remaining} to go", words, "any"))
    return [Section("The other days", "no roll; each makes a day’s progress", lines)] if lines else []


def _cast(whole: CaravanPacket, printed: Mapping[CaravanPacket, set[tuple[TurnPlace, int]]]) -> list[Block]:
    def where(name: str) -> str:
        found = [
            f"leg {packet.route.part_number(leg.part)}, roll {card.place.name} at {signed(row.sums[0])}"
            for packet in whole.each_itinerary
            for leg in packet.cards.legs
            for card in leg.rolls
            for row in card.rows
            if (card.place, row.result) in printed[packet]
            and (scene := packet.words.situations[card.place].scenes.get(str(row.result)))
            and scene.role
            and scene.name == name
        ]
        return f"By their modifier: {'; '.join(found)}." if found else ""

    return scenes.cast_list([(member, where(member.name)) for member in whole.words.cast])


def _scenes_without_a_row(
    packet: CaravanPacket, printed: Mapping[CaravanPacket, set[tuple[TurnPlace, int]]]
) -> list[Block]:
    titles = {event.key: event.title for event in EVENTS.values()}
    blocks: list[Block] = []

    def placed(each: CaravanPacket) -> Iterator[tuple[str, Scene, bool]]:
        for event, scene, rows in each.words.own_scenes:
            yield event, scene, not printed[each].isdisjoint(rows)

    for event, scene, site in packet.scenes_on_no_card(placed):
        kind = titles.get(event, event.title())
        blocks.append(scenes.spare_scene(kind, f"leg {site}" if site else "", scene, labels.endings(scene)))
    return (
        [Section("Your other scenes", "no card here has a row for these; use them when you like", blocks)]
        if blocks
        else []
    )
