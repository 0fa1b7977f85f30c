"""The road ahead is free to edit, and nothing but the GM can touch the past."""

import random
from pathlib import Path

import pytest
import yaml

from prep.games.axx import tables as axx_tables
from prep.games.caravan import tables as caravan_tables
from prep.route.part_keys import Likeness, find_again
from tests.filling import fill
from tests.recording.table import TRIP, archive, edit, journey, log, logged, roll, start
from tests.support import prep

pytestmark = pytest.mark.usefixtures("no_gm_pages", "no_scenery")

LEG = {"distance": "standard", "terrain": "trail", "threat": "standard", "flavor": "forest"}
STAGE = {"terrain": "forest", "miles": 36, "halt": True}
GAMES = {"legs": ({}, LEG, {"distance": "long"}), "stages": ({"system": "axx"}, STAGE, {"miles": 60})}
TWO_LEGS = """\
title: Salt
seed: 3
party: {travelers: [Ana, Bo]}
supplies: {rations: 20}
threats: [Jakals]
legs:
  - {name: Woods, distance: short, terrain: trail, threat: standard, overrides: {1: {roll: 9}, 2: {roll: 2}}}
  - {name: Moor, distance: short, terrain: trail, threat: standard}
"""
HEXES = """\
system: axx
seed: 3
party: {travelers: 2}
stages:
  - {hexes: [hills, hills, hills, forest], overrides: {1: {check: 20, encounter: 6}}}
"""


def cards_of(played, part):
    """The dice and the words of one leg or stage, whatever its place."""
    index = [each.name for each in played.route.parts].index(part)
    words = played.narration.words
    by_place = words.situations if hasattr(words, "situations") else words.legs
    return played.dice.keys[index], {place.name: each for place, each in by_place.items() if place.part == index}


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("seed", range(5))
def test_parts_that_are_added_or_changed_move_no_other_parts_dice_or_words(key, seed):
    top, part, longer = GAMES[key]
    parts = [part | {"name": name} for name in "ABC"]
    start(top | {"seed": seed, "party": {"travelers": 2}, "cast": ["Pell"], key: parts})
    log("", "")
    played = journey()
    past, before = logged(), {name: cards_of(played, name) for name in "AC"}
    route = yaml.safe_load(TRIP.read_text("utf-8"))
    route[key][1] |= longer
    route[key].insert(random.Random(seed).randint(1, 2), part | {"name": "New"})
    start(route)
    played = journey()
    assert (logged(), {name: cards_of(played, name) for name in "AC"}) == (past, before)
    new = cards_of(played, "New")
    assert new[0] not in (cards_of(played, name)[0] for name in "ABC")
    log("note: saved again")
    played = journey()
    assert (cards_of(played, "New"), cards_of(played, "C")) == (new, before["C"])


@pytest.mark.parametrize(
    ("before", "now", "found"),
    [
        ("aa", "ba", [0, 1]),
        ("aa", "baa", [None, 0, 1]),
        ("aaa", "axaa", [0, None, 1, 2]),
        ("abc", "acb", [0, 2, 1]),
        ("abc", "ac", [0, 2]),
        ("a", "aa", [0, None]),
    ],
)
def test_parts_with_no_name_are_found_by_their_ground_and_their_order(before, now, found):
    assert find_again(*([Likeness("", ground) for ground in parts] for parts in (before, now))) == found


def test_the_hexes_ahead_can_change_and_those_behind_cannot():
    start(HEXES)
    log("", "")
    past = logged()
    edit("hills, forest]", "hills, road, road, road]")
    assert (logged(), journey().run.days[0].to_go) == (past, "24")
    edit("[hills, hills,", "[hills, swamp,")
    assert "--amend" in prep("roll", TRIP).stderr


def test_each_stage_keeps_the_pace_that_was_ticked_for_it():
    stages = [STAGE | {"name": "A"}, STAGE | {"name": "B", "pace": "cautious"}]
    start({"system": "axx", "seed": 1, "party": {"travelers": 2}, "stages": stages})
    log("", "")
    edit(
        "- terrain: forest\n  miles: 36\n  halt: true\n  name: B",
        "- {terrain: road, miles: 9}\n- terrain: forest\n  miles: 36\n  halt: true\n  name: B",
    )
    for _ in range(2):
        assert [stage.pace for stage in journey().route.stages] == ["steady", "steady", "cautious"]
        log("note: saved again")


def test_a_spelling_that_is_mended_leaves_the_logged_days_alone():
    start(TWO_LEGS)
    log("", "")
    past = logged()
    edit("Ana, Bo", "Anna, Bo")
    assert (logged(), journey().now.party.travelers.names) == (past, ("Anna", "Bo"))
    log("note: saved again")
    edit("[Jakals]", "[Jackals]")
    assert (logged(), logged("threat")) == (past, ["Jakals"])


