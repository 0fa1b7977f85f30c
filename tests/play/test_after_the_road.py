"""What is printed or archived once days have been played says what happened, and forecasts only what is ahead."""

import json
from pathlib import Path

import pytest

from prep.campaign.archiving import attachments
from prep.layout.parts import Grid, Section, Tile, box
from prep.layout.route_map import ForkOnMap, RouteMap
from prep.play.notices import notices
from tests.games.axx import pinned
from tests.games.caravan import build
from tests.layout.models import gm_of, parts, text_of
from tests.support import journey_of, players_file, prep

HERD = [{"name": name, "kind": "mount"} for name in ("Bess", "Tod", "Ash")]


def entries(count, entry):
    return {"played": dict.fromkeys(range(1, count + 1), entry)} if count > 0 else {}


def caravan(days, **fork):
    """Two days to a fork, and two by the Low way, which is not the plan's."""
    day = {"roll": 3}
    ways = [build.card(2, name="High"), build.card(2, name="Low", **entries(days - 2, day))]
    return build.route(build.card(2, **entries(min(days, 2), day)), {"either": ways, **fork})


def riders(days, **fork):
    """The same in legs of 24 miles. Bess is sold on the first."""
    first = pinned.land(48, **entries(min(days, 2), pinned.GOES_WELL))
    first["played"][1] = pinned.GOES_WELL | {"change": {"mounts": "-Bess"}}
    ways = [pinned.land(48, name="High"), pinned.land(48, name="Low", **entries(days - 2, pinned.GOES_WELL))]
    return pinned.route(first, {"either": ways, **fork}, party={"travelers": 2, "carriers": HERD})


def first_page_for_the_players(route):
    journey = journey_of(route)
    return players_file(journey).pages[0]


@pytest.mark.parametrize("game", [caravan, riders])
def test_legs_that_are_all_behind_the_party_are_refused(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("trip.yaml").write_text(json.dumps(game(2)), encoding="utf-8")
    result = prep("packet", "trip.yaml", "--legs", "1", "--format", "md")
    assert (result.exit_code, Path("output/trip-gm.md").exists()) == (2, False)
    assert all(words in result.stderr for words in ("behind the party", "Give --legs 2,"))


@pytest.mark.parametrize("game", [caravan, riders])
@pytest.mark.parametrize(("days", "legs"), [(1, {0}), (1, {1}), (2, {0, 1}), (3, {1}), (4, {0}), (4, {1})])
def test_any_other_selection_has_cards(game, days, legs):
    assert all(page.blocks for page in gm_of(game(days), parts=frozenset(legs)).pages)


@pytest.mark.parametrize("game", [caravan, riders])
def test_a_finished_journey_asks_the_players_nothing_and_lists_no_lost_mount(game):
    text = text_of([block for block in first_page_for_the_players(game(4)).blocks if isinstance(block, Section)])
    assert "Low" in text
    assert not [words for words in ("Which way", "High", "tick", "Bess") if words in text]


@pytest.mark.parametrize("game", [caravan, riders])
@pytest.mark.parametrize(
    ("days", "fork", "bold", "faint"),
    [
        (1, {"take": "Low"}, [], []),
        (2, {"taken": "Low"}, ["Low"], ["High"]),
        (3, {}, ["Low"], ["High"]),
        (4, {}, ["Low"], ["High"]),
    ],
)
def test_the_players_map_has_a_way_in_bold_only_once_it_is_chosen(game, days, fork, bold, faint):
    (drawn,) = parts(first_page_for_the_players(game(days, **fork)), RouteMap)
    ways = [way[0] for step in drawn.steps if isinstance(step, ForkOnMap) for way in step.ways]
    assert [way.name for way in ways if way.part in drawn.taken] == bold
    assert [way.name for way in ways if way.part in drawn.passed_by] == faint
    a_day = 1 if game is caravan else 24
    where = {1: [("party", 0, a_day)], 2: [("party", 0, 0)], 3: [("party", 2, a_day)], 4: []}
    assert [(mark.kind, mark.part, mark.to_go) for mark in drawn.marks] == where[days]


def test_the_gms_map_of_a_finished_journey_has_the_way_taken_too():
    (drawn,) = parts(gm_of(caravan(4)).pages[0], RouteMap)
    assert (drawn.taken, drawn.passed_by) == ((0, 1), (2,))


def pursued(days):
    """Six legs, and each night in the open is one of the Count's four marks."""
    stage = pinned.land(144, **entries(days, pinned.GOES_WELL | {"count_check": 20}))
    return pinned.route(stage, party={"travelers": 2, "carriers": HERD}, count={"name": "Wolves", "marks": 4})


@pytest.mark.parametrize("days", [4, 5, 6])
def test_a_count_that_has_filled_is_shown_as_full(days):
    sheet = gm_of(pursued(days)).pages[0]
    assert Tile("The Count", "Full", "since day 4") in parts(sheet, Tile)
    assert " ".join([box(True)] * 4 + ["Wolves"]) in text_of(sheet)


def test_a_count_that_is_still_to_fill_has_its_odds():
    assert "The Count fills" in text_of(gm_of(pursued(3)).pages[0])


@pytest.mark.parametrize(("days", "is_given"), [(0, True), (1, False), (6, False)])
def test_the_advice_to_add_marks_ends_once_they_have_left(days, is_given):
    assert any("must fill" in notice.text for notice in notices(journey_of(pursued(days)))) == is_given


@pytest.mark.parametrize("game", [caravan, riders])
def test_a_finished_run_sheet_is_no_forecast_and_has_nothing_to_write_in(game):
    (run,) = (each for each in parts(gm_of(game(4)).pages[0], Section) if each.title == "The journey as played")
    (table,) = parts(run, Grid)
    assert "forecast" not in text_of(run)
    assert not any("write" in column.style for column in table.columns)
    assert len(table.rows) == 2 + 4


def test_the_archive_has_a_leg_as_they_began_it_and_the_days_on_which_their_transport_changed():
    day = {"roll": 3, "walk": True}
    first = build.card(2, played={1: {"roll": 3, "change": {"pacas": -1}}, 2: day})
    second = build.card(
        2, checklist={"transport": "mounted"}, played={1: day | {"change": {"pacas": 1}}, 2: {"roll": 3}}
    )
    record, _ = attachments(journey_of(build.route(first, second, checklist={"transport": "cargo_paca"})))
    (checklist,) = (summary for summary in record.summaries if summary.title == "Departure Checklist")
    assert [row[-2:] for row in checklist.rows] == [("Cargo Paca only", "0"), ("On Foot", "+1")]
    told = [[words for words in day.outcome.split("; ") if "Foot" in words] for day in record.journey.days]
    assert told == [[], ["now On Foot"], [], ["no longer On Foot"]]
    assert ["on foot" in day.deeds for day in record.journey.days] == [False, True, False, False]


def test_a_finished_run_sheet_offers_nothing_to_spend():
    def run_sheet(**section):
        return text_of(gm_of(build.route(build.card(1, **section))).pages[0])

    assert "Flee" in run_sheet(overrides={1: {"roll": 3}})
    assert "☐" not in run_sheet(played={1: {"roll": 3}})
