"""A region's roads as caravan legs (ruling 14)."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import Annotated, Any, NamedTuple

from prep.core.english import count, spoken
from prep.core.errors import Fault, KeyPath
from prep.core.fields import amount, choice
from prep.core.played import PlayedTurn
from prep.core.remedies import AddTheKey
from prep.games.bookkeeping import kept_keys, without_blanks
from prep.games.caravan import tables
from prep.games.caravan.checklist import cell
from prep.games.caravan.pages.map import country
from prep.games.caravan.route import MOST_TRAVEL_DAYS, Leg, Route, card_row, travel_days
from prep.games.caravan.terms import placed_specials
from prep.games.caravan.way_home import length_keys
from prep.games.geography import Cut, Geography, HexStep, Keys, Piece, Run, most_of, prose_of
from prep.route.region_keys import RoadKeys

_TRUE_BOTH_WAYS = ("flavor", "modifier", "low_touch", "threats", "checklist")
_TYPES = {"mountains": "mountain"}


class Road(RoadKeys, Leg):
    public_keys = (*Leg.public_keys, "miles", "road")

    distance: Annotated[str, card_row(tables.DISTANCE)] = ""
    terrain: Annotated[str, card_row(tables.TERRAIN)] = ""
    threat: Annotated[str, card_row(tables.THREAT)] = "standard"
    miles: Annotated[Fraction | None, amount(0, 20_000)] = None
    road: Annotated[str, choice("overland", "sea", land="overland")] = "overland"

    @property
    def going(self) -> str:
        return "road" if self.road == "sea" else self.terrain


class Card(NamedTuple):
    """The Route Card of each of the equal legs that some ground is cut into."""

    legs: int
    distance: str
    terrain: str
    threat: str
    days: int

    @property
    def all_days(self) -> int:
        return self.legs * self.days


def _miles(road: Road) -> Fraction:
    return road.miles or Fraction(tables.MILES_UP_TO[road.distance])


def _card_by_miles(miles: Fraction, terrain: str, threat: str) -> Card:
    legs = ceil(miles / tables.MILES_UP_TO["long"])
    distance = next(name for name, most in tables.MILES_UP_TO.items() if miles <= most * legs)
    return Card(legs, distance, terrain, threat, travel_days(distance, terrain, threat))


def _card_of(road: Road) -> Card:
    card = _card_by_miles(_miles(road), road.going, road.threat)
    return card._replace(days=road.travel_days) if road.travel_days else card


def _by_sea_and_land(run: Run) -> list[Run]:
    runs: list[list[Piece]] = []
    for piece in run.pieces:
        if not runs or runs[-1][-1].road.road != piece.road.road:
            runs.append([])
        runs[-1].append(piece)
    return [Run(pieces, None if nth else run.broken_off) for nth, pieces in enumerate(runs)]


def _days_of_each_leg(run: Run) -> tuple[Card, list[int]]:
    """What is left of a leg that was broken off takes its share of that leg's days."""
    first, *others = run.pieces
    if others or first.is_hex:
        terrain = most_of(run.pieces, lambda road: road.going, tables.TERRAIN.__getitem__)
        threat = most_of(run.pieces, lambda road: road.threat, tables.THREAT.__getitem__)
        card = _card_by_miles(run.miles, terrain, threat)
    else:
        card = _card_of(first.road)
    days = card.all_days if others or first.is_hex else ceil(card.all_days * abs(first.end - first.start))
    if run.broken_off:
        leg, miles = run.broken_off
        assert isinstance(leg, Leg)
        at_that_rate = ceil(leg.days * run.miles / miles)
        if not (others or first.is_hex):
            days = at_that_rate
        elif (leg.terrain, leg.threat) == (card.terrain, card.threat) or run.miles <= miles:
            days = min(days, at_that_rate)
    if days == card.all_days:
        return card, [card.days] * card.legs
    legs = ceil(days / (card.days if card.legs > 1 else MOST_TRAVEL_DAYS))
    return card, [(days + nth) // legs for nth in range(legs)]


def _days(runs: Sequence[Run]) -> Fraction:
    return Fraction(sum(sum(_days_of_each_leg(each)[1]) for run in runs for each in _by_sea_and_land(run)))


def _cut(whole: Run) -> list[Cut]:
    cuts: list[Cut] = []
    for run in _by_sea_and_land(whole):
        before = cuts[-1].end if cuts else 0
        card, lengths = _days_of_each_leg(run)
        a_day, gone = run.miles / sum(lengths), 0
        waiting = [(min(max(ceil(each.at / a_day), 1), sum(lengths)), each) for each in run.specials()]
        for days in lengths:
            here = [(day - gone, each) for day, each in waiting if gone < day <= gone + days][:days]  # Ruling 5.
            length = {"distance": card.distance}
            keys = prose_of(run.pieces) | {
                **(length if days == travel_days(*card[1:4]) else length_keys(days, card.terrain, card.threat)),
                "terrain": card.terrain,
                "threat": card.threat,
                **_conditions(run, is_first=not gone),
                "specials": [{**each.keys, "day": day} for day, each in here],
            }
            gone += days
            keys |= {"description": "", "scenes": {}} if gone > days else {}
            cuts.append(Cut(without_blanks(keys), before + a_day * gone, [each.known_as for _, each in here]))
    return cuts


def _conditions(run: Run, is_first: bool) -> dict[str, Any]:
    kind, first = most_of(run.pieces, lambda road: road.flavor.type), run.pieces[0]
    usual = max((piece for piece in run.pieces if piece.road.flavor.type == kind), key=lambda piece: piece.miles)
    checks = usual.road.checklist.given()
    if first.road.road == "sea":
        checks["transport"] = "hired"
    if all(piece.was_traveled for piece in run.pieces) and cell(checks, "knowledge").column != tables.A:
        checks["knowledge"] = "prior_trip"
    keys = kept_keys(usual.keys, _TRUE_BOTH_WAYS) | {"checklist": checks}
    if first.road.road == "sea" and not kind:
        keys["flavor"] = {**first.road.flavor.given(), "type": "sea"}
    if is_first and first.is_as_written:
        keys |= kept_keys(first.keys, ["resupply"] if first.was_traveled else ["resupply", "overrides"])
    return keys


def _faults(road: Road, path: KeyPath) -> Iterator[Fault]:
    if road.distance and road.miles is not None:
        yield Fault((*path, "miles"), "miles stand for distance, and this road has both.", "Remove one of them.")
    elif not (road.distance or road.miles):
        yield Fault(path, "this road has no length.", "Add distance: short, standard or long. Or give its miles.")
    elif not road.going:
        yield Fault((*path, "terrain"), "this key is missing.", AddTheKey("terrain"))
    else:
        days = _card_of(road).all_days
        length = f"this road is {count(days, 'Travel Day')}"
        if len(road.specials) > days:
            yield Fault((*path, "specials"), f"{length} and has {len(road.specials)} Specials.", "Move one to another.")
        for nth, special in enumerate(road.specials):
            if special.day and special.day > days:
                cause = f"{length}, so it has no day {special.day}."
                yield Fault((*path, "specials", nth, "day"), cause, f"Use {days} or less.")


def _specials_at(road: Road) -> list[Fraction]:
    """Each is in the middle of its day."""
    days = _card_of(road).all_days
    by_name = {each.name: each.day for each in placed_specials(road.model_copy(update={"travel_days": days}))}
    return [Fraction(2 * by_name[f"special {nth + 1}"] - 1, 2 * days) for nth in range(len(road.specials))]


def _hex_step(route: Route, step: HexStep) -> Keys | None:
    if step.terrain == "sea" and not step.line:
        return {"miles": step.miles, "road": "sea"} if step.is_afloat else None
    kind = _TYPES.get(step.terrain, step.terrain)
    return {"miles": step.miles, "terrain": step.line or "wilderness", "flavor": {"type": kind}}


def _look(road: Road) -> tuple[str, str, str]:
    words = ["by sea" if road.road == "sea" else road.terrain, spoken(road.flavor.type)]
    words += [] if road.threat == "standard" else [road.threat]
    line, terrain = ("sea", "sea") if road.road == "sea" else (road.terrain, country(road))
    return line, terrain, ", ".join(filter(None, words))


def _specials_met(route: Route, turns: Sequence[PlayedTurn]) -> Iterator[tuple[int, int]]:
    for part, name in (turn.place for turn in turns):
        if name.startswith("special"):
            yield part, int(name.split()[1]) - 1


def _plans_after(route: Route, turns: Sequence[PlayedTurn], habits: Keys, has_arrived: bool) -> Keys:
    """A cart or a mount is theirs until they say otherwise. The rest, and a hired ride, last for the trip."""
    logged = (route.legs[part].played.get(name) for part, name in (turn.place for turn in turns))
    checklists = (route.checklist, *(day.checklist for day in logged if day and day.checklist))
    owned = [each.transport for each in checklists if each.transport not in (None, "hired")]
    transport = {"transport": owned[-1]} if owned else {}
    if has_arrived:
        usual = route.checklist.model_validate(habits.get("checklist") or {})
        return without_blanks({"checklist": usual.given() | transport})
    trip, is_a_new_trip = turns[-1].after.trip, route.house_rules.trip == "leg" and turns[-1].after.done is None
    spent = (
        []
        if is_a_new_trip
        else [name for name, is_spent in (("flee", trip.fled), ("preview", trip.previewed)) if is_spent]
    )
    return without_blanks(
        {"checklist": route.checklist.given() | transport | dict(trip.changed_checks), "spent": spent}
    )


def _fitted(first: Route, keys: Keys) -> Keys:
    """A party that has lost its last Paca is On Foot until it gains one (ruling 12)."""
    checks = first.checklist.model_validate(keys.get("checklist") or {}).given()
    if keys["party"].get("pacas"):
        transport = first.checklist.transport if checks.get("transport") == "on_foot" else checks.get("transport")
    else:
        transport = (
            "on_foot" if first.party.pacas.size and checks.get("transport") != "hired" else checks.get("transport")
        )
    if transport == checks.get("transport"):
        return keys
    return {**keys, "checklist": without_blanks(checks | {"transport": transport})}


def _supplies_for(route: Route, days: int) -> Keys:
    mouths = route.party.travelers.size + route.party.pacas.size
    return {"rations": max(route.supplies.rations or 0, days * mouths)}


GEOGRAPHY = Geography[Route](
    road_model=Road,
    road_faults=_faults,
    miles=_miles,
    specials_at=_specials_at,
    hex_step=_hex_step,
    by_sea={"road": "sea"},
    supplies_for=_supplies_for,
    clock=lambda route: _days,
    cut=_cut,
    look=_look,
    specials_met=_specials_met,
    plans_after=_plans_after,
    fitted=_fitted,
)
