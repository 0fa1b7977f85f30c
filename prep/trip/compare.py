"""What the party's choices before leaving would do to its odds."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from prep.core.route import Route
from prep.engine.forecast import Effort, Forecast, Question, covering, forecast
from prep.systems.system import System

BEST_FEW = 5
_EACH = Effort(exact_turns=60_000, sampled_turns=60_000)


class Outlook(NamedTuple):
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
    current: Outlook
    changes: list[Outlook]
    """Each with one decision made otherwise."""
    every: list[Outlook]
    """Every combination, the best first."""


def compare(system: System[Any], route: Route) -> Comparison:
    decisions, question = system.decisions, Question(system.dangers, frozenset(system.dangers))
    now, stock = decisions.current(route), system.rations(route)
    known: dict[tuple[tuple[str, str | None], ...], Forecast] = {}

    def outlook(choices: Mapping[str, str]) -> Outlook:
        key = tuple({**now, **choices}.items())
        if key not in known:
            known[key] = forecast(system.rules(decisions.decide(route, choices)), question, _EACH)
        odds = known[key]
        rations = covering(odds.rations, 0.9)
        return Outlook(choices, odds.mean_days, rations, odds.hungry(stock), odds.dangers, odds.events, odds.error)

    options = decisions.options
    changes = [outlook({name: option}) for name in options for option in options[name] if option != now[name]]
    every = [outlook(dict(zip(options, picked, strict=True))) for picked in product(*options.values())]
    return Comparison(outlook({}), changes, ranked(every))


def ranked(outlooks: Sequence[Outlook]) -> list[Outlook]:
    """Best first, by danger, days and food, each scaled from the best on offer to the worst.

    Danger weighs as much as the other two together. An unprepared party is often the faster one, because its delays
    turn into Crises, so days alone would put it first.
    """
    columns = list(zip(*(outlook.costs for outlook in outlooks), strict=True))
    scales = [weight / ((max(values) - min(values)) or 1) for weight, values in zip((2, 1, 1), columns, strict=True)]
    return sorted(outlooks, key=lambda o: sum(cost * scale for cost, scale in zip(o.costs, scales, strict=True)))
