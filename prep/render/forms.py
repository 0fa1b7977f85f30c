"""Mend WeasyPrint's form fields so that what is typed or ticked shows in every viewer."""

import re
from typing import Any

import pydyf

from prep.core.sheets import MARK

_HIDDEN, _READ_ONLY = 2, 1
_TICK = "4"
"""The letter that is a tick in Zapf Dingbats."""
_ANY_SCRIPT = "Wingdings3"
"""A second name for the fields' own font.

Pdfium, which is Chrome's viewer, draws only Western letters in a field's embedded font, and drops Cyrillic, Greek and
Vietnamese ones unless the system has a font to its liking. It makes an exception for a font filed under this name.
It takes the first font that a field sets, so the real name follows for viewers that might go by the name alone.
"""


def finish_form(document: Any, pdf: Any) -> None:
    def follow(reference: bytes) -> Any:
        return pdf.objects[int(reference.split()[0])]

    fonts = follow(follow(pdf.catalog["AcroForm"]["DR"])["Font"])
    for field in map(follow, pdf.catalog["AcroForm"]["Fields"]):
        left, top, right, bottom = field["Rect"]
        field["Rect"] = pydyf.Array((left, bottom, right, top))
        if field["FT"] == "/Btn":
            # Poppler redraws each box from these, and without them draws a ticked one empty.
            field["DA"] = pydyf.String("/ZaDb 0 Tf 0 g 2 Tr 0.7 w")
            field["MK"] = pydyf.Dictionary({"CA": pydyf.String(_TICK)})
            field["BS"] = pydyf.Dictionary({"W": 0})
        elif field["T"].string.startswith(f"{MARK}-"):
            field["F"], field["Ff"] = _HIDDEN, _READ_ONLY
        else:
            name, size = re.findall(r"/(\S+) (\S+) Tf", field["DA"].string.decode())[0]
            if fonts.setdefault(_ANY_SCRIPT, fonts[name]) == fonts[name]:
                field["DA"] = pydyf.String(f"/{_ANY_SCRIPT} {size} Tf /{name} {size} Tf 0 g")
    if _ANY_SCRIPT in fonts:
        pdf.add_object(dingbats := _tick_font(follow(follow(fonts[_ANY_SCRIPT])["DescendantFonts"][0])))
        fonts["ZaDb"] = dingbats.reference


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
