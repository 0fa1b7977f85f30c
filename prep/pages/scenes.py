"""A framing on the page: the words to read aloud, and the notes under them."""

from prep.core.journey import Framing
from prep.pages.parts import Block, Line, Para, Rich, Run, bold, paragraphs


def aloud(framing: Framing) -> list[Para]:
    """The opening is in italics, because it holds whatever the result turns out to be."""
    first, *rest = paragraphs(framing.body, "aloud") or [Para([], "aloud")]
    if framing.opening:
        first = Para([Run(framing.opening, "opening"), " ", *first.content], "aloud")
    return [first, *rest] if first.content else []


def _labelled(*pairs: tuple[str, str]) -> Rich:
    return [run for label, text in pairs if text for run in (bold(label), f" {text} ")]


def who(framing: Framing) -> Rich:
    name = [f"{framing.name}. "] if framing.name else []
    return [*name, *_labelled(("Wants:", framing.wants), ("Offers:", framing.offers))]


def notes(framing: Framing) -> list[Block]:
    lines: list[tuple[str, Rich]] = [
        ("Who", who(framing)),
        ("Points to", [framing.points]),
        ("At stake", [framing.stakes]),
        ("It worsens", [framing.worsens]),
        *(("Or" if nth else "Way out", [way]) for nth, way in enumerate(framing.ways)),
        ("Advice", [framing.advice]),
    ]
    return [Line(label, content) for label, content in lines if any(content)]


def notes_in_brief(framing: Framing) -> Rich:
    """The same run together, without the advice."""
    crisis = [("At stake:", framing.stakes), ("It worsens:", framing.worsens)]
    ways = [("Or:" if nth else "Way out:", way) for nth, way in enumerate(framing.ways)]
    return [*who(framing), *_labelled(("Points to:", framing.points), *crisis, *ways)]


def own_note(text: str) -> list[Block]:
    """The GM's note, with its line breaks."""
    return [Line("" if nth else "Secret", para.content, "own") for nth, para in enumerate(paragraphs(text, ""))]
