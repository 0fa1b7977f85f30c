"""Where the party can go, and the really different ways to one place, with their odds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any, NamedTuple

from pydantic import ValidationError

from prep.core.english import count, listing, spoken
from prep.core.errors import BadInputError, refusal
from prep.core.fields import quote_value
from prep.core.hexes import Hex, neighbors
from prep.core.remedies import Advice, GoBy
from prep.engine.forecast import Forecast, forecasts
from prep.files.document import faults_in
from prep.files.edit import as_yaml_scalars
from prep.games.geography import most_of
from prep.odds.report import Odds, odds_of
from prep.play.journey import Outlook
from prep.play.report import Report
from prep.region.campaign import Standing
from prep.region.network import Network, Path
from prep.region.parts import PartOfPath, parts_along
from prep.region.past import Past
from prep.region.region import Node, Region, Road, nearest_names, the_one_called
from prep.region.search import nearest, paths_through
from prep.route.in_region import Event, InRegion
from prep.route.part_list import MOST_PARTS, graph_of
from prep.route.region_keys import JUNCTION

MOST_WAYS, NEAREST = 3, 15
LONGEST, MOST_SHARED = 1.6, 0.5
"""A way is offered if it takes at most so many times the best's days, and shares at most this much with another."""
_LONG_ON_HEXES = 10
"""Steps. A longer way also shares the hexes that it runs beside."""


class Way(NamedTuple):
    name: str
    parts: Sequence[PartOfPath]
    days: int
    """If nothing goes wrong."""
    outlook: Outlook
    odds: Forecast

    @property
    def via(self) -> list[str]:
        return [part.to for part in self.parts[:-1] if part.to]

    @property
    def in_words(self) -> str:
        """Each leg or stage, with its length and its ground."""
        drawn = (self.outlook.game.pages.stretch(self.outlook.route, nth) for nth in range(len(self.parts)))
        return "; ".join(
            f"{part.in_words} ({each.distance}, {each.caption.replace(' · ', ', ').lower()}{_specials(part)})"
            for part, each in zip(self.parts, drawn, strict=True)
        )

    def in_time(self, event: Event, first_day: int) -> float:
        return (
            min(sum(chance for days, chance in self.odds.days.items() if first_day + days - 1 <= event.day), 1.0) + 0.0
        )


def _specials(part: PartOfPath) -> str:
    return f", {count(len(specials), 'Special')}" if (specials := part.keys.get("specials")) else ""


def revealed_by(way: Way, past: Past) -> list[str]:
    """The hidden places that it would put on the players' map or, if there are none, the hidden roads."""
    links = [past.region.as_written(passage.link) for part in way.parts for passage in part.passages]
    before, after = past.as_known(), past.as_known([part.to for part in way.parts], links)
    known_roads = {road.link for road in before.roads}
    places = [name for name in after.places if name not in before.places]
    return places or [road.label for road in after.roads if road.link not in known_roads]


class Choice(NamedTuple):
    goal: str
    ways: Sequence[Way]
    """The fewest mean days first."""


def nearest_places(standing: Standing) -> list[tuple[str, int]]:
    """Each with its days if nothing goes wrong."""
    network = Network(standing.past.as_known(), standing.party, standing.spot)
    return nearest(network, NEAREST)


def ways_to(standing: Standing, place: str, via: Sequence[str] = ()) -> Choice:
    region = standing.region
    goal, *between = [place_called(region, place), *(_place_or_road(region, name) for name in via)]
    assert isinstance(goal, str)
    places = [goal, *(end for each in between for end in (each.link[:2] if isinstance(each, Road) else [each]))]
    secret = {name for name in places if region.places[name].hidden}
    roads = [road.link for road in region.roads if road in between or not secret.isdisjoint(road.link[:2])]
    known = standing.past.as_known(places, roads)
    network = Network(known, standing.party, standing.spot)
    stops: list[Node | Road] = [each if isinstance(each, Road) else region.node_of(each) for each in (*between, goal)]
    if not (paths := list(_really_different(network, paths_through(network, stops)))):
        raise _no_way(standing, goal, stops)
    by_way = [parts_along(network, standing.past, path, goal) for path in paths]
    outlooks = [_outlook(standing, goal, parts) for parts in by_way]
    odds = forecasts([outlook.rules for outlook in outlooks], region.game.odds.question)
    days = [ceil(network.days(path)) for path in paths]
    ways = map(Way, _names(network, paths, by_way), by_way, days, outlooks, odds)
    return Choice(goal, sorted(ways, key=lambda way: round(way.odds.mean_days, 9)))


