"""What a system does between journeys: start a route, read the players' sheets, and carry the party on."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol

from prep.core.errors import KeyPath
from prep.core.fields import Group

Ticks = Mapping[str, frozenset[str]]
"""The options ticked on a sheet, by the row that they are in."""

_NUMBER_WORDS = {"no": 0, "none": 0, "one": 1, "two": 2, "both": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_GONE = r"\b(lost|dead|died|killed|eaten|drowned|stolen|sold|abandoned|sunk|sank|wrecked|given up)\b"
_AFTER_ALL = r"\b(not|nearly|almost|found|recovered)\b"


class TooManyTicksError(Exception):
    """Its argument is the row."""


class Ask(Protocol):
    def __call__(self, path: KeyPath, question: str, default: str = "", *, names: bool = False) -> str:
        """Put a question, and keep the answer at a path in the route. With `names`, commas make a list."""


def only_tick(ticks: Ticks, row: str) -> str | None:
    if len(ticks.get(row, ())) > 1:
        raise TooManyTicksError(row)
    return next(iter(ticks.get(row, ())), None)


def how_many(text: str) -> int | None:
    """The first number in an entry such as `2, spilled` or `both lost`, which is never that of a day."""
    words = re.findall(r"\w+", re.sub(r"\b(day|leg|stage) \d+", "", text.casefold()))
    return next(
        (int(w) if w.isdecimal() else _NUMBER_WORDS[w] for w in words if w.isdecimal() or w in _NUMBER_WORDS), None
    )


def losses(entry: str, names: Sequence[str]) -> Iterator[tuple[set[str], int | None]]:
    """Each loss in an entry such as `Bess and Tom drowned; Ned lame`: the names in it, and any number."""
    for sentence in re.split(r"[\n;.]", entry):
        named: set[str] = set()
        for name in sorted(names, key=len, reverse=True):  # A name may hold a shorter one, or an "and".
            sentence = re.sub(rf"(?i)(?<![\w\0]){re.escape(name)}(?![\w\0])", f"\0_{names.index(name)}\0", sentence)
        for clause in re.split(r"(?i),|\b(?:and|but)\b", sentence):
            named |= {names[int(index)] for index in re.findall(r"\0_(\d+)\0", clause)}
            words = re.sub(r"\0_\d+\0", "", clause).casefold()
            if re.search(_GONE, words) and not re.search(_AFTER_ALL, words):
                yield named, how_many(words)
            if words.strip():  # Bare names wait for the words that follow them.
                named = set()


def as_written(group: Group) -> int | list[str]:
    return list(group.names) or group.size


def without_blanks(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value is not None and value not in ("", [], {})}
