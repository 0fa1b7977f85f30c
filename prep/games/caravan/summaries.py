"""A caravan journey's Route Card, checklist and supplies in plain words, for its record and for the log."""

from collections.abc import Sequence

from prep.core.english import signed
from prep.core.played import Checkpoint, PlayedTurn
from prep.core.run import Day, Summary
from prep.games.caravan import tables
from prep.games.caravan.ledger import company_of
from prep.games.caravan.pages import labels
from prep.games.caravan.pages.players import supply_lines
from prep.games.caravan.route import Route, legs_in
from prep.games.caravan.rules import CaravanTurn
from prep.games.caravan.terms import Terms, kits_declared, terms
from prep.route.model import Overview, Site
from prep.route.sheets import PURSE


def summaries(overview: Overview[Route], start: Checkpoint, turns: Sequence[PlayedTurn]) -> list[Summary]:
    """A leg's checklist is that of its first morning."""
    route, card, checklist = overview.route, [], []
    first_mornings: dict[Site, Terms] = {}
    for turn, evening in zip(turns, [start, *(turn.after for turn in turns)], strict=False):
        leg, changes, walks = route.legs[turn.place.part], turn.choices.get("checklist", {}), turn.choices.get("walk")
        that_day = terms(route, leg, changes, company_of(evening.party), walks is not False)
        first_mornings.setdefault(route.sites[turn.place.part], that_day)
    party_now = company_of(turns[-1].after.party) if turns else None
    for along, index in overview.parts:
        leg = along.legs[index]
        rows = (leg.distance.title(), leg.terrain.title(), leg.threat.title())
        card.append((along.part_full_name(index), labels.flavor(leg), *rows, str(leg.days)))
        settled = first_mornings.get(along.sites[index]) or terms(route, leg, party=party_now)
        ticks = (labels.ticked(settled.ticks, check) for check in tables.CHECKS)
        checklist.append((along.part_number(index), *ticks, signed(settled.modifier)))
    supplies = [(label, planned or "not declared") for label, _, planned, _ in supply_lines(overview)]
    return [
        Summary(
            "Route Card", "", ("Leg", "Country", "Distance", "Terrain", "Threat", "Travel Days"), tuple(card), True
        ),
        Summary(
            "Departure Checklist",
            labels.company(route.party, by_name=True),
            ("Leg", *tables.CHECKS, "Modifier"),
            tuple(checklist),
        ),
        Summary(
            "Supply Declaration", "", tuple(label for label, _ in supplies), (tuple(amount for _, amount in supplies),)
        ),
    ]


def departure_lines(overview: Overview[Route]) -> list[str]:
    route = overview.route
    ticks = route.checklist.given()
    checks = ", ".join(f"{check} {labels.ticked(ticks, check)}" for check in tables.CHECKS)
    stocks = route.supplies.given() | {"road_kits": kits_declared(route)}
    lines = [f"{line.label} {stocks[line.key]}" for line in (*tables.CARRIED, PURSE) if line.key in stocks]
    carried = ", ".join([*lines, *(f"Cargo {key} {room}" for key, room in route.supplies.cargo.given().items())])
    own = [(site, labels.own_checks(leg)) for site, leg in legs_in(overview).items() if leg.checklist.given()]
    return [
        f"Checklist: {checks}",
        *(f"On leg {site}: {its_own}" for site, its_own in own),
        f"Supplies: {carried}",
    ]


def target(turn: CaravanTurn) -> str:
    return f"modifier {signed(turn.report.terms.modifier)}"


def is_played_out(day: Day) -> bool:
    return day.event in ("crisis", "hostile_encounter", "road_encounter", "special") and not day.facts["fled"]
