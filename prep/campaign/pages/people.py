"""The pages of a book that follow the people whom the party met more than once."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from prep.core.english import count
from prep.layout.parts import Block, Entry, Heading, Page, Section, bold, soft


class Meeting(NamedTuple):
    name: str
    journey: str
    anchor: str
    day: int
    where: str
    told: Sequence[Block]
    """What the book's reader may know of it."""


def recurring_people(meetings: Iterable[Meeting]) -> list[Page]:
    """A section for each, in the order in which they were first met."""
    by_name: dict[str, list[Meeting]] = {}
    for meeting in meetings:
        by_name.setdefault(meeting.name.casefold(), []).append(meeting)
    sections = [
        Section(
            theirs[0].name, count(len(theirs), "meeting"), [block for each in theirs for block in _entry(each)], "days"
        )
        for theirs in by_name.values()
        if len(theirs) > 1
    ]
    heading = Heading("Campaign book", "Familiar faces", "Familiar faces")
    return [Page("chronicle", [heading, *sections], "people")] if sections else []


def back_matter(people: Sequence[Page], index: Sequence[Page]) -> list[Block]:
    """The lines of the contents for what follows the journeys."""
    return [
        *(Entry([bold("Familiar faces"), soft("\u2002those met more than once")], page.anchor) for page in people),
        *(Entry([bold("Index"), soft("\u2002people, clues and finds")], page.anchor) for page in index),
    ]


def _entry(meeting: Meeting) -> list[Block]:
    when = [bold(f"{meeting.journey}, day {meeting.day}"), soft(f"\u2002{meeting.where}")]
    return [Entry(when, meeting.anchor), *meeting.told]
