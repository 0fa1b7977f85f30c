"""What every screen gets: typing that is kept, a true bar, actions that happen once, and Undo."""

import html
import mimetypes
import re

import pytest

from tests.support import EXAMPLES
from tests.web.client import HOST, Screen, words_of
from tests.web.test_play import FORKED, finish

pytestmark = pytest.mark.usefixtures("no_scenery")

ROUTE = """\
seed: 5
party: {travelers: 2}
legs:
  - {name: First, distance: short, terrain: trail, threat: standard}
  - {name: Second, distance: short, terrain: road, threat: standard}
"""
AXX = """\
system: axx
seed: 3
party: {travelers: 1, guide: {name: Ana, wis: 4}, carriers: [{name: Bess, kind: mount, lame: 3}]}
count: {name: The snows, marks: 6, filled: 4, public: true}
stages:
  - {terrain: road, miles: 200, nights: sheltered}
"""


@pytest.fixture
def tab(tmp_path):
    return Screen(tmp_path / "trip.yaml", "prepare", ROUTE)


def leave(tab, fields):
    """As the page does when it closes."""
    data = {"do": "leave", "revision": tab.attribute("data-revision"), **fields}
    tab.client.post(tab.address, data=data, headers=HOST)


def as_read(tab):
    table = re.search(r'class="as-read".*?>(.*?)</table>', tab.response.text, re.DOTALL)[1]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", table)).split())


def test_a_closing_page_adds_to_what_was_saved_and_held_since_it_was_made(tab):
    first = tab.response
    tab.send(fields={"title": "Mine", "supplies.rations": "lots"}).response = first
    leave(tab, {"from": "Home", "supplies.alcohol": "some"})
    assert (tab.data["title"], tab.data["from"]) == ("Mine", "Home")
    assert "Not saved on Prepare" in tab.go("play").words
    tab.go("prepare")
    assert [tab.attribute("value", f'name="supplies.{key}"') for key in ("rations", "alcohol")] == ["lots", "some"]


def test_a_second_tab_does_not_drop_a_slip_that_it_has_yet_to_show(tab):
    second = tab.response
    tab.send(fields={"supplies.rations": "lots"}).response = second
    assert tab.send(fields={"title": "Mine"}).attribute("value", 'name="supplies.rations"') == "lots"


def test_text_typed_before_a_leg_was_removed_does_not_go_to_the_next_leg(tab):
    first = tab.response
    tab.send("Remove legs.0").response = first
    leave(tab, {"legs.0.notes": "For the first"})
    assert "For the first" not in tab.text
    assert "You had typed: For the first" in tab.go("play").words
    assert "Saved in" in tab.press("Close").words


def test_text_sent_while_the_file_is_broken_is_kept(tab):
    tab.path.write_text("legs: [")
    assert "You had typed: Mine" in tab.send(fields={"title": "Mine"}).words
    tab.path.write_text(ROUTE)
    assert "You had typed: Mine" in tab.go("prepare").words


def test_a_slip_on_one_day_is_not_moved_to_another(tab):
    tab.go("play").send("next").send("next").send(fields={"roll": "eleven"}).send("undo", {"roll": "eleven"})
    assert (tab.stop, "You had typed: eleven" in tab.words) == ("1/1", True)
    assert tab.attribute("value", 'name="roll" data-saved') != "eleven"


def test_a_button_says_why_it_waits_for_a_slip(tab):
    assert "That was not done" in tab.send("add legs", {"supplies.rations": "lots"}).words
    assert tab.text == ROUTE


def test_a_button_that_is_sent_twice_acts_once(tab):
    first = tab.response
    tab.send("add legs").response = first
    assert len(tab.send("add legs").data["legs"]) == 3
    home = tab.response = tab.get(tab.address.partition("prepare")[0])
    for _ in range(2):
        tab.response = home
        assert tab.send("caravan", {"title": "Once"}, home.request.path).response.location.endswith("/once.yaml")


def test_undo_and_redo_say_what_they_did_and_a_new_change_ends_redo(tab):
    renamed = tab.send(fields={"legs.1.name": "Last"}).text
    removed = tab.send("Remove legs.0").text
    assert "Undone: Remove (Leg 1)." in tab.send("undo").words
    assert "Undone: the change to Name (Leg 2)." in tab.send("undo").words
    assert (tab.text, tab.send("redo").text) == (ROUTE, renamed)
    assert "Redone: Remove (Leg 1)." in tab.send("redo").words
    assert tab.text == removed
    assert tab.send("undo").send(fields={"title": "New"}).text == tab.send("redo").text
    assert "Undone: logging day 1." in tab.go("play").send("next").send("next").send("undo").words


