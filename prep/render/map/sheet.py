"""Put a map together: the way first, then its names, and the country in whatever room is left."""

from bisect import insort
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from prep.layout.journey_view import JourneyView, journey_view
from prep.layout.map_rows import Row, rows_by_sheet, sheet_height
from prep.layout.map_view import WIDTH
from prep.layout.region_map import PlaceOnMap, RegionMap, atlas_view
from prep.layout.road_curves import RoadCurves
from prep.layout.route_map import Mark, RouteMap
from prep.render.map import figures, frame, labels, way
from prep.render.map.course import Course, Settlement, lay_course
from prep.render.map.figures import Figure, Stamp
from prep.render.map.geometry import Box, Point, thinned
from prep.render.map.hex_grid import HexGrid
from prep.render.map.labels import Label
from prep.render.map.land import Land, terrains_along
from prep.render.map.pens import Pen, Shape, polyline
from prep.render.map.places import Places, zoom_for
from prep.render.map.region_course import region_course
from prep.render.map.roads import Roads
from prep.render.map.room import Room
from prep.render.map.scenery import scenery

CROWDED_ZOOM = 0.78
_OVER_A_STOP = (11j, 13j, 15j, -7 + 13j, 7 + 13j, -14 + 13j, 14 + 13j, 19j)
_AROUND_A_STOP = (*_OVER_A_STOP, *(side * gap + rise for gap in (25, 33) for rise in (6j, -6j) for side in (-1, 1)))
"""Where a building may stand. In a region the way may leave to the north."""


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


def sheets(drawn: RouteMap | RegionMap, only: Container[int] | None = None) -> list[Sheet]:
    """All of them, or `only` some, counted from 0. A region has one, and so has a journey in it."""
    if isinstance(drawn, RegionMap):
        return [_atlas(drawn)]
    if journey := journey_view(drawn):
        return [_in_region(drawn, journey)]
    by_sheet = rows_by_sheet(drawn)
    laid, start = [], drawn.start
    for nth, rows in enumerate(by_sheet):
        if only is None or nth in only:
            laid.append(_in_rows(drawn, rows, start, nth, len(by_sheet)))
        start = next((lane[-1].stretch.to for lane in rows[-1][-1].lanes if lane[-1].stretch.to), "")
    return laid


def _in_rows(route_map: RouteMap, rows: Sequence[Row], start: str, nth: int, of: int) -> Sheet:
    # By names alone: lengths that have been through an archive's JSON come back as 3.0 where they were 3.
    stretches = [piece.stretch for row in rows for span in row for lane in span.lanes for piece in lane]
    random = Random(
        repr((route_map.title, start, [(each.name, each.to, each.distance, each.caption) for each in stretches]))
    )
    height = sheet_height(rows, route_map.is_compact)
    bounds = Box(0, 0, WIDTH, height)
    course = lay_course(rows, height, start, nth == 0, nth == of - 1, random)
    legend = frame.legend(bounds, f"{route_map.legend} Sheet {nth + 1} of {of}." if of > 1 else route_map.legend)
    marks = way.located_marks(route_map.marks, course)

    room = _room(bounds, [legend.box])
    way.clear(course, list(marks), room)
    zoom = 1 if len(rows) == 1 and len(course.tracks) < 5 and not route_map.is_compact else CROWDED_ZOOM
    stamps = list(_buildings(course.places, _towns(course.places, route_map.starts_in_camp and nth == 0), room, zoom))
    names = [label for place in course.places if (label := labels.name_place(place, marks.get(place.at, ()), room))]
    buildings = [stamp.box for stamp in stamps]
    towns = buildings + [name.box for name in names]
    land = Land(terrains_along(course), towns, [place.at for place in course.places], random)
    notes = _notes(marks, course, room)
    names += notes.values()
    names += filter(
        None, (labels.name_stretch(track, course.tracks, room, labels.above_and_below) for track in course.tracks)
    )
    stamps += _compass(room)
    stamps += scenery(course.tracks, land, room, zoom, random)

    layers = [
        land.waters(frame.inside(bounds), [name.box.grown(1) for name in names]),
        *_back_to_front(stamps),
        *frame.frame(bounds, [legend.box]),
        *_journey_layers(route_map, course, marks, notes),
    ]
    numbers = [way.number(stone.at, stone.to_go) for stone in course.stones]
    return Sheet(WIDTH, height, course, layers, numbers, [*names, legend], buildings)


