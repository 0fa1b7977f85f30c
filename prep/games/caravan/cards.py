"""The caravan cards as plain data: every roll that a leg may need, with its result under every checklist.

The players tick the checklist after the packet is printed. So which cards there are, and their rows, never depend on
what is ticked. Only the marks that show the plan do.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import groupby
from math import ceil
from typing import NamedTuple

from prep.core.dice import Dice
from prep.core.rules import TurnPlace
from prep.engine.play import RouteDice
from prep.games.caravan import tables
from prep.games.caravan.results import Circumstances, Outcome, costs_payable, outcome_of
from prep.games.caravan.route import Leg, Party, Route
from prep.games.caravan.rules import CaravanTurn, quiet_day_name
from prep.games.caravan.tables import CHECKS, EVENTS, A, C
from prep.games.caravan.terms import PlacedSpecial, Terms, placed_specials, terms
from prep.route.threat_table import Threat

SUMS = range(A * len(CHECKS), C * len(CHECKS) + 1)
"""Every Standing Modifier that a checklist can add up to."""

BEST_WITH_A_CHECK_IN_C = C + A * (len(CHECKS) - 1)
"""A party that is unprepared for anything has at least this Standing Modifier."""

SPARE_ROLLS = 2
"""Past the last that any checklist needs, for days lost by choice: by fleeing, or to a Crisis."""

DAYS_FOR_EACH_SPARE_CARD = 5
"""A leg has a full card for each of its days, and one more for each five days or part of five."""


class Row(NamedTuple):
    """One result of a card's die."""

    result: int
    sums: range
    """The checklists that give it, by what they add up to. A leg's own modifier is allowed for."""
    prepared: Outcome | None
    """What it comes to for a party that is prepared and has a kit. None if no such checklist is in this row."""
    unprepared: Outcome | None
    """The same for a party that is unprepared, or has no kit. None if there can't be one."""
    costs: tuple[str, ...] = ()
    """Those that such a party may choose among, with the planned one first. Only results 5 to 8 have any."""
    costs_with_food: tuple[str, ...] = ()
    """The same for a party that still has food, as at another pace, where the plan's has run out."""
    costs_without_food: tuple[str, ...] = ()
    """And for one that has run out."""


class RollCard(NamedTuple):
    place: TurnPlace
    natural: int
    rows: tuple[Row, ...]
    is_likely: bool
    """The rest are reserve rolls, for a leg that runs long."""
    likely_sums: frozenset[int]
    """The checklists that may get this far."""
    threat: Threat | None
    """Who is met in its Hostile Encounter row, if it has one and the GM has a table."""
    pins: frozenset[str]
    """The override keys that decide that."""
    party: Party
    """As it is that morning."""
    has_food: bool
    """On the plan, after that day's meal."""
    columns: Mapping[str, int]
    """The plan's checklist for that day."""
    turn: CaravanTurn | None
    """The day that the run makes of it, if the run gets that far."""
    retell: int
    text: str
    """The GM's own framing, which stands for every row."""
    note: str

    @property
    def mouths(self) -> int:
        return self.party.mouths

    @property
    def planned_sum(self) -> int:
        return sum(self.columns.values())

    @property
    def planned_row(self) -> Row:
        return next(row for row in self.rows if self.planned_sum in row.sums)

    @property
    def rows_with_words(self) -> list[Row]:
        """Those whose words are on the paper."""
        if self.is_likely or self.turn:
            return list(self.rows)
        return [row for row in self.rows if row == self.planned_row or self.likely_sums.intersection(row.sums)]


class SpecialCard(NamedTuple):
    place: TurnPlace
    special: PlacedSpecial
    turn: CaravanTurn | None
    text: str
    note: str


class QuietDay(NamedTuple):
    """A day without a roll, on a Low-Touch leg."""

    place: TurnPlace
    remaining: int
    party: Party


