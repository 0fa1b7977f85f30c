"""Points, boxes and lines. A point is a complex number, so that points can be added, scaled and turned."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import sin, tau
from random import Random
from typing import NamedTuple

Point = complex


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, center: Point, width: float, height: float) -> "Box":
        x, y = center.real, center.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def center(self) -> Point:
        return Point(self.left + self.right, self.bottom + self.top) / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.bottom - margin, self.right + margin, self.top + margin)

    def holds(self, point: Point) -> bool:
        return self.left <= point.real <= self.right and self.bottom <= point.imag <= self.top

    def nearest(self, point: Point) -> Point:
        return Point(min(max(point.real, self.left), self.right), min(max(point.imag, self.bottom), self.top))


class Line:
    """A line through points, measured along its length."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = points
        self._distances = list(accumulate((abs(b - a) for a, b in pairwise(points)), initial=0.0))
        self.length = self._distances[-1]

    def at(self, share: float) -> Point:
        """The point that is this share of the way along, from 0 to 1."""
        distance = share * self.length
        after = min(max(bisect_left(self._distances, distance), 1), len(self.points) - 1)
        near, far = self._distances[after - 1 : after + 1]
        start, end = self.points[after - 1 : after + 1]
        return start + (end - start) * (distance - near) / (far - near)

    def shares(self, spacing: float) -> list[float]:
        """Even steps from end to end, about `spacing` apart."""
        steps = max(round(self.length / spacing), 1)
        return [step / steps for step in range(steps + 1)]


class Noise:
    """A smooth rise and fall over the sheet, from -1 to 1, with bumps about `size` across."""

    def __init__(self, random: Random, size: float) -> None:
        self._rate = tau / size / 2
        self._phases = [random.uniform(0, tau) for _ in range(4)]

    def at(self, point: Point) -> float:
        x, y = point.real * self._rate, point.imag * self._rate
        a, b, c, d = self._phases
        return (sin(x + a + 1.3 * sin(0.9 * y + b)) + sin(1.2 * y + c + 1.3 * sin(0.7 * x + d))) / 2
