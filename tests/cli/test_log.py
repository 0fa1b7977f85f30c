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


def days(*answers):
    """The lines that pass the departure, and then give each day one answer and leave it."""
    return ["", *(line for answer in answers for line in ([answer, ""] if answer else [""]))]


def saved():
    return yaml.safe_load(Path("trip.yaml").read_text(encoding="utf-8"))


def played(part=0):
    return (saved().get("legs") or saved()["stages"])[part].get("played")


def logged_turns(route):
    """The block's first line is about the journey, and each of the others is a turn."""
    return [json.loads(line) for line in route["log"].splitlines()[1:]]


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
    assert all(day["framing"] and not day["told"] for day in plan["days"])
    as_planned = [day | {"logged": True, "told": day["framing"]} for day in plan["days"]]
    assert (run()["status"], run()["days"]) == ("arrived", as_planned)
    assert run()["arrival"] == plan["arrival"]


def test_the_later_days_follow_from_what_happened():
    answers = days("7, kit no, cost delay, note: wet, cold; and late", "9, flee", "1, pace slow", "2")
    log(*answers, *TO_THE_END, route=CARAVAN)
    assert played() == {
        1: {"roll": 7, "kit": False, "cost": "delay", "note": "wet, cold; and late"},
        2: {"roll": 9, "flee": True},
        3: {"roll": 1, "checklist": {"pace": "slow"}},
        4: {"roll": 2},
    }
    assert [(day["remaining"], day["rations"]) for day in run()["days"]] == [(3, 18), (3, 16), (1, 16), (0, 16)]


def test_comments_and_layout_are_kept():
    log(*days("5", "note: a # and a : too"), *TO_THE_END, route=CARAVAN)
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
    result = log("", answer, "quit", route=CARAVAN)
    assert said in result.stderr
    assert result.stderr.count("What happened") == 2
    assert played() is None


def test_a_text_a_note_and_a_recap_are_kept_apart():
    log("", "text: Rain, all day., note: Odo lies, recap: Wet, but cheerful.", "", "quit", route=CARAVAN)
    assert played()[1] == {"roll": 2, "text": "Rain, all day.", "note": "Odo lies", "recap": "Wet, but cheerful."}
    log("day 1", "no note, no recap", "quit")
    assert played()[1] == {"roll": 2, "text": "Rain, all day."}


def test_an_interrupt_keeps_the_answers_and_the_log_resumes():
    result = log(*days("3", "4"), route=CARAVAN)
    assert (result.exit_code, played()) == (1, {1: {"roll": 3}, 2: {"roll": 4}})
    assert "Go on with: prep log trip.yaml" in result.stderr
    result = log("", "9")
    assert "Day 3," in result.stdout
    assert "Day 2," not in result.stdout
    result = log(*TO_THE_END)
    assert result.stdout.startswith("Arrival State")
    assert saved()["arrival"] == {"travel_days": 9}


