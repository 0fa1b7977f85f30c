"""All that the rest of the program knows of a game: a few parts, each used by one stage.

Whatever has a default may be left out. docs/architecture.md says how to add a game.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, NamedTuple, TypeVar

from prep.core.errors import Fault, KeyPath, Notice
from prep.core.party import Party
from prep.core.played import Checkpoint, PlayedTurn
from prep.core.rules import Turn, TurnPlace
from prep.core.run import Day, Framing, Option, Summary, Value
from prep.engine.forecast import Question
from prep.engine.play import RouteDice
from prep.games.bookkeeping import Ask, CarriedOn, Prepared, Ticks, WayHome
from prep.games.forms import Forms, Offer
from prep.games.geography import Geography
from prep.games.ledger import Ledger
from prep.layout.packet import Packet
from prep.layout.parts import Block, Column, Page
from prep.layout.route_card import PlayersPage
from prep.layout.route_map import Stretch
from prep.route.model import Overview, Route
from prep.route.sheets import Blank
from prep.words.narrator import History
from prep.words.own import OwnWords, Vocabulary

R = TypeVar("R", bound=Route)
Cards = TypeVar("Cards")
Words = TypeVar("Words")
AnyTurn = Turn[Any, Any]

Pins = Callable[[RouteDice, Any, TurnPlace], Mapping[str, Any]]
"""Gives overrides for the turn that is played from a state."""


class OlderRulings(NamedTuple, Generic[R]):
    """How a game's rulings differed in each older format."""

    is_newer_than_format_1: Callable[[R], bool]
    """Whether a route has keys that show it was written for later rulings."""
    keys_for_format_1: Callable[[R], dict[KeyPath, object]]
    """The changes that make a route mean today what it meant then."""
    of_format: Callable[[R, int], tuple[R, Pins]]
    """A route, and pins for its turns, under which today's rules give the days of that format."""


@dataclass(frozen=True, kw_only=True)
class FileFormat(Generic[R]):
    """The game's route files."""

    model: type[R]
    faults: Callable[[Overview[R]], Iterable[Fault]] = lambda overview: ()
    """Errors that lie between keys, which the model can't see one key at a time."""
    notices: Callable[[R], Iterable[Notice]] = lambda route: ()
    older_rulings: OlderRulings[R] | None = None
    """Only for a game that was released before route format 3."""


@dataclass(frozen=True, kw_only=True)
class Rulebook(Generic[R]):
    """How the days are played and counted."""

    ledger: Callable[[R], Ledger]
    """It holds the rules for that route."""
    trip_type: type[Any]
    """The named tuple in a `Checkpoint`'s `trip`, by which a log is read back."""
    arrival: Sequence[Blank]
    """The fields of the Arrival State: at least one, and each a key of the route's `arrival`."""
    carried: Sequence[Blank] = ()
    """The stocks that a party declares. With no `rations` among them, no page or screen speaks of food."""
    players_dice: tuple[str, ...] = ()
    """The dice that a player rolls. The log asks for these, and never assumes them."""


class Decisions(NamedTuple, Generic[R]):
    """What the party settles before it leaves, so that the odds of each option can be compared."""

    options: Mapping[str, Sequence[str]]
    decided: Callable[[R], Mapping[str, str | None]]
    """The option that the route has for each decision, or None where its parts differ."""
    decide: Callable[[R, Mapping[str, str]], R]
    """The route with these options in force from start to end."""
    caveat: str


_NO_DECISIONS = Decisions[Any]({}, lambda route: {}, lambda route, options: route, "")


@dataclass(frozen=True, kw_only=True)
class Forecasting(Generic[R]):
    """What a forecast counts."""

    events: Mapping[str, str]
    """The name in JSON and the name in print of each thing that a day can be."""
    flags: Mapping[str, str] = field(default_factory=dict)
    """The same for whatever else a turn can bring."""
    dangers: tuple[str, ...] = ()
    """The events and flags that count as danger when ways or decisions are compared."""
    assumptions: Callable[[R], Sequence[str]] = lambda route: ()
    """The choices that a forecast takes for granted, in words."""
    decisions: Decisions[R] = _NO_DECISIONS

    @property
    def labels(self) -> dict[str, str]:
        """The printed name of every event and flag."""
        return {**self.events, **self.flags}

    @property
    def question(self) -> Question:
        return Question(tuple(self.labels), frozenset(self.dangers))


