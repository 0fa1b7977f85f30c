"""The GM's own framings, names and tables."""

import json
import re

import pytest

from tests.support import EXAMPLES, prep

ROUTE = """seed: 3
framings: mine.yaml
party: {travelers: 2}
legs: [{distance: long, terrain: trail, threat: standard, overrides: {1: {roll: 4}, 2: {roll: 4}}}]
"""


def run(tmp_path, own, *command):
    (tmp_path / "mine.yaml").write_text(own)
    (tmp_path / "r.yaml").write_text(ROUTE)
    return prep(*command, tmp_path / "r.yaml")


def first_two(tmp_path, own):
    return [day["framing"] for day in json.loads(run(tmp_path, own, "roll", "--json").stdout)["days"][:2]]


def test_the_example_uses_its_own_scene_and_table():
    day = json.loads(prep("roll", "--json", EXAMPLES / "eel-marsh.yaml").stdout)["days"][0]
    name = day["scene"]["name"].removesuffix(", an eel catcher")
    assert re.search(rf"{name} of the (Reed|Otter|Heron) clan poles", day["framing"])


def test_added_pieces_join_ours_and_replacing_ones_push_ours_out(tmp_path):
    own = "scenes: {Road Encounter: [A <b>monk</b> waves.]}\n"
    assert sum(text.endswith("A <b>monk</b> waves.") for text in first_two(tmp_path, own)) == 1
    assert all(text.endswith("A <b>monk</b> waves.") for text in first_two(tmp_path, own + "replace: scenes"))


def test_names_can_be_replaced(tmp_path):
    own = "tables: {woman: [Zed]}\nscenes: {road_encounter: ['{woman} waves.']}\nreplace: [all]"
    assert first_two(tmp_path, own)[0].endswith("Zed waves.")


def test_ours_stand_in_where_none_of_the_gms_fits(tmp_path):
    own = "scenes: {road_encounter: [{text: A wheel squeaks., needs: cart}]}\nreplace: all"
    assert first_two(tmp_path, own) == first_two(tmp_path, "tables: {}")


def test_every_error_is_reported_with_its_line_and_a_suggestion(tmp_path):
    own = "scenes:\n  wether:\n    - text: '{womn} waits.'\n      needs: [not pacca]\nreplace: turns\n"
    result = run(tmp_path, own, "check")
    assert result.exit_code == 2
    assert re.findall(r"mine.yaml:(\d).*?(?:mean (\w+)\?)?$", result.stderr, re.MULTILINE) == [
        ("2", "weather"),
        ("3", "woman"),
        ("4", "paca"),
        ("5", ""),
    ]


@pytest.mark.parametrize("own", ["scenez: {}", "scenes: [a]", "scenes: {crisis: [{advice: x}]}", "a: b: c", ""])
def test_a_malformed_file_is_an_error_in_that_file(own, tmp_path):
    result = run(tmp_path, own, "check")
    assert (result.exit_code, "mine.yaml:1: error" in result.stderr) == (2, True)
