"""The map as any page shows it."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from prep.core.english import listing
from prep.core.public import without_hidden_text
from prep.core.run import Day
from prep.layout.parts import Block, Map, Picture, RouteStrip
from prep.layout.route_map import ForkOnMap, Mark, RouteMap, Stretch, ways_of_step

MOST_STEPS_DESCRIBED = 12


class DayEnd(NamedTuple):
    """Where a day left the party."""

    day: int
    ends_in: int
    left: float


def map_blocks(
    route_map: RouteMap,
    jpeg: bytes | None = None,
    *,
    days: Sequence[DayEnd | Day] = (),
    is_under_way: bool = False,
    is_compact: bool = False,
) -> list[Block]:
    """The drawn map, with `days` marked where they ended, or else the GM's own picture over a plain strip.

    If the journey `is_under_way`, the party is marked where the last of the days left it.
    """
    route_map = without_hidden_text(route_map)  # On the GM's map too, since the lie of the land follows from the names.
    alt = _alt_text(route_map)
    if jpeg and any(mark.kind == "party" for mark in route_map.marks):  # Only our map can show where they are.
        return [Picture(Map(jpeg), "The map of the route.", "map"), Picture(route_map._replace(is_compact=True), alt)]
    if jpeg and any(isinstance(step, ForkOnMap) for step in route_map.steps):  # A strip can show only one way.
        return [Picture(Map(jpeg), f"The map of the route. {alt}", "map")]
    if jpeg:
        party = (mark for mark in with_days(route_map, days, is_under_way).marks if mark.kind == "party")
        strip = RouteStrip(
            [stretch for step in route_map.steps for stretch in ways_of_step(step)[0]], next(party, None)
        )
        return [Picture(Map(jpeg), "The map of the route.", "map"), Picture(strip, alt, "route")]
    marked = with_days(route_map, days, is_under_way)._replace(is_compact=is_compact)
    stop = days[-1] if days and not is_under_way else None
    return [Picture(with_ways_taken(marked, (day.ends_in for day in days), stop), alt)]


def with_days(route_map: RouteMap, days: Sequence[DayEnd | Day], is_under_way: bool) -> RouteMap:
    marks = _day_marks(days)
    if is_under_way and marks:
        marks[-1] = marks[-1]._replace(kind="party", text=f"{marks[-1].text}: now here")
    return route_map._replace(marks=(*route_map.marks, *marks))


def with_ways_taken(route_map: RouteMap, parts_taken: Iterable[int], stop: DayEnd | Day | None = None) -> RouteMap:
    """With the ways that these parts are on told apart from the others. A fork with none of them stays open.

    `stop` is the last day of a journey that is over. Nothing beyond it was taken.
    """
    lived = set(parts_taken)
    taken: list[int] = []
    passed_by: list[int] = []
    for step in route_map.steps:
        by_way = [[stretch.part for stretch in way] for way in ways_of_step(step)]
        if chosen := next((parts for parts in by_way if lived.intersection(parts)), None):
            taken += chosen
            passed_by += [part for parts in by_way if parts != chosen for part in parts]
    if not passed_by:
        return route_map
    if stop and stop.ends_in in taken:
        taken, route_map = taken[: taken.index(stop.ends_in) + 1], route_map._replace(left_untaken=stop.left)
    return route_map._replace(taken=tuple(taken), passed_by=tuple(passed_by))


def _day_marks(days: Sequence[DayEnd | Day]) -> list[Mark]:
    marks = []
    for (part, to_go), spent_there in groupby(days, lambda day: (day.ends_in, day.left)):
        first, *later = (day.day for day in spent_there)
        marks.append(Mark("day", part, to_go, f"Days {first}–{later[-1]}" if later else f"Day {first}"))
    return marks


def _alt_text(route_map: RouteMap) -> str:
    def told(stretch: Stretch) -> str:
        words = f"{stretch.distance} by {stretch.line}"
        return f"{words} to {stretch.to}" if stretch.to else words

    shown, rest = route_map.steps[:MOST_STEPS_DESCRIBED], route_map.steps[MOST_STEPS_DESCRIBED:]
    steps = [" or ".join(listing(map(told, way)) for way in ways_of_step(step)) for step in shown]
    if rest:
        steps.append(f"{len(rest)} more")
    start = f" from {route_map.start}" if route_map.start else ""
    return f"The route{start}: {', then '.join(steps)}."
