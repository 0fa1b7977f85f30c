"""Everything that the GM's pages are made from."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self, TypeVar

from prep.core.errors import Notice
from prep.core.party import Party
from prep.core.rules import Turn, TurnPlace
from prep.core.run import Day, Run, Stock
from prep.engine.forecast import Forecast
from prep.layout.route_map import RouteMap
from prep.route.forks import Fork
from prep.route.model import Overview, Route, Site
from prep.route.sheets import Blank
from prep.words.situation import Scene

R = TypeVar("R", bound=Route)
Cards = TypeVar("Cards")
Words = TypeVar("Words")


class Selection(NamedTuple):
    """How much of the GM's file to print."""

    brief: bool = False
    """Only the planned row of each card, and its neighbors."""
    parts: frozenset[int] = frozenset()
    """The items of `legs` or `stages`, from 0, where a whole fork is one. None at all means every one."""
    has_pages: bool = True
    """Markdown has none, so nothing is left out of it to fit one."""

    def has(self, position: int) -> bool:
        return not self.parts or position in self.parts


class SoFar(NamedTuple):
    """How far a journey that is under way has got."""

    days: Sequence[Day]
    story: Sequence[str]
    """A line for each of the last few days."""
    places: frozenset[TurnPlace]
    """The turns that have been played."""
    next_turn: Turn[Any, Any]
    fork: Fork | None
    """Where the party stands, if it has yet to choose. `next_turn` is then by the plan's way."""


class WayForecast(NamedTuple):
    """Of the whole journey, by one way of a fork."""

    odds: Forecast
    hungry: float | None
    dangers: Mapping[str, float]
    """The chance of each, by its printed name."""
    is_plan: bool


class ForkForecast(NamedTuple):
    fork: Fork
    ways: Sequence[WayForecast]


@dataclass(frozen=True, eq=False)
class Packet(Generic[R, Cards, Words]):
    """One itinerary's days, cards and words. Parts that are off it have theirs in other packets."""

    route: R
    overview: Overview[R]
    draw_map: Callable[[], RouteMap]
    is_played: bool
    is_over: bool
    """Then nothing is left to forecast, and the odds are those of the plan."""
    run: Run
    events: frozenset[str]
    """The events and flags that the run has."""
    cards: Cards
    words: Words
    forecast: Callable[[], Forecast]
    notices: Sequence[Notice]
    rations: int | None
    """The stock on the first morning that is still to be played, if it is declared."""
    stocks: Sequence[Stock]
    arrival: Sequence[Blank]
    party: Party
    """After the last played day, or as it sets out."""
    selection: Selection
    so_far: SoFar | None
    """None before the journey begins, and once it is over."""
    forks: Sequence[ForkForecast] = ()
    """Those that are still ahead."""
    other_ways: "Sequence[Self]" = ()
    """A packet for each way of those forks that `route` doesn't take. Only that way's own cards are printed from it."""

    @property
    def each_itinerary(self) -> "list[Self]":
        """This packet, and those that have the parts that are off its itinerary."""
        return [self, *self.other_ways]

    def parts_to_print(self) -> "list[tuple[Self, int]]":
        """Each leg or stage that has cards, in the file's order, with the packet that holds them."""
        found: dict[Site, tuple[Self, int]] = {}
        for packet in self.each_itinerary:
            for part, site in enumerate(packet.route.sites):
                found.setdefault(site, (packet, part))
        return [(packet, part) for packet, part in map(found.__getitem__, sorted(found)) if packet.prints_part(part)]

    def scenes_on_no_card(
        self, placed: "Callable[[Packet[R, Cards, Words]], Iterable[tuple[str, Scene, bool]]]"
    ) -> list[tuple[str, Scene, Site | None]]:
        """The GM's scenes that are on no way's printed cards, each with its list and the part that it is for.

        `placed` gives one way's scenes, each with its list and whether it is printed on that way's cards.
        """
        found: dict[tuple[str, Site | None, str], Scene] = {}
        printed = set()
        for packet in self.each_itinerary:
            for name, scene, is_printed in placed(packet):
                site = None if scene.needs.part is None else packet.route.sites[scene.needs.part]
                found.setdefault((name, site, scene.text), scene)
                if is_printed:
                    printed.add((name, site, scene.text))
        return [(key[0], scene, key[1]) for key, scene in found.items() if key not in printed]

    @cached_property
    def odds(self) -> Forecast:
        """They are slow to work out, and the cards don't need them."""
        return self.forecast()

    @property
    def has_food(self) -> bool:
        return self.run.days[0].food is not None

    def is_ahead(self, place: TurnPlace) -> bool:
        return not self.so_far or place not in self.so_far.places

    def prints_part(self, part: int) -> bool:
        """Whether a leg or stage has cards in this packet."""
        is_selected = self.selection.has(self.route.sites[part].position)
        return is_selected and (not self.so_far or part >= self.so_far.next_turn.place.part)


AnyPacket = Packet[Any, Any, Any]
