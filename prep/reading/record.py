"""The JSON record inside an archive: every die, choice and word of one journey. See docs/formats.md."""

import json
from functools import cache
from itertools import groupby
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field, NonNegativeInt, PositiveInt, TypeAdapter

from prep.core.fields import as_plain_data
from prep.core.played import Checkpoint, PlayedTurn, each_with_its_day
from prep.core.rules import TurnPlace
from prep.core.run import Day, Framing, Run, Summary
from prep.layout.route_map import RouteMap

FORMAT = "travel-prep archive"
VERSION = 3
RECORD_NAME = "journey.json"

FileName = Annotated[str, Field(pattern=r"^[^/\\\x00]*[^/\\\x00.][^/\\\x00]*$", max_length=300)]
"""A name that leads to no other folder."""

Status = Literal["planned", "under_way", "arrived", "given_up", "turned_aside"]
OVER = ("arrived", "given_up", "turned_aside")


class TurnRecord(NamedTuple):
    part: int
    name: str
    dice: dict[str, list[PositiveInt]]
    choices: dict[str, Any]
    part_key: str = ""
    after: Checkpoint | None = None
    waits_at_a_fork: bool = False


def turn_record(turn: PlayedTurn) -> TurnRecord:
    return TurnRecord(*turn.place, dict(turn.dice), dict(turn.choices), turn.part_key, turn.after, turn.waits_at_a_fork)


class Record(NamedTuple):
    """`prep.play.older_journeys` fills in the fields with defaults for a record that lacks them."""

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
    unheard: tuple[str, ...] = ()
    """Only while an older record is read: the scenes whose words the players never heard."""
    status: Status = "planned"
    days_logged: NonNegativeInt = 0
    summaries: tuple[Summary, ...] = ()
    route_map: RouteMap | None = None
    """The GM's, with the Specials marked."""
    start: Checkpoint | None = None
    told: list[list[Framing]] = []  # noqa: RUF012
    """For each logged day: what the players were told of it, and then of any days that a correction took away."""

    @property
    def played_turns(self) -> list[PlayedTurn]:
        """Every turn of the `journey` as a value, logged or not."""
        days = [tuple(group) for _, group in groupby(self.journey.days, lambda day: day.place)]
        return [
            PlayedTurn(
                turn.part_key,
                TurnPlace(turn.part, turn.name),
                turn.dice,
                turn.choices,
                its_days,
                turn.after,
                waits_at_a_fork=turn.waits_at_a_fork,
                words=tuple(self.script[day.scene] for day in its_days),
                told=(),
            )
            for turn, its_days in zip(self.turns, days, strict=True)
            if turn.after
        ]

    @property
    def days_told(self) -> list[Day]:
        """The days that the archive and the book are about."""
        return self.journey.days[: self.days_logged] if self.status == "under_way" else self.journey.days

    @property
    def days_heard(self) -> list[tuple[Day, Framing]]:
        """The logged days, each with the words that were told of it."""
        return each_with_its_day(self.journey.days, [self.script[day.scene] for day in self.journey.days], self.told)

    def to_json(self) -> bytes:
        return json.dumps(as_plain_data(self) | {"status": self.status}, ensure_ascii=False, indent=1).encode()

    @staticmethod
    def from_data(data: object) -> "Record":
        return _adapter().validate_python(data)


@cache
def _adapter() -> TypeAdapter[Record]:
    return TypeAdapter(Record)
