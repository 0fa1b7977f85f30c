"""A pool of worker processes for the command line.

Each worker has a pipe of its own, and no lock or thread is shared, so Ctrl-C can end a worker at any moment. The
standard `ProcessPoolExecutor` can hang when that is done to it (CPython gh-94777).
"""

import atexit
import multiprocessing
import os
import pickle
import signal
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from pathlib import Path
from threading import Thread
from traceback import format_exc
from typing import Any, NamedTuple, Self, TypeVar

from prep.core.errors import MachineError
from prep.files.elsewhere import away_from_current_folder

MOST_WORKERS = 8
CAN_FORK = sys.platform == "linux"
"""On macOS, a process that has loaded the system's libraries may crash if it forks."""

Item = TypeVar("Item")
Result = TypeVar("Result")


class _Outcome(NamedTuple):
    value: Any = None
    error: Exception | None = None


class Workers:
    """Up to `most` processes. They start at once, and call `preload` while this process does other things."""

    def __init__(self, most: int = MOST_WORKERS, preload: Callable[[], object] | None = None) -> None:
        self.size = min(most, MOST_WORKERS, os.cpu_count() or 1)
        self._preload = preload
        self._processes: list[multiprocessing.Process] = []
        self._idle: list[Connection] = []
        self._busy: dict[Connection, int] = {}
        """The number of the task that each busy worker has."""
        self._queue: deque[tuple[int, Callable[[Any], object], object]] = deque()
        self._outcomes: dict[int, _Outcome] = {}
        self._task_numbers = count()

    def __enter__(self) -> Self:
        # The workers keep their temporary files here, since one that is ended can't remove its own.
        with _signals_held():
            self._scratch = tempfile.TemporaryDirectory(prefix="prep-", ignore_cleanup_errors=True)
        atexit.register(self._stop)  # Should a signal cut `__exit__` short, Python would wait for them for ever.
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self._stop()
        atexit.unregister(self._stop)
        self._scratch.cleanup()

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """The results, in order."""
        self.discard_unfinished_tasks()
        waits = [self.submit(function, item) for item in items]
        return (wait_for_result() for wait_for_result in waits)

    def discard_unfinished_tasks(self) -> None:
        """Recover from earlier work that failed. An idle worker's pipe has something to read only if it died."""
        if self._busy or wait(self._idle, timeout=0):
            self._stop()
        self._queue.clear()
        self._outcomes.clear()

    def submit(self, function: Callable[[Item], Result], item: Item) -> Callable[[], Result]:
        """Queue a task, and give the function that waits for its result or raises its error."""
        if not self._processes:
            self._start()
        number = next(self._task_numbers)
        self._queue.append((number, function, item))
        self._collect_and_hand_out(timeout=0)

        def wait_for_result() -> Result:
            while number not in self._outcomes:
                self._collect_and_hand_out(timeout=None)
            value: Result
            value, error = self._outcomes.pop(number)
            if error:
                raise error
            return value

        return wait_for_result

    def _collect_and_hand_out(self, timeout: float | None) -> None:
        """Take the outcomes that are ready, and give each idle worker a task."""
        ready = wait(list(self._busy), timeout)
        for pipe in [pipe for pipe in self._busy if pipe in ready]:
            try:
                self._outcomes[self._busy[pipe]] = pipe.recv()
            except (EOFError, OSError):
                raise MachineError(
                    "the work stopped part way, because one of prep's processes crashed or was killed. Try again."
                ) from None
            del self._busy[pipe]
            self._idle.append(pipe)
        while self._queue and self._idle:
            (number, function, item), pipe = self._queue.popleft(), self._idle.pop()
            self._busy[pipe] = number
            with suppress(ConnectionError):  # The worker is dead, which the next call finds and reports.
                pipe.send((function, item))

    def _start(self) -> None:
        """Where it is safe, one process preloads and then forks into all the workers, so that it is done once."""
        for workers in [self.size] if CAN_FORK else [1] * self.size:
            with _signals_held():  # Until its pipes are freed, too: Python ignores a Ctrl-C during a `__del__`.
                self._start_process(workers)

    def _start_process(self, workers: int) -> None:
        ours, theirs = zip(*(multiprocessing.Pipe() for _ in range(workers)), strict=True)
        self._idle += ours
        with away_from_current_folder() as folder:
            arguments = (theirs, folder, self._scratch.name, self._preload)
            process = multiprocessing.Process(target=_preload_and_serve, args=arguments)
            process.start()
        self._processes.append(process)
        for pipe in theirs:
            pipe.close()

    def _stop(self) -> None:
        for process in self._processes:
            process.terminate()
        for process in self._processes:
            process.join()
        for pipe in (*self._idle, *self._busy):
            pipe.close()
        self._processes, self._idle, self._busy = [], [], {}


@contextmanager
def _signals_held() -> Iterator[None]:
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


# The rest runs in the workers.


def _preload_and_serve(
    pipes: Sequence[Connection], folder: Path | None, scratch: str, preload: Callable[[], object] | None
) -> None:
    if folder:
        os.chdir(folder)
    tempfile.tempdir = scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    _allow_termination()
    if preload:
        with suppress(Exception):  # The first task will meet the same error, and report it.
            preload()
    if len(pipes) == 1:
        _serve(pipes[0])
    else:
        _fork_a_worker_for_each(pipes)


def _fork_a_worker_for_each(pipes: Sequence[Connection]) -> None:
    """They are daemons, so `multiprocessing` ends them and waits for them when this process exits."""
    with suppress(OSError), _signals_held():  # The parent finds that a worker is missing by its closed pipe.
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        for position, pipe in enumerate(pipes):
            arguments = (pipe, pipes[position + 1 :])
            multiprocessing.get_context("fork").Process(target=_serve, args=arguments, daemon=True).start()
            pipe.close()
    if all(pipe.closed for pipe in pipes):
        _wait_for_parent_to_end()


def _serve(pipe: Connection, inherited_pipes: Sequence[Connection] = ()) -> None:
    _allow_termination()
    for inherited in inherited_pipes:
        inherited.close()
    Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, OSError, MemoryError):
        while True:
            pipe.send_bytes(_run_pickled_task(pipe.recv_bytes()))


def _run_pickled_task(task: bytes) -> bytes:
    """The pickling is done here so that a bug in it comes back as an error, and doesn't end the worker."""
    try:
        function, item = pickle.loads(task)
        return pickle.dumps(_Outcome(function(item)))
    except Exception as error:
        report = f"In a worker:\n{format_exc()}"
        error.add_note(report)
        with suppress(Exception):  # Not every exception can be pickled and read back.
            pickle.loads(outcome := pickle.dumps(_Outcome(error=error)))
            return outcome
        return pickle.dumps(_Outcome(error=RuntimeError(report)))


def _allow_termination() -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGTERM])


def _wait_for_parent_to_end() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()


def _exit_with_parent() -> None:
    _wait_for_parent_to_end()
    os._exit(1)
