"""A GM's whole evening, in a real browser."""

import pytest
from playwright.sync_api import expect

import prep
from tests.filling import text_of
from tests.support import EXAMPLES, source_of
from tests.web.browser import CHROMIUM, Gm, chromium, serving

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="The browser tests need Chromium, and there is none on the PATH.")

SALT = (EXAMPLES / "salt-road.yaml").read_text(encoding="utf-8")
PATIENCE = 90_000
"""Milliseconds."""


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE)
    with chromium() as launched:
        yield launched


@pytest.fixture
def gm(browser, tmp_path):
    """At the list of an empty folder. An error in a script, or a request to anywhere else, fails the test."""
    with serving(tmp_path) as server:
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
        context.set_default_timeout(PATIENCE)
        errors, addresses = [], []
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("request", lambda request: addresses.append(request.url))
        page = context.new_page()
        page.goto(server.address())
        yield Gm(page)
        context.close()
    assert errors == []
    assert [address for address in addresses if not address.startswith(f"http://127.0.0.1:{server.port}/")] == []


@pytest.fixture
def salt(gm, tmp_path):
    (path := tmp_path / "salt.yaml").write_text(SALT, encoding="utf-8")
    gm.page.reload()
    gm.page.get_by_text("The Salt Road to Vessen").click()
    gm.page.wait_for_selector("#odds .tiles")
    return path


@pytest.mark.parametrize(
    ("game", "key", "noun", "tick", "die"),
    [("Caravan", "legs", "leg", ("pace", "slow"), 9), ("AX&X", "stages", "stage", ("stage_1", "cautious"), 19)],
)
@pytest.mark.usefixtures("no_gm_pages", "no_scenery")
def test_from_an_empty_folder_to_an_archive_and_the_next_journey(gm, tmp_path, game, key, noun, tick, die):
    page, route = gm.page, tmp_path / "to-the-sea.yaml"
    page.get_by_label("Title").fill("To the sea")
    page.get_by_role("button", name=game).click()
    page.wait_for_selector("#odds .tiles")
    assert gm.field("title").input_value() == "To the sea"
    gm.unfold("seed and paper")
    gm.type("seed", "7")
    gm.type("party.travelers", "Ilsa, Teo")
    gm.press(f"Add a {noun}")
    gm.type(f"{key}.1.to", "Gull Haven")
    expect(page.locator(".drawn-map")).to_contain_text("Gull Haven")
    gm.press(f"Fork here: {noun.title()} 2")
    gm.follow(f"Cards: {noun} 1")
    words = page.locator(".card h3").first.inner_text()
    page.locator("[id^=retell]").first.click()
    expect(page.locator(".card h3").first).not_to_have_text(words, use_inner_text=True)
    gm.press("Print PDFs")
    assert page.request.get(page.get_by_text("The GM’s PDF").evaluate("link => link.href")).body()[:5] == b"%PDF-"

    gm.follow("Play")
    with page.context.expect_page() as opened:
        page.get_by_text("Players’ window").click()
    page.bring_to_front()  # A tab that is behind another is drawn once a second, and each click waits for that.
    gm.tick(f"checklist.{tick[0]}", tick[1])
    gm.press("Set out →")
    expect(gm.field("heard")).to_be_checked()
    on_the_card = page.get_attribute("#copy", "data-copy")
    gm.press(str(die))
    expect(gm.field("heard")).to_be_checked(checked=page.get_attribute("#copy", "data-copy") == on_the_card)
    gm.tick("heard", "true")
    aloud = page.locator(".words .aloud").first.inner_text()
    gm.press("Copy")
    assert page.evaluate("navigator.clipboard.readText()").startswith(aloud)
    page.click("#next")
    gm.settle()
    expect(opened.value.locator("#day-1")).to_contain_text(aloud[:40])
    stop = page.get_attribute("#page", "data-stop")
    page.reload()
    assert page.get_attribute("#page", "data-stop") == stop
    while (stop := page.get_attribute("#page", "data-stop")) != "arrival":
        if page.inner_text("#heading") == "The guide rolls":  # At a cautious pace there are legs that no card has.
            gm.press("20")
        while page.locator("#roll-for-them").count():
            gm.press("Roll it for them")
        page.click("#way-2" if stop.startswith("fork") else "#next")
        gm.settle()
        assert page.get_attribute("#page", "data-stop") != stop, page.inner_text("#page")
    page.fill("[name=wounds]", "Teo’s ankle")
    gm.press("Finish →")
    gm.press("Print the archive")

    archive = tmp_path / "output" / "to-the-sea-archive.pdf"
    assert prep.load(archive).roll().days[0].natural == die
    assert "Teo’s ankle" in text_of(archive)
    assert "taken: Another way" in route.read_text(encoding="utf-8")
    page.click("#next-journey")
    expect(gm.field("title")).to_have_value("After To the sea")
    expect(gm.field("party.travelers")).to_have_value("Ilsa, Teo")


