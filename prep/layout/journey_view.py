"""A journey as a part of its region's map."""

from typing import NamedTuple

from prep.core.hexes import Position
from prep.layout.map_rows import LOWEST, LOWEST_COMPACT, rows_by_sheet, sheet_height
from prep.layout.map_view import View
from prep.layout.region_map import (
    TALL_ENOUGH,
    TALL_ENOUGH_COMPACT,
    TALLEST_JOURNEY,
    RegionMap,
    part_for_a_journey,
    view_of_a_way,
)
from prep.layout.road_curves import RoadCurves
from prep.layout.route_map import RouteMap, Stretch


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


def journey_view(route_map: RouteMap) -> JourneyView | None:
    """A way that runs north and south may have a taller sheet than it would have in rows."""
    if not (route_map.region and (stretches := stretches_in_region(route_map))):
        return None
    region = part_for_a_journey(route_map.region, [point for stretch in stretches for point in stretch.points])
    curves = RoadCurves(region)
    way = [(stretch, curves.of_way(stretch.points, stretch.name, stretch.line)) for stretch in stretches]
    lowest, enough = (LOWEST_COMPACT, TALL_ENOUGH_COMPACT) if route_map.is_compact else (LOWEST, TALL_ENOUGH)
    in_rows = sum(sheet_height(rows, route_map.is_compact) for rows in rows_by_sheet(route_map))
    tallest = min(max(in_rows, enough), TALLEST_JOURNEY)
    view = view_of_a_way(region, [point for _, line in way for point in line], lowest, tallest)
    return JourneyView(region, view, curves, way)


def sheet_heights(route_map: RouteMap) -> list[float]:
    if journey := journey_view(route_map):
        return [journey.view.height]
    return [sheet_height(rows, route_map.is_compact) for rows in rows_by_sheet(route_map)]
