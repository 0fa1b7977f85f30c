"""The caravan cards, as the GM reads them."""

import random

import pytest

from prep.games.caravan.library import situations_in, strains_without_food
from prep.layout.parts import Card, Grid, Heading, Para, Section, Span
from tests.generate import caravan as generate
from tests.layout.models import booklet_of, cards_of, gm_of, parts, text_of, words
from tests.support import journey_of


def route(overrides, checklist=None, **leg):
    card = {"distance": "standard", "terrain": "trail", "threat": "standard", "overrides": overrides}
    return {"seed": 1, "party": {"travelers": 4, "pacas": 1}, "checklist": checklist or {}, "legs": [card | leg]}


def rows_of(card):
    return next(parts(card.below, Grid)).rows


def labels(card):
    """Each row's modifier or pace, and its event."""
    return [tuple(words([span]) for span in row.cells[0].content) for row in rows_of(card)]


def costs(card):
    """By each row's label, its conditions and costs, without the labels of its notes."""
    notes = {"Who", "Wants", "Offers", "Where", "Points to", "At stake", "Worse", "Way out", "Or"}

    def marked(row):
        spans = (span for span in parts(row.cells[1].content, Span) if span.style in ("bold", "key", "lead"))
        return [text for span in spans if (text := words([span]).rstrip(".:")) not in notes]

    return {label: marked(row) for (label, _), row in zip(labels(card), rows_of(card), strict=True)}


def test_a_card_has_a_row_for_every_modifier_and_leaves_out_costs_that_cannot_be():
    card = cards_of(route({1: {"roll": 9}}))[0]
    assert labels(card) == [
        ("−5", "Road Encounter"),
        ("−4", "Transport Obstacle"),
        ("−3", "Terrain Hazard"),
        ("−2", "Weather Hazard"),
        ("−1", "Resource Strain"),
        ("0", "Hostile Encounter"),
        ("+1 or more", "Crisis"),
    ]
    assert {label: marked[:3] for label, marked in costs(card).items()} == {
        "−5": [],
        "−4": ["Transport A or B"],  # Nothing is in column C at −4.
        "−3": ["Transport A or B", "On Foot", "a delay"],
        "−2": ["Spend a kit", "No kit", "a delay"],
        "−1": ["Spend a kit", "No kit", "5 rations"],
        "0": ["Surprised", "a delay"],
        "+1 or more": ["No fleeing"],
    }


def test_at_plus_five_nobody_is_prepared():
    terrain_hazard = costs(cards_of(route({1: {"roll": 2}}, modifier=-1))[0])["+5"]
    assert (terrain_hazard[0], len(terrain_hazard)) == ("a delay", 2)


@pytest.mark.parametrize(("natural", "cost"), [(1, "2 days of progress"), (10, "No fleeing")])
def test_a_natural_one_or_ten_has_one_row(natural, cost):
    assert costs(cards_of(route({1: {"roll": natural}}))[0]) == {"Any modifier": [cost]}
    assert costs(cards_of(route({1: {"roll": natural}}), brief=True)[0]) == {"Any pace": [cost]}


def test_the_rows_go_by_the_players_sum_and_allow_for_the_legs_own_modifier():
    card = cards_of(route({1: {"roll": 7}}, modifier=-6))[0]
    assert labels(card)[0] == ("0 or less", "Tailwind")


def test_the_planned_row_is_shaded():
    card = cards_of(route({1: {"roll": 6}}, {"pace": "fast", "watch": "active"}))[0]
    assert [label for label, row in zip(labels(card), rows_of(card), strict=True) if row.style] == [
        ("−2", "Road Encounter")
    ]


def test_a_house_rule_changes_the_cost_on_the_row():
    plan = route({1: {"roll": 5}}) | {"house_rules": {"unprepared": "never_delay"}}
    obstacle = costs(cards_of(plan)[0])["0"]
    assert (obstacle[:3], "a delay" in obstacle) == (["Transport A or B", "On Foot", "cargo lost"], False)


