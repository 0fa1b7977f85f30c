"""The players' recap. It is built from the public view of the record, which has nothing that is news to them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from prep.campaign.pages.record_parts import STATUSES, arrival_state, day_heading, food, summary_section
from prep.campaign.public_record import PublicDay, PublicRecord
from prep.core.english import count, sentence
from prep.layout import scenes
from prep.layout.in_campaign import events_of_the_day
from prep.layout.map_blocks import map_blocks
from prep.layout.parts import Block, Booklet, Heading, Page, Para, Section, paragraphs, soft
from prep.route.model import Route
from prep.route.region_parts import arrival_sentence
from prep.route.sheets import Blank


def recap_booklet(record: PublicRecord, blanks: Sequence[Blank], jpeg: bytes | None, paper: str) -> Booklet:
    title = f"{record.route.title} (recap)"
    return Booklet(
        title, f"For the players · {title}", paper, record.route.language, [recap_page(record, blanks, jpeg)]
    )


def recap_page(record: PublicRecord, blanks: Sequence[Blank], jpeg: bytes | None) -> Page:
    route = record.route
    kicker = (
        f"The journey {STATUSES[record.status]} · {count(len(record.days), 'day')}"
        if record.days
        else "The journey ahead"
    )
    blocks: list[Block] = [
        Heading(kicker, route.title, route.title, paragraphs(route.description, "lede")),
        *(
            map_blocks(
                record.route_map, jpeg, days=[day.end for day in record.days], is_under_way=record.status == "under_way"
            )
            if record.route_map
            else ()
        ),
    ]
    for part, days in groupby(record.days, lambda day: day.part):
        entries = [block for day in days for block in _entry(route, day, _arrival(record, day))]
        about = paragraphs(route.parts[part].description, "lede")
        blocks.append(Section(part_heading(route, part), "", [*about, *entries], "days"))
    blocks += map(summary_section, record.summaries)
    if record.arrival is not None:
        blocks.append(arrival_state(blanks, record.arrival, None, record.status))
    return Page("recap", blocks, style="keepsake")


def part_heading(route: Route, part: int) -> str:
    """Its name, or its way's, or else its place in the journey. Numbers such as `2b.1` are for the GM's cards."""
    return route.parts[part].name or route.identity(part).way_name or f"{route.part_noun.title()} {part + 1}"


def words_of(day: PublicDay) -> list[Block]:
    own, later = ([para for words in told for para in scenes.aloud(words)] for told in (day.told, day.told_afterward))
    return [*own, *paragraphs(day.recap, "aloud"), *later]


def _arrival(record: PublicRecord, day: PublicDay) -> list[Block]:
    if record.status != "arrived" or day is not next(each for each in reversed(record.days) if not each.is_rest):
        return []
    words = arrival_sentence(record.route.place_after(len(record.route.parts) - 1))
    is_told = any(words in told.aloud for each in record.days[day.day - 1 :] for told in each.told)
    return [] if is_told else [Para([words], "aloud")]


def _entry(route: Route, day: PublicDay, arrival: Sequence[Block]) -> Iterator[Block]:
    yield day_heading(route, day.day)
    told = [*words_of(day), *arrival]
    if not told and not day.deeds:
        told = [Para(["The day passed, and the journey went on."], "aloud")]
    yield from told
    stocks = food(day.rations, day.rations_used) + ("; hungry" if day.hungry else "")
    deeds = [f"{sentence(day.deeds)}.\u2002"] if day.deeds else []
    deeds += [f"{label}: {text}\u2002" for label, text in events_of_the_day(route, day.day)]
    yield Para([*deeds, soft(stocks and f"{stocks}.")], "deeds")
