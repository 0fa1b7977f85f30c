"""One turn of AX&X: a leg, and any days that it loses. Rulings are numbered as in docs/axx.md."""

from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from prep.core.dice import YES_OR_NO, Dice
from prep.core.rules import Totals
from prep.games.axx import tables
from prep.games.axx.ground import Ground, Movement, Wear, grounds
from prep.games.axx.leg import Outcome, Setting, count_fills, travel
from prep.games.axx.route import Route

_PACES, _WINDS = tuple(tables.PACES), tuple(tables.WINDS)
_WAVED = Outcome(events=frozenset({"clean"}))
_CALM = Outcome(events=frozenset({"calm"}))


class State(NamedTuple):
    stage: int
    left: int
    """The distance to the stage's end, in its ground's units."""
    leg: int
    """The coming leg's number. It stops counting after the last one that the stage lists by number."""
    marks: int
    wear: Wear


class Told(NamedTuple):
    """The last fact that a step tells. Before it come the leg's beats and tests, in order."""

    setting: Setting
    movement: Movement
    wind: str | None
    waved: bool
    left: int
    marks: int
    wear: Wear


class AxxRules:
    """The rules, bound to one route."""

    main_die = "check"
    rerolled: tuple[str, ...] = ("check", "mishap")

    def __init__(self, route: Route) -> None:
        self.route = route
        self.grounds = grounds(route)
        self.full = route.count.marks if route.count else 0
        self.travelers, self.aid = route.party.travelers.size, route.party.aid
        self._settings: dict[tuple[int, Wear, str, str | None, bool, bool], tuple[Setting, Movement]] = {}
        # A stage's own carrier is one met before only if it has the same name.
        known = [{c.title for c in ground.carriers if c.name or c in route.party.carriers} for ground in self.grounds]
        self._ahead = list(accumulate(reversed(known), lambda later, here: later | here))[::-1]
        self.enter = cache(self._enter)
        self.start = self.enter(0, 0, Wear())

    def _enter(self, stage: int, marks: int, wear: Wear) -> State:
        """A stage's first morning. Only the loss of a carrier outlasts the stage that it happened in."""
        gone = wear.gone & self._ahead[stage]
        return State(stage, self.grounds[stage].length, 1, marks, Wear(gone=gone, gave_up=wear.gave_up))

    def place(self, state: State) -> tuple[int, str | None]:
        return state.stage, None

    def step(self, state: State, dice: Dice) -> tuple[State | None, Totals, None]:
        stage, left, leg, marks, wear = state
        ground = self.grounds[stage]
        waved = dice.pick("safe", ground.is_safe(leg), YES_OR_NO)
        storm = not waved and leg in ground.stage.storms
        wind = _wind(ground, waved, storm, dice) if ground.stage.road == "sea" else None
        key = stage, wear, dice.pick("pace", ground.pace, _PACES), wind, dice.pick("aid", self.aid, YES_OR_NO), storm
        setting, movement = self._settings.get(key) or self._settings.setdefault(key, self._work_out(*key))

        rolls = movement.distance and not waved  # Rulings 9 and 16.
        lost, new_marks, harm, events = (
            dice.resolve(travel, setting) if rolls else _WAVED if movement.distance else _CALM
        )
        left = max(left - movement.distance, 0)
        is_last = not left and stage + 1 == len(self.grounds)
        if rolls and marks < self.full:
            marks += new_marks + (ground.open_nights and not is_last)  # Ruling 5.
            if marks >= self.full:
                filled = dice.resolve(count_fills, setting)
                marks, lost, events = self.full, lost + filled.days_lost, events | filled.events
        wear = _worn(ground, wear, harm)
        dice.tell(Told(setting, movement, wind, waved, left, marks, wear))

        after, gained = None, 0
        if left:
            after = State(stage, left, leg + (leg <= ground.last_listed), marks, wear)
        elif not is_last:
            after, gained = self.enter(stage + 1, marks, wear), self.route.stages[stage + 1].resupply.rations or 0
        spoiled = self.travelers if "rations_lost" in events else 0  # Ruling 16.
        return after, Totals(1 + lost, self.travelers, spoiled, gained, events), None

    def _work_out(
        self, stage: int, wear: Wear, pace: str, wind: str | None, aid: bool, storm: bool
    ) -> tuple[Setting, Movement]:
        route, ground = self.route, self.grounds[stage]
        movement = ground.movement(wear, pace, wind)
        setting = Setting(
            ground=ground,
            pace=movement.pace,
            aid=aid,
            storm=storm,
            carriers=movement.carriers,
            may_give_up=not wear.gave_up,
            shelters=route.house_rules.weather == "shelter",
            count_rule=route.house_rules.count if route.count else None,
        )
        return setting, movement


def _wind(ground: Ground, waved: bool, storm: bool, dice: Dice) -> str | None:
    """Rulings 9, 11, 20 and 21."""
    wind = ground.stage.wind
    if ground.under_sail and not wind:
        wind = "cross" if waved else dice.roll(tables.WIND, "wind die")
    wind = dice.pick("wind", wind, _WINDS)
    return "cross" if storm and wind == "none" else wind


@lru_cache(maxsize=4096)
def _worn(ground: Ground, wear: Wear, harm: Wear) -> Wear:
    """The carriers one leg later. What ailed a mount goes when the last one does."""
    gone, gave_up = wear.gone | harm.gone, wear.gave_up or harm.gave_up
    if not any(carrier.kind == "mount" and carrier.title not in gone for carrier in ground.movers):
        return Wear(unmended=harm.unmended, gone=gone, gave_up=gave_up)
    lame = max(wear.lame - 1, harm.lame, 0)
    return Wear(wear.walking or harm.walking, wear.winded or harm.winded, lame, harm.unmended, gone, gave_up)
