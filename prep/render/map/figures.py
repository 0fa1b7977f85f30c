"""The small pictures that a map is made of. Each stands on the origin, and is lit from the left.

Those that crowd and overlap use only a pen or two, since each pen in each layer costs time to print.
"""

from cmath import rect
from collections.abc import Sequence
from itertools import pairwise
from math import pi, tau
from random import Random
from typing import NamedTuple

from prep.render.map.geometry import Box, Line, Point
from prep.render.map.pens import Pen, Shape, circle, path, polygon, polyline, star, strokes


class Figure(NamedTuple):
    shapes: Sequence[Shape]
    box: Box


class Stamp(NamedTuple):
    """A figure, where it stands."""

    figure: Figure
    at: Point
    scale: float = 1

    @property
    def box(self) -> Box:
        left, bottom, right, top = self.figure.box
        x, y, scale = self.at.real, self.at.imag, self.scale
        return Box(x + left * scale, y + bottom * scale, x + right * scale, y + top * scale)


def _figure(*shapes: Shape) -> Figure:
    return Figure(shapes, Box.holding([point for shape in shapes for point in shape.points]))


def _drawn(**data_by_pen: str) -> Figure:
    return _figure(*(path(Pen[pen.upper()], data) for pen, data in data_by_pen.items()))


def _tree(random: Random, lobes: int) -> Figure:
    center, turn = 10j, random.uniform(0, tau)
    dips = [
        rect(random.uniform(5.3, 6.4), turn + tau * (nth + random.uniform(-0.15, 0.15)) / lobes) for nth in range(lobes)
    ]
    crown = [dips[0]]
    for start, end in pairwise([*dips, dips[0]]):
        outward = (end - start) * -0.46j
        crown += [start + outward, end + outward, end]
    shading = [path(Pen.LEAF, "M1,6.6 C2.8,6.4 4,7.8 3.8,9.4")] if lobes > 5 else []
    return _figure(path(Pen.LEAF, "M0,0 L0,4.4"), Shape(Pen.LEAF, "M" + "C" * lobes, crown).placed(center), *shading)


def _peak(random: Random) -> Figure:
    def crag(start: Point, end: Point, roughness: float) -> list[Point]:
        between = (start + (end - start) * share for share in (0.24, 0.42, 0.7))
        shifts = (side * random.uniform(0.2, 1) * roughness for side in (1, -1, 0.6))
        return [start, *(point + shift for point, shift in zip(between, shifts, strict=True)), end]

    top = Point(random.uniform(-3, 3), random.uniform(24, 31))
    left, right = crag(top, Point(-random.uniform(18, 23), 0), 2), crag(top, Point(random.uniform(18, 23), 1), -2)
    ridge = crag(top, Point(random.uniform(0, 6), -2), -3.4)
    skyline = [*reversed(left), *right[1:]]
    along = Line(ridge)
    hatching = [
        (along.at(share) + 1, along.at(share) + (1 - 0.9j) * (2.5 + 6 * share)) for share in (0.3, 0.45, 0.6, 0.74)
    ]
    return _figure(
        polyline(Pen.ROCK, skyline),
        polyline(Pen.CRAG, [*reversed(ridge), *right[1:]]),
        strokes(Pen.CRAG, [*hatching, (left[2], left[2] + 1.5 - 6j)]),
    )


def _hill(random: Random) -> Figure:
    half, high, lean = random.uniform(14, 19), random.uniform(12, 16), random.uniform(-3, 2)
    brow = f"M{-half},0 C{lean - 6},{high} {lean + 5},{high} {half},0"
    hatching = [(Point(x, high * y), Point(x - 1.6, high * y - 3)) for x, y in ((3, 0.58), (5.6, 0.48), (8.2, 0.36))]
    return _figure(path(Pen.HILL, brow), strokes(Pen.HILL, hatching))


def _dune(random: Random) -> Figure:
    half, high, x = random.uniform(19, 27), random.uniform(7.5, 11), random.uniform(-2, 6)
    windward = f"M{-half},0 C{-half / 2},1 {x - 7},{high} {x},{high}"
    lee = f"C{x + 5},{high - 1} {half / 2 + 2},2 {half},1"
    crest = f"M{x - 3},-1 C{x + 6},{high / 3} {x - 5},{high / 2} {x},{high}"
    return _figure(path(Pen.DUNE, f"{windward} {lee}"), path(Pen.DUNE_SHADE, f"{crest} {lee}"))