_NO_VOCABULARY = Vocabulary({}, (), (), ())


@dataclass(frozen=True, kw_only=True)
class Story(Generic[R, Cards, Words]):
    """From turns to cards, and from cards to words. `Cards` and `Words` are the game's own types."""

    cards: Callable[[R, RouteDice, Sequence[AnyTurn]], Cards]
    """A card for each of these turns and for each in reserve, with every way that it can go."""
    narrate: Callable[[Cards, OwnWords, History], tuple[Words, History]]
    """Words for every branch of every card, and the history with what they drew added to it."""
    script: Callable[[Cards, Words, Sequence[AnyTurn]], dict[str, Framing]]
    """What the cards give for each day that these turns lived, by the day's `scene`."""
    vocabulary: Vocabulary = _NO_VOCABULARY
    """What the GM's own scenes and framings file may hold."""
    prepared: Callable[[R, Day], Prepared] = lambda route, day: Prepared()
    """What the GM wrote in the route for this day, such as a Special."""
    keys_used_on_cards: Callable[[Cards], Mapping[TurnPlace, frozenset[str]]] = lambda cards: {}
    """The override keys that set a branch of a card, even one that the planned run doesn't take."""
    guide_in_words: Callable[[Cards, TurnPlace], str] = lambda cards, place: ""
    """How a card speaks of whoever leads. Words that differ only in this count as the words that were printed."""


@dataclass(frozen=True, kw_only=True)
class Pages(Generic[R, Cards, Words]):
    """The packet, as the parts in `layout/parts.py`."""

    gm_pages: Callable[[Packet[R, Cards, Words]], list[Page]]
    card_page: Callable[[Packet[R, Cards, Words]], Page]
    """The one of those that has the cards, which the browser shows too."""
    players_page: Callable[[Overview[R], Sequence[PlayedTurn]], PlayersPage[R]]
    """Their first page, after these logged turns. The route that it is given has no secrets in it."""
    ledger_columns: Sequence[Column]
    """Of the table that the players keep, the first of which is the day."""
    ledger_days: Callable[[R], int]
    """How many rows that table should have."""
    blank_page: Callable[[], tuple[str, list[Block]]]
    """The title and the blocks of a first page for any journey, to fill in by hand."""
    stretch: Callable[[R, int], Stretch]
    """One part, as the map draws it."""
    map_legend: str
    """What the numbers on the map's stones mean."""
    specials_on_map: Callable[[R, int], Iterable[tuple[float, str]]] = lambda route, part: ()
    """For each of a part's Specials: what is left to go there, and its title."""
    keys_learned: Callable[[R, Sequence[PlayedTurn]], Mapping[int, Mapping[str, Any]]] = lambda route, turns: {}
    """By part, the secret keys that the players have come to know by living these turns."""
    blank_reference: Callable[[], list[Page]] = list


class SheetReader(NamedTuple, Generic[R]):
    """Turns the boxes and totals on the players' sheets into keys. They were printed with so many parts begun."""

    for_departure: Callable[[Overview[R], Mapping[str, Fraction], Ticks, int], dict[KeyPath, object]]
    """The keys of the route's own `played`."""
    for_the_road_ahead: Callable[[Overview[R], Ticks, PlayedTurn | None], dict[KeyPath, object]]
    """What the departure can't hold, by its whole path in the file. It is given the last turn that was then logged.

    A tick goes on its part or on that turn, and never on a turn ahead, which the journey may not come to.
    """


