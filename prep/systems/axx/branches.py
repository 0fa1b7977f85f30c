"""A leg played each way that its Checks can go, so that its card holds whatever the players roll."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from prep.core.rules import Slot, Step
from prep.engine.play import Deal
from prep.systems.axx import story
from prep.systems.axx.ground import Wear
from prep.systems.axx.step import Axx, State
from prep.systems.axx.story import told

SPARE_LEGS = 2
MOST_FOR_CAUTION = 8
"""Reserve legs that a stage gets against a slower pace. The reference has the tables for any more."""

_PLAYERS_DICE = ("second", "storm", "mend", "cross", "save", "catch", "cure", "count_check")
_ALL_FAIL = dict.fromkeys(("check", *_PLAYERS_DICE), (1, 1))
_ALL_PASS = dict.fromkeys(("check", *_PLAYERS_DICE), (20, 20))
_NO_SHORT_CUTS = dict.fromkeys(("give_up", "go_round", "shod", "unload"), False)


class Branches(NamedTuple):
    planned: Step
    passed: Step
    failed: Step | None
    """With every Check and save failed, which is the way that rolls every die. None for a leg with no Check."""
    fresh: Step | None
    """The same with the carriers that the stage began with, if the plan has lost one by now."""
    encounters: list[str | None]
    """What is met on each day, for as many days as the leg could take."""


def branches(deal: Deal, planned: Step) -> Branches:
    rules, slot, state = _rules(deal), planned.slot, planned.before
    if planned.face("check") is None:
        return Branches(planned, planned, None, None, [])
    worst = _ALL_FAIL | _NO_SHORT_CUTS
    failed = deal.take(state._replace(marks=rules.full), slot, worst)
    fresh = deal.take(state._replace(marks=rules.full, wear=Wear()), slot, worst) if state.wear.gone else None
    longest = deal.take(state._replace(marks=max(rules.full - 1, 0), wear=Wear()), slot, worst | {"shelter": True})
    return Branches(planned, _passing(deal, failed), failed, fresh, story.encounters(rules.route, longest))


def _passing(deal: Deal, failed: Step) -> Step:
    """A guide can be too poor to pass on any die, and the card still says what passing would be."""
    step = deal.take(failed.before, failed.slot, _ALL_PASS)
    test = story.test(step, "check")
    if test and test.passed:
        return step
    events = frozenset({"storm" if told(step).setting.storm else "clean"})
    return step._replace(turn=step.turn._replace(days=1, events=events))


def reserve(deal: Deal, steps: Sequence[Step]) -> Iterator[list[Branches]]:
    """For each stage, the legs after the planned ones: enough if every Check fails, and some for a slower pace."""
    rules = _rules(deal)
    for index, ground in enumerate(rules.grounds):
        planned = sum(step.slot.part == index for step in steps)
        start = rules.enter(index, rules.full, Wear())
        worst = max(_legs(deal, start, pins) for pins in (_ALL_FAIL, _ALL_PASS, {"check": (1,)}))
        cautious = min(_legs(deal, start, _ALL_FAIL | {"pace": "cautious"}), planned + MOST_FOR_CAUTION)
        numbers = range(planned + 1, max(max(worst, planned) + SPARE_LEGS, cautious) + 1)
        far = start._replace(left=2 * ground.length)
        yield [branches(deal, deal.take(far._replace(leg=leg), Slot(index, str(leg)))) for leg in numbers]


def _legs(deal: Deal, start: State, pins: Mapping[str, Any]) -> int:
    state, legs = start, 0
    while state is not None and state.stage == start.stage:
        legs += 1
        state = deal.take(state, Slot(start.stage, str(legs)), pins).after
    return legs


def _rules(deal: Deal) -> Axx:
    assert isinstance(deal.rules, Axx)
    return deal.rules
