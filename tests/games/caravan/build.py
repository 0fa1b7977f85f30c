"""Small routes with every die pinned, so that a journey can be worked out on paper."""

from tests.models.caravan import CHECKS
from tests.support import rolled

EVENTS = [
    "tailwind",
    "uneventful",
    "discovery",
    "road_encounter",
    "transport_obstacle",
    "terrain_hazard",
    "weather",
    "resource_strain",
    "hostile_encounter",
    "crisis",
]
CARDS = {
    1: ("short", "road", "standard"),
    2: ("short", "trail", "standard"),
    3: ("standard", "trail", "standard"),
    4: ("standard", "wilderness", "standard"),
    5: ("long", "trail", "standard"),
    6: ("long", "wilderness", "standard"),
    7: ("long", "wilderness", "hostile"),
}
COLUMN_B = {"pace": "medium", "watch": "casual", "outfitting": "basic", "knowledge": "map", "transport": "cargo_paca"}
UNPREPARED = {"watch": "none", "outfitting": "none", "knowledge": "none", "transport": "on_foot"}


def card(days=5, **keys):
    """A leg of this many Route Travel Days, with nothing pinned."""
    return dict(zip(("distance", "terrain", "threat"), CARDS[days], strict=True)) | keys


def leg(*rolls, days=5, checklist=None, **keys):
    """A leg with these naturals or whole overrides, and 2s after them.

    Unless `modifier` is given it cancels the checklist's, so that each result is its natural roll.
    """
    checklist = checklist or {}
    given = [roll if isinstance(roll, dict) else {"roll": roll} for roll in (*rolls, *[2] * days)]
    level = -sum(CHECKS[check][choice] for check, choice in checklist.items())
    return card(days, checklist=checklist, modifier=level, overrides=dict(enumerate(given, 1))) | keys


def route(*legs, **keys):
    """Four mouths with 100 rations, and column B on every check."""
    party = {"travelers": 3, "pacas": 1}
    return {"seed": 1, "party": party, "supplies": {"rations": 100}, "checklist": COLUMN_B, "legs": list(legs)} | keys


def run(*legs, **keys):
    return rolled(route(*legs, **keys))


def first_day(*legs, **keys):
    return run(*legs, **keys)["days"][0]


def each(journey, key):
    return [day[key] for day in journey["days"]]


def pick(day, *keys):
    return tuple(day[key] for key in keys)
