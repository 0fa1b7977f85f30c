"""Every caravan situation is whole, and there are enough of them."""

import random
import re
from collections import Counter

import pytest

from prep.games.caravan import library, tables
from prep.words.narrator import SLOT
from tests.generate import caravan as generate
from tests.support import journey_of, rolled

FOLDERS = [*tables.TERRAIN_TYPES, "anywhere"]
FILES = [(folder, natural) for folder in FOLDERS for natural in range(1, 11)]
EVERY_ONE = [situation for file in FILES for situation in library.situations_in(*file)]


@pytest.mark.parametrize(("folder", "natural"), FILES)
def test_a_file_has_enough_whole_situations(folder, natural):
    situations = library.situations_in(folder, natural)
    has_one_row = natural in (1, 10)
    least = 8 if has_one_row else 6 if folder == "anywhere" else 5
    assert sum(not situation.needs.facts for situation in situations) >= least
    for situation in situations:
        assert list(situation.scenes) == ([str(natural)] if has_one_row else [str(n) for n in range(1, 11)])
        assert {need.removeprefix("not ") for need in situation.needs.facts} <= {*library.LASTING_FACTS, "rations"}
        if not has_one_row:
            assert list(situation.thanks_to) == list(situation.for_want_of) == list(tables.CHECKS)
            find, meeting, attack = (situation.scenes[result] for result in "349")
            assert all((find.clue, find.points, meeting.seen, meeting.wants, meeting.offers, attack.seen, attack.wants))
        if crisis := situation.scenes.get("10"):
            assert (bool(crisis.stakes), bool(crisis.worsens), len(crisis.ways)) == (True, True, 2)


SECOND_COSTS = {
    "5": {"cargo", "price", "supplies", "harder_route"},
    "6": {"hp", "gear", "position", "detour"},
    "7": {"motivation", "exposure", "supplies", "gear"},
    "8": {"shards", "cargo", "gear", "delay", "paca"},
}


def test_a_row_from_5_to_8_has_two_options_and_an_ending():
    for situation in EVERY_ONE:
        for result, scene in situation.scenes.items():
            if result not in SECOND_COSTS:
                assert not scene.options, situation.title
                continue
            first, second = scene.options
            assert first.cost == ("rations" if result == "8" else "delay"), situation.title
            assert second.cost in SECOND_COSTS[result], situation.title
            assert second.cost != "paca" or "paca" in situation.needs.facts, situation.title
            for action, _ in scene.options:
                assert re.fullmatch(r"[a-z][^.]*", action), action
                assert 3 <= len(action.split()) <= 9, action
            assert is_a_short_sentence(scene.endings["prepared"], 18), situation.title


def test_a_discovery_can_be_missed_and_a_foe_has_ground():
    for situation in (situation for situation in EVERY_ONE if len(situation.scenes) > 1):
        assert is_a_short_sentence(situation.scenes["3"].endings["missed"], 25), situation.title
        assert 0 < len(situation.scenes["9"].where.split()) <= 14, situation.title


def is_a_short_sentence(text, most_words):
    return re.fullmatch(r"[A-Z].*[.!?]", text) and len(text.split()) <= most_words


def test_what_is_read_aloud_is_short_and_names_nobody():
    for situation in EVERY_ONE:
        assert len(situation.opening.split()) <= 26, situation.title
        for text in (situation.opening, *(scene.text for scene in situation.scenes.values())):
            assert len(text.split()) <= 32, text
            assert re.search(r"[.!?]$", text), text
            assert set(SLOT.findall(text)) <= {"way"}, text


def test_only_a_party_with_a_paca_is_told_of_its_paca():
    for situation in EVERY_ONE:
        texts = " ".join([situation.opening, *(scene.text for scene in situation.scenes.values())])
        assert "paca" in situation.needs.facts or "your paca" not in texts.casefold(), situation.title


def test_no_title_or_line_is_there_twice():
    lines = Counter(
        text for one in EVERY_ONE for text in (one.title, one.opening, *(scene.text for scene in one.scenes.values()))
    )
    assert [text for text, times in lines.items() if times > 1] == []


def test_no_slot_is_left_open_and_no_situation_is_heard_twice():
    rng = random.Random(3)
    for _ in range(30):
        journey = journey_of(generate.route(rng))
        assert not SLOT.search(
            str([list(situation.scenes.values()) for situation in journey.narration.words.situations.values()])
        )
        heard = [journey.script[day.scene].situation for day in journey.run.days if day.number]
        assert len(heard) == len(set(heard))


def test_retelling_a_roll_changes_its_words_alone():
    leg = {"distance": "long", "terrain": "trail", "threat": "standard", "flavor": "forest"}

    def framings(retell):
        route = {"seed": 2, "party": {"travelers": 3}, "legs": [leg | {"overrides": {2: {"retell": retell}}}]}
        return [day["framing"] for day in rolled(route)["days"]]

    tellings = [framings(retell) for retell in range(4)]
    assert len({telling[1] for telling in tellings}) == 4
    assert len({(telling[0], *telling[2:]) for telling in tellings}) == 1
