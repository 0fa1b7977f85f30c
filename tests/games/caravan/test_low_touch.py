"""Low-Touch Travel (ruling 11)."""

import pytest

from tests.games.caravan.build import UNPREPARED, each, leg, pick, run


@pytest.mark.parametrize(
    ("days", "natural", "taken"), [(5, 2, 5), (5, 10, 5), (5, 1, 4), (5, 5, 6), (2, 1, 1), (1, 1, 1), (1, 7, 2)]
)
def test_a_delay_adds_a_day_and_a_tailwind_saves_one(days, natural, taken):
    journey = run(leg(natural, days=days, low_touch=True, checklist=UNPREPARED))
    assert each(journey, "natural") == [natural] + [None] * (taken - 1)
    assert pick(journey["arrival"], "travel_days", "rations") == (taken, 100 - 4 * taken)


def test_the_event_is_shown_and_paid_for_on_the_first_day():
    journey = run(leg(8, days=3, low_touch=True, checklist=UNPREPARED))
    assert each(journey, "event") == ["resource_strain", "uneventful", "uneventful"]
    assert each(journey, "rations") == [92, 88, 84]


def test_a_kit_cancels_the_delay_as_on_any_day():
    assert pick(run(leg(7, days=3, low_touch=True))["arrival"], "travel_days", "road_kits_spent") == (3, 1)


def test_fleeing_costs_a_day_and_brings_no_second_roll():
    journey = run(leg(9, days=2, low_touch=True), house_rules={"flee": "first_chance"})
    assert each(journey, "natural") == [9, None, None]


@pytest.mark.parametrize(
    ("specials", "on"), [([{"title": "A"}], [1]), ([{"title": "A"}, {"title": "B"}], [1, 2]), ([{"day": 4}], [4])]
)
def test_specials_replace_the_one_roll(specials, on):
    journey = run(leg(10, low_touch=True, specials=specials))
    assert each(journey, "natural") == [None] * 5
    assert [day["day"] for day in journey["days"] if day["event"] == "special"] == on


def test_each_leg_has_its_own_one_roll():
    legs = leg(3, days=2, low_touch=True), leg(4, days=2, low_touch=True), leg(5, 6, days=2)
    assert each(run(*legs), "natural") == [3, None, 4, None, 5, 6]
