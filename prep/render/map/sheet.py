"""Put a map together: the way first, then its names, and the country in whatever room is left."""

from bisect import insort
from collections.abc import Container, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from prep.core.region_map import RegionMap
from prep.layout.journey_view import JourneyView, journey_view
from prep.layout.map_rows import Row, rows_by_sheet, sheet_height
from prep.layout.map_view import WIDTH, View
from prep.layout.region_map import atlas_view
from prep.layout.road_curves import RoadCurves
from prep.layout.route_map import Mark, RouteMap
from prep.render.map import figures, frame, labels, way
from prep.render.map.course import Course, Settlement, lay_course
from prep.render.map.figures import Stamp
from prep.render.map.geometry import Box, Point, thinned
from prep.render.map.hex_grid import HexGrid
from prep.render.map.labels import Label
from prep.render.map.land import Land, terrains_along
from prep.render.map.pens import Pen, Shape, polyline
from prep.render.map.places import Places, building, zoom_for
from prep.render.map.region_course import region_course
from prep.render.map.roads import Roads
from prep.render.map.room import Room
from prep.render.map.scenery import scenery

CROWDED_ZOOM = 0.78
ROOMY_ZOOM = 0.85
"""Above this, an atlas has bold roads, and dry land under its names."""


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
    stamps = list(_buildings(course.places, room, zoom, route_map.starts_in_camp and nth == 0))
    names = [label for place in course.places if (label := labels.name_place(place, marks.get(place.at, ()), room))]
    buildings = [stamp.box for stamp in stamps]
    towns = [*buildings, *(name.box for name in names), *(Box.around(place.at, 18, 18) for place in course.places)]
    land = Land(terrains_along(course), towns, random)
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
        [shape for track in course.tracks for shape in way.drawn(track, route_map)],
        *_stones_and_marks(course, marks, notes),
    ]
    numbers = [way.number(stone.at, stone.to_go) for stone in course.stones]
    return Sheet(WIDTH, height, course, layers, numbers, [*names, legend], buildings)


def _in_region(route_map: RouteMap, journey: JourneyView) -> Sheet:
    """The way has the first claim to room, and the rest of the region is drawn more lightly."""
    region, view = journey.region, journey.view
    bounds = Box(0, 0, WIDTH, view.height)
    course, drawn = region_course(route_map, journey)
    legend = frame.legend(bounds, route_map.legend)
    marks = way.located_marks(route_map.marks, course)
    zoom = CROWDED_ZOOM if route_map.is_compact or len(course.tracks) > 3 else 0.92

    room, stops = _room(bounds, [legend.box]), [place.at for place in course.places]
    way.clear(course, list(marks), room)
    places = Places(region, view, room, 0.7, stops)
    dots = [way.room_for_a_stop(at, at in marks) for at in stops]
    stands = [building(figure, dot, zoom, room) for figure, dot in zip(drawn, dots, strict=True)]
    roads = Roads(region, journey.curves, view, is_bold=False)
    roads.clear(room)
    names: list[Label] = []
    for place, dot, stand in zip(course.places, dots, stands, strict=True):
        wordings = labels.site_wordings(place.name, marks.get(place.at, ()), 11)
        others = [at for at in stops if at != place.at]
        label = labels.name_site(wordings, dot, stand.box if stand else dot, others, room)
        names += [label] if label else places.name_from_afar(wordings[1:], place.at, names)
    towns = [name.box for name in names]
    notes = _notes(marks, course, room)
    names += notes.values()
    for track in course.tracks:
        apart = [other for other in course.tracks if other is track or not track.retraces(other)]
        names += filter(None, [labels.name_stretch(track, apart, room, labels.on_either_hand)])
    places.build()
    names += places.name()
    stamps = [*filter(None, stands), *places.stamps]
    buildings = [stamp.box for stamp in stamps]
    stamps += _compass(room, (0.6,) if region.hexes else (1, 0.6))

    layers = [
        *_country(region, view, roads, course, [*stops, *places.dots], [*buildings, *towns], names, room, zoom * 0.9),
        *_back_to_front(stamps),
        # Each in a layer of its own, since dashes that are drawn twice run together.
        *(
            [polyline(Pen.CLEARING, thinned(track.line.points)), *way.drawn(track, route_map)]
            for track in course.tracks
        ),
        places.shapes(),
        *frame.frame(bounds, [legend.box]),
        *_stones_and_marks(course, marks, notes),
    ]
    numbers = [way.number(stone.at, stone.to_go) for stone in course.stones]
    return Sheet(WIDTH, view.height, course, layers, numbers, [*names, legend], buildings)


def _atlas(region: RegionMap) -> Sheet:
    view, curves = atlas_view(region), RoadCurves(region)
    bounds, course = Box(0, 0, WIDTH, view.height), Course([], [], [])
    zoom = zoom_for(region, view)
    roads = Roads(region, curves, view, is_bold=zoom > ROOMY_ZOOM)
    legends = [frame.legend(bounds, region.legend)] if region.legend else []
    key = roads.key(bounds, has_hidden_places=any(place.is_hidden for place in region.places))
    plates = [*(legend.box for legend in legends), *key.plates]

    room = _room(bounds, plates)
    places = Places(region, view, room, zoom, party=region.party and view.point(curves.of_spot(region.party)))
    places.build()
    roads.clear(room)
    names = places.name()
    buildings = [stamp.box for stamp in places.stamps]
    towns = [*buildings, *(name.box for name in names if zoom > ROOMY_ZOOM)]
    names += roads.names(room, 6.1 + 2.6 * zoom)
    compass = _compass(room, (0.6,) if region.hexes else (1.25, 1, 0.6))

    layers = [
        *_country(region, view, roads, course, places.dots, towns, names, room, min(zoom, 0.9)),
        *_back_to_front([*places.stamps, *compass]),
        places.shapes(),
        *frame.frame(bounds, plates),
        key.shapes,
    ]
    return Sheet(WIDTH, view.height, course, layers, [], [*names, *key.labels, *legends], buildings)


def _country(
    region: RegionMap,
    view: View,
    roads: Roads,
    course: Course,
    dots: Sequence[Point],
    towns: Sequence[Box],
    names: Sequence[Label],
    room: Room,
    zoom: float,
) -> list[list[Shape]]:
    """The layers under the places: the ground and its waters, figures in what room is left, and the roads."""
    lettered = [name.box for name in names]
    if region.hexes:
        grid = HexGrid(region, view)
        ground, numbers = grid.ground(lettered), grid.numbers(room)
        roads.clear_rivers(room)
        cover = grid.cover(room)
    else:
        random = Random("country")
        roads.clear_rivers(room)
        towns = [*towns, *(Box.around(at, 10 * zoom, 10 * zoom) for at in dots)]
        land = Land(roads.terrains(dots) or terrains_along(course), towns, random, grain=16)
        ground, numbers = land.waters(frame.inside(Box(0, 0, WIDTH, view.height)), lettered), []
        cover = [
            *([] if course.tracks else roads.ships(land, room, zoom)),
            *scenery(course.tracks, land, room, zoom, random),
        ]
    return [[*ground, *roads.rivers(lettered)], *_back_to_front(cover), [*numbers, *roads.shapes(lettered)]]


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


def _stones_and_marks(
    course: Course, marks: Mapping[Point, Sequence[Mark]], notes: Mapping[Point, Label]
) -> list[list[Shape]]:
    leaders = [polyline(Pen.LEADER, [at, note.box.nearest(at)]) for at, note in notes.items()]
    return [
        [*leaders, *way.stops(course)],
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
