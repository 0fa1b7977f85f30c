"""Write what happened at the table into a route file."""

from collections.abc import Collection, Mapping
from typing import Any

from prep.core.errors import KeyPath
from prep.core.journey import Value, named_in
from prep.core.rules import Slot, Step
from prep.files.route_file import RouteFile
from prep.files.sheet import Filled
from prep.systems.bookkeeping import bookkeeping
from prep.trip.trip import Trip

Changes = dict[KeyPath, Any]

_FROM_THE_FRAMINGS = {"npcs": "name", "clues": "points", "finds": "points"}


def played_path(source: RouteFile, slot: Slot) -> KeyPath:
    return source.route.parts_key, slot.part, "played", slot.name


def entry(trip: Trip, slot: Slot) -> dict[str, Any] | None:
    """What `played` holds for a turn."""
    played = trip.route.parts[slot.part].played.get(slot.name)
    return played.pins() if played else None


def turns(trip: Trip) -> list[Step]:
    """The turns that can be logged: not the days of a Low-Touch leg that have no roll."""
    return [step for step in trip.steps if step.turn.events]


def die_of(trip: Trip) -> str:
    return trip.deal.rules.rerolled[0]


def is_logged(trip: Trip, step: Step) -> bool:
    """A sheet's ticks can put a turn under `played` before its die is logged."""
    keys, die = entry(trip, step.slot), die_of(trip)
    return keys is not None and (die not in step.faces or bool({die, "reroll"} & keys.keys()))


def is_begun(trip: Trip) -> bool:
    """Whether any die is logged or, on a journey that has none, any turn."""
    rolled = [step for step in turns(trip) if die_of(trip) in step.faces]
    return any(is_logged(trip, step) for step in rolled or turns(trip))


def offers(trip: Trip) -> dict[str, Value]:
    """What the days alone suggest for each field of the Arrival State."""
    named = {key: "\n".join(named_in(trip.journey, trip.script, note)) for key, note in _FROM_THE_FRAMINGS.items()}
    arrival = trip.system.recount(trip.route, trip.steps).arrival
    return {blank.key: named.get(blank.key) or arrival[blank.key] for blank in trip.system.arrival}


def derived(trip: Trip) -> set[str]:
    """The written fields of the arrival that follow from the days. Any that came before the dice are the players'."""
    written = trip.route.written_arrival
    offered = offers(trip) if written and is_begun(trip) else {}
    return {
        key for key, offer in offered.items() if key in written and written[key] == ("" if offer is None else offer)
    }


def logged(trip: Trip, changes: Changes, following: Collection[str] = ()) -> Trip:
    """The trip with changes made and not yet saved. The fields of the arrival in `following` keep up with the days."""
    new = _with(trip, changes)
    new = _with(new, _standing(trip, new))
    offered, written = offers(new) if following else {}, new.route.written_arrival
    now = {key: "" if offered[key] is None else offered[key] for key in following}
    return _with(new, {("arrival", key): as_entry(value) for key, value in now.items() if value != written.get(key)})


def as_entry(value: Value) -> Value:
    """Several lines are written as a list."""
    return value.splitlines() if isinstance(value, str) and "\n" in value else value


def _with(trip: Trip, changes: Changes) -> Trip:
    return Trip(trip.source.changed(changes), trip.seed) if changes else trip


def _standing(old: Trip, new: Trip) -> Changes:
    """A choice that held on every turn of a part goes on to the turns that it gains, and off those that it loses."""
    keys = bookkeeping(old.system.name).standing
    slots = {step.slot for step in old.steps}
    held: dict[int, dict[str, Any]] = {}
    for slot in slots:
        chosen = {key: value for key, value in (entry(old, slot) or {}).items() if key in keys}
        held[slot.part] = {k: v for k, v in held.get(slot.part, chosen).items() if chosen.get(k) == v}
    changes: Changes = {}

    def carry(state: object, slot: Slot) -> Mapping[str, Any]:
        pins = {} if slot in slots or entry(new, slot) else held[slot.part]
        changes.update({(*played_path(new.source, slot), key): value for key, value in pins.items()})
        return pins

    reached = {step.slot for step in new.deal.run(carry)}
    spare = (slot for slot in slots - reached if (left := entry(new, slot)) and left.keys() <= set(keys))
    return changes | {played_path(new.source, slot): None for slot in spare}


def from_sheets(trip: Trip, filled: Filled) -> Trip:
    """The trip as the players' sheets have it."""
    books, route = bookkeeping(trip.system.name), trip.route
    changes: Changes = dict(books.declare(route, filled.totals, filled.ticks))
    chosen: dict[int, dict[str, Any]] = {}

    def choose(state: object, slot: Slot) -> Mapping[str, Any]:
        if slot.part in chosen:
            pins = {key: value for key, value in chosen[slot.part].items() if key in books.standing}
        else:
            pins = chosen[slot.part] = books.choose(route, filled.ticks, slot.part, trip.deal.dice(slot).pins)
        changes.update({(*played_path(trip.source, slot), key): value for key, value in pins.items()})
        return pins

    trip.deal.run(choose)
    changes |= {("arrival", key): as_entry(value) for key, value in filled.arrival.items()}
    return logged(trip, changes, derived(trip) - filled.arrival.keys())
