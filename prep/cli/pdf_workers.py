"""Sets PDFs side by side, and starts loading WeasyPrint while the route is still being read."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack

from prep.cli.terminal import progress_bar
from prep.cli.workers import Workers, report_progress
from prep.render.job import Job, Pdf
from prep.render.loading import load_typesetter

Typeset = Callable[[Iterable[Job]], Iterator[Pdf]]


class PdfWorkers(Workers):
    def __init__(self, routes: int = 1) -> None:
        super().__init__(most=2 * routes, prepare=load_typesetter)
        self._shows_progress = routes == 1  # Several routes have a bar of their own.

    def typeset(self, jobs: Iterable[Job]) -> Iterator[Pdf]:
        """The PDFs, in order. A booklet long enough to come in pieces has a progress bar on a terminal."""
        with ExitStack() as open_bars:
            bars = []

            def with_bars() -> Iterator[Job]:
                for job in jobs:
                    if self._shows_progress and len(job.pieces) > 1:
                        bars.append(open_bars.enter_context(progress_bar(len(job.pieces), "Printing")))
                    yield job

            def advance() -> None:
                if bars:
                    bars[-1](1)

            for pdf in self.map(_typeset, with_bars(), advance):
                open_bars.close()
                bars.clear()
                yield pdf


class Remembering:
    """Sets only the jobs that differ from those of the last time, for `--watch`."""

    def __init__(self, typeset: Typeset) -> None:
        self._typeset = typeset
        self._last: list[tuple[Job, Pdf]] = []

    def typeset(self, jobs: Iterable[Job]) -> Iterator[Pdf]:
        wanted = list(jobs)
        known = [next((pdf for old, pdf in self._last if old == job), None) for job in wanted]
        fresh = iter(list(self._typeset(job for job, pdf in zip(wanted, known, strict=True) if pdf is None)))
        pdfs = [pdf or next(fresh) for pdf in known]
        self._last = list(zip(wanted, pdfs, strict=True))
        return iter(pdfs)


def _typeset(job: Job) -> Pdf:
    return load_typesetter()(job, report_progress)
