"""What the map of a region shows. The atlas has it whole, and each journey's map is a part of it."""

from collections.abc import Callable, Iterator, Sequence
from heapq import nsmallest
from itertools import groupby, pairwise
from math import dist, sqrt
from typing import NamedTuple, TypeVar

from prep.core.hexes import LAYOUTS, Hex, Position, center
from prep.layout.map_view import Area, Margins, View, fitted

T = TypeVar("T")

LOWEST_ATLAS, TALLEST_ATLAS = 280, 526
"""In points, as are all sizes of a sheet."""
TALL_ENOUGH, TALL_ENOUGH_COMPACT, TALLEST_JOURNEY = 270, 190, 392
"""A journey's sheet may be tall enough for a way that runs north and south, and taller only for a long way."""
FRAME = 14
SMALLEST_HEX, LARGEST_HEX = 17, 84
"""From side to side. The smallest still holds its number."""
HEX_RADIUS = 1 / sqrt(3)
MOST_PLACES, MOST_HEXES = 80, 600
PLACES_IN_A_PART, HEXES_ACROSS = 45, 17
"""What the atlas shows of a region that is too large for it."""
_AROUND_PLACES, _AROUND_HEXES, _AROUND_A_WAY = Margins(52, 62, 50), Margins(14, 20, 20), Margins(54, 46, 40)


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


def atlas_view(region: RegionMap) -> View:
    """Where each position lies on the atlas's sheet, and which position lies at each point of it."""
    area = region.window or _extent(region)
    if region.hexes:
        return fitted(area.grown(HEX_RADIUS), _AROUND_HEXES, LOWEST_ATLAS, TALLEST_ATLAS, LARGEST_HEX)
    return fitted(area, _AROUND_PLACES, LOWEST_ATLAS, TALLEST_ATLAS)


def view_of_a_way(region: RegionMap, way: Sequence[Position], lowest: float, tallest: float) -> View:
    return fitted(Area.around(way), _AROUND_A_WAY, lowest, tallest, LARGEST_HEX if region.hexes else None)


def part_for_a_journey(whole: RegionMap, way: Sequence[Position]) -> RegionMap:
    """All that any map of a journey along this way can show. The players get that map, so nothing in it is hidden.

    Where that would be more than a sheet can show clearly, it is what lies nearest to the way.
    """
    sizes = ((TALL_ENOUGH_COMPACT, TALL_ENOUGH_COMPACT), (TALL_ENOUGH, TALL_ENOUGH), (TALL_ENOUGH, TALLEST_JOURNEY))
    views = [view_of_a_way(whole, way, *size) for size in sizes]
    area = Area.around(corner for view in views for corner in (view.shown[:2], view.shown[2:]))
    # A road that winds takes more room than its ends, so its map may be smaller in scale.
    area = area.grown(HEX_RADIUS if whole.hexes else (area.east - area.west) / 6)
    part = _within(_public(whole), area)
    along = [*way, *(() if whole.hexes else _between(way))]

    def distance(*points: Position) -> float:
        return min(dist(point, other) for point in points for other in along)

    return RegionMap(
        _nearest(part.places, MOST_PLACES, lambda place: distance(place.at)),
        _nearest(part.roads, 2 * MOST_PLACES, lambda road: distance(*road.points)),
        _nearest(part.hexes, MOST_HEXES + len(way), lambda cell: distance(center(Hex(*cell[:2]), part.hex_layout))),
        part.hex_layout,
    )


def part_for_the_atlas(whole: RegionMap) -> RegionMap:
    """As much around the party as one page can show clearly. What is hidden has no say in how much that is."""
    public = _public(whole)
    extent = _extent(public)
    x, y = whole.party or (public.places[0].at if public.places else extent.center)
    if whole.hexes:
        if atlas_view(public).scale >= SMALLEST_HEX:
            return whole
        west, east = _span(x, HEXES_ACROSS, extent.west, extent.east)
        north, south = _span(y, HEXES_ACROSS, extent.north, extent.south)
        window = Area(west, north, east, south)
    else:
        if len(public.places) <= MOST_PLACES:
            return whole
        near = _nearest(public.places, PLACES_IN_A_PART, lambda place: max(abs(place.at[0] - x), abs(place.at[1] - y)))
        window = Area.around([(x, y), *(place.at for place in near)])
    view = atlas_view(whole._replace(window=window))
    part = _within(whole, view.shown.grown(HEX_RADIUS if whole.hexes else 0))
    clear_of_the_frame = view.shown.grown(-FRAME / view.scale)
    return part._replace(
        places=tuple(place for place in part.places if clear_of_the_frame.holds(place.at)), window=window
    )


def _extent(region: RegionMap) -> Area:
    return Area.around(
        [
            *(place.at for place in region.places),
            *(point for road in region.roads for point in road.points),
            *(center(Hex(column, row), region.hex_layout) for column, row, _ in region.hexes),
            *([region.party] if region.party else []),
        ]
    )


def _span(middle: float, length: float, least: float, most: float) -> tuple[float, float]:
    """About a middle, but moved or shortened to stay within bounds."""
    start = max(min(middle - length / 2, most - length), least)
    return start, min(start + length, most)


def _public(region: RegionMap) -> RegionMap:
    return region._replace(
        places=tuple(place for place in region.places if not place.is_hidden),
        roads=tuple(road for road in region.roads if not road.is_hidden),
    )


def _within(region: RegionMap, area: Area) -> RegionMap:
    return region._replace(
        places=tuple(place for place in region.places if area.holds(place.at)),
        roads=tuple(road._replace(points=run) for road in region.roads for run in _runs_through(road.points, area)),
        hexes=tuple(cell for cell in region.hexes if area.holds(center(Hex(*cell[:2]), region.hex_layout))),
    )


def _runs_through(points: Sequence[Position], area: Area) -> Iterator[tuple[Position, ...]]:
    """The parts of a line that may cross an area, each from the last point before it to the first one after."""
    for is_near, steps in groupby(pairwise(points), lambda step: area.meets(Area.around(step))):
        if is_near:
            starts, ends = zip(*steps, strict=True)
            yield starts[0], *ends


def _between(way: Sequence[Position]) -> Iterator[Position]:
    for (x, y), (next_x, next_y) in pairwise(way):
        yield from ((x + (next_x - x) * share, y + (next_y - y) * share) for share in (0.25, 0.5, 0.75))


def _nearest(things: tuple[T, ...], most: int, distance: Callable[[T], float]) -> tuple[T, ...]:
    """In the order that they had."""
    if len(things) <= most:
        return things
    return tuple(things[nth] for nth in sorted(nsmallest(most, range(len(things)), lambda nth: distance(things[nth]))))
