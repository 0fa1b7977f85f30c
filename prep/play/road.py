"""Plays a route's turns from wherever the party stands. It looks only forward."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from prep.core.accounts import Accounts
from prep.core.english import json_number, listing, number, spoken
from prep.core.errors import Fault
from prep.core.fields import as_plain_data
from prep.core.played import Checkpoint, PlayedTurn
from prep.core.rules import Turn, TurnPlace
from prep.core.run import Day
from prep.engine.play import RouteDice
from prep.games.game import AnyGame, Pins
from prep.route.forks import AnyGraph, Fork
from prep.route.model import Route


class Rolled(NamedTuple):
    """A turn as today's rules play it."""

    before: Checkpoint
    turn: Turn[Any, Any]
    value: PlayedTurn
    faults: Sequence[Fault]
    notice: str


class Road:
    """One route under one seed, along one way. A turn that was `logged` keeps its dice wherever it is played."""

    def __init__(
        self,
        game: AnyGame,
        graph: AnyGraph,
        seed: str,
        logged: Sequence[PlayedTurn] = (),
        older_rulings: Pins | None = None,
    ) -> None:
        route: Route = graph.route
        self.game, self.graph, self.route, self.ledger = game, graph, route, game.rules.ledger(route)
        self.older_rulings = older_rulings
        self.keys = [identity.key for identity in route.in_file.identities]
        self.dice = self._holding(RouteDice.of(route, self.ledger.rules, seed, played=True), logged)

    def _holding(self, dice: RouteDice, logged: Sequence[PlayedTurn]) -> RouteDice:
        """A die that the GM typed, or drew again, goes by what `played` now says."""
        overrides, indexes = [dict(part) for part in dice.overrides], {key: at for at, key in enumerate(self.keys)}
        for turn in (turn for turn in logged if turn.part_key in indexes):
            place = TurnPlace(indexes[turn.part_key], turn.place.name)
            typed = self.typed_for(place)
            drawn_again = dice.rules.rerolled if typed.get("reroll") != turn.typed.get("reroll") else ()
            held = {name: faces for name, faces in turn.dice.items() if name not in (*turn.typed, *typed, *drawn_again)}
            overrides[place.part][place.name] = {**overrides[place.part].get(place.name, {}), **held}
        return dice._replace(overrides=overrides)

    def typed_for(self, place: TurnPlace) -> dict[str, Any]:
        """What `played` holds for a turn."""
        entry = self.route.parts[place.part].played.get(place.name)
        return as_plain_data(entry) if entry else {}

    def place_on(self, morning: Checkpoint) -> TurnPlace:
        _, name = self.ledger.rules.place(self.ledger.state(morning))
        return TurnPlace(morning.part, name or str(morning.turns + 1))

    def play(
        self,
        evening: Checkpoint,
        pins: Mapping[str, Any] = {},
        place: TurnPlace | None = None,
    ) -> Rolled | None:
        """The next turn, with `pins` over its overrides."""
        if not (morning := self.ledger.morning_after(evening)):
            return None
        place = place or self.place_on(morning)
        state = self.ledger.state(morning)
        if self.older_rulings:
            pins = {**self.older_rulings(self.dice.with_pins(place, pins), state, place), **pins}
        turn = self.dice.play_turn(state, place, pins)
        days, after, faults, notice = self.ledger.book(turn, evening, morning)
        accounts = Accounts(after.party, {})
        accounts.recount(turn.overrides.get("supplies", {}))
        days[-1] = _with_the_count(days[-1], turn.overrides.get("supplies", {}))
        turns = morning.turns + (place.number is not None) if after.part == morning.part else 0
        after = after._replace(day=days[-1].day, party=accounts.party, turns=turns, gave_up=turn.gives_up)
        value = PlayedTurn(
            part_key=self.keys[place.part],
            place=place,
            dice=dict(turn.faces),
            choices=as_plain_data({name: choice.value for name, choice in turn.choices.items()}),
            days=tuple(days),
            after=after,
            is_quiet=not turn.totals.events,
            typed=self.typed_for(place),
        )
        return Rolled(evening, turn, self.with_end_marked(self.with_remarks(value)), faults, notice)

    def play_on(self, evening: Checkpoint) -> Iterator[Rolled]:
        """To the journey's end."""
        while rolled := self.play(evening):
            yield rolled
            evening = rolled.value.after

    def play_for_the_record(
        self, evening: Checkpoint, pins: Mapping[str, Any] = {}, place: TurnPlace | None = None
    ) -> Rolled | None:
        """As `play`, but it never goes on to a way that the party hasn't chosen."""
        rolled, last_part = self.play(evening, pins, place=place), self.last_part_before_a_choice
        if rolled is None or last_part is None or not rolled.value.after.has_reached_the_end_of(last_part):
            return rolled
        morning = self.ledger.morning_after(evening)
        if not morning or morning.part > last_part:
            return None
        if not (stop := self.ledger.stop_at_the_end_of(last_part, morning)):
            return rolled
        halted = self.play(evening, {**pins, **stop}, place=place)
        return halted and halted._replace(value=halted.value._replace(waits_at_a_fork=True))

    @cached_property
    def last_part_before_a_choice(self) -> int | None:
        """-1 if the route begins with a fork that is still open, and None if no fork is."""
        first = next((fork.position for fork in self.graph.forks if not fork.is_chosen), None)
        return None if first is None else sum(site.position < first for site in self.route.sites) - 1

    def fork_waited_at(self, turn: PlayedTurn) -> Fork | None:
        """If the route no longer has a fork there, the turn simply ended where it stopped."""
        following = self.route.sites[turn.after.part + 1 :][:1] if turn.waits_at_a_fork else ()
        return next((fork for fork in self.graph.forks for site in following if fork.position == site.position), None)

    def set_up_again(self, turn: PlayedTurn, evening: Checkpoint) -> Rolled:
        """A played turn set up again from its own morning, for its card and its form. No day is taken from it."""
        choices = {name: value for name, value in turn.choices.items() if isinstance(value, int | str)}
        rolled = self.play(evening, choices, turn.place)
        assert rolled, "A turn was played from there."
        return rolled

    def with_remarks(self, turn: PlayedTurn) -> PlayedTurn:
        """With the GM's note, recap and person met as the route now has them."""
        given = self.dice.overrides[turn.place.part].get(turn.place.name, {})
        first = turn.days[0]._replace(
            note=given.get("note", ""), recap=given.get("recap", ""), met=given.get("met", "")
        )
        return turn._replace(days=(first, *turn.days[1:]))

    def with_end_marked(self, turn: PlayedTurn) -> PlayedTurn:
        """With each day marked where it ends on today's road, which may have grown since it was played."""
        after = turn.after
        left = 0 if after.done is None else json_number(self.route.parts[after.part].length - after.done)

        def at_its_end(day: Day) -> Day:
            return day._replace(
                runs_on_to=None if (day.part, day.remaining) == (after.part, left) else (after.part, left)
            )

        if all((day.ends_in, day.left) == (after.part, left) for day in turn.days):
            return turn
        return turn._replace(days=tuple(map(at_its_end, turn.days)))


def _with_the_count(day: Day, counted: Mapping[str, Any]) -> Day:
    """The next day starts from what the players counted, and not from this one's figures, so the GM must see it."""
    if not (amounts := [f"{spoken(key)} {number(amount)}" for key, amount in counted.items() if key != "slips"]):
        return day
    count = f"then the players counted {listing(amounts)}"
    return day._replace(outcome="; ".join(filter(None, (day.outcome, count))))
