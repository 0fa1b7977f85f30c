"""The GM's own map."""

import warnings
from io import BytesIO

from prep.core.errors import Fault
from prep.journey.route_file import RouteFile

LARGEST_MAP = 30_000_000
LONGEST_SIDE = 2000
"""Pixels, which is about 270 to the inch across a page."""


def read_map(source: RouteFile) -> bytes | None:
    """The map as a JPEG of its pixels alone, so that no layer, caption or thumbnail goes to the players."""
    if not source.route.map:
        return None
    from PIL import Image, ImageOps

    content, out = source.companion("map", LARGEST_MAP), BytesIO()
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            opened = Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP"))
        opened.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError, Image.DecompressionBombWarning):
        fault = Fault(("map",), "this file is not a picture that prep can read.", "Save it as a PNG or JPEG.")
        raise source.document.error([fault]) from None
    paper = Image.new("RGB", upright.size, "white")
    paper.paste(upright, mask=upright)
    paper.save(out, "JPEG", quality=92, subsampling=0)
    return out.getvalue()
