"""Sets PDFs on more than one core, and starts loading WeasyPrint while the route is still being read."""

import gc
import io
import os
import signal
import tempfile
import warnings
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from multiprocessing import active_children, parent_process
from threading import Thread
from types import ModuleType
from typing import Self

from prep.core.errors import MachineError
from prep.render.job import Job, Pdf
from prep.setup import pango_line

MOST_WORKERS = 8


@cache
def engine() -> ModuleType:
    """`typeset`, which takes a third of a second to import."""
    try:
        with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            return import_module("prep.render.typeset")
    except OSError:
        raise MachineError(
            f"printing needs Pango, which is not installed. Install it with:\n  {pango_line()}"
        ) from None


def _set(job: Job) -> Pdf:
    """Layout frees almost nothing as it goes, so the collector is off, and the last job is swept up before the next."""
    if not gc.isenabled():
        _sweep()
    gc.disable()
    proof: Pdf = engine().typeset(job)
    return proof


def _sweep() -> None:
    gc.collect()
    gc.enable()


def _warm_up() -> None:
    engine()


def _start_worker(scratch: str) -> None:
    """A worker leaves Ctrl-C to its parent, and goes when the parent does, however that ends."""

    def follow_parent() -> None:
        parent = parent_process()
        assert parent
        parent.join()
        os._exit(1)

    tempfile.tempdir = scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=follow_parent, daemon=True).start()


class Press:
    """For one route's two files, one worker takes the first and this process the second. For more, workers take all."""

    def __init__(self, routes: int = 1) -> None:
        self.workers = 1 if routes == 1 else min(os.cpu_count() or 1, 2 * routes, MOST_WORKERS)
        # WeasyPrint copies the fonts to a temporary folder, which a stopped worker would leave behind.
        self.scratch = tempfile.TemporaryDirectory(prefix="prep-", ignore_cleanup_errors=True)
        self.usual_scratch, tempfile.tempdir = tempfile.tempdir, self.scratch.name
        self.pool = ProcessPoolExecutor(self.workers, initializer=_start_worker, initargs=(self.scratch.name,))
        for _ in range(self.workers):
            self.pool.submit(_warm_up)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        # Nothing is left to wait for: either every proof is in, or the run has failed.
        for worker in active_children():
            worker.terminate()
        self.pool.shutdown(cancel_futures=True)
        if engine.cache_info().currsize:
            engine().forget_fonts()
        tempfile.tempdir = self.usual_scratch
        self.scratch.cleanup()

    def rest(self) -> None:
        """Sweep up now, while nobody is waiting."""
        for _ in range(self.workers):
            self.pool.submit(_sweep)
        _sweep()

    def run(self, jobs: Iterable[Job]) -> Iterator[Pdf]:
        """The proofs, in order. A job is built only when there is nearly a worker free for it."""
        waiting: deque[Future[Pdf]] = deque()
        try:
            for job in jobs:
                if self.workers == 1 and waiting:
                    proof = _set(job)
                    yield waiting.popleft().result()
                    yield proof
                    continue
                waiting.append(self.pool.submit(_set, job))
                if len(waiting) > 2 * self.workers:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BrokenExecutor:
            raise MachineError(
                "printing stopped part way, most likely for lack of memory. Nothing was changed."
            ) from None
