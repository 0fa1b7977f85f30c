"""Find room for each name beside what it names. A label that finds none is made smaller, and at last left out."""

from cmath import rect
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import tau
from typing import NamedTuple

from prep.core.region_map import RoadOnMap
from prep.layout.route_map import Mark
from prep.render.map.course import Settlement, Track
from prep.render.map.geometry import Box, Line, Point, clipped
from prep.render.map.lettering import ITALIC, SANS, SERIF, Text, caption
from prep.render.map.pens import BLUE_INK, INK, RED, SEPIA, VIOLET
from prep.render.map.room import Room

PADDING = 1.5
SMALLEST_TYPE = 7.2
ROOMY_TYPE = 10
"""Where names are smaller than this, the key alone says what a hidden place's dot means."""
_FAR_GAPS = (12, 18, 25, 33, 42, 54, 70, 90, 115)
_NEAR_THE_MIDDLE = (0.5, 0.42, 0.58, 0.33, 0.67, 0.25, 0.75)


class Label(NamedTuple):
    """Lines of type, centered in a box."""

    lines: Sequence[Text]
    box: Box

    def rows(self) -> Iterator[tuple[Text, Box]]:
        top = self.box.center.imag + sum(line.height for line in self.lines) / 2
        for line in self.lines:
            yield line, Box(self.box.left, top - line.height, self.box.right, top)
            top -= line.height


class Spot(NamedTuple):
    """A point for a label to touch, and the side of it that the label goes on: 1j is above, -1 left, and so on."""

    at: Point
    side: Point


def name_place(place: Settlement, marks: Sequence[Mark], room: Room) -> Label | None:
    """With the words of any marks that lie on it."""
    wordings = [
        [*Text(place.name, SERIF, size).wrapped(width, lines), *_notes(marks, width, 2)]
        for size, width, lines in ((11, 92, 2), (9.5, 80, 3), (8, 64, 3), (7.5, 48, 2))
    ]
    offsets = [Point(shift, -gap) for gap in (11.5, 13, 17, 22) for shift in (0, -9, 9, -18, 18, -28, 28)]
    below = [Spot(place.at + offset, -1j) for offset in sorted(offsets, key=abs)]
    beside = [Spot(place.at + side * 14 + 1j * rise, side) for rise in (0, -8, 8) for side in (1, -1)]
    above = [Spot(place.at + shift + 1j * gap, 1j) for gap in (13, 30, 40, 48) for shift in (0, -12, 12)]
    return _first_fit(wordings, [*below, *beside, *above], room)


def above_and_below(track: Track, gaps: Sequence[float]) -> list[Spot]:
    """For a track in a row. Where the row turns back, the first of the line is in the margin."""
    start = max(1 - _span(track) / track.line.length * 1.1, 0) if _span(track) else 0
    points = [track.line.at(start + (1 - start) * share) for share in _NEAR_THE_MIDDLE]
    sides = (1j, -1j) if track.is_upper else (-1j, 1j)
    return [Spot(point + side * gap, side) for side in sides for point in points for gap in gaps]


def on_either_hand(track: Track, gaps: Sequence[float]) -> list[Spot]:
    """For a track that may run in any direction."""
    return _beside(track.line, gaps)


def _beside(line: Line, gaps: Sequence[float]) -> list[Spot]:
    normals = [(line.at(share), line.heading(share) * turn) for share in _NEAR_THE_MIDDLE for turn in (-1j, 1j)]
    return [Spot(at + normal * gap, _side(normal)) for gap in gaps for at, normal in normals]


def _side(direction: Point) -> Point:
    """A box on a slant touches with its corner."""
    return Point(*(min(max(3 * part, -1), 1) for part in (direction.real, direction.imag)))


def _span(track: Track) -> float:
    return abs(track.line.at(1).real - track.line.at(0).real)


