"""A leg played each way that its Checks can go, so that its card holds whatever the players roll."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from prep.core.rules import Slot, Step
from prep.engine.play import Deal
from prep.systems.axx import story
from prep.systems.axx.ground import Wear
from prep.systems.axx.step import Axx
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
    marched: Step | None
    """With the Travel Check passed, and the save for a Forced March failed. None at any other pace."""
    encounters: list[str | None]
    """What is met on each day, for as many days as the leg could take."""


def branches(deal: Deal, planned: Step) -> Branches:
    rules, slot, state = _rules(deal), planned.slot, planned.before
    if planned.face("check") is None:
        return Branches(planned, planned, None, None, None, [])
    worst = _ALL_FAIL | _NO_SHORT_CUTS
    failed = deal.take(state._replace(marks=rules.full), slot, worst)
    fresh = deal.take(state._replace(marks=rules.full, wear=Wear()), slot, worst) if state.wear.gone else None
    longest = deal.take(state._replace(marks=max(rules.full - 1, 0), wear=Wear()), slot, worst | {"shelter": True})
    marched = deal.take(failed.before, slot, worst | {"check": (20,)}) if "save" in failed.faces else None
    return Branches(planned, _passing(deal, failed), failed, fresh, marched, story.encounters(longest))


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
    planned = _legs(steps)
    worst = planned | _legs_with(deal, _ALL_FAIL) | _legs_with(deal, _ALL_PASS) | _legs_with(deal, {"check": (1,)})
    cautious = _legs_with(deal, _ALL_FAIL | {"pace": "cautious"})
    for index, ground in enumerate(rules.grounds):
        last = max(worst[index] + SPARE_LEGS, min(cautious[index], planned[index] + MOST_FOR_CAUTION))
        far = rules.enter(index, rules.full, Wear())._replace(left=2 * ground.length)
        legs = (deal.take(far._replace(leg=leg), Slot(index, str(leg))) for leg in range(planned[index] + 1, last + 1))
        yield [branches(deal, leg) for leg in legs]


def _legs(steps: Sequence[Step]) -> Counter[int]:
    return Counter(step.slot.part for step in steps)


def _legs_with(deal: Deal, pins: Mapping[str, Any]) -> Counter[int]:
    return _legs(deal.run(lambda state, slot: pins))


def _rules(deal: Deal) -> Axx:
    assert isinstance(deal.rules, Axx)
    return deal.rules
