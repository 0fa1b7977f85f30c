"""The route's form, and what it does to the file."""

import html
import re

import pytest

from prep import games
from prep.campaign.next_route import starter
from tests.support import EXAMPLES, rolled
from tests.web.client import Screen, words_of

ROUTE = """\
# My own header.
title: Two legs   # beside the title
seed: 5
language: de
party: {travelers: [Ana, "Odo, the guide"]}
legs:
  - name: First   # beside the first
    distance: Short
    terrain: trail
    threat: standard
    flavor: forest
    # under the first
  # above the second
  - {name: Second, distance: long, terrain: road, threat: hostile, seed: own}
# At the end.
"""
COMMENTS = re.findall("#.*", ROUTE)
SAMPLES = [
    *(
        path.read_text(encoding="utf-8")
        for path in sorted(EXAMPLES.glob("*.yaml"))
        if path.stem not in ("framings", "eel-marsh")
    ),
    *map(starter, games.NAMES),
]


@pytest.fixture
def tab(tmp_path):
    return Screen(tmp_path / "trip.yaml", "prepare", ROUTE)


def names(items):
    return [names(item["either"]) if "either" in item else item.get("name") for item in items]


def test_an_edit_changes_its_own_value_and_nothing_else(tab):
    tab.send(fields={"title": "Over: the #1 hill", "legs.1.threat": "friendly"})
    assert tab.text == ROUTE.replace("Two legs", '"Over: the #1 hill"').replace("hostile", "friendly")


def test_a_shorthand_is_shown_and_kept(tab):
    assert (tab.saved("legs.0.flavor.type"), tab.saved("legs.0.distance")) == ("forest", "short")
    assert tab.send(fields={"legs.0.flavor.magik": "low"}).data["legs"][0]["flavor"] == {
        "type": "forest",
        "magik": "low",
    }


def test_a_name_with_a_comma_stays_one_name(tab):
    tab.send(fields={"party.travelers": tab.saved("party.travelers") + ", Cy"})
    assert tab.data["party"]["travelers"] == ["Ana", "Odo, the guide", "Cy"]


def test_a_slip_is_shown_beside_its_field_and_holds_up_nothing_else(tab):
    tab.send(fields={"supplies.rations": "lots", "title": "Saved", "legs.0.terrain": ""})
    assert "whole number" in tab.error("supplies.rations")
    assert "needed" in tab.error("legs.0.terrain")
    assert tab.attribute("value", 'name="supplies.rations"') == "lots"
    assert tab.text == ROUTE.replace("Two legs", "Saved")


def test_an_editors_change_shows_and_is_not_overwritten(tab):
    seen = f"{tab.address}?seen={tab.attribute('data-revision')}"
    assert tab.get(seen).status_code == 204
    tab.path.write_text(theirs := ROUTE.replace("Two legs", "Theirs"))
    assert "Theirs" in tab.get(seen).text
    assert "You had typed: Mine" in tab.send(fields={"title": "Mine"}).words
    assert (tab.text, tab.saved("title")) == (theirs, "Theirs")


def test_undo_gives_the_file_back_unless_an_editor_has_been_at_it(tab):
    assert tab.send("add legs").send("Remove legs.0").send("undo").send("undo").text == ROUTE
    tab.send(fields={"title": "Mine"})
    tab.path.write_text(theirs := tab.text + "# Theirs.\n")
    assert tab.go("prepare").send("undo").text == theirs


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_legs_are_added_moved_and_removed_with_their_comments(tmp_path, newline):
    text = ROUTE.replace("\n", newline)
    tab = Screen(tmp_path / "trip.yaml", "prepare", text).send("add legs").send("Move down legs.0")
    assert names(tab.data["legs"]) == ["Second", "First", None]
    assert set(ROUTE.splitlines()) <= set(tab.text.split(newline))
    tab.send("Remove legs.2").send("Move down legs.0")
    assert names(tab.data["legs"]) == ["First", "Second"]


def test_a_fork_is_made_changed_and_taken_away(tab):
    tab.send("Fork here legs.0").send("add legs.0.either").send(fields={"legs.0.take": "Another way"})
    tab.send(fields={"legs.0.either.1.name": "The ford"}).send("lengthen legs.0.either.1")
    assert (names(tab.data["legs"]), tab.data["legs"][0]["take"]) == (
        [["First", "The ford", None], "Second"],
        "The ford",
    )
    assert len(tab.data["legs"][0]["either"][1]["legs"]) == 2
    tab.send(fields={"legs.0.take": "Way 1c"}).send("drop legs.0.either.1")
    assert tab.data["legs"][0]["take"] == "Way 1b"
    assert names(tab.send("drop legs.0.either.1").data["legs"]) == ["First", "Second"]
    assert re.findall("#.*", tab.text) == COMMENTS


def test_clearing_every_field_of_the_count_takes_it_away(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "prepare", starter("axx")).send(fields={"count.name": "", "count.marks": ""})
    assert (tab.response.status_code, tab.data["count"]) == (200, None)


