"""A rule's number stands once: change a table, and the printed rules follow."""

import pytest

from prep.games import load
from prep.games.caravan import tables
from prep.printing.players_file import blank_booklet
from tests.layout.models import booklet_of
from tests.support import journey_of, players_file

ROUTE = {
    "seed": 1,
    "party": {"travelers": 3},
    "legs": [{"distance": "long", "terrain": "road", "threat": "hostile", "overrides": {1: {"roll": 5}}}],
}


def everything_printed():
    journey = journey_of(ROUTE)
    players = players_file(journey)
    return str([booklet_of(journey), players, blank_booklet(load("caravan"), "a4")]).replace("\\xa0", " ")


@pytest.mark.parametrize(
    ("table", "key", "value", "old", "new"),
    [
        ("DISTANCE", "long", 7, ["Long 5"], ["Long 7", "7 Travel Days"]),
        ("TERRAIN", "road", -2, ["Road −1"], ["Road −2", "4 Travel Days"]),
        ("THREAT", "hostile", 2, ["Hostile +1"], ["Hostile +2", "6 Travel Days"]),
        ("RATIONS_A_MOUTH", tables.A, 3, ["2 at Fast", "2 rations a mouth"], ["3 at Fast", "3 rations a mouth, so 9"]),
        ("RATIONS_LOST", None, 4, ["is 1 ration a mouth", "'3 rations'"], ["is 4 rations a mouth", "'12 rations'"]),
        ("TAILWIND_PROGRESS", None, 3, ["2 days of progress"], ["3 days of progress"]),
        ("BASIC_KITS", None, 2, ["1 Road Kit"], ["2 Road Kits for the trip", "2 Road Kits."]),
        ("DAYS_FOR_EACH_KIT", None, 1, ["every 2 days", "3 Road Kits"], ["every 1 days", "5 Road Kits for the trip"]),
        ("KIT_EVENTS", None, (6, 7), ["7 or 8"], ["a result of 6 or 7"]),
    ],
)
def test_the_paper_follows_the_table(table, key, value, old, new, monkeypatch):
    printed = everything_printed()
    assert [text for text in old if text not in printed] == []
    if key is None:
        monkeypatch.setattr(tables, table, value)
    else:
        monkeypatch.setitem(getattr(tables, table), key, value)
    printed = everything_printed()
    assert ([text for text in old if text in printed], [text for text in new if text not in printed]) == ([], [])
