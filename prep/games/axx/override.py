"""The keys that replace a die or a choice on an AX&X leg."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, Any, cast

from pydantic import Field, PlainValidator

from prep.core.changes import Amount, Members, Money, Slips
from prep.core.english import fold
from prep.core.fields import (
    Flag,
    Model,
    Name,
    Stock,
    amount,
    choice,
    one_or_many,
    read_choice,
    read_number,
    read_whole,
    read_with,
    suggesting,
    whole,
)
from prep.games.axx import tables
from prep.route import model as base
from prep.route.die import HIGHEST_ROLL


def _die(sides: int, names: Iterable[str] = ()) -> PlainValidator:
    """A face, or its name on the table. A die that a leg rolls more than once takes a list, in order."""
    faces = list(names)
    by_last_word = {name.rpartition("_")[2]: name for name in faces if name.endswith(("_lame", "_shoe"))}

    def read_one(value: object) -> int:
        if faces and read_number(value) is None:
            return faces.index(read_choice(value, faces, by_last_word, f"Or give the roll, from 1 to {sides}.")) + 1
        return read_whole(value, 1, sides)

    def read(value: object) -> tuple[int, ...]:
        return tuple(map(read_one, one_or_many(value)))

    return read_with(read, suggesting(faces or range(1, min(sides, 20) + 1), "integer", "array"))


def _miles_as_text() -> PlainValidator:
    """A choice is kept as plain data, and only text holds a third of a mile exactly."""
    miles = amount(0, MOST_MILES)

    def read(value: object) -> str:
        cast(Callable[[object], object], miles.func)(value)
        return re.sub(r"[^\d./]", "", str(value))

    return PlainValidator(read, json_schema_input_type=miles.json_schema_input_type)


WIND_ALIASES = {fold(title): wind for wind, title in tables.WINDS.items()} | dict.fromkeys(
    ("calm", "becalmed", "against", "against_the_wind"), "none"
)
Pace = Annotated[str | None, choice(*tables.PACES, forced="forced_march")]
D20 = Annotated[tuple[int, ...], _die(20)]
Bonus = Annotated[int, whole(-10, 20)]
MOST_BEASTS = 500
MOST_MILES = 20_000
Night = Annotated[str | None, choice(*tables.NIGHTS)]


_BONUS = r" (?i:(str|dex|int|wis|cha|body)) ([+-]?\d{1,2})"


class Guide(Model):
    name: Name = ""
    str: Bonus = 0
    dex: Bonus = 0
    int: Bonus = 0
    wis: Bonus = 0
    cha: Bonus = 0
    body: Bonus = 0

    @classmethod
    def shorthand(cls, data: Any) -> Any:
        """`Pike`, or `Pike str 1 wis -1`."""
        if isinstance(data, dict | list | Guide):
            return data
        found = re.fullmatch(rf"(.{{1,200}}?)((?:{_BONUS})+)", data) if isinstance(data, str) else None
        bonuses = {key.lower(): value for key, value in re.findall(_BONUS, found[2])} if found else {}
        return {"name": found[1] if found else data, **bonuses}


UNNAMED_GUIDE = Guide.model_construct()
"""Who takes over from a guide that is lost, until the log names another."""


class Stores(Model):
    """What can be carried and topped up."""

    rations: Stock = None
    feed: Stock = None
    purse: Money = None


class Supplies(Stores):
    slips: Slips = Field(default_factory=dict)


class Change(Model):
    rations: Amount = 0
    feed: Amount = 0
    purse: Money = None
    travelers: Members = 0
    mounts: Members = 0
    packs: Members = 0
    marks: Annotated[int, whole(-40, 40)] = 0


class TickedOnTheRoad(Model):
    pace: Pace = None
    """To the end of the stage where the leg ends."""
    aid: Flag = False
    """To the end of the journey."""


class Override(base.Override):
    settled_beforehand = ("pace", "aid")
    phrases = ((r"(?:give|gave)[ _]up\s+(?!(?:yes|no|true|false)\b)(\w.*)", r"give up, carrier \1"),)

    check: D20 = ()
    mishap: Annotated[tuple[int, ...], _die(8, tables.MISHAPS)] = ()
    wind: Annotated[
        str | None,
        choice(*tables.WINDS, **WIND_ALIASES, **{str(face): wind for face, wind in enumerate(tables.WIND.faces, 1)}),
    ] = None
    encounter: Annotated[tuple[int, ...], _die(6)] = ()
    threat: Annotated[tuple[int, ...], _die(HIGHEST_ROLL)] = ()
    not_alone: Annotated[tuple[int, ...], _die(HIGHEST_ROLL)] = ()
    second: D20 = ()
    storm: D20 = ()
    mend: D20 = ()
    cross: D20 = ()
    save: D20 = ()
    count_check: D20 = ()
    beast: Annotated[tuple[int, ...], _die(6, tables.FALTERS)] = ()
    lame: Annotated[tuple[int, ...], _die(len(tables.LAME.faces))] = ()
    catch: D20 = ()
    gear: Annotated[tuple[int, ...], _die(tables.GEAR_DIE)] = ()
    cure: D20 = ()
    which: Annotated[tuple[int, ...], _die(MOST_BEASTS)] = ()

    pace: Pace = None
    guide: Guide = Guide.model_construct()
    aid: Flag = False
    safe: Flag = False
    progress: Annotated[str | None, _miles_as_text()] = None
    """The miles made, in place of what the leg would make."""
    night: Night = None
    """For the leg's own night, those of the days that it loses, and any rest."""
    shelter: Flag = False
    go_round: Flag = False
    give_up: Flag = False
    carrier: Name = ""
    replaced: Flag = False
    land: Flag = False
    mount: Name = ""
    traveler: Name = ""
    saves: Annotated[str | None, choice("mounts", "travelers")] = None
    walk: Flag = False
    shod: Flag = False
    unload: Flag = False
    healed: Flag = False
    rested: Flag = False
    fresh: Flag = False
    change: Change | None = None
    supplies: Supplies | None = None
    ticked: TickedOnTheRoad | None = None
    """What the players ticked after it, which holds from the next morning."""
