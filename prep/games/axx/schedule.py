"""Where a stage's numbered legs can be, whatever the pace and the dice. Paper that is printed once rests on this."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import zip_longest
from math import ceil
from operator import attrgetter
from random import Random
from typing import NamedTuple, TypeVar, cast

from prep.core.dice import Dice, Table
from prep.games.axx import tables
from prep.games.axx.ground import Crossing, Ground
from prep.games.axx.rules import AxxRules, LegReport, State

T = TypeVar("T")

MOST_TRIPS, LEGS_SAMPLED = 100, 600
"""`legs_needed` stops at either, since the GM is waiting to print."""


class Whereabouts(NamedTuple):
    """Of one leg."""

    usual: Ground
    """Where it begins at a Steady pace."""
    possible: tuple[Ground, ...]
    """Every ground that it may begin on."""


class Schedule:
    """A stage, as the slowest, a Steady and the fastest party would cross it."""

    def __init__(self, crossing: Crossing, may_begin_part_way: bool) -> None:
        self.crossing = crossing
        self._head_start = 1 if may_begin_part_way else 0
        self._steady = mornings(crossing, "steady", "cross", on_foot=False)
        self._slowest = mornings(crossing, "cautious", "cross", on_foot=True)
        self._fastest = mornings(crossing, "forced_march", "fair", on_foot=False)

    @property
    def usual_legs(self) -> int:
        return len(self._steady)

    def whereabouts(self, number: int) -> Whereabouts:
        crossing = self.crossing

        def left(to_go: Sequence[int], legs_done: int) -> int:
            return to_go[legs_done] if legs_done < len(to_go) else 0

        # A Breakdown or a calm can cost even the slowest party a leg or two.
        most = left(self._slowest, max(number - 3, 0)) or crossing.stretches[-1].begins
        soonest = left(self._fastest, number - 1 + self._head_start)
        possible = [each.ground for each in crossing.stretches if each.ends < most and each.begins >= soonest]
        usual = crossing.stretch_at(max(left(self._steady, number - 1), 1)).ground
        return Whereabouts(usual, tuple(dict.fromkeys([*possible, usual])))


def mornings(crossing: Crossing, pace: str, wind: str, on_foot: bool, head_start: Fraction = Fraction()) -> list[int]:
    """The distance to go on each morning, with nothing amiss. `head_start` is the share of a day that ran on to it."""
    reaches = {ground: ground.usual_distance(pace, crossing.stage.wind or wind, on_foot) for ground in crossing.grounds}
    found, days = [], -head_start
    for ground, begins, ends in crossing.stretches:
        days_at_its_end = days + Fraction(begins - ends, reaches[ground])
        found += [
            ceil(begins - (day - days) * reaches[ground]) for day in range(max(ceil(days), 0), ceil(days_at_its_end))
        ]
        days = days_at_its_end
    return found


def schedules(crossings: Sequence[Crossing]) -> list[Schedule]:
    return [
        Schedule(crossing, crossing.index > 0 and not crossings[crossing.index - 1].halts) for crossing in crossings
    ]


class _PerfectDice(Dice):
    """The last face of every die is its best: a 20, a fair wind, no encounter."""

    def roll(self, table: Table[T], purpose: str) -> T:
        return table.faces[-1]


class _PerfectDiceAt(_PerfectDice):
    def __init__(self, pace: str) -> None:
        self._pace = pace

    def pick(self, name: str, default: T, options: Sequence[T] = ()) -> T:
        return cast(T, self._pace) if name == "pace" else default


def perfect_run(rules: AxxRules) -> Iterator[tuple[int, LegReport]]:
    """Each leg of a journey on which nothing goes wrong, with the stage where it begins."""
    return ((state.stage, report) for state, report in _legs_from(rules, rules.start, _PerfectDice()))


def _legs_from(rules: AxxRules, start: State, dice: Dice) -> Iterator[tuple[State, LegReport]]:
    state: State | None = start
    while state:
        after, _, report = rules.step(state, dice)
        yield state, report
        state = after


def fewest_marks(rules: AxxRules, start: State) -> list[list[int]]:
    """For each stage, on the morning of each leg from here, if nothing goes wrong and each stage has its best pace.

    Any later leg has at least as many as the last that is listed.
    """
    found = [[start.marks] for _ in rules.crossings]
    entries = {start.stage: [start]} if rules.full else {}
    for stage in range(start.stage, len(found)):
        if stage not in entries:
            continue
        entry, runs = min(entries[stage], key=attrgetter("marks")), list[list[int]]()
        for pace in tables.PACES:
            runs.append([])
            for state, _ in _legs_from(rules, entry, _PerfectDiceAt(pace)):
                if state.stage != stage:
                    entries.setdefault(state.stage, []).append(state)
                    break
                runs[-1].append(state.marks)
        by_leg = [min(marks) for marks in zip_longest(*runs, fillvalue=rules.full)]
        # A change of pace within a stage can find a sheltered night that none of these did.
        found[stage] = [max(entry.marks - 1, start.marks), *by_leg]
    return found


class _RandomDice(Dice):
    """The same faces every time, so that a packet is too."""

    def __init__(self) -> None:
        self._random = Random(0).random

    def roll(self, table: Table[T], purpose: str) -> T:
        return table.faces[int(self._random() * len(table.faces))]


def legs_needed(rules: AxxRules, start: State) -> list[Mapping[int, float]]:
    """For each stage, roughly the chance that it takes each number of legs from here, at the planned pace."""
    dice, trips = _RandomDice(), list[Counter[int]]()
    while len(trips) < MOST_TRIPS and sum(trip.total() for trip in trips) < LEGS_SAMPLED:
        trips.append(Counter(state.stage for state, _ in _legs_from(rules, start, dice)))
    by_stage = (Counter(trip[crossing.index] for trip in trips) for crossing in rules.crossings)
    return [{legs: times / len(trips) for legs, times in seen.items()} for seen in by_stage]


def fewest_legs(crossing: Crossing) -> int:
    """In a stage taken alone, at its own pace and with the best wind that it can have."""
    is_waved = crossing.stage.safe is True
    wind = ("cross" if is_waved else "fair") if crossing.grounds[0].under_sail else None
    return max(ceil(crossing.days_at(crossing.pace, wind)), 1)
