"""The words of an AX&X journey: that they vary, keep still, and agree with the cards."""

import random
import re
from copy import deepcopy

import pytest

from prep.framing.library import book
from prep.systems.axx import story, tables
from tests.generate import axx as generate
from tests.support import rolled, trip_of
from tests.systems.axx.pinned import CART, GALLEY, GOES_WELL, MOUNT, PACK, air, fails, land, route, sea

COUNTRIES = {
    **{name: land(4 * terrain.miles, name) for name, terrain in tables.TERRAINS.items()},
    "sail": sea(200, wind=None),
    "oars": sea(144, wind=None, carriers=[GALLEY]),
    "air": air(480),
}


@pytest.fixture(scope="module")
def trips():
    return [trip_of(generate.route(random.Random(seed))) for seed in range(60)]


def days_told(trip):
    return [trip.script[day.scene].aloud for day in trip.journey.days]


def repeats(trip):
    said = [sentence for words in days_told(trip)[:15] for sentence in re.split(r"(?<=[.?]) ", words)]
    return {sentence for sentence in said if said.count(sentence) > 1}


def first_leg(stage, leg, under="overrides", **top):
    return trip_of(route(stage | {under: {1: GOES_WELL | leg}}, **top))


def test_no_sentence_repeats_in_fifteen_days(trips):
    assert not any(map(repeats, trips))


@pytest.mark.parametrize("size", [1, 4])
@pytest.mark.parametrize("leg", [{}, {"safe": True}, {"check": 2}], ids=["clean", "waved", "failed"])
@pytest.mark.parametrize("stage", [land(180, "forest or hills"), sea(540), air(1800)], ids=["land", "sea", "air"])
def test_no_sentence_repeats_when_every_leg_goes_alike(stage, leg, size):
    overrides = dict.fromkeys(range(1, 16), {"check": 20} | leg)
    assert not repeats(trip_of(route(stage | {"overrides": overrides}, party={"travelers": size})))


@pytest.mark.parametrize("country", COUNTRIES)
def test_ten_journeys_in_one_country_read_differently(country):
    stage = COUNTRIES[country]
    told = [words for seed in range(10) for words in days_told(trip_of(route(stage, stage, seed=seed)))]
    assert len(set(told)) >= 0.95 * len(told)


def test_a_day_is_told_in_the_words_of_its_card(trips):
    for trip in trips:
        for step in trip.steps:
            card = {key.split("/")[-1]: words for key, words in trip.script.items() if key.startswith(f"{step.slot}/")}
            check = story.test(step, "check")
            branch = card["failed" if check and not check.passed else "passed"]
            day = card["day 1"]
            assert day.opening == card["opening"].opening
            assert day.body.startswith(branch.body)
            rest = day.body.removeprefix(branch.body)
            counts = [words for key, words in trip.script.items() if key.startswith("count/")]
            for words in (*counts, *(card[name] for name in ("march", "met") if name in card)):
                rest = rest.replace(words.body, "")
            assert not rest.strip()
            assert day.name in (branch.name, card.get("met", branch).name)


@pytest.mark.parametrize(("planned", "played", "branch"), [(20, 2, "failed"), (2, 20, "passed")])
def test_a_check_that_went_the_other_way_is_told_as_the_card_printed_it(planned, played, branch):
    for seed in range(8):
        stage = land(carriers=[MOUNT], overrides={1: {"check": planned, "encounter": 6}}, played={1: {"check": played}})
        trip = trip_of(route(stage, seed=seed))
        card = trip.plan.script
        assert days_told(trip)[0] == f"{card['1/1/opening'].aloud} {card[f'1/1/{branch}'].aloud}"


def test_the_gms_own_text_stands_for_the_opening_and_the_planned_branch():
    script = first_leg(land(), {"text": "A tinker waves."}).script
    assert script["1/1/day 1"].aloud == script["1/1/opening"].aloud == "A tinker waves."
    assert not script["1/1/passed"].aloud
    assert script["1/1/failed"].aloud


def test_editing_a_later_stage_leaves_earlier_words_alone():
    for seed in range(8):
        first = land(60, carriers=[MOUNT], overrides={2: {"retell": 1}})
        before, after = (
            trip_of(route(first, later, seed=seed, count={"marks": 6})).script for later in (land(24), sea(300))
        )
        earlier = [key for key in before if not key.startswith("2/")]
        assert [after[key] for key in earlier] == [before[key] for key in earlier]


