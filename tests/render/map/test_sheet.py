"""The map's layout, measured here by plain geometry and not by the grid that placed it."""

import random
from itertools import combinations, pairwise
from math import hypot
from xml.etree import ElementTree

import pytest

from prep.layout.route_map import Country, ForkOnMap, Mark, RouteMap, Stretch, ways_of_step
from prep.render.map.course import STONE_RADIUS
from prep.render.map.lettering import ITALIC, Text
from prep.render.map.pens import Pen
from prep.render.map.sheet import sheets
from prep.render.map.svg import svg
from tests.generate import maps

HALF_A_ROAD = 2
TALLEST_ON_A_PAGE = 600


def stretch(terrain="forest", days=3, **changes):
    line = terrain if terrain in ("sea", "air") else "trail"
    stones = tuple(range(days - 1, 0, -1))
    return Stretch(0, "The way", f"{days} days", "", line, (Country(terrain, days),), stones)._replace(**changes)


def route(*steps, **changes):
    return RouteMap("A route", "Oxley", steps, "Days left.")._replace(**changes)


def distance(box, point):
    return hypot(
        max(box.left - point.real, 0, point.real - box.right), max(box.bottom - point.imag, 0, point.imag - box.top)
    )


def words(sheet):
    return " ".join(line.words for label in sheet.labels for line in label.lines)


def shapes_in(sheet, pen):
    return [shape for layer in sheet.layers for shape in layer if shape.pen is pen]


@pytest.mark.parametrize("steps", range(1, 31))
@pytest.mark.usefixtures("no_scenery")
def test_no_label_touches_the_way_a_stone_another_label_or_the_edge(steps):
    rng = random.Random(steps)
    for sheet in sheets(maps.route_map(rng, steps)._replace(is_compact=steps % 3 == 0)):
        boxes = [label.box for label in sheet.labels]
        stops = [stop.at for stop in (*sheet.course.stones, *sheet.course.places)]
        lines = [track.line.points for track in sheet.course.tracks]
        way = [a + (b - a) * third / 3 for line in lines for a, b in pairwise(line) for third in range(3)]
        assert way
        assert sheet.height <= TALLEST_ON_A_PAGE
        for label in sheet.labels:
            box = label.box
            assert 0 < box.left < box.right < sheet.width
            assert 0 < box.bottom < box.top < sheet.height
            assert all(line.width <= box.right - box.left for line in label.lines)
            reach = box.left - HALF_A_ROAD - 1, box.right + HALF_A_ROAD + 1
            assert all(distance(box, point) > HALF_A_ROAD for point in way if reach[0] < point.real < reach[1])
            assert min(distance(box, stop) for stop in stops) > STONE_RADIUS
        for a, b in combinations(boxes, 2):
            assert a.right < b.left or b.right < a.left or a.top < b.bottom or b.top < a.bottom
        assert all(abs(a - b) > 2 * STONE_RADIUS for a, b in combinations(stops, 2))


@pytest.mark.parametrize("steps", [1, 2, 5, 12, 30])
@pytest.mark.usefixtures("no_scenery")
def test_every_day_has_its_stone_and_every_leg_its_label(steps):
    model = maps.route_map(random.Random(steps), steps, fork_chance=0)
    drawn = sheets(model)
    assert [stone.to_go for sheet in drawn for stone in sheet.course.stones] == [
        to_go for step in model.steps for to_go in step.stones
    ]
    assert sum(words(sheet).count("DAYS") for sheet in drawn) == steps


def test_a_stage_too_long_for_a_row_keeps_every_stone():
    (sheet,) = sheets(route(stretch(days=40)))
    assert [stone.to_go for stone in sheet.course.stones] == list(range(39, 0, -1))
    assert len(sheet.course.places) == 2


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_forks_ways_run_side_by_side_between_the_same_places(count):
    fork = ForkOnMap(tuple((stretch(part=nth, name=f"Way {nth}", to="Vessen"),) for nth in range(count)))
    (sheet,) = sheets(route(fork))
    lines = [track.line for track in sheet.course.tracks]
    start, end = sheet.course.places
    assert all(abs(line.at(0) - start.at) < 0.1 and abs(line.at(1) - end.at) < 0.1 for line in lines)
    assert all(upper.at(0.5).imag - lower.at(0.5).imag > 50 for upper, lower in pairwise(lines))
    assert all(way[0].name in words(sheet) for way in ways_of_step(fork))
    assert words(sheet).count("Vessen") == 1


def test_the_same_route_gets_the_same_map_and_another_gets_its_own():
    first, again, other = (svg(*sheets(route(stretch(), title=title))) for title in ("One", "One", "Two"))
    assert first == again != other


def test_a_mark_lies_on_its_stone_and_moves_no_stone():
    (plain,) = sheets(route(stretch(days=5)))
    (marked,) = sheets(route(stretch(days=5), marks=(Mark("day", 0, 2, "Day 4"),)))
    (label,) = (label for label in marked.labels if label.lines[0].words == "Day 4")
    assert marked.course.stones == plain.course.stones
    assert min(marked.course.stones, key=lambda stone: distance(label.box, stone.at)).to_go == 2


@pytest.mark.parametrize("steps", [1, 3, 8])
@pytest.mark.parametrize("is_compact", [False, True])
def test_every_day_of_a_journey_finds_room_on_the_map(steps, is_compact):
    model = maps.route_map(random.Random(steps), steps, fork_chance=0)
    stops = [(step.part, to_go) for step in model.steps for to_go in (*step.stones, 0)]
    marks = tuple(Mark("day", part, to_go, f"Day {day}.") for day, (part, to_go) in enumerate(stops, 1))
    printed = " ".join(map(words, sheets(model._replace(marks=marks, is_compact=is_compact))))
    assert [mark.text for mark in marks if mark.text not in printed] == []


def test_more_people_and_more_magik_show_as_more_marks():
    drawn = [sheets(route(stretch(population=level, magik=level)))[0] for level in range(6)]
    for pen in (Pen.ROOF, Pen.MAGIK):
        assert all(fewer < more for fewer, more in pairwise(len(shapes_in(sheet, pen)) for sheet in drawn))


def test_only_a_voyage_has_a_coast():
    assert shapes_in(*sheets(route(stretch("sea"))), Pen.COAST)
    assert not shapes_in(*sheets(route(stretch("swamp"))), Pen.COAST)


def test_names_stay_text_in_the_svg():
    name = "<b>&amp; 東の道 שלום"
    root = ElementTree.fromstring(svg(*sheets(route(stretch(name=name)))))
    assert name in [text.text.strip() for text in root.iter("{http://www.w3.org/2000/svg}text")]


def test_a_name_is_never_cut_to_a_stub():
    assert [line.words for line in Text("The Thornwood", ITALIC, 8).wrapped(44, 1)] == ["The", "Thornwood"]


@pytest.mark.parametrize(("taken", "passed_by"), [(1, 2), (2, 1)])
def test_the_way_taken_is_unbroken_where_a_fork_begins_a_row(taken, passed_by):
    fork = ForkOnMap(((stretch(days=9, part=1),), (stretch(days=9, part=2),)))
    (sheet,) = sheets(route(stretch(days=9), fork, taken=(0, taken), passed_by=(passed_by,)))
    before, *ways = sheet.course.tracks
    assert all(way.bend for way in ways)
    (first, second), (other,) = (
        [shape.points for shape in shapes_in(sheet, pen)] for pen in (Pen.TAKEN, Pen.PASSED_BY)
    )
    assert second[0] == pytest.approx(first[-1]) == before.line.at(1)
    assert other[0] != pytest.approx(first[-1])
