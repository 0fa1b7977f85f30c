"""Set a job with WeasyPrint. Import this through `load_typesetter`, which explains a missing Pango."""

import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock, get_ident
from typing import Any
from urllib.parse import unquote

from weasyprint import CSS, DEFAULT_OPTIONS, HTML, Attachment
from weasyprint.pdf import generate_pdf
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from prep.core.errors import MachineError, refusal
from prep.render import joining, scripts
from prep.render.forms import finish_form
from prep.render.job import Job, Pdf
from prep.render.standards import declare_pdf_ua, mend_tags

_BASE = "file:///"
_FIXED_DATE = datetime(2000, 1, 1, tzinfo=UTC)
"""For attachments, so that the same journey gives the same bytes."""
_PIECE_CSS = (
    "@page :first {{ counter-reset: page {first_page} }} @page {{ @bottom-right {{ content: counter(page) }} }}"
)
"""A piece knows where it begins, but not how many pages there will be in all."""
_ONE_AT_A_TIME = Lock()
"""Pango is not safe to share between threads."""


class _JobFiles(URLFetcher):  # type: ignore[misc]
    """Serves a job's own resources and our fonts. It never opens the network, nor any other file."""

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


def typeset(job: Job, on_piece: Callable[[], object]) -> Pdf:
    """`on_piece` is called after each piece of a job that has several."""
    try:
        return _typeset(job, on_piece)
    except (OSError, MemoryError, MachineError):
        raise
    except Exception as error:  # WeasyPrint fails on some unusual HTML, such as a button outside a form.
        if not job.templates:
            raise
        remedy = "Undo your last change to them, or remove a file to get ours back."
        raise refusal(job.templates, f"these templates can't be laid out ({error}).", remedy) from None


def _typeset(job: Job, on_piece: Callable[[], object]) -> Pdf:
    with _ONE_AT_A_TIME, _logged_warnings() as logged, TemporaryDirectory(ignore_cleanup_errors=True) as font_folder:
        typesetter = _Typesetter(job, Path(font_folder))
        whole = typesetter.set(job.pieces[0], first_page=1)
        for number, html in enumerate(job.pieces[1:], start=1):
            on_piece()
            joining.append(whole, typesetter.set(html, first_page=whole.pages["Count"] + 1), number)
        output = BytesIO()
        whole.write(output, "1.7", identifier=bool(job.attachments), compress=True)
        if len(job.pieces) > 1:
            on_piece()
    missing = [scripts.missing_warning(character) for character in sorted(typesetter.missing) if character in job.html]
    return Pdf(output.getvalue(), whole.pages["Count"], (*missing, *logged))


class _Typesetter:
    def __init__(self, job: Job, font_folder: Path) -> None:
        self.job = job
        self.files = _JobFiles(job.resources)
        self.fonts = FontConfiguration()
        if any(
            "\ud800" <= character <= "\udfff" for character in str(font_folder)
        ):  # Fontconfig is told of the fonts in XML.
            raise MachineError("the name of the temporary folder is not UTF-8. Set TMPDIR to another folder.")
        # WeasyPrint would make a folder for its copies of the fonts, and leave it until the collector came by.
        self.fonts._folder = font_folder
        self.style = CSS(string=job.css, base_url=_BASE, url_fetcher=self.files, font_config=self.fonts)
        self.missing: set[str] = set()
        """The characters that no font has, so far."""

    def set(self, html: str, first_page: int) -> Any:
        """One piece as a `pydyf.PDF`. What the fonts lack is known only once it is drawn, so it may be set again."""
        while True:
            options = self._options(first_page)
            source = HTML(string=scripts.with_codes(html, self.missing), base_url=_BASE, url_fetcher=self.files)
            scripts.set_directions(source.etree_element)
            scripts.keep_case(source.etree_element, self.missing)
            document = source.render(self.fonts, **options)
            pdf = generate_pdf(document, target=None, zoom=1, **options)
            missing = {chr(code) for font in document.fonts.values() for code in font.missing}
            if missing <= self.missing:
                finish_form(document, pdf)
                mend_tags(pdf)
                if self.job.attachments:
                    declare_pdf_ua(pdf)
                return pdf
            self.missing |= missing

    def _options(self, first_page: int) -> dict[str, Any]:
        styles = [self.style]
        if len(self.job.pieces) > 1:
            styles.append(CSS(string=_PIECE_CSS.format(first_page=first_page)))
        options = {
            "stylesheets": styles,
            "pdf_variant": "pdf/ua-1",
            "pdf_version": "1.7",
            "pdf_forms": self.job.is_form,
        }
        if self.job.attachments:
            attachments = [self._attachment(name, content) for name, content in self.job.attachments.items()]
            options |= {"pdf_variant": "pdf/a-3a", "output_intent": "srgb", "attachments": attachments}
        return {**DEFAULT_OPTIONS, **options}

    def _attachment(self, name: str, content: bytes) -> Any:
        """It can be used only once."""
        dates = {"created": _FIXED_DATE, "modified": _FIXED_DATE}
        return Attachment(string=content, name=name, url_fetcher=self.files, relationship="Source", **dates)
