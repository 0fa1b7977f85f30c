"""The places of a region on a sheet: a dot, a figure and a name for each, and where the party is."""

from collections.abc import Iterator, Sequence
from itertools import product
from statistics import median
from typing import NamedTuple

from prep.core.region_map import PlaceOnMap, RegionMap
from prep.layout.map_view import View
from prep.layout.route_map import Mark
from prep.render.map import figures, labels
from prep.render.map.figures import Figure, Stamp
from prep.render.map.geometry import Box, Point
from prep.render.map.labels import Label
from prep.render.map.lettering import Text
from prep.render.map.pens import Pen, Shape, circle, polygon, polyline, strokes
from prep.render.map.region_course import SAME_SPOT
from prep.render.map.room import Room

YOU_ARE_HERE = Mark("party", 0, 0, "You are here")
RING = 3.4
"""Between a dot and the ring that shows the party."""
APART = 22
"""The least gap between the places on a journey's map."""
SMALLEST_FIGURE = 0.42
_NAME_SIZES = {"city": 1.2, "town": 1.08, "port": 1.08}


class Site(NamedTuple):
    place: PlaceOnMap
    at: Point
    has_the_party: bool


def zoom_for(region: RegionMap, view: View) -> float:
    """How large the atlas's figures are: smaller where hexes are small, or places lie close."""
    points = [view.point(place.at) for place in region.places]
    gaps = [min((abs(point - other) for other in points if other != point), default=200) for point in points]
    zoom = min(max(median(gaps or [200]) / 90, 1.15 - len(points) / 50, 0.55), 1.1)
    return min(zoom, _zoom_on_hexes(view)) if region.hexes else zoom


def _zoom_on_hexes(view: View) -> float:
    return min(max(view.scale / 62, 0.45), 1)


class Places:
    """Their dots take their room at once, their figures at `build`, and their names at `name`."""

    def __init__(
        self,
        region: RegionMap,
        view: View,
        room: Room,
        zoom: float,
        stops: Sequence[Point] = (),
        party: Point | None = None,
    ) -> None:
        """A journey's map has `stops`, which its way draws. It shows only the other places that it has room to name."""
        self._room, self._party, self._is_atlas = room, party, not stops
        self._zoom = min(zoom, _zoom_on_hexes(view)) if region.hexes else zoom
        self._radius = 1.2 + 2.6 * self._zoom
        self._sites: list[Site] = []
        for place in sorted(region.places, key=lambda place: (place.is_hidden, -_NAME_SIZES.get(place.kind, 1))):
            at = view.point(place.at)
            if room.bounds.holds(at) and (
                self._is_atlas or all(abs(at - other) > APART for other in (*stops, *self.dots))
            ):
                is_here = party is not None and abs(party - at) < SAME_SPOT
                self._sites.append(Site(place, at, is_here and not self._is_party_at_a_site))
        self._sites.sort(key=lambda site: not site.has_the_party)
        self._figures: dict[Site, Stamp] = {}
        self._stops = stops
        self._leaders: list[Shape] = []
        for site in self._sites:
            room.take(self._dot(site))
        if party is not None:
            room.take(Box.around(party, 0, 0).grown(self._radius + RING + 1))

    @property
    def dots(self) -> list[Point]:
        return [site.at for site in self._sites]

    @property
    def stamps(self) -> list[Stamp]:
        return [self._figures[site] for site in self._sites if site in self._figures]

    @property
    def _is_party_at_a_site(self) -> bool:
        return any(site.has_the_party for site in self._sites)

    def _dot(self, site: Site) -> Box:
        return Box.around(site.at, 0, 0).grown(
            self._radius + max((RING + 0.8) * site.has_the_party, site.place.is_hidden)
        )

    def build(self) -> None:
        room = self._room.over_lines
        for site in self._sites:
            if stamp := building(figures.of_place(site.place.kind), self._dot(site), self._zoom, room):
                self._figures[site] = stamp

    def name(self) -> list[Label]:
        """The names that fit beside their places come first, so that few need a line."""
        named, crowded = {}, []
        for site in self._sites:
            place, dot = site.place, self._dot(site)
            size = (5 + 6 * self._zoom if self._is_atlas else 8) * _NAME_SIZES.get(place.kind, 1)
            wordings = labels.site_wordings(place.name, [YOU_ARE_HERE] * site.has_the_party, size, place.is_hidden)
            figure = self._figures[site].box if site in self._figures else dot
            others = [*self._stops, *(other.at for other in self._sites if other is not site)]
            if label := labels.name_site(wordings, dot, figure, others, self._room):
                named[site] = label
            else:
                crowded.append((wordings[1:], site.at))
        names = list(named.values())
        if not self._is_atlas:
            self._sites = list(named)
            return names
        if self._party is not None and not self._is_party_at_a_site:
            crowded.insert(0, (labels.site_wordings("", [YOU_ARE_HERE], 0)[:1], self._party))
        for wordings, at in crowded:
            names += self.name_from_afar(wordings, at, names)
        return names

    def name_from_afar(self, wordings: Sequence[Sequence[Text]], at: Point, names: Sequence[Label]) -> list[Label]:
        """One label, or none if the sheet is full."""
        if not (label := labels.name_from_afar(wordings, at, names, self._room)):
            return []
        self._leaders.append(polyline(Pen.LEADER, [at, label.box.nearest(at)]))
        return [label]

    def shapes(self) -> list[Shape]:
        shapes = list(self._leaders)
        for place, at, _ in self._sites:
            if place.is_hidden:
                shapes += hidden_dot(at, self._radius + 0.4)
            else:
                shapes += [circle(Pen.DOT, at, self._radius), circle(Pen.SEAL, at, self._radius * 0.45)]
        if self._party is not None:
            shapes += [
                circle(Pen.HERE, self._party, self._radius + RING),
                circle(Pen.SEAL, self._party, self._radius * 0.6),
            ]
        return shapes


def building(figure: Figure, dot: Box, zoom: float, room: Room) -> Stamp | None:
    """Over its dot if it can be, and else at its side."""
    at, reach = dot.center, dot.top - dot.center.imag

    def stands() -> Iterator[Stamp]:
        for scales in ((zoom, max(zoom * 0.8, SMALLEST_FIGURE)), (SMALLEST_FIGURE,)):
            for scale in scales:
                over = at + 1j * (reach + 2.05 - figure.box.bottom * scale)
                yield from (Stamp(figure, over + figure.box.right * scale * shift, scale) for shift in (0, 0.4, -0.4))
            for scale, gap, rise in product(scales, (4.5, reach + 2.05, reach + 6), (reach + 2.05, 2, -4, -12)):
                left, bottom, right, _ = (edge * scale for edge in figure.box)
                yield from (Stamp(figure, at + Point(x, rise - bottom), scale) for x in (gap - left, -gap - right))

    if stamp := next((stamp for stamp in stands() if room.is_free(stamp.box)), None):
        room.take(stamp.box)
    return stamp


def hidden_dot(at: Point, radius: float) -> list[Shape]:
    """A crossed diamond, which is like no other dot even in grey."""
    corners = [at + radius * 1.2 * turn for turn in (1, 1j, -1, -1j)]
    cross = strokes(Pen.HIDDEN_PLACE, [(corners[0], corners[2]), (corners[1], corners[3])])
    return [polygon(Pen.HIDDEN_PLACE, corners), cross]
