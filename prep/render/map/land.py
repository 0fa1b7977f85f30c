"""Which terrain lies where on a sheet, and the coasts between land and sea."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from math import ceil
from random import Random

from prep.render.map.course import Course
from prep.render.map.geometry import Box, Distances, Noise, Point, thinned
from prep.render.map.pens import Pen, Shape, polygon, polyline

SHORE = 6
"""The dry land around a town and its name."""
BLEND = 26
"""How gently that land joins the rest of the coast."""
INLAND = 50
"""So far from the coast that no bay or cove reaches it."""
GRID = 8
SMALLEST_ISLAND = 10
"""In sides of grid squares crossed."""
SHALLOWS = (2.6, 6.4)

Sounding = tuple[Point, float]
"""A point, and the depth there."""


def terrains_along(course: Course) -> list[tuple[Point, str]]:
    known = []
    for track in course.tracks:
        steps = ceil(track.line.length / (40 if len(track.stretch.countries) == 1 else 16))
        known += [(track.line.at(share), track.terrain(share)) for share in middles(steps)]
    # A voyage that begins or ends the route does so on a mainland, and any other port of call is an island.
    for place in course.places:
        if place.is_terminus and all(abs(place.at - at) > 45 for at, terrain in known if terrain != "sea"):
            known.append((place.at, "heath"))
    return known


def middles(steps: int) -> list[float]:
    return [(step + 0.5) / steps for step in range(steps)]


class Land:
    """A point has the terrain of the nearest that is known, give or take a ragged edge."""

    def __init__(
        self, known: Sequence[tuple[Point, str]], towns: Sequence[Box], random: Random, grain: float = 0
    ) -> None:
        """The coast must go around the boxes of `towns`. Terrain is looked up in squares `grain` across, if any."""
        self._grain, self._terrain_at = grain, cache(self._nearest_terrain)
        self._bays, self._coves = Noise(random, 60), Noise(random, 13)
        self._terrains = {at: terrain for at, terrain in known if terrain != "sea"}
        self._sea = [at for at, terrain in known if terrain == "sea"]
        self._dry_terrains = list(dict.fromkeys(self._terrains.values()))
        self._to_land = Distances([Box.around(dry, 0, 0) for dry in self._terrains])
        self._to_sea = Distances([Box.around(wet, 0, 0) for wet in self._sea])
        self._to_harbor = Distances(towns)

    @property
    def terrains(self) -> list[str]:
        return [*self._dry_terrains, *(["sea"] if self._sea else [])]

    def terrain(self, point: Point) -> str:
        """On dry land."""
        if len(self._dry_terrains) < 2:
            return next(iter(self._dry_terrains), "")
        if self._grain:
            point = Point(round(point.real / self._grain), round(point.imag / self._grain)) * self._grain
        return self._terrain_at(point)

    def _nearest_terrain(self, point: Point) -> str:
        blurred = point + 16 * self._bays.at(point)
        distances = [abs(dry - blurred) for dry in self._terrains]
        return list(self._terrains.values())[distances.index(min(distances))]

    def reach(self, terrain: str) -> list[Point]:
        """The points that are known to lie in a terrain."""
        return self._sea if terrain == "sea" else [point for point, own in self._terrains.items() if own == terrain]

    def is_dry(self, box: Box) -> bool:
        return not self._sea or all(self._depth(corner) < -2 for corner in _footing(box))

    def is_afloat(self, box: Box) -> bool:
        return bool(self._sea) and all(self._depth(corner) > 7 for corner in _footing(box))

    def _depth(self, point: Point) -> float:
        """Roughly how far out to sea a point is. On land it is less than 0."""
        to_land, to_sea = self._to_land.at(point), self._to_sea.at(point)
        # Far from the way, both distances change slowly. The stretch keeps the shallows as narrow there as near it.
        depth = (to_land - to_sea) / 2 * (1 + min(to_sea, to_land) / 90)
        if depth < -INLAND:
            return depth
        depth += min(to_sea / 4, 17) * self._bays.at(point)
        if depth > -BLEND:
            shore = self._to_harbor.at(point) - SHORE
            depth = min(depth, shore) - max(BLEND - abs(depth - shore), 0) ** 2 / (4 * BLEND)
        return depth + 4 * self._coves.at(point)

    def waters(self, bounds: Box, labels: Sequence[Box]) -> list[Shape]:
        """The sea, its coast, and the lines that follow the coast. They run under the frame, and break for labels."""
        if not self._sea:
            return []
        xs = [bounds.left + GRID * step for step in range(-2, ceil((bounds.right - bounds.left) / GRID) + 3)]
        ys = [bounds.bottom + GRID * step for step in range(-2, ceil((bounds.top - bounds.bottom) / GRID) + 3)]
        depths = [[-100.0] * len(xs) for _ in ys]
        for row, y in zip(depths[1:-1], ys[1:-1], strict=True):
            row[1:-1] = [self._depth(Point(x, y)) for x in xs[1:-1]]
        squares = list(_crossed_squares(xs, ys, depths, (0, *SHALLOWS)))
        coasts = [_rounded(line) for line in _contours(squares, 0)]
        shallows = [line for level in SHALLOWS for line in _contours(squares, level)]
        shapes = [polygon(Pen.SEA, thinned(coast)) for coast in coasts]
        for pen, lines in ((Pen.SHALLOWS, shallows), (Pen.COAST, coasts)):
            for line in lines:
                shapes += [
                    polyline(pen, thinned(part)) for part in seen_parts([*line, line[0]], bounds.grown(GRID), labels)
                ]
        return shapes


def _footing(box: Box) -> list[Point]:
    return [Point(x, y) for x in (box.left, box.right) for y in (box.bottom, box.top - 3)]


def _rounded(line: Sequence[Point]) -> list[Point]:
    """A closed line with its corners cut."""
    return [a + (b - a) * share for a, b in pairwise([*line, line[0]]) for share in (0.25, 0.75)]


def seen_parts(line: Sequence[Point], bounds: Box, labels: Sequence[Box]) -> Iterator[list[Point]]:
    def is_seen(point: Point) -> bool:
        return bounds.holds(point) and not any(label.holds(point) for label in labels)

    for seen, points in groupby(line, is_seen):
        if seen and len(part := list(points)) > 1:
            yield part


def _crossed_squares(
    xs: Sequence[float], ys: Sequence[float], depths: Sequence[Sequence[float]], levels: Sequence[float]
) -> Iterator[list[Sounding]]:
    """The corners of each square of the grid that a contour runs through, anticlockwise."""
    zones = [[bisect_left(levels, depth) for depth in row] for row in depths]
    for row, (lower, upper) in enumerate(pairwise(zones)):
        for column in range(len(xs) - 1):
            if not lower[column] == lower[column + 1] == upper[column + 1] == upper[column]:
                corners = (column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1)
                yield [(Point(xs[across], ys[up]), depths[up][across]) for across, up in corners]


def _contours(squares: Sequence[Sequence[Sounding]], level: float) -> Iterator[list[Point]]:
    """The closed lines at one depth, by marching squares. The grid's border must be dry."""
    following: dict[tuple[Sounding, Sounding], tuple[Sounding, Sounding]] = {}
    for a, b, c, d in squares:
        crossed = [
            (start, end) for start, end in ((a, b), (b, c), (c, d), (d, a)) if (start[1] > level) != (end[1] > level)
        ]
        for (start, end), (next_start, next_end) in pairwise(crossed + crossed[:1]):
            if start[1] > level:
                following[start, end] = next_end, next_start
    while following:
        edge, line = next(iter(following)), []
        while edge in following:
            (wet, deep), (dry, shallow) = edge
            line.append(wet + (dry - wet) * (deep - level) / (deep - shallow))
            edge = following.pop(edge)
        if len(line) >= SMALLEST_ISLAND:
            yield line
