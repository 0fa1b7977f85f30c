"""Write what happened at the table into a route. The terminal and the browser both log through this.

A `Logbook` never changes: each method gives the next one, with its route changed and not yet saved.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from prep.core.english import fold, sentence, spoken
from prep.core.errors import BadInputError
from prep.core.forks import Fork
from prep.core.route import are_only_ticks
from prep.core.rules import Place, Turn
from prep.core.run import Day, Value
from prep.core.sheets import Blank, way_row
from prep.games.bookkeeping import only_tick
from prep.journey import history
from prep.journey.answers import NotUnderstoodError, for_turn, not_understood
from prep.journey.journey import Journey
from prep.journey.log_section import (
    Changes,
    begun,
    changed,
    kept,
    newer_rulings,
    played_at,
    played_path,
    rewritten,
    stamped,
    with_die,
)
from prep.journey.notices import why_unused
from prep.journey.sheet import Filled
from prep.journey.stops import DEPARTURE, Stop, WhichWay, name_of, stop_in_hand, stops_of


class Logbook(NamedTuple):
    journey: Journey

    # Where the log stands.

    @property
    def turns(self) -> list[Turn[Any, Any]]:
        """Those that are asked about."""
        return [turn for turn in self.journey.turns if history.needs_logging(turn)]

    @property
    def stops(self) -> list[Stop]:
        return stops_of(self.journey)

    @property
    def stop(self) -> Stop:
        return stop_in_hand(self.journey)

    @property
    def days_accepted(self) -> list[Day]:
        """A day that is still being answered is not among them, though it has something under `played`."""
        journey = self.journey
        return journey.run.days[: len(history.logged_days(journey.route)) if journey.route.log else journey.days_logged]

    def fork_at(self, stop: WhichWay) -> Fork:
        """Its `ways` are what to offer, and `followed` is the one that `accept` would take."""
        return next(fork for fork in self.journey.route.forks if fork.position == stop.position)

    def days_of(self, place: Place) -> list[Day]:
        return [day for day in self.journey.run.days if day.slot == str(place)]

    # Moving about.

    def go_to(self, stop: Stop) -> "Logbook":
        return Logbook(changed(begun(self.journey), {("log", "next"): name_of(stop)}))

    def back(self) -> "Logbook":
        return self.go_to(self.stops[max(self.stops.index(self.stop) - 1, 0)])

    def accept(self) -> "Logbook":
        """Take the stop in hand as it stands, and go on to the next."""
        stop, book = self.stop, self
        if stop == DEPARTURE:
            book = book.set_out(self.journey.game.ticks_to_keep(self.journey.route))
        elif isinstance(stop, WhichWay):
            book = book.take_way(stop, book.fork_at(stop).followed)
        elif isinstance(stop, Place):
            book = Logbook(kept(with_die(begun(self.journey), stop), through=stop))
        return book.go_to(book.stops[min(book.stops.index(stop) + 1, len(book.stops) - 1)])

    # Recording.

    def set_out(self, keys: Mapping[str, Mapping[str, Any]]) -> "Logbook":
        """Record what the party really left with: its `checklist` and its `supplies`."""
        changes: Changes = {("played", group, key): value for group in keys for key, value in keys[group].items()}
        return self._before_leaving(changes)

    def take_way(self, stop: WhichWay, way: int) -> "Logbook":
        """Record the way that the party took. If it is another than before, the days beyond are asked about again.

        What was typed for those days stays under their `played`.
        """
        return self.go_to(stop)._by_way(self.fork_at(stop), way)

    def _by_way(self, fork: Fork, way: int) -> "Logbook":
        journey, route = self.journey, self.journey.route
        changes: Changes = {(route.parts_key, fork.position, "taken"): fork.ways[way].name}
        if way == fork.followed and self._has_days_beyond(fork):
            return Logbook(changed(journey, changes))
        before = [turn.place for turn in journey.turns if route.sites[turn.place.part].position < fork.position]
        staying = sum(day.turn in map(str, before) for day in history.logged_days(route))
        beyond = range(staying + 1, len(history.logged_days(route)) + 1)
        journey = changed(journey, {("log", "days", str(number)): None for number in beyond})
        # The last day before a fork may run on into the way.
        return Logbook(rewritten(journey, changes, before[-1] if before else None))

    def answer(self, place: Place, typed: str) -> "Logbook":
        """Record what the GM typed about a turn, such as `7, kit no, rations +2`."""
        journey, played = self.journey, played_at(self.journey.route, place)
        keys = for_turn(typed, journey.game, journey.turn_at(place), journey.dice.rules.main_die, played)
        return self.record(place, keys)

    def record(self, place: Place, keys: Mapping[str, Any]) -> "Logbook":
        """Set override keys on a turn. It raises `NotUnderstoodError` for one that the turn has no use for."""
        book, keys, rules = Logbook(begun(self.journey)), dict(keys), self.journey.dice.rules
        if place == self.journey.turns[0].place and "checklist" in keys:  # Nobody has left yet.
            planned = self.journey.turn_at(place).overrides.get("checklist", {})
            ticks = {check: tick for check, tick in keys["checklist"].items() if tick != planned.get(check)}
            book = book.set_out({"checklist": ticks})
            if book.days_of(place) != self.days_of(place):  # Or else the part has a check of its own in the way.
                del keys["checklist"]
        path, before = played_path(self.journey.route, place), played_at(self.journey.route, place)
        # A die is either given or drawn again, and the later word stands.
        if "reroll" in keys:
            keys = dict.fromkeys(key for key in rules.rerolled if key in before) | keys
        elif rules.main_die in keys and "reroll" in before:
            keys["reroll"] = None
        is_new = not {"reroll", "retell", "text"}.isdisjoint(keys)
        entry = [key for key, value in (before | keys).items() if value is not None]
        written = keys if are_only_ticks(entry) else newer_rulings(book.journey, place) | keys
        journey = rewritten(book.journey, {(*path, key): value for key, value in written.items()}, place, afresh=is_new)
        for key, value in keys.items():
            turn = journey.turn_at(place)
            options = turn.choices[key].options if key in turn.choices else ()
            meant = [option for option in options if isinstance(option, str) and fold(option) == fold(str(value))]
            if meant and value not in meant and key not in turn.used:  # A name in other capitals.
                journey = rewritten(journey, {(*path, key): meant[0]}, place)
            if reason := why_unused(journey.turn_at(place), key):
                raise NotUnderstoodError(f"{sentence(spoken(key))} can't be used. {reason}")
        return Logbook(journey)

    def clear(self, place: Place) -> "Logbook":
        """Put a turn back as the plan has it."""
        journey, path = begun(self.journey), played_path(self.journey.route, place)
        if not any(day.turn == str(place) for day in history.logged_days(journey.route)):
            return Logbook(rewritten(journey, {path: None}, place))
        return Logbook(with_die(rewritten(journey, {path: {}}, place, afresh=True), place))

    def arrive(self, blank: Blank, value: Value) -> "Logbook":
        """Set a field of the Arrival State. One that is as the days give it is left to follow them."""
        offer = self.journey.worked_out_arrival[blank.key]
        if value in (None, "") and isinstance(offer, str):
            value = ""  # Written, to overrule the offer.
        elif value == "" or (str(value) == str(offer) and not blank.either):
            value = None
        try:
            return Logbook(changed(begun(self.journey), {("arrival", blank.key): _as_entry(value)}))
        except BadInputError as error:
            raise not_understood(error) from None

    def read_sheets(self, filled: Filled) -> "Logbook":
        """Take in what the players' sheets say."""
        game, route = self.journey.game, self.journey.source.route.as_taken()
        changes: Changes = {
            ("played", *path): value for path, value in game.read_sheet(route, filled.totals, filled.ticks).items()
        }
        changes |= {("arrival", key): _as_entry(value) for key, value in filled.arrival.items()}
        book = self._before_leaving(changes)
        for fork in self.journey.route.forks:
            ticked = only_tick(filled.ticks, way_row(fork))
            # A box was ticked before they left, and a logged day says where they really went.
            if ticked and not self._has_days_beyond(fork) and (way := fork.way_called(ticked)) is not None:
                book = (Logbook(begun(book.journey)) if book.journey.logged_turns else book)._by_way(fork, way)
        return book._with_own_ticks(filled)

    def _with_own_ticks(self, filled: Filled) -> "Logbook":
        """What is ticked for one part alone goes on its first turn."""
        journey = self.journey
        for part in dict.fromkeys(turn.place.part for turn in self.journey.turns):
            first = next(turn for turn in journey.turns if turn.place.part == part)
            if own := journey.game.read_own_ticks(journey.route, first, filled.ticks):
                path = played_path(journey.route, first.place)
                journey = rewritten(begun(journey), {(*path, *key): value for key, value in own.items()}, first.place)
        return Logbook(journey)

    def _has_days_beyond(self, fork: Fork) -> bool:
        sites = self.journey.route.sites
        return any(sites[turn.place.part].position >= fork.position for turn in self.journey.logged_turns)

    def amended(self) -> "Logbook":
        """The logged days written again, as the route now gives them."""
        route, days = self.journey.route, history.logged_days(self.journey.route)
        # A part that was moved took its `played` with it, so its days are asked about again where it now is.
        moved = next((nth for nth, day in enumerate(days) if history.has_moved(route, day)), len(days))
        dropped: Changes = {("log", "days", str(nth + 1)): None for nth in range(moved, len(days))}
        return Logbook(rewritten(changed(self.journey, dropped), {}))

    def _before_leaving(self, changes: Changes) -> "Logbook":
        if not changes:
            return self
        return Logbook(rewritten(begun(self.journey) if self.journey.logged_turns else stamped(self.journey), changes))


def _as_entry(value: Value) -> Value:
    """Several lines are written as a list."""
    return value.splitlines() if isinstance(value, str) and "\n" in value else value
