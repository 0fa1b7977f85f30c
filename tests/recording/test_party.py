"""The party goes whole from day to day, and from journey to journey."""

import random
from pathlib import Path

import pytest
import yaml

from prep.campaign.archiving import attachments
from prep.campaign.pages.book import Chapter, book_booklet
from prep.core.party import Carrier, Party
from prep.games.bookkeeping import group_as_written
from prep.layout.parts import Entry
from tests.generate import axx, caravan
from tests.layout.models import parts, words
from tests.recording.table import TRIP, go_on, journey, log, logged, recap, roll, start
from tests.support import prep
from tests.web.client import Screen, words_of

QUIET = {
    "distance": "standard",
    "terrain": "trail",
    "threat": "standard",
    "overrides": {n: {"roll": 2} for n in (1, 2, 3)},
}
WITH_RENTS = {
    "seed": 1,
    "party": {"travelers": ["Mags", "Wren"], "hirelings": ["Odo"], "pacas": ["Moss", "Tuft"]},
    "supplies": {
        "purse": 10,
        "cargo": {"used": 5, "capacity": 20},
        "rentals": [{"name": "Two cargo Pacas", "per_day": 4}, {"name": "Odo the guide", "per_day": 3}],
    },
    "checklist": {"transport": "cargo_paca"},
    "legs": [QUIET],
}
PURSUIT = {
    "system": "axx",
    "seed": 1,
    "party": {"travelers": 2},
    "count": {"name": "Riders", "kind": "pursuit", "marks": 5, "public": True, "text": "They are caught."},
}
HORSES = [{"name": name, "kind": "mount"} for name in ("Bess", "Tom", "Ned", "Pip")]


def riders(*legs, miles=200):
    stage = {"terrain": "road", "miles": miles, "played": dict(enumerate(legs, 1))}
    return {"system": "axx", "seed": 1, "party": {"travelers": list("ABCD"), "carriers": HORSES}, "stages": [stage]}


# Cut in two at any day.

SHARED = [{"wounds": {"Ana": "a cut"}}, {"change": {"purse": -7, "rations": 3}}, {"change": {"travelers": "+Cy"}}]
SHARED += [{"supplies": {"slips": {"Bo": {"rations": "2", "other": "A rope"}}}}, {"change": {"travelers": 1}}, {}]
TYPED = {
    "caravan": [
        {"change": {"pacas": "-Moss"}},
        {"change": {"hirelings": "-Odo", "shards": 4}},
        {"roll": 7},
        {"rest": 1},
    ],
    "axx": [
        *({"check": 1, "mishap": "breakdown", "beast": beast} for beast in (1, 2, 4, 6)),
        {"check": 1, "mishap": "breakdown", "beast": 2, "unload": True},
        {"change": {"mounts": "+Ash", "packs": 1}},
        {"guide": {"name": "Bo", "wis": 2}},
    ],
}


def cut_short(game, rng):
    route = {"caravan": caravan, "axx": axx}[game].route(rng) | {"version": 3, "seed": rng.randrange(1000)}
    key = "legs" if game == "caravan" else "stages"
    route["party"] = {"travelers": ["Ana", "Bo"]}
    route["supplies"] = {"rations": 30, "purse": "20.5"}
    if game == "caravan":
        route["party"] |= {"hirelings": ["Odo", "Pim"], "pacas": ["Moss", "Tuft"]}
        route["supplies"] |= WITH_RENTS["supplies"] | {"alcohol": 9}
    else:
        beasts = [
            {"name": "Roans", "kind": "mount", "factor": "1.5", "body": 2, "carries": 2, "feed": 2, "load": "8 slots"}
        ]
        route["party"] |= {"guide": {"name": "Ana", "str": 1}, "carriers": [*beasts, {"kind": "pack"}]}
        route["count"] = {"name": "Riders", "marks": 40}
        route[key].insert(0, {"terrain": "hills", "miles": 100})
        route[key].append({"terrain": "hills", "miles": 400})
    for part in route[key]:
        part.pop("overrides", None)
    start(route)
    turns = [turn.place for turn in journey().course if not turn.is_quiet][:6]
    for place in turns[: rng.randint(1, len(turns))]:
        typed = rng.choice(TYPED[game]) | rng.choice(SHARED) or {"note": "Quiet"}
        route[key][place.part].setdefault("played", {})[place.name] = typed
    start(route)


