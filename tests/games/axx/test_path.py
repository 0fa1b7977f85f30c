"""A GM who adds a leg's ticks along the printed strip is where the log is, and rolls what it asks for."""

import random
import re
from fractions import Fraction

import pytest

from prep.games.axx.pages.map import stretch
from prep.layout.parts import Ruler
from prep.render import drawings
from prep.render.markdown import render_markdown
from tests.games.axx.paper import distances, head_over, tables_in
from tests.games.axx.pinned import GOES_WELL, land, route
from tests.layout.models import gm_of, parts, text_of
from tests.support import journey_of, players_file, rolled

MILES_A_DAY = {"road": 24, "plain": 20, "forest": 12, "hills": 12, "mountains": 8, "swamp": 6}
PACES = {"Forced": "forced_march", "Steady": "steady", "Cautious": "cautious"}
CARRIERS = [[], ["mount"], [{"kind": "mount", "factor": 1.5}], ["mount", {"kind": "cart", "factor": 1.25}]]


def runs(model):
    return [(run.label, round(run.begins, 2), round(run.ends, 2)) for run in next(parts(model, Ruler)).runs]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.usefixtures("no_odds")
def test_the_ticks_give_the_place_and_the_check_of_the_log(seed):
    rng = random.Random(seed)
    terrains, paces = list(MILES_A_DAY), rng.choices(list(PACES), k=20)
    stages = [{"hexes": rng.choices(terrains, k=8)}, land(rng.randint(1, 9), rng.choice(terrains))]
    stages.append({"hexes": rng.choices(terrains, k=6), "hex_miles": 5})
    party = {"carriers": CARRIERS[seed % len(CARRIERS)]}
    played = {leg: GOES_WELL | {"pace": PACES[pace]} for leg, pace in enumerate(paces, 1)}
    days = rolled(route(*(stage | {"played": played} for stage in stages), party=party))["days"]

    pages, tick = gm_of(route(*stages, party=party)), 0.0
    for day in days:
        head = head_over(pages, day["stage"] - 1, day["leg"])
        (reach, *_), needs = (list(table.values()) for table in tables_in(head))
        strip = next(parts(head.blocks, Ruler)).runs
        ground = next(run.label for run in strip if run.begins <= tick < run.ends)
        pace = paces[day["leg"] - 1]
        face = next(face for names, face in needs[pace == "Cautious"].items() if ground in names.lower())
        assert (ground, face) == (day["terrain"], f"{12 - (day['result'] - 20)}+")
        tick += float(reach[pace])
        ahead = (max(run.ends - max(run.begins, tick), 0) * MILES_A_DAY[run.label] / 4 for run in strip)
        assert sum(ahead) == pytest.approx(day["remaining"])


def test_a_tick_is_a_quarter_of_a_steady_day_on_foot():
    plan = route({"hexes": ["road", "road", "plain", "swamp"]}, party={"carriers": ["mount"]})
    assert runs(gm_of(plan)) == [("road", 0, 2), ("plain", 2, 3.2), ("swamp", 3.2, 7.2)]
    assert distances(plan) == {
        "Riding": ["12", "8", "4"],
        "Walking, or riding slowed": ["6", "4", "2"],
        "Walking slowed": ["3", "2", "1"],
    }


def test_a_stage_that_no_leg_runs_into_or_out_of_is_in_miles():
    pages = gm_of(route(land(halt=True), land()))
    assert list(parts(pages, Ruler)) == []
    assert "The stage ends at mile 36." in text_of(pages)


def test_the_ticks_start_again_where_two_ways_meet():
    """12 miles of hills are 4 ticks, 10 of swamp 6⅔ and 6 of road 1."""
    ways = {"either": [land(10, "swamp", name="Fen"), land(6, "road", name="Dike")]}
    plan = route(land(12), ways, land(24))
    assert "ends at tick 10 2/3, and a leg runs on into stage 3, which counts afresh: tick 11 here is its tick 1/3" in (
        text_of(gm_of(plan))
    )
    assert runs(head_over(gm_of(plan), 2, 1).blocks) == [("hills", 0, 8)]


def test_the_players_have_the_strip_and_their_place_on_it_but_no_special():
    stage = {"hexes": ["hills"] * 6, "specials": [{"title": "The mill", "hex": 5}], "played": {1: GOES_WELL}}
    plan = route(stage, land(6, "swamp"))
    (theirs,) = parts(players_file(journey_of(plan)), Ruler)
    assert (runs([theirs]), theirs.marks) == ([("hills", 0, 12), ("swamp", 12, 16)], (("You are here", 4),))
    assert next(parts(gm_of(plan), Ruler)).marks == (("You are here", 4), ("A", 9))


def test_a_long_path_wraps_and_keeps_the_name_of_each_hex():
    """A page has the stretch that its legs can reach, so the longest is a late one."""
    rulers = parts(gm_of(route({"hexes": ["road", "forest", "swamp"] * 14})), Ruler)
    ruler = max(rulers, key=lambda each: each.last - each.first)
    assert (ruler.last, ruler.rows) == (98, 3)
    roads = [tick for tick in range(0, 98, 7) if tick >= ruler.first]  # 1 tick of road, 2 of forest and 4 of swamp
    assert len(re.findall(r">road<", drawings.svg(ruler).decode())) == len(roads)


def test_markdown_has_the_strip_as_a_table():
    text = render_markdown(gm_of(route({"hexes": ["road", "road", "swamp"]})), str).text
    assert "| 0 | 2 | road | 1–2 |\n| 2 | 6 | swamp | 3 |" in text


def test_a_stone_has_the_figure_of_the_run_sheet_after_a_leg_runs_on():
    """The first leg makes 5 miles of hills, and 7/12 of a day on the plain."""
    journey = journey_of(
        route(*(s | {"overrides": dict.fromkeys(range(1, 4), GOES_WELL)} for s in (land(5), land(40, "plain"))))
    )
    assert stretch(journey.route, 1).stones == pytest.approx([Fraction(85, 3), Fraction(25, 3)], abs=0.01)
    assert [day.to_go for day in journey.run.days] == ["28.3", "8.3", "0"]
