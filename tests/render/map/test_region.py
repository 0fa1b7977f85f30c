"""The map of a region and of a journey in it, measured here by plain geometry."""

import random
from itertools import combinations, pairwise
from math import dist

import pytest
from pydantic import TypeAdapter

from prep.core.hexes import LAYOUTS, Hex, center, hexes_between
from prep.core.region_map import PLACE_KINDS, PlaceOnMap, RegionMap, RoadOnMap
from prep.layout.heights import height
from prep.layout.journey_view import journey_view
from prep.layout.parts import Booklet, Page, Picture
from prep.layout.region_map import atlas_view, part_for_a_journey, part_for_the_atlas
from prep.layout.road_curves import RoadCurves
from prep.layout.route_map import Mark
from prep.render.html import job
from prep.render.map import figures
from prep.render.map.course import STONE_RADIUS
from prep.render.map.geometry import Box, clipped
from prep.render.map.pens import Pen
from prep.render.map.sheet import sheets
from prep.render.map.svg import svg
from prep.web.pictures import on_screen, other_sheets
from tests.generate.region_maps import journey, walk, with_hexes, with_places

FORD, WELLS, ASHWELL, VESSEN, STAIR = (0, 2), (3, 2), (3, 5), (8, 3), (6, 0)
PUBLIC = RegionMap(
    (
        PlaceOnMap("Harrow Ford", FORD, "town"),
        PlaceOnMap("Two Wells", WELLS, "village"),
        PlaceOnMap("Ashwell", ASHWELL),
        PlaceOnMap("Vessen", VESSEN, "city"),
    ),
    (
        RoadOnMap("trail", (FORD, WELLS), "The Oak Trail", "forest", "3 days"),
        RoadOnMap("wilderness", (WELLS, VESSEN), "The Pans", "desert", "4 days"),
        RoadOnMap("road", (WELLS, ASHWELL), "", "hills", "2 days"),
    ),
    legend="Days, if all goes well.",
    journeys=((FORD, WELLS),),
    party=WELLS,
)
SECRET = PUBLIC._replace(
    places=(PlaceOnMap("The Glass Stair", STAIR, "ruin", is_hidden=True), *PUBLIC.places),
    roads=(RoadOnMap("trail", (WELLS, VESSEN), "The Smugglers' Cut", "sea", "1 day", is_hidden=True), *PUBLIC.roads),
)


def words(sheet):
    return [" ".join(line.words for line in label.lines) for label in sheet.labels]


def shapes_in(sheet, pen):
    return [shape for layer in sheet.layers for shape in layer if shape.pen is pen]


def drawn(model):
    (sheet,) = sheets(model)
    return sheet


def hex_run(start, end):
    return [center(cell, "even_q") for cell in hexes_between(Hex(*start), Hex(*end), "even_q")]


def assert_labels_are_clear(sheet):
    boxes = [label.box for label in sheet.labels]
    assert all(0 < box.left < box.right < sheet.width and 0 < box.bottom < box.top < sheet.height for box in boxes)
    for a, b in combinations(boxes, 2):
        assert a.right < b.left or b.right < a.left or a.top < b.bottom or b.top < a.bottom


@pytest.mark.parametrize(
    "region",
    [
        *(with_places(random.Random(count), count) for count in (1, 2, 5, 60)),
        with_hexes(random.Random(1), 20, 10, 20),
        RegionMap(tuple(PlaceOnMap(f"In line {nth}.", (0, nth)) for nth in range(12)), (), party=(0, 0.5)),
        RegionMap(
            (*PUBLIC.places, *(PlaceOnMap(f"Near {nth}.", (3 + nth / 99, 2)) for nth in range(9))), (), party=FORD
        ),
    ],
)
@pytest.mark.usefixtures("no_scenery")
def test_the_atlas_names_every_place_and_the_party_with_no_label_on_another(region):
    sheet = drawn(region)
    named = [text.removesuffix(" You are here") for text in words(sheet)]
    assert [place.name for place in region.places if place.name not in named] == []
    assert sum("You are here" in text for text in words(sheet)) == 1
    assert_labels_are_clear(sheet)
    assert height([Picture(region, "")]) <= 202


def test_a_small_atlas_names_its_roads_and_says_what_is_hidden():
    assert {"The Oak Trail 3 DAYS", "2 DAYS", "The Glass Stair HIDDEN", "Hidden", "Traveled"} <= {*words(drawn(SECRET))}
    assert shapes_in(drawn(SECRET), Pen.HIDDEN)
    assert "hidden" not in " ".join(words(drawn(PUBLIC))).lower()


