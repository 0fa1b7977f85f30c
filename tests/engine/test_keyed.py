"""A seed gives the same dice in every release. If a test here fails, printed packets no longer match their files."""

from collections import Counter
from hashlib import blake2b

import pytest

from prep.engine.keyed import KeyedDice
from tests.games.caravan.build import UNPREPARED, card, each, first_day, run

STANDING_STILL = {number: {"progress": 0} for number in range(1, 9)}
KNOWN = {
    (4417, 1): [7, 2, 5, 8, 10, 2, 8, 9],
    (4417, 2): [2, 5, 5, 5, 8, 3, 10, 3],
    ("millrace", 1): [2, 4, 9, 6, 8, 10, 10, 7],
    ("own", "pans"): [8, 2, 3, 6, 5, 10, 4, 4],
}


def face(part, roll, purpose="roll", sides=10, attempt=0):
    """The key is the leg's (seed and position, or "own" and its seed), roll, purpose, throw and attempt."""
    key = "\x1f".join(str(item) for item in (*part, roll, purpose, 0, attempt))
    return int(blake2b(key.encode(), digest_size=8).hexdigest(), 16) % sides + 1


def naturals(part):
    """The first eight dice of the leg that a key stands for."""
    if part[0] == "own":
        journey = run(card(overrides=STANDING_STILL, seed=part[1]))
    else:
        journey = run(*[card(1)] * (part[1] - 1), card(overrides=STANDING_STILL), seed=part[0])
    return [day["natural"] for day in journey["days"] if day["leg"] == journey["days"][-1]["leg"]][:8]


@pytest.mark.parametrize("part", KNOWN)
def test_known_rolls(part):
    assert [face(part, roll) for roll in range(1, 9)] == KNOWN[part]
    assert naturals(part) == KNOWN[part]


@pytest.mark.parametrize(("typed", "part"), [("4417", (4417, 1)), ("MillRace", ("millrace", 1))])
def test_a_seed_ignores_quotes_and_letter_case(typed, part):
    assert naturals((typed, 1)) == KNOWN[part]


def test_reroll_n_is_the_nth_draw_that_differs_from_the_first():
    first, *later = (face((4417, 1), 1, attempt=attempt) for attempt in range(21))
    assert first in later
    others = [natural for natural in later if natural != first]
    rerolls = range(1, len(others) + 1)
    assert [first_day(card(1, overrides={1: {"reroll": n}}), seed=4417)["natural"] for n in rerolls] == others


def test_a_drawn_cost_has_a_die_of_its_own():
    costs = ["delay", "hp", "gear", "position", "detour"]
    hazards = card(7, modifier=-4, overrides={roll: {"roll": 6} for roll in range(1, 8)})
    journey = run(hazards, seed=4417, checklist=UNPREPARED, house_rules={"unprepared": "drawn"})
    assert each(journey, "cost")[:7] == [costs[face((4417, 1), roll, "cost die", 5) - 1] for roll in range(1, 8)]


def test_neighbouring_rolls_are_fair_and_independent():
    def die(seed, roll):
        return KeyedDice(f"{seed}\x1f1\x1f{roll}", {}, ()).look(10, "roll")

    pairs = Counter((die(seed, 1), die(seed, 2)) for seed in range(5000))
    assert len(pairs) == 100
    # Chi-squared with 99 degrees of freedom passes 148.2 once in 1,000.
    assert sum((count - 50) ** 2 / 50 for count in pairs.values()) < 148.2
