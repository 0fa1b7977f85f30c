"""The party rides only while its sound mounts can carry everyone who is with it (ruling 8)."""

import pytest

from tests.games.axx.paper import distances
from tests.games.axx.pinned import GOES_WELL, MOUNT, fails, land, play, route

HORSES = [{"name": name, "kind": "mount"} for name in ("Bess", "Tom", "Ned", "Pip")]


def test_four_people_walk_beside_two_horses():
    run = play(land(96, "road", legs=[{"change": {"mounts": ["-Tom", "-Ned"]}}]), party={"carriers": HORSES})
    assert run.miles == [48, 24, 24]
    assert play(land(96, "road"), party={"carriers": HORSES[:2]}).miles == [24] * 4


@pytest.mark.parametrize(("carries", "miles"), [((2, 2), 24), ((3, 1), 24), ((2, 1), 12)])
def test_a_mount_may_carry_more(carries, miles):
    horses = [horse | {"carries": each} for horse, each in zip(HORSES, carries, strict=False)]
    assert play(land(), party={"carriers": horses}).miles[0] == miles


def test_it_goes_by_who_is_with_the_party_now():
    legs = [{"change": {"travelers": 1}}, {"change": {"mounts": 1}}, {"change": {"mounts": -2}}]
    run = play(land(96, legs=[*legs, {"change": {"travelers": -2}}]), party={"carriers": HORSES})
    assert run.miles == [24, 12, 24, 12, 24]


def test_a_mount_that_sets_out_led_carries_nobody():
    assert play(land(), party={"carriers": [MOUNT | {"led": True}]}).miles == [12] * 3
    assert play(land(48), party={"carriers": [MOUNT | {"led": True, "number": 5}]}).miles == [24] * 2


def test_a_mount_that_sets_out_winded_stops_the_march_until_a_day_without_travel():
    run = play(land(84, legs=[{}, fails()]), party={"carriers": [MOUNT | {"winded": True}]}, pace="forced_march")
    assert run.miles == [24, 24, 36]


def test_a_reprint_gives_the_miles_of_the_party_as_it_is():
    plan = route(land(96, played={1: GOES_WELL | {"change": {"travelers": 1}}}), party={"carriers": HORSES})
    assert distances(plan) == {"Walking": ["18", "12", "6"], "Walking slowed": ["9", "6", "3"]}
