"""An AX&X route as a map: a stone for each leg at the planned pace."""

from fractions import Fraction
from math import ceil

from prep.core.english import number
from prep.games.axx import tables
from prep.games.axx.ground import Crossing, halts_between, units_to_the_mile
from prep.games.axx.pages import labels
from prep.games.axx.route import Route
from prep.games.axx.schedule import mornings
from prep.layout.route_map import Country, Stretch
from prep.route.model import PartOnRoute

MOST_STONES = 45
"""A longer stage has a stone for every second leg, or every third, and so on."""
_TERRAINS = {"road": "farmland", "trail": "heath"}
"""The terrains that the map knows by another name."""


LEGEND = "Each stone shows the miles left in its stage."


def country(terrain: str) -> str:
    return _TERRAINS.get(terrain, terrain)


def specials_on_map(route: Route, part: int) -> list[tuple[float, str]]:
    stage = route.stages[part]
    return [(float(stage.total_miles - stage.mile_of(special)), special.title) for special in stage.specials]


def stretch(route: Route, part: int) -> Stretch:
    crossing = Crossing(route, part, units_to_the_mile([PartOnRoute(route, part)]))
    stage, miles = crossing.stage, crossing.stage.total_miles
    countries = []
    for ground, begins, ends in crossing.stretches:
        names = ground.name.split("_or_")
        share = float(ground.miles(begins - ends)) / len(names)
        countries += [Country(country(name), share) for name in names]
    is_wild = any(ground.terrain and ground.terrain.wild for ground in crossing.grounds)
    return Stretch(
        part=part,
        name=stage.name,
        distance=f"{number(miles)} {'mile' if miles == 1 else 'miles'}",
        caption=labels.country(crossing),
        line="wilderness" if is_wild else crossing.grounds[0].name.partition("_or_")[0],
        countries=tuple(countries),
        stones=_stones(crossing, _head_start(route, crossing)),
        to=stage.to,
    )


def _head_start(route: Route, crossing: Crossing) -> Fraction:
    """The share of a day by which a leg runs on into this stage (ruling 2). Where ways meet that is not known."""
    first, stages, sites = crossing.index, route.stages, route.sites
    while first and not (
        not sites[first].is_only_reached_from(sites[first - 1])
        or halts_between(route, stages[first - 1], stages[first])
    ):
        first -= 1
    if first == crossing.index:
        return Fraction()
    ground, ticks = crossing.grounds[0], Fraction()
    for stage in stages[first : crossing.index]:
        a_leg = ground.ticks(ground.usual_distance(route.pace_on(stage)))
        ticks -= sum(tables.TICKS_A_DAY * miles / tables.TERRAINS[str(name)].miles for name, miles in stage.stretches)
        ticks = ticks % a_leg if ticks < 0 else ticks
    return ticks / ground.ticks(ground.usual_distance(crossing.pace))


def _stones(crossing: Crossing, head_start: Fraction) -> tuple[float, ...]:
    """Under sail, a leg is reckoned with a crosswind, so that a fair wind passes two stones."""
    to_go = mornings(crossing, crossing.pace, "cross", on_foot=False, head_start=head_start)
    step = ceil(len(to_go) / MOST_STONES) or 1
    return tuple(float(crossing.grounds[0].miles(left)) for left in to_go[0 if head_start else step :: step])
