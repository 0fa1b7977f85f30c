"""The caravan cards, as the GM reads them."""

import random

import pytest

from prep.layout.parts import Grid, Para, Section
from tests.generate import caravan as generate
from tests.layout.models import booklet_of, cards_of, gm_of, parts, words
from tests.support import journey_of


def route(overrides, checklist=None, **leg):
    card = {"distance": "standard", "terrain": "trail", "threat": "standard", "overrides": overrides}
    return {"seed": 1, "party": {"travelers": 4, "pacas": 1}, "checklist": checklist or {}, "legs": [card | leg]}


def rows_of(card):
    return next(parts(card.below, Grid)).rows


def labels(card):
    """Each row's modifier, and its event with what that costs."""

    def spaced(cell):
        return " | ".join(filter(None, (words([span]) for span in cell.content)))

    return [(spaced(row.cells[0]), spaced(row.cells[1])) for row in rows_of(card)]


def test_a_card_has_a_row_for_every_modifier_and_leaves_out_costs_that_cannot_be():
    assert labels(cards_of(route({1: {"roll": 9}}))[0]) == [
        ("−5", "Road Encounter"),
        ("−4", "Transport Obstacle"),  # Nothing is in column C at −4.
        ("−3", "Terrain Hazard | On Foot: a delay"),
        ("−2", "Weather Hazard | A kit, or a delay"),
        ("−1", "Resource Strain | A kit, or 5 rations"),
        ("0", "Hostile Encounter | No Watch: surprised Fleeing: a delay"),
        ("+1 | or more", "Crisis | No fleeing"),
    ]


def test_at_plus_five_nobody_is_prepared():
    assert labels(cards_of(route({1: {"roll": 2}}))[0])[-1] == ("+5", "Weather Hazard | A delay")


@pytest.mark.parametrize(("natural", "event"), [(1, "Tailwind | 2 days of progress"), (10, "Crisis | No fleeing")])
def test_a_natural_one_or_ten_has_one_row(natural, event):
    assert labels(cards_of(route({1: {"roll": natural}}))[0]) == [("Any", event)]


def test_the_rows_go_by_the_players_sum_and_allow_for_the_legs_own_modifier():
    card = cards_of(route({1: {"roll": 7}}, modifier=-6))[0]
    assert labels(card)[0] == ("0 | or less", "Tailwind | 2 days of progress")


def test_the_planned_row_is_shaded():
    card = cards_of(route({1: {"roll": 6}}, {"pace": "fast", "watch": "active"}))[0]
    assert [label for label, row in zip(labels(card), rows_of(card), strict=True) if row.style] == [
        ("−2", "Road Encounter")
    ]


def test_a_house_rule_changes_the_cost_on_the_row():
    plan = route({1: {"roll": 5}}) | {"house_rules": {"unprepared": "never_delay"}}
    assert ("0", "Transport Obstacle | On Foot: cargo lost") in labels(cards_of(plan)[0])


def test_a_card_gives_credit_and_blame_for_each_check():
    credit, blame = (words(para.content) for para in parts(cards_of(route({1: {"roll": 6}}))[0].below, Para))
    assert (credit.startswith("Below 0"), blame.startswith("Above 0")) == (True, True)
    assert all(check.title() in credit and check.title() in blame for check in generate.CHECKS)


def test_the_gms_own_choices_are_on_the_card():
    card = cards_of(route({1: {"roll": 8, "kit": False, "cost": "shards"}}))[0]
    assert "They keep the kit and the cost is shards spilled." in [words(block.content) for block in card.body]


def test_a_special_says_when_it_is_due_and_the_rolls_give_its_cue():
    first, special, *_ = cards_of(route({1: {"roll": 2}}, specials=[{"title": "The ferry", "day": 2}]))
    assert (special.title, words(special.under_die[0])) == ("The ferry", "with 2 or fewer to go")
    assert "“The ferry” with 2 or fewer to go" in words(first.body[-1].content)


def test_there_are_rolls_for_the_slowest_checklist_and_two_more():
    # On foot at 0, a 5 and a 6 are delays and the 2s are days: five rolls. No other sum needs more.
    naturals = dict(enumerate([5, 6, 2, 2, 2, 2, 2, 2], 1))
    plan = route({number: {"roll": natural} for number, natural in naturals.items()}, modifier=0)
    plan["legs"][0]["overrides"] |= {number: {"roll": 10} for number in (3, 4, 5)}
    assert [card.kicker.split(" ·")[0] for card in cards_of(plan)] == [f"Roll {number}" for number in range(1, 8)]


def test_brief_cards_have_the_planned_row_and_its_neighbors():
    card = cards_of(route({1: {"roll": 6}}, {"pace": "fast"}), brief=True)[0]
    assert [modifier for modifier, _ in labels(card)] == ["−2", "−1", "0"]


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


def test_paper_printed_once_has_the_words_for_98_days_in_100_whatever_is_ticked():
    rng = random.Random(12)
    days = found = journeys = on_full_cards = 0
    for _ in range(60):
        plan = generate.route(rng)
        printed = booklet_of(journey_of(plan))
        paper = str(printed)
        full = {(card.title, card.kicker) for card in cards_of(plan) if card.die}
        for _ in range(4):
            journey = journey_of(at_another_table(plan, rng))
            rolled = [(day, journey.script[day.scene]) for day in journey.run.days if day.event != "special"]
            days += len(rolled)
            found += sum(framing.opening in paper and framing.body in paper for _, framing in rolled)
            journeys += 1
            on_full_cards += all(
                (framing.situation, f"Roll {day.number}") in full for day, framing in rolled if day.number
            )
    assert found >= 0.98 * days
    assert on_full_cards >= 0.9 * journeys


def test_a_legs_own_check_is_said_above_its_cards():
    plan = route({})
    assert "whatever they ticked" not in str(gm_of(plan))
    plan["legs"][0]["checklist"] = {"knowledge": "map"}
    assert "Knowledge is Map (0), whatever they ticked" in str(gm_of(plan))
