"""Seeded campaigns in which nothing goes to plan, and what the players get of them."""

from itertools import pairwise
from math import dist
from random import Random

import pytest

from benchmarks import regions
from prep.campaign.archiving import attachments
from prep.campaign.pages.recap import recap_booklet
from prep.campaign.public_record import public_record
from prep.region.atlas import atlas_booklet
from tests.region.campaigns import EELS, SALT, Table
from tests.support import players_file, prep


def with_specials(rng, system, on_hexes):
    if on_hexes:
        region = regions.of_hexes(rng, system, 18)
        cells = [f"{rng.randrange(2, 12):02}{rng.randrange(2, 12):02}" for _ in range(25)]
        return region | {
            "places": [{"name": f"Lair {nth}", "hex": cell, "hidden": True} for nth, cell in enumerate(cells)]
        }
    region = regions.of_roads(rng, system, 9)
    region["places"][1]["kind"] = "junction"
    for nth, road in enumerate(region["roads"]):
        road["specials"] = [{"title": f"Scene {nth}", "text": "It happens."}]
    return region


def specials_played(journey):
    days = journey.run.days
    in_caravan = [day.title.partition(": ")[2] for day in days if day.event == "special"]
    return [*in_caravan, *(title for day in days for title in day.facts.get("specials") or ())]


def place_reached(journey):
    """On the map, from the last day's figures alone."""
    day, route = journey.run.days[-1], journey.route
    points, share = route.region.parts[day.ends_in].points, 1 - day.left / float(route.parts[day.ends_in].length)
    return points, share


@pytest.mark.usefixtures("no_way_odds")
@pytest.mark.parametrize(("system", "on_hexes"), [("caravan", False), ("axx", True)])
def test_over_thirty_journeys_nothing_jumps_and_no_special_comes_twice(tmp_path, system, on_hexes, seed=1):
    rng = Random(seed)
    table = Table(tmp_path, with_specials(rng, system, on_hexes))
    names, waits, unfinished, came_from = list(table.campaign.region.stops.values()), [], None, ""
    names = [name for name in names if not name.startswith("Lair")]
    for _ in range(30):
        campaign = table.campaign
        here = (campaign.on_arrival if unfinished == "arrived" else campaign.standing).spot.place
        goal = (
            came_from if came_from not in ("", here) and rng.random() < 0.3 else rng.choice(sorted(set(names) - {here}))
        )
        waits.append(rng.randrange(3) if here else 0)
        table.go(goal, wait=waits[-1], unfinished=unfinished)
        unfinished, came_from = rng.choice(["arrived", "turn_aside"]), here or came_from
        if unfinished == "turn_aside":
            table.log(*[""] * rng.randrange(1, 3))
    journeys = list(map(table.campaign.journey, range(1, 31)))
    assert sum(journey.status == "turned_aside" for journey in journeys) >= 5
    for (last, following), wait in zip(pairwise(journeys), waits[1:], strict=True):
        assert following.route.region.first_day == last.route.region.first_day + len(last.run.days) + wait
        had, has = last.now.party, following.start.party
        assert (has.stocks, has.travelers, has.pacas, has.wounds) == (had.stocks, had.travelers, had.pacas, had.wounds)
        (points, share), start = place_reached(last), following.route.region.parts[0].points[0]
        if share == 1:
            assert following.route.origin == last.route.place_after(last.now.part)
        behind = [dist(a, start) + dist(start, b) - dist(a, b) < 1e-3 for a, b in pairwise(points)].index(True)
        walked = sum(dist(a, b) for a, b in pairwise([*points[: behind + 1], start]))
        assert walked / sum(dist(a, b) for a, b in pairwise(points)) == pytest.approx(share, abs=0.02)
    played = [title for journey in journeys[:-1] for title in specials_played(journey)]
    assert len(played) == len(set(played)) >= 5


SECRETS = {
    SALT: [
        ("seed: 31", "seed: 31\nnotes: It is all a dream."),
        ("notes: The assay house is watched.", "notes: Nobody watches., description: '%%A den of spies%%'"),
        ("The Glass Stair", "The Iron Pit"),
        ("places:\n", "places:\n  - {name: Far Tower, at: [-9, 30], hidden: true, description: Tall.}\n"),
        (
            "roads:\n",
            "roads:\n  - {name: The Tunnel, between: [Harrow Ford, Vessen], miles: 5, terrain: road, hidden: true}\n",
        ),
        ("Crake takes the wells, day: 16", "The moon falls, day: 2"),
        ("public: true}", "public: true, text: The fair is a trap.}"),
        ("Provost Crake", "Baron Teal"),
        ("wants: News of her son", "wants: Revenge"),
        ("threat: hostile,", "threat: hostile, notes: Bones., specials: [{title: Bones}],"),
    ],
    EELS: [
        ("0201 plain", '0201 plain ruin "Gallowmere"'),
        ("0601 forest", '0601 forest "A dragon"'),
        ('hex: "0203"', 'hex: "0104"'),
        ("The provost's riders", "The plague"),
        ("miles: 18,", "miles: 18, notes: It leaks., beneath: swamp,"),
        ("places:\n", "events: [{name: The moon falls, day: 2}]\nplaces:\n"),
    ],
}
TRIPS = {SALT: ["Ashwell", "Vessen", "Harrow Ford"], EELS: ["Tern Quay", "Mast Island", "Gallowmere"]}


def all_that_the_players_get(table, goals, die):
    made = []
    for goal in goals:
        journey = table.go(goal, unfinished="turn_aside")
        made.append(players_file(journey))
        logged = table.log(f"{die}|text: A long day.|heard card")
        record = public_record(logged.graph, attachments(logged)[0], logged.game.rules.arrival)
        made += [players_file(logged), recap_booklet(record, logged.game.rules.arrival, None, "a4")]
        made.append(atlas_booklet(table.campaign.standing, "a4", for_players=True))
    return made


@pytest.mark.usefixtures("no_way_odds")
@pytest.mark.parametrize(("region", "die"), [(SALT, "roll 2"), (EELS, "check 20")], ids=["salt", "eels"])
def test_what_the_players_get_is_the_same_whatever_is_hidden(tmp_path, region, die):
    plain, secret = Table(tmp_path / "plain", region), Table(tmp_path / "secret", region)
    for old, new in SECRETS[region]:
        secret.edit(old, new)
    assert all_that_the_players_get(secret, TRIPS[region], die) == all_that_the_players_get(plain, TRIPS[region], die)
    assert atlas_booklet(secret.campaign.standing, "a4", False) != atlas_booklet(plain.campaign.standing, "a4", False)
    for table in (plain, secret):
        prep("atlas", "--region", table.path, "-o", table.folder)
    assert len({(table.folder / "region-atlas-players.pdf").read_bytes() for table in (plain, secret)}) == 1
