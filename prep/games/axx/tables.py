"""The AX&X game's tables: roads, terrains, paces, winds, Mishaps and The Beast Falters."""

from fractions import Fraction
from typing import NamedTuple

from prep.core.dice import Table
from prep.route.sheets import PURSE, Blank

TARGET = 12
AID = 2
STORM = -4
USUAL_MARKS = range(4, 7)
SLOWED = Fraction(1, 2)
"""The distance made with a lame mount, or with a Breakdown that is not mended."""


class Road(NamedTuple):
    ability: str
    second: str
    """The ability of the Check for when it goes wrong."""
    kinds: tuple[str, ...]
    """The carriers that can set the pace here. At sea and aloft the first is assumed if none is given."""


ROADS = {
    "overland": Road("str", "int", ("mount", "pack", "cart")),
    "sea": Road("wis", "cha", ("ship", "galley")),
    "air": Road("dex", "int", ("airship",)),
}
BEASTS = ("mount", "pack")
FACTORS = {"mount": Fraction(2)}
"""Any other carrier leaves the distance as it is (ruling 8)."""


class Terrain(NamedTuple):
    miles: int
    check: int
    wild: bool = True
    grazing: bool = True


def _row(first: str, second: str, terrain: Terrain) -> dict[str, Terrain]:
    return dict.fromkeys((first, second, f"{first}_or_{second}"), terrain)


TERRAINS = {
    **_row("road", "trail", Terrain(24, 4, wild=False)),
    "plain": Terrain(20, 2),
    **_row("forest", "hills", Terrain(12, 0)),
    **_row("mountains", "desert", Terrain(8, -2, grazing=False)),
    **_row("swamp", "jungle", Terrain(6, -4)),
}
TERRAIN_NAMES = [name for name in TERRAINS if "_or_" not in name]
TICKS_A_DAY = 4
"""In a Steady day on foot, on the strip of a path."""
OPEN, SHELTERED = NIGHTS = ("open", "sheltered")
SAIL = {"fair": 72, "cross": 36, "none": 0}
OARS = 36
BOATS = 18
HEX_MILES = 6
AIR = 120
WIND = Table(("none", "cross", "cross", "fair", "fair", "fair"))
WINDS = {"fair": "Fair wind", "cross": "Crosswind", "none": "No wind"}


class Pace(NamedTuple):
    title: str
    factor: Fraction
    check: int


PACES = {
    "forced_march": Pace("Forced March", Fraction(3, 2), 0),
    "steady": Pace("Steady", Fraction(1), 0),
    "cautious": Pace("Cautious", Fraction(1, 2), 2),
}

MISHAPS = {
    "lost": "Lost",
    "weather_turns": "Weather Turns",
    "breakdown": "Breakdown",
    "not_alone": "Not Alone",
    "the_ground_turns": "The Ground Turns",
    "spoiled_stores": "Spoiled Stores",
    "hard_going": "Hard Going",
    "a_find": "A Find",
}
FALTERS = {
    "thrown_shoe": "Thrown shoe",
    "pulled_up_lame": "Pulled up lame",
    "spooked": "Spooked",
    "winded": "Winded",
    "colic_or_fever": "Colic or fever",
    "foundered": "Foundered",
}
EVENTS = {"clean": "Clean", "calm": "Calm", "storm": "Storm", "encounter": "Encounter", **MISHAPS}
FLAGS = {
    "threat": "A Threat is met",
    "weakened": "Weakened, hunger aside",
    "beast_falters": "The Beast Falters",
    "delay": "A day lost",
    "count_fills": "The Count fills",
}
MISHAP = Table(MISHAPS)
BEAST = Table(FALTERS)
LAME = Table((1, 2, 3))
GEAR_DIE = 4
ENCOUNTER = Table(face == 1 for face in range(1, 7))
OUR_THREATS_DIE = 8
"""For our own list of encounters, where the GM has no table (ruling 17)."""

PASSED, FAILED, NATURAL_ONE = "passed", "failed", "natural 1"


def travel_check(bonus: int) -> Table[str]:
    """A natural 1 always fails, and a natural 20 is ordinary (ruling 1)."""
    return Table((NATURAL_ONE, *other_check(bonus).faces[1:]))


def other_check(bonus: int) -> Table[str]:
    """Any other Check or save (ruling 4)."""
    return Table([PASSED if face + bonus >= TARGET else FAILED for face in range(1, 21)])


def must_show(check: Table[str]) -> int | None:
    """The lowest face that passes, if any does."""
    return check.faces.index(PASSED) + 1 if PASSED in check.faces else None


CARRIED = (Blank("rations", "Rations"), Blank("feed", "Feed, in slots"))
ARRIVAL = (
    Blank("travel_days", "Days on the way"),
    Blank("rations", "Rations remaining"),
    Blank("feed", "Feed remaining"),
    Blank("weakened", "Who is Weakened, and why", 2),
    Blank("wounds", "Who is wounded", 2),
    Blank("carriers", "Carriers lost, lamed or damaged", 1),
    Blank("npcs", "People met, helped or crossed", 2),
    Blank("finds", "Finds, rumors and clues", 2),
    PURSE,
    Blank("safe", "Arrival", either=("Safe", "Hot")),
)
