"""The choices that a caravan forecast assumes, and those that it can compare."""

from collections.abc import Mapping

from prep.core.english import listing
from prep.games.caravan.checklist import Checklist, cell
from prep.games.caravan.route import Route
from prep.games.caravan.tables import CHECKS, KIT_EVENTS

UNPREPARED = {
    "first": "An unprepared party pays the first cost listed.",
    "drawn": "An unprepared party pays a cost drawn evenly from the list.",
    "never_delay": "An unprepared party pays the first cost that is not a delay.",
}


def assumptions(route: Route) -> list[str]:
    house = route.house_rules
    unticked = [check.title() for check in CHECKS if any(check not in route.ticks(leg) for leg in route.legs)]
    return [
        *([f"Column B for what is not ticked: {listing(unticked)}."] if unticked else []),
        UNPREPARED[house.unprepared],
        f"A prepared party spends a Road Kit on a {listing(KIT_EVENTS, 'or')} while it has one.",
        "They never flee." if house.flee == "never" else f"They flee at the first chance, once a {house.trip}.",
        "A Crisis makes normal progress.",
    ]


def decided(route: Route) -> dict[str, str | None]:
    options = {check: {cell(route.ticks(leg), check).label for leg in route.legs} for check in CHECKS}
    return {check: found.pop() if len(found) == 1 else None for check, found in options.items()}


def decide(route: Route, options: Mapping[str, str]) -> Route:
    ticks = {check: next(c.whole for c in CHECKS[check] if c.label == label) for check, label in options.items()}
    checklists = [Checklist.model_construct(None, **(leg.checklist.given() | ticks)) for leg in route.legs]
    legs = tuple(leg.model_copy(update={"checklist": new}) for leg, new in zip(route.legs, checklists, strict=True))
    supplies = route.supplies
    if supplies.road_kits is not None and options.get("outfitting") not in (None, decided(route)["outfitting"]):
        supplies = supplies.model_copy(update={"road_kits": None})
    return route.model_copy(update={"legs": legs, "supplies": supplies})


OPTIONS = {check: [option.label for option in cells] for check, cells in CHECKS.items()}
CAVEAT = "A change holds on every leg. Another Outfitting brings the Road Kits that it calls for. The mouths stay."
