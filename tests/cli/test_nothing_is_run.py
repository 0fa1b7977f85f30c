"""No program or module in a GM's folder is ever run."""

import multiprocessing
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import ROUTES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The stand-ins are shell scripts, with Linux's names.")

PREP = Path(sys.executable).with_name("prep")
PROGRAMS = ("ld", "gcc", "cc", "objdump", "ldconfig", "uname", "xdg-open", "xdg-settings", "firefox", "helper")
MODULES = ("click", "yaml", "weasyprint", "multiprocessing", "signal", "pickle", "random", "webbrowser")
USUAL_PATH = os.pathsep.join(folder for folder in os.get_exec_path() if Path(folder).is_absolute())


def script(path, line):
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o755)


@pytest.fixture
def folder(tmp_path):
    """Each program and module in it leaves a mark beside it, and a test that leaves one fails."""
    folder, marks = tmp_path / "campaign", tmp_path / "marks"
    folder.mkdir()
    marks.mkdir()
    shutil.copy(ROUTES / "smallest.yaml", folder / "trip.yaml")
    for name in PROGRAMS:
        script(folder / name, f": > '{marks / name}'")
    for name in MODULES:
        (folder / f"{name}.py").write_text(f"open({str(marks / name)!r}, 'w').close()\n")
    yield folder
    assert [mark.name for mark in marks.iterdir()] == []


def run(folder, *command, path=USUAL_PATH):
    done = subprocess.run(command, cwd=folder, env=os.environ | {"PATH": path}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("path", [USUAL_PATH, "", f".:{USUAL_PATH}", f":{USUAL_PATH}"], ids=["usual", "none", ".", ":"])
def test_printing(folder, path):
    run(folder, PREP, "packet", "trip.yaml", path=path)


def test_printing_from_python(folder):
    program = "import prep; prep.load('trip.yaml').packet()"
    run(folder, sys.executable, "-P", "-c", program, path=f".:{USUAL_PATH}")


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_starting_workers(folder, method):
    program = f"import multiprocessing as m; m.set_start_method({method!r}); from prep.cli.app import main; main()"
    run(folder, sys.executable, "-c", f"import sys; del sys.path[0]; {program}", "packet", "trip.yaml")


@pytest.mark.parametrize("command", [("packet", "trip.yaml", "--format", "md", "--open"), ("serve", "--port", "0")])
def test_opening_a_viewer_or_a_browser(folder, tmp_path, command):
    system, opened = tmp_path / "bin", tmp_path / "opened"
    system.mkdir()
    script(system / "xdg-open", f"helper; : > '{opened}'")
    environment = os.environ | {"PATH": f".:{system}", "BROWSER": "xdg-open"}
    with subprocess.Popen([PREP, *command], cwd=folder, env=environment) as process:
        deadline = time.monotonic() + 30
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.05)
        process.terminate()
    assert opened.exists()
