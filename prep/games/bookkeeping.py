"""What a system does between journeys: start a route, read the players' sheets, and carry the party on."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from prep.core.english import sentence
from prep.core.errors import KeyPath
from prep.core.fields import Group

Ticks = Mapping[str, frozenset[str]]
"""The options ticked on a sheet, by the row that they are in."""


class TooManyTicksError(Exception):
    """Its argument is the row."""


class WayHome(NamedTuple):
    start: str
    """The place where the party stopped, if it has a name."""
    parts: list[dict[str, Any]]
    """The keys of each leg or stage, some of which may be blank."""
    keys: dict[str, Any]
    """The route's other keys that follow from having been this way."""
    remark: str


class Ask(Protocol):
    def __call__(self, path: KeyPath, question: str, default: str = "", *, names: bool = False) -> str:
        """Put a question, and keep the answer at a path in the route. With `names`, commas make a list."""


def only_tick(ticks: Ticks, row: str) -> str | None:
    if len(ticks.get(row, ())) > 1:
        raise TooManyTicksError(row)
    return next(iter(ticks.get(row, ())), None)


def as_written(group: Group, noun: str) -> int | list[str]:
    """A group as a route gives it. Where only some have names, the others are numbered."""
    if not group.names:
        return group.size
    return [*group.names, *(f"{sentence(noun)} {nth}" for nth in range(len(group.names) + 1, group.size + 1))]


def without_blanks(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value is not None and value not in ("", [], {})}


def kept_keys(typed: Mapping[str, Any], keys: Iterable[str]) -> dict[str, Any]:
    return {key: typed[key] for key in keys if key in typed}
