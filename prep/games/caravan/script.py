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
    return {str(turn.place): _framing(words, turn) for turn in turns}


def _framing(words: Words, turn: CaravanTurn) -> Framing:
    own_text = turn.overrides.get("text", "")
    if placed := turn.report.special:
        return Framing(body=own_text or placed.special.text or placed.special.title, secret=True)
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


def was_printed(cards: Cards, printed: Words, words: Words, turn: CaravanTurn, scene: str) -> bool:
    """Whether the words for a turn are on the packet that has these cards."""
    if turn.report.special or turn.overrides.get("text"):
        return True
    on_paper, row = printed.situations.get(turn.place), str(turn.report.outcome.result or UNEVENTFUL)
    now = words.situations[turn.place]
    if on_paper is None or (on_paper.opening, on_paper.scenes.get(row)) != (now.opening, now.scenes.get(row)):
        return False
    leg = cards.legs[turn.place.part]
    card = next((card for card in (*leg.rolls, *leg.overflow) if card.place == turn.place), None)
    return card is None or any(str(each.result) == row for each in card.rows_with_words)
