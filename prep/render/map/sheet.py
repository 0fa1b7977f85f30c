"""Put a map together: the way first, then its names, and the country in whatever room is left."""

from bisect import insort
from collections.abc import Container, Iterator, Sequence
from random import Random
from typing import NamedTuple

from prep.core.english import distance
from prep.layout.map_rows import WIDTH, Row, rows_by_sheet, sheet_height
from prep.layout.route_map import Mark, RouteMap
from prep.render.map import figures, frame, labels
from prep.render.map.course import STONE_RADIUS, Course, Settlement, Track, lay_course
from prep.render.map.figures import Stamp
from prep.render.map.geometry import Box, Point, thinned
from prep.render.map.labels import Label
from prep.render.map.land import Land
from prep.render.map.lettering import SANS, Text
from prep.render.map.pens import Pen, Shape, circle, polyline, star
from prep.render.map.room import Room
from prep.render.map.scenery import scenery

CROWDED_ZOOM = 0.78
_NUMBER_SIZES = (10.5, 10, 8.4, 7.1)
"""By how many figures a stone has."""
WAY_PENS = {
    "road": (Pen.VERGE, Pen.ROAD),
    "trail": (Pen.TRAIL,),
    "wilderness": (Pen.WILDERNESS,),
    "sea": (Pen.SEA_LANE,),
    "air": (Pen.AIR_LANE,),
}


class Sheet(NamedTuple):
    """As much of a map as goes on one page."""

    width: float
    height: float
    course: Course
    layers: Sequence[Sequence[Shape]]
    """From the bottom up."""
    numbers: Sequence[Label]
    """On the stones."""
    labels: Sequence[Label]
    buildings: Sequence[Box]


def sheets(route_map: RouteMap, only: Container[int] | None = None) -> list[Sheet]:
    """All of them, or `only` some, counted from 0."""
    by_sheet = rows_by_sheet(route_map)
    laid, start = [], route_map.start
    for nth, rows in enumerate(by_sheet):
        if only is None or nth in only:
            laid.append(_sheet(route_map, rows, start, nth, len(by_sheet)))
        start = next((lane[-1].stretch.to for lane in rows[-1][-1].lanes if lane[-1].stretch.to), "")
    return laid


def _sheet(route_map: RouteMap, rows: Sequence[Row], start: str, nth: int, of: int) -> Sheet:
    # By names alone: lengths that have been through an archive's JSON come back as 3.0 where they were 3.
    stretches = [piece.stretch for row in rows for span in row for lane in span.lanes for piece in lane]
    random = Random(
        repr((route_map.title, start, [(each.name, each.to, each.distance, each.caption) for each in stretches]))
    )
    height = sheet_height(rows, route_map.is_compact)
    bounds = Box(0, 0, WIDTH, height)
    course = lay_course(rows, height, start, nth == 0, nth == of - 1, random)
    legend = frame.legend(bounds, f"{route_map.legend} Sheet {nth + 1} of {of}." if of > 1 else route_map.legend)
    marks = _located(route_map.marks, course)

    room = Room(frame.inside(bounds).grown(-1.5))
    room.take(legend.box.grown(1))
    _clear_the_way(course, list(marks), room)
    zoom = 1 if len(rows) == 1 and len(course.tracks) < 5 and not route_map.is_compact else CROWDED_ZOOM
    stamps = list(_buildings(course.places, room, zoom, route_map.starts_in_camp and nth == 0))
    names = [label for place in course.places if (label := labels.name_place(place, marks.get(place.at, ()), room))]
    buildings = [stamp.box for stamp in stamps]
    land = Land(course, buildings + [name.box for name in names], random)
    at_places = {place.at for place in course.places}
    notes = {
        at: note for at, here in marks.items() if at not in at_places and (note := labels.name_marks(here, at, room))
    }
    names += notes.values()
    names += [label for track in course.tracks if (label := labels.name_stretch(track, course.tracks, room))]
    stamps += _compass(room)
    stamps += scenery(course, land, room, zoom, random)

    leaders = [polyline(Pen.LEADER, [at, note.box.nearest(at)]) for at, note in notes.items()]
    layers = [
        land.waters(frame.inside(bounds), [name.box.grown(1) for name in names]),
        *_back_to_front(stamps),
        *frame.frame(bounds, legend.box),
        [shape for track in course.tracks for shape in _way(track, route_map)],
        [*leaders, *_stones(course)],
        *([shape] for at, here in marks.items() for mark in here for shape in _symbol(mark, at, course)),
    ]
    numbers = [_number(stone.at, stone.to_go) for stone in course.stones]
    return Sheet(WIDTH, height, course, layers, numbers, [*names, legend], buildings)


