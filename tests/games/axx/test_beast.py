"""The Beast Falters (ruling 14), from a Breakdown and from a Forced March."""

import pytest

from tests.games.axx.pinned import GUIDE, HORSE, MOUNT, fails, land, play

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


def test_a_thrown_shoe_means_walking_until_a_halt():
    assert falter("thrown shoe", land(24, "forest"), miles=48).miles == [24, 12, 12, 12, 12]
    halting = land(48, halt=True, legs=[fails("breakdown", beast="thrown shoe")])
    assert play(halting, land(24), party=RIDERS).miles == [24, 12, 12, 24]


def test_a_shoe_may_be_mended_on_a_later_morning():
    legs = [fails("breakdown", beast="thrown shoe"), {}, {"shod": True}]
    assert play(land(84, legs=legs), party=RIDERS).miles == [24, 12, 24, 24]


def test_a_shoe_may_be_put_back():
    assert falter("thrown shoe", shod=True).miles == [24] * 4


@pytest.mark.parametrize(
    ("legs", "miles"), [(1, [24, 12, 24, 24, 24]), (2, [24, 12, 12, 24, 24]), (3, [24, 12, 12, 12, 24, 24])]
)
def test_a_lame_mount_makes_half_distance_for_its_legs(legs, miles):
    assert falter("pulled up lame", lame=legs).miles == miles


@pytest.mark.parametrize("halt", [True, False])
def test_lameness_lasts_its_legs_whatever_the_stage(halt):
    first = land(36, halt=halt, legs=[fails("breakdown", beast="pulled up lame", lame=3)])
    assert play(first, land(48), party=RIDERS).miles == [24, 12, 12, 12, 24]


def test_lameness_stays_behind_with_a_stages_own_mounts():
    first = land(24, carriers=[MOUNT], legs=[fails("breakdown", beast="pulled up lame", lame=3)])
    assert play(first, land(24, carriers=[{"name": "Camels", "kind": "mount"}])).miles == [24, 24]


@pytest.mark.parametrize(
    ("sold", "miles"), [("-Bess", [24, 24, 24]), (-1, [24, 24, 24]), ("-Tod", [24, 12, 12, 12, 24])]
)
def test_lameness_goes_with_a_mount_that_is_sold(sold, miles):
    herd = [{"name": name, "kind": "mount", "number": 1} for name in ("Bess", "Tod", "Ash")]
    legs = [fails("breakdown", beast="pulled up lame", lame=3, mount="Bess", change={"mounts": sold})]
    assert play(land(72, legs=legs), party={"travelers": 2, "guide": GUIDE, "carriers": herd}).miles == miles


@pytest.mark.parametrize(("lost", "miles"), [("Bess", [24, 12, 24, 24]), ("Tod", [24, 12, 12, 12, 24])])
@pytest.mark.parametrize("how", ["founders", "is given up"])
def test_lameness_goes_with_a_mount_that_is_lost(how, lost, miles):
    herd = [{"name": name, "kind": "mount", "number": 1} for name in ("Bess", "Tod", "Ash")]
    keys = {"beast": "foundered", "mount": lost} if how == "founders" else {"give_up": True, "carrier": lost}
    legs = [fails("breakdown", beast="pulled up lame", lame=3, mount="Bess"), fails("breakdown", **keys)]
    assert play(land(84, legs=legs), party={"travelers": 2, "guide": GUIDE, "carriers": herd}).miles == miles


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


def test_a_winded_mount_cannot_be_forced_until_a_halt():
    assert falter("winded", land(48), miles=60, pace="forced_march").miles == [36, 24, 24, 24]
    halting = land(60, halt=True, legs=[fails("breakdown", beast="winded")])
    assert play(halting, land(36), party=RIDERS, pace="forced_march").miles == [36, 24, 36]


def test_a_later_day_without_travel_rests_a_winded_mount():
    legs = [{"save": 1, "beast": "winded"}, {}, fails()]
    assert play(land(120, legs=legs), party=RIDERS, pace="forced_march").miles == [36, 24, 24, 36]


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


