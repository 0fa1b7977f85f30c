"""The JSON record inside an archive: every die, choice and framing of one journey. See docs/formats.md."""

import json
from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import Field, PositiveInt, TypeAdapter

from prep.core.journey import Framing, Journey

FORMAT = "travel-prep archive"
VERSION = 1
RECORD_NAME = "journey.json"

FileName = Annotated[str, Field(pattern=r"^[^/\\\x00]*[^/\\\x00.][^/\\\x00]*$", max_length=300)]
"""A name that leads to no other folder."""


class TurnRecord(NamedTuple):
    part: int
    name: str
    dice: dict[str, list[PositiveInt]]
    choices: dict[str, Any]


class Record(NamedTuple):
    format: str
    version: int
    system: str
    stem: FileName
    seed: str
    is_played: bool
    files: dict[str, FileName]
    """The attachment that holds the `route`, and any `map` and `framings`."""
    turns: list[TurnRecord]
    journey: Journey
    plan: Journey
    script: dict[str, Framing]
    plan_script: dict[str, Framing]
    """The plan's framings, where they are not those in `script`."""
    retold: list[str]
    """Scenes that were played otherwise than planned, whose words were not on the printed packet."""

    def to_json(self) -> bytes:
        return json.dumps(_plain(self), ensure_ascii=False, indent=1).encode()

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
