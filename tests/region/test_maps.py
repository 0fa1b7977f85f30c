"""Maps of other tools, each made here and small enough to work out by hand."""

import gzip
import json
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from prep import games
from prep.core.errors import BadInputError
from prep.core.hexes import Hex
from prep.files.document import Document
from prep.region.maps.importing import region_from_map
from prep.region.region_file import read_region
from prep.render.map.lettering import SERIF, Text
from tests.support import prep

TEXT_MAPPER = """\
# A comment
0101 light-green fir-forest town "Ashwell"
0102 green rocky_deserts thorp
0103 swamp2 "Ashwell"
0201 soil keep pop="300" name="The Keep"
0202 mountain cave
0203 glass ruined-tower "notes/Spire|The Spire" 20
020301 grey "Underneath"
0301 water
0302 water sea-cave
0303 water
0402 hill village "Farside"
0101-0103 trail "The Old Way"
0101-0201 border
trail path attributes stroke="#e3bea3"
include https://example.invalid/icons.txt
"""


def perilous_shores(**changes):
    hexes = {f"q{q}_r{r}": {"q": q, "r": r} for q in range(5) for r in range(2)}
    for key, keys in {
        "q0_r0": {"town": {"name": "Eelby", "type": "village", "info": "The reeve is a ghoul."}},
        "q1_r1": {"town": {"name": "Gull Quay", "type": "town"}, "terrain": "rocks"},
        "q4_r1": {"town": {"name": "Far Haven", "type": "city"}},
        "q0_r1": {"danger": {"name": "The Maw"}, "terrain": "forest-dark"},
        **{key: {"terrain": "water"} for key in ("q2_r0", "q2_r1", "q3_r0", "q3_r1")},
    }.items():
        hexes[key] |= keys
    export = {
        "name": "Eel Coast",
        "layout": "even-r",
        "hexes": hexes,
        "roads": {"a": ["q0_r0", "q1_r1"]},
        "searoutes": {"b": ["q1_r1", "q2_r1", "q3_r1", "q4_r1"]},
        "rivers": {"c": {"parent": None, "channel": ["q1_r0:q0_r0", "q1_r0:q1_r1", "q2_r1:q1_r1"]}},
    }
    return json.dumps(export | changes, indent=1)


def azgaar(version="1.99.05", unit="mi", scale=2, newline="\r\n", first="Ash", more=()):
    """A road runs from Ash to Elm, and a trail leaves its middle for a second Elm. A sea route goes on to Yew.

    The grid has squares of 50 pixels, 4 to a row. The one that the trail ends in is high.
    """

    def burg(name, cell, x, y, **keys):
        return {"name": name, "cell": cell, "x": x, "y": y, "feature": 2, "state": 1, "population": 1, **keys}

    burgs = [
        {},
        burg(first, 1, 0, 0, capital=1),
        burg("Elm", 3, 80, 0, port=1),
        burg("Elm", 4, 40, 60, state=2, population=3),
        burg("Yew", 6, 180, 0, feature=3, port=1),
        burg("Gone", 7, 9, 9, removed=True),
        burg("Lone", 8, 0, 15),
        burg("Rock", 9, 190, 90, feature=4),
        *more,
    ]
    routes = [
        {"group": "roads", "name": "The High Road", "points": [[0, 0, 1], [40, 0, 2], [80, 0, 3]]},
        {"group": "trails", "name": "Unnamed route segment", "points": [[40, 0, 2], [40, 60, 4]]},
        {"group": "trails", "points": [[0, 0, 1], [40, 0, 2], [45, 9, 10]]},
        {"group": "route-ferries", "points": [[80, 0, 3], [110, 40, 0], [150, 40, 5], [180, 0, 6]]},
    ]
    records = [""] * 39
    records[0] = f"{version}|File can be loaded in azgaar.github.io/Fantasy-Map-Generator|2024-8-27|1|200|100|1"
    records[1] = f'{unit}|{scale}|square|ft|2|°F|||||||1000|1|33|25|||77|{{"era":"A|B"}}|Treeland|1|default'
    records[3] = "#fff|0|" + ",".join(["Standard"] * 13 + ["Salt marsh"])
    if version.startswith("1.15"):
        records[1] = json.dumps({"lore": {"name": "Treeland"}, "units": {"distance": {"unit": unit, "scale": scale}}})
        records[3] = json.dumps([{"name": "Standard"}] * 13 + [{"name": "Salt marsh"}])
    records[5] = '<svg id="map">\n<g><svg></svg>\n</g>\n\n</svg>'
    records[6] = json.dumps({"spacing": 50, "cellsX": 4, "cellsY": 2})
    records[7] = "30,30,10,30,80,30,10,30"
    records[14] = json.dumps([{"name": "Neutrals"}, {"name": "Northia"}, {"name": "Southia"}])
    records[15], records[37] = json.dumps(burgs), json.dumps(routes)
    records[16] = "0,6,6,1,4,0,4,4,13,4,4"
    return newline.join(records)