def test_a_crash_while_saving_loses_nothing(monkeypatch):
    log(*days("3"), "quit", route=CARAVAN)
    monkeypatch.setattr(disk.os, "fsync", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        log("4")
    assert played() == {1: {"roll": 3}}
    assert [path.name for path in Path().iterdir()] == ["trip.yaml"]


def test_back_day_and_plan_mend_a_slip():
    log(*days("3", "4"), "back", "5", "day 1", "plan", "quit", route=CARAVAN)
    assert played() == {1: {"roll": 2}, 2: {"roll": 5}}
    assert [day["natural"] for day in run()["days"] if day["logged"]] == [2, 5]


def test_to_mend_one_day_says_that_later_ones_change():
    result = log(*days("", "", ""), "day 1", "5, cost delay", "quit", route=CARAVAN)
    changes = "    Day 2, Uneventful: remaining 1 → 2\n    Day 3, Uneventful: remaining 0 → 1\n"
    assert f"That also changes what was logged:\n{changes}" in result.stderr
    assert "Go ahead?" not in result.stderr
    assert [(day["remaining"], day["logged"]) for day in run()["days"]][:3] == [(3, True), (2, True), (1, True)]
    assert run()["status"] == "under_way"


@pytest.mark.parametrize(("route", "die", "face"), [(CARAVAN, "roll", 2), (AXX, "check", 19)], ids=["caravan", "axx"])
def test_reroll_draws_again_until_a_die_is_given(route, die, face):
    log("", "", "back", "reroll", "reroll", "note: twice", "quit", route=route)
    assert played()[1] == {"reroll": 2, "note": "twice"}
    assert run()["days"][0]["natural"] is not None
    log(face, "quit")
    assert played()[1] == {die: face, "note": "twice"}


def test_a_change_of_pace_keeps_the_other_checks_of_that_day():
    route = CARAVAN.replace("2: {roll: 2}", "2: {roll: 2, checklist: {watch: none}}")
    log(*days("", "pace slow"), "quit", route=route)
    assert played()[2]["checklist"] == {"watch": "none", "pace": "slow"}


def test_a_low_touch_leg_asks_about_one_day():
    route = CARAVAN.replace("overrides: {1: {roll: 2}, 2: {roll: 2}, 3: {roll: 2}}", "low_touch: true")
    result = log(*days("5, cost delay"), *TO_THE_END, route=route)
    assert result.stderr.count("What happened") == 2
    assert (run()["status"], run()["arrival"]["travel_days"]) == ("arrived", 4)


def test_a_special_takes_no_die_and_counts_as_logged():
    route = CARAVAN.replace("    overrides", "    specials: [{title: Toll, day: 1}]\n    overrides")
    result = log(*days("7", ""), route=route.replace(", 3: {roll: 2}", ""))
    assert "Roll can't be used" in result.stderr
    assert played() == {"special 1": {}, 1: {"roll": 2}}
    assert "Toll" not in log("quit").stdout
    log("day 1", "progress 0, kit", "quit")
    assert (run()["days"][0]["remaining"], run()["days"][0]["road_kits"]) == (3, 0)


def test_aliased_legs_are_logged_apart():
    log(*days("1", "2", "3, cost none", "4"), *TO_THE_END, route=(ROUTES / "tricky" / "aliases.yaml").read_text())
    assert [(day["leg"], day["natural"]) for day in run()["days"]][:4] == [(1, 1), (2, 2), (2, 3), (3, 4)]
    assert "&hop" in Path("trip.yaml").read_text()


def test_a_route_in_json_stays_json():
    Path("trip.yaml").write_text(json.dumps(yaml.safe_load(CARAVAN), indent=1))
    log(*days("4, rations +2", "rest 1"), *TO_THE_END)
    turns = logged_turns(json.loads(Path("trip.yaml").read_text(encoding="utf-8")))
    assert [len(turn["days"]) for turn in turns] == [1, 2, 1]
    assert [day["logged"] for day in run()["days"]] == [True] * 4


def test_an_axx_leg_can_lengthen_the_journey():
    log(*days("wind none", "1, mishap spoiled stores", "20"), *TO_THE_END, route=AXX.replace("1: {check: 20}, ", ""))
    assert played() == {1: {"wind": "none"}, 2: {"check": 1, "mishap": "spoiled stores"}, 3: {"check": 20}}
    assert run()["arrival"]["travel_days"] == len(run()["days"]) == 4


def test_the_arrival_takes_corrections_lists_and_blanks():
    answers = ["three", "4", "back", "", "11", "", "", "", "-", "", "", "", "Ярослава; Bo: a cook", ""]
    result = log(*days("6, cost hp", "", ""), *answers, route=CARAVAN)
    assert '"three" won\'t do here' in result.stderr
    assert "Wounds taken [Day 1: HP lost]" in result.stderr
    arrival = run()["arrival"]
    assert [arrival[key] for key in ("travel_days", "rations", "wounds")] == [4, 11, ""]
    assert saved()["arrival"]["npcs"] == ["Ярослава", "Bo: a cook"]


def test_an_axx_arrival_is_safe_or_hot_only_if_the_gm_says_so():
    log(*TO_THE_END, route=AXX)
    assert "arrival" not in saved()
    log(*days("", ""), *[""] * 8, "warm", "HOT", route=AXX)
    assert saved()["arrival"]["safe"] is False


def test_the_arrival_follows_a_day_that_is_logged_again():
    log(*days("4, heard, met Orsa"), *TO_THE_END, route=CARAVAN)
    told_of, met = run()["arrival"]["npcs"].split("\n")
    assert met == "Orsa"
    log(*days("5, cost delay, no met", "6, cost hp", "", "2"), "quit")
    arrival = run()["arrival"]
    assert [arrival[key] for key in ("travel_days", "rations", "wounds", "npcs")] == [4, 12, "Day 2: HP lost", told_of]


def test_a_figure_that_the_gm_corrected_stays_until_they_agree_to_drop_it():
    log(*days("", "", ""), "", "9", *TO_THE_END, route=CARAVAN)
    before = saved()["arrival"]
    result = log(*days("rations -2", "", ""), *TO_THE_END)
    assert "Rations remaining: the 9 that you gave on arrival gives way to the days’ 12" in result.stderr
    assert "Go ahead? [y/N]" in result.stderr
    assert "Rations remaining (the days give 14) [9]" in result.stderr
    assert (saved()["arrival"], played()[1], run()["arrival"]["rations"]) == (before, {"roll": 2}, 9)
    log("", "rations -2", "y", "quit")
    assert run()["arrival"]["rations"] == 20 - 3 * 2 - 2


def test_a_figure_that_the_gm_corrected_is_not_dropped_unasked_when_the_journey_grows():
    log(*days("", "", ""), "", "9", *TO_THE_END, route=CARAVAN)
    assert "the 9 that you gave on arrival" in log("", "5, cost delay", "n", "quit").stderr
    assert (run()["arrival"]["travel_days"], run()["arrival"]["rations"]) == (3, 9)
    log("5, cost delay", "y", "", "", "", "2", *TO_THE_END)
    assert (run()["status"], run()["arrival"]["travel_days"], run()["arrival"]["rations"]) == ("arrived", 4, 12)


def test_a_log_typed_by_hand_is_taken_in_as_it_stands():
    route = CARAVAN.replace("    overrides", "    played: {2: {roll: 5, cost: delay}}\n    overrides")
    Path("trip.yaml").write_text(route)
    before = run()["days"]
    assert "Day 3," in log("", "quit").stdout
    assert run()["days"][:2] == before[:2]
    assert [day["day"] for turn in logged_turns(saved()) for day in turn["days"]] == [1, 2, 3]


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("recap Teo fell in, note Odo pushed him", {"recap": "Teo fell in", "note": "Odo pushed him"}),
        ("recap: Teo fell. note: Odo pushed him", {"recap": "Teo fell.", "note": "Odo pushed him"}),
        ("recap: Teo fell (Note: Odo pushed him)", {"recap": "Teo fell", "note": "Odo pushed him"}),
        ("recap: Teo fell, secret: Odo pushed him", {"recap": "Teo fell", "note": "Odo pushed him"}),
        ('recap: "They find a note: run"', {"recap": "They find a note: run"}),
        ("note: if they return, rest 2", {"note": "if they return, rest 2"}),
        ("note: don't tell, recap it later", {"note": "don't tell, recap it later"}),
        ("recap: Bram shot a deer, rations +6", {"recap": "Bram shot a deer", "change": {"rations": 6}}),
        ("recap: We ate well, rations or no", {"recap": "We ate well, rations or no"}),
    ],
)
def test_a_recap_takes_in_neither_a_secret_nor_a_gain(answer, kept):
    result = log(*days(answer), "quit", route=CARAVAN)
    assert played()[1] == {"roll": 2, **kept}
    assert all(f"{key.title()}: {kept[key]}" in result.output for key in kept.keys() - {"change"})


