"""What a notes app hides: `%%comments%%`, `<!-- comments -->`, and callouts that are folded or marked as secret."""

import re
from collections.abc import Iterator

_COMMENT_OR_CODE = re.compile(
    r"(?P<comment>%%.*?(?:%%|\Z)|<!--(?:-?>|.*?(?:-->|\Z)))"
    r"|^```[^`\n]*+\n(?:.*?\n)??```"
    r"|(?<![`\\])(?P<ticks>`++)[^`\n]++(?P=ticks)(?!`)",
    re.DOTALL | re.MULTILINE,
)
"""A comment that is never closed runs to the end. In code, its marks are shown as they are, and open nothing."""
_CALLOUT = re.compile(r">[ \t]*+\[!(?P<type>[^\[\]\n]*+)\](?P<folded>-)?")
"""It may be in the middle of a line, since YAML joins the lines of a text that doesn't begin with `|`."""
_SECRET_TYPE = re.compile(r"(?i)(?<![a-z])(?:[gd]m(?:only|notes?)?|secrets?|spoilers?|hidden|hide|private)(?![a-z])")
_QUOTE_MARKS = re.compile(r"[> \t]*")
_CLOSES_UP = frozenset(" \t\n.,;:!?)")
"""Before these, the space that led up to a comment is not needed."""


def without_hidden(text: str) -> str:
    """What a reader of the note sees. Text that hides nothing comes back as it is."""
    return shown_and_hidden(text)[0]


def shown_and_hidden(text: str) -> tuple[str, list[str]]:
    """What a reader sees, and each passage that they don't, as it was typed."""
    if "%%" not in text and "<!--" not in text and "[!" not in text:
        return text, []
    uncommented, comments = _without_comments(text)
    shown, callouts = _without_callouts(uncommented)
    return (shown.strip(), comments + callouts) if comments or callouts else (text, [])


def _without_comments(text: str) -> tuple[str, list[str]]:
    """A comment that has lines to itself leaves no empty line, which would end a paragraph or a callout."""
    shown: list[str] = []
    comments: list[str] = []
    position, is_line_empty = 0, True
    for comment in comments_in(text):
        before, following = text[position : comment.start()], text[comment.end() : comment.end() + 1]
        if words := before.rstrip(" \t"):
            is_line_empty = words.endswith("\n")
        shown.append(words if following in _CLOSES_UP else before)
        comments.append(comment[0])
        position = comment.end() + (is_line_empty and following == "\n")
    return "".join([*shown, text[position:]]), comments


def comments_in(text: str) -> Iterator[re.Match[str]]:
    return (found for found in _COMMENT_OR_CODE.finditer(text) if found["comment"])


def _without_callouts(text: str) -> tuple[str, list[str]]:
    """A callout runs to the first empty line outside it, because a line with no `>` carries on its paragraph."""
    shown: list[str] = []
    callouts: list[list[str]] = []
    depth = 0
    for line in text.split("\n"):
        if depth and (line.strip("> \t") or _quote_depth(line) >= depth):
            callouts[-1].append(line)
        elif callout := next(filter(_is_hidden, _CALLOUT.finditer(line)), None):
            before = line[: callout.start()]
            depth = _quote_depth(before) + 1
            callouts.append([line[callout.start() :]])
            if before.strip(">-*+ \t"):
                shown.append(before.rstrip("> \t"))
        else:
            depth = 0
            shown.append(line)
    return "\n".join(shown), list(map("\n".join, callouts))


def _is_hidden(callout: re.Match[str]) -> bool:
    return bool(callout["folded"] or _SECRET_TYPE.search(callout["type"]))


def _quote_depth(line: str) -> int:
    marks = _QUOTE_MARKS.match(line)
    return marks[0].count(">") if marks else 0
