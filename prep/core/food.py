"""The party's rations. Both systems eat alike: the meal first, then any loss, and the stock stops at 0."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from prep.core.english import count
from prep.core.rules import Totals


class Meal(NamedTuple):
    """The rations at the end of a day. With no stock declared, only `used` is known."""

    left: int | None
    used: int
    hungry: bool
    lost: int
    """What an event took, which is no more than the meal left."""

    @property
    def loss(self) -> str:
        return f"{count(self.lost, 'ration')} lost" if self.lost else "no rations left to lose"


def meals(stock: int | None, turns: Iterable[Totals]) -> Iterator[Meal]:
    """Each day's rations, going forward from a known stock."""
    used = 0
    for turn in turns:
        for day in range(turn.days):
            due = turn.meal + (0 if day else turn.lost)
            if stock is None:
                used += due
                yield Meal(None, used, False, due - turn.meal)
            else:
                hungry, taken = stock < turn.meal, min(stock, due)
                stock, used = stock - taken, used + taken
                yield Meal(stock, used, hungry, max(taken - turn.meal, 0))
        if stock is not None:
            stock += turn.gained


def needed(turn: Totals, later: int) -> int:
    """The least stock before a turn that leaves no day hungry, if `later` is needed after it.

    This is `meals` run backward. A loss counts only if a meal still depends on what was lost.
    """
    after_first_meal = max(later - turn.gained, 0) + turn.meal * (turn.days - 1)
    return turn.meal + (after_first_meal and after_first_meal + turn.lost)
