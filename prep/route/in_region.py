"""A route's `region` key: all that a journey knows of the campaign around it, so that it prints without the region."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import GetPydanticSchema, TypeAdapter

from prep.core.calendar import Calendar
from prep.core.fields import invalid_value, read_with
from prep.core.hexes import Position
from prep.core.region_map import RegionMap


class Link(NamedTuple):
    """A road or a step between two hexes, in the direction of travel. Each end is a place's name or a hex's number."""

    start: str
    end: str
    road: str | None = None
    """Its name, which may be empty. A step between hexes has None."""
    nth: int = 0
    """Among the roads that have the same ends and the same name. It is -1 for a leg or stage that the GM added."""

    def reversed(self) -> "Link":
        return self._replace(start=self.end, end=self.start)


class Passage(NamedTuple):
    """A link, or the stretch between two shares of it."""

    link: Link
    miles: Fraction
    start: Fraction = Fraction(0)
    end: Fraction = Fraction(1)


class SpecialInRegion(NamedTuple):
    title: str
    link: Link | None = None
    """Its road. A hidden place has none, and its name is the `title`."""
    nth: int = 0
    """Among its road's Specials of that title."""


class Visit(NamedTuple):
    """A leg or stage of some journey, as far as the party got."""

    journey: int
    first_day: int
    last_day: int
    passages: tuple[Passage, ...] = ()
    points: tuple[Position, ...] = ()
    reached: str = ""
    happenings: tuple[str, ...] = ()
    people: tuple[str, ...] = ()
    """Those who were met, and so live there."""
    specials: tuple[SpecialInRegion, ...] = ()
    found: tuple[str, ...] = ()
    """The hidden places that the players were told of."""


class PartInRegion(NamedTuple):
    """The ground that one leg or stage covers."""

    likeness: tuple[str, str]
    """By this it is found again after the route is edited."""
    to: str = ""
    points: tuple[Position, ...] = ()
    passages: tuple[Passage, ...] = ()
    specials: tuple[SpecialInRegion, ...] = ()
    """One for each that it was written with."""
    on_arrival: str = ""
    """The `text` of the place where it ends, unless they have been there."""
    visits: tuple[int, ...] = ()
    """Those of the `past` that were over the same ground."""


class Event(NamedTuple):
    name: str
    day: int
    place: str = ""
    text: str = ""
    is_public: bool = False


class InRegion(NamedTuple):
    first_day: int
    calendar: Calendar | None = None
    events: tuple[Event, ...] = ()
    """Those that hadn't come when the last journey ended, in order."""
    parts: tuple[PartInRegion, ...] = ()
    map: RegionMap | None = None
    """Only what the players know of."""
    past: tuple[Visit, ...] = ()
    positions: Mapping[str, Position] = {}
    """Of the places that are named here, by which one is still known if it is renamed."""
    handed_over: Mapping[str, str] = {}
    """How the last journey ended, to compare with any correction to it."""
    changes: tuple[str, ...] = ()
    waited: int = 0
    via: tuple[str, ...] = ()
    way: str = ""
    """These four are what the GM asked for, which a journey that replaces this one starts from."""
    as_written: str = ""
    """The fingerprint of the rest of the file, which tells whether it has been edited."""

    def campaign_day(self, day: int) -> int:
        return self.first_day + day - 1

    def date(self, day: int) -> str:
        """Of one of the journey's days. Without a calendar, it is the campaign's count."""
        day = self.campaign_day(day)
        return self.calendar.date(day) if self.calendar else f"campaign day {day}"

    def events_on(self, day: int) -> list[Event]:
        """The first day has those that came while they waited, too."""
        today = self.campaign_day(day)
        return [event for event in self.events if event.day == today or (day == 1 and event.day < today)]

    def without_secrets(self) -> "InRegion":
        events = tuple(event._replace(text="") for event in self.events if event.is_public)
        parts = tuple(PartInRegion(part.likeness, part.to, part.points) for part in self.parts)
        return InRegion(self.first_day, self.calendar, events, parts, self.map)


@cache
def _adapter() -> TypeAdapter[InRegion]:
    return TypeAdapter(InRegion)


def _read(value: object) -> InRegion:
    try:
        return _adapter().validate_json(str(value))
    except (ValueError, ZeroDivisionError):
        remedy = "Undo the change to it. Or delete the whole key, and the file is a journey in no campaign."
        raise invalid_value("this has been altered, and can't be read.", remedy) from None


_AS_TEXT: Any = Annotated[Any, read_with(_read, {"type": "string"})]
RegionKey = Annotated[InRegion | None, GetPydanticSchema(lambda _, handler: handler.generate_schema(_AS_TEXT))]
"""Only a route that has this key waits for its schema to be built."""
