"""What each rule system brings to the shared pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Generic, TypeVar

from prep.core.route import Route
from prep.engine.forecast import Forecast
from prep.pages.parts import Block, Column, Page
from prep.trip.trip import Trip

R = TypeVar("R", bound=Route)


@dataclass(frozen=True)
class Layouts(Generic[R]):
    """Where a route may be None, that is for the blank sheets."""

    gm: Callable[[Trip, Forecast], list[Page]]
    reference: Callable[[], Page]
    """The rules reference, for no route in particular."""
    first_page: str
    route_card: Callable[[R | None], list[Block]]
    departure: Callable[[R | None], list[Block]]
    """What the players settle and declare, to fill in."""
    as_settled: Callable[[R], list[Block]]
    """The same as it stands in the route file, for the archive."""
    ledger: Sequence[Column]
    ledger_days: Callable[[R], int]


def layouts(system: str) -> Layouts[Any]:
    found: Layouts[Any] = import_module(f"prep.pages.{system}").LAYOUTS
    return found
