import pytest

from prep.layout.parts import Line, Para
from tests.layout.models import cards_of, gm_of, lines_of, parts, words

GUIDE = {"str": 2, "dex": 1, "int": 3, "wis": 2, "cha": -1}
HILLS, SEA, AIR = (
    {"terrain": "hills", "miles": 12},
    {"road": "sea", "wind": "fair", "miles": 72},
    {"road": "air", "miles": 9},
)
RIDING = HILLS | {"carriers": ["mount"]}


def card(stage, **overrides):
    party = {"travelers": 4, "guide": GUIDE, "aid": True}
    stages = [stage | {"overrides": {1: {"check": 20} | overrides}}]
    return cards_of({"system": "axx", "seed": 1, "party": party, "threats": ["Wolves", "Bears"], "stages": stages})[0]


@pytest.mark.parametrize(
    ("stage", "needs"),
    [
        (HILLS, "8+"),  # 12 - STR 2 - Aid 2
        (HILLS | {"terrain": "swamp", "pace": "cautious"}, "10+"),  # and -4, +2
        (HILLS | {"terrain": "road", "pace": "cautious"}, "2+"),  # a 1 would do, but a natural 1 fails
        (SEA | {"storms": [1]}, "12+"),
        (AIR, "9+"),
    ],
)
def test_the_card_says_what_the_die_must_show(stage, needs):
    assert words(card(stage).under_die[0]) == f"needs {needs}"


@pytest.mark.parametrize(
    ("stage", "overrides", "expected"),
    [
        (HILLS, {"mishap": 1}, "Lost (1). One more day. Then INT (die 9+), or one more day."),
        (HILLS, {"mishap": 2}, "Weakened through the next leg, or shelter"),
        (SEA, {"mishap": 2}, "A storm: WIS (die 12+)"),
        (SEA, {"mishap": 2}, "either way: CHA (die 13+)"),
        (HILLS, {"mishap": 3}, "STR (die 10+) mends it, or the next leg makes half distance."),
        (AIR, {"mishap": 3}, "INT (die 9+), or a day of repairs"),
        (RIDING, {"mishap": 3, "beast": 2, "lame": 3}, "Pulled up lame: half distance for 3 legs"),
        (
            RIDING,
            {"mishap": 3, "beast": 3, "gear": 2},
            "Spooked: DEX (die 11+) catches it, or they lose 2 slots of gear.",
        ),
        (RIDING, {"mishap": 3, "beast": 5}, "WIS (die 10+) or a Remedy cures it"),
        (HILLS, {"mishap": 4, "not_alone": 2}, "Threat: Bears."),
        (SEA | {"threats": ["Sharks"]}, {"mishap": 4}, "Threat: Sharks."),
        (AIR, {"mishap": 5}, "DEX (die 11+) gets across"),
        (SEA, {"mishap": 6}, "4 rations lost"),
    ],
)
def test_the_mishap_and_its_sub_rolls_are_ready_though_the_plan_passes(stage, overrides, expected):
    assert expected in " ".join(words(line.content) for line in parts(card(stage, **overrides).body, Line))


def test_encounters_are_ready_for_days_that_the_plan_never_spends():
    wild = lines_of(card(HILLS, mishap=1, encounter=[6, 6, 6, 1], threat=1))["Dusk"]
    assert words(wild.content).startswith("If the leg runs to day 4: Wolves.")


def test_the_strip_gives_each_pace_and_the_check_without_aid():
    assert [words(cell.content) for cell in card(RIDING).strip] == [
        "Forced March: 36 mi, 8+, and a save",
        "Steady: 24 mi, 8+",
        "Cautious: 12 mi, 6+",
        "No Aid: 10+",
        "Plan: 0 to go",
    ]


def test_a_forced_march_has_a_box_for_each_traveler():
    assert words(lines_of(card(HILLS | {"pace": "forced_march"}))["March"].content).count("☐") == 4


def test_a_long_crossing_gives_the_paces_once_and_the_plan_on_each_card():
    route = {"system": "axx", "seed": 1, "party": {"travelers": 2}, "stages": [AIR | {"miles": 120 * 31}]}
    assert cards_of(route)[0].tag == "DEX 0 · Plan: 3600 to go"
    facts = next(para for para in parts(gm_of(route), Para) if para.style == "facts")
    assert "Steady 120 mi, 12+; Cautious 60 mi, 10+." in words(facts.content)
