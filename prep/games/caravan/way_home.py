"""The legs that a caravan party traveled, the other way round."""

from collections.abc import Mapping, Sequence
from typing import Any

from prep.core.played import PlayedTurn
from prep.games.bookkeeping import WayHome, kept_keys
from prep.games.caravan import tables
from prep.games.caravan.route import Route, travel_days

_TRUE_BOTH_WAYS = ("distance", "terrain", "threat", "travel_days", "flavor", "modifier", "low_touch", "threats")


def way_home(route: Route, turns: Sequence[PlayedTurn], typed: Sequence[Mapping[str, Any]]) -> WayHome:
    last, to_go = turns[-1].after.part, int(turns[-1].days[-1].left)
    places = [route.origin, *map(route.place_after, range(len(route.legs)))]
    legs = []
    for index in range(last, -1, -1):
        leg = route.legs[index]
        keys = {"name": leg.name, "to": places[index], **kept_keys(typed[index], _TRUE_BOTH_WAYS)}
        if index < last or not to_go:
            legs.append(keys)
        elif to_go < leg.days:
            legs.append(keys | length_keys(leg.days - to_go, leg.terrain, leg.threat))
    is_in_camp = 0 < to_go < route.legs[last].days
    start = "" if is_in_camp else places[last if to_go else last + 1]
    return WayHome(
        start, legs, {("checklist", "knowledge"): "prior_trip"}, "Knowledge is set to Prior Trip.", is_in_camp
    )


def length_keys(days: int, terrain: str, threat: str) -> dict[str, Any]:
    """The nearest distance on the Route Card, and the days themselves where that doesn't give them."""
    misses = {distance: abs(travel_days(distance, terrain, threat) - days) for distance in tables.DISTANCE}
    nearest = min(misses, key=misses.__getitem__)
    return {"distance": nearest, "travel_days": days if misses[nearest] else None}
