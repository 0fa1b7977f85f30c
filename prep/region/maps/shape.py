"""What every reader makes of its tool's file."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter

from prep.core.errors import BadInputError, refusal
from prep.core.hexes import LAYOUTS, Hex, Position
from prep.region.text_mapper import HexLine
from prep.route.region_keys import RegionKeys

T = TypeVar("T")

HEX_MILES: Fraction = RegionKeys.model_fields["hex_miles"].default
SEA = "sea"


class MapPlace(NamedTuple):
    name: str
    """As the map has it: perhaps empty, or another's too."""
    kind: str
    at: Position | None = None
    """In miles."""
    hex: Hex | None = None
    is_hidden: bool = False
    within: str = ""
    """The land that it is in, which tells it from a twin."""
    description: str = ""
    notes: str = ""


class MapRoad(NamedTuple):
    ends: tuple[int, int]
    """Among the places."""
    line: str
    """`road`, `trail` or `sea`. Empty across country."""
    terrain: str
    miles: float
    name: str = ""


class ReadMap(NamedTuple):
    tool: str
    title: str
    places: Sequence[MapPlace]
    roads: Sequence[MapRoad] = ()
    terrains: Mapping[Hex, str] = {}
    unknown: Mapping[Hex, str] = {}
    """The map's own words for each hex whose terrain we don't know."""
    lines: Sequence[HexLine] = ()
    layout: str = LAYOUTS[0]
    assumed: Sequence[str] = ()
    """Sentences."""
    left_out: Sequence[str] = ()
    """Things, such as `its rivers`."""


class Record(BaseModel):
    """As much of a tool's JSON as we use."""

    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)


def from_json(shape: type[T], text: str) -> T:
    """A `ValueError` if it is anything else."""
    try:
        return TypeAdapter(shape).validate_python(json.loads(text))
    except RecursionError as error:
        raise ValueError("nested too deeply") from error


def check_limit(file_name: str, found: int, most: int, things: str) -> None:
    if found > most:
        raise too_large(file_name, f"{most:,} {things}")


def too_large(file_name: str, limit: str) -> BadInputError:
    return refusal(file_name, f"this map is over the limit of {limit}.", "Save a smaller map, or a part of this one.")