def test_another_party_at_the_start_stops_and_amend_keeps_what_was_told():
    start(TWO_LEGS)
    log("", "", "")
    told = logged("told")
    edit("Ana, Bo", "Ana, Bo, Cy")
    refusal = prep("roll", TRIP)
    assert refusal.exit_code == 2
    assert "trip.yaml:4: error: travelers: since it was logged, party travelers went from Ana, Bo to" in refusal.stderr
    assert prep("log", TRIP, "--amend", "--yes").exit_code == 0
    assert (logged("rations"), logged("told")) == ([17, 14], told)


@pytest.mark.parametrize("route", [TWO_LEGS, HEXES], ids=["caravan", "axx"])
def test_a_changed_ruling_changes_no_logged_day(route, monkeypatch):
    start(route)
    log("", "")
    before, archived = roll()["days"], roll(archive())
    monkeypatch.setitem(caravan_tables.RATIONS_A_MOUTH, caravan_tables.B, 3)
    for name, terrain in axx_tables.TERRAINS.items():
        monkeypatch.setitem(axx_tables.TERRAINS, name, terrain._replace(miles=6))
    assert roll()["days"][0] == before[0]
    assert roll()["days"][1] != before[1]
    assert roll(TRIP.with_suffix(".pdf")) == archived


def test_a_leg_that_runs_on_leaves_them_where_they_really_are():
    start(HEXES.replace("[hills, hills, hills, forest]", "[hills]") + "  - {terrain: road, miles: 120}\n")
    assert "108 to go" in log("", "")
    assert (journey().now.part, journey().now.done) == (1, 12)


def filled_sheet(**fields):
    assert prep("packet", TRIP).exit_code == 0
    return fill(
        Path("output/trip-players.pdf"),
        Path("filled.pdf"),
        {key.replace("_", "-"): text for key, text in fields.items()},
    )


def test_a_sheet_reads_in_after_a_leg_is_put_before_its_own():
    start(TWO_LEGS)
    filled_sheet(tick_2_pace_c=True, slip_1_ammunition="20 bolts", declared_rent="4 scrip (Duchess)")
    log("", "")
    edit("  - {name: Moor", "  - {name: Ford, distance: short, terrain: road, threat: standard}\n  - {name: Moor")
    assert prep("log", TRIP, "--sheet", "filled.pdf", "--yes").exit_code == 0
    saved = yaml.safe_load(TRIP.read_text("utf-8"))
    assert [leg.get("ticked") for leg in saved["legs"][1:]] == [None, {"pace": "slow"}]
    assert (journey().now.party.stocks["ammunition"], journey().now.party.rent) == (20, 4)


def test_the_slips_of_a_reprint_are_todays_stock_and_the_next_start_from_them():
    start(TWO_LEGS)
    log("", "")
    past = logged()
    filled_sheet(slip_1_rations="4", slip_2_rations="5", slip_2_other="A rope")
    assert prep("log", TRIP, "--sheet", "filled.pdf", "--yes").exit_code == 0
    (day,) = logged()
    assert day["outcome"].endswith("then the players counted rations 9")
    assert ([day | {"outcome": past[0]["outcome"]}], roll()["days"][1]["rations"]) == (past, 7)

    log("")
    filled_sheet()
    assert "change nothing" in prep("log", TRIP, "--sheet", "filled.pdf", "--yes").stdout
    filled_sheet(slip_1_rations="1")
    assert prep("log", TRIP, "--sheet", "filled.pdf", "--yes").exit_code == 0
    party = journey().now.party  # Of the 7 that were left, 3 were Ana's and 4 were Bo's.
    assert (party.stocks["rations"], party.slips["bo"]) == (5, {"rations": "4", "other": "A rope"})


def test_a_figure_from_the_arrival_is_not_left_stale():
    start(TWO_LEGS[: TWO_LEGS.index("  - {name: Moor")])
    log("", "", "", "", "9")
    assert "the 9 that you gave on arrival gives way to the days’ 12" in log("day 2", "rations -4", "n")
    assert roll()["arrival"]["rations"] == 9
    log("rations -4", "y")
    assert roll()["arrival"]["rations"] == 12


def test_two_edits_that_each_leave_the_days_alone_do_so_together():
    start(TWO_LEGS)
    log("", "")
    edit("distance: short", "distance: long")
    edit("[Ana, Bo]", "[Anna, Bo]")
    assert (logged("rations"), journey().now.party.travelers.names) == ([18], ("Anna", "Bo"))


def test_a_new_name_cannot_shake_off_a_wound():
    start(TWO_LEGS)
    log("", "wound Bo: a cut", "")
    edit("[Ana, Bo]", "[Ana, Beau]")
    assert "would be empty, and it was logged as “Bo wounded: a cut”" in prep("check", TRIP).stderr


ONE, TWO = "{title: One, day: 1, text: Hi}", "{title: Two, day: 4, text: Ho}"


def with_specials(*specials):
    leg = f"{{distance: long, terrain: trail, threat: standard, specials: [{', '.join(specials)}]}}"
    start(f"seed: 5\nparty: {{travelers: 2}}\nlegs: [{leg}]\n")


