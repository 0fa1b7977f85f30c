"""Sampled journeys against exact odds, and in their place when a route is too large."""

from itertools import islice
from math import sqrt
from random import Random

import pytest

from prep.engine.forecast import Effort, forecast, summarize
from prep.engine.sample import Sampler
from tests.generate.caravan import route
from tests.support import EXAMPLES, source_of

TRIPS = 3000
SALT_ROAD = (EXAMPLES / "salt-road.yaml").read_text(encoding="utf-8")


def rules_and_question(plan):
    source = source_of(plan)
    return source.game.rules.ledger(source.route).rules, source.game.odds.question


def assert_close(sampled, exact):
    """Within 4.5 standard errors, with two journeys to spare for rare cases. What can't happen mustn't."""
    for name in ("days", "rations", "events"):
        seen, chances = getattr(sampled, name), getattr(exact, name)
        for key in {*seen, *chances}:
            chance = min(chances.get(key, 0), 1)
            slack = 4.5 * sqrt(chance * (1 - chance) / sampled.trips) + 2 / sampled.trips if chance else 0
            assert abs(seen.get(key, 0) - chance) <= slack, (name, key)


@pytest.mark.parametrize("seed", range(100, 120))
def test_samples_agree_with_exact_odds(seed):
    rules, question = rules_and_question(route(Random(seed)))
    sampled, exact = summarize(islice(Sampler(rules, seed), TRIPS), question), forecast(rules, question)
    assert (sampled.trips, exact.trips) == (TRIPS, None)
    assert_close(sampled, exact)
    assert sampled.dangers == pytest.approx(exact.dangers, abs=0.15)


def test_the_same_seed_gives_the_same_journeys():
    rules, _ = rules_and_question(SALT_ROAD)
    first, again, other = (list(islice(Sampler(rules, seed), 20)) for seed in (1, 1, 2))
    assert first == again != other


def test_a_sampler_that_forgets_stays_true(monkeypatch):
    monkeypatch.setattr("prep.engine.sample.MOST_REMEMBERED", 100)
    rules, question = rules_and_question(SALT_ROAD)
    assert_close(summarize(islice(Sampler(rules), 1000), question), forecast(rules, question))


def test_a_route_with_too_many_states_is_sampled(monkeypatch):
    rules, question = rules_and_question(SALT_ROAD)
    exact = forecast(rules, question)
    monkeypatch.setattr("prep.engine.graph.MOST_STATES", 5)
    sampled = forecast(rules, question, Effort(10**9, 30_000))
    assert exact.trips is None
    assert sampled.trips > 2000
    assert_close(sampled, exact)


def test_a_route_too_large_is_sampled_and_gives_its_error():
    rules, question = rules_and_question(SALT_ROAD)
    sampled, exact = forecast(rules, question, Effort(10, 30_000)), forecast(rules, question)
    assert 2000 < sampled.trips < 7000
    assert sampled.error == pytest.approx(1.96 * sqrt(0.5 * 0.5 / sampled.trips))
    assert exact.error == 0
    assert_close(sampled, exact)
