"""The party's rations. Both systems eat alike: the meal first, then any loss, and the stock stops at 0."""

from prep.core.rules import Totals


def needed(turn: Totals, later: int) -> int:
    """The least stock before a turn that leaves no day hungry, if `later` is needed after it.

    This is a day's eating run backward. A loss counts only if a meal still depends on what was lost.
    """
    after_first_meal = max(later - turn.gained, 0) + turn.meal * (turn.days - 1)
    return turn.meal + (after_first_meal and after_first_meal + turn.lost)