@pytest.mark.parametrize("edited", [TWO, f"{TWO}, {ONE}"])
def test_a_played_special_cannot_lose_its_place_in_the_list(edited):
    with_specials(ONE, TWO)
    log("", "", "2", "")
    edit(f"{ONE}, {TWO}", edited)
    assert "a Special that was played was moved or removed" in prep("check", TRIP).stderr


def test_a_special_can_be_added_ahead_and_one_behind_asks_for_amend():
    with_specials()
    log("", "2", "", "2", "")
    edit("specials: []", f"specials: [{TWO}]")
    assert [day["day"] for day in roll()["days"] if day["title"] == "Special: Two"]
    edit(TWO, f"{TWO}, {ONE}")
    assert "run prep log with --amend" in log("day 1", "rations +1")


def test_a_leg_with_no_name_can_grow_while_its_twin_is_added():
    leg = "  - {distance: short, terrain: trail, threat: standard}\n"
    start(f"seed: 5\nparty: {{travelers: 2}}\nlegs:\n{leg}")
    log("", "2", "")
    past = logged()
    edit("distance: short", "distance: long")
    edit("played: {1: {roll: 2}}}\n", "played: {1: {roll: 2}}}\n" + leg)
    assert logged() == past


def test_amend_asks_about_a_figure_from_the_arrival():
    start(TWO_LEGS[: TWO_LEGS.index("  - {name: Moor")])
    log("", "", "", "", "15")
    edit("rations: 20", "rations: 10")
    assert "the 15 that you gave on arrival gives way to the days’ 6" in prep("log", TRIP, "--amend", "--yes").stdout
    assert roll()["arrival"]["rations"] == 6


@pytest.mark.parametrize(("change", "spent"), [(("shards: -2", "shards: -3"), 3), (("rations: 20", "rations: 10"), 5)])
def test_amend_keeps_a_figure_from_the_arrival_only_if_the_days_count_it_as_before(change, spent):
    start(TWO_LEGS[: TWO_LEGS.index("  - {name: Moor")] + "arrival: {shards: 5}\n")
    log("", "shards -2", "", "")
    edit(*change)
    assert prep("log", TRIP, "--amend", "--yes").exit_code == 0
    assert roll()["arrival"]["shards"] == spent


def test_an_edit_that_changes_only_a_loss_of_shards_stops():
    start(TWO_LEGS.replace("rations: 20", "rations: 20, shards: 10"))
    log("", "shards -8", "")
    edit("shards: 10}", "shards: 1}")
    assert "would be “1 shard lost”, and it was logged as “8 shards lost”" in prep("check", TRIP).stderr


@pytest.mark.parametrize("times", [0, 2])
def test_a_line_of_the_log_that_is_missing_or_doubled_is_refused(times):
    start(TWO_LEGS)
    log("", "", "", "")
    *before, second, third = TRIP.read_text("utf-8").splitlines(keepends=True)
    start("".join([*before, second * times, third]))
    assert "log: this line has been altered" in prep("check", TRIP).stderr


def test_a_leg_that_waited_at_a_fork_stays_as_it_was_when_the_fork_is_deleted():
    fork = "  - either: [{name: High, terrain: hills, miles: 9}, {name: Low, terrain: hills, miles: 20}]\n"
    start(HEXES.replace("[hills, hills, hills, forest]", "[hills]") + fork + "  - {terrain: hills, miles: 30}\n")
    log("", "")
    edit(fork, "")
    forecast = roll()["days"][1]["remaining"]
    log("")
    assert (logged("progress")[0], logged("remaining")[1], forecast) == (6, 30 - 12, 30 - 12)


def test_a_leg_that_is_added_ahead_packs_no_more_kits_when_the_start_is_corrected():
    start(TWO_LEGS + "checklist: {outfitting: comprehensive}\n")
    log("", "")
    edit("  - {name: Moor", "  - {name: Waste, distance: long, terrain: trail, threat: standard}\n  - {name: Moor")
    edit("rations: 20", "rations: 20, purse: 50")
    assert prep("log", TRIP, "--amend", "--yes").exit_code == 0
    assert logged("purse") == [50]
    assert journey().start.party.stocks["road_kits"] == 2  # Half of the four days that they set out for.


def test_what_is_on_nobodys_slip_stays_with_the_party():
    start(TWO_LEGS.replace("rations: 20", "rations: 20, slips: {Ana: {rations: 12}, Bo: {rations: 8}}"))
    log("", "travelers -Ana, travelers +Cy", "")
    filled_sheet(slip_2_rations="5")
    assert "10 were on nobody's slip" in prep("log", TRIP, "--sheet", "filled.pdf", "--yes").stderr
    assert journey().now.party.stocks["rations"] == 18 + 5


def test_a_day_that_format_2_left_half_answered_is_pointed_out():
    text = (Path(__file__).parent.parent / "released/2/axx.yaml").read_text("utf-8")
    start("".join(line for line in text.splitlines(keepends=True) if not line.startswith("    10: {turn")))
    assert "Day 10 has answers, but was never confirmed" in prep("check", TRIP).stderr
