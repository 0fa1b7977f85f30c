"""The GM's file keeps to its pages, and has room for all that changes."""

import json
from random import Random

import pytest
import yaml

from prep.layout.parts import Card, Grid
from tests.generate import axx, caravan
from tests.layout.models import booklet_of, parts
from tests.paper import flaws, lacking, pages_of, printed, squeezed
from tests.support import EXAMPLES, journey_of, prep

PAPERS = ["a4", "letter"]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("options", "most"), [((), 8), (("--brief",), 5)])
def test_the_salt_road_keeps_to_its_pages(paper, options, most, tmp_path):
    gm, _ = printed(EXAMPLES / "salt-road.yaml", tmp_path, "--paper", paper, *options)
    pages = pages_of(gm)
    in_front = next(nth for nth, page in enumerate(pages) if squeezed("Spare days · Leg") in page)
    assert in_front <= most
    assert squeezed(f"Pages 1 to {in_front} are enough") in pages[0]
    assert all(squeezed("For the GM only") in page for page in pages)
    for words in ("Day Die Result To go Rations Alcohol Kits", "Each stone shows", "On arrival"):
        assert squeezed(words) in pages[0]


@pytest.mark.parametrize("paper", PAPERS)
def test_low_touch_is_one_page_with_every_row_and_two_for_the_players(paper, tmp_path):
    gm, players = printed(EXAMPLES / "low-touch.yaml", tmp_path, "--paper", paper)
    assert (len(pages_of(gm)), len(pages_of(players))) == (1, 2)
    days = json.loads(prep("roll", "--json", EXAMPLES / "low-touch.yaml").stdout)["days"]
    # A natural 2 with modifiers from −5 to +5 is every result from 1 to 7.
    assert days[0]["natural"] == 2
    events = "Tailwind|Uneventful|Discovery|Road Encounter|Transport Obstacle|Terrain Hazard|Weather Hazard"
    assert not lacking(gm, *events.split("|"), *days[0]["framing"].split(". "))
    assert flaws(gm) == flaws(players) == []


@pytest.mark.parametrize("generator", [caravan, axx])
def test_the_run_sheet_of_three_parts_is_one_page(generator, tmp_path):
    routes = (generator.route(Random(seed)) for seed in range(50))
    route = next(route for route in routes if len(route.get("legs") or route["stages"]) == 3)
    first, second, *_ = pages_of(printed(route, tmp_path, "--paper", "letter")[0])
    assert squeezed("On arrival") in first
    assert squeezed("1 of 3") in second


def test_every_card_that_the_run_does_not_reach_has_a_row():
    """The run sheet has rows for the first two of a leg, and every card has blanks of its own."""
    journey = journey_of(yaml.safe_load((EXAMPLES / "salt-road.yaml").read_text(encoding="utf-8")))
    booklet = booklet_of(journey)
    table = next(grid for grid in parts(booklet.pages[0], Grid) if grid.style == "run")
    spare_rows = [row.cells[1].content for row in table.rows if row.style != "band" and not row.cells[0].content]
    unreached = [[card.place for card in leg.rolls if not card.turn] for leg in journey.narration.cards.legs]
    assert spare_rows == [[place.name] for places in unreached for place in places[:2]] != []
    tags = {card.place: card.tag for card in parts(booklet, Card)}
    assert all(tags[place].count("____") == 2 for places in unreached for place in places)


def test_a_long_title_leaves_the_footer_its_warning(tmp_path):
    leg = {"distance": "short", "terrain": "road", "threat": "standard"}
    gm, players = printed({"title": "Far " * 40, "seed": 1, "party": {"travelers": 2}, "legs": [leg]}, tmp_path)
    assert all(squeezed("For the GM only") in page for page in pages_of(gm))
    assert all(squeezed("For the players") in page for page in pages_of(players))


def forked(**keys):
    leg = {"distance": "short", "terrain": "road", "threat": "standard"}
    ways = [
        leg | {"name": "High"},
        leg | {"name": "Low", "distance": "standard", "specials": [{"title": "Toll", "day": 1}]},
    ]
    return {"seed": 1, "party": {"travelers": 2}, "legs": [leg, {"either": ways, "take": "High"}], **keys}


def test_a_way_that_the_plan_does_not_take_has_rows_too(tmp_path):
    sheet = pages_of(printed(forked(), tmp_path)[0])[0]
    for words in ("By another way", "2b, Special", "2b, roll 1", "2b, roll 2", "2b, roll 3"):
        assert squeezed(words) in sheet


def test_a_long_description_goes_overleaf_and_leaves_the_run_sheet_whole(tmp_path):
    description = "\n".join(f"- Promise {number}" for number in range(30))
    first, second, *_ = pages_of(printed(forked(description=description), tmp_path)[0])
    assert squeezed("On arrival") in first
    assert squeezed("Promise 29") in second
