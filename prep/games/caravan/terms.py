"""What a leg and a checklist come to, in numbers."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from prep.core.dice import Table
from prep.games.caravan import tables
from prep.games.caravan.checklist import cell
from prep.games.caravan.route import Leg, Party, Route, Special


class Terms(NamedTuple):
    """The conditions of a day's travel."""

    ticks: Mapping[str, str]
    columns: Mapping[str, int]
    modifier: int
    """The Standing Modifier, with the leg's own (ruling 13)."""
    d10: Table[int]
    party: Party
    mouths: int
    meal: int
    lost_its_transport: bool
    """What was ticked needs a Paca, and the last is gone (ruling 12)."""

    @property
    def is_left_on_foot(self) -> bool:
        return self.lost_its_transport and self.ticks.get("transport") == "on_foot"


def terms(
    route: Route, leg: Leg, changes: Mapping[str, str] = {}, party: Party | None = None, walks: bool = True
) -> Terms:
    """`changes` are checks changed on the road, and `party` is who is left if that has changed too.

    A party that has lost its Transport is On Foot, unless `walks` is off.
    """
    party = party or route.party
    ticks = {**route.ticks(leg), **changes}
    lost_its_transport = (
        route.party.pacas.size > party.pacas.size == 0
        and "transport" not in changes
        and ticks.get("transport", cell(ticks, "transport").whole) in tables.NEEDS_PACAS
    )
    if lost_its_transport and walks:
        ticks["transport"] = "on_foot"
    columns = {check: cell(ticks, check).column for check in tables.CHECKS}
    modifier = sum(columns.values()) + leg.modifier
    meal = tables.RATIONS_A_MOUTH[columns["pace"]] * party.mouths
    return Terms(ticks, columns, modifier, tables.d10(modifier), party, party.mouths, meal, lost_its_transport)


class PlacedSpecial(NamedTuple):
    """A Special, and when it comes."""

    name: str
    special: Special
    day: int
    due: int
    """It is played on the first morning when Remaining is this or less."""


def placed_specials(leg: Leg) -> list[PlacedSpecial]:
    """A leg's Specials in the order of play (rulings 4, 5 and 11)."""
    total = len(leg.specials)
    days = [
        special.day or (nth if leg.low_touch else -(-nth * leg.days // (total + 1)))
        for nth, special in enumerate(leg.specials, 1)
    ]
    order = sorted(range(total), key=days.__getitem__)
    return [
        PlacedSpecial(
            f"special {index + 1}", leg.specials[index], days[index], max(leg.days - days[index] + 1, total - at)
        )
        for at, index in enumerate(order)
    ]


def kits_called_for(route: Route) -> int:
    """Ruling 8. The Outfitting at departure is the one in force on the first leg."""
    if route.house_rules.trip == "leg":
        return kits_leg_by_leg(route)
    return kits_if_ticked(route, _outfitting(route, route.legs[0]))


def kits_if_ticked(route: Route, outfitting: int) -> int:
    """What one Outfitting column calls for, if it holds on every leg."""
    if route.house_rules.trip == "leg":
        return sum(tables.kits_for(outfitting, leg.days) for leg in route.legs)
    return tables.kits_for(outfitting, sum(leg.days for leg in route.legs))


def kits_leg_by_leg(route: Route) -> int:
    return sum(tables.kits_for(_outfitting(route, leg), leg.days) for leg in route.legs)


def _outfitting(route: Route, leg: Leg) -> int:
    return cell(route.ticks(leg), "outfitting").column


def kits_declared(route: Route) -> int:
    return kits_called_for(route) if route.supplies.road_kits is None else route.supplies.road_kits


def first_rations(route: Route) -> int | None:
    declared = route.supplies.rations
    return None if declared is None else declared + (route.legs[0].resupply.rations or 0)


def rent(route: Route) -> Fraction:
    return sum((rental.per_day for rental in route.supplies.rentals), Fraction())
