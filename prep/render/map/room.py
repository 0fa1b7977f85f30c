"""Which parts of a sheet are taken."""

from collections.abc import Iterable, Iterator
from copy import copy
from functools import reduce
from operator import or_

from prep.render.map.geometry import Box, Point

CELL = 2


class Room:
    """A grid of small cells, with a row held as the bits of one number. A box takes every cell that it touches."""

    def __init__(self, bounds: Box) -> None:
        self.bounds = bounds
        self._rows = [0] * (int(bounds.top / CELL) + 1)
        self._lines: Room | None = None

    def take_for_a_line(self, box: Box) -> None:
        """For a road, which can be broken or built over if there is no other room."""
        self._lines = self._lines or Room(self.bounds)
        self._lines.take(box)

    @property
    def over_lines(self) -> "Room":
        """The same room, but blind to such lines. What is taken in it is taken here too."""
        room = copy(self)
        room._lines = None
        return room

    def take(self, box: Box) -> None:
        rows, columns = _cells(box)
        self._rows[rows] = [row | columns for row in self._rows[rows]]

    def is_free(self, box: Box) -> bool:
        left, bottom, right, top = self.bounds
        is_inside = box.left >= left and box.bottom >= bottom and box.right <= right and box.top <= top
        return is_inside and not self.is_taken(box)

    def is_taken(self, box: Box) -> bool:
        """Whether any of it is. It may run over the bounds."""
        rows, columns = _cells(box)
        taken = self._rows[rows] + self._lines._rows[rows] if self._lines else self._rows[rows]
        return bool(reduce(or_, taken, 0) & columns)

    def lines_under(self, box: Box) -> int:
        """In cells."""
        rows, columns = _cells(box)
        return sum((row & columns).bit_count() for row in self._lines._rows[rows]) if self._lines else 0

    def free_boxes(self, centers: Iterable[Point], width: float, height: float) -> Iterator[Box]:
        return filter(self.is_free, (Box.around(center, width, height) for center in centers))


def _cells(box: Box) -> tuple[slice, int]:
    left, bottom, right, top = [int(edge / CELL) if edge > 0 else 0 for edge in box]
    return slice(bottom, top + 1), (2 << right) - (1 << left)
