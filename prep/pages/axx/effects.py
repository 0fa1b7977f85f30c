"""What a leg's dice mean, put into words for its card. The order and the numbers come from playing the leg."""

from collections.abc import Iterable
from itertools import dropwhile, takewhile

from prep.core.rules import Step
from prep.core.words import count
from prep.pages.axx import labels
from prep.systems.axx import story, tables
from prep.systems.axx.leg import Beat, Test
from prep.systems.axx.route import Route
from prep.systems.axx.story import told

STORM_FAILED = {
    "sea": "a plank or sail is damaged, and all aboard make a Dodge save or are swept over",
    "air": "height is lost, and those on deck make a Dodge save or fall",
}
SECOND_FAILED = {
    "overland": "one more day",
    "sea": "one more day (or the crew balks at the next hard leg)",
    "air": "a day of repairs (or they land and go on overland)",
}
FALTERS = {
    "thrown_shoe": "walking speed for this stage, unless a smith or an hour’s Class Check shoes it",
    "pulled_up_lame": "half distance for 1d3 legs, or it becomes a pack animal",
    "spooked": "1d4 slots of gear are lost, unless a DEX Check catches it",
    "winded": "no Forced March or gallop for this stage, or until fed and rested for a day",
    "colic_or_fever": "a WIS Check or a Remedy cures it; uncured, it costs a day and could die",
    "foundered": "it goes no farther: share out its load and walk",
}


def mishap(route: Route, step: Step) -> str:
    """From the Mishap's die to the day's end."""
    facts = dropwhile(lambda fact: not (isinstance(fact, Beat) and fact.kind == "mishap"), step.told[:-1])
    return _words(route, step, takewhile(lambda fact: fact[0] not in ("save", "encounter"), facts))


def march(route: Route, step: Step) -> str:
    """What follows a failed save on a Forced March."""
    facts = list(takewhile(lambda fact: fact[0] != "encounter", step.told[:-1]))
    return _words(route, step, list(dropwhile(lambda fact: fact[0] != "save", facts))[1:])


def _words(route: Route, step: Step, facts: Iterable[Beat | Test]) -> str:
    words = (_test(step, fact) if isinstance(fact, Test) else _beat(route, step, fact) for fact in facts)
    return " ".join(filter(None, words))


def _test(step: Step, test: Test) -> str:
    road = told(step).setting.ground.stage.road
    roll = f"{labels.ability(test.ability)} {labels.face(test.must_show)}"
    match test.purpose:
        case "second":
            return f"{roll}, or {SECOND_FAILED[road]}."
        case "storm":
            return f"A storm: {roll}, or one more day; {STORM_FAILED[road]}." + " Either way," * (road == "sea")
        case "mend":
            return f"{roll} mends it, or the next leg makes half distance."
        case "cross":
            mark = " and one more mark" if told(step).setting.count_rule else ""
            return f"{roll} gets across, or going round takes one more day{mark}."
        case "catch":
            return f"{roll} catches it" + ("." if test.passed else ", or")
    return f"{roll} or a Remedy cures it; uncured, it costs a day and could die."


def _beat(route: Route, step: Step, beat: Beat) -> str:
    setting = told(step).setting
    match beat:
        case Beat("mishap", "lost"):
            return "One more day." + " Then" * setting.ground.overland
        case Beat("mishap", "weather_turns") if setting.ground.overland:
            return "They press on, Weakened through the next leg, or shelter for one more day."
        case Beat("mishap", "weather_turns") if setting.storm:
            return "It is this same storm, and adds nothing."
        case Beat("mishap", "spoiled_stores"):
            return f"{count(step.turn.lost, 'ration')} lost, or the water."
        case Beat("mishap", "hard_going"):
            return "One traveler is Weakened until a safe rest, or a hireling tests morale."
        case Beat("mishap", "a_find"):
            return "Help, a rumor or a side delve."
        case Beat("threat", face):
            return f"Threat: {story.threat_name(route, face).rstrip('.')}{'.' if face else ': ____________.'}"
        case Beat("beast", str(result)):
            effect = "" if result in ("pulled_up_lame", "spooked", "colic_or_fever") else f" {FALTERS[result]}."
            return f"The Beast Falters. {tables.FALTERS[result]}:{effect}"
        case Beat("lame", int(legs)):
            return f"half distance for {count(legs, 'leg')}, or it becomes a pack animal."
        case Beat("gear", int(slots)):
            return f"they lose {count(slots, 'slot')} of gear."
        case Beat("weakened", "forced_march"):
            return "Weakened through the next leg."
    return ""
