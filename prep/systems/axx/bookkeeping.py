"""AX&X journeys, before and after."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from prep.core.errors import KeyPath
from prep.core.journey import Value
from prep.core.words import listing
from prep.systems.axx import tables
from prep.systems.axx.route import Route
from prep.systems.bookkeeping import Ask, Bookkeeping, Ticks, as_written, only_tick, without_blanks


def _interview(ask: Ask) -> None:
    ask(("party", "guide", "name"), "The guide's name")
    for ability in ("str", "int", "wis", "cha", "dex"):
        ask(("party", "guide", ability), f"The guide's {ability.upper()} bonus", "0")
    ask(("party", "aid"), "Does a helper give Aid", "yes")
    ask(("supplies", "rations"), "Rations (blank: the players declare them)")
    ask(("pace",), "Pace: forced march, steady or cautious", "steady")
    if ask(("count", "name"), "What is running out, for the Journey Count (blank: nothing)"):
        ask(("count", "marks"), "Its marks, 4 to 6", "5")


def _interview_stage(ask: Ask, stage: KeyPath) -> None:
    road = ask((*stage, "road"), "Road: overland, sea or air", "overland").casefold()
    if road not in ("sea", "air"):
        road = "overland"
        ask((*stage, "terrain"), f"Terrain: {listing(tables.TERRAIN_NAMES, 'or')}", "forest")
    ask((*stage, "miles"), "Miles", "48")
    kinds = tables.ROADS[road].kinds
    if len(kinds) > 1:
        ask(
            (*stage, "carriers"),
            f"Carried by: {listing(kinds, 'or')} (blank: {'on foot' if road == 'overland' else kinds[0]})",
        )


def _choose(route: Route, ticks: Ticks, part: int, is_first: bool, pins: Mapping[str, Any]) -> dict[str, Any]:
    aid = only_tick(ticks, "aid")
    ticked = {"pace": only_tick(ticks, str(part + 1)), "aid": aid and aid == "yes"}
    now = {"pace": route.stages[part].pace or route.pace or "steady", "aid": route.party.aid, **pins}
    return {key: value for key, value in ticked.items() if value not in (None, now[key])}


def _declare(route: Route, totals: Mapping[str, Fraction], ticks: Ticks) -> dict[KeyPath, object]:
    return {("supplies", blank.key): totals[blank.key] for blank in tables.CARRIED if blank.key in totals}


def _carry_on(route: Route, arrival: Mapping[str, Value]) -> dict[str, Any]:
    party, lost = route.party, str(arrival["carriers"] or "").casefold()
    kept = [
        carrier
        for carrier in party.carriers
        if carrier.road == "overland" and f"{carrier.title}: lost".casefold() not in lost
    ]
    company = {
        "travelers": as_written(party.travelers),
        "guide": party.guide.given(),
        "aid": party.aid,
        "carriers": [carrier.given() for carrier in kept],
    }
    return {
        "party": without_blanks(company),
        "supplies": without_blanks({b.key: arrival[b.key] for b in tables.CARRIED}),
    }


BOOKKEEPING = Bookkeeping(
    interview=_interview,
    interview_part=_interview_stage,
    declare=_declare,
    choose=_choose,
    carry_on=_carry_on,
    reminder="The route of {title} now counts as a Prior Trip: mark any stretch that is safe and known with safe.",
)
