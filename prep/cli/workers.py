"""The worker processes of the command line, as it sees them. Nothing else in prep starts a process.

Each worker has a pipe of its own, and no lock or thread is shared, so a worker can be ended at any moment. The
standard `ProcessPoolExecutor` can hang when that is done to it (CPython gh-94777).
"""

import atexit
import multiprocessing
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from heapq import heappop, heappush
from itertools import count
from multiprocessing.connection import Connection, wait
from typing import Any, Self, TypeVar

from prep.cli import worker
from prep.core.errors import MachineError
from prep.files.elsewhere import away_from_current_folder

MOST_WORKERS = 8

Item = TypeVar("Item")
Result = TypeVar("Result")


class Workers:
    """Up to `most` processes. With `prepare`, they start at once and call it; without, when there is work."""

    def __init__(self, most: int = MOST_WORKERS, prepare: Callable[[], object] | None = None) -> None:
        self.most = min(most, MOST_WORKERS, os.cpu_count() or 1)
        self._prepare = prepare
        self._processes: list[multiprocessing.Process] = []
        self._idle: list[Connection] = []
        self._busy: dict[Connection, int] = {}
        """The number of the task that each busy worker has."""
        self._queue: list[tuple[int, int, Callable[[Any], object], object]] = []
        self._answers: dict[int, worker.Answer] = {}
        self._numbers = count()

    def __enter__(self) -> Self:
        # The workers keep their temporary files here, since one that is ended can't remove its own.
        with worker.signals_held():
            self._scratch = tempfile.TemporaryDirectory(prefix="prep-", ignore_cleanup_errors=True)
        atexit.register(self._stop)  # Should a signal cut `__exit__` short, Python would wait for them for ever.
        if self._prepare:
            try:
                self._launch()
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
        self.begin_afresh()
        waits = [self.start(function, item) for item in items]
        return (wait_for_it() for wait_for_it in waits)

    def begin_afresh(self) -> None:
        """Drop what earlier work left when it failed. An idle worker's pipe has something to read only if it died."""
        if self._busy or wait(self._idle, timeout=0):
            self._stop()
        self._queue.clear()
        self._answers.clear()

    def start(self, function: Callable[[Item], Result], item: Item, urgency: int = 0) -> Callable[[], Result]:
        """Queue a task, and give the function that waits for its result or raises its error."""
        if not self._processes:
            self._launch()
        number = next(self._numbers)
        heappush(self._queue, (-urgency, number, function, item))
        self._exchange(timeout=0)

        def result() -> Result:
            while number not in self._answers:
                self._exchange(timeout=None)
            value: Result
            value, error = self._answers.pop(number)
            if error:
                raise error
            return value

        return result

    def _exchange(self, timeout: float | None) -> None:
        """Take the answers that are ready, and give each idle worker a task."""
        ready = wait(list(self._busy), timeout)
        for pipe in [pipe for pipe in self._busy if pipe in ready]:
            try:
                self._answers[self._busy[pipe]] = pipe.recv()
            except (EOFError, OSError):
                raise MachineError(
                    "the work stopped part way, most likely for lack of memory. Close other programs and try again."
                ) from None
            del self._busy[pipe]
            self._idle.append(pipe)
        while self._queue and self._idle:
            (_, number, function, item), pipe = heappop(self._queue), self._idle.pop()
            self._busy[pipe] = number
            with suppress(ConnectionError):  # The worker is dead, which the next exchange finds and reports.
                pipe.send((function, item))

    def _launch(self) -> None:
        """Where it can be, slow preparation is done once, in a process that then forks into all the workers."""
        shares_preparation = bool(self._prepare) and worker.CAN_FORK
        for family_size in [self.most] if shares_preparation else [1] * self.most:
            with worker.signals_held():  # Until its pipes are freed, too: Python ignores a Ctrl-C during a `__del__`.
                self._launch_family(family_size)

    def _launch_family(self, size: int) -> None:
        ours, theirs = zip(*(multiprocessing.Pipe() for _ in range(size)), strict=True)
        self._idle += ours
        with away_from_current_folder() as folder:
            arguments = (theirs, folder, self._scratch.name, self._prepare)
            process = multiprocessing.Process(target=worker.live, args=arguments)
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
