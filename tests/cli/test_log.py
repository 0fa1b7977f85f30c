"""`prep log` at the prompt."""

import json
from pathlib import Path

import pytest
import yaml

from prep.files import disk
from tests.support import ROUTES, prep

CARAVAN = """\
# The GM's own heading.
seed: 5
party:   {travelers: 2}   # Oddly spaced.
supplies: {rations: 20}
checklist: {pace: medium, watch: casual, outfitting: basic, knowledge: map, transport: cargo_paca}

legs:
  - distance: standard  # Three days.
    terrain: trail
    threat: standard
    overrides: {1: {roll: 2}, 2: {roll: 2}, 3: {roll: 2}}
# The last word.
"""
AXX = """\
system: axx
seed: 5
party: {travelers: 2}
supplies: {rations: 20}
stages:
  - road: sea
    miles: 144
    wind: fair
    overrides: {1: {check: 20}, 2: {check: 20}}
"""
TO_THE_END = [""] * 40


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def log(*answers, route=None):
    """Input that runs out is an interrupt."""
    if route:
        Path("trip.yaml").write_text(route, encoding="utf-8")
    return prep("log", "trip.yaml", input="".join(f"{answer}\n" for answer in answers))


def saved():
    return yaml.safe_load(Path("trip.yaml").read_text(encoding="utf-8"))


def played(part=0):
    return (saved().get("legs") or saved()["stages"])[part].get("played")


def run():
    result = prep("roll", "trip.yaml", "--json")
    assert "played" not in result.stderr
    assert "is not used" not in result.stderr
    return json.loads(result.stdout)


@pytest.mark.parametrize("route", [CARAVAN, AXX], ids=["caravan", "axx"])
def test_enter_accepts_the_plan(route):
    Path("trip.yaml").write_text(route)
    plan = run()
    assert log(*TO_THE_END).exit_code == 0
    assert (run()["played"], run()["days"]) == (True, plan["days"])
    assert saved()["arrival"]["rations"] == plan["arrival"]["rations"]
    assert "wounds" not in saved()["arrival"]


def test_the_later_days_follow_from_what_happened():
    log("7, kit no, cost delay, note: wet, cold; and late", "9, flee", "1, pace slow", "2", *TO_THE_END, route=CARAVAN)
    assert played() == {
        1: {"roll": 7, "kit": False, "cost": "delay", "note": "wet, cold; and late"},
        2: {"roll": 9, "flee": True},
        3: {"roll": 1, "checklist": {"pace": "slow"}},
        4: {"roll": 2},
    }
    assert [(day["remaining"], day["rations"]) for day in run()["days"]] == [(3, 18), (3, 16), (1, 16), (0, 16)]


def test_comments_and_layout_are_kept():
    log("5", "note: a # and a : too", *TO_THE_END, route=CARAVAN)
    lines = iter(Path("trip.yaml").read_text().splitlines())
    assert all(line in lines for line in CARAVAN.splitlines())
    assert played()[2]["note"] == "a # and a : too"


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("11", "from 1 to 10"),
        ("rol 3", "Did you mean roll?"),
        ("2, flee", "Flee can't be used"),
        ("note:", "the words"),
    ],
)
def test_an_answer_that_will_not_do_is_asked_again(answer, said):
    result = log(answer, "quit", route=CARAVAN)
    assert said in result.stderr
    assert result.stdout.count("Day 1,") == 2
    assert Path("trip.yaml").read_text() == CARAVAN


def test_a_text_and_a_note_are_kept_apart():
    log("text: Rain, all day., note: Odo lies", "back", "quit", route=CARAVAN)
    assert played()[1] == {"roll": 2, "text": "Rain, all day.", "note": "Odo lies"}
    log("day 1", "no note", "quit")
    assert played()[1] == {"roll": 2, "text": "Rain, all day."}


def test_an_interrupt_keeps_the_answers_and_the_log_resumes():
    result = log("3", "4", route=CARAVAN)
    assert (result.exit_code, played()) == (1, {1: {"roll": 3}, 2: {"roll": 4}})
    assert "Go on with: prep log trip.yaml" in result.stderr
    result = log("2", "9")
    assert "Day 3," in result.stdout
    assert "Day 2," not in result.stdout
    result = log(*TO_THE_END)
    assert result.stdout.startswith("Arrival State")
    assert saved()["arrival"]["travel_days"] == 9


