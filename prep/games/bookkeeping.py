"""What a system does between journeys: start a route, read the players' sheets, and carry the party on."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, Protocol

from prep.core.accounts import Accounts
from prep.core.english import json_number, sentence
from prep.core.errors import KeyPath, NotUnderstoodError
from prep.core.fields import Group
from prep.core.party import Party

Ticks = Mapping[str, frozenset[str]]
"""The options ticked on a sheet, by the row that they are in."""


class WayHome(NamedTuple):
    start: str
    """The place where the party stopped, if it has a name."""
    parts: list[dict[str, Any]]
    """The keys of each leg or stage, some of which may be blank."""
    keys: dict[KeyPath, Any]
    """The route's other keys that follow from having been this way."""
    remark: str
    is_in_camp: bool = False
    """It stopped part of the way along a leg or stage."""


class CarriedOn(NamedTuple):
    """What the next journey starts with."""

    keys: dict[str, Any]
    """The next route's keys, from `party` on."""
    remarks: Sequence[str] = ()
    reminder: str = ""
    """For a party that has come to the end of the route, and goes on to another."""


class Prepared(NamedTuple):
    text: str = ""
    """It is told to the players only if the GM says so."""
    notes: str = ""


class Ask(Protocol):
    def __call__(self, path: KeyPath, question: str, default: str = "", *, names: bool = False) -> str:
        """Put a question, and keep the answer at a path in the route. With `names`, commas make a list."""


def only_tick(ticks: Ticks, row: str) -> str | None:
    if len(ticks.get(row, ())) > 1:
        raise NotUnderstoodError(f'more than one box is ticked in row "{row}".', "Tick one.")
    return next(iter(ticks.get(row, ())), None)


def group_as_written(group: Group, noun: str) -> int | list[str]:
    """A group as a route gives it. Where only some have names, the others are numbered."""
    if not group.names:
        return group.size
    return [*group.names, *(f"{sentence(noun)} {nth}" for nth in range(len(group.names) + 1, group.size + 1))]


def without_blanks(data: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value is not None and value not in ("", [], {})}


def kept_keys(typed: Mapping[str, Any], keys: Iterable[str]) -> dict[str, Any]:
    return {key: typed[key] for key in keys if key in typed}


def supplies_as_written(party: Party, stocks: Iterable[str]) -> dict[str, Any]:
    rentals = [{"name": rental.name, "per_day": _in_decimals(rental.per_day)} for rental in party.rentals]
    keys = {key: party.stocks.get(key) for key in stocks} | {
        "purse": _in_decimals(party.purse),
        "cargo": dict(party.cargo),
    }
    return without_blanks(keys | {"rentals": rentals, "slips": dict(party.slips)})


def _in_decimals(money: Fraction | None) -> Fraction | int | float | None:
    """A third stays a fraction, so that nothing is rounded."""
    return json_number(money) if money is not None and money == round(money, 2) else money


def party_at_departure(party: Party, wounds: Iterable[tuple[str, str]], declared: Mapping[str, Any]) -> Party:
    """The party with the wounds and the supplies that a route gives it."""
    accounts = Accounts(party, {})
    accounts.change({"wounds": dict(wounds)})
    accounts.recount({key: value for key, value in declared.items() if key not in ("cargo", "rentals")})
    return accounts.party
