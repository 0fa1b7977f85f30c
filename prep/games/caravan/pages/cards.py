"""The pages of caravan cards: each leg's heading, its rolls and Specials in the plan's order, and its spare days."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from prep.core.english import count, signed
from prep.core.rules import TurnPlace
from prep.games.caravan import tables
from prep.games.caravan.cards import LegCards, RollCard, Row, SpecialCard
from prep.games.caravan.checklist import cell
from prep.games.caravan.pages import labels, reach
from prep.games.caravan.pages.roll_card import open_card, rows_by_pace, settled_card
from prep.games.caravan.pages.rows import Known
from prep.games.caravan.tables import EVENTS, UNEVENTFUL, A, C
from prep.games.caravan.terms import kits_declared
from prep.games.caravan.words import CaravanPacket
from prep.layout import scenes
from prep.layout.cards import key, special_card
from prep.layout.in_campaign import at_its_end, dated
from prep.layout.part_heading import part_heading
from prep.layout.parts import Block, Card, Line, Page, Para, Rich, Section, bold, box, paragraphs, prose
from prep.layout.spare_days import cards_in_front, spare_days
from prep.words.situation import Scene

MOST_KIT_BOXES, MOST_OPEN_KIT_BOXES = 8, 5
SETTLED_SPARE_DAYS = 2
"""For days lost by choice. The cards before them allow for any pace."""
LONGEST_CUE = 400
"""Characters of a Special that are said again on a card that it may come before, to save turning to it."""


def card_page(whole: CaravanPacket) -> Page:
    legs = [(packet, packet.cards.legs[part]) for packet, part in whole.parts_to_print()]
    needed = {packet: reach.rolls_needed(packet) for packet in whole.each_itinerary}
    in_front = cards_in_front(
        [needed[packet][leg.part] for packet, leg in legs], [_rolls_planned(packet, leg) for packet, leg in legs]
    )
    blocks: list[Block] = []
    printed: dict[CaravanPacket, set[tuple[TurnPlace, int]]] = defaultdict(set)
    for (packet, leg), front in zip(legs, in_front, strict=True):
        rolls = reach.rolls_ahead(packet, leg)[: front + SETTLED_SPARE_DAYS if reach.is_settled(packet) else None]
        rows = [_rows_printed(packet, leg, card) for card in rolls]
        printed[packet] |= {(card.place, row.result) for card, each in zip(rolls, rows, strict=True) for row in each}
        due = list(reach.specials_before(packet, leg, rows))
        blocks += [
            *_heading(whole, packet, leg),
            *(dated(packet, card) for card in _in_order(packet, leg, rolls[:front], due)),
        ]
        blocks += spare_days([_roll_card(packet, leg, *each) for each in zip(rolls[front:], due[front:], strict=True)])
        blocks += [*_quiet_days(packet, leg), *at_its_end(packet.route, leg.part)]
    blocks += [*_cast(whole, printed), *_scenes_without_a_row(whole, printed)]
    return Page("cards", blocks, style="caravan")


def _rolls_planned(packet: CaravanPacket, leg: LegCards) -> int:
    return sum(card.turn is not None for card in reach.rolls_ahead(packet, leg))


def _spent(packet: CaravanPacket, leg: LegCards) -> tuple[bool, bool]:
    """Whether they have fled, and had the preview, as far as this leg goes."""
    now, spent = packet.so_far.next_turn.before if packet.so_far else None, packet.route.spent
    if packet.route.house_rules.trip == "leg" and leg.part != (now.leg if now else 0):
        return False, False
    return (now.fled, now.previewed) if now else ("flee" in spent, "preview" in spent)


def _known(packet: CaravanPacket, leg: LegCards, card: RollCard) -> Known:
    has_fled, _ = _spent(packet, leg)
    return Known(card.columns, _most_kits(packet) > 0, not has_fled)


def _rows_printed(packet: CaravanPacket, leg: LegCards, card: RollCard) -> list[Row]:
    return list(rows_by_pace(card, _known(packet, leg, card))) if reach.is_settled(packet) else card.rows_with_words


def _roll_card(packet: CaravanPacket, leg: LegCards, card: RollCard, specials: Sequence[SpecialCard]) -> Card:
    situation, cues = packet.words.situations[card.place], [_cue(special) for special in specials]
    if reach.is_settled(packet):
        return settled_card(card, situation, _known(packet, leg, card), cues)
    return open_card(card, situation, cues)


def _in_order(
    packet: CaravanPacket, leg: LegCards, rolls: Sequence[RollCard], due: Sequence[Sequence[SpecialCard]]
) -> Iterator[Card]:
    """A Special stands where the plan plays it. Any other roll that it may come before has its cue."""
    waiting = [card for card in leg.specials if packet.is_ahead(card.place)]
    for card, may_come_first in zip(rolls, due, strict=False):
        played = len(card.turn.before.specials_played) if card.turn else len(leg.specials)
        just_above = [special for special in leg.specials[:played] if special in waiting]
        waiting = waiting[len(just_above) :]
        yield from map(_special_card, just_above)
        yield _roll_card(packet, leg, card, [special for special in may_come_first if special not in just_above])
    yield from map(_special_card, waiting)


def _special_card(card: SpecialCard) -> Card:
    special = card.special.special
    when: Rich = [
        "Play this in place of a roll, on the first morning with ",
        bold(f"{card.special.due} or fewer to go"),
        f". It makes {_progress(card)}, and they can’t arrive before it.",
    ]
    notes = "\n\n".join([special.notes, card.note])
    return special_card(special.title, when, card.text or special.text, notes, labels.BLANKS)


def _cue(card: SpecialCard) -> Para:
    special = card.special.special
    when = key(f"With {card.special.due} or fewer to go, first play the Special, if you haven’t: ")
    text, notes = card.text or special.text, " ".join(filter(None, [special.notes, card.note]))
    is_short = len(text + notes) <= LONGEST_CUE and "\n" not in text
    in_full = [prose(text), *([" ", key("Secret"), " ", prose(notes)] if notes else [])]
    return Para([when, bold(special.title), f" ({_progress(card)}). ", *(in_full if is_short else [])], "first")


def _progress(card: SpecialCard) -> str:
    days = card.turn.report.outcome.progress if card.turn else card.special.special.progress
    return f"{count(days, 'day')} of progress"


def _heading(whole: CaravanPacket, packet: CaravanPacket, cards: LegCards) -> list[Block]:
    leg, today = cards.leg, reach.next_terms(packet, cards)
    meals = ", ".join(
        f"{pace.label} {tables.RATIONS_A_MOUTH[pace.column] * today.mouths}" for pace in tables.CHECKS["pace"]
    )
    blocks = part_heading(
        whole,
        packet.route,
        cards.part,
        facts=[count(leg.days, "Travel Day"), labels.flavor(leg)],
        lede=paragraphs(packet.words.settings[cards.part], "lede"),
        running=f"rations a day: {meals}",
        tally=_once_a_trip(packet, cards),
    )
    blocks += [*paragraphs(leg.description, "aloud"), *scenes.own_note(leg.notes)]
    if (stocked := labels.resupply(leg)) and not reach.has_begun(packet, cards):
        blocks.append(Line("Resupply", [f"Before the first day: {stocked}."], "own"))
    if today.is_left_on_foot:
        blocks.append(Line("No Paca left", [f"Transport is On Foot ({signed(C)}), whatever they ticked."], "own"))
    if not reach.is_settled(packet):
        blocks += _changes_to_their_modifier(packet, cards)
    return [*blocks, _each_day(packet, cards)]


def _changes_to_their_modifier(packet: CaravanPacket, cards: LegCards) -> Iterator[Block]:
    leg, is_on_foot = cards.leg, reach.next_terms(packet, cards).is_left_on_foot
    if leg.modifier:
        own = f"This leg adds {signed(leg.modifier)} of its own. The rows allow for it, so go by the players’ sum."
        yield from scenes.own_note(own)
    if own_checks := labels.own_checks(leg, but="transport" if is_on_foot else ""):
        own = f"{own_checks}, whatever they ticked at departure. Add their modifier up again."
        yield Line("On this leg", [own], "own")


def _each_day(packet: CaravanPacket, cards: LegCards) -> Line:
    now = packet.so_far.next_turn.before if packet.so_far else None
    start = bold(f"{now.remaining if now and now.leg == cards.part else cards.leg.days} to go")
    row = "their modifier"
    if reach.is_settled(packet):
        row = f"their pace ({cell(reach.next_terms(packet, cards).ticks, 'pace').label} at first)"
    steps = f". Each day they eat; read the opening and the row for {row}. A day takes 1 off, and a delay none."
    if not reach.is_settled(packet):
        paces = ", ".join(f"{pace.label} {signed(pace.column)}" for pace in tables.CHECKS["pace"])
        steps += f" A new pace ({paces}) lasts for the leg."
    return Line("Start at", [start, steps], "own")


def _most_kits(packet: CaravanPacket) -> int:
    """That they may have from here on. While the checklist is open, that is by the best Outfitting."""
    route, now = packet.route, packet.so_far.next_turn.before if packet.so_far else None
    kits = now.kits if now else kits_declared(route)
    if not reach.is_settled(packet):
        kits = max(kits, labels.best_outfitted(route))
    return kits + sum(leg.resupply.road_kits or 0 for leg in route.legs[now.leg + 1 if now else 0 :])


def _once_a_trip(packet: CaravanPacket, cards: LegCards) -> str:
    """Boxes for the top of every page. A settled party has only those that it can use."""
    (has_fled, has_previewed), kits = _spent(packet, cards), _most_kits(packet)
    flee, preview = f"Flee {box(has_fled)}", f"Preview {box(has_previewed)}"
    if not reach.is_settled(packet):
        by_tick = labels.kits_by_outfitting(packet.route)
        given = ", ".join(f"{tables.LETTERS[tick.column].upper()} {number}" for tick, number in by_tick.items())
        boxes = "☐" * kits if kits <= MOST_OPEN_KIT_BOXES else "___"
        kits_given = f"Kits ({given or f'{kits_declared(packet.route)} planned'}) {boxes}"
        return "\u2002".join(["Modifier ___", kits_given, flee, preview])
    columns = reach.next_terms(packet, cards).columns
    tally = [
        f"Their modifier {signed(sum(columns.values()))}",
        f"Kits {('☐' * kits or 'none') if kits <= MOST_KIT_BOXES else '____'}",
        flee if columns["transport"] != C else "",
        preview if columns["knowledge"] == A else "",
    ]
    return "\u2003".join(filter(None, tally))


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
            f"leg {packet.route.part_number(leg.part)}, roll {card.place.name}"
            for packet in whole.each_itinerary
            for leg in packet.cards.legs
            for card in leg.rolls
            for row in card.rows
            if (card.place, row.result) in printed[packet]
            and (scene := packet.words.situations[card.place].scenes.get(str(row.result)))
            and scene.cast
            and scene.cast.name == name
        ]
        return f"On a row of {'; '.join(dict.fromkeys(found))}." if found else ""

    return scenes.cast_list([(member, where(member.name)) for member in whole.words.cast])


def _scenes_without_a_row(
    packet: CaravanPacket, printed: Mapping[CaravanPacket, set[tuple[TurnPlace, int]]]
) -> list[Block]:
    results = {event.key: result for result, event in EVENTS.items()}
    blocks: list[Block] = []

    def placed(each: CaravanPacket) -> Iterator[tuple[str, Scene, bool]]:
        for event, scene, rows in each.words.own_scenes:
            yield event, scene, not printed[each].isdisjoint(rows)

    for event, scene, site in packet.scenes_on_no_card(placed):
        result = results.get(event)
        kind = EVENTS[result].title if result else event.title()
        blocks.append(scenes.spare_scene(kind, f"leg {site}" if site else "", scene, labels.endings(scene, result)))
    return (
        [Section("Your other scenes", "no card here has a row for these; use them when you like", blocks)]
        if blocks
        else []
    )
