"""Puts the cast, and anyone who comes back, beside the branches of the AX&X cards where people are met."""

from collections.abc import Mapping
from typing import NamedTuple

from prep.core.rules import TurnPlace
from prep.core.run import CastNote
from prep.games.axx.cards import Cards
from prep.words.cast import Cast
from prep.words.narrator import Narrator


class Seat(NamedTuple):
    place: TurnPlace
    is_on_a_fail: bool
    """If not, it is the encounter on the leg's own day."""


def seated(with_people: Mapping[Seat, str], cards: Cards, cast: Cast, narrator: Narrator) -> dict[Seat, CastNote]:
    """A friend takes A Find. A foe takes an encounter, which needs no Fail, or Not Alone, or else A Find.

    `with_people` says which of those each seat is.
    """
    likely = [(stage.key, card) for stage in cards.stages for card in stage.likely]
    reserve = [(stage.key, card) for stage in cards.stages for card in stage.reserve]

    def seats(*kinds: str) -> dict[str, Seat]:
        return {
            f"{key}/{card.place.name}/{kind}": seat
            for legs in (likely, reserve)
            for kind in kinds
            for key, card in legs
            if with_people.get(seat := Seat(card.place, kind != "encounter")) == kind
        }

    # Whoever is found adrift, at sea or aloft, can't have been sent by a foe.
    for_foes = {
        key: seat
        for key, seat in seats("encounter", "not_alone", "a_find").items()
        if with_people[seat] != "a_find" or cards.card_at(seat.place).ground.overland
    }
    return cast.seated(narrator, seats("a_find"), for_foes)
