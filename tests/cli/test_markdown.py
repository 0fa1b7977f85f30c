import json
import re
import subprocess
import sys
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from PIL import Image

from prep import BadInputError, load
from prep.printing.sharing import is_named_for_players
from tests.layout.test_prose import AXX, CARAVAN
from tests.support import EXAMPLES, ROOT, prep


def written(folder, route, command="packet", *options):
    folder.mkdir(exist_ok=True)
    (folder / "my trip.yaml").write_text(json.dumps(route))
    return prep(command, folder / "my trip.yaml", "--format", "md", "-o", folder / "out", *options)


def files(folder):
    return {path.name.removeprefix("my trip-"): path.read_bytes() for path in (folder / "out").iterdir()}


@pytest.mark.parametrize(("route", "parts"), [(CARAVAN, "legs"), (AXX, "stages")])
def test_the_players_files_are_the_same_whatever_the_secrets(tmp_path, route, parts):
    other = route | {"seed": 99, "notes": "Other", parts: [route[parts][0] | {"notes": "Other", "specials": []}]}
    written(tmp_path / "a", route)
    written(tmp_path / "b", other)
    a, b = files(tmp_path / "a"), files(tmp_path / "b")
    assert a["gm.md"] != b["gm.md"]
    assert (a["players.md"], a["players-map.svg"]) == (b["players.md"], b["players-map.svg"])
    assert b"(my%20trip-players-map.svg)" in a["players.md"]
    assert ElementTree.fromstring(a["players-map.svg"]).tag.endswith("svg")


def test_a_note_that_was_typed_in_is_kept(tmp_path):
    written(tmp_path, CARAVAN)
    typed, drawn = files(tmp_path)["gm.md"] + b"Ana fell in.", files(tmp_path)["gm-map.svg"]
    (tmp_path / "out" / "my trip-gm.md").write_bytes(typed)
    result = written(tmp_path, CARAVAN | {"title": "Another"})
    kept = {name: content for name, content in files(tmp_path).items() if "kept" in name}
    assert kept == {"gm-kept.md": typed.replace(b"-map.svg", b"-map-kept.svg"), "gm-map-kept.svg": drawn}
    assert "my trip-gm-kept.md" in result.stderr


def test_an_archive_says_what_it_lacks_and_replaces_another_only_if_told(tmp_path):
    assert "Only the PDF" in written(tmp_path, CARAVAN, "archive").stderr
    before = files(tmp_path)
    assert {"archive.md", "archive-map.svg", "recap.md", "recap-map.svg"} == set(before)
    assert written(tmp_path, CARAVAN, "archive").exit_code == 0
    assert "--replace" in written(tmp_path, AXX, "archive").stderr
    assert files(tmp_path) == before
    assert written(tmp_path, AXX, "archive", "--replace").exit_code == 0
    assert files(tmp_path)["archive.md"] != before["archive.md"]


def test_the_gms_own_picture_is_beside_the_note(tmp_path):
    Image.new("RGB", (60, 40), "red").save(tmp_path / "map.png")
    written(tmp_path, CARAVAN | {"map": "map.png"})
    with Image.open(tmp_path / "out" / "my trip-players-map.jpg") as picture:
        assert picture.getpixel((5, 5))[0] > 240


def test_brief_and_legs_shorten_the_gms_note(tmp_path):
    route = CARAVAN | {"legs": [{"distance": "standard", "terrain": "trail", "threat": "standard"}] * 2}
    for name, options in {"whole": [], "brief": ["--brief"], "legs": ["--legs", "2"]}.items():
        written(tmp_path / name, route, "packet", *options)
    whole, brief, legs = (len(files(tmp_path / name)["gm.md"]) for name in ("whole", "brief", "legs"))
    assert brief < whole > legs


def test_it_needs_no_weasyprint_and_no_workers(tmp_path):
    (tmp_path / "trip.yaml").write_text(json.dumps(CARAVAN))
    code = "import runpy, sys; sys.modules['weasyprint'] = sys.modules['prep.cli.workers'] = None; "
    code += "runpy.run_module('prep', run_name='__main__')"
    subprocess.run([sys.executable, "-c", code, "packet", "trip.yaml", "--format", "md"], cwd=tmp_path, check=True)
    assert (tmp_path / "output" / "trip-gm.md").is_file()


def test_the_api_writes_what_the_command_does(tmp_path):
    written(tmp_path, CARAVAN)
    journey = load(tmp_path / "my trip.yaml")
    gm, _ = journey.packet(tmp_path / "api", format="md")
    assert gm.read_bytes() == files(tmp_path)["gm.md"]
    with pytest.raises(BadInputError, match="pdf or md"):
        journey.archive(tmp_path, format="docx")


@pytest.mark.parametrize("name", ["three-roads", "low-touch"])
def test_the_gms_note_has_its_map_however_long_the_run_sheet_is(tmp_path, name):
    prep("packet", EXAMPLES / f"{name}.yaml", "--format", "md", "-o", tmp_path)
    assert f"]({name}-gm-map.svg)" in (tmp_path / f"{name}-gm.md").read_text(encoding="utf-8")
    assert (tmp_path / f"{name}-gm-map.svg").is_file()


@pytest.mark.parametrize("stem", ["new-players", "a-recap-map", "a-players.md", "x" * 240 + "-players"], ids=len)
def test_the_end_of_a_name_says_who_may_see_the_file(tmp_path, stem):
    special = {"specials": [{"title": "Ambush"}]}
    (path := tmp_path / f"{stem}.yaml").write_text(json.dumps(CARAVAN | {"legs": [CARAVAN["legs"][0] | special]}))
    journey, out = load(path), tmp_path / "out"
    notes = [*journey.packet(out, format="md"), *journey.archive(out, format="md")]
    assert list(map(is_named_for_players, notes)) == [False, True, False, True]
    shared = set(filter(is_named_for_players, out.iterdir()))
    assert sorted(file.suffix for file in shared) == [".md", ".md", ".svg", ".svg"]
    for note in notes[::2]:
        note.write_bytes(note.read_bytes() + b"Typed in.")
    journey.packet(out, format="md")
    journey.archive(out, format="md")
    assert set(filter(is_named_for_players, out.iterdir())) == shared
    assert not any(b"Ambush" in file.read_bytes() for file in shared)


def test_the_gms_book_cannot_be_named_as_the_players(tmp_path):
    archive = ROOT / "tests" / "released" / "2" / "caravan-archive.pdf"
    assert "Add --players" in prep("book", archive, "-o", tmp_path / "year-Players.pdf").stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("link", [None, "![[my trip-archive-map.svg|300]]"])
def test_each_archive_that_was_typed_in_goes_on_showing_its_own_map(tmp_path, link):
    out, maps = tmp_path / "out", {}
    for title in ("One", "One", "Two", "Three"):
        assert written(tmp_path, CARAVAN | {"title": title}, "archive").exit_code == 0
        text = (note := out / "my trip-archive.md").read_text(encoding="utf-8")
        typed = f"Typed {len(maps)}."
        note.write_text((re.sub(r"!\[.*", link, text) if link else text) + typed, encoding="utf-8")
        maps[typed] = files(tmp_path)["archive-map.svg"]
    shown = {}
    for text in (note.read_text(encoding="utf-8") for note in out.glob("*-archive*.md")):
        shown[text.splitlines()[-1]] = (out / unquote(re.search(r"my( |%20)trip.*?\.svg", text)[0])).read_bytes()
    assert shown == maps
