"""The index of a campaign book."""

from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import normalize

from prep.core.english import fold
from prep.layout.parts import TAIL, Block, Entry, Heading, Page, Section, soft

INDEXES = {"People": ("npcs",), "Clues and finds": ("clues", "finds")}
"""Each heading of the index, and the fields of an Arrival State that go under it."""


class Listed(NamedTuple):
    heading: str
    text: str
    journey: str
    anchor: str


def index_pages(items: Sequence[Listed]) -> list[Page]:
    """None if there is nothing to list."""
    tidy = dict.fromkeys(item._replace(text=item.text.strip()) for item in items if item.text.strip())
    in_order = sorted(tidy, key=lambda item: fold(normalize("NFKD", item.text)))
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
