"""One Travel Day of the caravan game. Rulings are numbered as in docs/caravan.md."""

from functools import cache
from typing import NamedTuple

from prep.core.dice import Dice, Table
from prep.core.rules import Turn
from prep.systems.caravan import tables
from prep.systems.caravan.route import Route
from prep.systems.caravan.tables import CRISIS, DELAYS, EVENTS, HOSTILE, KIT_EVENTS, NO_COST, TAILWIND, C
from prep.systems.caravan.terms import Appointment, Terms, appointments, kits_declared, terms

Changes = tuple[tuple[str, str], ...]
YES_OR_NO = (True, False)
_UNCHANGED: dict[str, str] = {}


class State(NamedTuple):
    leg: int
    remaining: int
    kits: int
    fled: bool = False
    specials: int = 0
    """How many of the leg's have been played."""
    rolled: bool = False
    """A Low-Touch leg has had its one roll."""
    changes: Changes = ()
    """Checks changed on the road."""


class Outcome(NamedTuple):
    """What a day came to. `result` is None on a day without a die."""

    events: frozenset[str]
    progress: int
    kit: bool
    result: int | None = None
    prepared: bool | None = None
    cost: str = NO_COST
    fled: bool = False


class Told(NamedTuple):
    """The one fact that a step tells."""

    terms: Terms
    outcome: Outcome
    remaining: int
    kits: int
    special: Appointment | None


class Situation(NamedTuple):
    """All that decides what a result costs."""

    result: int
    prepared: bool | None
    has_kit: bool
    may_flee: bool
    has_paca: bool
    unprepared_rule: str
    flee_rule: str


class Caravan:
    """The rules, bound to one route."""

    rerolled: tuple[str, ...] = ("roll",)

    def __init__(self, route: Route) -> None:
        self.route = route
        self.specials = [appointments(leg) for leg in route.legs]
        self.mouths = route.party.mouths
        self._terms: dict[tuple[int, Changes], tuple[Terms, dict[int, Situation]]] = {}
        self.enter = cache(self._enter)
        self.start = self.enter(0, kits_declared(route), fled=False)

    def _enter(self, leg: int, kits: int, fled: bool) -> State:
        """The first morning of a leg: supplies carry over, and surplus progress doesn't (ruling 7)."""
        ahead = self.route.legs[leg]
        fled = fled and self.route.house_rules.trip == "journey"
        return State(leg, ahead.days, kits + (ahead.resupply.road_kits or 0), fled)

    def place(self, state: State) -> tuple[int, str | None]:
        if special := self._due(state):
            return state.leg, special.name
        return state.leg, f"quiet {state.remaining}" if self._is_quiet(state) else None

    def step(self, state: State, dice: Dice) -> tuple[State | None, Turn]:
        leg, remaining, kits, fled, played, rolled, changes = state
        if changed := dice.pick("checklist", _UNCHANGED):  # Ruling 12.
            changes = tuple(sorted((dict(changes) | changed).items()))
        today, situations = self._terms.get((leg, changes)) or self._work_out(leg, changes)

        if special := self._due(state):
            played += 1
            kit = kits > 0 and dice.pick("kit", False, YES_OR_NO)
            outcome = Outcome(frozenset({"special"}), dice.pick("progress", special.special.progress), kit)
        elif self._is_quiet(state):
            outcome = Outcome(frozenset(), 1, kit=False)
        else:
            rolled = self.route.legs[leg].low_touch
            situation = situations[dice.roll(today.d10, "roll")]
            if fled or not kits:
                situation = _after_spending(situation, kits > 0, fled)
            outcome = dice.resolve(resolve, situation)

        kits -= outcome.kit
        fled |= outcome.fled
        events = outcome.events | {"kits_run_out"} if outcome.kit and not kits else outcome.events
        lost = self.mouths if outcome.cost in tables.FOOD_COSTS else 0  # Ruling 1.
        remaining = max(remaining - outcome.progress, len(self.specials[leg]) - played)  # Ruling 5.
        dice.tell(Told(today, outcome, remaining, kits, special))

        after, gained = None, 0
        if remaining:
            after = State(leg, remaining, kits, fled, played, rolled, changes)
        elif leg + 1 < len(self.specials):
            after, gained = self.enter(leg + 1, kits, fled), self.route.legs[leg + 1].resupply.rations or 0
        return after, Turn(1, today.meal, lost, gained, events)

    def _due(self, state: State) -> Appointment | None:
        waiting = self.specials[state.leg]
        if state.specials < len(waiting) and state.remaining <= waiting[state.specials].due:
            return waiting[state.specials]
        return None

    def _is_quiet(self, state: State) -> bool:
        """A day of a Low-Touch leg whose one roll is made, or replaced by Specials (ruling 11)."""
        return state.rolled or (self.route.legs[state.leg].low_touch and bool(self.specials[state.leg]))

    def _work_out(self, leg: int, changes: Changes) -> tuple[Terms, dict[int, Situation]]:
        route, house = self.route, self.route.house_rules
        today = terms(route, route.legs[leg], dict(changes))
        may_flee, has_paca = today.columns["transport"] != C, route.party.pacas.size > 0
        situations = {}
        for result, event in EVENTS.items():
            prepared = today.columns[event.check] != C if event.check else None
            situations[result] = Situation(result, prepared, True, may_flee, has_paca, house.unprepared, house.flee)
        self._terms[leg, changes] = today, situations
        return today, situations


