"""A test that takes `gm` runs in Chromium. With `@pytest.mark.in_firefox_too`, it also runs in Firefox."""

import pytest

from tests.support import EXAMPLES
from tests.web import browser
from tests.web.browser import PATIENCE, ChromiumGm, FirefoxGm, serving, until


def pytest_generate_tests(metafunc):
    if "gm" in metafunc.fixturenames:
        also = ["firefox"] if metafunc.definition.get_closest_marker("in_firefox_too") else []
        metafunc.parametrize("gm", ["chromium", *also], indirect=True)


@pytest.fixture(scope="session")
def chromium():
    with browser.chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def firefox():
    with browser.firefox() as launched:
        yield launched


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path) as started:
        yield started


@pytest.fixture
def at_chromium(chromium, server):
    """An error in a script, or a request to anywhere else, fails the test."""
    context = chromium.new_context(permissions=["clipboard-read", "clipboard-write"])
    context.set_default_timeout(PATIENCE * 1000)
    errors, addresses = [], []
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("request", lambda request: addresses.append(request.url))
    yield ChromiumGm(context.new_page())
    context.close()
    assert errors == []
    assert [address for address in addresses if not address.startswith(f"http://127.0.0.1:{server.port}/")] == []


@pytest.fixture
def at_firefox(firefox, server):
    yield FirefoxGm(firefox)
    firefox.navigate("about:blank")


@pytest.fixture
def gm(request, server, no_scenery):
    """At the list of an empty folder."""
    gm = request.getfixturevalue(f"at_{request.param}")
    gm.go(server.address())
    return gm


@pytest.fixture
def salt(gm, server, tmp_path):
    """The path of an example, which is open on Prepare."""
    (path := tmp_path / "salt.yaml").write_bytes((EXAMPLES / "salt-road.yaml").read_bytes())
    gm.go(server.address(path.name))
    until(lambda: gm.count("#odds .tiles"))
    return path
