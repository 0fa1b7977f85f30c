"""The JSON record inside an archive: every die, choice and word of one journey. See docs/formats.md."""

import json
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, NonNegativeInt, PositiveInt, TypeAdapter

from prep.core.run import CarriedOn, Day, Framing, Run, Summary
from prep.layout.route_map import RouteMap

FORMAT = "travel-prep archive"
VERSION = 2
RECORD_NAME = "journey.json"

FileName = Annotated[str, Field(pattern=r"^[^/\\\x00]*[^/\\\x00.][^/\\\x00]*$", max_length=300)]
"""A name that leads to no other folder."""

Status = Literal["planned", "under_way", "arrived", "given_up"]


class TurnRecord(NamedTuple):
    part: int
    name: str
    dice: dict[str, list[PositiveInt]]
    choices: dict[str, Any]


class Record(NamedTuple):
    """The fields with defaults came with format 2. `prep.journey.upgrade` fills them in for format 1."""

    format: str
    version: int
    system: str
    stem: FileName
    seed: str
    is_played: bool
    files: dict[str, FileName]
    """The attachment that holds the `route`, and any `map`, `framings` and tables, from `threats-1` on."""
    turns: list[TurnRecord]
    journey: Run
    """As it was played and then, past the end of the log, as the plan would have it go on."""
    plan: Run
    script: dict[str, Framing]
    plan_script: dict[str, Framing]
    """The plan's framings, where they are not those in `script`."""
    retold: tuple[str, ...] = ()
    """In format 1 alone: the scenes whose words were not on the packet."""
    status: Status = "planned"
    days_logged: NonNegativeInt = 0
    summaries: tuple[Summary, ...] = ()
    route_map: RouteMap | None = None
    """The GM's, with the Specials marked."""
    carried_on: CarriedOn | None = None

    @property
    def days_told(self) -> list[Day]:
        """The days that the archive and the book are about."""
        return self.journey.days[: self.days_logged] if self.status == "under_way" else self.journey.days

    @property
    def days_heard(self) -> list[tuple[Day, Framing]]:
        """The logged days, each with its words. Those that the players never heard are left empty."""
        days = ((day, self.script[day.scene]) for day in self.journey.days[: self.days_logged])
        return [(day, framing if framing.heard else Framing()) for day, framing in days]

    def to_json(self) -> bytes:
        return json.dumps(_plain(self) | {"status": self.status}, ensure_ascii=False, indent=1).encode()

    @staticmethod
    def from_data(data: object) -> "Record":
        return _adapter().validate_python(data)


@cache
def _adapter() -> TypeAdapter[Record]:
    return TypeAdapter(Record)


def _plain(value: Any) -> Any:
    """Named tuples as objects, without the fields that are at their defaults."""
    if hasattr(value, "_asdict"):
        defaults = value._field_defaults
        return {k: _plain(v) for k, v in value._asdict().items() if k not in defaults or v != defaults[k]}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
