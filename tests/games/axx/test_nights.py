"""A night goes by where the day ends, and days of rest count like any others (ruling 6)."""

import random
import re

import pytest

from prep.core.errors import BadInputError
from prep.layout.parts import box
from tests.games.axx.paper import head_over
from tests.games.axx.pinned import GOES_WELL, MOUNT, fails, land, play, route, sea
from tests.layout.models import gm_of, text_of
from tests.support import rolled

COUNT = {"marks": 5}


def test_a_night_in_town_is_no_mark_and_one_in_the_swamp_is():
    """The second leg begins on a road, and ends 4.5 miles into the swamp."""
    town = land(6, to="Gallowmere", halt=True)
    run = play(town, {"hexes": ["road", "swamp", "swamp", "swamp"]}, count=COUNT)
    assert (run.each("remaining"), run.marks) == ([0, 13.5, 7.5, 1.5, 0], [0, 1, 2, 3, 3])


@pytest.mark.parametrize(
    ("first", "second", "mark"),
    [
        (land(6), land(48, "road"), 0),
        (land(6, "road"), land(48), 1),
        (land(6, to="Ash"), land(48), 1),
        (land(12, to="Ash"), land(48), 0),
        (land(12, to="Ash", nights="open"), land(48), 0),
        (land(12), land(48, "road"), 1),
        (land(24, "road"), land(48), 0),
        (land(6), land(6, to="Ash"), 0),
        (land(6), land(48, nights="sheltered"), 0),
        (land(6, nights="sheltered"), land(48), 1),
        ({"hexes": ["hills", "hills", "road"]}, land(48), 1),
        (land(24, legs=[{"night": "sheltered"}]), land(48), 0),
        (land(12, to="Ash", legs=[{"night": "open"}]), land(48), 1),
    ],
)
def test_the_first_night(first, second, mark):
    assert play(first, second, land(48), count=COUNT).marks[0] == mark


def test_a_way_that_names_no_end_shelters_them_where_the_ways_meet():
    ways = [land(12, name="High", overrides={1: GOES_WELL}), land(12, name="Low", to="Ash")]
    assert rolled(route({"either": ways}, land(), count=COUNT))["days"][0]["marks"] == 0


@pytest.mark.parametrize(("night", "marks"), [({}, 4), ({"night": "sheltered"}, 1)])
def test_the_nights_of_lost_days_are_where_the_leg_ended(night, marks):
    """The Mishap, the leg's own night and two lost ones, in the hills beyond the road."""
    first = land(6, "road", legs=[fails("lost", **night)])
    assert play(first, land(48), count=COUNT, house_rules={"count": "stacked"}).marks[0] == marks


def test_the_boats_are_open_from_the_night_that_the_ship_is_given_up():
    """36 miles under sail, and three legs of 18."""
    assert play(sea(90, legs=[fails(give_up=True)]), count=COUNT).marks == [2, 3, 4, 4]


def test_ten_days_of_rest_in_a_swamp():
    mounts = [{"name": "Bess", "kind": "mount", "lame": 2}, {"name": "Tom", "kind": "mount"}]
    rest = {"rest": 10, "encounter": [6, 6, 1, *[6] * 8], "threat": 2}
    party = {"travelers": 2, "carriers": mounts}
    run = play(land(30, "swamp", legs=[rest]), party=party, count=COUNT, threats=["Wolves", "Leeches"])
    assert run.each("marks") == [1, 2, 3, 4, *[5] * 9]
    assert [day["day"] for day in run.days if day["count_fills"]] == [5]
    met = [(day["day"], day["threat"], day["outcome"]) for day in run.days if day["encounter"]]
    assert (met, run.arrival["safe"]) == ([(3, "Leeches", "encounter: Leeches")], False)


