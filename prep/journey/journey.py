"""One route under one seed. Each part is worked out when it is first asked for."""

from functools import cached_property
from itertools import product
from typing import Any, NamedTuple

from prep.booklets.record import Status
from prep.core.campaign import as_remembered
from prep.core.forks import Choices, Fork
from prep.core.route import Route
from prep.core.rules import Place, Rules, Turn
from prep.core.run import FOE, REST, Day, Framing, Run, Value, clues_found, first_days, people_met
from prep.engine.forecast import QUICK, Forecast, FromHere, forecast
from prep.engine.play import RouteDice
from prep.games.game import AnyGame, question
from prep.journey import history, replay
from prep.journey.own_words import own_words_of
from prep.journey.route_file import RouteFile
from prep.words.narrator import History
from prep.words.own import OwnWords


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
        if not self.route.forks or self.is_over:
            return []
        behind = {fork.position for fork in self.forks_behind}
        return [fork for fork in self.route.forks if fork.position not in behind]

    def by_each_way(self, fork: Fork) -> list["Journey"]:
        """At other forks they keep to this journey's ways."""
        return [self.along(self.route.along_way(fork, way).choices) for way in range(len(fork.ways))]

    def ways_through(self) -> list["Journey"]:
        """By every choice that is left at the forks. There are none if no fork is ahead."""
        if self.route.forks and self.is_over:  # Like its outlook, these are its plan's.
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
        return self._as_played.dice if self.is_played and not self.record else self._written_dice

    @cached_property
    def _as_played(self) -> history.AsPlayed:
        if self.is_played:
            return history.as_played(self._written_dice, self.route, self.game)
        return history.AsPlayed(self.dice, self.dice.play_journey(), 0)

    @property
    def held_turns(self) -> list[Turn[Any, Any]]:
        """Those that were typed by hand, and so keep an older ruling."""
        held = self._as_played.held if self.is_played and not self.record else ()
        return list(map(self.turn_at, held))

    @cached_property
    def _written_dice(self) -> RouteDice:
        """Under all that the file or the archive says."""
        dice = RouteDice.of(self.route, self.game.rules(self.route), self.seed, played=self.is_played)
        if self.record and self._replays:
            return replay.under_record(dice, self.record, self.game)
        if self.record and not self.is_played:
            return replay.under_recorded_plan(dice, self.record.plan, self.game, self.route)
        return history.under_history(dice, self.source) if self.is_played else dice

    @cached_property
    def turns(self) -> list[Turn[Any, Any]]:
        if self.record:
            return replay.turns_giving(self.run, self.dice, self.route, self.source)
        turns = self._as_played.turns
        if self._holds_to_log and history.logged_days(self.route):
            history.check_days_stand(self.source, self.game.recount(self.route, turns).days)
        return turns

    def turn_at(self, place: Place) -> Turn[Any, Any]:
        return next(turn for turn in self.turns if turn.place == place)

    @cached_property
    def logged_turns(self) -> list[Turn[Any, Any]]:
        """Those that have been played at the table."""
        if self.record and self._replays:
            logged = {day.slot for day in self.run.days[: self.record.days_logged]}
            return [turn for turn in self.turns if str(turn.place) in logged]
        return self.turns[: self._as_played.turns_logged] if self.is_played else []

    @cached_property
    def forks_behind(self) -> list[Fork]:
        """Those at which the party has chosen."""
        if not self.is_played:
            return []
        return self.route.forks_behind(self.logged_turns[-1].place.part if self.logged_turns else None)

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

    @property
    def is_over(self) -> bool:
        return self.status in ("arrived", "given_up")

    @cached_property
    def _recounted(self) -> Run:
        days, arrival = self.game.recount(self.route, self.turns)
        first = first_days(days)
        for turn in self.turns:
            at, given = first[str(turn.place)].day - 1, turn.overrides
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
    def quick_odds(self) -> Forecast:
        return forecast(self.outlook.rules, question(self.game), QUICK).after(self.outlook.days_so_far)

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
        dice = replay.with_recorded_words(self.dice, self.turns, self.run, self.script, today)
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
    def on_the_cards(self) -> dict[str, Framing]:
        """What today's cards give for each day, by its `scene`, whatever was logged."""
        return self.game.script(self.cards, self.words, self.turns)

    @cached_property
    def script(self) -> dict[str, Framing]:
        """The words for each day lived, by its `scene`."""
        if self.record:
            return self.record.script if self._replays else self.record.script | self.record.plan_script
        days = self._recounted.days
        script = {day.scene: Framing() if day.event == REST else self.on_the_cards[day.scene] for day in days}
        if not self.is_played:
            return script
        kept = history.logged_days(self.route) if self._holds_to_log else []
        turns = {str(turn.place): turn for turn in self.turns}
        printed = self.plan.along(self.route.choices)
        first = first_days(days)
        for day in (day for day in days if day.event != REST):
            turn, framing = turns[day.slot], script[day.scene]
            played = self.route.parts[day.part].played.get(turn.place.name)
            if played and played.text and day.day == first[day.slot].day:
                framing = framing._replace(secret=False)
            elif day.day <= len(kept):
                framing = history.framing_of(kept[day.day - 1])
            elif not self.game.was_printed(printed.cards, printed.words, self.words, turn, day.scene):
                framing = framing._replace(heard=False)
            if played and "heard" in played.given():
                framing = framing._replace(heard=played.heard, secret=framing.secret and not played.heard)
            script[day.scene] = framing
        return script

    def running_stocks(self, day: Day) -> list[tuple[str, Value]]:
        """What is left at a day's end, beside the rations."""
        return [(stock.label, day.facts[stock.key]) for stock in self.game.stocks(self.route)]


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
    def _as_played(self) -> history.AsPlayed:
        held = [turn.place for turn in self._usual.held_turns]
        dice = history.with_unrecorded_choices(self._written_dice, held, self.game)
        return history.AsPlayed(dice, dice.play_journey(), len(self._usual.logged_turns), held)

    @cached_property
    def own_words(self) -> OwnWords:
        return self._usual.own_words

    @cached_property
    def _history_before(self) -> History:
        return self._usual._history_before
