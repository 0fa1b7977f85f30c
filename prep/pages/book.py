"""The campaign book: many archives, with contents, totals and an index."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from prep.core.journey import named_in
from prep.core.words import count, fold
from prep.files.record import Record
from prep.files.route_file import RouteFile
from prep.pages.chronicle import archive_page, status
from prep.pages.parts import (
    TAIL,
    Block,
    Booklet,
    Column,
    Entry,
    Heading,
    Page,
    Para,
    Section,
    Tile,
    Tiles,
    bold,
    grid,
    soft,
)

INDEXES = {"People": ("npcs",), "Clues and finds": ("clues", "finds")}
"""Each heading of the index, and the fields of an Arrival State that go under it."""


class Chapter(NamedTuple):
    source: RouteFile
    record: Record
    jpeg: bytes | None


def book_booklet(title: str, chapters: Sequence[Chapter], paper: str) -> Booklet:
    anchors = [f"journey-{number}" for number in range(1, len(chapters) + 1)]
    journeys = [
        archive_page(source.system, source.route, record, jpeg)._replace(anchor=anchor)
        for (source, record, jpeg), anchor in zip(chapters, anchors, strict=True)
    ]
    pages = [_contents(title, chapters, anchors), *journeys, *_index(chapters, anchors)]
    return Booklet(title, f"{title} · for the GM only", paper, chapters[0].source.route.language, pages)


def _contents(title: str, chapters: Sequence[Chapter], anchors: Sequence[str]) -> Page:
    days = [day for chapter in chapters for day in chapter.record.journey.days]
    taken = [chapter.record.journey.arrival["travel_days"] for chapter in chapters]
    tiles = [
        Tile("Journeys", str(len(chapters))),
        Tile("Days on the way", str(sum(number for number in taken if isinstance(number, int)))),
        Tile("Rations used", str(sum(chapter.record.journey.days[-1].rations_used for chapter in chapters))),
        Tile("Hungry days", str(sum(day.hungry for day in days))),
    ]
    entries: list[Block] = [
        Entry([bold(f"{nth}. {source.route.title}"), soft(f"\u2002{length} days, {status(record)}")], anchor)
        for nth, ((source, record, _), length, anchor) in enumerate(zip(chapters, taken, anchors, strict=True), 1)
    ]
    events = Counter(
        source.system.events.get(day.event, day.title)
        for source, record, _ in chapters
        for day in record.journey.days
        if day.number or day.event in ("special", "encounter")
    )
    totals = grid([Column("Event", 60), Column("Times", 16, "n"), Column("")], events.most_common(), "brief")
    heading = Heading(f"Campaign book · {count(len(chapters), 'journey')}", title, "Contents")
    sections = [Section("Contents", "", entries), Section("What the way brought", "", [totals], "whole")]
    return Page("contents", [heading, Tiles(tiles), *sections])


def _index(chapters: Sequence[Chapter], anchors: Sequence[str]) -> list[Page]:
    """What the GM wrote down on arriving or, where nothing was, what the framings named."""
    sections: list[Block] = []
    for (title, keys), note in zip(INDEXES.items(), ("name", "points"), strict=True):
        found: list[tuple[str, str, str]] = []
        for (source, record, _), anchor in zip(chapters, anchors, strict=True):
            written = [line for key in keys for line in str(record.journey.arrival.get(key) or "").splitlines()]
            for item in written or named_in(record.journey, record.script, note):
                found += [(part.strip(), source.route.title, anchor) for part in item.split(";") if part.strip()]
        found.sort(key=lambda item: fold(item[0]))
        entries: list[Block] = [
            Entry([item, soft(f"\u2002{journey}")], anchor, "tail" * (at >= len(found) - TAIL))
            for at, (item, journey, anchor) in enumerate(found)
        ]
        sections.append(
            Section(title, "", entries or [Para(["None so far."])], "index" + " tail" * (len(found) <= TAIL))
        )
    return [Page("index", [Heading("Campaign book", "Index", "Index"), *sections])]
