"""Hexes by column and row, as maps number them."""

import re
from math import dist, sqrt
from typing import NamedTuple

Position = tuple[float, float]
"""Across and down, in the region's own unit. On a hex map, neighbors are 1 apart."""

LAYOUTS = ("even_q", "odd_q", "even_r", "odd_r")
"""With `q` the tops are flat, and the even or odd columns sit half a hex lower. With `r` they are pointed, and those
rows sit half a hex to the right. The first is Text Mapper's."""

_AROUND = ((-1, 0), (0, -1), (1, -1), (1, 0), (0, 1), (-1, 1))
"""Clockwise from the upper left, which is how Text Mapper settles a tie."""
_ROW_GAP = sqrt(3) / 2


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        """`0306`, or `103.06` where two digits won't do."""
        return f"{self.column:02}{'' if 0 <= min(self) <= max(self) <= 99 else '.'}{self.row:02}"


def hex_numbered(text: str) -> Hex | None:
    found = re.fullmatch(r"(-?[0-9]{2})(-?[0-9]{2})|(-?[0-9]{1,4})\.(-?[0-9]{1,4})", text)
    return Hex(int(found[1] or found[3]), int(found[2] or found[4])) if found else None


def center(cell: Hex, layout: str) -> Position:
    line, along = _line_and_along(cell, layout)
    return _as_laid_out(line * _ROW_GAP, along + line / 2 + layout.startswith("even") / 2, layout)


def neighbors(cell: Hex, layout: str) -> list[Hex]:
    line, along = _line_and_along(cell, layout)
    return [_cell_at(line + over, along + on, layout) for over, on in _AROUND]


def hexes_between(start: Hex, end: Hex, layout: str) -> list[Hex]:
    """With both. Each step is to the neighbor whose numbers are nearest to the end's, as Text Mapper draws a line."""
    run = [start]
    while run[-1] != end:
        run.append(min(neighbors(run[-1], layout), key=lambda cell: dist(cell, end)))
    return run


def _line_and_along(cell: Hex, layout: str) -> tuple[int, int]:
    """Axial coordinates: which of the shifted columns or rows it is in, and how far along that."""
    line, along = cell if layout.endswith("q") else cell[::-1]
    return line, along - _shift(line, layout)


def _cell_at(line: int, along: int, layout: str) -> Hex:
    along += _shift(line, layout)
    return Hex(line, along) if layout.endswith("q") else Hex(along, line)


def _shift(line: int, layout: str) -> int:
    return (line + layout.startswith("even")) // 2


def _as_laid_out(line: float, along: float, layout: str) -> Position:
    return (line, along) if layout.endswith("q") else (along, line)
