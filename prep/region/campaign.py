"""How a campaign stands. All of it comes from the newest journey, which carries the past with it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from prep.campaign.next_route import carried_on
from prep.core.calendar import date_or_day
from prep.core.english import listing
from prep.core.errors import Fault
from prep.files.edit import as_yaml_scalars
from prep.games.bookkeeping import kept_keys
from prep.games.geography import NO_KEYS, Keys
from prep.play.journey import Journey
from prep.play.opening import journey_of, open_with_companions
from prep.region.closing import arrived_as_planned
from prep.region.folder import journeys_beside
from prep.region.past import Past, Renamed, visits_on
from prep.region.region import Region
from prep.region.spot import Spot, spot_after, spot_at
from prep.route.model import Route

_OF_THE_PARTY = ("party", "supplies", "count", "spent")
"""The region has these for the first journey alone."""
_OF_THE_REGION = ("title", "description", "notes", "seed", "version", "system", "cast", "scenes", "memory")


class Standing(NamedTuple):
    """Where the party is, what it has and what it knows, on the morning that it could set out."""

    spot: Spot
    day: int
    past: Past
    keys: Keys
    """The next route's: the party, its plans, and the GM's settings."""
    remarks: Sequence[str] = ()
    lapsed: Keys = NO_KEYS
    """What ended when they arrived, and the GM may want to run on."""

    @property
    def region(self) -> Region:
        return self.past.region

    @property
    def party(self) -> Route:
        return route_without_parts(self.region, self.keys)

    @property
    def where(self) -> str:
        spot = self.spot
        if spot.place or spot.node:
            return spot.place or (self.region.stops.get(spot.node or "") or _between_stops(spot))
        link = spot.ways_on[0].link
        if link.road is None:
            return f"the ground between hexes {link.start} and {link.end}"
        return ", ".join(filter(None, [link.road or "the road", f"between {listing(filter(None, link[:2]))}"]))

    @property
    def when(self) -> str:
        return date_or_day(self.region.calendar, self.day)


def _between_stops(spot: Spot) -> str:
    return spot.node if isinstance(spot.node, str) else f"hex {spot.node}"


def route_without_parts(region: Region, keys: Keys) -> Route:
    """For what a game reads of the party alone."""
    model, own = region.game.file.model, {key: keys[key] for key in keys if key in type(region.keys).model_fields}
    checked = type(region.keys).model_validate(as_yaml_scalars({**own, "start": region.start}))
    route: Route = model.model_construct(**kept_keys(checked.given(), model.model_fields))
    return route


class Campaign:
    def __init__(self, region: Region) -> None:
        self.region, self.journeys = region, journeys_beside(region.path)

    @property
    def last_number(self) -> int:
        return max(self.journeys, default=0)

    def journey(self, number: int) -> Journey:
        source = open_with_companions(self.journeys[number])
        if not source.route.region:
            remedy = "Put the key back, or move this file to another folder."
            raise source.document.error(
                [Fault((), "this is named as a journey of the campaign, and has no `region`.", remedy)]
            )
        if source.game is not self.region.game:
            cause = f"this is a {source.game.title} journey, and {self.region.path} is for {self.region.game.title}."
            raise source.document.error([Fault(("system",), cause, "Give each campaign a folder of its own.")])
        return journey_of(source)

    @cached_property
    def newest(self) -> Journey | None:
        return self.journey(self.last_number) if self.journeys else None

    @cached_property
    def standing(self) -> Standing:
        return standing_after(self.region, self.newest, self.last_number)

    @property
    def on_arrival(self) -> Standing:
        """As it would stand if the rest of the newest journey went to plan."""
        if not self.newest or self.newest.is_over:
            return self.standing
        return standing_after(self.region, arrived_as_planned(self.newest), self.last_number)


def standing_after(
    region: Region,
    journey: Journey | None,
    number: int,
    people: Mapping[int, Sequence[str]] = {},
    spot: Spot | None = None,
) -> Standing:
    """After a journey's last logged day. `people` are those whom they met, by the day."""
    own = region.game.file.model.model_fields
    keys: dict[str, Any] = {
        key: value for key, value in region.typed.items() if key in own and key not in _OF_THE_REGION
    }
    if journey is None:
        return Standing(spot_at(region, region.start), 1, Past(region, ()), keys)
    written = journey.route.region
    assert written
    keys = {key: value for key, value in keys.items() if key not in _OF_THE_PARTY}
    remarks: Sequence[str] = ()
    lapsed: Keys = {}
    if journey.played:
        carried = carried_on(journey)
        keys, remarks = keys | kept_keys(carried.keys, _OF_THE_PARTY), carried.remarks
        keys |= region.geography.plans_after(journey.route, journey.played, keys, journey.status == "arrived")
        if journey.status == "arrived":
            going_on = region.game.bookkeeping.carry_on(journey.route, journey.final_party, journey.now, False).keys
            lapsed = {key: going_on[key] for key in _OF_THE_PARTY if key in going_on and key not in keys}
    else:
        typed = journey.source.document.root.data()
        keys |= {
            key: typed[key] for key in own if typed.get(key) and key in (*_OF_THE_PARTY, *journey.route.start_keys)
        }
    visits = [*map(Renamed(written, region).visit, written.past), *visits_on(journey, number, region, people)]
    day = written.campaign_day(journey.days_logged + 1)
    return Standing(
        spot or spot_after(journey, region), day, Past(region, visits), fitted(region, keys), remarks, lapsed
    )


def fitted(region: Region, keys: Keys) -> Keys:
    return region.geography.fitted(route_without_parts(region, region.typed), keys)
