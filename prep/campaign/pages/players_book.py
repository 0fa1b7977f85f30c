"""The players' edition of the campaign book. It is built from the public view of each record, and from nothing else."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prep.campaign.pages.book_index import INDEXES, Listed, index_pages
from prep.campaign.pages.cover import front_pages
from prep.campaign.pages.people import Meeting, back_matter, recurring_people
from prep.campaign.pages.recap import part_heading, recap_page, words_of
from prep.campaign.pages.record_parts import STATUSES, food_tiles, leaving_on
from prep.campaign.public_record import PublicRecord
from prep.core.english import count
from prep.layout.parts import Block, Booklet, Entry, Heading, Page, Section, Tile, Tiles, bold, soft
from prep.route.sheets import Blank


class Recap(NamedTuple):
    record: PublicRecord
    blanks: Sequence[Blank]
    jpeg: bytes | None


def players_book(title: str, recaps: Sequence[Recap], paper: str, atlas: Sequence[Page] = ()) -> Booklet:
    """A journey with no logged day is left out, so at least one must have some."""
    lived = {f"journey-{nth}": recap for nth, recap in enumerate((each for each in recaps if each.record.days), 1)}
    records = {anchor: recap.record for anchor, recap in lived.items()}
    journeys = [recap_page(*recap)._replace(anchor=anchor) for anchor, recap in lived.items()]
    people = recurring_people(meeting for anchor in records for meeting in _meetings(records[anchor], anchor))
    index = index_pages([item for anchor in records for item in _listed(records[anchor], anchor)])
    front = front_pages(
        title,
        [(record.route_map, [day.end for day in record.days]) for record in records.values()],
        atlas,
        is_secret=False,
    )
    pages = [*front, _contents(records, back_matter(people, index)), *journeys, *people, *index]
    return Booklet(
        f"{title} (players)", f"For the players · {title}", paper, next(iter(records.values())).route.language, pages
    )


def _contents(records: dict[str, PublicRecord], after: Sequence[Block]) -> Page:
    days = [day for record in records.values() for day in record.days]
    tiles = [
        Tile("Journeys", str(len(records))),
        Tile("Days on the way", str(len(days))),
        *food_tiles([record.days for record in records.values()]),
    ]
    entries: list[Block] = []
    for nth, (anchor, record) in enumerate(records.items(), 1):
        facts = soft(f"\u2002{count(len(record.days), 'day')}{leaving_on(record.route)}, {STATUSES[record.status]}")
        entries.append(Entry([bold(f"{nth}. {record.route.title}"), facts], anchor))
    heading = Heading("Campaign book · the players’ edition", "Contents", "Contents")
    return Page("contents", [heading, Tiles(tiles), Section("The journeys", "", [*entries, *after])], style="runs-on")


def _meetings(record: PublicRecord, anchor: str) -> Iterator[Meeting]:
    for day in record.days:
        for name in day.names:
            told = words_of(day if name in day.in_the_words else day._replace(told=(), told_afterward=()))
            yield Meeting(name, record.route.title, anchor, day.day, part_heading(record.route, day.part), told)


def _listed(record: PublicRecord, anchor: str) -> Iterator[Listed]:
    arrival = record.arrival or {}
    for heading, keys in INDEXES.items():
        for key in (key for key in keys if arrival.get(key) is not None):
            yield from (Listed(heading, line, record.route.title, anchor) for line in str(arrival[key]).splitlines())