def test_once_the_last_mount_is_gone_the_party_mends_and_saves_for_itself():
    legs = [{"save": 1, "beast": "foundered"}, fails("breakdown", mend=1, save=5)]
    run = play(land(63, legs=legs), party={"guide": GUIDE, "carriers": [HORSE]}, pace="forced_march")
    assert run.miles == [36, 18, 9]
    assert run.weakened == [False, True, True, True]


def test_a_mount_can_falter_twice_on_one_leg():
    run = falter(["thrown shoe", "winded"], miles=60, pace="forced_march", save=1)
    assert run.miles == [36, 12, 12]


def test_one_horse_founders_and_the_other_three_eat_and_arrive():
    """16 miles in the mountains on horseback, a lost day, and two days of 8 on foot."""
    horses = {"name": "Horses", "kind": "mount", "number": 4}
    stage = land(32, "mountains", legs=[fails("breakdown", beast="foundered", which=3)])
    run = play(stage, party={"carriers": [horses]}, supplies={"feed": 30})
    assert (run.miles, run.each("feed")) == ([16, 8, 8], [26, 22, 19, 16])
    assert (run.arrival["carriers"], run.arrival["carriers_lost"]) == ("Horses: 1 lost", ["Horses #3"])


@pytest.mark.parametrize(("mounts", "miles"), [(5, [24, 24, 12]), (4, [24, 12, 12, 12]), (2, [12] * 5)])
@pytest.mark.parametrize("result", ["foundered", "thrown shoe"])
def test_a_spare_mount_keeps_them_riding_once(mounts, miles, result):
    legs = [fails("breakdown", beast=result, which=1)] * 2
    assert play(land(60, legs=legs), party={"carriers": [MOUNT | {"number": mounts}]}).miles == miles


def test_a_result_falls_on_a_named_beast_and_passes_over_one_that_is_gone():
    party = {"travelers": 2, "carriers": [{"name": name, "kind": "mount"} for name in ("Bess", "Tom")]}
    legs = [fails("breakdown", beast="foundered", mount="Tom"), fails("breakdown", beast="thrown shoe", which=2)]
    run = play(land(36, legs=legs), party=party)
    assert run.each("outcome")[::2] == ["Tom: foundered", "Bess: thrown shoe"]
    assert run.arrival["carriers"] == "Tom: lost\nBess: a shoe thrown"


def test_a_mount_for_each_traveler_goes_by_its_rider():
    stage = land(24, legs=[fails("breakdown", beast="winded", which=2)])
    assert (
        play(stage, party={"travelers": ["Ana", "Bo"], "carriers": ["mount"]}).first["outcome"] == "Bo’s mount: winded"
    )


def test_walkers_make_their_own_save_and_a_breakdown_still_falls_on_a_mount():
    legs = [{"save": 1, "beast": "foundered", "which": 1}, fails("breakdown", beast="winded", which=1, save=5)]
    run = play(land(54, legs=legs), party=RIDERS, pace="forced_march")
    assert run.days[1]["outcome"] == "Forced March; Ponies #2: winded; Weakened by the march"


def test_each_mount_may_make_its_own_save():
    stage = land(48, legs=[{"save": [12, 11, 20, 1], "beast": ["winded", "foundered"]}])
    run = play(stage, party=RIDERS, pace="forced_march")
    assert run.first["outcome"] == "Forced March; Ponies #2: winded; Ponies #4: foundered"


@pytest.mark.parametrize("second", ["thrown shoe", "foundered"])
def test_the_march_passes_over_a_mount_that_a_spare_has_just_relieved(second):
    """Five ponies for four riders make 36 miles. The first throws a shoe and the second falters, so they walk 18."""
    legs = [fails("breakdown", beast=["thrown shoe", second], which=[1, 1], save=1)]
    run = play(land(72, legs=legs), party={"carriers": [MOUNT | {"number": 5}]}, pace="forced_march")
    assert f"Ponies #2: {second}" in run.first["outcome"]
    assert run.miles == [36, 18, 18]
