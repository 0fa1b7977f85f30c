"""The cards on the page, against the rules and against journeys in which the dice really fall that way."""

import random
import re

import pytest

from prep.layout.parts import Below, Card, Grid, Para
from tests.games.axx.pinned import air, fails, land, route, sea
from tests.generate import axx as generate
from tests.layout.models import booklet_of, cards_of, gm_of, parts, text_of, words
from tests.support import journey_of, rolled

GUIDE = {"str": 2, "dex": 1, "int": 3, "wis": 2, "cha": -1}
HILLS, SEA, AIR = land(12), sea(72, wind="fair"), air(9)
RIDING = HILLS | {"carriers": [{"name": name, "kind": "mount", "carries": 2} for name in ("Bess", "Tom")]}


def card(stage, *later, **overrides):
    first = stage | {"overrides": {1: {"check": 20} | overrides}}
    return cards_of(route(first, *later, party={"guide": GUIDE, "aid": True}, threats=["Wolves", "Bears"]))[0]


def rows(card):
    (table,) = parts(card.below, Grid)
    return {words(row.cells[0].content[:1]): row for row in table.rows}


@pytest.mark.parametrize(
    ("stage", "needs"),
    [
        (HILLS, "STR 8+"),  # 12 - STR 2 - Aid 2
        (HILLS | {"terrain": "swamp", "pace": "cautious"}, "STR 10+"),  # and -4, +2
        (HILLS | {"terrain": "road", "pace": "cautious"}, "STR 2+"),  # a 1 would do, but a natural 1 fails
        (SEA | {"storms": [1]}, "WIS 12+"),
        (AIR, "DEX 9+"),
    ],
)
def test_the_card_says_what_the_die_must_show(stage, needs):
    assert words(rows(card(stage))["Pass"].cells[0].content[1:]) == needs


@pytest.mark.parametrize(
    ("stage", "overrides", "expected"),
    [
        (HILLS, {"mishap": 1}, "Lost. One more day. Then INT (die 9+), or one more day."),
        (HILLS, {"mishap": 2}, "Weakened through the next leg, or shelter"),
        (SEA, {"mishap": 2}, "WIS (die 12+)"),
        (SEA, {"mishap": 2}, "either way: CHA (die 13+)"),
        (HILLS, {"mishap": 3}, "STR (die 10+) mends it, or the stage’s next leg makes half distance."),
        (AIR, {"mishap": 3}, "INT (die 9+), or a day of repairs"),
        (RIDING, {"mishap": 3, "beast": 2, "lame": 3, "which": 2}, "Tom, pulled up lame: half distance for 3 legs"),
        (RIDING, {"mishap": 3, "beast": 3, "gear": 2}, "spooked: DEX (die 11+) catches it, or they lose 2 slots"),
        (RIDING, {"mishap": 3, "beast": 5}, "WIS (die 10+) or a Remedy cures it"),
        (HILLS, {"mishap": 4, "not_alone": 2}, "Threat: Bears."),
        (SEA | {"threats": ["Sharks"]}, {"mishap": 4}, "Threat: Sharks."),
        (AIR, {"mishap": 5}, "DEX (die 11+) gets across"),
        (SEA, {"mishap": 6}, "4 rations lost"),
        (HILLS, {"mishap": 7, "traveler": "Traveler 3"}, "Traveler 3 is Weakened"),
    ],
)
def test_the_mishap_and_its_dice_are_ready_though_the_plan_passes(stage, overrides, expected):
    assert expected in text_of(rows(card(stage, **overrides))["Fail"])


def test_encounters_are_ready_for_days_that_the_plan_never_spends():
    """Its own day, the Check's, Lost's and the INT Check's."""
    assert "Threat: Wolves." in text_of(
        rows(card(HILLS, mishap=1, encounter=[6, 6, 6, 1], threat=1))["Met, lost day 3"]
    )


def test_the_strip_gives_each_pace_and_the_check_without_aid():
    strip = [words(cell.content) for cell in card(RIDING).strip]
    assert strip == ["Forced March 36 mi, 8+", "Steady 24 mi, 8+", "Cautious 12 mi, 6+", "Without Aid 10+"]


def test_on_a_path_of_hexes_the_strip_gives_each_terrain_that_the_leg_may_begin_on():
    second = cards_of(route({"hexes": ["plain", "swamp", "hills", "hills", "hills", "road"]}))[1]
    assert [words(cell.content) for cell in second.strip] == [
        "Forced March 180 points",
        "Steady 120 points",
        "Cautious 60 points",
        "Steady: plain 10+, hills 12+, swamp 16+; Cautious 2 less",
    ]


def test_the_forced_march_is_ready_at_a_steady_pace():
    assert text_of(rows(card(HILLS))["March"]).count("☐") == 4
    march = text_of(rows(card(RIDING, mishap=8, beast="foundered", which=2))["March"])
    assert "Body (die 12+): ☐ Bess ☐ Tom. First to fail (Tom, on one save for all), foundered" in march


