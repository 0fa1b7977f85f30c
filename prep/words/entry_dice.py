"""Rolls the dice in an entry of the GM's table, so that `2d4 bog men` becomes `5 bog men`."""

import re
from typing import NamedTuple

from prep.core.dice import Dice

MOST_DICE, MOST_SIDES = 100, 1000
"""A larger roll is left as it was typed."""
MOST_ROLLS = 12
"""In one entry. Any after those are left too."""

_DIE = r"\d{0,9}[dw](?:\d{1,9}|%)"
_ROLL = re.compile(
    rf"(?:(?<![\w.])|(?<=\s[x×]))(?P<sum>{_DIE}(?:(?:\s?\+\s?|[-−]|\s−\s)(?:{_DIE}|\d{{1,4}})){{0,9}})"
    r"(?:\s?[x×*]\s?(?P<times>\d{1,4}))?(?![\w%])",
    re.IGNORECASE,
)
_TERM = re.compile(r"([-−]?)\s?(?:(\d*)[dw](\d+|%)|(\d+))", re.IGNORECASE)

# A stat line's dice are for the fight, and a map's key may have a room D4.
_STAT = r"damage|dmg|hd|hit dice|hp"
_NOT_TO_ROLL_BEFORE = re.compile(rf"(?i)\b(?:{_STAT}|atk|attack|bite|claws?|room|area|hex)[ :(]*$")
_NOT_TO_ROLL_AFTER = re.compile(r"(?i)\)? ?(?:(?:\w+ )?(?:damage|dmg)|(?:hd|hit dice|hp)(?! ?:? ?\d))\b")
_A_MEASURE = re.compile(r"(?i) ?(?:[gsc]p|gold|silver|coins?|shards?|f(?:ee)?t|yards?|paces|miles?|hours?|days?)\b")


class RolledEntry(NamedTuple):
    text: str
    number: int | None
    """How many are met: the figure that the entry begins with, or else its first roll that is no sum or distance."""


def roll_entry(entry: str, dice: Dice) -> RolledEntry:
    counts = [int(typed[1])] if (typed := re.match(r"(\d{1,6}) [^\W\d]", entry)) else []

    def rolled(found: re.Match[str]) -> str:
        before, after = entry[: found.start()], entry[found.end() :]
        if _NOT_TO_ROLL_BEFORE.search(before[-20:]) or _NOT_TO_ROLL_AFTER.match(after):
            return found[0]
        if (total := _total(found["sum"], dice)) is None:
            return found[0]
        total = max(total * int(found["times"] or 1), 1)
        if not (before and _A_MEASURE.match(after)):
            counts.append(total)
        # The noun is the GM's, and most likely a plural.
        return "One of the" if total == 1 and not before and re.match(r" \w", after) else str(total)

    text = _ROLL.sub(rolled, entry, count=MOST_ROLLS)
    return RolledEntry(text, counts[0] if counts else None)


def _total(roll: str, dice: Dice) -> int | None:
    """None for dice that nobody could roll."""
    total = 0
    for minus, how_many, sides, plain in _TERM.findall(roll):
        if plain:
            term = int(plain)
        else:
            number, faces = int(how_many or 1), 100 if sides in ("%", "00") else int(sides)
            if not (0 < number <= MOST_DICE and 0 < faces <= MOST_SIDES):
                return None
            term = sum(dice.look(faces, "number") for _ in range(number))
        total += -term if minus else term
    return total
