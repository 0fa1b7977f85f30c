"""The index of a campaign book."""

from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import normalize

from prep.core.english import fold
from prep.layout.parts import TAIL, Block, Entry, Heading, Page, Section, soft
from prep.route.cast import person_in_line

_PEOPLE = "People"
INDEXES = {_PEOPLE: ("npcs",), "Clues and finds": ("clues", "finds")}
"""Each heading of the index, and the fields of an Arrival State that go under it."""


class Listed(NamedTuple):
    heading: str
    text: str
    journey: str
    anchor: str


def _each_person_once(items: Sequence[Listed]) -> list[Listed]:
    """With all that was written of them, in order, at the journey where they were last met."""
    people = [item for item in items if item.heading == _PEOPLE]
    by_name: dict[str, list[tuple[Listed, str, str]]] = {}
    for item in people:
        name, left = person_in_line(item.text, ())
        by_name.setdefault(name.casefold(), []).append((item, name, left))

    def as_one(meetings: Sequence[tuple[Listed, str, str]]) -> Listed:
        (_, name, _), (last, _, _) = meetings[0], meetings[-1]
        if len(meetings) == 1:
            return last
        notes = "; ".join(dict.fromkeys(left for _, _, left in meetings if left))
        journeys = ", ".join(dict.fromkeys(item.journey for item, _, _ in meetings))
        return last._replace(text=f"{name}: {notes}" if notes else name, journey=journeys)

    return [*map(as_one, by_name.values()), *(item for item in items if item.heading != _PEOPLE)]


def index_pages(items: Sequence[Listed]) -> list[Page]:
    """None if there is nothing to list."""
    tidy = dict.fromkeys(item._replace(text=item.text.strip()) for item in items if item.text.strip())
    in_order = sorted(_each_person_once(list(tidy)), key=lambda item: fold(normalize("NFKD", item.text)))
    sections: list[Block] = []
    for heading in INDEXES:
        found = [item for item in in_order if item.heading == heading]
        entries = [
            Entry([item.text, soft(f"\u2002{item.journey}")], item.anchor, "tail" if at >= len(found) - TAIL else "")
            for at, item in enumerate(found)
        ]
        if entries:
            sections.append(Section(heading, "", entries, "index tail" if len(entries) <= TAIL else "index"))
    return [Page("index", [Heading("Campaign book", "Index", "Index"), *sections], "index")] if sections else []