def imported(content, game="caravan", name="a-map.txt"):
    text, remarks = region_from_map(games.load(game), name, content.encode() if isinstance(content, str) else content)
    return read_region(Path("region.yaml"), Document.read("region.yaml", text.encode())), " ".join(remarks)


def roads_of(region):
    return {
        frozenset(road.link[:2]): {key: value for key, value in road.keys.items() if key != "between"}
        for road in region.roads
    }


def ends(*names):
    return frozenset(names)


def test_text_mapper_keeps_terrain_places_and_trails():
    region, remarks = imported(TEXT_MAPPER)
    assert {str(cell): terrain for cell, terrain in region.hex_map.terrains.items()} == {
        "0101": "forest",
        "0102": "desert",
        "0103": "swamp",
        "0201": "plain",
        "0202": "mountains",
        "0203": "plain",
        "0301": "sea",
        "0302": "sea",
        "0303": "sea",
        "0402": "hills",
    }
    places = {str(place.hex): (place.name, place.kind, place.hidden) for place in region.places.values()}
    made_up, *thorp = places.pop("0102")
    assert re.fullmatch("[A-Z][a-z]+", made_up) and thorp == ["village", False] and made_up in remarks
    assert places == {
        "0101": ("Ashwell", "town", False),
        "0103": ("Ashwell (0103)", "landmark", True),
        "0201": ("The Keep", "castle", False),
        "0202": ("Cave (0202)", "cave", True),
        "0203": ("The Spire", "ruin", True),
        "0302": ("Cave (0302)", "cave", True),
        "0402": ("Farside", "village", False),
    }
    assert [tuple(line) for line in region.hex_map.lines] == [("trail", "The Old Way", [(1, 1), (1, 2), (1, 3)])]
    assert (region.start, region.keys.title) == ("Ashwell", "A map")
    for said in ("6 miles", '"glass ruined-tower"', '"border" lines', "lower levels", "includes", "and Farside. Add"):
        assert said in remarks
    assert made_up in imported("0909 forest village\n" + TEXT_MAPPER, "axx")[0].places


@pytest.mark.parametrize(
    ("options", "layout"), [("", "even_q"), ("option horizontal", "even_r"), ("option swap-even-odd", "odd_q")]
)
def test_a_map_in_a_note(options, layout):
    note = f'# Our land\n1. It rains.\n\n```text-mapper\n{options}\n0101 forest town "Ash"\n```\n2024 was wet.\n'
    region, _ = imported(note.replace("\n", "\r\n").encode("utf-16"))
    assert (region.keys.hex_layout, dict(region.hex_map.terrains)) == (layout, {Hex(1, 1): "forest"})


def test_a_map_with_no_settlement_starts_at_a_camp():
    region, remarks = imported('0101 forest "A lair"\n0102 forest\n0103 water\n')
    assert (region.places[region.start].hex, region.places[region.start].hidden) == ((1, 2), False)
    assert "camp on hex 0102" in remarks


def test_perilous_shores():
    region, _ = imported(perilous_shores(), "axx")
    assert (region.keys.title, region.keys.hex_layout) == ("Eel Coast", "even_r")
    assert region.start == "Gull Quay"  # The city has no road.
    assert [region.hex_map.terrains[Hex(q, 1)] for q in range(5)] == ["forest", "hills", "sea", "sea", "plain"]
    assert roads_of(region) == {ends("Gull Quay", "Far Haven"): {"road": "sea", "miles": "18"}}
    assert [(line.kind, line.hexes) for line in region.hex_map.lines] == [
        ("road", [(0, 0), (1, 1)]),
        ("river", [(1, 0), (2, 1)]),
    ]
    assert [name for name, place in region.places.items() if place.hidden] == ["The Maw"]
    assert (region.places["Eelby"].notes, region.places["Eelby"].description) == ("The reeve is a ghoul.", "")


