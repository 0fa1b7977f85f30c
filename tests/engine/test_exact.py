"""Exact odds against sums done on paper, and against a model in icepool."""

from itertools import product
from random import Random

import pytest
import yaml

from prep.engine.forecast import covering, forecast
from tests.games.caravan.build import UNPREPARED, card, route
from tests.generate.caravan import route as random_route
from tests.models.caravan import outlook
from tests.support import EXAMPLES, source_of

SALT_ROAD = yaml.safe_load((EXAMPLES / "salt-road.yaml").read_text(encoding="utf-8"))
ROUTES = {
    "salt road": SALT_ROAD,
    "three legs": route(
        card(2, checklist={"pace": "fast"}), card(3, checklist={"pace": "slow"}), card(2), supplies={"rations": 26}
    ),
    "specials": route(
        card(5, specials=[{"day": 5}, {"day": 1, "progress": 0}, {"progress": 2}]), supplies={"rations": 22}
    ),
    "low-touch": route(
        card(3, low_touch=True, checklist={"transport": "on_foot"}),
        card(1, low_touch=True),
        card(3, low_touch=True, specials=[{"title": "A"}]),
        supplies={"rations": 30, "road_kits": 0},
    ),
    "resupply": route(
        card(3, resupply={"rations": 5}),
        card(3, resupply={"rations": 11, "road_kits": 1}),
        supplies={"rations": 10, "road_kits": 0},
    ),
    "no paca": route(
        card(3, modifier=-3),
        party={"travelers": 4},
        supplies={"rations": 14},
        checklist=UNPREPARED,
        house_rules={"unprepared": "drawn"},
    ),
}


def exact(plan):
    source = source_of(plan)
    odds = forecast(source.game.rules.ledger(source.route).rules, source.game.odds.question)
    assert odds.trips is None
    return odds, odds.hungry(source.game.rules.ledger(source.route).first_rations)


def assert_agrees_with_model(plan):
    (odds, hungry), model = exact(plan), outlook(plan)
    lengths = {*odds.days, *model["travel_days"]}
    assert {days: odds.days.get(days, 0) for days in lengths} == pytest.approx(
        {days: model["travel_days"].get(days, 0) for days in lengths}, abs=1e-9
    )
    assert (odds.mean_days, hungry, odds.events["crisis"]) == pytest.approx(
        (model["mean_travel_days"], model["hungry"], model["crisis"]), abs=1e-9
    )


@pytest.mark.parametrize("name", ROUTES)
def test_agrees_with_the_model(name):
    assert_agrees_with_model(ROUTES[name])


def test_states_all_but_out_of_reach_take_nothing_from_a_long_route():
    # With kits to spare the legs are independent, and a kit spent on most days is far below one chance in 1e17.
    supplies = {"rations": 999, "road_kits": 99}
    one_leg = outlook(route(card(3), supplies=supplies))
    odds, _ = exact(route(*[card(3)] * 15, supplies=supplies))
    assert sum(odds.days.values()) == pytest.approx(1, abs=1e-11)
    assert odds.mean_days == pytest.approx(15 * one_leg["mean_travel_days"], abs=1e-9)


@pytest.mark.parametrize(
    ("unprepared", "flee", "journey"),
    list(product(["first", "drawn", "never_delay"], ["never", "first_chance"], ["journey", "leg"])),
)
def test_agrees_with_the_model_under_every_house_rule(unprepared, flee, journey):
    legs = card(2), card(1, checklist=UNPREPARED, modifier=-4), card(2, checklist={"outfitting": "none"})
    rules = {"unprepared": unprepared, "flee": flee, "trip": journey}
    assert_agrees_with_model(route(*legs, supplies={"rations": 23, "road_kits": 1}, house_rules=rules))


@pytest.mark.parametrize("seed", range(15))
def test_agrees_with_the_model_on_random_routes(seed):
    assert_agrees_with_model(random_route(Random(seed)))


def test_the_salt_road():
    odds, hungry = exact(SALT_ROAD)
    assert (odds.mean_days, hungry, odds.events["crisis"]) == pytest.approx((7.704013, 0.252391, 0.503079), abs=5e-7)


def test_one_day_unprepared_is_geometric():
    """Three faces delay and seven arrive, so the last roll is any of the seven and a 5 comes first once in eight."""
    odds, hungry = exact(route(card(1, modifier=-4), checklist=UNPREPARED, supplies={"rations": 8}))
    assert [odds.days[days] for days in (1, 2, 3)] == pytest.approx([0.7, 0.21, 0.063])
    assert (odds.mean_days, hungry) == pytest.approx((1 / 0.7, 0.09))
    assert [odds.events[key] for key in ("crisis", "surprised", "transport_obstacle")] == pytest.approx(
        [1 / 7, 1 / 7, 1 / 8]
    )
    assert [covering(odds.rations, share) for share in (0.5, 0.9, 0.99)] == [4, 8, 16]


def test_the_only_kit_runs_out_on_a_7_or_an_8():
    odds, _ = exact(route(card(1)))
    assert (odds.events["kits_run_out"], odds.events["surprised"]) == pytest.approx((0.2, 0))


def test_low_touch_days_without_a_die_are_not_counted_as_uneventful():
    odds, _ = exact(route(card(5, low_touch=True)))
    assert odds.days == pytest.approx({4: 0.1, 5: 0.9})
    assert odds.events["uneventful"] == pytest.approx(0.1)
