"""The hexes of a region on a sheet: their tints and coasts, their numbers, and the figures of their terrain."""

from cmath import rect
from collections.abc import Sequence
from math import ceil, pi
from random import Random

from prep.core.hexes import Hex, center, neighbors
from prep.core.region_map import RegionMap
from prep.layout.map_view import WIDTH, View
from prep.layout.region_map import HEX_RADIUS
from prep.render.map import figures, numerals
from prep.render.map.figures import Figure, Stamp
from prep.render.map.geometry import Box, Line, Point
from prep.render.map.land import seen_parts
from prep.render.map.pens import Pen, Shape, polygon, polyline
from prep.render.map.room import Room
from prep.render.map.scenery import COVERS, PLAIN_MARKS

TINTS = {
    "plain": Pen.PLAIN_HEX,
    "farmland": Pen.PLAIN_HEX,
    "heath": Pen.PLAIN_HEX,
    "forest": Pen.FOREST_HEX,
    "jungle": Pen.JUNGLE_HEX,
    "hills": Pen.HILLS_HEX,
    "mountains": Pen.MOUNTAINS_HEX,
    "desert": Pen.DESERT_HEX,
    "swamp": Pen.SWAMP_HEX,
    "sea": Pen.SEA_HEX,
}
SMALLEST_NUMBER, LARGEST_NUMBER = 5.2, 7.5
SMALLEST_PATCH = 15
"""Hexes that are smaller than this share a figure."""
_FIGURES = {
    "swamp": [figures.REEDS, figures.REEDS, figures.REEDS, figures.POOL],
    "forest": [*figures.TREES[1:3], *figures.TREES[4:], figures.PINE, figures.PINE],
    "jungle": figures.PALMS,
}
"""Where a terrain's first cover wouldn't tell it from another at this size."""
_CROWDED = ("forest", "jungle")
_ONE = (-0.08j,)
_TWO = (-0.14 + 0.03j, 0.12 - 0.19j)
_THREE = (-0.22 - 0.02j, 0.22 + 0j, -0.2j)
_FIVE = (0.13j, -0.27 + 0.02j, 0.27 + 0.02j, -0.13 - 0.23j, 0.15 - 0.21j)
_NINE = (
    -0.17 + 0.2j,
    0.17 + 0.2j,
    0.06j,
    -0.33 + 0j,
    0.33 + 0j,
    -0.16 - 0.12j,
    0.16 - 0.12j,
    -0.11 - 0.32j,
    0.13 - 0.32j,
)
"""Where the middles of so many figures lie in a hex that is 1 across."""
_NUDGES = ((1, 0), (0.8, -0.06j), (0.7, -0.13), (0.7, 0.13))
_ANYWHERE = [(less, way * 0.27) for less in (0.7, 0.5) for way in (0, -1j, -1, 1, -0.7 - 0.7j, 0.7 - 0.7j, 1j)]
"""Ways to fit a figure in: a share of its size, and a shift."""