def test_a_crash_while_saving_loses_nothing(monkeypatch):
    log("3", "quit", route=CARAVAN)
    monkeypatch.setattr(disk.os, "fsync", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        log("4")
    assert played() == {1: {"roll": 3}}
    assert [path.name for path in Path().iterdir()] == ["trip.yaml"]


def test_back_day_and_plan_mend_a_slip():
    log("3", "4", "back", "5", "day 1", "plan", "quit", route=CARAVAN)
    assert played() == {2: {"roll": 5}}
    log("", "", "", "back", "6", "quit")
    assert played() == {1: {"roll": 2}, 2: {"roll": 5}, 3: {"roll": 6}}


@pytest.mark.parametrize(("route", "die"), [(CARAVAN, "roll"), (AXX, "check")], ids=["caravan", "axx"])
def test_reroll_draws_again_until_a_die_is_given(route, die):
    log("", "back", "reroll", "back", "reroll", "back", "note: twice", "quit", route=route)
    assert played()[1] == {"reroll": 2, "note": "twice"}
    assert run()["days"][0]["natural"] is not None
    log("day 1", "2", "quit")
    assert played()[1] == {die: 2, "note": "twice"}


def test_a_change_of_pace_keeps_the_other_checks_of_that_day():
    log("pace slow", "quit", route=CARAVAN.replace("1: {roll: 2}", "1: {roll: 2, checklist: {watch: none}}"))
    assert played()[1]["checklist"] == {"watch": "none", "pace": "slow"}


def test_a_low_touch_leg_asks_once():
    route = CARAVAN.replace("overrides: {1: {roll: 2}, 2: {roll: 2}, 3: {roll: 2}}", "low_touch: true")
    result = log("5, cost delay", *TO_THE_END, route=route)
    assert result.stderr.count("What happened") == 1
    assert saved()["arrival"]["travel_days"] == 4


def test_a_special_takes_no_die_and_counts_as_logged():
    route = CARAVAN.replace("    overrides", "    specials: [{title: Toll, day: 1}]\n    overrides").replace(
        ", 3: {roll: 2}", ""
    )
    result = log("7", "", "", route=route)
    assert "Roll can't be used" in result.stderr
    assert played() == {"special 1": {}, 1: {"roll": 2}}
    assert "Toll" not in log("quit").stdout
    log("day 1", "progress 0, kit", "quit")
    assert (run()["days"][0]["remaining"], run()["days"][0]["road_kits"]) == (3, 0)


def test_aliased_legs_are_logged_apart():
    log("1", "2", "3, cost none", "4", *TO_THE_END, route=(ROUTES / "tricky" / "aliases.yaml").read_text())
    assert [(day["leg"], day["natural"]) for day in run()["days"]][:4] == [(1, 1), (2, 2), (2, 3), (3, 4)]
    assert "&hop" in Path("trip.yaml").read_text()


def test_an_axx_leg_can_lengthen_the_journey():
    log("wind none", "1, mishap spoiled stores", "20", *TO_THE_END, route=AXX.replace("1: {check: 20}, ", ""))
    assert played() == {1: {"wind": "none"}, 2: {"check": 1, "mishap": "spoiled stores"}, 3: {"check": 20}}
    assert saved()["arrival"]["travel_days"] == len(run()["days"]) == 4


def test_the_arrival_takes_corrections_lists_and_blanks():
    answers = ["three", "4", "back", "", "11", "", "", "", "-", "", "", "", "Ярослава; Bo: a cook", ""]
    result = log("6, cost hp", "", "", *answers, route=CARAVAN)
    assert '"three" won\'t do here' in result.stderr
    assert "Wounds taken [Day 1: HP lost]" in result.stderr
    arrival = run()["arrival"]
    assert [arrival[key] for key in ("travel_days", "rations", "wounds")] == [4, 11, ""]
    assert saved()["arrival"]["npcs"] == ["Ярослава", "Bo: a cook"]


def test_an_axx_arrival_is_safe_or_hot():
    log("", "", *[""] * 8, "warm", "HOT", route=AXX)
    assert saved()["arrival"]["safe"] is False


def test_the_arrival_follows_a_day_that_is_logged_again():
    log("4", *TO_THE_END, route=CARAVAN)
    assert saved()["arrival"]["npcs"] == run()["days"][0]["scene"]["name"]
    log("5, cost delay", "6, cost hp", "", "2", "quit")
    arrival = run()["arrival"]
    assert [arrival[key] for key in ("travel_days", "rations", "wounds", "npcs")] == [4, 12, "Day 2: HP lost", ""]


def test_a_figure_that_the_gm_corrected_stays_and_is_queried():
    log("", "", "", "", "9", *TO_THE_END, route=CARAVAN)
    result = log("5, cost delay", "", "", "2", *TO_THE_END)
    assert "Rations remaining (the days give 12) [9]" in result.stderr
    assert (saved()["arrival"]["travel_days"], saved()["arrival"]["rations"]) == (4, 9)
