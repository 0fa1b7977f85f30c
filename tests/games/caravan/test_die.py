"""The d10, the Standing Modifier and ruling 13."""

import pytest

from tests.games.caravan.build import EVENTS, card, each, first_day, leg, pick, run
from tests.models.caravan import CHECKS

# The results of naturals 1 to 10.
RESULTS = {
    -8: [1, 1, 1, 1, 1, 1, 1, 1, 1, 10],
    -7: [1, 1, 1, 1, 1, 1, 1, 1, 2, 10],
    -6: [1, 1, 1, 1, 1, 1, 1, 2, 3, 10],
    -5: [1, 1, 1, 1, 1, 1, 2, 3, 4, 10],
    -4: [1, 1, 1, 1, 1, 2, 3, 4, 5, 10],
    -3: [1, 1, 1, 1, 2, 3, 4, 5, 6, 10],
    -2: [1, 1, 1, 2, 3, 4, 5, 6, 7, 10],
    -1: [1, 1, 2, 3, 4, 5, 6, 7, 8, 10],
    0: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    1: [1, 3, 4, 5, 6, 7, 8, 9, 10, 10],
    2: [1, 4, 5, 6, 7, 8, 9, 10, 10, 10],
    3: [1, 5, 6, 7, 8, 9, 10, 10, 10, 10],
    4: [1, 6, 7, 8, 9, 10, 10, 10, 10, 10],
    5: [1, 7, 8, 9, 10, 10, 10, 10, 10, 10],
    6: [1, 8, 9, 10, 10, 10, 10, 10, 10, 10],
    7: [1, 9, 10, 10, 10, 10, 10, 10, 10, 10],
    8: [1, 10, 10, 10, 10, 10, 10, 10, 10, 10],
}


@pytest.mark.parametrize("modifier", RESULTS)
def test_every_natural_under_every_modifier(modifier):
    """The checklist gives as much of the modifier as it can, and the leg the rest."""
    from_checklist = max(-5, min(5, modifier))
    checklist = dict.fromkeys(list(CHECKS)[: abs(from_checklist)], "A" if modifier < 0 else "C")
    legs = [
        card(1, modifier=modifier - from_checklist, overrides={1: {"roll": natural, "progress": 1}})
        for natural in range(1, 11)
    ]
    journey = run(*legs, checklist=checklist)
    assert each(journey, "natural") == list(range(1, 11))
    assert each(journey, "result") == RESULTS[modifier]
    assert each(journey, "event") == [EVENTS[result - 1] for result in RESULTS[modifier]]
    assert all(framing.strip() for framing in each(journey, "framing"))


@pytest.mark.parametrize(("check", "choice"), [(check, choice) for check in CHECKS for choice in CHECKS[check]])
def test_each_choice_moves_the_roll_by_its_column(check, choice):
    assert first_day(leg(5, checklist={check: choice}, modifier=0))["result"] == 5 + CHECKS[check][choice]


def test_a_check_left_out_is_column_b():
    journey = run(leg(5, 7, 3), checklist={})
    assert each(journey, "result") == [5, 7, 3, 2, 2]
    assert each(journey, "cost") == [None] * 5
    assert pick(journey["arrival"], "rations", "road_kits_spent") == (80, 1)


def test_a_legs_modifier_adds_to_the_checklists_on_that_leg_alone():
    journey = run(leg(2, days=1, modifier=1), leg(2, days=1), checklist={"watch": "none"})
    assert each(journey, "result") == [4, 3]


@pytest.mark.parametrize("result", range(1, 11))
def test_a_prepared_party_makes_two_days_on_a_tailwind_and_otherwise_one(result):
    assert pick(first_day(leg(result)), "progress", "remaining") == ((2, 3) if result == 1 else (1, 4))


def test_ruling_3_a_modified_1_is_a_full_tailwind():
    assert pick(first_day(leg(3, modifier=-2)), "event", "progress", "remaining") == ("tailwind", 2, 3)


def test_ruling_3_a_modified_10_is_a_crisis_with_normal_progress():
    assert pick(first_day(leg(8, modifier=2)), "event", "progress", "remaining") == ("crisis", 1, 4)


def test_ruling_3_a_crisis_has_a_delay_to_tick():
    assert pick(first_day(leg({"roll": 10, "cost": "delay"})), "progress", "remaining") == (0, 5)
