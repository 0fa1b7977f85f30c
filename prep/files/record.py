"""The JSON record inside an archive: every die, choice and framing of one journey. See docs/formats.md."""

import json
from typing import Annotated, Any, NamedTuple

from pydantic import Field, TypeAdapter

from prep.core.journey import Framing, Journey

FORMAT = "travel-prep archive"
VERSION = 1
RECORD_NAME = "journey.json"


class TurnRecord(NamedTuple):
    part: int
    name: str
    dice: dict[str, list[int]]
    choices: dict[str, Any]


class Record(NamedTuple):
    format: str
    version: int
    system: str
    stem: Annotated[str, Field(pattern=r"^[^/\\\x00]{1,255}$")]
    seed: str
    is_played: bool
    files: dict[str, str]
    """The attachment that holds the `route`, and any `map` and `framings`."""
    turns: list[TurnRecord]
    journey: Journey
    plan: Journey
    script: dict[str, Framing]
    retold: list[str]
    """Scenes that were played otherwise than planned, whose words were not on the printed card."""

    def to_json(self) -> bytes:
        return json.dumps(_plain(self), ensure_ascii=False, indent=1).encode()

    @staticmethod
    def from_data(data: object) -> "Record":
        return TypeAdapter(Record).validate_python(data)


def _plain(value: Any) -> Any:
    """Named tuples as objects, without the fields that are at their defaults."""
    if hasattr(value, "_asdict"):
        defaults = value._field_defaults
        return {k: _plain(v) for k, v in value._asdict().items() if k not in defaults or v != defaults[k]}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
