"""The screens say what to do with their own buttons and fields, and never with a flag or a command."""

import re
from io import BytesIO

import pytest

from prep.core import command_line
from prep.core.errors import Notice
from prep.core.remedies import Advice
from prep.web.wording import notice_in_words
from tests.filling import fill
from tests.support import prep
from tests.web.client import Screen
from tests.web.test_play import finish

ROUTE = """\
seed: 3
party: {travelers: 2}
supplies: {rations: 1}
legs:
  - {name: Out, distance: short, terrain: road, threat: standard}
  - {name: On, distance: long, terrain: trail, threat: standard}
"""
FLAG_OR_COMMAND = r"--\w+|\s-[a-z]\b|prep (?:log|packet|archive|new)|the command"


def flags_and_commands(tab):
    return re.findall(FLAG_OR_COMMAND, tab.words)


@pytest.fixture
def tab(tmp_path):
    return Screen(tmp_path / "trip.yaml", "play", ROUTE)


def test_a_contradicted_log_points_to_its_button(tab):
    tab.send("next").send("next")
    tab.path.write_text(tab.text.replace("{rations: 1}", "{rations: 9}"), encoding="utf-8")
    assert "--amend" in prep("check", tab.path).stderr
    assert "if the edit is the truth, press Rewrite the logged days." in tab.go("play").words
    assert ">Rewrite the logged days</button>" in tab.response.text
    assert flags_and_commands(tab) == []


def test_a_played_leg_is_moved_only_by_the_button_under_what_that_would_do(tab):
    before = tab.send("next").send("next").text
    assert "Move down (Leg 1) changes days that were already played" in tab.go("prepare").send("Move down legs.0").words
    assert (tab.text, flags_and_commands(tab)) == (before, [])
    assert [leg["name"] for leg in tab.press("Do it, and rewrite those days").data["legs"]] == ["On", "Out"]
    assert tab.send("undo").text == before


def test_an_archive_that_is_in_the_way_is_named_beside_the_button_that_replaces_it(tab, tmp_path):
    (tmp_path / "output").mkdir()
    (tmp_path / "output" / "trip-archive.pdf").write_text("mine")
    assert "trip-archive.pdf: this file is already there" in finish(tab).send("archive").words
    assert ">Replace it</button>" in tab.response.text
    assert flags_and_commands(tab) == []


@pytest.mark.usefixtures("no_gm_pages", "no_scenery")
def test_what_is_said_after_printing_has_no_line_numbers_and_a_wrong_sheet_has_no_flags(tab, tmp_path):
    (notice, *_) = re.findall(r"trip.yaml:\d+: notice: (.*)", prep("check", tab.path).stderr)
    message = tab.go("prepare").send("print").words.rpartition("Saved in")[2]
    assert notice in message
    assert "trip.yaml" not in message

    players = tmp_path / "output" / "trip-players.pdf"
    twice = fill(players, tmp_path / "twice.pdf", {"tick-pace-a": True, "tick-pace-b": True}).read_bytes()
    players.write_bytes(twice)
    assert "press Read filled sheets" in tab.send("print").words
    assert flags_and_commands(tab) == []

    no_form = (tmp_path / "output" / "trip-gm.pdf").read_bytes()
    tab.go("play").send("sheets", {"sheets": (BytesIO(no_form), "ilsa.pdf")})
    assert "ilsa.pdf: this PDF has no form fields" in tab.words
    assert flags_and_commands(tab) == []
    tab.send("sheets", {"sheets": (BytesIO(twice), "bo.pdf")})
    assert 'More than one box is ticked in row "pace". Tick one.' in tab.words


def test_a_party_that_made_no_progress_is_sent_onward(tab):
    tab.send("next").send("say roll 6, cost delay, end")
    assert "no way home. Press The next journey instead." in finish(tab).send("way home").words
    assert flags_and_commands(tab) == []
    assert tab.response.text.count(">The next journey</button>") == 2


def test_a_missing_key_is_a_field_to_fill_in_or_else_a_key_to_add(tab):
    assert tab.go("prepare").send("", {"legs.0.terrain": ""}).error("legs.0.terrain") == "This is needed. Fill it in."
    tab.path.write_text(ROUTE.replace(" terrain: road,", ""), encoding="utf-8")
    assert "Add it, as in `terrain: …`." in tab.go("prepare").words
    assert flags_and_commands(tab) == []


@pytest.mark.parametrize("advice", Advice)
def test_each_view_has_its_own_words_for_every_advice(tab, advice):
    with tab.client.application.app_context():
        on_screen = notice_in_words(Notice("", advice=advice))
    assert on_screen != command_line.worded(advice)
    assert not re.search(FLAG_OR_COMMAND, on_screen)
