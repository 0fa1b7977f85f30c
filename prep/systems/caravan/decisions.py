"""The choices that a caravan forecast assumes, and those that it can compare."""

from collections.abc import Mapping

from prep.core.words import listing
from prep.systems.caravan.checklist import Checklist, cell
from prep.systems.caravan.route import Route
from prep.systems.caravan.tables import CHECKS
from prep.systems.system import Decisions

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
        "A prepared party spends a Road Kit on a 7 or 8 while it has one.",
        "They never flee." if house.flee == "never" else f"They flee at the first chance, once a {house.trip}.",
        "A Crisis makes normal progress.",
    ]


def _current(route: Route) -> dict[str, str | None]:
    labels = {check: {cell(route.ticks(leg), check).label for leg in route.legs} for check in CHECKS}
    return {check: found.pop() if len(found) == 1 else None for check, found in labels.items()}


def _decide(route: Route, labels: Mapping[str, str]) -> Route:
    ticks = {check: next(c.whole for c in CHECKS[check] if c.label == label) for check, label in labels.items()}
    checklists = [Checklist.model_construct(None, **(leg.checklist.given() | ticks)) for leg in route.legs]
    legs = tuple(leg.model_copy(update={"checklist": new}) for leg, new in zip(route.legs, checklists, strict=True))
    supplies = route.supplies
    if supplies.road_kits is not None and labels.get("outfitting") not in (None, _current(route)["outfitting"]):
        supplies = supplies.model_copy(update={"road_kits": None})
    return route.model_copy(update={"legs": legs, "supplies": supplies})


DECISIONS = Decisions(
    options={check: [option.label for option in cells] for check, cells in CHECKS.items()},
    current=_current,
    decide=_decide,
    caveat="A change holds on every leg. Another Outfitting brings the Road Kits that it calls for. The mouths stay.",
)
