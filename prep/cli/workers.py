"""The worker processes of the command line. Nothing else in prep starts a process.

Each worker has a pipe of its own, and no lock or thread is shared, so a worker can be ended at any moment. The
standard `ProcessPoolExecutor` can hang when that is done to it (CPython gh-94777).
"""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from threading import Thread
from traceback import format_exc
from typing import Any, Literal, NamedTuple, Self, TypeVar

from prep.core.errors import MachineError

MOST_WORKERS = 8

Item = TypeVar("Item")
Result = TypeVar("Result")


class _Message(NamedTuple):
    """What a worker sends back."""

    kind: Literal["progress", "result", "error"]
    value: Any = None


class Workers:
    """Up to `most` processes. The first starts at once and calls `prepare`; the others start when there is work."""

    def __init__(self, most: int = MOST_WORKERS, prepare: Callable[[], object] | None = None) -> None:
        self._most = min(most, MOST_WORKERS, os.cpu_count() or 1)
        self._prepare = prepare
        self._processes: dict[Connection, multiprocessing.Process] = {}
        self._busy: dict[Connection, int] = {}
        """The position of the item that each busy worker has."""

    def __enter__(self) -> Self:
        # The workers keep their temporary files here, since one that is ended can't remove its own.
        self._scratch = tempfile.TemporaryDirectory(prefix="prep-", ignore_cleanup_errors=True)
        if self._prepare:
            try:
                self._start()
            except BaseException:
                self.__exit__()
                raise
        return self

    def __exit__(self, *exception: object) -> None:
        for pipe in list(self._processes):
            self._stop(pipe)
        self._scratch.cleanup()

    def map(
        self,
        function: Callable[[Item], Result],
        items: Iterable[Item],
        on_progress: Callable[[], object] = lambda: None,
    ) -> Iterator[Result]:
        """The results, in order. `on_progress` is called here each time that a worker calls `report_progress`."""
        for pipe, process in list(self._processes.items()):
            if pipe in self._busy or not process.is_alive():  # Left by an earlier call that failed.
                self._stop(pipe)
        results: dict[int, Result] = {}
        given = 0
        for position, item in enumerate(items):
            while len(self._busy) == self._most:
                results |= self._receive(on_progress)
            self._send(position, function, item)
            while given in results:
                yield results.pop(given)
                given += 1
        while self._busy:
            results |= self._receive(on_progress)
            while given in results:
                yield results.pop(given)
                given += 1

    def _send(self, position: int, function: Callable[[Item], object], item: Item) -> None:
        idle = [pipe for pipe in self._processes if pipe not in self._busy]
        pipe = idle[0] if idle else self._start()
        self._busy[pipe] = position
        with suppress(ConnectionError):  # The worker is dead, which `_receive` finds and reports.
            pipe.send((function, item))

    def _receive(self, on_progress: Callable[[], object]) -> dict[int, Any]:
        """Wait for any worker to speak, and give the results that came, by position."""
        results = {}
        ready = wait(list(self._busy))
        for pipe in [pipe for pipe in self._busy if pipe in ready]:
            try:
                message: _Message = pipe.recv()
            except (EOFError, OSError):
                raise MachineError(
                    "the work stopped part way, most likely for lack of memory. Close other programs and try again."
                ) from None
            if message.kind == "progress":
                on_progress()
                continue
            position = self._busy.pop(pipe)
            if message.kind == "error":
                raise message.value
            results[position] = message.value
        return results

    def _start(self) -> Connection:
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.Process(target=_work, args=(theirs, self._scratch.name, self._prepare), daemon=True)
        with theirs, _signals_held():
            process.start()
            self._processes[ours] = process
        return ours

    def _stop(self, pipe: Connection) -> None:
        process = self._processes.pop(pipe)
        self._busy.pop(pipe, None)
        process.kill()
        process.join()
        pipe.close()


@contextmanager
def _signals_held() -> Iterator[None]:
    """Signals wait for the end of the block. A process started in it inherits that, and so is safe as it starts."""
    if sys.platform == "win32":
        yield
        return
    if multiprocessing.get_start_method() != "fork":
        resource_tracker.ensure_running()  # Starting this would let the signals through again.
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM, signal.SIGHUP))
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


_pipe_to_parent: Connection | None = None


def report_progress() -> None:
    """For a long task to call after each of its steps. What the step left behind is freed."""
    if _pipe_to_parent:
        _pipe_to_parent.send(_Message("progress"))
        gc.collect()


def _work(pipe: Connection, scratch: str, prepare: Callable[[], object] | None) -> None:
    """A worker's whole life. It collects garbage only between tasks, which saves a tenth of the time of a layout."""
    global _pipe_to_parent
    _pipe_to_parent, tempfile.tempdir = pipe, scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])
    Thread(target=_end_with_parent, daemon=True).start()
    gc.disable()
    if prepare:
        with suppress(Exception):  # The first task will meet the same error, and report it.
            prepare()
    gc.freeze()
    with suppress(EOFError, OSError, MemoryError):
        while True:
            pipe.send(_attempt(*pipe.recv()))
            gc.collect()


def _attempt(function: Callable[[Any], object], item: object) -> _Message:
    try:
        return _Message("result", function(item))
    except Exception as error:
        error.add_note(f"In a worker:\n{format_exc()}")
        return _Message("error", error)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
