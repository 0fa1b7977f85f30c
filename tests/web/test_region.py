"""A region's two screens, without a browser."""

import re
from io import BytesIO

import pytest

from prep.campaign.next_route import starter
from prep.layout.parts import Booklet, Page, Para
from prep.printing.printer import Draft
from prep.region.campaign import Campaign
from prep.region.region_file import open_region
from tests.filling import text_of
from tests.web.client import HOST, Screen, words_of
from tests.web.test_wording import flags_and_commands

pytestmark = pytest.mark.usefixtures("no_scenery")

REGION = """\
title: The Vale  # Ours.
seed: 4
start: Ash
party: {travelers: 2}
supplies: {rations: 40}
calendar: {months: {Thaw: 30, Sowing: 30}, start: 29 Thaw}
events:
  - {name: The fair, date: 2 Sowing, place: birch, public: true}
  - {name: The ambush, day: 1, text: Nobody knows.}
cast:
  - {name: Sloe, place: Birch}
  - {name: Hob, place: Ash – Birch}
places:
  - {name: Ash, at: [0, 0]}
  # The market town.
  - {name: Birch, at: [4, 0]}
  - {name: Cedar, at: [2, 3]}
  - {name: Dungeon, at: [6, 3], hidden: true}
  - {name: Elm, at: [8, 3]}
roads:
  - {between: [Ash, Birch], distance: standard, terrain: trail}  # Muddy.
  - {between: [Ash, Cedar], distance: short, terrain: road}
  - {between: [Birch, Dungeon], distance: short, terrain: trail}
  - {between: [Dungeon, Elm], distance: short, terrain: trail}
"""


@pytest.fixture
def travel(tmp_path, monkeypatch):
    """Its PDFs are blank, and all else is saved as usual."""
    monkeypatch.setattr("prep.printing.printer.Printer.packet_drafts", _blank_drafts)
    monkeypatch.setattr("prep.printing.printer.Printer.archive_drafts", _blank_drafts)
    return Screen(tmp_path / "region.yaml", "travel", REGION)


def _blank_drafts(printer, *arguments):
    return [Draft(Booklet("Blank", "", "a4", "en", [Page("blank", [Para(["Blank"])])]), None)] * 2


@pytest.fixture
def edit(tmp_path):
    return Screen(tmp_path / "region.yaml", "edit", REGION)


def opened(tab, key):
    return tab.go("edit", f"?open={key}")


def play(tab, journey):
    tab.address = f"/{tab.folder.token}/play/{journey}"
    tab.response = tab.get(tab.address)
    return tab


def journeys(tab):
    return sorted(path.name for path in tab.path.parent.glob("*-to-*.yaml"))


def test_the_region_is_the_home_page_and_the_list_of_routes_is_still_there(travel):
    home = f"/{travel.folder.token}/"
    assert travel.get(home).location == travel.get(f"{home}open/region.yaml").location == travel.address
    assert "The Vale The region region.yaml" in words_of(travel.get(f"{home}journeys"))
    assert "The Vale · 29 Thaw At Ash" in travel.words


def test_the_odds_allow_for_the_wait_and_the_shopping(travel):
    assert "In time for The fair (2 Sowing) 0%" not in travel.send("to Birch").words
    travel.send("", {"wait": "9", "changes": "rations -39"})
    assert "A hungry day, on 1 rations 100%" in travel.words
    assert "In time for" not in travel.words


@pytest.mark.parametrize(
    ("field", "text", "words"),
    [
        ("place", "Brich", 'Did you mean "Birch"?'),
        ("place", "Elm", "If they know of it, put Dungeon under By way of."),
        ("wait", "a while", "is not a number of days"),
        ("wait", "-1", "can't wait -1 days"),
        ("changes", "ratoins +3", "rations"),
    ],
)
def test_a_slip_in_the_plan_is_marked_and_nobody_sets_out(travel, field, text, words):
    assert words in travel.send("to Birch").send("go", {field: text}).error(field)
    assert (journeys(travel), flags_and_commands(travel), travel.go("travel").saved(field)) == ([], [], text)


