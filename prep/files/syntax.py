"""Slips in typing YAML, put so that a GM can act on them: those that the parser refuses, and those it misreads."""

import re
import unicodedata

import yaml

from prep.core.errors import Problem
from prep.core.fields import HOW_TO_QUOTE, QUOTE_IT, quote_value

_INDENT = "Line it up with the keys beside it, using spaces."
_NO_COLON = "this line has no colon after a key.", "Write key: value. Indent text that runs on."
_NO_SPACE = "a colon needs a space after it.", "Write key: value."

_DASH = re.compile(r"[\r\n] *- ")
_SPACE = r"\xa0\u2000-\u200b\u202f\u3000\ufeff"
_LOOK_ALIKE = re.compile(rf"^[ -]*([{_SPACE}])|^ *([•–—*])\s+[\w -]+:|^[\w -]+(?::([{_SPACE}])|(\uff1a))")
"""What a web page or a word processor puts in place of an indent, a list's dash, or a key's colon and space."""


def misread_key(key: str, has_colon: bool) -> tuple[str, str] | None:
    """The cause and remedy, if YAML found a key where the GM can't have meant one."""
    if re.match(f"[{_SPACE}]", key):
        return _look_alike(key[0])
    if has_colon:
        return None
    if ":" in key:
        return _look_alike(odd[1]) if (odd := re.search(f":([{_SPACE}])", key)) else _NO_SPACE
    remedy = "Write key: value. Between braces, quote any text with a comma."
    return (
        f"{quote_value(key)} stands alone, with no colon.",
        "Write numbers without commas." if key.isdigit() else remedy,
    )


def misread_item(typed: str, in_brackets: bool) -> tuple[str, str] | None:
    """The cause and remedy, if an unquoted item of a list looks like two items, or like half of one."""
    if not in_brackets:
        return ("the dash below this item is indented further.", "Line up the dashes.") if _DASH.search(typed) else None
    if re.search(r"[\r\n]", typed):
        return (
            f"{quote_value(typed)} runs over two lines, as one item.",
            "Put a comma between items, or quote this one.",
        )
    if typed.startswith("“") and "”" not in typed:
        return "curly quotes don't hold text with a comma together.", QUOTE_IT
    return None


def _look_alike(character: str) -> tuple[str, str]:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"this line has {name} where YAML needs a plain space, dash or colon.", "Delete it and type that."


def explain(name: str, text: str, error: yaml.YAMLError) -> Problem:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        odd = re.search(r"[^\t\n\r\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]", text)
        line = text.count("\n", 0, odd.start()) + 1 if odd else None
        return Problem(name, line, "this line holds a control character.", "Remove it, and save the file as UTF-8.")
    lines = [*re.split(r"\r\n|[\r\n\x85\u2028\u2029]", text), ""]
    problem, context, mark = error.problem or "", error.context or "", error.problem_mark
    opened = error.context_mark.line if error.context_mark else mark.line

    def at(line: int, cause: str, remedy: str) -> Problem:
        return Problem(name, line + 1, cause, remedy)

    if lines[mark.line].startswith("```"):
        return at(mark.line, "this line is a Markdown code fence.", "Remove the ``` lines at the top and the bottom.")
    if slashes := re.search(r"(?m)^[ \t]*//", text[: mark.index + len(lines[mark.line])]):
        return at(text.count("\n", 0, slashes.start()), "// doesn't start a comment here.", "Start a comment with #.")
    if re.match(r" *\t", lines[mark.line]) and "flow" not in context and "quoted" not in context:
        return at(mark.line, "this line is indented with a tab.", "Use spaces in place of each tab.")
    if unseen := re.search(r"[\x85\u2028\u2029](?=\S)", text[: mark.index]):
        cause = f"this line holds an unseen line break, U+{ord(unseen[0]):04X}."
        return at(text.count("\n", 0, unseen.start()), cause, "Delete it, or type the line again.")
    # The parser often notices only on the next line that holds anything.
    above = next((n for n in reversed(range(mark.line)) if lines[n].strip()[:1] not in ("", "#")), mark.line)
    for line in (above, opened if "simple key" in context else mark.line):
        start = lines[line][:200]
        if odd := _LOOK_ALIKE.match(start):
            return at(line, *_look_alike("".join(odd.groups(""))))
        if re.match(r"[\w\s-]+:[^\s:]", start) and ": " not in lines[line]:
            return at(line, *_NO_SPACE)
        if re.match(r" *-[^\W\d][\w -]*:", start):
            return at(line, "a dash needs a space after it.", "Write - key: value.")
    if "alias" in context and re.match(r" *\* \S", lines[mark.line]):
        return at(mark.line, "a list's items begin with a dash, and not a star.", "Write a dash and a space.")
    if "escape" in problem:
        return at(
            mark.line,
            "a backslash in double quotes starts an escape.",
            f"Take those quotes off. {QUOTE_IT}",
        )
    if "quoted scalar" in context:
        return at(
            opened,
            "a quote that opens here never closes.",
            f"Add the closing quote. If it is part of the text: {QUOTE_IT}",
        )
    if "flow" in context:
        cause = "the brackets that open here don't close, or something in them is out of place."
        return at(opened, cause, f"Close them, and put commas between items. If it is text: {QUOTE_IT}")
    if "simple key" in context:
        return at(opened, *_NO_COLON)
    if above < mark.line and not re.search(r":|^[\s-]", lines[above]):
        return at(above, *_NO_COLON)
    if mark.column <= len(lines[mark.line]) - len(lines[mark.line].lstrip()):
        if "cannot start any token" not in problem:
            return at(mark.line, "this line's indent doesn't match the lines above.", _INDENT)
    elif "mapping values" in problem:
        if re.search(": +[“‘„]", lines[mark.line][: mark.column]):
            return at(mark.line, "this text has a colon in it, and curly quotes don't count as quotes.", QUOTE_IT)
        if lines[mark.line][: mark.column].count(": "):
            return at(mark.line, "this text has a colon in it.", f"Quote text with a colon {HOW_TO_QUOTE}")
        return at(mark.line, "this key is indented under a value.", f"{_INDENT} If it is text with a colon, quote it.")
    return at(mark.line, "YAML takes a sign on this line (such as a quote, @, *, - or >) as its own.", QUOTE_IT)
