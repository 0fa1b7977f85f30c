"""Taking a card's option, at the prompt and in the browser, and what the players are then told."""

import pytest

from tests.recording.table import TRIP, journey, log, logged, recap, start
from tests.web.client import Screen

STORM = """\
seed: 1
party: {travelers: 3}
scenes:
  weather: [{text: It hails., options: {delay: sit it out, gear: run for it}, ending: The canvas holds.}]
  resource_strain: [{text: Rats., options: {rations: let them eat, cargo: club them}}]
legs: [{distance: long, terrain: trail, threat: standard, overrides: {1: {roll: 7}, 2: {roll: 8}}}]
"""
GORGE = """\
system: axx
seed: 1
party: {travelers: 3}
scenes: {the_ground_turns: [{text: A gorge., options: {cross: jump it, go_round: follow the rim}}]}
stages: [{terrain: hills, miles: 36, overrides: {1: {mishap: the ground turns, encounter: [1, 6, 6]}}}]
"""


def typed():
    return journey().played[0].typed


@pytest.mark.parametrize("answers", [["option 2"], ["kit no", "2"], ["kit no, option 2"], ["option 1", "Option 2"]])
def test_an_option_keeps_the_kit_and_is_saved_as_its_cost(answers):
    start(STORM)
    assert "option 2  Run for it: gear damaged" in log("", *answers, "")
    assert (typed()["cost"], typed()["kit"], "option" in typed()) == ("gear", False, False)
    assert logged("told") == ["It hails. You run for it, and damage some gear."]
    assert logged("road_kits") == [1]


def test_a_party_that_keeps_its_kit_is_asked_and_may_take_the_delay():
    start(STORM)
    assert "Which option did they take" in log("", "kit no", "1", "")
    assert (logged("cost"), logged("progress")) == (["delay"], [0])


def test_with_no_answer_it_pays_the_first_cost_that_is_not_the_delay():
    start(STORM)
    assert "Enter logs Motivation lost" in log("", "kit no", "")
    assert logged("cost") == ["motivation"]


@pytest.mark.parametrize(
    ("answer", "error"),
    [("option 3", "Type option 1 or option 2."), ("option", "Say which"), ("2, option 1", "no options")],
)
def test_an_option_that_is_not_there_changes_nothing(answer, error):
    start(STORM)
    assert error in log("", answer, "")
    assert logged("told") == ["It hails. The canvas holds."]


def test_food_that_they_lack_is_refused():
    start(STORM + "supplies: {rations: 0}\n")
    assert "no food left" in log("", "kit no, cost supplies")


def test_the_recap_has_each_ending_and_says_each_cost_once():
    start(STORM)
    log("", "option 1, rations +2", "", "option 1", "")
    text = recap()
    assert "You sit it out, and lose the day." in text
    assert "You let them eat, and lose 3 rations." in text
    assert "2 rations gained" in text
    assert "lost" not in text


def test_a_correction_keeps_the_ending_that_was_told_and_adds_the_new_cost():
    start(STORM)
    log("", "option 1", "", "day 1", "option 2")
    assert logged("ending") == ["You run for it, and damage some gear."]
    assert logged("told") == ["It hails. You sit it out, and lose the day."]
    assert "Gear damaged." in recap()


def test_words_that_were_not_read_out_leave_the_cost_to_the_deeds():
    start(STORM)
    log("", "option 1, heard no", "")
    assert "sit it out" not in recap()
    assert "You lost the day." in recap()


def test_to_take_an_option_leaves_the_words_heard():
    start(STORM.replace("1: {roll: 7}", "1: {roll: 2}"))
    log("", "7", "heard", "option 1", "")
    assert logged("told") == ["It hails. You sit it out, and lose the day."]


@pytest.mark.parametrize("answers", [["2", "option 2"], ["2", "15", "option 2"], ["2, option 2"]])
def test_going_round_needs_no_die_and_its_ending_comes_before_the_days_encounter(answers):
    start(GORGE)
    assert "option 1  Jump it: STR, needing 12" in log("", *answers, "")
    assert (typed()["go_round"], "cross" in typed()) == (True, False)
    assert "A gorge. You follow the rim, and lose an extra day. " in logged("told")[0]


def test_the_browser_has_the_options_as_buttons():
    screen = Screen(TRIP.absolute(), "play", STORM).send("next")
    assert "Sit it out: a delay Run for it: gear damaged Then read The canvas holds." in screen.words
    assert "Which option did they take?" in screen.send("choose kit no").words
    screen.send(screen.attribute("value", 'id="option-2"'))
    assert screen.attribute("aria-pressed", 'id="option-2"') == "true"
    screen.send("next")
    assert logged("told") == ["It hails. You run for it, and damage some gear."]


def test_the_browser_has_no_ending_until_the_player_has_rolled():
    screen = Screen(TRIP.absolute(), "play", GORGE).send("next").send("say check 2")
    assert "Follow the rim: one more day" in screen.words
    assert "Then read" not in screen.words
    assert "You jump it, and come through safely." in screen.send("say cross 12").words


@pytest.mark.parametrize(("roll", "is_asked"), [(2, False), (4, True), (7, False), (9, True), (10, True)])
def test_a_day_that_no_card_can_end_asks_how_it_ended(roll, is_asked):
    route = STORM.replace("1: {roll: 7}", f"1: {{roll: {roll}}}")
    start(route)
    assert log("", "recap: They ran").count('How did it end? Type "recap:"') == is_asked
    screen = Screen(TRIP.absolute().with_name("other.yaml"), "play", route).send("next")
    assert ("How did it end?" in screen.words) == is_asked


def test_an_axx_encounter_asks_how_it_ended_once_the_players_have_rolled():
    start(GORGE)
    _, with_a_die_to_come, settled = log("", "2", "option 2").split("Now: Day 1")
    assert ("How did it end?" in with_a_die_to_come, "How did it end?" in settled) == (False, True)


@pytest.mark.parametrize(("to", "place"), [("to: Vessen, ", "Vessen"), ("", "your journey’s end")])
def test_the_recap_says_where_they_arrived_and_nothing_of_alcohol_that_was_never_declared(to, place):
    start(STORM.replace("distance: long", f"{to}distance: short"))
    log("", "option 2", "")
    assert "You arrive" not in recap()
    log(*[""] * 13)
    assert recap().count(f"You arrive at {place}.") == 1
    assert ("Alcohol used" in recap(), "Rations used" in recap()) == (False, True)


def test_an_axx_recap_tells_of_a_lost_day_and_of_a_hard_march_once():
    start(
        "system: axx\nseed: 2291\nparty: {travelers: [Dob, Lise]}\n"
        "stages: [{terrain: forest, miles: 42, overrides: {1: {mishap: spoiled stores}}}]\n"
    )
    log("", "4, pace forced march, save 1 1", "")
    text = recap()
    assert "Dob and Lise Weakened by the march" in text
    assert "You lost the day" not in text