def marks_over(sheet: Sheet, marks: Sequence[Mark], most_named: int) -> Sheet:
    """Only some marks, to lay over a sheet that was drawn without them. The last few have labels."""
    located = _located(marks, sheet.course)
    room = Room(frame.inside(Box(0, 0, sheet.width, sheet.height)).grown(-1.5))
    _clear_the_way(sheet.course, list(located), room)
    for box in (*sheet.buildings, *(label.box for label in sheet.labels)):
        room.take(box)
    latest_first = list(located.items())[::-1][:most_named]
    notes = {at: note for at, here in latest_first if (note := labels.name_marks(here, at, room))}
    at_places = {place.at for place in sheet.course.places}  # A leader from there would cross the place's name.
    layers = [
        [polyline(Pen.LEADER, [at, note.box.nearest(at)]) for at, note in notes.items() if at not in at_places],
        *([shape] for at, here in located.items() for mark in here for shape in _symbol(mark, at, sheet.course)),
    ]
    return sheet._replace(layers=layers, numbers=[], labels=list(notes.values()))


def _as_drawn(track: Track, route_map: RouteMap) -> Sequence[Point]:
    """Once the party has chosen, the bend before a fork is part of the way that it took."""
    points, part = track.line.points, track.stretch.part
    if track.has_the_bend:
        return points[len(track.bend) :] if part in route_map.passed_by else points
    return [*track.bend, *points] if part in route_map.taken else points


def _way(track: Track, route_map: RouteMap) -> list[Shape]:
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


def _located(marks: Sequence[Mark], course: Course) -> dict[Point, list[Mark]]:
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


def _clear_the_way(course: Course, marked: Sequence[Point], room: Room) -> None:
    for track in course.tracks:
        for share in track.line.shares(4):
            room.take(Box.around(track.line.at(share), 9, 9))
    for at in course.stops:
        room.take(Box.around(at, 0, 0).grown(STONE_RADIUS + 1.4))
    for at in marked:
        room.take(Box.around(at, 0, 0).grown(STONE_RADIUS + 3))


def _buildings(places: Sequence[Settlement], room: Room, zoom: float, starts_in_camp: bool) -> Iterator[Stamp]:
    """A town for a place that has a name or ends the route, and a waypost for any other."""
    castle, *towns = figures.TOWNS
    offsets = (11j, 13j, 15j, -7 + 13j, 7 + 13j, -14 + 13j, 14 + 13j, 19j)
    for nth, place in enumerate(places):
        figure = towns[nth % len(towns)] if place.name or place.is_terminus else figures.WAYPOST
        if place.is_terminus and nth:
            figure = castle
        elif starts_in_camp and not nth:
            figure = figures.CAMP
        tries = (Stamp(figure, place.at + offset, zoom * scale) for scale in (1, 0.8, 0.6) for offset in offsets)
        if stamp := next((stamp for stamp in tries if room.is_free(stamp.box)), None):
            room.take(stamp.box)
            yield stamp


def _compass(room: Room) -> list[Stamp]:
    left, bottom, right, top = room.bounds.grown(-27)
    corners = [Point(right, bottom), Point(left, bottom), Point(right, top), Point(left, top)]
    if not (box := next(room.free_boxes(corners, 46, 46), None)):
        return []
    room.take(box)
    return [Stamp(figures.COMPASS, box.center - 21j)]


def _back_to_front(stamps: Sequence[Stamp]) -> list[list[Shape]]:
    """The fewest layers in which each figure is above those that stand behind it. Each layer costs time to print."""
    layers: list[list[Shape]] = []
    behind: list[tuple[float, float, float, int]] = []  # The lowest first, so those that may be covered come first.
    for stamp in sorted(stamps, key=lambda stamp: -stamp.at.imag):
        left, bottom, right, top = stamp.box.grown(-0.6)
        depth = 0
        for other_bottom, other_left, other_right, other_depth in behind:
            if other_bottom >= top:
                break
            if other_left < right and left < other_right and other_depth >= depth:
                depth = other_depth + 1
        if depth == len(layers):
            layers.append([])
        layers[depth] += [shape.placed(stamp.at, stamp.scale) for shape in stamp.figure.shapes]
        insort(behind, (bottom, left, right, depth))
    return layers


def _stones(course: Course) -> Iterator[Shape]:
    for stone in course.stones:
        yield circle(Pen.STONE, stone.at, STONE_RADIUS)
    for place in course.places:
        yield circle(Pen.PLACE, place.at, STONE_RADIUS - 1.4)
        yield circle(Pen.SEAL, place.at, 4.4 if place.is_terminus else 3)


def _number(at: Point, to_go: float) -> Label:
    rounded = distance(to_go)
    words = rounded if len(rounded) <= len(_NUMBER_SIZES) else f"{to_go / 1000:.0f}k"
    text = Text(words, SANS, _NUMBER_SIZES[len(words) - 1])
    return Label([text], Box.around(at, text.width, text.height))


def _symbol(mark: Mark, at: Point, course: Course) -> list[Shape]:
    """On a stone or a place, a symbol keeps to the rim."""
    is_on_a_stop = at in course.stops
    if mark.kind == "special":
        center = at + (0.8 + 0.8j) * STONE_RADIUS if is_on_a_stop else at
        return [star(Pen.SNOW, center, 6.6, 5, 0.5), star(Pen.SEAL, center, 5, 5, 0.42)]
    if is_on_a_stop:
        return [circle(Pen.BORDER, at, STONE_RADIUS + 2)] if mark.kind == "party" else []
    dot = circle(Pen.SEAL, at, 2.6)
    return [circle(Pen.PLACE, at, 5), dot] if mark.kind == "party" else [dot]
