"""Set a piece with WeasyPrint. Import this through `load_typesetter`, which explains a missing Pango."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from threading import Lock, get_ident
from typing import Any
from urllib.parse import unquote

from weasyprint import CSS, DEFAULT_OPTIONS, HTML, Attachment
from weasyprint.pdf import generate_pdf
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from prep.core.errors import MachineError, refusal
from prep.render import packing, scripts
from prep.render.forms import finish_form
from prep.render.job import Pdf, Piece, Style
from prep.render.standards import declare_pdf_ua, mend_tags

_BASE = "file:///"
_FIXED_DATE = datetime(2000, 1, 1, tzinfo=UTC)
"""For attachments, so that the same journey gives the same bytes."""
_FOOT = ("bottom-left-corner", "bottom-left", "bottom-center", "bottom-right", "bottom-right-corner")
_HEAD_AND_SIDES = (
    *(name.replace("bottom", "top") for name in _FOOT),
    *(f"{side}-{place}" for side in ("left", "right") for place in ("top", "middle", "bottom")),
)
_ONE_AT_A_TIME = Lock()
"""Pango is not safe to share between threads."""


class _Files(URLFetcher):  # type: ignore[misc]
    """Serves a piece's own resources and our fonts. It never opens the network, nor any other file."""

    def __init__(self, resources: Mapping[str, bytes]) -> None:
        # Not the parent's, which loads every TLS certificate on the machine to build handlers that we never use.
        self._fail_on_errors = False
        self.resources = resources

    def fetch(self, url: str, headers: object = None) -> Any:
        name = unquote(url.removeprefix(_BASE))
        fonts = {font.name: font for font in files("prep.fonts").iterdir() if font.name.endswith(".ttf")}
        if name not in self.resources and name not in fonts:
            raise ValueError("only files in the templates folder can be loaded")
        content = self.resources[name] if name in self.resources else fonts[name].read_bytes()
        kind = "image/svg+xml" if name.lower().endswith(".svg") else "application/octet-stream"
        return URLFetcherResponse(url, content, {"Content-Type": kind})


class _Warnings(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.thread = get_ident()
        self.messages: dict[str, None] = {}

    def emit(self, record: logging.LogRecord) -> None:
        if get_ident() == self.thread and not str(record.msg).startswith(".notdef"):
            self.messages[record.getMessage()] = None


@contextmanager
def _logged_warnings() -> Iterator[dict[str, None]]:
    """WeasyPrint logs what goes wrong and carries on."""
    handler, logger = _Warnings(), logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield handler.messages
    finally:
        logger.removeHandler(handler)


class Typesetter:
    """Sets any number of pieces in one style, which it reads once. `font_folder` is for its copies of the fonts."""

    def __init__(self, style: Style, font_folder: Path) -> None:
        if any("\ud800" <= character <= "\udfff" for character in str(font_folder)):  # Fontconfig is told of it in XML.
            raise MachineError("the name of the temporary folder is not UTF-8. Set TMPDIR to another folder.")
        self._style = style
        with _ONE_AT_A_TIME, _logged_warnings() as self._style_warnings, self._blaming_templates():
            self._fonts = FontConfiguration()
            # WeasyPrint would make a folder for the copies, and leave it until the collector came by.
            self._fonts._folder = font_folder
            own_files = _Files(dict(style.files))
            self._css = CSS(string=style.css, base_url=_BASE, url_fetcher=own_files, font_config=self._fonts)

    def set(self, piece: Piece) -> Pdf:
        with _ONE_AT_A_TIME, _logged_warnings() as logged, self._blaming_templates():
            pdf, missing = self._drawn(piece)
            pages = pdf.pages["Count"]
            content = packing.written(pdf, bool(piece.attachments)) if piece.role == "whole" else packing.packed(pdf)
        lacking = [scripts.missing_warning(character) for character in sorted(missing) if character in piece.html]
        return Pdf(content, pages, (*lacking, *self._style_warnings, *logged))

    def _drawn(self, piece: Piece) -> tuple[Any, frozenset[str]]:
        """A `pydyf.PDF`, and the characters that no font has. Only drawing shows those, so it may be set twice."""
        resources = _Files({**dict(self._style.files), **piece.drawings})
        missing: frozenset[str] = frozenset()
        while True:
            options = self._options(piece, resources)
            source = HTML(string=scripts.with_codes(piece.html, missing), base_url=_BASE, url_fetcher=resources)
            scripts.set_directions(source.etree_element)
            scripts.keep_case(source.etree_element, missing)
            document = source.render(self._fonts, **options)
            pdf = generate_pdf(document, target=None, zoom=1, **options)
            found = {chr(code) for font in document.fonts.values() for code in font.missing}
            if found <= missing:
                finish_form(document, pdf)
                mend_tags(pdf)
                if piece.attachments:
                    declare_pdf_ua(pdf)
                return pdf, missing
            missing |= found

    def _options(self, piece: Piece, resources: _Files) -> dict[str, Any]:
        options = {
            "stylesheets": [self._css],
            "pdf_variant": "pdf/ua-1",
            "pdf_version": "1.7",
            "pdf_forms": piece.is_form,
        }
        if piece.role == "part":
            options["stylesheets"] = [self._css, _leaving_out(_FOOT)]
        elif piece.role == "footers":
            see_through = CSS(string="@page { background: none !important; border-color: transparent !important }")
            options |= {"stylesheets": [self._css, _leaving_out(_HEAD_AND_SIDES), see_through], "pdf_variant": None}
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


def _leaving_out(margin_boxes: tuple[str, ...]) -> Any:
    rules = " ".join(f"@{name} {{ content: none !important }}" for name in margin_boxes)
    return CSS(string=f"@page {{ {rules} }}")
