"""The exact odds of AX&X routes, against a model written from the rules and against the sampler."""

import random
from itertools import islice
from math import sqrt

import pytest

from prep.engine.forecast import forecast, summarize
from prep.engine.sample import Sampler
from tests.generate import axx as generate
from tests.models.axx import EVENTS, Model
from tests.support import source_of

GUIDE = {"str": 1, "dex": 3, "int": -1, "wis": 2, "cha": -2, "body": 4}
MOUNTED = {"carriers": [{"kind": "mount", "body": 1}]}
PACES = ("forced_march", "steady", "cautious")
COUNTS = ("once", "stacked", "natural_one")
GALLEY = [{"kind": "galley"}]
TRIPS = 2000


def journey(*stages, party=(), **top):
    return {"system": "axx", "party": {"travelers": 2, "guide": GUIDE, **dict(party)}, "stages": list(stages), **top}


def land(terrain, miles, **keys):
    return {"road": "overland", "terrain": terrain, "miles": miles, **keys}


def sea(miles, **keys):
    return {"road": "sea", "miles": miles, **keys}


def air(miles, **keys):
    return {"road": "air", "miles": miles, **keys}


def hexes(*terrains, **keys):
    return {"road": "overland", "hexes": list(terrains), **keys}


def riding(number, *others):
    return {"carriers": [{"kind": "mount", "number": number}, *others]}


def counted(rule, marks):
    return {"count": {"marks": marks}, "house_rules": {"count": rule}}


ROUTES = {
    **{f"{name} on foot": journey(land(name, 21)) for name in ("road", "plain", "hills", "desert", "swamp")},
    **{f"on foot, {pace}": journey(land("hills", 24), pace=pace) for pace in PACES},
    **{f"mounted, {pace}": journey(land("hills", 42), party=MOUNTED, pace=pace) for pace in PACES},
    **{f"under sail, {pace}": journey(sea(72), pace=pace) for pace in PACES},
    **{f"under oars, {pace}": journey(sea(72, carriers=GALLEY), pace=pace) for pace in PACES},
    **{f"aloft, {pace}": journey(air(240), pace=pace) for pace in PACES},
    **{f"on foot, {rule}": journey(land("hills", 36), **counted(rule, 4)) for rule in COUNTS},
    **{f"mounted, {rule}": journey(land("desert", 32), party=MOUNTED, **counted(rule, 4)) for rule in COUNTS},
    **{f"storm at sea, {rule}": journey(sea(108, storms=[2]), **counted(rule, 2)) for rule in COUNTS},
    **{f"storm aloft, {rule}": journey(air(360, storms=[1]), **counted(rule, 2)) for rule in COUNTS},
    "forced ride against a Count": journey(
        land("plain", 70), party=MOUNTED, pace="forced_march", **counted("stacked", 4)
    ),
    "sheltering": journey(land("swamp", 18), count={"marks": 5}, house_rules={"weather": "shelter"}),
    "inns in the hills": journey(land("hills", 36, nights="sheltered"), count={"marks": 2}),
    "camping by the road": journey(land("road", 72, nights="open"), count={"marks": 3}),
    "a galley with a fair wind": journey(sea(144, carriers=GALLEY, wind="fair"), pace="forced_march"),
    "waved legs": journey(land("hills", 36, safe=[2]), sea(72, safe=[1]), count={"marks": 4}),
    "a mount that may not reach the second stage": journey(land("road", 48), land("plain", 40), party=MOUNTED),
    "spare miles": journey(land("hills", 17), land("plain", 25, pace="cautious"), land("swamp", 7, safe=[1])),
    "a night's mark where the day ends": journey(land("road", 17), land("plain", 25), count={"marks": 2}),
    **{
        f"a night in town, {rule}": journey(land("hills", 24, to="Ash"), land("swamp", 9, to="Elm"), **counted(rule, 4))
        for rule in COUNTS
    },
    "a town passed by day": journey(land("hills", 7, to="Ash"), land("plain", 30), count={"marks": 3}),
    "a night between two hexes": journey(hexes("hills", "hills", *["road"] * 4, "swamp", "swamp"), count={"marks": 2}),
    "a Count that is partly filled": journey(land("hills", 36), count={"marks": 5, "filled": 2}),
    "one rider forcing three mounts": journey(
        land("hills", 60), party={"travelers": 1, **riding(3)}, pace="forced_march"
    ),
    "riding double": journey(land("hills", 54), party={"carriers": [{"kind": "mount", "carries": 2}]}),
    **{
        f"setting out {key}": journey(
            land("hills", 54), party={"carriers": [{"kind": "mount", key: True}]}, pace="forced_march"
        )
        for key in ("winded", "led")
    },
    "a path of hexes": journey(hexes("road", "plain", "hills", "hills", "swamp", "road"), count={"marks": 3}),
    "riding short hexes": journey(hexes("swamp", "forest", "jungle", "trail", hex_miles=4.5), party=MOUNTED),
    **{
        f"a halt for {cause}": journey(land("hills", 30, **before), land("hills", 18, **after), party=MOUNTED)
        for cause, before, after in [
            ("the night", {"halt": True}, {}),
            ("a resupply", {}, {"resupply": {"rations": 3}}),
            ("another guide", {}, {"guide": {"str": 3}}),
            ("other mounts", {}, {"carriers": [{"name": "Camels", "kind": "mount"}]}),
        ]
    },
    **{
        f"two travelers forcing {number} mounts": journey(land("hills", 54), party=riding(number), pace="forced_march")
        for number in (1, 3)
    },
    "riders with a cart": journey(land("plain", 30), land("hills", 12), party=riding(2, {"kind": "cart"})),
    "lameness over a ferry": journey(land("hills", 24), sea(36, wind="cross"), land("hills", 24), party=MOUNTED),
    "a storm on a safe leg": journey(sea(72, wind="cross", storms=[1], safe=True)),
    "three roads": journey(
        land("hills", 24),
        sea(72, wind="cross", storms=[2], guide={"wis": 4, "cha": 1}, resupply={"rations": 3}),
        air(120),
        party={"aid": True, **MOUNTED},
        count={"marks": 4},
    ),
}


