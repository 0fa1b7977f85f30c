"""A worker process, from the inside."""

import multiprocessing
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Thread
from traceback import format_exc
from typing import Any, NamedTuple

from prep.files.elsewhere import away_from_current_folder

CAN_FORK = sys.platform == "linux"
"""On macOS, a process that has loaded the system's libraries may crash if it forks."""


class Answer(NamedTuple):
    value: Any = None
    error: Exception | None = None


@contextmanager
def signals_held() -> Iterator[None]:
    """Signals wait for the end of the block. A process started in it inherits that, and so is safe as it starts."""
    if sys.platform == "win32":
        yield
        return
    if multiprocessing.get_start_method() != "fork":
        with away_from_current_folder():
            resource_tracker.ensure_running()  # Starting this would let the signals through again.
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM, signal.SIGHUP))
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def live(pipes: Sequence[Connection], folder: Path | None, scratch: str, prepare: Callable[[], object] | None) -> None:
    """Prepare, and then serve the one pipe, or fork into a worker for each of several."""
    if folder:
        os.chdir(folder)
    tempfile.tempdir = scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    _end_when_told()
    if prepare:
        with suppress(Exception):  # The first task will meet the same error, and report it.
            prepare()
    if len(pipes) == 1:
        _serve(pipes[0])
    else:
        _fork_into_workers(pipes)


def _fork_into_workers(pipes: Sequence[Connection]) -> None:
    """They are daemons, so `multiprocessing` ends them and waits for them when this process exits."""
    with suppress(OSError), signals_held():  # The parent finds that a worker is missing by its closed pipe.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        for position, pipe in enumerate(pipes):
            arguments = (pipe, pipes[position + 1 :])
            multiprocessing.get_context("fork").Process(target=_serve, args=arguments, daemon=True).start()
            pipe.close()
    if all(pipe.closed for pipe in pipes):
        _wait_for_parent_to_end()


def _serve(pipe: Connection, others: Sequence[Connection] = ()) -> None:
    _end_when_told()
    for other in others:
        other.close()
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError, MemoryError):
        while True:
            pipe.send(_attempt(*pipe.recv()))


def _attempt(function: Callable[[Any], object], item: object) -> Answer:
    try:
        return Answer(function(item))
    except Exception as error:
        error.add_note(f"In a worker:\n{format_exc()}")
        return Answer(error=error)


def _end_when_told() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])


def _wait_for_parent_to_end() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()


def _end_with_parent() -> None:
    _wait_for_parent_to_end()
    os._exit(1)
