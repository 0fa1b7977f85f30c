"""Write what happened at the table into a route. The terminal and the browser both log through this.

A `Logbook` never changes: each method gives the next one, with its route changed and not yet saved.
An answer about a turn that is not yet confirmed is a draft. One about a confirmed turn is a correction.
"""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any, NamedTuple

from prep.core.english import fold, listing, sentence, spoken
from prep.core.errors import BadInputError, NotUnderstoodError
from prep.core.played import PlayedTurn, words_told
from prep.core.remedies import Advice
from prep.core.rules import TurnPlace
from prep.core.run import Day, Value
from prep.games.forms import Offer
from prep.play import past
from prep.play.corrections import replay_turns_from
from prep.play.journey import Journey
from prep.play.notices import why_unused
from prep.play.opening import journey_as_saved
from prep.play.road import Rolled
from prep.reading.log_text import Log
from prep.reading.route_file import RouteFile
from prep.recording.answers import OPTION, check_has_no_note, for_a_wound, for_turn
from prep.recording.log_writing import Changes, played_path, with_log_written
from prep.recording.stops import DEPARTURE, Stop, WhichWay, name_of, stop_in_hand, stops_of
from prep.recording.telling import telling_of
from prep.route.forks import Fork
from prep.route.model import ROUTE_VERSION
from prep.route.sheets import Blank
from prep.words.effects import with_the_healed

LET_PREP_ROLL = "roll"