@dataclass(frozen=True, kw_only=True)
class Prompts(Generic[R]):
    """What the log shows and asks, in the terminal and in the browser."""

    forms: Forms
    turn_example: str
    """Of what may be typed about a turn."""
    departure_example: str = ""
    departure_lines: Callable[[Overview[R]], list[str]] = lambda overview: []
    """What the party sets out with."""
    departure_to_keep: Callable[[Overview[R]], dict[str, dict[str, Any]]] = lambda overview: {}
    """The keys of the route's `played` that hold the departure as it stands, safe from later edits to the plan."""
    target: Callable[[AnyTurn], str] = lambda turn: ""
    """What a turn's die is read against, in a few words."""
    verdict: Callable[[AnyTurn], str] = lambda turn: ""
    """Whether it passed, in a game where `target` is the face that the die must show."""
    subject: Callable[[AnyTurn, str], str] = lambda turn, key: ""
    """Whom one of a turn's choices is about, where its label doesn't say."""
    reason_for_die: Callable[[R, str], tuple[str, str] | None] = lambda route, die: None
    """If a players' die is called for by something that the turn has yet to show: its title, and the GM's text."""
    offers: Callable[[AnyTurn, Sequence[Option]], list[Offer]] = lambda turn, options: []
    """For each of the options in a turn's words: what it costs, and the keys that take it."""
    cost_assumed: Callable[[AnyTurn], str] = lambda turn: ""
    """Where an answer has left the party an option to take, and it isn't given: what they pay meanwhile."""
    answer_label: Callable[[AnyTurn, str], str] = lambda turn, answer: ""
    """For an answer whose name depends on the turn. Any other has its name from `forms`."""
    is_played_out: Callable[[Day], bool] = lambda day: False
    """Whether a day's scene is played out at the table, so that only the GM can say how it ended."""
    why_unused: Callable[[AnyTurn, str], str | None] = lambda turn, key: None
    """Why an override had no effect on a turn, where the game can say more than that it didn't come up."""
    in_full: Callable[[R, Mapping[str, Any]], Mapping[str, Any]] = lambda route, keys: keys
    """An answer's keys, with whatever an earlier answer has said that they leave out."""
    sheets: SheetReader[R] | None = None
    """Without one, a sheet gives only the Arrival State, the slips and the ways that were ticked."""


@dataclass(frozen=True, kw_only=True)
class Bookkeeping(Generic[R]):
    """Before a journey, and after it."""

    carry_on: Callable[[R, Party, Checkpoint, bool], CarriedOn]
    """The keys of a route that sets out with this party from this last checkpoint. The flag says if they arrived."""
    at_a_place: Callable[[dict[str, Any], Mapping[str, Value]], dict[str, Any]] = lambda keys, arrival: keys
    """Those keys once the party has stopped there, by its Arrival State. After days in town, that is empty."""
    way_home: Callable[[R, Sequence[PlayedTurn], Sequence[Mapping[str, Any]]], WayHome]
    """The ground that these turns covered, reversed. It is given each part's keys as the file has them."""
    interview_part: Callable[[Ask, KeyPath], None]
    """Asks for the keys of a new route's leg or stage, which is at this path."""
    summaries: Callable[[Overview[R], Checkpoint, Sequence[PlayedTurn]], list[Summary]] = lambda *_: []
    """For the archive: the route and what was settled, from this start and through these turns."""
    interview: Callable[[Ask], None] = lambda ask: None
    """Asks for what a new route's party has, beyond its travelers."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[R, Cards, Words]):
    name: str
    """As a route's `system` gives it."""
    title: str
    file: FileFormat[R]
    rules: Rulebook[R]
    odds: Forecasting[R]
    story: Story[R, Cards, Words]
    pages: Pages[R, Cards, Words]
    prompts: Prompts[R]
    bookkeeping: Bookkeeping[R]
    geography: Geography[R] | None = None
    """Without one, the game has no regions."""

    @property
    def has_food(self) -> bool:
        return any(blank.key == "rations" for blank in self.rules.carried)


AnyGame = Game[Any, Any, Any]
