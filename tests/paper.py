"""Reading back what was printed."""

import json
import unicodedata
from io import BytesIO
from operator import itemgetter

import pdfplumber
import pypdfium2
from pdfminer.layout import LTChar, LTContainer
from pdfplumber.utils import extract_words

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
    with pdfplumber.open(_without_tags(path)) as pdf:
        for page in pdf.pages:
            letters = list(_letters(page.layout, page.height))
            words = extract_words(letters, use_text_flow=True)
            for word in words:
                if min(word["x0"], word["top"], page.width - word["x1"], page.height - word["bottom"]) < MARGIN:
                    found.append((page.page_number, "clipped", word["text"]))
            for a, b in _on_one_line(words):
                if min(a["x1"], b["x1"]) - max(a["x0"], b["x0"]) > 2:
                    found.append((page.page_number, "overlap", a["text"], b["text"]))
            found += [(page.page_number, "tiny", c["text"]) for c in letters if c["size"] < SMALLEST_TYPE]
    return found


def _without_tags(path):
    """The pages alone, since pdfplumber would begin by reading every tag."""
    with pypdfium2.PdfDocument(path) as whole, pypdfium2.PdfDocument.new() as pages:
        pages.import_pages(whole)
        pages.save(copy := BytesIO())
    return copy


def _letters(layout, height):
    """What `flaws` needs of a page's `chars`, which are slow because they hold much more."""
    for item in layout:
        if isinstance(item, LTContainer):
            yield from _letters(item, height)
        elif isinstance(item, LTChar):
            top, bottom = height - item.y1, height - item.y0
            box = {"x0": item.x0, "x1": item.x1, "top": top, "doctop": top, "bottom": bottom}
            yield {"text": item.get_text(), "size": item.size, "upright": item.upright, **box}


def _on_one_line(words):
    """Every two words whose feet are less than 3 points apart."""
    downward = sorted(words, key=itemgetter("bottom"))
    for nth, upper in enumerate(downward):
        for lower in downward[nth + 1 :]:
            if lower["bottom"] - upper["bottom"] >= 3:
                break
            yield upper, lower
