"""One turn of AX&X: a leg, and any days that it loses. Rulings are numbered as in docs/axx.md."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache, partial
from itertools import accumulate
from typing import Any, NamedTuple

from prep.core.dice import YES_OR_NO, Dice
from prep.core.fields import Group
from prep.core.rules import Totals, Turn
from prep.games.axx import leg, tables
from prep.games.axx.carriers import Wear, starting_wear
from prep.games.axx.changes import NOTHING_TICKED, Bought, Ticked, with_beasts
from prep.games.axx.ground import Camp, Crossing, Distance, Ground, crossings, whole_if_possible
from prep.games.axx.leg import Happenings, Outcome, RestDay, Tally
from prep.games.axx.mishaps import Meeting, Setting, day_lost_to
from prep.games.axx.override import UNNAMED_GUIDE, Guide
from prep.games.axx.route import Route

# Choices that no route file can make. They keep the days of an older format (see upgrade.py).
MOUNTS_NEEDED = "mounts needed"
ENTERS_THE_NEXT_STAGE = "enters the next stage"
REST_IS_UNEVENTFUL = "rest is uneventful"


class State(NamedTuple):
    stage: int
    left: Distance
    """The distance to the stage's end."""
    leg: int
    """The coming leg's number. It stops counting after the last one that the stage lists by number."""
    marks: int
    wear: Wear
    guide: Guide | None = None
    """Who has taken over from the stage's own."""
    travelers: Group | None = None
    """Who is with the party, once that is not who set out."""
    bought: Bought = ()
    """Beasts gained on the road."""
    absent: frozenset[str] = frozenset()
    """Travelers who were lost by name, in folded case."""
    ticked: Ticked = NOTHING_TICKED


class Morning(NamedTuple):
    """All that is settled before a leg's Check is rolled."""

    setting: Setting
    wear: Wear
    new_guide: Guide | None
    wind: str | None
    is_waved: bool
    reach: int
    """The distance of a whole leg on the ground where it begins."""


class Move(NamedTuple):
    """Where a leg ends."""

    stage: int
    left: Distance
    """0 where the day ends at that stage's end."""
    distance: Distance
    """A leg that halts on the ground where it began counts in full."""


class LegReport(NamedTuple):
    """What happened on a leg."""

    morning: Morning
    move: Move
    outcome: Outcome
    camp: Camp | None = None
    """Where they rest after it, if they do."""
    rest: tuple[RestDay, ...] = ()
    """The turn's `Totals` and `outcome.marks` leave these days out."""

    @property
    def marks(self) -> int:
        """On the Count, after any rest."""
        return self.rest[-1].marks if self.rest else self.outcome.marks

    @property
    def setting(self) -> Setting:
        return self.morning.setting

    @property
    def happenings(self) -> Happenings:
        return self.outcome.detail.happenings

    @property
    def event(self) -> str:
        """The one event that names the leg: its Mishap, or else storm, calm or clean."""
        return next(name for name in (*tables.MISHAPS, "storm", "calm", "clean") if name in self.outcome.events)

    @property
    def days_lost(self) -> tuple[str, ...]:
        """The cause of each."""
        causes = (*self.happenings.days_lost, *day_lost_to(self.outcome.detail.count_check, "count_check"))
        return causes[: self.outcome.days - 1]

    @property
    def day_of_the_marks(self) -> int:
        """The day, from 0, on which the leg's marks are filled."""
        return self.outcome.days - 1 - self.outcome.detail.days_after_the_marks

    def encounter(self, day: int) -> Meeting | None:
        """What is met in the wild on one of the leg's days, from 0."""
        by_day = self.outcome.detail.encounters
        return by_day[day] if by_day else None


AxxTurn = Turn[State, LegReport]