def test_a_discovery_has_words_for_those_who_miss_it_and_a_settled_one_has_only_theirs():
    plan = route({1: {"roll": 2}}, {"knowledge": "none"})
    missed = journey_of(plan).script["1/1"].body
    found = journey_of(route({1: {"roll": 2}}, {"watch": "none"})).script["1/1"].body
    open_card, settled = cards_of(plan)[0], cards_of(plan, brief=True)[0]
    assert costs(open_card)["+1"] == ["Knowledge A or B", "No Knowledge"]
    assert [(missed in text_of(card), found in text_of(card)) for card in (open_card, settled)] == [
        (True, True),
        (True, False),
    ]


def test_a_plan_that_runs_out_of_food_still_has_the_options_of_a_party_with_some():
    def strain(rations):
        return costs(cards_of(route({1: {"roll": 8}}) | {"supplies": {"rations": rations}})[0])["0"]

    assert strain(5)[:4] == ["With no food, in place of the opening", "Spend a kit", "No kit", "shards spilled"]
    assert strain(5)[5:9] == ["With food, after the opening", "Spend a kit", "No kit", "5 rations"]
    assert {"5 rations", "No food, in place of the rations", "With food, after the opening"}.isdisjoint(strain(0))


def test_a_card_says_what_a_party_with_little_food_or_none_pays():
    card = cards_of(route({1: {"roll": 8}}), brief=True)[0]
    assert "if short, pay what is left" in card.tag
    assert costs(card)["Medium"][-2:] == ["No food, in place of the rations", "shards spilled"]


def test_a_party_that_runs_out_on_the_road_is_not_told_of_its_food():
    journey = journey_of(route({1: {"roll": 2}, 2: {"roll": 8}}) | {"supplies": {"rations": 5}})
    assert journey.script["1/2"].body in [scene.text for scene in strains_without_food()]
    assert is_on_its_row(booklet_of(journey, brief=True), journey, journey.run.days[1])


def test_a_situation_that_is_about_their_food_is_drawn_only_while_they_have_some():
    about_food = {each.opening for each in situations_in("anywhere", 8) if "rations" in each.needs.facts}

    def drawn(rations):
        plans = [
            route({1: {"roll": 2}, 2: {"roll": 8}}) | {"supplies": {"rations": rations}, "seed": n} for n in range(12)
        ]
        return {journey_of(plan).script["1/2"].opening for plan in plans}

    assert drawn(40) & about_food
    assert not drawn(5) & about_food


@pytest.mark.parametrize(("roll", "label"), [(5, "cargo lost"), (8, "cargo damaged")])
def test_a_cost_has_one_name_for_its_event(roll, label):
    plan = route({1: {"roll": roll, "cost": "cargo"}}, {"transport": "on_foot", "pace": "fast"})
    plan["supplies"] = {"road_kits": 0}
    run = journey_of(plan).run
    assert label in run.days[0].outcome
    assert label in run.days[0].deeds
    assert f"Day 1: {label}" in run.arrival["gear"]
    assert f"cost is {label}" in text_of(cards_of(plan)[0])


def test_a_threat_from_a_table_has_no_blame_and_is_the_gms_to_describe():
    plan = route({1: {"roll": 8}}, {"knowledge": "none"}) | {"threats": ["A troll", "A bear"]}
    marked = costs(cards_of(plan, brief=True)[0])["Medium"]
    assert marked[:3] == ["Not surprised", "a delay", "Now describe the Threat"]


def test_the_boxes_say_what_each_outfitting_gives_and_a_settled_party_has_only_its_own():
    def tally(checklist, **selection):
        return next(parts(gm_of(route({}, checklist), **selection).pages[1], Heading)).tally

    assert "Kits (A 2, B 1, C 0) ☐☐" in tally({})
    assert tally({"transport": "on_foot"}, brief=True) == "Their modifier +1\u2003Kits ☐"


