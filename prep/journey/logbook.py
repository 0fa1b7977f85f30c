"""Write what happened at the table into a route file."""

from collections.abc import Collection, Mapping
from typing import Any

from prep.core.errors import KeyPath
from prep.core.rules import Place, Turn
from prep.core.run import Value, named_in
from prep.journey.journey import Journey
from prep.journey.route_file import RouteFile
from prep.journey.sheet import Filled

Changes = dict[KeyPath, Any]

_FROM_THE_FRAMINGS = {"npcs": "name", "clues": "points", "finds": "points"}


def played_path(source: RouteFile, place: Place) -> KeyPath:
    return source.route.parts_key, place.part, "played", place.name


def entry(journey: Journey, place: Place) -> dict[str, Any] | None:
    """What `played` holds for a turn."""
    played = journey.route.parts[place.part].played.get(place.name)
    return played.as_data() if played else None


def turns(journey: Journey) -> list[Turn[Any, Any]]:
    """The turns that can be logged: not the days of a Low-Touch leg that have no roll."""
    return [turn for turn in journey.turns if turn.totals.events]


def die_of(journey: Journey) -> str:
    return journey.dice.rules.main_die


def is_logged(journey: Journey, turn: Turn[Any, Any]) -> bool:
    """A sheet's ticks can put a turn under `played` before its die is logged."""
    keys, die = entry(journey, turn.place), die_of(journey)
    return keys is not None and (die not in turn.faces or bool({die, "reroll"} & keys.keys()))


def is_begun(journey: Journey) -> bool:
    """Whether any die is logged or, on a journey that has none, any turn."""
    rolled = [turn for turn in turns(journey) if die_of(journey) in turn.faces]
    return any(is_logged(journey, turn) for turn in rolled or turns(journey))


def offers(journey: Journey) -> dict[str, Value]:
    """What the days alone suggest for each field of the Arrival State."""
    named = {key: "\n".join(named_in(journey.run, journey.script, note)) for key, note in _FROM_THE_FRAMINGS.items()}
    arrival = journey.game.recount(journey.route, journey.turns).arrival
    return {blank.key: named.get(blank.key) or arrival[blank.key] for blank in journey.game.arrival}


def derived(journey: Journey) -> set[str]:
    """The written fields of the arrival that follow from the days. Any that came before the dice are the players'."""
    written = journey.route.written_arrival
    offered = offers(journey) if written and is_begun(journey) else {}
    return {
        key for key, offer in offered.items() if key in written and written[key] == ("" if offer is None else offer)
    }


def logged(journey: Journey, changes: Changes, following: Collection[str] = ()) -> Journey:
    """The trip with changes made and not yet saved. The fields of the arrival in `following` keep up with the days."""
    new = _with(journey, changes)
    new = _with(new, _standing(journey, new))
    offered, written = offers(new) if following else {}, new.route.written_arrival
    now = {key: "" if offered[key] is None else offered[key] for key in following}
    return _with(new, {("arrival", key): as_entry(value) for key, value in now.items() if value != written.get(key)})


def as_entry(value: Value) -> Value:
    """Several lines are written as a list."""
    return value.splitlines() if isinstance(value, str) and "\n" in value else value


def _with(journey: Journey, changes: Changes) -> Journey:
    return Journey(journey.source.changed(changes), journey.seed) if changes else journey


def _standing(old: Journey, new: Journey) -> Changes:
    """A choice that held on every turn of a part goes on to the turns that it gains, and off those that it loses."""
    keys = old.game.standing_choices
    slots = {turn.place for turn in old.turns}
    held: dict[int, dict[str, Any]] = {}
    for place in slots:
        chosen = {key: value for key, value in (entry(old, place) or {}).items() if key in keys}
        held[place.part] = {k: v for k, v in held.get(place.part, chosen).items() if chosen.get(k) == v}
    changes: Changes = {}

    def carry(state: object, place: Place) -> Mapping[str, Any]:
        overrides = {} if place in slots or entry(new, place) else held[place.part]
        changes.update({(*played_path(new.source, place), key): value for key, value in overrides.items()})
        return overrides

    reached = {turn.place for turn in new.dice.play_journey(carry)}
    spare = (place for place in slots - reached if (left := entry(new, place)) and left.keys() <= set(keys))
    return changes | {played_path(new.source, place): None for place in spare}


def from_sheets(journey: Journey, filled: Filled) -> Journey:
    """The trip as the players' sheets have it."""
    game, route = journey.game, journey.route
    changes: Changes = dict(game.declare(route, filled.totals, filled.ticks))
    chosen: dict[int, dict[str, Any]] = {}

    def choose(state: object, place: Place) -> Mapping[str, Any]:
        if place.part in chosen:
            overrides = {key: value for key, value in chosen[place.part].items() if key in game.standing_choices}
        else:
            overrides = chosen[place.part] = game.choose(
                route, filled.ticks, place.part, journey.dice.for_turn(place).overrides
            )
        changes.update({(*played_path(journey.source, place), key): value for key, value in overrides.items()})
        return overrides

    journey.dice.play_journey(choose)
    changes |= {("arrival", key): as_entry(value) for key, value in filled.arrival.items()}
    return logged(journey, changes, derived(journey) - filled.arrival.keys())
