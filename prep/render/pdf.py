"""A booklet as one PDF: its pieces are typeset, here or in other processes, and then joined."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from prep.layout.parts import Booklet
from prep.render import joining
from prep.render.html import job
from prep.render.job import Job, Pdf, StartPiece
from prep.render.loading import load_typesetter
from prep.render.pdf_objects import unpickled, written


def render_pdf(booklet: Booklet, templates: Path | None = None, attachments: Mapping[str, bytes] | None = None) -> Pdf:
    """`templates` is a folder of the GM's own. With `attachments`, the PDF is a PDF/A-3 that holds them.

    It starts no process, and leaves the collector, logging and the temporary folder as it found them. Calls from
    several threads take turns.
    """
    wanted = job(booklet, templates, attachments)
    with TemporaryDirectory(ignore_cleanup_errors=True) as font_folder:
        typesetter = load_typesetter()(wanted.pieces[0].style, Path(font_folder))
        return PendingPdf(wanted, lambda piece: partial(typesetter.set, piece)).finish()


class PendingPdf:
    """Starts a job's pieces at once, unless each must wait to be told the number of its first page."""

    def __init__(self, job: Job, start_piece: StartPiece) -> None:
        self.job, self._start_piece = job, start_piece
        are_independent = job.footers or len(job.pieces) == 1
        self._waits = [start_piece(piece) for piece in job.pieces] if are_independent else []

    def finish(self, after_each_piece: Callable[[], object] = lambda: None) -> Pdf:
        parts: list[Pdf] = []
        pages = 0
        for number, piece in enumerate(self.job.pieces):
            wait = self._waits[number] if self._waits else self._start_piece(piece._replace(first_page=pages + 1))
            parts.append(wait())
            pages += parts[-1].pages
            after_each_piece()
        first, *others = parts
        if not others:
            return first
        counts = [part.pages for part in parts]
        wait_for_footers = self._start_piece(self.job.footers(counts)) if self.job.footers else None
        whole = unpickled(first.pdf)
        for number, part in enumerate(others, start=1):
            joining.append(whole, unpickled(part.pdf), number)
        if wait_for_footers:
            parts.append(wait_for_footers())
            joining.add_footers(whole, unpickled(parts[-1].pdf), len(parts))
        warnings = (warning for part in parts for warning in part.warnings)
        return Pdf(written(whole), pages, tuple(dict.fromkeys(warnings)))