def with_everyone_named(party):
    """A route can't name only some of a group, so it numbers the others."""
    groups = {key: group_as_written(getattr(party, key), key[:-1]) for key in ("travelers", "hirelings", "pacas")}
    return party._asdict() | groups


def test_the_party_that_sets_out_again_is_the_party_that_stopped():
    parties = []
    for game in ("caravan", "axx"):
        for seed in range(25):
            cut_short(game, random.Random(seed))
            stopped = journey().now.party
            go_on(name=f"{game}-{seed}.yaml")
            assert with_everyone_named(journey(Path(f"{game}-{seed}.yaml")).start.party) == with_everyone_named(stopped)
            parties.append(stopped)
    # A field that is added to either and never set here would go untested.
    carriers = [carrier for party in parties for carrier in party.carriers]
    for kind, values in ((Party, parties), (Carrier, carriers)):
        for field, usual in kind._field_defaults.items():
            assert any(getattr(value, field) != usual for value in values), field


# What can't be.


@pytest.mark.parametrize(
    ("route", "answer", "said"),
    [
        (WITH_RENTS, "road kits -2", "They have only 1 Road Kit"),
        (WITH_RENTS, "pacas -3", "They have only 2 Pacas"),
        (WITH_RENTS, "pacas -Mos", "none of them is called Mos"),
        (WITH_RENTS, "wound Meg: a cut", "none of them is called Meg"),
        (riders(), "travelers -Boo", "none of them is called Boo"),
        (riders(), "mounts -Bes", "Use Bess, Tom, Ned or Pip"),
        (riders(), "travelers -1", "It matters which of them it is. Give the name"),
        (riders(), "mounts -5", "They have only 4 mounts"),
    ],
)
def test_a_change_that_cannot_be_is_questioned(route, answer, said):
    start(route)
    assert said in log("", answer)
    assert not any(part.played for part in journey().route.parts)


def test_a_misspelled_loss_in_a_file_is_an_error_in_both_games():
    start(riders({"check": 20, "change": {"travelers": "-Boo", "mounts": "-Bes"}}))
    assert [line.partition("called ")[2][:3] for line in prep("check", TRIP).stderr.splitlines()] == ["Boo", "Bes"]


def test_too_great_a_loss_in_a_file_has_one_sum_and_a_notice():
    played = {1: {"change": {"road_kits": -2}}, 2: {"change": {"road_kits": 2}}, 3: {"roll": 2}}
    start(WITH_RENTS | {"legs": [QUIET | {"played": played}]})
    assert "they have only 1 Road Kit" in prep("check", TRIP).stderr
    assert (roll()["arrival"]["road_kits"], go_on()[0]["supplies"]["road_kits"]) == (2, 2)


# The purse, rent and wounds.


def test_rent_comes_out_of_the_purse_and_ends_with_whom_it_was_for():
    start(WITH_RENTS)
    log("", "hirelings -Odo, pacas -Moss", "", "pacas -Tuft, purse +0.5", "", "2", "")
    assert (logged("rent"), logged("purse")) == ([7, 2, None], [3, 1.5, 1.5])
    assert roll()["arrival"]["rent"] == 9
    assert "Odo left the party" in recap()
    home, _ = go_on("--back")
    assert (home["checklist"]["transport"], home["checklist"]["knowledge"]) == ("on_foot", "prior_trip")
    assert home["supplies"] == {"road_kits": 1, "purse": 1.5, "cargo": {"used": 5}}


def test_the_purse_can_be_a_debt_and_is_asked_for_on_arrival():
    start(WITH_RENTS)
    assert "Purse [-11]" in log("", "", "", "", *[""] * 11, "-8")
    assert go_on()[0]["supplies"]["purse"] == -8


