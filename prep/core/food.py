"""The party's rations. Both systems eat alike: the meal first, then any loss, and the stock stops at 0."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from prep.core.english import count
from prep.core.rules import Totals


class Meal(NamedTuple):
    """The rations at the end of a day. With no stock declared, only `used` is known."""

    left: int | None
    used: int
    hungry: bool
    lost: int
    """What an event took, which is no more than the meal left."""
    given_up: int
    """What the party itself lost or traded, which is no more than it had."""

    def as_it_fell(self, change: Mapping[str, Any]) -> Mapping[str, Any]:
        return {**change, "rations": -self.given_up} if change.get("rations", 0) < 0 else change

    @property
    def loss(self) -> str:
        return f"{count(self.lost, 'ration')} lost" if self.lost else "no rations left to lose"


class Larder:
    """A stock that is eaten or drunk day by day. With none declared, only what is used is known."""

    def __init__(self, stock: int | None) -> None:
        self.left, self.used = stock, 0

    def eat(self, meal: int, lost: int = 0, change: int = 0) -> Meal:
        """One day: its meal, then what an event takes, then what the party itself gains or loses."""
        hungry = self._take(meal) < meal
        taken = self._take(lost)
        given_up = self._take(max(-change, 0))
        self.add(max(change, 0))
        return Meal(self.left, self.used, hungry, taken, given_up)

    def add(self, amount: int) -> None:
        if self.left is not None:
            self.left += amount

    def _take(self, amount: int) -> int:
        if self.left is not None:
            amount = min(amount, self.left)
            self.left -= amount
        self.used += amount
        return amount


def needed(turn: Totals, later: int) -> int:
    """The least stock before a turn that leaves no day hungry, if `later` is needed after it.

    This is `Larder.eat` run backward. A loss counts only if a meal still depends on what was lost.
    """
    after_first_meal = max(later - turn.gained, 0) + turn.meal * (turn.days - 1)
    return turn.meal + (after_first_meal and after_first_meal + turn.lost)
