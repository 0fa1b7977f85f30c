"""An AX&X route as a map: a stone for each leg at the planned pace."""

from math import ceil

from prep.core.english import number
from prep.games.axx.ground import Ground, Wear, grounds
from prep.games.axx.pages import labels
from prep.games.axx.route import Route
from prep.layout.route_map import Country, RouteMap, Stretch

MOST_STONES = 45
"""A longer stage has a stone for every second leg, or every third, and so on."""
_TERRAINS = {"road": "farmland", "trail": "heath"}
"""The terrains that the map knows by another name."""


def route_map(route: Route) -> RouteMap:
    stretches = tuple(_stretch(index, ground) for index, ground in enumerate(grounds(route.public())))
    return RouteMap(route.title, route.origin, stretches, "Each stone shows the miles left in its stage.")


def _stretch(index: int, ground: Ground) -> Stretch:
    stage = ground.stage
    terrains = stage.terrain.split("_or_") if ground.overland and stage.terrain else [stage.road]
    line = stage.road
    if ground.terrain:
        line = "wilderness" if ground.terrain.wild else terrains[0]
    return Stretch(
        part=index,
        name=stage.name,
        distance=f"{number(stage.miles)} {'mile' if stage.miles == 1 else 'miles'}",
        caption=labels.country(ground),
        line=line,
        countries=tuple(Country(_TERRAINS.get(name, name), float(stage.miles) / len(terrains)) for name in terrains),
        stones=_stones(ground),
        to=stage.to,
    )


def _stones(ground: Ground) -> tuple[float, ...]:
    """Under sail, a leg is reckoned with a crosswind, so that a fair wind passes two stones."""
    leg = ground.movement(Wear(), ground.pace, "cross").distance
    step = leg * ceil(ground.length / leg / MOST_STONES)
    return tuple(float(ground.miles(to_go)) for to_go in range(ground.length - step, 0, -step))
