"""A GM's whole evening, in a real browser."""

import pytest
from playwright.sync_api import expect

import prep
from tests.filling import text_of
from tests.web.browser import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


@pytest.mark.parametrize(
    ("game", "key", "noun", "tick", "die"),
    [("Caravan", "legs", "leg", ("pace", "slow"), 9), ("AX&X", "stages", "stage", ("stage_1", "cautious"), 19)],
)
@pytest.mark.usefixtures("no_gm_pages")
def test_from_an_empty_folder_to_an_archive_and_the_next_journey(gm, tmp_path, game, key, noun, tick, die):
    page, route = gm.page, tmp_path / "to-the-sea.yaml"
    page.get_by_label("Title").fill("To the sea")
    gm.press(game)
    page.wait_for_selector("#odds .tiles")
    assert gm.page.locator('[name="title"]').input_value() == "To the sea"
    gm.type("seed", "7")
    gm.type("party.travelers", "Ilsa, Teo")
    gm.press(f"Add a {noun}")
    gm.type(f"{key}.1.to", "Gull Haven")
    expect(page.locator(".drawn-map")).to_contain_text("Gull Haven")
    gm.press(f"Fork here: {noun.title()} 2")
    gm.press(f"Cards: {noun} 1")
    words = page.locator(".card h3").first.inner_text()
    page.locator("[id^=retell]").first.click()
    expect(page.locator(".card h3").first).not_to_have_text(words, use_inner_text=True)
    gm.press("Print PDFs")
    assert page.request.get(page.get_by_text("The GM’s PDF").evaluate("link => link.href")).body()[:5] == b"%PDF-"

    gm.press("Play")
    with page.context.expect_page() as opened:
        page.get_by_text("Players’ window").click()
    page.bring_to_front()  # A tab that is behind another is drawn once a second, and each click waits for that.
    gm.tick(f"checklist.{tick[0]}", tick[1])
    gm.press("Set out →")
    expect(gm.page.locator('[name="heard"]')).to_be_checked()
    on_the_card = page.get_attribute("#copy", "data-copy")
    gm.press(str(die))
    expect(gm.page.locator('[name="heard"]')).to_be_checked(
        checked=page.get_attribute("#copy", "data-copy") == on_the_card
    )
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
    expect(gm.page.locator('[name="title"]')).to_have_value("After To the sea")
    expect(gm.page.locator('[name="party.travelers"]')).to_have_value("Ilsa, Teo")


def test_a_slip_stays_in_its_field_until_it_is_mended(gm, salt):
    text = salt.read_text()
    gm.type("supplies.rations", "lots")
    gm.type("title", "Saved all the same")
    gm.press("Cards: leg 1")
    expect(gm.page.locator('[name="supplies.rations"]')).to_have_value("lots")
    expect(gm.page.locator("[id='error-supplies.rations']")).to_be_visible()
    gm.type("supplies.rations", "61")
    expect(gm.page.locator("p.error:visible")).to_have_count(0)
    assert salt.read_text() == text.replace("The Salt Road to Vessen", "Saved all the same").replace(": 60", ": 61")


def test_a_day_is_played_by_keyboard_in_half_a_screen(gm, salt):
    gm.page.set_viewport_size({"width": 640, "height": 720})
    assert gm.page.evaluate("document.documentElement.scrollWidth") <= 640
    gm.press("Play")
    for key in ("n", "d", "4", "Enter", "n", "n", "u"):
        gm.page.keyboard.press(key)
        gm.settle()
    assert gm.page.get_attribute("#page", "data-stop") == "1/special 1"
    assert prep.load(salt).roll().days[0].natural == 4
    assert gm.page.evaluate("document.documentElement.scrollWidth") <= 640
