"""The sentence that closes a caravan day as it went."""

from collections.abc import Sequence

from prep.core.english import count
from prep.core.run import Ending, Option
from prep.games.caravan import ledger_words
from prep.games.caravan.results import Outcome
from prep.games.caravan.rules import CaravanTurn
from prep.games.caravan.tables import (
    DELAYS,
    EVENTS,
    FOOD_COSTS,
    HOSTILE,
    KIT_EVENTS,
    NO_COST,
    OPTION_EVENTS,
    RATIONS_LOST,
    STRAIN,
    UNEVENTFUL,
    cost_label,
)
from prep.words.effects import describe_loss
from prep.words.situation import Scene

NOTHING_FOUND = "The day goes by quietly, and you see no reason to stop."
"""For a missed Discovery of the GM's that has no words for it."""

_AT_NO_COST = "You come through it with nothing lost."
_WITH_A_KIT = "You put a Road Kit to use, and come through with nothing else lost."

_PAID = {
    "delay": "lose some time",
    "time_lost": "lose some time",
    "cargo": "lose some cargo",
    "price": "are the poorer for it",
    "harder_route": "have a harder way to go",
    "hp": "get hurt",
    "gear": "damage some gear",
    "position": "lose your bearings",
    "detour": "go out of your way",
    "motivation": "lose heart",
    "exposure": "suffer from exposure",
    "shards": "lose some Crystal Shards",
    "paca": "a Paca is hurt",
}
"""Each follows "You do this, and". A delay that the GM lets them make up is only some time."""


def ending_of(turn: CaravanTurn, scene: Scene, offered: Sequence[Option]) -> Ending:
    outcome = turn.report.outcome
    written = _written(scene, outcome)
    if outcome.cost == NO_COST and outcome.result in OPTION_EVENTS and not written:
        return Ending(_WITH_A_KIT, (ledger_words.KIT_SPENT,)) if outcome.kit else Ending(_AT_NO_COST)
    if written or not (outcome.result in OPTION_EVENTS or outcome.cost == "time_lost"):
        return Ending(written)
    actions = {"time_lost": "stay to make the most of it"}
    actions |= {option.cost: option.action for option in (*scene.options, *offered)}
    paid, deed = _paid(turn)
    if action := actions.get(outcome.cost):
        return Ending(f"You {action}, {'and so' if ', and ' in action else 'and'} {paid}.", (deed,))
    return Ending(f"You come through it, but {paid}.", (deed,))


def _written(scene: Scene, outcome: Outcome) -> str:
    """A scene may end one way at no cost, and a GM's another at the event's first. Their `costs` cover the rest."""
    costs = EVENTS[outcome.result or UNEVENTFUL].costs
    if outcome.result == HOSTILE:
        way = "prepared" if outcome.prepared else "unprepared"
    elif not costs:
        return ""
    elif outcome.cost == NO_COST and outcome.result in KIT_EVENTS and not (outcome.kit or scene.own_scene):
        way = NO_COST  # Our ending shows the kit at work.
    else:
        way = {NO_COST: "prepared", costs[0]: "unprepared"}.get(outcome.cost, outcome.cost)
    return scene.endings.get(way) or scene.endings.get(outcome.cost, "")


def _paid(turn: CaravanTurn) -> tuple[str, str]:
    """The cost as an ending says it, and as the day's deeds do."""
    outcome = turn.report.outcome
    if outcome.cost in FOOD_COSTS:
        lost = rations_lost(turn)
        return f"lose {count(lost, 'ration')}" if lost else "have no food left to lose", describe_loss(lost)
    if outcome.cost in DELAYS and not outcome.progress:
        return "lose the day", ledger_words.DAY_LOST
    paid = "damage some cargo" if (outcome.cost, outcome.result) == ("cargo", STRAIN) else _PAID[outcome.cost]
    return paid, cost_label(outcome.cost, outcome.result)


def rations_lost(turn: CaravanTurn) -> int:
    """What a cost in food takes, or would take, of what the day's meal left."""
    terms, stock = turn.report.terms, turn.before.rations
    lost = RATIONS_LOST * terms.mouths
    return lost if stock is None else min(lost, max(stock - terms.meal, 0))
