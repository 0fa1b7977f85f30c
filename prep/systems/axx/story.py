"""Read a played AX&X leg: what its step told, and the same in a few words."""

from collections.abc import Iterator

from prep.core.food import Meal
from prep.core.rules import Step
from prep.core.words import count
from prep.systems.axx import tables
from prep.systems.axx.leg import Beat, Test
from prep.systems.axx.step import Told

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


def told(step: Step) -> Told:
    fact: Told = step.told[-1]
    return fact


def beats(step: Step, kind: str) -> list[str | int]:
    return [fact.value for fact in step.told if isinstance(fact, Beat) and fact.kind == kind]


def test(step: Step, purpose: str) -> Test | None:
    return next((fact for fact in step.told if isinstance(fact, Test) and fact.purpose == purpose), None)


def event(step: Step) -> str:
    """The one event that names a leg: its Mishap, or else storm, calm or clean."""
    return next(name for name in (*tables.MISHAPS, "storm", "calm", "clean") if name in step.turn.events)


def title(step: Step) -> str:
    return "Waved through" if told(step).waved and event(step) == "clean" else EVENTS[event(step)]


def threat_name(step: Step, face: str | int) -> str:
    return told(step).setting.ground.threats[int(face) - 1] if face else "roll on your Threat table"


def encounters(step: Step) -> list[str | None]:
    """What is met on each of the leg's days in the wild."""
    facts = [fact for fact in step.told if isinstance(fact, Beat)]
    return [
        threat_name(step, facts[index + 1].value) if fact.value else None
        for index, fact in enumerate(facts)
        if fact.kind == "encounter"
    ]


def mishap_threat(step: Step) -> str | None:
    """What Not Alone brings. Its die is rolled before any encounter's."""
    brings = "not_alone" in step.turn.events and not beats(step, "gave_up")
    return threat_name(step, beats(step, "threat")[0]) if brings else None


def march_falters(step: Step) -> bool:
    """Whether a mount failed the save for a Forced March. If so, the leg's last Beast result is for that."""
    save = test(step, "save")
    return bool(save and not save.passed and "forced_march" not in beats(step, "weakened"))


def summary(step: Step, meal: Meal) -> Iterator[str]:
    """What came of the leg, but for its lost days and its encounters, which have days of their own."""
    fact = told(step)
    if fact.wind and fact.going.distance and (fact.setting.ground.under_sail or fact.wind == "fair"):
        yield tables.WINDS[fact.wind].lower()
    if fact.going.pace != "steady" and fact.going.distance:
        yield tables.PACES[fact.going.pace].title
    if "storm" in step.turn.events and event(step) != "storm":
        yield "a storm"
    if threat := mishap_threat(step):
        yield threat
    if step.turn.lost:
        yield meal.loss
    for beat in step.told:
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
