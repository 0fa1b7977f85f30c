"""A card's branches and the reserve legs, against journeys in which the dice really fall that way."""

import random
from collections import Counter

import pytest

from prep.systems.axx import story
from prep.systems.axx.branches import branches, reserve
from tests.generate import axx as generate
from tests.support import trip_of
from tests.systems.axx.pinned import MOUNT, air, fails, land, route, sea

PLAYERS_DICE = ("check", "second", "storm", "mend", "cross", "save", "catch", "cure", "count_check")
ALL_FAIL = {die: [1, 1] for die in PLAYERS_DICE}
ALL_PASS = {die: [20, 20] for die in PLAYERS_DICE}


def as_played(plan, legs):
    """The trip with these dice recorded as played, by stage index and then by leg."""
    stages = [stage | {"played": legs.get(index, {})} for index, stage in enumerate(plan["stages"])]
    return trip_of(plan | {"stages": stages})


def step_at(trip, slot):
    return next(step for step in trip.steps if step.slot == slot)


def cards(trip):
    planned = [branches(trip.deal, step) for step in trip.steps]
    return planned + [card for stage in reserve(trip.deal, trip.steps) for card in stage]


def first_card(stage, **top):
    trip = trip_of(route(stage, **top))
    return branches(trip.deal, trip.steps[0])


def legs_without_a_card(plan, dice):
    printed = {card.planned.slot for card in cards(trip_of(plan))}
    every_leg = dict.fromkeys(range(1, 41), dice)
    steps = as_played(plan, dict.fromkeys(range(len(plan["stages"])), every_leg)).steps
    return [str(step.slot) for step in steps if step.slot not in printed]


def without_the_count(step):
    """What a leg tells before any Count fills. The card leaves that to the run sheet."""
    facts = step.told[:-1]
    return facts[: next((n for n, fact in enumerate(facts) if fact[0] == "count_fills"), None)]


@pytest.mark.parametrize("seed", range(15))
def test_each_branch_is_what_pinning_the_dice_gives(seed):
    plan = generate.route(random.Random(seed))
    trip = trip_of(plan)
    for step in trip.steps:
        card, slot = branches(trip.deal, step), step.slot
        assert (card.failed is None) == (step.face("check") is None)
        for branch, dice in [(card.failed, ALL_FAIL), (card.passed, ALL_PASS)] if card.failed else []:
            real = step_at(as_played(plan, {slot.part: {slot.name: dice}}), slot)
            met = story.encounters(real)
            assert branch.told[:-1] == without_the_count(real)
            assert story.told(branch).left == story.told(real).left
            assert card.encounters[: len(met)] == met


@pytest.mark.parametrize("seed", range(15))
def test_failing_only_the_travel_check_brings_the_cards_mishap(seed):
    plan = generate.route(random.Random(seed))
    trip = trip_of(plan)
    printed = {card.planned.slot: card for card in cards(trip)}
    failing = {index: {leg: {"check": 1} for leg in range(1, 21)} for index in range(3)}
    steps = [step for step in as_played(plan, failing).steps if step.slot in printed]
    assert [step.face("mishap") for step in steps] == [
        (printed[step.slot].failed or printed[step.slot].planned).face("mishap") for step in steps
    ]


def test_a_card_has_its_mishap_ready_though_the_plan_passes():
    card = first_card(land(overrides={1: {"check": 20, "mishap": "lost"}}))
    assert (card.planned.turn.days, card.passed.turn.days, card.failed.turn.days) == (1, 1, 4)
    assert story.event(card.failed) == "lost"


def test_a_card_has_an_encounter_for_every_day_that_the_leg_could_take():
    """Its own day, the Check's, Lost, the INT Check's, and the full Count's."""
    pins = {"check": 20, "mishap": "lost", "encounter": [6, 6, 6, 6, 1], "threat": 2}
    card = first_card(land(overrides={1: pins}), count={"marks": 4}, threats=["Wolves", "Bears"])
    assert card.encounters == [None, None, None, None, "Bears"]


@pytest.mark.parametrize("stage", [land(safe=True), sea(overrides={1: {"wind": "none"}})])
def test_a_leg_with_no_check_has_no_failed_branch(stage):
    card = first_card(stage)
    assert (card.failed, card.passed, card.encounters) == (None, card.planned, [])


def test_a_guide_who_cannot_pass_still_has_a_passed_branch():
    card = first_card(air(), party={"guide": {"dex": -10}})
    assert (card.passed.turn.days, story.event(card.passed)) == (1, "clean")


def test_a_card_covers_a_mount_that_only_the_plan_has_lost():
    pins = {1: fails("breakdown", beast="foundered"), 2: fails("breakdown", beast="winded")}
    trip = trip_of(route(land(72, carriers=[MOUNT], overrides=pins)))
    card = branches(trip.deal, trip.steps[1])
    assert (story.beats(card.failed, "beast"), story.beats(card.fresh, "beast")) == ([], ["winded"])


def test_reserve_legs_are_numbered_on_from_the_plan():
    trip = trip_of(route(land(safe=True), air(safe=True)))
    for index, stage in enumerate(reserve(trip.deal, trip.steps)):
        assert [str(card.planned.slot) for card in stage[:2]] == [f"{index + 1}/4", f"{index + 1}/5"]
    assert max(Counter(card.planned.slot for card in cards(trip)).values()) == 1


@pytest.mark.parametrize("seed", range(25))
def test_reserve_legs_suffice_when_every_check_fails(seed):
    assert legs_without_a_card(generate.route(random.Random(seed)), ALL_FAIL) == []


def test_reserve_legs_suffice_when_every_leg_breaks_down():
    breaks = {leg: {"check": 20, "mishap": "breakdown"} for leg in range(1, 30)}
    assert legs_without_a_card(route(land(144, overrides=breaks)), ALL_FAIL) == []


def test_reserve_legs_suffice_when_the_mount_founders_on_an_earlier_stage():
    """The second stage is 4 cautious legs on horseback, and 8 on foot."""
    founders = {1: {"check": 20, "mishap": "breakdown", "beast": "foundered"}}
    finds = {leg: {"mishap": "a find"} for leg in range(1, 12)}
    stages = land(12, overrides=founders), land(48, overrides=finds)
    assert legs_without_a_card(route(*stages, party={"carriers": [MOUNT]}, pace="cautious"), ALL_FAIL) == []


def test_the_cards_result_for_a_failed_march_holds_when_the_travel_check_passes():
    """The failed branch falters twice, for its Breakdown and for the march. At the table only the save fails."""
    pins = {1: {"check": 20, "save": 20, "mishap": "breakdown"}}
    plan = route(land(108, carriers=[MOUNT], overrides=pins), pace="forced_march")
    trip = trip_of(plan)
    printed = branches(trip.deal, trip.steps[0]).marched
    real = as_played(plan, {0: {1: {"save": 1}}}).steps[0]
    assert story.march_falters(printed)
    assert story.beats(printed, "beast")[-1:] == story.beats(real, "beast")
