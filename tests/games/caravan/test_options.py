"""The two options of a row, and the ending of a day (rulings 1 and 2)."""

import pytest

from tests.games.caravan.build import UNPREPARED, first_day, leg, route
from tests.support import journey_of, rolled

FORD = {
    "text": "The ford is in flood.",
    "options": {"delay": "wait for it to drop", "gear": "You swim for it."},
    "ending": "You cross on a fallen tree.",
}


def costs(day):
    return [option["cost"] for option in day["options"]]


def at_the_ford(checklist=UNPREPARED, scene=FORD, **keys):
    return first_day(leg({"roll": 6, **keys}, checklist=checklist), scenes={"terrain_hazard": [scene]})


@pytest.mark.parametrize(("result", "planned"), [(5, "delay"), (6, "delay"), (7, "delay"), (8, "rations")])
def test_the_plan_takes_the_first_of_two_options(result, planned):
    day = first_day(leg(result, checklist=UNPREPARED))
    first, second = day["options"]
    assert day["cost"] == first["cost"] == planned != second["cost"]
    assert day["ending"].startswith(f"You {first['action']}, and ")
    assert day["ending"].endswith(" lose 4 rations." if result == 8 else " lose the day.")
    assert day["ending"] not in day["framing"]


@pytest.mark.parametrize(
    ("keys", "ending"),
    [
        ({}, "You wait for it to drop, and lose the day."),
        ({"progress": 1}, "You wait for it to drop, and lose some time."),
        ({"cost": "gear"}, "You swim for it, and damage some gear."),
        ({"cost": "position"}, "You come through it, but lose your bearings."),
        ({"cost": "none"}, "You cross on a fallen tree."),
    ],
)
def test_a_day_ends_as_it_went(keys, ending):
    assert at_the_ford(**keys)["ending"] == ending


def test_the_prepared_have_an_ending_and_nothing_to_choose():
    day = at_the_ford(checklist={})
    assert (day["framing"], day["options"], day["ending"]) == (FORD["text"], [], FORD["ending"])


def test_only_a_party_that_spends_a_kit_is_told_of_one():
    journey = journey_of(route(leg(7)))
    day = journey.run.days[0]
    with_a_kit = journey.narration.words.situations[day.place].scenes["7"].endings["prepared"]
    assert first_day(leg(7))["ending"] == with_a_kit
    assert len(first_day(leg(7))["options"]) == 2
    assert (
        first_day(leg({"roll": 7, "kit": False, "cost": "none"}))["ending"] == "You come through it with nothing lost."
    )


def test_a_scene_with_no_options_offers_the_games_first_two_costs():
    assert costs(at_the_ford(scene="The ford is in flood.")) == ["delay", "hp"]


@pytest.mark.parametrize("rule", ["drawn", "never_delay"])
@pytest.mark.parametrize("seed", range(4))
def test_the_first_option_follows_the_house_rule(rule, seed):
    day = first_day(leg(7, checklist=UNPREPARED), house_rules={"unprepared": rule}, seed=seed)
    assert costs(day)[0] == day["cost"] != costs(day)[1]
    assert rule == "drawn" or "delay" not in costs(day)


@pytest.mark.parametrize(("stock", "cost"), [(0, "shards"), (4, "shards"), (5, "rations")])
def test_a_party_with_no_food_after_its_meal_pays_the_next_cost(stock, cost):
    day = first_day(leg(8, checklist=UNPREPARED), supplies={"rations": stock})
    assert day["cost"] == costs(day)[0] == cost
    assert day["rations"] == 0


@pytest.mark.parametrize("seed", range(8))
def test_a_party_that_carries_no_food_is_never_offered_it_or_told_of_it(seed):
    for result in (5, 7, 8):
        keys = {"supplies": {"rations": 0}, "house_rules": {"unprepared": "drawn"}, "seed": seed}
        day = first_day(leg(result, checklist=UNPREPARED), **keys)
        assert not {"rations", "supplies"} & set(costs(day))
    assert "food" not in day["framing"]


def test_a_change_of_pace_says_to_which():
    played = leg({"roll": 2, "checklist": {"pace": "slow"}})
    assert journey_of(route(played)).run.days[0].deeds == "you changed to a Slow pace"


@pytest.mark.parametrize(("version", "cost"), [(2, "rations"), (3, "shards")])
def test_a_day_played_in_an_older_format_keeps_its_cost(version, cost):
    played = leg(checklist=UNPREPARED, played={1: {"roll": 8}})
    assert rolled(route(played, supplies={"rations": 0}, version=version))["days"][0]["cost"] == cost


def test_a_missed_discovery_has_its_own_words_and_gives_nothing_away():
    journey = journey_of(route(leg(checklist=UNPREPARED, played={1: {"roll": 3}}), version=3))
    day = journey.run.days[0]
    situation, words = journey.narration.words.situations[day.place], journey.script[day.scene]
    assert words.aloud == f"{situation.opening} {situation.scenes['3'].endings['missed']}"
    assert (words.clue, words.points, words.seen, journey.run.arrival["clues"]) == ("", "", "", None)


@pytest.mark.parametrize(
    ("keys", "aloud"),
    [
        ({}, "The day goes by quietly, and you see no reason to stop."),
        ({"missed": "It rains."}, "It rains."),
        ({"unprepared": "You pass it by."}, "A bell lies in the ditch. You pass it by."),
    ],
)
def test_a_missed_discovery_of_the_gms(keys, aloud):
    scenes = {"discovery": [{"text": "A bell lies in the ditch.", **keys}]}
    day = first_day(leg(3, checklist=UNPREPARED), scenes=scenes)
    assert f"{day['framing']} {day['ending']}".strip() == aloud
