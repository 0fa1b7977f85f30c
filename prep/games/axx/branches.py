"""A leg played each way that its Checks can go, so that its card holds whatever the players roll."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from prep.core.rules import Place, Turn
from prep.engine.play import RouteDice
from prep.games.axx import story
from prep.games.axx.ground import Wear
from prep.games.axx.rules import AxxRules
from prep.games.axx.story import told

SPARE_LEGS = 2
MOST_FOR_CAUTION = 8
"""Reserve legs that a stage gets against a slower pace. The reference has the tables for any more."""

_PLAYERS_DICE = ("second", "storm", "mend", "cross", "save", "catch", "cure", "count_check")
_ALL_FAIL = dict.fromkeys(("check", *_PLAYERS_DICE), (1, 1))
_ALL_PASS = dict.fromkeys(("check", *_PLAYERS_DICE), (20, 20))
_NO_SHORT_CUTS = dict.fromkeys(("give_up", "go_round", "shod", "unload"), False)


class Branches(NamedTuple):
    planned: Turn[Any, Any]
    passed: Turn[Any, Any]
    failed: Turn[Any, Any] | None
    """With every Check and save failed, which is the way that rolls every die. None for a leg with no Check."""
    fresh: Turn[Any, Any] | None
    """The same with the carriers that the stage began with, if the plan has lost one by now."""
    marched: Turn[Any, Any] | None
    """With the Travel Check passed, and the save for a Forced March failed. None at any other pace."""
    encounters: list[str | None]
    """What is met on each day, for as many days as the leg could take."""


def branches(dice: RouteDice, planned: Turn[Any, Any]) -> Branches:
    rules, place, state = _rules(dice), planned.place, planned.before
    if planned.face("check") is None:
        return Branches(planned, planned, None, None, None, [])
    worst = _ALL_FAIL | _NO_SHORT_CUTS
    failed = dice.play_turn(state._replace(marks=rules.full), place, worst)
    fresh = dice.play_turn(state._replace(marks=rules.full, wear=Wear()), place, worst) if state.wear.gone else None
    longest = dice.play_turn(
        state._replace(marks=max(rules.full - 1, 0), wear=Wear()), place, worst | {"shelter": True}
    )
    marched = dice.play_turn(failed.before, place, worst | {"check": (20,)}) if "save" in failed.faces else None
    return Branches(planned, _passing(dice, failed), failed, fresh, marched, story.encounters(longest))


def _passing(dice: RouteDice, failed: Turn[Any, Any]) -> Turn[Any, Any]:
    """A guide can be too poor to pass on any die, and the card still says what passing would be."""
    turn = dice.play_turn(failed.before, failed.place, _ALL_PASS)
    test = story.test(turn, "check")
    if test and test.passed:
        return turn
    events = frozenset({"storm" if told(turn).setting.storm else "clean"})
    return replace(turn, totals=turn.totals._replace(days=1, events=events))


def reserve(dice: RouteDice, turns: Sequence[Turn[Any, Any]]) -> Iterator[list[Branches]]:
    """For each stage, the legs after the planned ones: enough if every Check fails, and some for a slower pace."""
    rules = _rules(dice)
    planned = _legs(turns)
    worst = planned | _legs_with(dice, _ALL_FAIL) | _legs_with(dice, _ALL_PASS) | _legs_with(dice, {"check": (1,)})
    cautious = _legs_with(dice, _ALL_FAIL | {"pace": "cautious"})
    for index, ground in enumerate(rules.grounds):
        last = max(worst[index] + SPARE_LEGS, min(cautious[index], planned[index] + MOST_FOR_CAUTION))
        far = rules.enter(index, rules.full, Wear())._replace(left=2 * ground.length)
        legs = (
            dice.play_turn(far._replace(leg=leg), Place(index, str(leg))) for leg in range(planned[index] + 1, last + 1)
        )
        yield [branches(dice, leg) for leg in legs]


def _legs(turns: Sequence[Turn[Any, Any]]) -> Counter[int]:
    return Counter(turn.place.part for turn in turns)


def _legs_with(dice: RouteDice, overrides: Mapping[str, Any]) -> Counter[int]:
    return _legs(dice.play_journey(lambda state, place: overrides))


def _rules(dice: RouteDice) -> AxxRules:
    assert isinstance(dice.rules, AxxRules)
    return dice.rules
