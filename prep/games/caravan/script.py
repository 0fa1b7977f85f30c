"""What the caravan cards give for each day that was lived: the opening, and the row that was reached."""

from collections.abc import Sequence

from prep.core.english import run_on
from prep.core.run import Framing
from prep.games.caravan.cards import Cards
from prep.games.caravan.results import Outcome
from prep.games.caravan.rules import CaravanTurn
from prep.games.caravan.tables import EVENTS, HOSTILE, NO_COST, UNEVENTFUL
from prep.games.caravan.words import Words
from prep.words.situation import Scene


def script(cards: Cards, words: Words, turns: Sequence[CaravanTurn]) -> dict[str, Framing]:
    return {str(turn.place): _framing(cards, words, turn) for turn in turns}


def _framing(cards: Cards, words: Words, turn: CaravanTurn) -> Framing:
    own_text = turn.overrides.get("text", "")
    if turn.report.special:  # The plan's `text` for one is preparation, as its own is.
        played = cards.route.legs[turn.place.part].played.get(turn.place.name)
        return Framing(body=played.text if played else "")
    if own_text:
        return Framing(body=own_text)
    outcome, situation = turn.report.outcome, words.situations[turn.place]
    scene = situation.scenes.get(str(outcome.result or UNEVENTFUL), Scene())
    text = run_on(scene.text, _ending(scene, outcome))
    return scene._replace(text=text).framing(situation.opening, situation.title)


def _ending(scene: Scene, outcome: Outcome) -> str:
    """A GM's scene may end one way at no cost, and another at the event's first. Their `costs` cover the rest."""
    costs = EVENTS[outcome.result or UNEVENTFUL].costs
    if outcome.result == HOSTILE:
        way = "prepared" if outcome.prepared else "unprepared"
    elif not costs:
        return ""
    else:
        way = {NO_COST: "prepared", costs[0]: "unprepared"}.get(outcome.cost, outcome.cost)
    return scene.endings.get(way) or scene.endings.get(outcome.cost, "")
