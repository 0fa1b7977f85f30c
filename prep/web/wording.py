"""Errors and notices as the screens word them: with buttons and fields, and never with flags or commands."""

import os
import re

from prep.core.english import listing, sentence
from prep.core.errors import BadInputError, Fault, MachineError, Notice, NotUnderstoodError, Problem
from prep.core.remedies import AddTheKey, Advice, GoBy, LogTheSheet, Remedy, SettleTheJourney, UndoOrAmend
from prep.web.folder import served_folder
from prep.web.messages import Message

_ADVICE = {
    Advice.START_FROM_A_NEW_ROUTE: "It should be plain YAML text. To start a new route, go to Journeys.",
    Advice.ADD_AN_ITEM: "Add at least one item.",
    Advice.MEND_THOSE_ABOVE: "Mend those above first.",
    Advice.TRY_AGAIN: "Try again.",
    Advice.REPLACE_THE_ARCHIVE: "Replace it, or move it away to keep it.",
    Advice.DELETE_THE_LINK: "Delete the link, and print again.",
    Advice.PRINT_ELSEWHERE: "Move it away, and print again.",
    Advice.GIVE_A_ROUTE_OR_AN_ARCHIVE: "Put the route file in its place.",
    Advice.GIVE_THE_PLAYERS_FILE: "Choose the players’ PDF, which Print PDFs makes.",
    Advice.SAVE_THE_FORM: "Fill in the players’ PDF and keep it with Save, or type its answers here.",
    Advice.GO_ONWARD: "Press The next journey instead.",
    Advice.CONFIRM_THE_DAY: "If it was played, confirm it on the Play screen.",
    Advice.STOP_LOGGING_AND_AMEND: "Check the route on the Prepare screen.",
    Advice.GO_SOMEWHERE: "Choose a place on the map, and set out.",
    Advice.REST_ON_THE_ROAD: "Log the days as rest on the Play screen, and leave this blank.",
    Advice.GO_ON_FROM_IT: "Go on from it, or take its last day back on the Play screen.",
    Advice.LOG_A_DAY_FIRST: "Play a day first.",
    Advice.ADD_A_ROAD: "Add one under Edit the region.",
}
_ABOUT_A_PRINTED_FILE = (Advice.REPLACE_THE_ARCHIVE, Advice.DELETE_THE_LINK, Advice.PRINT_ELSEWHERE)
_YAML = r"`[^`]*:[^`]*`|\{\w+:|this key|\[brackets\]|under rows"
_FOR_A_TABLE = "Paste the whole table, an entry to a line. Fill in Die or Column only if it needs one."
_KEYS_AS_FIELDS = {
    "give a stage nights: sheltered": "set a stage’s Nights to Sheltered",
    "give it carries": "fill in Travelers it carries",
    "give it a factor": "give it a Speed factor",
    "log `guide NAME` on": "fill in A new guide, on Play, for",
    "Change hex_miles if it isn't": "If it isn’t, change Miles a hex, under Title and more",
    "hex_miles": "Miles a hex",
    "Or add it under places": "Or add it to the map",
    "Add it under places": "Add it to the map",
    "Write [across, down], as in [3, 2.5]": "Type them as 3, 2.5",
    "Add it under hexes": "Add it under A hex map",
    " If that is meant, put it in [brackets].": "",
    'list them as ["Odo, the guide", Bo, 3 guards]': 'type them as "Odo, the guide", Bo, 3 guards',
}
REPLACING = "replacing "
"""Before an action, it says that the archive which is in its way may be replaced."""


def error_message(error: BadInputError | NotUnderstoodError | MachineError, action: str = "") -> Message:
    """With the button that mends it, where there is one. `action` is the one that failed."""
    if isinstance(error, NotUnderstoodError):
        return Message([refused_answer_in_words(error)], is_error=True)
    if isinstance(error, MachineError):
        return Message([local(str(error))], is_error=True)
    offers: dict[Remedy, tuple[str, str]] = {
        Advice.REPLACE_THE_ARCHIVE: ("Replace it", REPLACING + action),
        Advice.GO_ONWARD: ("The next journey", "next journey"),
    }
    offer = next((offers[each.advice] for each in error.problems if each.advice in offers), None)
    return Message(list(map(problem_in_words, error.problems)), is_error=True, offer=offer)


def local(text: str) -> str:
    """With files named from the folder that is served."""
    return text.replace(f"{served_folder().path}{os.sep}", "")


def problem_in_words(problem: Problem) -> str:
    """The journey is the one on screen, so its file goes unnamed."""
    if problem.advice in _ABOUT_A_PRINTED_FILE:
        return _in_a_line(f"{problem.file}: {problem.cause}", problem.advice)
    return _in_a_line(sentence(problem.cause), problem.advice)


def problem_for_a_text_editor(problem: Problem) -> str:
    """For a route that is wrong as it is on disk, and so has no form to show."""
    advice = problem.advice
    if isinstance(advice, AddTheKey):
        advice = f"Add it, as in `{advice.key}: …`."
    elif isinstance(advice, UndoOrAmend):
        advice = (
            "Undo the edit; what changed on the road belongs on the Play screen. "
            "Or, if the edit is the truth, press Rewrite the logged days."
        )
    return _in_a_line(sentence(problem.cause), advice)


def fault_in_words(fault: Fault) -> str:
    """For beside its field."""
    cause = "this is needed." if isinstance(fault.advice, AddTheKey) else fault.cause
    advice = fault.advice
    if "threats" in fault.path and isinstance(advice, str) and re.search(_YAML, advice):
        columns = re.search(r"column: …\}`, with (.*)", advice)
        advice = f"Under Column, type {columns[1]}" if columns else _FOR_A_TABLE
    return _in_a_line(sentence(cause), with_keys_as_fields(advice) if isinstance(advice, str) else advice)


def refused_answer_in_words(error: NotUnderstoodError) -> str:
    return _in_a_line(*error.sentences)


def notice_in_words(notice: Notice) -> str:
    return _in_a_line(with_keys_as_fields(notice.text), notice.advice)


def with_keys_as_fields(text: str) -> str:
    for key, field in _KEYS_AS_FIELDS.items():
        text = text.replace(key, field)
    return text


def _in_a_line(*sentences: Remedy) -> str:
    return local(" ".join(filter(None, map(_worded, sentences))))


def _worded(remedy: Remedy) -> str:
    match remedy:
        case str():
            return remedy
        case Advice():
            return _ADVICE[remedy]
        case AddTheKey():
            return "Fill it in."
        case UndoOrAmend():
            return "Nothing was changed. What changed on the road belongs on the Play screen."
        case LogTheSheet(sheet):
            return f"To log its answers, press Read filled sheets on the Play screen, and choose {sheet}."
        case GoBy(hidden):
            return f"If they know of it, put {listing(hidden)} under By way of."
        case SettleTheJourney():
            return "Say what became of it, or play it to its end."
