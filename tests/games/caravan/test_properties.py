"""What holds of any route, tried on seeded random ones."""

from copy import deepcopy
from functools import cache
from random import Random

import pytest

from tests.games.caravan.build import card, each
from tests.generate.caravan import route, route_days
from tests.support import journey_of, rolled

SEEDS = range(40)


@cache
def played(seed):
    plan = route(Random(seed))
    return plan, rolled(plan)


def dice(plan):
    """The naturals of each leg, by its name."""
    found = {leg["name"]: [] for leg in plan["legs"]}
    for turn in journey_of(plan).turns:
        if turn.place.number:
            found[plan["legs"][turn.place.part]["name"]].append(turn.face("roll"))
    return found


def test_the_generator_gives_the_same_route_for_the_same_seed():
    assert route(Random(1)) == route(Random(1)) != route(Random(2))


@pytest.mark.parametrize("seed", SEEDS)
def test_stock_is_never_negative_and_the_arrival_is_the_last_day(seed):
    _, journey = played(seed)
    for key in ("rations", "alcohol", "road_kits"):
        assert all(stock is None or stock >= 0 for stock in each(journey, key))
        assert journey["arrival"][key] == journey["days"][-1][key]
    assert journey["arrival"]["travel_days"] == len(journey["days"])


@pytest.mark.parametrize("seed", SEEDS)
def test_every_special_is_played_once_and_each_leg_counts_down_to_0(seed):
    plan, journey = played(seed)
    for number, leg in enumerate(plan["legs"], 1):
        days = [day for day in journey["days"] if day["leg"] == number]
        titles = sorted(f"Special: {special['title']}" for special in leg.get("specials", []))
        assert sorted(day["title"] for day in days if day["event"] == "special") == titles
        remaining, unplayed = route_days(leg), len(titles)
        for day in days:
            assert remaining > 0
            unplayed -= day["event"] == "special"
            remaining = max(remaining - day["progress"], unplayed)
            assert day["remaining"] == remaining
        assert remaining == 0


def fix_a_typo(plan):
    plan.update(title="The Salt Road", description="Now spelled right.", notes="So is this.")
    for leg in plan["legs"]:
        leg.update(description="And this.", flavor={"type": "desert"})


def change_pace(plan):
    for leg in plan["legs"]:
        leg["checklist"]["pace"] = "slow" if plan["checklist"].get("pace") == "fast" else "fast"


def add_a_special(plan):
    for leg in plan["legs"]:
        if len(leg.setdefault("specials", [])) < route_days(leg):
            leg["specials"].append({"title": "New", "day": 1})


def change_the_card(plan):
    for leg in plan["legs"]:
        leg.update(card(7))


def change_party_and_rules(plan):
    plan.update(party={"travelers": 9}, supplies={}, house_rules={"unprepared": "drawn", "flee": "first_chance"})


def add_a_last_leg(plan):
    plan["legs"].append(card(name="Onward"))


@pytest.mark.parametrize(
    "edit", [fix_a_typo, change_pace, add_a_special, change_the_card, change_party_and_rules, add_a_last_leg]
)
def test_an_edit_moves_no_die(edit):
    compared = 0
    for seed in range(12):
        plan = route(Random(seed))
        before = dice(plan)
        edit(plan)
        after = dice(plan)
        for name, naturals in before.items():
            shared = min(len(naturals), len(after[name]))
            assert after[name][:shared] == naturals[:shared], seed
            compared += shared
    assert compared > 20


def test_renaming_a_leg_moves_no_die():
    plan = {"seed": 5, "party": {"travelers": 1}}
    assert (
        dice(plan | {"legs": [card(7, name="Pnas")]})["Pnas"] == dice(plan | {"legs": [card(7, name="Pans")]})["Pans"]
    )


@pytest.mark.parametrize("own", [0, 7, "pans"])
def test_only_a_leg_with_its_own_seed_keeps_its_dice_when_moved_or_reseeded(own):
    plan = {"seed": 5, "party": {"travelers": 1}, "legs": [card(7, name="own", seed=own), card(7, name="plain")]}
    moved, reseeded = deepcopy(plan), plan | {"seed": 6}
    moved["legs"].reverse()
    before = dice(plan)
    for after in (dice(moved), dice(reseeded)):
        assert after["own"][:4] == before["own"][:4]
        assert after["plain"][:4] != before["plain"][:4]