def test_an_option_that_only_one_check_has_needs_no_check():
    log("on foot, slow", "", "quit", route=CARAVAN)
    ticks = saved()["played"]["checklist"]
    assert (ticks["transport"].replace("_", " "), ticks["pace"]) == ("on foot", "slow")


def test_no_more_rations_are_lost_than_were_left():
    assert "They have only 18 rations by then" in log("", "rations -19", "quit", route=CARAVAN).stderr
    assert played() is None
    log("rations -18", "", "quit")
    assert run()["days"][0]["rations"] == 0
    assert run()["days"][0]["outcome"].startswith("18 rations lost")


def test_a_new_rent_is_not_charged_for_logged_days_in_silence():
    log(*days(""), "quit", route=CARAVAN.replace("rations: 20", "rations: 20, rentals: [{name: Cart, per_day: 2}]"))
    path = Path("trip.yaml")
    path.write_text(path.read_text(encoding="utf-8").replace("per_day: 2", "per_day: 5", 1), encoding="utf-8")
    assert "its rent would be 5, and it was logged as 2" in prep("roll", "trip.yaml").stderr


def test_a_beast_is_given_up_by_its_name_in_any_capitals():
    stage = "  - {terrain: plain, miles: 72, carriers: [{name: Tod, kind: mount}, {name: Bess, kind: mount}]}\n"
    log(*days("2, give up bess"), "quit", route=AXX[: AXX.index("  - road")] + stage)
    assert run()["arrival"]["carriers_lost"] == ["Bess"]


def test_a_second_note_or_recap_goes_after_the_first():
    log("", "note: Odo saw it", "recap: Teo fell", "note: Bo owes 5 gold", "recap: Ana laughed", "quit", route=CARAVAN)
    assert (played()[1]["note"], played()[1]["recap"]) == ("Odo saw it\n\nBo owes 5 gold", "Teo fell\n\nAna laughed")


def test_two_who_join_in_one_breath_both_eat():
    log(*days("hirelings +Odo and Pim"), "quit", route=CARAVAN)
    assert [day["rations"] for day in run()["days"][:2]] == [18, 14]
