"""Caravan journeys, before and after."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from prep.core.english import listing, spoken
from prep.core.errors import KeyPath
from prep.core.fields import Group
from prep.core.run import Day, Value
from prep.games.bookkeeping import Ask, Ticks, as_written, how_many, losses, only_tick, without_blanks
from prep.games.caravan import tables
from prep.games.caravan.checklist import cell
from prep.games.caravan.route import Route
from prep.games.caravan.terms import kits_declared, rent


def interview(ask: Ask) -> None:
    ask(("party", "hirelings"), "Hirelings: guides, drivers, guards (names or a number)", names=True)
    ask(("party", "pacas"), "Pacas (names or a number)", names=True)
    ask(("supplies", "rations"), "Rations (blank: the players declare them)")
    for check, cells in tables.CHECKS.items():
        options = listing((spoken(option) for row in cells for option in row.options), "or")
        ask(("checklist", check), f"{check.title()}: {options} (blank: the players tick it)")


def interview_part(ask: Ask, part: KeyPath) -> None:
    ask((*part, "distance"), "Distance: short, standard or long", "standard")
    ask((*part, "terrain"), "Terrain: road, trail or wilderness", "trail")
    ask((*part, "threat"), "Threat: friendly, standard or hostile", "standard")
    ask((*part, "flavor", "type"), f"Landscape: {', '.join(map(spoken, tables.TERRAIN_TYPES))}, or your own")
    ask((*part, "flavor", "magik"), "Magik, from very low to very high")
    ask((*part, "flavor", "population"), "Population, from very low to very high")


def _ticked(route: Route, ticks: Ticks, part: int, check: str) -> tables.ChecklistCell | None:
    """The cell that a sheet puts a leg in. To tick what is shaded keeps the plan, which may differ by leg."""
    leg, given = route.legs[part], ticks.get(check)
    if not given:
        return None
    settled = [route.ticks(other) for other in route.legs]
    shaded = {tables.LETTERS[cell(plan, check).column] for plan in settled if check in plan}
    has_its_own = check in leg.checklist.given() and not all(check in other.checklist.given() for other in route.legs)
    if has_its_own or (given <= shaded and check in settled[part]):
        return cell(settled[part], check)
    return tables.CHECKS[check]["abc".index(only_tick(ticks, check) or "")]


def choose(route: Route, ticks: Ticks, part: int, overrides: Mapping[str, Any]) -> dict[str, Any]:
    changed = overrides.get("checklist", {})
    now = route.ticks(route.legs[part]) | changed
    cells = {check: _ticked(route, ticks, part, check) for check in tables.CHECKS}
    new = {check: c.whole for check, c in cells.items() if c and (check not in now or c != cell(now, check))}
    return {"checklist": changed | new} if new else {}


def declare(route: Route, totals: Mapping[str, Fraction], ticks: Ticks) -> dict[KeyPath, object]:
    changes: dict[KeyPath, object] = {("supplies", b.key): totals[b.key] for b in tables.CARRIED if b.key in totals}
    if "road_kits" not in totals and route.supplies.road_kits is None and ticks.get("outfitting"):
        outfitting = (_ticked(route, ticks, part, "outfitting") for part in range(len(route.legs)))
        kits = sum(tables.kits_for(c.column, leg.days) for c, leg in zip(outfitting, route.legs, strict=True) if c)
        if kits != kits_declared(route):
            changes["supplies", "road_kits"] = kits
    if "cargo_used" in totals:
        changes["supplies", "cargo", "used"] = totals["cargo_used"]
    if "cargo_left" in totals:
        used = totals.get("cargo_used", route.supplies.cargo.used or 0)
        changes["supplies", "cargo", "capacity"] = used + totals["cargo_left"]
    if totals.get("rent", rent(route)) != rent(route):
        changes["supplies", "rentals"] = [{"name": "As declared", "per_day": totals["rent"]}]
    return changes


def as_begun(route: Route, choices: Sequence[Mapping[str, Any]]) -> Route:
    legs = [
        leg.model_copy(update={"checklist": leg.checklist.model_copy(update=chosen.get("checklist"))})
        for leg, chosen in zip(route.legs, choices, strict=True)
    ]
    supplies = route.supplies.model_copy(update={"road_kits": kits_declared(route)})
    return route.model_copy(update={"legs": legs, "supplies": supplies})


def prepared_note(route: Route, day: Day) -> str:
    specials = enumerate(route.legs[day.part].specials, 1)
    return next((special.notes for nth, special in specials if day.slot.endswith(f"/special {nth}")), "")


def _pacas_left(pacas: Group, entry: Value) -> Group:
    """A bare number is Pacas that go no farther. In words, only the lost are taken off, and the injured go on."""
    gone, named = (entry if isinstance(entry, int) else 0), set[str]()
    for names, number in losses(str(entry or ""), pacas.names):
        named |= names
        gone += 0 if names else 1 if number is None else number
    size = max(pacas.size - len(named) - gone, 0)
    return Group(size, () if gone else tuple(name for name in pacas.names if name not in named))


def carry_on(route: Route, arrival: Mapping[str, Value]) -> dict[str, Any]:
    def left(key: str, declared: int | None, spent: Value) -> int | None:
        number = how_many(str(spent or 0))
        if declared is None or number is None:
            return None
        return max(declared + sum(leg.resupply.given().get(key, 0) for leg in route.legs) - number, 0)

    party, supplies = route.party, route.supplies
    groups = {
        "travelers": party.travelers,
        "hirelings": party.hirelings,
        "pacas": _pacas_left(party.pacas, arrival["pacas"]),
    }
    stocks = {
        "rations": arrival["rations"],
        "alcohol": arrival["alcohol"],
        "shards": left("shards", supplies.shards, arrival["shards"]),
        "road_kits": left("road_kits", kits_declared(route), arrival["road_kits_spent"]),
        "magcells": left("magcells", supplies.magcells, arrival["magcells"]),
    }
    return {
        "party": {name: as_written(group) for name, group in groups.items() if group.size},
        "supplies": without_blanks(stocks),
        "checklist": dict.fromkeys(tables.CHECKS),
    }