def test_the_check_for_a_count_that_fills_at_rest_can_cost_a_day():
    run = play(land(24, legs=[{"rest": 2, "count_check": 1}]), count=COUNT | {"filled": 3})
    assert run.each("title") == ["Clean", "The Count fills", "A day lost", "Rest", "Clean"]
    assert (run.each("marks"), run.each("rations_used")) == ([4, 5, 5, 5, 5], [4, 8, 12, 16, 20])
    assert run.each("count_fills") == [False, True, False, False, False]


@pytest.mark.parametrize(
    ("stage", "night", "marks", "is_met"),
    [
        (land(12), {}, 3, True),
        (land(12, to="Ash"), {}, 0, False),
        (land(12, to="Ash"), {"night": "open"}, 3, True),
        (land(12), {"night": "sheltered"}, 0, False),
        (land(12, nights="sheltered"), {}, 0, True),
        (land(12, wild=False), {}, 3, False),
        (land(24, "road"), {}, 0, False),
        (land(6, "road"), {}, 3, True),
    ],
)
def test_two_days_of_rest(stage, night, marks, is_met):
    legs = [{"rest": 2, "encounter": [1, 1, 1], **night}]
    last_of_them = play(stage | {"legs": legs}, land(48), count=COUNT).days[2]
    assert (last_of_them["title"], last_of_them["marks"], last_of_them["encounter"]) == ("Rest", marks, is_met)


def test_a_rest_at_the_goal_fills_nothing_and_leaves_the_arrival_safe():
    run = play(land(12, legs=[{"rest": 6, "encounter": [6, 1]}]), count=COUNT)
    assert (run.each("marks"), run.arrival["safe"]) == ([0] * 7, True)


@pytest.mark.parametrize(("rest", "miles"), [(0, [12, 12, 12, 24]), (1, [12, 12, 24, 24]), (2, [12, 24, 24])])
def test_each_day_of_rest_heals_a_day_of_lameness(rest, miles):
    run = play(land(60, legs=[{"rest": rest}]), party={"carriers": [MOUNT | {"lame": 3}]})
    assert [made for made in run.miles if made] == miles


def test_a_count_can_start_partly_filled_but_not_full():
    plan = route(land(), count=COUNT | {"filled": 2})
    assert play(land(), count=plan["count"]).marks == [3, 4, 4]
    assert f"Count {box(True) * 2}{box(False) * 3}" in text_of(gm_of(plan))
    with pytest.raises(BadInputError, match="Give 4 or fewer"):
        rolled(route(land(), count=COUNT | {"filled": 5}))


def test_the_run_sheet_tells_rest_from_days_lost():
    stage = land(overrides={1: GOES_WELL | fails(rest=3)})
    assert "1 day lost; 3 days of rest; the Count is full" in text_of(gm_of(route(stage, count={"marks": 4})))


@pytest.mark.parametrize("seed", range(12))
def test_the_cards_give_the_marks_of_the_log(seed):
    """A GM reads the foot of the stage where each day ended."""
    rng = random.Random(seed)
    stages = [land(rng.choice([24, 30, 36]), rng.choice(["road", "hills", "plain"])) for _ in range(3)]
    stages = [stage | rng.choice([{}, {"to": "Ash"}, {"to": "Ash", "halt": True}]) for stage in stages]
    stages = [stage | {"overrides": dict.fromkeys(range(1, 5), GOES_WELL)} for stage in stages]
    plan = route(*stages, count={"marks": 12})
    pages = gm_of(plan)
    marks, days = 0, rolled(plan)["days"]
    for day in days[:-1]:
        runs_on = re.search(r"on (into|to the end of) stage (\d)", day["outcome"])
        is_at_the_end = runs_on[1] != "into" if runs_on else not day["remaining"]
        foot = head_over(pages, int(runs_on[2] if runs_on else day["stage"]) - 1, 1).blocks[-1]
        rule = re.search(r"ending on this stage adds a mark(, unless they stop at Ash)?", text_of(foot))
        marks += bool(rule) and not (rule[1] and is_at_the_end)
        assert day["marks"] == marks
