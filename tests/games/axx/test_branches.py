"""A card's branches and the reserve legs, against journeys in which the dice really fall that way."""

import random
from collections import Counter

import pytest

from prep.games.axx import story
from prep.games.axx.branches import branches, reserve
from tests.games.axx.pinned import MOUNT, air, fails, land, route, sea
from tests.generate import axx as generate
from tests.support import journey_of

PLAYERS_DICE = ("check", "second", "storm", "mend", "cross", "save", "catch", "cure", "count_check")
ALL_FAIL = {die: [1, 1] for die in PLAYERS_DICE}
ALL_PASS = {die: [20, 20] for die in PLAYERS_DICE}


def as_played(plan, legs):
    """The trip with these dice recorded as played, by stage index and then by leg."""
    stages = [stage | {"played": legs.get(index, {})} for index, stage in enumerate(plan["stages"])]
    return journey_of(plan | {"stages": stages})


def step_at(journey, place):
    return next(turn for turn in journey.turns if turn.place == place)


def cards(journey):
    planned = [branches(journey.dice, turn) for turn in journey.turns]
    return planned + [card for stage in reserve(journey.dice, journey.turns) for card in stage]


def first_card(stage, **top):
    journey = journey_of(route(stage, **top))
    return branches(journey.dice, journey.turns[0])


def legs_without_a_card(plan, dice):
    printed = {card.planned.place for card in cards(journey_of(plan))}
    every_leg = dict.fromkeys(range(1, 41), dice)
    turns = as_played(plan, dict.fromkeys(range(len(plan["stages"])), every_leg)).turns
    return [str(turn.place) for turn in turns if turn.place not in printed]


def without_the_count(turn):
    """What a leg tells before any Count fills. The card leaves that to the run sheet."""
    facts = turn.told[:-1]
    return facts[: next((n for n, fact in enumerate(facts) if fact[0] == "count_fills"), None)]


@pytest.mark.parametrize("seed", range(15))
def test_each_branch_is_what_pinning_the_dice_gives(seed):
    plan = generate.route(random.Random(seed))
    journey = journey_of(plan)
    for turn in journey.turns:
        card, place = branches(journey.dice, turn), turn.place
        assert (card.failed is None) == (turn.face("check") is None)
        for branch, dice in [(card.failed, ALL_FAIL), (card.passed, ALL_PASS)] if card.failed else []:
            real = step_at(as_played(plan, {place.part: {place.name: dice}}), place)
            met = story.encounters(real)
            assert branch.told[:-1] == without_the_count(real)
            assert story.told(branch).left == story.told(real).left
            assert card.encounters[: len(met)] == met


@pytest.mark.parametrize("seed", range(15))
def test_failing_only_the_travel_check_brings_the_cards_mishap(seed):
    plan = generate.route(random.Random(seed))
    journey = journey_of(plan)
    printed = {card.planned.place: card for card in cards(journey)}
    failing = {index: {leg: {"check": 1} for leg in range(1, 21)} for index in range(3)}
    turns = [turn for turn in as_played(plan, failing).turns if turn.place in printed]
    assert [turn.face("mishap") for turn in turns] == [
        (printed[turn.place].failed or printed[turn.place].planned).face("mishap") for turn in turns
    ]


def test_a_card_has_its_mishap_ready_though_the_plan_passes():
    card = first_card(land(overrides={1: {"check": 20, "mishap": "lost"}}))
    assert (card.planned.totals.days, card.passed.totals.days, card.failed.totals.days) == (1, 1, 4)
    assert story.event(card.failed) == "lost"


def test_a_card_has_an_encounter_for_every_day_that_the_leg_could_take():
    """Its own day, the Check's, Lost, the INT Check's, and the full Count's."""
    overrides = {"check": 20, "mishap": "lost", "encounter": [6, 6, 6, 6, 1], "threat": 2}
    card = first_card(land(overrides={1: overrides}), count={"marks": 4}, threats=["Wolves", "Bears"])
    assert card.encounters == [None, None, None, None, "Bears"]


@pytest.mark.parametrize("stage", [land(safe=True), sea(overrides={1: {"wind": "none"}})])
def test_a_leg_with_no_check_has_no_failed_branch(stage):
    card = first_card(stage)
    assert (card.failed, card.passed, card.encounters) == (None, card.planned, [])


def test_a_guide_who_cannot_pass_still_has_a_passed_branch():
    card = first_card(air(), party={"guide": {"dex": -10}})
    assert (card.passed.totals.days, story.event(card.passed)) == (1, "clean")


def test_a_card_covers_a_mount_that_only_the_plan_has_lost():
    overrides = {1: fails("breakdown", beast="foundered"), 2: fails("breakdown", beast="winded")}
    journey = journey_of(route(land(72, carriers=[MOUNT], overrides=overrides)))
    card = branches(journey.dice, journey.turns[1])
    assert (story.beats(card.failed, "beast"), story.beats(card.fresh, "beast")) == ([], ["winded"])


def test_reserve_legs_are_numbered_on_from_the_plan():
    journey = journey_of(route(land(safe=True), air(safe=True)))
    for index, stage in enumerate(reserve(journey.dice, journey.turns)):
        assert [str(card.planned.place) for card in stage[:2]] == [f"{index + 1}/4", f"{index + 1}/5"]
    assert max(Counter(card.planned.place for card in cards(journey)).values()) == 1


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
    overrides = {1: {"check": 20, "save": 20, "mishap": "breakdown"}}
    plan = route(land(108, carriers=[MOUNT], overrides=overrides), pace="forced_march")
    journey = journey_of(plan)
    printed = branches(journey.dice, journey.turns[0]).marched
    real = as_played(plan, {0: {1: {"save": 1}}}).turns[0]
    assert story.march_falters(printed)
    assert story.beats(printed, "beast")[-1:] == story.beats(real, "beast")
