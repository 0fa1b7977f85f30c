"""How a route treats a party, over all its journeys: exactly where that is quick, and otherwise by sampling."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, islice
from math import sqrt
from operator import attrgetter
from typing import Any, NamedTuple

from prep.core.rules import Comparable, Rules, Totals, rations_needed_before
from prep.engine import tally
from prep.engine.graph import Graph, explore
from prep.engine.sample import Sampler


class Effort(NamedTuple):
    """How much work a forecast may take."""

    exact_turns: int
    sampled_turns: int


THOROUGH = Effort(150_000, 400_000)
QUICK = Effort(16_000, 30_000)
"""For the run sheet, which the GM is waiting to print."""


class Question(NamedTuple):
    """What to count, beside days and food."""

    events: Sequence[str]
    dangers: frozenset[str]
    only_mean_days: bool = False
    """Then exact odds leave `days` empty, which spares an eighth of their work."""


class Forecast(NamedTuple):
    """Every chance is from 0 to 1."""

    days: Mapping[int, float]
    mean_days: float
    rations: Mapping[int, float]
    """By the least stock at the start that leaves no day hungry."""
    events: Mapping[str, float]
    """Of at least one such turn."""
    dangers: float
    """The mean number of dangers met."""
    trips: int | None = None
    """How many journeys were sampled. None if the figures are exact."""

    @property
    def likely_days(self) -> dict[int, float]:
        """The part of `days` that is worth a bar on a chart."""
        seen = [days for days, chance in self.days.items() if chance >= 0.001]
        return {days: self.days.get(days, 0.0) for days in range(seen[0], seen[-1] + 1)}

    @property
    def error(self) -> float:
        """The most that a sampled chance is off by, 95 times in 100."""
        return 0.98 / sqrt(self.trips) if self.trips else 0.0

    def after(self, days: int) -> "Forecast":
        """The same, for a journey that has already taken some days."""
        shifted = {days + more: chance for more, chance in self.days.items()}
        return self._replace(days=shifted, mean_days=days + self.mean_days)

    def hungry(self, stock: int | None) -> float | None:
        return None if stock is None else sum((p for need, p in self.rations.items() if need > stock), 0.0)


def covering(spread: Mapping[int, float], share: float) -> int:
    """The least value that at least this share of journeys stay within."""
    values = sorted(spread)
    totals = accumulate(spread[value] for value in values)
    return next((value for value, total in zip(values, totals, strict=True) if total >= share - 1e-12), values[-1])


def forecast(rules: Rules[Any, Any], question: Question, effort: Effort = THOROUGH) -> Forecast:
    return forecasts([rules], question, effort)[0]


def forecasts(routes: Sequence[Rules[Any, Any]], question: Question, effort: Effort = THOROUGH) -> list[Forecast]:
    """Each is what `forecast` gives for that route alone. The work on parts that are alike is done once."""
    exact = _exact(explore(routes, effort.exact_turns), question)
    return [exact.get(route) or _sampled(rules, question, effort) for route, rules in enumerate(routes)]


def _exact(graph: Graph, question: Question) -> dict[int, Forecast]:
    dangers = tally.mean(graph, lambda turn: len(question.dangers & turn.events))
    rations = tally.distribution(graph, rations_needed_before, 0, attrgetter("days", "meal", "lost", "gained"))
    events = tally.chances(graph, question.events)
    if question.only_mean_days:
        days: dict[int, dict[int, float]] = {route: {} for route in graph.starts}
        mean_days = tally.mean(graph, attrgetter("days"))
    else:
        days = tally.distribution(graph, lambda turn, later: turn.days + later, 0, attrgetter("days"))
        mean_days = {route: _mean(_in_order(spread)) for route, spread in days.items()}
    return {
        route: Forecast(
            _in_order(days[route]), mean_days[route], _in_order(rations[route]), events[route], dangers[route]
        )
        for route in graph.starts
    }


def _sampled(rules: Rules[Any, Any], question: Question, effort: Effort) -> Forecast:
    journeys = iter(Sampler(rules))
    trips = effort.sampled_turns // len(next(journeys))
    return summarize(islice(journeys, max(trips // 100, 1) * 100), question)


def summarize(journeys: Iterable[list[Totals]], question: Question) -> Forecast:
    """The same figures, counted from sampled journeys in constant memory."""
    days: Counter[int] = Counter()
    rations: Counter[int] = Counter()
    kinds: Counter[frozenset[str]] = Counter()
    dangers, dangerous = 0, question.dangers
    for turns in journeys:
        taken = need = 0
        seen: set[str] = set()
        for turn in reversed(turns):
            taken += turn.days
            need = rations_needed_before(turn, need)
            seen |= turn.events
            dangers += len(dangerous & turn.events)
        days[taken] += 1
        rations[need] += 1
        kinds[frozenset(seen)] += 1
    trips = days.total()
    events = {event: sum(n for kind, n in kinds.items() if event in kind) / trips for event in question.events}
    spread = _in_order(days, trips)
    return Forecast(spread, _mean(spread), _in_order(rations, trips), events, dangers / trips, trips)


def _mean(spread: Mapping[int, float]) -> float:
    return sum(value * chance for value, chance in spread.items())


def _in_order(weights: Mapping[int, float], total: int = 1) -> dict[int, float]:
    return {value: weights[value] / total for value in sorted(weights)}


class FromHere:
    """A route's rules, for a journey that has already got as far as some state."""

    def __init__(self, rules: Rules[Any, Any], state: Any) -> None:
        self.start, self.step, self.place = state, rules.step, rules.place
        self.main_die, self.rerolled = rules.main_die, rules.rerolled
        if isinstance(rules, Comparable):
            self.likenesses = rules.likenesses
