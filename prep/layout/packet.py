"""Everything that the GM's pages are made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from prep.core.errors import Notice
from prep.core.route import Route
from prep.core.rules import Place, Turn
from prep.core.run import Day, Run, Stock
from prep.core.sheets import Blank
from prep.engine.forecast import Forecast

R = TypeVar("R", bound=Route)
Cards = TypeVar("Cards")
Words = TypeVar("Words")


class Selection(NamedTuple):
    """How much of the GM's file to print."""

    brief: bool = False
    """Only the planned row of each card, and its neighbors."""
    parts: frozenset[int] = frozenset()
    """The legs or stages, from 0. None at all means every one."""

    def has(self, part: int) -> bool:
        return not self.parts or part in self.parts


class SoFar(NamedTuple):
    """How far a journey that is under way has got."""

    days: Sequence[Day]
    story: Sequence[str]
    """A line for each of the last few days."""
    places: frozenset[Place]
    """The turns that have been played."""
    next_turn: Turn[Any, Any]


@dataclass(frozen=True)
class Packet(Generic[R, Cards, Words]):
    route: R
    is_played: bool
    run: Run
    events: frozenset[str]
    """The events and flags that the run has."""
    cards: Cards
    words: Words
    odds: Forecast
    notices: Sequence[Notice]
    rations: int | None
    """The stock on the first morning that is still to be played, if it is declared."""
    stocks: Sequence[Stock]
    arrival: Sequence[Blank]
    selection: Selection
    so_far: SoFar | None
    """None before the journey begins, and once it is over."""

    def is_ahead(self, place: Place) -> bool:
        return not self.so_far or place not in self.so_far.places

    def prints_part(self, part: int) -> bool:
        """Whether a leg or stage has cards in this packet."""
        return self.selection.has(part) and (not self.so_far or part >= self.so_far.next_turn.place.part)


AnyPacket = Packet[Any, Any, Any]
