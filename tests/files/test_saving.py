"""A command replaces only an untouched file of the kind that it makes."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Text

from prep.core.errors import BadInputError, MachineError
from prep.files import disk, saving
from prep.play.opening import open_route, with_a_saved_seed
from tests.filling import fill, type_into
from tests.support import ROOT, ROUTES, prep

SMALLEST = (ROUTES / "smallest.yaml").read_text()
posix = pytest.mark.skipif(os.name == "nt", reason="needs links, and any bytes in a name")


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printed")
    (folder / "trip.yaml").write_text(SMALLEST)
    for command in ("packet", "archive"):
        assert prep(command, folder / "trip.yaml", "-o", folder / "output").exit_code == 0
    assert prep("book", folder / "output/trip-archive.pdf", "-o", folder / "output/book.pdf").exit_code == 0
    return folder


@pytest.fixture
def folder(printed, tmp_path, monkeypatch):
    shutil.copytree(printed, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def annotate(path, incremental):
    """Viewers either add to the end of a file, or write all of it again."""
    writer = PdfWriter(path, incremental=True) if incremental else PdfWriter(clone_from=path)
    writer.add_annotation(0, Text(text="Ask Teo about the well", rect=(9, 9, 99, 99)))
    writer.write(path)
    return Path(path).read_bytes()


@pytest.mark.usefixtures("own_typesetters")
def test_printing_again_over_untouched_files_is_silent(folder):
    names = set(contents(folder))
    Path("trip.yaml").write_text(f"title: Changed\n{SMALLEST}")
    for arguments in (["packet", "trip.yaml"], ["book", "output/trip-archive.pdf", "-o", "output/book.pdf"]):
        result = prep(*arguments)
        assert (result.exit_code, result.stderr, set(contents(folder))) == (0, "", names)
    assert "Changed" in PdfReader("output/trip-gm.pdf", strict=True).metadata.title


@pytest.mark.parametrize("filler", [fill, type_into])
def test_a_filled_sheet_is_kept_and_the_packet_still_prints(folder, filler, typesetter):
    sheet = Path("output/trip-players.pdf")
    blank = sheet.read_bytes()
    filled = filler(sheet, folder / "filled.pdf", {"declared-rations": 31}).replace(sheet).read_bytes()
    typesetter.forget_whole_files()
    result = prep("packet", "trip.yaml")
    kept = result.stderr.split()[-1]
    assert (result.exit_code, sheet.read_bytes(), Path(kept).read_bytes()) == (0, blank, filled)
    assert "31" in prep("log", "trip.yaml", "--sheet", kept, "--yes").stdout


@pytest.mark.parametrize(("command", "kind"), [("packet", "gm"), ("archive", "archive"), ("archive", "recap")])
def test_each_annotated_copy_is_kept_under_a_name_of_its_own(folder, command, kind):
    path, copies = Path(f"output/trip-{kind}.pdf"), {}
    for incremental, ending in ((True, "kept"), (False, "kept-2")):
        kept = Path(f"output/trip-{kind}-{ending}.pdf")
        copies[kept] = annotate(path, incremental)
        result = prep(command, "trip.yaml")
        assert (result.exit_code, str(kept) in result.stderr) == (0, True)
    assert {kept: kept.read_bytes() for kept in copies} == copies


@pytest.mark.parametrize("command", [["schema"], ["book", "output/trip-archive.pdf"]])
def test_a_name_given_with_o_never_costs_a_file(folder, command):
    annotate("output/book.pdf", incremental=True)
    Path("route.pdf").write_text(SMALLEST)
    prep("schema", "-o", "edited.json")
    Path("edited.json").write_text(Path("edited.json").read_text().replace("A travel-prep route", "Mine"))
    before = contents(folder)
    for name in ("trip.yaml", "route.pdf", "edited.json", "output/book.pdf", "output/trip-archive.pdf"):
        assert prep(*command, "-o", name).exit_code == 2
    assert contents(folder) == before


def test_a_schema_replaces_a_schema(tmp_path):
    assert [prep("schema", "-o", tmp_path / "s.json").exit_code for _ in range(2)] == [0, 0]
    assert json.loads((tmp_path / "s.json").read_text()) == json.loads(prep("schema").stdout)


def test_a_pdf_with_no_seal_is_kept(folder):
    unsealed = (ROOT / "tests/released/1/axx-archive.pdf").read_bytes()
    Path("output/trip-gm.pdf").write_bytes(unsealed)
    assert prep("packet", "trip.yaml").exit_code == 0
    assert Path("output/trip-gm-kept.pdf").read_bytes() == unsealed


@posix
def test_a_link_does_not_lead_a_packet_to_overwrite_another_file(folder):
    Path("diary.txt").write_text("mine")
    Path("output/trip-gm.pdf").unlink()
    Path("output/trip-gm.pdf").symlink_to(folder / "diary.txt")
    assert (prep("packet", "trip.yaml").exit_code, Path("diary.txt").read_text()) == (2, "mine")


def test_of_edits_that_start_together_only_one_is_saved(tmp_path):
    (path := tmp_path / "trip.yaml").write_bytes(b"old")

    def edit(new):
        try:
            saving.update(path, b"old", new)
        except BadInputError:
            return None
        return new

    with ThreadPoolExecutor(8) as threads:
        saved = [new for new in threads.map(edit, [b"new %d" % n for n in range(8)]) if new]
    assert contents(tmp_path) == {path: saved[0]}
    assert len(saved) == 1


def test_two_runs_on_a_route_with_no_seed_agree_on_one(tmp_path):
    (path := tmp_path / "trip.yaml").write_text(SMALLEST.replace("seed: 1\n", ""))
    sources, told = [open_route(path), open_route(path)], []
    seeds = {with_a_saved_seed(source, told.append).route.seed for source in sources}
    assert (seeds, len(told)) == ({open_route(path).route.seed}, 1)


def test_a_run_that_is_writing_holds_up_another(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "LONGEST_WAIT", 0)
    with (
        disk.locked(tmp_path / "a"),
        ThreadPoolExecutor() as threads,
        pytest.raises(MachineError, match="another prep"),
    ):
        threads.submit(saving.create, tmp_path / "a", b"new").result()
    assert contents(tmp_path) == {}


def test_a_run_that_was_killed_holds_up_nobody(tmp_path):
    dies = "import os, pathlib; from prep.files import disk\nwith disk.locked(pathlib.Path('a')): os._exit(0)"
    subprocess.run([sys.executable, "-c", dies], cwd=tmp_path, check=True)
    saving.create(tmp_path / "a", b"new")
    assert contents(tmp_path) == {tmp_path / "a": b"new"}
