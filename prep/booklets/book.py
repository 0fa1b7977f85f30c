"""The campaign book: many archives, with contents, totals and an index."""

from collections import Counter
from collections.abc import Sequence
from textwrap import shorten
from typing import NamedTuple
from unicodedata import normalize

from prep.booklets.archive import archive_page
from prep.booklets.cover import cover
from prep.booklets.record import Record
from prep.booklets.record_parts import STATUSES
from prep.core.english import count, fold, percent
from prep.core.route import Route
from prep.core.run import REST, clues_found, people_met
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
from prep.layout.prose import without_markup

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
    front = cover(title, [chapter.record for chapter in chapters])
    pages = [front, _contents(title, chapters, anchors, bool(index)), *journeys, *index]
    return Booklet(title, f"For the GM only · {title}", paper, chapters[0].route.language, pages)


def _contents(title: str, chapters: Sequence[Chapter], anchors: Sequence[str], has_index: bool) -> Page:
    days = [day for chapter in chapters for day in chapter.record.days_told]
    taken = [len(chapter.record.days_told) for chapter in chapters]
    tiles = [
        Tile("Journeys", str(len(chapters))),
        Tile("Days on the way", str(sum(taken))),
        Tile("Rations used", str(sum(chapter.record.days_told[-1].rations_used for chapter in chapters))),
        Tile("Hungry days", str(sum(day.hungry for day in days))),
    ]
    entries: list[Block] = []
    for nth, ((_, route, record, _), length, anchor) in enumerate(zip(chapters, taken, anchors, strict=True), 1):
        facts = soft(f"\u2002{count(length, 'day')}, {STATUSES[record.status]}")
        about = aside(shorten(without_markup(route.description), 130, placeholder="…"))
        entries.append(Entry([bold(f"{nth}. {route.title}"), facts, about], anchor))
    entries += [Entry([bold("Index"), soft("\u2002people, clues and finds")], "index")] * has_index
    events = Counter(
        game.events.get(day.event, day.title)
        for game, route, record, _ in chapters
        for day in record.days_told
        if day.number or day.event in ("special", "encounter", REST)
    )
    rows = [(event, times, percent(times / events.total())) for event, times in events.most_common()]
    columns, half = [Column("Event"), Column("Times", 16, "n"), Column("Share", 16, "n")], (len(rows) + 1) // 2
    left, right = ([grid(columns, part, "brief")] * bool(part) for part in (rows[:half], rows[half:]))
    totals = Pair(left, right)
    heading = Heading("Campaign book", "Contents", "Contents")
    sections = [Section("The journeys", "", entries), Section("What the way brought", "", [totals], "whole")]
    return Page("contents", [heading, Tiles(tiles), *sections])


def _index(chapters: Sequence[Chapter], anchors: Sequence[str]) -> list[Page]:
    """What the GM wrote down on arriving or, where nothing was, what the players heard of."""
    sections: list[Block] = []
    for (title, keys), heard_of in zip(INDEXES.items(), (people_met, clues_found), strict=True):
        found: list[tuple[str, str, str]] = []
        for (_, route, record, _), anchor in zip(chapters, anchors, strict=True):
            written = [str(value) for key in keys if (value := record.journey.arrival.get(key)) is not None]
            items = "\n".join(written or heard_of(record.days_told, record.script)).splitlines()
            found += [(item, route.title, anchor) for item in dict.fromkeys(map(str.strip, items)) if item]
        found.sort(key=lambda item: fold(normalize("NFKD", item[0])))
        entries = [
            Entry([item, soft(f"\u2002{journey}")], anchor, "tail" * (at >= len(found) - TAIL))
            for at, (item, journey, anchor) in enumerate(found)
        ]
        sections += [Section(title, "", entries, "index" + " tail" * (len(found) <= TAIL))] * bool(found)
    return [Page("index", [Heading("Campaign book", "Index", "Index"), *sections], "index")] * bool(sections)