def test_a_threat_table_keeps_its_rolls_through_the_form(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "prepare", starter("axx"))
    assert tab.saved("threats").splitlines()[0] == "1-3: Smugglers"
    before = rolled(tab.text)
    tab.send(fields={"threats": tab.saved("threats").replace("\n", "\r\n")})
    assert (tab.response.status_code, rolled(tab.text)) == (200, before)


def test_a_card_is_rerolled_and_retold_where_it_stands(tab):
    def first_day():
        day = rolled(tab.text)["days"][0]
        return day["natural"], day["situation"]

    die, situation = first_day()
    assert 'value="retell 1/1"' in tab.go("prepare", "?cards=1").response.text
    tab.send("retell 1/1")
    assert (first_day()[0], first_day()[1] != situation, first_day()[1] in tab.words) == (die, True, True)
    tab.send("reroll 1/1")
    assert first_day()[0] != die


def test_the_cards_of_a_way_that_is_not_planned_are_shown_and_rerolled(tab):
    assert "only by Another way" in tab.send("Fork here legs.0").go("prepare", "?cards=1b").words
    first, other = tab.send("reroll 1/1").data["legs"][0]["either"]
    assert ("overrides" in first, other["overrides"]) == (False, {"1": {"reroll": "1"}})


def test_the_cast_and_scenes_are_typed_in_and_a_scene_with_notes_is_left_alone(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "prepare", ROUTE + "scenes: {crisis: [{text: Fire!, stakes: The jars}]}\n")
    tab.send("add cast").send("add cast")
    tab.send(
        fields={
            "cast.1.name": "Orsa",
            "scenes.weather": "Hail,\r\nand more\r\nhail.\r\n\r\nFog.",
            "scenes.crisis": "Lost?",
        }
    )
    assert names(tab.data["cast"]) == ["Somebody 1", "Orsa"]
    assert tab.data["scenes"] == {
        "crisis": [{"text": "Fire!", "stakes": "The jars"}],
        "weather": ["Hail,\nand more\nhail.", "Fog."],
    }


def past_the_first_leg(tab):
    tab.go("play").send("next")
    while tab.stop.startswith("1/"):
        assert tab.send("next").response.status_code == 200
    return tab


def test_an_edit_to_played_days_waits_to_be_agreed(tab):
    before = past_the_first_leg(tab).text
    edit = {"legs.0.distance": "long"}
    assert "already played" in tab.go("prepare").send(fields=edit).error("legs.0.distance")
    assert tab.text == before
    assert tab.send("amend", edit).data["legs"][0]["distance"] == "long"
    assert tab.go("play").response.status_code == 200


def test_the_leg_that_they_are_on_is_made_longer_without_asking(tab):
    before = rolled(tab.go("play").send("next").send("next").text)["days"][0]
    assert tab.go("prepare").send(fields={"legs.0.distance": "long"}).data["legs"][0]["distance"] == "long"
    assert (rolled(tab.text)["days"][0], before["logged"]) == (before, True)


def test_a_broken_file_shows_its_line_until_it_is_mended(tab):
    tab.path.write_text(ROUTE.replace("Short", "Shrot"))
    assert "line 8" in tab.go("prepare").words
    tab.path.write_text(ROUTE)
    assert tab.get(f"{tab.address}?seen={tab.attribute('data-revision')}").status_code == 200


@pytest.mark.parametrize("text", SAMPLES, ids=range(len(SAMPLES)))
def test_every_field_gives_back_what_it_shows(tmp_path, text):
    tab = Screen(tmp_path / "trip.yaml", "prepare", text)
    before = rolled(tab.text)
    shown = re.findall(r'name="([^"]+)" data-saved="([^"]*)"', tab.response.text)
    tab.send(fields={name: html.unescape(value) for name, value in shown})
    assert (tab.response.status_code, rolled(tab.text)) == (200, before)
    assert "Days on the way" in words_of(tab.get(f"/{tab.folder.token}/odds/trip.yaml"))


@pytest.mark.parametrize("text", SAMPLES[-len(games.NAMES) :], ids=games.NAMES)
def test_every_button_leaves_a_sound_route(tmp_path, text):
    tab = Screen(tmp_path / "trip.yaml", "prepare", text)
    for action in set(re.findall(r'name="do" value="([^"]+)"', tab.response.text)) - {"print", "undo", "redo"}:
        assert (tab.send(action).response.status_code, tab.text != text) == (200, True), action
        assert tab.send("undo").text == text


def test_the_warning_about_played_days_names_its_field_and_close_puts_it_back(tab):
    before = past_the_first_leg(tab).text
    edit = {"legs.0.distance": "long"}
    assert "Changing Distance (Leg 1) changes days" in tab.go("prepare").send(fields=edit).words
    assert "Not saved" not in tab.send(tab.attribute("value", 'class="quiet" name="do"(?=[^>]*>Close)'), edit).words
    assert (tab.text, tab.saved("legs.0.distance")) == (before, "short")
