"""Enough rolls are printed for 99% of journeys under the worst checklist."""

import pytest

from prep.systems.caravan.reserve import reserve
from tests.models.caravan import outlook
from tests.support import trip_of
from tests.systems.caravan.build import UNPREPARED, card, each, route, run

IN_ALL = [(3, 8), (5, 12), (7, 15)]


def printed(plan, index=0):
    """The number and the natural of each roll of a leg, planned and in reserve."""
    trip = trip_of(plan)
    steps = [*trip.steps, *reserve(trip.route, trip.deal, index, trip.steps)]
    return [(step.slot.number, step.face("roll")) for step in steps if step.slot.part == index and step.slot.number]


@pytest.mark.parametrize(("days", "rolls"), IN_ALL)
@pytest.mark.parametrize("column", ["A", "B"])
def test_rolls_in_all_whatever_is_ticked(days, rolls, column):
    plan = route(card(2), card(days), checklist={"pace": column, "outfitting": column})
    assert [number for number, _ in printed(plan, 1)] == list(range(1, rolls + 1))


@pytest.mark.parametrize(("days", "rolls"), IN_ALL)
def test_those_are_the_fewest_that_cover_99_in_100(days, rolls):
    chances = outlook(route(card(days, modifier=-4), checklist=UNPREPARED))["travel_days"]
    within = sum(chance for length, chance in chances.items() if length <= rolls)
    assert within - chances[rolls] < 0.99 <= within


def test_reserve_rolls_are_the_dice_that_a_slower_journey_meets():
    slower = run(card(3, overrides={number: {"progress": 0} for number in range(1, 9)}))
    assert [natural for _, natural in printed(route(card(3)))] == each(slower, "natural")[:8]


def test_a_low_touch_leg_has_its_one_roll():
    assert len(printed(route(card(low_touch=True)))) == 1
