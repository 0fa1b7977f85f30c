"""The GM's own framings, names and tables."""

import json
import re

import pytest

from prep.play import opening
from prep.play.opening import open_route
from tests.layout.models import booklet_of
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


def test_the_gms_scene_is_read_without_our_opening(tmp_path):
    assert first_two(tmp_path, "scenes: {road_encounter: [A monk waves.]}")[0] == "A monk waves."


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


def paper(tmp_path, own, **selection):
    run(tmp_path, own, "check")
    return str(booklet_of(opening.journey_of(open_route(tmp_path / "r.yaml"), "3"), **selection))


@pytest.mark.parametrize(("pace", "natural"), [("fast", 5), ("medium", 4), ("slow", 3)])
def test_whatever_is_ticked_the_first_such_event_is_the_gms_scene(pace, natural, tmp_path):
    (tmp_path / "mine.yaml").write_text("scenes: {road_encounter: [A monk waves.]}")
    rolls = "{1: {roll: 5}, 2: {roll: 4}, 3: {roll: 3}}"
    route = re.sub(r"overrides: .*", f"overrides: {rolls}}}]", ROUTE) + f"checklist: {{pace: {pace}}}"
    (tmp_path / "r.yaml").write_text(route)
    days = json.loads(prep("roll", "--json", tmp_path / "r.yaml").stdout)["days"]
    assert [day["natural"] for day in days if "monk" in day["framing"]] == [natural]


@pytest.mark.parametrize("selection", [{}, {"brief": True}])
def test_a_gms_scene_is_always_printed(selection, tmp_path):
    scenes = [f"Crisis number {number}." for number in range(20)]
    own = json.dumps({"scenes": {"crisis": scenes, "weather": {"text": "A wheel freezes.", "needs": "cart"}}})
    printed = paper(tmp_path, own, **selection)
    assert [scene for scene in (*scenes, "A wheel freezes.") if scene not in printed] == []


def test_every_section_of_pieces_is_heard(tmp_path):
    own = """
    openings: {5: [The frogs stop.]}
    turns: {5 to 5: [It gets no better.]}
    scenes: {transport_obstacle: [{text: A gate is shut., prepared: It opens.}]}
    costs: {transport_obstacle price: [The keeper wants paying.]}
    settings: {terrain: [Reeds stand all around.]}
    """
    (tmp_path / "mine.yaml").write_text(own)

    def first_day(keys):
        (tmp_path / "r.yaml").write_text(ROUTE.replace("1: {roll: 4}", f"1: {{roll: 5, {keys}}}"))
        day = json.loads(prep("roll", "--json", tmp_path / "r.yaml").stdout)["days"][0]
        return f"{day['framing']} {day['ending']}"

    assert first_day("") == "The frogs stop. It gets no better. A gate is shut. It opens."
    assert first_day("cost: price").endswith("A gate is shut. The keeper wants paying.")
    printed = paper(tmp_path, own)
    assert all(text in printed for text in ("Reeds stand all around.", "The keeper wants paying.", "It opens."))


def test_a_whole_situation_is_drawn_first_and_once(tmp_path):
    own = """
    situations:
      4:
        - title: The bell
          opening: A bell rings in the fog.
          results: {4: {text: A leper carries it., who: {name: Old Tam, wants: Bread}}, 5: It marks a slide.}
    """
    first, second = json.loads(run(tmp_path, own, "roll", "--json").stdout)["days"][:2]
    assert (first["framing"], first["scene"]["name"]) == ("A bell rings in the fog. A leper carries it.", "Old Tam")
    assert "A bell rings in the fog." not in second["framing"]
    assert "It marks a slide." in paper(tmp_path, own)


@pytest.mark.parametrize(
    ("scene", "error"),
    [
        ("weather: [{text: Hail., options: {dealy: wait}}]", "Did you mean delay?"),
        ("weather: [{text: Hail., options: {hp: run}}]", 'no option called "hp"'),
        ("weather: [{text: Hail., options: {gear: run, exposure: walk}}]", "Keep that and one other."),
        ("weather: [{text: Hail., options: {delay: ''}}]", "this option has no words"),
        ("weather: [{text: Hail., options: [wait, run]}]", "options"),
        ("weather: [{text: Hail., ending: Dry., prepared: Dry.}]", "Keep one of the two."),
        ("weather: [{text: Hail., missed: Sun.}]", "never be read here"),
        ("tailwind: [{text: Wind., options: {delay: wait}}]", "no choice here"),
    ],
)
def test_a_wrong_option_or_ending_is_an_error_with_its_line(tmp_path, scene, error):
    result = run(tmp_path, f"scenes:\n  {scene}\n", "check")
    assert result.exit_code
    assert "mine.yaml:2:" in result.stderr
    assert error in result.stderr


def test_the_gms_costs_come_before_our_ending(tmp_path):
    (tmp_path / "mine.yaml").write_text("costs: {terrain_hazard none: [Not a scratch.]}")
    (tmp_path / "r.yaml").write_text(ROUTE.replace("1: {roll: 4}", "1: {roll: 6}"))
    assert json.loads(prep("roll", "--json", tmp_path / "r.yaml").stdout)["days"][0]["ending"] == "Not a scratch."