class Logbook(NamedTuple):
    journey: Journey

    # Where the log stands.

    @property
    def stops(self) -> list[Stop]:
        return stops_of(self.journey)

    @property
    def stop(self) -> Stop:
        return stop_in_hand(self.journey)

    @property
    def days_confirmed(self) -> list[Day]:
        return [day for turn in self.journey.played for day in turn.days]

    def fork_at(self, stop: WhichWay) -> Fork:
        """Its `ways` are what to offer, and `followed` is the one that `accept` would take."""
        return self.journey.graph.fork_at(stop.position)

    def rolled_at(self, place: TurnPlace) -> Rolled:
        """A turn that is confirmed, or the first that is not."""
        if found := [rolled for rolled in self._with_its_quiet_days(place) if rolled.value.place == place]:
            return found[0]
        raise NotUnderstoodError("The route now has another day before this one.", Advice.STOP_LOGGING_AND_AMEND)

    def turns_at(self, place: TurnPlace) -> list[PlayedTurn]:
        """A turn and the quiet days that go with it, each with its words and with what is told if it is confirmed."""
        journey = self.journey
        earlier = {turn.name: turn for turn in journey.history}

        def as_shown(rolled: Rolled) -> PlayedTurn:
            known = earlier.get(rolled.value.name)
            if known and not known.is_set_aside:
                return known
            return journey.with_words_and_told(rolled._replace(value=rolled.value._replace(told=known and known.told)))

        return list(map(as_shown, self._with_its_quiet_days(place)))

    def _with_its_quiet_days(self, place: TurnPlace) -> list[Rolled]:
        journey = self.journey
        if (nth := journey.nth_played(place)) is not None:
            first = 0 if all(turn.is_quiet for turn in journey.played[:nth]) else nth
            quiet_after = sum(1 for _ in takewhile(lambda turn: turn.is_quiet, journey.played[nth + 1 :]))
            return list(map(journey.set_up_again, range(first, nth + 1 + quiet_after)))
        found: list[Rolled] = []
        while rolled := journey.road.play_for_the_record(found[-1].value.after if found else journey.now):
            if not rolled.value.is_quiet and not all(each.value.is_quiet for each in found):
                break
            found.append(rolled)
        return found

    def die_wanted(self, place: TurnPlace) -> str | None:
        """The next of the players' dice that a turn can't be confirmed without."""
        if self.journey.nth_played(place) is not None:
            return None
        return next(iter(self.journey.dice_lacking(self.rolled_at(place))), None)

    def offers_at(self, place: TurnPlace) -> list[Offer]:
        """The options on a turn's card. There are none while they may hang on a player's die that is still to come."""
        words = next(turn.words[0] for turn in self.turns_at(place) if turn.place == place)
        offers = self.journey.game.prompts.offers(self.rolled_at(place).turn, words.options)
        die = self.die_wanted(place)
        return offers if not die or any(offer.die == die for offer in offers) else []

    def needs_an_ending(self, place: TurnPlace) -> bool:
        """Whether the turn has a scene that no card can end, so that the GM is asked for a `recap`."""
        days = (day for turn in self.turns_at(place) for day in turn.days)
        return not self.die_wanted(place) and any(map(self.journey.game.prompts.is_played_out, days))

    def cost_assumed(self, place: TurnPlace) -> str:
        """What they pay until the log is told which option they took. It is empty if there is no need to ask."""
        cost = self.journey.game.prompts.cost_assumed(self.rolled_at(place).turn)
        return cost if cost and self.offers_at(place) else ""

    # Moving about.

    def go_to(self, stop: Stop) -> "Logbook":
        return self._with_turns(tuple(self.journey.history), stop)

    def back(self) -> "Logbook":
        return self.go_to(self.stops[max(self.stops.index(self.stop) - 1, 0)])

    def accept(self) -> "Logbook":
        """Confirm the stop in hand as it stands, and go on to the next."""
        stop, book = self.stop, self
        if isinstance(stop, TurnPlace) and self.journey.nth_played(stop) is None:
            return self._confirm(stop)
        if stop == DEPARTURE:
            book = book.with_departure_keys(self.journey.game.prompts.departure_to_keep(self.journey.overview))
        elif isinstance(stop, WhichWay):
            book = book.take_way(stop, book.fork_at(stop).followed)
        return book.go_to(book._stop_after(stop))

    def _stop_after(self, stop: Stop) -> Stop:
        stops = self.stops
        return stops[min(stops.index(stop) + 1, len(stops) - 1)]

    def _confirm(self, place: TurnPlace) -> "Logbook":
        journey = self.journey
        if die := self.die_wanted(place):
            raise NotUnderstoodError(f"{journey.game.prompts.forms.question(die)} is a player's die. Give it first.")
        new = self.turns_at(place)
        earlier = [turn for turn in journey.history if turn.name not in {each.name for each in new}]
        log = journey.log._replace(start=journey.start, turns=(*earlier, *new))
        if any(turn.is_set_aside for turn in earlier):
            log = replay_turns_from(journey.road, log, len(log.on_the_road), journey.dice_lacking)
            book = Logbook(journey.with_log(log))
            return book.go_to(book._stop_after(place))
        return self._with_turns(log.turns, self._stop_after(place))

    def _with_turns(self, turns: tuple[PlayedTurn, ...], stop: Stop) -> "Logbook":
        """For turns that are as the journey has them, so that its cards needn't be worked out again."""
        written = with_log_written(self.journey, turns, name_of(stop))
        if written.plan is self.journey.plan and "narration" in vars(self.journey):
            written.narration = self.journey.narration
        return Logbook(written)

    def forget(self) -> "Logbook":
        """Take back the last confirmed turn, and what was told of it. What was typed for it stays, as a draft."""
        journey, turns = self.journey, list(self.journey.history)
        if not journey.played:
            raise NotUnderstoodError("No day is logged yet, so there is none to forget.")
        while (last := turns.pop()).is_quiet or last.is_set_aside:
            if not turns:
                break
        if all(turn.is_quiet for turn in turns):
            turns = []
        path, die = played_path(journey.route, last.place), journey.dice.rules.main_die
        on_the_card = journey.plan.along(journey.graph.choices).dice.for_turn(last.place)
        is_the_cards = last.dice.get(die) == [on_the_card.look(journey.game.prompts.forms.main_die_sides, die)]
        is_withheld = last.typed.get("heard") in ("no", "special")
        taken_back = {"heard": "no" if is_withheld else None, **({die: None} if is_the_cards else {})}
        changes: Changes = {(*path, key): value for key, value in taken_back.items() if key in last.typed}
        if not is_withheld and last.typed.keys() <= taken_back.keys():
            changes = {path: None}
        log = journey.log._replace(turns=tuple(turns))
        return Logbook(journey.with_log(log)).go_to(last.place).with_keys_edited(changes)

    # Recording.

    def with_departure_keys(self, keys: Mapping[str, Mapping[str, Any]]) -> "Logbook":
        """Record what the party really left with, under the keys of the route's own `played`."""
        return self.with_keys_edited(
            {("played", group, key): value for group in keys for key, value in keys[group].items()}
        )

    def take_way(self, stop: WhichWay, way: int) -> "Logbook":
        """Record the way that the party took. Any days that were logged on another are set aside."""
        path = (self.journey.route.parts_key, stop.position, "taken")
        return self.with_keys_edited({path: self.fork_at(stop).ways[way].name})

    def answer(self, place: TurnPlace, typed: str) -> "Logbook":
        """Record what the GM typed about a turn, such as `7, rations +2`."""
        journey, rolled = self.journey, self.rolled_at(place)
        turn = rolled.turn
        if (die := self.die_wanted(place)) and (typed.isdecimal() or fold(typed) == LET_PREP_ROLL):
            given = list(turn.overrides.get(die, ()))
            faces = [*given, typed if typed.isdecimal() else turn.faces[die][len(given)]]
            typed = f"{die} {' '.join(map(str, faces))}"
        if wounds := for_a_wound(typed, turn.overrides.get("wounds", {}), rolled.value.after.party):
            return self.record(place, wounds)
        keys = for_turn(typed, journey.game, turn, journey.dice.rules.main_die, journey.road.typed_for(place))
        option = keys.pop(OPTION, None)
        book = self.record(place, keys)  # These come first, since a die may bring other options.
        return book if option is None else book.take_option(place, option)

    def take_option(self, place: TurnPlace, number: int) -> "Logbook":
        """It is saved as the keys that it stands for, so that the day never depends on the card's words."""
        offers = self.offers_at(place)
        if not offers and (die := self.die_wanted(place)):
            raise NotUnderstoodError(f"{self.journey.game.prompts.forms.question(die)} comes before any option.")
        if not offers:
            raise NotUnderstoodError("This day has no options to choose from.")
        if not 1 <= number <= len(offers):
            raise NotUnderstoodError(f"Type {listing((f'{OPTION} {n + 1}' for n in range(len(offers))), 'or')}.")
        taken = offers[number - 1]
        typed = self.journey.road.typed_for(place)
        unrolled = {offer.die: None for offer in offers if offer.die != taken.die and offer.die in typed}
        return self.record(place, {**taken.keys, **unrolled})

    def record(self, place: TurnPlace, keys: Mapping[str, Any]) -> "Logbook":
        """Set override keys on a turn. It raises `NotUnderstoodError` for one that the turn can't take."""
        book, rules = self, self.journey.dice.rules
        keys = dict(self.journey.game.prompts.in_full(self.journey.route, keys))
        path, before = played_path(self.journey.route, place), self.journey.road.typed_for(place)
        # A die is either given or drawn again, and the later word stands.
        if "reroll" in keys:
            keys = dict.fromkeys(key for key in rules.rerolled if key in before) | keys
        elif rules.main_die in keys and "reroll" in before:
            keys["reroll"] = None
        book = book.with_keys_edited({(*path, key): value for key, value in keys.items()})
        for key, value in keys.items():
            book = book._checked(place, key, value)
        if keys.get("heard") == "special" and not telling_of(book.turns_at(place)).has_own_scene:
            raise NotUnderstoodError("This day has no scene of your own to read out.")
        if keys.get("heard") and book.journey.nth_played(place) is not None:
            return book._told_again(place)
        if "heard" not in keys and before.get("heard", "no") != "no" and book._aloud(place) != self._aloud(place):
            return book.with_keys_edited({(*path, "heard"): None})  # It was said of other words.
        return book

    def _checked(self, place: TurnPlace, key: str, value: object) -> "Logbook":
        book, rolled = self, self.rolled_at(place)
        options = rolled.turn.choices[key].options if key in rolled.turn.choices else ()
        meant = [option for option in options if isinstance(option, str) and fold(option) == fold(str(value))]
        if meant and value not in meant and rolled.turn.choices[key].value != meant[0]:  # A name in other capitals.
            book = self.with_keys_edited({(*played_path(self.journey.route, place), key): meant[0]})
        unpinned = book.journey.road.play_for_the_record(book.rolled_at(place).before)
        assert unpinned
        if key != "reroll" and (reason := why_unused(book.journey.game, unpinned.turn, key)):
            raise NotUnderstoodError(f"{sentence(spoken(key))} can't be used. {reason}")
        for fault in unpinned.faults:
            if fault.path == (key,) or (key == "change" and isinstance(value, Mapping) and fault.path[0] in value):
                raise NotUnderstoodError(sentence(fault.cause), fault.advice)
        return book

    def _aloud(self, place: TurnPlace) -> list[str]:
        every_day = (words for turn in self.turns_at(place) for words in turn.words)
        return [text for words in every_day for text in (words.whatever_they_choose, words.prepared) if text]

    def _told_again(self, place: TurnPlace) -> "Logbook":
        """The GM's word goes for the quiet days too, and for what is left of any that a correction took away."""
        heard, shown = self.journey.road.typed_for(place)["heard"], {turn.name for turn in self.turns_at(place)}
        turns: list[PlayedTurn] = []
        follows_it = self.journey.played[0].name in shown  # The first day also holds those that were before it.
        for turn in self.journey.history:
            follows_it = turn.name in shown or (follows_it and turn.is_set_aside)
            if turn.name in shown:
                turns.append(turn._replace(told=tuple(words_told(words, heard) for words in turn.words)))
            elif not (follows_it and heard == "no"):
                turns.append(turn)
        return self._with_turns(tuple(turns), self.stop)

    def clear(self, place: TurnPlace) -> "Logbook":
        """Put a turn back as the plan has it."""
        is_confirmed = self.journey.nth_played(place) is not None
        return self.with_keys_edited({played_path(self.journey.route, place): {} if is_confirmed else None})

    def arrive(self, blank: Blank, value: Value) -> "Logbook":
        """Set a field of the Arrival State. One that is as the days give it is left to follow them."""
        offer = self.journey.worked_out_arrival[blank.key]
        check_has_no_note(str(value or "").replace(str(offer or ""), ""))
        if blank.key == "wounds":
            value = with_the_healed(self.journey.now.party, str(value or ""))
        if value in (None, "") and isinstance(offer, str):
            value = ""  # Written, to overrule the offer.
        elif value == "" or (str(value) == str(offer) and not blank.either):
            value = None
        return self.with_keys_edited({("arrival", blank.key): arrival_entry(value)})

    def with_keys_edited(self, changes: Changes) -> "Logbook":
        """With some keys of the route set, and any logged days that rest on them worked out again."""
        if not changes:
            return self
        journey, stop = self.journey, self.stop
        if journey.source.pending or journey.source.format < ROUTE_VERSION:
            journey = self.go_to(stop).journey
        try:
            source = journey.source.with_keys_set(changes)
        except BadInputError as error:
            if not error.faults:
                raise
            # The route's keys were sound before, so it is the answer that is wrong.
            raise NotUnderstoodError(*(text for each in error.problems for text in (each.cause, each.advice))) from None
        log = journey.log._replace(turns=tuple(journey.history), start=journey.start)
        graph = source.graph.with_what_was_played()
        corrected = _with_edits_applied(Journey(source, journey.seed, graph, log, journey.plan))
        stale = _stale_figures(journey.log, corrected) if journey.is_over else {}
        return Logbook(corrected).go_to(stop).with_keys_edited(stale)


