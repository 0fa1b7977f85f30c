"""The players get what they were told, and no correction changes that."""

from pathlib import Path

import pytest

from tests.recording.table import TRIP, go_on, journey, log, logged, recap, roll, start
from tests.support import prep
from tests.web.client import Screen, words_of

A_VILLAIN_ON_DAY_2 = """\
seed: 166
party: {travelers: 2}
scenes: {hostile_encounter: Captain Vey bars the way.}
legs: [{distance: long, terrain: trail, threat: standard, overrides: {1: {roll: 2}, 2: {roll: 9}}}]
"""
SIX_QUIET_DAYS = """\
seed: 1
party: {travelers: 2}
supplies: {rations: 20}
legs:
  - distance: long
    terrain: wilderness
    threat: standard
    overrides: {1: {roll: 2}, 2: {roll: 2}, 3: {roll: 2}, 4: {roll: 2}, 5: {roll: 2}, 6: {roll: 2}}
"""
A_CHAPEL_AND_A_COUNT = """\
system: axx
seed: 1
party: {travelers: 2}
count: {name: Riders, marks: 4, public: true, text: LANCERS ride them down.}
stages:
  - terrain: forest
    miles: 60
    specials: [{title: Ruin, mile: 6, text: A roofless CHAPEL stands here.}]
    played: {1: {check: 20%s}, 2: {check: 20}, 3: {check: 20}, 4: {check: 20, count_check: 20%s}, 5: {check: 20}}
"""
A_FORK_WITHIN_A_DAY = """\
system: axx
seed: 1
party: {travelers: 2}
count: {name: Riders, marks: 6, public: true}
stages:
  - {terrain: plain, miles: 30, overrides: {1: {check: 20, encounter: 6}, 2: {check: 20, encounter: 6}}}
  - either: [{name: Lane, terrain: road, miles: 6}, {name: Fen, terrain: swamp, miles: 30}]
    take: %s
"""


def window(screen):
    return words_of(screen.get(screen.players_address))


def test_a_day_that_is_only_answered_is_a_draft():
    start(A_VILLAIN_ON_DAY_2)
    assert "Captain Vey" in log("", "", "note: He knows them")
    assert (logged("day"), roll()["days"][1]["note"]) == ([1], "He knows them")
    assert "Vey" not in recap()
    assert prep("packet", TRIP, "--format", "md").exit_code == 0
    assert "Captain Vey" in Path("output/trip-gm.md").read_text("utf-8")


def test_forget_takes_back_one_enter_too_many():
    start(A_VILLAIN_ON_DAY_2)
    log("", "", "note: He knows them", "")
    assert "Captain Vey" in recap()
    assert "Forgotten: day 2" in log("forget")
    assert (logged("day"), roll()["days"][1]["note"]) == ([1], "He knows them")
    assert "Vey" not in recap()
    assert "none to forget" in log("forget", "forget")
    assert roll()["status"] == "planned"


@pytest.mark.parametrize("correction", [["day 2", "9"], ["day 2", "retell"], ["day 1", "back", "pace slow"]])
def test_a_correction_tells_nothing_until_the_gm_says_so(correction):
    start(A_VILLAIN_ON_DAY_2.replace("{roll: 9}", "{roll: 8}"))
    log("", "", "")
    told = logged("told")
    assert all(told)
    log(*correction)
    assert logged("told") == told
    assert logged("framing")[1] != told[1]
    log("day 2", "heard")
    assert logged("told") == [told[0], f"{logged('framing')[1]} {logged('ending')[1]}".strip()]


def test_words_for_another_die_start_as_not_told_and_a_tick_does_not_pass_to_other_words():
    start(SIX_QUIET_DAYS)
    log("", "2", "", "4", "", "4", "heard", "", "heard", "3", "")
    assert [bool(told) for told in logged("told")] == [True, False, True, False]


def test_the_box_keeps_its_state():
    screen = Screen(TRIP.absolute(), "play", SIX_QUIET_DAYS).send("next")
    assert screen.saved("heard") == "true"
    screen.send("", {"heard": ""})
    assert Screen(TRIP.absolute(), "play").saved("heard") == ""
    screen.send("next").send("go 1/1")
    assert (screen.saved("heard"), logged("told")) == ("", [""])
    screen.send("", {"heard": "true"})
    assert (screen.saved("heard"), logged("told")) == ("true", logged("framing"))


def test_a_special_with_only_a_title_tells_nothing():
    start(SIX_QUIET_DAYS + "    specials: [{title: The TRAITOR strikes, day: 1}]\n")
    log("", "heard", "")
    assert logged("told") == [""]
    assert "TRAITOR" not in recap()