class LegCards(NamedTuple):
    part: int
    leg: Leg
    key: str
    """What its dice hang on, and so its words."""
    terms: Terms
    first_party: Party
    """As it is on the first morning."""
    rolls: list[RollCard]
    overflow: list[RollCard]
    """Rolls past the last in reserve, for a run that is longer still."""
    specials: list[SpecialCard]
    quiet_days: list[QuietDay]


class Cards(NamedTuple):
    route: Route
    legs: list[LegCards]
    key: str
    """What the words that belong to no one leg hang on."""


def cards(route: Route, dice: RouteDice, turns: Sequence[CaravanTurn]) -> Cards:
    played = {turn.place: turn for turn in turns}
    return Cards(route, [_leg_cards(route, dice, index, played) for index in range(len(route.legs))], dice.route_key)


def keys_used_on_cards(cards: Cards) -> dict[TurnPlace, frozenset[str]]:
    return {card.place: card.pins for leg in cards.legs for card in (*leg.rolls, *leg.overflow)}


def _leg_cards(route: Route, dice: RouteDice, index: int, turns: dict[TurnPlace, CaravanTurn]) -> LegCards:
    leg = route.legs[index]
    so_far = [turn for turn in turns.values() if turn.place.part <= index]
    leg_terms = terms(route, leg, party=so_far[-1].report.terms.party)
    # A change of pace lasts for the leg, so the rolls in reserve have the pace of its last day.
    last_terms = so_far[-1].report.terms if so_far[-1].place.part == index else leg_terms

    def party_at(place: TurnPlace) -> Party:
        return turns[place].report.terms.party if place in turns else leg_terms.party

    def has_food_at(place: TurnPlace) -> bool:
        return turns.get(place, so_far[-1]).report.has_food

    @cache
    def roll(number: int) -> tuple[int, tuple[Row, ...]]:
        place = TurnPlace(index, str(number))
        natural = dice.for_turn(place).look(len(leg_terms.d10.faces), "roll")
        return natural, _rows(route, leg, party_at(place), has_food_at(place), natural, dice, place)

    needed = {total: _rolls_needed(leg, total, lambda number: roll(number)[1]) for total in SUMS}
    most_needed = max(needed.values())
    rolls_printed = most_needed if leg.low_touch else most_needed + SPARE_ROLLS
    likely = min(_days_to_roll_for(leg) + ceil(leg.days / DAYS_FOR_EACH_SPARE_CARD), most_needed)

    def roll_card(number: int) -> RollCard:
        place = TurnPlace(index, str(number))
        turn, given = turns.get(place), dice.for_turn(place).overrides
        natural, rows = roll(number)
        threat_dice = dice.for_turn(place)
        threat = _threat(route, leg, rows, threat_dice)
        return RollCard(
            place=place,
            natural=natural,
            rows=rows,
            is_likely=number <= likely,
            likely_sums=_sums_that_may_reach(number, needed),
            threat=threat,
            pins=frozenset(threat_dice.used),
            party=party_at(place),
            has_food=has_food_at(place),
            columns=(turn.report.terms if turn else last_terms).columns,
            turn=turn,
            retell=given.get("retell", 0),
            text=given.get("text", ""),
            note=given.get("note", ""),
        )

    def special_card(special: PlacedSpecial) -> SpecialCard:
        place = TurnPlace(index, special.name)
        given = dice.for_turn(place).overrides
        return SpecialCard(place, special, turns.get(place), given.get("text", ""), given.get("note", ""))

    def quiet_day(remaining: int) -> QuietDay:
        place = TurnPlace(index, quiet_day_name(remaining))
        return QuietDay(place, remaining, party_at(place))

    last_rolled = rolls_printed
    while TurnPlace(index, str(last_rolled + 1)) in turns:
        last_rolled += 1
    days_left = range(leg.days, 0, -1) if leg.low_touch else ()
    return LegCards(
        part=index,
        leg=leg,
        key=dice.keys[index],
        terms=leg_terms,
        first_party=next((turn.report.terms.party for turn in so_far if turn.place.part == index), leg_terms.party),
        rolls=[roll_card(number) for number in range(1, rolls_printed + 1)],
        overflow=[roll_card(number) for number in range(rolls_printed + 1, last_rolled + 1)],
        specials=[special_card(special) for special in placed_specials(leg)],
        quiet_days=[quiet_day(remaining) for remaining in days_left],
    )


