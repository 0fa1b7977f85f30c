"""A lost Paca takes its Transport along, and a lost mount its being winded. Days already played stay as they were."""

import json
from pathlib import Path

import pytest
import yaml

from prep.campaign.archiving import attachments
from prep.core.rules import TurnPlace
from prep.engine.play import RouteDice
from prep.recording.logbook import Logbook
from tests.filling import pack
from tests.games.axx import pinned
from tests.games.axx.paper import distances
from tests.games.caravan import build
from tests.layout.models import booklet_of, cards_of, text_of
from tests.support import journey_of, players_file, prep, rolled

LOSS = {"change": {"pacas": -1}}
HERD = [{"name": name, "kind": "mount"} for name in ("Bess", "Tod", "Ash")]
WINDED = {"save": 1, "beast": "winded", "mount": "Bess"}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def caravan(first=(), transport="cargo_paca", later=(), **keys):
    """Two legs of two days, and a natural 3 on each."""
    rolls = {1: {"roll": 3}, 2: {"roll": 3}}
    legs = [build.card(2, overrides=rolls, **dict(first)), build.card(2, overrides=rolls, **dict(later))]
    return build.route(*legs, checklist={"transport": transport}, **keys)


def riders(*legs, **stage):
    """Hills: 36 miles on a Forced March, and 24 at a Steady pace. Bess is winded on the first leg."""
    overrides = {nth: pinned.GOES_WELL | leg for nth, leg in enumerate([WINDED, *legs, {}, {}, {}, {}], 1)}
    party = {"travelers": 2, "carriers": HERD}
    return pinned.route(pinned.land(132, overrides=overrides, **stage), party=party, pace="forced_march")


def column(route, key):
    return [day[key] for day in rolled(route)["days"] if not day.get("lost_day")]


def log(route, *lines):
    if route:
        Path("trip.yaml").write_text(json.dumps(route), encoding="utf-8")
    result = prep("log", "trip.yaml", input="\n".join([*lines, "quit", ""]))
    assert result.exit_code == 0, result.stderr
    return Path("trip.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("transport", "modifiers"),
    [
        ("cargo_paca", [0, 1, 1, 1]),
        (None, [0, 1, 1, 1]),
        ("mounted", [-1, 1, 1, 1]),
        ("cart", [-1, 1, 1, 1]),
        ("hired", [-1, -1, -1, -1]),
        ("A", [-1, -1, -1, -1]),
    ],
)
def test_a_party_that_loses_its_last_paca_is_on_foot_from_the_next_morning(transport, modifiers):
    assert column(caravan({"played": {1: LOSS}}, transport), "modifier") == modifiers


@pytest.mark.parametrize(
    ("second_day", "modifiers"),
    [
        ({"change": {"pacas": 1}, "walk": True}, [0, 1, 0, 0]),
        ({"checklist": {"transport": "mounted"}}, [0, -1, 1, 1]),
        ({"walk": False}, [0, 0, 1, 1]),
    ],
)
def test_a_new_paca_or_the_gms_word_gives_them_transport(second_day, modifiers):
    assert column(caravan({"played": {1: LOSS, 2: second_day}}), "modifier") == modifiers


def test_a_party_with_another_paca_keeps_its_transport():
    assert column(caravan({"played": {1: LOSS}}, party={"travelers": 2, "pacas": 2}), "modifier") == [0] * 4


def test_on_foot_they_are_unprepared_for_an_obstacle():
    day = rolled(caravan({"played": {1: LOSS, 2: {"roll": 4, "walk": True}}}))["days"][1]
    assert (day["event"], day["cost"], day["progress"]) == ("transport_obstacle", "delay", 0)


def test_a_reprint_has_them_on_foot_even_on_a_leg_with_its_own_cargo_paca():
    journey = journey_of(caravan({"played": {1: LOSS}}, later={"checklist": {"transport": "cargo_paca"}}))
    run_sheet, cards, *_ = map(text_of, booklet_of(journey).pages)
    assert (run_sheet.count("Transport: On Foot"), cards.count("Transport is On Foot (+1)")) == (2, 2)
    assert "Cargo Paca" not in run_sheet + cards
    assert all(
        text in text_of(players_file(journey).pages[0].blocks) for text in ("Transport On Foot", "Modifier is +1")
    )


@pytest.mark.parametrize(("gone", "miles"), [("Bess", [36, 24, 36, 36]), ("Tod", [36, 24, 24, 24, 24])])
def test_only_the_sale_of_the_winded_mount_lets_them_force_the_march(gone, miles):
    assert column(riders({"change": {"mounts": f"-{gone}"}}), "progress") == miles


@pytest.mark.parametrize("how", [{"beast": "foundered", "mount": "Bess"}, {"give_up": True, "carrier": "Bess"}])
def test_a_winded_mount_that_is_lost_stops_no_march(how):
    assert column(riders(pinned.fails("breakdown", rested=False, **how)), "progress") == [36, 24, 36, 36]


