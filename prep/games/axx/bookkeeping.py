"""AX&X journeys, before and after."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from prep.core.english import listing
from prep.core.errors import KeyPath
from prep.core.run import Value
from prep.games.axx import tables
from prep.games.axx.carriers import numbered
from prep.games.axx.route import Route, Stage
from prep.games.bookkeeping import Ask, Ticks, as_written, losses, only_tick, without_blanks


def interview(ask: Ask) -> None:
    ask(("party", "guide", "name"), "The guide's name")
    for ability in ("str", "int", "wis", "cha", "dex"):
        ask(("party", "guide", ability), f"The guide's {ability.upper()} bonus", "0")
    ask(("party", "aid"), "Does a helper give Aid", "yes")
    ask(("supplies", "rations"), "Rations (blank: the players declare them)")
    ask(("pace",), "Pace: forced march, steady or cautious", "steady")
    if ask(("count", "name"), "What is running out, for the Journey Count (blank: nothing)"):
        ask(("count", "marks"), f"Its marks, {tables.USUAL_MARKS[0]} to {tables.USUAL_MARKS[-1]}", "5")


def interview_part(ask: Ask, part: KeyPath) -> None:
    road = ask((*part, "road"), "Road: overland, sea or air", "overland").casefold()
    if road not in ("sea", "air"):
        road = "overland"
        ask((*part, "terrain"), f"Terrain: {listing(tables.TERRAIN_NAMES, 'or')}", "forest")
    ask((*part, "miles"), "Miles", "48")
    kinds = tables.ROADS[road].kinds
    if len(kinds) > 1:
        ask(
            (*part, "carriers"),
            f"Carried by: {listing(kinds, 'or')} (blank: {'on foot' if road == 'overland' else kinds[0]})",
        )


def choose(route: Route, ticks: Ticks, part: int, overrides: Mapping[str, Any]) -> dict[str, Any]:
    aid = only_tick(ticks, "aid")
    ticked = {"pace": only_tick(ticks, str(part + 1)), "aid": aid and aid == "yes"}
    stage = route.stages[part]
    logged = stage.played["1"].as_data() if "1" in stage.played else {}
    now = {"pace": stage.pace or route.pace or "steady", "aid": route.party.aid, **logged}
    return {key: value for key, value in ticked.items() if value not in (None, now[key])}


def as_begun(route: Route, choices: Sequence[Mapping[str, Any]]) -> Route:
    stages = [
        stage.model_copy(update={"pace": chosen.get("pace", stage.pace)})
        for stage, chosen in zip(route.stages, choices, strict=True)
    ]
    return route.model_copy(
        update={"stages": stages, "party": route.party.model_copy(update={"aid": choices[0].get("aid")})}
    )


def declare(route: Route, totals: Mapping[str, Fraction], ticks: Ticks) -> dict[KeyPath, object]:
    return {("supplies", blank.key): totals[blank.key] for blank in tables.CARRIED if blank.key in totals}


def carry_on(route: Route, arrival: Mapping[str, Value]) -> dict[str, Any]:
    party = route.party
    overland = Stage.model_construct()
    began = {carrier.title: carrier.number for carrier in party.carriers}
    began |= {carrier.title: number for carrier, number in numbered(route, overland)}
    left = dict(began)
    for names, number in losses(str(arrival["carriers"] or ""), list(left)):
        left |= {name: 0 if number is None or len(names) > 1 else left[name] - number for name in names}
    kept = [
        carrier.given() | ({"number": left[carrier.title]} if left[carrier.title] < began[carrier.title] else {})
        for carrier in party.carriers
        if left[carrier.title] > 0
    ]
    company = {
        "travelers": as_written(party.travelers),
        "guide": party.guide.given(),
        "aid": party.aid,
        "carriers": kept,
    }
    return {
        "party": without_blanks(company),
        "supplies": without_blanks({b.key: arrival[b.key] for b in tables.CARRIED}),
    }
