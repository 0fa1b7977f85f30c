"""The map's inks, and the shapes that are drawn in them."""

import re
from cmath import pi, rect
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from prep.render.map.geometry import Point

INK, SEPIA, RED, BLUE, WHITE = "#1b1a18", "#4a4036", "#7a2318", "#5d8496", "#ffffff"
BLUE_INK, VIOLET, _GRID = "#1f4a5e", "#5b3a86", "#b9b0a0"


class Style(NamedTuple):
    fill: str | None
    stroke: str | None = None
    width: float = 0
    dashes: tuple[float, ...] = ()


class Pen(Enum):
    """Within one layer, shapes are painted in this order."""

    BARE_HEX = Style(WHITE, _GRID, 0.4)
    PLAIN_HEX = Style("#fafbea", _GRID, 0.4)
    FOREST_HEX = Style("#edf4e0", _GRID, 0.4)
    JUNGLE_HEX = Style("#e2f0df", _GRID, 0.4)
    HILLS_HEX = Style("#f8f3e0", _GRID, 0.4)
    MOUNTAINS_HEX = Style("#f1eeea", _GRID, 0.4)
    DESERT_HEX = Style("#fef6dd", _GRID, 0.4)
    SWAMP_HEX = Style("#ebf1ea", _GRID, 0.4)
    RIVER_BANK = Style(None, BLUE, 3.2)
    RIVER = Style(None, "#d5e8ef", 2.1)
    THIN_RIVER = Style(None, "#79a7bb", 1.3)
    SEA_HEX = Style("#e4f1f6", "#a9c4cf", 0.4)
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
    MAGIK = Style("#e9dff3", VIOLET, 0.6)

    NUMERAL = Style(None, "#665d52", 0.45)
    CLEARING = Style(None, WHITE, 5)
    PASSED_BY = Style(None, "#a8a197", 1, (3, 3))
    TAKEN = Style(None, "#d99a84", 6.5)
    TRAVELED = Style(None, "#e2ad99", 9)
    THIN_TRAIL = Style(None, SEPIA, 1.05, (3.8, 2.8))
    THIN_WILDERNESS = Style(None, SEPIA, 1.35, (0.1, 3))
    THIN_SEA_LANE = Style(None, BLUE_INK, 0.9, (5, 2.6, 0.1, 2.6))
    THIN_AIR_LANE = Style(None, RED, 0.85, (8, 2.6, 0.1, 2.6, 0.1, 2.6))
    THIN_VERGE = Style(None, SEPIA, 2.6)
    THIN_ROAD = Style(None, "#fdf3d8", 1.4)
    HIDDEN = Style(None, VIOLET, 0.8)
    VERGE = Style(None, INK, 4)
    ROAD = Style(None, "#fdf3d8", 2.4)
    TRAIL = Style(None, INK, 1.6, (5.5, 4))
    WILDERNESS = Style(None, INK, 2, (0.1, 4.2))
    SEA_LANE = Style(None, BLUE_INK, 1.4, (7, 3.5, 0.1, 3.5))
    AIR_LANE = Style(None, RED, 1.3, (11, 3.5, 0.1, 3.5, 0.1, 3.5))

    LEADER = Style(None, RED, 0.6)
    STONE = Style(WHITE, RED, 1.3)
    PLACE = Style(WHITE, INK, 1.3)
    DOT = Style(WHITE, INK, 0.9)
    HIDDEN_PLACE = Style(WHITE, VIOLET, 0.9)
    HERE = Style(None, RED, 1.7)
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
