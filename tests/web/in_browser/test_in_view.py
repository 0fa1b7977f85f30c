"""What must be seen is on the screen."""

import pytest
from PIL import Image

from tests.support import EXAMPLES
from tests.web.browser import ChromiumGm, until

OUT_OF_VIEW = """(selectors) => selectors.filter((at) => {
  const box = document.querySelector(at).getBoundingClientRect();
  return box.height < 10 || box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth;
})"""
SCROLLS = "() => document.body.scrollHeight > innerHeight || document.body.scrollWidth > innerWidth"
TOO_WIDE = """() => [...document.querySelectorAll("table, .stocks, .bar > *")].filter((each) => {
  const box = each.getBoundingClientRect();
  const room = each.parentElement.getBoundingClientRect().right || innerWidth;
  return box.width && box.right > Math.min(innerWidth, room) + 1;
}).map((each) => each.innerText.slice(0, 80))"""


def players_window(gm):
    with gm.page.context.expect_page() as opened:
        gm.press("Players’ window")
    gm.page.bring_to_front()
    window = ChromiumGm(opened.value)
    until(lambda: window.count("main.window"))
    return window


def test_the_players_window_fits_a_shared_screen_and_follows_the_picture_with_no_timer_of_its_own(gm, salt):
    Image.new("RGB", (900, 1400), "tan").save(picture := salt.with_name("map.png"))
    gm.type("map", "map.png")
    gm.press("Play")
    gm.page.context.add_init_script("window.setInterval = window.setTimeout = () => 0")  # As when it is covered.
    window = players_window(gm)
    gm.press("Set out →")
    gm.begin_typing("text", "")
    gm.page.keyboard.insert_text("The road winds on through the pines. " * 25)
    gm.keys("\t")
    gm.settle()
    gm.tick("heard", "true")
    gm.press("#next")
    until(lambda: "pines" in window.words("#day-1"))
    for width, height in ((800, 600), (640, 720), (1280, 720), (1920, 1080)):
        window.page.set_viewport_size({"width": width, "height": height})
        window.go("reload")
        until(lambda: window.run(OUT_OF_VIEW, ["img.map", ".drawn-map .days svg", ".stocks", "#day-1"]) == [])
        assert not window.run(SCROLLS)
    Image.new("RGB", (300, 200), "teal").save(picture)
    until(lambda: window.run("() => document.querySelector('img.map').naturalWidth") == 300)


@pytest.mark.parametrize("opening", ["link => link.click()", "link => void window.open(link.href)"])
def test_the_players_window_cannot_learn_the_gms_key(gm, salt, opening):
    with gm.page.context.expect_page() as opened:
        gm.page.get_by_text("Players’ window").evaluate(opening)
    opened.value.wait_for_selector("main.window")
    assert opened.value.evaluate("window.opener === null")
    assert gm.page.url.split("/")[3] not in opened.value.evaluate("document.referrer")


@pytest.mark.parametrize("example", ["salt-road", "three-roads"])
def test_no_table_is_wider_than_a_phone(gm, server, tmp_path, example):
    (tmp_path / "trip.yaml").write_bytes((EXAMPLES / f"{example}.yaml").read_bytes())
    gm.page.set_viewport_size({"width": 375, "height": 700})
    gm.go(server.address("trip.yaml"))
    until(lambda: gm.count("#odds .tiles"))
    for button in ("#tab-map", "#tab-1", "Play", "#next"):
        gm.press(button)
        assert (gm.run(TOO_WIDE), gm.run("() => document.documentElement.scrollWidth")) == ([], 375)


def test_the_focus_is_never_under_a_bar(gm, salt):
    is_covered = """() => {
      const at = document.activeElement, box = at.getBoundingClientRect();
      const on = (y) => document.elementFromPoint(box.left + box.width / 2, y)?.closest(".bar, .onward");
      return [box.top + 1, box.bottom - 1].some((y) => on(y) && !on(y).contains(at)) && at.outerHTML;
    }"""
    gm.page.set_viewport_size({"width": 640, "height": 480})
    gm.press("Play")
    gm.press("Set out →")
    gm.run("() => document.querySelectorAll('details').forEach((each) => (each.open = true))")
    for key in ["Tab"] * 35 + ["Shift+Tab"] * 35:
        gm.page.keyboard.press(key)
        assert not gm.run(is_covered)


def test_a_notice_leads_to_its_field(gm, salt):
    gm.type("supplies.rations", "1")
    gm.press("Go to Rations")
    assert gm.run("() => document.activeElement.name") == "supplies.rations"


def test_a_narrow_bar_says_that_all_is_saved(gm, salt):
    gm.page.set_viewport_size({"width": 640, "height": 700})
    for screen in ("Prepare", "Play"):
        gm.press(screen)
        assert (gm.words("#saved"), gm.run(OUT_OF_VIEW, ["#saved", "#theme"]), gm.run(TOO_WIDE)) == ("Saved", [], [])


def test_a_message_leaves_a_regions_tools_and_the_middle_of_its_map_in_view(gm):
    lines = b'0101 forest town "Ash"\n0102 hills village "Birch"\n'
    gm.page.set_input_files("#map-axx", {"name": "vale.txt", "mimeType": "text/plain", "buffer": lines})
    until(lambda: "2 places" in gm.words("#messages"))
    for width in (1280, 640):
        gm.page.set_viewport_size({"width": width, "height": 800})
        message, drawn = (gm.page.locator(at).bounding_box() for at in ("#messages", "#map"))
        assert message["y"] > drawn["y"] + drawn["height"] / 2