def _in_region(route_map: RouteMap, journey: JourneyView) -> Sheet:
    """The way has the first claim to room, and the rest of the region is drawn more lightly."""
    bounds = Box(0, 0, WIDTH, journey.view.height)
    course, stops = region_course(route_map, journey)
    legend = frame.legend(bounds, route_map.legend)
    marks = way.located_marks(route_map.marks, course)
    zoom = CROWDED_ZOOM if route_map.is_compact or len(course.tracks) > 3 else 0.92

    room = _room(bounds, [legend.box])
    way.clear(course, list(marks), room)
    places = Places(journey.region, journey.view, room, 0.7, [place.at for place in course.places])
    stamps = list(_buildings(course.places, stops, room, zoom, _AROUND_A_STOP))
    roads = Roads(journey.region, journey.curves, journey.view, is_bold=False)
    names = [label for place in course.places if (label := _name_stop(place, marks.get(place.at, ()), room, places))]
    notes = _notes(marks, course, room)
    names += notes.values()
    for track in course.tracks:
        apart = [other for other in course.tracks if other is track or not track.retraces(other)]
        names += filter(None, [labels.name_stretch(track, apart, room, labels.on_either_hand)])
    places.build()
    roads.clear(room)
    names += places.names()
    stamps += places.stamps
    buildings = [stamp.box for stamp in stamps]
    towns = [*buildings, *(label.box for label in places.labels)]
    stamps += _compass(room, (1, 0.6) if not journey.region.hexes else (0.6,))
    ground, cover = _country(journey.region, roads, course, places, towns, names, room, zoom * 0.9)

    layers = [
        *ground,
        *_back_to_front([*cover, *stamps]),
        roads.shapes([name.box for name in names]),
        [polyline(Pen.CLEARING, thinned(track.line.points)) for track in course.tracks],
        *frame.frame(bounds, [legend.box]),
        *_journey_layers(route_map, course, marks, notes, places.shapes()),
    ]
    numbers = [way.number(stone.at, stone.to_go) for stone in course.stones]
    return Sheet(WIDTH, bounds.top, course, layers, numbers, [*names, legend], buildings)


def _name_stop(place: Settlement, marks: Sequence[Mark], room: Room, places: Places) -> Label | None:
    label = labels.name_place(place, marks, room) or places.name_from_afar(
        PlaceOnMap(place.name, (0, 0)), marks, place.at
    )
    places.labels += filter(None, [label])
    return label


def _atlas(region: RegionMap) -> Sheet:
    view, curves = atlas_view(region), RoadCurves(region)
    bounds, course = Box(0, 0, WIDTH, view.height), Course([], [], [])
    zoom = zoom_for(region, view)
    roads = Roads(region, curves, view, is_bold=zoom > 0.85)
    legends = [frame.legend(bounds, region.legend)] if region.legend else []
    key = roads.key(bounds, has_hidden_places=any(place.is_hidden for place in region.places))
    plates = [*(legend.box for legend in legends), *key.plates]

    room = _room(bounds, plates)
    places = Places(region, view, room, zoom, party=region.party and view.point(curves.of_spot(region.party)))
    places.build()
    roads.clear(room)
    names = [*places.names(), *roads.names(room, 7.4 + 2.6 * (zoom - 0.5))]
    buildings = [stamp.box for stamp in places.stamps]
    towns = [*buildings, *(label.box for label in places.labels)]
    stamps = [*places.stamps, *_compass(room, (0.6,) if region.hexes else (1.25, 1, 0.6))]
    ground, cover = _country(region, roads, course, places, towns, names, room, min(zoom, 0.9))

    layers = [
        *ground,
        *_back_to_front(cover),
        roads.shapes([]),
        *_back_to_front(stamps),
        places.shapes(),
        *frame.frame(bounds, plates),
        key.shapes,
    ]
    return Sheet(WIDTH, view.height, course, layers, [], [*names, *key.labels, *legends], buildings)


