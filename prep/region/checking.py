"""All that can be wrong with a region beyond its own keys: its tables and words, and the journeys beside it."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from prep.core.english import count, listing
from prep.core.errors import Notice
from prep.core.fields import quote_value
from prep.games.geography import Piece, Run
from prep.reading.route_file import RouteFile
from prep.region.campaign import standing_after
from prep.region.network import Network
from prep.region.region import Region, Road
from prep.region.route_text import read_as_a_route, route_text
from prep.region.spot import Spot
from prep.route.in_region import InRegion
from prep.route.model import ROUTE_VERSION

_AT_A_TIME = 20
_NAMED = 6


def sample_routes(region: Region) -> Iterator[RouteFile]:
    """Between them they have every kind of ground, table and scene. Each is checked as it is read."""
    standing, geography = standing_after(region, None, 0), region.geography
    kinds = {
        (
            geography.look(road.model)[:2],
            str([road.keys.get(key) for key in ("threats", "scenes", "hexes", "wind")]),
        ): road
        for road in (*region.roads, *Network(region, standing.party, Spot(None)).kinds_of_hex_step)
    }
    roads = list(kinds.values())
    for first in range(0, len(roads), _AT_A_TIME):
        some = roads[first : first + _AT_A_TIME]
        cuts = [geography.cut(Run([_a_little_of(road, geography.miles(road.model))]))[0].keys for road in some]
        keys = {**standing.keys, "version": ROUTE_VERSION, "system": region.game.name}
        keys |= {"scenes": region.typed.get("scenes"), region.game.file.model.parts_key: cuts}
        yield read_as_a_route(region, region.path.with_name("sample"), route_text(region, keys, InRegion(1)), some)


def _a_little_of(road: Road, miles: Fraction) -> Piece:
    """Enough to have its terrains, and too little to make a route too long."""
    return Piece(
        road.model, road.keys, miles, end=Fraction(1) if road.keys.get("hexes") else min(12 / miles, Fraction(1))
    )


def region_notices(region: Region) -> Iterator[Notice]:
    if unknown := region.hex_map.unknown:
        words = list(dict.fromkeys(quote_value(each) for each in unknown.values()))[:_NAMED]
        text = f"No terrain is named on {len(unknown)} of the hexes, such as {next(iter(unknown))}, so they are plain."
        yield Notice(f"{text} Their words are {listing(words)}.", ("hexes",))
    standing = standing_after(region, None, 0)
    reached = Network(region, standing.party, standing.spot).within_reach()
    if cut_off := [name for node, name in region.stops.items() if node not in reached][::-1]:
        named = [*cut_off[:_NAMED], *([f"{len(cut_off) - _NAMED} more"] if cut_off[_NAMED:] else [])]
        yield Notice(f"No way leads from {region.start} to {listing(named)}.", ("places",))


def in_figures(region: Region) -> str:
    places = [region.places[name] for name in region.stops.values()]
    hidden, hexes = sum(place.hidden for place in places), len(region.hex_map.terrains)
    lines = sum(line.kind != "river" for line in region.hex_map.lines)
    by_sea = sum(region.geography.look(road.model)[0] == "sea" for road in region.roads)
    terrains = ", ".join(f"{n} {name}" for name, n in Counter(region.hex_map.terrains.values()).most_common())
    figures = [
        count(len(places), "place") + (f" ({hidden} hidden)" if hidden else ""),
        count(len(region.roads) + lines, "road") + (f" ({by_sea} by sea)" if by_sea else ""),
        f"{hexes} {'hex' if hexes == 1 else 'hexes'} ({terrains})" if hexes else "",
        count(len(region.events), "event") if region.events else "",
    ]
    return ", ".join(filter(None, figures))
