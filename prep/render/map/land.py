"""Which terrain lies where on a sheet, and the coasts between land and sea."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from random import Random

from prep.render.map.course import Course
from prep.render.map.geometry import Box, Noise, Point
from prep.render.map.pens import Pen, Shape, polygon

SHORE = 27
"""The dry land around a place."""
GRID = 7
SHALLOWS = (2.6, 6.4)


class Land:
    """A point has the terrain of the nearest part of the way, give or take a ragged edge."""

    def __init__(self, course: Course, random: Random) -> None:
        self._bays, self._coves = Noise(random, 52), Noise(random, 15)
        self._harbors = [place.at + 10j for place in course.places]
        self._terrains: dict[Point, str] = {}
        self._sea: list[Point] = []
        for track in course.tracks:
            steps = ceil(track.line.length / 34)
            for share in ((step + 0.5) / steps for step in range(steps)):
                if (terrain := track.terrain(share)) == "sea":
                    self._sea.append(track.line.at(share))
                else:
                    self._terrains[track.line.at(share)] = terrain
        for track in course.tracks:
            self._add_home_shore(course, track.line.at(0), track.line.at(1))

    def _add_home_shore(self, course: Course, *ends: Point) -> None:
        """A voyage that begins or ends the route does so on a mainland, behind its harbor."""
        for place in course.places:
            if place.is_terminus and place.at in ends and all(abs(place.at - dry) > 30 for dry in self._terrains):
                self._terrains[place.at] = "heath"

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
        bays = min(to_sea / 5, 14) * self._bays.at(point)
        open_water = (to_land - to_sea) / 2 + bays
        off_harbor = min([abs(point - harbor) for harbor in self._harbors], default=1000) - SHORE
        return min(open_water, off_harbor) + 3 * self._coves.at(point)

    def waters(self, bounds: Box) -> list[Shape]:
        """The sea, its coast, and the lines that follow the coast. They run over the bounds, under the frame."""
        if not self._sea:
            return []
        xs = [bounds.left + GRID * step for step in range(-2, ceil((bounds.right - bounds.left) / GRID) + 3)]
        ys = [bounds.bottom + GRID * step for step in range(-2, ceil((bounds.top - bounds.bottom) / GRID) + 3)]
        points = [[Point(x, y) for x in xs] for y in ys]
        depths = {point: -100.0 for row in points for point in row}
        depths |= {point: self.depth(point) for row in points[1:-1] for point in row[1:-1]}
        coasts = list(_contours(points, depths, 0))
        return [
            *(polygon(Pen.SEA, coast) for coast in coasts),
            *(polygon(Pen.SHALLOWS, line) for level in SHALLOWS for line in _contours(points, depths, level)),
            *(polygon(Pen.COAST, coast) for coast in coasts),
        ]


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
        yield line
