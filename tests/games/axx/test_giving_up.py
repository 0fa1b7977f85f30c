"""Giving up a carrier (ruling 15)."""

import pytest

from tests.games.axx.pinned import CART, MOUNT, PACK, air, fails, land, play, sea

ALL_FAIL = {"second": 1, "storm": 1, "mend": 1, "cross": 1}


@pytest.mark.parametrize("face", range(1, 9))
def test_it_cancels_any_mishap_and_leaves_the_mark_and_the_day(face):
    stage = land(carriers=[CART], nights="sheltered", legs=[fails(face, give_up=True, **ALL_FAIL)])
    run = play(stage, count={"marks": 4}, supplies={"rations": 20})
    assert (run.miles, run.marks, run.each("rations")) == ([12] * 3, [1] * 3, [16, 12, 8, 4])
    assert (any(run.weakened), any(run.each("threat"))) == (False, False)
    assert "Wain" in run.arrival["carriers"]


def test_the_plan_gives_up_nothing():
    run = play(land(carriers=[CART], legs=[fails("lost")]))
    assert (run.lost, run.arrival["carriers"]) == (2, None)


def test_a_mount_given_up_is_gone_for_the_journey():
    run = play(land(36, legs=[fails("lost", give_up=True)]), land(24), party={"carriers": [MOUNT]})
    assert run.miles == [24, 12, 12, 12]


def test_it_works_once_a_journey():
    legs = [fails("lost", give_up=True)]
    run = play(land(12, carriers=[CART], legs=legs), land(12, carriers=[PACK], legs=legs))
    assert run.each("stage") == [1, 1, 2, 2, 2]
    assert "Mule" not in run.arrival["carriers"]


def test_there_must_be_a_carrier():
    assert play(land(legs=[fails("lost", give_up=True)])).lost == 2


def test_there_must_be_a_mishap():
    assert play(land(48, carriers=[MOUNT], legs=[{"give_up": True}])).miles == [24, 24]


def test_the_party_chooses_which():
    run = play(land(carriers=[CART, PACK], legs=[fails("lost", give_up=True, carrier="Mule")]))
    assert run.arrival["carriers"] == "Mule: lost"


def test_a_ship_given_up_is_gone_and_they_row_its_boats():
    run = play(sea(90, legs=[fails("weather turns", give_up=True, **ALL_FAIL), {"wind": "fair"}]), sea(18))
    assert (run.miles, run.lost) == ([36, 18, 18, 18, 18], 1)


@pytest.mark.parametrize(("beneath", "miles"), [({}, [120, 12, 12]), ({"beneath": "mountains"}, [120, 8, 8, 8])])
def test_from_the_air_they_walk_the_miles_that_are_left(beneath, miles):
    assert play(air(144, legs=[fails("not alone", give_up=True)], **beneath)).miles == miles


def test_once_down_they_are_overland_in_every_way():
    """The marks are for the failed Check, the night where they came down, and the second leg's night."""
    legs = [fails(give_up=True), {"check": 10, "encounter": [1, 6]}]
    run = play(air(144, legs=legs, storms=[2]), party={"guide": {"str": 2, "dex": -5}}, count={"marks": 6})
    assert [run.days[2][key] for key in ("result", "storm", "encounter", "marks")] == [12, False, True, 3]


def test_a_dead_engine_may_set_them_down_in_place_of_a_day_of_repairs():
    run = play(air(144, legs=[fails("breakdown", second=1, land=True)]))
    assert (run.miles, run.lost) == ([120, 12, 12], 1)


def test_another_vessel_may_take_them_on():
    assert play(sea(legs=[fails(give_up=True, replaced=True)])).miles == [36] * 3


def test_one_mount_is_given_up_unless_all_are_named():
    one, every = (
        play(land(legs=[fails(give_up=True, **keys)], carriers=[MOUNT])) for keys in ({}, {"carrier": "Ponies"})
    )
    assert (one.arrival["carriers"], every.arrival["carriers"]) == ("Ponies: 1 lost", "Ponies: lost")


def test_riders_who_give_up_a_pack_animal_go_at_their_mounts_pace():
    """Ruling 8. Nobody rode the mule, so nobody is left on foot."""
    run = play(land(60, carriers=[MOUNT, PACK], legs=[fails("lost", give_up=True, carrier="Mule")]))
    assert run.miles == [12, 24, 24]


def test_giving_up_the_cart_does_not_heal_a_lame_mount():
    legs = [fails("breakdown", beast="pulled up lame", lame=3), fails("lost", give_up=True, carrier="Wain")]
    assert play(land(48, carriers=[MOUNT | {"factor": 1}, CART], legs=legs)).miles[:5] == [12, 6, 6, 6, 12]


def test_giving_up_the_cart_does_not_rest_a_winded_mount():
    legs = [fails("breakdown", beast="winded"), fails("lost", give_up=True, carrier="Wain", rested=False)]
    run = play(land(42, carriers=[MOUNT, CART], legs=legs), pace="forced_march")
    assert run.days[-1]["pace"] == "steady"