def test_another_winded_mount_still_stops_it():
    plan = riders(played={1: {"save": [1, 1], "beast": ["winded", "winded"], "change": {"mounts": "-Bess"}}})
    assert column(plan, "progress") == [36, 24, 24, 24, 24]


@pytest.mark.parametrize(
    "first_leg",
    [
        {"change": {"mounts": "-Bess"}},
        pinned.fails("breakdown", beast=["pulled up lame", "foundered"], lame=3, which=[1, 1]),
    ],
)
@pytest.mark.usefixtures("no_odds")
def test_the_next_card_has_the_miles_of_the_mounts_that_are_left(first_leg):
    plan = riders(played={1: first_leg})
    assert (cards_of(plan)[0].kicker, distances(plan)["Riding"][0]) == ("Leg 2", "36")


CASES = {
    "walk": (caravan(), "pacas -1", "modifier", [0, 0, 1, 1], [0, 1, 1, 1]),
    "fresh": (riders(), "mounts -Bess", "progress", [36, 24, 36, 36], [36, 36, 36, 36]),
}
"""A route, the loss on its first day, and a key of its days: if the second keeps the older ruling, and if not."""


@pytest.mark.parametrize("choice", CASES)
def test_a_day_logged_without_the_choice_keeps_its_result_even_when_an_earlier_day_is_edited(choice):
    _, _, key, as_played, _ = CASES[choice]
    older = yaml.safe_load(log(typed_by_hand(choice, {2: {}}, version=2), "day 1", "note: Taken in."))
    assert (older["version"], choice in entry_of_day_2(older)) == (3, False)
    assert column(older, key) == column(log(older, "day 1", "recap: We wept.", ""), key) == as_played


@pytest.mark.parametrize("choice", CASES)
def test_a_loss_logged_late_changes_the_days_since_unless_the_gm_says_otherwise(choice):
    route, loss, key, as_played, by_the_rule = CASES[choice]
    assert column(log(route, "", "", "", "day 1", loss, ""), key) == by_the_rule
    assert column(log(None, f"{choice} no", ""), key) == as_played


@pytest.mark.parametrize("choice", CASES)
def test_a_day_logged_after_the_loss_keeps_its_result_when_an_earlier_day_is_edited(choice):
    route, loss, key, _, by_the_rule = CASES[choice]
    assert column(log(route, "", loss, "", "", "day 1", "recap: We wept.", ""), key) == by_the_rule


def typed_by_hand(choice, later, version):
    """The loss on the first turn, and then these entries."""
    if choice == "walk":
        route = caravan({"played": {1: LOSS, **later}})
    else:
        route = riders(played={1: {"change": {"mounts": "-Bess"}}, **later})
    return {key: value for key, value in (route | {"version": version}).items() if value is not None}


def entry_of_day_2(route):
    return (route.get("legs") or route["stages"])[0]["played"]["2"]


@pytest.mark.parametrize("choice", CASES)
def test_a_day_typed_by_hand_in_format_2_takes_the_newer_ruling_only_if_it_says_so(choice):
    _, _, key, as_played, by_the_rule = CASES[choice]
    assert column(typed_by_hand(choice, {2: {}}, version=2), key) == as_played
    assert column(typed_by_hand(choice, {2: {choice: True}}, version=2), key) == by_the_rule
    assert column(log(typed_by_hand(choice, {2: {}}, version=2), "", "", ""), key) == as_played


@pytest.mark.parametrize("choice", CASES)
@pytest.mark.parametrize("version", [None, 3])
def test_a_day_typed_by_hand_today_keeps_the_older_ruling_only_if_it_says_so(choice, version):
    _, _, key, as_played, by_the_rule = CASES[choice]
    assert column(typed_by_hand(choice, {2: {}}, version), key) == by_the_rule
    assert column(typed_by_hand(choice, {2: {choice: False}}, version), key) == as_played


def test_days_typed_by_hand_for_release_2_keep_their_results():
    """With the Cargo Paca they are prepared for the Terrain Hazard, and the 4 is no Transport Obstacle."""
    played = {nth: {"roll": roll} for nth, roll in enumerate([3, 4, 9, 5, 6, 3], 1)}
    played[1] |= LOSS
    leg = {"distance": "long", "terrain": "trail", "threat": "standard", "played": played}
    party = {"travelers": 2, "pacas": 1}
    route = {"version": 2, "seed": 5, "party": party, "checklist": {"transport": "cargo_paca"}, "legs": [leg]}
    journey = journey_of(route)
    assert ([day.result for day in journey.run.days], journey.status) == ([3, 4, 9, 5, 6], "arrived")


def test_turns_left_out_of_a_typed_log_keep_the_older_ruling():
    route = caravan({"played": {1: LOSS}}, later={"played": {1: {}}}, version=2)
    assert column(route, "modifier") == [0, 0, 0, 1]


