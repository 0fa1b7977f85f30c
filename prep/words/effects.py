"""Gains, losses, wounds and rest in words, for every game. A confirmed day keeps the words that it was given."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any

from prep.core.changes import EVERYONE, HEALED, NOUNS
from prep.core.english import count, number, plural, sentence, spoken
from prep.core.party import Party
from prep.core.run import Day


def worded_as_a_rest(day: Day) -> Day:
    return day._replace(title="Rest", outcome="hungry" if day.hungry else "", deeds="you rested")


def describe_loss(rations: int) -> str:
    return f"{count(rations, 'ration')} lost" if rations else "no rations left to lose"


def describe_change(change: Mapping[str, Any], nouns: Mapping[str, str] = NOUNS) -> list[str]:
    """Such as `5 rations gained`, `Bess lost` or `Wren left the party`."""
    words = []
    for key, value in change.items():
        went = "left the party" if key in ("travelers", "hirelings") else "lost"
        if key == "wounds":
            words += [_describe_wound(name, wound) for name, wound in value.items()]
        elif key == "rent":
            words += [_describe_rent(rent.get("name", "Rent"), Fraction(str(rent["per_day"]))) for rent in value]
        elif key == "purse":
            words += [f"{number(abs(value))} {'into' if value > 0 else 'out of'} the purse"] if value else []
        elif not isinstance(value, int):
            words += [f"{sentence(name[1:])} {'joins' if name.startswith('+') else went}" for name in value]
        elif value:
            noun = plural(nouns[key], abs(value)) if key in nouns else spoken(key)
            words.append(f"{abs(value)} {noun} {'gained' if value > 0 else went}")
    return words


def _describe_rent(name: str, per_day: Fraction) -> str:
    return f"{name} costs {number(per_day)} a day" if per_day else f"nothing more is paid for {name}"


def _describe_wound(name: str, wound: str) -> str:
    who = "the party" if name == EVERYONE else name
    return f"{who} healed" if wound == HEALED else f"{who} wounded: {wound}"


def wounds_in_words(party: Party) -> list[str]:
    return [wound if name == EVERYONE else f"{name}: {wound}" for name, wound in party.wounds.items()]


def with_the_healed(party: Party, written: str) -> str:
    """For wounds that the GM has written over those that the party has. One that was struck out is healed."""
    still_hurt = wounds_from_words(party, written.splitlines())
    return "\n".join([*written.splitlines(), *(f"{name}: healed" for name in party.wounds if name not in still_hurt)])


def wounds_from_words(party: Party, written: Iterable[str]) -> dict[str, str]:
    """What is written on arrival, as a change. A line that starts with nobody's name is the whole party's."""
    lines: dict[str, list[str]] = {}
    for line in filter(None, map(str.strip, written)):
        starts = (name for name in (*party.wounds, *party.names) if re.match(rf"(?i){re.escape(name)}\b", line))
        name = max(starts, key=len, default="")
        is_a_sentence = re.match(r"['’]| +(?:and|&) ", line[len(name) :])
        wound = line if is_a_sentence else line[len(name) :].lstrip(" :,–—") or "wounded"
        wound = HEALED if wound.casefold() == "healed" else wound
        if name or line.casefold().rstrip(".") not in (HEALED, "0", "no", "nobody"):
            lines.setdefault(name or EVERYONE, []).append(wound)
    return {name: "; ".join(wounds) for name, wounds in lines.items()}
