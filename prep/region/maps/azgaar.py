"""The `.map` that Azgaar's Fantasy Map Generator saves: one record to a line, but for an SVG that has many."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import dist
from typing import Annotated, Any, NamedTuple

from pydantic import AliasPath, BeforeValidator, Field

from prep.core.english import count, number
from prep.core.errors import refusal
from prep.core.fields import quote_value
from prep.core.hexes import Position
from prep.region.maps.junctions import Point, Step, roads_along
from prep.region.maps.shape import SEA, MapPlace, MapRoad, ReadMap, Record, check_limit, from_json, too_large
from prep.region.text_mapper import USUAL_TERRAIN, terrain_in
from prep.route.region_keys import FARTHEST, JUNCTION, MOST_PLACES

HOW_TO_SAVE = "Load it in Azgaar's Fantasy Map Generator, choose Save and then machine, and give the new .map file."
OLDEST = (1, 99)
"""Before this, routes were only drawn."""
LARGEST_RECORD, MOST_STEPS = 8_000_000, 60_000
_LONGEST_LIST = 100_000

_VERSION = re.compile(r"([0-9]{1,4})\.([0-9]{1,4})[0-9a-z.]{0,9}\|")
_SETTINGS, _BIOMES, _DRAWING = 1, 3, 5
_GRID, _HEIGHTS, _STATES, _BURGS, _CELL_BIOMES, _ROUTES = 6, 7, 14, 15, 16, 37

_MILES_IN = {"mi": 1, "km": 0.621371, "lg": 3, "vr": 0.662879, "nmi": 1.150779, "nlg": 3.452338}
_LINES = {"roads": "road", "trails": "trail", "searoutes": SEA}
_STANDARD_BIOMES = (
    *(SEA, "desert", "desert", "plain", "plain", "forest", "forest"),
    *("jungle", "forest", "forest", "plain", "mountains", "swamp"),
)
_HILLS_FROM, _MOUNTAINS_FROM = 50, 71
"""The heights at which the generator draws them."""
_TOWN_FROM, _CITY_FROM = 2_000, 20_000

_Number = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
_Whole = Annotated[int, Field(ge=0, le=10_000_000)]


class _Settings(Record):
    title: str = Field("", validation_alias=AliasPath("lore", "name"))
    unit: str = Field(validation_alias=AliasPath("units", "distance", "unit"))
    scale: _Number = Field(gt=0, validation_alias=AliasPath("units", "distance", "scale"))
    people: _Number = Field(1000, validation_alias=AliasPath("units", "population", "scale"))
    urban: _Number = Field(1, validation_alias=AliasPath("units", "population", "urbanization", "rate"))


class _Grid(Record):
    spacing: Annotated[float, Field(ge=0.01)]
    columns: _Whole = Field(gt=0, alias="cellsX")


class _Named(Record):
    name: str | None = None


class _Burg(_Named):
    cell: _Whole | None = None
    """The first burg is a blank."""
    x: _Number = 0
    y: _Number = 0
    state: _Whole | None = None
    feature: _Whole | None = None
    """Its island or continent."""
    population: _Number | None = None
    capital: Any = 0
    port: Any = 0
    removed: Any = False


class _Route(_Named):
    group: str = ""
    points: Annotated[list[tuple[_Number, _Number, _Whole]], Field(fail_fast=True)] = Field(default_factory=list)


def _listed(shape: Any, record: str) -> list[Any]:
    """A gap in a list is saved as 0 or null."""
    item = Annotated[shape, BeforeValidator(lambda value: value or {})]
    items: Any = Annotated[list[item], Field(fail_fast=True, max_length=_LONGEST_LIST)]
    return list(from_json(items, record))


class _Land(NamedTuple):
    grid: _Grid
    heights: bytes
    """Of a grid's squares, by rows."""
    biomes: bytes
    """Of the cells."""
    terrains: Sequence[str]
    """Of the biomes."""

    def biome(self, cell: int) -> str:
        biome = self.biomes[cell] if cell < len(self.biomes) else len(self.terrains)
        return self.terrains[biome] if biome < len(self.terrains) else USUAL_TERRAIN

    def terrain(self, at: Position, cell: int) -> str:
        """Of the land there, or of the shore if it is water."""
        column, row = (max(int(each / self.grid.spacing), 0) for each in at)
        height = self.heights[min(row * self.grid.columns + min(column, self.grid.columns - 1), len(self.heights) - 1)]
        if height >= _HILLS_FROM:
            return "mountains" if height >= _MOUNTAINS_FROM else "hills"
        return USUAL_TERRAIN if self.biome(cell) == SEA else self.biome(cell)


def is_azgaar(text: str) -> bool:
    return bool(_VERSION.match(text))


