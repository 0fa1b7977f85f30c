"""The way of a journey as it is drawn: its line, its stones and the marks on it."""

from collections.abc import Iterator, Sequence

from prep.core.english import distance
from prep.layout.route_map import Mark, RouteMap
from prep.render.map.course import STONE_RADIUS, Course, Track
from prep.render.map.geometry import Box, Point, thinned
from prep.render.map.labels import Label
from prep.render.map.lettering import SANS, Text
from prep.render.map.pens import Pen, Shape, circle, polyline, star
from prep.render.map.room import Room

_NUMBER_SIZES = (10.5, 10, 8.4, 7.1)
"""By how many figures a stone has."""
WAY_PENS = {
    "road": (Pen.VERGE, Pen.ROAD),
    "trail": (Pen.TRAIL,),
    "wilderness": (Pen.WILDERNESS,),
    "sea": (Pen.SEA_LANE,),
    "air": (Pen.AIR_LANE,),
    "river": (Pen.RIVER_BANK, Pen.RIVER),
}


def _as_drawn(track: Track, route_map: RouteMap) -> Sequence[Point]:
    """Once the party has chosen, the bend before a fork is part of the way that it took."""
    points, part = track.line.points, track.stretch.part
    if track.has_the_bend:
        return points[len(track.bend) :] if part in route_map.passed_by else points
    return [*track.bend, *points] if part in route_map.taken else points


def drawn(track: Track, route_map: RouteMap) -> list[Shape]:
    stretch, points = track.stretch, thinned(_as_drawn(track, route_map))
    if stretch.part in route_map.passed_by:
        return [polyline(Pen.PASSED_BY, points)]
    way = [polyline(pen, points) for pen in WAY_PENS[stretch.line]]
    if stretch.part not in route_map.taken:
        return way
    if stretch.part == route_map.taken[-1] and route_map.left_untaken > track.piece.to_go[-1]:
        share = track.share(route_map.left_untaken)
        points = [track.line.at(share * step) for step in track.line.shares(4)] if share else []
    return [polyline(Pen.TAKEN, points), *way] if points else way


def located_marks(marks: Sequence[Mark], course: Course) -> dict[Point, list[Mark]]:
    """Those that are on this sheet, by where they lie. One that is very near a stone or a place lies on it."""
    located: dict[Point, list[Mark]] = {}
    for mark in marks:
        for track in course.tracks:
            to_go = min(max(mark.to_go, 0), track.stretch.length)
            if track.stretch.part == mark.part and track.piece.to_go[-1] <= to_go <= track.piece.to_go[0]:
                at = track.point(to_go)
                at = next((near for near in (*course.stops, *located) if abs(near - at) < STONE_RADIUS), at)
                located.setdefault(at, []).append(mark)
                break
    return located


def clear(course: Course, marked: Sequence[Point], room: Room) -> None:
    for track in course.tracks:
        for share in track.line.shares(4):
            room.take(Box.around(track.line.at(share), 9, 9))
    for at in course.stops:
        room.take(room_for_a_stop(at, is_marked=False))
    for at in marked:
        room.take(room_for_a_stop(at, is_marked=True))


def room_for_a_stop(at: Point, is_marked: bool) -> Box:
    return Box.around(at, 0, 0).grown(STONE_RADIUS + (3 if is_marked else 1.4))


def stops(course: Course) -> Iterator[Shape]:
    for stone in course.stones:
        yield circle(Pen.STONE, stone.at, STONE_RADIUS)
    for place in course.places:
        yield circle(Pen.PLACE, place.at, STONE_RADIUS - 1.4)
        yield circle(Pen.SEAL, place.at, 4.4 if place.is_terminus else 3)


def number(at: Point, to_go: float) -> Label:
    rounded = distance(to_go)
    words = rounded if len(rounded) <= len(_NUMBER_SIZES) else f"{to_go / 1000:.0f}k"
    text = Text(words, SANS, _NUMBER_SIZES[len(words) - 1])
    return Label([text], Box.around(at, text.width, text.height))


def symbol(mark: Mark, at: Point, course: Course) -> list[Shape]:
    """On a stone or a place, a symbol keeps to the rim."""
    is_on_a_stop = at in course.stops
    if mark.kind == "special":
        center = at + (0.8 + 0.8j) * STONE_RADIUS if is_on_a_stop else at
        return [star(Pen.SNOW, center, 6.6, 5, 0.5), star(Pen.SEAL, center, 5, 5, 0.42)]
    if is_on_a_stop:
        return [circle(Pen.BORDER, at, STONE_RADIUS + 2)] if mark.kind == "party" else []
    dot = circle(Pen.SEAL, at, 2.6)
    return [circle(Pen.PLACE, at, 5), dot] if mark.kind == "party" else [dot]
