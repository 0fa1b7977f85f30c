"""A caravan route as a map: a stone for each Travel Day."""

from prep.core.english import count, fold
from prep.games.caravan import tables
from prep.games.caravan.route import Leg, Route
from prep.games.caravan.terms import placed_specials
from prep.layout.route_map import Country, Stretch

_TERRAINS = {"mountain": "mountains", "forgotten_ruins": "ruins", "abandoned_settlement": "abandoned"}
"""The types that the map knows by another name."""
_WITHOUT_A_TYPE = {"road": "farmland", "trail": "heath", "wilderness": "hills"}
_LEVELS = {None: 0} | {level: nth for nth, level in enumerate(tables.LEVELS, 1)}


LEGEND = "Each stone shows the Travel Days left in its leg."


def specials_on_map(route: Route, part: int) -> list[tuple[float, str]]:
    leg = route.legs[part]
    return [(leg.days - placed.day, placed.special.title) for placed in placed_specials(leg)]


def country(leg: Leg) -> str:
    kind = fold(leg.flavor.type)
    return _TERRAINS.get(kind, kind) if kind else _WITHOUT_A_TYPE[leg.terrain]


def stretch(route: Route, part: int) -> Stretch:
    leg = route.legs[part]
    going = "sea" if country(leg) == "sea" else leg.terrain
    return Stretch(
        part=part,
        name=leg.name,
        distance=count(leg.days, "day"),
        caption=going if leg.threat == "standard" else f"{going} · {leg.threat}",
        line=going,
        countries=(Country(country(leg), leg.days),),
        stones=tuple(range(leg.days - 1, 0, -1)),
        to=leg.to,
        population=_LEVELS[leg.flavor.population],
        magik=_LEVELS[leg.flavor.magik],
    )
