"""AX&X journeys, before and after."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from prep.core.english import listing
from prep.core.errors import KeyPath
from prep.core.fields import as_plain_data
from prep.core.party import Party, find_name
from prep.core.played import Checkpoint, PlayedTurn
from prep.core.run import Day, Value
from prep.games.axx import tables
from prep.games.axx.ledger import names_in, own_carriers, ticked_in
from prep.games.axx.override import Guide
from prep.games.axx.route import Count, Route
from prep.games.bookkeeping import (
    Ask,
    CarriedOn,
    Prepared,
    Ticks,
    group_as_written,
    only_tick,
    supplies_as_written,
    without_blanks,
)
from prep.route.model import Overview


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


def departure_to_keep(overview: Overview[Route]) -> dict[str, dict[str, Any]]:
    """Each stage's pace, and Aid."""
    paces = [route.pace_on(route.stages[part]) for route, part in overview.parts]
    return {"checklist": {"pace": one_pace_or_each(paces), "aid": overview.route.party.aid}}


def one_pace_or_each(paces: list[str]) -> str | list[str]:
    return paces[0] if len(set(paces)) == 1 else paces


def read_sheet(
    overview: Overview[Route], totals: Mapping[str, Fraction], ticks: Ticks, parts_begun: int
) -> dict[KeyPath, object]:
    changes: dict[KeyPath, object] = {}
    begun = overview.route.sites[:parts_begun]
    ticked = [
        None if each.site in begun else only_tick(ticks, each.route.sheet_row(each.part)) for each in overview.parts
    ]
    if any(ticked):
        paces = [
            route.pace_on(route.part_with_departure(route.stages[part], nth))
            for nth, (route, part) in enumerate(overview.parts)
        ]
        changes["checklist", "pace"] = one_pace_or_each(
            [tick or pace for tick, pace in zip(ticked, paces, strict=True)]
        )
    if not parts_begun and (aid := only_tick(ticks, "aid")):
        changes["checklist", "aid"] = aid == "yes"
    return changes | {("supplies", key): totals[key] for key in ("rations", "feed", "purse") if key in totals}


def read_ticks_ahead(overview: Overview[Route], ticks: Ticks, last: PlayedTurn | None) -> dict[KeyPath, object]:
    """Once they are under way, Aid and the pace of the stage that they are on hold from the next morning."""
    if not last:
        return {}
    route, ticked = ticked_in(last.after).laid_over(overview.route), dict[str, object]()
    pace = only_tick(ticks, route.sheet_row(last.after.part)) if last.after.done is not None else None
    if pace and pace != route.pace_on(route.stages[last.after.part]):
        ticked["pace"] = pace
    if (aid := only_tick(ticks, "aid")) and (aid == "yes") != route.party.aid:
        ticked["aid"] = aid == "yes"
    path = (*route.part_path(last.place.part), "played", last.place.name, "ticked")
    return {(*path, key): value for key, value in ticked.items()}


def prepared(route: Route, day: Day) -> Prepared:
    specials = (each for stage in route.stages[day.part :] for each in stage.specials)
    met = [each for each in specials if each.title in names_in(day, "specials")]
    full_count = [route.count.text] if route.count and day.facts.get("count_fills") else []
    texts, notes = [*(each.text for each in met), *full_count], [each.notes for each in met]
    return Prepared("\n\n".join(filter(None, texts)), "\n\n".join(filter(None, notes)))


def carry_on(route: Route, party: Party, last: Checkpoint, has_arrived: bool) -> CarriedOn:
    travelers = party.travelers if party.travelers.size else route.party.travelers
    guides, name = _guides_known(route), str(party.guide.get("name", "")).casefold()
    guide = (guides.pop(name, {}) if name else {}) | dict(party.guide)
    company = {
        "travelers": group_as_written(travelers, "traveler"),
        "guide": guide,
        "other_guides": [keys for keys in guides.values() if keys.get("name") and len(keys) > 1],
        "aid": ticked_in(last).laid_over(route).party.aid,
        "carriers": _carriers_as_written(route, party),
        "wounds": dict(party.wounds),
        "weakened": _still_weakened(party, last),
    }
    keys = {
        "party": without_blanks(company),
        "supplies": supplies_as_written(party, (line.key for line in tables.CARRIED)),
    }
    count_keys, remarks = _count_carried_on(route, route.count, party.marks, has_arrived) if route.count else ({}, [])
    reminder = (
        f"The route of {route.title} now counts as a Prior Trip: mark any stretch that is safe and known with safe."
    )
    return CarriedOn(keys | count_keys, remarks, reminder)


def _guides_logged(route: Route) -> list[Guide]:
    return [leg.guide for stage in route.stages for leg in stage.played.values() if leg.guide]


def with_bonuses_logged(route: Route, keys: Mapping[str, Any]) -> Mapping[str, Any]:
    """A guide who is given by name alone has the bonuses that were last logged for them."""
    name = str(keys.get("guide")).casefold()
    known = [guide.given() for guide in _guides_logged(route) if guide.name.casefold() == name]
    bonuses = [f"{key} {value}" for each in known[-1:] for key, value in each.items() if key != "name"]
    return {**keys, "guide": " ".join([keys["guide"], *bonuses])} if bonuses else keys


def _guides_known(route: Route) -> dict[str, dict[str, Any]]:
    """By their folded names. Whoever has handed over or left keeps their bonuses, in case they guide again."""
    known: dict[str, dict[str, Any]] = {}
    for guide in (*route.party.other_guides, route.party.guide, *_guides_logged(route)):
        known[guide.name.casefold()] = known.get(guide.name.casefold(), {}) | guide.given()
    return known


def _still_weakened(party: Party, last: Checkpoint) -> list[str]:
    """Those in the party whom Hard Going has left in need of a safe rest."""
    names = [each.who for each in last.trip.weakened if each.cause == "hard_going"]
    return [name for name in names if not party.travelers.is_named or find_name(name, party.travelers.names)]


def at_a_place(keys: dict[str, Any], arrival: Mapping[str, Value]) -> dict[str, Any]:
    """They have had a safe rest, unless they arrived hot and the GM left them Weakened."""
    if arrival.get("weakened") and not arrival.get("safe"):
        return keys
    return keys | {"party": {key: value for key, value in keys["party"].items() if key != "weakened"}}


def _count_carried_on(route: Route, count: Count, marks: int, has_arrived: bool) -> tuple[dict[str, Any], list[str]]:
    """The Count goes on, unless they arrived or it filled."""
    if marks >= count.marks:
        return {}, [f"{count.name}: the Count filled, and is over."]
    stood = f"{count.name}: the Count stood at {marks} of {count.marks}"
    if has_arrived:
        how = "remove the # before `count` in the new route" if route.region else f"give `count` with `filled: {marks}`"
        return {}, [f"{stood} when they arrived. To run it on, {how}."]
    return {"count": count.given() | {"filled": marks}}, [f"{stood}, and goes on."]


def _carriers_as_written(route: Route, party: Party) -> list[dict[str, Any]]:
    """The route's own entries if they still say it all, and otherwise one for each."""
    company = route.party.model_copy(update={"travelers": party.travelers})
    if own_carriers(route.model_copy(update={"party": company})) == party.carriers:
        return [entry.given() for entry in route.party.carriers]
    is_one_mount = sum(carrier.kind == "mount" for carrier in party.carriers) == 1
    return [
        as_plain_data(carrier) | ({"number": 1} if is_one_mount and carrier.kind == "mount" else {})
        for carrier in party.carriers
    ]
