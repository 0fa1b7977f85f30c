"""Where in a region a journey has left the party."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from prep.campaign.next_route import typed_parts
from prep.core.errors import BadInputError, Fault
from prep.core.fields import quote_value
from prep.core.hexes import Position
from prep.files.edit import as_yaml_scalars
from prep.games.bookkeeping import without_blanks
from prep.games.geography import BrokenOff
from prep.play.journey import Journey
from prep.region.past import Renamed, grounds_of, passages_within, points_along, share_done
from prep.region.region import Node, Region, Road, nearest_names
from prep.route.in_region import Link, Passage


class Step(NamedTuple):
    """Along a link, from a share of it to its end."""

    link: Link
    start: Fraction = Fraction(0)
    own_road: Road | None = None
    """For the road that the party is in the middle of, which the region may not have, or may have otherwise."""


class Spot(NamedTuple):
    node: Node | None
    """None in the middle of a link."""
    place: str = ""
    ways_on: tuple[Step, ...] = ()
    """From the middle of a link: onward, and back."""
    broken_off: BrokenOff | None = None
    at: Position | None = None


class UnknownPlaceError(BadInputError):
    """The party is at the end of a part that the GM added, and the region has no such place."""


def spot_at(region: Region, place: str) -> Spot:
    return Spot(region.node_of(place), place, at=region.position(place))


def spot_after(journey: Journey, region: Region) -> Spot:
    """After its last logged day, or where it sets out."""
    route, part = journey.route, max(journey.now.part, 0)
    share, ground = share_done(journey, part), grounds_of(journey, region)[part]
    assert route.region
    names = Renamed(route.region, region)
    start, end = (
        names.place(route.place_after(part - 1) if part else route.origin),
        names.place(route.place_after(part)),
    )
    if place := (end if share == 1 else "" if share else start):
        return spot_at(region, place)
    if ground and ground.passages:
        behind, miles = passages_within(ground.passages, Fraction(), share), sum(each.miles for each in ground.passages)
        link, along = (
            (behind[-1].link, behind[-1].end) if behind else (ground.passages[0].link, ground.passages[0].start)
        )
        if (ends := region.ends_of(link)) and (link.road is None or region.road_of(link) or along in (0, 1)):
            (at, *_) = points_along(region, [Passage(link, Fraction(1), along, along)]) or [None]
            broken_off = BrokenOff(route.parts[part], Fraction(miles))
            if along in (0, 1):
                return Spot(ends[int(along)], "", (), broken_off, at)
            road = _as_left(journey, region, region.road_of(link))
            return Spot(None, "", (Step(link, along, road), Step(link.reversed(), 1 - along, road)), broken_off, at)
    if share < 1 and (ways_on := tuple(_off_the_regions_roads(journey, region, part, share, start, end))):
        known = [complex(*at) for name in (start, end) if name and (at := region.position(name))]
        point = known[0] + (known[-1] - known[0]) * float(share) if known else None
        return Spot(None, "", ways_on, at=None if point is None else (point.real, point.imag))
    to, noun = route.place_after(part), route.part_noun
    cause = f"the region has no place called {quote_value(to)}." if to else f"this {noun} doesn't say where it ends."
    guess = f" {nearest_names(to, region.places)}" if to else ""
    remedy = f"Give it a `to` that is in {region.path}, or add the place there.{guess}"
    raise UnknownPlaceError(
        *journey.source.document.error([Fault((*route.part_path(part), "to"), cause, remedy)]).problems
    )


def _as_left(journey: Journey, region: Region, road: Road | None) -> Road | None:
    keys = road and region.geography.as_left(journey.route, journey.now, road.keys)
    if not (road and keys) or keys is road.keys:
        return road
    keys = without_blanks(as_yaml_scalars(keys))
    return road._replace(model=region.geography.road_model.model_validate(keys), keys=keys)


def _off_the_regions_roads(
    journey: Journey, region: Region, part: int, share: Fraction, start: str, end: str
) -> Iterator[Step]:
    """The part itself is their road, to whichever of its ends are places."""
    typed = {key: value for key, value in typed_parts(journey.source)[part].items() if value is not None}
    keys = {key: value for key, value in typed.items() if key not in ("to", "played", "ticked", "seed", "specials")}
    keys |= {"between": [start or "?", end or "?"]}
    model = region.geography.road_model.model_validate(keys)
    road = _as_left(journey, region, Road(Link(start, end, model.name, -1), model, keys))
    assert road
    if end:
        yield Step(road.link, share, road)
    if start and share:
        yield Step(road.link.reversed(), 1 - share, road)
