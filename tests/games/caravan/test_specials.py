"""When Specials are played (rulings 4 and 5)."""

import json

import pytest

from tests.games.caravan.build import UNPREPARED, each, leg, pick, route, run
from tests.support import prep


def scenes(*days):
    """Specials titled A, B, C and so on. None leaves the day out."""
    return [{"title": "ABCDEFG"[index]} | ({"day": day} if day else {}) for index, day in enumerate(days)]


def course(journey):
    """A letter for each Special and a dot for each other day."""
    return "".join(day["title"][-1] if day["event"] == "special" else "." for day in journey["days"])


@pytest.mark.parametrize(("day", "expected"), [(1, "A...."), (3, "..A.."), (5, "....A")])
def test_a_special_falls_on_its_day(day, expected):
    assert course(run(leg(specials=scenes(day)))) == expected


@pytest.mark.parametrize("expected", ["A", "A.", ".A.", ".A..", "..A..", "AB.", ".A.B.", "..A.B..", ".A.B.C.", "ABC"])
def test_specials_without_a_day_are_spread_evenly(expected):
    count = len(expected.replace(".", ""))
    assert course(run(leg(days=len(expected), specials=scenes(*[None] * count)))) == expected


def test_a_special_uses_no_die_and_eats_its_meal():
    journey = run(leg(3, 4, days=3, specials=scenes(2)))
    assert each(journey, "roll") == [1, None, 2]
    assert each(journey, "natural") == [3, None, 4]
    assert pick(journey["days"][1], "event", "result", "progress", "rations") == ("special", None, 1, 92)


def test_a_delay_puts_a_special_off():
    assert course(run(leg(5, checklist=UNPREPARED, specials=scenes(2)))) == "..A..."


def test_a_special_passed_by_a_tailwind_is_played_next_morning():
    assert course(run(leg(1, specials=scenes(2)))) == ".A.."


@pytest.mark.parametrize(("progress", "remaining"), [(0, [3, 2, 1, 0]), (1, [2, 1, 0]), (2, [1, 0]), (7, [0])])
def test_a_special_may_give_its_own_progress(progress, remaining):
    assert each(run(leg(days=3, specials=[{"title": "A", "day": 1, "progress": progress}])), "remaining") == remaining


def test_remaining_never_drops_below_the_specials_unplayed():
    journey = run(leg(1, days=3, specials=scenes(2, 3)))
    assert course(journey) == ".AB"
    assert each(journey, "remaining") == [2, 1, 0]


def test_a_specials_own_progress_skips_no_other():
    assert course(run(leg(specials=[{"title": "A", "day": 1, "progress": 7}, {"title": "B", "day": 5}]))) == "AB"


def test_the_next_special_is_due_when_no_other_day_is_left():
    assert course(run(leg(specials=scenes(5, 5, 5)))) == "..ABC"


def test_specials_go_by_day_and_then_in_file_order():
    assert course(run(leg(specials=scenes(4, 1, 1)))) == "BC.A."


@pytest.mark.parametrize("specials", [scenes(None, None, None, None), scenes(4), [{"title": "A", "day": 0}]])
def test_specials_that_do_not_fit_the_leg_are_an_error(specials, tmp_path):
    path = tmp_path / "route.yaml"
    path.write_text(json.dumps(route(leg(days=3, specials=specials))))
    result = prep("roll", path, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "route.yaml:1: error" in result.stderr
