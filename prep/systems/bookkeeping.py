"""What a system does between journeys: start a route, read the players' sheets, and carry the party on."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from prep.core.errors import KeyPath
from prep.core.fields import Group
from prep.core.journey import Value

Ticks = Mapping[str, frozenset[str]]
"""The options ticked on a sheet, by the row that they are in."""


class TooManyTicksError(Exception):
    """Its argument is the row."""


class Ask(Protocol):
    def __call__(self, path: KeyPath, question: str, default: str = "", *, names: bool = False) -> str:
        """Put a question, and keep the answer at a path in the route. With `names`, commas make a list."""


class Bookkeeping(NamedTuple):
    interview: Callable[[Ask], None]
    """Asks for the party and what it has."""
    interview_part: Callable[[Ask, KeyPath], None]
    declare: Callable[[Any, Mapping[str, Fraction], Ticks], dict[KeyPath, object]]
    """The changes to a route's supplies that the totals on a sheet call for."""
    choose: Callable[[Any, Ticks, int, bool, Mapping[str, Any]], dict[str, Any]]
    """What a sheet's ticks change on one turn, given its part, whether it is the part's first, and its pins so far."""
    carry_on: Callable[[Any, Mapping[str, Value]], dict[str, Any]]
    """The starter's keys from `party` on, for the journey after one with this Arrival State."""
    reminder: str
    """For the next route's notes. `{title}` is the last journey's."""


def bookkeeping(system: str) -> Bookkeeping:
    found: Bookkeeping = import_module(f"prep.systems.{system}.bookkeeping").BOOKKEEPING
    return found


def only_tick(ticks: Ticks, row: str) -> str | None:
    if len(ticks.get(row, ())) > 1:
        raise TooManyTicksError(row)
    return next(iter(ticks.get(row, ())), None)


def as_written(group: Group) -> int | list[str]:
    return list(group.names) or group.size


def without_blanks(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value is not None and value not in ("", [], {})}
