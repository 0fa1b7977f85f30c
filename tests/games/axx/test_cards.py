"""The cards on the page, against the rules and against journeys in which the dice really fall that way."""

import random
import re

import pytest

from prep.layout.parts import Below, Card, Grid, Para
from tests.games.axx.paper import distances, head_over, headed, needs
from tests.games.axx.pinned import MOUNT, air, fails, land, route, sea
from tests.generate import axx as generate
from tests.layout.models import booklet_of, cards_of, gm_of, parts, text_of, words
from tests.support import journey_of, rolled

GUIDE = {"str": 2, "dex": 1, "int": 3, "wis": 2, "cha": -1}
HILLS, SEA, AIR = land(12), sea(72, wind="fair"), air(9)
RIDING = HILLS | {"carriers": [{"name": name, "kind": "mount", "carries": 2} for name in ("Bess", "Tom")]}


def plan_of(stage, *later, **overrides):
    first = stage | {"overrides": {1: {"check": 20} | overrides}}
    return route(first, *later, party={"guide": GUIDE, "aid": True}, threats=["Wolves", "Bears"])


def card(stage, *later, **overrides):
    return cards_of(plan_of(stage, *later, **overrides))[0]


def rows(card):
    (table,) = parts(card.below, Grid)
    return {words(row.cells[0].content[:1]): row for row in table.rows}


@pytest.mark.parametrize(
    ("stage", "column", "faces"),
    [
        (HILLS, "Hills", ["8+", "6+", "10+", "8+"]),  # 12 - STR 2 - Aid 2; then Cautious; then both without Aid
        (HILLS | {"terrain": "swamp", "pace": "cautious"}, "Swamp", ["10+", "12+", "12+", "14+"]),  # and -4, +2
        (HILLS | {"terrain": "road", "pace": "cautious"}, "Road", ["2+", "4+", "4+", "6+"]),
        (SEA | {"storms": [1]}, "Storm", ["12+", "10+", "14+", "12+"]),
        (AIR, "No storm", ["9+", "7+", "11+", "9+"]),
    ],
)
def test_the_page_says_what_the_die_must_show_with_the_plans_number_first(stage, column, faces):
    assert [row[column] for row in needs(plan_of(stage)).values()] == faces


@pytest.mark.parametrize(
    ("stage", "overrides", "expected"),
    [
        (HILLS, {"mishap": 1}, "Two days lost. Then INT, needing 9+, or one more day."),
        (HILLS, {"mishap": 2}, "Weakened through the next leg"),
        (SEA, {"mishap": 2}, "rolls again, for the number under Storm"),
        (SEA, {"mishap": 2}, "either way: CHA, needing 13+"),
        (HILLS, {"mishap": 3}, "STR, needing 10+, or the stage’s next leg is slowed"),
        (AIR, {"mishap": 3}, "INT, needing 9+. If that fails, they choose"),
        (RIDING, {"mishap": 3, "beast": 2, "lame": 3, "which": 2}, "Slow down for Tom: slowed for 3 legs"),
        (RIDING, {"mishap": 3, "beast": 3, "gear": 2}, "spooked: DEX, needing 11+, or they lose 2 slots"),
        (RIDING, {"mishap": 3, "beast": 5}, "a Remedy or WIS, needing 10+"),
        (HILLS, {"mishap": 4, "not_alone": 2}, "Bears When"),
        (SEA | {"threats": ["Sharks"]}, {"mishap": 4}, "Sharks When"),
        (AIR, {"mishap": 5}, "DEX, needing 11+, or go round"),
        (SEA, {"mishap": 6}, "4 rations lost"),
        (HILLS, {"mishap": 7, "traveler": "Traveler 3"}, "Traveler 3 is Weakened"),
    ],
)
def test_the_mishap_and_its_dice_are_ready_though_the_plan_passes(stage, overrides, expected):
    assert expected in words(rows(card(stage, **overrides))["Fail"].cells[1].content)


def test_a_find_says_what_is_there_to_gain():
    journey = journey_of(plan_of(HILLS, mishap="a find"))
    gain = next(iter(journey.narration.words.legs.values())).failed.gain
    assert gain
    assert gain in text_of(next(parts(booklet_of(journey), Card)))


