"""Every Mishap on every road (rulings 4, 12, 13 and 16). Each run's first lost day is the failed Check's."""

import pytest

from tests.games.axx.pinned import CART, GALLEY, GUIDE, MOUNT, PACK, ROADS, air, fails, land, play, sea

TABLE = [
    "lost",
    "weather_turns",
    "breakdown",
    "not_alone",
    "the_ground_turns",
    "spoiled_stores",
    "hard_going",
    "a_find",
]
every_road = pytest.mark.parametrize("road", ROADS)


def suffer(road, mishap, top=(), **dice):
    return play(ROADS[road](legs=[fails(mishap, **dice)]), party={"guide": GUIDE}, **dict(top))


@every_road
def test_the_d8(road):
    assert [suffer(road, face).first["event"] for face in range(1, 9)] == TABLE


def test_a_passed_check_rolls_no_mishap():
    assert play(land(legs=[{"mishap": "lost"}])).each("event") == ["clean"] * 3


@pytest.mark.parametrize(("second", "lost"), [(9, 2), (8, 3)])
def test_lost_overland_costs_a_day_and_calls_int(second, lost):
    assert suffer("overland", "lost", second=second).lost == lost


@pytest.mark.parametrize("road", ["sea", "air"])
def test_lost_elsewhere_costs_a_day_and_calls_nothing(road):
    assert suffer(road, "lost", second=1).lost == 2


@pytest.mark.parametrize(
    ("rules", "choice", "weakened"),
    [
        ({}, {}, [True, True, True, False]),
        ({"weather": "press_on"}, {}, [True, True, True, False]),
        ({"weather": "shelter"}, {}, [False] * 5),
        ({}, {"shelter": True}, [False] * 5),
        ({"weather": "shelter"}, {"shelter": False}, [True, True, True, False]),
    ],
)
def test_weather_overland_weakens_through_the_next_leg_or_costs_a_day(rules, choice, weakened):
    assert suffer("overland", "weather turns", {"house_rules": rules}, **choice).weakened == weakened


@pytest.mark.parametrize(("storm", "second", "lost"), [(12, 7, 1), (11, 7, 2), (12, 6, 2), (11, 6, 3)])
def test_weather_at_sea_is_wis_at_minus_4_and_then_cha(storm, second, lost):
    run = suffer("sea", "weather turns", storm=storm, second=second)
    assert (run.lost, run.first["storm"], any(run.weakened)) == (lost, True, False)


@pytest.mark.parametrize(("storm", "lost"), [(14, 1), (13, 2)])
def test_weather_aloft_is_dex_at_minus_4_alone(storm, lost):
    run = suffer("air", "weather turns", storm=storm, second=1)
    assert (run.lost, run.first["storm"], any(run.weakened)) == (lost, True, False)


@pytest.mark.parametrize("road", ["sea", "air"])
def test_there_is_no_shelter_off_the_ground(road):
    assert suffer(road, "weather turns", {"house_rules": {"weather": "shelter"}}).lost == 1


@pytest.mark.parametrize("carriers", [[], [CART], [PACK]])
@pytest.mark.parametrize(("mend", "miles"), [(11, [12, 12, 12]), (10, [12, 6, 12, 12])])
def test_a_breakdown_with_no_mount_is_mended_with_str(carriers, mend, miles):
    run = play(land(carriers=carriers, legs=[fails("breakdown", mend=mend)]), party={"guide": GUIDE})
    assert (run.miles, run.lost) == (miles, 1)


@pytest.mark.parametrize("carriers", [[], [GALLEY], [MOUNT]])
@pytest.mark.parametrize(("mend", "miles"), [(8, [36, 36, 36]), (7, [36, 18, 36, 36])])
def test_a_breakdown_at_sea_is_mended_with_wis(carriers, mend, miles):
    stage = sea(carriers=carriers, legs=[fails("breakdown", mend=mend, second=1, beast="colic or fever", cure=1)])
    run = play(stage, party={"guide": GUIDE})
    assert (run.miles, run.lost) == (miles, 1)


@pytest.mark.parametrize("carriers", [[], [MOUNT]])
@pytest.mark.parametrize(("second", "lost"), [(9, 1), (8, 2)])
def test_a_breakdown_aloft_is_only_the_int_check(carriers, second, lost):
    run = play(air(carriers=carriers, legs=[fails("breakdown", second=second, mend=1)]), party={"guide": GUIDE})
    assert (run.miles, run.lost) == ([120] * 3, lost)


def test_a_breakdown_falls_on_the_mount_before_the_cart():
    run = play(land(carriers=[CART, MOUNT], legs=[fails("breakdown", mend=1, beast="winded", which=1)]))
    assert (run.first["outcome"], run.miles) == ("Ponies #1: winded", [12, 12, 12])


def test_an_unmended_breakdown_ends_with_its_stage():
    assert play(land(12, legs=[fails("breakdown", mend=1)]), land(12)).miles == [12, 12]


@every_road
def test_not_alone_rolls_the_threat_table(road):
    run = suffer(road, "not alone", {"threats": ["Wolves", "Wreckers"]}, not_alone=2)
    assert (run.each("threat"), run.lost) == (["Wreckers", None, None, None], 1)


@pytest.mark.parametrize(("road", "face"), [("overland", 11), ("sea", 8), ("air", 10)])
def test_the_ground_is_crossed_with_the_roads_first_ability(road, face):
    assert [suffer(road, "the ground turns", cross=shown).lost for shown in (face, face - 1)] == [1, 2]


@every_road
def test_the_party_may_go_round_without_trying(road):
    assert suffer(road, "the ground turns", go_round=True).lost == 2


@every_road
def test_spoiled_stores_is_one_ration_a_traveler(road):
    assert suffer(road, "spoiled stores", {"supplies": {"rations": 30}}).each("rations") == [22, 18, 14, 10]


@every_road
def test_hard_going_weakens_until_a_safe_rest(road):
    run = suffer(road, "hard going")
    assert run.weakened == [True] * 4
    assert "safe rest" in run.arrival["weakened"]


@every_road
def test_a_find_costs_nothing_more(road):
    run = suffer(road, "a find", {"supplies": {"rations": 30}})
    assert (run.each("rations"), any(run.weakened), any(run.each("threat"))) == ([26, 22, 18, 14], False, False)


@pytest.mark.parametrize(("cross", "lost"), [(12, 1), (11, 2)])
def test_other_checks_take_no_terrain_aid_or_caution(cross, lost):
    stage = land(10, "plain", legs=[fails("the ground turns", cross=cross)])
    assert play(stage, party={"aid": True}, pace="cautious").lost == lost


def test_other_checks_can_pass_on_a_natural_1():
    assert play(land(legs=[fails("lost", second=1)]), party={"guide": {"int": 11}}).lost == 2
