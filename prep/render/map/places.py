"""The places of a region on a sheet: a dot, a figure and a name for each, and where the party is."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from prep.layout.map_view import View
from prep.layout.region_map import PlaceOnMap, RegionMap
from prep.layout.route_map import Mark
from prep.render.map import figures, labels
from prep.render.map.figures import Stamp
from prep.render.map.geometry import Box, Point
from prep.render.map.labels import Label
from prep.render.map.pens import Pen, Shape, circle, polygon, polyline, strokes
from prep.render.map.region_course import SAME_SPOT
from prep.render.map.room import Room

YOU_ARE_HERE = Mark("party", 0, 0, "You are here")
RING = 3.4
"""Between a dot and the ring that shows the party."""
_NAME_SIZES = {"city": 1.2, "town": 1.08, "port": 1.08}


class Site(NamedTuple):
    place: PlaceOnMap
    at: Point
    has_the_party: bool


def zoom_for(region: RegionMap, view: View) -> float:
    """How large the atlas's figures are: smaller where hexes are small, or places lie close."""
    if region.hexes:
        return min(max(view.scale / 62, 0.45), 1)
    points = [view.point(place.at) for place in region.places]
    gaps = [min((abs(point - other) for other in points if other != point), default=200) for point in points]
    return min(max(median(gaps or [200]) / 90, 0.55), 1.1)


class Places:
    """Their dots take their room at once, their figures at `build`, and their names at `names`."""

    def __init__(
        self,
        region: RegionMap,
        view: View,
        room: Room,
        zoom: float,
        stops: Sequence[Point] = (),
        party: Point | None = None,
    ) -> None:
        """The `stops` of a journey are left for its way to draw. With any, a place that finds no room goes unnamed."""
        self.view, self._room, self._zoom, self._party = view, room, zoom, party
        self._is_atlas = not stops
        if region.hexes:
            self._zoom = min(zoom, max(view.scale / 62, 0.45))
        self._radius = 1.2 + 2.6 * self._zoom
        self._sites: list[Site] = []
        for place in sorted(region.places, key=lambda place: (place.is_hidden, -_NAME_SIZES.get(place.kind, 1))):
            at = view.point(place.at)
            if room.bounds.holds(at) and all(abs(at - stop) >= SAME_SPOT for stop in stops):
                is_here = party is not None and abs(party - at) < SAME_SPOT
                self._sites.append(Site(place, at, is_here and not any(site.has_the_party for site in self._sites)))
        self._sites.sort(key=lambda site: not site.has_the_party)
        self._figures: dict[Site, Stamp] = {}
        self._leaders: list[Shape] = []
        self.labels: list[Label] = []
        for site in self._sites:
            room.take(self._dot(site))
        if party is not None:
            room.take(Box.around(party, 0, 0).grown(self._radius + RING + 1))

    @property
    def dots(self) -> list[Point]:
        return [site.at for site in self._sites]

    @property
    def stamps(self) -> list[Stamp]:
        return list(self._figures.values())

    def _dot(self, site: Site) -> Box:
        return Box.around(site.at, 0, 0).grown(self._radius + 0.6 + (RING + 0.6) * site.has_the_party)

    def build(self) -> None:
        for site in self._sites:
            if stamp := next((stamp for stamp in self._stands(site) if self._room.is_free(stamp.box)), None):
                self._room.take(stamp.box)
                self._figures[site] = stamp

    def _stands(self, site: Site) -> Iterator[Stamp]:
        """Over its dot if it can be, and else at its side."""
        figure, dot = figures.of_place(site.place.kind), self._dot(site)
        for scale in (self._zoom, max(self._zoom * 0.7, 0.4)):
            over = dot.top - site.at.imag + 2.1 - figure.box.bottom * scale
            half = figure.box.right * scale
            aside = half + dot.right - site.at.real + 3
            for offset in (0, 2j, half / 2, -half / 2, half, -half, aside - 1j * over, -aside - 1j * over):
                yield Stamp(figure, site.at + 1j * over + offset, scale)

    def names(self) -> list[Label]:
        """Those that are new. The names that fit beside their places come first, so that few need a line."""
        before, crowded = len(self.labels), []
        for site in self._sites:
            dot, marks = self._dot(site), [YOU_ARE_HERE] * site.has_the_party
            figure = self._figures[site].box if site in self._figures else dot
            size = (5 + 6 * self._zoom if self._is_atlas else 8) * _NAME_SIZES.get(site.place.kind, 1)
            if label := labels.name_site(site.place, marks, dot, figure, size, self._room):
                self.labels.append(label)
            elif self._is_atlas:
                crowded.append((site.place, marks, site.at))
        self.labels += filter(None, [self.name_from_afar(*each) for each in crowded])
        if self._party is not None and not any(site.has_the_party for site in self._sites):
            self.labels += filter(None, [self.name_from_afar(PlaceOnMap("", (0, 0)), [YOU_ARE_HERE], self._party)])
        return self.labels[before:]

    def name_from_afar(self, place: PlaceOnMap, marks: Sequence[Mark], at: Point) -> Label | None:
        if label := labels.name_site_from_afar(place, marks, at, 9, self._room):
            self._leaders.append(polyline(Pen.LEADER, [at, label.box.nearest(at)]))
        return label

    def shapes(self) -> list[Shape]:
        shapes = list(self._leaders)
        for place, at, _ in self._sites:
            if place.is_hidden:
                shapes += hidden_dot(at, self._radius + 1)
            else:
                shapes += [circle(Pen.DOT, at, self._radius), circle(Pen.SEAL, at, self._radius * 0.45)]
        if self._party is not None:
            shapes += [
                circle(Pen.HERE, self._party, self._radius + RING),
                circle(Pen.SEAL, self._party, self._radius * 0.6),
            ]
        return shapes


def hidden_dot(at: Point, radius: float) -> list[Shape]:
    """A crossed diamond, which is like no other dot even in grey."""
    corners = [at + radius * 1.2 * turn for turn in (1, 1j, -1, -1j)]
    cross = strokes(Pen.HIDDEN_PLACE, [(corners[0], corners[2]), (corners[1], corners[3])])
    return [polygon(Pen.HIDDEN_PLACE, corners), cross]
