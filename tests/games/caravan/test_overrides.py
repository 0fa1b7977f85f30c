"""The GM's `overrides`, ruling 12 among them, and `played` on top."""

import pytest

from tests.games.caravan.build import UNPREPARED, card, each, first_day, leg, pick, run


def test_a_pinned_roll_moves_no_other_die():
    plain = each(run(card(7)), "natural")
    pinned = each(run(card(7, overrides={2: {"roll": plain[1] % 10 + 1}})), "natural")
    assert pinned[:4] == [plain[0], plain[1] % 10 + 1, *plain[2:4]]


def test_overrides_go_by_roll_number_within_the_leg_and_not_by_day():
    journey = run(leg(days=1), leg(3, 4, days=3, specials=[{"title": "A", "day": 1}]))
    assert each(journey, "natural") == [2, None, 3, 4]


@pytest.mark.parametrize("seed", range(1, 6))
def test_a_reroll_never_gives_the_first_draw_and_moves_no_other_die(seed):
    first, *later = each(run(card(7), seed=seed), "natural")[:3]
    drawn = [each(run(card(7, overrides={1: {"reroll": n}}), seed=seed), "natural") for n in range(1, 7)]
    assert all(naturals[0] != first and naturals[1:3] == later for naturals in drawn)
    assert len({naturals[0] for naturals in drawn}) > 1


def test_retell_changes_the_words_alone():
    plain, once, twice = (run(leg({"roll": 4} | retell)) for retell in ({}, {"retell": 1}, {"retell": 2}))
    assert len({journey["days"][0]["framing"] for journey in (plain, once, twice)}) == 3
    assert each(once, "natural") == each(plain, "natural")
    assert once["arrival"] == plain["arrival"]


def test_text_replaces_the_framing_and_a_note_stays_out_of_it():
    day = first_day(leg({"roll": 4, "text": "A tinker waves.", "note": "He is a spy."}))
    assert pick(day, "framing", "note", "event") == ("A tinker waves.", "He is a spy.", "road_encounter")


@pytest.mark.parametrize(("result", "cost"), [(3, "time lost"), (3, "delay"), (5, "delay"), (6, "Delay")])
def test_a_prepared_party_pays_a_cost_that_is_named(result, cost):
    assert first_day(leg({"roll": result, "cost": cost}))["progress"] == 0


@pytest.mark.parametrize("result", [7, 8])
def test_a_spent_kit_cancels_a_named_cost_and_a_kept_one_does_not(result):
    spent = first_day(leg({"roll": result, "cost": "delay"}))
    kept = first_day(leg({"roll": result, "cost": "delay", "kit": False}))
    assert pick(spent, "progress", "road_kits") == (1, 0)
    assert pick(kept, "progress", "road_kits") == (0, 1)


@pytest.mark.parametrize("rule", ["drawn", "never_delay"])
def test_a_named_cost_beats_the_house_rule(rule):
    day = first_day(leg({"roll": 5, "cost": "delay"}, checklist=UNPREPARED), house_rules={"unprepared": rule})
    assert pick(day, "cost", "progress") == ("delay", 0)


def test_a_cost_that_the_event_does_not_list_is_not_paid():
    assert pick(first_day(leg({"roll": 5, "cost": "rations"}, checklist=UNPREPARED)), "cost", "rations") == (
        "delay",
        96,
    )


def test_a_kit_may_be_spent_for_advantage_on_any_day():
    assert pick(first_day(leg({"roll": 4, "kit": True})), "road_kits", "progress") == (0, 1)


@pytest.mark.parametrize(("natural", "progress", "remaining"), [(2, 0, 5), (1, 1, 4), (5, 1, 4), (3, 3, 2), (2, 7, 0)])
def test_progress_replaces_the_days_own(natural, progress, remaining):
    day = first_day(leg({"roll": natural, "progress": progress}, checklist=UNPREPARED))
    assert pick(day, "progress", "remaining") == (progress, remaining)


def test_a_checklist_holds_from_that_days_meal_to_the_end_of_its_leg():
    journey = run(leg(4, {"roll": 4, "checklist": {"pace": "fast"}}, 4, days=3), leg(4, days=1))
    assert each(journey, "rations") == [96, 88, 80, 76]
    assert each(journey, "result") == [4, 3, 3, 4]


def test_checklist_changes_add_up_and_hold_over_a_special():
    changes = {"roll": 4, "checklist": {"pace": "fast"}}, {"roll": 4, "checklist": {"watch": "active"}}
    journey = run(leg(*changes, {"roll": 4, "checklist": {"pace": "slow"}}, days=4, specials=[{"day": 2}]))
    assert each(journey, "rations") == [92, 84, 76, 76]
    assert each(journey, "result") == [3, None, 2, 4]


def test_a_checklist_change_decides_who_is_prepared():
    day = first_day(leg({"roll": 4, "checklist": {"transport": "on_foot"}}))
    assert pick(day, "event", "progress") == ("transport_obstacle", 0)


def test_played_is_laid_over_overrides_key_by_key():
    journey = run(leg({"roll": 7, "kit": False}, 3, days=2, played={1: {"cost": "supplies"}, 2: {"roll": 4}}))
    assert each(journey, "natural") == [7, 4]
    assert pick(journey["days"][0], "cost", "road_kits", "rations") == ("supplies", 1, 92)


def test_played_names_a_special_by_its_number():
    journey = run(leg(days=2, specials=[{"title": "A", "day": 1}], played={"special 1": {"progress": 0}}))
    assert each(journey, "remaining") == [2, 1, 0]