def opened(route):
    source = source_of(route)
    return source.game.rules.ledger(source.route).rules, source.game.odds.question


def test_one_leg_aloft_by_hand():
    """With no bonuses a Check fails 11 times in 20, and a storm's 15. Four Mishaps can lose a second day."""
    odds = forecast(*opened({"system": "axx", "party": {"travelers": 1}, "stages": [air(120)]}))
    second_day = (1 + 0.75 + 0.55 + 0.55) / 8
    assert odds.days == pytest.approx({1: 0.45, 2: 0.55 * (1 - second_day), 3: 0.55 * second_day})


def assert_matches_the_model(route):
    odds, model = forecast(*opened(route)), Model(route)
    days = model.days()
    lengths = sorted({*days, *odds.days})
    assert odds.trips is None
    assert [odds.days.get(n, 0) for n in lengths] == pytest.approx([days.get(n, 0) for n in lengths], abs=1e-9)
    assert {event: odds.events[event] for event in EVENTS} == pytest.approx(
        {event: model.chance_of(event) for event in EVENTS}, abs=1e-9
    )
    first_resupply = route["stages"][0].get("resupply", {}).get("rations", 0)
    for rations in (5, 10):
        assert odds.hungry(rations + first_resupply) == pytest.approx(model.hungry(rations), abs=1e-9)


@pytest.mark.parametrize("name", ROUTES)
def test_exact_odds_match_the_model(name):
    assert_matches_the_model(ROUTES[name])


@pytest.mark.parametrize("seed", range(13, 27))
def test_exact_odds_match_the_model_over_generated_ground(seed):
    assert_matches_the_model(generate.mixed_route(random.Random(seed)))


def test_odds_ignore_the_seed_and_the_overrides():
    overrides = {1: {"check": 1, "mishap": "lost", "pace": "cautious"}}
    pinned = journey(land("hills", 24, overrides=overrides, played=overrides), seed=5)
    assert forecast(*opened(pinned)) == forecast(*opened(journey(land("hills", 24))))


def near(chance):
    """Five standard errors, and a little more for the rarest events."""
    return pytest.approx(chance, abs=5 * sqrt(max(chance * (1 - chance), 0) / TRIPS) + 2 / TRIPS)


@pytest.mark.parametrize("seed", range(10))
def test_exact_odds_match_the_sampler(seed):
    rules, question = opened((generate.route if seed % 3 else generate.mixed_ground)(random.Random(seed)))
    exact, sampled = forecast(rules, question), summarize(islice(Sampler(rules, seed), TRIPS), question)
    variance = sum(chance * (days - exact.mean_days) ** 2 for days, chance in exact.days.items())
    assert exact.trips is None
    assert sum(exact.days.values()) == pytest.approx(1, abs=1e-9)
    assert sampled.mean_days == pytest.approx(exact.mean_days, abs=5 * sqrt(variance / TRIPS) + 1e-9)
    assert sampled.days.keys() <= exact.days.keys()
    assert {days: sampled.days.get(days, 0) for days in exact.days} == {n: near(p) for n, p in exact.days.items()}
    assert sampled.events == {event: near(chance) for event, chance in exact.events.items()}
    for rations in (10, 20, 40):
        assert sampled.hungry(rations) == near(exact.hungry(rations))
