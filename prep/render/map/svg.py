"""A sheet of the map as SVG, through ReportLab."""

from collections.abc import Iterator, Sequence
from typing import Any

from reportlab.graphics import renderSVG
from reportlab.graphics.shapes import FILL_NON_ZERO, Drawing, Path, String
from reportlab.lib.colors import HexColor

from prep.render.map.labels import Label
from prep.render.map.lettering import ITALIC, SANS, SERIF
from prep.render.map.pens import SEPIA, Pen, Shape
from prep.render.map.sheet import Sheet
from prep.render.map.svg_canvas import TerseCanvas

_OPERATORS = {"M": 0, "L": 1, "C": 2, "Z": 3}
_FONTS = {
    face.file: {"family": face.family, "weight": face.weight, "style": face.slant} for face in (SERIF, ITALIC, SANS)
}
_ORDER = {pen: nth for nth, pen in enumerate(Pen)}
_USUAL_STYLE = {
    "fill": "none",
    "fill-rule": "nonzero",
    "stroke": SEPIA,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
}
"""Set once for the whole sheet."""
_ROUND_CAP = 1
_UNITS = 8
"""To a point. Whole numbers are quicker to write and to print."""


def svg(sheet: Sheet, *, background: str = "") -> bytes:
    drawing = Drawing(sheet.width * _UNITS, sheet.height * _UNITS)
    for layer in sheet.layers:
        drawing.contents += _paths(layer)
    for label in (*sheet.numbers, *sheet.labels):
        drawing.contents += _strings(label)
    root = {"width": f"{sheet.width}pt", "height": f"{sheet.height}pt", **_USUAL_STYLE}
    if background:
        root["style"] = f"background: {background}"
    canvas = TerseCanvas((drawing.width, drawing.height), fontHacks=_FONTS, svgAttrs=root)
    renderSVG.draw(drawing, canvas)
    return canvas.as_text().encode()


def _paths(layer: Sequence[Shape]) -> Iterator[Any]:
    """One path for each pen, which prints five times as fast as one for each shape."""
    by_pen: dict[Pen, list[Shape]] = {}
    for shape in layer:
        by_pen.setdefault(shape.pen, []).append(shape)
    for pen in sorted(by_pen, key=_ORDER.__getitem__):
        fill, stroke, width, dashes = pen.value
        path = Path(
            autoclose="svg",
            fillColor=fill and HexColor(fill),
            strokeColor=stroke and HexColor(stroke),
            fillMode=FILL_NON_ZERO,
            strokeWidth=width * _UNITS,
            strokeLineCap=_ROUND_CAP,
            strokeDashArray=[dash * _UNITS for dash in dashes] or None,
        )
        # Added afterwards, since ReportLab checks the type of each number that a path is made with.
        path.operators.extend([_OPERATORS[move] for shape in by_pen[pen] for move in shape.moves])
        path.points.extend([round(v * _UNITS) for shape in by_pen[pen] for p in shape.points for v in (p.real, p.imag)])
        yield path


def _strings(label: Label) -> Iterator[Any]:
    for text, box in label.rows():
        x, y = box.center.real - text.width / 2, box.center.imag - 0.32 * text.size
        style = {"fontName": text.face.file, "fontSize": text.size * _UNITS, "fillColor": HexColor(text.color)}
        yield String(round(x * _UNITS), round(y * _UNITS), text.words, **style)
