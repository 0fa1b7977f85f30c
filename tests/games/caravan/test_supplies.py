"""Food, rent and alcohol (rulings 9 and 10)."""

import pytest

from tests.games.caravan.build import UNPREPARED, each, leg, pick, run
from tests.support import rolled


@pytest.mark.parametrize(("pace", "rations"), [("fast", [92, 84, 76]), ("medium", [96, 92, 88]), ("slow", [100] * 3)])
def test_pace_sets_the_meal_and_never_the_length(pace, rations):
    assert each(run(leg(days=3, checklist={"pace": pace})), "rations") == rations


@pytest.mark.parametrize(
    "party",
    [
        {"travelers": 2, "hirelings": 1, "pacas": 2},
        {"travelers": ["Ilsa", "Teo"], "hirelings": ["Odo"], "pacas": ["Bel", "Dun"]},
    ],
)
def test_travelers_hirelings_and_pacas_all_eat(party):
    assert each(run(leg(days=2), party=party), "rations") == [95, 90]


def test_stock_stops_at_0_and_a_short_meal_is_hungry():
    journey = run(leg(days=4), supplies={"rations": 9})
    assert each(journey, "rations") == [5, 1, 0, 0]
    assert each(journey, "hungry") == [False, False, True, True]
    assert each(journey, "progress") == [1, 1, 1, 1]


def test_the_last_ration_makes_a_full_meal():
    assert each(run(leg(days=2), supplies={"rations": 8}), "hungry") == [False, False]


def test_a_loss_after_the_meal_makes_only_the_next_day_hungry():
    journey = run(leg(8, days=2, checklist=UNPREPARED), supplies={"rations": 6})
    assert each(journey, "rations") == [0, 0]
    assert each(journey, "hungry") == [False, True]


def test_a_slow_party_can_lose_rations_and_still_counts_as_fed():
    journey = run(leg(8, 8, days=3, checklist={"pace": "slow", "outfitting": "none"}), supplies={"rations": 6})
    assert each(journey, "rations") == [2, 0, 0]
    assert each(journey, "hungry") == [False] * 3


def test_resupply_comes_before_its_leg_and_repays_no_missed_meal():
    legs = leg(days=2, resupply={"rations": 3}), leg(days=2, resupply={"rations": 10})
    journey = run(*legs, supplies={"rations": 2})
    assert each(journey, "rations") == [1, 0, 6, 2]
    assert each(journey, "hungry") == [False, True, False, False]


def test_undeclared_rations_show_only_what_was_used():
    journey = run(leg(8, days=2, checklist=UNPREPARED), supplies={})
    assert each(journey, "rations") == [None, None]
    assert pick(journey["arrival"], "rations", "rations_used") == (None, 12)


def test_hungry_is_null_where_rations_are_not_declared():
    assert each(run(leg(days=2), supplies={}), "hungry") == [None, None]


@pytest.mark.parametrize(("natural", "days"), [(1, 2), (2, 3), (5, 4)])
def test_rent_runs_on_days_taken(natural, days):
    rentals = [{"name": "Paca", "per_day": 4}, {"name": "Guide", "per_day": 3}]
    journey = run(leg(natural, days=3, checklist=UNPREPARED), supplies={"rentals": rentals})
    assert pick(journey["arrival"], "travel_days", "rent") == (days, 7 * days)


@pytest.mark.parametrize(
    ("rules", "left"),
    [({}, [7, 4, 1, 1]), ({"alcohol_per_camp": 2}, [4, 0, 0, 0]), ({"alcohol_per_camp": 0}, [10] * 4)],
)
def test_travelers_alone_drink_at_every_camp_but_on_the_last_day(rules, left):
    party = {"travelers": 3, "hirelings": 2, "pacas": 1}
    journey = run(leg(days=2), leg(days=2), party=party, supplies={"alcohol": 10}, house_rules=rules)
    assert each(journey, "alcohol") == left
    assert journey["arrival"]["alcohol"] == left[-1]


def test_alcohol_can_be_resupplied():
    journey = run(leg(days=1), leg(days=2, resupply={"alcohol": 5}), supplies={"alcohol": 2})
    assert each(journey, "alcohol") == [0, 2, 2]


@pytest.mark.parametrize(("stock", "outcome"), [(20, "4 rations lost"), (5, "1 ration lost"), (4, "shards spilled")])
def test_a_day_tells_only_of_the_rations_that_there_were_to_lose(stock, outcome):
    leg = {"distance": "short", "terrain": "trail", "threat": "standard", "overrides": {1: {"roll": 8, "kit": False}}}
    assert (
        rolled({"party": {"travelers": 4}, "supplies": {"rations": stock}, "legs": [leg]})["days"][0]["outcome"]
        == outcome
    )
