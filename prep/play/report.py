"""A journey's days as typed objects. `roll --json` is made from them, and their attributes are its keys."""

from dataclasses import dataclass, fields
from typing import Any, TypeVar

from prep.core.run import Day, Value, cast_met
from prep.play.journey import Journey

V = TypeVar("V")

SCENE_NOTES = ("advice", "name", "wants", "offers", "points", "stakes", "worsens", "ways", "role", "before")


class Values(dict[str, V]):
    """A dict whose keys can also be read as attributes, for where the keys depend on the game."""

    def __getattr__(self, key: str) -> V:
        if key not in self:
            raise AttributeError(key)
        return self[key]


@dataclass(frozen=True)
class Report:
    """A field named `game_keys` holds what only one game has. Its keys count as the object's own."""

    def as_json(self) -> dict[str, Any]:
        """Plain dicts and lists, exactly as `--json` gives them."""
        data: dict[str, Any] = {}
        for field in fields(self):
            value = _plain(getattr(self, field.name))
            data |= value if field.name == "game_keys" else {field.name: value}
        return data

    def _game_key(self, key: str) -> Any:
        game_keys = vars(self).get("game_keys", {})
        if key not in game_keys:
            raise AttributeError(f"{type(self).__name__} has no {key!r}")
        return game_keys[key]


def _plain(value: object) -> Any:
    if isinstance(value, Report):
        return value.as_json()
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value


@dataclass(frozen=True)
class RolledEncounter(Report):
    what: str
    number: int | None
    when: str
    where: str
    doing: str
    mood: str


@dataclass(frozen=True)
class RolledDay(Report):
    day: int
    campaign_day: int | None
    date: str | None
    game_keys: dict[str, Value]
    natural: int | None
    result: int | None
    event: str
    title: str
    outcome: str
    progress: int | float
    remaining: int | float
    rations: int | None
    rations_used: int | None
    hungry: bool | None
    framing: str
    options: list[Values[str]]
    ending: str
    situation: str | None
    people: list[str]
    encounters: list[RolledEncounter]
    scene: Values[str | list[str]]
    note: str
    recap: str
    told: str
    logged: bool

    def __getattr__(self, key: str) -> Value:
        value: Value = self._game_key(key)
        return value


@dataclass(frozen=True)
class Roll(Report):
    system: str
    title: str
    seed: int | str
    played: bool
    status: str
    days: list[RolledDay]
    arrival: Values[Value]


def seed_value(seed: str) -> int | str:
    """A number where nothing is lost by it, so that `007` stays text."""
    return int(seed) if seed.isascii() and seed.isdecimal() and str(int(seed)) == seed else seed


def roll_of(journey: Journey) -> Roll:
    return Roll(
        system=journey.game.name,
        title=journey.route.title,
        seed=seed_value(journey.seed),
        played=journey.is_played,
        status=journey.status,
        days=[_rolled_day(journey, day) for day in journey.run.days],
        arrival=Values(journey.run.arrival),
    )


def _rolled_day(journey: Journey, day: Day) -> RolledDay:
    framing, region = journey.script[day.scene], journey.route.region
    notes = {key: getattr(framing, key) for key in SCENE_NOTES} | {"ways": list(framing.ways)}
    title_of_a_special = day.title.partition(": ")[2] if day.event == "special" else ""
    notes["cast"] = framing.cast and framing.cast.name
    stranger = "" if cast_met(day, framing) else framing.name
    return RolledDay(
        day=day.day,
        campaign_day=region.campaign_day(day.day) if region else None,
        date=region.date(day.day) if region and region.calendar else None,
        game_keys={**day.facts, "purse": day.facts.get("purse")},
        natural=day.natural,
        result=day.result,
        event=day.event,
        title=day.title,
        outcome=day.outcome,
        progress=day.progress,
        remaining=day.remaining,
        rations=day.rations,
        rations_used=day.rations_used,
        hungry=None if day.rations is None else day.hungry,
        framing=framing.whatever_they_choose or framing.prepared or title_of_a_special,
        options=[Values(option._asdict()) for option in framing.options],
        ending=framing.ending.text,
        situation=framing.situation or None,
        people=[name for name in (stranger, *day.others_met) if name],
        encounters=[
            RolledEncounter(each.what, each.number, each.when, each.where, each.doing, each.mood)
            for each in framing.encounters
        ],
        scene=Values({key: note for key, note in notes.items() if note}),
        note=day.note,
        recap=day.recap,
        told=journey.told[day.day - 1][0].aloud if day.day <= journey.days_logged else "",
        logged=day.day <= journey.days_logged,
    )
