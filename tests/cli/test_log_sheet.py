"""`prep log --sheet`."""

import json
import re
from pathlib import Path

import pytest
import yaml
from pypdf import PdfWriter

from tests.filling import fill, pack, type_into
from tests.support import prep

ROUTES = {
    "caravan": """\
title: Salt
seed: 5
party: {travelers: [Ilsa, Teo]}
supplies: {rations: 20}  # A guess.
checklist: {pace: medium, watch: casual, outfitting: basic, knowledge: map}
legs:
  - name: Out
    distance: short
    terrain: trail
    threat: standard
    overrides: {1: {roll: 2}, 2: {roll: 2}}
  - {name: Back, distance: short, terrain: trail, threat: standard, checklist: {knowledge: prior_trip}}
""",
    "axx": """\
system: axx
title: Snow
seed: 5
party: {travelers: 2}
stages:
  - terrain: road
    miles: 48
""",
}


@pytest.fixture(scope="module")
def printed(tmp_path_factory, typesetter):
    folder = tmp_path_factory.mktemp("sheets")
    for system, route in ROUTES.items():
        (folder / f"{system}.yaml").write_text(route)
        with typesetter.leaving_gm_pages_blank():
            assert prep("packet", folder / f"{system}.yaml", "-o", folder).exit_code == 0
    return folder


@pytest.fixture
def log(printed, tmp_path, monkeypatch):
    """Fill a copy of the players' file for each dict, and log them all."""
    monkeypatch.chdir(tmp_path)

    def log(*sheets, system="caravan", input="y\n", filler=fill):
        if not Path("trip.yaml").exists():
            Path("trip.yaml").write_text(ROUTES[system])
        blank = printed / f"{system}-players.pdf"
        paths = [filler(blank, f"{n}.pdf", s) if isinstance(s, dict) else s for n, s in enumerate(sheets)]
        return prep("log", "trip.yaml", *(arg for path in paths for arg in ("--sheet", path)), input=input)

    return log


def saved():
    return yaml.safe_load(Path("trip.yaml").read_text(encoding="utf-8"))


def assert_refused(result, said):
    assert result.exit_code == 2
    assert said in result.stderr
    assert "played" not in Path("trip.yaml").read_text()


@pytest.mark.parametrize("filler", [fill, type_into])
def test_a_sheet_is_shown_and_then_saved(log, filler):
    sheet = {"declared-rations": 30, "tick-pace-a": True, "arrival-rations": 0, "arrival-npcs": "Οδυσσέας\nĐặng"}
    result = log(sheet, filler=filler)
    assert "played supplies rations: blank → 30" in result.stdout
    assert "arrival npcs: blank → Οδυσσέας; Đặng" in result.stdout
    assert "supplies: {rations: 20}  # A guess." in Path("trip.yaml").read_text(encoding="utf-8")
    assert saved()["arrival"] == {"rations": 0, "npcs": ["Οδυσσέας", "Đặng"]}
    assert saved()["played"] == {"checklist": {"pace": "fast"}, "supplies": {"rations": 30}}
    assert "change nothing" in log("0.pdf").stdout


def test_no_saves_nothing(log):
    assert "→ 30" in log({"declared-rations": 30}, input="n\n").stdout
    assert Path("trip.yaml").read_text() == ROUTES["caravan"]


def test_no_answer_saves_nothing(log):
    result = log({"declared-rations": 30}, input="")
    assert (result.exit_code, "--yes" in result.stderr) == (1, True)
    assert Path("trip.yaml").read_text() == ROUTES["caravan"]


def test_to_tick_what_is_shaded_keeps_the_plan(log):
    log({"tick-pace-b": True, "tick-knowledge-a": True, "tick-knowledge-b": True})
    assert saved()["played"] == {"checklist": {"pace": "medium", "knowledge": "map"}}


def test_slips_are_added_up_across_files_and_counted_once(log):
    ilsa, teo = {"slip-1-rations": 7, "slip-1-alcohol": 2}, {"slip-2-rations": 8, "slip-2-alcohol": "-"}
    result = log(ilsa | {"slip-1-other": "rope"}, teo, ilsa | teo | {"slip-1-other": "rope, lamp"})
    slips = {"ilsa": {"rations": 7, "alcohol": 2, "other": "rope"}, "teo": {"rations": 8}}
    assert saved()["played"]["supplies"] == {"rations": 15, "alcohol": 2, "slips": slips}
    assert "2 slips, for a party of 2" in result.stderr


def test_players_who_use_the_same_slip_are_told_apart_by_name(log):
    log({"slip-1-name": "Ана", "slip-1-rations": 7}, {"slip-1-name": "Bo", "slip-1-rations": 7}, system="axx")
    slips = {"traveler_1": {"name": "Ана", "rations": 7}, "traveler_2": {"name": "Bo", "rations": 7}}
    assert saved()["played"]["supplies"] == {"rations": 14, "slips": slips}


def test_the_party_total_stands_over_the_slips(log):
    assert "slips add up to 7 rations" in log({"slip-1-rations": 7}, {"declared-rations": 30}).stderr
    assert saved()["played"]["supplies"] == {"rations": 30, "slips": {"ilsa": {"rations": 7}}}


