"""Caravan journeys, before and after: the questions of `new --ask`, the players' sheets, and the next route."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from prep.core.changes import GROUPS, NOUNS
from prep.core.english import listing, spoken
from prep.core.errors import KeyPath
from prep.core.party import Party
from prep.core.played import Checkpoint, PlayedTurn
from prep.core.run import Day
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
from prep.games.caravan import tables
from prep.games.caravan.checklist import cell
from prep.games.caravan.ledger import company_of
from prep.games.caravan.route import Route
from prep.games.caravan.terms import rent, terms
from prep.route.model import Overview
from prep.route.sheets import own_row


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


def departure_to_keep(overview: Overview[Route]) -> dict[str, dict[str, Any]]:
    """The whole checklist, so that a later edit to the plan's doesn't touch it.

    An open Transport stays open for a party with no Paca, since column B would say that it has one.
    """
    route = overview.route
    ticks = route.checklist.given()
    kept = {check: ticks.get(check) or cell(ticks, check).whole for check in tables.CHECKS}
    if "transport" not in ticks and not route.party.pacas.size:
        del kept["transport"]
    return {"checklist": kept}


def read_sheet(
    overview: Overview[Route], totals: Mapping[str, Fraction], ticks: Ticks, parts_begun: int
) -> dict[KeyPath, object]:
    route = overview.route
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
    if "purse" in totals:
        changes["supplies", "purse"] = totals["purse"]
    if "cargo_used" in totals:
        changes["supplies", "cargo", "used"] = totals["cargo_used"]
    if "cargo_left" in totals:
        used = totals.get("cargo_used", route.supplies.cargo.used or 0)
        changes["supplies", "cargo", "capacity"] = used + totals["cargo_left"]
    if totals.get("rent", rent(route)) != rent(route):
        changes["supplies", "rentals"] = [{"name": "As declared", "per_day": totals["rent"]}]
    return changes


def read_ticks_ahead(overview: Overview[Route], ticks: Ticks, last: PlayedTurn | None) -> dict[KeyPath, object]:
    """A first leg's ticks are the departure's, but a check that the plan gives that leg would stand over those."""
    changes: dict[KeyPath, object] = {}
    party = company_of(last.after.party) if last else None
    for route, part in overview.parts:
        leg, path = route.legs[part], route.part_path(part)
        for check in tables.CHECKS if not last or part > last.after.part else ():
            row = own_row(route, part, check) if part else check
            if not ticks.get(row) or (row == check and len(ticks[row]) > 1):
                continue
            ticked = _ticked_cell(ticks, row, check)
            if ticked != cell(terms(route, leg, party=party).ticks, check):
                changes[*path, "ticked", check] = ticked.whole
                if check in leg.first_morning_checks:  # It would overrule the tick.
                    changes[*path, "played", "1", "checklist", check] = None
    return changes


def _ticked_cell(ticks: Ticks, row: str, check: str) -> tables.ChecklistCell:
    return next(option for option in tables.CHECKS[check] if tables.LETTERS[option.column] == only_tick(ticks, row))


def prepared(route: Route, day: Day) -> Prepared:
    """Words that are typed for a Special at the table take the place of its own."""
    leg, name = route.legs[day.part], day.place.name
    special = next((each for nth, each in enumerate(leg.specials, 1) if name == f"special {nth}"), None)
    if special is None or day.event != "special":
        return Prepared()
    planned, played = (keys[name].text if name in keys else "" for keys in (leg.overrides, leg.played))
    return Prepared("" if played else planned or special.text, special.notes)


def carry_on(route: Route, party: Party, last: Checkpoint, has_arrived: bool) -> CarriedOn:
    """The checklist is the players' to tick again, but a party with no Paca left can't be planned as having one."""
    company = {key: group_as_written(getattr(party, key), NOUNS[key]) for key in GROUPS if getattr(party, key).size}
    travelers = {"travelers": group_as_written(route.party.travelers, "traveler")}
    checklist: dict[str, str | None] = dict.fromkeys(tables.CHECKS)
    transport = route.ticks(route.legs[last.part]).get("transport")
    if not party.pacas.size and (transport == "on_foot" or (route.party.pacas.size and transport != "hired")):
        checklist["transport"] = "on_foot"
    return CarriedOn(
        {
            "party": without_blanks(travelers | company | {"wounds": dict(party.wounds)}),
            "supplies": supplies_as_written(party, (line.key for line in tables.CARRIED)),
            "checklist": checklist,
        },
        reminder=f"The route of {route.title} now counts as a Prior Trip: on it, set knowledge to prior_trip.",
    )