@pytest.mark.parametrize(
    "content",
    [azgaar(), azgaar(newline=" \n"), gzip.compress(azgaar("1.108.2").encode()), azgaar("1.154.0")],
    ids=["as saved", "LF", "gzipped", "JSON settings"],
)
def test_azgaar(content):
    region, remarks = imported(content)
    assert {name: (place.kind, place.at) for name, place in region.places.items()} == {
        "Ash": ("city", (0, 0)),
        "Elm (Northia)": ("port", (160, 0)),
        "Elm (Southia)": ("town", (80, 120)),
        "Yew": ("port", (360, 0)),
        "Lone": ("village", (0, 30)),
        "Rock": ("village", (380, 180)),
        "Junction 1": ("junction", (80, 0)),
    }
    high_road = {"name": "The High Road", "miles": "80", "terrain": "road"}
    assert roads_of(region) == {
        ends("Ash", "Junction 1"): high_road | {"flavor": {"type": "forest"}},
        ends("Elm (Northia)", "Junction 1"): high_road | {"flavor": {"type": "desert"}},
        ends("Elm (Southia)", "Junction 1"): {"miles": "120", "terrain": "trail", "flavor": {"type": "mountain"}},
        ends("Elm (Northia)", "Yew"): {"road": "sea", "miles": "280"},
        ends("Ash", "Lone"): {"miles": "30", "terrain": "wilderness", "flavor": {"type": "swamp"}},
    }
    assert (region.keys.title, region.start) == ("Treeland", "Ash")
    assert "No way leads to Rock." in remarks


@pytest.mark.parametrize(("unit", "miles"), [("km", "174"), ("lg", "840"), ("spans", "280")])
def test_azgaar_units(unit, miles):
    region, remarks = imported(azgaar(unit=unit), "axx")
    assert roads_of(region)[ends("Elm (Northia)", "Yew")]["miles"] == miles
    assert ("taken to be a mile" in remarks) == (unit == "spans")


def test_rations_last_twice_the_way_to_the_farthest_near_place():
    """To Yew it is 160 miles of road at 24 a day, and 280 of sea at 36: 7 days and 8, for three."""
    assert imported(azgaar(), "axx")[0].keys.supplies.rations == 2 * 15 * 3
    assert imported(perilous_shores(), "axx")[0].keys.supplies.rations == 36


@pytest.mark.parametrize(
    "name", ['A: "b", [c] #d', "null", "*x &y", "{{ 7*7 }}", "<b>Bold</b>", "- 0306", "Junction 1", "Ærø’s 😀", "007"]
)
def test_a_name_stays_text(name):
    region, _ = imported(azgaar(first=name))
    assert region.start == name and region.places[name].kind == "city" and len(region.places) == 7


def test_twins_in_one_land_are_numbered():
    twin = {"name": "elm", "cell": 11, "x": 5, "y": 5, "state": 1, "feature": 2}
    region, _ = imported(azgaar(more=[twin]))
    assert {"Elm (Northia)", "elm (Northia 2)", "Elm (Southia)"} < set(region.places)


def many_hexes():
    return "".join(f"{x:03}.{y:03} forest\n" for x in range(201) for y in range(200))


