"""The games, one package each. A game is loaded only when a route asks for it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prep.games.game import AnyGame

NAMES = ("caravan", "axx")
"""What a route's `system` may be. Each is a package here, with a `GAME` in its `game.py`. The first is the default."""


def load(name: str) -> "AnyGame":
    game: AnyGame = import_module(f"{__name__}.{name}.game").GAME
    return game
