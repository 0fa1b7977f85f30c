"""The cover of the campaign book."""

from collections.abc import Sequence
from itertools import groupby

from prep.core.english import count
from prep.core.run import Day
from prep.layout.heights import height
from prep.layout.map_blocks import DayEnd, map_blocks, with_ways_taken
from prep.layout.parts import Block, Heading, Page, Para
from prep.layout.route_map import RouteMap, ways_of_step

TALLEST_MAP = 110
"""In millimeters."""
MOST_PLACES, LONGEST_PLACE = 12, 40


Days = Sequence[Day | DayEnd]


def front_pages(
    title: str, journeys: Sequence[tuple[RouteMap | None, Days]], atlas: Sequence[Page], *, is_secret: bool
) -> list[Page]:
    """The title and the places that the party came through. With no atlas, the longest journey's map that fits."""
    days = sum(len(told) for _, told in journeys)
    length = Para([f"{count(len(journeys), 'journey')} and {count(days, 'day')} on the way"], "lede")
    edition = Para(["The players’ edition"], "edition")
    if is_secret:
        edition = Para(["For the GM only: this book holds secrets"], "edition secret")
    blocks: list[Block] = [Heading("Campaign book", title, "Cover", [length]), edition]
    mapped = [(route_map, told) for route_map, told in journeys if route_map]
    by_length = sorted(mapped, key=lambda journey: -len(journey[1]))
    maps = (
        map_blocks(
            with_ways_taken(route_map._replace(marks=()), (day.ends_in for day in told), told[-1] if told else None)
        )
        for route_map, told in by_length
    )
    blocks += [] if atlas else next((drawn for drawn in maps if height(drawn) <= TALLEST_MAP), [])
    named = [place for route_map, told in mapped for place in _places(route_map, told)]
    places = [place for place, _ in groupby(named) if len(place) <= LONGEST_PLACE]
    if len(places) > MOST_PLACES:
        places[MOST_PLACES - 2 : -1] = ["…"]
    return [Page("cover", [*blocks, Para([" · ".join(places)], "places")], style="title-page" if atlas else ""), *atlas]


def _places(route_map: RouteMap, days: Days) -> list[str]:
    """Where it set out, and the end of each leg or stage that was finished. A fork's ways all end in one place."""
    finished = {part for day in days[-1:] for part in range(day.ends_in + (day.left <= 0))}
    places = [route_map.start]
    for step in route_map.steps:
        meeting_place = next(filter(None, (way[-1].to for way in ways_of_step(step))), "")
        for *earlier, last in ways_of_step(step):
            places += [stretch.to for stretch in earlier if stretch.part in finished]
            if last.part in finished:
                places.append(last.to or meeting_place)
    return list(filter(None, places))