def test_each_kind_of_place_has_a_figure_of_its_own():
    assert len({id(figures.of_place(kind)) for kind in (*PLACE_KINDS, "")}) == len(PLACE_KINDS) + 1
    assert figures.of_place("windmill") is figures.of_place("")


def test_the_view_has_north_up_and_finds_a_place_from_its_dot():
    view = atlas_view(PUBLIC)
    dots = [Box.holding(shape.points).center for shape in shapes_in(drawn(PUBLIC), Pen.DOT)]
    found = {tuple(round(part, 6) for part in view.position(dot)) for dot in dots}
    assert found == {FORD, WELLS, ASHWELL, VESSEN}
    assert view.point(ASHWELL) - view.point(WELLS) == pytest.approx((view.point(WELLS) - view.point(FORD)) * -1j)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_hexes_meet_side_to_side_and_each_has_its_number_and_a_figure(layout):
    cells = [Hex(column, row) for column in range(1, 5) for row in range(1, 4)]
    region = RegionMap((), (), tuple((*cell, "mountains") for cell in cells), layout)
    sheet, view = drawn(region), atlas_view(region)
    outlines = [shape.points for shape in shapes_in(sheet, Pen.MOUNTAINS_HEX)]
    assert [sum(corners) / 6 for corners in outlines] == pytest.approx([view.point(center(c, layout)) for c in cells])
    assert sum(abs(a - b) < 0.01 for a in outlines[0] for b in outlines[1]) == 2
    for cell in cells:
        figures_in = [shape.points[0] - view.point(center(cell, layout)) for shape in shapes_in(sheet, Pen.NUMERAL)]
        peaks = [Box.holding(shape.points).center for shape in shapes_in(sheet, Pen.ROCK)]
        assert sum(abs(offset) < view.scale * 0.52 for offset in figures_in) == len("0101")
        assert any(abs(peak - view.point(center(cell, layout))) < view.scale / 2 for peak in peaks)


