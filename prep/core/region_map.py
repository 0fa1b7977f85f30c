"""What the map of a region shows. The atlas has it whole, and each journey's route file holds a part of it."""

from collections.abc import Iterable
from typing import NamedTuple

from prep.core.hexes import LAYOUTS, Position


class Area(NamedTuple):
    """In the region's own unit, which runs east and south."""

    west: float
    north: float
    east: float
    south: float

    @classmethod
    def around(cls, positions: Iterable[Position]) -> "Area":
        xs, ys = zip(*(list(positions) or [(0, 0)]), strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def center(self) -> Position:
        return (self.west + self.east) / 2, (self.north + self.south) / 2

    def grown(self, margin: float) -> "Area":
        return Area(self.west - margin, self.north - margin, self.east + margin, self.south + margin)

    def holds(self, position: Position) -> bool:
        return self.west <= position[0] <= self.east and self.north <= position[1] <= self.south

    def meets(self, other: "Area") -> bool:
        is_level = self.north <= other.south and other.north <= self.south
        return is_level and self.west <= other.east and other.west <= self.east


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
    window: Area | None = None
    """Set if this is only a part of the region: what the atlas must show. The rest runs off the edge."""