def _palm(random: Random) -> Figure:
    top = Point(random.uniform(-3, 3), random.uniform(14, 18))
    fronds = []
    for angle in (-0.12, 0.14, 0.42, 0.8, 1.1):
        reach = rect(9.5, pi * angle)
        tip, arch = top + reach - 1.5j, top + reach * 0.6
        fronds.append(Shape(Pen.NEEDLE, "MCL", [top, top + reach * 0.2 + 3.5j, arch + 4.4j, tip, top]))
    return _figure(Shape(Pen.TRUNK, "MC", [0, 5j - top.real / 3, 10j, top]), *fronds)


def _compass() -> Figure:
    center, turns = 21j, (1, 1j, -1, -1j)
    return _figure(
        circle(Pen.SAND, center, 15.5),
        circle(Pen.FINE, center, 15.5),
        circle(Pen.FINE, center, 13.5),
        *(polygon(Pen.SHADE, [3 * turn, (10 + 10j) * turn, 3j * turn]).placed(center) for turn in turns),
        *(polygon(Pen.WALL, [0, (-3.2 + 3.2j) * turn, 21j * turn]).placed(center) for turn in turns),
        *(
            polygon(Pen.ROOF if turn == 1 else Pen.DARK, [0, (3.2 + 3.2j) * turn, 21j * turn]).placed(center)
            for turn in turns
        ),
    )


_random = Random("figures")
TREES = [_tree(_random, lobes) for lobes in (6, 5, 5, 6, 5, 5)]
PEAKS = [_peak(_random) for _ in range(9)]
HILLS = [_hill(_random) for _ in range(5)]
DUNES = [_dune(_random) for _ in range(6)]
PALMS = [_palm(_random) for _ in range(4)]
COMPASS = _compass()

PINE = _drawn(needle="M0,0 L0,3 M0,20 L3.2,13 1.7,13.3 4.8,7.8 2.8,8.2 6,3 -6,3 -2.8,8.2 -4.8,7.8 -1.7,13.3 -3.2,13 Z")
BUSH = _drawn(leaf="M-5,0 C-8,3 -4,6 -2.4,4.2 C-2,8 3,8 3,4 C6,5.6 8,1.6 5,0 Z")
FERN = _drawn(leaf="M0,0 L-8,4 -3,3.6 -5.5,9 -1.3,5 0,11 1.6,5 6,8.6 3.2,3.4 8,3.4 Z")
TUFT = _drawn(grass="M-1.2,0 L-3,3 M0,0 L0,4.4 M1.2,0 L3,3.2")
GRASSES = _drawn(grass="M-9,0 L7,0 M-4,0 L-5.6,3.4 M-2.4,0 L-2.8,5.4 M-0.8,0 L0.4,4.6 M0.8,0 L3,3 M3,-2 L11,-2")
RIPPLES = _drawn(fine="M-8,1 C-4,3 -1,-1 4,1 M-2,-2 C2,0 4,-3.4 9,-1.6")
ROCKS = _drawn(
    wall="M-6,0 L-5,3.6 -1.6,5.6 1.6,3.8 2.6,0 Z M3.8,0 L4.6,2.2 7,2 7.8,0 Z", shade="M-1.4,5 L1.3,3.6 2.1,0.4 -0.6,0.4"
)
CACTUS = _drawn(trunk="M0,0 L0,11 M0,4 L-3,5 -3,8.4 M0,5.6 L2.8,6.6 2.8,9.4", fine="M-4,0 L5,0")
REEDS = _drawn(
    water="M-9,0 L9,0 M-5,-2 L4,-2",
    grass="M-2,0 L-5,5.6 M-0.6,0 L-1.4,8 M1,0 L2.2,6.6 M2.4,0 L5.6,4.4",
    trunk="M-1.3,7 L-1.5,9.6 M2.1,6 L2.5,8.2",
)
POOL = _drawn(
    pool="M-15,3 C-15,7 -7,6 -3,7.4 C4,9 17,7 15,3 C13,0 6,1.4 2,0 C-4,-1.6 -15,-0.6 -15,3",
    water="M-8,3.6 L-1,3.6 M3,5 L9,5",
)
DEAD_TREE = _drawn(
    trunk="M0,0 L0.6,7 -1,12",
    outline="M0.5,6 L4,9.6 4.4,13 M4,9.6 L7,10 M0,8.6 L-4.4,11 -5,14 M-1,12 L0.6,16",
    fine="M-5,0 L5,0",
)
WAVE = _drawn(water="M-9,0 C-6,0 -4.6,1 -3.6,3 C-3,0 2,-0.6 3.6,3 C4,1 6,0 9,0")
CLOUDS = [
    _drawn(
        cloud="M-17,0 C-25,0 -23,9 -15,7.4 C-15,15 -6,15 -4.6,11.6 C-2,20 10,18 10,10 C16,13 20,8 17.6,5 C25,6 25,0"
        " 19,0 Z",
        water="M-4.6,11.6 C-3,8 -5,5 -8,6 M10,10 C10,7 8,5 5,5.4 M-10,-2.6 L13,-2.6",
    ),
    _drawn(
        cloud="M-11,0 C-17,0 -15,7 -9,5.4 C-8,13 3,13 4,6.4 C9,9 12,5 10.6,3.4 C17,4 17,0 12,0 Z",
        water="M-4,-2.4 L16,-2.4",
    ),
]
BIRDS = _drawn(outline="M-7,2 C-5,3.6 -4,3 -3,1 C-2,3 -1,3.6 1,2 M2,6 C3.6,7.2 4.4,6.8 5,5.2 C5.6,6.8 6.4,7.2 8,6")
FIELDS = _drawn(
    sand="M-21,0 L-2,-1 2,8 -15,8 Z M2,8 L17,7 21,15 5,16 Z",
    turf="M-2,-1 L14,0 17,7 2,8 Z M-15,8 L2,8 5,16 -10,15 Z",
    grass="M-21,0 L-2,-1 14,0 21,15 5,16 -10,15 Z M-15,8 L2,8 17,7 M-2,-1 L5,16"
    " M-16,1 L-12,7 M-12,1 L-8,7 M-8,0.6 L-4,7 M5,10.4 L16.6,9.6 M6,13 L18,12.4 M-10,11.6 L1,12",
)
HAYSTACK = _drawn(sand="M-4,0 C-4,8 4,8 4,0", outline="M-4,0 C-4,8 4,8 4,0 Z", fine="M0,6 L0,8.6 M1.4,4 L2,1")

