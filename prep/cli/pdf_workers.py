"""Sets the pieces of PDFs side by side, and starts loading WeasyPrint while the route is still being read."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING

from prep.cli.terminal import progress_bar
from prep.cli.workers import Workers
from prep.render.job import Job, Pdf, Piece, StartPiece, Style
from prep.render.loading import load_typesetter

if TYPE_CHECKING:
    from prep.render.pdf import PendingPdf
    from prep.render.typeset import Typesetter

USUAL_PIECES = 3
"""Of a GM's file: the run sheet, the cards and the reference."""
LONG_HTML = 200_000
"""Characters, which is about three seconds' work."""


class PdfWorkers(Workers):
    def __init__(self, routes: int = 1, prints_again: bool = False) -> None:
        super().__init__(most=USUAL_PIECES * routes, preload=load_typesetter)
        self._shows_progress = routes == 1  # Several routes have a bar of their own.
        self._cache = PieceCache(self._start_piece) if prints_again else None

    def typeset(self, jobs: Iterable[Job]) -> Iterator[Pdf]:
        """The PDFs, in order."""
        from prep.render.pdf import PendingPdf

        self.discard_unfinished_tasks()
        if self._cache:
            self._cache.next_round()
        begun: deque[PendingPdf] = deque()
        for job in jobs:
            begun.append(PendingPdf(job, self._cache.start if self._cache else self._start_piece))
            if len(begun) > 2 * self.size:
                yield self._finish(begun.popleft())
        while begun:
            yield self._finish(begun.popleft())

    def _start_piece(self, piece: Piece) -> Callable[[], Pdf]:
        return self.submit(_set_piece, piece)

    def _finish(self, pending: "PendingPdf") -> Pdf:
        """A very long booklet has a progress bar on a terminal."""
        pieces = len(pending.job.pieces)
        if not (self._shows_progress and pieces > 1 and len(pending.job.html) > LONG_HTML):
            return pending.finish()
        with progress_bar(pieces, "Printing") as advance:
            return pending.finish(partial(advance, 1))


class PieceCache:
    """Sets only the pieces that differ from all those of the round before, for `--watch`."""

    def __init__(self, start: StartPiece) -> None:
        self._start = start
        self._before: list[tuple[Piece, Pdf]] = []
        self._now: list[tuple[Piece, Pdf]] = []

    def next_round(self) -> None:
        """A round that a bad edit cut short before it set anything is passed over."""
        self._before, self._now = self._now or self._before, []

    def start(self, piece: Piece) -> Callable[[], Pdf]:
        known = next((pdf for old, pdf in self._before if old == piece), None)
        wait = self._start(piece) if known is None else lambda: known

        def wait_and_remember() -> Pdf:
            self._now.append((piece, pdf := wait()))
            return pdf

        return wait_and_remember


def _set_piece(piece: Piece) -> Pdf:
    if piece.style.templates:  # A GM's own pages may add fonts, which must not stay for the next piece.
        _typesetter.cache_clear()
    return _typesetter(piece.style).set(piece)


@lru_cache(maxsize=1)
def _typesetter(style: Style) -> "Typesetter":
    """A worker's temporary files are removed with the worker."""
    return load_typesetter()(style, Path(mkdtemp()))