def _with_edits_applied(edited: Journey) -> Journey:
    road, lacks_a_die = edited.road, edited.dice_lacking
    log, _ = past.log_under_edited_route(road, edited.log, lacks_a_die)
    log = past.run_on_into_the_way_taken(road, log, lacks_a_die)
    if len(log.on_the_road) < len(log.turns):
        log = replay_turns_from(
            road, log if log.on_the_road else log._replace(start=None), len(log.on_the_road), lacks_a_die
        )
    return edited.with_log(log)


def _stale_figures(before: Log, after: Journey) -> Changes:
    """A figure that the GM wrote on arrival was meant for the days as they then were, so it goes when they change."""
    turns, written = before.on_the_road, after.route.written_arrival
    if not written or after.played[: len(turns)] == turns:
        return {}
    then = after.road.ledger.arrival([day for turn in turns for day in turn.days], turns[-1].after)
    return {
        ("arrival", key): None
        for key, figure in written.items()
        if not isinstance(figure, str | bool) and then.get(key) != after.counted_arrival.get(key)
    }


def amend_log(source: RouteFile) -> tuple[Log, Logbook]:
    """The log as it was saved, and with all its days worked out again as the route now gives them."""
    as_saved = journey_as_saved(source, source.route.seed or "")
    saved = as_saved.log
    log, _ = past.log_under_edited_route(as_saved.road, saved, as_saved.dice_lacking)
    log = replay_turns_from(as_saved.road, log, 0, as_saved.dice_lacking)
    journey = as_saved.with_log(past.with_days_typed_by_hand(as_saved.road, log))
    stale = _stale_figures(saved, journey) if journey.is_over else {}
    return saved, Logbook(journey).go_to(stop_in_hand(journey)).with_keys_edited(stale)


def arrival_entry(value: Value) -> Value:
    """Several lines are written as a list."""
    return value.splitlines() if isinstance(value, str) and "\n" in value else value
