"""A region as its map shows it."""

from collections.abc import Mapping
from math import ceil

from prep.core.english import count
from prep.core.hexes import Position, center
from prep.core.hidden import without_hidden
from prep.core.region_map import PlaceOnMap, RegionMap, RoadOnMap
from prep.games.geography import Piece, Run
from prep.region.region import Region
from prep.route.in_region import Link
from prep.route.model import Route
from prep.route.region_keys import JUNCTION


def days_on(region: Region, party: Route) -> dict[Link, int]:
    """Of each road, if nothing goes wrong."""
    clock, miles = region.geography.clock(party), region.geography.miles
    return {road.link: ceil(clock([Run([Piece(road.model, road.keys, miles(road.model))])])) for road in region.roads}


def chart_of(region: Region, known: Region, days: Mapping[Link, int]) -> RegionMap:
    """Whatever `region` has that isn't `known` is marked as hidden. Every place must have a position."""
    layout, open_links = region.keys.hex_layout, {road.link for road in known.roads}
    places = [
        PlaceOnMap(name, at, place.kind, name not in known.places)
        for name, place in region.places.items()
        if place.kind != JUNCTION and (at := region.position(name))
    ]
    roads = []
    for road in region.roads:
        line, terrain, _ = region.geography.look(road.model)
        is_between_stops = all(region.places[end].kind != JUNCTION for end in road.link[:2])
        length = count(days[road.link], "day") if road.link in days and is_between_stops else ""
        points = region.positions_of(road.link) or ()
        roads.append(RoadOnMap(line, points, road.link.road or "", terrain, length, road.link not in open_links))
    for kind, name, hexes in region.hex_map.lines:
        roads.append(RoadOnMap(kind, tuple(_rounded(center(cell, layout)) for cell in hexes), without_hidden(name)))
    return RegionMap(
        tuple(sorted(places, key=lambda place: place.name)),
        tuple(roads),
        tuple((*cell, terrain) for cell, terrain in region.hex_map.terrains.items()),
        layout,
    )


def _rounded(at: Position) -> Position:
    return round(at[0], 4), round(at[1], 4)
