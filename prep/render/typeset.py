"""Set a piece with WeasyPrint. Import this through `load_typesetter`, which explains a missing Pango."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from threading import Lock
from typing import Any

from weasyprint import CSS, DEFAULT_OPTIONS, HTML, Attachment
from weasyprint.pdf import generate_pdf
from weasyprint.text.fonts import FontConfiguration

from prep.core.errors import MachineError, refusal
from prep.layout.parts import Chart, Die, Map, RouteStrip, Ruler
from prep.render import drawings, scripts
from prep.render.forms import finish_form
from prep.render.job import Pdf, Piece, Style
from prep.render.map.sheet import Sheet
from prep.render.map.svg import svg
from prep.render.pdf_objects import pickled, written
from prep.render.resources import BASE, Files, logged_warnings
from prep.render.standards import declare_pdf_ua, mend_tags

_FIXED_DATE = datetime(2000, 1, 1, tzinfo=UTC)
"""For attachments, so that the same journey gives the same bytes."""
_WITHOUT_FOOTERS = "@page { @bottom-left { content: none } @bottom-right { content: none } }"
_FROM_A_PAGE = (
    "@page :first {{ counter-reset: page {page} }} html {{ break-before: {side} }}"
    " @page {{ @bottom-right {{ content: counter(page) }} }}"
)
"""Such a piece knows where it begins, but not how many pages there will be in all."""
_ONE_AT_A_TIME = Lock()
"""Pango is not safe to share between threads."""


class Typesetter:
    """Sets any number of pieces in one style, which it reads once. `font_folder` is for its copies of the fonts."""

    def __init__(self, style: Style, font_folder: Path) -> None:
        if any("\ud800" <= character <= "\udfff" for character in str(font_folder)):  # Fontconfig is told of it in XML.
            raise MachineError("the name of the temporary folder is not UTF-8. Set TMPDIR to another folder.")
        self._style = style
        with _ONE_AT_A_TIME, logged_warnings() as self._style_warnings, self._blaming_templates():
            self._fonts = FontConfiguration()
            # WeasyPrint would make a folder for the copies, and leave it until the collector came by.
            self._fonts._folder = font_folder
            options = {"base_url": BASE, "url_fetcher": Files(dict(style.files)), "font_config": self._fonts}
            self._sheets = [CSS(string=text, **options) for text in style.sheets]

    def set(self, piece: Piece) -> Pdf:
        with _ONE_AT_A_TIME, logged_warnings() as logged, self._blaming_templates():
            pdf, missing = self._drawn(piece)
            pages = pdf.pages["Count"]
            content = written(pdf, bool(piece.attachments)) if piece.role == "whole" else pickled(pdf)
        lacking = [scripts.missing_warning(character) for character in sorted(missing) if character in piece.html]
        return Pdf(content, pages, (*lacking, *self._style_warnings, *logged))

    def _drawn(self, piece: Piece) -> tuple[Any, frozenset[str]]:
        """A `pydyf.PDF`, and the characters that no font has. Only drawing shows those, so it may be set twice."""
        drawn = {name: _file_of(drawing) for name, drawing in piece.drawings.items()}
        resources = Files({**dict(self._style.files), **drawn})
        missing: frozenset[str] = frozenset()
        while True:
            options = self._options(piece, resources)
            source = HTML(string=scripts.with_codes(piece.html, missing), base_url=BASE, url_fetcher=resources)
            scripts.set_directions(source.etree_element)
            scripts.keep_case(source.etree_element, missing)
            document = source.render(self._fonts, **options)
            pdf = generate_pdf(document, target=None, zoom=1, **options)
            found = {chr(code) for font in document.fonts.values() for code in font.missing}
            if found <= missing:
                finish_form(document, pdf, piece.mark)
                mend_tags(pdf)
                if piece.attachments:
                    declare_pdf_ua(pdf)
                return pdf, missing
            missing |= found

    def _options(self, piece: Piece, resources: Files) -> dict[str, Any]:
        sheets = self._sheets
        if piece.first_page:
            side = "recto" if piece.first_page % 2 else "verso"
            sheets = [*sheets, CSS(string=_FROM_A_PAGE.format(page=piece.first_page, side=side), url_fetcher=resources)]
        elif piece.role == "part":
            sheets = [*sheets, CSS(string=_WITHOUT_FOOTERS, url_fetcher=resources)]
        options = {
            "stylesheets": sheets,
            "pdf_variant": None if piece.role == "footers" else "pdf/ua-1",
            "pdf_version": "1.7",
            "pdf_forms": bool(piece.mark),
        }
        if piece.attachments:
            dates = {"created": _FIXED_DATE, "modified": _FIXED_DATE}
            attachments = [  # Each can be used only once.
                Attachment(string=content, name=name, url_fetcher=resources, relationship="Source", **dates)
                for name, content in piece.attachments.items()
            ]
            options |= {"pdf_variant": "pdf/a-3a", "output_intent": "srgb", "attachments": attachments}
        return {**DEFAULT_OPTIONS, **options}

    @contextmanager
    def _blaming_templates(self) -> Iterator[None]:
        try:
            yield
        except (OSError, MemoryError, MachineError):
            raise
        except Exception as error:  # WeasyPrint fails on some unusual HTML, such as a button outside a form.
            if not self._style.templates:
                raise
            remedy = "Undo your last change to them, or remove a file to get ours back."
            raise refusal(self._style.templates, f"these templates can't be laid out ({error}).", remedy) from None


def _file_of(drawing: Die | Chart | RouteStrip | Ruler | Map | Sheet) -> bytes:
    if isinstance(drawing, Map):
        return drawing.jpeg
    return svg(drawing) if isinstance(drawing, Sheet) else drawings.svg(drawing)
