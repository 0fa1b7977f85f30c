"""An SVG map as pixels. Hidden layers, comments and metadata are not drawn, so they go no further."""

import re
from importlib.resources import files
from xml.etree import ElementTree

_SVG = "{http://www.w3.org/2000/svg}"
_SERIF, _SANS = "Source Serif 4", "Source Sans 3"
_COLOR = r"[^(),]+(?:\([^()]*\))?"
_LIGHT_OR_DARK = re.compile(rf"light-dark\(({_COLOR})\s*,(?:[^()]|\([^()]*\))*\)")
"""draw.io gives every color for two themes, and resvg would draw it black."""


class LinkedPictureError(Exception):
    """The SVG shows a picture that is in another file."""


def svg_as_png(content: bytes, longest_side: int) -> bytes:
    """Raises `ValueError` or `SyntaxError` if it is no SVG. Text in a font that this computer lacks is set in ours."""
    from resvg_py import svg_to_bytes  # Here, so that a map of any other kind doesn't load it.

    try:
        root = ElementTree.fromstring(content)
        if root.tag not in ("svg", f"{_SVG}svg"):
            raise ValueError("not an SVG")
        _drop_links(root)
        text = _LIGHT_OR_DARK.sub(r"\1", ElementTree.tostring(root, encoding="unicode"))
    except (LookupError, RecursionError) as error:  # An unknown encoding, or groups nested a thousand deep.
        raise ValueError from error
    return svg_to_bytes(
        svg_string=text,
        width=longest_side,
        height=longest_side,
        dpi=96,
        font_files=[str(font) for font in files("prep.fonts").iterdir() if font.name.endswith(".ttf")],
        font_family=_SERIF,
        serif_family=_SERIF,
        cursive_family=_SERIF,
        fantasy_family=_SERIF,
        sans_serif_family=_SANS,
        monospace_family=_SANS,
    )


def _drop_links(root: ElementTree.Element) -> None:
    """resvg never uses the network, but it would open any file that a picture names, even one named `#a`."""
    for element in root.iter():
        is_picture = element.tag.rpartition("}")[2] in ("image", "feImage")
        for name, target in list(element.attrib.items()):
            is_inside = target.strip().startswith("#") and not is_picture
            if name.rpartition("}")[2] == "href" and not is_inside and not _is_embedded(target):
                if is_picture:
                    raise LinkedPictureError
                del element.attrib[name]


def _is_embedded(target: str) -> bool:
    kind, comma, _ = target.strip().partition(",")
    return kind.startswith("data:") and bool(comma)
