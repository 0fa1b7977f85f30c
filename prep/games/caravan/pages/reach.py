"""How far into a leg's cards a party may get with these dice, and where its Specials may fall among them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from prep.games.caravan import tables
from prep.games.caravan.cards import LegCards, RollCard, Row, SpecialCard
from prep.games.caravan.checklist import cell
from prep.games.caravan.terms import Terms, kits_declared, kits_if_ticked, terms
from prep.games.caravan.words import CaravanPacket


class _Morning(NamedTuple):
    to_go: int
    specials_played: int


def is_settled(packet: CaravanPacket) -> bool:
    """Whether the checklist is known, so that only the pace is likely to change."""
    departure = packet.route.played
    is_logged = (
        bool(departure and departure.checklist and departure.checklist.given()) or bool(packet.so_far) or packet.is_over
    )
    return is_logged or packet.selection.brief


def next_terms(packet: CaravanPacket, cards: LegCards) -> Terms:
    """Those of the first morning that is left to play on a leg, or of its first once the journey is over."""
    now = packet.so_far.next_turn.before if packet.so_far else None
    if now and now.leg == cards.part:
        return terms(packet.route, cards.leg, dict(now.changed_checks), now.party)
    first = cards.rolls[0].turn if packet.is_over and cards.rolls else None
    walks = first is None or first.report.terms.is_left_on_foot
    return terms(packet.route, cards.leg, party=cards.first_party, walks=walks)


def has_begun(packet: CaravanPacket, leg: LegCards) -> bool:
    return bool(packet.so_far and any(day.part == leg.part for day in packet.so_far.days))


def rolls_ahead(packet: CaravanPacket, leg: LegCards) -> list[RollCard]:
    return [card for card in (*leg.rolls, *leg.overflow) if packet.is_ahead(card.place)]


def rolls_needed(packet: CaravanPacket) -> dict[int, dict[int, float]]:
    """By leg, the chance of needing each number of the rolls ahead.

    Every checklist counts alike until it is settled, and so does every pace on each leg. They take the planned options.
    """
    route, now = packet.route, packet.so_far.next_turn.before if packet.so_far else None
    legs = packet.cards.legs[now.leg if now else 0 :]
    open_checks = [] if is_settled(packet) else [check for check in tables.CHECKS if check != "pace"]
    known = [_known_columns(packet, leg) for leg in legs]
    rolls = [rolls_ahead(packet, leg) for leg in legs]
    needed: dict[int, dict[int, float]] = {leg.part: defaultdict(float) for leg in legs}
    checklists = list(product(tables.LETTERS, repeat=len(open_checks)))
    for ticked in checklists:
        chosen = dict(zip(open_checks, ticked, strict=True))
        kits = now.kits if now else kits_declared(route)
        if "outfitting" in chosen and route.supplies.road_kits is None:
            kits = kits_if_ticked(route, (chosen | known[0])["outfitting"])
        by_kits = {kits: 1 / len(checklists)}
        for leg, columns, cards in zip(legs, known, rolls, strict=True):
            gained = 0 if now and now.leg == leg.part else leg.leg.resupply.road_kits or 0
            before, by_kits = by_kits, defaultdict(float)
            for (kits, chance), pace in product(before.items(), tables.LETTERS):
                used, left = _rolls_used(packet, leg, cards, {"pace": pace} | chosen | columns, kits + gained)
                needed[leg.part][used] += chance / len(tables.LETTERS)
                by_kits[left] += chance / len(tables.LETTERS)
    return needed


def _known_columns(packet: CaravanPacket, leg: LegCards) -> dict[str, int]:
    if is_settled(packet):
        return {check: column for check, column in next_terms(packet, leg).columns.items() if check != "pace"}
    own = leg.leg.checklist.given()
    return {check: cell(own, check).column for check in own}


def _rolls_used(
    packet: CaravanPacket, leg: LegCards, cards: Sequence[RollCard], columns: Mapping[str, int], kits: int
) -> tuple[int, int]:
    """And the kits that are left."""
    total, morning = sum(columns.values()), _first_morning(packet, leg)
    flees = packet.route.house_rules.flee == "first_chance" and columns["transport"] != tables.C
    for used, card in enumerate(cards):
        morning = _after_specials(leg, morning)
        if not morning.to_go:
            return used, kits
        row = next(row for row in card.rows if total in row.sums)
        check, needs_kit = tables.EVENTS[row.result].check, row.result in tables.KIT_EVENTS
        is_spared = check is None or (columns[check] != tables.C and (kits > 0 or not needs_kit))
        kits -= is_spared and needs_kit
        outcome = (row.prepared if is_spared else None) or row.unprepared or row.prepared
        progress = outcome.progress if outcome and not (flees and row.result == tables.HOSTILE) else 0
        morning = _moved(leg, morning, progress)
    return len(cards), kits


def specials_before(
    packet: CaravanPacket, leg: LegCards, printed: Sequence[Sequence[Row]]
) -> Iterator[list[SpecialCard]]:
    """For each roll ahead, given the rows that it has on paper, the Specials that may fall due just before it."""
    mornings = {_first_morning(packet, leg)}
    for rows in printed:
        played = {morning: _after_specials(leg, morning) for morning in mornings}
        due = {nth for before, after in played.items() for nth in range(before.specials_played, after.specials_played)}
        yield [leg.specials[nth] for nth in sorted(due)]
        steps = {progress for row in rows for progress in _progress_possible(row)}
        mornings = {_moved(leg, morning, step) for morning in played.values() if morning.to_go for step in steps}


def _progress_possible(row: Row) -> set[int]:
    planned = {outcome.progress for outcome in (row.prepared, row.unprepared) if outcome}
    return planned | {0, tables.PROGRESS} if row.result >= min(tables.OPTION_EVENTS) else planned


def _first_morning(packet: CaravanPacket, leg: LegCards) -> _Morning:
    now = packet.so_far.next_turn.before if packet.so_far else None
    if now and now.leg == leg.part:
        return _Morning(now.remaining, len(now.specials_played))
    return _Morning(leg.leg.days, 0)


def _after_specials(leg: LegCards, morning: _Morning) -> _Morning:
    """Once those that are due have been played (ruling 4)."""
    for card in leg.specials[morning.specials_played :]:
        if morning.to_go > card.special.due:
            break
        played = morning._replace(specials_played=morning.specials_played + 1)
        morning = _moved(leg, played, card.special.special.progress)
    return morning


def _moved(leg: LegCards, morning: _Morning, progress: int) -> _Morning:
    """No Special is skipped (ruling 5)."""
    return _Morning(max(morning.to_go - progress, len(leg.specials) - morning.specials_played), morning.specials_played)