@pytest.mark.parametrize(
    ("version", "day", "says_on_foot"),
    [(2, {}, False), (2, {"walk": True}, True), (3, {}, True), (3, {"walk": False}, False)],
)
def test_a_finished_reprint_has_a_leg_on_foot_only_if_it_was_played_so(version, day, says_on_foot):
    journey = journey_of(caravan({"played": {1: LOSS}}, later={"played": {1: day, 2: day}}, version=version))
    run_sheet, cards, *_ = map(text_of, booklet_of(journey).pages)
    assert ("Transport: On Foot" in run_sheet) == ("No Paca left" in cards) == says_on_foot


def test_a_typed_leg_that_only_the_older_ruling_gets_to_is_still_played():
    assert column(typed_by_hand("fresh", {5: {}}, version=2), "progress") == [36, 24, 24, 24, 24]


def test_a_day_typed_by_hand_after_the_log_follows_todays_ruling():
    route = yaml.safe_load(log(caravan(), "", "pacas -1", ""))
    route["legs"][0]["played"]["2"] = {"roll": 3}
    assert (journey_of(route).days_logged, column(route, "modifier")) == (2, [0, 1, 1, 1])


def test_a_typed_day_is_the_same_by_every_way_ahead():
    first = build.card(2, played={1: LOSS | {"roll": 3}, 2: {"roll": 3}})
    ways = [build.card(1, name=name) for name in ("High", "Low")]
    journey = journey_of(build.route(first, {"either": ways}, checklist={"transport": "cargo_paca"}, version=2))
    assert [[day.facts["modifier"] for day in way.run.days[:3]] for way in journey.ways_through()] == [[0, 0, 1]] * 2


@pytest.mark.parametrize(
    ("version", "lines", "modifiers"),
    [(2, ["", "pacas -1", ""], [0, 1, 1]), (2, [""], [0, 0, 0]), (3, [""], [0, 1, 1])],
)
def test_quiet_days_go_on_foot_unless_they_were_typed_in_format_2(version, lines, modifiers):
    section = {"overrides": {1: {"roll": 3}}} if "pacas -1" in lines else {"played": {1: LOSS | {"roll": 3}}}
    route = build.route(
        build.card(3, low_touch=True, **section), checklist={"transport": "cargo_paca"}, version=version
    )
    assert column(log(route, *lines), "modifier") == modifiers


@pytest.mark.parametrize("choice", CASES)
@pytest.mark.parametrize("answer", ["", "note: A long day."])
def test_the_log_follows_the_newer_ruling_with_no_key_for_it(choice, answer):
    route, loss, key, _, by_the_rule = CASES[choice]
    logged = yaml.safe_load(log(route, "", loss, "", answer, ""))
    assert choice not in entry_of_day_2(logged)
    assert column(logged, key) == by_the_rule


def test_a_tick_on_the_day_in_hand_neither_plays_it_nor_gives_back_the_transport():
    book = Logbook(journey_of(log(caravan(), "", "pacas -1", ""))).answer(TurnPlace(0, "2"), "watch casual")
    assert (book.journey.days_logged, book.journey.run.days[1].facts["modifier"]) == (1, 1)
    assert book.record(TurnPlace(0, "2"), {"checklist": None}).journey.run.days[1].facts["modifier"] == 1


def test_a_logged_journey_is_opened_without_playing_any_day_again(monkeypatch):
    route = log(caravan(), "", "pacas -1", "", "", "note: In hand.")
    monkeypatch.delattr(RouteDice, "play_turn")
    journey = journey_of(route)
    assert (journey.days_logged, journey.now.party.pacas.size) == (2, 0)


@pytest.mark.parametrize("section", ["played", "overrides"])
def test_an_archive_without_the_choice_still_gives_its_cards(section):
    def trip(**day):
        days = {1: {"roll": 3} | LOSS, 2: {"roll": 3, **day}}
        return build.route(build.card(2, **{"played": {1: {}}} | {section: days}))

    record, files = attachments(journey_of(trip(walk=False)))
    for turn in record.turns:
        turn.choices.pop("walk", None)
    files |= {"journey.json": record.to_json(), "route.yaml": json.dumps(trip()).encode()}
    result = prep("packet", pack("old.pdf", files), "--format", "md")
    assert result.exit_code == 0, result.stderr


def test_in_format_1_a_winded_mount_that_foundered_still_stopped_the_march():
    lost = pinned.fails("breakdown", beast=["foundered", "winded"])
    played = {1: pinned.GOES_WELL | {"save": 1, "beast": "winded"}, 2: pinned.GOES_WELL | lost}
    played |= dict.fromkeys(range(3, 9), pinned.GOES_WELL)
    route = pinned.route(pinned.land(84, played=played), party={"carriers": HERD}, pace="forced_march", version=1)
    assert column(route, "progress") == [36, 24, 12, 12]
