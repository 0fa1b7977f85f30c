"""Which parts of a sheet are taken."""

from collections.abc import Iterable, Iterator

from prep.render.map.geometry import Box, Point

CELL = 2


class Room:
    """A grid of small cells, with a row held as the bits of one number. A box takes every cell that it touches."""

    def __init__(self, bounds: Box) -> None:
        self.bounds = bounds
        self._rows = [0] * (int(bounds.top / CELL) + 1)

    def take(self, box: Box) -> None:
        rows, columns = self._cells(box)
        for row in rows:
            self._rows[row] |= columns

    def is_free(self, box: Box) -> bool:
        left, bottom, right, top = self.bounds
        is_inside = box.left >= left and box.bottom >= bottom and box.right <= right and box.top <= top
        return is_inside and not self.is_taken(box)

    def is_taken(self, box: Box) -> bool:
        """Whether any of it is. It may run over the bounds."""
        rows, columns = self._cells(box)
        return any(row & columns for row in self._rows[rows.start : rows.stop])

    def free_boxes(self, centers: Iterable[Point], width: float, height: float) -> Iterator[Box]:
        return filter(self.is_free, (Box.around(center, width, height) for center in centers))

    def _cells(self, box: Box) -> tuple[range, int]:
        left, bottom, right, top = (max(int(edge / CELL), 0) for edge in box)
        return range(bottom, min(top + 1, len(self._rows))), (2 << right) - (1 << left)
