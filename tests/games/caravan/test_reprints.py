"""A journey under way is told and printed for the party as it now is."""

import pytest

from prep.games.caravan import library
from prep.layout.parts import Heading, Picture
from prep.layout.route_map import RouteMap
from prep.printing.players_file import players_booklet, players_view
from tests.layout.models import gm_of, parts, text_of
from tests.support import journey_of, players_file

LEG = {"distance": "long", "terrain": "trail", "threat": "standard", "flavor": "mountain", "travel_days": 7}


def route(seed, party, first_day):
    return {"seed": seed, "party": party, "supplies": {"rations": 90}, "legs": [LEG | {"played": {"1": first_day}}]}


def test_only_the_cards_that_need_a_lost_paca_get_new_words_which_can_then_be_told():
    ours = (each for natural in range(1, 11) for each in library.situations("mountain", natural))
    untrue = {situation.title for situation in ours if "paca" in situation.needs.facts}
    redrawn = []
    for seed in range(12):
        trip = route(seed, {"travelers": 2, "pacas": 1}, {"change": {"pacas": -1}})
        journey = journey_of(trip)
        trip["legs"][0]["played"] |= {rolled.value.place.name: {"heard": True} for rolled in journey.ahead}
        told = {turn.place: turn.told[0] for turn in journey_of(trip).history}
        for place, printed in journey.plan.narration.words.situations.items():
            now = journey.narration.words.situations.get(place)
            if now and place.name != "1" and printed.title in untrue:
                assert now.title not in untrue
                redrawn += [(told[place].aloud, journey.script[str(place)].aloud)] if place in told else []
            elif now:
                assert now == printed
    assert redrawn
    assert all(was_told == reprinted != "" for was_told, reprinted in redrawn)


def test_a_reprint_has_the_mouths_and_the_checklist_of_today():
    trip = route(1, {"travelers": ["Ada", "Bram", "Cora"]}, {"change": {"travelers": "-Bram"}})
    trip["legs"][0]["played"]["1"]["checklist"] = {"pace": "fast"}
    run_sheet = str(gm_of(trip).pages[0])
    assert all(text in run_sheet for text in ("2 travelers", "Pace: Fast", "modifier −1"))
    page = players_file(journey_of(trip)).pages[0]
    assert players_view(journey_of(trip)).turns[-1].after.party.travelers == (2, ("Ada", "Cora"))
    assert all(text in str(page.blocks) for text in ("2 travelers", "Fast", "Modifier is −1"))


def test_an_open_transport_is_not_logged_as_a_paca_that_they_lack():
    journey = journey_of({"seed": 1, "party": {"travelers": 2}, "legs": [LEG]})
    assert "transport open (B)" in journey.game.prompts.departure_lines(journey.overview)[0]
    assert "transport" not in journey.game.prompts.departure_to_keep(journey.overview)["checklist"]


@pytest.mark.parametrize("supplies", [{}, {"rations": 90}])
@pytest.mark.parametrize("has_ended", [False, True])
def test_a_finished_journeys_odds_are_marked_as_the_plans(has_ended, supplies):
    run_sheet = text_of(gm_of(route(1, {"travelers": 2}, {"end": has_ended}) | {"supplies": supplies}).pages[0])
    assert (run_sheet.count("by the plan"), "the plan’s exact odds" in run_sheet) == (2 * has_ended, has_ended)


def test_a_resupply_is_not_printed_again_once_its_leg_has_begun():
    trip = route(1, {"travelers": 2}, {"roll": 2})
    trip["legs"] = [trip["legs"][0] | {"resupply": {"rations": 7}}, LEG | {"resupply": {"rations": 8}}]
    for printed in (text_of(gm_of(trip)), text_of(players_file(journey_of(trip)))):
        assert ("Rations +7" in printed, "Rations +8" in printed) == (False, True)


@pytest.mark.parametrize("own_map", [None, b"a picture"])
def test_the_players_map_marks_where_they_are(own_map):
    journey = journey_of(route(1, {"travelers": 2}, {"roll": 2}))
    booklet = players_booklet(journey.game, players_view(journey), own_map, "a4")
    assert [mark.text for drawn in parts(booklet, RouteMap) for mark in drawn.marks] == ["Day 1: now here"]


def test_hirelings_and_pacas_are_named_until_they_leave():
    trip = route(1, {"travelers": 2, "hirelings": ["Odo"], "pacas": ["Bess", "Ned"]}, {"change": {"pacas": "-Ned"}})
    for page in (gm_of(trip).pages[0], players_file(journey_of(trip)).pages[0]):
        assert "Odo (hireling); Bess (Paca)" in text_of(page)


def test_each_way_of_a_fork_says_where_it_ends_and_the_run_sheet_keeps_its_map():
    ways = [LEG | {"name": "High", "to": "Crag"}, {"name": "Low", "legs": [LEG, LEG | {"to": "Weir"}]}]
    trip = {"seed": 1, "party": {"travelers": 2}, "legs": [LEG, {"either": ways}, LEG, LEG]}
    booklet = gm_of(trip)
    kickers = [heading.kicker.partition(" · 7 ")[0] for heading in parts(booklet.pages[1], Heading)]
    assert kickers[1:4] == [
        "Leg 2a · only by High, to Crag",
        "Leg 2b.1 · only by Low",
        "Leg 2b.2 · only by Low, to Weir",
    ]
    assert "To Weir." in text_of(players_file(journey_of(trip)))
    assert any(isinstance(picture.drawing, RouteMap) for picture in parts(booklet.pages[0], Picture))
