"""What players really do on a caravan journey, and what the log, the packet and the next route make of it."""

import html
import json
from pathlib import Path

import pytest
import yaml

from prep.campaign.archiving import attachments
from prep.campaign.pages.recap import recap_booklet
from prep.campaign.public_record import public_record
from prep.layout.parts import Card, Heading
from prep.play import opening
from prep.play.opening import open_route
from prep.render.html import job
from tests.filling import archive_of
from tests.layout.models import booklet_of, parts
from tests.support import prep, rolled

QUIET = {number: {"roll": 2} for number in range(1, 9)}
LEG = {"distance": "long", "terrain": "trail", "threat": "standard", "overrides": QUIET}
ROUTE = {
    "seed": 1,
    "party": {"travelers": 2, "pacas": ["Bess", "Ned"]},
    "supplies": {"rations": 40, "alcohol": 20, "shards": 9},
    "legs": [LEG],
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def played(turns, **keys):
    return ROUTE | {"legs": [LEG | {"played": turns}]} | keys


def column(route, key):
    return [day[key] for day in rolled(route)["days"]]


def log(route, *lines):
    if route:
        Path("trip.yaml").write_text(yaml.safe_dump(route), encoding="utf-8")
    result = prep("log", "trip.yaml", input="".join(f"{line}\n" for line in (*lines, "quit")))
    assert result.exit_code == 0, result.stderr
    return result


def saved():
    source = open_route(Path("trip.yaml"))
    return opening.journey_of(source, source.route.seed)


def recap():
    journey = saved()
    public = public_record(journey.graph, attachments(journey)[0], journey.game.rules.arrival)
    return html.unescape(job(recap_booklet(public, journey.game.rules.arrival, None, "a4")).html)


def test_a_change_comes_at_the_days_end_and_new_mouths_eat_from_the_next():
    turns = {1: {"change": {"rations": -5, "hirelings": 1}}, 3: {"change": {"rations": 10, "pacas": ["-Bess", "-Ned"]}}}
    # Four mouths; then five; then three.
    assert column(played(turns), "rations") == [31, 26, 31, 28, 25]


def test_a_rest_eats_and_drinks_and_makes_no_progress():
    route = played({2: {"rest": 2}})
    assert column(route, "event") == ["uneventful", "uneventful", "rest", "rest", *["uneventful"] * 3]
    assert column(route, "remaining") == [4, 3, 3, 3, 2, 1, 0]
    assert column(route, "rations") == [36, 32, 28, 24, 20, 16, 12]
    assert column(route, "alcohol") == [18, 16, 14, 12, 10, 8, 8]


def test_a_journey_that_is_given_up_ends_there():
    report = rolled(played({1: {"roll": 2}, 2: {"end": True}}))
    assert (report["status"], report["arrival"]["travel_days"], report["days"][-1]["remaining"]) == ("given_up", 2, 3)


def test_kits_follow_the_outfitting_that_was_really_ticked_and_the_plan_stays():
    route = played({1: {"roll": 8}, 2: {"roll": 8}}, played={"checklist": {"outfitting": "comprehensive"}})
    assert column(route, "road_kits")[:2] == [2, 1]  # Three for five days. At −1, both are storms.
    log(route)
    assert [day.facts["road_kits"] for day in saved().plan.run.days] == [1] * 5


@pytest.mark.parametrize(("lines", "second_leg"), [(["pace slow", ""], 1), (["", "pace slow"], 0)])
def test_a_pace_typed_at_departure_holds_on_every_leg_and_one_on_the_first_day_for_its_leg(lines, second_leg):
    log(ROUTE | {"legs": [LEG, LEG]}, *lines)
    days = saved().run.days
    assert {day.facts["modifier"] for day in days} == {1, second_leg}
    assert (days[0].facts["modifier"], days[-1].facts["modifier"]) == (1, second_leg)
    assert "checklist" not in yaml.safe_load(Path("trip.yaml").read_text("utf-8"))


def test_the_log_shows_a_scenes_notes_as_the_card_does():
    shown = " ".join(log(ROUTE, "", "4", "").stdout.split())
    met = saved().script["1/1"]
    assert met.wants
    assert f"wants: {met.wants}".lower() in shown.lower()


def test_the_log_shows_the_words_the_modifier_and_the_stocks_and_stays_on_a_day():
    result = log(ROUTE, "", "rations +3", "rations -1", "pacas -Bess")
    shown = " ".join(result.stdout.replace("|", "").split())
    assert saved().script["1/1"].aloud in shown
    assert all(text in shown for text in ("(modifier 0)", "4 to go · 36 rations left · Kits 1", "38 rations left"))
    assert "Day 2" not in shown
    assert saved().route.legs[0].played["1"].change.given() == {"rations": 2, "pacas": ("-Bess",)}


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("rations 12", "gain or a loss"),
        ("rations -37", "only 36 rations"),
        ("pacas -Zed", "none of them is called Zed"),
        ("preview", "Knowledge A"),
    ],
)
def test_an_answer_that_cannot_be_is_refused_and_not_saved(answer, said):
    assert said in log(ROUTE, "", answer).stderr
    assert not saved().route.legs[0].played


