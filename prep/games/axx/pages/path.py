"""A path of hexes on paper. The terrain can change within a day, so a leg is measured in points, and not in miles."""

from collections.abc import Iterator
from itertools import groupby

from prep.core.english import number, spoken
from prep.games.axx import tables
from prep.games.axx.carriers import Wear
from prep.games.axx.ground import Crossing, Ground
from prep.games.axx.pages import labels
from prep.games.axx.standing import Standing
from prep.layout.parts import Block, Column, Content, Line, Para, Rich, Span, bold, grid

_HOW = (
    "A leg spends its points along the path, at each terrain’s points a mile. Points left over buy part of a mile."
    " Half distance is half the points. The Check is that of the terrain where the leg begins, and the night that of"
    " the last terrain crossed."
)


def heading(standing: Standing, aid: bool) -> Iterator[Block]:
    yield Line("The path", _runs(standing.crossing), "fine")
    yield _terrain_table(standing, aid)
    yield Para([_HOW], "fine stage")


def reminder(standing: Standing) -> str:
    """For the top of each page of the stage's cards."""
    by_cost = groupby(sorted(standing.grounds, key=_points_a_mile), _points_a_mile)
    costs = (f"{'/'.join(spoken(ground.name) for ground in grounds)} {cost}" for cost, grounds in by_cost)
    return f"points a mile: {', '.join(costs)}"


def _points_a_mile(ground: Ground) -> int:
    return ground.points_a_mile


def _runs(crossing: Crossing) -> Rich:
    content: list[str | Span] = []
    for ground, begins, ends in crossing.stretches:
        cost = number(ground.miles(begins - ends) * ground.points_a_mile)
        content += [bold(number(ground.miles(begins))), f"\xa0{spoken(ground.name)}\xa0({cost})\u2002 "]
    return [*content, Span("Miles to go, terrain, and (points to cross it).", "soft")]


def _terrain_table(standing: Standing, aid: bool) -> Block:
    grounds = sorted(standing.grounds, key=_points_a_mile)
    first, sound = grounds[0], Wear(standing.wear.gone)
    gaits = {"Riding": True, "Walking": False} if first.can_ride(sound, standing.travelers) else {"A leg": False}
    rows: list[list[Content]] = [
        [[bold("Points a mile")], *("" for _ in gaits), *([bold(str(ground.points_a_mile))] for ground in grounds)]
    ]
    for pace, each in tables.PACES.items():
        points = [f"{number(first.points(sound, pace, rides))} points" for rides in gaits.values()]
        rows.append([each.title, *points, *(labels.needs(ground, standing.guide, pace, aid) for ground in grounds)])
    titles = [*gaits, *map(labels.ground_name, grounds)]
    return grid([Column("", 24), *(Column(title, 0, "n") for title in titles)], rows, "brief stage")