RUINS = [
    _drawn(
        wall="M-11,0 L-11,15 -8,17 -3,17 -1,15.4 2,16 4,13 7,13.6 9,9 9,0 4,0 4,6 C4,13 -6,13 -6,6 L-6,0 Z",
        fine="M-11,5 L-6,5 M-11,10 L-5,10 M4,4 L9,4 M-4,12 L-6,16 M1,12 L2,15.6 M-14,0 L13,0",
    ),
    _drawn(
        wall="M-10,0 L-10,14 -6.6,14 -6.6,0 Z M-2,0 L-2,14 1.4,14 1.4,0 Z M-11.6,14 L-11.6,17 1,17 3.4,14 Z"
        " M6,0 L6,8 9.4,5.6 9.4,0 Z",
        fine="M-7.8,1 L-7.8,13 M0.2,1 L0.2,13 M8.2,1 L8.2,5 M-13,0 L13,0",
    ),
    _drawn(
        wall="M-6,0 L-5,22 -2.6,22 -2.6,19 0,19.6 2,15 5,14 5.4,6 9,5 10,2.4 13,2 13,0 Z",
        shade="M2,14.4 L4.6,13.6 5,0.4 2,0.4",
        dark="M-2.6,11 L-2.6,15 -0.8,15 -0.8,11 Z M-3,0 L-3,4 -1.2,5.6 0.6,4 0.6,0 Z",
    ),
    _drawn(
        wall="M-9,0 L-9,7 -5,7 -5,4.6 -1,4.6 0,2.4 3,2.4 3,0 Z M5.4,0 L5.4,2.4 9,2.4 9,0 Z",
        fine="M-9,2.4 L0,2.4 M-4,0 L-4,2.4",
    ),
]
EMPTY_HOUSES = [
    _drawn(
        wall="M-9,0 L-9,7 -4.6,13 0,7 3,7 4.6,4.6 7,6 10,5 10,0 Z",
        shade="M0,6.6 L2.8,6.6 4.5,4.1 7,5.5 9.6,4.7 9.6,0.4 0,0.4",
        dark="M-6,0 L-6,5 -3.2,5 -3.2,0 Z",
        outline="M-4.6,13 L6,12 M0,12.6 L3,7 M4,12.2 L6.4,8.4",
    ),
    _drawn(
        wall="M-8,0 L-8,7 -5,9 -3,6 0,8 4,8 4,15 7,15 7,0 Z",
        dark="M-5.6,2.4 L-5.6,5 -3.4,5 -3.4,2.4 Z M-0.4,0 L-0.4,5 2.2,5 2.2,0 Z",
        fine="M4,8 L4,0 M4,12 L7,12 M-11,0 L10,0",
    ),
]
BROKEN_FENCE = _drawn(
    outline="M-8,0 L-8,5 M-3,0 L-2.6,5 M2,0 L3.6,4.6 M8,0 L10.6,3", fine="M-9,3.6 L-2,3.6 6,0.4 M-9,1.6 L-2,1.6"
)