def test_the_odds_count_the_rent_that_is_still_owed():
    start(WITH_RENTS)
    log("", "hirelings -Odo, pacas -2", "")
    assert yaml.safe_load(prep("odds", "--json", TRIP).stdout)["mean_rent"] == 7


def test_a_wound_lasts_until_it_is_healed_and_is_on_both_files():
    start(WITH_RENTS)
    log("", "wound mags: a broken wrist", "wound Moss: lame", "", "wound Moss: none", "")
    assert journey().now.party.wounds == {"Mags": "a broken wrist"}
    assert prep("packet", TRIP, "--format", "md").exit_code == 0
    assert all("Mags: a broken wrist" in path.read_text("utf-8") for path in Path("output").glob("*.md"))
    assert go_on()[0]["party"]["wounds"] == {"Mags": "a broken wrist"}


# The Count and the beasts.


@pytest.mark.parametrize(
    ("miles", "legs", "count", "said"),
    [(96, 4, 4, "4 of 5, and goes on"), (48, 4, None, "3 of 5 when they arrived"), (96, 5, None, "filled")],
)
def test_a_count_goes_on_unless_they_arrived_or_it_filled(miles, legs, count, said):
    played = {leg: {"check": 20, "count_check": 20, "end": leg == legs} for leg in range(1, legs + 1)}
    start(PURSUIT | {"stages": [{"terrain": "forest", "miles": miles, "played": played}]})
    following, remarks = go_on()
    assert following.get("count") == (count and PURSUIT["count"] | {"filled": count})
    assert said in remarks


def test_four_who_walked_beside_two_horses_walk_home():
    start(riders({"check": 20, "change": {"mounts": ["-Tom", "-Ned"]}}, {"check": 20}))
    go_on("--back")
    assert roll("next.yaml")["days"][0]["progress"] == 24


def test_a_horse_that_was_led_is_still_led():
    start(riders({"check": 1, "mishap": "breakdown", "beast": "lame", "mount": "Tom", "unload": True}))
    assert go_on()[0]["party"]["carriers"] == [
        horse | ({"led": True} if horse["name"] == "Tom" else {}) for horse in HORSES
    ]


def test_the_odds_of_a_journey_under_way_count_a_resupply():
    second = QUIET | {"low_touch": True, "resupply": {"rations": 50}}
    start({"seed": 1, "party": {"travelers": 2}, "supplies": {"rations": 6}, "legs": [QUIET, second]})
    log("", "", "", "")
    assert (logged("rations")[-1], yaml.safe_load(prep("odds", "--json", TRIP).stdout)["hungry"]) == (0, 0)


# What is written on arrival.


def test_what_is_written_on_arrival_lasts_and_one_person_is_one_entry():
    arrival = {"clues": "The Coilers are buying ovens", "npcs": "Old Pell (told her son is dead)", "wounds": "Mags 1"}
    cast = [{"name": "Old Pell", "wants": "News of her son"}]
    first = {"seed": 1, "party": {"travelers": 3}, "cast": cast, "arrival": arrival}
    start(
        first
        | {
            "legs": [
                {
                    "distance": "short",
                    "terrain": "road",
                    "threat": "standard",
                    "played": {1: {"roll": 2, "met": "Old Pell"}},
                }
            ]
        }
    )
    second, _ = go_on(name="second.yaml")
    assert second["notes"] is None
    start(second | {"arrival": {"npcs": "Old Pell: sent a letter"}}, Path("second.yaml"))
    third, _ = go_on(after=Path("second.yaml"), name="third.yaml")
    assert third["party"]["wounds"] == {"party": "Mags 1"}
    assert third["memory"][0]["clues"] == [{"clue": "The Coilers are buying ovens", "day": 1}]

    start(third | {"cast": ["Old Pell"]}, Path("third.yaml"))
    (pell,) = journey(Path("third.yaml")).narration.words.cast
    assert pell.wants == ""
    assert "Told her son is dead" in pell.before
    assert "Sent a letter" in pell.before

    chapters = [
        Chapter(each.game, each.graph, attachments(each)[0], None) for each in map(journey, (TRIP, Path("second.yaml")))
    ]
    index = [words(entry.content) for entry in parts(book_booklet("All", chapters, "a4").pages[-1], Entry)]
    (entry,) = (line for line in index if "Pell" in line)
    assert "told her son is dead" in entry.lower()
    assert "sent a letter" in entry.lower()


