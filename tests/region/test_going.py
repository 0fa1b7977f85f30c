"""The step between two journeys, and what the world remembers."""

import json
from fractions import Fraction

import pytest

import prep as package
from prep.campaign.archiving import attachments
from prep.campaign.pages.recap import recap_booklet
from prep.campaign.public_record import public_record
from prep.core.errors import BadInputError, NotUnderstoodError
from prep.layout.in_campaign import events_of_the_day
from prep.layout.part_heading import known_here
from prep.play.opening import journey_of, open_route
from prep.play.report import roll_of
from prep.recording.logbook import Logbook
from prep.region.corrections import notices_for_the_next
from prep.region.going import Order, prepare_to_go
from tests.layout.models import text_of
from tests.region.campaigns import EELS, SALT, Table
from tests.support import players_file, prep

WIDE_EELS = EELS.replace("hex_miles: 6", "hex_miles: 18")
QUIET = "2"
"""In caravan, at a modifier of 0 or -1: a day's progress or two, and no cost."""


@pytest.fixture
def salt(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Table(tmp_path, SALT)


@pytest.fixture
def eels(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Table(tmp_path, EELS)


def legs(journey):
    return [(leg.to, leg.days) for leg in journey.route.legs]


def specials(journey):
    return [(special.title, special.day) for leg in journey.route.legs for special in leg.specials]


@pytest.mark.usefixtures("no_scenery", "no_gm_pages")
def test_go_archives_the_last_journey_writes_the_next_and_prints_it(salt):
    assert prep("go", "Ashwell").stdout.splitlines()[0] == "01-to-ashwell.yaml"
    salt.log(QUIET)
    result = prep("go", "vessen", "--wait", 3, "--change", "rations +30, purse -12", "--change", "wound Teo: a cut")
    assert [line.split(" (")[0] for line in result.stdout.splitlines()] == [
        "02-to-vessen.yaml",
        *(f"output/{name}.pdf" for name in ("02-to-vessen-gm", "02-to-vessen-players")),
        *(f"output/{name}.pdf" for name in ("01-to-ashwell-archive", "01-to-ashwell-recap")),
    ]
    party, first = salt.newest.start.party, json.loads(prep("roll", "--json").stdout)["days"][0]
    assert (party.stocks["rations"], party.purse, party.wounds) == (60 - 5 + 30, 140 - 12, {"Teo": "a cut"})
    assert (first["campaign_day"], first["date"]) == (5, "25 Reaping")
    assert salt.path.read_text(encoding="utf-8") == SALT
    assert (
        json.loads(prep("roll", "output/01-to-ashwell-archive.pdf", "--json").stdout)["days"][0]["date"] == "21 Reaping"
    )


def test_a_journey_is_an_ordinary_route_that_needs_no_region(salt, tmp_path):
    before = roll_of(salt.go("Vessen"))
    salt.path.unlink()
    assert roll_of(journey_of(open_route(tmp_path / "01-to-vessen.yaml"))) == before
    assert prep("packet", "01-to-vessen.yaml", "--format", "md").exit_code == 0
    assert before.seed == "31-1"


@pytest.mark.usefixtures("no_scenery", "no_gm_pages")
def test_an_unfinished_journey_is_asked_about_and_no_answer_changes_nothing(salt):
    salt.go("Vessen")
    before = salt.files()
    for flags, typed in (((), ""), ((), "\n"), (("--yes",), ""), ((), "t\n")):
        result = prep("go", "Two Wells", *flags, input=typed)
        assert (result.exit_code, salt.files()) == (2, before)
        assert "--arrived" in result.stderr
    assert prep("go", "Two Wells", input="a\n").stdout.startswith("02-to-two-wells.yaml")
    assert salt.newest.route.origin == "Vessen"


@pytest.mark.usefixtures("no_scenery", "no_gm_pages")
def test_a_step_that_cannot_be_saved_changes_nothing(salt, tmp_path):
    salt.edit("seed: 31\n", "")
    salt.go("Vessen")
    salt.log(QUIET, QUIET)
    (tmp_path / "output" / "01-to-vessen-recap.pdf").mkdir(parents=True)
    before = salt.files()
    assert prep("go", "Two Wells", "--yes").exit_code == 1
    assert prep("go", "Two Wells", "--yes", "--change", "rations -500").exit_code == 2
    assert prep("go", "Two Wells", "--yes", "--way", 7).exit_code == 2
    assert "time in town" in prep("go", "Two Wells", "--yes", "--wait", 2).stderr
    assert salt.files() == before


def test_days_that_are_only_assumed_tell_the_players_nothing(salt):
    salt.go("Two Wells")
    salt.log("")
    salt.go("Vessen", unfinished="arrived")
    first = salt.campaign.journey(1)
    days = roll_of(first).days
    assert first.status == "arrived"
    assert [bool(day.told) for day in days] == [True] + [False] * (len(days) - 1)
    assert not any(day.deeds for day in first.run.days[1:])
    assert salt.newest.route.region.first_day == len(days) + 1


def test_a_journey_that_is_replaced_is_kept_if_it_was_edited(salt, tmp_path):
    salt.go("Vessen", wait=2, changes=["rations +5"])
    second = salt.go("Two Wells", unfinished="replace")
    assert {path.name for path in tmp_path.iterdir()} == {"region.yaml", "01-to-two-wells.yaml"}
    assert (second.route.region.first_day, second.route.supplies.rations) == (3, 65)
    salt.edit("title: To Two Wells", "title: My own", second.source.path)
    edited = second.source.path.read_bytes()
    third = salt.go("Two Wells", unfinished="replace", wait=0, changes=["rations +1"])
    assert (tmp_path / "replaced-01-to-two-wells.yaml").read_bytes() == edited
    assert (third.route.region.first_day, third.route.supplies.rations) == (1, 61)
    assert list(salt.campaign.journeys) == [1]


@pytest.mark.parametrize(("goal", "expected"), [("Ashwell", [("Ashwell", 2)]), ("Vessen", [("Vessen", 3)])])
def test_a_caravan_turns_aside_at_its_share_of_the_days(salt, goal, expected):
    salt.go("Vessen")
    salt.log(QUIET, QUIET, "9|flee", QUIET)
    onward = salt.go(goal, unfinished="turn_aside")
    last = salt.campaign.journey(1)
    assert (roll_of(last).status, len(last.run.days), legs(onward)) == ("turned_aside", 4, expected)
    assert (onward.route.from_camp, onward.route.region.first_day) == (True, 5)
    assert onward.start.party.stocks["alcohol"] == 0  # Four drank at each of four Camps: the last night was one too.
    assert onward.dice.rules.start.fled


def test_axx_turns_aside_in_the_middle_of_a_hex_and_the_count_goes_on(eels):
    eels.go("Tern Quay")
    first = eels.log("check 2|mishap lost|give_up|progress 9")
    back = eels.go("Kettleford", unfinished="turn_aside")
    assert [(stage.terrain or stage.hexes, stage.total_miles) for stage in back.route.stages] == [
        ("road", 3),
        (("road",), 6),
    ]
    assert back.route.count.filled == first.now.party.marks > 0
    assert back.dice.rules.start.wear.gave_up
    assert len(back.start.party.carriers) == 2
    assert eels.go("Tern Quay", unfinished="arrived").route.count is None


def test_waiting_runs_up_rent_and_mends_beasts_and_nobody_eats(salt, tmp_path):
    salt.edit("purse: 140", "purse: 140, rentals: [{name: Biscuit, per_day: 2.5}]")
    party = salt.go("Vessen", wait=4).start.party
    assert (party.purse, party.stocks["rations"]) == (130, 60)
    eels = Table(tmp_path / "eels", EELS.replace("Tom, kind: mount", "Tom, kind: mount, lame: 3, shod: false"))
    journey = eels.go("Tern Quay", wait=2)
    assert [(each.lame, each.shod) for each in journey.start.party.carriers] == [(0, True), (1, True), (0, True)]
    assert (journey.route.count.marks, journey.route.count.filled) == (6, 0)


def test_a_road_becomes_a_prior_trip_only_from_end_to_end(salt):
    def knowledge(journey):
        return [journey.route.ticks(leg)["knowledge"] for leg in journey.route.legs]

    salt.go("Vessen")
    salt.log(QUIET, QUIET)
    assert knowledge(salt.go("Harrow Ford", unfinished="turn_aside")) == ["map", "prior_trip"]
    assert knowledge(salt.go("Vessen", unfinished="arrived")) == ["prior_trip", "map"]
    assert knowledge(salt.go("Ashwell", unfinished="arrived")) == ["prior_trip"]


def test_a_special_waits_at_its_spot_from_either_end_and_is_played_once(salt):
    salt.edit("day: 2, text", "day: 3, text")
    assert specials(salt.go("Two Wells", via=["The Oak Trail"])) == [("The Toll That Isn't", 3)]
    salt.log(QUIET)
    assert specials(salt.go("Ashwell", unfinished="turn_aside")) == []
    salt.go("Two Wells", unfinished="arrived")
    assert specials(salt.go("Harrow Ford", via=["The Oak Trail"], unfinished="arrived")) == [("The Toll That Isn't", 1)]
    assert specials(salt.go("Two Wells", via=["The Oak Trail"], unfinished="arrived")) == []


@pytest.mark.parametrize(
    ("answer", "is_found"), [("heard yes", True), ("", False), ("recap: We saw the burned mill", True)]
)
def test_a_hidden_place_on_a_hex_path_is_a_special_and_is_found_when_told(eels, answer, is_found):
    eels.edit('hex: "0203"', 'hex: "0301"')
    (stage,) = eels.go("Tern Quay").route.stages
    assert [(each.title, each.mile) for each in stage.specials] == [("The burned mill", 9)]
    eels.log(f"check 20|{answer}")
    assert ("The burned mill" in [place["name"] for place in eels.ways()["places"]]) is is_found
    back = eels.go("Kettleford").route.stages
    assert [stage.to for stage in back] == ["The burned mill", "Kettleford"][not is_found :]
    assert not any(stage.specials for stage in back)


def test_a_heading_says_what_happened_last_time_and_who_lives_there(salt):
    salt.go("Ashwell")
    salt.log("4|met Odo the tinker|recap: They mended his wheel")
    away = salt.go("Vessen")
    assert "Odo" not in text_of(known_here(away.route, 0))
    assert "Old Pell, at Ashwell" in text_of(known_here(away.route, 0))
    heading = text_of(known_here(salt.go("Harrow Ford", unfinished="arrived").route, 1))
    for words in ("Journey 1, 21 Reaping", "Road Encounter", "They mended his wheel", "Odo the tinker"):
        assert words in heading
    cast = salt.go("Two Wells", via=["The Oak Trail"], unfinished="arrived").route.cast
    assert [member.name for member in cast] == ["Provost Crake"]


def test_a_places_text_closes_only_the_journey_that_first_reaches_it(salt):
    def closing(journey):
        return [day.day for day in roll_of(journey).days if "Two stone pumps" in day.framing]

    first = salt.go("Two Wells")
    assert closing(first) == [len(first.run.days)]
    assert "You arrive at Two Wells. Two stone pumps" in roll_of(salt.log(*[""] * 9)).days[-1].told
    salt.go("Vessen")
    assert closing(salt.go("Two Wells", unfinished="arrived")) == []


def test_an_event_comes_on_its_day_or_is_told_of_after_a_wait(salt):
    route = salt.go("Vessen", wait=12).route
    assert [events_of_the_day(route, day) for day in (1, 2, 4)] == [
        [("While they waited", "The autumn fair, at Vessen.")],
        [],
        [("Today", "Crake takes the wells. Her riders chain the pumps at Two Wells, and charge for water.")],
    ]
    assert "Day 1 (3 Fallow)" in (shown := prep("log", input="\n\n\n\n\nquit\n").stdout)
    assert "Today: Crake takes the wells" in shown


def test_a_correction_to_an_earlier_journey_is_shown_and_reaches_no_further(salt):
    first = salt.go("Ashwell").source.path
    salt.log(QUIET)
    second = salt.go("Vessen").source
    assert list(notices_for_the_next(salt.campaign.journey(1))) == []
    result = prep("log", first.name, input="day 1\nrations -7\nquit\n")
    assert "rations 55 → 48" in result.stderr
    assert "rations 55 → 48" in prep("check", "region.yaml").stderr
    assert second.path.read_bytes() == second.content


def test_a_renamed_place_and_road_keep_the_party_and_the_past(salt):
    salt.go("Vessen")
    salt.log(QUIET, QUIET)
    salt.edit("Ashwell", "Ashenwell")
    salt.edit("The Ore Tramway", "The Old Rails")
    back = salt.go("Harrow Ford", unfinished="turn_aside")
    assert legs(back) == [("Ashenwell", 1), ("Harrow Ford", 1)]
    assert back.route.legs[1].checklist.knowledge == "prior_trip"


@pytest.mark.parametrize(
    ("now", "at"),
    [
        ("Ashenwell, kind: village, at: [3.2, 5.3]", "Ashenwell"),
        ("Ashenwell, kind: village, at: [3, 3.5]", None),
        ("Ashenwell, kind: village, hidden: true, at: [3.2, 5.3]", None),
    ],
)
def test_a_renamed_place_may_move_a_little_unless_it_is_hidden(salt, now, at):
    salt.go("Ashwell")
    salt.log(QUIET)
    salt.edit("Ashwell, kind: village, at: [3, 5]", now)
    salt.edit("Ashwell", "Ashenwell")
    if at:
        assert salt.ways()["at"] == at
    else:
        with pytest.raises(BadInputError, match="Ashwell"):
            salt.ways()


def test_a_table_by_terrain_that_lacks_one_says_so_with_no_word_of_stages(tmp_path):
    (tmp_path / "t.csv").write_text("d2,Forest,Hills,Mountain,Swamp,Plain,Sea\n1,a,b,c,d,e,f\n2,g,h,i,j,k,l\n", "utf-8")
    with pytest.raises(BadInputError, match="a table for each terrain, but none for road"):
        Table(tmp_path, EELS + "threats: t.csv\n").go("Tern Quay")


def test_a_check_changed_on_the_road_goes_on_when_they_turn_aside_and_can_be_ticked_anew(salt):
    salt.go("Vessen")
    salt.log(QUIET, f"{QUIET}|watch active, pace fast")
    on = salt.go("Harrow Ford", unfinished="turn_aside").route
    assert {(on.ticks(leg)["watch"], on.ticks(leg)["pace"]) for leg in on.legs} == {("active", "fast")}
    prep("log", input="pace slow\n\nquit\n")
    assert salt.log(QUIET).played[0].days[0].rations == on.supplies.rations  # At a Slow pace they live off the land.


def test_a_journey_that_replaces_another_sets_out_as_that_one_was_logged_to(salt):
    salt.go("Vessen")
    prep("log", input="watch none, rations 50, alcohol 9, cargo used 2\n\nquit\n")
    route = salt.go("Two Wells", unfinished="replace", changes=["alcohol +4"]).route
    assert (route.checklist.watch, route.supplies.rations, route.supplies.cargo.used) == ("none", 50, 2)
    assert route.supplies.alcohol == 16 + 4


def test_a_count_that_was_run_on_stays_so_in_a_journey_that_replaces_it(tmp_path):
    eels = Table(tmp_path, EELS)
    eels.go("Tern Quay")
    eels.edit("# count:", "count:", eels.go("Gallowmere", unfinished="arrived").source.path)
    assert eels.go("Kettleford", unfinished="replace").route.count.name == "The provost's riders"


def test_the_pace_that_was_ticked_goes_on_when_they_turn_aside(tmp_path):
    eels = Table(tmp_path, WIDE_EELS)
    eels.edit("\nstages:", "\nplayed: {checklist: {pace: cautious}}\nstages:", eels.go("Tern Quay").source.path)
    eels.log("")
    on = eels.go("Gallowmere", unfinished="turn_aside").route
    assert {on.pace_on(stage) for stage in on.stages} == {"cautious"}


def test_cargo_that_is_declared_at_the_log_goes_on(salt):
    salt.go("Ashwell")
    prep("log", input="cargo used 4, cargo capacity 10\n\nquit\n")
    assert salt.go("Vessen", unfinished="arrived").route.supplies.cargo.given() == {"used": 4, "capacity": 10}


@pytest.mark.usefixtures("no_scenery", "no_gm_pages")
def test_going_by_a_hidden_place_says_that_the_players_will_see_it(salt):
    assert "hidden" not in prep("go", "Vessen").stderr
    assert "shows The Glass Stair" in prep("go", "Vessen", "--replace", "--via", "The Glass Stair").stderr


def test_a_guide_who_handed_over_has_their_bonuses_in_a_later_journey(tmp_path):
    eels = Table(tmp_path, WIDE_EELS)
    eels.go("Tern Quay")
    eels.log("guide Pike STR -1 wis 3")
    assert eels.go("Gallowmere", unfinished="turn_aside").route.party.guide.given() == {
        "name": "Pike",
        "str": -1,
        "wis": 3,
    }
    eels.log("guide Maren")
    party = eels.go("Kettleford", unfinished="turn_aside").route.party
    assert [(each.name, each.str) for each in (party.guide, *party.other_guides)] == [("Maren", 2), ("Pike", -1)]


@pytest.mark.parametrize("travelers", ["[Maren, Oswin, Pike]", "3"])
def test_hard_going_outlasts_a_turning_aside(tmp_path, travelers):
    eels = Table(tmp_path, WIDE_EELS.replace("[Maren, Oswin, Pike]", travelers))
    eels.go("Tern Quay")
    (weakened,) = eels.log("check 1, mishap 7").run.days[0].facts["weakened"]
    assert weakened.endswith("Weakened by hard going, until a safe rest")
    on = eels.go("Gallowmere", unfinished="turn_aside", changes=["purse +1"])
    assert weakened in on.run.days[0].facts["weakened"]
    assert not on.start.party.wounds


@pytest.mark.parametrize(("safe", "wait", "weakened"), [("yes", 0, ()), ("no", 0, ("Pike",)), ("no", 1, ())])
def test_a_safe_arrival_or_a_day_in_town_is_a_safe_rest(tmp_path, safe, wait, weakened):
    eels = Table(tmp_path, WIDE_EELS.replace("party:\n", "party:\n  weakened: [Pike]\n"))
    eels.edit("\nstages:", f"\narrival: {{safe: {safe}}}\nstages:", eels.go("Tern Quay").source.path)
    eels.log("check 20", "check 20")
    assert eels.go("Kettleford", wait=wait).route.party.weakened == weakened


def test_one_who_leaves_the_party_is_no_longer_listed_as_weakened(tmp_path):
    eels = Table(tmp_path, WIDE_EELS)
    eels.go("Tern Quay")
    eels.log("check 1, mishap 7, traveler Oswin")
    assert eels.go("Gallowmere", unfinished="turn_aside").route.party.weakened == ("Oswin",)
    assert not eels.go("Gallowmere", unfinished="replace", changes=["travelers -Oswin"]).route.party.weakened


def test_weakened_that_is_cleared_on_arrival_is_over(tmp_path):
    eels = Table(tmp_path, WIDE_EELS.replace("party:\n", "party:\n  weakened: [Pike]\n"))
    eels.edit("\nstages:", '\narrival: {safe: no, weakened: ""}\nstages:', eels.go("Tern Quay").source.path)
    eels.log("check 20", "check 20")
    assert not eels.go("Kettleford").route.party.weakened


def test_a_guide_who_leaves_in_town_guides_no_more_and_has_their_bonuses_on_coming_back(tmp_path):
    eels = Table(tmp_path, WIDE_EELS)
    assert not eels.go("Tern Quay", changes=["travelers -Maren"]).route.party.guide.given()
    guide = eels.go("Kettleford", unfinished="arrived", changes=["travelers +Maren, guide Maren"]).route.party.guide
    assert (guide.name, guide.str) == ("Maren", 2)


def test_a_guide_for_one_leg_has_their_bonuses_in_a_later_journey(tmp_path):
    eels = Table(tmp_path, WIDE_EELS)
    eels.go("Tern Quay")
    eels.log("guide Pike str 1, check 20", "guide Maren, check 20")
    assert eels.go("Kettleford", changes=["guide Pike"]).route.party.guide.given() == {"name": "Pike", "str": 1}


def test_bonuses_are_logged_once(tmp_path):
    eels = Table(tmp_path, EELS.replace("hex_miles: 6", "hex_miles: 36"))
    eels.go("Tern Quay")
    journey = eels.log("guide Pike str -1, check 15", "guide Maren, check 15", "guide pike, check 15")
    first, second, third = (turn.days[0].result for turn in journey.played)
    assert first == third == second - 3  # Maren has STR +2.


@pytest.mark.parametrize(
    ("gained", "unfinished", "then"),
    [("cart", "arrived", "cart"), ("cart", "turn_aside", "cart"), ("hired", "arrived", "cargo_paca")],
)
def test_a_cart_gained_on_the_road_is_kept_and_a_hired_ride_ends_on_arrival(salt, unfinished, gained, then):
    salt.go("Vessen")
    salt.log(f"{QUIET}, transport {gained}")
    assert salt.go("Two Wells", unfinished=unfinished).route.checklist.transport == then


def test_one_who_is_hired_on_the_road_is_paid_from_the_next_day(salt):
    start = salt.go("Vessen").start.party
    now = salt.log(f"{QUIET}, hirelings +Odo, rent Odo 3|rent The cart 0.5", f"{QUIET}, rest 1").now.party
    assert now.purse == start.purse - 3 * start.rent - 2 * 3.5
    assert salt.go("Harrow Ford", unfinished="turn_aside").start.party.rent == start.rent + 3.5


def test_a_rent_can_be_taken_back_but_one_that_is_not_paid_can_not_be_ended(salt):
    salt.go("Vessen")
    assert salt.log(f"{QUIET}, rent Odo 3|rent Odo 0|rent Pim 1|rent Pim 2").now.party.rentals == (("Pim", 2),)
    with pytest.raises(NotUnderstoodError, match="They pay none for Odo"):
        salt.log("rent Odo 0")


def test_a_check_given_as_shopping_is_pointed_to_the_log(salt):
    with pytest.raises(BadInputError, match="Setting out"):
        salt.go("Vessen", changes=["transport cart"])


def test_they_arrive_before_they_rest_when_the_cards_words_are_not_told(tmp_path):
    eels = Table(tmp_path, WIDE_EELS.replace("places:\n", "places:\n  - {name: Tern Quay, text: Gulls.}\n"))
    eels.go("Tern Quay")
    last = eels.log("check 20", "check 1, mishap 7, rest 2").played[-1]
    assert [day.event == "rest" for day in last.days] == [False, False, True, True]  # A failed Check loses a day.
    assert ["Gulls" in words.aloud for words in last.told] == [False, True, False, False]


def test_they_arrive_before_they_rest(tmp_path):
    eels = Table(tmp_path, WIDE_EELS.replace("places:\n", "places:\n  - {name: Tern Quay, text: Gulls.}\n"))
    eels.go("Tern Quay")
    journey = eels.log("check 20", "check 20, rest 2")
    assert ["Gulls" in words.aloud for turn in journey.played for words in turn.words] == [False, True, False, False]
    record = public_record(journey.graph, attachments(journey)[0], journey.game.rules.arrival)
    recap = text_of(recap_booklet(record, journey.game.rules.arrival, None, "a4").pages)
    assert recap.count("You arrive") == 1
    assert recap.index("You arrive") < recap.index("Day 3")
    assert eels.campaign.standing.past.visits[-1].last_day == 2


def test_what_was_typed_for_an_unconfirmed_day_becomes_a_secret_note_when_they_turn_aside(salt):
    salt.go("Vessen")
    logged = salt.log(QUIET)
    book = Logbook(logged)
    book = book.answer(book.stop, "purse +7, note: Teo is followed")
    book.journey.source.save_over(logged.source)
    on = salt.go("Two Wells", unfinished="turn_aside")
    assert on.route.legs[0].notes.endswith("Teo is followed. 7 into the purse.")
    assert on.start.party.purse == logged.now.party.purse
    assert "followed" not in text_of(players_file(on).pages)
    assert "followed" in salt.go("Harrow Ford", unfinished="replace").route.legs[0].notes


def test_by_way_of_the_road_that_they_are_on_is_no_detour(salt):
    salt.go("Vessen")
    salt.log(QUIET, QUIET)
    assert legs(salt.go("Ashwell", via=["The Ore Tramway"], unfinished="turn_aside")) == [("Ashwell", 1)]


def test_a_road_beside_the_hexes_is_offered_though_it_is_a_little_longer(tmp_path):
    hexes = [f"0{x}0{y} hills" for x in range(1, 8) for y in range(1, 6)] + ['0203 town "Ash"', '0503 town "Elm"']
    road = {"name": "The Drove", "between": ["Ash", "Elm"], "terrain": "trail", "miles": 100}
    region = {"system": "axx", "seed": 1, "start": "Ash", "party": {"travelers": 2}, "hex_miles": 18}
    ways = Table(tmp_path, region | {"hexes": "\n".join(hexes), "roads": [road]}).ways("Elm")["ways"]
    assert "By The Drove" in [way["name"] for way in ways]


def test_new_shopping_for_a_replaced_journey_says_what_it_undoes(salt):
    salt.go("Vessen", changes=["rations +5", "purse -2"])
    going = prepare_to_go(salt.campaign, Order("Vessen", changes=["purse -2", "alcohol +1"], unfinished="replace"))
    assert "No longer done before setting out: rations +5." in going.remarks


ADDED = "- {name: A detour, to: %s, distance: long, terrain: trail, threat: standard}\n\n# Those who"


@pytest.mark.usefixtures("no_scenery", "no_gm_pages")
def test_a_leg_that_the_gm_adds_leaves_the_party_at_its_end(salt):
    path = salt.go("Ashwell").source.path
    salt.edit("\n# Those who", ADDED % "The Moon", path)
    assert 'no place called "The Moon"' in prep("go", "Harrow Ford", "--arrived").stderr
    assert prep("go", "Harrow Ford", "--arrived", input="two wells\n").exit_code == 0
    assert salt.newest.route.origin == "Two Wells"


def test_the_party_can_turn_aside_from_a_leg_that_the_gm_added(salt):
    salt.edit("\n# Those who", ADDED % "Vessen", salt.go("Ashwell").source.path)
    salt.log(QUIET, QUIET, QUIET)
    assert {place["name"]: place["days"] for place in salt.ways()["places"]}.items() >= {
        "Ashwell": 2,
        "Vessen": 3,
    }.items()
    assert legs(salt.go("Vessen", unfinished="turn_aside")) == [("Vessen", 3)]
    salt.log(QUIET)
    assert legs(salt.go("Vessen", unfinished="turn_aside")) == [("Vessen", 2)]


@pytest.mark.parametrize(
    ("roads", "expected"),
    [
        ([{"miles": 48}], [("short", 2)]),
        ([{"miles": 49}], [("standard", 3)]),
        ([{"miles": 120}], [("long", 5)]),
        ([{"miles": 130}], [("standard", 3)] * 2),
        ([{"miles": 20, "terrain": "wilderness"}, {"miles": 28, "terrain": "road"}], [("short", 1)]),
    ],
)
def test_a_caravan_road_in_miles_follows_ruling_14(tmp_path, roads, expected):
    ends = [["A", "B"]] if len(roads) == 1 else [["A", "J"], ["J", "B"]]
    listed = [{"between": pair, "terrain": "trail", **road} for pair, road in zip(ends, roads, strict=True)]
    places = ["A", "B", {"name": "J", "kind": "junction"}]
    journey = Table(tmp_path, {"party": {"travelers": 2}, "start": "A", "places": places, "roads": listed}).go("B")
    assert [(leg.distance, leg.days) for leg in journey.route.legs] == expected
    assert [leg.to for leg in journey.route.legs] == [""] * (len(expected) - 1) + ["B"]


def test_a_caravans_sea_route_is_a_road_with_hired_transport(salt):
    salt.edit("roads:\n", "roads:\n  - {between: [Harrow Ford, Vessen], road: sea, miles: 60}\n")
    (leg,) = (route := salt.go("Vessen").route).legs
    assert (leg.terrain, leg.days, route.ticks(leg)["transport"]) == ("road", 2, "hired")


def test_an_axx_road_is_reversed_with_its_special_at_the_same_spot(tmp_path):
    road = {
        "between": ["A", "B"],
        "hexes": "plain, forest, swamp",
        "specials": [{"title": "Mill", "hex": 1}],
        "resupply": {"rations": 3},
    }
    region = {"system": "axx", "party": {"travelers": 2}, "start": "B", "places": ["A", "B"], "roads": [road]}
    (stage,) = Table(tmp_path, region).go("A").route.stages
    assert (stage.hexes, stage.specials[0].mile, stage.resupply.given()) == (
        ("swamp", "forest", "plain"),
        Fraction(15),
        {},
    )


@pytest.mark.usefixtures("no_scenery", "no_gm_pages")
def test_python_has_the_same_verbs(salt, tmp_path):
    region = package.load_region()
    assert [way.name for way in region.ways("Vessen").ways] == ["By Ashwell", "By Two Wells"]
    route, gm, players = region.go("Vessen", tmp_path / "out", way=2, change="rations +1")
    assert package.load(route).roll().days[0].rations == 61 - 5
    assert all(path.read_bytes().startswith(b"%PDF") for path in (gm, players, *region.atlas(tmp_path / "out")))
    with pytest.raises(BadInputError):
        region.go("Ashwell")


def test_a_party_is_on_foot_from_losing_its_last_paca_until_it_buys_one(salt):
    salt.go("Ashwell")
    salt.log("pacas -Biscuit")
    assert salt.go("Vessen").route.checklist.transport == "on_foot"
    journey = salt.go("Vessen", unfinished="replace", changes=["pacas +Dumpling, hirelings +Pim", "rent Pim 2.5"])
    assert (journey.route.checklist.transport, journey.start.party.rent) == ("cargo_paca", 2.5)


@pytest.mark.usefixtures("no_scenery", "no_gm_pages")
def test_a_replacement_keeps_its_way_to_the_same_place_and_leaves_no_stale_packet(salt, tmp_path):
    salt.go("Vessen", way=2)
    assert legs(salt.go("Vessen", unfinished="replace"))[0][0] == "Two Wells"
    assert legs(salt.go("Vessen", unfinished="replace", way=1))[0][0] == "Ashwell"
    prep("go", "Ashwell", "--replace")
    prep("go", "Two Wells", "--replace")
    assert {path.name for path in (tmp_path / "output").iterdir()} == {
        f"01-to-two-wells-{kind}.pdf" for kind in ("gm", "players")
    }


@pytest.mark.parametrize(("answer", "is_told"), [("5", True), ("5, heard no", False)])
def test_a_places_text_is_told_whatever_the_last_die_shows(salt, answer, is_told):
    salt.edit("kind: village, at: [3, 5]", "at: [3, 5], text: Ash falls.")
    salt.go("Ashwell")
    assert roll_of(salt.log(answer)).days[0].told == ("You arrive at Ashwell. Ash falls." if is_told else "")


@pytest.mark.parametrize(
    ("road", "lost", "miles_a_day"),
    [("road: sea, miles: 144", "wind fair", 18), ("road: air, beneath: forest, miles: 240", "pace steady", 24)],
)
def test_a_vessel_that_was_given_up_stays_gone_however_often_they_turn_aside(eels, road, lost, miles_a_day):
    eels.edit("start: Kettleford", "start: Tern Quay")
    eels.edit("road: sea, miles: 18, carriers: [{name: The Tern, kind: ship}]", road)
    eels.go("Mast Island")
    half = eels.log(f"{lost}|check 2|mishap lost|give up|progress 72").now.done
    eels.go("Tern Quay", unfinished="turn_aside")
    assert eels.log("check 20").now.done == miles_a_day
    assert {"name": "Tern Quay", "days": half / miles_a_day - 1} in eels.ways()["places"]


def test_a_party_that_loses_its_own_ship_on_open_water_rows_ashore(eels):
    eels.edit("carriers: [{name: Dapple", "carriers: [{name: The Eel, kind: ship}, {name: Dapple")
    eels.edit("start: Kettleford", "start: Tern Quay")
    eels.go("Mast Island")
    eels.log("wind fair|check 2|mishap lost|give up The Eel|progress 8")
    route = eels.go("Mast Island", unfinished="turn_aside").route
    assert {route.carriers(stage)[0].name for stage in route.stages} == {"The boats"}


def test_a_count_that_ended_on_arrival_runs_on_without_being_typed_again(eels):
    eels.go("Gallowmere")
    path = eels.go("Kettleford", unfinished="arrived").source.path
    eels.edit("# count:", "count:", path)
    count = eels.newest.route.count
    assert (count.name, count.marks, count.filled) == (
        "The provost's riders",
        6,
        eels.campaign.journey(1).now.party.marks,
    )


def test_a_place_that_is_found_in_a_correction_is_shown_as_a_difference(eels):
    eels.edit('hex: "0203"', 'hex: "0301"')
    path = eels.go("Tern Quay").source.path
    eels.log("check 20")
    assert "didn't find last time" in eels.go("Kettleford").route.stages[0].notes
    assert "found none → The burned mill" in prep("log", path.name, input="day 1\nheard\nquit\n").stderr
