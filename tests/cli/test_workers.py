"""The workers, under every way of starting them and every way of being stopped."""

import gc
import multiprocessing
import operator
import os
import signal
import subprocess
import sys
import tempfile
import time
import traceback
from pathlib import Path

import pytest

from prep.cli.workers import CAN_FORK, Workers
from prep.core.errors import MachineError
from tests.support import EXAMPLES, ROUTES

posix_only = pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")


@pytest.fixture
def scratch():
    """Python's fork server keeps a socket here, and under `tmp_path` that may be too long a path for one."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


@pytest.fixture(params=multiprocessing.get_all_start_methods())
def start(request, tmp_path, scratch):
    """Starts prep in a process group of its own, as a shell does, with `scratch` for its temporary folder."""
    program = (
        f"import multiprocessing, signal; multiprocessing.set_start_method({request.param!r});"
        "signal.signal(signal.SIGINT, signal.default_int_handler); from prep.cli.app import main; main()"
    )
    return lambda *arguments: subprocess.Popen(
        [sys.executable, "-c", program, *arguments],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def ending(process, scratch):
    """The exit status, once it is known that nothing is left behind. A worker left running would hold the pipes."""
    _, errors = process.communicate(timeout=120)
    assert "Traceback" not in errors
    assert list(scratch.iterdir()) == []
    return process.returncode


def test_a_packet_prints(start, tmp_path, scratch):
    assert ending(start("packet", ROUTES / "smallest.yaml"), scratch) == 0
    assert {path.name for path in tmp_path.glob("output/*.pdf")} == {"smallest-gm.pdf", "smallest-players.pdf"}


def test_choices_are_compared(start, scratch):
    assert ending(start("odds", "--compare", ROUTES / "smallest.yaml"), scratch) == 0


@posix_only
@pytest.mark.parametrize(
    ("sent", "to_all", "sign", "status"),
    [(signal.SIGINT, True, "prep-*", 1), (signal.SIGTERM, False, "prep-*/*/*", 128 + signal.SIGTERM)],
    ids=["Ctrl-C as the workers start", "SIGTERM as they work"],
)
def test_it_stops_tidily(sent, to_all, sign, status, start, scratch):
    process = start("packet", *(EXAMPLES / f"{name}.yaml" for name in ("salt-road", "three-roads", "eel-marsh")))
    while not has_entry(scratch, sign):
        assert process.poll() is None
        time.sleep(0.005)
    (os.killpg if to_all else os.kill)(process.pid, sent)
    assert ending(process, scratch) == status


@posix_only
def test_the_workers_end_when_prep_is_killed(start, scratch):
    process = start("packet", *(EXAMPLES / f"{name}.yaml" for name in ("salt-road", "three-roads", "eel-marsh")))
    while not has_entry(scratch, "prep-*/*/*"):
        assert process.poll() is None
        time.sleep(0.005)
    process.kill()
    _, errors = process.communicate(timeout=120)  # A worker left running would hold the pipes.
    assert "Traceback" not in errors


def has_entry(folder, pattern):
    try:
        return any(folder.glob(pattern))
    except FileNotFoundError:
        return False


def test_results_come_in_order():
    with Workers() as workers:
        assert list(workers.map(abs, range(0, -50, -1))) == list(range(50))


def test_an_error_comes_back_as_itself_and_the_workers_carry_on():
    with Workers() as workers:
        with pytest.raises(ValueError, match="seven"):
            list(workers.map(int, ["1", "seven", "3", "4"]))
        assert list(workers.map(int, ["5", "6"])) == [5, 6]


class UnreadableItem:
    def __reduce__(self):
        return len, (7,)


@pytest.mark.parametrize(
    ("function", "item", "error", "words"),
    [
        (len, 7, TypeError, "has no len"),
        (memoryview, b"", TypeError, "cannot pickle"),
        (str, UnreadableItem(), TypeError, "has no len"),
        (exec, "raise TypeError('a bug', lambda: 0)", RuntimeError, "TypeError.*a bug"),
    ],
)
def test_a_bug_in_a_worker_comes_back_with_its_traceback(function, item, error, words):
    with Workers() as workers, pytest.raises(error, match=words) as raised:
        list(workers.map(function, [item]))
    assert "In a worker:\nTraceback" in "".join(traceback.format_exception(raised.value))


@pytest.fixture(params=[False, True] if CAN_FORK else [False], ids=lambda forks: "forked" if forks else "each alone")
def either_way(request, monkeypatch):
    monkeypatch.setattr("prep.cli.workers.CAN_FORK", request.param)


def test_a_worker_that_dies_is_an_error_and_is_replaced(either_way):
    with Workers() as workers:
        with pytest.raises(MachineError, match="stopped part way"):
            list(workers.map(os._exit, [1, 1]))
        assert list(workers.map(int, ["5", "6"])) == [5, 6]


@posix_only
def test_no_worker_outlives_the_block(either_way):
    with Workers() as workers:
        ids = set(workers.map(operator.call, [os.getpid] * 8))
        workers.submit(time.sleep, 600)
    assert ids
    for process_id in ids:
        with pytest.raises(ProcessLookupError):
            os.kill(process_id, 0)


def test_workers_with_large_results_unread_can_be_ended(either_way):
    with Workers() as workers:
        assert len(next(workers.map(bytes, [5_000_000] * 6))) == 5_000_000
    assert multiprocessing.active_children() == []


def test_the_host_is_left_as_it_was():
    def state():
        return tempfile.gettempdir(), gc.isenabled(), gc.get_freeze_count(), signal.getsignal(signal.SIGINT)

    before = state()
    other = multiprocessing.Process(target=time.sleep, args=(600,), daemon=True)
    other.start()
    try:
        with Workers(preload=dict) as workers:
            assert list(workers.map(abs, [-1])) == [1]
            assert state() == before
        assert other.is_alive()
    finally:
        other.kill()
        other.join()


def test_python_ends_even_if_the_block_is_never_left():
    program = "from prep.cli.workers import Workers; workers = Workers(preload=dict).__enter__()"
    assert subprocess.run([sys.executable, "-c", program], timeout=60, check=False).returncode == 0