def test_retell_redraws_one_legs_words_and_keeps_the_dice():
    for seed in range(8):
        plain = route(land(60), seed=seed)
        retold = deepcopy(plain)
        retold["stages"][0]["overrides"] = {2: {"retell": 1}}
        before, after = trip_of(plain), trip_of(retold)
        assert [step.faces for step in after.steps] == [step.faces for step in before.steps]
        changed = {key for key, words in before.script.items() if after.script[key] != words}
        assert changed >= {"1/2/opening", "1/2/passed", "1/2/failed", "1/2/day 1"}
        assert all(key.startswith("1/2/") for key in changed)


@pytest.mark.parametrize("public", [False, True])
@pytest.mark.parametrize("marks", [1, 2, 4, 6, 20])
def test_the_count_has_a_sentence_for_each_mark_in_order(marks, public):
    script = trip_of(route(land(), count={"marks": marks, "public": public})).script
    told = [script[f"count/{mark}"].body for mark in range(1, marks + 1)]
    pools = {piece["text"]: pool for pool, pieces in book("axx/count").items() for piece in pieces}
    stages = [pools[words].removeprefix("scenes/count_") for words in told]
    assert stages == (["early"] * marks + ["late", "late", "full"])[-marks:]
    assert len(set(told)) == marks
    assert f"count/{marks + 1}" not in script


def test_a_secret_count_does_not_speak_of_a_deadline():
    for pool in ("count_early", "count_late", "count_full"):
        for piece in book("axx/count")[f"scenes/{pool}"]:
            if "public_count" not in piece.get("needs", ()):
                assert not re.search(r"racing|too late|spare|in hand|your time|delay", piece["text"])


def test_a_day_that_fills_a_mark_tells_its_sentence_before_any_encounter():
    legs = {1: GOES_WELL | {"encounter": 1}, 2: GOES_WELL | fails()}
    trip = trip_of(route(land(overrides=legs), count={"marks": 4}))
    first, second, lost = days_told(trip)[:3]
    assert first.endswith(f"{trip.script['count/1'].body} {trip.script['1/1/met'].body}")
    assert not any(trip.script[f"count/{mark}"].body in second for mark in range(1, 5))
    assert lost.endswith(trip.script["count/3"].body)


def test_a_route_without_a_count_has_no_words_for_one():
    assert not any(key.startswith("count/") for key in trip_of(route(land())).script)


@pytest.mark.parametrize(("carrier", "word"), [(MOUNT, "mount"), (PACK, "pack animal"), (CART, "cart")])
def test_a_carrier_given_up_is_said_to_go_and_is_not_heard_of_again(carrier, word):
    for seed in range(5):
        trip = first_leg(land(96, carriers=[carrier]), fails("breakdown", give_up=True), seed=seed)
        assert re.search(f"You give up \\w+ {word}", days_told(trip)[0])
        assert trip.script["1/1/day 1"].body.startswith(trip.script["1/1/failed"].body)
        later = [words.aloud for key, words in trip.script.items() if re.match("1/[2-8]/", key)]
        assert not re.search(rf"\b{word}\b", " ".join(later))


def test_a_mount_that_is_saved_by_giving_up_the_cart_does_not_founder():
    leg = fails("breakdown", beast="foundered", give_up=True, carrier="Wain")
    told = days_told(first_leg(land(carriers=[MOUNT, CART]), leg))[0]
    assert "You give up the cart" in told
    assert not any(piece["text"][-20:] in told for piece in book("axx/overland")["scenes/foundered"])


@pytest.mark.parametrize("stage", [sea(), air()], ids=["sea", "air"])
def test_a_vessel_given_up_is_said_to_go(stage):
    assert "Getting clear costs you" in days_told(first_leg(stage, fails("lost", give_up=True)))[0]


def test_a_mishap_in_a_storm_comes_after_it():
    assert ". After the storm, " in first_leg(sea(storms=[1]), fails()).script["1/1/failed"].body


def test_a_lost_day_is_spent_on_its_cause():
    days = rolled(route(land(overrides={1: GOES_WELL | fails("weather turns", shelter=True)})))["days"]
    pool = tuple(piece["text"] for piece in book("axx/overland")["scenes/sheltering"])
    assert [day["framing"].startswith(pool) for day in days[:4]] == [False, True, True, False]


def test_the_script_holds_only_what_is_read(trips):
    names = {re.sub(r"\d+", "N", key) for trip in trips for key in trip.script}
    assert names == {"count/N", *(f"N/N/{name}" for name in ("opening", "passed", "failed", "march", "met", "day N"))}
