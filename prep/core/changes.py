"""The amounts under `change`: what a party gains and loses on the road, beside what the rules give."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from prep.core.english import plural, sentence, spoken
from prep.core.fields import (
    LARGEST_PARTY,
    LARGEST_STOCK,
    Group,
    read_name,
    read_number,
    read_whole,
    shown,
    typed,
    whole,
    wrong,
)
from prep.core.group_text import read_party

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
        raise wrong(
            f"{shown(value)} is neither a gain nor a loss.", "Write a number such as -1, or a name: +Odo, -Bess."
        )
    return tuple(name[0] + each for name in names for each in read_party([name[1:]]).names or [name[1:]])


Amount = Annotated[int, whole(-LARGEST_STOCK, LARGEST_STOCK)]
Members = Annotated[GroupChange, typed(_read_group_change, {"type": ["integer", "string", "array"]})]


def changed_group(group: Group, change: GroupChange) -> Group:
    """A loss by number doesn't say who is gone, so the group is then known by its number alone."""
    if isinstance(change, int):
        size = max(group.size + change, 0)
        return Group(size, group.names if change >= 0 else ())
    size, names = group.size, list(group.names)
    for signed_name in change:
        name = signed_name[1:]
        if signed_name.startswith("+"):
            size, names = size + 1, [*names, name]
        elif known := [one for one in names if one.casefold() == name.casefold()]:
            names.remove(known[0])
            size -= 1
        elif size > len(names):
            size -= 1
    return Group(size, tuple(names))


def describe_change(change: Mapping[str, Any], nouns: Mapping[str, str]) -> list[str]:
    """Such as `5 rations gained` or `Bess lost`. `nouns` has the singular of each key that has one."""
    words = []
    for key, amount in change.items():
        if not isinstance(amount, int):
            words += [f"{sentence(name[1:])} {'joins' if name.startswith('+') else 'lost'}" for name in amount]
        elif amount:
            noun = plural(nouns[key], abs(amount)) if key in nouns else spoken(key)
            words.append(f"{abs(amount)} {noun} {'gained' if amount > 0 else 'lost'}")
    return words
