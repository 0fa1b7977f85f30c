"""Rations, hunger, feed and resupply (rulings 3, 18 and 19)."""

import pytest

from tests.games.axx.pinned import CART, HORSE, MOUNT, PACK, air, fails, land, play, sea


def test_each_traveler_eats_on_every_day_lost_or_not():
    run = play(land(24, legs=[fails("lost")]), party={"travelers": ["Maren", "Pike", "Sefa"]}, supplies={"rations": 13})
    assert run.each("rations") == [10, 7, 4, 1]
    assert (run.arrival["travel_days"], run.arrival["rations"], run.arrival["weakened"]) == (4, 1, None)


def test_undeclared_rations_are_counted_as_used():
    run = play(land(24, legs=[fails("spoiled stores")]))
    assert run.each("rations") == [None] * 3
    assert run.each("rations_used") == [8, 12, 16]
    assert run.weakened == [False] * 3


@pytest.mark.parametrize(
    ("rations", "left", "hungry"),
    [
        (12, [8, 4, 0], [False, False, False]),
        (11, [7, 3, 0], [False, False, True]),
        (4, [0, 0, 0], [False, True, True]),
        (0, [0, 0, 0], [True, True, True]),
    ],
)
def test_a_day_without_food_for_all_weakens(rations, left, hungry):
    run = play(land(), supplies={"rations": rations})
    assert (run.each("rations"), run.each("hungry"), run.weakened) == (left, hungry, hungry)
    assert ("hunger" in (run.arrival["weakened"] or "")) is hungry[-1]


def test_stores_spoil_after_the_meal_and_stop_at_0():
    run = play(land(12, legs=[fails("spoiled stores")]), supplies={"rations": 5})
    assert (run.each("rations"), run.each("hungry")) == ([0, 0], [False, True])


def test_hunger_lasts_until_a_resupply():
    run = play(land(24), land(24, resupply={"rations": 9}), supplies={"rations": 4})
    assert run.each("rations") == [0, 0, 5, 1]
    assert run.weakened == [False, True, False, False]


def test_the_first_stage_may_resupply():
    run = play(
        land(8, "desert", carriers=[PACK], resupply={"rations": 5, "feed": 2}), supplies={"rations": 1, "feed": 1}
    )
    assert (run.first["rations"], run.first["feed"]) == (2, 2)


def test_weakened_has_its_cause_and_its_end_and_crosses_stages():
    run = play(land(12, legs=[fails("weather turns")]), sea(72))
    assert run.weakened == [True, True, True, False]
    assert run.first["weakened"] == ["Weakened by the weather, through the next leg"]


def test_weakened_on_the_last_leg_carries_into_what_follows():
    assert "march" in play(land(18, legs=[{"save": 1}]), pace="forced_march").arrival["weakened"]


@pytest.mark.parametrize(
    ("stage", "eaten"),
    [
        *[(land(6, terrain), 0) for terrain in ("road", "trail", "plain", "forest", "hills", "swamp", "jungle")],
        (land(6, "mountains"), 1),
        (land(6, "desert"), 1),
        (land(6, "desert", grazing=True), 0),
        (land(6, "plain", grazing=False), 1),
        (sea(36), 1),
        (air(120), 1),
    ],
)
def test_a_mount_grazes_or_takes_feed(stage, eaten):
    assert play(stage, party={"carriers": [HORSE]}, supplies={"feed": 5}).each("feed") == [5 - eaten]


def test_every_beast_eats_on_every_day_and_a_cart_does_not():
    stage = land(8, "desert", carriers=[MOUNT | {"number": 3}, PACK, CART], legs=[fails()])
    assert play(stage, supplies={"feed": 10}).each("feed") == [6, 2]


def test_a_stages_own_mounts_stay_ashore():
    assert play(land(24, carriers=[MOUNT]), sea(36), supplies={"feed": 5}).each("feed") == [5, 5]


def test_running_out_of_feed_is_noted_and_changes_no_distance():
    stages = land(48, "desert"), land(16, "desert", resupply={"feed": 4})
    run = play(*stages, party={"carriers": [HORSE]}, supplies={"feed": 1})
    assert run.each("feed") == [0, 0, 0, 3]
    assert ["no feed" in outcome for outcome in run.each("outcome")] == [False, True, True, False]
    assert run.miles == [16] * 4


def test_a_foundered_mount_eats_no_more():
    stage = land(48, "desert", carriers=[HORSE], legs=[{"save": 1, "beast": "foundered"}])
    assert play(stage, pace="forced_march", supplies={"feed": 5}).each("feed") == [4, 4, 4]


def test_a_lone_entry_for_mounts_is_one_a_traveler():
    assert play(land(16, "desert", carriers=[MOUNT]), supplies={"feed": 9}).each("feed") == [5]


def test_hard_going_falls_on_a_named_traveler():
    run = play(land(12, legs=[fails("hard going", traveler="Bo")]), party={"travelers": ["Ana", "Bo"]})
    assert run.arrival["weakened"] == "Bo Weakened by hard going, until a safe rest"
