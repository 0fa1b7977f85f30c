"""The YAML parser's complaints, put so that a GM can act on them."""

import re

import yaml

from prep.core.errors import Problem

QUOTE_IT = 'Put "straight quotes" around the whole text.'
_INDENT = "Line it up with the keys beside it, using spaces."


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

    if re.match(r" *\t", lines[mark.line]) and "flow" not in context:
        return at(mark.line, "this line is indented with a tab.", "Use spaces in place of each tab.")
    for line in range(max(mark.line - 1, 0), mark.line + 1):
        if re.match(r"[\s-]*[\w -]+:[^\s:]", lines[line]) and ": " not in lines[line]:
            return at(line, "a colon needs a space after it.", "Write key: value.")
    if "escape" in problem:
        return at(
            mark.line,
            "a backslash in double quotes starts an escape.",
            "Use 'single quotes', and type the text as it is.",
        )
    if "quoted scalar" in context:
        return at(opened, "a quote that opens here never closes.", "Add the closing quote.")
    if "flow" in context:
        cause = "the brackets that open here don't close, or something in them is out of place."
        return at(opened, cause, "Close them, put commas between items, and quote any text with punctuation.")
    if "simple key" in context:
        return at(opened, "this line has no colon after a key.", "Write key: value. Indent text that runs on.")
    if mark.column <= len(lines[mark.line]) - len(lines[mark.line].lstrip()):
        if "cannot start any token" not in problem:
            return at(mark.line, "this line's indent doesn't match the lines above.", _INDENT)
    elif "mapping values" in problem:
        if lines[mark.line][: mark.column].count(": "):
            return at(mark.line, "this text has a colon in it.", 'Quote text with a colon: "Chapter 2: The Way".')
        return at(mark.line, "this key is indented under a value.", f"{_INDENT} If it is text with a colon, quote it.")
    return at(mark.line, "YAML takes a sign on this line (such as a quote, @, *, - or >) as its own.", QUOTE_IT)
