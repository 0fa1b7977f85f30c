"""Reading a region, its errors and its limits, and the laying out of its places."""

from itertools import combinations
from math import dist
from random import Random

import pytest

from benchmarks import regions
from prep.core.calendar import Calendar
from prep.core.errors import BadInputError
from prep.core.hexes import Hex
from prep.region.atlas import atlas_booklet
from prep.region.positions import settled
from prep.region.region_file import open_region
from tests.layout.models import text_of
from tests.region.campaigns import EELS, SALT, Table
from tests.support import prep


@pytest.mark.parametrize(
    ("region", "old", "new", "message"),
    [
        (SALT, "start: Harrow Ford", "start: Harow Ford", 'Did you mean "Harrow Ford"?'),
        (SALT, "[Ashwell, Vessen]", "[Ashwel, Vessen]", 'there is no place called "Ashwel"'),
        (SALT, "[Ashwell, Vessen]", "[Ashwell, Vessen, Two Wells]", "between two places"),
        (SALT, "[Ashwell, Vessen]", "[Vessen, vessen]", "ends where it starts"),
        (SALT, "distance: long, ", "", "this road has no length"),
        (SALT, "distance: long,", "distance: long, miles: 3,", "has both"),
        (SALT, "distance: long,", "distance: long, seed: 3,", "belongs to one journey"),
        (SALT, "day: 2, text", "day: 4, text", "it has no day 4"),
        (SALT, "name: Vessen,", "name: ashwell,", "is here twice"),
        (SALT, "at: [8, 3]", "at: [8]", "two numbers"),
        (SALT, "date: 1 Fallow", "date: 31 Fallow", "Fallow (1 to 30)"),
        (SALT, "day: 16", "day: 16, date: 2 Frost", "either a day or a date"),
        (SALT, "place: Ashwell", "place: The Pan", 'Did you mean "The Pans"'),
        (SALT, "hidden: true", "hiden: true", "Did you mean hidden?"),
        (SALT, "seed: 31", "threats: missing.csv", "there is no file"),
        (SALT, "threat: hostile,", "threat: hostile, scenes: {picnic: [Ants.]},", "picnic"),
        (EELS, "0202 hills", "202 hills", "neither a hex nor a line"),
        (EELS, '"Gallowmere"', '"Gallowmere', "quotes aren't closed"),
        (EELS, 'hex: "0203"', 'hex: "0909"', "no hex 0909"),
        (EELS, "hexes: |", "hexes: >", "run together"),
        (EELS, "0101-0401-0503", "01.01-9999.9999-01.01-9999.9999-01.01", "more than 40,000"),
        (EELS, "road: sea, miles: 18, carriers: [{name: The Tern, kind: ship}]", "miles: 18", "needs a terrain"),
    ],
    ids=range(22),
)
def test_a_fault_is_reported_at_its_line(tmp_path, region, old, new, message):
    table = Table(tmp_path, region.replace(old, new, 1))
    result = prep("check", table.path)
    line = region[: region.index(old)].count("\n") + 1
    assert result.exit_code == 2
    assert [each for each in result.stderr.splitlines() if f"region.yaml:{line}: error" in each and message in each]


def test_a_sentence_between_braces_may_go_on_after_its_comma_but_a_key_without_its_colon_may_not(tmp_path):
    typed = SALT.replace('"Her riders', "Her riders").replace('for water."', "for water.")
    assert open_region(Table(tmp_path, typed).path).events[1].text.endswith("at Two Wells, and charge for water.")
    with pytest.raises(BadInputError, match="stands alone"):
        open_region(Table(tmp_path, SALT.replace("good river.}", "good river, notes the mayor is a spy}")).path)


def test_labelled_hexes_are_places_and_only_settlements_are_public(tmp_path):
    (tmp_path / "map.txt").write_text(
        '\ufeff# A map\r\n0101 soil keep "Ford"\r\n0102 dark-green trees "Ford"\r\n0103 water\r\n0104 sand town\r\n'
        "include https://example.invalid/tiles.txt\r\n0101-0104 trail\r\n",
        encoding="utf-8",
    )
    region = open_region(Table(tmp_path, "party: {travelers: 2}\nstart: Ford\nhexes: map.txt\n").path)
    assert {name: place.hidden for name, place in region.places.items()} == {"Ford": False, "Ford (0102)": True}
    assert list(region.hex_map.terrains.values()) == ["plain", "forest", "sea", "desert"]
    assert region.hex_map.lines[0].hexes == [Hex(1, row) for row in range(1, 5)]


