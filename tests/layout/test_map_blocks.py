"""What each game puts on its map, and how a page shows it."""

from pathlib import Path

import pytest
import yaml

from prep.games.axx import tables as axx_tables
from prep.games.caravan import tables as caravan_tables
from prep.layout.map_blocks import DayEnd, map_blocks
from prep.layout.parts import Map, RouteStrip
from prep.play.journey_map import route_map
from prep.render import drawings
from prep.render.map.pens import Pen
from prep.render.map.scenery import COVERS
from prep.render.map.sheet import sheets
from tests.filling import archive_of
from tests.layout.models import gm_of, text_of
from tests.paper import lacking, pages_of, printed
from tests.support import EXAMPLES, journey_of, prep, source_of

LEG = {"distance": "long", "terrain": "trail", "threat": "standard"}


def caravan(*legs, **keys):
    return {"party": {"travelers": 2}, "legs": [LEG | leg for leg in legs], **keys}


def axx(*stages, **keys):
    return {"system": "axx", "party": {"travelers": 2}, "stages": list(stages), **keys}


def map_of(route, is_public=False):
    source = source_of(route)
    return route_map(source.game, source.graph.without_secrets() if is_public else source.graph)


@pytest.mark.parametrize(
    "route",
    [
        caravan(*({"flavor": kind} for kind in caravan_tables.TERRAIN_TYPES)),
        axx(
            *({"terrain": name, "miles": 24} for name in axx_tables.TERRAIN_NAMES),
            *({"road": road, "miles": 24} for road in ("sea", "air")),
        ),
    ],
)
def test_every_terrain_of_a_game_has_marks_of_its_own(route):
    terrains = [step.countries[0].terrain for step in map_of(route).steps]
    assert len(set(terrains)) == len(terrains)
    assert set(terrains) <= set(COVERS)


def test_stones_count_down_the_days_or_the_miles_of_each_leg():
    assert map_of(caravan({})).steps[0].stones == (4, 3, 2, 1)
    # Hills are 12 miles a leg, and half of that at a Cautious pace.
    assert map_of(axx({"terrain": "hills", "miles": 40})).steps[0].stones == (28, 16, 4)
    assert map_of(axx({"terrain": "hills", "miles": 20}, pace="cautious")).steps[0].stones == (14, 8, 2)


def test_no_secret_changes_the_players_map():
    plain = map_of(caravan({"to": "Vessen"}, **{"from": "Oxley"}))
    secrets = {"to": "Vessen", "modifier": 3, "seed": 5, "specials": [{"title": "The toll", "day": 2}]}
    route = caravan(secrets, seed=9, **{"from": "Oxley"})
    assert map_of(route, is_public=True) == plain
    assert (plain.start, plain.steps[0].to) == ("Oxley", "Vessen")
    assert map_of(route) == plain._replace(marks=(("special", 0, 3, "The toll"),))
    voyage = {"road": "sea", "miles": 144}
    assert map_of(axx(voyage | {"wind": "fair", "safe": True})) == map_of(axx(voyage))


def test_a_hex_path_is_drawn_by_its_runs_and_only_the_gm_sees_its_special():
    route = axx({"hexes": ["forest", "forest", "swamp"], "specials": [{"title": "The hermit", "hex": 3}]})
    assert map_of(route).steps[0].countries == (("forest", 12), ("swamp", 6))
    assert map_of(route).marks == (("special", 0, 3, "The hermit"),)
    assert map_of(route, is_public=True).marks == ()


def test_days_are_marked_where_they_ended():
    """The example's own comment has 4, 4, 3, 1 and 0 days left."""
    route = (EXAMPLES / "worked.yaml").read_text(encoding="utf-8")
    days = journey_of(route).run.days
    (picture,) = map_blocks(map_of(route, is_public=True), days=days[:4], is_under_way=True)
    assert [(mark.kind, mark.to_go, mark.text) for mark in picture.drawing.marks] == [
        ("day", 4, "Days 1–2"),
        ("day", 3, "Day 3"),
        ("party", 1, "Day 4: now here"),
    ]


def test_the_gms_own_picture_has_the_plain_strip_under_it():
    assert [type(block.drawing) for block in map_blocks(map_of(caravan({})), b"picture")] == [Map, RouteStrip]


@pytest.mark.usefixtures("no_gm_pages")
def test_the_players_first_page_names_the_places(tmp_path):
    _, players = printed(caravan({"to": "Ярославль & <b>"}, **{"from": "Oxley"}), tmp_path)
    assert "oxley" in pages_of(players)[0]
    assert not lacking(players, "Ярославль & <b>")


def test_the_way_taken_is_told_apart_only_once_the_party_is_on_it():
    route = caravan({})
    route["legs"].append({"either": [LEG | {"name": "High"}, LEG | {"name": "Low"}]})
    days = journey_of(route).run.days
    (before,) = map_blocks(map_of(route), days=days[:1])
    (after,) = map_blocks(map_of(route), days=days)
    assert (before.drawing.taken, before.drawing.passed_by) == ((), ())
    assert (after.drawing.taken, after.drawing.passed_by) == ((0, 1), (2,))


def test_the_bold_line_ends_where_the_party_gave_up():
    near = {"name": "Near", "terrain": "hills", "miles": 48, "played": {1: {"check": 20, "end": True}}}
    ways = {"either": [near, {"name": "Far", "terrain": "road", "miles": 96}]}
    journey = journey_of(axx(ways, {"terrain": "hills", "miles": 24}, version=3, seed=1))
    (picture,) = map_blocks(route_map(journey.game, journey.graph), days=journey.run.days)
    (sheet,) = sheets(picture.drawing)
    (bold,) = (shape for layer in sheet.layers for shape in layer if shape.pen is Pen.TAKEN)
    assert abs(bold.points[-1] - next(stone.at for stone in sheet.course.stones if stone.to_go == 36)) < 1


def test_the_strip_under_a_gms_own_map_marks_the_party():
    route = axx({"terrain": "hills", "miles": 48})
    _, strip = map_blocks(map_of(route), b"jpeg", days=[DayEnd(1, 0, 36)], is_under_way=True)
    assert (strip.drawing.party.to_go, b"polygon" in drawings.svg(strip.drawing)) == (36, True)


@pytest.mark.parametrize(
    "route",
    [
        axx({"terrain": "desert", "miles": 48, "played": {1: {"check": 20, "end": True}}}),
        caravan({"flavor": "desert", "played": {1: {"roll": 10, "end": True}}}),
    ],
)
def test_the_way_home_after_giving_up_starts_from_a_camp(route, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    archive = archive_of(route | {"version": 3, "seed": 1}, Path("a.pdf"))
    assert prep("new", "home.yaml", "--from", archive, "--back").exit_code == 0
    home = yaml.safe_load(Path("home.yaml").read_text("utf-8"))
    assert map_of(home, is_public=True).starts_in_camp
    assert ("legs" in home) == ("You break camp where you stopped" in text_of(gm_of(home)))