class HexGrid:
    def __init__(self, region: RegionMap, view: View) -> None:
        self._layout, self._view, self._size = region.hex_layout, view, view.scale
        self._bounds = Box(0, 0, WIDTH, view.height)
        self._terrains = {Hex(column, row): terrain for column, row, terrain in region.hexes}
        near = self._bounds.grown(self._size * HEX_RADIUS - 7)
        self._centers = {cell: at for cell in self._terrains if near.holds(at := self._center(cell))}
        self._is_flat = region.hex_layout.endswith("q")

    def _center(self, cell: Hex) -> Point:
        return self._view.point(center(cell, self._layout))

    def ground(self, lettered: Sequence[Box]) -> list[Shape]:
        """The coast breaks for the boxes that are `lettered`."""
        corners = [rect(self._size * HEX_RADIUS, pi * (nth / 3 + (not self._is_flat) / 6)) for nth in range(6)]
        shapes = []
        for cell, at in self._centers.items():
            terrain = self._terrains[cell]
            shapes.append(polygon(TINTS.get(terrain, Pen.BARE_HEX), corners).placed(at))
            for other in neighbors(cell, self._layout) if terrain == "sea" else ():
                if self._terrains.get(other, "sea") != "sea":
                    out = (self._center(other) - at) / 2
                    side = Line([at + out * (1 + turn * HEX_RADIUS) for turn in (1j, -1j)])
                    parts = seen_parts(side.every(3), self._bounds.grown(self._size), lettered)
                    shapes += [polyline(Pen.COAST, [part[0], part[-1]]) for part in parts]
        return shapes

    def numbers(self, room: Room) -> list[Shape]:
        """At the top of each hex or, if that is taken, wherever it has room. Of small hexes, only some have one."""
        size = min(max(self._size / 6.5, SMALLEST_NUMBER), LARGEST_NUMBER)
        widest = numerals.box_of(max(map(str, self._centers), key=len, default=""), 0, size)
        needed = (widest.right - widest.left) / 0.68
        every = 1 if needed <= self._size else ceil(2 * needed / self._size)
        rise = max(self._size * (0.45 if self._is_flat else 0.41) - size * 0.45, 0) if every == 1 else 0
        aside = max(self._size * 0.46 - widest.right, 0)
        offsets = (1j * rise, -1j * rise, *(side * aside + 0.3j * rise * up for up in (1, -1, 0) for side in (-1, 1)))
        shapes, boxes = [], []
        for cell, at in self._centers.items():
            if cell.column % every == cell.row % every == 0:
                tries = (
                    numerals.box_of(str(cell), at + offset, each)
                    for offset in offsets
                    for each in (size, SMALLEST_NUMBER)
                )
                if box := next((box for box in tries if room.is_free(box.grown(-0.8))), None):
                    shapes += numerals.drawn(str(cell), box)
                    boxes.append(box)
        for box in boxes:
            room.take(box.grown(0.4))
        return shapes

    def cover(self, room: Room) -> list[Stamp]:
        every = ceil(SMALLEST_PATCH / self._size)
        patch, stamps = self._size * every, []
        for cell, at in self._centers.items():
            if cell.column % every == cell.row % every == every // 2:
                stamps += _patch(self._terrains[cell], at, patch, room, Random(cell.column * 1009 + cell.row))
        return stamps


def _patch(terrain: str, at: Point, size: float, room: Room, random: Random) -> list[Stamp]:
    """The figures of one hex. Those that would lie on a road or a name are made smaller, or left out.

    A hex that would have none gets one wherever it can, even under a road.
    """
    drawn: Sequence[Figure] = _FIGURES.get(terrain) or COVERS.get(terrain, PLAIN_MARKS)[0].figures
    few, some, many = (_ONE, _THREE, _NINE) if terrain in _CROWDED else (_ONE, _TWO, _FIVE)
    spots, widest, tallest = (few, 0.7, 0.5) if size < 24 else (some, 0.58, 0.42) if size < 50 else (many, 0.44, 0.28)

    def fitting(spot: Point, nudges: Sequence[tuple[float, Point]], free: Room) -> Stamp | None:
        figure = random.choice(drawn)
        left, bottom, right, top = figure.box
        scale = min(size * widest / (right - left), size * tallest / (top - bottom), 0.25 + size / 90)
        middle = at + size * (spot + Point(random.uniform(-0.02, 0.02), random.uniform(-0.02, 0.02)))
        tries = (
            Stamp(figure, middle + size * nudge - figure.box.center * scale * less, scale * less)
            for less, nudge in nudges
        )
        return next((stamp for stamp in tries if not free.is_taken(_core(stamp.box))), None)

    if stamps := list(filter(None, (fitting(spot, _NUDGES, room) for spot in spots))):
        return stamps
    return list(filter(None, [fitting(0, _ANYWHERE, room) or fitting(0, _ANYWHERE, room.over_lines)]))


def _core(box: Box) -> Box:
    """Without the edges, which a figure hardly fills."""
    return box.grown(-min(box.right - box.left, box.top - box.bottom, 10) / 9)