def test_nothing_typed_in_a_hurry_is_lost(gm, salt):
    gm.field("title").fill("")
    for text in ("A title", "A town", "A purpose", "A secret", "Ana, Bo"):
        gm.page.keyboard.type(text)
        gm.page.keyboard.press("Tab")
    gm.follow("Play")
    expect(gm.page.locator("h1")).to_have_text("A title")
    route = source_of(salt.read_text()).route
    assert (route.origin, route.party.travelers.names) == ("A town", ("Ana", "Bo"))
    assert ("A purpose" in route.description, "A secret" in route.notes) == (True, True)


def test_a_slip_stays_in_its_field_until_it_is_mended(gm, salt):
    gm.type("supplies.rations", "lots")
    gm.type("title", "Saved all the same")
    gm.follow("Cards: leg 1")
    expect(gm.field("supplies.rations")).to_have_value("lots")
    expect(gm.page.locator("[id='error-supplies.rations']")).to_be_visible()
    gm.type("supplies.rations", "61")
    expect(gm.page.locator("p.error:visible")).to_have_count(0)
    assert salt.read_text() == SALT.replace("The Salt Road to Vessen", "Saved all the same").replace(": 60", ": 61")


def test_an_editors_change_appears_and_wins_over_what_is_being_typed(gm, salt):
    salt.write_text(SALT.replace("pacas: 2", "pacas: 3"))
    expect(gm.field("party.pacas")).to_have_value("3")
    gm.field("party.pacas").fill("5")
    salt.write_text(theirs := SALT.replace("pacas: 2", "pacas: 4"))
    gm.page.keyboard.press("Enter")
    expect(gm.page.locator(".message:visible")).to_contain_text("You had typed: 5")
    expect(gm.field("party.pacas")).to_have_value("4")
    assert salt.read_text() == theirs


def test_a_day_is_played_by_keyboard_in_half_a_screen(gm, salt):
    gm.page.set_viewport_size({"width": 640, "height": 720})
    assert gm.page.evaluate("document.documentElement.scrollWidth") <= 640
    gm.follow("Play")
    for key in ("n", "d", "4", "Enter", "n", "n", "u"):
        gm.page.keyboard.press(key)
        gm.settle()
    assert gm.page.get_attribute("#page", "data-stop") == "1/special 1"
    assert prep.load(salt).roll().days[0].natural == 4
    assert gm.page.evaluate("document.documentElement.scrollWidth") <= 640


@pytest.mark.parametrize("opening", ["link => link.click()", "link => void window.open(link.href)"])
def test_the_players_window_cannot_learn_the_gms_key(gm, salt, opening):
    with gm.page.context.expect_page() as opened:
        gm.page.get_by_text("Players’ window").evaluate(opening)
    opened.value.wait_for_selector("main.window")
    assert opened.value.evaluate("window.opener === null")
    assert gm.page.url.split("/")[3] not in opened.value.evaluate("document.referrer")
