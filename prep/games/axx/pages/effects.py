"""What a leg's dice mean, put into words for its card. The order and the numbers come from playing the leg."""

from collections.abc import Iterable, Sequence
from itertools import dropwhile, takewhile
from typing import Any

from prep.core.english import count, sentence
from prep.core.rules import Turn
from prep.games.axx import story, tables
from prep.games.axx.ground import Ground
from prep.games.axx.leg import Beat, Setting, Test
from prep.games.axx.pages import labels
from prep.games.axx.story import told
from prep.layout.parts import Span, bold

STORM_FAILED = {
    "sea": "a plank or sail is damaged, and all aboard make a Dodge save or are swept over",
    "air": "height is lost, and those on deck make a Dodge save or fall",
}
SECOND_FAILED = {
    "overland": "one more day",
    "sea": "one more day (or the crew balks at the next hard leg)",
    "air": "a day of repairs (or they land and go on overland)",
}
_FOR_THE_STAGE = {
    "thrown_shoe": "walking speed for this stage (ruling 14), unless a smith or an hour’s Class Check shoes it",
    "winded": "no Forced March or gallop for this stage (ruling 14), or until fed and rested for a day",
    "foundered": "it goes no farther: share out its load and walk",
}
_MARKS = {
    "once": " and fill a mark",
    "stacked": " and fill a mark (two on a natural 1, and one more for each lost night in the open)",
    "natural_one": ", and on a natural 1 fill a mark",
    None: "",
}


def failed_check(setting: Setting) -> str:
    """What any failed Travel Check costs, before its Mishap."""
    return f"They make the miles, but lose a day{_MARKS[setting.count_rule]}."


def storm_damage(setting: Setting) -> str:
    return f"{sentence(STORM_FAILED[setting.ground.stage.road])}. " if setting.storm else ""


def crew(failed: Turn[Any, Any]) -> str:
    """The CHA Check that a listed storm at sea calls for, however the leg goes."""
    setting, test = told(failed).setting, story.test(failed, "second")
    if not (setting.storm and test and setting.ground.stage.road == "sea"):
        return ""
    return f"Pass or fail: {_test(failed, test)} "


def night(ground: Ground, has_count: bool, is_last_stage: bool) -> str:
    unless = ", unless this leg ends the journey" * is_last_stage
    return f"Pass or fail, the night in the open fills a mark too{unless}. " * (has_count and ground.open_nights)


def mishap_title(turn: Turn[Any, Any]) -> str:
    return f"{tables.MISHAPS[story.event(turn)]} ({turn.face('mishap')})."


def days_met(encounters: Sequence[str | None]) -> list[str | Span]:
    """The encounter die for each day that the leg could take."""
    runs: list[str | Span] = []
    for day, threat in enumerate(encounters, 1):
        if threat:
            runs += [bold("Encounter: " if day == 1 else f"If the leg runs to day {day}: "), f"{threat.rstrip('.')}. "]
    return runs or ["No encounter."]


def mishap(turn: Turn[Any, Any]) -> str:
    """From the Mishap's die to the day's end."""
    facts = dropwhile(lambda fact: not (isinstance(fact, Beat) and fact.kind == "mishap"), turn.told[:-1])
    return _words(turn, takewhile(lambda fact: fact[0] not in ("save", "encounter"), facts))


def march(turn: Turn[Any, Any]) -> str:
    """What follows a failed save on a Forced March."""
    facts = list(takewhile(lambda fact: fact[0] != "encounter", turn.told[:-1]))
    return _words(turn, list(dropwhile(lambda fact: fact[0] != "save", facts))[1:])


def _words(turn: Turn[Any, Any], facts: Iterable[Beat | Test]) -> str:
    words = (_test(turn, fact) if isinstance(fact, Test) else _beat(turn, fact) for fact in facts)
    return " ".join(filter(None, words))


def _test(turn: Turn[Any, Any], test: Test) -> str:
    road = told(turn).setting.ground.stage.road
    roll = labels.test(test.ability, test.must_show)
    match test.purpose:
        case "second":
            return f"{roll}, or {SECOND_FAILED[road]}."
        case "storm":
            either_way = " After the storm, either way:" * (road == "sea")
            return f"A storm: {roll}. If that fails, they lose one more day, {STORM_FAILED[road]}.{either_way}"
        case "mend":
            return f"{roll} mends it, or the next leg makes half distance."
        case "cross":
            mark = " and one more mark" if told(turn).setting.count_rule else ""
            return f"{roll} gets across, or going round takes one more day{mark}."
        case "catch":
            return f"{roll} catches it" + ("." if test.passed else ", or")
    return f"{roll} or a Remedy cures it; uncured, it costs a day and could die."


def _beat(turn: Turn[Any, Any], beat: Beat) -> str:
    setting = told(turn).setting
    match beat:
        case Beat("mishap", "lost"):
            return "One more day." + " Then" * setting.ground.overland
        case Beat("mishap", "weather_turns") if setting.ground.overland:
            return "They press on, Weakened through the next leg, or shelter for one more day."
        case Beat("mishap", "weather_turns") if setting.storm:
            return "It is this same storm, and adds nothing."
        case Beat("mishap", "spoiled_stores"):
            return f"{count(turn.totals.lost, 'ration')} lost, or the water."
        case Beat("mishap", "hard_going"):
            return "One traveler is Weakened until a safe rest, or a hireling tests morale."
        case Beat("mishap", "a_find"):
            return "Help, a rumor or a side delve."
        case Beat("threat", face):
            return f"Threat: {story.threat_name(turn, face).rstrip('.')}{'.' if face else ': ____________.'}"
        case Beat("beast", str(result)):
            effect = f" {_FOR_THE_STAGE[result]}." if result in _FOR_THE_STAGE else ""
            return f"The Beast Falters. {tables.FALTERS[result]}:{effect}"
        case Beat("lame", int(legs)):
            return f"half distance for {count(legs, 'leg')}, or it becomes a pack animal."
        case Beat("gear", int(slots)):
            return f"they lose {count(slots, 'slot')} of gear."
        case Beat("weakened", "forced_march"):
            return "Weakened through the next leg."
    return ""