class AxxRules:
    """The rules, bound to one route."""

    main_die = "check"
    rerolled: tuple[str, ...] = ("check", "mishap")

    def __init__(self, route: Route, bought: Bought = (), ticked: Ticked = NOTHING_TICKED) -> None:
        self.as_set_out, self.bought, self.ticked = route, bought, ticked
        self.route = route = ticked.laid_over(with_beasts(route, bought))
        self._others = cache(partial(AxxRules, self.as_set_out))
        self.crossings = crossings(route)
        self.full = route.count.marks if route.count else 0
        known = [
            frozenset(carrier.name for carrier in crossing.carriers if carrier.is_known) for crossing in self.crossings
        ]
        self.known_ahead = list(accumulate(reversed(known), lambda later, here: later | here))[::-1]
        self.start = State(
            0, self.crossings[0].length, 1, route.count.filled if route.count else 0, starting_wear(route)
        )

    def with_changes(self, bought: Bought, ticked: Ticked = NOTHING_TICKED) -> "AxxRules":
        """Bound to the route as the party has changed it on the road."""
        return self if bought == self.bought and ticked == self.ticked else self._others(bought, ticked)

    def at(self, state: State) -> "AxxRules":
        return self.with_changes(state.bought, state.ticked)

    def place(self, state: State) -> tuple[int, str | None]:
        return state.stage, None

    def likenesses(self, start: State) -> list[object]:
        if self.at(start) is not self:
            return self.at(start).likenesses(start)
        whole = dict(self.route) | {"stages": None}
        return [
            (whole, crossing.likeness, known) for crossing, known in zip(self.crossings, self.known_ahead, strict=True)
        ]

    def step(self, state: State, dice: Dice) -> tuple[State | None, Totals, LegReport]:
        stage, left, number, marks, wear, guide, travelers, bought, absent, ticked = state
        if bought != self.bought or ticked != self.ticked:
            return self.at(state).step(state, dice)
        change: Mapping[str, Any] = dice.pick("change", {})  # Of a change, only its marks bear on the rules.
        more_marks = change.get("marks", 0) if change else 0
        company = travelers or self.route.party.travelers
        mouths = company.size
        morning, move, tally = dice.resolve(self._set_out, stage, left, number, marks, wear, guide, absent, company)
        if tally:
            if more_marks > 0 and marks < self.full:  # They can fill the Count as any others do.
                tally, more_marks = tally._replace(added=more_marks), 0
            outcome = dice.resolve(leg.with_dice, morning.setting, morning.wear, tally)
        else:
            outcome = leg.without_dice(morning.setting.ground, morning.wear, marks, is_calm=not morning.reach)

        if more_marks:
            outcome = outcome._replace(marks=min(max(outcome.marks + more_marks, 0), self.full))

        days, marks, wear, events, _ = outcome
        report, guide = LegReport(morning, move, outcome), morning.new_guide
        if rest := dice.pick("rest", 0):
            report = self._with_rest(report, rest, guide, dice)
            marks, wear = report.marks, report.outcome.wear

        after, gained = None, 0
        if move.left and move.stage == stage:
            number += number <= self.crossings[stage].last_listed
            after = State(stage, move.left, number, marks, wear, guide, travelers, bought, absent, ticked)
        elif not self._arrives(move):
            stage, left, wear, guide = dice.resolve(self._next_stage, move, wear, guide, absent)
            after = State(stage, left, 1, marks, wear, guide, travelers, bought, absent, ticked)
            gained = self.route.stages[stage].resupply.rations or 0
        totals = Totals(days, mouths, mouths if "rations_lost" in events else 0, gained, events)  # Ruling 16.
        return after, totals, report

    def _set_out(
        self,
        stage: int,
        left: Distance,
        number: int,
        marks: int,
        wear: Wear,
        guide: Guide | None,
        absent: frozenset[str],
        company: Group,
        dice: Dice,
    ) -> tuple[Morning, Move, Tally | None]:
        """There is no tally for a leg without a Check, which fills no mark (rulings 9 and 16)."""
        crossing = self.crossings[stage]
        ground = crossing.stretch_at(left, wear.gone).ground
        morning = dice.resolve(self.morning, crossing, ground, number, wear, guide, absent, company)
        miles: str | None = dice.pick("progress", None)
        move = self.move(stage, left, morning) if miles is None else self._move_by(miles, stage, left, dice)
        if morning.is_waved or not morning.reach:
            return morning, move, None
        night = _night(dice)
        if marks >= self.full:  # No night matters, so the odds can share one tally.
            return morning, move, Tally(marks, self.full, 0, False, False, False)
        ends_on = self.crossings[move.stage]
        is_open, without_vessel = (
            ends_on.camp_at(move.left, gone, night).is_open for gone in (wear.gone, crossing.vessels)
        )
        return morning, move, Tally(marks, self.full, 0, not self._arrives(move), is_open, without_vessel)

    def _with_rest(self, report: LegReport, days: int, guide: Guide | None, dice: Dice) -> LegReport:
        """Rulings 6 and 14. The Count stops at the journey's goal."""
        move, outcome = report.move, report.outcome
        camp = self.crossings[move.stage].camp_at(move.left, outcome.wear.gone, _night(dice))
        if dice.pick(REST_IS_UNEVENTFUL, False):
            camp = camp._replace(is_open=False, is_wild=False)
        setting = report.setting._replace(guide=guide or report.setting.guide)
        rest = leg.rest(days, camp, setting, outcome.marks, 0 if self._arrives(move) else self.full, dice)
        wear = outcome.wear._replace(winded=frozenset(), lame=max(outcome.wear.lame - days, 0))
        return report._replace(outcome=outcome._replace(wear=wear), camp=camp, rest=rest)

    def _arrives(self, move: Move) -> bool:
        return not move.left and move.stage + 1 == len(self.crossings)

    def morning(
        self,
        crossing: Crossing,
        ground: Ground,
        number: int,
        wear: Wear,
        guide: Guide | None,
        absent: frozenset[str],
        company: Group,
        dice: Dice,
    ) -> Morning:
        is_waved = dice.pick("safe", crossing.is_safe(number), YES_OR_NO)
        storm = not is_waved and not ground.overland and number in crossing.stage.storms
        wind = _wind(ground, is_waved, storm, dice)

        wear = wear.next_morning(dice)
        mounts_needed: int | None = dice.pick(MOUNTS_NEEDED, None) if ground.mounts else None
        riders = company.size
        can_ride = len(ground.sound_mounts(wear)) >= mounts_needed if mounts_needed else ground.can_ride(wear, riders)
        rides = can_ride and not dice.pick("walk", False, YES_OR_NO)
        pace = dice.pick("pace", crossing.pace, tuple(tables.PACES))
        if pace == "forced_march" and not ground.can_force(wear, wind):
            pace = "steady"
        handed_over: Mapping[str, Any] = dice.pick("guide", {})
        if handed_over:
            guide = self._guide_from(handed_over)

        setting = Setting(
            ground=ground,
            guide=guide or crossing.guide,
            pace=pace,
            aid=dice.pick("aid", self.route.party.aid, YES_OR_NO),
            storm=storm,
            rides=rides,
            company=company,
            mounts_needed=mounts_needed,
            gone=wear.gone,
            absent=absent,
            led=wear.unshod | wear.unloaded if rides else frozenset(),
            may_give_up=not wear.gave_up,
            house_rules=self.route.house_rules,
        )
        return Morning(setting, wear, guide, wind, is_waved, ground.distance(wear, pace, wind, rides))

    def _guide_from(self, given: Mapping[str, Any]) -> Guide:
        """A name that the route has for a guide brings that guide's bonuses, under any that are given."""
        party = self.route.party
        known = (party.guide, *(crossing.guide for crossing in self.crossings), *party.other_guides)
        same = next((guide for guide in known if guide.name.casefold() == given.get("name", "").casefold()), None)
        return (same or Guide.model_construct()).model_copy(update=given)

    def move(self, stage: int, left: Distance, morning: Morning) -> Move:
        """Go on from ground to ground for the share of the day that is left, until it is spent or they halt.

        Ruling 2.
        """
        setting, reach = morning.setting, morning.reach
        stretch = self.crossings[stage].stretch_at(left, setting.gone)
        if reach <= left - stretch.ends or (not stretch.ends and self.crossings[stage].halts):
            return Move(stage, max(left - reach, 0), reach)

        spare: Distance = reach  # How far the rest of the day would take them on the ground that they are on.
        covered: Distance = 0
        while True:
            spare -= left - stretch.ends
            covered, left = covered + left - stretch.ends, stretch.ends
            if not left:
                if self.crossings[stage].halts:
                    return Move(stage, 0, covered)
                stage += 1
                left = self.crossings[stage].length
            stretch = self.crossings[stage].stretch_at(left)
            reach_here = stretch.ground.distance(morning.wear, setting.pace, None, setting.rides)
            spare, reach = whole_if_possible(Fraction(spare * reach_here, reach)), reach_here
            if spare <= left - stretch.ends:
                return Move(stage, left - spare, covered + spare)

    def _move_by(self, miles: str, stage: int, left: Distance, dice: Dice) -> Move:
        """Go as far as the GM says, whatever the ground, unless a halt comes first."""
        distance = spare = whole_if_possible(Fraction(miles) * self.crossings[stage].scale)
        while not self.crossings[stage].halts and (
            spare > left or (spare == left and dice.pick(ENTERS_THE_NEXT_STAGE, False))
        ):
            stage, spare = stage + 1, spare - left
            left = self.crossings[stage].length
        return Move(stage, max(left - spare, 0), distance - max(spare - left, 0))

    def _next_stage(
        self, move: Move, wear: Wear, guide: Guide | None, absent: frozenset[str], dice: Dice
    ) -> tuple[int, Distance, Wear, Guide | None]:
        """The stage of the next morning, the distance left on it, and what the party brings to it."""
        wear = wear._replace(unmended=False)  # Ruling 13.
        if move.left:
            return move.stage, move.left, wear, guide
        following = self.crossings[move.stage + 1]
        return following.index, following.length, *self.brought_to(following, wear, guide, absent)

    def brought_to(
        self, following: Crossing, wear: Wear, guide: Guide | None, absent: frozenset[str]
    ) -> tuple[Wear, Guide | None]:
        """What a stage takes over from the one before it."""
        crossing = self.crossings[following.index - 1]
        if crossing.halts:
            wear = self._after_a_halt(crossing, following, wear)
        if not crossing.keeps_guide:
            guide = UNNAMED_GUIDE if following.guide.name.casefold() in absent else None
        return wear, guide

    def _after_a_halt(self, crossing: Crossing, following: Crossing, wear: Wear) -> Wear:
        """Shoes are mended and mounts get their wind back. Lameness goes on if those mounts do (ruling 14)."""
        same = self.known_ahead[following.index]
        if crossing.keeps_carriers:
            same |= crossing.vessels
        mounts_go_on = any(carrier.kind == "mount" and carrier.name in same for carrier in crossing.carriers)
        has_them = any(carrier.kind == "mount" and carrier in crossing.carriers for carrier in following.carriers)
        rested = Wear(wear.gone & same, gave_up=wear.gave_up)
        return rested._replace(lame=wear.lame, lamed=wear.lamed) if mounts_go_on and has_them else rested


def _night(dice: Dice) -> str | None:
    """None leaves it to where the day ends."""
    return dice.pick("night", None, tables.NIGHTS)


def _wind(ground: Ground, is_waved: bool, storm: bool, dice: Dice) -> str | None:
    """Rulings 9, 11, 20 and 21."""
    if ground.road_name != "sea" or ground.in_boats:
        return None
    wind = ground.wind
    if ground.under_sail and not wind:
        wind = "cross" if is_waved else dice.roll(tables.WIND, "wind die")
    wind = dice.pick("wind", wind, tuple(tables.WINDS))
    return "cross" if storm and wind == "none" else wind
