"""`prep odds`, on caravan routes."""

import json
from functools import partial
from operator import le

import pytest
import yaml

from prep.engine.forecast import Effort, forecasts
from tests.games.caravan.build import EVENTS, card, route
from tests.models.caravan import outlook
from tests.support import EXAMPLES, prep

SALT_ROAD = EXAMPLES / "salt-road.yaml"
# Each cell of the checklist as the game prints it, and a choice from it.
CELLS = {
    "pace": {"Fast": "fast", "Medium": "medium", "Slow": "slow"},
    "watch": {"Active / Driver": "active", "Casual": "casual", "None": "none"},
    "outfitting": {"Comprehensive": "comprehensive", "Basic": "basic", "None": "none"},
    "knowledge": {
        "Guide / Prior Trip": "guide",
        "Map / Directions / Briefing": "map",
        "No Reliable Information": "none",
    },
    "transport": {"Mounted / Cart / Hired": "mounted", "Cargo Paca only": "cargo_paca", "On Foot": "on_foot"},
}


def odds(path, *flags):
    result = prep("odds", path, "--json", *flags)
    assert result.exit_code == 0
    return json.loads(result.stdout)


@pytest.fixture
def saved(tmp_path):
    def save(plan):
        path = tmp_path / "route.yaml"
        path.write_text(json.dumps(plan))
        return path

    return save


@pytest.fixture(scope="module")
def comparison():
    return odds(SALT_ROAD, "--compare")["compare"]


def test_json_for_the_salt_road():
    found = odds(SALT_ROAD)
    days = {int(length): chance for length, chance in found["travel_days"].items()}
    assert sum(days.values()) == pytest.approx(1)
    assert sum(length * chance for length, chance in days.items()) == pytest.approx(found["mean_travel_days"])
    assert (found["mean_travel_days"], found["hungry"], found["events"]["crisis"]) == pytest.approx(
        (7.704013, 0.252391, 0.503079), abs=5e-7
    )
    assert set(found["events"]) == {*EVENTS, "special"}
    assert all(0 <= chance <= 1 for chance in found["events"].values())
    assert found["mean_rent"] == pytest.approx(7 * 7.704013)
    assert (found["exact"], found["error"]) == (True, 0)


@pytest.mark.parametrize("share", [50, 90, 99])
def test_rations_to_cover_are_the_fewest_that_do(share):
    plan = yaml.safe_load(SALT_ROAD.read_text(encoding="utf-8"))
    rations = odds(SALT_ROAD)["rations_to_cover"][str(share)]
    enough, short = (outlook(plan | {"supplies": {"rations": stock}})["hungry"] for stock in (rations, rations - 1))
    assert enough <= 1 - share / 100 < short


def test_hungry_is_null_without_declared_rations(saved):
    assert odds(saved(route(card(), supplies={})))["hungry"] is None


def test_seeds_and_overrides_are_ignored_and_with_plan_so_is_what_was_played(saved):
    bent = card(seed=3, overrides={1: {"roll": 10, "checklist": {"pace": "fast"}}}, played={2: {"progress": 0}})
    assert odds(saved(route(bent, seed=9)), "--plan") == odds(saved(route(card())))


def test_a_route_without_a_seed_is_left_as_it_is(saved):
    plan = {"party": {"travelers": 2}, "legs": [card()]}
    path = saved(plan)
    odds(path)
    assert path.read_text() == json.dumps(plan)


def test_the_terminal_shows_the_figures_and_what_was_assumed():
    result = prep("odds", SALT_ROAD)
    assert (result.exit_code, result.stderr) == (0, "")
    for words in ("exact", "7.7", "50%", "Crisis", "never flee"):
        assert words in result.stdout


def test_a_route_too_large_is_sampled_and_says_so(monkeypatch):
    monkeypatch.setattr("prep.odds.report.forecasts", partial(forecasts, effort=Effort(10, 8000)))
    result = prep("odds", SALT_ROAD, "--json")
    found = json.loads(result.stdout)
    assert found["exact"] is False
    assert f"{found['trips']:,} journeys were sampled" in result.stderr
    assert abs(found["events"]["crisis"] - 0.503079) < 2 * found["error"] < 0.1
    assert f"±{found['error']:.1%}" in prep("odds", SALT_ROAD).stdout


def test_bad_input_exits_2(saved):
    result = prep("odds", saved(route(card(distance="far"))), "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "far" in result.stderr


def test_compare_ranks_each_of_the_243_checklists_once(comparison):
    checklists = [tuple(CELLS[check][row["choices"][check]] for check in CELLS) for row in comparison["ranked"]]
    assert len(checklists) == len(set(checklists)) == 243


def test_compare_changes_one_check_at_a_time(comparison):
    """The legs differ in Knowledge, so all three of its columns are changes."""
    changed = [check for row in comparison["changes"] for check in row["choices"]]
    assert len(changed) == len(comparison["changes"])
    assert sorted(changed) == sorted([*CELLS, *CELLS, "knowledge"])


def test_compared_figures_agree_with_the_model(comparison):
    plan = yaml.safe_load(SALT_ROAD.read_text(encoding="utf-8"))
    for row in (comparison["current"], *comparison["changes"][::4], *comparison["ranked"][::60]):
        ticks = {check: CELLS[check][label] for check, label in row["choices"].items()}
        model = outlook(
            plan | {"legs": [leg | {"checklist": leg.get("checklist", {}) | ticks} for leg in plan["legs"]]}
        )
        assert (row["days"], row["hungry"], row["dangers"]["crisis"]) == pytest.approx(
            (model["mean_travel_days"], model["hungry"], model["crisis"]), abs=1e-9
        )


def test_compare_never_ranks_by_days_alone(comparison):
    """With nothing prepared most delays turn into Crises, so that party beats some far safer ones for speed."""
    rows = comparison["ranked"]
    nothing = {check: list(cells)[2] for check, cells in CELLS.items()}
    place, reckless = next((place, row) for place, row in enumerate(rows) if row["choices"] == nothing)
    assert any(row["days"] > reckless["days"] for row in rows[:place])
    assert place > 200


def test_no_checklist_ranks_below_one_that_it_beats_on_every_count(comparison):
    costs = [(round(row["danger"], 6), round(row["days"], 6), row["rations"]) for row in comparison["ranked"]]
    for place, better in enumerate(costs):
        assert not any(other != better and all(map(le, other, better)) for other in costs[place + 1 :])


def test_compare_shows_days_food_and_danger_side_by_side(saved):
    lines = prep("odds", saved(route(card(1))), "--compare").stdout.splitlines()
    assert any({"Days", "Food", "Danger"} <= set(line.split()) for line in lines)
    assert any("243" in line for line in lines)
