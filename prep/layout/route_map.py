"""What the map of a route shows, in terms that no game owns. `prep.render.map` draws it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:  # The workers that draw have no other use for the route's models, which are slow to load.
    from prep.route.forks import Site
    from prep.route.model import Route


class Country(NamedTuple):
    """A run of one terrain. A terrain that the map has no marks for gets plain ones."""

    terrain: str
    length: float


class Stretch(NamedTuple):
    """A leg or a stage. Its lengths are all in one unit, such as days or miles."""

    part: int
    """As `part_numbers` gives it. Marks find it by this."""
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

    @property
    def length(self) -> float:
        return sum(country.length for country in self.countries)


class Fork(NamedTuple):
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
    steps: tuple[Stretch | Fork, ...]
    legend: str
    """What the numbers on the stones mean."""
    marks: tuple[Mark, ...] = ()
    is_compact: bool = False
    """As low as it can be, for a page that has little room."""
    taken: tuple[int, ...] = ()
    """The parts that are drawn bold, once the party has chosen at a fork."""
    passed_by: tuple[int, ...] = ()
    """The parts of the ways that it didn't choose, which are drawn faint."""


def part_numbers(route: "Route") -> dict["Site", int]:
    """The route's own parts have their index, as its days do, and the parts of its other ways follow."""
    return {site: number for number, site in enumerate(dict.fromkeys([*route.sites, *route.every_part]))}


def steps_of(route: "Route", stretch: Callable[["Site", int], Stretch]) -> tuple[Stretch | Fork, ...]:
    """The whole road with its forks. `stretch` is given each part's site and number."""
    stretches = {site: stretch(site, number) for site, number in part_numbers(route).items()}
    steps: dict[int, Stretch | Fork] = {site.position: each for site, each in stretches.items() if site.way is None}
    for fork in route.forks:
        steps[fork.position] = Fork(tuple(_named(way.name, [stretches[at] for at in way.parts]) for way in fork.ways))
    return tuple(steps[position] for position in sorted(steps))


def _named(name: str, way: Sequence[Stretch]) -> tuple[Stretch, ...]:
    """A way's first stretch bears the way's name, unless it has one of its own."""
    return way[0]._replace(name=way[0].name or name), *way[1:]


def ways(step: Stretch | Fork) -> Sequence[tuple[Stretch, ...]]:
    return step.ways if isinstance(step, Fork) else [(step,)]