def name_stretch(
    track: Track, tracks: Sequence[Track], room: Room, spots: Callable[[Track, Sequence[float]], list[Spot]]
) -> Label | None:
    """Where it is nearer to its own track than to any other, if it can be."""
    stretch = track.stretch
    widest = min(max(_span(track) - 30, 84), 220)
    details = f"{stretch.distance} · {stretch.caption}" if stretch.caption else stretch.distance
    wordings = [
        [*Text(stretch.name, ITALIC, size).wrapped(width, lines), *caption(words).wrapped(width, 2)]
        for size, width, lines, words in (
            (11.5, widest, 2, details),
            (9.5, widest, 2, details),
            (9, widest * 0.75, 3, details),
            (8.5, widest * 0.75, 2, stretch.distance),
            (8, 56, 2, stretch.distance),
            (8, 44, 1, stretch.distance),
        )
    ]
    if not all(map(_is_cut_short, wordings[:3])):
        wordings[:2] = [[] if _is_cut_short(lines) else lines for lines in wordings[:2]]
    near, far = spots(track, (8, 12, 16, 20)), spots(track, (25, 31, 37, 44, 52))

    def is_plainly_its_own(box: Box) -> bool:
        center = box.center
        return min(tracks, key=lambda other: min(abs(center - point) for point in other.line.points[::3])) is track

    return (
        _first_fit(wordings[:3], near, room, is_plainly_its_own)
        or _first_fit(wordings[:3], near, room.over_lines, is_plainly_its_own)
        or _first_fit(wordings[1:3], far, room.over_lines, is_plainly_its_own)
        or _first_fit(wordings[3:], [*near, *far], room.over_lines, is_plainly_its_own)
        or _first_fit([*wordings[4:], caption(stretch.distance).wrapped(44, 2)], near, room.over_lines)
    )


def name_site(
    wordings: Sequence[Sequence[Text]], dot: Box, figure: Box, others: Sequence[Point], room: Room
) -> Label | None:
    """For a place in a region: by its dot if it can be, or else by its figure, and over as little road as may be.

    It is nearer to its own than to `others`, the dots of the rest.
    """
    at, over = dot.center, Point(figure.center.real, figure.top)
    by_dot, by_figure = [], []
    for gap in (0.7, 2.2, 4):
        by_dot += [Spot(Point(at.real, dot.bottom - gap), side - 1j) for side in (0, 0.4, -0.4, 0.8, -0.8)]
        for x, side in ((dot.right + gap, 1), (dot.left - gap, -1)):
            by_dot += [Spot(Point(x, at.imag), side - 1j * drop) for drop in (0.4, 1, 1.5)]
        for x, side in ((figure.right + gap, 1), (figure.left - gap, -1)):
            by_figure += [Spot(Point(x, figure.bottom), side + 1j * rise) for rise in (0.2, 1)]
        by_figure += [Spot(over + 1j * gap, side + 1j) for side in (0, 0.4, -0.4)]
    near = [other for other in others if abs(other - at) < 120]

    def is_plainly_its_own(box: Box) -> bool:
        gap = min(abs(box.nearest(own) - own) for own in (at, figure.center))
        return all(abs(box.nearest(own) - own) > gap + 3 for other in near for own in (other, other + 9j))

    spots = [*by_dot, *by_figure]
    if label := _first_fit(wordings[:1], by_dot, room, is_plainly_its_own) or _first_fit(
        wordings, spots, room, is_plainly_its_own
    ):
        return label
    free = [
        Label(lines, box) for lines in filter(None, wordings[1:]) for box in _free_boxes(lines, spots, room.over_lines)
    ]
    if label := min(
        (each for each in free if is_plainly_its_own(each.box)),
        key=lambda each: room.lines_under(each.box),
        default=None,
    ):
        room.take(label.box.grown(1))
    return label


def name_from_afar(wordings: Sequence[Sequence[Text]], at: Point, names: Sequence[Label], room: Room) -> Label | None:
    """For a place in a crowd. The line that leads to it crosses none of the `names`, if that can be."""
    directions = [rect(1, tau * (step / 16 - 0.25)) for step in range(16)]
    near = [name.box for name in names if abs(name.box.nearest(at) - at) < _FAR_GAPS[-1]]

    def is_in_sight(box: Box) -> bool:
        return not any(clipped([at, box.nearest(at)], name) for name in near)

    tries = sorted(product(_FAR_GAPS, (room, room.over_lines)), key=lambda each: each[0] + 20 * (each[1] is not room))
    for suits, (gap, free) in product((is_in_sight, None), tries):
        if label := _first_fit(wordings, [Spot(at + way * gap, _side(way)) for way in directions], free, suits):
            for point in Line([at, label.box.nearest(at)]).every(3):
                room.take(Box.around(point, 1, 1))
            return label
    return None


