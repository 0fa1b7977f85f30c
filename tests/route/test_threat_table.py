"""A table's dice and rows, as they are typed in a route."""

from collections import Counter

import icepool
import pytest

from prep.core.errors import BadInputError
from prep.engine.keyed import KeyedDice
from prep.reading.tables.headings import column_for
from prep.route.die import read_die
from tests.support import source_of

BELL = {"die": "2d6", "rows": {"2-6": "Low", "7": "Seven", "8-12": "High"}}


def table_of(threats):
    leg = {"distance": "short", "terrain": "road", "threat": "standard"}
    route = source_of({"party": {"travelers": 1}, "threats": threats, "legs": [leg]}).route
    return route.threat_table(route.parts[0], None)


@pytest.mark.parametrize(
    ("typed", "model"),
    [
        ("d100", icepool.d100),
        ("D%", icepool.d100),
        ("1d20", icepool.d20),
        ("2d6", 2 @ icepool.d6),
        ("3W6", 3 @ icepool.d6),
        ("d8 + 1d12", icepool.d8 + icepool.d12),
        ("d6+2", icepool.d6 + 2),
        ("d66", 10 * icepool.d6 + icepool.d6),
    ],
)
def test_a_die_has_its_true_odds(typed, model):
    assert Counter(read_die(typed).faces) == dict(model.items())


def test_seeds_roll_a_sum_on_its_bell_curve():
    table = table_of(BELL)
    totals = Counter(table.roll(KeyedDice(str(seed), {}, ()), "threat") for seed in range(7200))
    for total in range(2, 13):
        expected = 200 * (6 - abs(total - 7))
        assert abs(totals[total] - expected) < 4 * expected**0.5


def test_one_die_is_rolled_like_any_other_of_its_size():
    table = table_of({"1-4": "Wolves", "5-6": "Wreckers"})
    for seed in map(str, range(50)):
        assert table.roll(KeyedDice(seed, {}, ()), "threat") == KeyedDice(seed, {}, ()).look(6, "threat")


def test_an_override_is_the_total():
    table = table_of(BELL)
    dice = KeyedDice("1", {"threat": (7, 12, 1)}, ())
    assert [table.row(table.roll(dice, "threat")).text for _ in range(2)] == ["Seven", "High"]
    assert table.roll(dice, "threat") != 1


@pytest.mark.parametrize(
    ("threats", "die", "rolls"),
    [
        (["A", "A", "B"], "d3", ["1–2", "3"]),
        ({"01-95": "A", "96-00": "B"}, "d100", ["1–95", "96–100"]),
        ({"00-49": "A", "50-99": "B"}, "d100", ["1–49", "50–99", "100"]),
        ({"die": "2d6", "rows": {"4 or less": "A", "5+": "B"}}, "2d6", ["2–4", "5–12"]),
        ({"1-99": "A", "0": "B"}, "d100", ["1–99", "100"]),
        ({"1-9": "A", "0": "B"}, "d10", ["1–9", "10"]),
        ({"die": "2d2", "rows": ["A", "B", "C"]}, "2d2", ["2", "3", "4"]),
        ({"die": "d66", "rows": {"11-36": "A", "41-66": "B"}}, "d66", ["11–36", "41–66"]),
    ],
)
def test_rows_are_read(threats, die, rolls):
    table = table_of(threats)
    assert (table.die.name, [row.rolls for row in table.rows]) == (die, rolls)


@pytest.mark.parametrize(
    ("threats", "message"),
    [
        ({"2-6": "A", "7-12": "B"}, "`die: 2d6` or `die: d4\\+d8`"),
        ({"die": "d6", "rows": {"1-8": "A"}}, "7 and 8, which d6 can't roll"),
        ({"die": "d100", "rows": {"1-20": "A"}}, "no 21–100"),
        ({"die": "2d6", "rows": ["A", "B"]}, "11 results, and this list has 2"),
        ({"die": "4d6kh3", "rows": ["A"]}, "is not a die"),
        ({"die": "99d6", "rows": ["A"]}, "too large"),
        ({"1-49": "A", "99-50": "B"}, "rising range"),
        ({"die": "d6"}, "either file or rows"),
        ({"die": "d6", "1-6": "A"}, "under rows"),
    ],
)
def test_what_is_unclear_is_refused(threats, message):
    with pytest.raises(BadInputError, match=message):
        table_of(threats)


@pytest.mark.parametrize(
    ("terrain", "column"),
    [("mountain", 0), ("forest", 1), ("swamp", 3), ("forgotten ruins", 4), ("desert", None), ("hills", None)],
)
def test_a_terrain_picks_one_column_or_none(terrain, column):
    headings = ["MOUNTAINS", "Forest", "Dark forest", "Marshes (d20)", "Ruins", "Hills by day", "Hills by night"]
    assert column_for(terrain, headings) == column
