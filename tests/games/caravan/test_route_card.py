"""Route Travel Days, and several legs in a row (ruling 7)."""

import pytest

from tests.games.caravan.build import card, each, leg, run
from tests.generate.caravan import FLAVOR

# For Friendly, Standard and Hostile.
DAYS = {
    ("short", "road"): (1, 1, 2),
    ("short", "trail"): (1, 2, 3),
    ("short", "wilderness"): (2, 3, 4),
    ("standard", "road"): (1, 2, 3),
    ("standard", "trail"): (2, 3, 4),
    ("standard", "wilderness"): (3, 4, 5),
    ("long", "road"): (3, 4, 5),
    ("long", "trail"): (4, 5, 6),
    ("long", "wilderness"): (5, 6, 7),
}


@pytest.mark.parametrize(("distance", "terrain"), DAYS)
def test_route_travel_days(distance, terrain):
    for threat, days in zip(("friendly", "standard", "hostile"), DAYS[distance, terrain], strict=True):
        journey = run(leg(days=7, distance=distance, terrain=terrain, threat=threat))
        assert each(journey, "remaining") == list(reversed(range(days)))
        assert journey["arrival"]["travel_days"] == days


@pytest.mark.parametrize(("column", "days"), [("A", 1), ("B", 3), ("C", 7)])
def test_a_card_may_be_given_by_column(column, days):
    assert len(run(leg(days=7, distance=column, terrain=column, threat=column))["days"]) == days


@pytest.mark.parametrize("index", range(5))
def test_flavor_never_changes_a_number(index):
    plain, flavored = run(card()), run(card(flavor={key: choices[index] for key, choices in FLAVOR.items()}))
    for key in ("natural", "result", "remaining", "rations", "road_kits"):
        assert each(flavored, key) == each(plain, key)


def test_days_run_on_and_rolls_start_again_on_each_leg():
    journey = run(leg(days=2), leg(days=3))
    assert each(journey, "day") == [1, 2, 3, 4, 5]
    assert each(journey, "leg") == [1, 1, 2, 2, 2]
    assert each(journey, "roll") == [1, 2, 1, 2, 3]


def test_surplus_progress_is_lost():
    journey = run(leg(2, 1, days=2), leg(days=2))
    assert each(journey, "progress") == [1, 2, 1, 1]
    assert each(journey, "remaining") == [1, 0, 1, 0]


def test_a_legs_checklist_holds_on_that_leg_alone_and_supplies_carry_over():
    journey = run(leg(days=2, checklist={"pace": "fast"}), leg(days=2))
    assert each(journey, "rations") == [92, 84, 80, 76]
    assert each(journey, "result") == [2, 2, 2, 2]
