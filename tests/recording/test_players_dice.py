"""The log assumes only the dice that the card gave."""

from tests.recording.table import TRIP, log, logged, start
from tests.web.client import Screen

THE_COUNT_FILLS_AT_ONCE = """\
system: axx
seed: 1
party: {travelers: 2}
count: {name: Riders, marks: 1}
stages: [{terrain: forest, miles: 24, overrides: {1: {check: 20, encounter: [6, 6]}}}]
"""


def test_a_day_that_went_as_planned_takes_one_key():
    start(THE_COUNT_FILLS_AT_ONCE)
    log("", "")
    assert logged("natural")[0] == 20


def test_a_real_check_brings_a_question_for_the_next_die():
    start(THE_COUNT_FILLS_AT_ONCE)
    shown = log("", "15", "", "")
    assert "The Count’s Check" in shown
    assert "A day lost" not in shown.partition("Now: ")[2]
    assert logged() == []
    log("12", "")
    assert logged("lost_day") == [False]
    log("day 1", "count check 11")
    assert logged("lost_day") == [False, True]


def test_prep_rolls_it_if_it_is_told_to():
    start(THE_COUNT_FILLS_AT_ONCE)
    log("", "15", "roll", "")
    assert logged("natural")[0] == 15


def test_a_leg_that_the_plan_never_reached_has_no_check_to_assume():
    start(
        "system: axx\nseed: 1\nparty: {travelers: 2}\nstages: [{terrain: road, miles: 24, overrides: {1: {check: 20}}}]"
    )
    log("pace cautious", "", "", "", "")
    assert logged("remaining") == [12]
    log("14", "")
    assert logged("remaining") == [12, 0]


def test_a_correction_that_calls_for_a_new_die_waits_for_it():
    start(THE_COUNT_FILLS_AT_ONCE.replace("marks: 1", "marks: 2").replace("miles: 24", "miles: 12"))
    log("", "15", "")
    told = logged("told")
    log("day 1", "2, mishap lost", "y")
    assert logged() == []
    log("20")
    assert (logged("lost_day"), logged("told")[:1]) == ([False, True, True], told)


def test_the_browser_asks_too():
    screen = Screen(TRIP.absolute(), "play", THE_COUNT_FILLS_AT_ONCE).send("next").send("say check 15")
    assert (screen.saved("count_check"), screen.send("next").stop) == ("", "1/1")
    assert screen.send("next", {"count_check": "12"}).stop == "1/2"
