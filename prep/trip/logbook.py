"""Write what happened at the table into a route file."""

from collections.abc import Mapping
from typing import Any

from prep.core.errors import KeyPath
from prep.core.journey import Value, named_in
from prep.core.rules import Slot
from prep.files.route_file import RouteFile
from prep.files.sheet import Filled
from prep.systems.bookkeeping import bookkeeping
from prep.trip.trip import Trip

Changes = dict[KeyPath, Any]

_FROM_THE_FRAMINGS = {"npcs": "name", "clues": "points", "finds": "points"}


def played_path(source: RouteFile, slot: Slot) -> KeyPath:
    return source.route.parts_key, slot.part, "played", slot.name


def worked_out(trip: Trip) -> dict[str, Value]:
    """The Arrival State that the days alone give."""
    return trip.system.recount(trip.route, trip.steps).arrival


def offers(trip: Trip) -> dict[str, Value]:
    """What the log can suggest for each field of the Arrival State."""
    named = {key: "\n".join(named_in(trip.journey, trip.script, note)) for key, note in _FROM_THE_FRAMINGS.items()}
    arrival = trip.journey.arrival
    return {**arrival, **{key: text for key, text in named.items() if text and arrival.get(key) is None}}


def logged(trip: Trip, changes: Changes) -> Trip:
    """The trip with changes made and not yet saved. An arrival that followed from the days goes on doing so."""
    new = Trip(trip.source.changed(changes), trip.seed)
    written = trip.route.written_arrival
    before, after = (worked_out(trip), worked_out(new)) if written else ({}, {})
    stale: Changes = {
        ("arrival", key): after[key]
        for key, value in written.items()
        if value == before[key] != after[key] and ("arrival", key) not in changes
    }
    return Trip(new.source.changed(stale), trip.seed) if stale else new


def from_sheets(trip: Trip, filled: Filled) -> Changes:
    """The changes that the players' sheets call for."""
    books, route = bookkeeping(trip.system.name), trip.route
    changes: Changes = dict(books.declare(route, filled.totals, filled.ticks))
    begun: set[int] = set()

    def choose(state: object, slot: Slot) -> Mapping[str, Any]:
        pins = books.choose(route, filled.ticks, slot.part, slot.part not in begun, trip.deal.dice(slot).pins)
        begun.add(slot.part)
        changes.update({(*played_path(trip.source, slot), key): value for key, value in pins.items()})
        return pins

    trip.deal.run(choose)
    return changes | {("arrival", key): value for key, value in filled.arrival.items()}