@pytest.mark.parametrize(("heard", "is_told"), [("", False), (", heard: card", False), (", heard: yes", True)])
def test_an_axx_special_and_a_full_count_are_told_if_they_were_heard(heard, is_told):
    start(A_CHAPEL_AND_A_COUNT % (heard, heard))
    assert all(logged("told"))
    assert ("CHAPEL" in recap(), "LANCERS" in recap()) == (is_told, is_told)


def test_a_day_that_would_go_is_shown_first_and_nothing_of_it_is_lost():
    start(SIX_QUIET_DAYS)
    log("", *[""] * 5, "rations +5, note: The key is under the mat", "")
    before = logged()
    shown = log("day 4", "1", "")
    assert "Day 6, Uneventful: comes off the log" in shown
    assert "The key is under the mat" in shown
    assert logged() == before

    log("day 4", "1", "y")
    assert (logged("remaining"), logged("rations")) == ([5, 4, 3, 1, 0], [18, 16, 14, 12, 10])
    assert before[5]["told"][:30] in recap()
    log("2")
    assert logged() == before


def test_the_window_does_not_depend_on_the_way_that_is_planned():
    windows = []
    for take in ("Lane", "Fen"):
        screen = Screen(TRIP.absolute(), "play", A_FORK_WITHIN_A_DAY % take).send("next").send("next").send("next")
        windows.append(window(screen))
        assert (screen.stop, logged("progress"), logged("marks")) == ("fork 2", [20, 10], [1, 2])
    assert windows[0] == windows[1]
    assert "arrived" not in windows[0]
    # Half of day 2 is left, which is 12 miles of road. The last night fills no mark.
    assert "You have arrived" in window(screen.send("take Lane"))
    assert (logged("progress"), logged("marks")) == ([20, 16], [1, 1])


def test_the_next_journey_starts_from_the_log_and_not_from_a_secret_way():
    start(
        """\
seed: 1
party: {travelers: 2}
supplies: {rations: 40}
legs:
  - {distance: standard, terrain: trail, threat: standard, overrides: {1: {roll: 2}}}
  - either:
      - {name: North, to: Northgate, distance: short, terrain: trail, threat: standard}
      - {name: South, to: Southgate, distance: short, terrain: trail, threat: standard}
    take: South
"""
    )
    log("", "")
    following, said = go_on()
    assert (following["supplies"]["rations"], following["from"]) == (38, None)
    assert "as planned" not in said


def test_the_way_home_from_a_fork_has_none_of_its_ways():
    start(A_FORK_WITHIN_A_DAY % "Fen")
    log("", "", "end", "")
    assert [(stage["terrain"], stage["miles"]) for stage in go_on("--back")[0]["stages"]] == [("plain", 30)]


def test_two_people_met_are_both_kept():
    start(SIX_QUIET_DAYS)
    log("", "met Old Tam", "met Jo", "met jo", "")
    assert (logged("people"), journey().run.arrival["npcs"]) == ([["Old Tam", "Jo"]], "Old Tam\nJo")


def test_whom_and_what_they_heard_of_is_remembered_when_the_day_comes_off_the_log():
    start(SIX_QUIET_DAYS)
    log("", "", "", "", "", "", "met Sister Ivo", "")
    situations = logged("situation")
    log("day 2", "1", "y")
    assert len(logged()) == 5
    assert "override is not used" not in prep("check", TRIP).stderr
    (memory,) = go_on()[0]["memory"]
    assert [person["name"] for person in memory["people"]] == ["Sister Ivo"]
    assert set(memory["situations"]) == set(situations)
    assert "Sister Ivo" in recap()


def test_the_log_says_when_it_opens_on_a_day_that_is_logged():
    start(SIX_QUIET_DAYS)
    assert "is logged" not in log("", "", "", "")
    log("day 1")
    assert 'This day is logged, so an answer corrects it. Type "day 4" to go on' in log()


@pytest.mark.parametrize("line", ["Pell, note: he is a spy", "GM only: he is a spy", "Pell (secret: a spy)"])
def test_a_note_is_refused_on_arrival_and_in_the_browsers_recap(line):
    start(SIX_QUIET_DAYS)
    screen = Screen(TRIP.resolve(), "play").send("next").send("", {"recap": line})
    assert "may begin a secret" in screen.error("recap")
    screen.send("choose end yes").send("next").send("", {"npcs": line, "clues": "A note about a secret door"})
    assert "may begin a secret" in screen.error("npcs")
    assert "spy" not in recap()
    assert "A note about a secret door" in recap()