def test_a_road_goes_around_a_place_in_its_line_and_beside_its_twin():
    places = tuple(PlaceOnMap(name, (x, 0)) for x, name in enumerate("ABC"))
    region = RegionMap(places, (RoadOnMap("road", ((0, 0), (2, 0))), RoadOnMap("trail", ((2, 0), (0, 0)))))
    road, trail = map(RoadCurves(region).of_road, region.roads)
    assert min(dist(point, (1, 0)) for point in (*road, *trail)) > 0.1
    assert dist(road[len(road) // 2], trail[len(trail) // 2]) > 0.25


def test_a_way_from_a_camp_keeps_to_the_bends_of_its_road():
    road = RoadCurves(SECRET).of_road(PUBLIC.roads[1])
    ((_, way),) = journey_view(journey(PUBLIC, ((5.5, 2.5), WELLS))).way
    assert all(min(dist(point, other) for other in road) < 0.01 for point in way)
    assert max(abs(y - 2 - (x - 3) / 5) for x, y in way) > 0.03


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.usefixtures("no_scenery")
def test_a_journey_is_one_sheet_of_the_height_reckoned_with_its_stones_apart_and_its_stops_named(seed):
    rng = random.Random(seed)
    region = with_places(rng, rng.choice([2, 6, 40]))
    model = journey(region, *walk(rng, region, 1 + seed % 6), days=rng.randint(1, 9))._replace(is_compact=seed % 2)
    sheet = drawn(model)
    stops = sheet.course.stops
    assert height([Picture(model, "")]) == pytest.approx(2 + sheet.height * 196 / 516)
    assert sheet.height <= (240 if model.is_compact else 392)
    assert all(Box(0, 0, sheet.width, sheet.height).grown(-25).holds(stop) for stop in stops)
    assert all(abs(stone.at - at) > 2 * STONE_RADIUS for stone in sheet.course.stones for at in stops if at != stone.at)
    assert all(words(sheet).count(name) == 1 for name in (model.start, *(step.to for step in model.steps)))
    assert_labels_are_clear(sheet)


def test_stones_lie_at_their_distances_and_only_once_on_a_way_there_and_back():
    run = hex_run((1, 1), (1, 5))
    model = journey(with_hexes(random.Random(1), 3, 5, 1)._replace(places=()), run, run[::-1], days=4)
    model = model._replace(steps=(model.steps[0]._replace(stones=(3, 2)), model.steps[1]))
    view = journey_view(model).view
    assert [stone.at for stone in drawn(model).course.stones] == pytest.approx([*map(view.point, run[1:3])])


def test_a_journey_shows_and_saves_nothing_hidden():
    runs = (FORD, WELLS), (WELLS, VESSEN)
    assert svg(drawn(journey(SECRET, *runs))) == svg(drawn(journey(PUBLIC, *runs)))
    assert part_for_a_journey(SECRET, [FORD, VESSEN]) == part_for_a_journey(PUBLIC, [FORD, VESSEN])


@pytest.mark.parametrize("model", [SECRET, journey(PUBLIC, (FORD, WELLS))])
def test_a_map_is_the_same_after_a_trip_through_json(model):
    adapter = TypeAdapter(type(model))
    before = svg(drawn(model))
    journey_view.cache_clear()
    assert svg(drawn(adapter.validate_json(adapter.dump_json(model)))) == before


def test_a_route_with_a_leg_that_is_not_in_the_region_is_drawn_in_rows():
    model = journey(PUBLIC, (FORD, WELLS), (WELLS, VESSEN))
    model = model._replace(steps=(model.steps[0], model.steps[1]._replace(points=())))
    assert svg(drawn(model)) == svg(drawn(model._replace(region=None)))


@pytest.mark.parametrize("end", [(32, 31), (45, 33), (30, 55)])
def test_the_part_for_a_journey_on_hexes_is_small_and_has_the_way_and_all_that_its_map_shows(end):
    whole, way = with_hexes(random.Random(1), 70, 70, 40), hex_run((30, 30), end)
    part = part_for_a_journey(whole, way)
    assert len(part.hexes) < 1000
    assert set(way) <= {center(Hex(*cell[:2]), "even_q") for cell in part.hexes}
    assert part_for_a_journey(part, way) == part
    if end != (30, 55):  # That way is too tall for its sheet to be filled.
        shown = journey_view(journey(part, way)).view.shown
        assert {cell for cell in whole.hexes if shown.holds(center(Hex(*cell[:2]), "even_q"))} <= set(part.hexes)


def test_the_part_for_a_journey_keeps_the_places_in_view_and_the_roads_that_leave_it():
    whole = with_places(random.Random(1), 600)
    (run,) = walk(random.Random(1), whole, 1)
    part, shown = part_for_a_journey(whole, run), journey_view(journey(whole, run)).view.shown
    assert len(part.places) <= 80
    assert {place for place in whole.places if shown.holds(place.at)} <= set(part.places)
    leaving = {road for road in whole.roads if sum(map(shown.holds, road.points)) == 1}
    assert leaving
    assert leaving <= set(part.roads)


def test_the_atlas_prints_a_small_region_whole():
    for whole in (with_places(random.Random(1), 60), with_hexes(random.Random(1), 20, 10, 5)):
        assert part_for_the_atlas(whole) == whole


@pytest.mark.parametrize("whole", [with_places(random.Random(1), 400), with_hexes(random.Random(1), 60, 60, 50)])
def test_the_atlas_of_a_large_region_is_the_part_around_the_party_whatever_is_hidden(whole):
    x, y = whole.party
    hidden = tuple(PlaceOnMap(f"Lair {nth}", (x + nth / 7, y), is_hidden=True) for nth in range(1, 200))
    part, for_the_gm = part_for_the_atlas(whole), part_for_the_atlas(whole._replace(places=hidden + whole.places))
    assert atlas_view(part) == atlas_view(for_the_gm)
    assert part.places == tuple(place for place in for_the_gm.places if not place.is_hidden)
    assert whole.party in [place.at for place in part.places]
    assert len(part.places) < 90
    assert len(part.hexes) < 600


def test_a_line_is_cut_where_it_leaves_a_box():
    assert clipped([-5 + 1j, 5 + 1j, 5 + 21j, 8 + 20j, 8], Box(0, 0, 10, 10)) == [
        pytest.approx([1j, 5 + 1j, 5 + 10j]),
        pytest.approx([8 + 10j, 8]),
    ]


@pytest.mark.usefixtures("no_scenery")
def test_both_maps_reach_the_page_and_the_browser():
    marked = journey(PUBLIC, *pairwise([FORD, WELLS] * 9), days=9)._replace(marks=(Mark("party", 16, 4, "Day 99"),))
    for model in (PUBLIC, marked):
        picture = Picture(model, "A map.")
        (piece,) = job(Booklet("A title", "", "a4", "en", [Page("atlas", [picture])])).pieces
        assert ">Harrow Ford</p>" in piece.html
        assert "Harrow Ford" in on_screen(picture)
    assert "Day 99" in on_screen(Picture(marked, "A map."))
    assert other_sheets(marked) == ""
