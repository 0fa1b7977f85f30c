"""What the map of a route shows, in terms that no game owns. `prep.render.map` draws it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from prep.core.hexes import Position
from prep.core.region_map import RegionMap


class Country(NamedTuple):
    """A run of one terrain. A terrain that the map has no marks for gets plain ones."""

    terrain: str
    length: float


class Stretch(NamedTuple):
    """A leg or a stage. Its lengths are all in one unit, such as days or miles."""

    part: int
    """Its index in the itinerary, as days have it. The parts of other ways are numbered on from there."""
    name: str
    distance: str
    """Its length in words, such as `3 days`."""
    caption: str
    line: str
    """`road`, `trail`, `wilderness`, `sea` or `air`."""
    countries: tuple[Country, ...]
    stones: tuple[float, ...]
    """What is left to go after each day or leg but the last."""
    to: str = ""
    population: int = 0
    """From 1, very low, to 5, very high. 0 is not known."""
    magik: int = 0
    points: tuple[Position, ...] = ()
    """Where it runs on the region's map, from its start to its end."""

    @property
    def length(self) -> float:
        return sum(country.length for country in self.countries)


class ForkOnMap(NamedTuple):
    """Two to four ways between the same two places."""

    ways: tuple[tuple[Stretch, ...], ...]


class Mark(NamedTuple):
    """A note at a point of the way. `party` is where the party is now."""

    kind: Literal["special", "day", "party"]
    part: int
    to_go: float
    text: str


class RouteMap(NamedTuple):
    """The way and the lie of the land come from `title`, `start` and `steps` alone, whatever is marked on them."""

    title: str
    start: str
    steps: tuple[Stretch | ForkOnMap, ...]
    legend: str
    """What the numbers on the stones mean."""
    marks: tuple[Mark, ...] = ()
    is_compact: bool = False
    """As low as it can be, for a page that has little room."""
    taken: tuple[int, ...] = ()
    """The parts that are drawn bold, once the party has chosen at a fork."""
    passed_by: tuple[int, ...] = ()
    """The parts of the ways that it didn't choose, which are drawn faint."""
    left_untaken: float = 0
    """Of the last part in `taken`, where the party gave up on it."""
    starts_in_camp: bool = False
    region: RegionMap | None = None
    """The country around a journey in a region. Each step is then a stretch that has its `points`."""


def ways_of_step(step: Stretch | ForkOnMap) -> Sequence[tuple[Stretch, ...]]:
    return step.ways if isinstance(step, ForkOnMap) else [(step,)]
