"""Puts the cast, and whoever or whatever comes back, in the rows of the caravan cards."""

from collections.abc import Iterator, Sequence

from prep.core.rules import TurnPlace
from prep.games.caravan.cards import SUMS, Cards, LegCards, RollCard
from prep.games.caravan.tables import DISCOVERY, HOSTILE, ROAD_ENCOUNTER
from prep.words.guests import Guests, arriving, guests_of, seat
from prep.words.narrator import Narrator
from prep.words.situation import Conditions, Scene, Situation

_IN_ANY_SITUATION = {
    ROAD_ENCOUNTER: "Just then {guest} comes along the {way}, and stops to talk.",
    HOSTILE: "Just then {guest} steps into the {way} ahead, and means you no good.",
}
"""For a situation of the GM's, which has no `guest` lines."""


class GuestRows:
    """A guest has one row for each Standing Modifier: the earliest that such a party is sure to reach, if any is."""

    def __init__(self, cards: Cards, narrator: Narrator) -> None:
        self.narrator = narrator
        self.guests: Guests = guests_of(cards.route, cards.key)
        self.rows: dict[tuple[TurnPlace, int], Scene] = {}
        old_clues = [Scene(name="a clue", before=self.guests.old_clue)] if self.guests.old_clue else []
        waiting = {ROAD_ENCOUNTER: self.guests.friends, HOSTILE: self.guests.foes, DISCOVERY: old_clues}
        for result, guests in waiting.items():
            for total in SUMS if guests else ():
                seats = _seats(cards.legs, result, total)
                self.rows |= {(seats[key], result): guest for key, guest in seat(narrator, guests, list(seats)).items()}

    def put_on(self, key: str, card: RollCard, situation: Situation, here: Conditions) -> Situation:
        scenes = {result: scene._replace(guest="") for result, scene in situation.scenes.items()}
        for result, any_line in _IN_ANY_SITUATION.items():
            if guest := self.rows.get((card.place, result)):
                line = situation.scenes.get(str(result), Scene()).guest or any_line
                scenes[str(result)] = arriving(self.narrator, key, guest, line, here)
        if (clue := self.rows.get((card.place, DISCOVERY))) and str(DISCOVERY) in scenes:
            scenes[str(DISCOVERY)] = scenes[str(DISCOVERY)]._replace(before=clue.before)
        return situation._replace(scenes=scenes)


def _seats(legs: Sequence[LegCards], result: int, total: int) -> dict[str, TurnPlace]:
    """The cards that give a party this result, with those that it is sure to reach first."""
    found = [(leg, card, is_sure) for leg in legs for card, is_sure in _cards_giving(leg, result, total)]
    found.sort(key=lambda each: not each[2])
    return {f"{leg.key}/{card.place.name}/{card.natural} to {result}": card.place for leg, card, _ in found}


def _cards_giving(leg: LegCards, result: int, total: int) -> Iterator[tuple[RollCard, bool]]:
    to_go = leg.leg.days - sum(placed.special.special.progress for placed in leg.specials)
    for card in leg.rolls:
        row = next(row for row in card.rows if total in row.sums)
        if row.result == result and row in card.rows_with_words and not card.text:
            yield card, to_go > 0
        to_go -= max(outcome.progress for outcome in (row.prepared, row.unprepared) if outcome)