def test_the_limits_are_at_least_2000_places_and_40000_hexes(tmp_path):
    lines = [f"{x:02}.{y:02} plain" for x in range(200) for y in range(200)]
    places = [{"name": f"P{nth}", "hex": lines[nth * 20].split()[0]} for nth in range(2000)]
    region = {"party": {"travelers": 2}, "start": "P0", "places": places, "hexes": "\n".join(lines)}
    assert len(open_region(Table(tmp_path, region).path).hex_map.terrains) == 40_000
    with pytest.raises(BadInputError, match="more than 40,000 hexes"):
        open_region(Table(tmp_path, region | {"hexes": region["hexes"] + "\n300.01 plain"}).path)


@pytest.mark.parametrize(
    ("typed", "day", "date"),
    [
        ("21 Reaping", 1, "21 Reaping"),
        ("the 1st of fallow", 11, "1 Fallow"),
        ("Fallow 5", 15, "5 Fallow"),
        ("20 Reaping", 35, "20 Reaping, year 2"),
        ("22 Reaping, year 3", 72, "22 Reaping, year 3"),
    ],
)
def test_dates_run_on_and_come_round(typed, day, date):
    calendar = Calendar((("Reaping", 30), ("Fallow", 5)), start=20)
    assert (calendar.campaign_day(typed), calendar.date(day)) == (day, date)


def test_places_are_laid_out_once_and_a_new_or_hidden_one_moves_no_other(tmp_path):
    keys = regions.of_roads(Random(1), "caravan", 20)
    names = keys["places"] = [place["name"] for place in keys["places"]]
    table = Table(tmp_path, keys)
    table.edit("roads:\n", "roads:  # Mine.\n")
    first = settled(open_region(table.path))
    at = {name: first.position(name) for name in names}
    assert min(dist(a, b) for a, b in combinations(at.values(), 2)) > 0.5
    assert "roads:  # Mine.\n" in first.document.text
    assert settled(first) is first

    road = f"roads:  # Mine.\n- {{between: [New, {names[3]}], miles: 48, terrain: road}}\n"
    table.edit("roads:  # Mine.\n", road)
    table.edit("places: [", "places: [{name: New, hidden: true}, ")
    with_hidden = settled(open_region(table.path))
    assert {name: with_hidden.position(name) for name in names} == at
    assert with_hidden.position("New")


@pytest.mark.usefixtures("no_scenery", "no_gm_pages")
@pytest.mark.parametrize(("system", "place"), [("caravan", "Corbel"), ("axx", "Gull Light")])
def test_the_starters_work_as_they_are(tmp_path, monkeypatch, system, place):
    monkeypatch.chdir(tmp_path)
    assert "prep new region.yaml --region" in prep("ways").stderr
    assert prep("new", "region.yaml", "--region", "--system", system).exit_code == 0
    assert "0 notices" in prep("check", "region.yaml").stdout
    assert "prep go" in prep("packet").stderr
    result = prep("go", place)
    assert (result.exit_code, "notice" in result.stderr) == (0, False)


def test_the_atlas_has_the_days_between_places_and_only_the_gms_has_secrets(tmp_path):
    standing = Table(tmp_path, SALT).campaign.standing
    gm, players = (atlas_booklet(standing, "a4", for_players) for for_players in (False, True))
    (table,) = players.pages[1].blocks[0].blocks
    assert [[text_of(cell.content) for cell in row.cells] for row in table.rows] == [
        ["Ashwell", "", "1", "2", "5"],
        ["Harrow Ford", "1", "", "3", "6"],
        ["Two Wells", "2", "3", "", "5"],
        ["Vessen", "5", "6", "5", ""],
    ]
    for secret in ("Glass Stair", "assay house", "Crake", "Toll", "Old Pell", "stone pumps"):
        assert secret in repr(gm)
        assert secret not in repr(players)
    assert "The autumn fair" in repr(players)