@pytest.mark.parametrize(
    "listed",
    [
        "\n    - Ana  # the thief\n    - Bo  # the cook\n    - Cyril  # the spy",
        "\n    # the thief\n    - Ana\n    # the cook\n    - Bo\n    # the spy\n    - Cyril",
        " [\n    Ana,  # the thief\n    Bo,  # the cook\n    Cyril  # the spy\n    ]",
    ],
)
def test_each_travelers_comment_stays_with_their_name(tmp_path, listed):
    tab = Screen(tmp_path / "trip.yaml", "prepare", ROUTE.replace(" {travelers: 2}", f"\n  travelers:{listed}"))
    tab.send(fields={"party.travelers": "Cyrill, Dag, Ana"})
    assert tab.data["party"]["travelers"] == ["Cyrill", "Dag", "Ana"]
    found = re.findall(r"Cyrill|Dag|Ana|thief|cook|spy", tab.text)
    is_above = "#" in listed.splitlines()[1][:5]
    assert found == (["spy", "Cyrill", "Dag", "thief", "Ana"] if is_above else ["Cyrill", "spy", "Dag", "Ana", "thief"])


def test_a_table_is_shown_as_it_was_read_and_takes_its_die_from_a_field(tab):
    rows = "2-7 Leeches\n8-12 Eels"
    assert tab.send(fields={"threats": rows, "threats.die": "2d6"}).data["threats"] == {"rows": rows, "die": "2d6"}
    assert re.fullmatch(r"2d6 As it was read 2.7 Leeches 8.12 Eels", as_read(tab))
    assert not tab.send(fields={"threats": ""}).data["threats"]


def test_a_table_with_several_columns_asks_for_one_and_holds_up_nothing_else(tab):
    table = {"threats": "| d2 | North | South |\n|---|---|---|\n| 1 | Elk | Owls |\n| 2 | Boar | Bats |"}
    assert 'Under Column, type "North" or "South".' in tab.send(fields=table | {"title": "Mine"}).error("threats")
    assert tab.data["title"] == "Mine"
    assert as_read(tab.send(fields=table | {"threats.column": "South"})).endswith("1 Owls 2 Bats")


@pytest.mark.parametrize("table", ["1. Wolves 2. Bears 3. Elk", "1-2 Wolves\n5-6 Bears", "Threats:\nWolves"])
def test_a_refused_table_is_marked_in_the_screens_words_whatever_is_sent_with_it(tab, table):
    error = tab.send(fields={"title": "Mine", "threats": table}).error("threats")
    assert not re.search(r"threats:|rows:|die:|\bkey\b", error)
    assert (tab.data["title"], "threats" in tab.data) == ("Mine", False)


def test_a_heading_that_was_read_as_an_entry_is_taken_out_by_a_button(tab):
    tab.send(fields={"threats": "Moor things\nWolves\nBears"}).press("Make the first line a heading")
    assert as_read(tab) == "d2 As it was read 1 Wolves 2 Bears"


def test_replacing_the_archive_goes_on_to_the_next_journey(tab, tmp_path):
    (tmp_path / "output").mkdir()
    (tmp_path / "output" / "trip-archive.pdf").write_text("mine")
    finish(tab.go("play")).press("The next journey").press("Replace it")
    assert tab.response.location.endswith("/prepare/after-trip.yaml")


def test_a_check_says_pass_or_fail_and_the_count_and_the_horse_have_their_names(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "play", AXX).send("next")
    needs = int(re.search(r"needs (\d+)\+", tab.words)[1])
    assert f"Rolled {needs - 1} · needs {needs}+ · Fail" in tab.send(f"say check {needs - 1}").words
    assert f"Rolled {needs} · needs {needs}+ · Pass" in tab.send(f"say check {needs}").words
    assert "Bess: it is healed" in tab.words
    for words in (tab.words, words_of(tab.send("next").get(tab.players_address))):
        assert re.search(r"To go [\d.]+ miles .* The snows 4 of 6", words)


def test_the_secret_note_comes_first_and_its_fold_stays_open_while_it_has_text(tab):
    is_open = re.compile(r'<details id="[^"]*Notes-and-words[^"]*" open>').search
    words = tab.go("play").send("next").words
    assert "of your own A secret note The players never get this." in words
    assert "Who they met The players get this." in words
    assert not is_open(tab.response.text)
    assert is_open(tab.send(fields={"note": "Odo saw it"}).go("play").response.text)


def test_what_is_left_names_its_leg_if_there_are_several(tab):
    assert re.search(r"Day 1 Left in leg 1 \d", tab.go("play").send("next").words)


def test_every_declared_stock_is_shown(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "play", ROUTE + "supplies: {alcohol: 9, shards: 20}\n").send("next")
    # Two travelers drink at the first camp.
    assert "Alcohol 7 Shards 18" in tab.send(fields={"change.shards": "-2"}).words


def test_a_fork_is_among_the_days_and_can_be_turned_back_to(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "play", FORKED)
    while tab.stop != "fork 2":
        tab.send("next")
    assert "The road forks The ford" in tab.send("take b").send("next").words
    assert tab.send("go fork 2").stop == "fork 2"


def test_a_route_with_a_misspelled_party_stays_in_the_list(tab):
    tab.path.write_text(ROUTE.replace("party: {travelers", "prty: {travellers"))
    (tab.path.parent / "words.yaml").write_bytes((EXAMPLES / "framings.yaml").read_bytes())
    words = words_of(tab.get(f"/{tab.folder.token}/"))
    assert ("Needs mending trip.yaml" in words, "words.yaml" in words) == (True, False)


def test_scripts_are_scripts_whatever_the_system_calls_them(tab, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    assert tab.get(f"/{tab.folder.token}/assets/page.js").mimetype == "text/javascript"
