"""What an event costs (rulings 1 and 2), and Road Kits (ruling 8)."""

import pytest

from tests.games.caravan.build import UNPREPARED, each, first_day, leg, pick, run

LISTED = {
    3: {"missed", "misread", "late", "time_lost"},
    5: {"delay", "cargo", "price", "supplies", "harder_route"},
    6: {"delay", "hp", "gear", "position", "detour"},
    7: {"delay", "motivation", "exposure", "supplies", "gear"},
    8: {"rations", "shards", "cargo", "gear", "paca", "delay"},
}
# The cost, the progress and the rations left of 100, after a day with four mouths.
FIRST = {3: ("missed", 1, 96), 5: ("delay", 0, 96), 6: ("delay", 0, 96), 7: ("delay", 0, 96), 8: ("rations", 1, 92)}
OTHER = {3: ("missed", 1, 96), 5: ("cargo", 1, 96), 6: ("hp", 1, 96), 7: ("motivation", 1, 96), 8: ("rations", 1, 92)}
FREE = (None, 1, 96)
MATCHED = {3: "knowledge", 5: "transport", 6: "transport", 7: "outfitting", 8: "outfitting"}


def paid(day):
    return pick(day, "cost", "progress", "rations")


def kits(count):
    return {"rations": 100, "road_kits": count}


@pytest.mark.parametrize("result", LISTED)
@pytest.mark.parametrize(
    ("rules", "expected"), [({}, FIRST), ({"unprepared": "first"}, FIRST), ({"unprepared": "never_delay"}, OTHER)]
)
def test_an_unprepared_party_pays_one_cost(result, rules, expected):
    assert paid(first_day(leg(result, checklist=UNPREPARED), house_rules=rules)) == expected[result]


@pytest.mark.parametrize("result", LISTED)
def test_only_the_matched_check_counts(result):
    check = MATCHED[result]
    others = {name: choice for name, choice in UNPREPARED.items() if name != check}
    assert paid(first_day(leg(result, checklist={check: UNPREPARED[check]}))) == FIRST[result]
    assert paid(first_day(leg(result, checklist=others))) == FREE


@pytest.mark.parametrize("result", [2, 4, 9, 10])
def test_the_other_events_cost_an_unprepared_party_nothing(result):
    assert paid(first_day(leg(result, checklist=UNPREPARED))) == FREE


@pytest.mark.parametrize("result", LISTED)
@pytest.mark.parametrize("pacas", [0, 1])
def test_a_drawn_cost_is_any_that_is_listed_but_a_missing_paca(result, pacas):
    legs = [leg(*[result] * 20, days=7, checklist=UNPREPARED)] * 7
    journey = run(*legs, party={"travelers": 3, "pacas": pacas}, house_rules={"unprepared": "drawn"})
    assert set(each(journey, "cost")) == LISTED[result] - (set() if pacas else {"paca"})
    assert all(day["progress"] == (day["cost"] not in ("delay", "time_lost")) for day in journey["days"])


@pytest.mark.parametrize(("result", "cost"), [(result, cost) for result in LISTED for cost in sorted(LISTED[result])])
def test_only_a_delay_costs_a_day_and_only_rations_or_supplies_cost_food(result, cost):
    progress = 0 if cost in ("delay", "time_lost") else 1
    rations = 92 if cost in ("rations", "supplies") else 96
    assert paid(first_day(leg({"roll": result, "cost": cost}, checklist=UNPREPARED))) == (cost, progress, rations)


@pytest.mark.parametrize("rule", ["first", "drawn", "never_delay"])
def test_a_prepared_party_spends_a_kit_on_7_and_8_alone_and_pays_nothing(rule):
    journey = run(leg(3, 5, 6, 7, 8), supplies=kits(3), house_rules={"unprepared": rule})
    assert each(journey, "cost") == [None] * 5
    assert each(journey, "road_kits") == [3, 3, 3, 2, 1]
    assert pick(journey["arrival"], "rations", "road_kits_spent") == (80, 2)


