"""The GM's map of a region, with a button on each place."""

from collections.abc import Sequence
from itertools import product, repeat
from math import dist, inf
from typing import NamedTuple

from prep.core.hexes import Hex, Position, center
from prep.core.region_map import RegionMap
from prep.layout.map_view import WIDTH
from prep.layout.region_map import atlas_view
from prep.layout.road_curves import RoadCurves
from prep.region.atlas import atlas_map
from prep.region.campaign import Standing
from prep.web.pictures import names_on

_ARROW_STEP, _ELBOW_ROOM, _CLEAR_OF_ROADS, _CLEAR_OF_THE_EDGE, _SPOTS_APART = 12, 130, 90, 50, 26
"""In points of the sheet."""


class Pin(NamedTuple):
    """Its numbers are percentages of the map, from the top left."""

    name: str
    left: float
    top: float
    label: tuple[float, float, float, float] | None
    """The left, top, width and height of its name."""


class MapOnScreen:
    def __init__(self, standing: Standing, focus: str = "", shows_the_party: bool = True) -> None:
        """Of a large region, it is the part around the party or, if that lacks the `focus`, around that place."""
        self.region, picture = standing.region, atlas_map(standing, False)
        drawn = picture.drawing
        assert isinstance(drawn, RegionMap)
        if drawn.window and focus and all(place.name != focus for place in drawn.places):
            spot = standing.spot._replace(at=self.region.position(focus))
            picture, shows_the_party = atlas_map(standing._replace(spot=spot), False), False
            assert isinstance(picture.drawing, RegionMap)
            drawn = picture.drawing
        self.drawn = drawn if shows_the_party else drawn._replace(party=None)
        self.picture, self.view = picture._replace(drawing=self.drawn), atlas_view(self.drawn)

    @property
    def step(self) -> float:
        """The share of its width that an arrow key moves a place by."""
        return (self.view.scale if self.drawn.hexes else _ARROW_STEP) / WIDTH

    def _percent(self, point: complex) -> tuple[float, float]:
        return round(100 * point.real / WIDTH, 3), round(100 * (1 - point.imag / self.view.height), 3)

    def pins(self) -> list[Pin]:
        labels = {}
        for label in reversed(names_on(self.drawn)):
            box = label.box
            left, top = self._percent(complex(box.left, box.top))
            right, bottom = self._percent(complex(box.right, box.bottom))
            labels[" ".join(line.words for line in label.lines).casefold()] = left, top, right - left, bottom - top
        return [
            Pin(place.name, *self._percent(self.view.point(place.at)), labels.get(place.name.casefold()))
            for place in self.drawn.places
        ]

    def lines(self, ways: Sequence[tuple[Sequence[Position], str]]) -> list[str]:
        """The points of an SVG line for each way, which has its road's name, in percentages of the map."""
        curves = RoadCurves(self.drawn) if ways else None
        bent = [curves.of_way(points, name) for points, name in ways if curves and points]
        return [" ".join("{},{}".format(*self._percent(self.view.point(at))) for at in way) for way in bent]

    def position(self, across: float, down: float) -> Position:
        """At some shares of the map. One that is off the map is brought to its edge."""
        across, down = (min(max(share, 0), 1) for share in (across, down))
        return self.view.position(complex(across * WIDTH, (1 - down) * self.view.height))

    def hex_at(self, position: Position) -> Hex:
        cells = (Hex(column, row) for column, row, _ in self.drawn.hexes)
        return min(cells, key=lambda cell: dist(center(cell, self.drawn.hex_layout), position))

    def room_near(self, anchor: Position) -> Position:
        """For a new place: as near as it can be, clear of places and roads. On a hex map, any land will do."""
        view, drawn = self.view, self.drawn
        spots = [center(Hex(*cell[:2]), drawn.hex_layout) for cell in drawn.hexes if cell[2] != "sea"]
        lengths = (WIDTH, round(view.height))
        across, down = (range(_CLEAR_OF_THE_EDGE, each - _CLEAR_OF_THE_EDGE, _SPOTS_APART) for each in lengths)
        spots = spots or [view.position(complex(*point)) for point in product(reversed(across), down)]
        curves = RoadCurves(drawn)
        on_roads = [] if drawn.hexes else [point for road in drawn.roads for point in curves.of_road(road)]
        places = [place.at for place in drawn.places]

        def merit(spot: Position) -> float:
            from_places, from_roads = (min(map(dist, repeat(spot), each), default=inf) for each in (places, on_roads))
            room = min(_ELBOW_ROOM / view.scale, from_places, from_roads * _ELBOW_ROOM / _CLEAR_OF_ROADS)
            return room - dist(spot, anchor) / 5

        return max(spots, key=merit)
