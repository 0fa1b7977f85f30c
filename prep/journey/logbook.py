"""Write what happened at the table into a route. The terminal and the browser both log through this.

A `Logbook` never changes: each method gives the next one, with its route changed and not yet saved.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from prep.core.english import fold, sentence, spoken
from prep.core.errors import BadInputError, KeyPath
from prep.core.forks import Fork
from prep.core.log import LoggedDay
from prep.core.route import ROUTE_VERSION, Route
from prep.core.rules import Place, Turn
from prep.core.run import Day, Framing, Value
from prep.core.sheets import Blank, way_row
from prep.games.bookkeeping import only_tick
from prep.journey import history
from prep.journey.answers import NotUnderstoodError, for_turn
from prep.journey.journey import Journey
from prep.journey.notices import why_unused
from prep.journey.sheet import Filled

Changes = dict[KeyPath, Any]

DEPARTURE, FINISHED = "departure", "finished"


class WhichWay(NamedTuple):
    """The stop at a fork."""

    position: int
    """The fork's, among the items of `legs` or `stages`."""

    def __str__(self) -> str:
        return f"fork {self.position + 1}"


Stop = str | WhichWay | Place | Blank
"""What the log is asking about: `DEPARTURE`, a fork, a turn, a field of the Arrival State, or `FINISHED`."""


