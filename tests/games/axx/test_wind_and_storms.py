"""Wind, galleys and listed storms (rulings 9 and 11)."""

import pytest

from prep.core.rules import TurnPlace
from tests.games.axx.pinned import GALLEY, GUIDE, air, fails, play, route, sea
from tests.support import journey_of, rolled

WIND_DIE = [(1, "none", 0), (2, "cross", 36), (3, "cross", 36), (4, "fair", 72), (5, "fair", 72), (6, "fair", 72)]


@pytest.mark.parametrize(("face", "wind", "miles"), WIND_DIE)
def test_a_legs_wind_may_be_given_by_its_face(face, wind, miles):
    run = play(sea(legs=[{"wind": face}]))
    assert (run.first["wind"], run.first["progress"]) == (wind, miles)


def test_a_stage_with_no_wind_rolls_the_d6():
    dice = journey_of(route(sea(wind=None))).dice
    turns = [dice.play_turn(dice.rules.start, TurnPlace(0, str(leg))) for leg in range(1, 60)]
    assert {(turn.face("wind die"), turn.choices["wind"].value) for turn in turns} == {row[:2] for row in WIND_DIE}


def test_a_calm_leg_takes_its_number_day_and_rations_with_no_check_or_mark():
    stage = sea(72, nights="open", legs=[{"wind": "none", "check": 1}, {"check": 15}])
    run = play(stage, count={"marks": 4}, supplies={"rations": 20})
    assert run.each("event") == ["calm", "clean", "clean"]
    assert run.each("leg") == [1, 2, 3]
    assert run.each("natural") == [None, 15, 20]
    assert run.each("remaining") == [72, 36, 0]
    assert run.each("rations") == [16, 12, 8]
    assert run.marks == [0, 1, 1]


def test_a_galley_rows_whatever_the_dice():
    assert play(sea(288, wind=None, carriers=[GALLEY])).miles == [36] * 8


def test_a_galley_rows_through_a_calm_and_sails_with_a_fair_wind():
    assert play(sea(144, wind="none", carriers=[GALLEY], legs=[{}, {"wind": "fair"}])).miles == [36, 72, 36]


def test_a_waved_leg_has_a_crosswind_unless_one_is_given():
    assert play(sea(wind=None, safe=True), sea(72, wind="fair", safe=True)).miles == [36, 36, 36, 72]


@pytest.mark.parametrize(("check", "second", "lost"), [(12, 7, 0), (12, 6, 1), (11, 7, 1), (11, 6, 2)])
def test_a_storm_at_sea_is_at_minus_4_and_always_calls_cha(check, second, lost):
    run = play(sea(storms=[1], legs=[{"check": check, "second": second}]), party={"guide": GUIDE})
    assert (run.lost, run.miles, run.first["storm"]) == (lost, [36] * 3, True)
    assert run.first["event"] == ("storm" if check == 12 else "a_find")


@pytest.mark.parametrize(("check", "lost"), [(14, 0), (13, 1)])
def test_a_storm_aloft_is_at_minus_4_and_calls_nothing(check, lost):
    assert play(air(storms=[1], legs=[{"check": check, "second": 1}]), party={"guide": GUIDE}).lost == lost


def test_storms_are_numbered_within_their_stage_and_calm_legs_count():
    run = play(air(240), sea(storms=[2, 4], legs=[{"wind": "none"}]))
    assert run.each("event") == ["clean", "clean", "calm", "storm", "clean", "storm"]


def test_a_storm_is_never_calm():
    run = play(sea(storms=[1], legs=[{"wind": "none"}]))
    assert (run.first["wind"], run.first["progress"], run.first["natural"]) == ("cross", 36, 20)


@pytest.mark.parametrize(("stage", "lost"), [(sea, 2), (air, 1)])
def test_the_weather_turning_in_a_storm_adds_no_check(stage, lost):
    assert play(stage(storms=[1], legs=[fails("weather turns", storm=1, second=[1, 1])])).lost == lost


def test_a_failed_storm_rolls_its_mishap():
    assert play(air(storms=[1], legs=[fails("lost")])).lost == 2


def test_the_added_storm_check_rolls_no_mishap():
    assert play(air(legs=[fails(["weather turns", "lost"], storm=2)])).lost == 2


@pytest.mark.parametrize(("storm", "lost"), [(12, 1), (11, 2)])
def test_the_added_storm_check_takes_aid_and_caution(storm, lost):
    assert play(air(legs=[fails("weather turns", storm=storm)]), party={"aid": True}, pace="cautious").lost == lost


def test_a_storm_stands_on_a_safe_stage():
    assert play(air(safe=True, storms=[2])).each("natural") == [None, 20, None]


@pytest.mark.parametrize(("check", "is_told"), [(2, True), (20, False)])
def test_the_log_says_what_a_failed_storm_does(check, is_told):
    stage = {"road": "sea", "miles": 200, "storms": [1], "overrides": {1: {"check": check, "mishap": "a_find"}}}
    day = rolled({"system": "axx", "seed": 1, "party": {"travelers": 2}, "stages": [stage]})["days"][0]
    assert ("Dodge save" in day["outcome"]) is is_told
