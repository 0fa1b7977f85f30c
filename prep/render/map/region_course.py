"""Where the way runs on its region's map, and where its stones and places lie."""

from prep.layout.journey_view import JourneyView
from prep.layout.map_rows import StretchInRow
from prep.layout.route_map import RouteMap
from prep.render.map import figures
from prep.render.map.course import Course, Settlement, Stone, Track, lay_stones
from prep.render.map.figures import Figure
from prep.render.map.geometry import Line, Point

SAME_SPOT = 1.5


def region_course(route_map: RouteMap, journey: JourneyView) -> tuple[Course, list[Figure]]:
    """With the figure for each of its places. A place that it comes to twice is there once."""
    tracks = []
    for stretch, positions in journey.way:
        points = [journey.view.point(position) for position in positions]
        line = Line(Line([*points, points[-1]]).every(3))
        tracks.append(Track(StretchInRow(stretch, (stretch.length, 0)), line))
    sites = {journey.view.point(place.at): place for place in journey.region.places}
    ends = [(tracks[0].line.at(0), route_map.start), *((track.line.at(1), track.stretch.to) for track in tracks)]
    places: list[Settlement] = []
    drawn = []
    for nth, (at, name) in enumerate(ends):
        if any(abs(place.at - at) < SAME_SPOT and name in ("", place.name) for place in places):
            continue
        here = [site for point, site in sites.items() if abs(point - at) < SAME_SPOT]
        site = min(here, key=lambda site: site.name != name, default=None)
        is_terminus = not nth or abs(at - ends[-1][0]) < SAME_SPOT
        places.append(Settlement(at, name or (site.name if site else ""), is_terminus))
        if route_map.starts_in_camp and not nth and not site:
            drawn.append(figures.CAMP)
        else:
            drawn.append(figures.of_place(site.kind if site else "") if site or name else figures.WAYPOST)
    passed = [point for point in sites if any(track.passes(point) for track in tracks)]
    return Course(tracks, places, _stones(tracks, [*passed, *(place.at for place in places)])), drawn


def _stones(tracks: list[Track], stops: list[Point]) -> list[Stone]:
    """Ground that is crossed twice has only the stones of the first time, so that they count down in order."""
    stones: list[Stone] = []
    for nth, track in enumerate(tracks):
        laid = lay_stones([track], [*stops, *(stone.at for stone in stones)])
        stones += [stone for stone in laid if not any(earlier.passes(stone.at) for earlier in tracks[:nth])]
    return stones
