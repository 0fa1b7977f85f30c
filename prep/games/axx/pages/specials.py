"""A stage's Specials on the page. The pace decides which leg reaches one, and the GM should never turn back for it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from prep.core.english import with_full_stop
from prep.core.rules import TurnPlace
from prep.games.axx.cards import LegCard
from prep.games.axx.route import Special
from prep.layout.cards import key, special_card
from prep.layout.parts import Block, Para, Rich, bold

MOST_WORDS_REPEATED = 50
"""Of all a stage's Specials together."""
_YOURS = "Tell it in your own words"


class PlacedSpecial(NamedTuple):
    letter: str
    special: Special
    whereabouts: str
    legs: frozenset[TurnPlace]
    """Those that can reach it, at one pace or another."""
    is_short: bool
    """A short one is whole in the head of those legs' pages. Any other has a card after the last of them."""

    def card(self) -> Block:
        special = self.special
        in_hex = f", in hex {special.hex}" if special.hex else ""
        when: Rich = [bold(self.letter), f", at {self.whereabouts}{in_hex}. {_YOURS}."]
        return special_card(special.title, when, special.text, special.notes)

    def last_of(self, legs: Sequence[LegCard]) -> TurnPlace | None:
        return next((card.place for card in reversed(legs) if card.place in self.legs), None)


def short_ones(specials: Mapping[str, Special]) -> set[str]:
    """By their letters."""
    short, room = set(), MOST_WORDS_REPEATED
    for letter, each in specials.items():
        length = len(f"{each.text} {each.notes}".split())
        if length <= room and "\n" not in each.text.strip() + each.notes.strip():
            short.add(letter)
            room -= length
    return short


def in_the_head(
    specials: Sequence[PlacedSpecial], legs: Sequence[LegCard], cards_after: Mapping[str, TurnPlace]
) -> Iterator[Block]:
    """`cards_after` has the leg that each long one follows, by its letter."""
    listed: list[Rich] = []
    for each in specials:
        special = each.special
        named: Rich = [key(each.letter), f"\xa0{special.title}, at {each.whereabouts}."]
        if each.is_short and (each.last_of(legs) or not legs):
            text = f" {_YOURS}: {with_full_stop(special.text.strip())}" if special.text else ""
            notes: Rich = [" ", key("Your note"), f" {special.notes.strip()}"] if special.notes else []
            yield Para([bold("Special\u2002"), *named, text, *notes], "every-leg")
        else:
            after = cards_after.get(each.letter)
            listed.append([*named, f" See after leg {after.name}.\u2002 " if after else "\u2002 "])
    if listed:
        yield Para([bold("Specials\u2002"), *(run for each in listed for run in each)], "every-leg")
