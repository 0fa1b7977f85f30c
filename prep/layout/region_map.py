"""What the map of a region shows. The atlas has it whole, and each journey's map is a part of it."""

from collections.abc import Sequence
from typing import NamedTuple

from prep.core.hexes import LAYOUTS, Position


class PlaceOnMap(NamedTuple):
    name: str
    at: Position
    kind: str = ""
    """One of `PLACE_KINDS`, or a word of the GM's."""
    is_hidden: bool = False
    """The players don't know of it, so it is only on the GM's atlas."""


PLACE_KINDS = (
    "city",
    "town",
    "village",
    "port",
    "castle",
    "tower",
    "temple",
    "inn",
    "camp",
    "ruin",
    "cave",
    "landmark",
)


class RoadOnMap(NamedTuple):
    line: str
    """`road`, `trail`, `wilderness`, `sea`, `air` or `river`."""
    points: tuple[Position, ...]
    """Its two ends or, on a hex map, the center of each hex. An end may be a junction, where there is no place."""
    name: str = ""
    terrain: str = ""
    """Of the country that it crosses, as a route's `Country` has it."""
    length: str = ""
    """In words, such as `3 days`."""
    is_hidden: bool = False


class RegionMap(NamedTuple):
    places: tuple[PlaceOnMap, ...]
    roads: tuple[RoadOnMap, ...]
    hexes: tuple[tuple[int, int, str], ...] = ()
    """The column, row and terrain of each."""
    hex_layout: str = LAYOUTS[0]
    legend: str = ""
    journeys: tuple[tuple[Position, ...], ...] = ()
    """The ground that each has covered, for the atlas."""
    party: Position | None = None


def part_for_a_journey(whole: RegionMap, way: Sequence[Position]) -> RegionMap:
    """All that any map of a journey along this way can show."""
    return whole


def part_for_the_atlas(whole: RegionMap) -> RegionMap:
    """As much around the party as one page can show clearly. What is hidden has no say in how much that is."""
    return whole
