"""The party as one value, in every game, and the one function that changes it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from prep.core.changes import BEAST_KINDS, EVERYONE, GROUPS, HEALED, NOUNS, GroupChange
from prep.core.english import count, fold, listing, sentence, spoken
from prep.core.errors import Fault
from prep.core.fields import Group

EATEN = ("rations", "alcohol", "feed")
"""If one of these is not declared, a gain doesn't say how much of it there is."""
_HIRED_AS = frozenset({"guide", "driver", "porter", "porters", "guard", "guards"})


class Carrier(NamedTuple):
    """One beast, cart or vessel, and its condition."""

    name: str
    kind: str
    factor: Fraction | None = None
    load: str = ""
    feed: int = 1
    body: int = 0
    carries: int = 1
    lame: int = 0
    """Days still to go."""
    shod: bool = True
    winded: bool = False
    led: bool = False

    @property
    def is_sound(self) -> bool:
        return self.shod and not (self.lame or self.led)


class Rental(NamedTuple):
    name: str
    per_day: Fraction


class Party(NamedTuple):
    travelers: Group
    hirelings: Group = Group()
    pacas: Group = Group()
    carriers: tuple[Carrier, ...] = ()
    guide: Mapping[str, str | int] = {}
    """A name and bonuses, where the game has a guide who rolls."""
    stocks: Mapping[str, int] = {}
    """Only those that are declared."""
    cargo: Mapping[str, int] = {}
    """The room that is `used`, and the `capacity`."""
    purse: Fraction | None = None
    rentals: tuple[Rental, ...] = ()
    wounds: Mapping[str, str] = {}
    slips: Mapping[str, Mapping[str, str]] = {}
    """What each traveler last declared, by their folded name."""
    marks: int = 0
    """Those that are filled on the Count."""

    @property
    def mouths(self) -> int:
        return self.travelers.size + self.hirelings.size + self.pacas.size

    @property
    def rent(self) -> Fraction:
        return sum((rental.per_day for rental in self.rentals), Fraction())

    @property
    def names(self) -> list[str]:
        groups = (self.travelers, self.hirelings, self.pacas)
        return [*(name for group in groups for name in group.names), *(carrier.name for carrier in self.carriers)]


class UnknownName(Fault):
    """It names someone who is not in the party."""


class Changed(NamedTuple):
    party: Party
    made: dict[str, Any]
    """The change, less whatever can't be."""
    faults: list[Fault]


def apply_change(party: Party, change: Mapping[str, Any], nouns: Mapping[str, str] = NOUNS) -> Changed:
    """Gains and losses by the keys of `change`, `wounds` and `rent`. Rent and wounds go with whoever leaves."""
    after, made, faults = party, dict[str, Any](), list[Fault]()
    for key, amount in change.items():
        if key in GROUPS:
            group, made[key] = _change_group(after, key, amount, faults)
            after = after._replace(**dict[str, Any]({key: group}))
        elif key in BEAST_KINDS:
            carriers, made[key] = _change_beasts(after.carriers, key, amount, faults)
            after = after._replace(carriers=carriers)
        elif key == "wounds":
            wounds, made[key] = _change_wounds(after, amount, faults)
            after = after._replace(wounds=wounds)
        elif key == "rent":
            after, made[key] = _with_rents(after, amount, faults), amount
        elif key == "purse":
            after, made[key] = after._replace(purse=(after.purse or 0) + amount) if amount else after, amount
        else:
            stocks, made[key] = _change_stock(after.stocks, key, amount, faults, nouns)
            after = after._replace(stocks=stocks)
    return Changed(without_what_left(party, after), made, faults)


def _with_rents(party: Party, rents: Iterable[Mapping[str, Any]], faults: list[Fault]) -> Party:
    for rent in rents:
        name, per_day = rent.get("name", "Rent"), Fraction(str(rent["per_day"]))
        known = find_name(name, paid := [rental.name for rental in party.rentals])
        if not (known or per_day):
            faults.append(Fault(("rent",), f"they pay none for {name}.", f"Use {listing(paid, 'or')}." if paid else ""))
        others = tuple(rental for rental in party.rentals if rental.name != known)
        party = party._replace(rentals=(*others, Rental(known or name, per_day)) if per_day else others)
    return party


def without_what_left(before: Party, after: Party) -> Party:
    """The party less the rent, wounds and slips of those who are no longer with it."""
    if before[:4] == after[:4]:
        return after
    gone = {fold(name) for name in before.names} - {fold(name) for name in after.names}
    shares = ((rental, _share_still_owed(rental, before, after)) for rental in after.rentals)
    return after._replace(
        rentals=tuple(Rental(rental.name, round(rental.per_day * share, 2)) for rental, share in shares if share),
        wounds={name: wound for name, wound in after.wounds.items() if fold(name) not in gone},
        slips={name: slip for name, slip in after.slips.items() if name not in gone},
    )


def _share_still_owed(rental: Rental, before: Party, after: Party) -> Fraction:
    """A rental is for those whom it names. Failing that, it is for the Pacas or the hirelings if it says so."""
    if named := _rented_by(rental, before):
        return Fraction(sum(name in after.names for name in named), len(named))
    words = _words(rental.name)
    for key in ("pacas", "hirelings"):
        had, has = getattr(before, key).size, getattr(after, key).size
        if has < had and words & {key, key.removesuffix("s")}:
            return Fraction(has, had)
    return Fraction(0 if words & _HIRED_AS and before.hirelings.size and not after.hirelings.size else 1)


