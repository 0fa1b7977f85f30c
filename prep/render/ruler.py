"""A way that is drawn to time: rows of ground, over numbered ticks."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from reportlab.graphics.shapes import Drawing, Path, Polygon, Rect, String
from reportlab.lib.colors import Color, HexColor

from prep.layout.parts import Ruler, RulerRun

WIDTH, MARGIN = 536, 7
"""In points, as are all lengths here. The page stretches it a little, to its margins."""
TYPE_SIZE, LETTER_WIDTH = 8, 3.7
GROUND_HEIGHT, TICKS_HEIGHT, MARKS_HEIGHT = 20, 15, 10
LONG_TICK_EVERY = 4
INK, RULE, ACCENT = map(HexColor, ("#1b1a18", "#8c857b", "#7a2318"))
_TINTS = {
    "plain": "#f4efc8",
    "forest": "#dbe8cb",
    "hills": "#ecdfc2",
    "mountains": "#dedbe0",
    "desert": "#f8e3c4",
    "swamp": "#d0e1de",
    "jungle": "#c9e2c6",
}


def drawing(ruler: Ruler, font: str) -> Drawing:
    row_height = GROUND_HEIGHT + TICKS_HEIGHT + (MARKS_HEIGHT if ruler.marks else 4)
    drawn = Drawing(WIDTH, ruler.rows * row_height)
    for nth in range(ruler.rows):
        first = ruler.first + nth * ruler.in_a_row
        row = _Row(ruler, first, (ruler.rows - 1 - nth) * row_height + TICKS_HEIGHT, font)
        for shape in (*row.ground(), *row.ticks(), *row.marks()):
            drawn.add(shape)
    return drawn


class _Row:
    def __init__(self, ruler: Ruler, first: int, foot: float, font: str) -> None:
        self.ruler, self.foot, self.font = ruler, foot, font
        self.first, self.last = first, min(first + ruler.in_a_row, ruler.last)
        self.step = (WIDTH - 2 * MARGIN) / ruler.in_a_row

    def x(self, tick: float) -> float:
        return round(MARGIN + (min(max(tick, self.first), self.last) - self.first) * self.step, 2)

    def text(self, x: float, y: float, words: str, color: Color = INK) -> String:
        return String(x, y, words, fontName=self.font, fontSize=TYPE_SIZE, fillColor=color, textAnchor="middle")

    def ground(self) -> Iterator[Any]:
        for run in self.ruler.runs:
            left, right = self.x(run.begins), self.x(run.ends)
            if left == right:
                continue
            tint = HexColor(_TINTS.get(run.label.partition(" ")[0], "#ffffff"))
            yield Rect(left, self.foot, right - left, GROUND_HEIGHT, fillColor=tint, strokeColor=INK, strokeWidth=0.7)
            yield from self._cells(run)
            if name := next((each for each in (run.label, run.label[:2]) if _fits(each, right - left)), ""):
                yield self.text((left + right) / 2, self.foot + 3, name)

    def _cells(self, run: RulerRun) -> Iterator[Any]:
        length, top = (run.ends - run.begins) / len(run.cells), self.foot + GROUND_HEIGHT
        lines = Path(fillColor=None, strokeColor=RULE, strokeWidth=0.5)
        for nth, name in enumerate(run.cells):
            left, right = self.x(run.begins + nth * length), self.x(run.begins + (nth + 1) * length)
            if nth and MARGIN < left < right:
                lines.moveTo(left, top)
                lines.lineTo(left, top - 9)
            if _fits(name, right - left - 4):
                yield self.text((left + right) / 2, top - 8, name)
        if lines.points:
            yield lines

    def ticks(self) -> Iterator[Any]:
        room = LETTER_WIDTH * len(str(self.ruler.last)) + 12
        every = next(each for each in (1, 2, 4, 8, 16) if each * self.step >= room)
        lines = Path(fillColor=None, strokeColor=INK, strokeWidth=0.7)
        for tick in range(self.first, self.last + 1):
            lines.moveTo(self.x(tick), self.foot)
            lines.lineTo(self.x(tick), self.foot - (3 if tick % LONG_TICK_EVERY else 5.5))
        yield lines
        for tick in range(ceil(self.first / every) * every, self.last + 1, every):
            yield self.text(self.x(tick), self.foot - 13, str(tick))

    def marks(self) -> Iterator[Any]:
        """A name is left out where it would run into the next mark. The page lists them all."""
        top, is_last_row = self.foot + GROUND_HEIGHT, self.last == self.ruler.last
        here = sorted(
            (self.x(mark.at), mark.label)
            for mark in self.ruler.marks
            if self.first <= mark.at and (mark.at < self.last or is_last_row)
        )
        free_from = 0.0
        for (x, name), limit in zip(here, [*(x - 3 for x, _ in here[1:]), WIDTH], strict=False):
            yield Polygon([x, top, x - 3, top + 6, x + 3, top + 6], fillColor=ACCENT, strokeColor=None)
            room = LETTER_WIDTH * len(name) + 7
            if x + room <= limit:
                yield self.text(x + 2 + room / 2, top + 2, name, ACCENT)
            elif x - room >= free_from:
                yield self.text(x - 2 - room / 2, top + 2, name, ACCENT)
            free_from = x + (room if x + room <= limit else 3)


def _fits(text: str, width: float) -> bool:
    return LETTER_WIDTH * len(text) <= width
