"""What the machine can do to a command gives a message, and never a traceback."""

import os
import subprocess
import sys

import pytest
import yaml

from tests.support import ROOT, ROUTES, prep

ROUTE = ROUTES / "smallest.yaml"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses /dev/full and ulimit")


def in_shell(line, folder):
    script = f'prep() {{ "{sys.executable}" -m prep "$@"; }}; cp "{ROUTE}" r.yaml; {line}'
    run = subprocess.run(["bash", "-c", script], cwd=folder, capture_output=True, text=True, errors="replace")
    assert "Traceback" not in run.stderr
    assert "Exception" not in run.stderr
    return run


def test_what_is_redirected_is_utf_8_whatever_the_code_page(tmp_path):
    in_shell(f'PYTHONIOENCODING=cp1252 prep roll "{ROOT}/examples/salt-road.yaml" >days.txt', tmp_path)
    assert "7 → 6" in (tmp_path / "days.txt").read_text(encoding="utf-8")


@linux_only
@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("prep roll r.yaml >/dev/full", 1, "Make room"),
        ("prep --help >/dev/full", 1, "Make room"),
        ("ulimit -f 20; prep packet r.yaml", 1, "Make room"),
        ("prep log r.yaml <&-", 1, "Aborted"),
        ("prep roll r.yaml >&-", 0, ""),
        ("ln -s loop.yaml loop.yaml; prep check loop.yaml", 2, "can't be read"),
        (r"mkdir $'\351'; TMPDIR=$PWD/$'\351' prep packet r.yaml", 1, "TMPDIR"),
    ],
)
def test_a_hard_machine(line, status, message, tmp_path):
    run = in_shell(line, tmp_path)
    assert (run.returncode, message in run.stderr, list(tmp_path.glob("output/*"))) == (status, True, [])


def test_an_error_in_loading_weasyprint_is_not_blamed_on_pango(tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError(24, 'Too many open files')")
    command = [sys.executable, "-m", "prep", "sheets"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])}
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (run.returncode, "Too many open files" in run.stderr, "Pango" in run.stderr) == (1, True, False)


def test_pyyaml_without_libyaml_is_explained(monkeypatch):
    monkeypatch.setattr(yaml, "__with_libyaml__", False)
    result = prep("check", ROUTE)
    assert (result.exit_code, "without libyaml" in result.stderr) == (1, True)


def test_a_ctrl_c_that_comes_while_an_object_is_freed_is_not_lost():
    program = """
import signal, time
from prep.cli.app import cli, main
signal.signal(signal.SIGINT, signal.default_int_handler)

class Interrupted:
    def __del__(self):
        raise KeyboardInterrupt

@cli.command("wait")
def wait():
    Interrupted()
    for _ in range(3000):
        time.sleep(0.01)

main()
"""
    result = subprocess.run([sys.executable, "-c", program, "wait"], capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr.strip()) == (1, "Aborted!")
