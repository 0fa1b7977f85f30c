"""What the engine needs of a rule system: a pure step from one state to the next."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar, runtime_checkable

from prep.core.dice import Dice

State = TypeVar("State")
Report_co = TypeVar("Report_co", covariant=True)


class Totals(NamedTuple):
    """What one step adds to the tallies. Nothing here is read by a later rule, so none of it is state."""

    days: int
    meal: int
    """Rations eaten on each of its days."""
    lost: int
    """Rations lost after its first meal."""
    gained: int
    """Rations picked up after it, before the next part of the route."""
    events: frozenset[str]


class TurnPlace(NamedTuple):
    """A turn's place in the route file: the leg or stage from 0, and its key under `overrides`."""

    part: int
    name: str

    def __str__(self) -> str:
        return f"{self.part + 1}/{self.name}"

    @classmethod
    def parse(cls, text: str) -> "TurnPlace | None":
        """The place that prints as this text, if any does."""
        part, _, name = text.partition("/")
        return cls(int(part) - 1, name) if re.fullmatch(r"[1-9][0-9]{0,3}", part) and name else None

    @property
    def number(self) -> int | None:
        """The roll or leg number, for a turn that has one."""
        return int(self.name) if self.name.isdecimal() else None


class Rules(Protocol[State, Report_co]):
    """One route under one game's rules. States are hashable, and a step never leads back to an earlier one."""

    main_die: str
    """The die that a turn hangs on, and that a bare number stands for in the log."""
    rerolled: tuple[str, ...]
    """The dice that `reroll` draws again."""

    @property
    def start(self) -> State:
        """The state on the first morning."""

    def step(self, state: State, dice: Dice) -> tuple[State | None, Totals, Report_co]:
        """Play one turn. The next state is None at the journey's end.

        The report says what happened, for the cards and the log. No rule reads it back, and the odds ignore it.
        """

    def place(self, state: State) -> tuple[int, str | None]:
        """The part that the coming turn is in, and its name. None means that it takes the part's next number."""


@runtime_checkable
class Comparable(Protocol):
    """What `Rules` may add, so that the odds of routes with parts in common share their work. No game needs it."""

    def likenesses(self, start: Any) -> Sequence[object]:
        """For each part, all that a step under the rulings reads of it, on a journey from `start`.

        That includes whatever comes from other parts, or from the whole route. Two routes must step alike from a state
        if these are equal for every part from the one that the step begins in to the one that it leads to.
        """


class Choice(NamedTuple):
    """A choice as it was made, and what else it could have been."""

    value: Any
    options: tuple[Any, ...]
    ruling: Any
    """What it is when nothing overrides it."""


@dataclass(frozen=True)
class Turn(Generic[State, Report_co]):
    """A turn as it was played, with every die and choice."""

    place: TurnPlace
    before: State
    after: State | None
    totals: Totals
    report: Report_co
    faces: Mapping[str, list[int]]
    choices: Mapping[str, Choice]
    overrides: Mapping[str, Any]
    """The overrides that were in force."""
    used: frozenset[str]
    """The keys of `overrides` that a rule took up."""

    rest: int
    """Days spent in one place after it."""
    gives_up: bool
    """The journey stops after it, short of its goal."""

    def face(self, purpose: str) -> int | None:
        """The first die rolled for a purpose, if any was."""
        return self.faces[purpose][0] if purpose in self.faces else None


def rations_needed_before(turn: Totals, later: int) -> int:
    """The least stock before a turn that leaves no day hungry, if `later` is needed after it.

    This is a day's eating run backward. A loss counts only if a meal still depends on what was lost.
    """
    after_first_meal = max(later - turn.gained, 0) + turn.meal * (turn.days - 1)
    return turn.meal + (after_first_meal and after_first_meal + turn.lost)
