"""All that the rest of the program knows of a game."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Protocol, TypeVar

from prep.core.errors import Fault, KeyPath, Notice
from prep.core.fields import Model
from prep.core.forks import Site
from prep.core.route import Override, Route
from prep.core.rules import Place, Rules, Turn
from prep.core.run import CarriedOn, Day, Framing, Run, Stock, Summary, Value
from prep.core.sheets import Blank
from prep.engine.forecast import Question
from prep.engine.play import RouteDice
from prep.games.bookkeeping import Ask, Ticks, WayHome
from prep.games.forms import Forms
from prep.layout.packet import Packet
from prep.layout.parts import Block, Column, Page
from prep.layout.route_map import RouteMap
from prep.words.narrator import History
from prep.words.own import OwnWords, Vocabulary

R = TypeVar("R", bound=Route)
Cards = TypeVar("Cards")
Words = TypeVar("Words")


class UnderWay(NamedTuple):
    """What the players' file has for a journey that is logged, in part or to its end."""

    blocks: list[Block]
    """In place of the Route Card and the departure."""
    travelers: tuple[int, tuple[str, ...]]
    taken: Sequence[Site] = ()
    """The parts that they have set foot on, and those of the ways that they chose."""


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

    unrecorded_choices: Mapping[str, Any]
    """What a played turn chose if its record doesn't say, since the rules may not have asked when it was played."""
    unrecorded_notices: Mapping[str, str]
    """By the choice, what to tell a GM whose turn was typed by hand without it."""

    def rules(self, route: R) -> Rules[Any, Any]: ...

    def recount(self, route: R, turns: Sequence[Turn[Any, Any]], foes: Mapping[str, str] = ...) -> Run:
        """Add played turns up into days and an Arrival State.

        `foes` names those of the cast by a day's `scene`. Each stands for the Threat in that day's `outcome` alone.
        """

    def faults(self, route: R) -> Iterable[Fault]:
        """Errors that lie between keys, which the route's model can't see one key at a time."""

    def notices(self, route: R) -> Iterable[Notice]: ...

    def keys_since_format_1(self, route: R) -> set[str]:
        """Those of a route's keys that show it was written for rulings that format 1 had not."""

    def from_format_1(self, route: R) -> dict[KeyPath, object]:
        """The changes that make today's rules give the days that a route was logged with in format 1."""

    def travelers(self, route: R) -> tuple[int, tuple[str, ...]]:
        """How many player characters there are, and their names if they have any."""

    def rations(self, route: R) -> int | None:
        """The stock on the first morning, if it is declared."""

    def as_packed(self, route: R) -> R:
        """The route with any supply declared that was only reckoned from its way, so that another way keeps it."""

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

    def script(self, cards: Cards, words: Words, turns: Sequence[Turn[Any, Any]]) -> dict[str, Framing]:
        """What the cards give for each day that these turns lived, by the day's `scene`."""

    def was_printed(self, cards: Cards, printed: Words, words: Words, turn: Turn[Any, Any], scene: str) -> bool:
        """Whether the words for one day of a played turn are on the packet that has the plan's cards and words."""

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

    def under_way(self, route: R, turns: Sequence[Turn[Any, Any]], today: Day) -> UnderWay:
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

    def read_sheet(self, route: R, totals: Mapping[str, Fraction], ticks: Ticks) -> dict[KeyPath, object]:
        """The keys of the route's `played` that a sheet's totals and ticks call for."""

    def read_own_ticks(self, route: R, first_turn: Turn[Any, Any], ticks: Ticks) -> dict[KeyPath, object]:
        """The keys of a part's first turn that its own ticks call for, where the departure doesn't give them."""

    def target(self, turn: Turn[Any, Any]) -> str:
        """What a turn's die is read against, in a few words."""

    def summaries(self, route: R, days: Sequence[Day], turns: Sequence[Turn[Any, Any]]) -> list[Summary]:
        """The route and what was settled, as these days and their turns lived them.

        A public one may rest on no secret. An archive of format 1 gives no turns.
        """

    def carry_on(self, route: R, turns: Sequence[Turn[Any, Any]], arrival: Mapping[str, Value]) -> CarriedOn:
        """What the next journey starts with. No free text is read for it."""

    def way_home(self, route: R, turns: Sequence[Turn[Any, Any]], typed: Sequence[Mapping[str, Any]]) -> WayHome:
        """The ground that these turns covered, reversed. `typed` has each part's keys as the file gives them."""

    def prepared_note(self, route: R, day: Day) -> str:
        """What the route notes about a day, beside the turn's own `note`."""


AnyGame = Game[Any, Any, Any]


def labels(game: AnyGame) -> dict[str, str]:
    """The printed name of every event and flag."""
    return {**game.events, **game.flags}


def question(game: AnyGame) -> Question:
    """What a forecast of this game counts."""
    return Question(tuple(labels(game)), frozenset(game.dangers))
