"""Everything that the GM's pages are made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from prep.core.errors import Notice
from prep.core.route import Route
from prep.core.run import Run, Stock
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
    """The stock on the first morning, if it is declared."""
    stocks: Sequence[Stock]
    arrival: Sequence[Blank]
    selection: Selection


AnyPacket = Packet[Any, Any, Any]
