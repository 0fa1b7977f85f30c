"""A Check covers a day, not a stage or a hex (ruling 2). Specials sit at a place, and a guide can hand over."""

import pytest

from tests.games.axx.pinned import MOUNT, fails, land, play, sea

RIDERS = {"carriers": [MOUNT]}


def test_eighteen_miles_on_horseback_over_three_terrains_take_one_day():
    run = play(land(6, "plain"), land(6, "forest"), land(6), party=RIDERS)
    assert (run.each("stage"), run.miles, run.first["remaining"]) == ([1], [18], 0)


def test_the_share_of_the_day_that_is_left_goes_on_exactly():
    """5 miles of hills leave 7/12 of a day, which is 11⅔ miles of plain."""
    run = play(land(5), land(40, "plain"))
    assert (run.miles[0], run.each("stage"), run.each("remaining")) == (50 / 3, [1, 2, 2], [0, 25 / 3, 0])


def test_no_part_of_a_mile_is_lost_so_two_days_of_ground_take_two_days():
    """5/12 + 15/20 + 5/6 of a day."""
    assert play(land(5), land(15, "plain"), land(5, "swamp")).miles == [50 / 3, 25 / 3]


@pytest.mark.parametrize(
    ("progress", "made", "stage", "remaining"),
    [(0, 0, 1, 12), ("7/3", 7 / 3, 1, 29 / 3), (24, 24, 2, 34), (26.5, 26.5, 2, 31.5), (100, 64, 3, 0)],
)
def test_progress_stands_for_the_legs_miles_and_stops_at_a_halt(progress, made, stage, remaining):
    """`stage` and `remaining` are the next leg's, which makes 12 miles of hills or 6 of swamp."""
    run = play(land(24, legs=[{"progress": progress}]), land(40, "swamp", halt=True), land(12))
    assert (run.miles[0], run.days[1]["stage"], run.days[1]["remaining"]) == (made, stage, remaining)


def test_a_progress_that_ends_with_its_stage_stops_there():
    run = play(land(5, to="Ash", legs=[{"progress": 5}]), land(24), count={"marks": 4})
    assert (run.first["outcome"], run.marks) == ("", [0, 1, 1])


def test_miles_stay_exact_after_a_progress_in_sevenths():
    """41/7 miles of hills are left, which leave 43/84 of a day for the plain."""
    run = play(land(6, legs=[{"progress": "1/7"}]), land(40, "plain"))
    assert run.miles[1] == (41 * 3 + 43 * 5) / 21


def test_the_check_is_that_of_the_ground_where_the_leg_began():
    run = play(land(1, "road", legs=[{"check": 8}]), land(11, "swamp", legs=[{"check": 16}]))
    assert (run.each("result"), run.lost) == ([12, 12], 0)


def test_the_legs_own_pace_holds_to_the_end_of_its_day():
    assert play(land(6, pace="forced_march"), land(36, pace="cautious")).miles[:2] == [18, 6]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (land(6, halt=True), land(6)),
        (land(6), land(6, resupply={"rations": 1})),
        (land(6), land(6, guide="Pike")),
        (land(6), land(6, carriers=["cart"])),
        (land(6), sea(6)),
        (sea(6), sea(6)),
    ],
)
def test_spare_miles_are_lost_at_a_halt(first, second):
    assert play(first, second).each("stage") == [1, 2]


def test_a_leg_that_runs_on_to_the_journeys_end_marks_no_night():
    assert play(land(18), land(6), count={"marks": 4}).marks == [1, 1]


def test_a_path_of_hexes():
    """6 of plain and 0.7 × 12 = 8.4 of forest; 3.6 of forest and 0.7 × 6 = 4.2 of swamp; 1.8 of swamp and the road."""
    run = play({"hexes": ["plain", "forest", "forest", "swamp", "road"]})
    assert (run.miles, run.each("remaining")) == ([14.4, 7.8, 7.8], [15.6, 7.8, 0])
    assert (run.each("terrain"), run.each("result")) == (["plain", "forest", "swamp"], [22, 20, 16])


def test_hexes_may_be_another_size_and_typed_with_commas():
    assert play({"hexes": "hills, hills, mountains", "hex_miles": 12}).miles == [12, 12, 8, 8]


@pytest.mark.parametrize(("pace", "leg"), [("forced_march", 2), ("steady", 3), ("cautious", 5)])
def test_a_special_stays_at_its_mile_or_hex_whatever_the_pace(pace, leg):
    by_mile = land(48, specials=[{"title": "The well", "mile": 27}])
    by_hex = {"hexes": ["hills"] * 8, "specials": [{"title": "The well", "hex": 5}]}
    for stage in (by_mile, by_hex):
        assert [day["leg"] for day in play(stage, pace=pace).days if day["specials"]] == [leg]


def test_a_special_is_passed_on_a_stage_that_has_no_leg_of_its_own():
    run = play(land(3, legs=[fails()]), land(3, specials=["The well"]), land(30))
    assert run.each("specials")[:2] == [["The well"], []]


def test_a_new_guide_rolls_from_that_leg_on_until_a_stage_changes_the_guide():
    first = land(36, legs=[{}, {"guide": {"name": "Pike", "str": 3}}])
    run = play(
        first,
        land(12),
        land(24, guide={"name": "Sefa", "str": 1}, legs=[{}, {"guide": "maren"}]),
        party={"guide": {"name": "Maren", "str": 2}},
    )
    assert run.each("result") == [22, 23, 23, 23, 21, 22]
