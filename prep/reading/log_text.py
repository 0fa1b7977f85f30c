"""A route's `log`, and its text: a line of JSON about the journey, and then one for each played turn."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from prep.core.errors import refusal
from prep.core.fields import as_plain_data
from prep.core.played import Checkpoint, PlayedTurn
from prep.files.document import Document
from prep.games.game import AnyGame
from prep.route.part_keys import Likeness


class Log(NamedTuple):
    next: str = ""
    """Where `prep log` goes on from."""
    drafts: tuple[str, ...] = ()
    """The turns that have answers under `played`, and are not confirmed."""
    parts: Mapping[str, Likeness] = {}
    """By its key, each leg or stage that the route had, in the file's order."""
    words_drawn: str = ""
    """What the cards drew from the library."""
    behind: Mapping[str, str] = {}
    """What the route said of the start, and of the road behind the party."""
    start: Checkpoint | None = None
    turns: tuple[PlayedTurn, ...] = ()
    turned_aside_after: str = ""
    """The name of the last turn, if the party left this journey there for another."""

    @property
    def on_the_road(self) -> list[PlayedTurn]:
        return [turn for turn in self.turns if not turn.is_set_aside]


def log_as_text(log: Log) -> str:
    return "\n".join([as_a_line(log._replace(turns=())), *map(as_a_line, log.turns), ""])


def as_a_line(value: object) -> str:
    """YAML would refuse some characters, and take others for the end of a line."""
    line = json.dumps(as_plain_data(value), ensure_ascii=False)
    return line if line.isprintable() else "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in line)


def read_log(document: Document, text: str, game: AnyGame) -> Log:
    first, *lines = text.strip().split("\n")
    turns: list[PlayedTurn] = []
    log, names, last_day = None, set[str](), 0
    try:
        log = adapter(Log).validate_json(first)
        start = log.start and with_its_trip(log.start, game)
        for line in lines:
            turn = _read_turn(line, game)
            if turn.name in names or not (turn.is_set_aside or turn.days[0].day == last_day + 1):
                raise ValueError(line)
            turns.append(turn)
            names.add(turn.name)
            last_day = last_day if turn.is_set_aside else turn.days[-1].day
        if not (start or all(turn.is_set_aside for turn in turns)):
            raise ValueError(first)
    except ValueError:
        remedy = "Undo the change to it. Or delete the whole `log`: the days under `played` are then taken in afresh."
        line_number = document.root.line_of(("log",)) + 1 + (len(turns) + 1 if log else 0)
        raise refusal(
            document.name, "log: this line has been altered, or one before it is missing.", remedy, line_number
        ) from None
    assert isinstance(log, Log)
    return log._replace(start=start, turns=tuple(turns))


def _read_turn(line: str, game: AnyGame) -> PlayedTurn:
    turn: PlayedTurn = adapter(PlayedTurn).validate_json(line)
    if not turn.days or len(turn.words) != len(turn.days) or turn.told is None:
        raise ValueError(line)
    return turn._replace(after=with_its_trip(turn.after, game))


def with_its_trip(checkpoint: Checkpoint, game: AnyGame) -> Checkpoint:
    """A checkpoint that was read as JSON, with the game's own part of it checked and typed."""
    trip_type: Any = game.rules.trip_type
    return checkpoint._replace(trip=adapter(trip_type).validate_python(checkpoint.trip))


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
