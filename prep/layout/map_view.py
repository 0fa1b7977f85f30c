"""Which part of a region a sheet shows, and how large. North is always up."""

from typing import NamedTuple

from prep.core.hexes import Position
from prep.core.region_map import Area

WIDTH = 516
"""Of every sheet, in points. The page stretches it a little, to its margins."""
LOWEST, LOWEST_COMPACT = 240, 140


class Margins(NamedTuple):
    """In points: the room for names and buildings, between an area and the edge of its sheet."""

    side: float
    top: float
    bottom: float


class View(NamedTuple):
    """A point of the sheet is a complex number, in points from its bottom left corner."""

    west: float
    north: float
    scale: float
    """Points to the region's unit."""
    height: float

    def point(self, position: Position) -> complex:
        return complex((position[0] - self.west) * self.scale, self.height - (position[1] - self.north) * self.scale)

    def position(self, point: complex) -> Position:
        return self.west + point.real / self.scale, self.north + (self.height - point.imag) / self.scale

    @property
    def shown(self) -> Area:
        return Area(self.west, self.north, *self.position(WIDTH))


def fitted(area: Area, margins: Margins, lowest: float, tallest: float, largest_scale: float | None = None) -> View:
    """The area as large as it can be, in the middle of a sheet that is no taller than it needs."""
    across, down = area.east - area.west, area.south - area.north
    above_and_below = margins.top + margins.bottom
    rooms = ((WIDTH - 2 * margins.side, across), (tallest - above_and_below, down), (largest_scale, 1))
    scale = min((room / length for room, length in rooms if room and length > 1e-9), default=WIDTH / 8)
    height = max(round(down * scale + above_and_below), lowest)
    x, y = area.center
    return View(x - WIDTH / 2 / scale, y - (height + margins.top - margins.bottom) / 2 / scale, scale, height)


def moved_over(view: View, ground: Area, kept: Area, margins: Margins) -> View:
    """To show as little as it can beyond the `ground`, with all of `kept` still inside its margins."""
    side, top, bottom = (margin / view.scale for margin in margins)

    def moved(start: float, length: float, ground: tuple[float, float], kept: tuple[float, float]) -> float:
        is_covered = ground[1] - ground[0] > length
        start = min(max(start, ground[0]), ground[1] - length) if is_covered else (sum(ground) - length) / 2
        return min(max(start, kept[1] - length), kept[0])

    west = moved(view.west, WIDTH / view.scale, (ground.west, ground.east), (kept.west - side, kept.east + side))
    north = moved(
        view.north, view.height / view.scale, (ground.north, ground.south), (kept.north - top, kept.south + bottom)
    )
    return view._replace(west=west, north=north)
