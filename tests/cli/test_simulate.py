"""`prep simulate`, on caravan routes."""

import json

import pytest

from tests.games.caravan.build import card, each, route
from tests.support import EXAMPLES, prep

SALT_ROAD = EXAMPLES / "salt-road.yaml"


def as_json(*args):
    result = prep(*args, "--json")
    assert result.exit_code == 0
    return json.loads(result.stdout)


def wanting(wants):
    return [word for want in wants for word in ("--want", want)]


def seeds(path, *wants):
    return as_json("simulate", path, "--trips", 500, *wanting(wants))["seeds"]


def saved(folder, plan):
    path = folder / "route.yaml"
    path.write_text(json.dumps(plan))
    return path


def test_json_has_the_keys_of_odds_and_nearly_its_figures():
    found, exact = as_json("simulate", SALT_ROAD, "--trips", 4000), as_json("odds", SALT_ROAD)
    assert found.keys() == exact.keys() >= {"travel_days", "mean_travel_days", "hungry", "events"}
    assert (found["exact"], found["trips"]) == (False, 4000)
    assert sum(found["travel_days"].values()) == pytest.approx(1)
    assert (found["mean_travel_days"], found["hungry"]) == pytest.approx((7.704013, 0.252391), abs=0.04)
    assert found["events"] == pytest.approx(exact["events"], abs=2 * found["error"])
    assert found["travel_days_percentiles"]["50"] == 8


def test_one_trip_is_one_whole_journey():
    assert list(as_json("simulate", SALT_ROAD, "--trips", 1)["travel_days"].values()) == [1]


def test_the_seed_and_overrides_are_ignored_and_with_plan_so_is_what_was_played(tmp_path):
    bent = route(card(overrides={1: {"roll": 10}}, played={2: {"progress": 0}}), seed=9, supplies={})
    found = as_json("simulate", saved(tmp_path, bent), "--trips", 200, "--plan")
    assert found == as_json("simulate", saved(tmp_path, route(card(), supplies={})), "--trips", 200)
    assert found["hungry"] is None


@pytest.mark.parametrize(
    ("wants", "fits"),
    [
        (["crisis", "days<=6"], lambda run: "crisis" in each(run, "event") and len(run["days"]) <= 6),
        (["no crisis", "days = 8"], lambda run: "crisis" not in each(run, "event") and len(run["days"]) == 8),
        (["hungry"], lambda run: any(each(run, "hungry"))),
        (["no hungry", "days>7"], lambda run: not any(each(run, "hungry")) and len(run["days"]) > 7),
        (["Hostile Encounter>=2"], lambda run: each(run, "event").count("hostile_encounter") >= 2),
    ],
)
def test_listed_seeds_fit_when_rolled(wants, fits):
    listed = seeds(SALT_ROAD, *wants)
    assert len({entry["seed"] for entry in listed}) == len(listed) > 1
    for entry in listed:
        run = as_json("roll", SALT_ROAD, "--seed", entry["seed"])
        assert fits(run), entry
        assert entry["travel_days"] == len(run["days"])


def test_no_seed_that_fits_is_passed_over():
    listed = [entry["seed"] for entry in seeds(SALT_ROAD, "crisis")]
    runs = {seed: as_json("roll", SALT_ROAD, "--seed", seed) for seed in range(1, listed[-1] + 1)}
    assert listed == [seed for seed, run in runs.items() if "crisis" in each(run, "event")]


def test_wants_are_held_against_the_planned_run_with_its_overrides(tmp_path):
    """No roll at −1 can be a Hostile Encounter, but an override brings the modifier back to 0."""
    path = saved(tmp_path, route(card(2, modifier=-1, overrides={1: {"checklist": {"watch": "none"}}})))
    seed = seeds(path, "hostile_encounter")[0]["seed"]
    assert "hostile_encounter" in each(as_json("roll", path, "--seed", seed), "event")


def test_each_seed_gets_a_line_that_sums_it_up_and_the_file_is_left_alone(tmp_path):
    plan = route(card())
    path = saved(tmp_path, plan)
    _, *lines = prep("simulate", path, "--want", "crisis").stdout.splitlines()
    assert [int(line.split()[0]) for line in lines] == [entry["seed"] for entry in seeds(path, "crisis")]
    assert all("Crisis" in line for line in lines)
    assert path.read_text() == json.dumps(plan)


@pytest.mark.parametrize(
    "wants", [["days<=4"], ["crisis", "no crisis"], ["no special"], ["surprised"], ["hungry", "days<=5"]]
)
def test_impossible_wants_stop_at_once_and_say_so(wants):
    result = prep("simulate", SALT_ROAD, "--trips", 100_000_000, *wanting(wants))
    assert result.stdout == ""
    assert "No seed can fit" in result.stderr


def test_wants_that_the_overrides_rule_out_stop_after_the_seeds_tried(tmp_path):
    path = saved(tmp_path, route(card(overrides={1: {"roll": 10}})))
    result = prep("simulate", path, "--trips", 50, "--want", "no crisis")
    assert result.stdout == ""
    assert "No seed" in result.stderr


@pytest.mark.parametrize("want", ["dragons", "", "days", "days<=", "days<=six", "no days<3", "storm", "hungry>2"])
def test_a_bad_want_exits_2(want):
    result = prep("simulate", SALT_ROAD, "--want", want)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "--want" in result.stderr


def test_a_misspelled_want_gets_a_suggestion():
    assert "Did you mean crisis?" in prep("simulate", SALT_ROAD, "--want", "crsis").stderr


def test_hungry_cannot_be_wanted_without_declared_rations(tmp_path):
    result = prep("simulate", saved(tmp_path, route(card(), supplies={})), "--want", "hungry")
    assert result.exit_code == 2
    assert "rations" in result.stderr


@pytest.mark.parametrize("trips", [0, -1, "many"])
def test_a_bad_number_of_trips_exits_2(trips):
    assert prep("simulate", SALT_ROAD, "--trips", trips).exit_code == 2
