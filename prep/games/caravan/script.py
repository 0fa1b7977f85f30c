"""What the caravan cards give for each day that was lived: the opening, the row that was reached, and its ending."""

from collections.abc import Sequence

from prep.core.run import Encounter, Framing, Option
from prep.games.caravan.cards import Cards, Row
from prep.games.caravan.encounters import from_the_table, in_the_scene
from prep.games.caravan.endings import ending_of
from prep.games.caravan.options import options_offered
from prep.games.caravan.rules import CaravanTurn
from prep.games.caravan.tables import HOSTILE, KIT_EVENTS, UNEVENTFUL
from prep.games.caravan.words import Words, scene_for
from prep.words.situation import Scene


def script(cards: Cards, words: Words, turns: Sequence[CaravanTurn]) -> dict[str, Framing]:
    return {
        str(turn.place): _framing(cards, words, turn)._replace(encounters=_encounters(cards, words, turn))
        for turn in turns
    }


def _encounters(cards: Cards, words: Words, turn: CaravanTurn) -> tuple[Encounter, ...]:
    if turn.report.threat:
        return (from_the_table(turn.report.threat, cards.legs[turn.place.part], turn.place),)
    if turn.report.outcome.result != HOSTILE:
        return ()
    return in_the_scene(words.situations[turn.place].scenes.get(str(HOSTILE), Scene()))


def _framing(cards: Cards, words: Words, turn: CaravanTurn) -> Framing:
    own_text = turn.overrides.get("text", "")
    if turn.report.special:  # The plan's `text` for one is preparation, as its own is.
        played = cards.route.legs[turn.place.part].played.get(turn.place.name)
        return Framing(body=played.text if played else "")
    if own_text:
        return Framing(body=own_text, options=_options(cards, turn, Scene()))
    outcome, situation = turn.report.outcome, words.situations[turn.place]
    # Cards that were made for a party with food don't have the other words printed on them.
    has_food = turn.report.has_food or any("rations" in row.costs for row in _rows(cards, turn))
    scene = scene_for(situation, outcome.result or UNEVENTFUL, has_food)
    if outcome.cost == "missed":
        scene = _without_the_find(scene)
    options = _options(cards, turn, scene)
    framing = scene.framing(situation.opening, situation.title)
    return framing._replace(options=options, ending=ending_of(turn, scene, options))


def _without_the_find(scene: Scene) -> Scene:
    """A GM's scene that was written to be followed by its `unprepared` ending is read as they wrote it."""
    if "missed" not in scene.endings:
        return scene
    endings = {way: text for way, text in scene.endings.items() if way == "unprepared" and not scene.own_scene}
    return Scene(scene.endings["missed"], endings=endings, stands_alone=scene.stands_alone)


def _options(cards: Cards, turn: CaravanTurn, scene: Scene) -> tuple[Option, ...]:
    """A party that is prepared for a 5 or a 6 has nothing to choose."""
    outcome = turn.report.outcome
    if outcome.prepared and outcome.result not in KIT_EVENTS:
        return ()
    return next((options_offered(row, scene) for row in _rows(cards, turn) if row.result == outcome.result), ())


def _rows(cards: Cards, turn: CaravanTurn) -> list[Row]:
    leg = cards.legs[turn.place.part]
    return [row for card in (*leg.rolls, *leg.overflow) if card.place == turn.place for row in card.rows]
