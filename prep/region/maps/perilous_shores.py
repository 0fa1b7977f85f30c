"""The JSON that Watabou's Perilous Shores exports."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Annotated

from pydantic import Field

from prep.core.english import fold
from prep.core.errors import refusal
from prep.core.hexes import LAYOUTS, Hex
from prep.region.maps.shape import HEX_MILES, SEA, MapPlace, MapRoad, ReadMap, Record, check_limit, from_json
from prep.region.text_mapper import SETTLEMENTS, USUAL_TERRAIN, HexLine, terrain_in
from prep.route.region_keys import JUNCTION, MOST_HEXES

_Number = Annotated[int, Field(ge=-9999, le=9999)]
_HexKeys = Annotated[list[str], Field(fail_fast=True)]


class _Site(Record):
    name: str | None = None
    type: str | None = None
    info: str | None = None


class _Hex(Record):
    q: _Number
    r: _Number
    terrain: str | None = None
    town: _Site | None = None
    danger: _Site | None = None

    @property
    def cell(self) -> Hex:
        return Hex(self.q, self.r)

    @property
    def ground(self) -> str:
        return terrain_in(self.terrain or USUAL_TERRAIN)


class _River(Record):
    channel: _HexKeys
    """Each is an edge, as the two hexes that it parts."""


class _Export(Record):
    name: str | None = None
    layout: str
    hexes: dict[str, _Hex]
    roads: dict[str, _HexKeys] = Field(default_factory=dict)
    searoutes: dict[str, _HexKeys] = Field(default_factory=dict)
    rivers: dict[str, _River] = Field(default_factory=dict)


def read_perilous_shores(file_name: str, text: str) -> ReadMap:
    remedy = "In Perilous Shores, export the map as JSON again."
    try:
        export = from_json(_Export, text)
    except ValueError:
        raise refusal(file_name, "this Perilous Shores map is cut short or damaged.", remedy) from None
    if fold(export.layout) not in LAYOUTS:
        raise refusal(file_name, "this map is not on a grid of hexes.", f"Give it regular hexes. {remedy}")
    check_limit(file_name, len(export.hexes), MOST_HEXES, "hexes")
    hexes = sorted(export.hexes.values(), key=lambda each: each.cell)
    cells = {key: each.cell for key, each in export.hexes.items()}
    places = [place for each in hexes for place in _places_on(each)]

    at_hex = {place.hex: nth for nth, place in reversed(list(enumerate(places)))}
    sea_routes = []
    for route in (run for keys in export.searoutes.values() for run in _runs(keys, cells) if run[0] != run[-1]):
        for landing in (end for end in (route[0], route[-1]) if end not in at_hex):
            at_hex[landing] = len(places)
            places.append(MapPlace("", JUNCTION, hex=landing))
        sea_routes.append(MapRoad((at_hex[route[0]], at_hex[route[-1]]), SEA, SEA, float(HEX_MILES * (len(route) - 1))))

    banks = ([edge.partition(":")[0] for edge in river.channel] for river in export.rivers.values())
    lines = [HexLine("road", "", run) for keys in export.roads.values() for run in _runs(keys, cells)]
    rivers = [HexLine("river", "", run) for keys in banks for run in _runs(keys, cells)]
    return ReadMap(
        "Perilous Shores",
        export.name or "",
        places,
        sea_routes,
        {each.cell: each.ground or USUAL_TERRAIN for each in hexes},
        {each.cell: each.terrain or "" for each in hexes if not each.ground},
        lines + rivers,
        fold(export.layout),
        assumed=["Rivers are drawn through the hexes of one bank."] if rivers else [],
        left_out=["the names of its forests, ranges and waters", "its links to other generators"],
    )


def _places_on(each: _Hex) -> Iterator[MapPlace]:
    """What the generator says of a town may be a secret."""
    if town := each.town:
        kind = SETTLEMENTS.get(fold(town.type or ""), "town")
        yield MapPlace(town.name or "", kind, hex=each.cell, notes=town.info or "")
    if danger := each.danger:
        yield MapPlace(danger.name or "", "ruin", hex=each.cell, is_hidden=True, notes=danger.info or "")


def _runs(keys: list[str], cells: Mapping[str, Hex]) -> list[list[Hex]]:
    """The parts of a line that are on the map."""
    parts = (part for is_on_the_map, part in groupby(keys, cells.__contains__) if is_on_the_map)
    return [run for part in parts if len(run := [cell for cell, _ in groupby(cells[key] for key in part)]) > 1]
