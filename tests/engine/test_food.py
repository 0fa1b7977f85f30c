"""The planned run counts food forward and the odds count it backward. The two must agree."""

from functools import reduce
from random import Random
from typing import NamedTuple

from prep.core.accounts import Accounts
from prep.core.fields import Group
from prep.core.party import Party
from prep.core.rules import Totals, rations_needed_before


def turn(days=1, meal=4, lost=0, gained=0):
    return Totals(days, meal, lost, gained, frozenset())


class Meal(NamedTuple):
    left: int | None
    used: int
    hungry: bool
    lost: int


def meals(stock, turns):
    accounts = Accounts(Party(Group(4), stocks={} if stock is None else {"rations": stock}), {})
    for this in turns:
        for day in range(this.days):
            hungry = accounts.is_short_of("rations", this.meal)
            lost = accounts.take("rations", 0 if day else this.lost)
            yield Meal(accounts.left("rations"), accounts.used.get("rations", 0), hungry, lost)
        accounts.change({"rations": this.gained})


def least_stock(turns):
    return reduce(lambda later, this: rations_needed_before(this, later), reversed(turns), 0)


def test_meals_eat_first_then_lose_and_then_gain():
    turns = [turn(days=2, lost=3), turn(gained=10), turn()]
    eaten = [(meal.left, meal.used, meal.hungry, meal.lost) for meal in meals(13, turns)]
    assert eaten == [(6, 7, False, 3), (2, 11, False, 0), (0, 13, True, 0), (6, 17, False, 0)]


def test_with_no_stock_only_what_is_used_is_known():
    assert [(meal.left, meal.used) for meal in meals(None, [turn(lost=3), turn()])] == [(None, 7), (None, 11)]


def test_a_loss_counts_only_if_a_meal_depends_on_it():
    assert least_stock([turn(lost=3), turn()]) == 11
    assert least_stock([turn(), turn(lost=3)]) == 8
    assert least_stock([turn(lost=3, gained=4), turn()]) == 4
    assert least_stock([turn(lost=3), turn(meal=0)]) == 4


def test_a_journey_is_hungry_just_when_its_stock_is_below_what_it_needs():
    rng = Random(1)
    for _ in range(1000):
        turns = [
            turn(rng.randint(1, 3), rng.choice([0, 3, 6]), rng.choice([0, 0, 3, 7]), rng.choice([0, 0, 0, 5, 20]))
            for _ in range(rng.randint(1, 7))
        ]
        need = least_stock(turns)
        for stock in (0, max(need - 1, 0), need, need + 1):
            assert any(meal.hungry for meal in meals(stock, turns)) == (stock < need), (stock, turns)
