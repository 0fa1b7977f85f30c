"""Days typed by hand in a file with `version: 2` keep that format's rulings, which are worked out here by hand."""

from tests.games.axx.pinned import GOES_WELL, fails, land, route, sea
from tests.games.caravan import build
from tests.support import journey_of


def days_of(played):
    journey = journey_of(played | {"version": 2})
    assert journey.status == "arrived"
    return journey.run.days


def pinned(stage, **first):
    return stage | {"played": dict.fromkeys(range(2, 9), GOES_WELL) | {1: GOES_WELL | first}}


def test_kits_are_the_sum_over_the_legs():
    assert days_of(build.route(*[build.leg(days=2, played={1: {}, 2: {}})] * 3))[0].facts["road_kits"] == 3


def test_spare_miles_are_rounded_down():
    """7/12 of a day is 11⅔ miles of plain."""
    assert [day.progress for day in days_of(route(pinned(land(5)), pinned(land(40, "plain"))))] == [16, 20, 20]


def test_less_than_a_spare_mile_still_enters_the_next_stage():
    first, *_ = days_of(route(pinned(land(11)), pinned(land(6, "swamp"))))
    assert (first.progress, first.outcome) == (11, "on into stage 2, with 6 to go there")


def test_a_night_goes_by_where_the_leg_began_and_rest_is_uneventful():
    plan = route(pinned(land(12, to="Ash"), rest=2, encounter=[6, 1, 1]), pinned(land(12)), count={"marks": 4})
    assert [(day.facts["marks"], day.facts["encounter"]) for day in days_of(plan)] == [(1, False)] * 4


def test_boats_give_shelter():
    assert days_of(route(pinned(sea(90), **fails(give_up=True)), count={"marks": 4}))[-1].facts["marks"] == 1


def test_any_mount_that_they_buy_carries_them_all():
    assert [day.progress for day in days_of(route(pinned(land(36), change={"mounts": 1})))] == [12, 24]
