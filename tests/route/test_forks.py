"""Reading `either`, and the dice of its ways."""

import pytest

from prep.core.errors import BadInputError
from tests.support import journey_of, source_of

LEG = "distance: standard, terrain: trail, threat: standard"


def route(*lines):
    return "\n".join(["seed: 3", "party: {travelers: 2}", "legs:", *lines]).replace("LEG", LEG)


def fork(*names, take=""):
    return ["  - either:", *(f"      - {{name: {name}, LEG}}" for name in names), f"    take: {take}"]


def dice_by_leg(text):
    journey = journey_of(text)
    return {leg.leg.name: [card.natural for card in leg.rolls[:3]] + [leg.key] for leg in journey.narration.cards.legs}


def test_the_plan_takes_the_first_way_unless_it_names_another():
    assert [leg.name for leg in source_of(route(*fork("High", "Low"))).route.parts] == ["High"]
    assert [leg.name for leg in source_of(route(*fork("High", "Low", take="low"))).route.parts] == ["Low"]


def test_ways_have_their_own_dice_and_what_follows_keeps_its():
    end = "  - {name: End, LEG}"
    plain = dice_by_leg(route("  - {name: High, LEG}", end))
    high, low = (dice_by_leg(route(*fork("High", "Low", take=take), end)) for take in ("High", "Low"))
    assert high == plain
    assert low["End"] == plain["End"]
    assert low["Low"][:3] != high["High"][:3]
    assert dice_by_leg(route(*fork("Higher", "Lower", "New", take="Lower"), end))["Lower"] == low["Low"]


def test_days_typed_on_a_way_show_that_it_was_taken():
    journey = journey_of(
        route("  - either:", "      - {name: A, LEG}", "      - {name: B, LEG, played: {1: {roll: 2}}}")
    )
    assert (journey.route.way_name, journey.plan.route.way_name) == ("B", "A")


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        (fork("A"), 4, "from 2 to 4 ways, and this has 1"),
        (fork(*"ABCDE"), 4, "this has 5"),
        (["  - either:"], 4, "this has 0"),
        (fork("A", "a"), 6, "two ways of this fork are called"),
        (fork("High", "Low", take="Hihg"), 7, 'Did you mean "High"'),
        (["  - either:", "      - {LEG}", "      - either: [{LEG}, {LEG}]"], 6, "don't nest"),
        (["  - either:", "      - {LEG}", "      - legs:", "        - either: [{LEG}, {LEG}]"], 7, "don't nest"),
        (["  - either:", "      - {LEG}", "      - legs:", "        - {LEG}", "        - {LEG, seeds: 1}"], 8, "seed?"),
        (["  - either:", "      - {LEG}", "      - {LEG, take: a}"], 6, "beside `either`"),
        (["  - either:", "      - {LEG}", "      - {LEG, threats: nowhere.csv}"], 6, "there is no file"),
        (fork("A", "B") * 6, 24, "the limit is 5 forks"),
        (fork(*"ABCD") * 3, 16, "64 ways through the route, and the limit is 32"),
    ],
)
def test_a_faulty_fork_is_refused_at_its_line(lines, line, words):
    with pytest.raises(BadInputError) as caught:
        source_of(route(*lines))
    (problem,) = caught.value.problems
    assert problem.line == line
    assert words in str(problem)


def test_a_fault_between_keys_is_found_on_a_way_that_is_not_planned():
    text = (
        "system: axx\nparty: {travelers: 2}\nstages:\n  - either:\n    - {terrain: hills, miles: 9}\n    - {miles: 9}"
    )
    with pytest.raises(BadInputError, match=r"route.yaml:6: .*needs a terrain"):
        source_of(text)
