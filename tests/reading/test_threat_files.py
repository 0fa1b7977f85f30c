"""A route's Threat tables: named, pasted, checked, watched and archived."""

import json
import shutil
from pathlib import Path

import pytest

from prep.core.errors import BadInputError
from prep.files.document import Document
from prep.play.opening import open_route, open_with_companions
from prep.reading import route_file
from prep.reading.companions import companions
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
