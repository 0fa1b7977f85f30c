"""What the GM should hear about a caravan route that the rules allow all the same."""

from collections.abc import Iterator

from prep.core.english import count, fold, listing, plural, signed, spoken
from prep.core.errors import KeyPath, Notice
from prep.core.fields import nearest
from prep.core.rules import Totals, rations_needed_before
from prep.games.caravan import tables
from prep.games.caravan.route import Leg, Route
from prep.games.caravan.rules import CaravanTurn
from prep.games.caravan.terms import first_rations, kits_called_for, terms


def notices(route: Route) -> Iterator[Notice]:
    """A notice that holds on several legs is given once, and names them."""
    found: dict[str, tuple[KeyPath, list[str]]] = {}
    for index, leg in enumerate(route.legs):
        for text, key in _leg_notices(route, leg):
            path: KeyPath = (*route.part_path(index), key)
            if key in tables.CHECKS:
                path = (*(route.part_path(index) if key in leg.checklist.given() else ()), "checklist", key)
            found.setdefault(text, (path, []))[1].append(route.part_number(index))
    for text, (path, legs) in found.items():
        where = f"{plural('Leg', len(legs))} {listing(legs)}: " if len(legs) < route.in_file.parts_in_file else ""
        yield Notice(where + text, path)
    yield from _supply_notices(route)


def _leg_notices(route: Route, leg: Leg) -> Iterator[tuple[str, str]]:
    today, party = terms(route, leg), route.party
    ticks = today.ticks
    if leg.threat == "hostile" and leg.low_touch:
        yield "Low-Touch Travel is not meant for Hostile country.", "low_touch"
    if leg.threat == "hostile" and today.modifier < 0:
        text = f"The country is Hostile, but at {signed(today.modifier)} no roll can be a Hostile Encounter."
        yield f"{text} Add a Special if you want one.", "threat"
    if leg.terrain == "wilderness" and ticks.get("transport") == "cart":
        yield "A cart mostly needs Road or Trail, and this is Wilderness.", "transport"
    if ticks.get("watch") == "active":
        yield "An Active watch with no driver: the watcher may forfeit Camp’s benefits.", "watch"
    for check, hired in (("knowledge", "guide"), ("watch", "driver")):
        if ticks.get(check) == hired and not party.hirelings.size:
            yield f"There is a {hired}, but no hireling in the party to feed.", check
    if ticks.get("transport") in tables.NEEDS_PACAS and not party.pacas.size:
        yield f"Transport ({spoken(ticks['transport'])}) needs Pacas, and the party has none.", "transport"
    kind = leg.flavor.type
    if kind not in tables.TERRAIN_TYPES and (meant := nearest(fold(kind), tables.TERRAIN_TYPES)):
        yield f'"{kind}" is taken as a Terrain Type of your own. Did you mean {spoken(meant)}?', "flavor"


def _supply_notices(route: Route) -> Iterator[Notice]:
    supplies, cargo = route.supplies, route.supplies.cargo
    if cargo.used is not None and cargo.capacity is not None and cargo.used > cargo.capacity:
        yield Notice(f"Cargo is over capacity: {cargo.used} of {cargo.capacity}.", ("supplies", "cargo"))
    called_for, picked_up = kits_called_for(route), sum(leg.resupply.road_kits or 0 for leg in route.legs)
    if supplies.road_kits not in (None, called_for, called_for - picked_up):
        text = f"Outfitting calls for {count(called_for, 'Road Kit')}; the plan uses the {supplies.road_kits} declared."
        yield Notice(text, ("supplies", "road_kits"))
    need = gained = 0
    for leg in reversed(route.legs):
        need = rations_needed_before(Totals(leg.days, terms(route, leg).meal, 0, gained, frozenset()), need)
        gained = leg.resupply.rations or 0
    if (stock := first_rations(route)) is not None and stock < need:
        resupplied = ", even with the resupply" if any(leg.resupply.rations for leg in route.legs[1:]) else ""
        text = f"{stock} rations don’t cover the Route Travel Days{resupplied}. They need to set out with {need}."
        yield Notice(text, ("supplies", "rations"))
    for index, leg in enumerate(route.legs):
        for key in ("rations", "alcohol"):
            if getattr(leg.resupply, key) and getattr(supplies, key) is None:
                text = f"resupplies {key}, but none is declared, so the plan shows only what is used."
                yield Notice(f"Leg {route.part_number(index)} {text}", (*route.part_path(index), "resupply", key))


def why_unused(turn: CaravanTurn, key: str) -> str | None:
    if key == "preview":
        return "It takes Knowledge A, and can be spent once."
    if key == "cost" and key not in turn.choices and turn.report.outcome.kit:
        return "A kit is spent there, which cancels the cost. To pay it, add kit: false."
    if key == "cost" and turn.overrides[key] in tables.FOOD_COSTS and not turn.report.has_food:
        return "They have no food left to pay with. Give another cost."
    return None
