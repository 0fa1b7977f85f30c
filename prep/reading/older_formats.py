"""Tells which format a route or an archive's record is in, and says formats 1 and 2 in today's keys."""

from collections.abc import Iterator
from typing import Any

from prep.core.errors import KeyPath
from prep.files.document import Document, named_groups
from prep.games.game import AnyGame
from prep.route.forks import AnyGraph
from prep.route.model import ROUTE_VERSION, Route

_KEYS_SINCE_FORMAT_2 = frozenset(
    {
        *("log", "from", "to", "either", "cast", "scenes", "memory", "hexes", "hex_miles", "beneath"),
        *("change", "rest", "end", "recap", "met", "heard", "preview", "signs", "purse", "slips", "night"),
    }
)


def format_of(game: AnyGame, graph: AnyGraph, document: Document) -> int:
    """A key for the game's newer rulings outweighs `version: 1`. With no version, so does any key that is newer."""
    route: Route = graph.route
    if not game.file.older_rulings:
        return ROUTE_VERSION
    if route.log:
        return ROUTE_VERSION if isinstance(route.log, str) else 2
    is_newer = game.file.older_rulings.is_newer_than_format_1(route)
    if "version" in route.model_fields_set:
        return 2 if route.version == 1 and is_newer else route.version
    if is_newer or route.played or not graph.is_played or route.starting_wounds:
        return ROUTE_VERSION
    data = document.root.data()
    keys = set(_keys({key: value for key, value in data.items() if key != "arrival"}))
    return 1 if keys.isdisjoint({*_KEYS_SINCE_FORMAT_2, "wounds"}) else ROUTE_VERSION


def _keys(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        yield from data
    for value in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _keys(value)


def keys_for_today(game: AnyGame, graph: AnyGraph, document: Document, archived_in: int | None) -> dict[KeyPath, Any]:
    """The changes that make a route that was played or archived in format 1 mean what it meant then."""
    if not (rulings := game.file.older_rulings):
        return {}
    if archived_in == 1:
        return rulings.keys_for_format_1(graph.route) | _parties_as_counted_then(graph.route, document)
    has_days = any(part.played for part in graph.parts.values())
    return rulings.keys_for_format_1(graph.route) if has_days and format_of(game, graph, document) == 1 else {}


def _parties_as_counted_then(route: Route, document: Document) -> dict[KeyPath, object]:
    """Format 1 counted one for each item or comma, even for `3 guards`. Its archives' days rest on that count."""
    changes: dict[KeyPath, object] = {}
    for path, group, typed in named_groups(route, document):
        size = len(typed) if isinstance(typed, list) else typed.count(",") + 1
        if size != group.size:
            changes[path] = size
    return changes


def record_data_of_today(data: dict[str, Any]) -> dict[str, Any]:
    """An older record's JSON in the keys that a `Record` has."""

    def without_flags(words: Any) -> Any:
        if not isinstance(words, dict):
            return words
        kept = {key: value for key, value in words.items() if key not in ("heard", "secret")}
        return kept | {"body": "", "prepared": words.get("body", "")} if words.get("secret") else kept

    scripts = {key: data[key] for key in ("script", "plan_script") if isinstance(data.get(key), dict)}
    unheard = [
        scene
        for scene, words in scripts.get("script", {}).items()
        if isinstance(words, dict) and words.get("heard") is False
    ]
    retold = data.get("retold") if isinstance(data.get("retold"), list) else []
    return {
        **{key: value for key, value in data.items() if key not in ("retold", "carried_on")},
        **{key: {scene: without_flags(words) for scene, words in script.items()} for key, script in scripts.items()},
        "unheard": [*unheard, *(retold or ())],
    }
