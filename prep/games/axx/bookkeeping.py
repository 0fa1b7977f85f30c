"""AX&X journeys, before and after."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from prep.core.english import listing
from prep.core.errors import KeyPath
from prep.core.run import CarriedOn, Value
from prep.games.axx import tables
from prep.games.axx.carriers import Wear, numbered
from prep.games.axx.ground import every_way
from prep.games.axx.override import UNNAMED_GUIDE
from prep.games.axx.recount import lost_on
from prep.games.axx.route import WEAR_KEYS, Route, Stage
from prep.games.axx.rules import AxxTurn
from prep.games.bookkeeping import Ask, Ticks, as_written, only_tick, without_blanks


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


def ticks_to_keep(route: Route) -> dict[str, dict[str, Any]]:
    """Each stage's pace, and Aid, so that a later edit to the plan's doesn't touch them."""
    return {"checklist": {"pace": as_one([way.pace for way in every_way(route).values()]), "aid": route.party.aid}}


def as_one(paces: list[str]) -> str | list[str]:
    return paces[0] if len(set(paces)) == 1 else paces


def read_sheet(route: Route, totals: Mapping[str, Fraction], ticks: Ticks) -> dict[KeyPath, object]:
    changes: dict[KeyPath, object] = {}
    ticked = [only_tick(ticks, str(nth)) for nth in range(1, len(route.every_part) + 1)]
    if any(ticked):
        stages = every_way(route.as_set_out()).values()
        changes["checklist", "pace"] = as_one([tick or way.pace for tick, way in zip(ticked, stages, strict=True)])
    if aid := only_tick(ticks, "aid"):
        changes["checklist", "aid"] = aid == "yes"
    return changes | {("supplies", line.key): totals[line.key] for line in tables.CARRIED if line.key in totals}


def carry_on(route: Route, turns: Sequence[AxxTurn], arrival: Mapping[str, Value]) -> CarriedOn:
    """The party's own beasts go on, and so do those that carried it on its last stage. No free text is read."""
    party, last = route.party, turns[-1].report if turns else None
    travelers = last.travelers if last else party.travelers
    guide = (last.morning.new_guide if last else None) or party.guide
    if last and guide.name.casefold() in last.absent:
        guide = UNNAMED_GUIDE
    carriers, remarks = _carriers_left(route, turns)

    stocks = {line.key: arrival[line.key] for line in tables.CARRIED}
    given = route.supplies.given()
    remarks += [
        f"{key.title()}: {given.get(key, 'none declared')} → {left}"
        for key, left in stocks.items()
        if left not in (None, given.get(key))
    ]
    if travelers != party.travelers:
        remarks.append(f"Travelers: {party.travelers.size} → {travelers.size}")
    if guide != party.guide:
        remarks.append(f"Guide: {guide.name or ('the one who took over' if guide.given() else 'still to be named')}")
    company = {
        "travelers": as_written(travelers if travelers.size else party.travelers, "traveler"),
        "guide": guide.given(),
        "aid": party.aid,
        "carriers": carriers,
    }
    return CarriedOn({"party": without_blanks(company), "supplies": without_blanks(stocks)}, tuple(remarks))


def _carriers_left(route: Route, turns: Sequence[AxxTurn]) -> tuple[list[dict[str, Any]], list[str]]:
    lost = {name for turn in turns for name in lost_on(turn.report)}
    if turns:  # One that is with them at the end was replaced.
        last = turns[-1].report
        lost -= {each.name for each in last.setting.ground.carriers if each.name not in last.outcome.wear.gone} - set(
            lost_on(last)
        )
    beasts_stage = route.stages[turns[-1].place.part] if turns else Stage.model_construct()
    entries = dict.fromkeys(route.party.carriers, 1)
    for stage in (Stage.model_construct(), beasts_stage):
        entries |= {entry: number for entry, number in numbered(route, stage) if entry.road == "overland"}
    entries |= {entry: entry.number for entry in (turns[-1].report.bought if turns else ())}
    titles = {each.name: each.title for turn in turns for each in turn.report.setting.ground.carriers}

    kept, remarks = [], []
    for entry, number in entries.items():
        gone = sorted(name for name in lost if titles.get(name) == entry.title)
        if gone:
            remarks.append(f"Lost, and taken off: {listing(gone)}")
        are_all_gone = len(gone) >= number or len(gone) == list(titles.values()).count(entry.title) > 0
        if not are_all_gone:
            other_mounts = sum(other.kind == "mount" for other in entries) > 1
            is_as_given = not gone and (number == entry.number or not other_mounts)
            keys = entry.given() if is_as_given else entry.given() | {"number": number - len(gone)}
            if turns:
                names = {name for name, title in titles.items() if title == entry.title}
                keys = _with_wear(keys, names, turns[-1].report.outcome.wear)
            kept.append(keys)
    return kept, remarks


def _with_wear(keys: Mapping[str, Any], names: set[str], wear: Wear) -> dict[str, Any]:
    """An entry's keys with what ails its beasts now, in place of what they set out with."""
    worn = {key: value for key, value in keys.items() if key not in WEAR_KEYS}
    if wear.lame and names & (wear.lamed - wear.gone):
        worn["lame"] = wear.lame
    if names & wear.unshod:
        worn["shod"] = False
    return worn
