"""Reading back what was printed."""

import json
import unicodedata
from itertools import combinations

import pdfplumber
import pypdfium2

from tests.support import prep

MARGIN = 7 * 72 / 25.4
SMALLEST_TYPE = 6.9


def printed(route, folder, *options):
    """Print a route, given as a path or a dict, and return the GM's file and the players'."""
    if isinstance(route, dict):
        folder.mkdir(exist_ok=True)
        (folder / "route.yaml").write_text(json.dumps(route, ensure_ascii=False), encoding="utf-8")
        route = folder / "route.yaml"
    result = prep("packet", route, "-o", folder, *options)
    assert result.exit_code == 0, result.stderr
    assert "warning" not in result.stderr
    return folder / f"{route.stem}-gm.pdf", folder / f"{route.stem}-players.pdf"


def squeezed(text):
    """Text without the spaces and case that line breaks and styles change."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def pages_of(path):
    return [squeezed(page.get_textpage().get_text_range()) for page in pypdfium2.PdfDocument(path)]


def lacking(path, *texts):
    whole = "".join(pages_of(path))
    return [text for text in texts if squeezed(text) not in whole]


def flaws(path):
    """Text that a home printer would clip, that lies over other text, or that is too small to read."""
    found = []
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages:
            words = page.extract_words(use_text_flow=True)
            for word in words:
                if min(word["x0"], word["top"], page.width - word["x1"], page.height - word["bottom"]) < MARGIN:
                    found.append((page.page_number, "clipped", word["text"]))
            for a, b in combinations(words, 2):
                if min(a["x1"], b["x1"]) - max(a["x0"], b["x0"]) > 2 and abs(a["bottom"] - b["bottom"]) < 3:
                    found.append((page.page_number, "overlap", a["text"], b["text"]))
            found += [(page.page_number, "tiny", c["text"]) for c in page.chars if c["size"] < SMALLEST_TYPE]
    return found
