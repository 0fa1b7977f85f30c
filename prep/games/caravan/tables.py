"""The caravan game's tables: the Route Card, the Departure Checklist and the events."""

from functools import cache
from math import ceil
from typing import NamedTuple

from prep.core import changes
from prep.core.dice import Table
from prep.route.sheets import PURSE, Blank

DISTANCE = {"short": 2, "standard": 3, "long": 5}
MILES_UP_TO = {"short": 48, "standard": 72, "long": 120}
"""Ruling 14."""
TERRAIN = {"road": -1, "trail": 0, "wilderness": 1}
THREAT = {"friendly": -1, "standard": 0, "hostile": 1}
TERRAIN_TYPES = ("forest", "desert", "mountain", "forgotten_ruins", "abandoned_settlement")
LEVELS = ("very_low", "low", "medium", "high", "very_high")

A, B, C = -1, 0, 1
"""A checklist column is known by what it adds to the Standing Modifier."""
LETTERS = {A: "a", B: "b", C: "c"}


class ChecklistCell(NamedTuple):
    """One cell of the Departure Checklist, and the options within it."""

    column: int
    label: str
    options: tuple[str, ...]

    @property
    def whole(self) -> str:
        """The choice that means this cell, without saying which of its options."""
        return self.options[0] if len(self.options) == 1 else LETTERS[self.column]


def _row(*cells: tuple[str, str]) -> tuple[ChecklistCell, ...]:
    pairs = zip(LETTERS, cells, strict=True)
    return tuple(ChecklistCell(column, label, tuple(options.split())) for column, (label, options) in pairs)


CHECKS = {
    "pace": _row(("Fast", "fast"), ("Medium", "medium"), ("Slow", "slow")),
    "watch": _row(("Active / Driver", "active driver"), ("Casual", "casual"), ("None", "none")),
    "outfitting": _row(("Comprehensive", "comprehensive"), ("Basic", "basic"), ("None", "none")),
    "knowledge": _row(
        ("Guide / Prior Trip", "guide prior_trip"),
        ("Map / Directions / Briefing", "map directions briefing"),
        ("No Reliable Information", "none"),
    ),
    "transport": _row(
        ("Mounted / Cart / Hired", "mounted cart hired"), ("Cargo Paca only", "cargo_paca"), ("On Foot", "on_foot")
    ),
}
CELLS = {
    check: {choice: cell for cell in cells for choice in (*cell.options, cell.whole)} for check, cells in CHECKS.items()
}
NEEDS_PACAS = ("mounted", "cart", "cargo_paca")
"""The options of Transport that a party can't use without one."""
RATIONS_A_MOUTH = {A: 2, B: 1, C: 0}


BASIC_KITS = 1
DAYS_FOR_EACH_KIT = 2
"""With Comprehensive Outfitting, rounded up."""


def kits_for(outfitting: int, days: int) -> int:
    """The Road Kits that an Outfitting column calls for over so many Route Travel Days."""
    return {A: ceil(days / DAYS_FOR_EACH_KIT), B: BASIC_KITS, C: 0}[outfitting]


class Event(NamedTuple):
    key: str
    title: str
    short: str
    check: str | None = None
    """The matched prep."""
    costs: tuple[str, ...] = ()
    """What an unprepared party may pay, in the game's order."""


EVENTS = {
    1: Event("tailwind", "Tailwind", "Tailwind"),
    2: Event("uneventful", "Uneventful", "Uneventful"),
    3: Event("discovery", "Discovery", "Discovery", "knowledge", ("missed", "misread", "late", "time_lost")),
    4: Event("road_encounter", "Road Encounter", "Encounter"),
    5: Event(
        "transport_obstacle",
        "Transport Obstacle",
        "Obstacle",
        "transport",
        ("delay", "cargo", "price", "supplies", "harder_route"),
    ),
    6: Event("terrain_hazard", "Terrain Hazard", "Terrain", "transport", ("delay", "hp", "gear", "position", "detour")),
    7: Event(
        "weather", "Weather Hazard", "Weather", "outfitting", ("delay", "motivation", "exposure", "supplies", "gear")
    ),
    8: Event(
        "resource_strain",
        "Resource Strain",
        "Strain",
        "outfitting",
        ("rations", "shards", "cargo", "gear", "paca", "delay"),
    ),
    9: Event("hostile_encounter", "Hostile Encounter", "Hostile", "watch"),
    10: Event("crisis", "Crisis", "Crisis"),
}
FLAGS = {
    "surprised": "Surprised",
    "delay": "A delay",
    "kits_run_out": "The last kit is spent",
    "kit_lacking": "A kit is needed, with none left",
}
TAILWIND, UNEVENTFUL, DISCOVERY, ROAD_ENCOUNTER, STRAIN, HOSTILE, CRISIS = 1, 2, 3, 4, 8, 9, 10
PROGRESS, TAILWIND_PROGRESS = 1, 2
"""Days taken off the count, on an ordinary day and on a Tailwind."""
KIT_EVENTS = (7, 8)
OPTION_EVENTS = (5, 6, 7, 8)
"""Those whose card offers a choice of two costs (ruling 1)."""

NO_COST = "none"
COSTS = {
    "missed": "missed",
    "misread": "misread",
    "late": "reached late",
    "time_lost": "time lost",
    "delay": "a delay",
    "cargo": "cargo lost",
    "price": "a price paid",
    "supplies": "supplies spoiled",
    "harder_route": "a harder route",
    "hp": "HP lost",
    "gear": "gear damaged",
    "position": "position lost",
    "detour": "a detour",
    "motivation": "Motivation lost",
    "exposure": "exposure",
    "rations": "rations lost",
    "shards": "shards spilled",
    "paca": "a Paca injured",
}
DELAYS = ("delay", "time_lost")
FOOD_COSTS = ("rations", "supplies")
RATIONS_LOST = 1
"""For each mouth, to either of those (ruling 1)."""


def cost_label(cost: str, result: int | None) -> str:
    """The one name that a cost has for its event. Cargo is left behind at an Obstacle, and only damaged by a Strain."""
    return "cargo damaged" if (cost, result) == ("cargo", STRAIN) else COSTS[cost]


def result_of(natural: int, modifier: int) -> int:
    """A natural 1 or 10 takes no modifier. Any other roll is held between the two."""
    if natural in (TAILWIND, CRISIS):
        return natural
    return min(max(natural + modifier, TAILWIND), CRISIS)


@cache
def d10(modifier: int) -> Table[int]:
    return Table(result_of(natural, modifier) for natural in EVENTS)


NOUNS = changes.NOUNS | {"shards": "shard", "road_kits": "Road Kit", "magcells": "Magcell"}
CARRIED = (
    Blank("rations", "Rations"),
    Blank("alcohol", "Alcohol"),
    Blank("shards", "Crystal Shards"),
    Blank("road_kits", "Road Kits"),
    Blank("ammunition", "Ammunition"),
    Blank("magcells", "Magcells"),
)
ARRIVAL = (
    Blank("travel_days", "Travel Days taken"),
    Blank("rations", "Rations remaining"),
    Blank("alcohol", "Alcohol remaining"),
    Blank("shards", "Shards spent or lost"),
    Blank("magcells", "Magcells spent"),
    Blank("wounds", "Wounds taken", 2),
    Blank("gear", "Gear broken", 2),
    Blank("road_kits_spent", "Road Kits spent"),
    Blank("pacas", "Pacas injured or lost", 1),
    Blank("npcs", "NPCs gained, angered, helped or abandoned", 3),
    Blank("clues", "Clues or warnings discovered", 3),
    PURSE,
)
