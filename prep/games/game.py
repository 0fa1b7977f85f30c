"""All that the rest of the program knows of a game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from prep.core.errors import Fault, KeyPath, Notice
from prep.core.fields import Model
from prep.core.party import Party
from prep.core.played import Checkpoint, PlayedTurn
from prep.core.rules import Place, Rules, Turn
from prep.core.run import Day, Framing, Stock, Summary
from prep.engine.forecast import Question
from prep.engine.play import RouteDice
from prep.games.bookkeeping import Ask, CarriedOn, Prepared, Ticks, WayHome
from prep.games.forms import Forms
from prep.games.ledger import Ledger
from prep.layout.packet import Packet
from prep.layout.parts import Block, Column, Page
from prep.layout.route_map import RouteMap
from prep.route.model import Override, Route
from prep.route.sheets import Blank
from prep.words.narrator import History
from prep.words.own import OwnWords, Vocabulary

R = TypeVar("R", bound=Route)
Cards = TypeVar("Cards")
Words = TypeVar("Words")


Pins = Callable[[RouteDice, Any, Place], Mapping[str, Any]]
"""Overrides for the turn that is played from a state."""


class OlderRulings(NamedTuple, Generic[R]):
    """How a game's rulings differed in each older format."""

    is_newer_than_format_1: Callable[[R], bool]
    """Whether a route has keys that show it was written for later rulings."""
    keys_for_format_1: Callable[[R], dict[KeyPath, object]]
    """The changes that make a route mean today what it meant then."""
    of_format: Callable[[R, int], tuple[R, Pins]]
    """A route, and pins for its turns, under which today's rules give the days of that format."""


