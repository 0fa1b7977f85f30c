"""Makes an entry of a table ready to run: how many, when, where, what they are doing, and their mood."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from prep.core.english import with_full_stop
from prep.core.run import Encounter
from prep.engine.keyed import KeyedDice
from prep.route.threat_table import Hours, Threat
from prep.words.entry_dice import roll_entry
from prep.words.library import read_file

Element = Literal["land", "sea", "air"]


class Prompts(NamedTuple):
    """The lists to roll on. Each die is named for its field."""

    when: Sequence[str]
    where: Sequence[str]
    doing: Sequence[str]
    mood: Sequence[str]


def _lists() -> Any:
    return read_file(__package__, "encounters.yaml")


def by_chance(element: Element, hours: Hours) -> Prompts:
    """For an encounter that has nothing to do with the day's scene."""
    times, here = _lists()["when"], _lists()[element]
    when = [*times["by_day"], *times["by_night"]] if hours == "any" else times[f"by_{hours}"]
    return Prompts(when, here["where"], here["doing"], _lists()["mood"])


def close_by(element: Element) -> Prompts:
    """For one that a scene has brought up to the party."""
    return Prompts(_lists()["when"]["in_a_scene"], _lists()[element]["near"], **_lists()["near"])


def attacking() -> Prompts:
    return Prompts(_lists()["when"]["in_a_scene"], **_lists()["attack"])


def encounter_dice(part_key: str, turn_name: str, occasion: str) -> KeyedDice:
    """`occasion` tells a turn's encounters apart, so that one more or less moves no other."""
    return KeyedDice("\x1f".join([part_key, turn_name, occasion]), {}, ())


def rolled_on(prompts: Prompts, what: str, dice: KeyedDice) -> Encounter:
    when, where, doing, mood = (lines[dice.look(len(lines), name) - 1] for name, lines in prompts._asdict().items())
    return Encounter(what, None, when, where, doing, mood)


def ready_to_run(threat: Threat, prompts: Prompts, dice: KeyedDice) -> Encounter:
    what, number = roll_entry(threat.text, dice)
    as_typed = "" if what == threat.text else threat.text
    by_night = threat.by_night and f"By night: {roll_entry(threat.by_night, dice).text}"
    note = f"{with_full_stop(threat.note)} {by_night}" if threat.note and by_night else threat.note or by_night
    return rolled_on(prompts, what, dice)._replace(number=number, as_typed=as_typed, note=note)
