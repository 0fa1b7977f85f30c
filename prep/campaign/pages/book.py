"""The campaign book: many archives, with contents, totals and an index."""

from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import shorten
from typing import NamedTuple

from prep.campaign.pages.archive import archive_page
from prep.campaign.pages.book_index import INDEXES, Listed, index_pages
from prep.campaign.pages.cover import front_pages
from prep.campaign.pages.people import Meeting, back_matter, recurring_people
from prep.campaign.pages.record_parts import STATUSES, food_tiles, leaving_on
from prep.core.english import count, percent
from prep.core.run import REST, Framing, cast_met, clues_found, is_on_the_card, is_upstaged, met_beside, people_met
from prep.games.game import AnyGame
from prep.layout import scenes
from prep.layout.parts import (
    Block,
    Booklet,
    Column,
    Entry,
    Heading,
    Line,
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
from prep.reading.record import Record
from prep.route.cast import in_the_cast
from prep.route.forks import AnyGraph
from prep.route.model import Route


class Chapter(NamedTuple):
    game: AnyGame
    graph: AnyGraph
    record: Record
    jpeg: bytes | None

    @property
    def route(self) -> Route:
        route: Route = self.graph.route
        return route


def book_booklet(title: str, chapters: Sequence[Chapter], paper: str, atlas: Sequence[Page] = ()) -> Booklet:
    anchors = [f"journey-{number}" for number in range(1, len(chapters) + 1)]
    journeys = [
        archive_page(*chapter)._replace(anchor=anchor) for chapter, anchor in zip(chapters, anchors, strict=True)
    ]
    anchored = list(zip(chapters, anchors, strict=True))
    people = recurring_people(meeting for each in anchored for meeting in _meetings(*each))
    index = index_pages([item for each in anchored for item in _listed(*each)])
    front = front_pages(
        title, [(each.record.route_map, each.record.days_told) for each in chapters], atlas, is_secret=True
    )
    pages = [*front, _contents(title, chapters, anchors, back_matter(people, index)), *journeys, *people, *index]
    return Booklet(title, f"For the GM only · {title}", paper, chapters[0].route.language, pages)


def _contents(title: str, chapters: Sequence[Chapter], anchors: Sequence[str], after: Sequence[Block]) -> Page:
    taken = [len(chapter.record.days_told) for chapter in chapters]
    tiles = [
        Tile("Journeys", str(len(chapters))),
        Tile("Days on the way", str(sum(taken))),
        *food_tiles([chapter.record.days_told for chapter in chapters]),
    ]
    entries: list[Block] = []
    for nth, (chapter, length, anchor) in enumerate(zip(chapters, taken, anchors, strict=True), 1):
        route, record = chapter.route, chapter.record
        facts = soft(f"\u2002{count(length, 'day')}{leaving_on(route)}, {STATUSES[record.status]}")
        about = aside(shorten(without_markup(route.description), 130, placeholder="…"))
        entries.append(Entry([bold(f"{nth}. {route.title}"), facts, about], anchor))
    entries += after
    events = Counter(
        game.odds.events.get(day.event, day.title)
        for game, _, record, _ in chapters
        for day in record.days_told
        if day.number or day.event in ("special", "encounter", REST)
    )
    rows = [(event, times, percent(times / events.total())) for event, times in events.most_common()]
    columns, half = [Column("Event"), Column("Times", 16, "n"), Column("Share", 16, "n")], (len(rows) + 1) // 2
    left, right = ([grid(columns, part, "brief")] if part else [] for part in (rows[:half], rows[half:]))
    totals = Pair(left, right)
    heading = Heading("Campaign book", "Contents", "Contents")
    sections = [Section("The journeys", "", entries), Section("What the way brought", "", [totals], "whole")]
    return Page("contents", [heading, Tiles(tiles), *sections])


def _meetings(chapter: Chapter, anchor: str) -> Iterator[Meeting]:
    route = chapter.route
    for day, framing in chapter.record.days_heard:
        where = route.part_name(day.part)
        if framing.name and not cast_met(day, framing):
            left = "" if is_upstaged(day, framing) else day.how_it_was_left
            yield Meeting(framing.name, route.title, anchor, day.day, where, _told(framing, left))
        for other in met_beside(day, framing):
            theirs = Framing()
            if member := in_the_cast(other, route.cast, route.memory):
                theirs = Framing(advice=member.notes, wants=member.wants, offers=member.offers)
            if is_on_the_card(other, framing):
                theirs = theirs._replace(opening=framing.opening, body=framing.body)
            yield Meeting(other, route.title, anchor, day.day, where, _told(theirs, day.how_it_was_left))


def _told(framing: Framing, left: str) -> list[Block]:
    told: list[Block] = [*scenes.aloud(framing)]
    if notes := scenes.notes_in_brief(framing._replace(name="", seen="", before="")):
        told.append(Line("Behind it", notes, "tail"))
    if left:
        told.append(Line("Left", [left], "tail"))
    return told


def _listed(chapter: Chapter, anchor: str) -> Iterator[Listed]:
    """What the GM wrote down on arriving or, where nothing was, what the players heard of."""
    record = chapter.record
    for (heading, keys), heard_of in zip(INDEXES.items(), (people_met, clues_found), strict=True):
        written = [str(value) for key in keys if (value := record.journey.arrival.get(key)) is not None]
        for line in "\n".join(
            written or heard_of(record.days_heard or [(day, record.script[day.scene]) for day in record.days_told])
        ).splitlines():
            yield Listed(heading, line, chapter.route.title, anchor)
