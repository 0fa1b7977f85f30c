"""The campaign book: many archives, with contents, totals and an index."""

from collections import Counter
from collections.abc import Sequence
from textwrap import shorten
from typing import NamedTuple
from unicodedata import normalize

from prep.booklets.chronicle import archive_page, status
from prep.core.english import count, fold, percent
from prep.core.route import Route
from prep.core.run import named_in
from prep.files.record import Record
from prep.games.game import AnyGame
from prep.layout.parts import (
    TAIL,
    Block,
    Booklet,
    Column,
    Entry,
    Heading,
    Page,
    Pair,
    Section,
    Tile,
    Tiles,
    aside,
    bold,
    grid,
    soft,
)

INDEXES = {"People": ("npcs",), "Clues and finds": ("clues", "finds")}
"""Each heading of the index, and the fields of an Arrival State that go under it."""


class Chapter(NamedTuple):
    game: AnyGame
    route: Route
    record: Record
    jpeg: bytes | None


def book_booklet(title: str, chapters: Sequence[Chapter], paper: str) -> Booklet:
    anchors = [f"journey-{number}" for number in range(1, len(chapters) + 1)]
    journeys = [
        archive_page(game, route, record, jpeg)._replace(anchor=anchor)
        for (game, route, record, jpeg), anchor in zip(chapters, anchors, strict=True)
    ]
    index = _index(chapters, anchors)
    pages = [_contents(title, chapters, anchors, bool(index)), *journeys, *index]
    return Booklet(title, f"{title} · for the GM only", paper, chapters[0].route.language, pages)


def _contents(title: str, chapters: Sequence[Chapter], anchors: Sequence[str], has_index: bool) -> Page:
    days = [day for chapter in chapters for day in chapter.record.journey.days]
    taken = [_days_taken(chapter.record) for chapter in chapters]
    tiles = [
        Tile("Journeys", str(len(chapters))),
        Tile("Days on the way", str(sum(taken))),
        Tile("Rations used", str(sum(chapter.record.journey.days[-1].rations_used for chapter in chapters))),
        Tile("Hungry days", str(sum(day.hungry for day in days))),
    ]
    entries: list[Block] = []
    for nth, ((_, route, record, _), length, anchor) in enumerate(zip(chapters, taken, anchors, strict=True), 1):
        facts = soft(f"\u2002{count(length, 'day')}, {status(record)}")
        about = aside(shorten(route.description, 130, placeholder="…"))
        entries.append(Entry([bold(f"{nth}. {route.title}"), facts, about], anchor))
    entries += [Entry([bold("Index"), soft("\u2002people, clues and finds")], "index")] * has_index
    events = Counter(
        game.events.get(day.event, day.title)
        for game, route, record, _ in chapters
        for day in record.journey.days
        if day.number or day.event in ("special", "encounter")
    )
    rows = [(event, times, percent(times / events.total())) for event, times in events.most_common()]
    columns, half = [Column("Event"), Column("Times", 16, "n"), Column("Share", 16, "n")], (len(rows) + 1) // 2
    left, right = ([grid(columns, part, "brief")] * bool(part) for part in (rows[:half], rows[half:]))
    totals = Pair(left, right)
    heading = Heading(f"Campaign book · {count(len(chapters), 'journey')}", title, "Contents")
    sections = [Section("Contents", "", entries), Section("What the way brought", "", [totals], "whole")]
    return Page("contents", [heading, Tiles(tiles), *sections])


def _days_taken(record: Record) -> int:
    written = record.journey.arrival["travel_days"]
    return written if isinstance(written, int) else len(record.journey.days)


def _index(chapters: Sequence[Chapter], anchors: Sequence[str]) -> list[Page]:
    """What the GM wrote down on arriving or, where nothing was, what the framings named."""
    sections: list[Block] = []
    for (title, keys), note in zip(INDEXES.items(), ("name", "points"), strict=True):
        found: list[tuple[str, str, str]] = []
        for (_, route, record, _), anchor in zip(chapters, anchors, strict=True):
            written = [str(value) for key in keys if (value := record.journey.arrival.get(key)) is not None]
            text = "\n".join(written or named_in(record.journey, record.script, note))
            # A list has an item to a line. One line, as typed on a sheet, may have several with ; between.
            items = text.split(";") if written and "\n" not in text else text.splitlines()
            found += [(item, route.title, anchor) for item in dict.fromkeys(map(str.strip, items)) if item]
        found.sort(key=lambda item: fold(normalize("NFKD", item[0])))
        entries = [
            Entry([item, soft(f"\u2002{journey}")], anchor, "tail" * (at >= len(found) - TAIL))
            for at, (item, journey, anchor) in enumerate(found)
        ]
        sections += [Section(title, "", entries, "index" + " tail" * (len(found) <= TAIL))] * bool(found)
    return [Page("index", [Heading("Campaign book", "Index", "Index"), *sections], "index")] * bool(sections)
