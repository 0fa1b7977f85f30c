"""A forecast's mean, with and without its spread of days."""

import pytest

from prep.engine.forecast import Question, forecast
from tests.games.caravan.build import card, route
from tests.support import journey_of


@pytest.mark.parametrize("only_mean_days", [False, True])
def test_the_days_already_taken_are_added_to_the_mean(only_mean_days):
    """One day to go, on foot and with no kit, at a modifier of 0: a 5, 6 or 7 is a delay."""
    leg = card(1, checklist={"transport": "on_foot", "outfitting": "none"}, modifier=-2)
    odds = forecast(journey_of(route(leg)).dice.rules, Question((), frozenset(), only_mean_days))
    assert (odds.mean_days, odds.after(4).mean_days) == pytest.approx((1 / 0.7, 4 + 1 / 0.7))
