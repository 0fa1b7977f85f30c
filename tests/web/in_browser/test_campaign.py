"""A campaign in a region, in a real browser."""

import pytest

from prep.region.campaign import Campaign
from prep.region.region_file import open_region
from tests.web.browser import until

pytestmark = pytest.mark.usefixtures("no_gm_pages")


@pytest.fixture(autouse=True)
def _one_seed(monkeypatch):
    monkeypatch.setattr("prep.campaign.next_route.fresh_seed", lambda: "1007")


def journeys(folder):
    return sorted(path.name for path in folder.glob("*-to-*.yaml"))


def play_to_the_end(gm):
    while gm.stop != "finished":
        while gm.count("#roll-for-them"):
            gm.press("#roll-for-them")
        gm.press("#next")


def draw_three_places(gm, game):
    gm.press(f"#empty-{game}")
    gm.type("places.0.name", "Ash")
    gm.type("join", "Birch")
    gm.press("Open Birch")
    gm.begin_typing("join", "Cedar")
    gm.press("Add the road")


@pytest.mark.parametrize(("game", "field", "short"), [("caravan", "distance", "short"), ("axx", "miles", "12")])
def test_from_an_empty_folder_through_two_journeys(gm, tmp_path, game, field, short):
    draw_three_places(gm, game)
    gm.type("roads.1.name", "The Long Way")
    gm.press("Birch")
    gm.press("#roads li:first-child button")
    if game == "caravan":
        gm.page.select_option(f'[name="roads.0.{field}"]', short)
    else:
        gm.type(f"roads.0.{field}", short)
    gm.press("Travel →")
    with gm.page.context.expect_page() as opened:
        gm.page.get_by_text("Players’ window").click()
    window = opened.value
    window.wait_for_selector("#atlas")
    assert window.evaluate("document.documentElement.scrollHeight <= innerHeight")
    gm.page.bring_to_front()

    gm.press("Birch")
    assert "Days on average" in gm.words("#ways")
    gm.press("Go to Birch, and print")
    address = gm.page.locator("#messages").get_by_text("The GM’s PDF").evaluate("link => link.href")
    assert gm.page.request.get(address).body()[:5] == b"%PDF-"
    gm.press("Close")
    gm.press("Play →")
    until(lambda: window.title() == "To Birch")
    play_to_the_end(gm)
    gm.press("Where next? →")
    assert gm.words("#heading") == "At Birch"
    window.wait_for_selector("#atlas")

    gm.type("place", "cedar")
    gm.type("wait", "2")
    gm.type("changes", "rations +10")
    gm.press("Go to Cedar, and print")
    until(lambda: window.title() == "To Cedar")
    campaign = Campaign(open_region(tmp_path / "region.yaml"))
    first, second = campaign.journey(1), campaign.journey(2)
    assert journeys(tmp_path) == ["01-to-birch.yaml", "02-to-cedar.yaml"]
    assert second.route.region.first_day == first.days_logged + 2 + 1
    assert second.start.party.stocks["rations"] == first.final_party.stocks["rations"] + 10
    assert [part.name for part in second.route.parts] == ["The Long Way"]
    assert (tmp_path / "output" / "01-to-birch-archive.pdf").is_file()
    gm.press("Close")
    gm.press("Play →")
    play_to_the_end(gm)
    gm.press("Where next? →")
    assert (gm.words("#heading"), gm.count("#journeys li")) == ("At Cedar", 2)


def test_a_reload_a_double_click_and_back_at_every_step_lose_and_double_nothing(gm, tmp_path):
    def unsettle():
        for where in ("reload", "back", "forward"):
            gm.go(where)

    def press(words):
        gm.press(words, times=2)
        unsettle()

    def type_and_reload(name, text):
        gm.begin_typing(name, text)
        unsettle()
        until(lambda: gm.value(name) == text)

    press("#empty-caravan")
    type_and_reload("places.0.name", "Ash")
    press("Add a place")
    type_and_reload("places.1.name", "Birch")
    gm.begin_typing("join", "Ash")
    press("Add the road")
    press("Add a Special")
    type_and_reload("roads.0.specials.0.title", "The toll")
    press("Travel →")
    press("Birch")
    type_and_reload("changes", "rations +5")
    press("Go to Birch, and print")
    press("Play →")
    press("#next")
    press("#next")
    press("Turn aside to another place…")
    press("Ash")
    press("Go to Ash, and print")

    campaign = Campaign(open_region(tmp_path / "region.yaml"))
    region, first = campaign.region, campaign.journey(1)
    assert sorted(path.name for path in tmp_path.glob("*.yaml")) == [
        "01-to-birch.yaml",
        "02-to-ash.yaml",
        "region.yaml",
    ]
    assert (list(region.places), [road.label for road in region.roads]) == (["Ash", "Birch"], ["Birch – Ash"])
    assert [special.title for special in region.roads[0].model.specials] == ["The toll"]
    assert (first.status, len(first.played), first.route.supplies.rations) == ("turned_aside", 1, 45)


def test_a_place_is_moved_by_the_mouse_and_by_the_arrow_keys(gm, tmp_path):
    def hex_of(name):
        return str(open_region(tmp_path / "region.yaml").places[name].hex)

    gm.press("#sample-axx")
    gm.press("Edit the region")
    pin, fold = (gm.page.get_by_label(name, exact=True) for name in ("Netherby", "Highfold"))
    start, other = pin.bounding_box(), fold.bounding_box()
    pin.hover()
    gm.page.mouse.down()
    gm.page.mouse.move(other["x"] + other["width"] / 2, start["y"] + start["height"] / 2, steps=3)
    gm.page.mouse.up()
    gm.settle()
    assert "The wreckers' camp is on hex 0302 already." in gm.words("#messages")
    fold.drag_to(gm.page.locator("#map"), target_position=_on_the_map(gm, start["x"], other["y"], other))
    gm.settle()
    assert (hex_of("Netherby"), hex_of("Highfold"), gm.words("#heading")) == ("0102", "0104", "Netherby")
    fold.press("ArrowUp")
    gm.settle()
    assert hex_of("Highfold") == "0103"
    gm.keys("\n")
    gm.settle()
    assert (gm.words("#heading"), gm.value("places.2.hex")) == ("Highfold", "0103")


def _on_the_map(gm, left, top, pin):
    sheet = gm.page.locator("#map").bounding_box()
    return {"x": left + pin["width"] / 2 - sheet["x"], "y": top + pin["height"] / 2 - sheet["y"]}


@pytest.mark.in_firefox_too
def test_a_short_run_from_nothing_to_a_packet(gm, tmp_path):
    draw_three_places(gm, "caravan")
    gm.press("Travel →")
    gm.press("Cedar", times=2)
    gm.go("reload")
    gm.press("Go to Cedar, and print", times=2)
    gm.go("reload")
    assert journeys(tmp_path) == ["01-to-cedar.yaml"]
    assert (tmp_path / "output" / "01-to-cedar-gm.pdf").is_file()
    assert "To Cedar" in gm.words("#under-way")


def test_an_uploaded_map_opens_with_what_was_read_from_it(gm):
    lines = b'0101 forest town "Ash"\n0102 hills village "Birch"\n'
    gm.page.set_input_files("#map-axx", {"name": "vale.txt", "mimeType": "text/plain", "buffer": lines})
    until(lambda: "2 places" in gm.words("#messages"))
    assert gm.count(".pin") == 2
