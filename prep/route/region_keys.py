"""The keys that a region file has in every game."""

from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field

from prep.core.english import fold
from prep.core.fields import (
    LIST,
    Flag,
    Model,
    Name,
    Text,
    amount,
    choice,
    invalid_value,
    quote_value,
    read_name,
    read_number,
    read_text,
    read_with,
    suggesting,
    whole,
)
from prep.core.hexes import LAYOUTS, Hex, Position, hex_numbered
from prep.core.region_map import PLACE_KINDS

MOST_PLACES, MOST_ROADS, MOST_HEXES, MOST_EVENTS = 2_500, 6_000, 40_000, 500
FARTHEST = 1_000_000
LAST_DAY = 100_000
JUNCTION = "junction"
"""The kind of a place that is only where roads meet."""


def _two(value: object) -> list[Any]:
    items = value if isinstance(value, list) else value.split(",") if isinstance(value, str) else []
    return items if len(items) == 2 else []


def _read_position(value: object) -> Position:
    numbers = [number for number in map(read_number, _two(value)) if number is not None and abs(number) <= FARTHEST]
    if len(numbers) != 2:
        raise invalid_value("this should be two numbers.", "Write [across, down], as in [3, 2.5].")
    return float(numbers[0]), float(numbers[1])


def _read_hex(value: object) -> Hex:
    if (cell := hex_numbered(read_name(value))) is None:
        raise invalid_value(f"{quote_value(value)} is not a hex's number.", "Give its column and row: 0306, or 103.06.")
    return cell


def _read_ends(value: object) -> tuple[str, str]:
    if not (ends := _two(value)):
        remedy = (
            "Write [Ashwell, Vessen], with quotes around a name that has a comma. Give each road of a chain its own."
        )
        raise invalid_value("a road runs between two places.", remedy)
    return read_name(ends[0]), read_name(ends[1])


def _read_hex_map(value: object) -> str:
    """It keeps its empty first lines, so that an error can give a line's number."""
    if isinstance(value, list | dict):
        raise invalid_value("this should be lines of text.", "Write `hexes: |`, and paste the map below it, indented.")
    return read_text(value, 2_000_000) and str(value)


def _pair(kind: str) -> dict[str, Any]:
    return {"type": ["array", "string"], "items": {"type": kind}, "minItems": 2, "maxItems": 2}


class Place(Model):
    name: Name
    kind: Annotated[str, read_with(lambda value: fold(read_name(value)), suggesting([*PLACE_KINDS, JUNCTION]))] = ""
    at: Annotated[Position | None, read_with(_read_position, _pair("number"))] = None
    hex: Annotated[Hex | None, read_with(_read_hex, {"type": ["string", "number"]})] = None
    description: Text = ""
    text: Text = ""
    notes: Text = ""
    hidden: Flag = False

    @classmethod
    def shorthand(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


class RoadKeys(Model):
    """What a road has beside the keys of a leg or stage."""

    between: Annotated[tuple[str, str], read_with(_read_ends, _pair("string"))]
    one_way: Flag = False
    hidden: Flag = False


class TypedCalendar(Model):
    months: Annotated[dict[str, Annotated[int, whole(1, 1000)]], Field(min_length=1, max_length=100)]
    start: Name = ""


class TypedEvent(Model):
    name: Name
    day: Annotated[int | None, whole(1, LAST_DAY)] = None
    date: Name = ""
    place: Name = ""
    text: Text = ""
    public: Flag = False


class RegionKeys(Model):
    """With a game's `roads`, and those of its route's keys that aren't about one journey."""

    start: Name
    places: Annotated[tuple[Place, ...], Field(max_length=MOST_PLACES), LIST] = ()
    hexes: Annotated[str, read_with(_read_hex_map, {"type": "string"})] = ""
    hex_miles: Annotated[Fraction, amount(1, 1000)] = Fraction(6)
    hex_layout: Annotated[str, choice(*LAYOUTS)] = LAYOUTS[0]
    calendar: TypedCalendar | None = None
    events: Annotated[tuple[TypedEvent, ...], Field(max_length=MOST_EVENTS), LIST] = ()
