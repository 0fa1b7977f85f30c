"""A caravan day's options, as the log offers them."""

from collections.abc import Sequence

from prep.core.english import count, sentence
from prep.core.run import Option
from prep.games.caravan.endings import rations_lost
from prep.games.caravan.rules import CaravanTurn
from prep.games.caravan.tables import COSTS, FOOD_COSTS, KIT_EVENTS, cost_label
from prep.games.forms import Offer


def offers(turn: CaravanTurn, options: Sequence[Option]) -> list[Offer]:
    """To take one is to keep any kit."""
    outcome = turn.report.outcome
    kit = {"kit": "no"} if outcome.kit and outcome.result in KIT_EVENTS else {}
    return [
        Offer(action, _in_words(turn, cost), {**kit, "cost": cost}, is_taken=cost == outcome.cost)
        for action, cost in options
    ]


def _in_words(turn: CaravanTurn, cost: str) -> str:
    return count(rations_lost(turn), "ration") if cost in FOOD_COSTS else cost_label(cost, turn.report.outcome.result)


def answer_label(turn: CaravanTurn, answer: str) -> str:
    return sentence(cost_label(answer, turn.report.outcome.result)) if answer in COSTS else ""


def cost_assumed(turn: CaravanTurn) -> str:
    """What a party that keeps its kit pays until the log is told what it chose (ruling 2)."""
    kit = turn.choices.get("kit")
    is_kept = kit and kit.ruling and not kit.value
    return _in_words(turn, turn.report.outcome.cost) if is_kept and "cost" not in turn.used else ""
