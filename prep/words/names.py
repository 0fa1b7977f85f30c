"""Keeps the names that the GM uses from being given to strangers."""

import re
from collections.abc import Iterator, Mapping

WRITTEN_AFTERWARD = frozenset({"played", "log", "arrival"})
"""Keys that repeat the names on the printed cards, and so mustn't drive those names off them."""

_WORD = re.compile(r"[^\W\d_]+")
_HOLD_NAMES = ("travelers", "hirelings", "pacas", "guide", "name", "met")
"""Under these keys, a word is a name even without a capital."""
_NO_NAMES = frozenset({"The", "A", "An", "Of"})


def names_in(data: object, skipping: frozenset[str] = frozenset()) -> frozenset[str]:
    """Every word in some plain data that could be a name, or part of one."""
    words = (word for text in _texts(data, skipping, "") for word in _WORD.findall(text))
    return frozenset(word.capitalize() for word in words if word[0].isupper()) - _NO_NAMES


def _texts(data: object, skipping: frozenset[str], under: str) -> Iterator[str]:
    if isinstance(data, str):
        yield data.title() if under in _HOLD_NAMES else data
    elif isinstance(data, Mapping):
        for key, value in data.items():
            if key not in skipping:
                yield from _texts(value, skipping, key)
    elif isinstance(data, list | tuple):
        for item in data:
            yield from _texts(item, skipping, under)


def is_free(name: str, taken: frozenset[str]) -> bool:
    """Whether a name shares none of its words with one that is taken."""
    return taken.isdisjoint(_WORD.findall(name))
