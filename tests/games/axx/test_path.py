"""A GM who spends a card's points along the printed path gets the miles that the log does."""

import random
import re
from fractions import Fraction

import pytest

from prep.layout.parts import Grid, Line
from tests.games.axx.pinned import GOES_WELL, route
from tests.layout.models import cards_of, gm_of, parts, text_of, words
from tests.support import rolled

TERRAINS = ["road", "plain", "forest", "hills", "mountains", "swamp"]
PACES = {"Forced March": "forced_march", "Steady": "steady", "Cautious": "cautious"}


def printed_path(pages):
    """Each run as the miles to go where it begins and ends, and its points a mile."""
    line = next(line for line in parts(pages, Line) if line.label == "The path")
    runs = re.findall(r"(\d+)\s(\w+)\s\(\d+\)", words(line.content))
    table = next(table for table in parts(pages, Grid) if table.style == "brief stage")
    cost = {
        column.label.lower(): words(cell.content)
        for column, cell in zip(table.columns, table.rows[0].cells, strict=True)
    }
    ends = [int(begins) for begins, _ in runs[1:]] + [0]
    return [(end, int(cost[terrain])) for (_, terrain), end in zip(runs, ends, strict=True)]


def spend(points, to_go, path):
    for ends, a_mile in path:
        if ends < to_go:
            miles = min(to_go - ends, Fraction(points, a_mile))
            points, to_go = points - miles * a_mile, to_go - miles
            if to_go > ends:
                break
    return to_go


@pytest.mark.parametrize("seed", range(10))
def test_the_points_on_each_card_give_the_miles_of_the_log(seed):
    rng = random.Random(seed)
    stage = {"hexes": rng.choices(TERRAINS, k=14), "carriers": rng.choice([[], ["mount"]])}
    paces = rng.choices(list(PACES), k=40)
    played = {leg: GOES_WELL | {"pace": PACES[pace]} for leg, pace in enumerate(paces, 1)}
    logged = [day["remaining"] for day in rolled(route(stage | {"played": played}))["days"]]

    path, to_go, by_the_paper = printed_path(gm_of(route(stage))), 14 * 6, []
    for card, pace, _ in zip(cards_of(route(stage)), paces, logged, strict=False):
        points = re.search(rf"{pace.split()[0]}(?: March)?\s(\d+)", text_of(card)).group(1)
        by_the_paper.append(to_go := spend(int(points), to_go, path))
    assert list(map(float, by_the_paper)) == logged
