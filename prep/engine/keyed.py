"""Dice that are a hash of where they are rolled, so that no edit to a route moves any other die.

The key is a promise: a seed must give the same rolls in every release.
"""

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from itertools import count, islice
from typing import Any, TypeVar

from prep.core.dice import Dice, Table
from prep.core.rules import Choice

T = TypeVar("T")


def draw(*key: object) -> int:
    """A 64-bit number that depends on the key alone."""
    return int.from_bytes(blake2b("\x1f".join(map(str, key)).encode(), digest_size=8).digest())


def dice_key(seed: str, part_key: str, own_seed: str | None) -> str:
    """What a leg's or stage's dice hang on. With a seed of its own, it keeps them wherever it is moved."""
    return f"own\x1f{own_seed.casefold()}" if own_seed else f"{seed.casefold()}\x1f{part_key}"


class KeyedDice(Dice):
    """The dice of one turn, with its overrides on top. It records all that it is asked."""

    def __init__(self, key: str, overrides: Mapping[str, Any], rerolled: Sequence[str]) -> None:
        self.key, self.overrides, self.rerolled = key, overrides, rerolled
        self.faces: dict[str, list[int]] = {}
        self.choices: dict[str, Choice] = {}
        self.used: set[str] = set()

    def roll(self, table: Table[T], purpose: str) -> T:
        return table.faces[self.look(len(table.faces), purpose) - 1]

    def look(self, sides: int, purpose: str) -> int:
        return self.look_among(range(1, sides + 1), purpose)

    def look_among(self, faces: Sequence[int], purpose: str) -> int:
        rolled = self.faces.setdefault(purpose, [])
        rolled.append(self._face(faces, purpose, len(rolled)))
        return rolled[-1]

    def pick(self, name: str, default: T, options: Sequence[T] = ()) -> T:
        value = default
        if name in self.overrides and (not options or self.overrides[name] in options):
            value = self.overrides[name]
            self.used.add(name)
        self.choices[name] = Choice(value, tuple(options), default)
        return value

    def remember(self, whole: T, gist: T) -> T:
        return whole

    def times_rolled(self, purpose: str) -> int:
        return max(len(self._pinned(purpose)), 1)

    def _pinned(self, purpose: str) -> Sequence[int]:
        """A die rolled more than once in a turn is pinned by a list, in order."""
        given = self.overrides.get(purpose, ())
        return (given,) if isinstance(given, int) else given

    def _face(self, faces: Sequence[int], purpose: str, nth: int) -> int:
        pinned = self._pinned(purpose)
        if nth < len(pinned) and pinned[nth] in faces:
            self.used.add(purpose)
            return pinned[nth]
        first = faces[draw(self.key, purpose, nth, 0) % len(faces)]
        if purpose not in self.rerolled or not self.overrides.get("reroll"):
            return first
        self.used.add("reroll")
        others = (face for n in count(1) if (face := faces[draw(self.key, purpose, nth, n) % len(faces)]) != first)
        return next(islice(others, self.overrides["reroll"] - 1, None))
