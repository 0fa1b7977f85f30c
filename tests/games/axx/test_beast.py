"""The Beast Falters (ruling 14), from a Breakdown and from a Forced March."""

import pytest

from tests.games.axx.pinned import GUIDE, MOUNT, fails, land, play

RIDERS = {"guide": GUIDE, "carriers": [MOUNT]}


def falter(beast, *later, miles=96, pace="steady", **dice):
    return play(land(miles, legs=[fails("breakdown", beast=beast, **dice)]), *later, party=RIDERS, pace=pace)


@pytest.mark.parametrize(
    ("face", "name"), list(enumerate(["thrown shoe", "pulled up lame", "spooked", "winded", "colic", "foundered"], 1))
)
def test_the_d6(face, name):
    marched = play(land(legs=[{"save": 1, "beast": face}]), party=RIDERS, pace="forced_march")
    assert name in falter(face).first["outcome"]
    assert name in marched.first["outcome"]


def test_a_thrown_shoe_means_walking_to_the_end_of_the_stage():
    assert falter("thrown shoe", land(24), miles=60).miles == [24, 12, 12, 12, 24]


def test_a_shoe_may_be_put_back():
    assert falter("thrown shoe", shod=True).miles == [24] * 4


@pytest.mark.parametrize(
    ("legs", "miles"), [(1, [24, 12, 24, 24, 24]), (2, [24, 12, 12, 24, 24]), (3, [24, 12, 12, 12, 24, 24])]
)
def test_a_lame_mount_makes_half_distance_for_its_legs(legs, miles):
    assert falter("pulled up lame", lame=legs).miles == miles


def test_lameness_ends_with_its_stage():
    assert falter("pulled up lame", land(24), miles=36, lame=3).miles == [24, 12, 24]


def test_a_lame_mount_may_become_a_pack_animal():
    assert falter("pulled up lame", miles=60, lame=1, unload=True).miles == [24, 12, 12, 12]


def test_a_lame_mount_that_throws_a_shoe_makes_half_a_walk():
    legs = [fails("breakdown", beast="pulled up lame", lame=2), fails("breakdown", beast="thrown shoe")]
    assert play(land(54, legs=legs), party=RIDERS).miles == [24, 12, 6, 12]


@pytest.mark.parametrize(("gear", "words"), [(1, "1 slot of gear lost"), (4, "4 slots of gear lost")])
def test_a_spooked_mount_loses_gear_unless_dex_catches_it(gear, words):
    caught, bolted = (falter("spooked", catch=face, gear=gear) for face in (10, 9))
    assert "gear" not in caught.first["outcome"]
    assert words in bolted.first["outcome"]
    assert (bolted.miles, bolted.lost) == ([24] * 4, 1)


def test_a_winded_mount_cannot_be_forced_to_the_end_of_the_stage():
    assert falter("winded", land(36), miles=84, pace="forced_march").miles == [36, 24, 24, 36]


def test_a_winded_mount_keeps_a_steady_pace():
    assert falter("winded").miles == [24] * 4


@pytest.mark.parametrize(("cure", "lost"), [(8, 1), (7, 2)])
def test_colic_costs_a_day_unless_wis_cures_it_and_the_mount_lives(cure, lost):
    run = falter("colic or fever", cure=cure)
    assert (run.lost, run.miles, run.arrival["carriers"]) == (lost, [24] * 4, None)


def test_a_foundered_mount_goes_no_farther():
    run = falter("foundered", land(24), miles=48)
    assert run.miles == [24, 12, 12, 12, 12]
    assert "Ponies" in run.arrival["carriers"]


def test_a_later_stage_may_bring_fresh_mounts():
    assert falter("foundered", land(24, carriers=[{"name": "Camels", "kind": "mount"}]), miles=24).miles == [24, 24]


def test_once_the_mount_is_gone_the_party_mends_and_saves_for_itself():
    legs = [{"save": 1, "beast": "foundered"}, fails("breakdown", mend=1, save=5)]
    run = play(land(63, legs=legs), party=RIDERS, pace="forced_march")
    assert run.miles == [36, 18, 9]
    assert run.weakened == [False, True, True, True]


def test_a_mount_can_falter_twice_on_one_leg():
    run = falter(["thrown shoe", "winded"], miles=60, pace="forced_march", save=1)
    assert run.miles == [36, 12, 12]