def test_going_twice_from_one_page_or_from_an_outdated_one_makes_one_journey(travel):
    to_birch = travel.send("to Birch").response
    to_cedar = travel.send("to Cedar").response
    for page, expected in ((to_birch, []), (to_cedar, ["01-to-cedar.yaml"]), (to_cedar, ["01-to-cedar.yaml"])):
        travel.response = page
        assert journeys(travel.send("go")) == expected


def test_an_unfinished_journey_is_asked_about_and_play_knows_the_campaign(travel):
    travel.send("to Birch").send("go").send("to Cedar")
    assert "Tick what became of it" in travel.words
    assert "They turn aside" not in travel.words
    assert journeys(travel.send("go")) == ["01-to-birch.yaml"]
    assert journeys(travel.send("go", {"unfinished": "replace"})) == ["01-to-cedar.yaml"]
    travel.send("to Birch", {"unfinished": "replace"}).send("go")

    assert re.search(
        "Day 1 · 29 Thaw .* Today The ambush. Nobody knows.", play(travel, "01-to-birch.yaml").send("next").words
    )
    assert travel.send("next").send("turn aside").response.location.endswith("/travel/region.yaml")
    assert "Days in town" not in travel.go("travel").send("to Cedar").words
    assert journeys(travel.send("go")) == ["01-to-birch.yaml", "02-to-cedar.yaml"]
    assert Campaign(open_region(travel.path)).journey(1).status == "turned_aside"
    assert "turned aside" in words_of(travel.get(f"/{travel.folder.token}/journeys"))

    while play(travel, "01-to-birch.yaml").stop != "finished":
        travel.send("next")
    assert "Turned aside after" in travel.words
    assert ("Where next?" in travel.words, "The way home" in travel.words) == (True, False)
    assert "now ends otherwise" in travel.send("go 1/1").send("say rations +3").words


def test_the_atlas_and_the_book_are_printed_in_both_editions(travel):
    def printed(action):
        links = re.findall(r'class="button main" href="([^"]+pdf)"', travel.send(action).response.text)
        return ["Dungeon" in text_of(travel.path.parent / link.partition("/pdf/")[2]) for link in links]

    assert "Choose a place on the map" in travel.send("book").words
    assert "Play a day first." in travel.send("to Cedar").send("go").send("book").words
    play(travel, "01-to-cedar.yaml").send("next").send("next").go("travel")
    assert printed("atlas") == printed("book") == [True, False]


def test_prepare_neither_shows_nor_changes_a_journeys_region_key(travel):
    path = travel.send("to Birch").send("go").path.with_name("01-to-birch.yaml")
    key = path.read_text(encoding="utf-8").rpartition("region: |")[2]
    tab = Screen(path, "prepare").send("add legs", {"title": "Ours"})
    assert (tab.data["title"], tab.saved("cast.0.place")) == ("Ours", "Birch")
    assert tab.text.endswith(key)
    assert "first_day" not in tab.response.text


def test_a_party_that_is_off_the_map_is_asked_where_it_is(travel):
    path = travel.send("to Cedar").send("go").path.with_name("01-to-cedar.yaml")
    Screen(path, "prepare").send("add legs").send("", {"legs.1.to": "Nowhere"})
    travel.go("travel").send("to Birch", {"unfinished": "arrived"})
    assert 'The region has no place called "Nowhere"' in travel.words
    assert flags_and_commands(travel) == []
    travel.send("go", {"now_at": "Ash"})
    assert Campaign(open_region(travel.path)).newest.route.origin == "Ash"


