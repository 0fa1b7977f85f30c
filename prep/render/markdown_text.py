"""The words of a page as Markdown, escaped so that they stay words in CommonMark, on GitHub and in Obsidian."""

import re
import string
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import assert_never

from prep.layout.parts import Below, Input, Prose, Rich, Span, box
from prep.layout.prose import LINE_BREAK, Break, Bullets, Passage, Stressed

BLANK = "______"

_STRONG_STYLES = {"bold", "key", "lead"}
_EMPHASIZED_STYLES = {"opening"}
_SYNTAX = re.compile(
    r"""(?P<harmless>(?<=[ ])_+(?=\s)|(?<=[^\W_])_+(?=[^\W_]))
    | [\\`*_\[\]<>\#|$~^{@]
    | (?<=%)% | %(?=%)      # a comment
    | (?<==)= | =(?==)      # a highlight
    | (?<=:): | :(?=:)      # a field for a plug-in
    | &(?=\#?\w+;)          # an entity
    | :(?=//) | (?<=www)\.  # a bare address""",
    re.VERBOSE | re.IGNORECASE,
)
_IN_AN_EMAIL_ADDRESS = re.compile(r"(?<=[\w.+-])(?=\\@[\w\\-]+\\?\.[\w\\])")
"""GitHub looks for one after it has undone the escapes, so an empty comment must part it."""
_STARTS_A_BLOCK = re.compile(r"^(?:(?=[-+=:])|\d+(?=[.)](?:\s|$)))")

Run = Stressed | Break | Bullets


def paragraphs(content: Rich) -> list[str]:
    """Paragraphs and lists, to be set with an empty line between them."""
    return list(_paragraphs(list(_runs(content))))


def one_line(content: Rich) -> str:
    """For a heading or a table's cell, where a line can end only with `<br>`."""
    return "<br>".join(_lines(list(_runs(content))))


def escaped(text: str) -> str:
    return one_line([" ".join(text.split())])


def _runs(content: Rich) -> Iterator[Run]:
    for part in content:
        match part:
            case str():
                yield from _typed(part, "")
            case Span(text, style):
                if style == "aside":
                    yield LINE_BREAK
                yield from _typed(text, style)
            case Input(value=value) if value:
                yield from _typed(value, "")
            case Input():
                yield from _typed(f" {box(False)} " if part.kind == "tick" else f" {BLANK} ", "")
            case Below():
                yield LINE_BREAK
                yield from _runs(part.content)
            case Prose():
                yield from _passage(part.passage, part.style)
            case _:
                assert_never(part)


def _typed(text: str, style: str) -> Iterator[Run]:
    for nth, line in enumerate(re.split(r"\r\n|[\n\r\x85\u2028\u2029]", text.replace("\xa0", " "))):
        if nth:
            yield LINE_BREAK
        if line:
            yield Stressed(line, style in _EMPHASIZED_STYLES, style in _STRONG_STYLES)


def _passage(passage: Passage, style: str = "") -> Iterator[Run]:
    """Emphasis within italics is upright, as on paper."""
    for run in passage:
        if isinstance(run, str):
            yield from _typed(run, style)
        elif isinstance(run, Stressed) and style in _EMPHASIZED_STYLES:
            yield run._replace(is_emphasized=not run.is_emphasized)
        else:
            yield run


def _paragraphs(runs: Sequence[Run]) -> Iterator[str]:
    def stands_apart(run: Run) -> bool:
        return isinstance(run, Bullets) or (isinstance(run, Break) and run.ends_paragraph)

    for is_apart, group in groupby(runs, stands_apart):
        if is_apart:
            yield from (_list(run) for run in group if isinstance(run, Bullets))
        elif lines := [_STARTS_A_BLOCK.sub(r"\g<0>\\", line) for line in _lines(list(group))]:
            yield "  \n".join(lines)


def _list(bullets: Bullets) -> str:
    """Markdown counts a list afresh, so numbers that don't follow one another go after bullets. So does a plus."""
    numbers = [int(item.marker[:-1]) for item in bullets.items] if bullets.is_numbered else []
    is_counted = bool(numbers) and numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    items = []
    for item in bullets.items:
        marker = item.marker if is_counted else "-"
        lead = [] if is_counted or item.marker in "–•" else [f"{item.marker} "]
        text = "\n\n".join(_paragraphs(list(_passage([*lead, *item.content]))))
        items.append(f"{marker} {text}".replace("\n", "\n " + " " * len(marker)))
    return "\n".join(items)


def _lines(runs: Sequence[Run]) -> Iterator[str]:
    for are_words, grouped in groupby(runs, lambda run: isinstance(run, Stressed)):
        group = list(grouped)
        if are_words and (line := _line([run for run in group if isinstance(run, Stressed)])):
            yield line
        for item in (item for run in group if isinstance(run, Bullets) for item in run.items):
            yield from _lines(list(_passage([f"{item.marker} ", *item.content])))


def _line(runs: Sequence[Stressed]) -> str:
    """Runs of one style are escaped as one, since two halves of a mark may meet."""
    alike = [
        Stressed("".join(run.text for run in group), *stress)
        for stress, group in groupby(runs, lambda run: (run.is_emphasized, run.is_strong))
    ]
    line = ""
    for run, following in zip(alike, [*alike[1:], Stressed(" ", False, False)], strict=True):
        words = run.text.strip()
        if words and (run.is_emphasized or run.is_strong):
            before, _, after = run.text.partition(words)
            is_stress_next = not after and (following.is_emphasized or following.is_strong)
            next_sign = "*" if is_stress_next and not following.text[0].isspace() else (after + following.text)[0]
            line += before + _marked(run._replace(text=words), (line + before)[-1:] or " ", next_sign) + after
        elif run is alike[-1]:
            line += _escape(f"{run.text} ")
        else:
            line += _escape(run.text)
    return re.sub(r"[ \t]+", " ", line).strip()


def _marked(run: Stressed, before: str, after: str) -> str:
    """Asterisks where CommonMark is sure to read them as meant, and tags where the signs beside them leave doubt."""

    def is_clear(outside: str, inside: str) -> bool:
        return outside != "*" and (outside in f" \u2002\u2003{string.punctuation}" or inside.isalnum())

    text = _escape(run.text)
    if is_clear(before, text[0]) and is_clear(after, text[-1]):
        stars = ("*" if run.is_emphasized else "") + ("**" if run.is_strong else "")
        return f"{stars}{text}{stars}"
    text = f"<em>{text}</em>" if run.is_emphasized else text
    return f"<strong>{text}</strong>" if run.is_strong else text


def _escape(text: str) -> str:
    escaped = _SYNTAX.sub(lambda found: found["harmless"] or f"\\{found[0]}", text)
    return _IN_AN_EMAIL_ADDRESS.sub("<!---->", escaped)