@pytest.mark.parametrize("result", [7, 8])
@pytest.mark.parametrize("rule", ["first", "drawn", "never_delay"])
def test_keeping_the_kit_pays_the_first_cost_that_is_not_the_delay(result, rule):
    day = first_day(leg({"roll": result, "kit": False}), house_rules={"unprepared": rule})
    assert paid(day) == OTHER[result]
    assert day["road_kits"] == 1


@pytest.mark.parametrize("result", [7, 8])
@pytest.mark.parametrize(("rule", "expected"), [("first", FIRST), ("never_delay", OTHER)])
def test_with_no_kit_left_a_party_pays_as_if_unprepared(result, rule, expected):
    assert paid(first_day(leg(result), supplies=kits(0), house_rules={"unprepared": rule})) == expected[result]


def test_the_modifier_stays_when_the_kits_run_out():
    journey = run(leg(8, 8, 5, days=2, checklist={"outfitting": "comprehensive"}, modifier=0))
    assert each(journey, "result") == [7, 7, 4]
    assert each(journey, "progress") == [1, 0, 1]


@pytest.mark.parametrize("result", [7, 8])
def test_an_unprepared_party_spends_a_kit_only_if_told_to(result):
    planned = first_day(leg(result, checklist=UNPREPARED), supplies=kits(2))
    told = first_day(leg({"roll": result, "kit": True}, checklist=UNPREPARED), supplies=kits(2))
    assert (paid(planned), planned["road_kits"]) == (FIRST[result], 2)
    assert (paid(told), told["road_kits"]) == (FREE, 1)


def test_a_kit_that_the_party_lacks_cannot_be_spent():
    day = first_day(leg({"roll": 7, "kit": True}), supplies=kits(0))
    assert pick(day, "cost", "road_kits") == ("delay", 0)


@pytest.mark.parametrize(("days", "count"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3), (7, 4)])
def test_comprehensive_is_half_the_days_rounded_up(days, count):
    assert first_day(leg(days=days, checklist={"outfitting": "comprehensive"}))["road_kits"] == count


def test_on_trips_of_a_leg_undeclared_kits_are_the_sum_over_the_legs_and_carried_from_the_start():
    legs = leg(7, 7, days=2), leg(checklist={"outfitting": "comprehensive"}), leg(checklist={"outfitting": "none"})
    assert each(run(*legs, house_rules={"trip": "leg"}), "road_kits")[:3] == [3, 2, 2]


@pytest.mark.parametrize(
    ("days", "outfitting", "count"),
    [(2, "basic", 1), (2, "comprehensive", 3), (2, "none", 0), (3, "comprehensive", 5), (1, "comprehensive", 2)],
)
def test_undeclared_kits_go_by_the_whole_journey(days, outfitting, count):
    assert first_day(*[leg(days=days, modifier=-9)] * 3, checklist={"outfitting": outfitting})["road_kits"] == count


def test_undeclared_kits_go_by_the_outfitting_at_departure():
    basic, comprehensive = leg(days=2), leg(days=3, checklist={"outfitting": "comprehensive"})
    assert [first_day(*legs)["road_kits"] for legs in ((basic, comprehensive), (comprehensive, basic))] == [1, 3]


@pytest.mark.parametrize("declared", [0, 1, 9])
def test_declared_kits_are_taken_as_declared(declared):
    assert first_day(leg(checklist={"outfitting": "comprehensive"}), supplies=kits(declared))["road_kits"] == declared


def test_kits_can_be_resupplied():
    journey = run(leg(7, days=1), leg(7, 8, days=2, resupply={"road_kits": 3}), supplies=kits(1))
    assert each(journey, "road_kits") == [0, 2, 1]
    assert journey["arrival"]["road_kits_spent"] == 3
