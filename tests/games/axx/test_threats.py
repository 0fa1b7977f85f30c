"""The encounter die and the GM's Threat table (rulings 3, 6 and 17)."""

import pytest

from prep.words.library import read_file
from tests.games.axx.pinned import air, fails, land, play, sea

FACES = ["Wolves", "Wolves", "Wolves", "Wreckers", "Wreckers", "A wyvern"]


def test_only_a_1_is_an_encounter():
    run = play(land(72, legs=[{"encounter": face} for face in range(1, 7)]))
    assert run.each("encounter") == [True] + [False] * 5


@pytest.mark.parametrize(
    ("stage", "wild"),
    [
        *[
            (land(6, terrain), True)
            for terrain in ("plain", "forest", "hills", "mountains", "desert", "swamp", "jungle")
        ],
        (land(6, "road"), False),
        (land(6, "trail"), False),
        (sea(), False),
        (air(), False),
        (land(nights="sheltered"), True),
        (land(6, "road", nights="open"), False),
        (land(wild=False), False),
        (land(6, "road", wild=True), True),
        (sea(wild=True), False),
    ],
)
def test_the_die_is_rolled_in_the_wild(stage, wild):
    assert play(stage | {"legs": [{"encounter": 1}]}).first["encounter"] is wild


def test_every_lost_day_rolls_the_die():
    leg = fails("lost", second=1, count_check=1, encounter=[6, 1, 6, 1, 1], threat=[1, 4, 6])
    run = play(land(12, legs=[leg]), threats=FACES, count={"marks": 1})
    assert run.each("threat") == [None, "Wolves", None, "Wreckers", "A wyvern"]
    assert run.each("event") == ["lost", "encounter", "lost", "encounter", "encounter"]


@pytest.mark.parametrize(
    "table",
    [
        FACES,
        {"1-3": "Wolves", "4-5": "Wreckers", "6": "A wyvern"},
        {"6": "A wyvern", "4–5": "Wreckers", "1 to 3": "Wolves"},
        [{"1-3": "Wolves"}, {"4-5": "Wreckers"}, {"6": "A wyvern"}],
    ],
)
def test_a_table_is_a_list_or_ranges(table):
    legs = [{"encounter": 1, "threat": face} for face in range(1, 7)]
    assert play(land(72, legs=legs), threats=table).each("threat") == FACES


def test_without_a_table_they_meet_something_definite_from_our_list_for_the_terrain():
    ours = read_file("prep.games.axx", "text/swamp.yaml")["encounters"]
    run = play(land(12, "swamp", legs=[{"encounter": 1, "threat": 2}, fails("not alone", not_alone=8)]))
    for day, entry in zip(run.days, (ours[1], ours[7]), strict=False):
        assert (day["threat"], day["scene"]["wants"]) == (entry["name"], entry["wants"])
        assert day["framing"].endswith(entry["text"].replace("{way}", "way"))


def test_not_alone_and_an_encounter_are_two_rolls():
    run = play(land(12, legs=[fails("not alone", not_alone=6, encounter=[1, 6], threat=1)]), threats=FACES)
    assert "A wyvern" in run.first["outcome"]
    assert "Wolves" in run.first["outcome"]


@pytest.mark.parametrize(
    ("stage", "met"),
    [(air(beneath="swamp"), "Leeches"), (sea(), "Sharks")],
)
def test_a_party_without_its_vessel_meets_the_column_for_where_it_is(stage, met):
    table = "Encounter,Air,Sea,Swamp\nGriffon,1-6,-,-\nSharks,-,1-6,-\nLeeches,-,-,1-6\n"
    run = play(stage | {"miles": 132, "legs": [fails("lost", give_up=True), fails("not alone")]}, threats=table)
    assert run.days[2]["threat"] == met
