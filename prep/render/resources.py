"""What WeasyPrint is given to read, and what it has to say about it."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files
from threading import get_ident
from typing import Any
from urllib.parse import unquote

from weasyprint.urls import URLFetcher, URLFetcherResponse

BASE = "file:///"


class Files(URLFetcher):  # type: ignore[misc]
    """Serves a piece's own resources and our fonts. It never opens the network, nor any other file."""

    def __init__(self, resources: Mapping[str, bytes]) -> None:
        # Not the parent's, which loads every TLS certificate on the machine to build handlers that we never use.
        self._fail_on_errors = False
        self.resources = resources

    def fetch(self, url: str, headers: object = None) -> Any:
        name = unquote(url.removeprefix(BASE))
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
def logged_warnings() -> Iterator[dict[str, None]]:
    """WeasyPrint logs what goes wrong and carries on."""
    handler, logger = _Warnings(), logging.getLogger("weasyprint")
    logger.addHandler(handler)
    try:
        yield handler.messages
    finally:
        logger.removeHandler(handler)
