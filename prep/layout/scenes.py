"""A scene on the page: the words to read aloud, and the notes under them."""

from collections.abc import Sequence

from prep.core.english import run_on, spoken, with_full_stop
from prep.core.run import CastNote, Framing
from prep.layout.parts import Below, Block, Line, Para, Rich, Section, Span, bold, paragraphs, prose
from prep.words.situation import Scene


def aloud(framing: Framing) -> list[Para]:
    """The opening is in italics, because it holds whatever the result turns out to be."""
    told = paragraphs(run_on(framing.body, framing.ending.text, framing.later, framing.sign), "aloud")
    first, *rest = told if told and told[0].style == "aloud" else [Para([], "aloud"), *told]
    if framing.opening:
        first = Para([prose(framing.opening, "opening"), " ", *first.content], "aloud")
    return [first, *rest] if first.content else rest


def notes(scene: Scene | Framing) -> list[tuple[str, str]]:
    """The GM's notes to a scene, each as a label and its text."""
    person = scene.name or scene.seen
    labelled = [
        ("Wants", scene.wants),
        ("Offers", scene.offers),
        ("Points to", scene.points),
        ("At stake", scene.stakes),
        ("Worse", scene.worsens),
        *(("Or" if nth else "Way out", way) for nth, way in enumerate(scene.ways)),
        ("Advice", scene.advice),
    ]
    if isinstance(scene, Framing):
        labelled.append(("Before", scene.before))
    return [(label, with_full_stop(text)) for label, text in [("Who", person), *labelled] if text]


def notes_in_brief(scene: Scene | Framing) -> Rich:
    return run_together(notes(scene))


def run_together(labelled: Sequence[tuple[str, str]]) -> Rich:
    """Each text after its label, on one line."""
    return [span for label, text in labelled for span in (Span(label, "key"), " ", prose(text), " ")]


def notes_below(scene: Scene | Framing) -> list[Below]:
    """The notes in small type, on a line of their own under the words that are read aloud."""
    return [Below(content)] if (content := notes_in_brief(scene)) else []


def own_note(text: str) -> list[Block]:
    """The GM's note, a line to each paragraph."""
    return [Line("" if nth else "Secret", para.content, "own") for nth, para in enumerate(paragraphs(text, ""))]


def cast_list(cast: Sequence[tuple[CastNote, str]]) -> list[Block]:
    """Each member of the cast, and where the cards have them."""
    blocks: list[Block] = []
    for member, where in cast:
        label = Span(f"☐ {member.name}. ", "bold")
        about = notes_below(
            Framing(wants=member.wants, offers=member.offers, advice=member.notes, before=member.before)
        )
        blocks.append(Para([label, where or "No card here has a place for this meeting.", *about], "spare"))
    return [Section("Your cast", "if the dice don’t bring them, bring them in when you like", blocks)] if blocks else []


def spare_scene(kind: str, where: str, scene: Scene, endings: Sequence[Below] = ()) -> Para:
    """One of the GM's scenes that is on no card. `where` is the leg or stage that it was written for, if any."""
    needs = f" (needs {', '.join(map(spoken, scene.needs.facts))})" if scene.needs.facts else ""
    label = bold(f"☐ {kind}{f', {where}' if where else ''}{needs}. ")
    return Para([label, prose(scene.text, "read"), *endings, *notes_below(scene)], "spare")
