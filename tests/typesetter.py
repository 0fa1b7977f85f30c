"""One typesetter for all the tests of a process, since typesetting is the slowest thing that they do.

The PDFs are real. What is spared is starting workers and reading the styles for each command, and setting again a
piece that another test has set, such as the reference at the back of every GM's file.
"""

import re
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from prep.cli.pdf_workers import PdfWorkers
from prep.render.loading import load_typesetter

_BLANK = '<html lang="en"><title>Blank</title><h1>Blank</h1></html>'


class SharedTypesetter:
    def __init__(self, font_folders):
        self._font_folders = font_folders
        self._by_style = {}
        self._set_before = defaultdict(list)
        """Pieces with their PDFs, by their HTML."""
        self._is_left_blank = lambda piece: False

    def stand_in(self, patch):
        """For the command line's workers, and for the typesetter that the API and the browser make for each file."""
        patch.setattr("prep.cli.pdf_workers.PdfWorkers", partial(_NoWorkers, self))
        patch.setattr("prep.render.pdf.load_typesetter", lambda: lambda style, font_folder: self)

    def forget_whole_files(self):
        """Call this between two printings of a players' file, archive or recap that should give the same bytes."""
        for known in self._set_before.values():
            known[:] = [(piece, pdf) for piece, pdf in known if piece.role != "whole"]

    def leaving_gm_pages_blank(self):
        """A GM's file is still worked out as far as its HTML, and saved. It alone is cut into parts."""
        return self._leaving_blank(lambda piece: piece.role == "part")

    def leaving_spare_days_blank(self):
        return self._leaving_blank(_is_spare_days)

    @contextmanager
    def _leaving_blank(self, is_left_blank):
        before, self._is_left_blank = self._is_left_blank, is_left_blank
        try:
            yield
        finally:
            self._is_left_blank = before

    def set(self, piece):
        if self._is_left_blank(piece):
            piece = piece._replace(html=_BLANK, drawings={})
        if piece.style.templates:  # A GM's own pages may add fonts, which must not stay for the next piece.
            return self._new(piece.style).set(piece)
        for old, pdf in self._set_before[piece.html]:
            if old == piece:
                return pdf
        if piece.style not in self._by_style:
            self._by_style[piece.style] = self._new(piece.style)
        pdf = self._by_style[piece.style].set(piece)
        self._set_before[piece.html].append((piece, pdf))
        return pdf

    def _new(self, style):
        return load_typesetter()(style, Path(mkdtemp(dir=self._font_folders)))


def _is_spare_days(piece):
    pages = re.findall(r'<section class="page ([^"]*)"', piece.html)
    return piece.role == "part" and all("spare-days" in styles.split() for styles in pages)


class _NoWorkers(PdfWorkers):
    def __init__(self, typesetter, *arguments, **options):
        super().__init__(*arguments, **options)
        self._typesetter = typesetter

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        pass

    def _start_piece(self, piece):
        return partial(self._typesetter.set, piece)