def place_called(region: Region, typed: str) -> str:
    names = [name for name, place in region.places.items() if place.kind != JUNCTION]
    if name := the_one_called(typed, region.places):
        return name
    raise refusal(region.path, f"there is no place called {quote_value(typed)}.", nearest_names(typed, names))


def _place_or_road(region: Region, typed: str) -> str | Road:
    """Of several roads that have one name, it is the first."""
    roads = {road.label: road for road in reversed(region.roads)}
    roads |= {f"{road.link.end} – {road.link.start}": road for road in region.roads if not road.link.road}
    if name := the_one_called(typed, region.places) or the_one_called(typed, roads):
        return name if name in region.places else roads[name]
    cause = f"there is no place or road called {quote_value(typed)}."
    raise refusal(region.path, cause, nearest_names(typed, [*region.places, *roads]))


def _really_different(network: Network, paths: Sequence[Path]) -> Iterator[Path]:
    kept: list[set[object]] = []
    fewest = float(network.days(paths[0])) if paths else 0
    for path in (path for path in paths if network.days(path) <= max(LONGEST * fewest, fewest + 1)):
        ground = [network.end_of(step) if step.link.road is None else step.link for step in path]
        days = list(map(network.days_of_step, path))
        shared = (sum(each for at, each in zip(ground, days, strict=True) if at in other) for other in kept)
        if len(kept) < MOST_WAYS and all(each <= MOST_SHARED * sum(days) for each in shared):
            hexes = [at for at in ground if isinstance(at, Hex)] if len(path) > _LONG_ON_HEXES else []
            kept.append({*ground, *(cell for at in hexes for cell in neighbors(at, network.region.keys.hex_layout))})
            yield path


