"""One Travel Day of the caravan game. Rulings are numbered as in docs/caravan.md."""

from typing import NamedTuple

from prep.core.dice import YES_OR_NO, Dice
from prep.core.rules import Totals, Turn
from prep.games.caravan import tables
from prep.games.caravan.results import Circumstances, Outcome, outcome_of
from prep.games.caravan.route import Party, Route
from prep.games.caravan.tables import EVENTS, A, C
from prep.games.caravan.terms import PlacedSpecial, Terms, kits_declared, placed_specials, terms
from prep.route.threat_table import Threat

QUIET_DAY = Outcome(frozenset(), tables.PROGRESS, kit=False)
PAYS_IN_FOOD_REGARDLESS = "pays in food regardless"
"""A choice that no route can make, for the days of an older format."""


class State(NamedTuple):
    leg: int
    remaining: int
    kits: int
    fled: bool = False
    specials_played: frozenset[str] = frozenset()
    """On this leg."""
    has_rolled: bool = False
    """A Low-Touch leg has had its one roll."""
    changed_checks: tuple[tuple[str, str], ...] = ()
    """Those changed on the road, on this leg."""
    previewed: bool = False
    party: Party | None = None
    """Who is with the party, once that is not who set out."""
    rations: int | None = None
    """That morning, where a ledger has counted them. The odds need not: to lack food changes no day and no meal."""


class DayReport(NamedTuple):
    """What happened on a day."""

    terms: Terms
    changed_checks: tuple[str, ...]
    """Those changed that morning."""
    special: PlacedSpecial | None
    outcome: Outcome
    remaining: int
    kits: int
    threat: Threat | None
    """Who is met in a Hostile Encounter, if the GM has a table."""
    previewed: bool
    has_food: bool
    """Some was left after the meal."""
    evening: State
    """Before any next leg begins."""


CaravanTurn = Turn[State, DayReport]


class CaravanRules:
    """The rules, bound to one route."""

    main_die = "roll"
    rerolled: tuple[str, ...] = ("roll",)

    def __init__(self, route: Route) -> None:
        self.route = route
        self.terms = [terms(route, leg) for leg in route.legs]
        self.specials = [placed_specials(leg) for leg in route.legs]
        self.threat_tables = [route.threat_table(leg, leg.threat_terrains[0]) for leg in route.legs]
        setting_out = State(0, 0, kits_declared(route), "flee" in route.spent, previewed="preview" in route.spent)
        self.start = self.first_morning(0, setting_out)

    def place(self, state: State) -> tuple[int, str | None]:
        if special := self._special_due(state):
            return state.leg, special.name
        return state.leg, quiet_day_name(state.remaining) if self._is_quiet(state) else None

    def likenesses(self, start: State) -> list[object]:
        """The kits at the start come from all the legs, but they are in the state."""
        whole = dict(self.route) | {"legs": None}
        return [(whole, leg, self.route.ticks(leg)) for leg in self.route.legs]

    def step(self, state: State, dice: Dice) -> tuple[State | None, Totals, DayReport]:
        leg, remaining, kits, fled, specials_played, has_rolled, changed_checks, previewed, party, rations = state

        changed_today: dict[str, str] = dice.pick("checklist", {})  # Ruling 12.
        if changed_today:
            changed_checks = tuple(sorted((dict(changed_checks) | changed_today).items()))
        today = self.terms[leg]
        if changed_checks or party:
            today = terms(self.route, self.route.legs[leg], dict(changed_checks), party)
            if today.lost_its_transport and not dice.pick("walk", True, YES_OR_NO):
                today = terms(self.route, self.route.legs[leg], dict(changed_checks), party, walks=False)
        may_preview = today.columns["knowledge"] == A and not previewed
        previews = may_preview and dice.pick("preview", False, YES_OR_NO)  # Ruling 6.

        has_food = rations is None or rations > today.meal or dice.pick(PAYS_IN_FOOD_REGARDLESS, False)
        if due := self._special_due(state):
            specials_played |= {due.name}
            kit = kits > 0 and dice.pick("kit", False, YES_OR_NO)
            outcome = Outcome(frozenset({"special"}), dice.pick("progress", due.special.progress), kit)
        elif self._is_quiet(state):
            outcome = QUIET_DAY
        else:
            has_rolled = self.route.legs[leg].low_touch
            result = dice.roll(today.d10, "roll")
            outcome = dice.resolve(outcome_of, self._circumstances(result, today, state, has_food))

        threat = None
        if outcome.result == tables.HOSTILE and (table := self.threat_tables[leg]):
            threat = table.draw(dice, "threat")

        events = outcome.events
        if outcome.kit:
            kits -= 1
            if not kits:
                events |= {"kits_run_out"}
        fled = fled or outcome.fled
        lost = tables.RATIONS_LOST * today.mouths if outcome.cost in tables.FOOD_COSTS else 0  # Ruling 1.
        remaining = max(remaining - outcome.progress, len(self.specials_waiting(leg, specials_played)))  # Ruling 5.

        after, gained = None, 0
        now = State(
            leg, remaining, kits, fled, specials_played, has_rolled, changed_checks, previewed or previews, party
        )
        if remaining:
            after = now
        elif leg + 1 < len(self.route.legs):
            after = self.first_morning(leg + 1, now)
            gained = self.route.legs[leg + 1].resupply.rations or 0
        report = DayReport(
            terms=today,
            changed_checks=tuple(changed_today),
            special=due,
            outcome=outcome,
            remaining=remaining,
            kits=kits,
            threat=threat,
            previewed=previews,
            has_food=has_food,
            evening=now,
        )
        return after, Totals(days=1, meal=today.meal, lost=lost, gained=gained, events=events), report

    def first_morning(self, index: int, last_night: State) -> State:
        """Supplies carry over to a new leg, and surplus progress doesn't (ruling 7)."""
        leg = self.route.legs[index]
        morning = State(index, leg.days, last_night.kits + (leg.resupply.road_kits or 0), party=last_night.party)
        if index and self.route.house_rules.trip == "leg":  # Ruling 6.
            return morning
        return morning._replace(fled=last_night.fled, previewed=last_night.previewed)

    def specials_waiting(self, leg: int, played: frozenset[str]) -> list[PlacedSpecial]:
        specials = self.specials[leg]
        return [special for special in specials if special.name not in played] if played else specials

    def _special_due(self, state: State) -> PlacedSpecial | None:
        waiting = self.specials_waiting(state.leg, state.specials_played)
        return waiting[0] if waiting and state.remaining <= waiting[0].due else None

    def _is_quiet(self, state: State) -> bool:
        """A day of a Low-Touch leg whose one roll is made, or replaced by Specials (ruling 11)."""
        return state.has_rolled or (self.route.legs[state.leg].low_touch and bool(self.specials[state.leg]))

    def _circumstances(self, result: int, today: Terms, state: State, has_food: bool) -> Circumstances:
        check = EVENTS[result].check
        return Circumstances(
            result=result,
            prepared=today.columns[check] != C if check else None,
            has_kit=state.kits > 0,
            may_flee=today.columns["transport"] != C and not state.fled,
            has_paca=today.party.pacas.size > 0,
            house_rules=self.route.house_rules,
            has_food=has_food,
        )


def quiet_day_name(remaining: int) -> str:
    """A Low-Touch day without a roll is known by the days that were left that morning."""
    return f"quiet {remaining}"
