"""Open a PDF that a user hands back to us."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from pypdf import PdfReader

from prep.core.errors import BadInputError, refusal
from prep.files import disk

LARGEST_PDF = 100_000_000


@contextmanager
def reading(path: Path) -> Iterator[PdfReader]:
    """pypdf reads lazily and can raise anything on a damaged file, so the whole use of it is covered."""
    content = disk.read(path, LARGEST_PDF)
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    if b"%PDF-" not in content[:1024]:
        raise refusal(path, "this file is not a PDF.", "Check that it is the right file.")
    damaged = refusal(path, "this PDF is cut short, damaged or locked.", "Copy it again from where it was saved.")
    # A viewer saves by adding to the end, so a copy cut short may still hold the end of the blank form.
    _, end, rest = content[-2048:].rpartition(b"%%EOF")
    if not end or b"obj" in rest:
        raise damaged
    try:
        yield PdfReader(BytesIO(content))
    except BadInputError:
        raise
    except Exception as error:
        raise damaged from error
