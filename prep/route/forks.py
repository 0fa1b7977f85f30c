"""A route file as a graph. This is the one place that turns its forks into flat itineraries."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from string import ascii_lowercase
from typing import Any, Generic, NamedTuple, Self, TypeVar

from prep.core.english import listing
from prep.core.fields import quote_value
from prep.core.hidden import without_hidden
from prep.route.model import Overview, Part, PartIdentity, PartOnRoute, PlaceInFile, Route, Site

R = TypeVar("R", bound=Route)

Choices = tuple[int, ...]
"""A way through a route: the way taken at each of its forks, from 0."""


class Way(NamedTuple):
    """One branch of a fork."""

    name: str
    sites: tuple[Site, ...]
    is_played: bool = False
    """One of its parts has days under `played`."""


class Fork(NamedTuple):
    position: int
    ways: tuple[Way, ...]
    take: int = 0
    """The plan's way."""
    taken: int | None = None
    """The way really taken, once the file says."""

    @property
    def is_chosen(self) -> bool:
        return self.taken is not None or any(way.is_played for way in self.ways)

    @property
    def followed(self) -> int:
        """The way really taken, or else the one that days were typed in for, or else the plan's."""
        if self.taken is not None:
            return self.taken
        played = [nth for nth, way in enumerate(self.ways) if way.is_played]
        return played[0] if played and self.take not in played else self.take

    def way_number(self, way: int) -> str:
        return str(Site(self.position, way))

    def way_called(self, typed: str) -> int | None:
        """By its name, or else by its letter, as in `b` or `2b`."""
        wanted = comparable_name(typed)
        named = [nth for nth, way in enumerate(self.ways) if comparable_name(way.name) == wanted]
        lettered = [nth for nth in range(len(self.ways)) if wanted in (ascii_lowercase[nth], self.way_number(nth))]
        return next(iter(named or lettered), None)

    def choices_in_words(self) -> str:
        return listing([quote_value(way.name) for way in self.ways], "or")

    def without_secrets(self) -> "Fork":
        """It doesn't say which way is planned or taken."""
        ways = (
            Way(without_hidden(way.name) or f"Way {self.way_number(nth)}", way.sites)
            for nth, way in enumerate(self.ways)
        )
        return Fork(self.position, tuple(ways))


def comparable_name(name: str) -> str:
    return name.casefold().replace("’", "'").strip()


