"""The caravan rulings of the older route formats, in today's keys.

Up to format 2, undeclared Road Kits were the sum of what each leg called for. A played day on which the last Paca was
gone kept its Transport, unless it said otherwise. A party with no food still paid in food, and so paid nothing.
"""

from prep.games.caravan.route import Route
from prep.games.caravan.rules import PAYS_IN_FOOD_REGARDLESS
from prep.games.caravan.terms import kits_leg_by_leg
from prep.games.game import OlderRulings, Pins


def _of_format(route: Route, version: int) -> tuple[Route, Pins]:
    """The route must lie along the ways that were taken, since the kits go by its legs."""
    if route.supplies.road_kits is None:
        supplies = route.supplies.model_copy(update={"road_kits": kits_leg_by_leg(route)})
        route = route.model_copy(update={"supplies": supplies})
    return route, lambda dice, state, place: {
        "walk": dice.for_turn(place).overrides.get("walk", False),
        PAYS_IN_FOOD_REGARDLESS: True,
    }


OLDER_RULINGS = OlderRulings[Route](lambda route: False, lambda route: {}, _of_format)
