"""How much of the words in front of the GM the players have, or will have once the day is confirmed."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from prep.core.played import PlayedTurn, words_told
from prep.core.run import Framing


class Telling(NamedTuple):
    has_card: bool
    card_is_told: bool
    has_own_scene: bool
    own_scene_is_told: bool
    told_instead: list[str]
    """What they were told before a correction gave other words."""


def heard_key(card_is_told: bool, own_scene_is_told: bool) -> str:
    """The value of `heard` that tells these."""
    if card_is_told:
        return "yes" if own_scene_is_told else "card"
    return "special" if own_scene_is_told else "no"


def telling_of(turns: Sequence[PlayedTurn]) -> Telling:
    days = [pair for turn in turns for pair in zip_longest(turn.words, turn.told or (), fillvalue=Framing())]

    def is_told(words: Framing, told: Framing, *ways: str) -> bool:
        return told.aloud in (words_told(words, heard).aloud for heard in ways)

    cards = [is_told(words, told, "card", "yes") for words, told in days if words_told(words, "card").aloud]
    own = [is_told(words, told, "special", "yes") for words, told in days if words_told(words, "special").aloud]
    instead = [told.aloud for words, told in days if not is_told(words, told, "no", "card", "special", "yes")]
    return Telling(bool(cards), bool(cards) and all(cards), bool(own), bool(own) and all(own), instead)