def test_encounters_are_ready_for_days_that_the_plan_never_spends():
    """Its own day, the Check's, Lost's and the INT Check's."""
    assert "Wolves When" in text_of(rows(card(HILLS, mishap=1, encounter=[6, 6, 6, 1], threat=1))["On lost day 3"])


def test_the_page_gives_the_miles_at_each_pace():
    assert distances(plan_of(RIDING))["Riding"] == ["36", "24", "12"]


def test_without_a_slow_cart_the_page_has_the_riders_miles():
    assert distances(plan_of(HILLS | {"carriers": ["mount", {"name": "Wain", "kind": "cart"}]}))["Without Wain"] == [
        "36",
        "24",
        "12",
    ]


def test_on_a_path_of_hexes_the_page_gives_the_number_for_each_terrain():
    plan = route({"hexes": ["plain", "swamp", "hills", "forest", "road"]})
    assert needs(plan)["No Aid"] == {"Road": "8+", "Plain": "10+", "Hills, forest": "12+", "Swamp": "16+"}


def test_the_forced_march_is_ready_at_a_steady_pace():
    assert text_of(rows(card(HILLS))["Forced March"]).count("☐") == 4
    assert "in turn: foundered (gone)" in text_of(rows(card(RIDING, mishap=8, beast="foundered"))["Forced March"])
    assert "Each mount needs 12+." in text_of(gm_of(plan_of(RIDING)))


def test_a_mount_that_goes_lame_on_a_forced_march_has_its_choice_on_the_card():
    march = text_of(rows(card(RIDING, mishap=8, beast=2, lame=3))["Forced March"])
    assert "in turn: lame (ask: slowed 3 legs, or led)" in march


def test_a_breakdown_has_its_mount_by_name_on_the_card_and_in_the_log():
    dice = {"mishap": "breakdown", "beast": "winded", "which": 2}
    printed = text_of(card(RIDING, **dice))
    assert ("Tom" in printed, "your mount" in printed.lower()) == (True, False)
    framing = rolled(plan_of(RIDING, check=2, **dice))["days"][0]["framing"]
    assert [each for each in re.split(r"(?<=[.!?]) ", framing) if each not in printed] == []


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.usefixtures("no_odds")
def test_no_sentence_is_twice_on_a_card(seed):
    for each in cards_of(route(RIDING | {"miles": 240}, seed=seed)):
        aloud = [
            words(run for run in row.cells[1].content if not isinstance(run, Below)) for row in rows(each).values()
        ]
        sentences = [sentence for text in aloud if text for sentence in re.split(r"(?<=[.!?]) ", text)]
        assert len(sentences) == len(set(sentences))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.usefixtures("no_odds")
def test_mounts_that_fail_their_saves_take_the_cards_results_in_order(seed):
    herd = [{"name": name, "kind": "mount", "carries": 2} for name in ("Bess", "Tom", "Elmo")]

    def plan(**keys):
        return route(land(96, carriers=herd, overrides={1: {"mishap": "lost"}}, **keys), seed=seed)

    march = text_of(rows(cards_of(plan())[0])["Forced March"])
    first, second, _ = (name.replace("unshod", "thrown shoe") for name in re.findall(r"(\w+) \(", march))
    outcome = rolled(plan(played={1: {"check": 20, "pace": "forced", "save": [20, 1, 1]}}))["days"][0]["outcome"]
    assert re.search(f"Tom: (pulled up )?{first}.*Elmo: (pulled up )?{second}", outcome)


def test_each_mount_has_a_blank_over_every_card():
    for section in headed(gm_of(route(RIDING))):
        head = " ".join(text_of(section.blocks[0]).split())
        assert re.search(r"Bess \(carries 2\) _+ Tom \(carries 2\) _+", head)


