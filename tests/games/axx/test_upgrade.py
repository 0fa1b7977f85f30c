"""A route that was played in format 1 keeps its days. The miles expected are those of that format's rulings."""

import pytest

from tests.games.axx.pinned import GOES_WELL, air, fails, land, route
from tests.support import rolled

HORSES = {"name": "Horses", "kind": "mount", "number": 4}
TWO = [{"name": "Bess", "kind": "mount"}, {"name": "Tom", "kind": "mount"}]


def logged(*stages, **top):
    """A stage's `legs` are what was logged for its first legs. The route has no `version`."""

    def with_log(stage):
        legs = dict(enumerate(stage.get("legs", []), 1))
        played = {leg: GOES_WELL | legs.get(leg, {}) for leg in range(1, 9)}
        return {key: value for key, value in stage.items() if key != "legs"} | {"played": played}

    return {key: value for key, value in route(*map(with_log, stages), **top).items() if key != "version"}


def miles(played):
    return [day["progress"] for day in rolled(played)["days"] if not day["lost_day"]]


def breaks(result, **dice):
    return fails("breakdown", beast=result, **dice)


RIDERS = {"carriers": [HORSES]}
CASES = {
    "each stage ends on a whole leg": (logged(land(6, "plain"), land(6), party=RIDERS), [40, 24], [12]),
    "a shoe mends at the stage's end": (
        logged(land(24, legs=[breaks("thrown shoe")]), land(24), party=RIDERS),
        [24, 24],
        [24, 12, 12],
    ),
    "lameness ends with its stage": (
        logged(land(24, legs=[breaks("pulled up lame", lame=3)]), land(24), party=RIDERS),
        [24, 24],
        [24, 12, 12],
    ),
    "a lost day rests no winded mount": (
        logged(land(96, legs=[breaks("winded"), fails()]), party=RIDERS, pace="forced_march"),
        [36, 24, 24, 24],
        [36, 24, 36],
    ),
    "a spare mount is no help": (
        logged(land(48, legs=[breaks("foundered")]), party={"travelers": 1, "carriers": TWO}),
        [24, 12, 12],
        [24, 24],
    ),
    "a mount that is led still saves": (
        logged(
            land(72, legs=[breaks("thrown shoe"), {"save": 1, "beast": "winded"}]), party=RIDERS, pace="forced_march"
        ),
        [36, 18, 12, 12],
        [36, 18, 18],
    ),
    "a vessel given up goes on": (logged(air(144, legs=[fails(give_up=True)])), [120, 120], [120, 12, 12]),
}


@pytest.mark.parametrize("name", CASES)
def test_a_played_route_keeps_its_legs_unless_it_says_that_it_is_in_a_later_format(name):
    played, as_released, today = CASES[name]
    assert miles(played) == miles(played | {"version": 1}) == as_released
    assert miles(played | {"version": 2}) == miles(played | {"version": 3}) == today


def test_an_entry_for_several_beasts_eats_and_founders_as_one():
    played = logged(land(32, "mountains", legs=[breaks("foundered")]), party=RIDERS, supplies={"feed": 30})
    assert [day["feed"] for day in rolled(played)["days"]] == [26, 22, 22, 22]


@pytest.mark.parametrize(
    ("version", "keys", "is_format_1"),
    [
        ({}, {}, True),
        ({}, {"to": "Ford"}, False),
        ({}, {"specials": ["The well"]}, False),
        ({}, {"guide": {"name": "Pike"}}, True),
        ({}, {"legs": [{"guide": "Pike"}]}, False),
        ({"version": 1}, {"to": "Ford"}, True),
        ({"version": 1}, {"legs": [{"recap": "We sang."}]}, True),
        ({"version": 1}, {"specials": ["The well"]}, False),
        ({"version": 1}, {"legs": [{"guide": "Pike"}]}, False),
    ],
)
def test_which_newer_keys_take_a_route_out_of_format_1(version, keys, is_format_1):
    """Two stages of half a day each took two legs then, and take one now."""
    assert miles(logged(land(6, **keys), land(6, **keys)) | version) == ([12, 12] if is_format_1 else [12])
