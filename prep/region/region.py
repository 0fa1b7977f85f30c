"""A region as it was read: its places, its roads and hexes, and its calendar."""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from prep.core.calendar import Calendar
from prep.core.english import fold, listing
from prep.core.fields import quote_value
from prep.core.hexes import Hex, Position, center, hex_numbered
from prep.core.hidden import without_hidden
from prep.files.document import Document
from prep.games.game import AnyGame
from prep.games.geography import Geography, Keys
from prep.region.text_mapper import HexLine, HexMap
from prep.route.in_region import Event, Link
from prep.route.region_keys import JUNCTION, Place

Node = Hex | str
"""Where links meet: a hex, or the name of a place that is on none."""


class Road(NamedTuple):
    link: Link
    """As it is written."""
    model: Any
    """The game's own."""
    keys: Keys
    entry: int | None = None
    """Under `roads`, if it is there."""
    one_way: bool = False
    is_hidden: bool = False

    @property
    def label(self) -> str:
        return self.link.road or f"{self.link.start} – {self.link.end}"


def comparable(name: str) -> str:
    """The same for every way that a name is likely to be typed."""
    return fold(name.replace("’", "'"))


def _loosely(name: str) -> str:
    letters = unicodedata.normalize("NFKD", comparable(name))
    return "".join(each for each in letters if not (unicodedata.combining(each) or each in "'.,")).removeprefix("the_")


def the_one_called(typed: str, names: Collection[str]) -> str | None:
    """Accents, punctuation and a first "The" may be left out, if that leaves no doubt."""
    for same in (comparable, _loosely):
        wanted = same(typed)
        if len(found := {name for name in names if same(name) == wanted}) == 1:
            return found.pop()
    return None


def nearest_names(typed: str, names: Collection[str]) -> str:
    """A remedy for a name that is not among these."""
    by_spelling, wanted = {_loosely(name): name for name in names}, _loosely(typed)[:60]
    close = [*(each for each in by_spelling if wanted and wanted in each), *get_close_matches(wanted, by_spelling, 3)]
    if guesses := [quote_value(by_spelling[each]) for each in dict.fromkeys(close)][:4]:
        return f"Did you mean {listing(guesses, 'or')}?"
    return f"Use {listing(map(quote_value, names), 'or')}." if 0 < len(names) <= 8 else "Check its spelling."


@dataclass(frozen=True)
class Region:
    path: Path
    document: Document
    game: AnyGame
    keys: Any
    """The file's own, as a model: `RegionKeys`, and those of the game's route."""
    places: Mapping[str, Place]
    """By name, with the hex map's."""
    roads: Sequence[Road]
    hex_map: HexMap
    start: str
    calendar: Calendar | None
    events: Sequence[Event]

    @property
    def geography(self) -> Geography[Any]:
        assert self.game.geography
        return self.game.geography

    @cached_property
    def typed(self) -> dict[str, Any]:
        """The keys as the file has them, but for the long lists."""
        assert isinstance(self.document.root.value, dict)
        keys = self.document.root.value.items()
        return {key: node.data() for key, node in keys if node.value is not None and key not in ("places", "roads")}

    # Places.

    def node_of(self, place: str) -> Node:
        return self.places[place].hex or place

    @cached_property
    def stops(self) -> dict[Node, str]:
        """The place that a party stops at, wherever there is one. A junction is none."""
        named = (place for place in reversed(list(self.places.values())) if place.kind != JUNCTION)
        return {self.node_of(place.name): place.name for place in named}

    def position(self, place: str) -> Position | None:
        cell = self.places[place].hex
        return center(cell, self.keys.hex_layout) if cell else self.places[place].at

    # Links.

    def ends_of(self, link: Link) -> tuple[Node, Node] | None:
        """None if the region no longer has them."""
        if link.road is not None:
            is_there = link.start in self.places and link.end in self.places
            return (self.node_of(link.start), self.node_of(link.end)) if is_there else None
        start, end = hex_numbered(link.start), hex_numbered(link.end)
        return (
            (start, end) if start in self.hex_map.terrains and end in self.hex_map.terrains and start and end else None
        )

    def positions_of(self, link: Link) -> tuple[Position, Position] | None:
        ends = self.ends_of(link) or ()
        start, end = [center(n, self.keys.hex_layout) if isinstance(n, Hex) else self.position(n) for n in ends] or [
            None
        ] * 2
        return (start, end) if start and end else None

    @cached_property
    def _roads_between(self) -> dict[frozenset[str], list[Road]]:
        found = defaultdict(list)
        for road in self.roads:
            found[frozenset(road.link[:2])].append(road)
        return found

    def road_of(self, link: Link) -> Road | None:
        """By its ends and its name. The only road between two places is known by its ends, whatever it is called."""
        roads = [] if link.road is None or link.nth < 0 else self._roads_between.get(frozenset(link[:2]), [])
        return next((road for road in roads if road.link[2:] == link[2:] or len(roads) == 1), None)

    def as_written(self, link: Link) -> Link:
        """The same for both directions."""
        road = self.road_of(link)
        return road.link if road else min(link, link.reversed())

    @cached_property
    def lines_between(self) -> dict[tuple[Hex, Hex], HexLine]:
        """Where a road and a trail run together, it is a road."""
        lines = (line for kind in ("trail", "road") for line in self.hex_map.lines if line.kind == kind)
        return {step: line for line in lines for pair in pairwise(line.hexes) for step in (pair, pair[::-1])}

    # Who knows what.

    def with_only(self, places: Collection[str], roads: Collection[Link]) -> "Region":
        """Without what is hidden, but for these. A road to a place that stays hidden is hidden too."""
        known = {name: place for name, place in self.places.items() if not place.hidden or name in places}
        open_roads = [
            road
            for road in self.roads
            if road.link.start in known and road.link.end in known and (not road.is_hidden or road.link in roads)
        ]
        return replace(self, places=known, roads=open_roads)

    def without_secrets(self) -> "Region":
        """For one that has only what the players know of. All that they get of a region is built from this."""
        places = {
            name: Place.model_construct(
                name=name, kind=place.kind, at=place.at, hex=place.hex, description=without_hidden(place.description)
            )
            for name, place in self.places.items()
        }
        roads = [Road(road.link, road.model.without_secrets(), {}, None, road.one_way) for road in self.roads]
        events = [
            Event(without_hidden(event.name), event.day, event.place if event.place in places else "", is_public=True)
            for event in self.events
            if event.is_public
        ]
        return replace(self, places=places, roads=roads, events=events)
