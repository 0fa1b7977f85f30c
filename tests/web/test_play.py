"""The Play screen writes what `prep log` writes, and the players' window holds nothing secret."""

import html
import re
from io import BytesIO
from random import Random

import pytest

from tests.filling import fill
from tests.support import EXAMPLES, journey_of, prep
from tests.web.client import Screen, words_of

SALT, THREE, LOW_TOUCH = (
    (EXAMPLES / f"{name}.yaml").read_text(encoding="utf-8") for name in ("salt-road", "three-roads", "low-touch")
)
FORKED = """\
seed: 3
party: {travelers: 2}
legs:
  - {name: Out, distance: short, terrain: road, threat: standard}
  - either:
      - {name: The pass, distance: short, terrain: trail, threat: standard, notes: SECRET}
      - {name: The ford, distance: long, terrain: trail, threat: standard, notes: SECRET}
"""


def logged_at_the_prompt(folder, text, answers):
    path = folder / "typed.yaml"
    path.write_text(text, encoding="utf-8")
    result = prep("log", path, input="\n".join(answers) + "\n" * 30)
    assert result.exit_code == 0, result.stderr
    return path.read_text(encoding="utf-8")


def finish(tab):
    """Take the rest as it comes. The answers that do the same at the prompt are all empty."""
    while tab.stop != "finished":
        assert tab.send("take a" if tab.stop.startswith("fork") else "next").response.status_code == 200
    return tab


def boxes(tab):
    """Whether each box for words that were read out is ticked."""
    found = re.findall(r'<input[^>]*name="((?:scene_)?heard)"([^>]*)>', tab.response.text)
    return {name: "checked" in attributes for name, attributes in found}


HEARD = {(): "no", ("heard",): "card", ("scene_heard",): "special", ("heard", "scene_heard"): "yes"}
"""What the prompt takes for the boxes that are ticked."""


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("text", [SALT, THREE, LOW_TOUCH, FORKED], ids=["salt", "three", "low", "forked"])
@pytest.mark.usefixtures("no_scenery")
def test_buttons_pressed_at_random_write_what_the_prompt_writes(tmp_path, text, seed):
    random, answers = Random(seed), [""]
    tab = Screen(tmp_path / "trip.yaml", "play", text).send("next")
    while tab.stop != "arrival":
        if ways := re.findall(r'value="take ([^"]+)"', tab.response.text):
            answers.append(random.choice(ways))
            tab.send(f"take {answers[-1]}")
            continue
        for _ in range(random.randrange(3)):
            buttons = re.findall(r'value="((?:say|choose) (?!end)[^"]+)"', tab.response.text)
            action = html.unescape(random.choice(buttons or ["say rest 1"]))
            if tab.send(action).response.status_code == 200:
                answers.append(action.partition(" ")[2])
        while "a player rolls" in tab.words or "The guide rolls" in tab.words:
            assert tab.send("next").response.status_code == 422
            assert tab.send("say roll").response.status_code == 200
            answers.append("roll")
        ticks, changed = boxes(tab), {}
        if random.random() < 0.5:  # The page's script sends a box only if it was changed.
            name = random.choice(list(ticks))
            ticks[name] = not ticks[name]
            changed[name] = "true" if ticks[name] else ""
            answers.append(f"heard {HEARD[tuple(box for box in ticks if ticks[box])]}")
        answers.append("")
        assert tab.send("next", changed).response.status_code == 200
    assert finish(tab).text == logged_at_the_prompt(tmp_path, text, answers)


def test_fields_write_what_the_prompt_writes(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "play", SALT)
    tab.send("next", {"checklist.pace": "slow", "supplies.rations": "40"})
    fields = {"roll": "4", "change.hirelings": "+Pim, -Odo", "rest": "1", "checklist.watch": "none", "met": "Orsa"}
    tab.send(fields=fields).send(fields={"change.rations": "+2"}).send(fields={"change.rations": "+5"})
    tab.send("next", {"note": "One, two", "answer": "shards -1"}).send("choose end yes").send("next")
    tab.send("next", {"wounds": "Teo\r\nWren"})
    day = ["4", "hirelings +Pim, hirelings -Odo", "rest 1", "watch none", "met Orsa", "rations +5", "note: One, two"]
    answers = ["pace slow", "rations 40", "", *day, "shards -1", "", "end", "", *[""] * 5, "Teo; Wren"]
    assert tab.text == logged_at_the_prompt(tmp_path, SALT, answers)


def test_a_slip_stays_beside_its_field_and_the_day_is_not_logged(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "play", SALT).send("next")
    before = tab.text
    assert "from 1 to 10" in tab.send("next", {"roll": "11"}).error("roll")
    assert (tab.stop, tab.text) == ("1/1", before)


