"""Routes that are forecast together, against each of them forecast alone."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

from prep.engine.forecast import THOROUGH, Effort, FromHere, forecast, forecasts
from prep.games.axx.route import Carrier
from tests.generate import axx, caravan, forks
from tests.support import source_of

SHAPES = {
    "a fork first": [[1, 1, 1], 1],
    "a fork last": [1, [1, 1, 1, 1]],
    "forks in a row": [[1, 1], [1, 1], [1, 1]],
    "ways of unequal length": [[1, 2], 1, [2, 1]],
}
"""A list is a fork, with the number of parts on each of its ways."""

PLAIN, FOREST, HILLS = ({"terrain": terrain, "miles": 30} for terrain in ("plain", "forest", "hills"))
SHIP = {"road": "sea", "miles": 60, "wind": "fair"}
PONY = {"name": "Pony", "kind": "mount"}
RIDER = {"system": "axx", "party": {"travelers": 1, "carriers": ["mount"]}, "count": {"marks": 4, "filled": 2}}
SHORT, LONG = ({"distance": distance, "terrain": "trail", "threat": "standard"} for distance in ("short", "long"))
CARAVAN = {"system": "caravan", "party": {"travelers": 2}, "checklist": {"outfitting": "comprehensive"}}


def riding(*stages, **keys):
    return RIDER | {"stages": list(stages)} | keys


def with_legs(*legs, **keys):
    return CARAVAN | {"legs": list(legs)} | keys


ALIKE_BUT_FOR = {
    "the ground that a leg runs on into": [riding(PLAIN, FOREST), riding(PLAIN, HILLS | {"terrain": "swamp"})],
    "the ground beyond a short stage": [riding(PLAIN, FOREST | {"miles": 1}, last) for last in (PLAIN, HILLS)],
    "where the journey ends": [riding(PLAIN | {"halt": True}, *more) for more in ([], [FOREST], [FOREST, HILLS])],
    "a halt for the next stage's sake": [riding(PLAIN, FOREST | keys) for keys in ({}, {"resupply": {"rations": 2}})],
    "a forced march further on": [
        riding(PLAIN, FOREST, HILLS | {"pace": pace}, party={"travelers": 1, "carriers": [PONY | {"winded": True}]})
        for pace in ("steady", "forced_march")
    ],
    "a mount that is met again": [
        riding(PLAIN | {"carriers": [PONY]}, SHIP, HILLS | {"carriers": carriers}, party={"travelers": 1})
        for carriers in ([], [PONY])
    ],
    "a night in a town": [riding(FOREST | {"miles": 24} | keys, FOREST) for keys in ({}, {"to": "Ford"})],
    "the unit of distance": [riding(PLAIN, FOREST, HILLS | {"miles": miles}) for miles in (30, 30.2)],
    "a number of mounts that is typed": [
        riding(PLAIN | {"carriers": [mounts]}, party={"travelers": 2}) for mounts in (PONY, PONY | {"number": 1})
    ],
    "the party": [riding(PLAIN), riding(PLAIN, party=RIDER["party"] | {"aid": True})],
    "the kits at the start": [with_legs(SHORT, SHORT, SHORT), with_legs(SHORT, LONG, LONG)],
    "the next leg's supplies": [with_legs(SHORT, SHORT | keys) for keys in ({}, {"resupply": {"rations": 5}})],
    "the number of legs": [with_legs(*[SHORT] * legs, supplies={"road_kits": 1}) for legs in (2, 1, 3)],
    "the house rules": [with_legs(LONG), with_legs(LONG, house_rules={"unprepared": "never_delay"})],
}


def opened(roads):
    sources = [source_of(road) for road in roads]
    return [source.game.rules.ledger(source.route).rules for source in sources], sources[0].game.odds.question


def assert_same(together, alone):
    assert together.trips == alone.trips
    assert (together.mean_days, together.dangers) == pytest.approx((alone.mean_days, alone.dangers), abs=1e-9)
    for name in ("days", "rations", "events"):
        found, wanted = getattr(together, name), getattr(alone, name)
        assert max(abs(found.get(key, 0) - wanted.get(key, 0)) for key in {*found, *wanted}) < 1e-9, name


def assert_each_as_alone(routes, asked, effort=THOROUGH):
    together = forecasts(routes, asked, effort)
    for odds, rules in zip(together, routes, strict=True):
        assert_same(odds, forecast(rules, asked, effort))
    return together


def forked(rng, system, shape):
    key, draw = ("legs", caravan.route) if system == "caravan" else ("stages", axx.mixed_ground)
    whole = draw(rng) | {"pace": "steady"} if system == "axx" else draw(rng)

    def parts(how_many):
        """None names its end, which the other ways of a fork would take for theirs."""
        return [draw(rng)[key][0] | {"to": None} for _ in range(how_many)]

    def fork(position, ways):
        return {"either": [{"name": f"Way {position}.{nth}", key: parts(size)} for nth, size in enumerate(ways)]}

    return whole | {key: [parts(1)[0] if item == 1 else fork(at, item) for at, item in enumerate(shape)]}


@pytest.mark.parametrize("system", forks.GAMES)
@pytest.mark.parametrize("shape", SHAPES)
def test_each_way_has_the_odds_of_its_parts_typed_with_no_fork(system, shape):
    route = forked(Random(shape), system, SHAPES[shape])
    source = source_of(route)
    plain, asked = opened(forks.plain_roads(route).values())
    together = forecasts([source.game.rules.ledger(way).rules for way in source.graph.overview().itineraries], asked)
    for odds, rules in zip(together, plain, strict=True):
        assert odds.trips is None
        assert_same(odds, forecast(rules, asked))


@pytest.mark.parametrize("difference", ALIKE_BUT_FOR)
def test_routes_that_are_nearly_alike_keep_their_own_odds(difference):
    routes, asked = opened(ALIKE_BUT_FOR[difference])
    first, second, *_ = assert_each_as_alone(routes, asked)
    assert first != second
    assert_each_as_alone(routes[::-1], asked)


def test_stages_of_one_terrain_keep_their_own_rules():
    tame, wild = (FOREST | {"halt": True, "wild": is_wild} for is_wild in (False, True))
    walker = {"system": "axx", "party": {"travelers": 1}}
    routes, asked = opened([walker | {"stages": stages} for stages in ([wild], [tame, wild], [wild, tame])])
    alone, *with_a_tame_stage = (forecast(rules, asked).events["encounter"] for rules in routes)
    assert alone > 0
    assert with_a_tame_stage == pytest.approx([alone, alone])


def test_journeys_under_way_with_a_beast_bought():
    routes, asked = opened([riding(PLAIN, FOREST), riding(PLAIN, HILLS | {"miles": 9})])
    bought = (Carrier.model_validate({"kind": "pack", "name": "Mule"}),)
    assert_each_as_alone([FromHere(rules, rules.start._replace(bought=bought, marks=3)) for rules in routes], asked)


def test_only_a_route_that_is_too_large_alone_is_sampled():
    routes, asked = opened([with_legs(SHORT), with_legs(SHORT, *[LONG] * 6), with_legs(SHORT, SHORT)])
    together = assert_each_as_alone(routes, asked, Effort(400, 4000))
    assert [odds.trips is None for odds in together] == [True, False, True]


def test_forgetting_steps_changes_nothing(monkeypatch):
    routes, asked = opened([with_legs(SHORT, LONG), with_legs(SHORT, SHORT), with_legs(LONG, LONG)])
    remembering = forecasts(routes, asked)
    monkeypatch.setattr("prep.engine.steps.MOST_REMEMBERED", 5)
    assert forecasts(routes, asked) == remembering


def test_rules_need_not_say_what_is_alike():
    routes, asked = opened([with_legs(SHORT), with_legs(SHORT | {"modifier": 2})])
    bare = [SimpleNamespace(start=rules.start, step=rules.step, place=rules.place) for rules in routes]
    for odds, rules in zip(forecasts(bare, asked), routes, strict=True):
        assert_same(odds, forecast(rules, asked))


@pytest.mark.parametrize(
    "roads",
    [
        [riding(PLAIN, FOREST, last) for last in (PLAIN, HILLS)],
        [with_legs(SHORT, SHORT, last, supplies={"road_kits": 1}) for last in (SHORT, LONG)],
    ],
    ids=["axx", "caravan"],
)
def test_a_part_in_common_is_stepped_through_by_one_route_only(roads):
    routes, asked = opened(roads)
    steps = Counter()

    def counted(index, rules):
        def step(state, dice):
            steps[index, rules.place(state)[0]] += 1
            return rules.step(state, dice)

        watched = FromHere(rules, rules.start)
        watched.step = step
        return watched

    forecasts([counted(index, rules) for index, rules in enumerate(routes)], asked)
    assert steps[0, 0] > steps[1, 0] == 0
    assert steps[1, 2] > 0
