"""A journey and its odds as typed objects. `--json` is made from them, and their attributes are its keys."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, TypeVar

from prep.core.run import Day, Value
from prep.engine.forecast import Forecast, covering
from prep.engine.forecast import forecast as work_out
from prep.games.game import question
from prep.journey.journey import Journey, Outlook

V = TypeVar("V")

SHARES = (50, 90, 99)
"""The percentages of journeys for which the odds say how much is enough."""
SCENE_NOTES = ("advice", "name", "wants", "offers", "points", "stakes", "worsens", "ways", "role", "before")


class Values(dict[str, V]):
    """A dict whose keys can also be read as attributes, for where the keys depend on the game."""

    def __getattr__(self, key: str) -> V:
        if key not in self:
            raise AttributeError(key)
        return self[key]


@dataclass(frozen=True)
class _Report:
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
    if isinstance(value, _Report):
        return value.as_json()
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, list) else value


@dataclass(frozen=True)
class RolledDay(_Report):
    day: int
    game_keys: dict[str, Value]
    natural: int | None
    result: int | None
    event: str
    title: str
    outcome: str
    progress: int | float
    remaining: int | float
    rations: int | None
    rations_used: int
    hungry: bool | None
    framing: str
    situation: str | None
    people: list[str]
    scene: Values[str | list[str]]
    note: str
    recap: str
    told: str
    logged: bool

    def __getattr__(self, key: str) -> Value:
        value: Value = self._game_key(key)
        return value


@dataclass(frozen=True)
class Roll(_Report):
    system: str
    title: str
    seed: int | str
    played: bool
    status: str
    days: list[RolledDay]
    arrival: Values[Value]


@dataclass(frozen=True)
class Odds(_Report):
    system: str
    exact: bool
    trips: int | None
    error: float
    days_so_far: int
    travel_days: dict[int, float]
    mean_travel_days: float
    travel_days_percentiles: dict[int, int]
    rations_to_cover: dict[int, int]
    hungry: float | None
    events: Values[float]
    game_keys: dict[str, float]
    mean_rent: float
    assumptions: list[str]
    ways: list["WayOdds"]
    """For each way through the forks that are ahead. JSON has this key only if there are any."""

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in super().as_json().items() if key != "ways" or value}

    def __getattr__(self, key: str) -> float:
        chance: float = self._game_key(key)
        return chance


@dataclass(frozen=True)
class WayOdds(Odds):
    name: str

    def as_json(self) -> dict[str, Any]:
        return {"name": self.name} | super().as_json()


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
    framing = journey.script[day.scene]
    notes = {key: getattr(framing, key) for key in SCENE_NOTES} | {"ways": list(framing.ways)}
    return RolledDay(
        day=day.day,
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
        framing=framing.aloud or framing.prepared or (day.title.partition(": ")[2] if day.event == "special" else ""),
        situation=framing.situation or None,
        people=[name for name in (framing.name, *day.others_met) if name],
        scene=Values({key: note for key, note in notes.items() if note}),
        note=day.note,
        recap=day.recap,
        told=journey.told[day.day - 1][0].aloud if day.day <= journey.days_logged else "",
        logged=day.day <= journey.days_logged,
    )


def forecasts_by_way(ways: Sequence[Outlook], usual: Outlook, known: Forecast) -> list[tuple[Outlook, Forecast]]:
    """`known` is the forecast of the usual way, which is not worked out again."""
    return [
        (way, known if way.route.choices == usual.route.choices else work_out(way.rules, question(way.game)))
        for way in ways
    ]


def odds_of(outlook: Outlook, forecast: Forecast, ways: Sequence[tuple[Outlook, Forecast]] = ()) -> Odds:
    """`forecast` is of the way that is left. The days already taken are added to it here."""
    game, route, forecast = outlook.game, outlook.route, forecast.after(outlook.days_so_far)
    return Odds(
        system=game.name,
        exact=forecast.trips is None,
        trips=forecast.trips,
        error=forecast.error,
        days_so_far=outlook.days_so_far,
        travel_days=dict(forecast.days),
        mean_travel_days=forecast.mean_days,
        travel_days_percentiles={share: covering(forecast.days, share / 100) for share in (10, *SHARES)},
        rations_to_cover={share: covering(forecast.rations, share / 100) for share in SHARES},
        hungry=forecast.hungry(outlook.rations),
        events=Values({event: forecast.events[event] for event in game.events}),
        game_keys={flag: forecast.events[flag] for flag in game.flags},
        mean_rent=outlook.rent_for(forecast.mean_days),
        assumptions=list(game.assumptions(route)),
        ways=[WayOdds(**vars(odds_of(way, odds)), name=way.route.way_name) for way, odds in ways],
    )
