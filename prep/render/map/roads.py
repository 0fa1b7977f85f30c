"""The roads and rivers of a region on a sheet, the ground that its journeys have covered, and the key to them."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from prep.core.hexes import Position
from prep.core.region_map import RegionMap, RoadOnMap
from prep.layout.map_view import WIDTH, View
from prep.layout.road_curves import RoadCurves
from prep.render.map import figures, labels
from prep.render.map.figures import Stamp
from prep.render.map.geometry import Box, Line, Point, clipped, thinned
from prep.render.map.labels import Label
from prep.render.map.land import Land, middles, seen_parts
from prep.render.map.lettering import ITALIC, Text
from prep.render.map.pens import Pen, Shape, polyline, strokes
from prep.render.map.places import hidden_dot
from prep.render.map.room import Room
from prep.render.map.way import WAY_PENS

THIN_PENS = {
    "road": (Pen.THIN_VERGE, Pen.THIN_ROAD),
    "trail": (Pen.THIN_TRAIL,),
    "wilderness": (Pen.THIN_WILDERNESS,),
    "sea": (Pen.THIN_SEA_LANE,),
    "air": (Pen.THIN_AIR_LANE,),
    "river": (Pen.THIN_RIVER,),
}
IN_THE_KEY = {
    "road": "Road",
    "trail": "Trail",
    "wilderness": "No path",
    "sea": "By sea",
    "air": "By air",
    "river": "River",
}
SAMPLE, SAMPLE_GAP = 20, 5
"""The length of a line in the key, and the room on each side of it."""
BEYOND = 120
"""How far off the sheet a road still tells what country lies at the edge."""


class Key(NamedTuple):
    plates: list[Box]
    shapes: list[Shape]
    labels: list[Label]


class Roads:
    def __init__(self, region: RegionMap, curves: RoadCurves, view: View, is_bold: bool) -> None:
        self._bounds = Box(0, 0, WIDTH, view.height)
        self._pens = WAY_PENS if is_bold else THIN_PENS
        self._width = 4 if is_bold else 2
        self._band = Pen.TRAVELED if is_bold else Pen.TAKEN

        def lines(positions: Sequence[Position], margin: float) -> list[Line]:
            return [Line(part) for part in clipped([*map(view.point, positions)], self._bounds.grown(margin))]

        bent = [(road, curves.of_road(road)) for road in region.roads]
        self._lines = [(road, line) for road, positions in bent for line in lines(positions, 0)]
        self._near = [(road, line) for road, positions in bent for line in lines(positions, BEYOND)]
        self._covered = [line for journey in region.journeys for line in lines(curves.of_way(journey), 0)]

    def clear(self, room: Room) -> None:
        _clear([line for road, line in self._lines if not _is_river(road)], self._width, room)
        _clear(self._covered, self._width + 3, room)

    def clear_rivers(self, room: Room) -> None:
        _clear([line for road, line in self._lines if _is_river(road)], self._width, room)

    def names(self, room: Room, size: float) -> list[Label]:
        """A road that is seen in several parts is named on the longest. Short roads have the least choice of room."""
        points = [(road, point) for road, line in self._lines for point in line.every(7)]
        longest = dict(sorted(self._lines, key=lambda each: each[1].length))
        named = (
            labels.name_road(road, line, [point for other, point in points if other is not road], size, room)
            for road, line in longest.items()
            if (road.name or road.length) and line.length > 16
        )
        return list(filter(None, named))

    def terrains(self, places: Sequence[Point]) -> list[tuple[Point, str]]:
        """What is known of the country. A place that only ships come to is an island, if there is other land."""
        known = [
            (line.at(share), "sea" if road.line == "sea" else road.terrain or "heath")
            for road, line in self._near
            if road.line == "sea" or (road.terrain != "air" and (road.terrain or road.line not in ("river", "air")))
            for share in middles(ceil(line.length / (24 if road.line == "sea" else 40)))
        ]
        known += [(at, "heath") for at in places if all(abs(at - other) > 45 for other, _ in known)]
        if places and all(terrain == "sea" for _, terrain in known):
            known.append((max(places, key=lambda at: at.imag - at.real), "heath"))
        return known

    def ships(self, land: Land, room: Room, zoom: float) -> list[Stamp]:
        """A ship by the longest voyage, and a serpent by the next."""
        voyages = sorted((line for road, line in self._lines if road.line == "sea"), key=lambda line: -line.length)
        stamps = []
        for figure, line in zip((figures.SHIP, figures.SERPENT), voyages * 2, strict=False):
            spots = (
                line.at(share) + line.heading(share) * 1j * gap
                for gap in (34, -34, 55, -55, 80, -80)
                for share in (0.5, 0.3, 0.7)
            )
            tries = (Stamp(figure, spot, zoom) for spot in spots)
            if stamp := next((stamp for stamp in tries if room.is_free(stamp.box) and land.is_afloat(stamp.box)), None):
                room.take(stamp.box)
                stamps.append(stamp)
        return stamps

    def rivers(self, lettered: Sequence[Box]) -> list[Shape]:
        """They go in the layer of the ground, where the sea covers their mouths."""
        return [shape for road, line in self._lines if _is_river(road) for shape in self._broken(road, line, lettered)]

    def shapes(self, lettered: Sequence[Box]) -> list[Shape]:
        bands = [polyline(self._band, part) for line in self._covered for part in _unlettered(line, lettered)]
        return bands + [
            shape for road, line in self._lines if not _is_river(road) for shape in self._broken(road, line, lettered)
        ]

    def _broken(self, road: RoadOnMap, line: Line, lettered: Sequence[Box]) -> list[Shape]:
        return [shape for part in _unlettered(line, lettered) for shape in self._drawn(road, Line(part))]

    def _drawn(self, road: RoadOnMap, line: Line) -> list[Shape]:
        if not road.is_hidden:
            return [polyline(pen, line.points) for pen in self._pens.get(road.line, self._pens["trail"])]
        arms = [
            (line.at(share), line.heading(share) * slant)
            for share in middles(ceil(line.length / 7))
            for slant in (1.6 + 1.6j, 1.6 - 1.6j)
        ]
        return [strokes(Pen.HIDDEN, [(at - arm, at + arm) for at, arm in arms])]

    def key(self, bounds: Box, has_hidden_places: bool) -> Key:
        """The lines that this sheet has, on a plate that is let into the top of its frame."""
        used = {road.line for road, _ in self._lines if not road.is_hidden}
        sample = Line([0, SAMPLE])
        entries = [
            (words, self._drawn(RoadOnMap(line, ()), sample)) for line, words in IN_THE_KEY.items() if line in used
        ]
        if self._covered:
            entries.append(("Traveled", [polyline(self._band, [3, SAMPLE - 3])]))
        if has_hidden_places or any(road.is_hidden for road, _ in self._lines):
            crosses = self._drawn(RoadOnMap("", (), is_hidden=True), Line([0, SAMPLE - 8]))
            entries.append(("Hidden", [*crosses, *hidden_dot(SAMPLE - 3.5, 3.3)]))
        texts = [Text(words, ITALIC, 7.6) for words, _ in entries]
        lead = SAMPLE + 2 * SAMPLE_GAP
        plate = Box.around(
            Point(bounds.center.real, bounds.top - 7.2), sum(lead + text.width + 3 for text in texts) + 6, 13
        )
        key, at = Key([plate] if entries else [], [], []), Point(plate.left + 1, plate.center.imag)
        for text, (_, shapes) in zip(texts, entries, strict=True):
            key.shapes.extend(shape.placed(at + SAMPLE_GAP + 1) for shape in shapes)
            key.labels.append(Label([text], Box.around(at + lead + text.width / 2, text.width + 2, 11)))
            at += lead + text.width + 3
        return key


def _clear(lines: Sequence[Line], width: float, room: Room) -> None:
    for line in lines:
        for point in line.every(width + 1):
            room.take_for_a_line(Box.around(point, width, width))


def _is_river(road: RoadOnMap) -> bool:
    return road.line == "river" and not road.is_hidden


def _unlettered(line: Line, lettered: Sequence[Box]) -> list[list[Point]]:
    """A line breaks for the names that lie on it."""
    around = Box.holding(line.points)
    crossed = [box for box in lettered if box.meets(around) and clipped(line.points, box.grown(-2))]
    return [
        thinned(part) for part in (seen_parts(line.every(1.5), around.grown(1), crossed) if crossed else [line.points])
    ]
