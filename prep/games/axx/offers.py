"""An AX&X leg's options, as the log offers them."""

from collections.abc import Sequence
from typing import NamedTuple

from prep.core.run import Option
from prep.games.axx import tables
from prep.games.axx.rules import AxxTurn
from prep.games.forms import Offer


class _Choice(NamedTuple):
    cost: str
    key: str = ""
    """The override that says whether it is taken."""
    value: bool = False
    die: str = ""


_CHOICES = {
    "press_on": _Choice("Weakened", "shelter", False),
    "shelter": _Choice("one more day", "shelter", True),
    "cross": _Choice("a Check", "go_round", False, die="cross"),
    "go_round": _Choice("one more day, and a mark on any Count", "go_round", True),
    "mend": _Choice("a Check", die="mend"),
    "repair": _Choice("one more day", "land", False),
    "land": _Choice("on overland", "land", True),
    "ride": _Choice("half speed", "unload", False),
    "unload": _Choice("a pack animal", "unload", True),
}


def offers(turn: AxxTurn, options: Sequence[Option]) -> list[Offer]:
    return [_offer(turn, option.action, _CHOICES[option.cost]) for option in options if option.cost in _CHOICES]


def _offer(turn: AxxTurn, action: str, choice: _Choice) -> Offer:
    setting = turn.report.setting
    ability = setting.ground.road.ability  # Ruling 4.
    needed = tables.must_show(tables.other_check(getattr(setting.guide, ability)))
    cost = f"{ability.upper()}, needing {needed}" if choice.die and needed else choice.cost
    if choice.key not in turn.choices:
        return Offer(action, cost, {}, is_taken=True, die=choice.die)
    keys = {choice.key: "yes" if choice.value else "no"}
    return Offer(action, cost, keys, turn.choices[choice.key].value == choice.value, choice.die)