REFUSED = {
    "old": (lambda: azgaar("1.98.07"), r"version 1\.98\.07.*choose Save"),
    "cut short": (lambda: azgaar()[:-200], "cut short or damaged.*choose Save"),
    "export": (lambda: '{"info": {"description": "Azgaar\'s Fantasy Map Generator output"}}', "export.*choose Save"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n\0", "not a map that prep reads.*Text Mapper"),
    "drawing": (lambda: "<svg>\n<!--\n0101 forest\n-->\n</svg>", "not a map that prep reads"),
    "empty": (lambda: "", "not a map that prep reads"),
    "other JSON": (lambda: '{"cells": []}', "not a map that prep reads"),
    "deep JSON": (lambda: '{"layout": 1, "hexes": ' + "[" * 100_000, "damaged"),
    "no grid": (lambda: perilous_shores(layout="warped"), "not on a grid"),
    "broken gzip": (lambda: gzip.compress(azgaar().encode())[:-9], "gzipped file is cut short"),
    "bomb": (lambda: gzip.compress(bytes(61_000_000), 1), "limit of 60 MB"),
    "hexes": (many_hexes, r":40001: .*40,000 hexes"),
    "places": (lambda: azgaar(more=[{"cell": 1}] * 2500), "limit of 2,500 places"),
    "scale": (lambda: azgaar(scale=900), "makes no region: miles.*Check its scale"),
    "a line": (lambda: "intro\n```text-mapper\n0101 forest\n01x2 hill\n```", r":4: .*01x2"),
    "a control character": (lambda: "0101 hill\n0102 hill town\x1b[0m", ":2: .*control character"),
    "long roads": (lambda: "0101 town\n00.00-999.999-00.00" + "-9999.9999-00.00" * 2 + " road", "hexes of roads"),
    "two maps": (lambda: "```text-mapper\n0101 forest\n```\n" * 2, "has 2 maps"),
    "all water": (lambda: "0101 water", "nowhere to start"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_refusals(kind):
    content, message = REFUSED[kind]
    with pytest.raises(BadInputError, match=f"^a-map.txt.*{message}"):
        imported(content())


@pytest.mark.parametrize(
    ("game", "content", "place", "figures"),
    [
        ("caravan", azgaar(), "Yew", "6 places, 5 roads (1 by sea)"),
        ("axx", perilous_shores(), "Far Haven", "10 hexes (4 plain, 4 sea, 1 forest, 1 hills)"),
    ],
    ids=["Azgaar", "Perilous Shores"],
)
@pytest.mark.usefixtures("no_way_odds")
def test_the_command(game, content, place, figures, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("world").write_bytes(content.encode())
    assert "Add --region" in prep("new", "region.yaml", "--map", "world").stderr
    assert prep("new", "region.yaml", "--region", "--map", "missing").exit_code == 2
    assert not Path("region.yaml").exists()
    made = prep("new", "region.yaml", "--region", "--map", "world", "--system", game)
    assert made.stdout == "region.yaml\n" and figures in made.stderr and "Left out:" in made.stderr
    assert figures in prep("check", "region.yaml").stdout
    assert json.loads(prep("ways", place, "--json").stdout)["ways"]


ODD = [
    *("", "0", "-1", "1e999", "NaN", "1e-300", "99999999999999999999", "null", "true", "[]", "{}", '""', '"', "“", "|"),
    *("\\ud800", "\\u0000", "\0", "\x85", "\u2028", "\ufffe", "%%", "<!--", "#", ":", "\n", "\r", "-", ".", "x" * 500),
    *("0101", "-1.-1", "9999.9999", "٣", "q0_r0", "water", "town", "junction", "road"),
]


def mutated(text, random):
    tokens = re.findall(r"\w+|\W", text)
    words = [nth for nth, token in enumerate(tokens) if token.isalnum()]
    for _ in range(random.randint(1, 3)):
        at = random.choice(words) if random.random() < 0.85 else random.randrange(len(tokens))
        tokens[at] = random.choice(ODD) if random.random() < 0.6 else tokens[random.choice(words)]
    return "".join(tokens)


@pytest.mark.parametrize("text", [TEXT_MAPPER, perilous_shores(), azgaar(), azgaar("1.154.0")], ids=range(4))
def test_a_damaged_map_is_refused_or_makes_a_region(text, rounds=60):
    random, read = Random(26), 0
    for _ in range(rounds):
        try:
            made, _ = region_from_map(games.load(random.choice(games.NAMES)), "map", mutated(text, random).encode())
        except BadInputError as error:
            assert str(error).startswith("map:")
        else:
            read += bool(read_region(Path("region.yaml"), Document.read("region.yaml", made.encode())).start)
    assert 0 < read < rounds


def test_damaged_hex_lines_in_a_region_file(rounds=300):
    random, read = Random(26), 0
    for _ in range(rounds):
        keys = {"party": {"travelers": 3}, "start": "The Keep", "hexes": mutated(TEXT_MAPPER, random)}
        with suppress(BadInputError):
            read += bool(read_region(Path("region.yaml"), Document.read("region", json.dumps(keys).encode())).start)
    assert 0 < read < rounds


def test_a_long_name_is_not_broken_for_the_sake_of_a_few_letters():
    def lines(name):
        return [line.words for line in Text(name, SERIF, 7.2).wrapped(42, 3)]

    assert lines("Shimberwood (Northia)") == ["Shimberwood", "(Northia)"]
    assert len(lines("Shimberwood" * 2)) > 1
