"""Routes and archives of format 1, made into today's. This is the one place that knows how they differed."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from prep.booklets.record import Record
from prep.core.errors import KeyPath
from prep.core.route import Route, turn_name
from prep.core.run import Day, Framing
from prep.files.document import Document
from prep.files.edit import as_typed, put
from prep.games.game import AnyGame
from prep.journey.groups import named_groups

_KEYS_SINCE_FORMAT_2 = frozenset(
    {
        *("log", "from", "to", "either", "cast", "scenes", "memory", "hexes", "hex_miles", "beneath"),
        *("change", "rest", "end", "recap", "met", "heard", "preview", "signs"),
    }
)


def is_format_1(game: AnyGame, route: Route, data: Mapping[str, Any]) -> bool:
    """A key for the game's newer rulings outweighs `version: 1`. With no version, so does any key that is newer."""
    if game.keys_since_format_1(route):
        return False
    if data.get("version"):
        return str(data["version"]).strip() == "1"
    return "played" not in data and _KEYS_SINCE_FORMAT_2.isdisjoint(_keys(data))


def _keys(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        yield from data
    for value in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _keys(value)


class Upgrade(NamedTuple):
    route_before: Route
    changes: Mapping[KeyPath, object]

    def applied(self, game: AnyGame, document: Document) -> Route:
        """The file itself stays as it is, until the log next writes to it."""
        data = document.root.data() | {"title": self.route_before.title}
        for path, value in self.changes.items():
            put(data, path, as_typed(value))
        route: Route = game.route_model.model_validate(data)
        return route


def route_upgrade(game: AnyGame, route: Route, document: Document, is_archived: bool) -> Upgrade | None:
    """What keeps a journey's days, if it was logged or archived under the rulings of format 1."""
    if is_archived:
        return Upgrade(route, {**game.from_format_1(route), **_parties_as_counted_then(route, document)})
    if route.is_played and is_format_1(game, route, document.root.data()):
        return Upgrade(route, game.from_format_1(route))
    return None


def _parties_as_counted_then(route: Route, document: Document) -> dict[KeyPath, object]:
    """Format 1 counted one for each item or comma, even for `3 guards`. Its archives' days rest on that count."""
    changes: dict[KeyPath, object] = {}
    for path, group, typed in named_groups(route, document):
        size = len(typed) if isinstance(typed, list) else typed.count(",") + 1
        if size != group.size:
            changes[path] = size
    return changes


def record_from_format_1(record: Record, route: Route, game: AnyGame) -> Record:
    """Format 1 kept no count of logged days, and joined the signs of a secret Count to a day's words."""
    days = record.journey.days
    logged = max((day.day for day in days if _is_logged(route, day)), default=0)
    while 0 < logged < len(days) and turn_name(days[logged].slot.partition("/")[2].replace(" ", "_")) is None:
        logged += 1  # The days of a Low-Touch leg after its roll.
    is_finished = logged == len(days) or bool(route.written_arrival)
    signs = [framing.body for scene, framing in record.script.items() if scene.startswith("count/")]
    is_count_public = dict(route.public()).get("count") is not None

    def upgraded(day: Day, framing: Framing) -> Framing:
        played = route.parts[day.part].played.get(day.slot.partition("/")[2])
        for sign in () if is_count_public else signs:
            if f" {sign}" in framing.body:
                framing = framing._replace(body=framing.body.replace(f" {sign}", ""), sign=sign)
        return framing._replace(
            heard=day.scene not in record.retold or bool(played and played.text),
            secret=framing.secret and not (played and played.text),
        )

    return record._replace(
        status="arrived" if is_finished else "under_way" if logged else "planned",
        days_logged=logged,
        script=record.script | {day.scene: upgraded(day, record.script[day.scene]) for day in days},
        route_map=game.route_map(route),
        summaries=tuple(game.summaries(route, days, ())),
    )


def _is_logged(route: Route, day: Day) -> bool:
    entry = route.parts[day.part].played.get(day.slot.partition("/")[2])
    return entry is not None and entry.is_lived
