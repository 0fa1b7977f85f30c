"""What holds on every route, tried on seeded random ones."""

import random
from itertools import pairwise

import pytest

from tests.games.axx.pinned import air
from tests.generate import axx as generate
from tests.support import journey_of, rolled

ROUTES = [generate.route(random.Random(seed)) for seed in range(40)]
every_route = pytest.mark.parametrize("route", ROUTES, ids=range(len(ROUTES)))
some_routes = pytest.mark.parametrize("route", ROUTES[:15], ids=range(15))


def dice(route, shift=0):
    """Every die rolled, by stage, leg, purpose and order."""
    return {
        (turn.place.part - shift, turn.place.name, purpose, nth): face
        for turn in journey_of(route).turns
        for purpose, faces in turn.faces.items()
        for nth, face in enumerate(faces)
    }


def with_stages(route, **keys):
    return route | {"stages": [stage | keys for stage in route["stages"]]}


def test_the_generator_depends_on_its_seed_alone():
    assert generate.route(random.Random(3)) == ROUTES[3] != ROUTES[4]


@every_route
def test_the_books_balance(route):
    report = rolled(route)
    days, arrival = report["days"], report["arrival"]
    assert [day["day"] for day in days] == list(range(1, arrival["travel_days"] + 1))
    for stock in ("rations", "feed"):
        if stock in route.get("supplies", {}):
            bought = route["supplies"][stock] + sum(
                stage.get("resupply", {}).get(stock, 0) for stage in route["stages"]
            )
            assert min(day[stock] for day in days) >= 0
            assert arrival[stock] == days[-1][stock] == bought - arrival[f"{stock}_used"]
    if "count" in route:
        assert all(a["marks"] <= b["marks"] <= route["count"]["marks"] for a, b in pairwise(days))
    for number, stage in enumerate(route["stages"], 1):
        legs = [day for day in days if day["stage"] == number and not day["lost_day"]]
        assert [day["leg"] for day in legs] == list(range(1, len(legs) + 1))
        assert all(0 < day["remaining"] < stage["miles"] or not day["progress"] for day in legs[:-1])
    assert days[-1]["remaining"] == 0
    assert sum(day["progress"] for day in days) >= sum(stage["miles"] for stage in route["stages"])
    for day in days:
        assert day["weakened"] or not day["hungry"]
        assert not day["lost_day"] or (day["natural"], day["progress"]) == (None, 0)


@some_routes
def test_words_and_supplies_move_no_die(route):
    edited = with_stages(route, name="Renamed", notes="Secret") | {"title": "Another", "supplies": {"rations": 1}}
    assert dice(edited) == dice(route)


@some_routes
def test_other_edits_move_no_die_that_is_still_rolled(route):
    route = with_stages(route, safe=False)
    before = dice(route)
    for edited in (
        with_stages(route, pace="cautious"),
        with_stages(route, miles=200),
        with_stages(route, guide={"str": -5, "dex": -5, "wis": -5}),
        route | {"house_rules": {"count": "stacked", "weather": "shelter"}, "count": {"marks": 4}},
        route | {"stages": [*route["stages"], air()]},
    ):
        after = dice(edited)
        shared = before.keys() & after.keys()
        assert shared
        assert {key: after[key] for key in shared} == {key: before[key] for key in shared}


@some_routes
def test_an_override_moves_only_its_own_die(route):
    route = with_stages(route, safe=False)
    before, after = dice(route), dice(with_stages(route, overrides={1: {"check": 1}}))
    moved = {key[1:] for key in before.keys() & after.keys() if before[key] != after[key]}
    assert moved <= {("1", "check", 0)}


@some_routes
def test_a_stage_with_its_own_seed_keeps_its_dice_when_moved(route):
    stage = route["stages"][0] | {"seed": "kept", "safe": False}
    plain = {key: value for key, value in route.items() if key != "count"}
    moved = dice(plain | {"seed": "other", "stages": [air(safe=True), stage]}, shift=1)
    assert moved == dice(plain | {"stages": [stage]}) != {}
