"""The Journey Count, and arriving safe or hot (rulings 5 to 7)."""

import pytest

from tests.games.axx.pinned import GUIDE, MOUNT, ROADS, air, fails, land, play, sea

RULES = ("once", "stacked", "natural_one")


def first_marks(stage, **top):
    return [play(stage, count={"marks": 20}, house_rules={"count": rule}, **top).marks[0] for rule in RULES]


@pytest.mark.parametrize(
    ("leg", "sheltered", "in_the_open"),
    [
        ({}, [0, 0, 0], [1, 1, 1]),
        (fails(), [1, 1, 0], [2, 3, 1]),
        (fails(check=1), [1, 2, 1], [2, 4, 2]),
        (fails("lost", second=1), [1, 1, 0], [2, 5, 1]),
        (fails("weather turns", shelter=True), [1, 1, 0], [2, 4, 1]),
        (fails("the ground turns"), [1, 1, 0], [2, 3, 1]),
        (fails("the ground turns", cross=1), [2, 2, 1], [3, 5, 2]),
        (fails("the ground turns", go_round=True), [2, 2, 1], [3, 5, 2]),
        (fails("the ground turns", check=1, cross=1), [2, 3, 2], [3, 6, 3]),
    ],
)
def test_the_marks_of_one_leg_under_each_rule(leg, sheltered, in_the_open):
    assert first_marks(land(nights="sheltered", legs=[leg])) == sheltered
    assert first_marks(land(legs=[leg])) == in_the_open


@pytest.mark.parametrize(("storm", "marks"), [(2, [1, 1, 0]), (1, [1, 2, 1])])
def test_the_added_storm_check_marks_only_by_its_natural_1(storm, marks):
    assert first_marks(air(legs=[fails("weather turns", storm=storm)])) == marks


def test_a_night_in_the_open_that_no_failed_travel_check_covers_fills_a_mark():
    """The Check passes, and colic after the march costs a day: two nights in the open, and neither is the Check's."""
    stage = land(72, carriers=[MOUNT], legs=[{"save": 1, "beast": "colic or fever", "cure": 1}])
    assert first_marks(stage, pace="forced_march") == [2, 2, 2]


def test_once_is_the_default():
    assert play(land(legs=[fails("lost", check=1)]), count={"marks": 6}).marks == [2, 3, 3]


@pytest.mark.parametrize(
    ("stage", "marks"),
    [
        (land(48, "road"), 0),
        (land(48, "trail"), 0),
        *[(land(24, terrain), 1) for terrain in ("plain", "forest", "hills", "mountains", "desert", "swamp", "jungle")],
        (sea(), 0),
        (air(), 0),
        (land(48, "road", nights="open"), 1),
        (sea(nights="open"), 1),
        (land(nights="sheltered"), 0),
        (land(wild=False), 1),
    ],
)
def test_where_nights_are_in_the_open(stage, marks):
    assert play(stage, count={"marks": 6}).marks[0] == marks


def test_only_the_journeys_last_night_is_free():
    assert play(land(24), land(24), count={"marks": 6}).marks == [1, 2, 3, 3]


@pytest.mark.parametrize(("road", "face"), [("overland", 9), ("sea", 7), ("air", 9)])
def test_a_full_count_calls_the_roads_second_check(road, face):
    stages = (ROADS[road](legs=[fails(count_check=shown)]) for shown in (face, face - 1))
    assert [play(stage, count={"marks": 1}, party={"guide": GUIDE}).lost for stage in stages] == [1, 2]


def test_a_full_count_fires_once_at_the_end_of_its_leg_and_the_journey_goes_on():
    run = play(land(72, legs=[{"count_check": 1}] * 6), count={"marks": 4})
    assert run.each("leg") == [1, 2, 3, 4, 4, 5, 6]
    assert [day["day"] for day in run.days if "Count is full" in day["outcome"]] == [4]  # Its Check loses day 5.
    assert run.marks == [1, 2, 3, 4, 4, 4]


def test_a_count_can_fill_on_the_last_leg():
    run = play(land(48, legs=[{}, {}, {}, fails(count_check=1)]), count={"marks": 4})
    assert (run.marks, run.lost, run.arrival["safe"]) == ([1, 2, 3, 4], 2, False)


def test_marks_stop_at_full():
    run = play(land(legs=[fails("lost", check=1, second=1)]), count={"marks": 4}, house_rules={"count": "stacked"})
    assert run.marks == [4, 4, 4]


def test_without_a_count_nothing_is_marked():
    run = play(land(legs=[fails(check=1, count_check=1)]))
    assert (run.marks, run.lost) == ([None] * 3, 1)


@pytest.mark.parametrize(
    ("legs", "marks", "safe"),
    [
        ([], 4, True),
        ([], 2, False),
        ([{"encounter": 1}, fails("not alone")], 6, True),
        ([{}, {}, {"encounter": 1}], 6, False),
        ([{}, {}, fails(encounter=[6, 1])], 6, False),
        ([{}, {}, fails("not alone")], 6, False),
        ([{}, {}, fails("hard going")], 6, True),
    ],
)
def test_arrival_is_hot_after_a_full_count_or_a_threat_on_the_last_leg(legs, marks, safe):
    assert play(land(legs=legs), count={"marks": marks}).arrival["safe"] is safe
