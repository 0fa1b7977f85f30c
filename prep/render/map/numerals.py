"""The numbers of hexes, drawn with a pen. As type, a few hundred would take longer to print than all the rest."""

from prep.render.map.geometry import Box, Point
from prep.render.map.pens import Pen, Shape, path

_HEIGHT, _ADVANCE, _POINT_ADVANCE = 10, 7.8, 3.4
_FIGURE_HEIGHT = 0.7
"""As a share of the size of type."""
_GLYPHS = {
    letter: path(Pen.NUMERAL, data)
    for letter, data in {
        "0": "M3,0 C-0.6,0 -0.6,10 3,10 C6.6,10 6.6,0 3,0",
        "1": "M1.2,8 L3.6,10 3.6,0",
        "2": "M0.5,8.2 C2,12 10,9.4 0.4,0 L5.8,0",
        "3": "M0.6,9.2 C6,12 7,5.6 2.4,5.4 C8,5.2 6,-2.6 0.3,1",
        "4": "M4.4,0 L4.4,10 0,2.8 6,2.8",
        "5": "M5.2,10 L1.2,10 0.8,5.6 C7.6,8.4 7,-3.2 0.3,0.9",
        "6": "M4.8,10 C-1,10 -0.6,0 3,0 C7.2,0 6.4,9 0.6,4.8",
        "7": "M0.3,10 L5.7,10 2,0",
        "8": "M3,5.4 C-1.4,7.6 1,10 3,10 C5,10 7.4,7.6 3,5.4 C-2,3 1,0 3,0 C5,0 8,3 3,5.4",
        "9": "M1.2,0 C7,0 6.6,10 3,10 C-1.2,10 -0.4,1 5.4,5.2",
        ".": "M0.8,0 L0.8,0.6",
        "-": "M1,4.4 L5,4.4",
    }.items()
}


def box_of(number: str, center: Point, size: float) -> Box:
    height = size * _FIGURE_HEIGHT
    return Box.around(center, (sum(map(_advance, number)) - 1.8) * height / _HEIGHT, height)


def drawn(number: str, box: Box) -> list[Shape]:
    shapes, at, scale = [], Point(box.left, box.bottom), (box.top - box.bottom) / _HEIGHT
    for letter in number:
        shapes.append(_GLYPHS[letter].placed(at, scale))
        at += _advance(letter) * scale
    return shapes


def _advance(letter: str) -> float:
    return _POINT_ADVANCE if letter == "." else _ADVANCE
