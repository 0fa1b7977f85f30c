"""Puts the cast, and anyone who comes back, beside the rows of the caravan cards where people are met."""

from collections.abc import Iterator, Mapping

from prep.core.rules import TurnPlace
from prep.games.caravan.cards import SUMS, Cards, LegCards, RollCard
from prep.games.caravan.tables import HOSTILE, ROAD_ENCOUNTER
from prep.words.cast import Cast
from prep.words.narrator import Narrator
from prep.words.situation import Scene, Situation


def with_the_cast(
    situations: Mapping[TurnPlace, Situation], cards: Cards, cast: Cast, narrator: Narrator
) -> dict[TurnPlace, Situation]:
    """Each has one row for each Standing Modifier: the earliest that such a party is sure to reach, if any is.

    A foe who has no Hostile Encounter may have sent someone who seems harmless.
    """

    def rows_with_people(total: int, *results: int) -> dict[str, tuple[TurnPlace, str]]:
        found = [
            (is_sure, f"{leg.key}/{card.place.name}/{card.natural} to {result}", (card.place, str(result)))
            for result in results
            for leg in cards.legs
            for card, is_sure in _cards_giving(leg, result, total)
            if situations[card.place].scenes.get(str(result), Scene()).has_people
        ]
        return {key: row for _, key, row in sorted(found, key=lambda each: not each[0])}

    noted = dict(situations)
    for total in SUMS if cast.friends or cast.foes else ():
        for_friends = rows_with_people(total, ROAD_ENCOUNTER)
        for_foes = rows_with_people(total, HOSTILE, ROAD_ENCOUNTER)
        for (place, result), note in cast.seated(narrator, for_friends, for_foes).items():
            scenes = noted[place].scenes
            noted[place] = noted[place]._replace(scenes={**scenes, result: scenes[result]._replace(cast=note)})
    return noted


def _cards_giving(leg: LegCards, result: int, total: int) -> Iterator[tuple[RollCard, bool]]:
    """Each with whether the party is sure to reach it."""
    to_go = leg.leg.days - sum(placed.special.special.progress for placed in leg.specials)
    for card in leg.rolls:
        row = next(row for row in card.rows if total in row.sums)
        if row.result == result and row in card.rows_with_words:
            yield card, to_go > 0
        to_go -= max(outcome.progress for outcome in (row.prepared, row.unprepared) if outcome)
