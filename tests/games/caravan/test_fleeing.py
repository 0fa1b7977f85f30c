"""Fleeing a Hostile Encounter (ruling 6)."""

import pytest

from tests.games.caravan.build import each, first_day, leg, pick, run

FIRST_CHANCE = {"flee": "first_chance"}
FLEE = {"roll": 9, "flee": True}


@pytest.mark.parametrize("rules", [{}, {"flee": "never"}])
def test_the_planned_run_does_not_flee(rules):
    assert pick(first_day(leg(9), house_rules=rules), "fled", "progress") == (False, 1)


def test_fleeing_uses_supplies_allows_camp_and_makes_no_progress():
    day = first_day(leg(FLEE), supplies={"rations": 100, "alcohol": 10})
    assert pick(day, "event", "progress", "remaining", "rations", "alcohol") == ("hostile_encounter", 0, 5, 96, 7)


@pytest.mark.parametrize("transport", ["mounted", "cart", "hired", "cargo_paca", "on_foot"])
def test_any_transport_but_feet_may_flee(transport):
    checklist = {"transport": transport}
    assert first_day(leg(9, checklist=checklist), house_rules=FIRST_CHANCE)["fled"] is (transport != "on_foot")
    assert first_day(leg(FLEE, checklist=checklist))["fled"] is (transport != "on_foot")


@pytest.mark.parametrize(("natural", "modifier", "fled"), [(7, 2, True), (9, -1, False), (9, 1, False), (10, 0, False)])
def test_only_a_result_of_9_can_be_fled(natural, modifier, fled):
    day = first_day(leg({"roll": natural, "flee": True}, modifier=modifier))
    assert pick(day, "fled", "progress") == (fled, 0 if fled else 1)


@pytest.mark.parametrize(("roll", "rules"), [(9, FIRST_CHANCE), (FLEE, {})])
@pytest.mark.parametrize(
    ("journey", "progress"), [({}, [0, 1, 1]), ({"trip": "journey"}, [0, 1, 1]), ({"trip": "leg"}, [0, 1, 0, 1])]
)
def test_a_party_flees_once_a_trip(roll, rules, journey, progress):
    assert each(run(*[leg(roll, roll, days=1)] * 2, house_rules=rules | journey), "progress") == progress


def test_standing_to_fight_saves_the_flight_for_later():
    journey = run(leg({"roll": 9, "flee": False}, 9, days=2), house_rules=FIRST_CHANCE)
    assert each(journey, "fled") == [False, True, False]
