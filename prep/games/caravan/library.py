"""Our caravan situations, and what they may take for granted on a leg."""

from functools import cache

from prep.core.english import fold
from prep.games.caravan import tables
from prep.games.caravan.route import Leg, Party, Route
from prep.games.caravan.tables import EVENTS
from prep.words.library import read_file, scene_from, situation_from
from prep.words.own import Choosing, Vocabulary
from prep.words.situation import Conditions, Scene, Situation

SETTINGS = ("terrain", "way", "threat", "population", "magik")
"""A leg opens with a sentence on each."""

_MAGIK = dict(zip(tables.LEVELS, ("low_magik", "low_magik", "some_magik", "high_magik", "high_magik"), strict=True))
_PEOPLE = dict(zip(tables.LEVELS, ("empty", "empty", "people", "people", "people"), strict=True))
_THREAT = {"friendly": "friendly", "standard": "everyday", "hostile": "hostile"}
_TICKS = ("cart", "mounted", "on_foot", "guide", "driver", "map")
_HAULERS = {"mounted": "your mount", "cart": "the cart team", "hired": "your hired team"}

LASTING_FACTS = (
    *(*tables.TERRAIN, *_THREAT.values(), *dict.fromkeys(_MAGIK.values()), *dict.fromkeys(_PEOPLE.values())),
    *("paca", "hireling", "group"),
)
"""Those that no tick can change, and so the only ones that our own situations need, but for a few that need food."""

_RESULTS = [str(result) for result in EVENTS]
_CHOOSING = {
    tables.DISCOVERY: Choosing(endings=("ending", "missed")),
    **{n: Choosing(EVENTS[n].costs, EVENTS[n].costs[0], ("ending",)) for n in tables.OPTION_EVENTS},
    tables.HOSTILE: Choosing(endings=("ending",)),
}
VOCABULARY = Vocabulary(
    lists={
        "situations": _RESULTS,
        "openings": _RESULTS,
        "turns": ["1_to_1", *(f"{start}_to_{end}" for start in (*_RESULTS[1:-1], "any") for end in EVENTS), "10_to_10"],
        "scenes": [*(event.key for event in EVENTS.values()), "parley"],
        "costs": [
            f"{event.key}_{cost}" for event in EVENTS.values() if event.costs for cost in (*event.costs, tables.NO_COST)
        ],
        "settings": SETTINGS,
    },
    branches=_RESULTS,
    facts=[*LASTING_FACTS, *_TICKS, "carried", "foraging", "rations"],
    slots=["way", "transport"],
    choosing={name: each for result, each in _CHOOSING.items() for name in (str(result), EVENTS[result].key)},
)


def conditions_on(route: Route, leg: Leg, part: int, party: Party) -> Conditions:
    """The facts that follow from ticks are the plan's. Only a GM's own words can ask for those."""
    flavor, ticks = leg.flavor, route.ticks(leg)
    hauler = _HAULERS.get(ticks.get("transport", ""), "")
    if party.pacas.size and ticks.get("transport") != "on_foot":
        hauler = "your lead Paca" if route.party.pacas.size > 1 else "your Paca"
    holds = {
        leg.terrain: True,
        _THREAT[leg.threat]: True,
        **{fact: _MAGIK.get(flavor.magik or "") == fact for fact in _MAGIK.values()},
        **{fact: _PEOPLE.get(flavor.population or "") == fact for fact in _PEOPLE.values()},
        "paca": party.pacas.size > 0,
        "hireling": party.hirelings.size > 0,
        "group": party.travelers.size > 1,
        **{tick: tick in ticks.values() for tick in _TICKS},
        "carried": bool(hauler),
        "foraging": ticks.get("pace") == "slow",
        "rations": route.supplies.rations != 0,
    }
    slots = {"way": "way" if leg.terrain == "wilderness" else leg.terrain, "transport": hauler or "your party"}
    return Conditions(fold(flavor.type), frozenset(fact for fact in holds if holds[fact]), slots, part)


def situations(terrain: str, natural: int) -> list[Situation]:
    """Those of a terrain, if it is one of the game's, and those that are true anywhere."""
    local = situations_in(terrain, natural) if terrain in tables.TERRAIN_TYPES else []
    return [*local, *situations_in("anywhere", natural)]


@cache
def situations_in(folder: str, natural: int) -> list[Situation]:
    terrain = [folder] if folder in tables.TERRAIN_TYPES else []
    return [
        situation_from(
            data | {"terrain": terrain}, {result: scene_from(row) for result, row in data["results"].items()}
        )
        for data in read_file(__package__, f"text/{folder}/{natural}.yaml")
    ]


@cache
def before_a_threat(natural: int) -> list[Scene]:
    """Hostile Encounter rows that name no foe."""
    name = "after_a_hostile_sign" if natural == tables.HOSTILE else "after_other_trouble"
    return [scene_from(data) for data in read_file(__package__, "text/threats.yaml")[name]]


@cache
def strains_without_food() -> list[Scene]:
    return [scene_from(data)._replace(stands_alone=True) for data in read_file(__package__, "text/no_food.yaml")]


@cache
def settings(name: str) -> list[Scene]:
    return [scene_from(data) for data in read_file(__package__, "text/settings.yaml")[name]]
