import pytest

from prep.engine.forecast import Forecast


@pytest.fixture
def no_way_odds(monkeypatch):
    """For a test that reads none of the ways' odds. They then stay in the order of their days."""

    def forecasts(routes, question):
        return [Forecast({1: 1.0}, 1.0, {1: 1.0}, dict.fromkeys(question.events, 0.0), 0.0) for _ in routes]

    monkeypatch.setattr("prep.region.ways.forecasts", forecasts)
