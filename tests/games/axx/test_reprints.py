"""A packet for a journey under way shows the party as it now is, to the GM and to the players."""

import pytest

from prep.layout.parts import Grid
from prep.render.html import job
from tests.games.axx.paper import distances, headed
from tests.games.axx.pinned import air, fails, land, route, sea
from tests.layout.models import booklet_of, cards_of, gm_of, parts, text_of
from tests.support import journey_of, players_file

PARTY = {"travelers": ["Ana", "Bo"], "guide": {"name": "Ana", "str": 3}}
MOUNTS = [{"name": "Bess", "kind": "mount"}, {"name": "Tom", "kind": "mount"}]
GIVEN_UP = {1: fails("lost", give_up=True)}


def players(plan):
    journey = journey_of(plan)
    return players_file(journey)


def test_the_players_row_the_boats_on_the_rations_that_are_left():
    page = text_of(players(route(sea(played=GIVEN_UP), party=PARTY, supplies={"rations": 60})))
    for text in ("The boats", "27 miles a leg", "18 miles a leg", "Rations 56"):
        assert text in page
    assert "72" not in page


def test_the_players_learn_what_is_beneath_only_where_they_were_set_down():
    heron = [{"name": "Heron", "kind": "airship"}]

    def plan(later):
        return route(air(132, beneath="swamp", carriers=heron, played=GIVEN_UP), air(9, beneath=later, carriers=heron))

    assert "Swamp STR Check −4" in text_of(players(plan("desert")))
    assert job(players(plan("desert"))) == job(players(plan("road")))


def test_what_is_still_to_come_and_a_secret_count_leave_the_players_file_alone():
    stage = land(48, carriers=MOUNTS, played={1: {"check": 20}})
    ahead = {2: fails("breakdown", beast="foundered", guide="SECRET", change={"travelers": "-Bo"})}
    secret = route(stage | {"overrides": ahead}, party=PARTY, count={"name": "SECRET", "marks": 4})
    assert job(players(secret)) == job(players(route(stage, party=PARTY)))


def test_a_lost_guide_is_on_nobodys_pages():
    plan = route(land(played={1: {"check": 20, "change": {"travelers": "-Ana"}}}), land(), party=PARTY)
    assert "Ana" not in text_of(players(plan))
    assert "Ana" not in text_of(booklet_of(journey_of(plan)).pages[1])


def test_riders_who_now_walk_have_walking_miles_and_make_their_own_saves():
    plan = route(land(72, carriers=MOUNTS, played=GIVEN_UP), party=PARTY)
    second = cards_of(plan)[0]
    assert next(iter(distances(plan).items())) == ("Walking", ["18", "12", "6"])
    assert "☐ Ana ☐ Bo" in text_of(second)
    assert "Bess" not in text_of(second)


def test_the_cards_have_half_the_miles_for_as_long_as_a_mount_is_known_to_be_lame():
    plan = route(land(96, carriers=[MOUNTS[0] | {"lame": 2}, MOUNTS[1]]), party=PARTY)
    assert [card.kicker for card in cards_of(plan)[:3]] == ["Leg 1 · Slowed", "Leg 2 · Slowed", "Leg 3"]
    assert distances(plan)["Walking, or riding slowed"] == ["18", "12", "6"]
    assert "Bess is lame for 2 legs" in text_of(players(plan))


def test_a_special_that_is_behind_them_is_not_offered_again():
    specials = [{"title": "The mill", "mile": 12}, {"title": "The well", "mile": 13}]
    cards = text_of(list(headed(gm_of(route(land(specials=specials, played={1: {"check": 20}}))))))
    assert ("The mill" in cards, "The well" in cards) == (False, True)


def test_a_traveler_left_alone_is_not_told_of_a_guide():
    stage = {"terrain": "forest", "miles": 96, "overrides": {str(leg): {"check": 20} for leg in range(1, 9)}}
    route = {"system": "axx", "seed": 1, "party": {"travelers": 2}, "stages": [stage]}
    alone = journey_of(route | {"party": {"travelers": 1}})
    left = journey_of(route | {"stages": [stage | {"played": {"1": {"change": {"travelers": -1}}}}]})
    scenes = [day.scene for day in left.run.days[1:]]
    assert [left.script[scene].body for scene in scenes] == [alone.script[scene].body for scene in scenes]
    assert [left.script[scene].body for scene in scenes] != [left.plan.script[scene].body for scene in scenes]
    played = {str(leg): {"heard": True} for leg in range(2, 9)} | {"1": {"change": {"travelers": -1}}}
    told = journey_of(route | {"stages": [stage | {"played": played}]}).told
    assert [words.body for (words,) in told[1:]] == [alone.script[scene].body for scene in scenes]


@pytest.mark.parametrize("legs", [1, 2])
def test_a_resupply_that_the_run_sheet_has_counted_is_not_asked_for_again(legs):
    played = {1: {"check": 20}}
    plan = route(land(12, played=played), land(resupply={"rations": 9}, played=played if legs > 1 else {}))
    assert "Resupply first" not in text_of(booklet_of(journey_of(plan)))
    assert ("Resupply first" in text_of(players(plan))) == (legs == 1)
    assert "Stage 1: Steady" not in text_of(players(plan))


@pytest.mark.parametrize(("miles", "last"), [(72, {}), (72, {"end": True}), (12, {})])
@pytest.mark.parametrize("carriers", [[], MOUNTS])
def test_a_beast_that_joined_on_the_road_is_among_the_carriers_of_each_stage(miles, last, carriers):
    played = {1: {"check": 20, "change": {"packs": "+Dobbin"}} | last}
    plan = route(land(miles, halt=True, played=played), land(), party=PARTY | {"carriers": carriers})
    table = next(table for table in parts(players(plan), Grid) if table.columns[2].label == "Carried by")
    assert ["Dobbin" in text_of(row) for row in table.rows] == [True, True]
