"""The JSON record inside an archive: every die, choice and framing of one journey. See docs/formats.md."""

import json
from functools import cache
from itertools import takewhile
from typing import Annotated, Any, NamedTuple

from pydantic import Field, PositiveInt, TypeAdapter

from prep.core.route import Route, turn_name
from prep.core.run import Day, Framing, Run, Script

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
    """The attachment that holds the `route`, and any `map`, `framings` and tables, from `threats-1` on."""
    turns: list[TurnRecord]
    journey: Run
    plan: Run
    script: dict[str, Framing]
    plan_script: dict[str, Framing]
    """The plan's framings, where they are not those in `script`."""
    retold: list[str]
    """Scenes that were played otherwise than planned, whose words were not on the printed packet."""

    @property
    def is_from_format_1(self) -> bool:
        """Whether the first release made it. That one named no situations."""
        return not any(framing.situation for framing in self.script.values())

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


def without_signs(framing: Framing, script: Script) -> Framing:
    """A day's words for the recap. Format 1 joined a Count's signs to the body, and listed them as `count/1` on."""
    body = framing.body
    for scene, sign in script.items():
        if scene.startswith("count/"):
            body = body.replace(f" {sign.body}", "")
    return framing._replace(body=body, sign="")


def days_lived(route: Route, record: Record) -> list[Day]:
    """The days that a recap may tell. A log that stops part way, with no arrival, is a journey still under way."""
    days = record.journey.days

    def is_logged(day: Day) -> bool:
        name = day.slot.partition("/")[2]
        return name in route.parts[day.part].played or turn_name(name.replace(" ", "_")) is None

    so_far = list(takewhile(is_logged, days))
    is_under_way = (
        so_far and not route.written_arrival and not any(day.number for day in days[len(so_far) :] if is_logged(day))
    )
    return so_far if is_under_way else days
