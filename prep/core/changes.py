"""The amounts under `change`: what a party gains and loses on the road, beside what the rules give."""

import re
from fractions import Fraction
from typing import Annotated

from prep.core.fields import (
    LARGEST_PARTY,
    LARGEST_STOCK,
    Text,
    amount,
    invalid_value,
    quote_value,
    read_name,
    read_number,
    read_whole,
    read_with,
    whole,
)
from prep.core.group_text import read_party

EVERYONE = "party"
"""In `wounds`, it stands for whoever is not named."""
HEALED = "none"
GROUPS = ("travelers", "hirelings", "pacas")
BEAST_KINDS = {"mounts": "mount", "packs": "pack"}
NOUNS = {
    "rations": "ration",
    "travelers": "traveler",
    "hirelings": "hireling",
    "pacas": "Paca",
    "mounts": "mount",
    "packs": "pack animal",
    "marks": "mark",
}
"""The singular of each key that every party has. A game adds those of its own stocks."""

GroupChange = int | tuple[str, ...]
"""So many more or fewer, or names that each start with + or -."""


def _read_group_change(value: object) -> GroupChange:
    if read_number(value) is not None:
        return read_whole(value, -LARGEST_PARTY, LARGEST_PARTY)
    names = tuple(
        re.sub(r"^([+-])\s*", r"\1", read_name(item).replace("−", "-", 1))
        for item in (value if isinstance(value, list | tuple) else [value])
    )
    if not all(re.match(r"[+-][^\W\d]", name) for name in names):
        raise invalid_value(
            f"{quote_value(value)} is neither a gain nor a loss.", "Write a number such as -1, or a name: +Odo, -Bess."
        )
    return tuple(name[0] + each for name in names for each in read_party([name[1:]]).names or [name[1:]])


def _read_wound_list(value: object) -> tuple[tuple[str, str], ...]:
    if not isinstance(value, dict):
        raise invalid_value(f"{quote_value(value)} doesn't say who is wounded.", "Write {Mags: a broken wrist}.")
    return tuple((name, read_name(wound)) for name, wound in value.items() if wound is not None)


Amount = Annotated[int, whole(-LARGEST_STOCK, LARGEST_STOCK)]
Members = Annotated[GroupChange, read_with(_read_group_change, {"type": ["integer", "string", "array"]})]
Money = Annotated[Fraction | None, amount(-LARGEST_STOCK, LARGEST_STOCK)]
Wounds = Annotated[dict[str, str], read_with(lambda value: dict(_read_wound_list(value)), {"type": "object"})]
"""By whom they are on."""
WoundList = Annotated[tuple[tuple[str, str], ...], read_with(_read_wound_list, {"type": "object"})]
"""The same as pairs, for a model that must be hashable."""
Slips = dict[str, dict[str, Text]]
"""What each traveler wrote on their slip."""
