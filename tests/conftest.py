import compileall
import gc
from functools import lru_cache

import pytest

from prep.engine.forecast import Forecast
from prep.web import pictures
from tests.support import ROOT
from tests.typesetter import SharedTypesetter

_STAND_IN = pytest.MonkeyPatch()
_BARE_MAPS = {name: lru_cache(getattr(pictures, name).__wrapped__) for name in ("_land", "_sheet")}
"""The browser keeps the maps that it has drawn, and no other test may be handed one without scenery."""


def pytest_configure(config):
    gc.set_threshold(200_000, 10, 10)
    if not hasattr(config, "workerinput"):
        # Where Python is told to write no bytecode, each process that a test starts would compile prep again.
        compileall.compile_dir(ROOT / "prep", quiet=2)


@pytest.fixture(scope="session", autouse=True)
def _seldom_collecting():
    """Each full collection would otherwise walk every module and every test."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def typesetter(tmp_path_factory):
    """It sets all that a command, the API or the browser prints in this process."""
    shared = SharedTypesetter(tmp_path_factory.mktemp("fonts"))
    shared.stand_in(_STAND_IN)
    yield shared
    _STAND_IN.undo()


@pytest.fixture
def own_typesetters(typesetter):
    """Commands start their workers and the API makes its typesetters, as they do for a GM."""
    _STAND_IN.undo()
    yield
    typesetter.stand_in(_STAND_IN)


@pytest.fixture
def no_gm_pages(typesetter):
    """For a test that prints a packet and reads only the players' file."""
    with typesetter.leaving_gm_pages_blank():
        yield


@pytest.fixture
def no_spare_days(typesetter):
    """For a test that reads only the front of a GM's PDF."""
    with typesetter.leaving_spare_days_blank():
        yield


@pytest.fixture
def no_odds(monkeypatch):
    """For a test that reads none of a run sheet's odds, and keeps no journey for another test."""

    def forecasts(routes, question, effort):
        return [Forecast({1: 1.0}, 1.0, {1: 1.0}, dict.fromkeys(question.events, 0.0), 0.0) for _ in routes]

    monkeypatch.setattr("prep.play.journey.forecasts", forecasts)


@pytest.fixture
def no_scenery(monkeypatch):
    """For a test that looks at no map's picture. The way, its stones and every word on the map are still there."""
    monkeypatch.setattr("prep.render.map.sheet.scenery", lambda *arguments: [])
    for name, kept_apart in _BARE_MAPS.items():
        monkeypatch.setattr(pictures, name, kept_apart)
