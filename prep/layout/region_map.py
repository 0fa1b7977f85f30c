"""How much of a region's map the atlas shows, and how much a journey keeps."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from heapq import nsmallest
from itertools import groupby, pairwise, product
from math import ceil, dist, floor, sqrt
from typing import NamedTuple, TypeVar

from prep.core.hexes import Hex, Position, center
from prep.core.region_map import Area, RegionMap, RoadOnMap
from prep.layout.map_view import LOWEST, LOWEST_COMPACT, Margins, View, fitted, moved_over

T = TypeVar("T")


class Heights(NamedTuple):
    """Of a journey's sheet, with the room around its way."""

    lowest: float
    ample: float
    """What any way that runs north and south may have."""
    tallest: float
    """What one may have whose stones or hexes need it."""
    margins: Margins


LOWEST_ATLAS, TALLEST_ATLAS = 280, 526
"""In points, as are all sizes of a sheet."""
JOURNEY_HEIGHTS = Heights(LOWEST, LOWEST, 392, Margins(54, 52, 40))
COMPACT_HEIGHTS = Heights(LOWEST_COMPACT, 170, 240, Margins(54, 44, 32))
FRAME = 14
SMALLEST_HEX, LARGEST_HEX = 17, 84
"""From side to side. The smallest still holds its number."""
HEX_RADIUS = 1 / sqrt(3)
MOST_PLACES, MOST_HEXES = 80, 800
PLACES_IN_A_PART, HEXES_ACROSS = 28, 17
"""What the atlas shows of a region that is too large for it."""
_AROUND_PLACES, _AROUND_HEXES = Margins(48, 60, 46), Margins(14, 20, 20)


def atlas_view(region: RegionMap) -> View:
    """Where each position lies on the atlas's sheet, and which position lies at each point of it."""
    area = region.window or _extent(region)
    if region.hexes:
        return fitted(area.grown(HEX_RADIUS), _AROUND_HEXES, LOWEST_ATLAS, TALLEST_ATLAS, LARGEST_HEX)
    return fitted(area, _AROUND_PLACES, LOWEST_ATLAS, TALLEST_ATLAS)


def view_of_a_way(region: RegionMap, way: Sequence[Position], heights: Heights, length: float) -> View:
    """`length` is how many points of it the stones would like. It is moved to show as many hexes as it can."""
    area, (_, top, bottom) = Area.around(way), heights.margins
    scale = max(length / (sum(map(dist, way, way[1:])) or 1), SMALLEST_HEX + 1 if region.hexes else 0)
    wanted = top + bottom + (area.south - area.north) * scale
    tallest = min(max(wanted, heights.ample), heights.tallest)
    view = fitted(area, heights.margins, heights.lowest, tallest, LARGEST_HEX if region.hexes else None)
    if not region.hexes:
        return view
    return moved_over(view, _extent(region).grown(HEX_RADIUS + FRAME / view.scale), area, heights.margins)


def part_for_a_journey(whole: RegionMap, way: Sequence[Position]) -> RegionMap:
    """All that any map of a journey along this way can show. The players get that map, so nothing in it is hidden.

    Where that would be more than a sheet can show clearly, it is what lies nearest to the way.
    """
    own, largest = Area.around(way), LARGEST_HEX if whole.hexes else None
    shown = [
        fitted(own, each.margins, each.lowest, tall, largest).shown
        for each in (JOURNEY_HEIGHTS, COMPACT_HEIGHTS)
        for tall in (each.ample, each.tallest)
    ]
    area = Area.around(corner for each in shown for corner in (each[:2], each[2:]))
    if whole.hexes:  # The way may lie at either side of its sheet.
        across, down = own.west - area.west + HEX_RADIUS, own.north - area.north + HEX_RADIUS
        area = Area(area.west - across, area.north - down, area.east + across, area.south + down)
        part = _hexes_along(_within(_public(whole), area), way)
    else:  # A road that winds takes more room than its ends, so its map may be smaller in scale.
        part = _places_along(_within(_public(whole), area.grown((area.east - area.west) / 6)), way)
    return RegionMap(part.places, part.roads, part.hexes, part.hex_layout)


def _places_along(region: RegionMap, way: Sequence[Position]) -> RegionMap:
    along = list(_dotted(way, lambda _: 4))

    def distance(*points: Position) -> float:
        return min(dist(point, other) for point in points for other in along)

    return region._replace(
        places=_nearest(region.places, MOST_PLACES, lambda place: distance(place.at)),
        roads=_nearest(region.roads, 2 * MOST_PLACES, lambda road: distance(*road.points)),
    )


def _hexes_along(region: RegionMap, way: Sequence[Position]) -> RegionMap:
    """A band that is widened, a square at a time, until it has enough hexes."""
    if len(region.hexes) <= MOST_HEXES:
        return region

    def square(position: Position) -> tuple[int, int]:
        return floor(position[0]), floor(position[1])

    squares = [square(center(Hex(column, row), region.hex_layout)) for column, row, _ in region.hexes]
    hexes_in, band = Counter(squares), set(map(square, _dotted(way, ceil)))
    edge, count = band, 0
    while edge and count < MOST_HEXES:
        around = {(x + east, y + south) for x, y in edge for east, south in product((-1, 0, 1), repeat=2)}
        edge = (around & hexes_in.keys()) - band
        band |= edge
        count = sum(hexes_in[each] for each in band)

    def is_in_band(step: Sequence[Position]) -> bool:
        return any(square(point) in band for point in step)

    return region._replace(
        places=tuple(place for place in region.places if square(place.at) in band),
        roads=_runs(region.roads, is_in_band),
        hexes=tuple(cell for cell, at in zip(region.hexes, squares, strict=True) if at in band),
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
    """A road or a river may run off the edge of the hexes."""
    return Area.around(
        [
            *(place.at for place in region.places),
            *(point for road in region.roads if not region.hexes for point in road.points),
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
        roads=_runs(region.roads, lambda step: area.meets(Area.around(step))),
        hexes=tuple(cell for cell in region.hexes if area.holds(center(Hex(*cell[:2]), region.hex_layout))),
    )


def _runs(roads: Sequence[RoadOnMap], is_seen: Callable[[Sequence[Position]], bool]) -> tuple[RoadOnMap, ...]:
    """The parts of roads whose steps, from one point to the next, are seen."""
    runs = []
    for road in roads:
        for seen, steps in groupby(pairwise(road.points), is_seen):
            if seen:
                starts, ends = zip(*steps, strict=True)
                runs.append(road._replace(points=(starts[0], *ends)))
    return tuple(runs)


def _dotted(way: Sequence[Position], steps_in: Callable[[float], int]) -> Iterator[Position]:
    """With more points between its own: so many steps in a length."""
    yield from way[:1]
    for (x, y), (next_x, next_y) in pairwise(way):
        steps = steps_in(dist((x, y), (next_x, next_y)))
        yield from ((x + (next_x - x) * nth / steps, y + (next_y - y) * nth / steps) for nth in range(1, steps + 1))


def _nearest(things: tuple[T, ...], most: int, distance: Callable[[T], float]) -> tuple[T, ...]:
    """In the order that they had."""
    if len(things) <= most:
        return things
    return tuple(things[nth] for nth in sorted(nsmallest(most, range(len(things)), lambda nth: distance(things[nth]))))