class Game(Protocol[R, Cards, Words]):
    """One rule system, over its own kind of route, of cards, and of words for those cards."""

    name: str
    """As a route's `system` gives it."""
    title: str
    route_model: type[R]
    override_model: type[Override]
    departure_model: type[Model]
    """The keys of the route's own `played`."""

    # The rules.

    events: Mapping[str, str]
    """The name in JSON and the name in print of each thing that a day can be."""
    flags: Mapping[str, str]
    """The same for what else a turn can bring, and a forecast counts."""
    dangers: tuple[str, ...]
    """The events and flags that `odds --compare` weighs as danger."""

    players_dice: tuple[str, ...]
    """The dice that belong to a player."""
    trip_type: type[Any]
    """Of a `Checkpoint`'s `trip`."""

    def rules(self, route: R) -> Rules[Any, Any]: ...

    def ledger(self, route: R) -> Ledger: ...

    def faults(self, route: R) -> Iterable[Fault]:
        """Errors that lie between keys, which the route's model can't see one key at a time."""

    def notices(self, route: R) -> Iterable[Notice]: ...

    older_rulings: OlderRulings[R]

    def rations(self, route: R) -> int | None:
        """The stock on the first morning, if it is declared."""

    def rent(self, route: R) -> Fraction:
        """What is paid each day."""

    def stocks(self, route: R) -> Sequence[Stock]:
        """What tables of days show beside the rations."""

    # Forecasts.

    decisions: Mapping[str, Sequence[str]]
    """What the party settles before it leaves, with the options for each."""
    decisions_caveat: str

    def assumptions(self, route: R) -> Sequence[str]:
        """The choices that a forecast takes for granted."""

    def decided(self, route: R) -> Mapping[str, str | None]:
        """The option that the route has for each decision, or None where its parts differ."""

    def decide(self, route: R, options: Mapping[str, str]) -> R:
        """The route with these options in force from start to end."""

    # Cards and words.

    vocabulary: Vocabulary

    def cards(self, route: R, dice: RouteDice, turns: Sequence[Turn[Any, Any]]) -> Cards:
        """A card for each of these turns and for each in reserve, with every way that it can go."""

    def pins_on(self, cards: Cards) -> Mapping[Place, frozenset[str]]:
        """The override keys that set a card's Threat or its other branches, whichever branch the run takes."""

    def narrate(self, cards: Cards, own: OwnWords, history: History) -> tuple[Words, History]:
        """Words for every branch of every card, and the history with what they drew added to it."""

    def guide_in_words(self, cards: Cards, place: Place) -> str:
        """How a card speaks of whoever leads, if it does. Words that differ only in this are the same words."""

    def script(self, cards: Cards, words: Words, turns: Sequence[Turn[Any, Any]]) -> dict[str, Framing]:
        """What the cards give for each day that these turns lived, by the day's `scene`."""

    # Pages. Where a route may be None, that is for the blank sheets.

    first_page_title: str
    ledger_columns: Sequence[Column]
    carried: Sequence[Blank]
    """The supplies that a traveler's slip declares."""
    arrival: Sequence[Blank]

    def gm_pages(self, packet: Packet[R, Cards, Words]) -> list[Page]: ...

    def card_page(self, packet: Packet[R, Cards, Words]) -> Page:
        """The one of those pages that has the cards."""

    def reference(self, route: R | None) -> Page: ...

    def route_map(self, route: R) -> RouteMap:
        """What the map shows. It marks the route's Specials, so the players' is made from `route.public()`."""

    def route_card(self, route: R | None) -> list[Block]: ...

    def departure(self, route: R | None) -> list[Block]:
        """What the players settle and declare, to fill in."""

    def under_way(self, route: R, turns: Sequence[PlayedTurn]) -> list[Block]:
        """The players' first page after these logged turns, the last of which may end the journey.

        The route is whole, and the page may show only its public part and what the players have lived.
        """

    def ledger_days(self, route: R) -> int: ...

    def is_low_touch(self, route: R) -> bool:
        """Whether the whole journey is meant to take a few minutes, and so gets the fewest pages."""

    forms: Forms
    """What the browser asks."""

    # Before and after a journey.

    log_example: str
    departure_example: str
    prior_trip_reminder: str
    """For the next route's notes. `{title}` is the last journey's."""

    def interview(self, ask: Ask) -> None:
        """Ask for the party and what it has."""

    def interview_part(self, ask: Ask, part: KeyPath) -> None: ...

    def departure_lines(self, route: R) -> list[str]:
        """What the party sets out with, for the log to show."""

    def ticks_to_keep(self, route: R) -> dict[str, dict[str, Any]]:
        """The keys of the route's `played` that hold its departure as it now stands."""

    def read_sheet(
        self, route: R, totals: Mapping[str, Fraction], ticks: Ticks, parts_begun: int
    ) -> dict[KeyPath, object]:
        """The keys of the route's `played` that a sheet calls for. It was printed with so many parts begun."""

    def read_own_ticks(
        self, route: R, turn: Turn[Any, Any], is_first: bool, ticks: Ticks, parts_begun: int
    ) -> dict[KeyPath, object]:
        """A turn's keys that a sheet calls for, where the departure can't give them. `is_first` is in its part."""

    def target(self, turn: Turn[Any, Any]) -> str:
        """What a turn's die is read against, in a few words."""

    def summaries(self, route: R, start: Checkpoint, turns: Sequence[PlayedTurn]) -> list[Summary]:
        """The route and what was settled, as these turns lived them. A public one may rest on no secret."""

    def carry_on(self, route: R, party: Party, last: Checkpoint, has_arrived: bool) -> CarriedOn:
        """The keys of a route that sets out with this party."""

    def way_home(self, route: R, turns: Sequence[PlayedTurn], typed: Sequence[Mapping[str, Any]]) -> WayHome:
        """The ground that these turns covered, reversed. `typed` has each part's keys as the file gives them."""

    def prepared(self, route: R, day: Day) -> Prepared:
        """What the GM wrote for a day's Specials, and for a Count that fills."""


AnyGame = Game[Any, Any, Any]


def labels(game: AnyGame) -> dict[str, str]:
    """The printed name of every event and flag."""
    return {**game.events, **game.flags}


def question(game: AnyGame) -> Question:
    """What a forecast of this game counts."""
    return Question(tuple(labels(game)), frozenset(game.dangers))