def test_a_tick_promises_no_kits_to_a_party_that_carried_none_over():
    start(WITH_RENTS | {"checklist": {"outfitting": "basic"}})
    log("", "road kits -1", "", "", "")
    start(go_on()[0], Path("second.yaml"))
    assert prep("packet", "second.yaml", "--format", "md").exit_code == 0
    page = Path("output/second-players.md").read_text("utf-8")
    assert page.count("You have none, unless you buy more.") == 2
    assert "for the trip" not in page


def test_whoever_joins_on_the_road_is_known_by_name_on_later_days():
    start(riders())
    log("", "20, travelers +Odo, mounts +Clover", "", "2, mishap hard going, traveler Odo", "wound Odo: a cut", "")
    assert journey().now.party.wounds == {"Odo": "a cut"}
    assert logged("weakened")[1] == ["Odo Weakened by hard going, until a safe rest"]
    log("20, travelers -Odo, mounts -Clover", "")
    party = journey().now.party
    assert (party.travelers.names, party.wounds, len(party.carriers)) == (("A", "B", "C", "D"), {}, 4)


def test_a_hireling_who_joined_can_leave():
    start(WITH_RENTS)
    log("", "hirelings +Pim", "", "hirelings -Pim", "")
    assert logged("rations_used") == [5, 11]
    assert journey().now.party.hirelings.names == ("Odo",)


@pytest.mark.parametrize(("route", "first", "second"), [(WITH_RENTS, "Mags", "Wren"), (riders(), "A", "B")])
def test_a_wound_that_is_struck_out_on_arrival_is_healed(route, first, second):
    start(route)
    log("", f"wound {first}: a cut", f"wound {second}: a cough", "end", "")
    screen = Screen(TRIP.resolve(), "play").send("", {"wounds": f"{first}: a cut"})
    assert go_on()[0]["party"]["wounds"] == {first: "a cut"}
    screen.send("", {"wounds": ""})
    assert "wounds" not in go_on(name="other.yaml")[0]["party"]


def test_the_browser_says_how_the_party_has_changed_when_it_starts_the_next_journey():
    start(WITH_RENTS)
    log("", "pacas -Tuft, end", "")
    screen = Screen(TRIP.resolve(), "play").send("next").send("way home")
    assert "Pacas: Moss and Tuft → Moss" in words_of(screen.get(screen.response.location))


def test_a_paca_with_no_name_is_no_excuse_for_a_mistyped_one():
    start(WITH_RENTS | {"party": {"travelers": ["Mags"], "pacas": 1}})
    assert "none of them is called Meg. Use Mags, Paca or party" in log("", "wound Meg: a cut", "wound paca: lame", "")
    assert journey().now.party.wounds == {"Paca": "lame"}


def test_a_second_wound_adds_to_the_first():
    start(WITH_RENTS)
    log(
        "",
        "wound Mags: a cut",
        "",
        "wound mags: a burn",
        "wound Wren: a bite",
        "wound Wren: none",
        "wound Wren: a sting",
        "",
    )
    assert journey().now.party.wounds == {"Mags": "a cut and a burn", "Wren": "a sting"}


def test_a_wound_that_is_written_as_a_sentence_is_kept_whole():
    start(WITH_RENTS | {"arrival": {"wounds": ["Mags's arm is broken", "Wren: a cut"]}})
    assert go_on()[0]["party"]["wounds"] == {"Mags": "Mags's arm is broken", "Wren": "a cut"}