def test_the_recap_has_only_the_logged_days_and_what_the_players_did():
    special = {"specials": [{"title": "The ambush at the weir", "day": 4}]}
    log(ROUTE | {"legs": [LEG | special], "arrival": {"npcs": "Odo"}}, "", "rations +6, recap: Teo shot a deer.", "")
    page = recap()
    assert all(text in page for text in ("Day 1", "6 rations gained", "Teo shot a deer.", saved().script["1/1"].body))
    assert not any(text in page for text in ("Day 2", "ambush", "Arrival State"))


def test_with_nothing_logged_the_recap_has_no_days():
    log(ROUTE)
    assert "Day 1" not in recap()


def test_words_that_were_on_no_card_reach_the_recap_only_if_they_were_heard():
    log(ROUTE, "", "4", "")
    framing = saved().script["1/1"]
    assert (framing.body in recap(), saved().run.arrival["npcs"]) == (False, None)
    log(None, "back", "heard", "")
    assert (framing.body in recap(), saved().run.arrival["npcs"]) == (True, framing.seen)


def test_a_name_that_the_players_never_heard_is_not_offered():
    own = "scenes: {road_encounter: [{text: A beggar waves you down., name: Prince Aldo in disguise}]}"
    Path("mine.yaml").write_text(own)
    log(ROUTE | {"framings": "mine.yaml", "legs": [LEG | {"overrides": {1: {"roll": 4}}}]}, *[""] * 30)
    assert (saved().status, "A beggar" in recap(), "Aldo" in recap()) == ("arrived", True, False)


def test_a_packet_for_a_journey_under_way_starts_at_the_next_turn():
    leg = LEG | {"overrides": QUIET | {1: {"roll": 10}, 2: {"roll": 8}}}
    route = ROUTE | {"checklist": {"knowledge": "guide"}, "legs": [leg]}
    log(route)
    before = {card.kicker: card.title for card in parts(booklet_of(saved()), Card)}
    log(None, "", "preview", "", "")
    booklet = booklet_of(saved())
    cards = {card.kicker: card.title for card in parts(booklet, Card)}
    assert next(iter(cards)) == "Roll 3 · die 2"
    assert cards.items() <= before.items()
    assert {heading.tally for heading in parts(booklet, Heading) if heading.tally} == {
        "Their modifier −1\u2003Kits none\u2003Flee ☐\u2003Preview ☑"
    }
    assert all(text in str(booklet) for text in ("The story so far", "with 3 to go", "32 rations"))


def test_odds_start_from_where_the_party_is():
    log(ROUTE, "", "", "", "", "rations -24", "")  # All that four days have left of 40.
    odds = json.loads(prep("odds", "trip.yaml", "--json").stdout)
    # One day to go. Only a storm with no kit could delay them, and they have one.
    assert (odds["days_so_far"], odds["travel_days"], odds["hungry"]) == (4, {"5": pytest.approx(1)}, pytest.approx(1))
    assert odds["events"]["crisis"] == pytest.approx(0.1)
    assert json.loads(prep("odds", "trip.yaml", "--json", "--plan").stdout)["days_so_far"] == 0
    assert "go hungry on day 5" in prep("check", "trip.yaml").stderr


def next_route(route):
    result = prep("new", "next.yaml", "--from", archive_of(route, Path("a.pdf")))
    assert result.exit_code == 0, result.stderr
    return yaml.safe_load(Path("next.yaml").read_text("utf-8")), result.stderr


@pytest.mark.parametrize("words", ["Bess lost a shoe", "nobody died", "2 drowned"])
def test_the_next_route_reads_no_free_text_and_keeps_every_supply(words):
    supplies = {"ammunition": 40, "shards": 1500, "cargo": {"used": 4, "capacity": 20}}
    supplies["rentals"] = [{"name": "Odile", "per_day": 3}]
    route, said = next_route(ROUTE | {"supplies": supplies, "arrival": {"pacas": words, "shards": "1,200 spent"}})
    assert route["party"]["pacas"] == ["Bess", "Ned"]
    assert route["supplies"] == supplies | {"road_kits": 1}
    assert words in said
    assert "1,200 spent" in said


def test_the_next_route_has_the_logged_gains_and_losses_and_says_so():
    change = {"pacas": "-Bess", "hirelings": "+St. Elmo", "shards": -4}
    route, said = next_route(played({2: {"change": change}, 5: {"roll": 2}}))
    assert route["party"] == {"travelers": 2, "hirelings": ["St. Elmo"], "pacas": ["Ned"]}
    assert route["supplies"]["shards"] == 5
    assert "Crystal Shards: 9 → 5" in said
    assert "Pacas: Bess and Ned → Ned" in said


def test_the_next_route_has_the_table_and_the_framings_file_even_in_another_folder():
    Path("mine.yaml").write_text("tables: {clan: [Reed]}")
    log(ROUTE | {"framings": "mine.yaml", "threats": {"1-3": "Wolves", "4": "Geese"}})
    assert prep("archive", "trip.yaml").exit_code == 0
    assert prep("new", "later/next.yaml", "--from", "output/trip-archive.pdf").exit_code == 0
    assert yaml.safe_load(Path("later/next.yaml").read_text("utf-8"))["threats"] == {"1-3": "Wolves", 4: "Geese"}
    assert prep("check", "later/next.yaml").exit_code == 0
