"""The choices that a Fail gives, and its ending."""

import pytest

from tests.games.axx.pinned import HORSE, air, fails, land, play, route, sea
from tests.support import rolled

SCENES = {
    "weather_turns": [{"text": "It hails.", "options": {"press on": "run for it", "shelter": "get under a rock"}}],
    "the_ground_turns": [{"text": "A gorge.", "options": {"cross": "jump it", "go round": "follow the rim"}}],
    "breakdown": [{"text": "It snaps.", "options": {"mend": "splice it", "repair": "patch it", "land": "sink down"}}],
}
WEATHER, GROUND, ENGINE = ["press_on", "shelter"], ["cross", "go_round"], ["repair", "land"]


@pytest.mark.parametrize(
    ("road", "leg", "options", "ending"),
    [
        (land, fails("weather turns"), WEATHER, "You run for it, and are left Weakened."),
        (land, fails("weather turns", shelter=True), WEATHER, "You get under a rock, and lose an extra day."),
        (land, fails("the ground turns"), GROUND, "You jump it, and come through safely."),
        (
            land,
            fails("the ground turns", cross=1),
            GROUND,
            "You try to jump it, but must go around after all, and lose an extra day.",
        ),
        (sea, fails("the ground turns", go_round=True), GROUND, "You follow the rim, and lose an extra day."),
        (land, fails("breakdown"), ["mend"], "You splice it, and the repair holds."),
        (
            sea,
            fails("breakdown", mend=1),
            ["mend"],
            "You try to splice it, but the repair fails, and you go on at half speed.",
        ),
        (air, fails("breakdown"), [], "You patch it, and are soon under way again."),
        (air, fails("breakdown", second=1), ENGINE, "You patch it, and lose an extra day."),
        (air, fails("breakdown", second=1, land=True), ENGINE, "You sink down, and leave the airship behind."),
        (sea, fails("weather turns"), [], ""),
        (land, fails("lost"), [], ""),
        (land, {"mishap": "the ground turns"}, [], ""),
    ],
)
def test_a_leg_ends_as_its_choice_and_its_check_went(road, leg, options, ending):
    day = play(road(legs=[leg]), scenes=SCENES).first
    assert ([option["cost"] for option in day["options"]], day["ending"]) == (options, ending)


@pytest.mark.parametrize(
    ("unload", "ending"),
    [
        (False, "You slow down for Bess, and go on at half speed."),
        (True, "You make Bess a pack animal, and lead it on."),
    ],
)
@pytest.mark.parametrize("cause", [fails("breakdown"), {"pace": "forced march", "save": 1}])
def test_a_lame_mount_slows_them_or_is_led(cause, unload, ending):
    day = play(land(72, legs=[cause | {"beast": "lame", "unload": unload}]), party={"carriers": [HORSE]}).first
    assert ([option["cost"] for option in day["options"]], day["ending"]) == (["ride", "unload"], ending)


def test_the_house_rule_puts_shelter_first():
    day = play(land(legs=[fails("weather turns")]), house_rules={"weather": "shelter"}).first
    assert [option["cost"] for option in day["options"]] == ["shelter", "press_on"]


def test_a_carrier_given_up_leaves_nothing_to_choose():
    day = play(land(72, legs=[fails("the ground turns", give_up=True)]), party={"carriers": [HORSE]}).first
    assert (day["options"], day["ending"]) == ([], "")


def test_nobody_arrives_weakened_through_a_next_leg():
    run = rolled(route(land(12, overrides={1: {"check": 20, "pace": "forced march", "save": 1}})))
    assert run["arrival"]["weakened"].endswith("Weakened by the march, until a full night’s rest")
