"""Caravan journeys, before and after: the questions of `new --ask`, the players' sheets, and the next route."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from prep.core.changes import changed_group
from prep.core.english import count, listing, plain, spoken
from prep.core.errors import KeyPath
from prep.core.run import CarriedOn, Day, Value
from prep.core.sheets import own_row
from prep.games.bookkeeping import Ask, Ticks, as_written, only_tick, without_blanks
from prep.games.caravan import tables
from prep.games.caravan.checklist import cell
from prep.games.caravan.company import GROUPS
from prep.games.caravan.recount import spent
from prep.games.caravan.route import Route
from prep.games.caravan.rules import CaravanTurn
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


def ticks_to_keep(route: Route) -> dict[str, dict[str, Any]]:
    """The whole checklist, so that a later edit to the plan's doesn't touch it.

    An open Transport stays open for a party with no Paca, since column B would say that it has one.
    """
    ticks = route.checklist.given()
    kept = {check: ticks.get(check) or cell(ticks, check).whole for check in tables.CHECKS}
    if "transport" not in ticks and not route.party.pacas.size:
        del kept["transport"]
    return {"checklist": kept}


def read_sheet(route: Route, totals: Mapping[str, Fraction], ticks: Ticks) -> dict[KeyPath, object]:
    changes: dict[KeyPath, object] = {}
    for check in filter(ticks.get, tables.CHECKS):
        plans = [route.ticks(leg) for leg in route.legs]
        letters = [tables.LETTERS[cell(plan, check).column] for plan in plans if check in plan]
        # To tick what is shaded keeps the plan, which names an option within the cell. So does a tick in each cell
        # that the plan has for some leg.
        is_the_plan = check in plans[0] and ticks[check] in ({letters[0]}, set(letters))
        if is_the_plan and len(letters) == len(plans) and check in route.checklist.given():
            changes["checklist", check] = route.checklist.given()[check]
        elif len(ticks[check]) == 1 or not is_the_plan:
            changes["checklist", check] = _ticked_cell(ticks, check, check).whole
    changes |= {("supplies", line.key): totals[line.key] for line in tables.CARRIED if line.key in totals}
    if "cargo_used" in totals:
        changes["supplies", "cargo", "used"] = totals["cargo_used"]
    if "cargo_left" in totals:
        used = totals.get("cargo_used", route.supplies.cargo.used or 0)
        changes["supplies", "cargo", "capacity"] = used + totals["cargo_left"]
    if totals.get("rent", rent(route)) != rent(route):
        changes["supplies", "rentals"] = [{"name": "As declared", "per_day": totals["rent"]}]
    return changes


def read_own_ticks(route: Route, first_turn: CaravanTurn, ticks: Ticks) -> dict[KeyPath, object]:
    """The first leg's ticks are the departure's, but a check that the plan gives that leg would stand over those."""
    changes: dict[KeyPath, object] = {}
    part = first_turn.place.part
    for check in tables.CHECKS:
        row = own_row(route.sites[part], check) if part else check
        if not ticks.get(row) or (row == check and len(ticks[row]) > 1):
            continue
        ticked = _ticked_cell(ticks, row, check)
        if ticked != cell(first_turn.report.terms.ticks, check):
            changes["checklist", check] = ticked.whole
    return changes


def _ticked_cell(ticks: Ticks, row: str, check: str) -> tables.ChecklistCell:
    return next(option for option in tables.CHECKS[check] if tables.LETTERS[option.column] == only_tick(ticks, row))


def prepared_note(route: Route, day: Day) -> str:
    specials = enumerate(route.legs[day.part].specials, 1)
    return next((special.notes for nth, special in specials if day.slot.endswith(f"/special {nth}")), "")


def carry_on(route: Route, turns: Sequence[CaravanTurn], arrival: Mapping[str, Value]) -> CarriedOn:
    """Only numbers count: the log's `change`, and those fields of the Arrival State that are a bare number."""
    party = turns[-1].report.party if turns else route.party
    if isinstance(written := arrival["pacas"], int):
        logged = sum(max(turn.report.terms.party.pacas.size - turn.report.party.pacas.size, 0) for turn in turns)
        party = party.model_copy(update={"pacas": changed_group(party.pacas, -max(written - logged, 0))})

    legs_reached = route.legs[: turns[-1].place.part + 1] if turns else route.legs
    set_out_with = route.supplies.given() | {"road_kits": kits_declared(route)}
    stocks: dict[str, Any] = {"rations": arrival["rations"], "alcohol": arrival["alcohol"]}
    for key in ("shards", "road_kits", "ammunition", "magcells"):
        gained = sum(getattr(leg.resupply, key) or 0 for leg in legs_reached)
        gained += sum(max(turn.report.change.get(key, 0), 0) for turn in turns)
        used = arrival.get(key) if key in ("shards", "magcells") else None
        used = used if isinstance(used, int) else spent(turns, key)
        if key == "road_kits" and isinstance(kits_spent := arrival["road_kits_spent"], int):
            used += kits_spent
        if key in set_out_with or gained:
            stocks[key] = max(set_out_with.get(key, 0) + gained - used, 0)

    remarks = [
        f"{line.label}: {set_out_with.get(line.key, 'none declared')} → {stocks[line.key]}"
        for line in tables.CARRIED
        if stocks.get(line.key) not in (None, set_out_with.get(line.key))
    ]
    for key, noun in GROUPS.items():
        before, after = getattr(route.party, key), getattr(party, key)
        if before != after:
            then, now = (
                listing(group.names) if group.is_named else count(group.size, noun) for group in (before, after)
            )
            remarks.append(f"{key.title()}: {then} → {now}")

    stocks["cargo"] = route.supplies.cargo.given()
    stocks["rentals"] = [{"name": rental.name, "per_day": plain(rental.per_day)} for rental in route.supplies.rentals]
    company = {key: as_written(getattr(party, key), noun) for key, noun in GROUPS.items() if getattr(party, key).size}
    keys = {
        "party": {"travelers": as_written(route.party.travelers, "traveler")} | company,
        "supplies": without_blanks(stocks),
        "checklist": dict.fromkeys(tables.CHECKS),
    }
    return CarriedOn(keys, tuple(remarks))
