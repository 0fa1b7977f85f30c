"""ReportLab's SVG canvas, spelling what is drawn on it in the way that WeasyPrint reads fastest."""

# The methods have the names that ReportLab gave them.
# ruff: noqa: N802

from io import StringIO
from typing import Any

from reportlab.graphics.renderSVG import SVGCanvas


class TerseCanvas(SVGCanvas):  # type: ignore[misc]
    """For whole numbers only. It writes few of them, colors in hex, and attributes in place of CSS."""

    _last: tuple[int | None, int | None] = (None, None)
    """The point that the path was last taken to."""

    def moveTo(self, x: int, y: int) -> None:
        self.path += f"M{x} {y}"
        self._last = x, y

    def lineTo(self, x: int, y: int) -> None:
        last_x, last_y = self._last
        self.path += f"H{x}" if y == last_y else f"V{y}" if x == last_x else f"L{x} {y}"
        self._last = x, y

    def curveTo(self, x1: int, y1: int, x2: int, y2: int, x: int, y: int) -> None:
        self.path += f"C{x1} {y1} {x2} {y2} {x} {y}"
        self._last = x, y

    def closePath(self) -> None:
        self.path += "Z"
        self._last = None, None

    def setFillColor(self, color: Any) -> None:
        super().setFillColor(color)
        self.style["fill"] = _paint(color)

    def setStrokeColor(self, color: Any) -> None:
        super().setStrokeColor(color)
        self.style["stroke"] = _paint(color)

    def as_text(self) -> str:
        for element in (*self.doc.getElementsByTagName("path"), *self.doc.getElementsByTagName("text")):
            self._restyle(element)
        text = StringIO()
        self.save(text)
        return text.getvalue()

    def _restyle(self, element: Any) -> None:
        """Turn its CSS into attributes, but for what it inherits from the root."""
        for declaration in filter(None, element.getAttribute("style").split(";")):
            name, value = map(str.strip, declaration.split(":"))
            if value != self.svg.getAttribute(name):
                element.setAttribute(name, value)
        element.removeAttribute("style")


def _paint(color: Any) -> str:
    return "none" if color is None else f"#{color.hexval()[2:]}"