@pytest.mark.parametrize(
    ("sheets", "said"),
    [
        ([{"slip-1-rations": 7}, {"slip-1-rations": 8}], 'it is "8" here, and "7" in 0.pdf'),
        ([{"slip-1-rations": "a few"}], 'Rations, slip 1: "a few" is not a whole number'),
        ([{"declared-rations": "20/20"}], "not a whole number"),
        ([{"arrival-rations": "lots"}], '0.pdf: error: rations: "lots"'),
        ([{"tick-pace-a": True, "tick-pace-c": True}], 'more than one box is ticked in row "pace"'),
    ],
)
def test_answers_that_cannot_be_read_are_refused(log, sheets, said):
    assert_refused(log(*sheets), said)


@pytest.mark.parametrize("names", ["Salt", "Out|Back"])
def test_a_sheet_from_another_journey_is_refused(log, names):
    Path("trip.yaml").write_text(re.sub(names, r"Not \g<0>", ROUTES["caravan"]))
    assert_refused(log({"tick-pace-a": True}), "from another journey")


def test_a_sheet_outlives_a_new_name_for_one_leg(log):
    Path("trip.yaml").write_text(ROUTES["caravan"].replace("Back", "Pepper"))
    assert log({"tick-2-pace-c": True}).exit_code == 0
    assert saved()["legs"][1]["ticked"] == {"pace": "slow"}


def test_a_sheet_outlives_a_new_seed(log):
    Path("trip.yaml").write_text(ROUTES["caravan"].replace("seed: 5", "seed: 6"))
    assert log({"declared-rations": 30}).exit_code == 0


def test_other_files_are_refused_with_the_cause(log, printed):
    blank = printed / "caravan-players.pdf"
    flat, foreign = PdfWriter(clone_from=blank), PdfWriter(clone_from=blank)
    flat.remove_annotations(None)
    del flat.root_object["/AcroForm"]
    flat.write("flat.pdf")
    del foreign.root_object["/AcroForm"]["/Fields"][0]
    foreign.write("foreign.pdf")
    Path("cut.pdf").write_bytes(blank.read_bytes()[:50_000])
    Path("cut-save.pdf").write_bytes(blank.read_bytes() + b"9 0 obj\n<< /V (3")
    for path, said in {
        "flat.pdf": "flattened",
        pack("other.pdf", {}): "no form fields",
        "foreign.pdf": "not one of prep's sheets",
        printed / "axx-players.pdf": "another journey",
        "cut.pdf": "cut short",
        "cut-save.pdf": "cut short",
        "trip.yaml": "not a PDF",
        "missing.pdf": "can't be read",
    }.items():
        assert_refused(log(path), said)


def test_the_dice_are_logged_after_the_ticks_and_leave_the_players_arrival_alone(log):
    log({"tick-watch-c": True, "arrival-travel_days": 4, "arrival-clues": "A map"})
    before = len(json.loads(prep("roll", "trip.yaml", "--json").stdout)["days"])
    log({"arrival-travel_days": before})
    assert prep("log", "trip.yaml", input="\n1\n\nquit\n").exit_code == 0
    assert saved()["legs"][0]["played"] == {1: {"roll": 1}}
    assert saved()["played"]["checklist"]["watch"] == "none"
    assert saved()["arrival"] == {"travel_days": before, "clues": "A map"}


def rolled():
    return json.loads(prep("roll", "trip.yaml", "--json").stdout)


def test_a_late_sheet_shows_the_logged_days_that_it_changes(log):
    Path("trip.yaml").write_text(ROUTES["caravan"])
    prep("log", "trip.yaml", input="\n" + "3\n\n" * 4 + "\n" * 11)
    assert "Day 1, Discovery: rations 18 → 28" in log({"declared-rations": 30}).stdout
    assert rolled()["arrival"]["rations"] == 30 - 4 * 2


def test_an_axx_pace_and_aid_hold_for_the_whole_stage(log):
    log({"tick-1-cautious": True, "tick-aid-yes": True, "arrival-safe-no": True}, system="axx")
    assert [day["pace"] for day in rolled()["days"] if day["roll"]] == ["cautious"] * 4
    assert rolled()["days"][0]["result"] == rolled()["days"][0]["natural"] + 4 + 2 + 2
    assert saved()["arrival"] == {"safe": False}


def test_a_later_legs_own_ticks_belong_to_the_leg(log):
    result = log({"tick-pace-a": True, "tick-2-pace-c": True, "tick-2-watch-b": True})
    assert result.exit_code == 0
    assert saved()["played"] == {"checklist": {"pace": "fast"}}
    assert saved()["legs"][1]["ticked"] == {"pace": "slow"}
    days = rolled()["days"]
    assert not any(day["logged"] for day in days)
    # Fast is −1 and Slow is +1, the second leg's Prior Trip is −1, and the other checks are in column B.
    assert {(day["leg"], day["modifier"]) for day in days} == {(1, -1), (2, 0)}
    assert "change nothing" in log("0.pdf").stdout


def test_a_later_legs_tick_stands_over_the_check_that_the_plan_gives_it(log):
    log({"tick-2-knowledge-c": True})
    assert saved()["legs"][1]["ticked"] == {"knowledge": "none"}


def test_two_ticks_for_one_check_of_a_later_leg_are_refused(log):
    assert_refused(log({"tick-2-pace-a": True, "tick-2-pace-c": True}), "more than one box")
