import gc

import pytest

from tests.typesetter import SharedTypesetter

_STAND_IN = pytest.MonkeyPatch()


@pytest.fixture(scope="session", autouse=True)
def _seldom_collecting():
    """As the `prep` command does. Each full collection would otherwise walk every module and every test."""
    gc.freeze()
    gc.set_threshold(200_000, 10, 10)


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
