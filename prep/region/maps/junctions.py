"""Routes that wander from cell to cell, as roads that each run between two towns or junctions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from prep.core.hexes import Position
from prep.region.maps.shape import SEA, MapRoad

Point = tuple[int, str]
"""A cell, and what may meet there. In a town, anything may."""


class Step(NamedTuple):
    ends: tuple[Point, Point]
    positions: tuple[Position, Position]
    line: str
    terrain: str
    miles: float
    name: str

    def beyond(self, point: Point) -> Point:
        return self.ends[self.ends[0] == point]


def roads_along(
    steps: Iterable[Step], towns: Mapping[Point, int], first_junction: int
) -> tuple[list[Position], list[MapRoad]]:
    """The junctions, which are numbered on from the towns, and the roads. Where a road and a trail share a step, it
    is a road."""
    best = {(frozenset(step.ends), step.line == SEA): step for step in sorted(steps, key=lambda s: s.line == "road")}
    meeting: dict[Point, dict[Step, None]] = defaultdict(dict)
    for step in best.values():
        for end in step.ends:
            meeting[end][step] = None
    _drop_dead_ends(meeting, towns)

    numbers, junctions = dict(towns), list[Position]()
    for point, here in meeting.items():
        if point not in towns and (len(here) > 2 or len({step.line for step in here}) > 1):
            numbers[point] = first_junction + len(junctions)
            step = next(iter(here))
            junctions.append(step.positions[step.ends.index(point)])
    return junctions, list(_roads(meeting, numbers))


def _drop_dead_ends(meeting: Mapping[Point, dict[Step, None]], towns: Mapping[Point, int]) -> None:
    for point in meeting:
        end = point
        while end not in towns and len(meeting[end]) == 1:
            step, _ = meeting[end].popitem()
            end = step.beyond(end)
            del meeting[end][step]


def _roads(meeting: Mapping[Point, Mapping[Step, None]], numbers: Mapping[Point, int]) -> Iterator[MapRoad]:
    walked: set[Step] = set()
    for start in numbers:
        for first in (step for step in meeting.get(start, ()) if step not in walked):
            run, end = [first], first.beyond(start)
            while end not in numbers:
                run.append(next(step for step in meeting[end] if step != run[-1]))
                end = run[-1].beyond(end)
            walked.update(run)
            if end != start:
                miles, ends = sum(step.miles for step in run), (numbers[start], numbers[end])
                yield MapRoad(ends, first.line, _for_most_of(run, "terrain"), miles, _for_most_of(run, "name"))


def _for_most_of(run: Sequence[Step], key: str) -> str:
    miles: dict[str, float] = defaultdict(float)
    for step in run:
        miles[getattr(step, key)] += step.miles
    return max(miles, key=miles.__getitem__)
