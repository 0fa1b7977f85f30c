"""The Travel Check and what is added to it (rulings 1, 3 and 16)."""

import pytest

from tests.games.axx.pinned import GUIDE, ROADS, fails, land, play, sea


def assert_needs(face, stage, **top):
    passed, failed = (play(stage | {"legs": [{"check": shown}]}, **top) for shown in (face, face - 1))
    assert (passed.first["natural"], passed.first["result"], passed.first["event"], passed.lost) == (
        face,
        12,
        "clean",
        0,
    )
    assert (failed.first["result"], failed.first["event"], failed.lost) == (11, "a_find", 1)


@pytest.mark.parametrize(("road", "face"), [("overland", 11), ("sea", 8), ("air", 10)])
def test_each_road_has_its_ability(road, face):
    assert_needs(face, ROADS[road](), party={"guide": GUIDE})


@pytest.mark.parametrize(
    ("terrain", "miles", "face"),
    [
        ("road", 24, 8),
        ("trail", 24, 8),
        ("Road or trail", 24, 8),
        ("Open plain", 20, 10),
        ("forest", 12, 12),
        ("hills", 12, 12),
        ("Forest or hills", 12, 12),
        ("mountains", 8, 14),
        ("desert", 8, 14),
        ("Mountains or desert", 8, 14),
        ("swamp", 6, 16),
        ("jungle", 6, 16),
        ("Swamp or jungle", 6, 16),
    ],
)
def test_each_terrain_has_its_miles_and_its_modifier(terrain, miles, face):
    assert play(land(2 * miles, terrain)).miles == [miles, miles]
    assert_needs(face, land(miles, terrain))


@pytest.mark.parametrize("road", ROADS)
def test_aid_adds_two(road):
    assert_needs(10, ROADS[road](), party={"aid": True})


@pytest.mark.parametrize("road", ROADS)
def test_caution_adds_two(road):
    assert_needs(10, ROADS[road](), pace="cautious")


def test_a_forced_march_adds_nothing():
    assert_needs(12, land(), pace="forced_march")


def test_modifiers_add_up():
    assert_needs(11, land(6, "swamp"), party={"guide": GUIDE, "aid": True}, pace="cautious")


@pytest.mark.parametrize(("aid", "results"), [(True, [10, 12, 12]), (False, [12, 10, 10])])
def test_a_leg_may_differ_in_aid(aid, results):
    legs = [{"check": 10, "aid": not aid}, {"check": 10}, {"check": 10}]
    assert [n for n in play(land(legs=legs), party={"aid": aid}).each("result") if n] == results


def test_a_stage_may_have_its_own_guide():
    legs = [{"check": 15}]
    stages = land(12, legs=legs), land(12, legs=legs, guide={"name": "Pike"}), sea(36, legs=legs, guide={"wis": -1})
    assert play(*stages, land(12, legs=legs), party={"guide": GUIDE}).each("result") == [16, 15, 14, 16]


def test_a_natural_1_fails_whatever_the_bonus():
    run = play(land(legs=[{"check": 1}, {"check": 2}]), party={"guide": {"str": 15}})
    assert run.each("event") == ["a_find", "a_find", "clean", "clean"]


def test_a_natural_20_is_ordinary():
    assert play(land(12), party={"guide": {"str": -9}}).lost == 1
    assert play(land(24)).miles == [12, 12]


def test_a_failure_makes_its_miles_and_then_loses_a_day_with_no_check():
    run = play(land(24, legs=[fails()]))
    assert run.each("day") == [1, 2, 3]
    assert run.each("leg") == [1, 1, 2]
    assert run.each("progress") == [12, 0, 12]
    assert run.each("remaining") == [12, 12, 0]
    assert run.each("natural") == [2, None, 20]


@pytest.mark.parametrize("road", ROADS)
def test_a_safe_stage_costs_only_its_days_and_rations(road):
    legs = [{"check": 1, "encounter": 1}] * 3
    run = play(ROADS[road](safe=True, nights="open", legs=legs), count={"marks": 4}, supplies={"rations": 20})
    assert run.each("event") == ["clean"] * 3
    assert run.each("natural") == [None] * 3
    assert run.each("encounter") == [False] * 3
    assert run.each("rations") == [16, 12, 8]
    assert run.marks == [0, 0, 0]


@pytest.mark.parametrize("stage", [land(safe=[2]), land(safe=2), land(legs=[{}, {"safe": True}])])
def test_one_leg_may_be_waved_through(stage):
    assert play(stage).each("natural") == [20, None, 20]


def test_a_leg_of_a_safe_stage_may_be_rolled_after_all():
    assert play(land(safe=True, legs=[{}, {"safe": False}])).each("natural") == [None, 20, None]


def test_what_was_played_lies_over_the_plan():
    run = play(land(12, legs=[{"check": 20, "mishap": "lost"}], played={1: {"check": 3}}))
    assert (run.first["natural"], run.first["event"], run.lost) == (3, "lost", 2)
