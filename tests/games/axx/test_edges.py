"""Legs that are out of the ordinary: one that goes nowhere, one that is waved through, and a landing."""

import pickle

import pytest

from prep.odds.compare import compare
from tests.games.axx.pinned import air, fails, land, play, route
from tests.support import source_of

COUNT = {"name": "Riders", "marks": 6}


@pytest.mark.parametrize(
    ("behind", "ahead", "marks"),
    [({"to": "Ash"}, {}, [0, 0]), ({}, {"to": "Elm"}, [1, 2])],
    ids=["at a named place", "with one still ahead"],
)
def test_a_party_that_makes_no_miles_spends_the_night_where_the_last_stage_ended(behind, ahead, marks):
    """Ruling 6: a night in the hills is a mark, unless the day ends at a named place."""
    run = play(land(12, **behind), land(24, legs=[{"progress": 0}], **ahead), count=COUNT)
    assert (run.miles, run.marks[:2]) == ([12, 0, 12, 12], marks)


def test_a_safe_leg_is_told_apart_from_one_whose_check_was_passed():
    run = play(land(24, safe=[1]))
    assert (run.each("title"), run.each("event")) == (["Waved through", "Clean"], ["clean", "clean"])


@pytest.mark.parametrize(
    ("leg", "comes_down"),
    [
        (fails("breakdown", second=2, land=True), True),
        (fails("breakdown", give_up=True), True),
        (fails("breakdown", second=2), False),
        ({}, False),
    ],
    ids=["a dead engine", "given up", "a day of repairs", "a clean leg"],
)
def test_a_day_says_when_the_airship_is_set_down(leg, comes_down):
    """Ruling 22: of 140 miles they fly 120, and walk the 20 that are left only if they came down."""
    run = play(air(140, beneath="hills", legs=[leg]))
    assert run.miles == ([120, 12, 12] if comes_down else [120, 120])
    assert [day["day"] for day in run.days if "set down" in day["outcome"]] == ([1] if comes_down else [])


def test_a_flight_has_the_same_odds_in_a_worker_process():
    """A worker is sent a pickled copy of the route."""

    def on_copies(function, items):
        return map(pickle.loads(pickle.dumps(function)), items)

    source = source_of(route(air(120)))
    days = compare(source.game, source.route, on_copies).current.days
    # At +0 a Check fails on 11 faces of 20, and in a storm on 15. A failed Travel Check loses a day, and four of the
    # eight Mishaps can lose another: Lost, Weather Turns, Breakdown (ruling 13) and The Ground Turns.
    fail, storm = 11 / 20, 15 / 20
    assert days == pytest.approx(1 + fail * (1 + (1 + storm + fail + fail) / 8))