def _country(
    region: RegionMap,
    roads: Roads,
    course: Course,
    places: Places,
    towns: Sequence[Box],
    names: Sequence[Label],
    room: Room,
    zoom: float,
) -> tuple[list[list[Shape]], list[Stamp]]:
    """The layers that lie under all else, and the figures that fill the room that is left."""
    bounds, lettered = frame.inside(Box(0, 0, WIDTH, places.view.height)), [name.box.grown(1) for name in names]
    if region.hexes:
        grid = HexGrid(region, places.view)
        return [grid.ground(lettered), grid.numbers(room)], grid.cover(room)
    random, dots = Random("country"), [*places.dots, *(place.at for place in course.places)]
    land = Land(roads.terrains(dots) or terrains_along(course), towns, dots, random)
    ships = [] if course.tracks else roads.ships(land, room, zoom)
    return [land.waters(bounds, lettered)], [*ships, *scenery(course.tracks, land, room, zoom, random)]


def _room(bounds: Box, plates: Sequence[Box]) -> Room:
    room = Room(frame.inside(bounds).grown(-1.5))
    for plate in plates:
        room.take(plate.grown(1))
    return room


def _notes(marks: Mapping[Point, Sequence[Mark]], course: Course, room: Room) -> dict[Point, Label]:
    """Marks on a place are named with it."""
    at_places = {place.at for place in course.places}
    return {
        at: note for at, here in marks.items() if at not in at_places and (note := labels.name_marks(here, at, room))
    }


def _journey_layers(
    route_map: RouteMap,
    course: Course,
    marks: Mapping[Point, Sequence[Mark]],
    notes: Mapping[Point, Label],
    dots: Sequence[Shape] = (),
) -> list[list[Shape]]:
    leaders = [polyline(Pen.LEADER, [at, note.box.nearest(at)]) for at, note in notes.items()]
    return [
        [shape for track in course.tracks for shape in way.drawn(track, route_map)],
        [*dots, *leaders, *way.stops(course)],
        *([shape] for at, here in marks.items() for mark in here for shape in way.symbol(mark, at, course)),
    ]


def marks_over(sheet: Sheet, marks: Sequence[Mark], most_named: int) -> Sheet:
    """Only some marks, to lay over a sheet that was drawn without them. The last few have labels."""
    located = way.located_marks(marks, sheet.course)
    room = _room(Box(0, 0, sheet.width, sheet.height), [])
    way.clear(sheet.course, list(located), room)
    for box in (*sheet.buildings, *(label.box for label in sheet.labels)):
        room.take(box)
    latest_first = list(located.items())[::-1][:most_named]
    notes = {at: note for at, here in latest_first if (note := labels.name_marks(here, at, room))}
    at_places = {place.at for place in sheet.course.places}  # A leader from there would cross the place's name.
    layers = [
        [polyline(Pen.LEADER, [at, note.box.nearest(at)]) for at, note in notes.items() if at not in at_places],
        *([shape] for at, here in located.items() for mark in here for shape in way.symbol(mark, at, sheet.course)),
    ]
    return sheet._replace(layers=layers, numbers=[], labels=list(notes.values()))


def _towns(places: Sequence[Settlement], starts_in_camp: bool) -> Iterator[Figure]:
    """A town for a place that has a name or ends the route, and a waypost for any other."""
    castle, *towns = figures.TOWNS
    for nth, place in enumerate(places):
        if place.is_terminus and nth:
            yield castle
        elif starts_in_camp and not nth:
            yield figures.CAMP
        else:
            yield towns[nth % len(towns)] if place.name or place.is_terminus else figures.WAYPOST


def _buildings(
    places: Sequence[Settlement],
    drawn: Iterable[Figure],
    room: Room,
    zoom: float,
    offsets: Sequence[Point] = _OVER_A_STOP,
) -> Iterator[Stamp]:
    for place, figure in zip(places, drawn, strict=True):
        tries = (Stamp(figure, place.at + offset, zoom * scale) for scale in (1, 0.8, 0.6) for offset in offsets)
        if stamp := next((stamp for stamp in tries if room.is_free(stamp.box)), None):
            room.take(stamp.box)
            yield stamp


def _compass(room: Room, scales: Sequence[float] = (1,)) -> list[Stamp]:
    for scale in scales:
        left, bottom, right, top = room.bounds.grown(-4 - 23 * scale)
        corners = [Point(right, bottom), Point(left, bottom), Point(right, top), Point(left, top)]
        if box := next(room.free_boxes(corners, 46 * scale, 46 * scale), None):
            room.take(box)
            return [Stamp(figures.COMPASS, box.center - 21j * scale, scale)]
    return []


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