def test_the_players_window_follows_the_campaign_and_has_no_secret(travel):
    window = travel.players_address
    before = travel.get(window).text
    assert ('id="atlas"' in before, "Cedar" in before) == (True, True)
    assert not re.search("Dungeon|ambush|Sloe", before)
    travel.path.write_text(REGION.replace("Dungeon", "Pit").replace("[6, 3]", "[60, 9]"), encoding="utf-8")
    assert travel.get(window).text == before
    travel.go("travel").send("to Cedar").send("go")
    assert "The journey ahead To Cedar" in words_of(travel.get(window))
    assert play(travel, "01-to-cedar.yaml").players_address == window
    while travel.stop != "finished":
        assert 'id="atlas"' not in travel.get(window).text
        travel.send("next")
    assert 'id="atlas"' in travel.get(window).text
    assert travel.get(window.replace("players", "travel/region.yaml")).status_code == 403


def test_the_players_get_the_atlas_once_the_gm_leaves_a_journey_that_is_over(travel):
    window = travel.send("to Cedar").send("go").players_address
    assert 'id="atlas"' not in travel.go("travel").get(window).text
    while play(travel, "01-to-cedar.yaml").stop != "arrival":
        travel.send("next")
    travel.get(f"/{travel.folder.token}/travel/region.yaml?seen=old")  # A tab that was left open.
    assert "You have arrived" in words_of(travel.get(window))
    assert 'id="atlas"' in travel.go("travel").get(window).text


def test_an_unbegun_journey_is_written_again_from_a_changed_region(travel):
    travel.send("to Birch").send("go", {"wait": "2", "changes": "rations +5"})
    assert "was changed after" not in travel.words
    assert "The first journey is already written" in opened(travel, "party").words
    travel.send("", {"party.travelers": "Mira, Tok, Bo"})
    assert "The region was changed after this journey was written" in travel.go("travel").words
    assert "The GM’s PDF (old)" in travel.words
    before = travel.response
    assert "was changed after" not in travel.press("Write it again, and print").words
    route = Campaign(open_region(travel.path)).newest.route
    assert (route.party.travelers.names, route.supplies.rations) == (("Mira", "Tok", "Bo"), 45)
    assert route.region.first_day == 3
    travel.response = before
    assert "Nothing was done" in travel.send("rewrite").words
    assert journeys(travel) == ["01-to-birch.yaml"]


def test_a_journeys_own_edits_do_not_outdate_it_and_are_kept_if_it_is_written_again(travel):
    path = travel.send("to Birch").send("go").path.with_name("01-to-birch.yaml")
    edited = Screen(path, "prepare").send("", {"title": "Ours"}).text
    assert "was changed after" not in travel.go("travel").words
    opened(travel, "party").send("", {"start": "Birch"})
    assert "can’t be written again as it was. The party is at Birch already" in travel.go("travel").words
    opened(travel, "party").send("", {"start": "Cedar"})
    assert "won’t be in the new one" in travel.go("travel").words
    travel.send("rewrite")
    assert path.with_name("replaced-01-to-birch.yaml").read_bytes().decode() == edited


def test_once_a_day_is_logged_the_party_is_changed_on_the_way(travel):
    play(travel.send("to Birch").send("go"), "01-to-birch.yaml").send("next").send("next")
    assert "changes no journey" in opened(travel, "party").send("", {"party.travelers": "5"}).words
    assert "was changed after" not in travel.go("travel").words
    travel.send("to Cedar", {"unfinished": "turn_aside"}).send("go", {"changes": "travelers +Odo, rations +30"})
    assert "Odo" in Campaign(open_region(travel.path)).newest.route.party.travelers.names
    assert "was changed after" not in travel.words
    assert re.search("1 To Birch .* ended on the road", travel.words)


def test_a_begun_journey_goes_on_from_where_it_is_with_a_changed_region(travel):
    play(travel.send("to Birch").send("go"), "01-to-birch.yaml").send("next").send("next")
    assert "was changed after" not in travel.go("travel").words
    travel.path.write_text(re.sub("[Bb]irch", "Beech", travel.path.read_text("utf-8")), "utf-8")
    assert "was changed after" in travel.go("travel").words
    assert "was changed after" not in travel.press("Go on from here with the change…").send("go").words
    assert journeys(travel) == ["01-to-birch.yaml", "02-to-beech.yaml"]
    assert Campaign(open_region(travel.path)).newest.route.region.first_day == 2


