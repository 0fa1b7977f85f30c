"""A map for an HTML page: each sheet as a picture, with its labels laid over it.

WeasyPrint sets an SVG's text one letter at a time, which garbles Arabic, Hebrew and the Indic scripts.
"""

from typing import NamedTuple

from prep.core.region_map import RegionMap
from prep.layout.route_map import RouteMap
from prep.render.map.course import Course
from prep.render.map.geometry import Box
from prep.render.map.lettering import Text
from prep.render.map.sheet import Sheet, sheets


class Overlaid(NamedTuple):
    picture: Sheet
    """Only what is to be drawn."""
    lines: list[tuple[str, str]]
    """The words of each line of type, and the CSS that puts them in place."""


def overlaid(drawn: RouteMap | RegionMap) -> list[Overlaid]:
    return [
        Overlaid(
            sheet._replace(course=Course([], [], []), labels=[]),
            [(text.words, _css(text, box, sheet)) for label in sheet.labels for text, box in label.rows()],
        )
        for sheet in sheets(drawn)
    ]


def _css(text: Text, box: Box, sheet: Sheet) -> str:
    face, left, top = text.face, box.left / sheet.width, 1 - box.top / sheet.height
    place = f"left:{left:.2%};top:{top:.2%};width:{(box.right - box.left) / sheet.width:.2%}"
    return f"{place};font:{face.slant} {face.weight} {text.size}pt/{text.height:.2f}pt {face.family};color:{text.color}"
