"""Read a played AX&X leg: what its step told, and the same in a few words."""

from collections.abc import Iterator
from typing import Any

from prep.core.english import count
from prep.core.food import Meal
from prep.core.rules import Turn
from prep.games.axx import tables
from prep.games.axx.leg import Beat, Test
from prep.games.axx.rules import Told

EVENTS = {"clean": "Clean", "calm": "Calm", "storm": "Storm", "encounter": "Encounter", **tables.MISHAPS}
WEAKENED = {
    "weather": "Weakened by the weather",
    "forced_march": "Weakened by the march",
    "hard_going": "one traveler Weakened by hard going",
}
DAYS_LOST = {
    "check": "the Travel Check failed",
    "lost": "finding the way again",
    "second": "the second Check failed",
    "count_check": "the Check for the full Count failed",
    "detour": "going round",
    "storm": "blown off course",
    "shelter": "sheltering",
    "cure": "nursing the mount",
}


def told(turn: Turn[Any, Any]) -> Told:
    fact: Told = turn.told[-1]
    return fact


def beats(turn: Turn[Any, Any], kind: str) -> list[str | int]:
    return [fact.value for fact in turn.told if isinstance(fact, Beat) and fact.kind == kind]


def test(turn: Turn[Any, Any], purpose: str) -> Test | None:
    return next((fact for fact in turn.told if isinstance(fact, Test) and fact.purpose == purpose), None)


def event(turn: Turn[Any, Any]) -> str:
    """The one event that names a leg: its Mishap, or else storm, calm or clean."""
    return next(name for name in (*tables.MISHAPS, "storm", "calm", "clean") if name in turn.totals.events)


def title(turn: Turn[Any, Any]) -> str:
    return "Waved through" if told(turn).waved and event(turn) == "clean" else EVENTS[event(turn)]


def threat_name(turn: Turn[Any, Any], face: str | int) -> str:
    table = told(turn).setting.ground.threats
    return table.row(int(face)).text if table else "roll on your Threat table"


def encounters(turn: Turn[Any, Any]) -> list[str | None]:
    """What is met on each of the leg's days in the wild."""
    facts = [fact for fact in turn.told if isinstance(fact, Beat)]
    return [
        threat_name(turn, facts[index + 1].value) if fact.value else None
        for index, fact in enumerate(facts)
        if fact.kind == "encounter"
    ]


def mishap_threat(turn: Turn[Any, Any]) -> str | None:
    """What Not Alone brings. Its die is rolled before any encounter's."""
    brings = "not_alone" in turn.totals.events and not beats(turn, "gave_up")
    return threat_name(turn, beats(turn, "threat")[0]) if brings else None


def march_falters(turn: Turn[Any, Any]) -> bool:
    """Whether a mount failed the save for a Forced March. If so, the leg's last Beast result is for that."""
    save = test(turn, "save")
    return bool(save and not save.passed and "forced_march" not in beats(turn, "weakened"))


def summary(turn: Turn[Any, Any], meal: Meal) -> Iterator[str]:
    """What came of the leg, but for its lost days and its encounters, which have days of their own."""
    fact = told(turn)
    if fact.wind and fact.movement.distance and (fact.setting.ground.under_sail or fact.wind == "fair"):
        yield tables.WINDS[fact.wind].lower()
    if fact.movement.pace != "steady" and fact.movement.distance:
        yield tables.PACES[fact.movement.pace].title
    if "storm" in turn.totals.events and event(turn) != "storm":
        yield "a storm"
    if threat := mishap_threat(turn):
        yield threat
    if turn.totals.lost:
        yield meal.loss
    for beat in turn.told:
        match beat:
            case Beat("gave_up", carrier):
                yield f"given up: {carrier}"
            case Beat("beast", str(result)):
                yield tables.FALTERS[result].lower()
            case Beat("lame", int(legs)):
                yield f"half distance for {count(legs, 'leg')}"
            case Beat("gear", int(slots)):
                yield f"{count(slots, 'slot')} of gear lost"
            case Beat("weakened", str(cause)):
                yield WEAKENED[cause]
            case Test("mend", _, _, mended):
                yield "mended" if mended else "not mended"
            case Test("cross", _, _, True):
                yield "crossed"
