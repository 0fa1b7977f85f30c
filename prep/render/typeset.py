"""Set a job with WeasyPrint. Import this through `press.engine`, which explains a missing Pango."""

import logging
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from importlib.resources import files
from typing import Any

from weasyprint import CSS, HTML, Attachment
from weasyprint.text.fonts import FontConfiguration
from weasyprint.urls import URLFetcher, URLFetcherResponse

from prep.render.forms import finish_form
from prep.render.job import Job, Pdf

_BASE = "file:///"
_FIXED_DATE = datetime(2000, 1, 1, tzinfo=UTC)
"""For attachments, so that the same journey gives the same bytes."""


class _Shelf(URLFetcher):  # type: ignore[misc]
    """Serves a job's own resources and our fonts. It never opens the network, nor any other file."""

    def __init__(self, resources: Mapping[str, bytes]) -> None:
        # Not the parent's, which loads every TLS certificate on the machine to build handlers that we never use.
        self._fail_on_errors = False
        self.resources = resources

    def fetch(self, url: str, headers: object = None) -> Any:
        name = url.removeprefix(_BASE)
        fonts = {font.name: font for font in files("prep.fonts").iterdir() if font.name.endswith(".ttf")}
        if name not in self.resources and name not in fonts:
            raise ValueError("only files in the templates folder can be loaded")
        content = self.resources[name] if name in self.resources else fonts[name].read_bytes()
        kind = "image/svg+xml" if name.endswith(".svg") else "application/octet-stream"
        return URLFetcherResponse(url, content, {"Content-Type": kind})


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.missing: set[str] = set()
        self.warnings: dict[str, None] = {}

    def emit(self, record: logging.LogRecord) -> None:
        if str(record.msg).startswith(".notdef") and isinstance(record.args, tuple):
            self.missing.add(str(record.args[0]))
        else:
            self.warnings[record.getMessage()] = None


@contextmanager
def _listening() -> Iterator[_Listener]:
    """WeasyPrint logs what goes wrong and carries on."""
    listener, logger = _Listener(), logging.getLogger("weasyprint")
    logger.addHandler(listener)
    try:
        yield listener
    finally:
        logger.removeHandler(listener)


@lru_cache(maxsize=1)
def _style(css: str, own_files: tuple[tuple[str, bytes], ...]) -> tuple[Any, Any]:
    fonts = FontConfiguration()
    return CSS(string=css, base_url=_BASE, url_fetcher=_Shelf(dict(own_files)), font_config=fonts), fonts


forget_fonts = _style.cache_clear


def typeset(job: Job) -> Pdf:
    with _listening() as heard:
        pdf, pages = _set(job)
        missing = sorted(heard.missing)
        if missing:  # An empty box tells the reader nothing, and is not allowed in a PDF/A.
            pdf, pages = _set(job._replace(html=job.html.translate({ord(c): f"[U+{ord(c):04X}]" for c in missing})))
    lacking = [
        f"No font here has {unicodedata.name(c, 'the character')} (U+{ord(c):04X}), so it prints as [U+{ord(c):04X}]."
        " Install a font that has it, such as Noto, and print again."
        for c in missing
    ]
    return Pdf(pdf, pages, (*lacking, *heard.warnings))


def _set(job: Job) -> tuple[bytes, int]:
    own_files = tuple((name, content) for name, content in job.resources.items() if name in job.css)
    style, fonts = _style(job.css, own_files)
    shelf = _Shelf(job.resources)
    options: dict[str, Any] = {"pdf_tags": True, "pdf_forms": job.is_form}
    if job.attachments:
        options["pdf_variant"] = "pdf/a-3a"
        options["attachments"] = [
            Attachment(
                string=content,
                name=name,
                url_fetcher=shelf,
                created=_FIXED_DATE,
                modified=_FIXED_DATE,
                relationship="Source",
            )
            for name, content in job.attachments.items()
        ]
    document = HTML(string=job.html, base_url=_BASE, url_fetcher=shelf).render(fonts, stylesheets=[style], **options)
    return document.write_pdf(finisher=finish_form if job.is_form else None, **options), len(document.pages)
