import json

from tests.support import ROUTES, prep

SMALLEST = (ROUTES / "smallest.yaml").read_text()


def dice(*arguments):
    return [day["natural"] for day in json.loads(prep("roll", "--json", *arguments).stdout)["days"]]


def test_a_trial_seed_changes_nothing_until_it_is_kept(tmp_path):
    (route := tmp_path / "r.yaml").write_text(SMALLEST)
    tried = dice(route, "--seed", "otter")
    assert route.read_text() == SMALLEST
    assert dice(route, "--seed", "otter", "--keep") == tried == dice(route)
    assert route.read_text() == SMALLEST.replace("seed: 1", "seed: otter")


def test_a_played_journey_keeps_its_seed_and_still_has_its_plan(tmp_path):
    text = SMALLEST.replace("standard}", "standard, overrides: {1: {roll: 2}}, played: {1: {roll: 10}}}")
    (route := tmp_path / "r.yaml").write_text(text)
    assert (dice(route)[0], dice(route, "--plan")[0]) == (10, 2)
    assert prep("roll", route, "--seed", "5", "--keep").exit_code == 2
    assert route.read_text() == text


def test_check_writes_nothing_even_with_no_seed(tmp_path):
    text = SMALLEST.replace("seed: 1\n", "").replace("standard}", "standard, overrides: {90: {roll: 2}}}")
    (route := tmp_path / "r.yaml").write_text(text)
    result = prep("check", route)
    assert (result.exit_code, route.read_text()) == (0, text)
    assert "r.yaml:3: notice: Leg 1, roll 90" in result.stderr