class Logbook(NamedTuple):
    journey: Journey

    # Where the log stands.

    @property
    def turns(self) -> list[Turn[Any, Any]]:
        """Those that are asked about."""
        return [turn for turn in self.journey.turns if history.needs_logging(turn)]

    @property
    def stops(self) -> list[Stop]:
        return [DEPARTURE, *self._on_the_road, *self.journey.game.arrival, FINISHED]

    @property
    def _on_the_road(self) -> list[WhichWay | Place]:
        """The turns, and each fork that the journey gets to before the first turn beyond it."""
        route, last = self.journey.route, self.journey.turns[-1]
        ahead = [WhichWay(fork.position) for fork in route.forks]
        stops: list[WhichWay | Place] = []
        for turn in self.journey.turns:
            while ahead and ahead[0].position <= route.sites[turn.place.part].position:
                stops.append(ahead.pop(0))
            if history.needs_logging(turn):
                stops.append(turn.place)
        return stops if last.gives_up else [*stops, *ahead]

    @property
    def stop(self) -> Stop:
        """Where the log was left, but never past the first turn that is still to be logged."""
        log, stops = self.journey.route.log, self.stops
        if log:
            done = {day.turn for day in history.logged_days(self.journey.route)}
        elif self.journey.logged_turns:
            done = {str(turn.place) for turn in self.journey.logged_turns}
        else:
            return DEPARTURE
        done |= {str(WhichWay(fork.position)) for fork in self.journey.forks_behind}
        still_open = [stop for stop in self._on_the_road if str(stop) not in done]
        furthest = still_open[0] if still_open else FINISHED
        for stop in stops[: stops.index(furthest) + 1]:
            if log and _name(stop) == log.next:
                return stop
        return furthest if still_open else self.journey.game.arrival[0]

    @property
    def days_accepted(self) -> list[Day]:
        """A day that is still being answered is not among them, though it has something under `played`."""
        journey = self.journey
        return journey.run.days[: len(history.logged_days(journey.route)) if journey.route.log else journey.days_logged]

    def turn_at(self, place: Place) -> Turn[Any, Any]:
        return next(turn for turn in self.journey.turns if turn.place == place)

    def fork_at(self, stop: WhichWay) -> Fork:
        """Its `ways` are what to offer, and `followed` is the one that `accept` would take."""
        return next(fork for fork in self.journey.route.forks if fork.position == stop.position)

    def days_of(self, place: Place) -> list[Day]:
        return [day for day in self.journey.run.days if day.slot == str(place)]

    def played_at(self, place: Place) -> dict[str, Any]:
        """What `played` holds for a turn."""
        entry = self.journey.route.parts[place.part].played.get(place.name)
        return entry.as_data() if entry else {}

    # Moving about.

    def go_to(self, stop: Stop) -> "Logbook":
        return self._begun()._changed({("log", "next"): _name(stop)})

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
            book = book._begun()._with_die(stop)._kept(through=stop)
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
        book, route = self, self.journey.route
        changes: Changes = {(route.parts_key, fork.position, "taken"): fork.ways[way].name}
        if way == fork.followed and self._has_days_beyond(fork):
            return book._changed(changes)
        before = [turn.place for turn in book.journey.turns if route.sites[turn.place.part].position < fork.position]
        staying = sum(day.turn in map(str, before) for day in history.logged_days(route))
        beyond = range(staying + 1, len(history.logged_days(route)) + 1)
        book = book._changed({("log", "days", str(number)): None for number in beyond})
        # The last day before a fork may run on into the way.
        return book._rewritten(changes, before[-1] if before else None)

    def answer(self, place: Place, typed: str) -> "Logbook":
        """Record what the GM typed about a turn, such as `7, kit no, rations +2`."""
        game, die = self.journey.game, self.journey.dice.rules.main_die
        return self.record(place, for_turn(typed, game, self.turn_at(place), die, self.played_at(place)))

    def record(self, place: Place, keys: Mapping[str, Any]) -> "Logbook":
        """Set override keys on a turn. It raises `NotUnderstoodError` for one that the turn has no use for."""
        book, keys, rules = self._begun(), dict(keys), self.journey.dice.rules
        if place == self.journey.turns[0].place and "checklist" in keys:  # Nobody has left yet.
            planned = self.turn_at(place).overrides.get("checklist", {})
            ticks = {check: tick for check, tick in keys["checklist"].items() if tick != planned.get(check)}
            book = book.set_out({"checklist": ticks})
            if book.days_of(place) != self.days_of(place):  # Or else the part has a check of its own in the way.
                del keys["checklist"]
        path, before = self._path(place), self.played_at(place)
        # A die is either given or drawn again, and the later word stands.
        if "reroll" in keys:
            keys = dict.fromkeys(key for key in rules.rerolled if key in before) | keys
        elif rules.main_die in keys and "reroll" in before:
            keys["reroll"] = None
        is_new = not {"reroll", "retell", "text"}.isdisjoint(keys)
        book = book._rewritten({(*path, key): value for key, value in keys.items()}, place, afresh=is_new)
        for key, value in keys.items():
            options = book.turn_at(place).choices[key].options if key in book.turn_at(place).choices else ()
            meant = [option for option in options if isinstance(option, str) and fold(option) == fold(str(value))]
            if meant and value not in meant and key not in book.turn_at(place).used:  # A name in other capitals.
                book = book._rewritten({(*path, key): meant[0]}, place)
            if reason := why_unused(book.turn_at(place), key):
                raise NotUnderstoodError(f"{sentence(spoken(key))} can't be used. {reason}")
        return book

    def clear(self, place: Place) -> "Logbook":
        """Put a turn back as the plan has it."""
        book = self._begun()
        if not any(day.turn == str(place) for day in history.logged_days(book.journey.route)):
            return book._rewritten({self._path(place): None}, place)
        return book._rewritten({self._path(place): {}}, place, afresh=True)._with_die(place)

    def arrive(self, blank: Blank, value: Value) -> "Logbook":
        """Set a field of the Arrival State. One that is as the days give it is left to follow them."""
        offer = self.journey.worked_out_arrival[blank.key]
        if value in (None, "") and isinstance(offer, str):
            value = ""  # Written, to overrule the offer.
        elif value == "" or (str(value) == str(offer) and not blank.either):
            value = None
        try:
            return self._begun()._changed({("arrival", blank.key): _as_entry(value)})
        except BadInputError as error:
            raise _not_understood(error) from None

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
                book = (book._begun() if book.journey.logged_turns else book)._by_way(fork, way)
        return book._with_own_ticks(filled)

    def _with_own_ticks(self, filled: Filled) -> "Logbook":
        """What is ticked for one part alone goes on its first turn."""
        book = self
        for part in dict.fromkeys(turn.place.part for turn in self.journey.turns):
            first = next(turn for turn in book.journey.turns if turn.place.part == part)
            if own := self.journey.game.read_own_ticks(book.journey.route, first, filled.ticks):
                path = self._path(first.place)
                book = book._begun()._rewritten({(*path, *key): value for key, value in own.items()}, first.place)
        return book

    def _has_days_beyond(self, fork: Fork) -> bool:
        sites = self.journey.route.sites
        return any(sites[turn.place.part].position >= fork.position for turn in self.journey.logged_turns)

    def amended(self) -> "Logbook":
        """The logged days written again, as the route now gives them."""
        route, days = self.journey.route, history.logged_days(self.journey.route)
        # A part that was moved took its `played` with it, so its days are asked about again where it now is.
        moved = next((nth for nth, day in enumerate(days) if history.has_moved(route, day)), len(days))
        return self._changed({("log", "days", str(nth + 1)): None for nth in range(moved, len(days))})._rewritten({})

    # Keeping the `log` section true.

    def _before_leaving(self, changes: Changes) -> "Logbook":
        if not changes:
            return self
        return (self._begun() if self.journey.logged_turns else self._stamped())._rewritten(changes)

    def _begun(self) -> "Logbook":
        """With a `log` section, which takes in whatever was typed under `played` before there was one."""
        if self.journey.route.log:
            return self
        stop, logged = self.stop, self.journey.logged_turns
        book = self._stamped()
        for turn in filter(history.needs_logging, logged):
            book = book._with_die(turn.place)
        book = book._changed({("log", "next"): _name(stop)})
        if not logged:
            return book
        # From here on, these follow the days by themselves.
        written, offers = self.journey.route.written_arrival, self.journey.worked_out_arrival
        either = {blank.key for blank in self.journey.game.arrival if blank.either}
        following = [key for key in written.keys() - either if written[key] == offers[key]]
        return book._kept(through=logged[-1].place)._changed({("arrival", key): None for key in sorted(following)})

    def _stamped(self) -> "Logbook":
        """In today's format, with whatever an older log needs to keep its days written out."""
        upgrade = self.journey.source.upgrade
        return self._changed({**(upgrade.changes if upgrade else {}), ("version",): ROUTE_VERSION})

    def _with_die(self, place: Place) -> "Logbook":
        """The die is written under `played` even where it went to plan."""
        die, played = self.journey.dice.rules.main_die, self.played_at(place)
        face = self.turn_at(place).face(die)
        if face is None:
            return self._changed({(*self._path(place), die): None} if played else {self._path(place): {}})
        return self if {die, "reroll"} & played.keys() else self._changed({(*self._path(place), die): face})

    def _rewritten(self, changes: Changes, place: Place | None = None, afresh: bool = False) -> "Logbook":
        """Make changes that may alter logged days, from a turn on or from the start, and log those days again.

        They keep their dice, and their words where the same thing still happens. With `afresh` the turn itself doesn't.
        """
        route = self.journey.route
        old = dict(route.log.days) if route.log else {}
        turns = [day.turn for day in old.values()]
        first = turns.index(str(place)) if str(place) in turns else len(turns) if place else 0
        loosened: Changes = {}
        for number, day in list(old.items())[first:]:
            loosened["log", "days", number, "choices"] = None
            if afresh and day.turn == str(place):
                loosened["log", "days", number, "dice"] = None
                del old[number]
        try:
            source = self.journey.source.changed(changes | loosened)
        except BadInputError as error:
            raise _not_understood(error) from None
        journey = self.journey.with_log(source, holds_to_log=False)
        still_logged = []
        for turn in journey.turns:
            if str(turn.place) not in turns and history.needs_logging(turn):
                break
            still_logged.append(turn.place)
        book = Logbook(journey)
        if not turns:
            return Logbook(journey.with_log(source))
        return book._kept(still_logged[-1] if still_logged else None, words_of=list(old.values()))

    def _kept(self, through: Place | None, words_of: list[LoggedDay] | None = None) -> "Logbook":
        """Write every day up to a turn's end into the `log` section, with the quiet days that follow it."""
        journey, before = self.journey, history.logged_days(self.journey.route)
        places = [turn.place for turn in journey.turns]
        count = places.index(through) + 1 if through else 0
        while count and count < len(places) and not history.needs_logging(journey.turns[count]):
            count += 1
        unwritten = {str(turn.place): turn for turn in journey.turns[:count]}
        days = [day for day in journey.run.days if day.slot in unwritten]
        if words_of is None and len(days) <= len(before):
            return self
        kept_words: dict[object, list[Framing]] = defaultdict(list)
        for old in words_of or ():
            kept_words[_story(old.turn, old.was)].append(history.framing_of(old))
        keys = list(journey.game.override_model.model_fields)
        changes: Changes = {("log", "days", str(number)): None for number in range(len(days) + 1, len(before) + 1)}
        for day in days:
            same_story = kept_words[_story(day.slot, history.outcome_of(day))]
            framing = same_story.pop(0) if same_story else journey.script[day.scene]
            changes["log", "days", str(day.day)] = history.entry_for(day, unwritten.pop(day.slot, None), framing, keys)
        packed = self._packed() if days else {}
        changes["log", "route"] = history.rules_keys(journey.source.changed(packed) if packed else journey.source)
        return self._changed(changes | packed)

    def _packed(self) -> Changes:
        """Supplies that would be reckoned otherwise by another way are written down, since the party has left."""
        game, route = self.journey.game, self.journey.route

        def supplies(way: Route) -> dict[str, Any]:
            return dict(dict(game.as_packed(way))["supplies"].given())

        still_open = route.ways_through() if self.journey.forks_ahead else []
        return {
            ("played", "supplies", key): amount
            for key, amount in supplies(route).items()
            if any(supplies(way)[key] != amount for way in still_open)
        }

    def _changed(self, changes: Changes) -> "Logbook":
        if not changes:
            return self
        return Logbook(self.journey.with_log(self.journey.source.changed(changes)))

    def _path(self, place: Place) -> KeyPath:
        return *self.journey.route.part_path(place.part), "played", place.name


def _name(stop: Stop) -> str:
    return f"arrival {stop.key}" if isinstance(stop, Blank) else str(stop)


def _story(turn: str, was: Mapping[str, str]) -> tuple[str | None, ...]:
    """Days that agree in this much are told in the same words."""
    return turn, *(was.get(key) for key in ("event", "natural", "result", "lost_day"))


def _as_entry(value: Value) -> Value:
    """Several lines are written as a list."""
    return value.splitlines() if isinstance(value, str) and "\n" in value else value


def _not_understood(error: BadInputError) -> Exception:
    """An error at a line of the route is the fault of the answer that was about to be written there."""
    if any(problem.line is None for problem in error.problems):
        return error
    return NotUnderstoodError(" ".join(f"{problem.cause} {problem.remedy}" for problem in error.problems))
