import pytest

from prep.pages.parts import Para, Section
from tests.pages.models import cards_of, gm_of, lines_of, parts, planned, words

UNPREPARED = {"pace": "fast", "watch": "none", "outfitting": "none", "knowledge": "guide", "transport": "b"}


def route(overrides, checklist=None, **leg):
    card = {"distance": "standard", "terrain": "trail", "threat": "standard", "overrides": overrides}
    return {"seed": 1, "party": {"travelers": 4, "pacas": 1}, "checklist": checklist or {}, "legs": [card | leg]}


def strip(card):
    return [(words(cell.content), cell.span, cell.style) for cell in card.strip]


def test_the_strip_gives_the_event_under_every_modifier():
    assert strip(cards_of(route({1: {"roll": 9}}, {"pace": "fast"}))[0]) == [
        ("−5 4 Encounter", 1, ""),
        ("−4 5 Obstacle", 1, ""),
        ("−3 6 Terrain", 1, ""),
        ("−2 7 Weather", 1, ""),
        ("−1 8 Strain", 1, "now"),
        ("0 9 Hostile", 1, ""),
        ("+1 to +5 10 Crisis", 5, ""),
    ]


@pytest.mark.parametrize(("natural", "event"), [(1, "Tailwind"), (10, "Crisis")])
def test_a_natural_one_or_ten_is_the_same_all_along_the_strip(natural, event):
    assert strip(cards_of(route({1: {"roll": natural}}))[0]) == [(f"−5 to +5 {natural} {event}", 11, "now")]


def test_the_strip_goes_by_the_players_sum_and_allows_for_the_legs_own_modifier():
    card = cards_of(route({1: {"roll": 7}}, modifier=-6))[0]
    assert strip(card)[0] == ("−5 to 0 1 Tailwind", 6, "now")
    assert words(card.under_die[0]) == "7 − 6 = 1"


def test_the_planned_kit_is_in_bold_and_every_cost_is_there_to_tick():
    lines = lines_of(cards_of(route({1: {"roll": 8}}))[0])
    assert planned(lines["Road Kit"]) == ["☐ Spend one: no cost"]
    assert planned(lines["Cost"]) == []
    assert words(lines["Cost"].content) == (
        "☐ 5 rations ☐ Shards spilled ☐ Cargo lost ☐ Gear damaged ☐ A Paca hurt ☐ A delay"
    )


def test_an_unprepared_party_is_planned_to_be_delayed():
    card = cards_of(route({1: {"roll": 7}}, UNPREPARED))[0]
    assert card.tag == "outfitting: unprepared"
    assert planned(lines_of(card)["Cost"]) == ["☐ A delay"]
    assert planned(lines_of(card)["Progress"]) == ["☐ None"]


def test_a_hostile_encounter_says_who_is_surprised_and_who_may_flee():
    lines = lines_of(cards_of(route({1: {"roll": 9}}, UNPREPARED))[0])
    assert words(lines["Watch"].content).startswith("Surprised")
    assert planned(lines["Flee"]) == ["☐ They face it"]


def test_a_special_says_when_it_is_due():
    cards = cards_of(route({1: {"roll": 2}}, specials=[{"title": "The ferry", "day": 2}]))
    assert (cards[1].title, words(cards[1].under_die[0])) == ("The ferry", "when 2 or fewer days remain")


def test_the_reference_lists_only_the_rulings_that_were_used():
    def numbers(plan):
        section = next(s for s in parts(gm_of(plan), Section) if s.title == "Rulings used")
        return {int(para.content[0].text) for para in parts(section.blocks, Para)}

    plain = numbers(route({}))
    assert plain == {1, 2, 3, 6, 8, 9, 10, 12}
    assert numbers(route({}, low_touch=True, modifier=1, specials=[{"title": "x"}])) - plain == {4, 5, 11, 13}