def _rented_by(rental: Rental, party: Party) -> list[str]:
    """`Odo the guide` is the rent of Odo, and `Guide` that of `Odo, the guide`."""
    words, hired = _words(rental.name), party.names[len(party.travelers.names) :]
    return [name for name in hired if words and _words(name) and (_words(name) <= words or words <= _words(name))]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def find_name(typed: str, names: Iterable[str]) -> str | None:
    """The one that is meant: by its whole name, by words that only it has, or as a rider's beast."""
    names = list(names)
    wanted = fold(typed).replace("'", "’")
    exact = [name for name in names if fold(name).replace("'", "’") == wanted]
    partly = [name for name in names if _words(spoken(typed)) <= _words(name)]
    return exact[0] if exact else partly[0] if len(partly) == 1 else None


def _change_stock(
    stocks: Mapping[str, int], key: str, amount: int, faults: list[Fault], nouns: Mapping[str, str]
) -> tuple[Mapping[str, int], int]:
    if key not in stocks and (amount <= 0 or key in EATEN):
        return stocks, amount
    held = stocks.get(key, 0)
    if held + amount < 0:
        faults.append(_too_many(key, held, nouns))
        amount = -held
    return {**stocks, key: held + amount}, amount


def _too_many(key: str, held: int, nouns: Mapping[str, str] = NOUNS) -> Fault:
    left = count(held, nouns[key]) if key in nouns else f"{held} {spoken(key)}"
    remedy = f"The most that they can lose is {held}." if held else "Add what they gained first."
    return Fault((key,), f"they have only {left} by then." if held else f"they have no {spoken(key)} by then.", remedy)


def _unknown(key: str, name: str, known: Sequence[str]) -> Fault:
    remedy = f"Use {listing(known, 'or')}." if known else f"The party has no {spoken(key)}."
    return UnknownName((key,), f"none of them is called {name}.", remedy)


def _change_group(party: Party, key: str, change: GroupChange, faults: list[Fault]) -> tuple[Group, GroupChange]:
    """A loss by number takes those with no name first. Past them, the group is known by its number alone."""
    group: Group = getattr(party, key)
    size, names = group.size, list(group.names)
    if isinstance(change, int):
        if size + change < 0:
            faults.append(_too_many(key, size))
            change = -size
        if size + change >= len(names):
            return Group(size + change, group.names), change
        known_apart = {*party.wounds, *(name for rental in party.rentals for name in _rented_by(rental, party))}
        if size + change and (key == "travelers" or not known_apart.isdisjoint(names)):
            remedy = f"Give the name, as in: {key} -{names[-1]}"
            faults.append(Fault((key,), "it matters which of them it is.", remedy))
        return Group(size + change), change
    made = []
    for sign, name in ((signed[0], signed[1:]) for signed in change):
        if sign == "+":
            size, names = size + 1, [*names, name]
        elif known := find_name(name, names):
            size, name = size - 1, known
            names.remove(known)
        elif size > len(names):
            size -= 1
        else:
            faults.append(_unknown(key, name, names))
            continue
        made.append(sign + name)
    return Group(size, tuple(names)), tuple(made)


def _change_beasts(
    carriers: tuple[Carrier, ...], key: str, change: GroupChange, faults: list[Fault]
) -> tuple[tuple[Carrier, ...], GroupChange]:
    """A loss by number takes the unsound first, and then those that came last."""
    kind = BEAST_KINDS[key]
    herd = [carrier for carrier in carriers if carrier.kind == kind]
    if isinstance(change, int):
        if len(herd) + change < 0:
            faults.append(_too_many(key, len(herd)))
            change = -len(herd)
        lost = sorted(herd, key=lambda beast: (beast.is_sound, -herd.index(beast)))[: max(-change, 0)]
        carriers = tuple(carrier for carrier in carriers if carrier not in lost)
        for _ in range(change):
            carriers += (Carrier(_free_name(f"New {NOUNS[key]}", len(herd) + 1, carriers), kind),)
        return carriers, change
    made = []
    for sign, name in ((signed[0], signed[1:]) for signed in change):
        names = [carrier.name for carrier in carriers if carrier.kind == kind]
        if sign == "+":
            is_taken = any(carrier.name == name for carrier in carriers)
            carriers += (Carrier(_free_name(name, 2, carriers) if is_taken else name, kind),)
        elif known := find_name(name, names):
            carriers, name = tuple(carrier for carrier in carriers if carrier.name != known), known
        else:
            faults.append(_unknown(key, name, names))
            continue
        made.append(sign + name)
    return carriers, tuple(made)


def _free_name(stem: str, number: int, carriers: Sequence[Carrier]) -> str:
    while any(carrier.name == f"{stem} {number}" for carrier in carriers):
        number += 1
    return f"{stem} {number}"


def _change_wounds(
    party: Party, change: Mapping[str, str], faults: list[Fault]
) -> tuple[dict[str, str], dict[str, str]]:
    """Any name will do for a traveler who has none. A hireling or a Paca with none is called that."""
    wounds, made = dict(party.wounds), dict[str, str]()
    unnamed = [key for key in GROUPS if len(getattr(party, key).names) < getattr(party, key).size]
    known = [*party.names, *(sentence(NOUNS[key]) for key in unnamed), EVERYONE]
    for typed, wound in change.items():
        name = find_name(typed, dict.fromkeys([*known, *wounds]))
        if name is None and "travelers" not in unnamed:
            faults.append(_unknown("wounds", spoken(typed).title(), known))
            continue
        name = name or spoken(typed).title()
        if wound.casefold() != HEALED:
            wounds[name] = made[name] = wound
        elif wounds.pop(name, None):
            made[name] = HEALED
    return wounds, made
