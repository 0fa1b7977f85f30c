"""Mend WeasyPrint's form fields so that what is typed or ticked shows in every viewer."""

import re
from collections.abc import Mapping
from typing import Any

import pydyf

from prep.render.pdf_objects import follow

_HIDDEN, _READ_ONLY = 2, 1
_SIZE_TO_FIT = 0
"""The viewer chooses the type's size, so that a long entry shrinks to stay in its field."""
_TICK = "4"
"""The letter that is a tick in Zapf Dingbats."""
_ANY_SCRIPT = "Wingdings3"
"""A second name for the fields' own font.

Pdfium, which is Chrome's viewer, draws only Western letters in a field's embedded font, and drops Cyrillic, Greek and
Vietnamese ones unless the system has a font to its liking. It makes an exception for a font filed under this name.
It takes the first font that a field sets, so the real name follows for viewers that might go by the name alone.
"""


def finish_form(document: Any, pdf: Any, mark: str) -> None:
    """`mark` names the field to hide. A template of the GM's own may have fields of any kind, or none."""
    if "AcroForm" not in pdf.catalog:
        return
    fonts = follow(pdf, follow(pdf, pdf.catalog["AcroForm"]["DR"])["Font"])
    for font in document.fonts.values():
        if font.used_in_forms:
            _map_ligatures(font.to_unicode, follow(pdf, follow(pdf, fonts[font.hash])["ToUnicode"]))
    for field in pdf.objects:
        if isinstance(field, dict) and field.get("Subtype") == "/Widget":
            _finish_field(field, fonts, mark)
    if _ANY_SCRIPT in fonts:
        field_font = follow(pdf, fonts[_ANY_SCRIPT])
        pdf.add_object(dingbats := _tick_font(follow(pdf, field_font["DescendantFonts"][0])))
        fonts["ZaDb"] = dingbats.reference


def _finish_field(field: Any, fonts: Any, mark: str) -> None:
    left, top, right, bottom = field["Rect"]
    field["Rect"] = pydyf.Array((left, bottom, right, top))
    if "AS" in field:  # A box to tick. Poppler redraws it from these, and without them draws a ticked one empty.
        field["DA"] = pydyf.String("/ZaDb 0 Tf 0 g 2 Tr 0.7 w")
        field["MK"] = pydyf.Dictionary({"CA": pydyf.String(_TICK)})
        field["BS"] = pydyf.Dictionary({"W": 0})
    elif field["T"].string == mark:
        field["F"], field["Ff"] = _HIDDEN, _READ_ONLY
    elif field.get("FT") == "/Tx":
        if field["V"].string:
            field["DV"] = field["V"]  # By this, a reader can tell whether the players have changed it.
        name = re.findall(r"/(\S+) \S+ Tf", field["DA"].string.decode())[0]
        if fonts.setdefault(_ANY_SCRIPT, fonts[name]) == fonts[name]:
            field["DA"] = pydyf.String(f"/{_ANY_SCRIPT} {_SIZE_TO_FIT} Tf /{name} {_SIZE_TO_FIT} Tf 0 g")


def _map_ligatures(printed: Mapping[int, str], to_unicode: Any) -> None:
    """WeasyPrint maps only the single letters of a field's font, so "left" could not be searched for."""
    mapped = {line.split()[0] for line in to_unicode.stream}
    end = to_unicode.stream.index(b"endcmap")
    for glyph, text in printed.items():
        if (code := b"<%04x>" % glyph) not in mapped:
            letters = text.encode("utf-16-be").hex().encode()
            to_unicode.stream.insert(end, b"1 beginbfchar\n%b <%b>\nendbfchar" % (code, letters))


def _tick_font(embedded: Any) -> Any:
    """The tick of the fields' own font, in the place of Zapf Dingbats, which not every computer has."""
    encoding = {"BaseEncoding": "/WinAnsiEncoding", "Differences": pydyf.Array((ord(_TICK), "/uni2713"))}
    return pydyf.Dictionary(
        {
            "Type": "/Font",
            "Subtype": "/TrueType",
            "BaseFont": embedded["BaseFont"],
            "FontDescriptor": embedded["FontDescriptor"],
            "Encoding": pydyf.Dictionary(encoding),
            "FirstChar": ord(_TICK),
            "LastChar": ord(_TICK),
            "Widths": pydyf.Array((700,)),
        }
    )
