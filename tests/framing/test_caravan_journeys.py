"""The words of whole caravan journeys: that they fit, vary and keep still."""

import random
import re
from copy import deepcopy

import pytest

from prep.framing.library import book, books_of
from prep.systems.caravan.tables import TERRAIN_TYPES
from tests.generate import caravan as generate
from tests.support import rolled, trip_of

EVEN = {"pace": "medium", "watch": "casual", "outfitting": "basic", "knowledge": "map", "transport": "cargo_paca"}


def leg(rolls=(), **keys):
    overrides = {str(number): {"roll": roll} for number, roll in enumerate(rolls, 1)}
    return {"distance": "long", "terrain": "trail", "threat": "standard", "overrides": overrides} | keys


def route(*legs, seed=1, **keys):
    party = {"travelers": 3, "pacas": 1}
    return {"system": "caravan", "seed": seed, "party": party, "checklist": EVEN, "legs": list(legs)} | keys


def words(route):
    return [day["framing"] for day in rolled(route)["days"]]


def repeats(route):
    trip = trip_of(route)
    days = [day for day in trip.journey.days[:15] if day.event != "special"]
    scenes = [*(day.scene for day in days), *{f"{day.part + 1}/setting" for day in days}]
    said = [line for scene in scenes for line in re.split(r"(?<=[.?]) ", trip.script[scene].aloud) if line]
    return {line for line in said if said.count(line) > 1}


def test_no_sentence_repeats_in_fifteen_days():
    rng = random.Random(5)
    for _ in range(40):
        assert not repeats(generate.route(rng))


@pytest.mark.parametrize("roll", range(1, 11))
@pytest.mark.parametrize(("flavor", "modifier"), [({}, 0), ({"type": "desert"}, -2)])
def test_no_sentence_repeats_on_fifteen_equal_dice(roll, flavor, modifier):
    same = leg([roll] * 7, terrain="wilderness", threat="hostile", flavor=flavor, modifier=modifier)
    journey = route(*[same] * 4, house_rules={"unprepared": "never_delay"})
    assert [day["natural"] for day in rolled(journey)["days"][:15]] == [roll] * 15
    assert not repeats(journey)


@pytest.mark.parametrize("terrain", TERRAIN_TYPES)
def test_ten_journeys_in_one_terrain_differ(terrain):
    part = leg(distance="standard", flavor={"type": terrain})
    told = [framing for seed in range(1, 11) for framing in words(route(part, part, seed=seed))]
    assert len(set(told)) >= 0.95 * len(told)


@pytest.mark.parametrize(
    ("fact", "keys"),
    [
        ("high_magik", {"flavor": {"magik": "very high"}}),
        ("some_magik", {"flavor": {"magik": "medium"}}),
        ("low_magik", {"flavor": {"magik": "low"}}),
        ("people", {"flavor": {"population": "high"}}),
        ("empty", {"flavor": {"population": "very low"}}),
        ("friendly", {"threat": "friendly"}),
        ("hostile", {"threat": "hostile"}),
        ("road", {"terrain": "road"}),
        ("trail", {}),
        ("wilderness", {"terrain": "wilderness"}),
    ],
)
def test_the_route_card_shows_in_the_days(fact, keys):
    pools = (pool for name in books_of("caravan") for pool in book(f"caravan/{name}").values())
    marks = [piece["text"].split("{")[0] for pool in pools for piece in pool if fact in piece.get("needs", ())]
    part = leg(**keys | {"flavor": {"type": "forest"} | keys.get("flavor", {})})
    told = [framing for seed in range(1, 21) for framing in words(route(part, part, part, seed=seed))]
    assert sum(any(mark and mark in framing for mark in marks) for framing in told) >= len(told) / 12


def test_an_ambush_brought_down_to_a_meeting_is_a_parley():
    parleys = [piece["wants"] for piece in book("caravan/anywhere")["scenes/parley"]]
    days = rolled(route(leg([9] * 5, modifier=-5)))["days"]
    assert all(day["result"] == 4 and day["scene"]["wants"] in parleys for day in days)


@pytest.mark.parametrize(
    ("pacas", "transport", "named"),
    [
        (1, "cargo_paca", "your paca"),
        (3, "mounted", "your lead paca"),
        (0, "cart", "the cart team"),
        (0, "hired", "your hired team"),
    ],
)
def test_the_load_is_hauled_by_what_the_party_has(pacas, transport, named):
    part = leg([5] * 5, checklist={"transport": transport}, modifier=int(transport != "cargo_paca"))
    assert named in " ".join(words(route(part, party={"travelers": 3, "pacas": pacas}))).lower()


@pytest.mark.parametrize(("roll", "event"), [(5, "transport_obstacle"), (6, "terrain_hazard")])
def test_a_party_with_no_beast_hauls_nothing(roll, event):
    endings = tuple(piece["text"] for piece in book("caravan/costs")[f"costs/{event}_none"])
    told = words(route(leg([roll] * 5), party={"travelers": 2}, checklist={}))
    assert all(framing.endswith(endings) for framing in told)


@pytest.mark.parametrize(
    ("pace", "supplies", "needs"),
    [
        ("medium", {"rations": 0}, ["not rations", "not foraging"]),
        ("medium", {"rations": 4}, ["not rations", "not foraging"]),
        ("slow", {"rations": 0}, ["not rations", "foraging"]),
        ("slow", {}, ["not rations", "foraging"]),
        ("slow", {"rations": 9}, None),
        ("medium", {}, None),
    ],
)
def test_a_days_food_is_lost_only_if_there_is_one(pace, supplies, needs):
    part = leg([8], checklist={"pace": pace}, modifier=-(pace == "slow"))
    day = rolled(route(part, supplies=supplies | {"road_kits": 0}))["days"][0]
    shared = book("caravan/costs")["costs/resource_strain_rations"]
    assert day["cost"] == "rations"
    assert next((piece["needs"] for piece in shared if day["framing"].endswith(piece["text"])), None) == needs


def test_editing_a_later_leg_leaves_earlier_words_alone():
    rng = random.Random(6)
    for _ in range(12):
        before = generate.route(rng)
        after = before | {"legs": [*before["legs"][:1], leg(flavor={"type": rng.choice(TERRAIN_TYPES)})]}
        for journey in (before, after):
            journey["supplies"]["road_kits"] = 2
        first, second = ({k: v for k, v in trip_of(r).script.items() if k.startswith("1/")} for r in (before, after))
        assert first == second


@pytest.mark.parametrize("seed", range(1, 9))
def test_retell_changes_the_words_of_one_card_and_keeps_the_die(seed):
    plain = route(leg(flavor={"type": "mountain"}), seed=seed)
    retold = deepcopy(plain)
    retold["legs"][0]["overrides"] = {"2": {"retell": 1}}
    before, after = rolled(plain)["days"], rolled(retold)["days"]
    assert [day["natural"] for day in before] == [day["natural"] for day in after]
    assert [a["roll"] for a, b in zip(before, after, strict=True) if a != b] == [2]


@pytest.mark.parametrize("seed", range(1, 9))
def test_days_that_went_to_plan_keep_their_words(seed):
    part = leg([2, 4, 8, 4, 9], flavor={"type": "forest", "magik": "high"})
    stores = {"rations": 13, "road_kits": 0}
    # The loss on the second day leaves nothing for the third day's loss to take.
    played = part | {"played": {"2": {"roll": 8}}}
    before, after = (words(route(first, leg(), seed=seed, supplies=stores)) for first in (part, played))
    assert [day for day, (a, b) in enumerate(zip(before, after, strict=True), 1) if a != b] == [2]
