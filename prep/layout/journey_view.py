"""A journey as a part of its region's map."""

from functools import lru_cache
from typing import NamedTuple

from prep.core.hexes import Position
from prep.core.region_map import RegionMap
from prep.layout.map_rows import STONE_SPACING, rows_by_sheet, sheet_height
from prep.layout.map_view import View
from prep.layout.region_map import COMPACT_HEIGHTS, JOURNEY_HEIGHTS, part_for_a_journey, view_of_a_way
from prep.layout.road_curves import RoadCurves
from prep.layout.route_map import RouteMap, Stretch

SHORTEST_STRETCH = 60
"""In points: what a stretch would like, for its label."""


class JourneyView(NamedTuple):
    region: RegionMap
    view: View
    curves: RoadCurves
    way: list[tuple[Stretch, list[Position]]]
    """Each stretch, with the line that it takes."""


def stretches_in_region(route_map: RouteMap) -> list[Stretch]:
    """All of them, or none if the region's map can't show the whole route."""
    placed = [step for step in route_map.steps if isinstance(step, Stretch) and step.points]
    return placed if route_map.region and len(placed) == len(route_map.steps) else []


@lru_cache(maxsize=8)
def journey_view(route_map: RouteMap) -> JourneyView | None:
    """A page asks for its height many times over, as it looks for what fits."""
    if not (route_map.region and (stretches := stretches_in_region(route_map))):
        return None
    region = part_for_a_journey(route_map.region, [point for stretch in stretches for point in stretch.points])
    curves = RoadCurves(region)
    way = [(stretch, curves.of_way(stretch.points, stretch.name, stretch.line)) for stretch in stretches]
    length = sum(max(STONE_SPACING * (len(stretch.stones) + 1), SHORTEST_STRETCH) for stretch in stretches)
    heights = COMPACT_HEIGHTS if route_map.is_compact else JOURNEY_HEIGHTS
    view = view_of_a_way(region, [point for _, line in way for point in line], heights, length)
    return JourneyView(region, view, curves, way)


def sheet_heights(route_map: RouteMap) -> list[float]:
    if journey := journey_view(route_map):
        return [journey.view.height]
    return [sheet_height(rows, route_map.is_compact) for rows in rows_by_sheet(route_map)]