@dataclass(frozen=True)
class RouteGraph(Generic[R]):
    """Every part of a route file, with its forks, and the way that is in hand at each of them."""

    top_keys: R
    """The route's own keys. Its list of parts is not to be read: `route` has the itinerary."""
    parts: Mapping[Site, Part]
    """In the file's order."""
    forks: tuple[Fork, ...]
    choices: Choices
    part_keys: Mapping[Site, str] = field(default_factory=dict)
    """Those that the log has. Without a log, a part's key is its position."""

    # Itineraries.

    @cached_property
    def route(self) -> R:
        """The flat itinerary along `choices`."""
        chosen = {site for fork, way in zip(self.forks, self.choices, strict=True) for site in fork.ways[way].sites}
        identities = tuple(
            PartIdentity(site, nth, self.key_of(site), self._way_name_at(site), self._place_after(site))
            for nth, site in enumerate(self.parts)
            if site.way is None or site in chosen
        )
        in_file = PlaceInFile(identities, len(self.parts), next(iter(self.parts.values())).seed)
        return self.top_keys.with_itinerary([self.parts[each.site] for each in identities], in_file)

    def key_of(self, site: Site) -> str:
        """A fork's very first part has the key of a lone part in its place, so a way can be added beside a leg."""
        in_fork = f".{site.way}.{site.step or 0}" if site.way or site.step else ""
        return self.part_keys.get(site) or f"{site.position + 1}{in_fork}"

    def _way_name_at(self, site: Site) -> str:
        return "" if site.way is None else self.fork_at(site.position).ways[site.way].name

    def _place_after(self, site: Site) -> str:
        """A fork's ways meet again, so one that names no end has the end that another names."""
        ends = [] if site.way is None else [way.sites[-1] for way in self.fork_at(site.position).ways]
        named_by = [site, *ends] if site in ends else [site]
        return next(filter(None, (self.parts[each].to for each in named_by)), "")

    def fork_at(self, position: int) -> Fork:
        return next(fork for fork in self.forks if fork.position == position)

    def along(self, choices: Choices) -> Self:
        return self if choices == self.choices else replace(self, choices=choices)

    def choices_with(self, fork: Fork, way: int) -> Choices:
        """The choices in hand, with another way at one fork."""
        pairs = zip(self.forks, self.choices, strict=True)
        return tuple(way if each.position == fork.position else chosen for each, chosen in pairs)

    def every_choice(self, open_forks: Sequence[Fork]) -> list[Choices]:
        """Every way through that differs only at these forks, in an order that `take` has no part in."""
        positions = {fork.position for fork in open_forks}
        pairs = zip(self.forks, self.choices, strict=True)
        return list(product(*(range(len(fork.ways)) if fork.position in positions else [way] for fork, way in pairs)))

    def part_at(self, site: Site) -> PartOnRoute[R]:
        """On the itinerary in hand or, for a part of another way, on one that differs only at its fork."""
        choices = self.choices if site.way is None else self.choices_with(self.fork_at(site.position), site.way)
        route = self.along(choices).route
        return PartOnRoute(route, route.sites.index(site))

    def forks_behind(self, last_part: int) -> list[Fork]:
        """Those at which a party has chosen, once it has got as far as this part. Before it sets out, that is -1."""
        reached = self.route.sites[last_part].position if last_part >= 0 else -1
        return [fork for fork in self.forks if fork.taken is not None or fork.position <= reached]

    def overview(self, last_part: int | None = None) -> Overview[R]:
        """Of the whole file or, for a party that has got as far as `last_part`, without the ways that it passed up."""
        behind = [] if last_part is None else self.forks_behind(last_part)
        passed_up = {site for fork in behind for way in fork.ways for site in way.sites} - set(self.route.sites)
        open_forks = [fork for fork in self.forks if fork not in behind]
        return Overview(
            self.route,
            [self.part_at(site) for site in self.parts if site not in passed_up],
            [self.along(choices).route for choices in self.every_choice(open_forks)],
        )

    # The plan, and what was played.

    @property
    def is_played(self) -> bool:
        """Whether anything from the table has been recorded."""
        return (
            any(part.is_played for part in self.parts.values())
            or any(fork.taken is not None for fork in self.forks)
            or bool(self.top_keys.played or self.top_keys.written_arrival)
        )

    def along_planned_ways(self) -> Self:
        return self.along(tuple(fork.take for fork in self.forks))

    def along_taken_ways(self) -> Self:
        """Where the party has yet to choose, it keeps to the plan's."""
        return self.along(tuple(fork.followed for fork in self.forks))

    def with_what_was_played(self) -> Self:
        """Along the ways that were taken, and with what the party really set out with."""
        top_keys, graph = self.top_keys, self.along_taken_ways()
        if not self.is_played:
            return graph
        parts = {site: top_keys.part_with_departure(part, nth) for nth, (site, part) in enumerate(self.parts.items())}
        return replace(graph, top_keys=top_keys.with_departure(), parts=parts)

    def without_what_was_played(self) -> Self:
        forks = tuple(
            Fork(fork.position, tuple(way._replace(is_played=False) for way in fork.ways), fork.take)
            for fork in self.forks
        )
        graph = self.with_each_part(lambda _, part: part.without_what_was_played())
        top_keys = self.top_keys.model_copy(update={"played": None, "arrival": None})
        return replace(graph, top_keys=top_keys, forks=forks).along_planned_ways()

    def with_each_part(self, change: Callable[[Site, Any], Part]) -> Self:
        return replace(self, parts={site: change(site, part) for site, part in self.parts.items()})

    def without_secrets(self, last_part: int | None = None) -> "RouteGraph[R]":
        """All that players may see. Whatever is made for them is built from this alone.

        It has the way `taken` wherever a party that has got as far as `last_part` has chosen. At every other fork it
        lies along the first way, whichever is planned.
        """
        behind = [] if last_part is None else self.forks_behind(last_part)
        forks = tuple(
            fork.without_secrets()._replace(taken=way if fork in behind else None)
            for fork, way in zip(self.forks, self.choices, strict=True)
        )
        parts = {site: part.without_secrets() for site, part in self.parts.items()}
        return RouteGraph(self.top_keys.without_secrets(), parts, forks, tuple(fork.followed for fork in forks))


AnyGraph = RouteGraph[Any]
