"""What the party's choices before leaving would do to its odds."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from prep import games
from prep.engine.forecast import Effort, Question, covering, forecast
from prep.games.game import AnyGame
from prep.route.model import Route

BEST_FEW = 5
_EACH = Effort(exact_turns=150_000, sampled_turns=60_000)


class Prospect(NamedTuple):
    """One set of choices, and what comes of it."""

    choices: Mapping[str, str]
    days: float
    rations: int
    """Enough for nine journeys in ten."""
    hungry: float | None
    danger: float
    """The mean number of dangers met."""
    dangers: Mapping[str, float]
    error: float

    @property
    def costs(self) -> tuple[float, float, float]:
        return round(self.danger, 9), round(self.days, 9), self.rations


class Comparison(NamedTuple):
    current: Prospect
    changes: list[Prospect]
    """Each with one decision made otherwise."""
    every: list[Prospect]
    """Every combination, the best first."""


Choices = Mapping[str, str]
MapFunction = Callable[[Callable[[Choices], Prospect], Iterable[Choices]], Iterable[Prospect]]


def compare(game: AnyGame, route: Route, map_function: MapFunction = map) -> Comparison:
    """The command line passes a `map_function` that shares the work between processes."""
    options, now = game.odds.decisions.options, game.odds.decisions.decided(route)
    changes = [{name: option} for name in options for option in options[name] if option != now[name]]
    every = [dict(zip(options, picked, strict=True)) for picked in product(*options.values())]

    def key(choices: Mapping[str, str]) -> tuple[str | None, ...]:
        return tuple({**now, **choices}.values())

    distinct = {key(choices): choices for choices in (*every, *changes, {})}
    found = map_function(partial(_prospect, game.name, route), distinct.values())
    prospects = dict(zip(distinct, found, strict=True))

    def prospect(choices: Mapping[str, str]) -> Prospect:
        return prospects[key(choices)]._replace(choices=choices)

    return Comparison(prospect({}), [*map(prospect, changes)], best_first([*map(prospect, every)]))


def _prospect(name: str, route: Route, choices: Mapping[str, str]) -> Prospect:
    game = games.load(name)
    question = Question(game.odds.dangers, frozenset(game.odds.dangers), only_mean_days=True)
    ledger = game.rules.ledger(game.odds.decisions.decide(route, choices))
    odds = forecast(ledger.rules, question, _EACH)
    hungry, rations = odds.hungry(ledger.first_rations), covering(odds.rations, 0.9)
    return Prospect(choices, odds.mean_days, rations, hungry, odds.dangers, odds.events, odds.error)


def best_first(prospects: Sequence[Prospect]) -> list[Prospect]:
    """Best first, by danger, days and food, each scaled from the best on offer to the worst.

    Danger weighs as much as the other two together. An unprepared party is often the faster one, because its delays
    turn into Crises, so days alone would put it first.
    """
    columns = list(zip(*(prospect.costs for prospect in prospects), strict=True))
    scales = [weight / ((max(values) - min(values)) or 1) for weight, values in zip((2, 1, 1), columns, strict=True)]
    return sorted(prospects, key=lambda o: sum(cost * scale for cost, scale in zip(o.costs, scales, strict=True)))
