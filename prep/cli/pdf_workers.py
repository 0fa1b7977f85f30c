"""Sets the pieces of PDFs side by side, and starts loading WeasyPrint while the route is still being read."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING

from prep.cli.terminal import progress_bar
from prep.cli.workers import Workers
from prep.render.job import Job, Pdf, Piece, Start, Style
from prep.render.loading import load_typesetter

if TYPE_CHECKING:
    from prep.render.binding import Binding
    from prep.render.typeset import Typesetter

USUAL_PIECES = 3
"""Of a GM's file: the run sheet, the cards and the reference."""
LONG_HTML = 200_000
"""Characters, which is about three seconds' work."""


class PdfWorkers(Workers):
    def __init__(self, routes: int = 1, prints_again: bool = False) -> None:
        super().__init__(most=USUAL_PIECES * routes, prepare=load_typesetter)
        self._shows_progress = routes == 1  # Several routes have a bar of their own.
        self._memory = Remembering(self._start_piece) if prints_again else None

    def typeset(self, jobs: Iterable[Job]) -> Iterator[Pdf]:
        """The PDFs, in order."""
        from prep.render.binding import Binding

        self.begin_afresh()
        if self._memory:
            self._memory.next_round()
        begun: deque[Binding] = deque()
        for job in jobs:
            begun.append(Binding(job, self._memory.start if self._memory else self._start_piece))
            if len(begun) > 2 * self.most:
                yield self._finish(begun.popleft())
        while begun:
            yield self._finish(begun.popleft())

    def _start_piece(self, piece: Piece) -> Callable[[], Pdf]:
        """The longest go first, so that the workers end together. Footers hold up a file that is otherwise done."""
        return self.start(_set, piece, sys.maxsize if piece.role == "footers" else len(piece.html))

    def _finish(self, binding: "Binding") -> Pdf:
        """A very long booklet has a progress bar on a terminal."""
        pieces = len(binding.job.pieces)
        if not (self._shows_progress and pieces > 1 and len(binding.job.html) > LONG_HTML):
            return binding.finish()
        with progress_bar(pieces, "Printing") as advance:
            return binding.finish(partial(advance, 1))


class Remembering:
    """Sets only the pieces that differ from all those of the round before, for `--watch`."""

    def __init__(self, start: Start) -> None:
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


def _set(piece: Piece) -> Pdf:
    if piece.style.templates:  # A GM's own pages may add fonts, which must not stay for the next piece.
        _typesetter.cache_clear()
    return _typesetter(piece.style).set(piece)


@lru_cache(maxsize=1)
def _typesetter(style: Style) -> "Typesetter":
    """A worker's temporary files are removed with the worker."""
    return load_typesetter()(style, Path(mkdtemp()))
