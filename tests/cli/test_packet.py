import os
import shutil
import signal
import subprocess
import sys

import click
import pytest

from tests.paper import lacking
from tests.support import ROUTES, prep

SMALLEST = (ROUTES / "smallest.yaml").read_text()
PREP = [sys.executable, "-m", "prep"]


@pytest.mark.usefixtures("no_spare_days")
def test_a_route_with_no_seed_gets_one_and_keeps_the_rest(tmp_path):
    text = "# Mine.\n" + SMALLEST.replace("seed: 1\n", "")
    (route := tmp_path / "r.yaml").write_text(text)
    result = prep("packet", route, "-o", tmp_path)
    (seed,) = set(route.read_text().splitlines()) - set(text.splitlines())
    assert route.read_text().replace(f"{seed}\n", "") == text
    assert seed in result.stderr
    assert not lacking(tmp_path / "r-gm.pdf", seed.replace(":", ""))


def test_one_bad_route_stops_all_and_leaves_the_old_files(tmp_path):
    (tmp_path / "smallest-gm.pdf").write_bytes(b"old")
    bad = [ROUTES / "tricky" / name for name in ("typos.yaml", "tabs.yaml")]
    result = prep("packet", ROUTES / "smallest.yaml", *bad, "-o", tmp_path)
    assert (result.exit_code, result.stderr.count(": error: ")) == (2, 4)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.usefixtures("no_gm_pages")
def test_if_one_file_cannot_be_written_neither_is(tmp_path):
    (tmp_path / "smallest-gm.pdf").write_bytes(b"old")
    (tmp_path / "smallest-players.pdf").mkdir()
    result = prep("packet", ROUTES / "smallest.yaml", "-o", tmp_path)
    assert (result.exit_code, "smallest-players.pdf can't be written" in result.stderr) == (1, True)
    assert (tmp_path / "smallest-gm.pdf").read_bytes() == b"old"


@pytest.mark.usefixtures("own_typesetters")
def test_two_routes_with_one_stem_do_not_overwrite_each_other(tmp_path):
    for folder in ("north", "south"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "trip.yaml").write_text(f"title: Going {folder}\n{SMALLEST}")
    prep("packet", tmp_path / "north/trip.yaml", tmp_path / "south/trip.yaml", "-o", tmp_path / "out")
    for folder in ("north", "south"):
        assert not lacking(tmp_path / f"out/trip-{folder}-gm.pdf", f"Going {folder}")


@pytest.mark.usefixtures("no_gm_pages")
def test_open_shows_both_files(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(click, "launch", opened.append)
    prep("packet", ROUTES / "smallest.yaml", "-o", tmp_path, "--open")
    assert opened == [str(tmp_path / f"smallest-{reader}.pdf") for reader in ("gm", "players")]


def test_without_pango_packet_says_how_to_install_it_and_roll_and_check_still_work(tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('BANNER')\nraise OSError('cannot load library')")

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path)}
        return subprocess.run(
            [*PREP, *arguments, ROUTES / "smallest.yaml"], env=environment, capture_output=True, text=True
        )

    result = run("packet", "-o", tmp_path / "out")
    assert (result.returncode, result.stdout) == (1, "")
    assert "needs Pango" in result.stderr
    assert "pango" in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr
    assert run("roll").returncode == run("check").returncode == 0


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
@pytest.mark.parametrize(("ending", "status"), [(signal.SIGINT, 0), (signal.SIGTERM, 128 + signal.SIGTERM)])
def test_watch_survives_a_bad_edit_and_leaves_no_process_behind(ending, status, tmp_path):
    route = tmp_path / "r.yaml"
    shutil.copy(ROUTES / "smallest.yaml", route)
    (scratch := tmp_path / "scratch").mkdir()
    command, environment = [*PREP, "packet", route, "-o", tmp_path, "--watch"], os.environ | {"TMPDIR": str(scratch)}

    def heed_interrupts():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, env=environment, preexec_fn=heed_interrupts
    ) as watch:

        def said():
            return "".join(iter(lambda: (line := watch.stderr.readline()) and line * ("Watching" not in line), ""))

        try:
            said()
            before = (tmp_path / "r-gm.pdf").read_bytes()
            route.write_text(SMALLEST.replace("trail", "trial"))
            assert "r.yaml:4: error" in said()
            assert (tmp_path / "r-gm.pdf").read_bytes() == before
            route.write_text(f"title: Mended\n{SMALLEST}")
            said()
            assert not lacking(tmp_path / "r-gm.pdf", "Mended")
        finally:
            watch.send_signal(ending)
        # A worker left running would hold the pipe open.
        assert "Traceback" not in watch.communicate(timeout=30)[1]
    assert watch.returncode == status
    assert not list(scratch.iterdir())
