"""Break a route into rows, and the rows into sheets that each fit on a page."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from prep.layout.map_view import LOWEST, LOWEST_COMPACT, WIDTH
from prep.layout.route_map import ForkOnMap, RouteMap, Stretch

SIDE = 54
"""From the sheet's edge to the end of a row. In points, as are all lengths here."""
ROW_WIDTH = WIDTH - 2 * SIDE
STONE_SPACING = 26
NARROWEST_STRETCH = 94
NARROWEST_SEA = 150
NARROWEST_FORK = 250
MOST_STEPS_IN_A_ROW = ROW_WIDTH // STONE_SPACING
ROW_HEIGHT, LANE_HEIGHT = 122, 84
TALLEST_ROWS = 540
HEADROOM = 26


class StretchInRow(NamedTuple):
    """A stretch, or as much of it as one row holds."""

    stretch: Stretch
    to_go: tuple[float, ...]
    """At its start, at each of its stones, and at its end."""

    @classmethod
    def whole(cls, stretch: Stretch) -> "StretchInRow":
        return cls(stretch, (stretch.length, *stretch.stones, 0))

    @property
    def width(self) -> float:
        narrowest = NARROWEST_SEA if self.stretch.line == "sea" else NARROWEST_STRETCH
        return max(narrowest, STONE_SPACING * (len(self.to_go) - 1))


class Lanes(NamedTuple):
    """The ways between two points of a row, side by side. Only a fork has more than one."""

    lanes: Sequence[Sequence[StretchInRow]]

    @property
    def width(self) -> float:
        longest = max(sum(piece.width for piece in lane) for lane in self.lanes)
        return longest if len(self.lanes) == 1 else min(max(longest + 100, NARROWEST_FORK), ROW_WIDTH)


Row = list[Lanes]


def row_height(row: Row) -> float:
    return ROW_HEIGHT + LANE_HEIGHT * (max(len(span.lanes) for span in row) - 1)


def sheet_height(rows: Sequence[Row], is_compact: bool) -> float:
    return max(sum(map(row_height, rows)) + HEADROOM, LOWEST_COMPACT if is_compact else LOWEST)


def rows_by_sheet(route_map: RouteMap) -> list[list[Row]]:
    spans = [span for step in route_map.steps for span in _spans(step)]
    rows = [spans[start:end] for start, end in _even_groups([span.width for span in spans], ROW_WIDTH)]
    return [rows[start:end] for start, end in _even_groups([row_height(row) for row in rows], TALLEST_ROWS)]


def _spans(step: Stretch | ForkOnMap) -> list[Lanes]:
    if isinstance(step, ForkOnMap):
        return [Lanes([[StretchInRow.whole(stretch) for stretch in way] for way in step.ways])]
    to_go = StretchInRow.whole(step).to_go
    steps = len(to_go) - 1
    pieces = ceil(steps / MOST_STEPS_IN_A_ROW)
    cuts = [steps * nth // pieces for nth in range(pieces + 1)]
    return [Lanes([[StretchInRow(step, to_go[start : end + 1])]]) for start, end in pairwise(cuts)]


def _even_groups(sizes: Sequence[float], limit: float) -> list[tuple[int, int]]:
    """Where to cut a list so that no group is over the limit, and the room left over is shared out evenly."""
    best: list[tuple[float, list[int]]] = [(0, [0])]
    for end in range(1, len(sizes) + 1):
        options: list[tuple[float, list[int]]] = []
        total = 0.0
        for start in reversed(range(end)):
            total += sizes[start]
            if total > limit and options:
                break
            waste, cuts = best[start]
            options.append((waste + limit**2 + (limit - total) ** 2, [*cuts, end]))
        best.append(min(options))
    return list(pairwise(best[-1][1]))
