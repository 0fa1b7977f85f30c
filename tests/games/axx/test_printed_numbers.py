"""A rule's number stands once: change a table, and the reference, the players' page and the cards follow."""

from fractions import Fraction

import pytest

from prep.core.dice import Table
from prep.games.axx import tables
from tests.games.axx.pinned import air, land, route, sea
from tests.layout.models import booklet_of, text_of
from tests.support import journey_of, players_file

LAME = {1: {"check": 20, "mishap": "breakdown", "beast": "pulled up lame", "lame": 1}}
ROUTE = route(
    land(carriers=["mount"], overrides=LAME),
    sea(storms=[1], wind="fair"),
    sea(wind=None, carriers=["galley"]),
    air(),
    party={"aid": True},
)


def printed():
    journey = journey_of(ROUTE)
    _, cards, reference = booklet_of(journey).pages
    players = players_file(journey)
    return {"reference": text_of(reference), "players": text_of(players), "cards": text_of(cards)}


@pytest.mark.parametrize(
    ("table", "key", "value", "changes"),
    [
        (
            "TARGET",
            None,
            15,
            {
                "reference": ("needs 12", "needs 15"),
                "players": ("for 12", "for 15"),
                "cards": ("needs 12 on", "needs 15 on"),
            },
        ),
        (
            "AID",
            None,
            3,
            {
                "reference": ("Aid is +2", "Aid is +3"),
                "players": ("Aid : +2", "Aid : +3"),
                "cards": ("needs 2 more", "needs 3 more"),
            },
        ),
        ("STORM", None, -7, {"reference": ("at −4", "at −7"), "cards": ("WIS 14+", "WIS 17+")}),
        (
            "TERRAINS",
            "hills",
            tables.Terrain(14, 1),
            {"players": ("24 miles a leg", "28 miles a leg"), "cards": ("Steady 24 mi, 10+", "Steady 28 mi, 9+")},
        ),
        ("TERRAINS", "plain", tables.Terrain(21, 3), {"reference": ("plain 20, +2", "plain 21, +3")}),
        (
            "FACTORS",
            "mount",
            Fraction(4),
            {
                "reference": ("makes × 2", "makes × 4"),
                "players": ("12 miles a leg", "48 miles a leg"),
                "cards": ("Steady 24 mi", "Steady 48 mi"),
            },
        ),
        (
            "PACES",
            "cautious",
            tables.Pace("Cautious", Fraction(1, 3), 5),
            {
                "reference": ("× 0.5, and +2", "× 0.33, and +5"),
                "players": ("+2 to the Check", "+5 to the Check"),
                "cards": ("Cautious 12 mi, 8+", "Cautious 8 mi, 5+"),
            },
        ),
        (
            "PACES",
            "forced_march",
            tables.Pace("Forced March", Fraction(7, 4), 0),
            {
                "reference": ("× 1.5", "× 1.75"),
                "players": ("54 miles", "63 miles"),
                "cards": ("March 36 mi", "March 42 mi"),
            },
        ),
        (
            "SAIL",
            "fair",
            80,
            {
                "reference": ("72 miles in", "80 miles in"),
                "players": ("72 or 36", "80 or 36"),
                "cards": ("Steady 72 mi", "Steady 80 mi"),
            },
        ),
        (
            "OARS",
            None,
            40,
            {
                "reference": ("oars 36", "oars 40"),
                "players": ("54 miles", "60 miles"),
                "cards": ("March 54 mi", "March 60 mi"),
            },
        ),
        (
            "AIR",
            None,
            100,
            {
                "reference": ("airship 120", "airship 100"),
                "players": ("120 miles a", "100 miles a"),
                "cards": ("Steady 120 mi", "Steady 100 mi"),
            },
        ),
        ("BOATS", None, 15, {"reference": ("boats, 18", "boats, 15"), "cards": ("boats, 18", "boats, 15")}),
        (
            "SLOWED",
            None,
            Fraction(1, 3),
            {"reference": ("half distance", "1/3 distance"), "cards": ("half distance", "1/3 distance")},
        ),
        ("LAME", None, Table((1, 2)), {"reference": ("1d3", "1d2")}),
        ("GEAR_DIE", None, 6, {"reference": ("1d4", "1d6")}),
        ("ENCOUNTER", None, Table(face < 3 for face in range(1, 9)), {"reference": ("a 1 on a d6", "a 1–2 on a d8")}),
        (
            "WIND",
            None,
            Table(("none", "none", "cross", "fair")),
            {"reference": ("d6: 1 none, 2–3 cross", "d4: 1–2 none, 3 cross")},
        ),
        (
            "ROADS",
            "air",
            tables.Road("cha", "wis", ("airship",)),
            {
                "reference": ("DEX aloft", "CHA aloft"),
                "players": ("DEX Check", "CHA Check"),
                "cards": ("rolls DEX", "rolls CHA"),
            },
        ),
    ],
)
def test_the_paper_follows_the_table(table, key, value, changes, monkeypatch):
    before = printed()
    if key is None:
        monkeypatch.setattr(tables, table, value)
    else:
        monkeypatch.setitem(getattr(tables, table), key, value)
    after = printed()
    for page, (old, new) in changes.items():
        assert (old in before[page], old in after[page], new in after[page]) == (True, False, True), page
