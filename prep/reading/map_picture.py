"""The GM's own map."""

import warnings
from functools import lru_cache
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING

from prep.core.errors import Fault
from prep.reading.route_file import RouteFile

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_MAP = 30_000_000
MOST_PIXELS = 175_000_000
"""Just under what Pillow refuses to open."""
LONGEST_SIDE = 2000
"""Pixels, which is about 270 to the inch across a page."""
_STRIP = 512
"""Rows of a large picture that are converted at a time."""


class _TooLargeError(Exception):
    pass


def read_map(source: RouteFile) -> bytes | None:
    """The map as a JPEG of its pixels alone, so that no layer, caption or thumbnail goes to the players."""
    if not source.route.map:
        return None
    from prep.reading.svg import LinkedPictureError

    try:
        return _as_jpeg(source.companion("map", LARGEST_MAP))
    except _TooLargeError:
        cause = f"this picture is too large: the limit is {MOST_PIXELS // 1_000_000} million pixels."
        remedy = f"Save a smaller copy. {LONGEST_SIDE:,} pixels across is all that prints."
    except LinkedPictureError:
        cause = "this SVG links to a picture that is not inside it."
        remedy = "Embed the picture, or export the map as a PNG."
    except (OSError, ValueError, SyntaxError):
        cause, remedy = "this file is not a picture that prep can read.", "Save it as a PNG or JPEG."
    raise source.document.error([Fault(("map",), cause, remedy)])


@lru_cache(maxsize=1)  # A map is read once to check it, again to print it, and again at each save under --watch.
def _as_jpeg(content: bytes) -> bytes:
    from PIL import ExifTags, Image, ImageOps

    with warnings.catch_warnings(action="ignore"):  # Pillow warns of odd metadata, and at half of our limit.
        opened = _open(content)
        opened.draft(None, (LONGEST_SIDE, LONGEST_SIDE))  # A large JPEG is then decoded at a fraction of its size.
        flat = _shrunk_on_white(opened)
        flat.getexif()[ExifTags.Base.Orientation] = opened.getexif().get(ExifTags.Base.Orientation, 1)
    flat.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    output = BytesIO()
    ImageOps.exif_transpose(flat).save(output, "JPEG", quality=92, subsampling=0)
    return output.getvalue()


def _open(content: bytes) -> "Image":
    from PIL import Image, UnidentifiedImageError

    from prep.reading.svg import svg_as_png

    try:
        opened = Image.open(BytesIO(content), formats=("PNG", "JPEG", "WEBP", "GIF", "BMP"))
    except Image.DecompressionBombError:
        raise _TooLargeError from None
    except UnidentifiedImageError:
        return Image.open(BytesIO(svg_as_png(content, LONGEST_SIDE)), formats=("PNG",))
    if opened.width * opened.height > MOST_PIXELS:
        raise _TooLargeError
    return opened


def _shrunk_on_white(picture: "Image") -> "Image":
    """In RGB, and at most four times too large. It is converted first, since to scale a palette drops whole lines."""
    from PIL import Image

    factor = max(max(picture.size) // (2 * LONGEST_SIDE), 1)
    shrunk = Image.new("RGB", (ceil(picture.width / factor), ceil(picture.height / factor)))
    for top in range(0, picture.height, _STRIP * factor):
        strip = picture.crop((0, top, picture.width, min(top + _STRIP * factor, picture.height)))
        shrunk.paste(_on_white(strip).reduce(factor), (0, top // factor))
    return shrunk


def _on_white(picture: "Image") -> "Image":
    from PIL import Image, ImageMath

    if picture.mode.startswith("I"):  # 16-bit grey, which Pillow would clip to white where it should scale.
        deep, clear_shade = picture.convert("I"), picture.info.get("transparency", -1)
        scaled = ImageMath.lambda_eval(lambda of: of["deep"] / 257, deep=deep).convert("L")
        clear = ImageMath.lambda_eval(lambda of: of["equal"](of["deep"], clear_shade) * 255, deep=deep).convert("L")
        picture = Image.composite(Image.new("L", picture.size, "white"), scaled, clear)
    colors = picture.convert("RGBA")
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(colors, mask=colors)
    return paper
