"""The ways that are found, against brute force, and their odds against those of a route typed by hand."""

import json
from fractions import Fraction
from itertools import combinations, pairwise, product
from math import ceil
from random import Random

import pytest

from prep.core.errors import BadInputError
from tests.region.campaigns import EELS, SALT, Table
from tests.support import prep

MILES_A_DAY = {"road": 24, "trail": 24, "plain": 20, "forest": 12, "hills": 12, "mountains": 8, "swamp": 6}
DAYS_FOR = {"road": -1, "trail": 0, "wilderness": 1, "friendly": -1, "standard": 0, "hostile": 1}


def most(roads, key):
    miles = {}
    for road in roads:
        miles[road[key]] = miles.get(road[key], 0) + road["miles"]
    return max(miles, key=lambda each: (miles[each], DAYS_FOR[each]))


def caravan_days(runs):
    """Ruling 14, for the roads between each stop and the next."""
    days = 0
    for roads in runs:
        miles = sum(road["miles"] for road in roads)
        legs = ceil(miles / 120)
        distance = 2 if miles / legs <= 48 else 3 if miles / legs <= 72 else 5
        days += legs * max(distance + DAYS_FOR[most(roads, "terrain")] + DAYS_FOR[most(roads, "threat")], 1)
    return days


def axx_days(runs):
    """Ruling 2: overland days run on, and a voyage has a halt at each end. A crosswind gives 36 miles."""
    days = Fraction()
    for roads in runs:
        at_sea = Fraction()
        for road, following in pairwise([*roads, {}]):
            if road.get("road") != "sea":
                days += Fraction(road["miles"], MILES_A_DAY[road["terrain"]])
                continue
            at_sea += Fraction(road["miles"], 36)
            if following.get("road") != "sea":
                days, at_sea = ceil(days) + ceil(at_sea), Fraction()
    return ceil(days)


def every_way(roads_from, stops, start, goal, may_pass_again=()):
    """Each as its roads from one stop to the next."""

    def walk(at, seen, runs):
        if at == goal:
            yield runs[:-1]
            return
        for end, road in (each for each in roads_from(at) if each[0] not in seen):
            extended = [*runs[:-1], [*runs[-1], road]]
            if end in stops:
                yield from walk(end, seen.difference(may_pass_again) | {end}, [*extended, []])
            else:
                yield from walk(end, seen | {end}, extended)

    return list(walk(start, {start}, [[]]))


def days_of_the_ways(table, goal):
    try:
        return [way["days"] for way in table.ways(goal)["ways"]]
    except BadInputError as error:
        assert "no way" in str(error)
        return []


@pytest.mark.usefixtures("no_way_odds")
@pytest.mark.parametrize("system", ["caravan", "axx"])
def test_the_shortest_way_by_road_is_among_those_found(tmp_path, system):
    for seed in range(60):
        rng, names = Random(seed), list("ABCDEFG")
        junctions = set(rng.sample(names[1:-1], 2))
        roads = []
        for ends in (
            pair for pair in [*combinations(names, 2), ("B", "C")] if pair != ("A", "G") and rng.random() < 0.5
        ):
            road = {"between": rng.sample(ends, 2), "miles": rng.randrange(5, 130), "one_way": rng.random() < 0.15}
            if system == "caravan":
                road |= {"terrain": rng.choice(list(DAYS_FOR)[:3]), "threat": rng.choice(list(DAYS_FOR)[3:])}
            else:
                road |= {"road": "sea"} if rng.random() < 0.25 else {"terrain": rng.choice(list(MILES_A_DAY))}
            roads.append(road)

        def roads_from(at, roads=roads):
            yield from ((road["between"][1], road) for road in roads if road["between"][0] == at)
            yield from (
                (road["between"][0], road) for road in roads if road["between"][1] == at and not road["one_way"]
            )

        places = [{"name": name, "kind": "junction" if name in junctions else "town"} for name in names]
        region = {"system": system, "party": {"travelers": 2}, "start": "A", "places": places, "roads": roads}
        days_of = caravan_days if system == "caravan" else axx_days
        fewest = min(map(days_of, every_way(roads_from, set(names) - junctions, "A", "G", junctions)), default=None)
        assert min(days_of_the_ways(Table(tmp_path, region), "G"), default=None) == fewest, seed