@cache
def _after_spending(situation: Situation, has_kit: bool, fled: bool) -> Situation:
    return situation._replace(has_kit=has_kit, may_flee=situation.may_flee and not fled)


@cache
def costs(result: int, has_paca: bool) -> Table[str]:
    """What an event can cost this party, as a die that picks evenly."""
    return Table(cost for cost in EVENTS[result].costs if has_paca or cost != "paca")


def first_other_cost(result: int) -> str:
    """The first cost that is not the delay."""
    return next(cost for cost in EVENTS[result].costs if cost not in DELAYS)


def resolve(situation: Situation, dice: Dice) -> Outcome:
    """What the party makes of a result."""
    result, prepared = situation.result, situation.prepared
    events = {EVENTS[result].key}
    needs_kit = result in KIT_EVENTS
    kit = situation.has_kit and dice.pick("kit", needs_kit and bool(prepared), YES_OR_NO)  # Ruling 2.
    cost = NO_COST if kit and needs_kit else _cost(situation, dice)
    if needs_kit and prepared and not situation.has_kit:
        events.add("kit_lacking")
    fled = False
    if result == HOSTILE:
        fled = situation.may_flee and dice.pick("flee", situation.flee_rule == "first_chance", YES_OR_NO)  # Ruling 6.
        if not prepared:
            events.add("surprised")
    usual = 0 if fled or cost in DELAYS else 2 if result == TAILWIND else 1
    progress = dice.pick("progress", usual)
    if not progress:
        events.add("delay")
    return Outcome(frozenset(events), progress, kit, result, prepared, cost, fled)


def _cost(situation: Situation, dice: Dice) -> str:
    result = situation.result
    if result == CRISIS:  # Ruling 3.
        return dice.pick("cost", NO_COST, ("delay", NO_COST))
    if not EVENTS[result].costs:
        return NO_COST
    table = costs(result, situation.has_paca)
    if situation.prepared and result not in KIT_EVENTS:  # Ruling 2.
        usual = NO_COST
    elif (situation.prepared and situation.has_kit) or situation.unprepared_rule == "never_delay":
        usual = first_other_cost(result)
    elif situation.unprepared_rule == "drawn":  # Ruling 1.
        usual = dice.roll(table, "cost die")
    else:
        usual = table.faces[0]
    # A Discovery's name for its delay is "time lost". Either word will do.
    either = ("delay",) if "time_lost" in table.faces else ()
    picked = dice.pick("cost", usual, (*table.faces, *either, NO_COST))
    return "time_lost" if picked in either else picked
