"""Puts the cast, and whoever or whatever comes back, on the AX&X cards."""

from collections.abc import Iterator
from typing import NamedTuple

from prep.core.rules import TurnPlace
from prep.games.axx.cards import Cards, LegCard
from prep.words.guests import Guests, guests_of, seat
from prep.words.narrator import Narrator
from prep.words.situation import Scene

AT_A_FIND = "{guest} is there before you."
"""After the words for a find that is a place."""
DAY_WITH_A_GUEST = "The day goes by in talk with {guest}, and you get no farther."
NOT_ALONE = "It is {guest}, who means you no good."
ENCOUNTER = "{guest} has caught up with you, and means you no good."


class Seat(NamedTuple):
    place: TurnPlace
    day: int | None
    """The day of an encounter, from 0. None is the card's Fail."""


class GuestSeats:
    """A friend takes A Find. A foe takes an encounter on a leg's own day, which needs no Fail, or else Not Alone."""

    def __init__(self, cards: Cards, narrator: Narrator) -> None:
        self.guests: Guests = guests_of(cards.route, cards.key)
        legs = [(stage.key, card) for stage in cards.stages for card in stage.likely]
        reserve = [(stage.key, card) for stage in cards.stages for card in stage.reserve]
        finds = dict(_failing("a_find", [*legs, *reserve]))
        threats = {
            key: place
            for group in (legs, reserve)
            for key, place in (*_encounters(group), *_failing("not_alone", group))
        }
        self.seated: dict[Seat, Scene] = {}
        for guests, seats in ((self.guests.friends, finds), (self.guests.foes, threats)):
            self.seated |= {seats[key]: guest for key, guest in seat(narrator, guests, list(seats)).items()}
        self._old_clue = self.guests.old_clue

    def take_old_clue(self) -> str:
        """The note goes to the first find that is a clue, and to no other."""
        note, self._old_clue = self._old_clue, ""
        return note


def _failing(mishap: str, legs: list[tuple[str, LegCard]]) -> Iterator[tuple[str, Seat]]:
    for key, card in legs:
        if card.branches and card.branches.mishap.kind == mishap and not (card.text or card.morning.setting.storm):
            yield f"{key}/{card.place.name}/{mishap}", Seat(card.place, None)


def _encounters(legs: list[tuple[str, LegCard]]) -> Iterator[tuple[str, Seat]]:
    """A day keeps notes on one person, so a leg whose Mishap may bring somebody is passed over."""
    for key, card in legs:
        branches = card.branches
        if branches and 0 in branches.encounters and not (card.text or branches.mishap.kind in ("a_find", "not_alone")):
            yield f"{key}/{card.place.name}/encounter", Seat(card.place, 0)