def test_a_restart_goes_on_from_the_same_day_and_undo_goes_back(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "play", THREE).send("next")
    before = tab.text
    tab.send("next")
    assert Screen(tab.path, "play").stop == tab.stop == "1/2"
    assert (tab.send("undo").stop, tab.text) == ("1/1", before)


def test_an_earlier_day_can_be_changed_and_left_again(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "play", SALT).send("next").send("next").send("next")
    left_off = tab.stop
    words = tab.send("go 1/1").send(fields={"change.rations": "-3"}).words
    # Seven mouths have eaten twice from 60.
    assert "also changes what was logged. Day 2, Special: The Toll That Isn't: rations 46 → 43" in words
    assert tab.send("resume").stop == left_off


def test_an_edit_that_changes_logged_days_can_be_agreed_to(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "play", SALT).send("next").send("next")
    tab.path.write_text(tab.text.replace("rations: 60", "rations: 70", 1))
    assert "Day 1, Terrain Hazard: rations 53 → 63" in tab.go("play").words  # Seven mouths eat one each.
    tab.send(address=tab.attribute("data-address"))
    assert tab.go("play").response.status_code == 200


@pytest.mark.usefixtures("no_gm_pages", "no_scenery")
def test_filled_sheets_are_read_as_the_command_reads_them(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "prepare", SALT).send("print").go("play")
    sheet = fill(tmp_path / "output" / "trip-players.pdf", tmp_path / "ilsa.pdf", {"tick-pace-a": True})
    assert "notes.pdf" in tab.send("sheets", {"sheets": (BytesIO(b"no PDF"), "notes.pdf")}).words
    tab.send("sheets", {"sheets": (BytesIO(sheet.read_bytes()), "ilsa.pdf")})
    (tmp_path / "typed.yaml").write_text(SALT, encoding="utf-8")
    prep("log", tmp_path / "typed.yaml", "--sheet", sheet, "--yes")
    assert tab.text == (tmp_path / "typed.yaml").read_text(encoding="utf-8") != SALT
    assert list(tmp_path.glob(".*")) == []


def test_another_archive_is_replaced_only_when_the_gm_says_so(tmp_path):
    tab = finish(Screen(tmp_path / "trip.yaml", "play", LOW_TOUCH)).send("archive")
    first = (archive := tmp_path / "output" / "trip-archive.pdf").read_bytes()
    assert "Replace it" in tab.send("back").send("next", {"wounds": "A cut"}).send("archive").words
    assert archive.read_bytes() == first
    assert "The archive" in tab.send("replacing archive").words
    assert archive.read_bytes() != first


def test_the_way_home_has_the_legs_in_reverse(tmp_path):
    tab = finish(Screen(tmp_path / "trip.yaml", "play", SALT)).send("way home")
    home = Screen(tmp_path / tab.response.location.rpartition("/")[2], "prepare")
    assert [leg["terrain"] for leg in home.data["legs"]] == ["wilderness", "trail"]


SECRETS = {
    "salt": (SALT, ["The jars hold no salt", "Three deserters", "4417"]),
    "three": (THREE, ["snows close the Spire", "mooring mast", "Count"]),
    "forked": (FORKED, ["SECRET"]),
}


@pytest.mark.parametrize("name", SECRETS)
def test_the_players_get_each_day_once_it_is_played_and_nothing_secret(tmp_path, name):
    text, secrets = SECRETS[name]
    tab = Screen(tmp_path / "trip.yaml", "play", text)
    journey = journey_of(text)
    told = [(day.slot, journey.script[day.scene]) for day in journey.run.days]
    secrets = [*secrets, "hush", tab.folder.token, "trip.yaml", *(framing.sign for _, framing in told if framing.sign)]
    played = set()
    while tab.stop != "finished":
        stop, before = tab.stop, tab.get(tab.players_address).text
        if "/" in stop:
            tab.send(fields={"note": "hush"})
        page = tab.get(tab.players_address)
        assert page.text == before
        assert [
            secret for secret in secrets if secret in words_of(page) or secret in page.text.partition("<svg")[0]
        ] == []
        for slot, framing in told:
            if framing.opening:
                assert (framing.opening in words_of(page)) == (slot in played)
        tab.send("take a" if stop.startswith("fork") else "next")
        played.add(stop)


def test_the_players_window_is_the_same_whichever_way_is_planned(tmp_path):
    def window(text):
        tab = Screen(tmp_path / "trip.yaml", "play", text).send("next").send("next")
        return tab.get(tab.players_address).text.replace(tab.players_address.split("/")[1], "")

    assert window(FORKED) == window(FORKED + "    take: The ford\n")