@pytest.mark.parametrize(
    ("checklist", "reasons"),
    [
        ({}, []),
        ({"watch": "driver"}, ["If asked why, credit their Watch"]),
        (
            {"watch": "driver", "transport": "cart", "knowledge": "none"},
            ["If asked why, credit their Transport"],
        ),  # A 6's own.
        ({"watch": "none"}, ["If asked why, blame their Watch"]),
        ({"watch": "none", "knowledge": "guide"}, []),
    ],
)
def test_a_settled_card_gives_the_one_credit_or_blame_that_fits(checklist, reasons):
    marked = costs(cards_of(route({1: {"roll": 6}}, checklist), brief=True)[0]).values()
    assert [text for row in marked for text in row if " their " in text] == reasons


def test_the_gms_own_choices_are_on_the_card():
    card = cards_of(route({1: {"roll": 8, "kit": False, "cost": "shards"}}))[0]
    assert "They keep the kit and the cost is shards spilled." in [words(block.content) for block in card.body]


FERRY = {"title": "The ferry", "day": 2, "text": "The ferryman is a spy."}


def test_a_special_says_when_it_is_due_and_is_not_set_for_reading_aloud():
    _, special, *_ = cards_of(route({1: {"roll": 2}}, specials=[FERRY]))
    when, text = special.body
    assert (special.title, "with 2 or fewer to go" in words(when.content)) == ("The ferry", True)
    assert text == Para(["The ferryman is a spy."], "secret")


def test_only_a_roll_that_a_special_may_come_before_says_it_again():
    # The first two may be delays. The third is a Tailwind, so the Special is played before the fourth at the latest.
    plan = route({1: {"roll": 5}, 2: {"roll": 5}, 3: {"roll": 1}}, specials=[FERRY])
    cued = [card.place.name for card in cards_of(plan) if card.place and FERRY["text"] in text_of(card.body)]
    assert cued == ["3", "4"]  # It stands just above the second.


def test_there_are_rolls_for_the_slowest_checklist_and_two_more():
    # On foot at 0, a 5 and a 6 are delays and the 2s are days: five rolls. No other sum needs more.
    naturals = dict(enumerate([5, 6, 2, 2, 2, 2, 2, 2], 1))
    plan = route({number: {"roll": natural} for number, natural in naturals.items()}, modifier=0)
    plan["legs"][0]["overrides"] |= {number: {"roll": 10} for number in (3, 4, 5)}
    assert [card.kicker.split(" ·")[0] for card in cards_of(plan)] == [f"Roll {number}" for number in range(1, 8)]


@pytest.mark.parametrize("is_logged", [False, True])
def test_a_settled_card_has_a_large_row_and_those_of_the_other_paces(is_logged):
    plan = route({1: {"roll": 6}}, {"pace": "fast"})
    logged = route({1: {"roll": 6}}) | {"played": {"checklist": {"pace": "fast"}}}
    card = cards_of(logged)[0] if is_logged else cards_of(plan, brief=True)[0]
    assert labels(card) == [
        ("Fast", "Transport Obstacle"),
        ("If Medium", "Terrain Hazard"),
        ("If Slow", "Weather Hazard"),
    ]
    assert ["large" in row.style for row in rows_of(card)] == [True, False, False]
    assert "a delay" not in costs(card)["Fast"] + costs(card)["If Medium"]


def test_a_settled_party_is_offered_a_kit_only_if_it_can_have_one():
    def large_row(outfitting, roll):
        return costs(cards_of(route({1: {"roll": roll}}, {"outfitting": outfitting}), brief=True)[0])["Medium"]

    assert large_row("basic", 8)[:3] == ["Ask", "a kit", "5 rations"]
    assert large_row("none", 7)[:3] == ["If asked why, blame their Outfitting", "Ask", "5 rations"]


def test_spare_days_come_after_the_reference_and_the_cards_point_to_them():
    booklet = gm_of(route({number: {"roll": 10} for number in range(1, 4)}))
    assert [page.name for page in booklet.pages] == ["run_sheet", "cards", "reference", "cards"]
    assert [[card.place.name for card in parts(page, Card)] for page in booklet.pages[1::2]] == [
        ["1", "2", "3"],
        ["4", "5"],
    ]
    assert "Go on with Roll 4 in the spare days" in text_of(booklet.pages[1])


