"""The map's inks, and the shapes that are drawn in them."""

import re
from cmath import pi, rect
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from prep.render.map.geometry import Point

INK, SEPIA, RED, BLUE, WHITE = "#1b1a18", "#4a4036", "#7a2318", "#5d8496", "#ffffff"


class Style(NamedTuple):
    fill: str | None
    stroke: str | None = None
    width: float = 0
    dashes: tuple[float, ...] = ()


class Pen(Enum):
    """Within one layer, shapes are painted in this order."""

    SEA = Style("#eef6f8")
    SHALLOWS = Style(None, "#a9c4cf", 0.45)
    COAST = Style(None, SEPIA, 0.95)
    POOL = Style("#e2eef1", BLUE, 0.45)
    TRUNK = Style(None, SEPIA, 1.1)
    SAND = Style("#faf1da")
    TURF = Style("#f1f2de")
    SNOW = Style(WHITE)
    LEAF = Style("#e9f0d8", SEPIA, 0.62)
    NEEDLE = Style("#d2e0c6", SEPIA, 0.6)
    WALL = Style("#fffdf7", SEPIA, 0.65)
    CLOUD = Style(WHITE, BLUE, 0.6)
    ROCK = Style(WHITE, SEPIA, 0.8)
    HILL = Style("#f1f2de", SEPIA, 0.65)
    DUNE = Style("#fcf5e2", SEPIA, 0.65)
    CRAG = Style("#dcd4c6", SEPIA, 0.4)
    SHADE = Style("#d9d0c1")
    DUNE_SHADE = Style("#eedcb0", SEPIA, 0.3)
    ROOF = Style("#b5583f", SEPIA, 0.55)
    DARK = Style(SEPIA)
    WATER = Style(None, BLUE, 0.55)
    GRASS = Style(None, "#6c7550", 0.5)
    FINE = Style(None, SEPIA, 0.35)
    OUTLINE = Style(None, SEPIA, 0.8)
    MAGIK = Style("#e9dff3", "#5b3a86", 0.6)

    PASSED_BY = Style(None, "#a8a197", 1, (3, 3))
    TAKEN = Style(None, "#d99a84", 6.5)
    VERGE = Style(None, INK, 4)
    ROAD = Style(None, "#fdf3d8", 2.4)
    TRAIL = Style(None, INK, 1.6, (5.5, 4))
    WILDERNESS = Style(None, INK, 2, (0.1, 4.2))
    SEA_LANE = Style(None, "#1f4a5e", 1.4, (7, 3.5, 0.1, 3.5))
    AIR_LANE = Style(None, RED, 1.3, (11, 3.5, 0.1, 3.5, 0.1, 3.5))

    LEADER = Style(None, RED, 0.6)
    STONE = Style(WHITE, RED, 1.3)
    PLACE = Style(WHITE, INK, 1.3)
    SEAL = Style(RED)
    RULE = Style(None, INK, 0.5)
    BORDER = Style(None, INK, 1.3)
    SOLID = Style(INK)


POINTS_TAKEN = {"M": 1, "L": 1, "C": 3, "Z": 0}


class Shape(NamedTuple):
    pen: Pen
    moves: str
    """A letter for each move of the pen, as in an SVG path: M, L, C or Z."""
    points: Sequence[Point]

    def placed(self, at: Point, scale: float = 1) -> "Shape":
        return Shape(self.pen, self.moves, [at + point * scale for point in self.points])


def path(pen: Pen, data: str) -> Shape:
    """A shape from SVG path data, with absolute M, L, C and Z only, and each point typed as `x,y`."""
    moves, points = "", []
    for letter, rest in re.findall(r"([MLCZ])([^MLCZ]*)", data):
        given = [Point(*map(float, pair.split(","))) for pair in rest.split()]
        moves += "Z" if letter == "Z" else letter * (len(given) // POINTS_TAKEN[letter])
        points += given
    return Shape(pen, moves, points)


def polyline(pen: Pen, points: Sequence[Point]) -> Shape:
    return Shape(pen, "M" + "L" * (len(points) - 1), points)


def polygon(pen: Pen, points: Sequence[Point]) -> Shape:
    return Shape(pen, "M" + "L" * (len(points) - 1) + "Z", points)


def strokes(pen: Pen, ends: Iterable[tuple[Point, Point]]) -> Shape:
    points = [point for pair in ends for point in pair]
    return Shape(pen, "ML" * (len(points) // 2), points)


def circle(pen: Pen, center: Point, radius: float) -> Shape:
    quarter = (1 + 0.5523j, 0.5523 + 1j, 1j)
    points = [1, *(point * turn for turn in (1, 1j, -1, -1j) for point in quarter)]
    return Shape(pen, "MCCCCZ", points).placed(center, radius)


def star(pen: Pen, center: Point, radius: float, points: int, waist: float) -> Shape:
    corners = [rect(waist if nth % 2 else 1, pi / 2 + pi * nth / points) for nth in range(2 * points)]
    return polygon(pen, corners).placed(center, radius)