def _names(network: Network, paths: Sequence[Path], by_way: Sequence[Sequence[PartOfPath]]) -> list[str]:
    """Each by the first thing that no other has: a place, a road, the country, or a hex."""

    def names_by_kind(path: Path, parts: Sequence[PartOfPath]) -> list[list[str]]:
        pieces, look = list(map(network.piece, path)), network.region.geography.look
        line, country = most_of(pieces, lambda road: look(road)[:2])
        ground = f"Through the {spoken(country)}" if line == "wilderness" else f"By {line}"
        road, places = most_of(pieces, lambda road: road.name), [part.to for part in parts[:-1] if part.to]
        middle = path[(len(path) - 1) // 2].link
        return [
            [f"By {place}" for place in places],
            [f"By {listing(places)}"] if 0 < len(places) <= 2 else [],
            [f"By {road}"] if road else [],
            [ground],
            [f"{ground}, by hex {middle.end}"] if middle.road is None else [],
        ]

    every = list(map(names_by_kind, paths, by_way))

    def name(own: list[list[str]]) -> str:
        alone = (each for kind, names in enumerate(own) for each in names if sum(each in o[kind] for o in every) == 1)
        return next(alone, own[3][0])

    names = list(map(name, every))
    return [
        each if names.count(each) == 1 else f"{each} ({names[: at + 1].count(each)})" for at, each in enumerate(names)
    ]


def _outlook(standing: Standing, goal: str, parts: Sequence[PartOfPath]) -> Outlook:
    """Who is met changes no odds, so the Threat tables aren't read."""
    game, model = standing.region.game, standing.region.game.file.model
    cause, remedy = f"the way to {goal} is too long for one journey.", "Go to a place on the way first."
    if len(parts) > MOST_PARTS:
        raise refusal(standing.region.path, cause, remedy)
    listed = [{key: value for key, value in part.keys.items() if key != "threats"} for part in parts]
    keys = {**standing.keys, "threats": None, "from": standing.spot.place, model.parts_key: listed}
    try:
        typed = model.model_validate(as_yaml_scalars(keys)).model_copy(update={"region": InRegion(standing.day)})
    except ValidationError as error:
        raise refusal(standing.region.path, f"{cause} In it, {next(faults_in(error)).cause}", remedy) from None
    graph = graph_of(typed)
    if fault := next(iter(game.file.faults(graph.overview())), None):
        raise refusal(
            standing.region.path, f"on the way to {goal}, {fault.cause}", fault.advice if fault.path[1:] else remedy
        )
    ledger = game.rules.ledger(graph.route)
    return Outlook(game, graph.route, ledger.rules, 0, ledger.first_rations, float(ledger.start.party.rent))


def _no_way(standing: Standing, goal: str, stops: Sequence[Node | Road]) -> BadInputError:
    region, spot = standing.region, standing.spot
    if all(stop == spot.node for stop in stops):
        return refusal(
            region.path, f"the party is at {goal} already.", "Name another place, or one to go by on a round trip."
        )
    cause = f"there is no way from {standing.where} to {goal}"
    if paths := Network(region, standing.party, spot).several_paths(stops):
        known = standing.past.as_known([goal])
        roads = [road for step in paths[0] if (road := region.road_of(step.link)) and road not in known.roads]
        places = [end for road in roads for end in road.link[:2] if end not in known.places]
        hidden = list(dict.fromkeys(places or [road.label for road in roads]))
        return refusal(region.path, f"{cause} but by {listing(hidden)}, which they haven't found.", GoBy(tuple(hidden)))
    both_ways = replace(region, roads=[road._replace(one_way=False) for road in region.roads])
    if paths := Network(both_ways, standing.party, spot).several_paths(stops):
        roads = [
            road for step in paths[0] if (road := region.road_of(step.link)) and road.one_way and road.link != step.link
        ]
        return refusal(
            region.path, f"{cause}: {listing(road.label for road in roads)} runs only the other way.", "Add a road."
        )
    if "sea" in region.hex_map.terrains.values() and region.places[goal].hex:
        return refusal(
            region.path, f"{cause} on land.", "Water needs a road by sea, or in AX&X a vessel of the party's."
        )
    return refusal(region.path, f"{cause}: no roads join them.", Advice.ADD_A_ROAD)


# As JSON has it.


@dataclass(frozen=True)
class NearPlace(Report):
    name: str
    days: int


@dataclass(frozen=True)
class WayThere(Odds):
    name: str
    via: list[str]
    days: int
    in_time: dict[str, float]


@dataclass(frozen=True)
class Ways(Report):
    at: str
    campaign_day: int
    date: str | None
    places: list[NearPlace] | None = None
    ways: list[WayThere] | None = None

    def as_json(self) -> dict[str, Any]:
        return {key: value for key, value in super().as_json().items() if value is not None or key == "date"}


def events_ahead(standing: Standing) -> list[Event]:
    """Of several that have one name, the next."""
    ahead = (event for event in reversed(standing.region.events) if event.day >= standing.day)
    return sorted({event.name: event for event in ahead}.values(), key=lambda event: event.day)


def report_of(standing: Standing, choice: Choice | None) -> Ways:
    calendar = standing.region.calendar
    here = standing.where, standing.day, calendar.date(standing.day) if calendar else None
    if choice is None:
        return Ways(*here, places=[NearPlace(*each) for each in nearest_places(standing)])

    def there(way: Way) -> WayThere:
        in_time = {event.name: way.in_time(event, standing.day) for event in events_ahead(standing)}
        return WayThere(
            **vars(odds_of(way.outlook, way.odds)), name=way.name, via=way.via, days=way.days, in_time=in_time
        )

    return Ways(*here, ways=list(map(there, choice.ways)))
