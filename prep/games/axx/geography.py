"""A region's roads and hexes as AX&X stages."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from math import ceil
from typing import Any, NamedTuple

from prep.core.english import fold, listing, number
from prep.core.played import Checkpoint, PlayedTurn
from prep.games.axx import tables
from prep.games.axx.faults import ground_faults
from prep.games.axx.ground import crossings, halts_between
from prep.games.axx.ledger import ticked_in
from prep.games.axx.pages.map import country
from prep.games.axx.route import ALONG, Route, Stage
from prep.games.bookkeeping import kept_keys, without_blanks
from prep.games.geography import Cut, Geography, HexStep, Keys, Piece, Run, prose_of
from prep.route.model import PartIdentity, PlaceInFile, Site
from prep.route.region_keys import RoadKeys

_TRUE_BOTH_WAYS = ("road", "beneath", "nights", "wild", "grazing", "threats", "pace", "guide", "carriers")
_COUNTED_FROM_THE_START = ("resupply", "storms", "safe", "wind")
_BOATS = "The boats"
_IN_BOATS = {
    "carriers": [{"name": _BOATS, "kind": "galley", "factor": Fraction(tables.BOATS, tables.OARS)}],
    "nights": tables.OPEN,
    "wind": None,
}
_FINEST = 120
"""A mile is cut into no more parts than this."""


class Road(RoadKeys, Stage):
    pass


class Stretch(NamedTuple):
    """One hex of a piece, or all of a piece that has one terrain."""

    piece: Piece
    terrain: str | None
    miles: Fraction
    is_a_whole_hex: bool


def _stretches(piece: Piece) -> list[Stretch]:
    road: Road = piece.road
    if not road.hexes:
        terrain = road.terrain if road.road == "overland" else None
        return [Stretch(piece, terrain, piece.miles, piece.is_hex and piece.miles == piece.road_miles)]
    near, far = sorted((piece.start * road.total_miles, piece.end * road.total_miles))
    lengths = (min(far, road.hex_miles * (nth + 1)) - max(near, road.hex_miles * nth) for nth in range(len(road.hexes)))
    found = [Stretch(piece, *each, each[1] == road.hex_miles) for each in zip(road.hexes, lengths, strict=True)]
    return [each for each in (found if piece.start < piece.end else reversed(found)) if each.miles > 0]


def _conditions(piece: Piece) -> dict[str, Any]:
    keys = kept_keys(piece.keys, _TRUE_BOTH_WAYS) | ({"safe": True} if piece.road.safe is True else {})
    if piece.is_as_written:
        keys |= kept_keys(piece.keys, (*_COUNTED_FROM_THE_START, *(() if piece.was_traveled else ["overrides"])))
    return keys


def _stages(run: Run) -> list[list[Stretch]]:
    """As few as can be. A stage is whole hexes of one size, or else miles of one terrain."""

    def kind(stretch: Stretch) -> object:
        is_listed = stretch.is_a_whole_hex and stretch.terrain
        return _conditions(stretch.piece), stretch.miles if is_listed else stretch.terrain

    return [list(alike) for _, alike in groupby((each for piece in run.pieces for each in _stretches(piece)), kind)]


def _cut(run: Run) -> list[Cut]:
    cuts, waiting, start = list[Cut](), list(run.specials()), Fraction()
    for stretches in _stages(run):
        first, end = stretches[0], start + sum(each.miles for each in stretches)
        pieces = [next(same) for _, same in groupby((each.piece for each in stretches), id)]
        miles = max((end - start).limit_denominator(_FINEST), Fraction(1, _FINEST))
        length: dict[str, Any] = {"terrain": first.terrain, "miles": _typed(miles)}
        if first.is_a_whole_hex and first.terrain:
            size = None if first.miles == tables.HEX_MILES else _typed(first.miles)
            length, miles = (
                {"hexes": ", ".join(str(each.terrain) for each in stretches), "hex_miles": size},
                end - start,
            )
        here, waiting = [each for each in waiting if each.at <= end], [each for each in waiting if each.at > end]
        specials = [
            {**each.keys, "hex": None, "mile": _typed(min((each.at - start).limit_denominator(_FINEST), miles))}
            for each in here
        ]
        keys = prose_of(pieces) | length | _conditions(first.piece)
        keys["specials"] = list(map(without_blanks, specials))
        keys["halt"] = (end == run.miles and stretches[-1].piece.road.halt) or None
        cuts.append(Cut(without_blanks(keys), end, [each.known_as for each in here]))
        start = end
    return cuts


def _typed(miles: Fraction) -> str:
    return number(miles) if miles == round(miles, 2) else str(miles)


class _Clock:
    def __init__(self, route: Route) -> None:
        self._route = route
        self._miles_a_day: dict[object, Fraction] = {}

    def __call__(self, runs: Sequence[Run]) -> Fraction:
        """A halt wastes the rest of its day (ruling 2)."""
        stages = [stage for run in runs for stage in _stages(run)]
        days = Fraction()
        for stage, following in pairwise([*stages, []]):
            days += sum(each.miles / self._speed(each) for each in stage)
            road = stage[-1].piece.road
            if following and halts_between(self._route, road, _as_entered(following[0].piece)):
                days = Fraction(ceil(days))
        return days

    def _speed(self, stretch: Stretch) -> Fraction:
        road = stretch.piece.road
        wind = road.wind if stretch.piece.is_as_written and road.wind != "none" else None
        keys = {
            "road": road.road,
            "terrain": stretch.terrain,
            "pace": road.pace,
            "carriers": road.carriers,
            "wind": wind,
        }
        if (alike := tuple(keys.values())) not in self._miles_a_day:
            alone = PlaceInFile((PartIdentity(Site(0), 0, "1", "", ""),), 1, None)
            (crossing,) = crossings(
                self._route.with_itinerary([Stage.model_construct(miles=Fraction(1), **keys)], alone)
            )
            self._miles_a_day[alike] = 1 / crossing.days_at(crossing.pace)
        return self._miles_a_day[alike]


def _as_entered(piece: Piece) -> Stage:
    road: Stage = piece.road
    return road if piece.is_as_written else road.model_copy(update={"resupply": road.resupply.model_construct()})


def _hex_step(route: Route, step: HexStep) -> Keys | None:
    """A party that has an airship flies, and one that has a ship or a galley can cross water."""
    roads = {carrier.road for carrier in route.party.carriers}
    if "air" in roads:
        return {"road": "air", "miles": step.miles}
    if step.line or step.terrain != "sea":
        return {"terrain": step.line or step.terrain, "miles": step.miles}
    at_sea = {"road": "sea", "miles": step.miles}
    return at_sea if "sea" in roads else at_sea | _IN_BOATS if step.is_afloat else None


def _as_left(route: Route, now: Checkpoint, road: Keys) -> Keys:
    """Without its vessel the party rows, or walks (ruling 22). It may have set out that way on this stage."""
    crossing = crossings(route)[max(now.part, 0)]
    stage, has_lost_it = crossing.stage, crossing.vessels <= now.trip.wear.gone
    if stage.road == "sea" and (has_lost_it or crossing.vessels == {_BOATS}):
        return {**road, **_IN_BOATS}
    if fold(str(road.get("road"))) == "air" and has_lost_it:
        kept = {key: value for key, value in road.items() if key not in ("carriers", "storms", "wind", "guide")}
        return kept | {"road": "overland", "terrain": stage.beneath if stage.road == "air" else stage.terrain}
    return road


def _look(road: Road) -> tuple[str, str, str]:
    length = f"{number(road.total_miles)} miles"
    if road.road != "overland":
        return road.road, road.road, f"{length} {ALONG[road.road]}"
    terrains = list(dict.fromkeys(str(terrain) for terrain, _ in road.stretches))
    usual = str(max(road.stretches, key=lambda each: each[1])[0]).partition("_or_")[0]
    line = "wilderness" if tables.TERRAINS[usual].wild else usual
    return line, country(usual), f"{length} of {listing(terrains).replace('_', ' ')}"


def _specials_met(route: Route, turns: Sequence[PlayedTurn]) -> Iterator[tuple[int, int]]:
    reached = turns[-1].after
    for part, stage in enumerate(route.stages[: reached.part + 1]):
        for nth, special in enumerate(stage.specials):
            if reached.has_reached_the_end_of(part) or stage.mile_of(special) <= (reached.done or 0):
                yield part, nth


def _plans_after(route: Route, turns: Sequence[PlayedTurn], habits: Keys, has_arrived: bool) -> Keys:
    """If they turn aside, they keep to the pace of the stage that they were on."""
    if has_arrived:
        return {}
    last = turns[-1]
    stage = ticked_in(last.after).laid_over(route).stages[last.after.part]
    spent = ["give_up"] if last.after.trip.wear.gave_up else []
    return without_blanks({"pace": route.pace_on(stage), "spent": spent})


GEOGRAPHY = Geography[Route](
    road_model=Road,
    road_faults=ground_faults,
    miles=lambda road: road.total_miles,
    specials_at=lambda road: [road.mile_of(special) / road.total_miles for special in road.specials],
    hex_step=_hex_step,
    by_sea={"road": "sea"},
    supplies_for=lambda route, days: {"rations": max(route.supplies.rations or 0, days * route.party.travelers.size)},
    clock=_Clock,
    cut=_cut,
    look=_look,
    specials_met=_specials_met,
    as_left=_as_left,
    plans_after=_plans_after,
)
