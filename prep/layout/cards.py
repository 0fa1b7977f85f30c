"""The look of a card in every game. Serif type is for reading aloud, and all else is for the GM alone.

A large row is read at 10 points and any other at 9. No words on a card are under 8.
"""

from collections.abc import Sequence
from typing import NamedTuple

from prep.core.english import sentence
from prep.core.rules import TurnPlace
from prep.layout.parts import (
    Below,
    Block,
    Card,
    Cell,
    Column,
    Grid,
    Para,
    Prose,
    Rich,
    Row,
    Span,
    aside,
    bold,
    paragraphs,
    prose,
)
from prep.layout.scenes import own_note

_COLUMNS = [Column("", 28, "event"), Column("", 0, "words")]


class Choice(NamedTuple):
    """Something that the players may do, and what it costs, both in the words to print."""

    action: str
    cost: str


def turn_card(
    kicker: str,
    title: str,
    opening: str,
    rows: Sequence[Row],
    blanks: Sequence[str],
    place: TurnPlace,
    notes: Sequence[Block] = (),
) -> Card:
    """`blanks` name what the GM pencils in at its top. `notes` go between the opening and the rows."""
    body = [*paragraphs(opening, "aloud opening"), *notes]
    below = [Grid(_COLUMNS, rows, "rows")] if rows else []
    return Card(kicker, title, _blanks(blanks), body, style="turn", below=below, place=place)


def special_card(title: str, when: Rich, text: str, notes: str, blanks: Sequence[str] = ()) -> Card:
    """A Special's text is the GM's preparation, so it is not in the type for reading aloud."""
    body = [Para(when, "cue"), *paragraphs(text, "secret"), *own_note(notes)]
    return Card("Special", title, _blanks(blanks), body, style="special")


def _blanks(labels: Sequence[str]) -> str:
    return "\u2002".join(f"{label} ____" for label in labels)


def row(label: str, under_label: str, content: Rich, is_large: bool = False, is_planned: bool = False) -> Row:
    """Bare words in `content` are read aloud, and each `note` is a line under them. The planned row is shaded."""
    cells = [Cell([bold(label), aside(under_label)], "event"), Cell(content, "words")]
    return Row(cells, " ".join(filter(None, ["large" if is_large else "", "planned" if is_planned else ""])))


def note(*content: str | Span | Prose) -> Below:
    """A line for the GM."""
    return Below(content)


def key(text: str) -> Span:
    """A cost, or the word that a note begins with."""
    return Span(text, "key")


def large_figure(number: object) -> Span:
    """One that must be found at a glance."""
    return Span(str(number), "big")


def read_aloud(text: str) -> str | Span | Prose:
    """Words to read aloud within a note. They have the size of their row."""
    return prose(text, "read")


def options_with_boxes(choices: Sequence[Choice]) -> Below:
    """Two abreast, for a large row."""
    return Below([Below(["☐\xa0", *_choice(choice, is_first=True)], "option") for choice in choices])


def options_in_brief(choices: Sequence[Choice]) -> list[str | Span]:
    """One sentence, for a note: `Cut a tunnel: a delay, or leave what sticks: cargo lost.`"""
    runs: list[str | Span] = []
    for nth, choice in enumerate(choices):
        runs += [", or " if nth else "", *_choice(choice, is_first=not nth)]
    return [*filter(None, runs), "."] if runs else []


def _choice(choice: Choice, is_first: bool) -> list[str | Span]:
    if not choice.action:
        return [key(sentence(choice.cost) if is_first else choice.cost)]
    return [f"{sentence(choice.action) if is_first else choice.action}: ", key(choice.cost)]
