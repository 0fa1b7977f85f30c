"""The library's files: whole situations, in the sizes and the voice that the cards count on."""

import re
from collections import Counter

import pytest

from prep.games.axx import tables
from prep.games.axx.route import COUNT_KINDS
from prep.words.library import read_file
from prep.words.narrator import SLOT

TERRAINS = ("road", "plain", "forest", "hills", "mountains", "desert", "swamp", "jungle")
AT_LEAST = dict.fromkeys(TERRAINS, 3) | {"sea": 12, "air": 12, "land": 8, "boats": 2}
MOST_WORDS = {"opening": 22, "pass": 30, "alone": 30, "fail": 32, "lost_day": 24, "more_days": 24}
LOSE_MORE_DAYS = ("lost", "weather_turns", "breakdown", "the_ground_turns")
EVERY_ONE_HAS = {"title", "opening", "pass", "alone", "fail", "lost_day"}


def file(name):
    return read_file("prep.games.axx", f"text/{name}.yaml")


def situations(name):
    by_subject = file(name)["situations"] | {"storm": file(name).get("storms", [])}
    return [(subject, entry) for subject, entries in by_subject.items() for entry in entries]


def choices(name, subject, entry):
    """What the game lets a party do about this Mishap, on this file's road."""
    if subject == "weather_turns" and name not in ("sea", "air", "boats"):
        return ["press_on", "shelter"]
    if subject == "breakdown" and "mount" not in entry.get("needs", ()):
        return ["repair", "land"] if name == "air" else ["mend"]
    return ["cross", "go_round"] if subject == "the_ground_turns" else []


def slots(*lines):
    return {slot for line in lines for slot in SLOT.findall(line)}


@pytest.mark.parametrize("name", AT_LEAST)
@pytest.mark.parametrize("mishap", tables.MISHAPS)
def test_a_file_has_enough_situations_for_any_party(name, mishap):
    assert sum("needs" not in entry for entry in file(name)["situations"][mishap]) >= AT_LEAST[name]


@pytest.mark.parametrize("name", AT_LEAST)
def test_a_situation_has_its_keys_and_no_others(name):
    for subject, entry in situations(name):
        keys = EVERY_ONE_HAS | ({"more_days"} if subject in LOSE_MORE_DAYS else set())
        if subject == "a_find":
            keys |= {"who"} if "who" in entry else {"clue", "points"}
        keys |= {"gain"} if subject == "a_find" else {"options"} if choices(name, subject, entry) else set()
        assert list(entry.get("options", ())) == choices(name, subject, entry), entry["title"]
        for action in entry.get("options", {}).values():
            assert re.fullmatch(r"[a-z][^.]*", action), action
            assert 3 <= len(action.split()) <= 9, action
        assert len(entry.get("gain", "").split()) <= 14, entry["title"]
        assert entry.keys() - {"needs", "comic"} == keys, entry["title"]
        assert set(entry.get("needs", ())) <= {"mount", "cart", "ship", "galley"}
        if "who" in entry:
            assert entry["who"].keys() == {"name", "seen", "wants", "offers"}
            assert entry["who"]["name"] in ("{woman}", "{man}")


@pytest.mark.parametrize("name", AT_LEAST)
def test_what_is_read_aloud_is_short_and_only_a_pass_names_the_guide(name):
    for _, entry in situations(name):
        for key in MOST_WORDS.keys() & entry.keys():
            assert len(entry[key].split()) <= MOST_WORDS[key], entry[key]
            assert slots(entry[key]) - {"way"} == ({"guide"} if key == "pass" else set()), entry[key]
            assert re.fullmatch(r"[A-Z{][^;()\"]*[.!?]", entry[key])


@pytest.mark.parametrize("name", [*TERRAINS, "sea", "air"])
def test_a_terrain_has_an_encounter_for_each_face_and_lines_for_a_safe_leg(name):
    encounters = file(name)["encounters"]
    assert len(encounters) == tables.OUR_THREATS_DIE
    encounters = [*encounters, *(entry["if_serious"] for entry in encounters if "if_serious" in entry)]
    for entry in encounters:
        assert entry.keys() - {"people", "if_serious"} == {"name", "text", "wants", "number", "where", "doing", "mood"}
    assert len(file(name)["safe"]) >= 4
    assert slots(*file(name)["safe"], *(entry["text"] for entry in encounters)) <= {"way"}


def test_there_are_words_for_beasts_carts_storms_calms_and_giving_up():
    land = file("land")
    assert {tuple(entry.get("needs", ())) for entry in land["situations"]["breakdown"]} == {(), ("mount",), ("cart",)}
    assert land["beasts"].keys() == tables.FALTERS.keys()
    assert slots(*(line for lines in land["beasts"].values() for line in lines)) == {"mount"}
    assert slots(*land["gave_up"]) == {"carrier"}
    assert all(file(name)["storms"] and file(name)["safe"] for name in ("sea", "air", "boats"))
    assert slots(*file("sea")["calm"], *file("sea")["gave_up"], *file("air")["gave_up"]) == set()


@pytest.mark.parametrize("kind", [*COUNT_KINDS, "any"])
def test_a_kind_of_count_has_three_runs_of_five_signs_for_each_road(kind):
    runs = file("counts")[kind]
    assert len(runs) >= 3
    assert {len(run[road]) for run in runs for road in tables.ROADS} == {5}
    assert slots(*(line for run in runs for road in tables.ROADS for line in run[road])) <= {"way"}


def test_no_title_or_line_is_there_twice():
    entries = [entry for name in AT_LEAST for _, entry in situations(name)]
    times = Counter(entry[key] for entry in entries for key in ("title", *MOST_WORDS) if key in entry)
    assert [line for line in times if times[line] > 1] == []