@pytest.mark.parametrize(
    ("stages", "expected"),
    [
        ([HILLS, land(30, "swamp")], "The stage ends at tick 4, and a leg runs on into stage 2."),
        (
            [HILLS, land(30, "swamp")],
            "They count on from the last stage. The stage ends at tick 24, and they stop there.",
        ),
        ([HILLS | {"halt": True}, HILLS], "The stage ends at mile 12."),
        ([SEA], "they row its boats, 18 miles a leg"),
        ([AIR | {"beneath": "desert"}], "they go on over desert, 8 miles a leg"),
    ],
)
def test_the_pages_say_how_miles_carry_and_what_follows_a_vessel(stages, expected):
    assert expected in text_of(gm_of(plan_of(*stages)))


def test_a_reprint_after_giving_up_the_airship_has_the_walk():
    walk = cards_of(route(air(144, played={1: fails(give_up=True)})))[:2]
    assert [each.kicker for each in walk] == ["Leg 2 · Hills", "Leg 3 · Hills"]


def test_without_a_table_the_card_has_an_encounter_with_its_want_and_says_whose_it_is():
    (first, *_) = cards_of(route(land(12, overrides={1: {"encounter": 1}})))
    assert re.search(r"When .+ Wants .+ From our list", text_of(rows(first)["Either way"]))


def test_a_short_special_is_whole_over_every_leg_that_can_reach_it():
    """Mile 27 is on leg 2 of a Forced March, and on leg 5 at a Cautious pace."""
    pages = gm_of(route(land(48, specials=[{"title": "The well", "mile": 27, "text": "It is dry."}])))
    for leg in range(2, 6):
        head = text_of(head_over(pages, 0, leg).blocks[0])
        assert "The well, at mile 27. Tell it in your own words: It is dry." in head


def test_a_long_special_follows_the_last_leg_that_can_reach_it():
    """Cautious and slowed, they make 3 miles a leg, so mile 8 is on leg 3 at the latest."""
    plan = route(land(72, specials=[{"title": "The well", "mile": 8, "text": "It is dry. " * 20}]))
    assert "It is dry." in text_of(cards_of(plan)[3])
    assert "The well, at mile 8. See after leg 3." in text_of(head_over(gm_of(plan), 0, 1).blocks[0])


def test_a_day_of_colic_reads_the_line_that_the_page_gives_it():
    colic = {"beast": "colic or fever", "cure": 1}
    more_days = text_of(rows(card(RIDING, mishap="breakdown", **colic))["Each further day"])
    assert rolled(plan_of(RIDING, check=2, mishap="breakdown", **colic))["days"][2]["framing"] in more_days
    on_the_march = plan_of(RIDING, pace="forced march", save=1, **colic)
    told = rolled(on_the_march)["days"][1]["framing"]
    assert f"From a Forced March, or with no row above: {told}" in text_of(gm_of(on_the_march))


def test_the_counts_lines_are_left_off_once_it_must_be_full():
    """Every leg in the hills has a night in the open. One leg more is allowed for."""
    pages = gm_of(route(land(144), count={"marks": 4}))
    early, late = head_over(pages, 0, 5), head_over(pages, 0, 6)
    assert ("At mark 4" in text_of(early), "At mark" in text_of(late)) == (True, False)
    assert next(parts(late.blocks, Card)).kicker == "Leg 6"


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


@pytest.mark.usefixtures("no_odds")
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
                missing += any(each not in paper for each in re.split(r"(?<=[.!?]) ", framing.whatever_they_choose))
    assert days > 500
    assert missing <= days * 0.02


def test_the_march_after_a_breakdown_skips_its_result():
    """The Breakdown takes the leg's first Beast die, so a save that fails after it takes the second."""
    march = text_of(rows(card(RIDING, mishap="breakdown", beast=["winded", "spooked"]))["Forced March"])
    assert re.search("winded.+spooked.+On a Fail, skip one", march)


def test_a_card_has_the_encounter_of_a_day_that_the_last_mount_loses():
    """Its own day, the failed Check's, two of colic and the full Count's."""
    dice = {"mishap": "a find", "beast": ["winded", "winded", "colic or fever", "colic or fever"]}
    stage = land(carriers=[MOUNT], overrides={1: dice | {"encounter": [6, 6, 6, 6, 1, 1]}})
    card = journey_of(route(stage, count={"name": "Snow", "marks": 4})).narration.cards.stages[0].legs[0]
    assert list(card.branches.encounters) == [4]
