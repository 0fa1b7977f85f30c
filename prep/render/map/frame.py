"""The border of a sheet, with the legend let into its foot."""

from collections.abc import Sequence
from itertools import pairwise

from prep.render.map.geometry import Box, Point
from prep.render.map.labels import Label
from prep.render.map.lettering import ITALIC, Text
from prep.render.map.pens import Pen, Shape, polygon, star

BORDER = 7
BAR = 26


def inside(sheet: Box) -> Box:
    return sheet.grown(-BORDER)


def legend(sheet: Box, words: str) -> Label:
    text = Text(words, ITALIC, 7.6)
    text = next(iter(text.wrapped(sheet.right - 60, 1)), text)
    return Label([text], Box.around(Point(sheet.center.real, 7.2), text.width + 16, 13))


def frame(sheet: Box, plates: Sequence[Box]) -> list[list[Shape]]:
    """In layers: a blank margin that hides what runs over, a chequered rule, and plates for corners and words."""
    outer, inner = _corners(sheet.grown(-BORDER + 2.6)), _corners(inside(sheet))
    margin = [polygon(Pen.SNOW, _corners(sheet.grown(30))), polygon(Pen.SNOW, inner[::-1])]
    rules = [polygon(Pen.BORDER, _corners(sheet.grown(-0.6))), polygon(Pen.RULE, outer), polygon(Pen.RULE, inner)]
    for start, end in pairwise([*inner, inner[0]]):
        bars = int(abs(end - start) / BAR) // 2 * 2 + 1
        step, outward = (end - start) / bars, (end - start) / abs(end - start) * -2.6j
        for nth in range(1, bars, 2):
            near, far = start + step * nth, start + step * (nth + 1)
            rules.append(polygon(Pen.DARK, [near, far, far + outward, near + outward]))
    corners = _corners(sheet.grown(-5.8))
    walls = [polygon(Pen.WALL, _corners(box)) for box in (*plates, *(Box.around(at, 11, 11) for at in corners))]
    return [margin, rules, [*walls, *(star(Pen.SEAL, at, 4.4, 4, 0.36) for at in corners)]]


def _corners(box: Box) -> list[Point]:
    return [
        Point(box.left, box.bottom),
        Point(box.right, box.bottom),
        Point(box.right, box.top),
        Point(box.left, box.top),
    ]
