"""Paces, and the distance that they make (rulings 2, 8 and 10)."""

import pytest

from tests.games.axx.pinned import CART, GALLEY, GUIDE, MOUNT, PACK, air, land, play, sea


@pytest.mark.parametrize(
    ("stage", "forced", "steady", "cautious"),
    [
        (land(), 18, 12, 6),
        (land(carriers=[MOUNT]), 36, 24, 12),
        (sea(), 36, 36, 18),
        (sea(wind="fair"), 72, 72, 36),
        (sea(wind=None, carriers=[GALLEY]), 54, 36, 18),
        (sea(wind="fair", carriers=[GALLEY]), 72, 72, 36),
        (air(), 120, 120, 60),
    ],
)
def test_each_pace_on_each_road(stage, forced, steady, cautious):
    paces = ("Forced March", "steady", "cautious")
    assert [play(stage, pace=pace).miles[0] for pace in paces] == [forced, steady, cautious]


def test_a_leg_beats_its_stage_which_beats_the_route():
    run = play(land(18), land(18, pace="cautious", legs=[{"pace": "steady"}]), pace="forced_march")
    assert run.miles == [18, 12, 6]


@pytest.mark.parametrize(
    ("carriers", "miles"),
    [
        ([MOUNT], 24),
        ([CART], 12),
        ([PACK], 12),
        ([MOUNT | {"factor": 3}], 36),
        ([CART | {"factor": 0.5}], 6),
        ([MOUNT, CART], 12),
        ([MOUNT, PACK], 12),
        ([MOUNT, CART | {"factor": 1.5}], 18),
    ],
)
def test_the_slowest_carrier_sets_the_pace(carriers, miles):
    assert play(land(carriers=carriers)).miles[0] == miles


def test_a_vessel_may_give_its_own_factor():
    stages = sea(54, carriers=[{"kind": "ship", "factor": 1.5}]), air(60, carriers=[{"kind": "airship", "factor": 0.5}])
    assert play(*stages).miles == [54, 60]


def test_a_stage_may_change_carriers():
    run = play(
        land(24), land(12, carriers=[]), land(12, carriers=[CART]), sea(36), land(24), party={"carriers": [MOUNT]}
    )
    assert run.miles == [24, 12, 12, 36, 24]


def test_fractions_of_a_mile_are_exact():
    """6 × 0.7 is a little under 4.2 in floating point, which would take a fourth leg."""
    assert play(land(12.6, "swamp", carriers=[CART | {"factor": 0.7}])).each("remaining") == [8.4, 4.2, 0]


def test_each_traveler_may_make_a_save_and_only_the_guide_has_a_bonus():
    party = {"travelers": ["Ana", "Bo", "Cy"], "guide": {"name": "Bo", "body": 3}}
    run = play(land(18, legs=[{"save": [11, 9, 12]}]), pace="forced_march", party=party)
    assert run.first["weakened"] == ["Ana Weakened by the march, through the next leg"]


@pytest.mark.parametrize("stage", [land(54), sea(162, wind=None, carriers=[GALLEY])])
@pytest.mark.parametrize(("save", "weakened"), [(6, [False] * 3), (5, [True, True, False])])
def test_a_forced_march_weakens_through_the_next_leg_unless_the_guide_saves(stage, save, weakened):
    run = play(stage | {"legs": [{"save": save}]}, pace="forced_march", party={"guide": GUIDE})
    assert run.weakened == weakened


@pytest.mark.parametrize("stage", [sea(), sea(wind="fair", carriers=[GALLEY]), air()])
def test_there_is_no_save_where_the_march_cannot_be_forced(stage):
    run = play(stage | {"legs": [{"save": 1}]}, pace="forced_march")
    assert (run.first["pace"], run.first["weakened"]) == ("steady", [])


@pytest.mark.parametrize(
    ("body", "save", "second_leg"), [({}, 12, 36), ({}, 11, 24), ({"body": 3}, 9, 36), ({"body": 3}, 8, 24)]
)
def test_a_mount_makes_the_save_for_its_rider(body, save, second_leg):
    stage = land(60, carriers=[MOUNT | body], legs=[{"save": save, "beast": "winded"}])
    run = play(stage, pace="forced_march", party={"guide": GUIDE})
    assert run.miles == [36, second_leg]
    assert run.weakened == [False, False]


def test_a_pack_animal_makes_no_save():
    run = play(land(18, carriers=[PACK], legs=[{"save": 11}]), pace="forced_march")
    assert run.weakened == [True]


def test_weakened_changes_no_roll():
    run = play(land(legs=[{"save": 1}, {"check": 12}]), pace="forced_march", supplies={"rations": 0})
    assert len(run.days[1]["weakened"]) == 2
    assert (run.days[1]["result"], run.days[1]["event"], run.miles) == (12, "clean", [18, 18])
