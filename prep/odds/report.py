"""A journey's odds as typed objects. `odds --json` is made from them, and their attributes are its keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from prep.engine.forecast import Forecast, covering, forecasts
from prep.play.journey import Outlook
from prep.play.report import Report, Values

SHARES = (50, 90, 99)
"""The percentages of journeys for which the odds say how much is enough."""


@dataclass(frozen=True)
class Odds(Report):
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


def forecasts_by_way(usual: Outlook, ways: Sequence[Outlook]) -> tuple[Forecast, list[tuple[Outlook, Forecast]]]:
    """The forecast of the usual way, and that of each of `ways`. If there are any, the usual way is among them."""
    outlooks = {way.route.in_file.identities: way for way in ways or [usual]}
    found = dict(
        zip(outlooks, forecasts([way.rules for way in outlooks.values()], usual.game.odds.question), strict=True)
    )
    return found[usual.route.in_file.identities], [(way, found[way.route.in_file.identities]) for way in ways]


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
        events=Values({event: forecast.events[event] for event in game.odds.events}),
        game_keys={flag: forecast.events[flag] for flag in game.odds.flags},
        mean_rent=outlook.rent_for(forecast.mean_days),
        assumptions=list(game.odds.assumptions(route)),
        ways=[WayOdds(**vars(odds_of(way, odds)), name=way.route.way_name) for way, odds in ways],
    )
