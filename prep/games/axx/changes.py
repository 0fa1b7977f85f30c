"""Beasts and travelers that an AX&X party gains or loses on the road, by the GM's word."""

from collections.abc import Mapping, Sequence
from typing import Any

from prep.games.axx.carriers import Individual, Wear, numbered
from prep.games.axx.route import Carrier, Route, Stage

BEAST_KEYS = {"mounts": "mount", "packs": "pack"}
NOUNS = {"rations": "ration", "travelers": "traveler", "mounts": "mount", "packs": "pack animal", "marks": "mark"}

Bought = tuple[Carrier, ...]


def beasts_after(change: Mapping[str, Any], carriers: Sequence[Individual], wear: Wear) -> tuple[Wear, Bought]:
    """A loss by number takes the unsound first. A gain by number replaces the lost before it adds new ones."""
    gone, bought = set(wear.gone), list[Carrier]()
    unfit = wear.unsound | wear.lamed
    for key, kind in BEAST_KEYS.items():
        names, amount = [carrier.name for carrier in carriers if carrier.kind == kind], change.get(key, 0)
        if not isinstance(amount, int):
            for sign, name in ((signed[0], signed[1:]) for signed in amount):
                known = find_beast(name, names)
                if sign == "-":
                    gone.add(known or name)
                elif known in gone:
                    gone.remove(known)
                else:
                    bought.append(Carrier.model_construct(kind=kind, name=name, number=1))
        elif amount < 0:
            present = sorted((name for name in reversed(names) if name not in gone), key=lambda n: n not in unfit)
            gone.update(present[:-amount])
        elif amount:
            replaced = [name for name in names if name in gone][:amount]
            gone.difference_update(replaced)
            if amount > len(replaced):
                name = f"New {NOUNS[key]} {len(names) + 1}"
                bought.append(Carrier.model_construct(kind=kind, name=name, number=amount - len(replaced)))
    if wear.lamed and wear.lamed <= gone:
        wear = wear._replace(lame=0, lamed=frozenset())
    return wear._replace(gone=frozenset(gone), unshod=wear.unshod - gone, unloaded=wear.unloaded - gone), tuple(bought)


def absent_after(change: Mapping[str, Any], absent: frozenset[str]) -> frozenset[str]:
    """The travelers who have been lost by name and have not rejoined, in folded case."""
    travelers = change.get("travelers", 0)
    for signed in () if isinstance(travelers, int) else travelers:
        name = {signed[1:].casefold()}
        absent = absent | name if signed.startswith("-") else absent - name
    return absent


def find_beast(name: str, names: Sequence[str]) -> str | None:
    """By its name, or by its rider's."""
    wanted = name.casefold().replace("'", "’")
    exact = [one for one in names if one.casefold() == wanted]
    return next(iter(exact or [one for one in names if f"{wanted}’s" in one.casefold()]), None)


def with_beasts(route: Route, bought: Bought) -> Route:
    """The route with more beasts on every stage. Those that it had keep their numbers, and so their names."""
    if not bought:
        return route

    def joined(stage: Stage) -> Stage:
        had = (carrier.model_copy(update={"number": number}) for carrier, number in numbered(route, stage))
        return stage.model_copy(update={"carriers": (*had, *bought)})

    return route.model_copy(update={"stages": tuple(map(joined, route.stages))})
