"""A booklet as a PDF, made in this process."""

from collections.abc import Mapping
from pathlib import Path

from prep.layout.parts import Booklet
from prep.render.html import job
from prep.render.job import Pdf
from prep.render.loading import load_typesetter


def render_pdf(booklet: Booklet, templates: Path | None = None, attachments: Mapping[str, bytes] | None = None) -> Pdf:
    """`templates` is a folder of the GM's own. With `attachments`, the PDF is a PDF/A-3 that holds them.

    It starts no process, and leaves the collector, logging and the temporary folder as it found them. Calls from
    several threads take turns.
    """
    return load_typesetter()(job(booklet, templates, attachments), lambda: None)