@pytest.mark.usefixtures("no_way_odds")
@pytest.mark.parametrize("system", ["caravan", "axx"])
def test_the_shortest_way_over_hexes_is_among_those_found(tmp_path, system):
    def beside(x, y):
        other_row = y + 1 if x % 2 == 0 else y - 1
        return [(x, y - 1), (x, y + 1), *product((x - 1, x + 1), (y, other_row))]

    for seed in range(25):
        rng, cells = Random(seed), list(product(range(1, 5), range(1, 4)))
        terrains = {cell: rng.choice([*list(MILES_A_DAY)[2:], "water"]) for cell in cells}
        towns = {(1, 1): "A", (4, 3): "B", rng.choice(cells[1:-1]): "C"}
        terrains |= dict.fromkeys(towns, "plain")
        line = [(1, 1)]
        for _ in range(5):
            line.append(
                rng.choice([cell for cell in beside(*line[-1]) if terrains.get(cell, "water") != "water"] or line)
            )
        paved, hex_miles = {*pairwise(line), *pairwise(line[::-1])}, rng.choice([6, 12, 24])

        def roads_from(at, terrains=terrains, paved=paved, hex_miles=hex_miles):
            for cell in (cell for cell in beside(*at) if terrains.get(cell, "water") != "water"):
                wild = "wilderness" if system == "caravan" else terrains[cell]
                yield (
                    cell,
                    {"miles": hex_miles, "terrain": "road" if (at, cell) in paved else wild, "threat": "standard"},
                )

        lines = [
            f"{x:02}{y:02} {terrains[x, y]}" + (f' town "{towns[x, y]}"' if (x, y) in towns else "") for x, y in cells
        ]
        lines.append("-".join(f"{x:02}{y:02}" for x, y in line) + " road")
        region = {
            "system": system,
            "party": {"travelers": 2},
            "start": "A",
            "hex_miles": hex_miles,
            "hexes": "\n".join(lines),
        }
        found = min(days_of_the_ways(Table(tmp_path, region), "B"), default=None)
        ways = every_way(roads_from, towns, (1, 1), (4, 3))
        if system == "axx" or not ways:
            assert found == min(map(axx_days, ways), default=None), seed
        else:
            assert min(map(caravan_days, ways)) <= found <= min(map(caravan_days, without_detours(ways))), seed


def without_detours(ways):
    """A caravan leg is all Road if most of it is, but a longer path that saves no wilderness is not looked for."""

    def steps(runs):
        return sum(map(len, runs)), sum(road["terrain"] != "road" for roads in runs for road in roads)

    sizes = set(map(steps, ways))
    best = {
        size
        for size in sizes
        if not any(other != size and other[0] <= size[0] and other[1] <= size[1] for other in sizes)
    }
    return [runs for runs in ways if steps(runs) in best]


TYPED = {
    "Vessen": """
party: {travelers: 4, pacas: 1}
supplies: {rations: 60}
checklist: {pace: medium, watch: casual, outfitting: basic, knowledge: map, transport: cargo_paca}
legs:
  - {distance: standard, terrain: trail, threat: standard, specials: [{day: 2}]}
  - {distance: standard, terrain: wilderness, threat: hostile}
""",
    "Mast Island": """
system: axx
from: Kettleford
party: {travelers: 3, guide: {str: 2, wis: 1}, carriers: [{kind: mount, number: 3}]}
supplies: {rations: 40}
count: {marks: 6}
stages:
  - {terrain: road, miles: 30, to: Tern Quay}
  - {road: sea, miles: 18, to: Mast Island}
""",
}


@pytest.mark.parametrize(
    ("region", "goal", "name"), [(SALT, "Vessen", "By Two Wells"), (EELS, "Mast Island", None)], ids=["salt", "eels"]
)
def test_a_ways_odds_are_those_of_its_legs_typed_as_a_route(tmp_path, region, goal, name):
    ways = Table(tmp_path, region).ways(goal)["ways"]
    way = next(each for each in ways if name in (None, each["name"]))
    (tmp_path / "typed.yaml").write_text(TYPED[goal])
    typed = json.loads(prep("odds", tmp_path / "typed.yaml", "--json").stdout)
    assert way["exact"]
    for key in ("travel_days", "events", "hungry", "mean_travel_days", "rations_to_cover"):
        assert way[key] == pytest.approx(typed[key]), key
    assert [each["mean_travel_days"] for each in ways] == sorted(each["mean_travel_days"] for each in ways)


