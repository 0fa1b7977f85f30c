"""The geometry under the map, and how a sheet is spelled in SVG."""

from cmath import rect
from itertools import pairwise
from xml.etree import ElementTree

import pytest

from prep.render.map.course import Course
from prep.render.map.geometry import Box, Distances, thinned
from prep.render.map.labels import Label
from prep.render.map.lettering import SANS, Text
from prep.render.map.pens import RED, Pen, path
from prep.render.map.sheet import Sheet
from prep.render.map.svg import svg


def drawn(tag, *shapes, numbers=()):
    """The attributes of each such element, with those that it inherits from the root."""
    root = ElementTree.fromstring(svg(Sheet(20, 20, Course([], [], []), [shapes], numbers, [], [])))
    return [root.attrib | element.attrib for element in root.iter(f"{{http://www.w3.org/2000/svg}}{tag}")]


@pytest.mark.parametrize(("point", "distance"), [(1 + 1j, 0), (1 + 5j, 3), (-3 - 4j, 5), (5 + 6j, 5), (17 + 1j, 3)])
def test_a_distance_is_to_the_edge_of_the_nearest_box(point, distance):
    assert Distances([Box(0, 0, 2, 2), Box(20, 1, 20, 1)]).at(point) == distance


def test_a_thinned_line_keeps_its_ends_and_its_corners():
    assert thinned([0, 1, 2, 2 + 1j, 2 + 2j]) == [0, 2, 2 + 2j]
    assert thinned([0, 5, 0]) == [0, 5, 0]
    assert thinned([0, 5]) == [0, 5]


def test_a_gentle_curve_is_never_thinned_to_a_straight_line():
    kept = thinned([rect(200, step / 100) for step in range(101)])
    assert len(kept) < 101
    assert all(abs(a + b) / 2 > 199.9 for a, b in pairwise(kept))


def test_a_path_is_written_in_eighths_of_a_point():
    (written,) = drawn("path", path(Pen.FINE, "M1,1 L3,1 3,2 4,4 C5,5 6,5 7,4 L7,1 Z L7,3"))
    assert written["d"] == "M8 8H24V16L32 32C40 40 48 40 56 32V8ZL56 24"


@pytest.mark.parametrize("pen", Pen)
def test_each_pen_keeps_its_paint_with_no_css(pen):
    (written,) = drawn("path", path(pen, "M1,1 L3,2 1,3"))
    fill, stroke, width, dashes = pen.value
    assert "style" not in written
    assert (written["fill"], written["stroke"]) == (fill or "none", stroke or "none")
    assert float(written["stroke-width"]) == width * 8
    assert [float(dash) / 8 for dash in written.get("stroke-dasharray", "").split(",") if dash] == list(dashes)
    assert (written["fill-rule"], written["stroke-linecap"]) == ("nonzero", "round")


def test_type_is_filled_and_takes_no_outline_from_the_sheet():
    (written,) = drawn("text", numbers=[Label([Text("3", SANS, 10, RED)], Box(0, 0, 10, 10))])
    assert (written["fill"], written["stroke"], written["font-weight"]) == (RED, "none", "700")
