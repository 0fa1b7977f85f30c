"""What the GM is told without being refused."""

import pytest

from prep.play.notices import notices
from tests.games.caravan.build import COLUMN_B, card, route
from tests.support import journey_of

NO_PACAS = {"travelers": 3}
HIRELING = {"travelers": 3, "hirelings": 1, "pacas": 1}
ON_FOOT = {"transport": "on_foot"}


def told(*legs, **keys):
    return [notice.text for notice in notices(journey_of(route(*legs, **keys)))]


def case(words, legs=None, checks=None, **keys):
    return pytest.param(words, legs or [card()], keys | {"checklist": COLUMN_B | (checks or {})})


def pinned(*overrides, days=5, **keys):
    return [card(days, overrides=dict(enumerate(overrides, 1)), **keys)]


NOTICED = [
    case("Low-Touch", [card(7, low_touch=True)]),
    case("cart", [card(6)], {"transport": "cart"}),
    case("no driver", checks={"watch": "active"}),
    case("guide", checks={"knowledge": "guide"}),
    case("driver", checks={"watch": "driver"}),
    *(case("Pacas", checks={"transport": way}, party=NO_PACAS) for way in ("mounted", "cart", "cargo_paca")),
    *(case("Pacas", checks={"transport": way}, party=NO_PACAS) for way in ("B", "Cargo Paca only")),
    case("over capacity", supplies={"cargo": {"used": 21, "capacity": 20}}),
    case("19 rations", supplies={"rations": 19}),
    case("39 rations", checks={"pace": "fast"}, supplies={"rations": 39}),
    case("39 rations", [card(), card()], supplies={"rations": 39}),
    case("19 rations", [card(), card(resupply={"rations": 99})], supplies={"rations": 19}),
    case("Hostile Encounter", [card(7)], {"pace": "fast"}),
    case("Hostile Encounter", [card(7, modifier=-1)]),
    case("Road Kit", supplies={"road_kits": 0}),
    case("Road Kit", supplies={"road_kits": 2}),
    case("Road Kit", checks={"outfitting": "comprehensive"}, supplies={"road_kits": 2}),
    case("Leg 2", [card(), card(7, low_touch=True)]),
]
UNUSED = [
    case("roll 9", [card(1, overrides={1: {"roll": 2}, 9: {"roll": 2}})]),
    case("roll 2", pinned({"roll": 1}, {"text": "Never told."}, days=2)),
    case("roll 2", pinned({"roll": 2}, {"roll": 2}, low_touch=True)),
    case("roll 1", pinned({"roll": 2}, low_touch=True, specials=[{"title": "A"}])),
    case("of cost", pinned({"roll": 2, "cost": "delay"})),
    case("of cost", pinned({"roll": 5, "cost": "rations"})),
    case("of cost", pinned({"roll": 7, "cost": "delay"})),
    case("of flee", pinned({"roll": 10, "flee": True})),
    case("of flee", pinned({"roll": 8, "flee": True}), ON_FOOT),
    case("roll 2: the override of flee", pinned(*[{"roll": 9, "flee": True}] * 2)),
    case("of kit", pinned({"roll": 7}, {"roll": 7, "kit": True})),
    case("of reroll", pinned({"roll": 2, "reroll": 1})),
    case("of retell", pinned({"text": "Mine.", "retell": 1})),
    case("special 2", [card(specials=[{"title": "A"}], played={"special 2": {"progress": 0}})]),
]
QUIET = [
    case("column B"),
    case("Low-Touch in everyday country", [card(low_touch=True)]),
    case("a cart on a Trail", checks={"transport": "cart"}),
    case("mounts in Wilderness", [card(6)], {"transport": "mounted"}),
    case("a hired guide and driver", checks={"knowledge": "guide", "watch": "driver"}, party=HIRELING),
    case("a Prior Trip", checks={"knowledge": "prior_trip"}),
    *(case(way, checks={"transport": way}, party=NO_PACAS) for way in ("hired", "on_foot")),
    case("a column names no one choice", [card(6)], dict.fromkeys(COLUMN_B, "A"), party=NO_PACAS),
    case("cargo at capacity", supplies={"cargo": {"used": 20, "capacity": 20}}),
    case("just enough rations", supplies={"rations": 20}),
    case("living off the land", checks={"pace": "slow"}, supplies={"rations": 0}),
    case("a resupply in time", [card(), card(resupply={"rations": 20})], supplies={"rations": 20}),
    case("a Hostile leg at 0", [card(7, modifier=1)], {"pace": "fast"}),
    case("the kits called for", [card(), card()], {"outfitting": "comprehensive"}, supplies={"road_kits": 5}),
    case("words", pinned({"retell": 1, "note": "Mine."}, {"text": "Mine."})),
    case("dice", pinned({"roll": 2, "progress": 0}, {"reroll": 2, "checklist": {"pace": "slow"}})),
    case("choices", pinned({"roll": 7, "kit": False, "cost": "delay"}, {"roll": 9, "flee": True})),
]


@pytest.mark.parametrize(("words", "legs", "keys"), NOTICED)
def test_each_doubtful_choice_gets_one_notice(words, legs, keys):
    [text] = told(*legs, **keys)
    assert words in text


@pytest.mark.parametrize(("words", "legs", "keys"), UNUSED)
def test_an_override_that_nothing_uses_gets_one_notice(words, legs, keys):
    [text] = told(*legs, **keys)
    assert words in text
    assert "not used" in text


@pytest.mark.parametrize(("why", "legs", "keys"), QUIET)
def test_a_sound_route_gets_none(why, legs, keys):
    assert told(*legs, **keys) == [], why


@pytest.mark.parametrize(
    ("overrides", "is_on_the_card"),
    [
        ({1: {"roll": 8, "threat": 2}}, True),  # At +1 it is a Hostile Encounter.
        ({1: {"roll": 2}, 2: {"roll": 9, "threat": 2}}, True),  # A reserve roll.
        ({1: {"roll": 2, "threat": 2}}, False),  # No checklist adds 7.
        ({1: {"roll": 8, "threat": 3}}, False),  # The table has two rows.
    ],
)
def test_a_threat_is_used_if_some_row_of_its_card_has_it(overrides, is_on_the_card):
    assert (told(card(1, overrides=overrides), threats=["Wolves", "Bears"]) == []) == is_on_the_card