def test_in_time_is_the_chance_of_arriving_on_or_before_the_day(tmp_path):
    table = Table(tmp_path, SALT.replace("date: 1 Fallow", "date: 26 Reaping"))
    report = table.ways("vessen")
    assert (report["at"], report["campaign_day"], report["date"]) == ("Harrow Ford", 1, "21 Reaping")
    assert [(way["name"], way["via"]) for way in report["ways"]] == [
        ("By Ashwell", ["Ashwell"]),
        ("By Two Wells", ["Two Wells"]),
    ]
    for way in report["ways"]:
        within_six = sum(chance for days, chance in way["travel_days"].items() if int(days) <= 6)
        assert 0 < within_six < 1
        assert way["in_time"]["The autumn fair"] == pytest.approx(within_six)


def test_the_nearest_places_leave_out_what_is_hidden_and_nothing_is_written(tmp_path, monkeypatch):
    table = Table(tmp_path, SALT.replace("seed: 31\n", "").replace(", at: [3, 5]", ""))
    before = table.files()
    monkeypatch.chdir(tmp_path)
    assert json.loads(prep("ways", "--json").stdout)["places"] == [
        {"name": "Ashwell", "days": 1},
        {"name": "Two Wells", "days": 3},
        {"name": "Vessen", "days": 6},
    ]
    shown = prep("ways", "Vessen").stdout
    assert "From Harrow Ford, on 21 Reaping" in shown
    assert "In time for The autumn fair (1 Fallow)" in shown
    assert table.files() == before


SHORT_CUT = SALT + "  - {between: [The Glass Stair, Vessen], distance: short, terrain: road, threat: friendly}\n"


def test_a_hidden_place_is_used_only_if_it_is_named_or_found(tmp_path):
    table = Table(tmp_path, SHORT_CUT.replace("start: Harrow Ford", "start: Two Wells"))
    assert all("The Glass Stair" not in way["via"] for way in table.ways("Vessen")["ways"])
    assert table.ways("Vessen", ["glass stair"])["ways"][0]["via"] == ["The Glass Stair"]
    table.go("The Glass Stair")
    table.go("Two Wells", unfinished="arrived")
    table.go("Ashwell", unfinished="arrived")
    assert table.ways("Vessen")["ways"][0]["via"] == ["The Glass Stair"]


def test_a_road_can_be_named_and_a_way_can_come_back(tmp_path):
    table = Table(tmp_path, SALT)
    assert table.ways("Vessen", ["the pans"])["ways"][0]["via"] == ["Two Wells"]
    assert table.ways("Vessen", ["Two Wells - Ashwell"])["ways"][0]["days"] == 8
    assert table.ways("Harrow Ford", ["Ashwell"])["ways"][0]["days"] == 2


@pytest.mark.parametrize(
    ("region", "goal", "reason"),
    [
        (SALT, "Vesen", 'Did you mean "Vessen"?'),
        (SALT, "Harrow Ford", "at Harrow Ford already"),
        (SALT.replace("places:\n", "places:\n  - Nowhere\n"), "Nowhere", "no roads join them"),
        (
            SALT.replace("start: Harrow Ford", "start: Vessen").replace("Vessen],", "Vessen], one_way: true,"),
            "Ashwell",
            "only the other way",
        ),
        (SALT.replace("Vessen],", "Vessen], hidden: true,"), "Vessen", '--via "The Ore Tramway"'),
        (EELS.partition("roads:")[0], "Mast Island", "Water needs a road by sea"),
    ],
    ids=range(6),
)
def test_no_way_gets_the_reason(tmp_path, region, goal, reason):
    with pytest.raises(BadInputError) as error:
        Table(tmp_path, region).ways(goal)
    assert reason in str(error.value)


def test_a_party_with_a_ship_crosses_water_and_keeps_it_on_land(tmp_path):
    table = Table(
        tmp_path, EELS.partition("roads:")[0].replace("carriers: [", "carriers: [{name: The Eel, kind: ship}, ")
    )
    assert [stage.road for stage in table.go("Tern Quay").route.stages] == ["overland"]
    voyage = table.go("Mast Island", unfinished="arrived").route
    assert [(stage.road, stage.total_miles) for stage in voyage.stages] == [("sea", 12)]
    assert voyage.carriers(voyage.stages[0])[0].name == "The Eel"
