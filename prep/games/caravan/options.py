"""The two options that a caravan row offers a party (ruling 1)."""

from prep.core.run import Option
from prep.games.caravan.cards import Row
from prep.words.situation import Scene

PLAIN_ACTIONS = {
    "delay": "take all the time that it needs",
    "cargo": "let the load take the worst of it",
    "price": "pay for help",
    "supplies": "let the food take the worst of it",
    "harder_route": "find a rougher way past",
    "hp": "force your way through",
    "gear": "let your gear take the worst of it",
    "position": "strike out blindly",
    "detour": "go around",
    "motivation": "grit your teeth and go on",
    "exposure": "push on without shelter",
    "rations": "give up some of the food",
    "shards": "save the rest of the load first",
    "paca": "let a Paca take the strain",
}
"""For a cost that the scene has no words for."""


def options_offered(row: Row, scene: Scene) -> tuple[Option, ...]:
    """For a party that is unprepared, or spends no kit. A row that offers no choice has none.

    The first has the planned cost, whatever the scene says. The second is the scene's, if they can pay for one.
    """
    if not row.costs:
        return ()
    actions = {option.cost: option.action for option in scene.options if option.cost in row.costs}
    first, second, *_ = dict.fromkeys((row.costs[0], *actions, *row.costs))
    return tuple(Option(actions.get(cost, PLAIN_ACTIONS[cost]), cost) for cost in (first, second))