def test_the_party_tab_says_when_the_guide_is_not_a_traveler(tmp_path):
    tab = opened(Screen(tmp_path / "region.yaml", "edit", starter("axx", "region")), "party")
    assert "not among" not in tab.send("", {"party.travelers": "Ada, Tok", "party.guide.name": "Ada"}).words
    assert "The guide Ada is not among the travelers" in tab.send("", {"party.travelers": "Mira, Tok"}).words


def test_travel_says_what_a_way_would_show_the_players(travel):
    assert "is hidden" not in travel.send("to Birch").words
    assert "Dungeon is hidden. Going puts it on the players’ map" in travel.send("to Dungeon").words
    assert "Dungeon is hidden." in travel.send("to Elm").send("", {"via": "Dungeon"}).words
    assert "Go to" not in travel.press("Cancel").words
    opened(travel, "roads.1").send("", {"roads.1.hidden": "true"})
    assert "Ash – Cedar is hidden." in travel.go("travel").send("to Cedar").send("", {"via": "Ash – Cedar"}).words


def test_a_refused_name_is_still_in_its_field_after_a_visit_to_another_screen(edit):
    assert "Not saved on Edit" in opened(edit, "places.1").send("", {"places.1.name": "Cedar"}).go("travel").words
    edit.go("edit")
    assert (edit.attribute("value", 'name="places.1.name"'), "You had typed" in edit.words) == ("Cedar", False)
    assert "already" in edit.error("places.1.name")
    edit.address = edit.attribute("data-address")
    assert "Saved in" in edit.press("Put it back").words
    assert edit.go("edit").stop == "places.0"


@pytest.mark.parametrize("far_end", ["2.02, 0.26", "4, 0", "0, 3", "-3, 3"])
def test_a_new_place_is_clear_of_the_road(tmp_path, far_end):
    text = f"""\
start: Ash
party: {{travelers: 2}}
places: [{{name: Ash, at: [0, 0]}}, {{name: Birch, at: [{far_end}]}}]
roads: [{{between: [Ash, Birch], distance: standard, terrain: trail}}]
"""
    region = open_region(Screen(tmp_path / "region.yaml", "edit", text).send("new").path)
    along_the_road = complex(*region.position("Place 2")) / complex(*region.position("Birch"))
    assert abs(along_the_road - min(max(along_the_road.real, 0), 1)) > 0.15


def test_a_new_name_follows_through_the_file_and_keeps_its_comments(edit):
    opened(edit, "places.1").send("", {"places.1.name": "Larch"})
    opened(edit, "places.0").send("", {"places.0.name": "Oak"})
    assert edit.text == re.sub("[Bb]irch", "Larch", REGION).replace("Ash", "Oak")
    assert "Larch" in edit.send("", {"places.0.name": "larch", "places.0.notes": "Kept"}).words
    assert "already" in edit.error("places.0.name")
    assert edit.data["places"][0] == {"name": "Oak", "at": ["0", "0"], "notes": "Kept"}


def test_a_place_that_the_journeys_know_keeps_its_name_or_its_position(travel):
    travel.send("to Birch").send("go")
    renamed = opened(travel, "places.1").send("", {"places.1.name": "Larch"}).text
    assert "would no longer know Birch" in travel.send("move places.1 0.5 0.5").words
    assert travel.text == renamed != REGION


def test_a_removal_takes_its_roads_and_can_be_undone(edit):
    data = opened(edit, "places.1").send("discard places.1").data
    assert [road["between"] for road in data["roads"]] == [["Ash", "Cedar"], ["Dungeon", "Elm"]]
    assert [each.get("place") for each in (*data["cast"], *data["events"])] == [None] * 4
    assert edit.press("Undo").text == REGION


