"""Keeps the days of a journey that was played in an older route format, by saying its rulings in today's keys.

Up to format 2, undeclared Road Kits were always the sum of what each leg called for.
"""

from collections.abc import Callable, Mapping
from typing import Any

from prep.core.rules import Place
from prep.engine.play import RouteDice
from prep.games.caravan.route import Route
from prep.games.caravan.rules import State
from prep.games.caravan.terms import kits_leg_by_leg


def format_2_rulings(route: Route) -> tuple[Route, Callable[[RouteDice, State, Place], Mapping[str, Any]]]:
    """A route, and pins to lay over each of its turns, under which today's rules give the days of format 2.

    The route must lie along the ways that were taken, since the kits go by its legs.
    """
    if route.supplies.road_kits is None:
        supplies = route.supplies.model_copy(update={"road_kits": kits_leg_by_leg(route.as_set_out())})
        route = route.model_copy(update={"supplies": supplies})
    return route, lambda dice, state, place: {}