def test_every_page_says_what_a_day_eats():
    assert all("Fast 10, Medium 5, Slow 0" in each.running for each in parts(gm_of(route({})).pages[1::2], Heading))


def test_only_the_chosen_legs_have_cards():
    plan = route({1: {"roll": 2, "text": "The first leg."}})
    plan["legs"].append(plan["legs"][0] | {"overrides": {1: {"roll": 2, "text": "The second leg."}}})
    printed = str(cards_of(plan, parts=frozenset({1})))
    assert ("The first leg." in printed, "The second leg." in printed) == (False, True)


def test_the_reference_lists_only_the_rulings_that_were_used():
    def numbers(plan):
        section = next(s for s in parts(gm_of(plan), Section) if s.title == "Rulings used")
        return {int(para.content[0].text) for para in parts(section.blocks, Para)}

    plain = numbers(route({}))
    assert plain == {1, 2, 3, 6, 8, 9, 10, 12}
    mixed = route({}, low_touch=True, modifier=1, specials=[{"title": "x"}])
    mixed["legs"] += route({})["legs"]
    assert numbers(mixed) - plain == {4, 5, 7, 11, 13}


def at_another_table(plan, rng):
    """The same route under a checklist drawn at random, with a change of pace on the road one time in two."""
    legs = [leg | {"checklist": {}} for leg in plan["legs"]]
    if rng.random() < 0.5:
        rng.choice(legs)["played"] = {rng.randint(1, 3): {"checklist": {"pace": rng.choice(generate.CHECKS["pace"])}}}
    return plan | {
        "checklist": {check: rng.choice(options) for check, options in generate.CHECKS.items()},
        "legs": legs,
    }


def is_on_its_row(booklet, journey, day):
    """All that the log tells and offers on a day is on that day's card, in one row."""
    framing = journey.script[day.scene]
    card = next((card for card in parts(booklet, Card) if card.place == day.place), None)
    if card is None:
        return not day.number and framing.opening in text_of(booklet) and framing.body in text_of(booklet)
    ending = "" if framing.ending.deeds else framing.ending.text
    wanted = [framing.body, ending, *(option.action[1:] for option in framing.options)]
    rows = (words(row.cells[1].content) for row in rows_of(card))
    return framing.opening in text_of(card.body) and any(all(text in row for text in wanted) for row in rows)


def test_paper_printed_once_has_the_words_for_98_days_in_100_whatever_is_ticked():
    rng = random.Random(12)
    days = found = journeys = without_spare_days = 0
    for _ in range(60):
        plan = generate.route(rng)
        printed = booklet_of(journey_of(plan))
        in_front = {card.place for card in parts(printed.pages[1], Card)}
        for _ in range(4):
            journey = journey_of(at_another_table(plan, rng))
            rolled = [day for day in journey.run.days if day.event != "special"]
            days += len(rolled)
            found += sum(is_on_its_row(printed, journey, day) for day in rolled)
            journeys += 1
            without_spare_days += all(day.place in in_front for day in rolled if day.number)
    assert found >= 0.98 * days
    assert without_spare_days >= 0.9 * journeys


def test_settled_paper_has_the_words_for_98_days_in_100_whatever_the_pace():
    rng = random.Random(13)
    found = []
    for _ in range(40):
        plan = generate.route(rng)
        printed = booklet_of(journey_of(plan), brief=True)
        for leg in plan["legs"]:
            paces = {n: {"checklist": {"pace": rng.choice(generate.CHECKS["pace"])}} for n in (1, 3)}
            leg["played"] = {} if leg.get("low_touch") else paces
        journey = journey_of(plan)
        found += [is_on_its_row(printed, journey, day) for day in journey.run.days if day.event != "special"]
    assert sum(found) >= 0.98 * len(found)


def test_a_legs_own_check_is_said_above_its_cards():
    plan = route({})
    assert "whatever they ticked" not in str(gm_of(plan))
    plan["legs"][0]["checklist"] = {"knowledge": "map"}
    assert "Knowledge is Map (0), whatever they ticked" in str(gm_of(plan))