@pytest.mark.parametrize("seed", range(8))
def test_mounts_that_fail_their_saves_take_the_cards_results_in_order(seed):
    herd = [{"name": name, "kind": "mount", "carries": 2} for name in ("Bess", "Tom", "Elmo")]

    def plan(**keys):
        return route(land(96, carriers=herd, overrides={1: {"mishap": "lost"}}, **keys), seed=seed)

    march = text_of(rows(cards_of(plan())[0])["March"])
    first, second = re.search(r"for all\), ([^:]+):.+Next to fail: (.+?)(?: for \d legs?)?, then", march).groups()
    outcome = rolled(plan(played={1: {"check": 20, "pace": "forced", "save": [20, 1, 1]}}))["days"][0]["outcome"]
    assert re.search(f"Tom: {first}.*Elmo: {second}", outcome)


def test_each_mount_has_a_line():
    (table,) = (table for table in parts(gm_of(route(RIDING)), Grid) if table.style == "beasts")
    assert [words(row.cells[0].content) for row in table.rows] == ["Bess (carries 2)", "Tom (carries 2)"]


@pytest.mark.parametrize(
    ("stages", "expected"),
    [
        ([HILLS, land(30, "swamp")], "Spare miles × 1/2 carry into stage 2."),
        ([{"hexes": ["road", "hills"]}, land(30, "swamp")], "Spare points carry into stage 2, at 20 a mile."),
        ([HILLS, {"hexes": ["road", "hills"]}], "Spare miles carry into stage 2, as 10 points each."),
        ([HILLS | {"halt": True}, HILLS], "Spare miles are lost"),
        ([SEA], "they row its boats, 18 miles a leg"),
        ([AIR | {"beneath": "desert"}], "they go on over desert, 8 miles a leg"),
    ],
)
def test_a_card_says_how_miles_carry_and_what_follows_a_vessel(stages, expected):
    assert expected in text_of(card(*stages))


def test_a_reprint_after_giving_up_the_airship_has_the_walk():
    walk = cards_of(route(air(144, played={1: fails(give_up=True)})))[:2]
    assert [each.kicker for each in walk] == ["Leg 2 · Hills", "Leg 3 · Hills"]


def test_without_a_table_the_card_has_an_encounter_with_its_want_and_says_whose_it_is():
    (first, *_) = cards_of(route(land(12, overrides={1: {"encounter": 1}})))
    assert re.search(r"Who .+ Wants .+ From our list, as you gave no table", text_of(rows(first)["Met today"]))


def test_a_special_has_a_card_and_a_cue_on_each_leg_that_could_pass_it():
    """Mile 27 is passed on leg 2 of a Forced March, and on leg 5 at a Cautious pace."""
    special, *legs = cards_of(route(land(48, specials=[{"title": "The well", "mile": 27, "text": "It is dry."}])))
    assert "It is dry." in text_of(special)
    cued = [number for number, leg in enumerate(legs, 1) if "“The well” at 21 to go" in text_of(leg)]
    assert cued[:4] == [2, 3, 4, 5]


def test_only_the_chosen_stages_have_cards_and_a_brief_packet_has_two_in_reserve():
    journey = route(land(safe=True), air(safe=True))
    assert [each.kicker.partition(" ·")[0] for each in cards_of(journey, parts=frozenset({1}), brief=True)] == [
        f"Leg {number}" for number in range(1, 6)
    ]


def test_what_is_read_aloud_shares_no_paragraph_with_a_secret():
    finds = {leg: {"mishap": "a find"} for leg in range(1, 9)}
    journey = journey_of(route(land(overrides=finds)))
    secrets = [leg.failed.points or leg.failed.wants for leg in journey.narration.words.legs.values()]
    cards = list(parts(booklet_of(journey), Card))
    aloud = [para.content for para in parts(cards, Para) if para.style == "run-in"]
    for table in parts(cards, Grid):
        aloud += [[run for run in row.cells[-1].content if not isinstance(run, Below)] for row in table.rows]
    assert [secret for secret in secrets if secret in text_of(aloud)] == []
    assert [secret for secret in secrets if secret not in text_of(cards)] == []


def played_any_way(plan, rng):
    """One pace for each stage or a new one on each leg, with any Aid and any d20s."""
    dice = ("check", "second", "storm", "mend", "cross", "save", "catch", "cure", "count_check")

    def legs():
        paces = rng.choice([generate.PACES, *([pace] for pace in generate.PACES)])
        return {
            leg: {"pace": rng.choice(paces), "aid": rng.random() < 0.5, **{die: rng.randint(1, 20) for die in dice}}
            for leg in range(1, 31)
        }

    return plan | {"stages": [stage | {"played": legs()} for stage in plan["stages"]]}


def test_paper_printed_once_has_the_words_for_98_days_in_100_however_it_is_played():
    days = missing = 0
    for seed in range(40):
        rng = random.Random(seed)
        plan = (generate.route if seed % 3 else generate.mixed_ground)(rng) | {"version": 3}
        paper = text_of(gm_of(plan))
        for _ in range(2):
            for framing in journey_of(played_any_way(plan, rng)).script.values():
                assert framing.aloud
                days += 1
                missing += any(each not in paper for each in re.split(r"(?<=[.!?]) ", framing.aloud))
    assert days > 500
    assert missing <= days * 0.02


def test_the_march_after_a_breakdown_has_a_label_of_its_own():
    """The Breakdown takes the leg's first Beast die, so a save that fails after it takes the second."""
    by_label = rows(card(RIDING, mishap="breakdown", beast=["winded", "spooked"]))
    alone, after = (text_of(by_label[label]).casefold() for label in ("March", "Fail + March"))
    assert alone.index("winded") < alone.index("spooked")
    assert ("spooked" in after, "winded" in after) == (True, False)
