"""What the players tick for the road ahead holds however the road turns out."""

import json

import pytest

from prep.layout.packet import Selection
from prep.printing.gm_file import for_the_gm, gm_booklet
from prep.printing.players_file import players_booklet, players_view
from prep.recording.filled_sheets import Filled
from prep.recording.logbook import Logbook
from prep.recording.sheet_log import with_sheets
from prep.render.markdown import render_markdown
from tests.recording.table import TRIP, edit, journey, log, logged, roll, start
from tests.support import prep

CARAVAN = """\
seed: 3
party: {travelers: 2}
supplies: {rations: 40}
checklist: {pace: medium}
legs:
  - {name: Vale, distance: short, terrain: road, threat: standard, overrides: {1: {roll: 3}}}
  - either:
      - {name: Pass, distance: short, terrain: trail, threat: standard}
      - {name: River, distance: short, terrain: trail, threat: standard}
"""
AXX = """\
system: axx
seed: 3
party: {travelers: 2}
stages:
  - {name: Road, terrain: road, miles: 72, halt: true, overrides: {1: {check: 20}}}
  - {name: Lane, terrain: road, miles: 48}
"""
AT_A_FORK = """\
system: axx
seed: 3
party: {travelers: 2}
supplies: {rations: 10}
count: {name: Snow, marks: 5}
stages:
  - {terrain: hills, miles: 6, to: Ford, overrides: {1: {check: 20, encounter: 6}}}
  - either: [{name: High, terrain: hills, miles: 30}, {name: Low, terrain: hills, miles: 40}]
"""


def read_in(ticks, day=0):
    before = journey()
    filled = Filled({row: frozenset([tick]) for row, tick in ticks.items()}, {}, {}, {}, day, [])
    with_sheets(Logbook(before), filled).journey.source.save_over(before.source)


def odds(*options):
    found = json.loads(prep("odds", TRIP, "--json", *options).stdout)
    return found["mean_travel_days"], found["rations_to_cover"]


def gm_text():
    played = journey()
    return render_markdown(gm_booklet(played.game, for_the_gm(played, (), Selection()), "3", "a4"), str).text


def players_file():
    played = journey()
    return players_booklet(played.game, players_view(played), None, "a4")


def test_a_tick_for_a_way_that_is_not_planned_waits_for_it():
    start(CARAVAN)
    read_in({"2a-pace": "a", "2b-pace": "c"})
    log("", "", "b")
    assert {day["modifier"] for day in roll()["days"][1:]} == {1}  # Slow is column C.


def test_a_legs_tick_outlasts_a_day_that_is_put_back_as_planned():
    start(CARAVAN)
    read_in({"2a-pace": "a"})
    log("", "", "a", "4", "plan")
    assert {day["modifier"] for day in roll()["days"][1:]} == {-1}


def test_a_late_tick_for_a_leg_corrects_its_logged_days():
    start(CARAVAN)
    log("", "", "a", "4", "")
    read_in({"2a-pace": "a"})
    assert logged("rations") == [38, 34]  # Medium eats 1 a mouth, and Fast 2.


@pytest.mark.parametrize("key", ["ticked: {pace: fast}", "played: {1: {checklist: {pace: fast}}}"])
def test_the_odds_and_both_reprints_follow_a_legs_ticks(key):
    start(CARAVAN)
    by_the_plan = odds()
    start(CARAVAN.replace("name: Pass,", "name: Pass, checklist: {pace: fast},"))
    as_if_planned = odds(), players_file().pages[0].blocks[-2]
    start(CARAVAN.replace("name: Pass,", f"name: Pass, {key},"))
    assert (odds(), players_file().pages[0].blocks[-2]) == as_if_planned
    assert odds("--plan") == by_the_plan != odds()
    assert "Pace: Fast" in gm_text()


def test_aid_holds_from_the_next_morning_however_long_the_road_runs():
    start(AXX)
    log("", "")
    past = logged()
    read_in({"aid": "yes"}, day=1)
    edit("miles: 48", "miles: 200")
    bonuses = [day["result"] - day["natural"] for day in roll()["days"] if day["roll"]]
    assert bonuses == [4] + [4 + 2] * (len(bonuses) - 1)  # A road is +4, and Aid +2.
    assert (logged(), len(bonuses)) == (past, 3 + 9)
    text = gm_text()
    assert text.index("With Aid") < text.index("No Aid")  # The first row is the one that they are using.
    assert "The plan has one" in render_markdown(players_file(), str).text


def test_a_pace_holds_to_the_end_of_its_stage_and_the_odds_follow():
    start(AXX)
    log("", "")
    read_in({"1": "cautious", "aid": "yes"}, day=1)
    # A road is 24 miles a leg, and half that at a Cautious pace.
    assert [day["pace"] for day in roll()["days"] if day["roll"]] == ["steady"] + ["cautious"] * 4 + ["steady"] * 2
    under_way, _ = odds()
    start(AXX.replace("miles: 72", "miles: 48, pace: cautious").replace("travelers: 2", "travelers: 2, aid: true"))
    assert under_way == pytest.approx(1 + odds()[0])


def test_a_party_at_a_fork_has_one_count_and_sees_what_choosing_changes():
    start(AT_A_FORK)
    log("", "")
    text = gm_text()
    here = next(line for line in text.splitlines() if "You are here" in line)
    assert all(words in here for words in ("At the fork", "High", "Low", "Count 0"))  # A named place shelters.
    assert "☐ ☐ ☐ ☐ ☐" in text
    assert "☑" not in text
    assert "marks 0 → 1" in log("a")  # The leg runs on, to a night in the open.


def test_a_markdown_slip_has_what_was_declared():
    start(CARAVAN.replace("travelers: 2", "travelers: [Ana, Bo]"))
    edit("rations: 40", "rations: 40, slips: {Ana: {rations: 17, other: A rope}}")
    text = render_markdown(players_file(), str).text
    assert "| 17 " in text
    assert "A rope" in text


def test_a_scene_that_the_day_lacks_cannot_be_heard():
    start(CARAVAN)
    assert "no scene of your own" in log("", "heard special", "")
    assert journey().told[0][0].aloud


def test_a_pace_that_changes_on_the_first_day_lasts_only_for_that_leg():
    """Ruling 12. Four mouths eat 8 a day at a Fast pace, and 4 at a Medium one."""
    leg = {"distance": "short", "terrain": "road", "threat": "standard", "overrides": {1: {"roll": 4}}}
    start({"seed": 1, "party": {"travelers": 4}, "supplies": {"rations": 20}, "legs": [leg, dict(leg)]})
    log("", "pace fast", "", "")
    assert logged("rations") == [12, 8]