COTTAGE = _drawn(
    wall="M-6,0 L-6,4.6 -3,8.6 0,4.6 0,0 Z M0,0 L0,4.6 7,4.6 7,0 Z",
    roof="M-3,8.6 L4.6,8.6 7.8,4.4 0.1,4.4 Z",
    dark="M-3.9,0 L-3.9,3.2 -2.1,3.2 -2.1,0 Z M2.6,1.6 L2.6,3 4.4,3 4.4,1.6 Z",
)
SPARKLE = _figure(star(Pen.MAGIK, 5j, 5, 4, 0.28), star(Pen.MAGIK, 6 + 10j, 2.6, 4, 0.3))
RUNESTONE = _figure(
    path(Pen.MAGIK, "M-3.6,0 L-4,9 -1,14 2.8,11.6 4,0 Z"),
    path(Pen.MAGIK, "M-0.4,2.6 L-0.4,10 M-0.4,9 L1.8,7.4 M-0.4,6.4 L1.8,4.8"),
    star(Pen.MAGIK, 7 + 14j, 3.4, 4, 0.3),
)
TOWNS = [
    _drawn(
        wall="M-19,0 L-19,14 -12,14 -12,0 Z M12,0 L12,16 19,16 19,0 Z"
        " M-12,0 L-12,9 -10,9 -10,7.4 -8,7.4 -8,9 -5,9 -5,0 Z"
        " M5,0 L5,9 8,9 8,7.4 10,7.4 10,9 12,9 12,0 Z M-5,0 L-5,20 5,20 5,0 Z",
        shade="M2.4,0.4 L2.4,20 4.6,20 4.6,0.4 Z M-14,0.4 L-14,14 -12.4,14 -12.4,0.4 Z"
        " M17,0.4 L17,16 18.6,16 18.6,0.4 Z",
        roof="M-20.4,14 L-15.5,22 -10.6,14 Z M10.6,16 L15.5,24 20.4,16 Z M-6.6,20 L0,29 6.6,20 Z M0,31 L6,32.4 0,34 Z",
        dark="M-2.4,0 L-2.4,4 C-2.4,8 2.4,8 2.4,4 L2.4,0 Z M-0.8,13 L-0.8,17 0.8,17 0.8,13 Z"
        " M-16.4,8 L-16.4,11 -15,11 -15,8 Z M14.6,10 L14.6,13 16,13 16,10 Z",
        outline="M-23,0 L23,0 M0,29 L0,34",
    ),
    _drawn(
        wall="M-20,0 L-20,7 -8,7 -8,0 Z M-8,0 L-8,19 -1,19 -1,0 Z M-1,0 L-1,10 10,10 10,0 Z"
        " M10,0 L10,7 15,13 20,7 20,0 Z",
        shade="M-3.2,0.4 L-3.2,19 -1.4,19 -1.4,0.4 Z",
        roof="M-21.4,7 L-18,12.6 -8,12.6 -8,7 Z M-9.4,19 L-4.5,32 0.4,19 Z M-1,10 L-1,16 8,16 11,10 Z"
        " M9,6.6 L15,14.6 21,6.6 20,6 15,12.4 10,6 Z",
        dark="M-6.2,0 L-6.2,4.4 -4.6,6 -3,4.4 -3,0 Z M-5.6,13 L-5.6,16.4 -4,16.4 -4,13 Z"
        " M-17,2.6 L-17,5 -15,5 -15,2.6 Z"
        " M-13,2.6 L-13,5 -11,5 -11,2.6 Z M2,4 L2,7.4 3.6,7.4 3.6,4 Z M5.6,4 L5.6,7.4 7.2,7.4 7.2,4 Z"
        " M13.8,0 L13.8,4.6 16.2,4.6 16.2,0 Z",
        outline="M-23,0 L23,0",
    ),
    _drawn(
        wall="M-19,0 L-19,6 -14.6,12 -10,6 -10,0 Z M-10,0 L-10,6 -2,6 -2,0 Z M-2,0 L-2,12 3.6,19 9,12 9,0 Z"
        " M9,0 L9,7 19,7 19,0 Z",
        roof="M-14.6,12 L-5,12 -2,8 -2,6 -10,6 Z M9,7 L9,13 16.6,13 20.4,7 Z"
        " M-3.2,11.6 L3.6,21 10.2,11.6 9,11 3.6,18.4 -2,11 Z",
        dark="M-16,0 L-16,4.6 -13.4,4.6 -13.4,0 Z M2,0 L2,5.4 5.2,5.4 5.2,0 Z M2.6,10 L2.6,13 4.6,13 4.6,10 Z"
        " M-7.4,2 L-7.4,4 -5,4 -5,2 Z M12.6,2.4 L12.6,5 15.4,5 15.4,2.4 Z M13,13 L13,16 15,16 15,13 Z",
        fine="M-2,7.6 L9,7.6 M14,17.4 C11,20 17,21 15,24",
        outline="M-22,0 L22,0",
    ),
]
"""The first is for the end of the route."""
WAYPOST = _drawn(
    trunk="M0,0 L0,8 M0,12.4 L0,14", wall="M-5,8 L-5,12.4 5,12.4 7.6,10.2 5,8 Z", fine="M-5,0 L5,0 M-3,10.2 L3.6,10.2"
)
CAMP = _drawn(
    wall="M-15,0 L-8,13 -1,0 Z M-1,0 L-8,13 3,13 10,0 Z",
    dark="M-10.6,0 L-8,7.4 -5.4,0 Z",
    roof="M13,1 C11,4 14,5 14.6,8.4 C17,6 18.4,3.4 16.6,1 Z",
    trunk="M-8,13 L-9.4,16 M-8,13 L-6.6,16 M11.6,-0.4 L18,1.4 M18,-0.4 L11.6,1.4",
    fine="M-19,0 L11,0",
)
_HOUSE = _drawn(
    wall="M-10,0 L-10,7 -5.4,13 -1,7 -1,0 Z M-1,0 L-1,7 10,7 10,0 Z",
    roof="M-5.4,13 L7,13 11.2,6.8 -0.9,6.8 Z",
    dark="M-6.8,0 L-6.8,4.8 -4,4.8 -4,0 Z M1.6,2.4 L1.6,4.8 3.6,4.8 3.6,2.4 Z M5.8,2.4 L5.8,4.8 7.8,4.8 7.8,2.4 Z",
    outline="M-13,0 L13,0",
)
_PLACES = {
    "city": _drawn(
        wall="M-24,0 L-24,15 -22,15 -22,13.4 -20,13.4 -20,15 -18,15 -18,0 Z"
        " M18,0 L18,15 20,15 20,13.4 22,13.4 22,15 24,15 24,0 Z M-18,0 L-18,8 18,8 18,0 Z"
        " M-16,8 L-16,14 -9,14 -9,8 Z M-9,8 L-9,24 -4,24 -4,8 Z M-4,8 L-4,18 9,18 9,8 Z M9,8 L9,20 14,20 14,8 Z",
        shade="M-5.8,8.4 L-5.8,24 -4.4,24 -4.4,8.4 Z M-19.8,0.4 L-19.8,13 -18.4,13 -18.4,0.4 Z"
        " M22,0.4 L22,13 23.6,13 23.6,0.4 Z M12.2,8.4 L12.2,20 13.6,20 13.6,8.4 Z",
        roof="M-17.2,14 L-14,19 -9,19 -9,14 Z M-10.2,24 L-6.5,34 -2.8,24 Z M-4,18 C-4,28 9,28 9,18 Z"
        " M8.4,20 L11.5,27 15,20 Z M14,8 L14,13 17.6,8 Z",
        dark="M-3,0 L-3,3.4 C-3,7.4 3,7.4 3,3.4 L3,0 Z M-7.6,17 L-7.6,21 -6.2,21 -6.2,17 Z"
        " M-1.4,12 L-1.4,15.4 0,15.4 0,12 Z M1.8,12 L1.8,15.4 3.2,15.4 3.2,12 Z M5,12 L5,15.4 6.4,15.4 6.4,12 Z"
        " M-22,7 L-22,10 -20.8,10 -20.8,7 Z M19.8,7 L19.8,10 21,10 21,7 Z M-13.6,10 L-13.6,12 -11.6,12 -11.6,10 Z",
        fine="M-18,6 L-4,6 M4,6 L18,6 M-14,6 L-14,8 M-10,6 L-10,8 M10,6 L10,8 M14,6 L14,8",
        outline="M-27,0 L27,0 M2.5,25.6 L2.5,29",
    ),
    "town": TOWNS[1],
    "village": _figure(
        *(shape.placed(at, scale) for at, scale in ((-9, 1.1), (8, 1.3)) for shape in COTTAGE.shapes),
        path(Pen.FINE, "M12,12 C9,14.6 15,15.6 13,18.6"),
        path(Pen.OUTLINE, "M-18,0 L20,0"),
    ),
    "port": _drawn(
        wall="M-20,0 L-19,19 -14,19 -13,0 Z M-13,0 L-13,8 0,8 0,0 Z M3,4.6 L21,4.6 18,0 6,0 Z"
        " M12.6,6.6 L12.6,22 C18,17 20,11 20,6.6 Z",
        shade="M-15.6,19 L-14.4,19 -13.4,0.4 -15.2,0.4 Z",
        roof="M-20.2,19 L-16.5,25 -12.8,19 Z M-13.4,8 L-13.6,13.4 -3,13.4 1.4,8 Z M10.6,19 L10.6,6.6 4,6.6 Z",
        dark="M-17.6,14 L-17.6,17 -16,17 -16,14 Z M-8.4,0 L-8.4,5 -4.4,5 -4.4,0 Z",
        water="M2,-0.6 C6,-2 9,0.6 12,-0.8 C16,-2.2 19,0.6 23,-0.8",
        outline="M-23,0 L2,0 M11.6,4.6 L11.6,24",
    ),
    "castle": TOWNS[0],
    "tower": _drawn(
        wall="M-6,0 L-4.6,20 -6.6,22 -6.6,27 -4,27 -4,25 -1.3,25 -1.3,27 1.3,27 1.3,25 4,25 4,27 6.6,27 6.6,22 4.6,20"
        " 6,0 Z",
        shade="M2.4,0.4 L2,20 4.2,20 5.6,0.4 Z",
        roof="M0,30 L6.4,31.6 0,33.4 Z",
        dark="M-2.6,0 L-2.6,4 -1,5.8 0.6,4 0.6,0 Z M-1.8,12.6 L-1.8,16.6 -0.2,16.6 -0.2,12.6 Z",
        fine="M-4.6,20 L4.6,20 M-6.6,22 L6.6,22",
        outline="M-10,0 L10,0 M0,27 L0,33.4",
    ),
    "temple": _drawn(
        wall="M-15,0 L-15,2.2 15,2.2 15,0 Z M-12,2.2 L-12,14 12,14 12,2.2 Z M-13.6,14 L-13.6,16 13.6,16 13.6,14 Z",
        roof="M-15,16 L0,24 15,16 Z",
        dark="M-9,2.2 L-9,14 -5.2,14 -5.2,2.2 Z M-2,2.2 L-2,14 2,14 2,2.2 Z M5.2,2.2 L5.2,14 9,14 9,2.2 Z",
        outline="M-18,0 L18,0",
    ),
    "inn": _drawn(
        wall="M-13,0 L-13,13 6,13 6,0 Z M-9,19 L-9,22.6 -6.4,22.6 -6.4,19 Z",
        roof="M-14.6,13 L-11,19 4,19 7.6,13 Z M9.6,5.6 L9.6,10.2 14.6,10.2 14.6,5.6 Z",
        dark="M-5.2,0 L-5.2,5.2 -1.8,5.2 -1.8,0 Z M-10.6,2.4 L-10.6,4.8 -8,4.8 -8,2.4 Z M1,2.4 L1,4.8 3.6,4.8 3.6,2.4 Z"
        " M-10.6,8.6 L-10.6,11 -8,11 -8,8.6 Z M-4.8,8.6 L-4.8,11 -2.2,11 -2.2,8.6 Z M1,8.6 L1,11 3.6,11 3.6,8.6 Z",
        fine="M-13,6.8 L6,6.8 M10.6,10.2 L10.6,11.6 M13.6,10.2 L13.6,11.6",
        outline="M-16,0 L15,0 M6,11.6 L15.4,11.6",
    ),
    "camp": CAMP,
    "ruin": _figure(
        *(shape.placed(at) for ruin, at in ((RUINS[0], -8), (RUINS[2], 8)) for shape in ruin.shapes),
        path(Pen.OUTLINE, "M-22,0 L23,0"),
    ),
    "cave": _drawn(
        rock="M-17,0 L-13,8 -9,10 -5,17 2,19 7,14 11,12 17,0",
        shade="M2,18.4 L6.8,13.6 10.7,11.6 16.3,0.4 9,0.4 7,9 Z",
        dark="M-7,0 L-6,6 -2,10.6 2.6,9 5,4 5.4,0 Z",
        fine="M-9,10 L-9.6,5 M-5,17 L-4,13",
        outline="M-20,0 L20,0",
    ),
    "landmark": _drawn(
        wall="M-3.6,0 L-2.6,20 0,24 2.6,20 3.6,0 Z M-12,0 L-11.6,7 -9,9 -7.4,6 -7,0 Z M7,0 L7.6,8 10.6,7 12,0 Z",
        shade="M0.4,0.4 L0.2,23 2.2,19.8 3.2,0.4 Z",
        fine="M-1.8,15 L-0.6,15 M-1.9,12 L-0.6,12 M-2,9 L-0.6,9",
        outline="M-15,0 L15,0",
    ),
}


