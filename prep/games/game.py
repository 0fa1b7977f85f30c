"""All that the rest of the program knows of a game."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, Protocol, TypeVar

from prep.core.errors import Fault, KeyPath, Notice
from prep.core.route import Override, Route
from prep.core.rules import Rules, Turn
from prep.core.run import Day, Framing, Run, Stock, Value
from prep.core.sheets import Blank
from prep.engine.forecast import Question
from prep.engine.play import RouteDice
from prep.games.bookkeeping import Ask, Ticks
from prep.layout.packet import Packet
from prep.layout.parts import Block, Column, Page
from prep.layout.route_map import RouteMap
from prep.words.narrator import History
from prep.words.own import OwnWords, Vocabulary

R = TypeVar("R", bound=Route)
Cards = TypeVar("Cards")
Words = TypeVar("Words")


class Game(Protocol[R, Cards, Words]):
    """One rule system, over its own kind of route, of cards, and of words for those cards."""

    name: str
    """As a route's `system` gives it."""
    title: str
    route_model: type[R]
    override_model: type[Override]

    # The rules.

    events: Mapping[str, str]
    """The name in JSON and the name in print of each thing that a day can be."""
    flags: Mapping[str, str]
    """The same for what else a turn can bring, and a forecast counts."""
    dangers: tuple[str, ...]
    """The events and flags that `odds --compare` weighs as danger."""

    def rules(self, route: R) -> Rules[Any, Any]: ...

    def recount(self, route: R, turns: Sequence[Turn[Any, Any]]) -> Run:
        """Add played turns up into days and an Arrival State."""

    def faults(self, route: R) -> Iterable[Fault]:
        """Errors that lie between keys, which the route's model can't see one key at a time."""

    def notices(self, route: R) -> Iterable[Notice]: ...

    def travelers(self, route: R) -> tuple[int, tuple[str, ...]]:
        """How many player characters there are, and their names if they have any."""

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

    def narrate(self, cards: Cards, own: OwnWords, history: History) -> tuple[Words, History]:
        """Words for every branch of every card, and the history with what they drew added to it."""

    def script(self, cards: Cards, words: Words, turns: Sequence[Turn[Any, Any]]) -> dict[str, Framing]:
        """What the cards give for each day that these turns lived, by the day's `scene`."""

    # Pages. Where a route may be None, that is for the blank sheets.

    first_page_title: str
    ledger_columns: Sequence[Column]
    carried: Sequence[Blank]
    """The supplies that a traveler's slip declares."""
    arrival: Sequence[Blank]

    def gm_pages(self, packet: Packet[R, Cards, Words]) -> list[Page]: ...

    def reference(self, route: R | None) -> Page: ...

    def route_map(self, route: R) -> RouteMap:
        """What the map shows. It marks the route's Specials, so the players' is made from `route.public()`."""

    def route_card(self, route: R | None) -> list[Block]: ...

    def departure(self, route: R | None) -> list[Block]:
        """What the players settle and declare, to fill in."""

    def as_settled(self, route: R) -> list[Block]:
        """The same as it stands in the route file, for the archive."""

    def ledger_days(self, route: R) -> int: ...

    # Before and after a journey.

    log_example: str
    standing_choices: tuple[str, ...]
    """The choices that a tick makes for a whole part, and that every turn of it must be given."""
    prior_trip_reminder: str
    """For the next route's notes. `{title}` is the last journey's."""

    def interview(self, ask: Ask) -> None:
        """Ask for the party and what it has."""

    def interview_part(self, ask: Ask, part: KeyPath) -> None: ...

    def declare(self, route: R, totals: Mapping[str, Fraction], ticks: Ticks) -> dict[KeyPath, object]:
        """The changes to a route's supplies that the totals on a sheet call for."""

    def choose(self, route: R, ticks: Ticks, part: int, overrides: Mapping[str, Any]) -> dict[str, Any]:
        """What a sheet's ticks change in a part, given the overrides on its first turn."""

    def as_begun(self, route: R, choices: Sequence[Mapping[str, Any]]) -> R:
        """The route with what was settled at the table, given the choices on each part's first turn."""

    def carry_on(self, route: R, arrival: Mapping[str, Value]) -> dict[str, Any]:
        """The starter's keys from `party` on, for the journey after one with this Arrival State."""

    def from_format_1(self, route: R) -> dict[KeyPath, object]:
        """The changes, in ordinary keys, under which a route that was played in format 1 keeps its days."""

    def prepared_note(self, route: R, day: Day) -> str:
        """What the route notes about a day, beside the turn's own `note`."""


AnyGame = Game[Any, Any, Any]


def labels(game: AnyGame) -> dict[str, str]:
    """The printed name of every event and flag."""
    return {**game.events, **game.flags}


def question(game: AnyGame) -> Question:
    """What a forecast of this game counts."""
    return Question(tuple(labels(game)), frozenset(game.dangers))
