"""The sample routes give the journeys that they say."""

import json

from tests.games.caravan.build import pick
from tests.support import EXAMPLES, ROUTES, prep

KEYS = ("day", "roll", "natural", "result", "event", "remaining", "rations", "road_kits")
WORKED = [
    (1, 1, 6, 7, "weather", 4, 35, 0),
    (2, 2, 4, 5, "transport_obstacle", 4, 30, 0),
    (3, 3, 7, 8, "resource_strain", 3, 20, 0),
    (4, 4, 1, 1, "tailwind", 1, 15, 0),
    (5, None, None, None, "special", 0, 10, 0),
]


def roll(path):
    return json.loads(prep("roll", path, "--json").stdout)


def test_the_worked_example_gives_its_table():
    journey = roll(EXAMPLES / "worked.yaml")
    assert [pick(day, *KEYS) for day in journey["days"]] == WORKED
    assert pick(journey["arrival"], "travel_days", "rations", "alcohol", "road_kits_spent") == (5, 10, 0, 1)


def test_the_table_here_is_the_one_in_the_examples_header():
    lines = (EXAMPLES / "worked.yaml").read_text(encoding="utf-8").splitlines()
    rows = [line.split()[1:] for line in lines if line.startswith("#  ")]
    assert [row[:5] + row[-3:] for row in rows] == [["-" if c is None else str(c) for c in row] for row in WORKED]


def test_a_route_typed_from_the_rulebook_gives_the_same_journey():
    typed, plain = roll(ROUTES / "as-typed.yaml"), roll(EXAMPLES / "low-touch.yaml")
    keys = (*KEYS, "modifier", "progress", "cost", "hungry")
    assert [pick(day, *keys) for day in typed["days"]] == [pick(day, *keys) for day in plain["days"]]
    assert pick(typed, "title", "seed", "arrival") == pick(plain, "title", "seed", "arrival")
