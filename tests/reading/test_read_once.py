"""A route that is open doesn't depend on its folder any more."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

import prep
from prep.files import disk
from prep.play.opening import open_with_companions
from prep.reading.tables import finding, linking
from tests.support import EXAMPLES

TABLE = "1-3. Wolves\n4-6. Bandits\n"
LEG = {"distance": "short", "terrain": "trail", "threat": "standard"}
COMPANIONS = {"threats": "moor.txt", "map": "map.png", "framings": "framings.yaml"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (folder := tmp_path / "campaign").mkdir()
    monkeypatch.chdir(folder)
    legs = [LEG, LEG | {"threats": "1. Rats\n2. Bats\n"}]
    Path("trip.yaml").write_text(json.dumps({"party": {"travelers": 3}, "legs": legs, **COMPANIONS}))
    Path("moor.txt").write_text(TABLE)
    Image.new("RGB", (40, 30), "green").save("map.png")
    shutil.copy(EXAMPLES / "framings.yaml", folder)
    return folder


def test_an_archive_carries_the_files_as_they_were_loaded():
    journey, before = prep.load("trip.yaml"), {Path(name).read_bytes() for name in COMPANIONS.values()}
    Path("moor.txt").write_text("No table")
    Path("map.png").unlink()
    Path("framings.yaml").write_text("[")
    journey.packet(format="md")
    archive, _ = journey.archive()
    assert before < set(open_with_companions(archive).archive.attachments.values())


def test_a_seed_goes_to_the_file_that_was_loaded_whatever_the_current_folder(folder, tmp_path, monkeypatch):
    first, second, text = prep.load("trip.yaml"), prep.load("trip.yaml"), Path("trip.yaml").read_text()
    monkeypatch.chdir(tmp_path)
    Path("trip.yaml").write_text(text)
    first.packet(format="md")
    first.archive(format="md")
    assert first.roll().seed == second.roll().seed == prep.load(folder / "trip.yaml").roll().seed
    assert Path("trip.yaml").read_text() == text


def test_a_change_neither_reads_nor_parses_a_table_again(monkeypatch):
    source = open_with_companions(Path("trip.yaml"))
    for module, name in ((disk, "read"), (finding, "find_tables"), (linking, "build_table")):
        monkeypatch.delattr(module, name)
    changed = source.with_keys_set({("title",): "Another"})
    assert (changed.route.threats, changed.files_read) == (source.route.threats, source.files_read)


def test_a_change_that_names_another_table_reads_that_one():
    Path("fen.txt").write_text(TABLE.replace("Wolves", "Eels"))
    changed = open_with_companions(Path("trip.yaml")).with_keys_set({("threats",): "fen.txt"})
    assert changed.route.threats.table_for(None).row(1).text == "Eels"
    assert "moor.txt" not in changed.files_read