def _sums_that_may_reach(number: int, needed: Mapping[int, int]) -> frozenset[int]:
    """Allowing for one day lost by choice, or for one step's change of pace."""
    by_a_lost_day = {total for total in SUMS if needed[total] >= min(number - 1, max(needed.values()))}
    by_another_pace = {total + step for total in SUMS if needed[total] >= number for step in (A, C)}
    return frozenset(by_a_lost_day | by_another_pace)


def _threat(route: Route, leg: Leg, rows: Sequence[Row], dice: Dice) -> Threat | None:
    table = route.threat_table(leg, leg.threat_terrains[0])
    if table and any(row.result == tables.HOSTILE for row in rows):
        return table.draw(dice, "threat")
    return None


def _rows(
    route: Route, leg: Leg, party: Party, has_food: bool, natural: int, dice: RouteDice, place: TurnPlace
) -> tuple[Row, ...]:
    def outcome(result: int, prepared: bool, has_food: bool = has_food) -> Outcome:
        circumstances = Circumstances(
            result=result,
            prepared=prepared if EVENTS[result].check else None,
            has_kit=prepared,
            may_flee=False,
            has_paca=party.pacas.size > 0,
            house_rules=route.house_rules,
            has_food=has_food,
        )
        return outcome_of(circumstances, dice.without_overrides(place))

    may_have_food = route.supplies.rations != 0 or any(each.resupply.rations for each in route.legs)
    rows = []
    for result, group in groupby(SUMS, lambda total: tables.result_of(natural, total + leg.modifier)):
        totals = list(group)
        sums = range(totals[0], totals[-1] + 1)
        may_be_unprepared = sums[-1] >= BEST_WITH_A_CHECK_IN_C or result in tables.KIT_EVENTS
        may_be_prepared = sums[0] < SUMS[-1]
        prepared = outcome(result, prepared=True) if may_be_prepared else None
        unprepared = outcome(result, prepared=False) if may_be_unprepared else None
        costs = _costs_to_choose(route, party, has_food, unprepared) if unprepared else ()
        with_food = without_food = costs
        if costs and not has_food and may_have_food:
            with_food = _costs_to_choose(route, party, True, outcome(result, prepared=False, has_food=True))
        if any(cost in tables.FOOD_COSTS for cost in costs):
            without_food = _costs_to_choose(route, party, False, outcome(result, prepared=False, has_food=False))
        rows.append(Row(result, sums, prepared, unprepared, costs, with_food, without_food))
    return tuple(rows)


def _costs_to_choose(route: Route, party: Party, has_food: bool, planned: Outcome) -> tuple[str, ...]:
    if planned.result not in tables.OPTION_EVENTS:
        return ()
    costs = costs_payable(planned.result, party.pacas.size > 0, has_food)
    if route.house_rules.unprepared == "never_delay":
        costs.remove("delay")
    return tuple(dict.fromkeys((planned.cost, *costs)))


def _days_to_roll_for(leg: Leg) -> int:
    return leg.days - sum(min(special.progress, tables.PROGRESS) for special in leg.specials)


def _rolls_needed(leg: Leg, total: int, rows_of: Callable[[int], Sequence[Row]]) -> int:
    """The most of these dice that a checklist with this sum can need, if it is delayed wherever it can be."""
    if leg.low_touch:
        return 0 if leg.specials else 1  # Ruling 11.
    rolls, to_go = 0, _days_to_roll_for(leg)
    while to_go > 0:
        rolls += 1
        row = next(row for row in rows_of(rolls) if total in row.sums)
        to_go -= min(outcome.progress for outcome in (row.prepared, row.unprepared) if outcome)
    return rolls
