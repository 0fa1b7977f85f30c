"""How the roads of a region wind. It is settled in the region's own unit, so that every map has the same bends."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import ceil, pi, sin
from random import Random
from typing import NamedTuple

from prep.core.hexes import Position
from prep.core.region_map import RegionMap, RoadOnMap

STEPS = 28
"""In a road from end to end."""
WIDE_BOWS = (0.13, -0.13, 0.22, -0.22, 0.31, -0.31)
"""For a road that must go around a place or another road. These and the next two are shares of its length."""
BERTH = 0.06
ON_THE_ROAD = 0.01
MEANDER = 0.065
"""In hexes."""


class _Curve(NamedTuple):
    start: complex
    end: complex
    waves: tuple[float, float, float]
    """How far it swings aside once, twice and five times."""

    def at(self, share: float) -> complex:
        return self.start + (self.end - self.start) * complex(share, self.aside(share))

    def aside(self, share: float) -> float:
        return sum(size * sin(times * pi * share) for size, times in zip(self.waves, (1, 2, 5), strict=True))

    def own(self, point: complex) -> complex:
        """How far along and aside of the straight line a point is."""
        return (point - self.start) / (self.end - self.start)

    def share(self, point: complex) -> float | None:
        """Of a point on the straight line."""
        own = self.own(point)
        return own.real if abs(own - min(max(own.real, 0), 1)) < ON_THE_ROAD else None


class RoadCurves:
    def __init__(self, region: RegionMap) -> None:
        self._has_hexes = bool(region.hexes)
        self._places = [complex(*place.at) for place in region.places if not place.is_hidden]
        self._curves: dict[RoadOnMap, _Curve] = {}
        bows: dict[tuple[complex, complex], list[float]] = {}
        for road in sorted(() if region.hexes else region.roads, key=lambda road: road.is_hidden):
            if len(road.points) == 2 and road.points[0] != road.points[1]:
                start, end = (complex(*point) for point in sorted(road.points))
                self._curves[road] = self._curve(start, end, bows.setdefault((start, end), []))

    def _curve(self, start: complex, end: complex, bows_taken: list[float]) -> _Curve:
        random = Random(round(abs(end - start) * 997 + abs(start) * 991))
        bow, *ripples = (random.choice((1, -1)) * random.uniform(0.4, 1) * most for most in (0.055, 0.035, 0.007))
        curves = [_Curve(start, end, (each, ripples[0], ripples[1])) for each in (bow, *WIDE_BOWS)]
        passed = [own for own in map(curves[0].own, self._places) if 0.1 < own.real < 0.9 and abs(own.imag) < 0.5]

        def hindrances(curve: _Curve) -> int:
            places = sum(abs(own.imag - curve.aside(own.real)) < BERTH for own in passed)
            return places + 2 * sum(abs(curve.waves[0] - taken) < 0.15 for taken in bows_taken)

        best = min(curves, key=hindrances)
        bows_taken.append(best.waves[0])
        return best

    def of_road(self, road: RoadOnMap) -> list[Position]:
        if curve := self._curves.get(road):
            return _positions([curve.at(step / STEPS) for step in range(STEPS + 1)])
        points = self._rounded([complex(*point) for point in road.points])
        return _positions(_meandering(points) if road.line == "river" and self._has_hexes else points)

    def of_way(self, way: Sequence[Position], name: str = "", line: str = "") -> list[Position]:
        """It keeps to the roads where it is on them. Of two between the same places, it takes the one most like it."""
        points = [complex(*point) for point, _ in groupby(way)]
        if self._has_hexes or len(points) < 2:
            return _positions(self._rounded(points))
        roads = sorted(self._curves, key=lambda road: (not name or road.name != name, road.line != line))
        curves = [self._curves[road] for road in roads]
        return _positions([point for start, end in pairwise(points) for point in _followed(start, end, curves)])

    def of_spot(self, position: Position) -> Position:
        """Where a spot on a road lies, once the road is bent."""
        point = complex(*position)
        bent = [] if point in self._places else _followed(point, point, list(self._curves.values()))
        return _positions(bent)[0] if bent else position

    def _rounded(self, points: Sequence[complex]) -> list[complex]:
        """With its corners cut, except at places."""

        def corner(before: complex, at: complex, after: complex) -> Iterator[complex]:
            if before == after or any(abs(at - place) < 0.01 for place in self._places):
                yield at
                return
            for share in (0, 0.2, 0.4, 0.6, 0.8):
                yield at + (before - at) / 2 * (1 - share) ** 2 + (after - at) / 2 * share**2
            yield (at + after) / 2

        corners = (point for three in zip(points, points[1:], points[2:], strict=False) for point in corner(*three))
        return [*points[:1], *corners, *points[-1:]]


def _meandering(points: Sequence[complex]) -> list[complex]:
    """Each point is moved by where it is, so that rivers that join stay joined."""
    close = [*points[:1]]
    for start, end in pairwise(points):
        steps = min(ceil(abs(end - start) / 0.14), STEPS)
        close += [start + (end - start) * (step + 1) / steps for step in range(steps)]
    return [at + MEANDER * complex(sin(7 * at.imag + 2 * at.real), sin(7.7 * at.real - 2 * at.imag)) for at in close]


def _followed(start: complex, end: complex, curves: Sequence[_Curve]) -> list[complex]:
    """Along the shortest road that both lie on, or else straight."""
    on = [
        (curve, first, last)
        for curve in curves
        if (first := curve.share(start)) is not None and (last := curve.share(end)) is not None
    ]
    if not on:
        return [start, end]
    curve, first, last = min(on, key=lambda each: abs(each[0].end - each[0].start))
    steps = max(ceil(abs(last - first) * STEPS), 1)
    return [curve.at(first + (last - first) * step / steps) for step in range(steps + 1)]


def _positions(points: Sequence[complex]) -> list[Position]:
    return [(point.real, point.imag) for point, _ in groupby(points)]
