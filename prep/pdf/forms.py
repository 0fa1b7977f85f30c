"""Mend WeasyPrint's form fields so that what is typed or ticked shows in every viewer."""

from typing import Any

import pydyf

from prep.core.sheets import MARK

_HIDDEN, _READ_ONLY = 2, 1


def finish_form(document: Any, pdf: Any) -> None:
    for field in pdf.objects:
        if not isinstance(field, dict) or field.get("Subtype") != "/Widget":
            continue
        if field["FT"] == "/Btn":
            # Poppler redraws each box from these, and without them draws a ticked one empty.
            field["DA"] = pydyf.String("/ZaDb 0 Tf 0 g")
            field["MK"] = pydyf.Dictionary({"CA": pydyf.String("4")})
        elif field["T"].string.startswith(f"{MARK}-"):
            field["F"], field["Ff"] = _HIDDEN, _READ_ONLY
