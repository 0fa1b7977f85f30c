"""A journey is its played days, and a plan that starts from the last of them."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from prep.core.english import run_on
from prep.core.hidden import without_hidden
from prep.core.party import Party
from prep.core.played import Checkpoint, PlayedTurn, each_with_its_day, told_by_day, words_told
from prep.core.rules import Rules, Turn, TurnPlace
from prep.core.run import Day, Framing, Run, Value, clues_found, people_met
from prep.engine.forecast import QUICK, Forecast, FromHere, forecasts
from prep.engine.play import RouteDice
from prep.games.game import AnyGame
from prep.games.ledger import party_on_arrival
from prep.play import older_journeys
from prep.play.road import Road, Rolled
from prep.reading.log_text import Log
from prep.reading.own_words import own_words_of
from prep.reading.record import OVER, Status
from prep.reading.route_file import RouteFile
from prep.route.forks import AnyGraph, Choices, Fork
from prep.route.model import Overview, Route
from prep.route.region_parts import words_on_arrival
from prep.route.sheets import PURSE, Blank, in_use
from prep.words.narrator import History
from prep.words.own import OwnWords


class Outlook(NamedTuple):
    """What a forecast starts from: the departure or, on a journey under way, where the party is."""

    game: AnyGame
    route: Route
    rules: Rules[Any, Any]
    days_so_far: int
    rations: int | None
    rent: float
    """What is paid each day."""
    rent_so_far: float = 0

    def rent_for(self, days_in_all: float) -> float:
        return self.rent_so_far + self.rent * (days_in_all - self.days_so_far)


class Narration(NamedTuple):
    """The game's own cards, and its words for them."""

    cards: Any
    words: Any
    history: History


