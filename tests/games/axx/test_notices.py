"""Routes that are allowed, with a word to the GM."""

import json

import pytest

from prep.play.notices import notices
from tests.games.axx.pinned import GALLEY, air, land, route, sea
from tests.support import journey_of, prep

NOTICED = {
    "a Count of 3": (route(land(), count={"marks": 3}), "4 to 6"),
    "a Count of 7": (route(land(), count={"marks": 7}), "4 to 6"),
    "a Count that must fill": (route(land(60), count={"marks": 4}), "must fill, by day 4"),
    "a Count that is nearly full": (route(land(), count={"marks": 5, "filled": 3}), "must fill, by day 2"),
    "too few mounts": (route(land(carriers=[{"kind": "mount", "number": 3}])), "carry 3 of 4 travelers"),
    "a mount that is led": (route(land(carriers=[{"kind": "mount", "led": True}])), "carry 3 of 4 travelers"),
    "a mount sold": (
        route(land(96, carriers=["mount"], overrides={1: {"check": 20, "change": {"mounts": -1}}})),
        "after leg 1 the sound mounts can carry 3 of 4 travelers",
    ),
    "a cart that carries": (route(land(carriers=[{"kind": "cart", "carries": 4}])), "only for a mount"),
    "winded later": (route(land(), land(carriers=[{"kind": "mount", "winded": True}])), "on the first stage"),
    "riders held back": (route(land(carriers=["mount", "cart"])), "held back by The cart"),
    "beneath the sea": (route(sea(beneath="plain")), "only in the air"),
    "Aid for one": (route(land(), party={"travelers": 1, "aid": True}), "needs a helper"),
    "a guide apart": (route(land(), party={"travelers": ["Pike"], "guide": "Maren"}), "Maren is not among"),
    "a stage's guide apart": (route(land(guide="Sefa"), party={"travelers": ["Pike"]}), "Sefa is not among"),
    "forced under sail": (route(land(), sea(), pace="forced_march"), "Stage 2: a Forced March"),
    "forced aloft": (route(air(pace="forced_march")), "Stage 1: a Forced March"),
    "wind overland": (route(land(wind="fair")), "wind counts only at sea"),
    "wind aloft": (route(air(wind="none")), "wind counts only at sea"),
    "terrain at sea": (route(sea(terrain="hills")), "terrain counts only overland"),
    "wild aloft": (route(air(wild=True)), "only overland"),
    "a safe storm": (route(sea(safe=[1, 2], storms=[2])), "leg 2 is listed as safe and as a storm"),
    "a ration short": (route(land(), supplies={"rations": 11}), "takes 12"),
    "short before a resupply": (route(land(), land(resupply={"rations": 99}), supplies={"rations": 11}), "takes 12"),
    "short after a resupply": (route(land(), land(resupply={"rations": 4}), supplies={"rations": 19}), "takes 20"),
    "short with the best wind": (route(sea(144, wind=None), supplies={"rations": 7}), "takes 8"),
    "a leg never reached": (route(land(safe=True, overrides={4: {"check": 1}})), "leg 4: the planned run never"),
    "a played leg never reached": (route(land(safe=True, played={4: {"check": 1}})), "as played never"),
    "a die never rolled": (route(land(overrides={1: {"check": 20, "mend": 1}})), "mend is not used"),
    "a face off the table": (
        route(land(overrides={1: {"check": 20, "encounter": 1, "threat": 3}}), threats=["Wolves", "Bears"]),
        "no such face",
    ),
    "a carrier that isn't there": (
        route(land(carriers=["cart"], overrides={1: {"check": 1, "give_up": True, "carrier": "Mule"}})),
        "The cart",
    ),
}
QUIET = {
    **{f"a Count of {marks}": route(land(), count={"marks": marks}) for marks in (4, 5, 6)},
    "a last night that is no mark": route(land(48), count={"marks": 4}),
    "Aid for two": route(land(), party={"travelers": 2, "aid": True}),
    "a guide among them": route(land(), party={"travelers": ["Maren"], "guide": "maren"}),
    "a guide among a number": route(land(), party={"guide": "Maren"}),
    "forced under oars": route(sea(wind=None, carriers=[GALLEY]), pace="forced_march"),
    "just enough food": route(land(), land(resupply={"rations": 4}), supplies={"rations": 20}),
    "an override that is used": route(land(overrides={1: {"check": 1, "mishap": "lost", "note": "Fog"}})),
}


@pytest.mark.parametrize("name", NOTICED)
def test_one_notice(name):
    odd, words = NOTICED[name]
    (notice,) = notices(journey_of(odd))
    assert words in notice.text


@pytest.mark.parametrize("name", QUIET)
def test_no_notice(name):
    assert notices(journey_of(QUIET[name])) == []


def test_a_notice_goes_to_standard_error_and_stops_nothing(tmp_path):
    path = tmp_path / "trip.json"
    path.write_text(json.dumps(route(land(safe=True), count={"marks": 9})))
    result = prep("roll", path, "--json")
    assert result.exit_code == 0
    assert "4 to 6" in result.stderr
    assert json.loads(result.stdout)["arrival"]["travel_days"] == 3


@pytest.mark.parametrize(
    ("keys", "unused"),
    [
        ({"encounter": [6, 1], "threat": 2}, []),  # On the day that a Fail would lose.
        ({"mishap": "not alone", "not_alone": 2}, []),
        ({"encounter": [6] * 8, "threat": 2}, ["threat"]),
        ({"mishap": "lost", "not_alone": 2}, ["not_alone"]),
    ],
)
def test_what_waits_under_fail_is_used_though_the_plan_passes(keys, unused):
    plan = route(land(overrides={1: {"check": 20} | keys}), threats=["Wolves", "Bears"])
    assert [notice.path[-1] for notice in notices(journey_of(plan))] == unused
