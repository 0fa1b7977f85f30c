"""What a journey takes over from one that the party never made."""

from collections.abc import Iterable
from typing import Any

from prep.core.errors import KeyPath
from prep.reading.route_file import RouteFile


def with_the_same_start(new: RouteFile, old: RouteFile, lapsed: Iterable[str]) -> RouteFile:
    """With what was logged of setting out, and any of the `lapsed` keys that the GM had put back."""
    was, now = (source.document.root.data() for source in (old, new))
    changes: dict[KeyPath, Any] = {(key,): was[key] for key in lapsed if was.get(key)}
    for group, answers in (was.get("played") or {}).items():
        for key, answer in (answers or {}).items():
            is_for_each_part = group != "supplies" and isinstance(answer, list)
            is_planned_anew = _planned(was, group, key) != _planned(now, group, key)
            if not (is_for_each_part or is_planned_anew):
                changes["played", group, key] = answer
    return new.with_keys_set(changes) if changes else new


def _planned(route: dict[str, Any], group: str, key: str) -> object:
    return (route.get(group) or {}).get(key)
