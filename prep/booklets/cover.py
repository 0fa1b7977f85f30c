"""The cover of the campaign book."""

from collections.abc import Sequence
from itertools import groupby

from prep.booklets.record import Record
from prep.core.english import count
from prep.layout.heights import height
from prep.layout.map_blocks import map_blocks
from prep.layout.parts import Block, Heading, Page, Para
from prep.layout.route_map import RouteMap, ways

TALLEST_MAP = 110
"""In millimeters."""
MOST_PLACES, LONGEST_PLACE = 12, 40


def cover(title: str, records: Sequence[Record]) -> Page:
    """The title, over the map of the longest journey that fits, and the places that the party came through."""
    days = sum(len(record.days_told) for record in records)
    length = Para([f"{count(len(records), 'journey')} and {count(days, 'day')} on the way"], "lede")
    blocks: list[Block] = [Heading("Campaign book", title, "Cover", [length])]
    by_length = sorted(records, key=lambda record: -len(record.days_told))
    maps = (map_blocks(record.route_map._replace(marks=())) for record in by_length if record.route_map)
    blocks += next((drawn for drawn in maps if height(drawn) <= TALLEST_MAP), [])
    named = [place for record in records if record.route_map for place in _places(record.route_map, record)]
    places = [place for place, _ in groupby(named) if len(place) <= LONGEST_PLACE]
    if len(places) > MOST_PLACES:
        places[MOST_PLACES - 2 : -1] = ["…"]
    return Page("cover", [*blocks, Para([" · ".join(places)], "places")])


def _places(route_map: RouteMap, record: Record) -> list[str]:
    """Where it set out, and the end of each leg or stage that was finished."""
    finished = {day.part for day in record.days_told if day.remaining <= 0}
    stretches = (stretch for step in route_map.steps for way in ways(step) for stretch in way)
    return list(filter(None, [route_map.start, *(stretch.to for stretch in stretches if stretch.part in finished)]))
