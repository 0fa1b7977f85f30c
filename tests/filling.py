"""PDFs for the tests: fill in a form as viewers do, see what viewers draw, and pack an archive without printing it."""

import subprocess
from functools import lru_cache
from io import BytesIO
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image
from pypdf import PdfReader, PdfWriter

from prep.campaign.archiving import attachments
from tests.support import journey_of

SCALE = 2


def widgets(path):
    """Each field's page, and its rectangle as left, bottom, right and top."""
    found = {}
    for number, page in enumerate(PdfReader(path).pages):
        for widget in (annotation.get_object() for annotation in page.get("/Annots", ())):
            x0, y0, x1, y1 = map(float, widget["/Rect"])
            found[widget["/T"]] = number, (min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
    return found


@lru_cache(maxsize=4)
def _read_once(content):
    return PdfReader(BytesIO(content))


def fill(blank, target, values):
    """Set fields with pypdf. True ticks a box."""
    writer = PdfWriter(clone_from=_read_once(Path(blank).read_bytes()))
    assert values.keys() <= writer.get_fields().keys()
    typed = {name: "/on" if value is True else str(value) for name, value in values.items()}
    writer.update_page_form_field_values(None, typed, auto_regenerate=None)
    writer.write(target)
    return target


def type_into(blank, target, values):
    """Click each field and type into it, through the form API that Chrome uses."""
    places = widgets(blank)
    with pdfium.PdfDocument(blank) as pdf:
        pdf.init_forms()
        for name, value in values.items():
            number, (left, bottom, right, top) = places[name]
            page = pdf[number]
            for event in (raw.FORM_OnMouseMove, raw.FORM_OnLButtonDown, raw.FORM_OnLButtonUp):
                event(pdf.formenv, page, 0, (left + right) / 2, (bottom + top) / 2)
            for letter in "" if value is True else str(value).replace("\n", "\r"):
                raw.FORM_OnChar(pdf.formenv, page, ord(letter), 0)
            raw.FORM_ForceToKillFocus(pdf.formenv)
        pdf.save(target)
    return target


def in_pdfium(path, number):
    with pdfium.PdfDocument(path) as pdf:
        pdf.init_forms()
        raw.FPDF_RemoveFormFieldHighlight(pdf.formenv)
        return pdf[number].render(SCALE).to_pil().convert("L")


def in_poppler(path, number):
    page = str(number + 1)
    command = ["pdftoppm", "-gray", "-r", str(72 * SCALE), "-f", page, "-l", page, path]
    return Image.open(BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))


def pages_of(path):
    """Each page's text, on one line."""
    with pdfium.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_range().replace("\ufffe", "-").split()) for page in pdf]


def text_of(path):
    return " ".join(pages_of(path))


def attached_to(path):
    return {item.name: item.content for item in PdfReader(path).attachment_list}


def pack(path, files):
    """A blank page with these attachments."""
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    for name, content in files.items():
        writer.add_attachment(name, content)
    writer.write(path)
    return path


def archive_of(route, path):
    """All that commands read of a route's archive, in a hundredth of the time that printing takes."""
    return pack(path, attachments(journey_of(route))[1])
