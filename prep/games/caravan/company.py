"""Who is with the party after it gains or loses people and Pacas on the road."""

from collections.abc import Iterator, Mapping
from typing import Any

from prep.core.changes import changed_group
from prep.core.english import listing
from prep.core.errors import Fault
from prep.games.caravan.route import Party, Route

GROUPS = {"travelers": "traveler", "hirelings": "hireling", "pacas": "Paca"}


def after_change(party: Party, change: Mapping[str, Any]) -> Party:
    groups = {key: changed_group(getattr(party, key), change[key]) for key in GROUPS if key in change}
    return party.model_copy(update=groups)


def unknown_names(route: Route) -> Iterator[Fault]:
    """A loss by name must be of someone who was there."""
    changes = [
        ((*route.part_path(index), section, turn.replace(" ", "_"), "change"), override.change.given())
        for index, leg in enumerate(route.legs)
        for section, overrides in (("overrides", leg.overrides), ("played", leg.played))
        for turn, override in overrides.items()
        if override.change
    ]
    for key in GROUPS:
        by_name = [
            (path, name) for path, change in changes if isinstance(change.get(key), tuple) for name in change[key]
        ]
        known = [*getattr(route.party, key).names]
        for path, name in by_name if known else ():
            joined = [other[1:] for _, other in by_name if other.startswith("+")]
            if name.startswith("-") and name[1:].casefold() not in {one.casefold() for one in (*known, *joined)}:
                yield Fault((*path, key), f"none of them is called {name[1:]}.", f"Use {listing(known, 'or')}, or -1.")