def read_azgaar(file_name: str, text: str) -> ReadMap:
    version = _VERSION.match(text)
    assert version
    if (int(version[1]), int(version[2])) < OLDEST:
        raise refusal(file_name, f"this map is from version {version[0][:-1]}, and prep reads 1.99 on.", HOW_TO_SAVE)
    try:
        records = _records(text)
        used = (_SETTINGS, _BIOMES, _GRID, _HEIGHTS, _STATES, _BURGS, _CELL_BIOMES, _ROUTES)
        if any(len(records[nth]) > LARGEST_RECORD for nth in used):
            raise too_large(file_name, f"{LARGEST_RECORD // 1_000_000} MB for its towns, its routes or its cells")
        burgs = [burg for burg in _listed(_Burg, records[_BURGS]) if burg.cell is not None and not burg.removed]
        check_limit(file_name, len(burgs), MOST_PLACES, "places")
        routes = _listed(_Route, records[_ROUTES])
        check_limit(file_name, sum(len(route.points) for route in routes), MOST_STEPS, "points on its routes")
        settings, states, land = _settings(records[_SETTINGS]), _listed(_Named, records[_STATES]), _land(records)
    except ValueError:
        raise refusal(file_name, "this Azgaar map is cut short or damaged.", HOW_TO_SAVE) from None

    miles = settings.scale * _MILES_IN.get(settings.unit, 1)
    towns = [_town(burg, settings, states, miles) for burg in burgs]
    stops: dict[Point, int] = {(burg.cell, ""): nth for nth, burg in enumerate(burgs)}
    steps = [step for route in routes for step in _steps(route, land, stops, miles)]
    junctions, roads = roads_along(steps, stops, len(towns))
    across_country = list(_to_the_roadless(burgs, roads, land, miles))

    assumed = [f"The scale is the map's own: {number(settings.scale)} {settings.unit} to a pixel."]
    if settings.unit not in _MILES_IN:
        assumed = [f"The map's unit, {quote_value(settings.unit)}, is taken to be a mile."]
    if others := sum(route.group not in _LINES for route in routes):
        assumed.append(f"Groups of your own have {count(others, 'route')}: sea routes on water, and trails on land.")
    if across_country:
        assumed.append(f"For towns on no road, {count(len(across_country), 'way')} across country had to be added.")
    return ReadMap(
        "Azgaar",
        settings.title,
        [*towns, *(MapPlace("", JUNCTION, at) for at in junctions)],
        [*roads, *across_country],
        assumed=assumed,
        left_out=["its coasts, rivers, borders, markers and notes", "any road that leads to no town"],
    )


def _records(text: str) -> list[str]:
    """Lines end in CRLF as it is saved, and in LF after some tools have had it."""
    newline = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
    *first, rest = text.split(newline, _DRAWING)
    after = re.split(r'</svg>\s++(?=\{")', rest, maxsplit=1)[1:]
    records = [*first, "", *"".join(after).split(newline, _ROUTES - _GRID + 1)]
    if len(records) <= _ROUTES:
        raise ValueError("too few records")
    return records


def _settings(record: str) -> _Settings:
    """Later versions have JSON here. Earlier ones have fields between bars, with JSON for the twentieth."""
    if record.startswith("{"):
        return from_json(_Settings, record)
    unit, scale, *others = record.split("|", 19)
    people, urban = others[10:12]
    title = re.search(r"\}\|([^|]*+)[^}]*+$", others[-1])
    population = {"scale": people or 1000, "urbanization": {"rate": urban or 1}}
    units = {"distance": {"unit": unit, "scale": scale}, "population": population}
    return _Settings.model_validate({"lore": {"name": title[1] if title else ""}, "units": units})


def _land(records: Sequence[str]) -> _Land:
    """A biome of the GM's own is known by the last word of its name that is a terrain."""
    biomes = records[_BIOMES]
    if biomes.startswith("["):
        names = [biome.name or "" for biome in _listed(_Named, biomes)]
    else:
        names = biomes.rpartition("|")[2].split(",")
    heights, cells = (bytes(map(int, records[nth].split(","))) for nth in (_HEIGHTS, _CELL_BIOMES))
    terrains = [*_STANDARD_BIOMES, *(terrain_in(name) or USUAL_TERRAIN for name in names[len(_STANDARD_BIOMES) : 256])]
    return _Land(from_json(_Grid, records[_GRID]), heights, cells, terrains)


def _town(burg: _Burg, settings: _Settings, states: Sequence[_Named], miles: float) -> MapPlace:
    people = (burg.population or 0) * settings.people * settings.urban
    state = (states[burg.state].name or "") if burg.state and burg.state < len(states) else ""
    by_size = "town" if people >= _TOWN_FROM else "village"
    kind = "city" if burg.capital or people >= _CITY_FROM else "port" if burg.port else by_size
    description = f"The capital of {state}." if burg.capital and state else ""
    at = burg.x * miles, burg.y * miles
    return MapPlace(burg.name or "", kind, at, within=state, description=description)


def _steps(route: _Route, land: _Land, stops: dict[Point, int], miles: float) -> Iterator[Step]:
    """From cell to cell. A road and a sea route meet only in a town."""
    is_wet = 2 * sum(land.biome(cell) == SEA for _, _, cell in route.points) >= len(route.points)
    line = _LINES.get(route.group, SEA if is_wet else "trail")
    way = "by sea" if line == SEA else "by land"
    name = "" if not route.name or route.name.startswith("Unnamed ") else route.name
    in_cells = [list(points) for _, points in groupby(route.points, lambda point: point[2])]
    for here, (there, *_) in pairwise(in_cells):
        length = sum(dist(a[:2], b[:2]) for a, b in pairwise([*here, there]))
        start, end = ((cell, "" if (cell, "") in stops else way) for _, _, cell in (here[0], there))
        terrain = SEA if line == SEA else land.terrain(there[:2], there[2])
        first, last = ((x * miles, y * miles) for x, y, _ in (here[0], there))
        yield Step((start, end), (first, last), line, terrain, length * miles, name)


def _to_the_roadless(burgs: Sequence[_Burg], roads: Sequence[MapRoad], land: _Land, miles: float) -> Iterator[MapRoad]:
    """From the nearest town on the same land that has a way already, or else the nearest there."""
    served = {end for road in roads for end in road.ends}
    at = [(burg.x, burg.y) for burg in burgs]
    for nth, burg in enumerate(burgs):
        if nth in served:
            continue
        if others := [other for other, each in enumerate(burgs) if each.feature == burg.feature and other != nth]:
            nearest = min(others, key=lambda other: (other not in served, dist(at[other], at[nth])))
            served |= {nth, nearest}
            yield MapRoad((nearest, nth), "", land.terrain(at[nth], burg.cell or 0), dist(at[nearest], at[nth]) * miles)
