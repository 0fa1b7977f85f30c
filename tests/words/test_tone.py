"""A serious campaign: what it leaves out, and whether enough is left."""

import pytest

from prep.games.axx import library as axx_library
from prep.games.axx.tables import MISHAPS
from prep.games.caravan import library as caravan_library
from prep.games.caravan.tables import TERRAIN_TYPES
from tests.support import journey_of, rolled

AXX_FILES = ("road", "plain", "forest", "hills", "mountains", "desert", "swamp", "jungle", "land", "sea", "air")
LEG = {"distance": "long", "terrain": "trail", "threat": "standard", "flavor": "forest"}
PARTY = {"seed": 1, "party": {"travelers": 2}}


def serious_for_any_fed_party(situations):
    return sum(not (each.is_comic or set(each.needs.facts) - {"rations"}) for each in situations)


@pytest.mark.parametrize("folder", [*TERRAIN_TYPES, "anywhere"])
def test_each_caravan_terrain_and_natural_has_four_serious_situations(folder):
    counts = {
        natural: serious_for_any_fed_party(caravan_library.situations_in(folder, natural)) for natural in range(1, 11)
    }
    assert {natural: count for natural, count in counts.items() if count < 4} == {}


@pytest.mark.parametrize("file", [*AXX_FILES, "boats"])
def test_each_axx_terrain_and_mishap_has_two(file):
    counts = {mishap: serious_for_any_fed_party(axx_library.situations_in(file, mishap)) for mishap in MISHAPS}
    assert {mishap: count for mishap, count in counts.items() if count < 2} == {}


@pytest.mark.parametrize("file", ["sea", "air", "boats"])
def test_there_is_a_serious_storm(file):
    assert serious_for_any_fed_party(axx_library.situations_in(file, "storm"))


@pytest.mark.parametrize("kind", ["mount", "cart"])
def test_there_are_two_serious_breakdowns_for_what_carries_them(kind):
    found = axx_library.situations_in("land", "breakdown")
    assert sum(each.needs.facts == (kind,) and not each.is_comic for each in found) >= 2


def test_a_serious_route_has_no_comic_card_and_the_same_dice():
    everything = [each for natural in range(1, 11) for each in caravan_library.situations("forest", natural)]
    everything += [each for file in AXX_FILES for mishap in MISHAPS for each in axx_library.situations_in(file, mishap)]
    comic = {each.title for each in everything if each.is_comic}
    comic -= {each.title for each in everything if not each.is_comic}
    stages = [{"terrain": "forest", "miles": 240}]
    for route, cards in (
        (PARTY | {"legs": [LEG] * 4}, "situations"),
        (PARTY | {"system": "axx", "stages": stages}, "legs"),
    ):
        usual, serious = journey_of(route), journey_of(route | {"tone": "serious"})
        titles = [{each.title for each in getattr(one.narration.words, cards).values()} for one in (usual, serious)]
        assert [bool(each & comic) for each in titles] == [True, False]
        assert [turn.dice for turn in usual.course] == [turn.dice for turn in serious.course]


@pytest.mark.parametrize(
    ("tone", "name"), [("any", "Goblins with a stolen coach"), ("serious", "Goblins at a wrecked coach")]
)
def test_a_comic_encounter_gives_way_to_a_serious_one(tone, name):
    stage = {"terrain": "road", "miles": 24, "overrides": {"1": {"check": 1, "mishap": "not alone", "not_alone": 7}}}
    day = rolled(PARTY | {"system": "axx", "tone": tone, "stages": [stage]})["days"][0]
    assert (day["threat"], day["encounters"][0]["what"], "wig" in day["framing"]) == (name, name, tone == "any")
