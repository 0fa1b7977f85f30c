"""The choices that an AX&X forecast assumes, and those that it can compare."""

from collections.abc import Mapping

from prep.games.axx.ground import crossings
from prep.games.axx.route import Route
from prep.games.axx.tables import PACES

_AID = {True: "Yes", False: "No"}
COUNT = {
    "once": "A failed Travel Check fills one mark, which covers its Mishap, its natural 1 and the nights it loses.",
    "stacked": "A Mishap, a natural 1 and each lost night in the open fill a mark apiece.",
    "natural_one": "Of all that a Travel Check brings, only a natural 1 fills a mark.",
}


def assumptions(route: Route) -> list[str]:
    shelters = route.house_rules.weather == "shelter"
    return [
        "They keep each stage’s pace, try every Check that is offered, and give up no carrier.",
        f"When the weather turns overland they {'shelter for a day' if shelters else 'press on, Weakened'}.",
        *([COUNT[route.house_rules.count]] if route.count else []),
    ]


def decided(route: Route) -> dict[str, str | None]:
    paces = {PACES[crossing.pace].title for crossing in crossings(route)}
    return {"pace": paces.pop() if len(paces) == 1 else None, "aid": _AID[route.party.aid]}


def decide(route: Route, options: Mapping[str, str]) -> Route:
    if "pace" in options:
        pace = next(key for key, pace in PACES.items() if pace.title == options["pace"])
        stages = tuple(stage.model_copy(update={"pace": pace}) for stage in route.stages)
        route = route.model_copy(update={"stages": stages})
    if "aid" in options:
        route = route.model_copy(update={"party": route.party.model_copy(update={"aid": options["aid"] == _AID[True]})})
    return route


OPTIONS = {"pace": [pace.title for pace in PACES.values()], "aid": list(_AID.values())}
CAVEAT = "A pace holds on every stage where it works."
