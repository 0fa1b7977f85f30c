"""Points, boxes and lines. A point is a complex number, so that points can be added, scaled and turned."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from math import sin, sqrt, tau
from operator import add
from random import Random
from typing import NamedTuple

Point = complex
UNSEEN = 0.12
"""A shift too small to show in print."""
FAR = 1000
"""Further than across any sheet."""


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, center: Point, width: float, height: float) -> "Box":
        x, y = center.real, center.imag
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @classmethod
    def holding(cls, points: Sequence[Point]) -> "Box":
        xs, ys = [point.real for point in points], [point.imag for point in points]
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def center(self) -> Point:
        return Point(self.left + self.right, self.bottom + self.top) / 2

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.bottom - margin, self.right + margin, self.top + margin)

    def holds(self, point: Point) -> bool:
        return self.left <= point.real <= self.right and self.bottom <= point.imag <= self.top

    def meets(self, other: "Box") -> bool:
        return (
            self.left <= other.right
            and other.left <= self.right
            and self.bottom <= other.top
            and other.bottom <= self.top
        )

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
        after = bisect_left(self._distances, distance, 1, len(self.points) - 1)
        near, far = self._distances[after - 1], self._distances[after]
        start, end = self.points[after - 1], self.points[after]
        return start + (end - start) * (distance - near) / (far - near) if far > near else start

    def heading(self, share: float) -> Point:
        """Which way it runs there, as a step of length 1."""
        step = self.at(min(share + 0.04, 1)) - self.at(max(share - 0.04, 0))
        return step / abs(step) if step else 1

    def every(self, spacing: float) -> list[Point]:
        return [self.at(share) for share in self.shares(spacing)]

    def shares(self, spacing: float) -> list[float]:
        """Even steps from end to end, about `spacing` apart."""
        steps = max(round(self.length / spacing), 1)
        return [step / steps for step in range(steps + 1)]


class Distances:
    """How far it is to the nearest of some boxes. Points in the same row or column share half of the work."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self._across = lru_cache(partial(_squared_gaps, [(box.left, box.right) for box in boxes]))
        self._up = lru_cache(partial(_squared_gaps, [(box.bottom, box.top) for box in boxes]))
        self._is_empty = not boxes

    def at(self, point: Point) -> float:
        return FAR if self._is_empty else sqrt(min(map(add, self._across(point.real), self._up(point.imag))))


def _squared_gaps(spans: Sequence[tuple[float, float]], at: float) -> list[float]:
    return [
        (low - at) * (low - at) if at < low else (at - high) * (at - high) if at > high else 0.0 for low, high in spans
    ]


def clipped(points: Sequence[Point], box: Box) -> list[list[Point]]:
    """The parts of a line that are inside a box."""
    parts: list[list[Point]] = []
    goes_on = False
    for start, end in pairwise(points):
        step, enters, leaves = end - start, 0.0, 1.0
        for at, along, low, high in (
            (start.real, step.real, box.left, box.right),
            (start.imag, step.imag, box.bottom, box.top),
        ):
            if along:
                first, last = sorted(((low - at) / along, (high - at) / along))
                enters, leaves = max(enters, first), min(leaves, last)
            elif not low <= at <= high:
                leaves = 0
        if enters < leaves:
            if not goes_on:
                parts.append([start + step * enters])
            parts[-1].append(start + step * leaves)
        goes_on = enters < leaves == 1
    return parts


def thinned(points: Sequence[Point]) -> list[Point]:
    """The same line to the eye, without the points where it hardly bends. Of two in a row, one always stays."""
    kept = [points[0]]
    for before, point, after in zip(points, points[1:], points[2:], strict=False):
        chord = after - before
        on_chord = before + chord * ((point - before) / chord).real if chord else before
        if kept[-1] != before or abs(point - on_chord) > UNSEEN:
            kept.append(point)
    return [*kept, points[-1]]


class Noise:
    """A smooth rise and fall over the sheet, from -1 to 1, with bumps about `size` across."""

    def __init__(self, random: Random, size: float) -> None:
        self._rate = tau / size / 2
        self._phases = [random.uniform(0, tau) for _ in range(4)]

    def at(self, point: Point) -> float:
        x, y = point.real * self._rate, point.imag * self._rate
        a, b, c, d = self._phases
        return (sin(x + a + 1.3 * sin(0.9 * y + b)) + sin(1.2 * y + c + 1.3 * sin(0.7 * x + d))) / 2
