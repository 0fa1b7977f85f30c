"""How a game describes its forms to the browser. What is typed into them is checked by the route's own models."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from prep.core.english import sentence, spoken
from prep.core.errors import KeyPath
from prep.route.model import Overview


class Option(NamedTuple):
    value: str
    label: str
    hint: str = ""


class Offer(NamedTuple):
    """One of a card's options, as the log offers it."""

    action: str
    cost: str
    """In words."""
    keys: Mapping[str, str]
    """The overrides that take it."""
    is_taken: bool
    die: str = ""
    """The player's die that it calls for, if any."""

    @property
    def label(self) -> str:
        return f"{sentence(self.action)}: {self.cost}"


class Field(NamedTuple):
    """One key. `names` is a list typed with commas between, and `lines` a list typed one item to a line.

    `paragraphs` is a list with blank lines between. A `place` is a line that suggests a region's places.
    A `choice` is a menu, and `ticks` has all its options in view. A `line` offers its options as suggestions.
    """

    key: str
    label: str
    kind: Literal[
        "line", "place", "number", "text", "choice", "ticks", "flag", "names", "lines", "paragraphs", "table"
    ] = "line"
    options: Sequence[Option] = ()
    hint: str = ""
    blank: str = ""
    """What it means to leave it out."""


class Keys(NamedTuple):
    """Entries under one heading. With a `key` they are that key's own; without, they stand beside it."""

    key: str
    title: str
    entries: Sequence["Entry"]
    hint: str = ""
    is_folded: bool = False
    short: str = ""
    """The key that bare text stands for, as `flavor: forest` does for `type`."""


class Items(NamedTuple):
    """A list that can be added to."""

    key: str
    noun: str
    entries: Sequence["Entry"]
    new: Mapping[str, Any]
    short: str = ""


Entry = Field | Keys | Items


def _as_it_is(path: KeyPath, value: Any) -> tuple[KeyPath, Any]:
    return path, value


class Departure(NamedTuple):
    """The form for the route's own `played`, and what it holds as the party now stands."""

    entries: Sequence[Entry]
    values: Mapping[str, Any]
    as_played: Callable[[KeyPath, Any], tuple[KeyPath, Any]] = _as_it_is
    """Where a field's answer goes under `played`, and as what."""


def _nothing_to_settle(overview: Overview[Any]) -> Departure:
    return Departure((), {})


class Forms(NamedTuple):
    summary: str
    """What kind of journey the game is for, in a sentence."""
    route: Sequence[Entry]
    """The route's own keys, the party first."""
    part: Sequence[Entry]
    """A leg's or a stage's keys, beside those that every game has."""
    new_part: Mapping[str, Any]
    """The keys of one that has just been added."""
    main_die_sides: int
    distance_unit: str = ""
    """What is left to go is counted in it. It is singular."""
    rare_in_part: Sequence[Entry] = ()
    on_a_road: Sequence[Entry] = ()
    """The keys that a region's road has, and a leg or stage doesn't."""
    road_lengths: tuple[str, str] | None = None
    """Two keys of which a road has only one. To fill in either clears the other."""
    departure: Callable[[Overview[Any]], Departure] = _nothing_to_settle
    questions: Mapping[str, str] = {}
    """The label of a turn's die or choice, where its key won't do."""
    answers: Mapping[str, str] = {}
    """The same for an option of a choice."""
    on_the_road: Sequence[Entry] = ()
    """Override keys that have no buttons, each offered on the turns that take it."""

    def question(self, key: str) -> str:
        return self.questions.get(key, sentence(spoken(key)))


def options(values: Iterable[str]) -> list[Option]:
    return [Option(value, sentence(spoken(value))) for value in values]


def numbers(labels: Mapping[str, str]) -> list[Field]:
    return [Field(key, label, "number") for key, label in labels.items()]


NAMES_HINT = "Names with commas between, or a number."
