"""The AX&X pieces: that they are well formed, and that there is a fitting one for anything that can happen."""

import re
from collections import Counter
from itertools import product

import pytest

from prep.files.document import Document
from prep.framing import own
from prep.framing.axx import LONGEST, VOCABULARY
from prep.framing.library import book, books_of
from prep.systems.axx import tables
from tests.support import ROOT, trip_of
from tests.systems.axx.pinned import CART, GALLEY, GOES_WELL, MOUNT, PACK, air, fails, land, route, sea

BOOKS = sorted(books_of("axx"))
PIECES = [(name, pool, piece) for name in BOOKS for pool, pieces in book(f"axx/{name}").items() for piece in pieces]
WORDS_FOR = {
    "mount": r"\b(mounts?|reins?|stirrups?|rider)\b|(?<!pack )(?<!broad )(?<!the )\bsaddle\b",
    "pack": r"\bpack (animal|saddle|harness)\b",
    "cart": r"\b(cart|axle|wheels?)\b",
    "ship": r"\b(sails?|mainsail|mast|masthead|canvas)\b",
    "galley": r"\b(oars?|rowers?|galley)\b",
    "group": r"\b(one|each|rest|first) of you\b|\bguide\b|Maren",
}
BAD_LUCK = dict.fromkeys(("second", "storm", "mend", "cross", "cure", "catch"), 1)
EVERY_TURN = [
    {},
    {"safe": True},
    {"encounter": 1},
    *(fails(mishap, **BAD_LUCK) for mishap in tables.MISHAPS),
    fails("weather turns", shelter=True),
]


def sentences(text):
    return re.split(r"(?<=[.?]) ", text)


def walk(stage, legs, size):
    """Play these legs in a stage, and check every framing against what the party has."""
    overrides = {number: GOES_WELL | leg for number, leg in enumerate(legs, 1)}
    party = {"travelers": size, "guide": "Maren"}
    trip = trip_of(route(stage | {"overrides": overrides}, party=party, count={"marks": 6}))
    assert len(trip.steps) >= len(legs)
    has = {carrier.kind for carrier in trip.route.carriers(trip.route.stages[0])} | ({"group"} if size > 1 else set())
    for key, framing in trip.script.items():
        assert framing.aloud.endswith("."), key
        assert framing.aloud[0].isupper(), framing.aloud
        assert "{" not in str(framing)
        assert framing.aloud.lower().count("your mount") < 2 or "In the last mile" in framing.aloud, framing.aloud
        for fact in WORDS_FOR.keys() - has:
            assert not re.search(WORDS_FOR[fact], framing.aloud), (fact, framing.aloud)
    for day in trip.journey.days:
        assert 2 <= len(sentences(trip.script[day.scene].aloud)) <= LONGEST, trip.script[day.scene].aloud
    return trip


@pytest.mark.parametrize("name", BOOKS)
def test_our_files_pass_the_checks_for_a_gms_own(name):
    path = ROOT / "prep" / "framing" / "text" / "axx" / f"{name}.yaml"
    assert own.check(Document.read(path.name, path.read_bytes()), VOCABULARY).pools


def test_no_sentence_is_written_twice():
    written = Counter(sentence for _, _, piece in PIECES for sentence in sentences(piece["text"]))
    assert [sentence for sentence, times in written.items() if times > 1] == []


def test_a_piece_names_only_terrains_that_exist():
    assert {terrain for _, _, piece in PIECES for terrain in piece.get("terrain", ())} <= tables.TERRAINS.keys()


def test_no_piece_speaks_of_a_carrier_that_it_does_not_need():
    for _, pool, piece in PIECES:
        has = {*piece.get("needs", ()), "group", *["ship"] * (pool == "scenes/calm")}
        for fact in WORDS_FOR.keys() - has:
            assert not re.search(WORDS_FOR[fact], piece["text"]), (fact, piece["text"])


def test_whoever_is_met_has_a_name_a_want_and_an_offer_and_a_find_points_somewhere():
    for _, pool, piece in PIECES:
        if pool in ("scenes/not_alone", "scenes/encounter") or "name" in piece:
            assert {"name", "wants", "offers"} <= piece.keys(), piece["text"]
        assert pool != "scenes/a_find" or piece["points"]


@pytest.mark.parametrize("terrain", tables.TERRAINS)
def test_every_turn_overland_has_words(terrain):
    miles = len(EVERY_TURN) * tables.TERRAINS[terrain].miles
    for carriers, size in product([[], [MOUNT | {"factor": 1}], [PACK], [CART]], (1, 4)):
        walk(land(miles, terrain, carriers=carriers), [{"beast": "winded"} | leg for leg in EVERY_TURN], size)


@pytest.mark.parametrize("storms", [False, True])
@pytest.mark.parametrize(
    "stage",
    [sea(), sea(wind="fair"), sea(wind=None, carriers=[GALLEY]), sea(wind="fair", carriers=[GALLEY]), air()],
    ids=["crosswind", "fair wind", "oars", "galley in a fair wind", "air"],
)
def test_every_turn_at_sea_and_aloft_has_words(stage, storms):
    legs, daily = len(EVERY_TURN), 120 if stage["road"] == "air" else 72 if stage.get("wind") == "fair" else 36
    for size in (1, 4):
        walk(stage | {"miles": legs * daily, "storms": list(range(1, legs + 1)) * storms}, EVERY_TURN, size)


@pytest.mark.parametrize("leg", [{"wind": "none"}, {"wind": "none", "safe": True}])
def test_a_calm_has_words_even_on_a_waved_leg(leg):
    trip = walk(sea(36, wind=None), [leg], 1)
    assert trip.script["1/1/passed"].body in [piece["text"] for piece in book("axx/sea")["scenes/calm"]]


@pytest.mark.parametrize("result", tables.FALTERS)
@pytest.mark.parametrize("leg", [fails("breakdown"), {"pace": "forced march", "save": 1}], ids=["mishap", "march"])
def test_every_beast_result_has_words(result, leg):
    trip = walk(land(12, carriers=[MOUNT]), [leg | BAD_LUCK | {"beast": result}], 4)
    told = trip.script["1/1/day 1"].body.lower().replace("the animal", "your mount")
    pool = book("axx/overland")[f"scenes/{result}"]
    assert any(told.endswith(piece["text"].lower().replace("{mount}", "your mount")) for piece in pool)
