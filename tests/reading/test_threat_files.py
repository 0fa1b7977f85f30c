"""A route's Threat tables: named, pasted, checked, watched and archived."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

from prep.core.errors import BadInputError
from prep.engine.keyed import KeyedDice
from prep.files.document import Document
from prep.play.opening import journey_of, open_route, open_with_companions
from prep.reading import route_file
from prep.reading.companions import companions
from prep.words.library import read_file
from tests.paper import pages_of, printed
from tests.support import ROOT, prep

ROUTE = """\
system: axx
seed: 1
party: {travelers: 2, guide: {name: Maren}}
stages:
  - {terrain: forest, miles: 6, overrides: {1: {check: 20, encounter: 1, threat: 8}}}
  - {terrain: swamp, miles: 6, overrides: {1: {check: 20, encounter: 1, threat: 100}}}
threats: """


@pytest.fixture(autouse=True)
def _in_a_folder_with_tables(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "tests" / "tables", tmp_path / "tables")
    monkeypatch.chdir(tmp_path)


def write(threats, route=ROUTE):
    Path("r.yaml").write_text(f"{route}{threats}\n", encoding="utf-8")
    return Path("r.yaml")


def met(path):
    return [day["threat"] for day in json.loads(prep("roll", path, "--json").stdout)["days"] if day["threat"]]


def test_the_terrain_picks_the_column():
    assert met(write("tables/by-terrain.csv")) == ["Wild pigs", "A walking stump"]


def test_a_named_column_serves_every_terrain():
    route = ROUTE.replace("threat: 8", "threat: 1")
    assert met(write("{file: tables/by-terrain.csv, column: swamp}", route)) == ["Wild pigs", "A walking stump"]


def test_the_routes_die_overrules_the_files():
    Path("t.csv").write_text("d20,Who\n2-7,Low\n8-12,High\n")
    assert met(write("{file: t.csv, die: 2d6}"))[0] == "High"


@pytest.mark.parametrize(
    ("threats", "words"),
    [
        ("moor.csv", ["r.yaml:7:", "there is no file"]),
        ("[moor.csv]", ["r.yaml:7:", "there is no file"]),
        ("../moor.csv", ["outside the route's folder"]),
        ("moor.xlsx", ["CSV UTF-8"]),
        ("{file: tables/by-terrain.csv, column: Hills}", ['no column "Hills"', '"Forest" or "Swamp"']),
        ("{file: tables/notes.md, die: d12}", ["notes.md:7:", "no 1"]),
        ("tables/list-and-weather.md", ["more than one thing", '"Weather" or "Who they meet"']),
        ("tables/no-headings.csv", ["no-headings.csv:1:", "Add a first row of headings"]),
        ("|\n  1. Wolves\n  2. Bears\n  4. Bees", ["r.yaml:10:", "no 3"]),
        ("\n  die: d4\n  rows: |\n    1. Wolves\n    1-4. Bears", ["r.yaml:11:", "1 twice"]),
        ("\n  1. Wolves\n  2. Bears", ["r.yaml:8:", "threats: |"]),
        ("\n  Wolves\n  Bears\n  Bees", ["r.yaml:8:", "threats: |"]),
    ],
)
def test_check_names_the_file_the_line_and_the_choice(threats, words):
    result = prep("check", write(threats))
    assert result.exit_code == 2
    assert all(word in result.stderr for word in words), result.stderr


def test_a_terrain_with_no_column_lists_the_columns():
    error = prep("check", write("tables/by-terrain.csv", ROUTE.replace("swamp", "desert"))).stderr
    assert "stage 2 is desert" in error
    assert '"Forest" or "Swamp"' in error


def entries(threats, terrain="forest"):
    return [row.text for row in open_route(write(threats)).route.threats.table_for(terrain).rows]


@pytest.mark.parametrize(
    ("file", "column", "first"),
    [
        ("block-id.md", "fen-road", "Reed cutters"),
        ("block-id-list.md", "^fen", "Reed cutters"),
        ("nested.md", "beasts", "1d4 otters"),
        ("list-and-weather.md", "who they meet", "Reed cutters"),
        ("day-night.md", "Swamp", "Eel catchers"),
        ("day-night.md", "Swamp night", "Marsh lights"),
        ("day-night.md", "Night", "Owls"),
        ("day-night.md", "Night 2", "Marsh lights"),
    ],
)
def test_a_column_names_a_table(file, column, first):
    assert entries(f"{{file: tables/{file}, column: {column}}}")[0] == first


def test_a_column_is_found_without_its_die():
    Path("t.csv").write_text("Rencontre,Fore\u0302t (d100),Marais (d100)\nLoups,1-100,\nSangsues,,1-100", "utf-8")
    assert entries("{file: t.csv, column: Forêt}") == ["Loups"]


def test_excels_plain_csv_is_told_how_to_save():
    Path("t.csv").write_text("d2,Who\n1,Köhler\n2,Wölfe", "cp1252")
    assert "CSV UTF-8" in prep("check", write("t.csv")).stderr


@pytest.mark.parametrize(
    ("rest", "heading", "is_told"),
    [("# Sights", "Result", True), ("# Sights", "Encounter", False), ("# Swamp", "Encounter", True)],
)
def test_a_list_that_is_passed_over_is_told_of_unless_the_table_is_plainly_the_one(rest, heading, is_told):
    Path("t.md").write_text(f"# Hall\n|d2|{heading}|\n|-|-|\n|1|A|\n|2|B|\n\n{rest}\n- C\n- D")
    assert entries("t.md") == ["A", "B"]
    assert ("is taken as the table" in prep("check", "r.yaml").stderr) == is_told


def test_a_heading_names_its_numbered_list_and_not_the_bullets_before_it():
    Path("t.md").write_text("# Forest\n- Dark\n- Damp\n\nRoll here.\n\n1. Elk\n2. Boar\n# Swamp\n1. Eels\n2. Newts")
    assert entries("t.md") == entries("{file: t.md, column: Forest}") == ["Elk", "Boar"]


def test_two_lists_are_a_question():
    Path("t.md").write_text("# Forest\nWild:\n- Wolves\n- Bears\n\nTame:\n- Sheep\n- Geese")
    assert '"Wild" or "Tame"' in prep("check", write("t.md")).stderr
    assert entries("{file: t.md, column: Tame}") == ["Sheep", "Geese"]


def test_hexes_and_headings_take_the_same_names():
    Path("t.csv").write_text("d1,Woods,Bog,Coast,Grassland\n1,A,B,C,D")
    route = open_route(
        write("t.csv", ROUTE.replace("terrain: forest, miles: 6", "hexes: [woods, marsh, grassland]"))
    ).route
    assert route.parts[0].hexes == ("forest", "swamp", "plain")
    assert [route.threats.table_for(terrain).row(1).text for terrain in route.parts[0].hexes] == ["A", "B", "D"]


def test_a_table_rolls_on_another_at_that_ones_odds():
    table = open_route(write("tables/nested.md")).route.threats.table_for("forest")
    drawn = Counter(table.draw(KeyedDice(str(seed), {}, ()), "threat").text for seed in range(1200))
    expected = {"2d4 drovers": 600, "1d4 otters": 200, "A bittern": 200, "Roll on Fen tables: ghosts": 200}
    assert drawn.keys() == expected.keys()
    assert all(abs(drawn[text] - times) < 4 * times**0.5 for text, times in expected.items())
    assert met(write("tables/nested.md", ROUTE.replace("threat: 8", "threat: 4")))[0] in ("1d4 otters", "A bittern")


def test_a_table_rolls_on_one_beside_it_which_the_archive_carries(tmp_path, monkeypatch):
    Path("tables/Fen tables.md").write_text("- Fog\n- Rain\n\n|d1|Who|\n|-|-|\n|1|A pale boatman|\n^ghosts")
    write("tables/nested.md", ROUTE.replace("threat: 8", "threat: 6"))
    assert "There is no table" not in prep("check", "r.yaml").stderr
    assert met("r.yaml")[0] == "A pale boatman"
    assert prep("archive", "r.yaml").exit_code == 0
    shutil.rmtree("tables")
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert prep("log", tmp_path / "output" / "r-archive.pdf", input="\n" * 50).exit_code == 0
    assert open_route(Path("r.yaml")).route.threats.tables[0].inner[1].row(1).text == "A pale boatman"


def test_a_roll_on_another_table_may_be_part_of_an_entry():
    Path("t.md").write_text("|d1|Who|\n|-|-|\n|1|Boys with `dice: [[#^pet]]`|\n\n|d1|Pet|\n|-|-|\n|1|An otter|\n^pet")
    assert met(write("t.md"))[0] == "Boys with an otter"


def test_foundry_rolls_on_a_table_that_was_exported_too():
    Path("tables/Fen ghosts.json").write_text('{"formula": "d1", "results": [{"text": "A wisp", "range": [1, 1]}]}')
    assert met(write("tables/foundry-13.json", ROUTE.replace("threat: 8", "threat: 5")))[0] == "A wisp"


def test_a_loop_through_another_file_is_an_error_in_that_file():
    Path("a.md").write_text("1. Wolves\n2. `dice: [[b#^b]]`\n^a")
    Path("b.md").write_text("\n1. `dice: [[a#^a]]`\n2. Bears\n^b")
    assert 'b.md:2: error: this entry makes a loop: "a" → "b" → "a"' in prep("check", write("a.md")).stderr


def test_the_line_above_each_of_several_tables_names_it():
    table = "\n\n    |d1|Encounter|\n    |-|-|\n    |1|{}|\n\n".format
    weather = "# Forest weather\n|d1|Sky|\n|-|-|\n|1|Rain|\n"
    Path("t.md").write_text(f"{weather}# Tables\n**Woods**{table('Elk')}Mires and fens:{table('Eels')}")
    assert (entries("t.md"), entries("t.md", "swamp")) == (["Elk"], ["Eels"])
    assert entries("{file: t.md, column: Mires and fens}") == entries("{file: t.md, column: Tables 2}") == ["Eels"]


def test_check_shows_what_it_read():
    result = prep("check", write("tables/nested.md"))
    assert result.stdout.splitlines()[:4] == [
        "tables/nested.md: d6, 3 rows",
        "  1–3: 2d4 drovers | 4–5: Roll on Beasts | 6: Roll on Fen tables: ghosts",
        "tables/nested.md, Beasts: d2, 2 rows",
        "  1: 1d4 otters | 2: A bittern",
    ]
    assert 'r.yaml:7: notice: There is no table "Fen tables: ghosts"' in result.stderr


def test_the_entry_is_the_one_for_the_hour_on_the_card():
    write("tables/day-night.md", ROUTE.replace("threat: 8", "threat: 1").replace("threat: 100", "threat: 6"))
    at_night = read_file("prep.words", "encounters.yaml")["when"]["by_night"]
    source, seen = open_route(Path("r.yaml")), set()
    for seed in range(12):
        journey = journey_of(source, str(seed))
        for day in (day for day in journey.run.days if day.facts["encounter"] and day.number == 1):
            (encounter,) = journey.script[day.scene].encounters
            assert encounter.what == day.facts["threat"]
            seen.add((encounter.what, encounter.when in at_night))
    assert seen == {("Woodcutters", False), ("Owls", True), ("Leeches", False), ("A drowned bell", True)}


def test_an_encounter_in_a_scene_has_both_entries():
    leg = "{distance: short, terrain: road, threat: standard, flavor: {type: forest}, "
    leg += "overrides: {1: {roll: 9, threat: 4}}}"
    Path("r.yaml").write_text(f"seed: 1\nparty: {{travelers: 2}}\nthreats: tables/day-night.md\nlegs: [{leg}]")
    journey = journey_of(open_route(Path("r.yaml")))
    (encounter,) = journey.script[journey.run.days[0].scene].encounters
    assert (encounter.what, encounter.note) == ("A boar", "By night: Grave robbers")


@pytest.mark.parametrize("name", ["weather.yaml", "weather-archive.pdf"])
def test_days_that_were_played_on_a_misread_table_still_open(name):
    """Both were saved by a version that took the weather for the table."""
    shutil.copy(ROOT / "tests" / "files" / "misread" / name, name)
    assert met(name)[:2] == ["Drizzle", "Fog"]
    assert "more than one thing" in prep("check", name).stderr


def test_one_line_is_one_entry_and_says_so():
    assert met(write("Wolves, thin and bold")) == ["Wolves, thin and bold"] * 2
    assert "Every Threat here" in prep("check", "r.yaml").stderr
    assert "Every Threat here" not in prep("check", write("[Wolves]")).stderr


def test_a_faulty_table_is_still_watched():
    watched = set()
    with pytest.raises(BadInputError):
        open_with_companions(write("moor.csv"), watched.add)
    assert watched == {Path("moor.csv").resolve()}


def test_each_companion_is_listed_once():
    route = ROUTE.replace("miles: 6,", "miles: 6, threats: tables/notes.md,") + "tables/pasted.txt\nmap: "
    names = [file.name for file in companions(open_route(write("map.png", route)).graph)]
    assert names == ["map.png", "tables/pasted.txt", "tables/notes.md"]


def test_an_archive_carries_its_tables_and_log_sets_them_down(tmp_path, monkeypatch):
    content = Path("tables/by-terrain.csv").read_bytes()
    assert prep("archive", write("tables/by-terrain.csv")).exit_code == 0
    archive = next(tmp_path.rglob("r-archive.pdf"))
    shutil.rmtree("tables")
    assert met(archive) == ["Wild pigs", "A walking stump"]
    assert open_route(archive).route.threats.table_for("forest").row(8).text == "Wild pigs"

    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert prep("log", archive, input="\n" * 50).exit_code == 0
    assert Path("tables/by-terrain.csv").read_bytes() == content


@pytest.mark.parametrize("threats", ["moor.csv", "|\n  1. Wolves\n  5. Bears"])
def test_an_archive_from_before_table_files_still_opens(threats, tmp_path, monkeypatch):
    with monkeypatch.context() as as_released:
        as_released.setattr(route_file, "with_tables", lambda route, *_: route_file.with_names_as_entries(route))
        as_released.setattr("prep.campaign.archiving.companions", lambda route: [])
        assert prep("archive", write(threats)).exit_code == 0
    typed = Document.read("r.yaml", Path("r.yaml").read_bytes()).root.data()["threats"].strip()
    assert met(next(tmp_path.rglob("r-archive.pdf"))) == [typed] * 2


@pytest.mark.usefixtures("no_scenery", "no_spare_days")
def test_the_reference_has_the_rolled_rows_of_a_long_table(tmp_path):
    Path("long.txt").write_text("".join(f"{number}. Beast {number}.\n" for number in range(1, 101)))
    gm, _ = printed(write("long.txt"), tmp_path)
    reference = next(page for page in pages_of(gm) if "yourthreattable" in page and "d100" in page)
    assert "8beast8." in reference
    assert "100beast100." in reference
    assert reference.count("beast") < 20