class Journey:
    """`prep.play.opening` makes one from a file. The `plan` is the same route with nothing played."""

    def __init__(self, source: RouteFile, seed: str, graph: AnyGraph, log: Log, plan: "Journey | None") -> None:
        self.source, self.game, self.seed = source, source.game, seed
        self.graph, self.log, self.plan = graph, log, plan or self
        self.route: Route = graph.route
        self.played = log.on_the_road
        if self._has_turned_aside:
            self.played[-1] = self.played[-1]._replace(after=self.played[-1].after._replace(gave_up=True))
        self._other_ways: dict[Choices, Journey] = {}

    @property
    def _has_turned_aside(self) -> bool:
        return bool(self.played) and self.played[-1].name == self.log.turned_aside_after

    @property
    def is_played(self) -> bool:
        """Whether anything from the table is recorded, if only the departure."""
        return self.graph.is_played or bool(self.log.turns)

    def with_log(self, log: Log) -> "Journey":
        return Journey(self.source, self.seed, self.graph, log, self.plan)

    # The past.

    @cached_property
    def road(self) -> Road:
        if self.plan is self and self.source.was_played_in_an_older_format:
            return older_journeys.road_as_it_was(self.source, self.graph, self.seed)
        return Road(self.game, self.graph, self.seed, self.log.turns)

    @property
    def start(self) -> Checkpoint:
        return self.log.start if self.played and self.log.start else self.road.ledger.start

    @property
    def now(self) -> Checkpoint:
        """After the last played turn."""
        return self.played[-1].after if self.played else self.start

    @cached_property
    def days_logged(self) -> int:
        return sum(len(turn.days) for turn in self.played)

    @property
    def status(self) -> Status:
        if not self.played:
            return "planned"
        if self.now.gave_up:
            return "turned_aside" if self._has_turned_aside else "given_up"
        return "arrived" if self.now.has_reached_the_end_of(len(self.route.parts) - 1) else "under_way"

    @property
    def is_over(self) -> bool:
        return self.status in OVER

    def set_up_again(self, nth: int) -> Rolled:
        """A played turn with the rules' own report of it, which its card and its form need."""
        turn = self.played[nth]
        return self.road.set_up_again(turn, self.played[nth - 1].after if nth else self.start)._replace(value=turn)

    @cached_property
    def history(self) -> list[PlayedTurn]:
        """The log's turns. One that was typed by hand, or has just been corrected, gets its words here."""
        indexes = {turn.name: nth for nth, turn in enumerate(self.played)}

        def with_words(turn: PlayedTurn) -> PlayedTurn:
            if turn.is_set_aside:
                return turn._replace(words=turn.words or (Framing(),) * len(turn.days), told=turn.told or ())
            return (
                turn
                if turn.words and turn.told is not None
                else self.with_words_and_told(self.set_up_again(indexes[turn.name]))
            )

        return list(map(with_words, self.log.turns))

    @property
    def _played_with_words(self) -> list[PlayedTurn]:
        return [turn for turn in self.history if not turn.is_set_aside]

    @cached_property
    def told(self) -> list[list[Framing]]:
        """For each played day."""
        return told_by_day(self.history)

    # The road ahead.

    @cached_property
    def ahead(self) -> list[Rolled]:
        """A turn that waits at a fork will run on into the way, so the forecast does that first."""
        evening = self.now
        if self.played and self.road.fork_waited_at(self.played[-1]):
            going_on = self.road.play(self.set_up_again(len(self.played) - 1).before, place=self.played[-1].place)
            if going_on and self.road.ledger.morning_after(going_on.value.after):
                evening = going_on.value.after._replace(day=evening.day)
        return list(self.road.play_on(evening))

    @cached_property
    def course(self) -> list[PlayedTurn]:
        """Every turn, played or not. They may lack their words."""
        return [*self.played, *(rolled.value for rolled in self.ahead)]

    @cached_property
    def turns(self) -> list[Turn[Any, Any]]:
        """The rules' report of each."""
        return [rolled.turn for rolled in (*map(self.set_up_again, range(len(self.played))), *self.ahead)]

    @property
    def dice(self) -> RouteDice:
        return self.road.dice

    def dice_lacking(self, rolled: Rolled) -> list[str]:
        """The players' dice that a turn calls for, and that neither the GM nor its card has given."""
        turn = rolled.turn
        lacking = [
            die
            for die, faces in turn.faces.items()
            if die in self.game.rules.players_dice and len(turn.overrides.get(die, ())) < len(faces)
        ]
        if not lacking or "reroll" in rolled.value.typed:
            return []
        if self.dice.rules.main_die in rolled.value.typed:
            return lacking
        planned = (each.dice for each in self.plan.along(self.graph.choices).course if each.name == rolled.value.name)
        on_the_card = next(planned, {})
        return [die for die in lacking if die not in on_the_card]

    # Forks.

    def along(self, choices: Choices) -> "Journey":
        """The same journey by other ways, at forks that are still ahead."""
        if choices == self.graph.choices:
            return self
        if choices not in self._other_ways:
            self._other_ways[choices] = _ByOtherWays(self, choices)
        return self._other_ways[choices]

    @cached_property
    def forks_behind(self) -> list[Fork]:
        """Those at which the party has chosen."""
        return self.graph.forks_behind(self.now.part)

    @property
    def forks_ahead(self) -> list[Fork]:
        behind = {fork.position for fork in self.forks_behind}
        return [] if self.is_over else [fork for fork in self.graph.forks if fork.position not in behind]

    @property
    def fork_in_hand(self) -> Fork | None:
        """The one that the party has come to, and has yet to choose at."""
        following = self.route.sites[self.now.part + 1 :][:1] if self.now.done is None else ()
        return next((fork for fork in self.forks_ahead for site in following if fork.position == site.position), None)

    def by_each_way(self, fork: Fork) -> list["Journey"]:
        """At other forks they keep to this journey's ways."""
        return [self.along(self.graph.choices_with(fork, way)) for way in range(len(fork.ways))]

    def ways_through(self) -> list["Journey"]:
        """By every choice that is left at the forks. There are none if no fork is ahead."""
        if self.graph.forks and self.is_over:  # Like its outlook, these are its plan's.
            return self.plan.ways_through()
        return list(map(self.along, self.graph.every_choice(self.forks_ahead))) if self.forks_ahead else []

    @cached_property
    def overview(self) -> Overview[Any]:
        """Of the whole file, with the ways that were passed up."""
        return self.graph.overview()

    # What it adds up to.

    @cached_property
    def counted_arrival(self) -> dict[str, Value]:
        """The Arrival State as the days' figures give it."""
        return self.road.ledger.arrival([day for turn in self.course for day in turn.days], self.course[-1].after)

    @cached_property
    def worked_out_arrival(self) -> dict[str, Value]:
        """With the people and clues that the players were told of."""
        turns = self._played_with_words
        days, words = [day for turn in turns for day in turn.days], [each for turn in turns for each in turn.words]
        told = each_with_its_day(days, words, self.told)
        people, clues = ("\n".join(found(told)) or None for found in (people_met, clues_found))
        heard_of = {"npcs": people, "clues": clues, "finds": clues}
        return self.counted_arrival | {key: value for key, value in heard_of.items() if key in self.counted_arrival}

    @property
    def arrival_blanks(self) -> list[Blank]:
        return in_use(self.game.rules.arrival, self.counted_arrival | self.route.written_arrival)

    @cached_property
    def run(self) -> Run:
        days = [day for turn in self.course for day in turn.days]
        return Run(days, self.worked_out_arrival | self.route.written_arrival)

    @cached_property
    def final_party(self) -> Party:
        """What the next journey starts from: the last played day's or, if none is logged, the plan's last."""
        last = (self.played or self.course)[-1].after
        days = [day for turn in self.played or self.course for day in turn.days]
        ledger = self.road.ledger
        return party_on_arrival(ledger, last, ledger.arrival(days, last), self.route.written_arrival)

    @cached_property
    def outlook(self) -> Outlook:
        """A journey that is over has nothing left to forecast, so it has the odds of its plan."""
        if self.status == "under_way":
            morning = self.road.ledger.morning_after(self.ahead[0].before)
            assert morning
            rules, party = FromHere(self.dice.rules, self.road.ledger.state(morning)), morning.party
            paid = sum(float(str(day.facts.get("rent") or 0)) for turn in self.played for day in turn.days)
            rations = party.stocks.get("rations")
            return Outlook(self.game, self.route, rules, self.days_logged, rations, float(party.rent), paid)
        ledger = self.game.rules.ledger(self.plan.route if self.is_over else self.route)
        return Outlook(self.game, ledger.route, ledger.rules, 0, ledger.first_rations, float(ledger.start.party.rent))

    @cached_property
    def quick_odds(self) -> dict[Choices, Forecast]:
        """By this journey's ways, and by each other way of each fork that is ahead."""
        others = [way for fork in self.forks_ahead for way in self.by_each_way(fork) if way is not self]
        ways = [self, *others]
        found = forecasts([way.outlook.rules for way in ways], self.game.odds.question, QUICK)
        return {way.graph.choices: odds.after(way.outlook.days_so_far) for way, odds in zip(ways, found, strict=True)}

    def running_stocks(self, day: Day) -> list[tuple[str, Value]]:
        """What is left at a day's end, beside the rations."""
        labels = {stock.key: stock.label for stock in self.road.ledger.stocks_and_purse}
        if day.facts.get(PURSE.key) is not None:  # It may have been started on the road.
            labels[PURSE.key] = PURSE.label
        return [(label, day.facts.get(key)) for key, label in labels.items()]

    # Cards and words.

    @cached_property
    def own_words(self) -> OwnWords:
        return own_words_of(self.source) if self.plan is self else self.plan.own_words

    @cached_property
    def drawn_before(self) -> History:
        """The plan is told first, so that a card keeps the words that it was printed with.

        Before it come each fork's first way, then each one's second, and so on, so that no words depend on `take`.
        """
        if self.plan is not self:
            return self.plan.narration.history
        drawn = History.remembering(self.route.memory, self.log.words_drawn)
        sizes = [len(fork.ways) for fork in self.graph.forks]
        for nth in range(max(sizes, default=0)):
            way = self.along(tuple(min(nth, size - 1) for size in sizes))
            _, drawn = self.game.story.narrate(
                self.game.story.cards(way.route, way.dice, way.turns), self.own_words, drawn
            )
        return drawn

    def narrated_with(self, dice: RouteDice, turns: Sequence[Turn[Any, Any]]) -> Narration:
        cards = self.game.story.cards(self.route, dice, turns)
        return Narration(cards, *self.game.story.narrate(cards, self.own_words, self.drawn_before))

    @cached_property
    def narration(self) -> Narration:
        return self.narrated_with(self.dice, self.turns)

    def _words_on(self, narration: Narration, rolled: Rolled) -> list[Framing]:
        script = self.game.story.script(narration.cards, narration.words, [rolled.turn])
        words = [script.get(day.scene, Framing()) for day in rolled.value.days]
        return _on_the_last_day_of_travel(self._words_on_arriving(rolled), words, rolled)

    def _words_on_arriving(self, rolled: Rolled) -> str:
        before, after = rolled.before, rolled.value.after
        finished = range(before.part + (before.done is None), after.part + (after.done is None))
        return run_on(*(words_on_arrival(self.route, part) for part in finished))

    def with_words(self, rolled: Rolled) -> PlayedTurn:
        """A turn with its card's words for each of its days. Its outcome names any foe of the cast in them."""
        turn = rolled.value
        if turn.words:
            return turn
        pairs = zip(turn.days, self._words_on(self.narration, rolled), strict=True)
        words = {
            day.scene: each._replace(prepared=self.game.story.prepared(self.route, day).text) for day, each in pairs
        }
        return turn._replace(words=tuple(words[day.scene] for day in turn.days))

    def with_words_and_told(self, rolled: Rolled) -> PlayedTurn:
        """With its words, and with what confirming it tells: its card's words, if they were on the paper."""
        turn = self.with_words(rolled)
        if turn.told is not None:
            return turn
        heard = turn.typed.get("heard") or ("card" if self._is_on_paper(turn, rolled) else "no")
        told = [words_told(words, heard) for words in turn.words]
        if heard in ("no", "special") and turn.typed.get("heard") != "no":  # They are on the paper whatever the die.
            told = _on_the_last_day_of_travel(without_hidden(self._words_on_arriving(rolled)), told, rolled)
        return turn._replace(told=tuple(told))

    def _is_on_paper(self, turn: PlayedTurn, rolled: Rolled) -> bool:
        """Whether the plan's card has the words of all its days."""
        try:
            plan = self.plan.along(self.graph.choices).narration
            printed = self._words_on(plan, rolled)
            guides = [self.game.story.guide_in_words(each.cards, turn.place) for each in (plan, self.narration)]
        except LookupError:  # The plan has no card for this turn.
            printed, guides = [Framing()] * len(turn.words), []
        if "text" in turn.typed:  # It is meant for the players, and replaces all but whom they meet on later days.
            return all(now.seen == then.seen for now, then in zip(turn.words[1:], printed[1:], strict=True))

        def whoever_guides(words: Framing) -> str:
            text = f"{words.opening} {words.body} {words.later}".casefold()
            for guide in sorted(guides, key=len, reverse=True):
                text = text.replace(guide.casefold(), "")
            return text

        return list(map(whoever_guides, turn.words)) == list(map(whoever_guides, printed))

    @cached_property
    def course_with_words(self) -> list[PlayedTurn]:
        return [*self._played_with_words, *map(self.with_words, self.ahead)]

    @cached_property
    def script(self) -> dict[str, Framing]:
        """The words for each day, by its `scene`."""
        turns = self.course_with_words
        return {day.scene: words for turn in turns for day, words in zip(turn.days, turn.words, strict=True)}

    def nth_played(self, place: TurnPlace) -> int | None:
        return next((nth for nth, turn in enumerate(self.played) if turn.place == place), None)


class _ByOtherWays(Journey):
    """It shares another journey's past, and the words that were drawn for it."""

    def __init__(self, usual: Journey, choices: Choices) -> None:
        plan = None if usual.plan is usual else usual.plan.along(choices)
        super().__init__(usual.source, usual.seed, usual.graph.along(choices), usual.log, plan)
        self._usual = usual

    def along(self, choices: Choices) -> Journey:
        return self._usual.along(choices)

    @cached_property
    def own_words(self) -> OwnWords:
        return self._usual.own_words

    @cached_property
    def drawn_before(self) -> History:
        return self._usual.drawn_before


def _on_the_last_day_of_travel(more: str, words: Sequence[Framing], rolled: Rolled) -> list[Framing]:
    """A turn's words for each day, with more before any rest."""
    last = rolled.turn.totals.days - 1
    return [each.going_on_with(more) if more and nth == last else each for nth, each in enumerate(words)]
