"""A booklet as a PDF, made in this process."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from prep.layout.parts import Booklet
from prep.render.binding import Binding
from prep.render.html import job
from prep.render.job import Pdf
from prep.render.loading import load_typesetter


def render_pdf(booklet: Booklet, templates: Path | None = None, attachments: Mapping[str, bytes] | None = None) -> Pdf:
    """`templates` is a folder of the GM's own. With `attachments`, the PDF is a PDF/A-3 that holds them.

    It starts no process, and leaves the collector, logging and the temporary folder as it found them. Calls from
    several threads take turns.
    """
    wanted = job(booklet, templates, attachments)
    with TemporaryDirectory(ignore_cleanup_errors=True) as font_folder:
        typesetter = load_typesetter()(wanted.pieces[0].style, Path(font_folder))
        return Binding(wanted, lambda piece: partial(typesetter.set, piece)).finish()
