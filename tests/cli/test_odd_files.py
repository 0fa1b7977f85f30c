"""Odd names, loops of links and a closed standard input end in a result or an error, and never in a traceback."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROUTES, prep

SMALLEST = (ROUTES / "smallest.yaml").read_text()
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs links, and any bytes in a name")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("trip.yaml").write_text(SMALLEST)


def run(*arguments, **options):
    result = subprocess.run([sys.executable, "-m", "prep", *arguments], capture_output=True, **options)
    assert b"Traceback" not in result.stderr
    return result


@pytest.mark.parametrize("name", ["loop", "loop/file", "x" * 300])
@pytest.mark.parametrize(
    "command",
    [
        "check",
        "roll",
        "odds",
        "log",
        "packet",
        "book",
        "new",
        "schema -o",
        "new a.yaml --from",
        "log trip.yaml --sheet",
    ],
)
def test_a_name_that_leads_nowhere_is_an_error(command, name):
    Path("loop").symlink_to("loop")
    result = prep(*command.split(), name)
    assert (result.exit_code in (1, 2), name in result.stderr) == (True, True)
    assert {path.name for path in Path().iterdir()} == {"loop", "trip.yaml"}


@pytest.mark.parametrize("name", ["loop", "x" * 300])
@pytest.mark.parametrize("key", ["map", "framings"])
def test_a_companion_that_leads_nowhere_is_an_error(key, name):
    Path("loop").symlink_to("loop")
    Path("trip.yaml").write_text(f"{key}: {name}\n{SMALLEST}")
    assert "trip.yaml:1: error" in prep("check", "trip.yaml").stderr


def test_a_folder_that_is_a_loop_is_an_error():
    Path("output").symlink_to("output")
    assert "can't be written" in prep("packet", "trip.yaml").stderr


@pytest.mark.parametrize("stem", ["x" * 250, "é" * 125, os.fsdecode(b"caf\xe9")], ids=["long", "accents", "latin-1"])
@pytest.mark.usefixtures("no_scenery", "no_spare_days")
def test_any_name_that_the_system_takes_prints(stem):
    def shown(*arguments):
        if stem.isprintable():
            result = prep(*arguments)
            assert result.exit_code == 0
        else:  # It is for a real process to take such a name in, and to show it.
            result = run(*arguments, check=True)
        return result.stdout

    Path(f"{stem}.yaml").write_text(SMALLEST.replace("seed: 1\n", ""))
    for command in ("packet", "archive"):
        shown(command, f"{stem}.yaml")
    assert len(list(Path("output").iterdir())) == 4
    (archive,) = Path("output").glob("*-archive.pdf")
    assert shown("roll", archive, "--json") == shown("roll", f"{stem}.yaml", "--json")


@pytest.mark.parametrize("arguments", [("log", "trip.yaml"), ("new", "next.yaml", "--ask")])
def test_a_closed_standard_input_is_no_answer(arguments):
    assert run(*arguments, preexec_fn=lambda: os.close(0)).returncode == 1
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"trip.yaml": SMALLEST}


def test_an_answer_that_is_not_utf8_is_still_text():
    run("new", "next.yaml", "--ask", input=b"\nCaf\xe9 road\n")
    assert " road" in Path("next.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("bullet", ["-", "• ", "– ", "* ", ""])
def test_a_column_of_names_that_is_no_list_is_not_one_traveler(bullet, tmp_path):
    legs = "legs: [{distance: long, terrain: trail, threat: hostile}]"
    path = tmp_path / "trip.yaml"
    path.write_text(f"party:\n  travelers:\n    {bullet}Ana\n    {bullet}Bo\n{legs}\n", encoding="utf-8")
    result = prep("check", path)
    assert (result.exit_code, "dash and a space" in result.stderr) == (2, True)
