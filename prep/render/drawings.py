"""The dice, the chart and the strip of the route, drawn with ReportLab and handed over as SVG."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import ceil, pi, sin

from reportlab.graphics import renderSVG
from reportlab.graphics.shapes import Circle, Drawing, Line, Path, Polygon, Rect, String
from reportlab.lib.colors import Color, HexColor, white
from reportlab.pdfbase import pdfmetrics

from prep.core.english import percent
from prep.layout.parts import Chart, Die, RouteStrip, Ruler
from prep.layout.route_map import Stretch
from prep.render import ruler

INK, SOFT, RULE, BAR, ACCENT = map(HexColor, ("#1b1a18", "#555555", "#b5aea4", "#cfc8bc", "#7a2318"))
FONT = "PrepSans"

Points = Sequence[tuple[float, float]]

# On a square of 100: the outline, and one stroke that runs over all the inner edges.
_SQUARE_DIE: tuple[Points, Points] = [(8, 8), (92, 8), (92, 92), (8, 92)], [(8, 8), (92, 8)]
_DICE: dict[int, tuple[Points, Points]] = {
    10: (
        [(50, 98), (96, 60), (92, 30), (50, 2), (8, 30), (4, 60)],
        [(50, 98), (80, 36), (92, 30), (80, 36), (50, 18), (50, 2), (50, 18), (20, 36), (8, 30), (20, 36), (50, 98)],
    ),
    20: (
        [(50, 98), (92, 74), (92, 26), (50, 2), (8, 26), (8, 74)],
        [
            *((50, 98), (50, 86), (92, 74), (84, 28), (92, 26), (84, 28), (50, 2), (16, 28), (8, 26), (16, 28)),
            *((8, 74), (50, 86), (84, 28), (16, 28), (50, 86)),
        ],
    ),
}


def svg(model: Die | Chart | RouteStrip | Ruler) -> bytes:
    _register_font()
    match model:
        case Die():
            drawing = _die(model)
        case Chart():
            drawing = _chart(model)
        case RouteStrip():
            drawing = _route(model)
        case Ruler():
            drawing = ruler.drawing(model, FONT)
    return str(renderSVG.drawToString(drawing)).encode()


@cache
def _register_font() -> None:
    """The SVG only names the font, for WeasyPrint to set. ReportLab needs the name known, and any metrics will do."""
    pdfmetrics.registerFont(pdfmetrics.Font(FONT, "Helvetica", "WinAnsiEncoding"))


def _label(x: float, y: float, text: str, size: float, color: Color = INK) -> String:
    return String(x, y, text, fontName=FONT, fontSize=size, fillColor=color, textAnchor="middle")


def _flat(points: Points) -> list[float]:
    return [round(value, 2) for point in points for value in point]


def _die(die: Die) -> Drawing:
    outline, edges = _DICE.get(die.sides, _SQUARE_DIE)
    drawing = Drawing(100, 100)
    drawing.add(Polygon(_flat(edges), fillColor=None, strokeColor=RULE, strokeWidth=1.4, strokeLineJoin=1))
    drawing.add(Polygon(_flat(outline), fillColor=None, strokeColor=INK, strokeWidth=3.2, strokeLineJoin=1))
    if die.face:
        drawing.add(_label(50, 34, str(die.face), 46 if die.face < 10 else 40))
    return drawing


def _chart(chart: Chart) -> Drawing:
    width, height, base, top = 250, 76, 12, 52
    drawing, step, tallest = Drawing(width, height), width / len(chart.bars), max(chart.bars.values())
    every = ceil(17 / step)
    for nth, (days, chance) in enumerate(chart.bars.items()):
        middle, tall, marked = (nth + 0.5) * step, top * chance / tallest, days == chart.marked
        wide = min(step * 0.78, 34)
        fill = ACCENT if marked else BAR
        drawing.add(
            Rect(middle - wide / 2, base, wide, max(tall, 1.5) if marked else tall, fillColor=fill, strokeColor=None)
        )
        if (days - chart.marked) % every == 0 and 7 < middle < width - 7:
            drawing.add(_label(middle, 2, str(days), 8.5))
            if every == 1 or marked:
                drawing.add(_label(middle, base + tall + 3, percent(chance), 7.6, INK if marked else SOFT))
    drawing.add(Line(0, base, width, base, strokeColor=INK, strokeWidth=0.6))
    return drawing


def _route(strip: RouteStrip) -> Drawing:
    """A ring where each part begins and ends, a dot for each night between, and a line that tells the kind of way."""
    width, y, margin = 520, 8, 6
    days = [len(stretch.stones) + 1 for stretch in strip.stretches]
    day = (width - 2 * margin) / sum(days)
    stops = [margin + day * passed for passed in accumulate(days, initial=0)]
    drawing = Drawing(width, 26)
    for stretch, (start, end) in zip(strip.stretches, pairwise(stops), strict=True):
        drawing.add(_way(stretch.line, start, end, y))
        for night in range(1, len(stretch.stones) + 1 if day > 7 else 0):
            drawing.add(Circle(start + night * day, y, 2.2, fillColor=INK, strokeColor=white, strokeWidth=1))
        if end - start > 5 * len(stretch.distance):
            drawing.add(_label((start + end) / 2, y + 8, stretch.distance, 8.5, SOFT))
    for x in stops:
        fill = ACCENT if x == stops[-1] else white
        drawing.add(Circle(x, y, min(4.2, width / len(stops) / 3), fillColor=fill, strokeColor=ACCENT, strokeWidth=1.5))
    for stretch, start in zip(strip.stretches, stops, strict=False):
        if strip.party and strip.party.part == stretch.part:
            x = start + day * _days_into(stretch, strip.party.to_go)
            drawing.add(Polygon([x, y + 2, x - 4, y + 10, x + 4, y + 10], fillColor=ACCENT, strokeColor=white))
    return drawing


def _days_into(stretch: Stretch, to_go: float) -> float:
    legs = pairwise((stretch.length, *stretch.stones, 0))
    return sum(min(max((before - to_go) / (before - after), 0), 1) for before, after in legs)


def _way(line: str, start: float, end: float, y: float) -> Path:
    points = [(start, y), (end, y)]
    if line == "sea":
        points = [(start + x, y + 1.6 * sin(x * pi / 6)) for x in range(0, int(end - start) + 1, 2)] + points[1:]
    dashes = {"trail": [7, 3], "wilderness": [1.5, 3], "air": [12, 3, 1.5, 3]}.get(line)
    path = Path(fillColor=None, strokeColor=INK, strokeWidth=2 if line == "road" else 1.2, strokeDashArray=dashes)
    path.moveTo(start, y)
    for point in points[1:]:
        path.lineTo(*_flat([point]))
    return path