def of_place(kind: str) -> Figure:
    return _PLACES.get(kind, _HOUSE)


SHIP = _drawn(
    trunk="M-1,5 L-1,31 M14,7 L22,11",
    wall="M-17,10 L-10,9 -9,6.4 10,6.4 16,8.6 C14,3 12,1 10,0 L-12,0 C-15,3 -16,6 -17,10 Z"
    " M-9,26 L7,27 C12,21 11,14 8,10 L-8,10 C-4,15 -5,21 -9,26 Z",
    roof="M-1,28.6 L-9,30 -1,31.6 Z M-3,26.4 L1.4,26.6 C6,21 5.4,14 2.6,10 L-2,10 C1.4,15 1,21 -3,26.4 Z",
    water="M-22,0 C-16,-2 -12,1 -7,-0.6 C0,-2.4 4,1 10,-0.6 C15,-2 18,0 22,-0.6",
    fine="M-14,3.6 L13,3.6 M-9,26 L-16,10 M7,27 L21,10.6",
)
SERPENT = _drawn(
    needle="M-24,0 C-24,6 -28,7 -29,10 C-22,9 -20,5 -20,0 Z"
    " M-15,0 C-15,14 1,14 1,0 L-3.4,0 C-3.4,7.6 -10.6,7.6 -10.6,0 Z"
    " M7,0 C9,7 3,12 8,18 C11,21 15,20 21,16 L16,15.4 19,13 C14,13 12,16 11,13 C10,10 14,6 12,0 Z",
    dark="M12,17 L13,18 14,17 13,16.2 Z",
    water="M-28,-1 L-17,-1 M-14,-1.6 L3,-1.6 M5,-1 L16,-1",
)
AIRSHIP = _drawn(
    wall="M-22,20 C-16,33 23,34 24,20 C23,7 -16,8 -22,20 Z M-9,5 L12,5 8,0 -7,0 Z",
    roof="M-17,25 L-25,30 -27,21 -22,20 Z M-17,15.4 L-25,10 -27,19 -22,20 Z",
    fine="M-22,20 C-10,27 16,27 24,20 M-22,20 C-10,14 16,14 24,20 M-22,20 L24,20 M-8,5 L-11,12.4 M-2,5 L-3,10.8"
    " M5,5 L6,10.6 M11,5 L14,12",
)