RESTING = """\
system: axx
seed: 1
party: {travelers: 2}
count: {name: Hounds, marks: 4, text: The HOUNDS arrive.}
stages: [{terrain: forest, miles: 60, wild: false}]
"""


@pytest.mark.parametrize("check", ["20", "1"])
def test_a_rest_that_fills_the_count_has_its_scene_on_that_day_alone(check):
    start(RESTING)
    log("", "20, rest 4", check, "heard", "")
    assert [day["day"] for day in logged() if "HOUNDS" in day["told"]] == [4]  # A mark a night, from day 1.
    assert recap().count("HOUNDS") == 1


def test_a_rest_takes_nothing_from_what_was_said_to_be_heard():
    start(RESTING)
    log("", "retell", "heard", "rest 1", "")
    assert logged("told")[0].startswith(journey().history[0].words[0].opening)
    assert len(logged()) == 2


def test_a_correction_that_only_lacks_a_die_says_so():
    start(RESTING)
    assert "Day 1 now needs a player's die (The Count’s Check)" in log("", "20", "", "day 1", "rest 4", "n")


def test_words_for_ground_that_the_plan_never_had_start_as_not_told():
    stage = "{road: air, miles: 400, carriers: [airship], beneath: hills}"
    start(f"system: axx\nseed: 1\nparty: {{travelers: 2}}\nstages: [{stage}]\n")
    assert "don’t get these words" in log("", "2, mishap breakdown, give up", "", "20", "")
    assert (logged("terrain")[-1], logged("told")[-1]) == ("hills", "")


def test_another_guide_leaves_a_cards_words_told():
    start(RESTING.replace("{travelers: 2}", "{travelers: [Ana, Bo], guide: {name: Ana}}"))
    log("", "20, guide Bo", "", "20", "", "20", "")
    assert all(logged("told"))
    assert "Bo " in " ".join(logged("told"))


def test_forget_does_not_tell_what_was_withheld():
    start(SIX_QUIET_DAYS)
    log("", "heard no", "", "forget", "")
    assert logged("told") == [""]


def test_what_was_told_on_another_first_way_stays_told():
    ways = ", ".join(f"{{name: {name}, distance: long, terrain: trail, threat: standard}}" for name in ("High", "Low"))
    start(f"seed: 1\nparty: {{travelers: 2}}\nlegs: [{{either: [{ways}]}}]\n")
    log("", "", "recap: We sang", "", "back", "back", "Low", "y", "")
    assert (journey().route.way_name, len(logged())) == ("Low", 1)
    assert "We sang" in recap()


def test_a_day_can_be_forgotten_after_whom_it_names_was_corrected_away():
    start(SIX_QUIET_DAYS.replace("travelers: 2", "travelers: [Ana]"))
    log("", "hirelings +Odo", "", "hirelings -Odo", "", "day 1", "hirelings 0", "forget")
    assert len(logged()) == 1


def test_a_clue_that_was_told_is_remembered_after_its_day_is_corrected():
    start(SIX_QUIET_DAYS)
    log("", "3", "heard", "")
    clues = go_on()[0]["memory"][0]["clues"]
    log("day 1", "8")
    assert [each["clue"] for each in go_on(name="other.yaml")[0]["memory"][0]["clues"]] == [clues[0]["clue"]]


def test_a_leg_is_told_whole_or_not_at_all():
    start(RESTING.replace(", wild: false", ", overrides: {1: {check: 2, mishap: hard_going, encounter: [6, 6]}}"))
    assert "don’t get these words" in log("", "encounter 1 6", "")
    assert logged("told") == ["", ""]


def test_a_day_can_be_gone_to_from_a_question_that_takes_words():
    start(SIX_QUIET_DAYS)
    log("", "wound Ana: a cut", "", "end", "", "", "", "", "", "")
    shown = log("day 1")
    assert shown.index("Wounds taken") < shown.index("This day is logged")
    assert journey().final_party.wounds == {"Ana": "a cut"}


def test_the_recap_keeps_the_order_of_what_was_told_and_lists_only_the_way_taken():
    start((A_FORK_WITHIN_A_DAY % "Lane").replace("road, miles: 6", "road, miles: 60"))
    log("", "", "recap: We saw the fork", "", "Fen", "20, recap: We waded", "", "day 2", "", "Lane", "y")
    told = recap()
    assert told.index("We saw the fork") < told.index("We waded")
    assert ("| Lane" in told.replace("*", ""), "| Fen" in told.replace("*", "")) == (True, False)
