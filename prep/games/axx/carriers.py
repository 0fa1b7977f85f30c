"""Beasts, carts and vessels as individuals, and what the road has done to them (rulings 8 and 13 to 15)."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from prep.core.dice import YES_OR_NO, Dice
from prep.core.fields import Group
from prep.games.axx import tables
from prep.games.axx.route import Carrier, Route, Stage


class Individual(NamedTuple):
    """One beast, cart or vessel."""

    name: str
    """No other on its stage has it."""
    title: str
    """That of its entry in the route, which may stand for several."""
    kind: str
    road: str
    speed: Fraction
    body: int
    feed: int
    carries: int
    """How many travelers can ride it."""
    is_known: bool
    """It is the party's or has a name, so it is the same one on any later stage."""
    called: str = ""
    """In the middle of a sentence. It is empty for one that has only a number."""


class Wear(NamedTuple):
    """The sets hold the names of individuals."""

    gone: frozenset[str] = frozenset()
    """Foundered or given up."""
    unshod: frozenset[str] = frozenset()
    unloaded: frozenset[str] = frozenset()
    """Lame, and led as pack animals."""
    winded: frozenset[str] = frozenset()
    lame: int = 0
    """Legs still to go at a lame mount's distance."""
    unmended: bool = False
    gave_up: bool = False
    lamed: frozenset[str] = frozenset()
    """The mounts that `lame` is about."""

    @property
    def unsound(self) -> frozenset[str]:
        """Those that can't be ridden."""
        return self.gone | self.unshod | self.unloaded

    def next_morning(self, dice: Dice) -> "Wear":
        """What ailed a mount ends once it is gone, or has been seen to (ruling 14)."""
        wear = self
        if len(wear.unshod) > 0 and dice.pick("shod", False, YES_OR_NO):
            wear = wear._replace(unshod=frozenset())
        if wear.lame and dice.pick("healed", bool(wear.lamed) and wear.lamed <= wear.gone, YES_OR_NO):
            wear = wear._replace(lame=0, lamed=frozenset())
        if not wear.winded.isdisjoint(wear.gone) and dice.pick("fresh", True, YES_OR_NO):
            wear = wear._replace(winded=wear.winded - wear.gone)
        return wear


def can_carry(mounts: Sequence[Individual], travelers: int) -> bool:
    """Ruling 8."""
    return bool(mounts) and sum(mount.carries for mount in mounts) >= travelers


def numbered(route: Route, stage: Stage) -> list[tuple[Carrier, int]]:
    """A stage's entries, with how many each stands for. A lone entry for mounts is one a traveler (ruling 8)."""
    entries = route.carriers(stage)
    mounts = [entry for entry in entries if entry.kind == "mount"]

    def number(entry: Carrier) -> int:
        if [entry] == mounts and "number" not in entry.model_fields_set:
            return route.party.travelers.size
        return entry.number if entry.road == "overland" else 1

    return [(entry, number(entry)) for entry in entries]


def individuals(route: Route, stage: Stage) -> tuple[Individual, ...]:
    entries = [entry for entry, number in numbered(route, stage) for _ in range(number)]
    names = _names(entries, route.party.travelers)
    return tuple(
        Individual(
            name=name,
            title=entry.title,
            kind=entry.kind,
            road=entry.road,
            speed=entry.speed,
            body=entry.body,
            feed=entry.feed if entry.kind in tables.BEASTS else 0,
            carries=entry.carries if entry.kind == "mount" else 0,
            is_known=bool(entry.name) or entry in route.party.carriers,
            called=called,
        )
        for (name, called), entry in zip(names, entries, strict=True)
    )


def starting_wear(route: Route) -> Wear:
    """What ails the mounts on the first morning. In an entry for several, it is the first of them."""
    stage = route.stages[0]
    entries = [entry for entry, number in numbered(route, stage) for _ in range(number)]
    first: dict[Carrier, str] = {}
    for entry, individual in zip(entries, individuals(route, stage), strict=True):
        if entry.kind == "mount":
            first.setdefault(entry, individual.name)
    return Wear(
        unshod=frozenset(name for entry, name in first.items() if not entry.shod),
        unloaded=frozenset(name for entry, name in first.items() if entry.led),
        winded=frozenset(name for entry, name in first.items() if entry.winded),
        lame=max((entry.lame for entry in first), default=0),
        gave_up="give_up" in route.spent,
        lamed=frozenset(name for entry, name in first.items() if entry.lame),
    )


def _names(entries: Sequence[Carrier], travelers: Group) -> list[tuple[str, str]]:
    """Each one's `name` and `called`. Several under a title go by their riders if they can, and otherwise by number."""
    in_all = Counter(entry.title for entry in entries)
    so_far: Counter[str] = Counter()
    names = []
    for entry in entries:
        so_far[entry.title] += 1
        nth, number = so_far[entry.title], in_all[entry.title]
        if number == 1:
            names.append((entry.title, re.sub(r"^The ", "the ", entry.name)))
        elif entry.kind == "mount" and number == len(travelers.names) == len(set(travelers.names)):
            rider = f"{travelers.names[nth - 1]}’s"
            names.append((f"{entry.name} ({rider})" if entry.name else f"{rider} mount", f"{rider} mount"))
        else:
            names.append((f"{entry.name or entry.kind.title()} #{nth}", ""))
    return names


def traveler_names(travelers: Group) -> tuple[str, ...]:
    return travelers.names or tuple(f"Traveler {nth}" for nth in range(1, travelers.size + 1))
