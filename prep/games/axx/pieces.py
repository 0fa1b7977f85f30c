"""The pieces that framings are joined from: ours, in `text/`, and any that the GM adds."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from prep.core.english import fold
from prep.words.library import names

Piece = Mapping[str, Any]
"""`text`, and any of `needs`, `terrain`, the endings and the notes for the GM."""

SECTIONS = ("openings", "turns", "scenes", "costs", "settings", "tables")

# How much more often a piece is drawn than a plain one that would fit anywhere.
_OF_THIS_TERRAIN, _FOR_EACH_NEED, _THE_GMS_OWN = 8, 3, 3000


class Setting(NamedTuple):
    """What is true where a scene is set."""

    books: tuple[str, ...]
    """Our files that suit any such place."""
    terrain: str
    """Its own file, if we have one, has this name."""
    facts: frozenset[str]
    slots: tuple[tuple[str, str], ...]
    doubtful: frozenset[str] = frozenset()
    """Facts that may hold, so that a piece can count on neither them nor their absence."""


class Own(NamedTuple):
    """The GM's pieces by pool, and the pools in which they push ours out."""

    pools: Mapping[str, Sequence[Piece]] = {}
    replaced: frozenset[str] = frozenset()


@cache
def book(name: str) -> dict[str, list[Piece]]:
    """One of our files, by pool, such as `scenes/weather`. It is read only when a journey needs it."""
    if name == "names":
        return {f"tables/{key}": [{"text": entry.text} for entry in entries] for key, entries in names().items()}
    text = files(__package__).joinpath("pieces_text", f"{name.partition('/')[2]}.yaml").read_text(encoding="utf-8")
    sections = yaml.load(text.replace("'", "’"), Loader=yaml.CBaseLoader)
    return {
        f"{section}/{fold(key)}": [{"text": piece} if isinstance(piece, str) else piece for piece in pieces]
        for section, pools in sections.items()
        for key, pieces in pools.items()
    }


@cache
def books_of(system: str) -> frozenset[str]:
    return frozenset(file.name.removesuffix(".yaml") for file in files(__package__).joinpath("pieces_text").iterdir())


def fits(piece: Piece, setting: Setting) -> bool:
    if piece.get("terrain") and setting.terrain not in piece["terrain"]:
        return False
    possible = setting.facts | setting.doubtful
    needs = piece.get("needs", ())
    return all(need[4:] not in possible if need.startswith("not ") else need in setting.facts for need in needs)


class Library:
    def __init__(self, system: str, own: Own) -> None:
        self.game, self.own = system, own
        self._fitting: dict[tuple[str, Setting], list[tuple[Piece, int]]] = {}

    def fitting(self, pool: str, setting: Setting) -> list[tuple[Piece, int]]:
        """The pieces of a pool that fit, with their weights. Ours stay in reserve where none of the GM's fits."""
        if (pool, setting) not in self._fitting:
            found = [(piece, _THE_GMS_OWN) for piece in self.own.pools.get(pool, ()) if fits(piece, setting)]
            if not found or pool not in self.own.replaced:
                found += [(piece, weight) for piece, weight in self._ours(pool, setting) if fits(piece, setting)]
            self._fitting[pool, setting] = found
        return self._fitting[pool, setting]

    def _ours(self, pool: str, setting: Setting) -> Iterator[tuple[Piece, int]]:
        books = dict.fromkeys(setting.books, 1)
        if setting.terrain in books_of(self.game) and setting.terrain not in books:
            books[setting.terrain] = _OF_THIS_TERRAIN
        shelves = {"names": 1} if pool.startswith("tables/") else {f"{self.game}/{b}": w for b, w in books.items()}
        for name, weight in shelves.items():
            for piece in book(name).get(pool, ()):
                yield piece, weight * (_FOR_EACH_NEED if piece.get("needs") else 1)
