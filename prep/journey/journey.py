"""One route under one seed. Each part is worked out when it is first asked for."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from prep.core.errors import BadInputError, Notice, refusal
from prep.core.rules import Turn
from prep.core.run import Framing, Run
from prep.engine.forecast import QUICK, forecast
from prep.engine.play import RouteDice
from prep.files.document import LARGEST_FILE, Document
from prep.games.game import question
from prep.journey.route_file import RouteFile
from prep.layout.packet import AnyPacket, Packet, Selection
from prep.words.narrator import History
from prep.words.own import OwnWords


class Journey:
    """The journey as the file has it: the plan, under whatever was played. An archive gives what it recorded."""

    def __init__(self, source: RouteFile, seed: str, *, played: bool = True) -> None:
        self.source, self.route, self.game, self.seed = source, source.route, source.game, seed
        self.is_played = played and self.route.is_played
        is_recorded = source.archive and source.archive.record.seed == seed
        self.record = source.archive.record if source.archive and is_recorded else None
        self._replays = self.record is not None and self.record.is_played == self.is_played

    @cached_property
    def plan(self) -> "Journey":
        """The same journey without what happened at the table."""
        return Journey(self.source, self.seed, played=False) if self.is_played else self

    @cached_property
    def dice(self) -> RouteDice:
        dice = RouteDice.of(self.route, self.game.rules(self.route), self.seed, played=self.is_played)
        if not (self.record and self._replays):
            return dice
        overrides = [dict(part) for part in dice.overrides]
        for turn in self.record.turns:
            overrides[turn.part][turn.name] = {**overrides[turn.part].get(turn.name, {}), **turn.dice, **turn.choices}
        return dice._replace(overrides=overrides)

    @cached_property
    def turns(self) -> list[Turn[Any, Any]]:
        if not self.record:
            return self.dice.play_journey()
        with suppress(LookupError, TypeError, ValueError):  # The rules may no longer know a recorded choice.
            turns = self.dice.play_journey()
            if course(self.game.recount(self.route, turns)) == course(self.run):
                return turns
        cause = "today's rules no longer give the days that this archive records, so its cards can't be rebuilt."
        raise refusal(self.source.path, cause, "`prep archive` and `prep roll` still give it as it was recorded.")

    @cached_property
    def run(self) -> Run:
        if self.record:
            return self.record.journey if self._replays else self.record.plan
        days, arrival = self.game.recount(self.route, self.turns)
        real = self.route.written_arrival if self.is_played else {}
        return Run(days, arrival | real)

    @cached_property
    def own_words(self) -> OwnWords:
        """The GM's framings file, read and checked."""
        if not self.route.framings:
            return OwnWords()
        from prep.words.framings_file import read_own_words

        name = str(self.source.path.parent / self.route.framings)
        try:
            return read_own_words(
                Document.read(name, self.source.companion("framings", LARGEST_FILE)), self.game.vocabulary
            )
        except BadInputError:
            if self.source.archive:  # It has its words already, and can't be mended.
                return OwnWords()
            raise

    @cached_property
    def cards(self) -> Any:
        """The game's own cards. An archive's days keep their words, whatever the library would give today."""
        cards = self.game.cards(self.route, self.dice, self.turns)
        if not self.record:
            return cards
        words, _ = self.game.narrate(cards, self.own_words, self._history_before)
        today = self.game.script(cards, words, self.turns)
        overrides = [dict(part) for part in self.dice.overrides]
        first_scenes = {day.slot: day.scene for day in reversed(self.run.days)}
        for turn in self.turns:
            scene, given = first_scenes[str(turn.place)], overrides[turn.place.part]
            if self.script[scene].aloud != today[scene].aloud:
                given[turn.place.name] = {**given.get(turn.place.name, {}), "text": self.script[scene].aloud}
        dice = self.dice._replace(overrides=overrides)
        return self.game.cards(self.route, dice, dice.play_journey())

    @property
    def _history_before(self) -> History:
        """The plan is told first, so that a card keeps the words that it was printed with."""
        return self.plan._narration[1] if self.is_played else History()

    @cached_property
    def _narration(self) -> tuple[Any, History]:
        return self.game.narrate(self.cards, self.own_words, self._history_before)

    @property
    def words(self) -> Any:
        """The game's own words for its cards."""
        return self._narration[0]

    @cached_property
    def script(self) -> dict[str, Framing]:
        """The words for each day lived, by its `scene`."""
        if self.record:
            return self.record.script if self._replays else self.record.script | self.record.plan_script
        return self.game.script(self.cards, self.words, self.turns)

    def for_the_gm(self, notices: Sequence[Notice], selection: Selection) -> AnyPacket:
        """What the GM's pages are made from."""
        return Packet(
            route=self.route,
            is_played=self.is_played,
            run=self.run,
            events=frozenset(event for turn in self.turns for event in turn.totals.events),
            cards=self.cards,
            words=self.words,
            odds=forecast(self.dice.rules, question(self.game), QUICK),
            notices=notices,
            rations=self.game.rations(self.route),
            stocks=self.game.stocks(self.route),
            arrival=self.game.arrival,
            selection=selection,
        )


def course(run: Run) -> list[tuple[object, ...]]:
    """What two tellings of one journey must agree on."""
    return [(day.slot, day.natural, day.event, day.remaining, day.rations) for day in run.days]