def site_wordings(name: str, marks: Sequence[Mark], size: float, is_hidden: bool = False) -> list[list[Text]]:
    text = Text(name, ITALIC, size, VIOLET) if is_hidden else Text(name, SERIF, size)
    notes = _notes(marks, 78, 2)
    if is_hidden and size >= ROOMY_TYPE:
        notes.insert(0, caption("hidden")._replace(color=VIOLET))
    return [
        [*text._replace(size=max(size * share, SMALLEST_TYPE)).wrapped(width, lines), *notes]
        for share, width, lines in ((1, 9 * size, 2), (0.88, 70, 2), (0.8, 42, 3))
    ]


def name_road(road: RoadOnMap, line: Line, others: Sequence[Point], size: float, room: Room) -> Label | None:
    """Its name and length, or its length alone. It is nearer to its own line than to any point of `others`."""
    ink = VIOLET if road.is_hidden else BLUE_INK if road.line == "river" else SEPIA
    length = [caption(road.length)._replace(color=VIOLET if road.is_hidden else RED)] if road.length else []
    named = [
        [*Text(road.name, ITALIC, max(size * share, SMALLEST_TYPE), ink).wrapped(width, 2), *length]
        for share, width in ((1, 11 * size), (0.88, 6 * size))
        if road.name
    ]
    own, middle = line.every(6), line.at(0.5)
    near = [point for point in others if abs(point - middle) < line.length / 4 + 70]

    def is_plainly_its_own(box: Box) -> bool:
        center = box.center
        gap = min(abs(center - point) for point in own)
        return all(abs(center - point) > gap for point in near)

    whole = [lines for lines in named if not _is_cut_short(lines)]
    return _first_fit([*(whole or named[:1]), length], _beside(line, (3.5, 5.5, 8)), room, is_plainly_its_own)


def _is_cut_short(lines: Sequence[Text]) -> bool:
    return any(text.words.endswith("…") for text in lines)


def _notes(marks: Sequence[Mark], width: float, most_lines: int) -> list[Text]:
    styles = {"special": (SERIF, 8, RED), "day": (SANS, 7.2, INK), "party": (SANS, 7.2, RED)}
    return [line for mark in marks for line in Text(mark.text, *styles[mark.kind]).wrapped(width, most_lines)]


def name_marks(marks: Sequence[Mark], at: Point, room: Room) -> Label | None:
    """One label for all the marks at a point. The line that leads to it crosses nothing, if that can be."""
    sides = (1j, -1j, 0.7 + 0.7j, -0.7 + 0.7j, 0.7 - 0.7j, -0.7 - 0.7j, 1, -1)
    spots = [Spot(at + side * gap, side) for gap in (13, 16, 20, 26, 34, 44, 56) for side in sides]
    room = room.over_lines
    clear = [spot for spot in spots if all(map(room.is_free, _leader(at, spot.at)))]
    wordings = [_notes(marks, 78, 2), _notes(marks, 44, 3)]
    if label := _first_fit(wordings, clear, room) or _first_fit([*wordings, _notes(marks, 44, 1)], spots, room):
        for box in _leader(at, label.box.nearest(at)):
            room.take(box)
    return label


def _leader(start: Point, end: Point) -> list[Box]:
    """The room that a line from a mark to its label needs, once it is clear of the mark itself."""
    length = abs(end - start)
    return [Box.around(start + (end - start) * gone / length, 2, 2) for gone in range(22, int(length), 3)]


def _first_fit(
    wordings: Sequence[Sequence[Text]], spots: Sequence[Spot], room: Room, suits: Callable[[Box], bool] | None = None
) -> Label | None:
    for lines in filter(None, wordings):
        if box := next(filter(suits, _free_boxes(lines, spots, room)), None):
            room.take(box.grown(1))
            return Label(lines, box)
    return None


def _free_boxes(lines: Sequence[Text], spots: Sequence[Spot], room: Room) -> Iterator[Box]:
    width = max(line.width for line in lines) + 2 * PADDING
    height = sum(line.height for line in lines) + PADDING
    return room.free_boxes((at + Point(side.real * width, side.imag * height) / 2 for at, side in spots), width, height)