def test_a_road_has_the_games_fields_and_its_people_follow_its_name(edit):
    opened(edit, "roads.0").send("add roads.0.specials", {"roads.0.name": "The Lane", "roads.0.between.1": "Elm"})
    edit.send("", {"roads.0.threats": "1-3: Wolves\n4-6: Rats", "roads.0.between.0": "Elm"})
    assert "ends where it starts" in edit.words
    assert "As it was read 1–3 Wolves" in edit.words
    road = open_region(edit.path).roads[0]
    assert (road.link[:3], len(road.model.specials)) == (("Ash", "Elm", "The Lane"), 1)
    assert (edit.data["cast"][1]["place"], "# Muddy." in edit.text) == ("The Lane", True)


def test_a_caravans_road_has_miles_or_a_distance(edit):
    road = {"between": ["Ash", "Cedar"], "terrain": "road"}
    assert opened(edit, "roads.1").send("", {"roads.1.miles": "70"}).data["roads"][1] == road | {"miles": "70"}
    assert edit.send("", {"roads.1.distance": "long"}).data["roads"][1] == road | {"distance": "long"}


def test_the_calendar_keeps_its_order_and_an_event_has_a_day_or_a_date(edit):
    opened(edit, "events").send("", {"calendar.months": "Deep Frost 10\nThaw: 30\nSowing: 30", "events.0.day": "9"})
    region = open_region(edit.path)
    assert region.calendar.months == (("Deep Frost", 10), ("Thaw", 30), ("Sowing", 30))
    assert [event.day for event in region.events] == [1, 9]
    assert "as in" in edit.send("", {"calendar.months": "Frost: 10"}).error("calendar.start")
    assert (
        open_region(edit.send("", {"calendar.months": "Frost: 10", "calendar.start": "3 Frost"}).path).calendar.start
        == 2
    )
    assert open_region(edit.send("", {"calendar.months": ""}).path).calendar is None


def test_a_label_on_a_hex_is_renamed_hidden_and_removed_like_any_place(tmp_path):
    tab = Screen(tmp_path / "region.yaml", "edit", text := starter("axx", "region"))
    tab.send("", {"places.2.name": "Overby"})
    opened(tab, "places.1").send("", {"places.1.hidden": ""})
    opened(tab, "label.Highfold").send("discard label.Highfold").send("new")
    region = open_region(tab.path)
    assert set(region.places) == {"Overby", "Cockle Quay", "The wreckers' camp", "Gull Light", "Place 2"}
    assert (region.start, region.places["Overby"].kind, str(region.places["Overby"].hex)) == ("Overby", "town", "0102")
    assert [place.name for place in region.places.values() if place.hidden] == []
    assert len({place.hex for place in region.places.values()} & set(region.hex_map.terrains)) == 5
    assert re.findall("#.*", tab.text) == re.findall("#.*", text)
    lines = opened(tab, "settings").saved("hexes")
    assert "neither a hex" in tab.send("", {"hexes": f"{lines}\n07 forest"}).error("hexes")
    assert "\n  0801 forest\n" in tab.send("", {"hexes": f"{lines}\n0801 forest"}).text
    assert re.findall("#.*", tab.text) == re.findall("#.*", text)


def test_an_uploaded_map_becomes_the_region_and_anything_else_is_refused(tmp_path):
    tab = Screen(tmp_path / "none.yaml", "edit")
    home = f"/{tab.folder.token}/"

    def upload(content):
        data = {"do": "axx map", "map-axx": (BytesIO(content), "vale.txt")}
        return tab.client.post(home, data=data, headers=HOST)

    assert "not a map that prep reads" in words_of(upload(b"A shopping list"))
    assert list(tmp_path.iterdir()) == []
    made = upload(b'0101 forest town "Ash"\n0102 plain\n0103 hills village "Birch"\n')
    assert "change Miles a hex, under Title and more" in words_of(tab.get(made.location))
    assert list(open_region(tmp_path / "region.yaml").places) == ["Ash", "Birch"]
