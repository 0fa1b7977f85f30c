"""The caravan pieces, and every way of joining them."""

import re
from collections import Counter
from importlib.resources import files
from itertools import cycle, product

import pytest

from prep.files.document import Document
from prep.framing.caravan import VOCABULARY, compose, setting_of
from prep.framing.library import Library, Own, book, books_of
from prep.framing.own import check
from prep.framing.teller import Teller
from prep.systems.caravan.step import Outcome
from prep.systems.caravan.tables import EVENTS, KIT_EVENTS, LEVELS, NO_COST, TERRAIN, TERRAIN_TYPES, THREAT, d10
from tests.support import source_of

BOOKS = sorted(books_of("caravan"))
LIBRARY = Library("caravan", Own())
ALOUD = ("text", "prepared", "unprepared")
PARTIES = [
    ({"travelers": 1}, {"transport": "on_foot", "pace": "slow"}),
    ({"travelers": 3}, {}),
    ({"travelers": 2, "pacas": 1}, {"transport": "a", "knowledge": "a"}),
    ({"travelers": 4, "pacas": 4, "hirelings": 1}, {"transport": "mounted", "knowledge": "guide"}),
    ({"travelers": 4, "hirelings": 1}, {"transport": "cart", "watch": "driver", "knowledge": "map"}),
]
WORDS = {
    r"\bPacas?\b": {"paca"},
    r"\b[Tt]he cart\b(?! team)|\b[Yy]our cart\b": {"cart"},
    r"\bguide\b": {"guide"},
    r"\b(?:[Tt]he|[Tt]his|[Yy]our) road\b|\broadside|milestone": {"road"},
    r"\b[Tt]he trail\b": {"trail"},
    r"\bone of you\b": {"group"},
}


def pieces():
    for name in BOOKS:
        for pool, found in book(f"caravan/{name}").items():
            yield from ((pool, piece) for piece in found)


def sentences(text):
    return re.split(r"(?<=[.?!]) ", text)


def setting(terrain, party, ticks, way="trail", threat="standard", magik=None, population=None):
    flavor = {key: value for key, value in (("type", terrain), ("magik", magik), ("population", population)) if value}
    leg = {"distance": "short", "terrain": way, "threat": threat, "flavor": flavor}
    route = source_of({"system": "caravan", "party": party, "legs": [leg]}).route
    return setting_of(route, route.legs[0], ticks)


def outcomes():
    """Every natural roll with every result, preparation and cost. A leg's own modifier reaches past the checklist's."""
    pairs = {(natural, d10(modifier).faces[natural - 1]) for natural in EVENTS for modifier in range(-8, 9)}
    for natural, result in sorted(pairs):
        event = EVENTS[result]
        for prepared, cost in product((True, False) if event.check else (None,), (NO_COST, *event.costs)):
            for kit in (True, False) if result in KIT_EVENTS and cost == NO_COST else (False,):
                yield natural, Outcome(frozenset(), 1, kit, result, prepared, cost)


@pytest.mark.parametrize("terrain", [*TERRAIN_TYPES, "salt marsh", ""])
def test_every_roll_result_preparation_cost_and_party_has_a_whole_framing(terrain):
    cards = zip(cycle(TERRAIN), cycle([*THREAT, "standard"]), cycle(LEVELS), cycle([None, "low", "high"]))
    for (party, ticks), card in zip(PARTIES, cards, strict=False):
        place = setting(terrain, party, ticks, *card)
        unfit = [words for words, facts in WORDS.items() if not facts & place.facts]
        unfit = re.compile("|".join([*unfit, r"[{}]|  | [,.]"]))
        tellers = {}
        for index, (natural, outcome) in enumerate(outcomes()):
            if outcome.cost == "paca" and "paca" not in place.facts:
                continue
            # One key for each pair of dice, so that its pieces are drawn once and only the endings vary.
            key = f"{terrain}/{card}/{natural}/{outcome.result}"
            teller = tellers.get(key) or tellers.setdefault(key, Teller(LIBRARY))
            framing = compose(teller, key, place, natural, outcome)
            said = sentences(framing.aloud)
            assert 2 <= len(said) <= 4, (index, framing)
            assert len(said) == 4 or natural == outcome.result or outcome.result == 2, framing
            assert not unfit.search(framing.aloud), framing
            assert all(line[0].isupper() for line in said), framing
            assert framing.advice
            assert ("Road Kit" in framing.body) == outcome.kit, framing


@pytest.mark.parametrize("name", BOOKS)
def test_our_files_pass_the_checks_for_the_gms_own(name):
    data = files("prep.framing").joinpath("text", "caravan", f"{name}.yaml").read_bytes()
    assert check(Document.read(f"{name}.yaml", data), VOCABULARY).pools


@pytest.mark.parametrize("name", [*TERRAIN_TYPES, "anywhere"])
def test_each_event_has_five_scenes_and_five_openings_that_need_nothing(name):
    pools = book(f"caravan/{name}")
    for natural, event in EVENTS.items():
        for pool in (f"scenes/{event.key}", f"openings/{natural}"):
            assert sum(not piece.get("needs") for piece in pools[pool]) >= 5, pool


def test_every_pair_of_natural_roll_and_result_has_turns_of_its_own():
    turns = book("caravan/turns")
    for natural, result in product(range(2, 10), EVENTS):
        assert natural == result or len(turns[f"turns/{natural}_to_{result}"]) >= 3


def test_every_scene_gives_something_to_play():
    meeting, endings = ("name", "wants", "offers"), ("prepared", "unprepared")
    fields = {
        "tailwind": (),
        "uneventful": (),
        "discovery": ("points", *endings),
        "road_encounter": meeting,
        "parley": meeting,
        "hostile_encounter": (*meeting, *endings),
        "crisis": ("stakes", "worsens", "ways"),
    }
    for pool, piece in pieces():
        if pool.startswith("scenes/"):
            assert all(piece.get(field) for field in ("advice", *fields.get(pool[7:], endings))), piece
            assert len(set(piece.get("ways", "ab"))) == 2


def test_no_piece_names_what_it_does_not_need():
    for _, piece in pieces():
        aloud = " ".join(piece.get(field, "") for field in ALOUD)
        for words, facts in WORDS.items():
            assert not re.search(words, aloud) or facts & set(piece.get("needs", ())), piece


def test_the_transport_is_named_only_where_there_is_one():
    for pool, piece in pieces():
        hauled = ["prepared"] if pool in ("scenes/transport_obstacle", "scenes/terrain_hazard") else []
        if "paca" not in piece.get("needs", ()):
            assert all("{transport}" not in piece.get(field, "") for field in ALOUD if field not in hauled), piece


def test_no_sentence_or_advice_is_written_twice():
    texts = (piece.get(field) for _, piece in pieces() for field in (*ALOUD, "advice"))
    written = Counter(line for text in texts if text for line in sentences(text))
    assert [line for line, times in written.items() if times > 1] == []