def test_the_players_never_see_an_error(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "play", SALT)
    tab.path.write_text(SALT + "the traitor is Odo: yes\n")
    assert words_of(tab.get(tab.players_address)).endswith("One moment The GM is working on the route.")


def at_the_special(path):
    tab = Screen(path, "play", SALT)
    while "Your scene" not in tab.words:
        tab.send("next")
    return tab


@pytest.mark.parametrize("is_ticked", [False, True])
def test_a_specials_words_reach_the_players_only_if_its_box_is_ticked(tmp_path, is_ticked):
    tab = at_the_special(tmp_path / "trip.yaml")
    assert boxes(tab) == {"scene_heard": False}
    words = "Three deserters have rebuilt the old toll gate."
    tab.send("next", {"scene_heard": "true"} if is_ticked else {})
    assert (words in words_of(tab.get(tab.players_address))) == is_ticked


def test_a_starving_party_has_no_rations_and_is_hungry(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "play", SALT).send("next", {"supplies.rations": "1"})
    assert "Rations 0 hungry" in tab.words


def test_the_list_counts_a_day_once_it_is_confirmed(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "play", SALT).send("next").send(fields={"roll": "7"})
    assert "not yet begun" in words_of(tab.get(f"/{tab.folder.token}/"))
    tab.send("next")
    assert "1 day played" in words_of(tab.get(f"/{tab.folder.token}/"))


def test_play_and_prepare_undo_one_history(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "prepare", SALT).send(fields={"title": "Mine"})
    edited = tab.text
    assert "made on Play" in tab.go("play").send("next").go("prepare").send("undo").words
    assert tab.text == edited
    assert "made on Prepare" in tab.go("play").send("undo").words
    assert tab.text == SALT


def test_a_journey_that_is_over_has_no_notice_about_its_departure(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "play", SALT).send("next", {"supplies.rations": "1"})
    assert "need to set out with" in tab.go("prepare").words
    tab.go("play").send("choose end yes").send("next")
    assert "need to set out with" not in tab.go("prepare").words
    assert "The odds of the plan" in words_of(tab.get(f"/{tab.folder.token}/odds/trip.yaml"))


@pytest.mark.parametrize("action", ["next journey", "way home"])
def test_the_next_journey_starts_where_the_ways_of_a_last_fork_meet(tmp_path, action):
    tab = Screen(tmp_path / "trip.yaml", "play", FORKED.replace("The pass,", "The pass, to: Vessen,"))
    while not tab.stop.startswith("fork"):
        tab.send("next")
    finish(tab.send("take b")).send(action)
    assert Screen(tmp_path / tab.response.location.rpartition("/")[2], "prepare").data["from"] == "Vessen"


@pytest.mark.usefixtures("no_gm_pages", "no_scenery")
def test_a_sheet_asks_before_it_rewrites_a_logged_day(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "prepare", FORKED).send("print").go("play")
    sheet = fill(tmp_path / "output" / "trip-players.pdf", tmp_path / "ilsa.pdf", {"declared-rations": 30})
    before = tab.send("next").send("say 3").send("next").send("go departure").text
    assert "rewrite those days" in tab.send("sheets", {"sheets": (BytesIO(sheet.read_bytes()), "ilsa.pdf")}).words
    assert tab.text == before
    tab.send("agreed sheets")
    assert tab.folder.open("trip.yaml").now.party.stocks["rations"] == 30 - 2


ON_THE_ROAD = "system: axx\nseed: 3\nparty: {travelers: 2}\nstages:\n  - {terrain: road, miles: 16.2}\n"


def test_the_guides_own_die_can_be_rolled_for_them(tmp_path):
    tab = Screen(tmp_path / "trip.yaml", "play", ON_THE_ROAD).send("next").send("say pace cautious, 20").send("next")
    assert "The guide rolls" in tab.words  # The plan has one leg, and at half the miles there is a second.
    assert "Roll it for them" in tab.words
    assert "Roll it for them" not in tab.send("say roll").words


def test_the_miles_made_to_a_fork_are_in_decimals(tmp_path):
    fork = "  - either: [{name: High, terrain: hills, miles: 30}, {name: Low, terrain: hills, miles: 40}]\n"
    assert Screen(tmp_path / "trip.yaml", "play", ON_THE_ROAD + fork).send("next").saved("progress") == "16.2"


@pytest.mark.parametrize("seed", ["4", ""])
def test_the_seed_of_a_logged_journey_stays(tmp_path, seed):
    tab = Screen(tmp_path / "trip.yaml", "play", FORKED).send("next").send("next").go("prepare")
    before = tab.text
    assert "its seed stays" in tab.send("", {"seed": seed}).error("seed")
    assert tab.send("amend", {"seed": seed}).text == before
