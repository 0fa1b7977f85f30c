"""A rule's number stands once: change a table, and the reference, the players' page and the cards follow."""

from fractions import Fraction

import pytest

from prep.core.dice import Table
from prep.games.axx import tables
from tests.games.axx.paper import headed, tables_in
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


def numbers(page):
    """Each figure in the cards' heads, after its row and its column."""
    rows = (row for section in headed(page) for table in tables_in(section) for row in table.items())
    return "".join(f"[{name}/{column} {figure}]" for name, row in rows for column, figure in row.items())


def printed():
    journey = journey_of(ROUTE)
    _, cards, reference, _ = booklet_of(journey).pages
    players = players_file(journey)
    return {"reference": text_of(reference), "players": text_of(players), "cards": text_of(cards) + numbers(cards)}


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
                "cards": ("With Aid/Hills 10+", "With Aid/Hills 9+"),
            },
        ),
        ("STORM", None, -7, {"reference": ("at −4", "at −7"), "cards": ("With Aid/Storm 14+", "With Aid/Storm 17+")}),
        (
            "TERRAINS",
            "hills",
            tables.Terrain(14, 1),
            {"players": ("24 miles a leg", "28 miles a leg"), "cards": ("Riding/Steady 24", "Riding/Steady 28")},
        ),
        ("TERRAINS", "plain", tables.Terrain(21, 3), {"reference": ("plain 20, +2", "plain 21, +3")}),
        (
            "FACTORS",
            "mount",
            Fraction(4),
            {
                "reference": ("makes × 2", "makes × 4"),
                "players": ("12 miles a leg", "48 miles a leg"),
                "cards": ("Riding/Steady 24", "Riding/Steady 48"),
            },
        ),
        (
            "PACES",
            "cautious",
            tables.Pace("Cautious", Fraction(1, 3), 5),
            {
                "reference": ("× 0.5, and +2", "× 0.33, and +5"),
                "players": ("+2 to the Check", "+5 to the Check"),
                "cards": ("Riding/Cautious 12", "Riding/Cautious 8"),
            },
        ),
        (
            "PACES",
            "forced_march",
            tables.Pace("Forced March", Fraction(7, 4), 0),
            {
                "reference": ("× 1.5", "× 1.75"),
                "players": ("54 miles", "63 miles"),
                "cards": ("Riding/Forced 36", "Riding/Forced 42"),
            },
        ),
        (
            "SAIL",
            "fair",
            80,
            {
                "reference": ("72 miles in", "80 miles in"),
                "players": ("72 or 36", "80 or 36"),
                "cards": ("wind/Steady 72", "wind/Steady 80"),
            },
        ),
        (
            "OARS",
            None,
            40,
            {
                "reference": ("oars 36", "oars 40"),
                "players": ("54 miles", "60 miles"),
                "cards": ("Rowing/Forced 54", "Rowing/Forced 60"),
            },
        ),
        (
            "AIR",
            None,
            100,
            {
                "reference": ("airship 120", "airship 100"),
                "players": ("120 miles a", "100 miles a"),
                "cards": ("Flying/Steady 120", "Flying/Steady 100"),
            },
        ),
        ("BOATS", None, 15, {"reference": ("boats, 18", "boats, 15"), "cards": ("boats, 18", "boats, 15")}),
        (
            "SLOWED",
            None,
            Fraction(1, 3),
            {
                "reference": ("half distance", "1/3 distance"),
                "cards": ("Walking slowed/Steady 6", "Walking slowed/Steady 4"),
            },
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
                "cards": ("d20 (DEX)", "d20 (CHA)"),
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
