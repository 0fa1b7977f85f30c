"""Which terrain lies where on a sheet, and the coasts between land and sea."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil
from random import Random

from prep.render.map.course import Course
from prep.render.map.geometry import Box, Noise, Point
from prep.render.map.pens import Pen, Shape, polygon, polyline

SHORE = 6
"""The dry land around a town and its name."""
BLEND = 26
"""How gently that land joins the rest of the coast."""
GRID = 8
SMALLEST_ISLAND = 10
"""In sides of grid squares crossed."""
SHALLOWS = (2.6, 6.4)


class Land:
    """A point has the terrain of the nearest part of the way, give or take a ragged edge."""

    def __init__(self, course: Course, towns: Sequence[Box], random: Random) -> None:
        """`towns` are the boxes that the coast must go around."""
        self._bays, self._coves = Noise(random, 60), Noise(random, 13)
        self._terrains: dict[Point, str] = {}
        self._sea: list[Point] = []
        for track in course.tracks:
            steps = ceil(track.line.length / (40 if len(track.stretch.countries) == 1 else 16))
            for share in ((step + 0.5) / steps for step in range(steps)):
                if (terrain := track.terrain(share)) == "sea":
                    self._sea.append(track.line.at(share))
                else:
                    self._terrains[track.line.at(share)] = terrain
        # A voyage that begins or ends the route does so on a mainland, and any other port of call is an island.
        for place in course.places:
            if place.is_terminus and all(abs(place.at - dry) > 45 for dry in self._terrains):
                self._terrains[place.at] = "heath"
        self._harbors = [*towns, *(Box.around(place.at, 18, 18) for place in course.places)]

    @property
    def terrains(self) -> list[str]:
        return list(dict.fromkeys([*self._terrains.values(), *(["sea"] if self._sea else [])]))

    def terrain(self, point: Point) -> str:
        """On dry land."""
        blurred = point + 16 * self._bays.at(point)
        return self._terrains.get(min(self._terrains, key=lambda dry: abs(dry - blurred), default=point), "")

    def reach(self, terrain: str) -> list[Point]:
        """The points of the way that lie in a terrain."""
        return self._sea if terrain == "sea" else [point for point, own in self._terrains.items() if own == terrain]

    def depth(self, point: Point) -> float:
        """Roughly how far out to sea a point is. On land it is less than 0."""
        if not self._sea:
            return -100
        to_land = min([abs(point - dry) for dry in self._terrains], default=1000)
        to_sea = min([abs(point - wet) for wet in self._sea])
        # Far from the way, both distances change slowly. The stretch keeps the shallows as narrow there as near it.
        depth = (to_land - to_sea) / 2 * (1 + min(to_sea, to_land) / 90) + min(to_sea / 4, 17) * self._bays.at(point)
        if depth > -BLEND:
            shore = min([abs(point - harbor.nearest(point)) for harbor in self._harbors], default=1000) - SHORE
            depth = min(depth, shore) - max(BLEND - abs(depth - shore), 0) ** 2 / (4 * BLEND)
        return depth + 4 * self._coves.at(point)

    def waters(self, bounds: Box, labels: Sequence[Box]) -> list[Shape]:
        """The sea, its coast, and the lines that follow the coast. They run under the frame, and break for labels."""
        if not self._sea:
            return []
        xs = [bounds.left + GRID * step for step in range(-2, ceil((bounds.right - bounds.left) / GRID) + 3)]
        ys = [bounds.bottom + GRID * step for step in range(-2, ceil((bounds.top - bounds.bottom) / GRID) + 3)]
        points = [[Point(x, y) for x in xs] for y in ys]
        depths = {point: -100.0 for row in points for point in row}
        depths |= {point: self.depth(point) for row in points[1:-1] for point in row[1:-1]}
        coasts = [_rounded(line) for line in _contours(points, depths, 0)]
        shallows = [line for level in SHALLOWS for line in _contours(points, depths, level)]
        shapes = [polygon(Pen.SEA, coast) for coast in coasts]
        for pen, lines in ((Pen.SHALLOWS, shallows), (Pen.COAST, coasts)):
            for line in lines:
                shapes += [polyline(pen, part) for part in _seen(line, bounds.grown(GRID), labels)]
        return shapes


def _rounded(line: Sequence[Point]) -> list[Point]:
    """A closed line with its corners cut."""
    return [a + (b - a) * share for a, b in pairwise([*line, line[0]]) for share in (0.25, 0.75)]


def _seen(line: Sequence[Point], bounds: Box, labels: Sequence[Box]) -> Iterator[list[Point]]:
    def is_seen(point: Point) -> bool:
        return bounds.holds(point) and not any(label.holds(point) for label in labels)

    for seen, points in groupby([*line, line[0]], is_seen):
        if seen and len(part := list(points)) > 1:
            yield part


def _contours(points: Sequence[Sequence[Point]], depths: dict[Point, float], level: float) -> Iterator[list[Point]]:
    """The closed lines at one depth, by marching squares. The grid's border must be dry."""
    following: dict[tuple[Point, Point], tuple[Point, Point]] = {}
    is_wet = {point: depth > level for point, depth in depths.items()}
    for lower, upper in pairwise(points):
        for (a, b), (d, c) in zip(pairwise(lower), pairwise(upper), strict=True):
            if is_wet[a] == is_wet[b] == is_wet[c] == is_wet[d]:
                continue
            crossed = [(start, end) for start, end in pairwise((a, b, c, d, a)) if is_wet[start] != is_wet[end]]
            for (start, end), (next_start, next_end) in pairwise([*crossed, crossed[0]]):
                if is_wet[start]:
                    following[start, end] = next_end, next_start
    while following:
        edge, line = next(iter(following)), []
        while edge in following:
            wet, dry = edge
            line.append(wet + (dry - wet) * (depths[wet] - level) / (depths[wet] - depths[dry]))
            edge = following.pop(edge)
        if len(line) >= SMALLEST_ISLAND:
            yield line
