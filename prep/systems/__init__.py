"""The rule systems. Each is loaded only when a route asks for it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from prep.systems.system import System

NAMES = ("caravan", "axx")
"""The first is the default. `prep.framing` and `prep.pages` have a module of each name too."""


def load(name: str) -> "System[Any]":
    system: System[Any] = import_module(f"{__name__}.{name}").SYSTEM
    return system
