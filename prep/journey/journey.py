"""One route under one seed. Each part is worked out when it is first asked for."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from prep.booklets.record import Status
from prep.core.campaign import as_remembered
from prep.core.errors import Notice, refusal
from prep.core.forks import Choices, Fork
from prep.core.route import Route
from prep.core.rules import Rules, Turn
from prep.core.run import FOE, REST, Day, Framing, Run, Value, clues_found, people_met
from prep.engine.forecast import QUICK, Forecast, FromHere, forecast
from prep.engine.play import RouteDice
from prep.games.game import AnyGame, UnderWay, labels, question
from prep.journey import history
from prep.journey.own_words import own_words_of
from prep.journey.route_file import RouteFile
from prep.layout.packet import AnyPacket, ForkOdds, Packet, Selection, SoFar, WayOdds
from prep.layout.prose import name_in_prose
from prep.words.narrator import History
from prep.words.own import OwnWords

STORY_DAYS = 4
"""A packet for a journey under way retells this many."""


class Outlook(NamedTuple):
    """What a forecast starts from: the departure or, on a journey under way, where the party is."""

    game: AnyGame
    route: Route
    rules: Rules[Any, Any]
    days_so_far: int
    rations: int | None


class Journey:
    """The journey as the file has it: the plan, under whatever was played. An archive gives what it recorded.

    With `holds_to_log` off, the logged days may come out otherwise, which is how the log itself amends them.
    """

    def __init__(self, source: RouteFile, seed: str, *, played: bool = True, holds_to_log: bool = True) -> None:
        self.source, self.game, self.seed = source, source.game, seed
        self.is_played = played and source.route.is_played
        self.route = source.route.as_taken().as_set_out() if self.is_played else source.route
        is_recorded = source.archive and source.archive.record.seed == seed
        self.record = source.archive.record if source.archive and is_recorded else None
        self._replays = self.record is not None and self.record.is_played == self.is_played
        self._holds_to_log = holds_to_log and self.is_played
        self._other_ways: dict[Choices, Journey] = {}

    def along(self, choices: Choices) -> "Journey":
        """The same journey by other ways, at forks that are still ahead."""
        if choices == self.route.choices:
            return self
        if choices not in self._other_ways:
            self._other_ways[choices] = _ByOtherWays(self, choices)
        return self._other_ways[choices]

    @property
    def forks_ahead(self) -> list[Fork]:
        if not self.route.forks or self.status in ("arrived", "given_up"):
            return []
        behind = {fork.position for fork in self.forks_behind}
        return [fork for fork in self.route.forks if fork.position not in behind]

    def by_each_way(self, fork: Fork) -> list["Journey"]:
        """At other forks they keep to this journey's ways."""
        return [self.along(self.route.along_way(fork, way).choices) for way in range(len(fork.ways))]

    def ways_through(self) -> list["Journey"]:
        """By every choice that is left at the forks. There are none if no fork is ahead."""
        if self.route.forks and self.status in ("arrived", "given_up"):  # Like its outlook, these are its plan's.
            return self.plan.ways_through()
        ahead = {fork.position for fork in self.forks_ahead}
        options = [
            range(len(fork.ways)) if fork.position in ahead else [way]
            for fork, way in zip(self.route.forks, self.route.choices, strict=True)
        ]
        return [self.along(choices) for choices in product(*options)] if ahead else []

    @cached_property
    def plan(self) -> "Journey":
        """The same journey without what happened at the table."""
        return Journey(self.source, self.seed, played=False) if self.is_played else self

    def with_log(self, source: RouteFile, *, holds_to_log: bool = True) -> "Journey":
        """The journey of a file that differs only in what was played, so its plan needn't be worked out again."""
        journey = Journey(source, self.seed, holds_to_log=holds_to_log)
        if journey.is_played and source.route.version == self.source.route.version and not self.source.upgrade:
            journey.plan = self.plan
        return journey

    @cached_property
    def dice(self) -> RouteDice:
        dice = RouteDice.of(self.route, self.game.rules(self.route), self.seed, played=self.is_played)
        if not (self.record and self._replays):
            return history.under_history(dice, self.source) if self.is_played else dice
        overrides = [dict(part) for part in dice.overrides]
        for turn in self.record.turns:
            overrides[turn.part][turn.name] = {**overrides[turn.part].get(turn.name, {}), **turn.dice, **turn.choices}
        return dice._replace(overrides=overrides)

    @cached_property
    def turns(self) -> list[Turn[Any, Any]]:
        if not self.record:
            turns = self.dice.play_journey()
            if self._holds_to_log and history.logged_days(self.route):
                history.check_days_stand(self.source, self.game.recount(self.route, turns).days)
            return turns
        with suppress(LookupError, TypeError, ValueError):  # The rules may no longer know a recorded choice.
            turns = self.dice.play_journey()
            if course(self.game.recount(self.route, turns)) == course(self.run):
                return turns
        cause = "today's rules no longer give the days that this archive records, so its cards can't be rebuilt."
        raise refusal(self.source.path, cause, "`prep archive` and `prep roll` still give it as it was recorded.")

    @cached_property
    def logged_turns(self) -> list[Turn[Any, Any]]:
        """Those that have been played at the table."""
        if self.record and self._replays:
            logged = {day.slot for day in self.run.days[: self.record.days_logged]}
            return [turn for turn in self.turns if str(turn.place) in logged]
        return self.turns[: history.count_logged_turns(self.route, self.turns)] if self.is_played else []

    @cached_property
    def forks_behind(self) -> list[Fork]:
        """Those at which the party has chosen."""
        if not self.is_played:
            return []
        reached = self.route.sites[self.logged_turns[-1].place.part].position if self.logged_turns else -1
        return [fork for fork in self.route.forks if fork.taken is not None or fork.position <= reached]

    @cached_property
    def days_logged(self) -> int:
        if self.record:
            return self.record.days_logged if self._replays else 0
        logged = {str(turn.place) for turn in self.logged_turns}
        return sum(day.slot in logged for day in self._recounted.days)

    @property
    def status(self) -> Status:
        if self.record:
            return self.record.status if self._replays else "planned"
        if not self.logged_turns:
            return "planned"
        if len(self.logged_turns) < len(self.turns):
            return "under_way"
        return "given_up" if self.turns[-1].gives_up else "arrived"

    @cached_property
    def _recounted(self) -> Run:
        days, arrival = self.game.recount(self.route, self.turns)
        first_days = {day.slot: day.day for day in reversed(days)}
        for turn in self.turns:
            at, given = first_days[str(turn.place)] - 1, turn.overrides
            days[at] = days[at]._replace(recap=given.get("recap", ""), met=given.get("met", ""))
        for at, logged in enumerate(history.logged_days(self.route) if self._holds_to_log else ()):
            days[at] = days[at]._replace(title=logged.title)
        return Run(days, arrival)

    @cached_property
    def worked_out_arrival(self) -> dict[str, Value]:
        """The Arrival State as the days alone give it, with the people and clues that the players have heard of."""
        days, arrival = self._recounted
        if not self.days_logged:
            return arrival
        lived = days[: self.days_logged]
        people, clues = ("\n".join(found(lived, self.script)) or None for found in (people_met, clues_found))
        heard_of = {"npcs": people, "clues": clues, "finds": clues}
        return arrival | {key: value for key, value in heard_of.items() if key in arrival}

    @cached_property
    def run(self) -> Run:
        if self.record:
            return self.record.journey if self._replays else self.record.plan
        written = self.route.written_arrival if self.is_played else {}
        return Run(self._days_with_foes(), self.worked_out_arrival | written)

    def _days_with_foes(self) -> list[Day]:
        """The rules don't know where the cards have put a foe of the cast in a Threat's place."""
        days = self._recounted.days
        if not any(as_remembered(member, self.route.memory).foe for member in self.route.cast):
            return days
        foes = {scene: framing.name for scene, framing in self.script.items() if framing.role == FOE}
        retold = self.game.recount(self.route, self.turns, foes).days
        return [day._replace(outcome=again.outcome) for day, again in zip(days, retold, strict=True)]

    @cached_property
    def outlook(self) -> Outlook:
        """A journey that is over has nothing left to forecast, so it has the odds of its plan."""
        if self.status == "under_way":
            last_turn, last_day = self.logged_turns[-1], self.run.days[self.days_logged - 1]
            rations = None if last_day.rations is None else last_day.rations + last_turn.totals.gained
            return Outlook(self.game, self.route, FromHere(self.dice.rules, last_turn.after), self.days_logged, rations)
        route = self.route if self.status == "planned" else self.source.route
        return Outlook(self.game, route, self.game.rules(route), 0, self.game.rations(route))

    @cached_property
    def own_words(self) -> OwnWords:
        return own_words_of(self.source)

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

    @cached_property
    def _history_before(self) -> History:
        """The plan is told first, so that a card keeps the words that it was printed with."""
        if self.is_played:
            return self.plan._narration[1]
        return self._every_way_told(History.remembering(self.route.memory))

    def _every_way_told(self, told: History) -> History:
        """Each fork's first way, then each one's second, and so on, so that no card's words depend on `take`."""
        sizes = [len(fork.ways) for fork in self.route.forks]
        for nth in range(max(sizes, default=0)):
            way = self.along(tuple(min(nth, size - 1) for size in sizes))
            _, told = self.game.narrate(self.game.cards(way.route, way.dice, way.turns), self.own_words, told)
        return told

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
        days = self._recounted.days
        on_the_cards = self.game.script(self.cards, self.words, self.turns)
        script = {day.scene: Framing() if day.event == REST else on_the_cards[day.scene] for day in days}
        if not self.is_played:
            return script
        kept = history.logged_days(self.route) if self._holds_to_log else []
        turns = {str(turn.place): turn for turn in self.turns}
        printed = self.plan.along(self.route.choices)
        for day in (day for day in days if day.event != REST):
            turn, framing = turns[day.slot], script[day.scene]
            played = self.route.parts[day.part].played.get(turn.place.name)
            if played and played.text:
                framing = framing._replace(secret=False)
            elif day.day <= len(kept):
                framing = history.framing_of(kept[day.day - 1])
            elif not self.game.was_printed(printed.cards, printed.words, self.words, turn):
                framing = framing._replace(heard=False)
            if played and "heard" in played.given():
                framing = framing._replace(heard=played.heard, secret=framing.secret and not played.heard)
            script[day.scene] = framing
        return script

    def running_stocks(self, day: Day) -> list[tuple[str, Value]]:
        """What is left at a day's end, beside the rations."""
        return [(stock.label, day.facts[stock.key]) for stock in self.game.stocks(self.route)]

    def _so_far(self) -> SoFar | None:
        if self.status != "under_way":
            return None
        days = self.run.days[: self.days_logged]
        story = []
        for day in days[-STORY_DAYS:]:
            framing = self.script[day.scene]
            subject = f"{framing.situation}, " if framing.situation and framing.heard else ""
            story.append(f"Day {day.day}: {name_in_prose(subject + day.caption)}. {day.recap}".strip())
        places = frozenset(turn.place for turn in self.logged_turns)
        return SoFar(days, story, places, self.turns[len(self.logged_turns)])

    def for_the_players(self) -> UnderWay | None:
        """What they have lived, on a journey that is under way."""
        if self.status != "under_way":
            return None
        return self.game.under_way(self.route, self.logged_turns, self.run.days[self.days_logged - 1])

    def for_the_gm(self, notices: Sequence[Notice], selection: Selection) -> AnyPacket:
        """What the GM's pages are made from."""
        others = [way for fork in self.forks_ahead for way in self.by_each_way(fork) if way is not self]
        return replace(
            self.one_way_packet(notices, selection),
            forks=[ForkOdds(fork, list(map(self._way_odds, self.by_each_way(fork)))) for fork in self.forks_ahead],
            other_ways=[way.one_way_packet((), selection) for way in others],
        )

    @cached_property
    def _quick_odds(self) -> Forecast:
        return forecast(self.outlook.rules, question(self.game), QUICK).after(self.outlook.days_so_far)

    def _way_odds(self, way: "Journey") -> WayOdds:
        odds = way._quick_odds
        dangers = {labels(self.game)[danger]: odds.events[danger] for danger in self.game.dangers}
        return WayOdds(odds, odds.hungry(way.outlook.rations), dangers, way is self)

    def one_way_packet(self, notices: Sequence[Notice], selection: Selection) -> AnyPacket:
        """With nothing of the other ways, and so no forecast until one is asked for."""
        so_far = self._so_far()
        return Packet(
            route=self.route,
            is_played=self.is_played,
            run=self.run,
            events=frozenset(
                event for turn in self.turns[len(so_far.places) if so_far else 0 :] for event in turn.totals.events
            ),
            cards=self.cards,
            words=self.words,
            forecast=lambda: self._quick_odds,
            notices=notices,
            rations=self.outlook.rations,
            so_far=so_far,
            stocks=self.game.stocks(self.route),
            arrival=self.game.arrival,
            selection=selection,
        )


class _ByOtherWays(Journey):
    """It shares another journey's past and its words. No log or archive holds it, since nobody has been this way."""

    def __init__(self, usual: Journey, choices: Choices) -> None:
        super().__init__(usual.source, usual.seed, played=usual.is_played, holds_to_log=False)
        self._usual, self.record, self._replays = usual, None, False
        self.route = (usual.game.as_packed(usual.route) if usual.logged_turns else usual.route).along(choices)

    def along(self, choices: Choices) -> Journey:
        return self._usual.along(choices)

    @cached_property
    def plan(self) -> Journey:
        return self._usual.plan.along(self.route.choices)

    @cached_property
    def logged_turns(self) -> list[Turn[Any, Any]]:
        return self.turns[: len(self._usual.logged_turns)]

    @cached_property
    def own_words(self) -> OwnWords:
        return self._usual.own_words

    @cached_property
    def _history_before(self) -> History:
        return self._usual._history_before


def course(run: Run) -> list[tuple[object, ...]]:
    """What two tellings of one journey must agree on."""
    return [(day.slot, day.natural, day.event, day.remaining, day.rations) for day in run.days]
