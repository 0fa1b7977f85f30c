"""A journey under way is told and printed for the party as it now is."""

import pytest

from prep.games.caravan import library
from prep.printing.players_file import players_view
from tests.layout.models import gm_of, text_of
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
