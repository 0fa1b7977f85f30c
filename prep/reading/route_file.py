"""Open a route: from its own file, or from the archive that holds a copy."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic_core import PydanticCustomError

from prep import games
from prep.core.errors import BadInputError, Fault, KeyPath, refusal
from prep.core.fields import read_choice
from prep.core.played import turn_id
from prep.files import disk, saving
from prep.files.document import Document
from prep.games.game import AnyGame
from prep.games.ledger import unknown_names
from prep.reading import older_formats
from prep.reading.companions import Companion, companions, threats_keys
from prep.reading.log_text import Log, read_log
from prep.reading.tables.in_route import with_names_as_entries, with_tables
from prep.route.forks import AnyGraph
from prep.route.model import ROUTE_VERSION, Route
from prep.route.part_keys import find_again, keys_for, likeness_of
from prep.route.part_list import graph_of

if TYPE_CHECKING:
    from prep.reading.archive import Archive


class FileAsRead(NamedTuple):
    path: Path
    content: bytes


class RouteFile(NamedTuple):
    path: Path
    """As it was given, for messages. `disk_path` is the one to read and write."""
    stem: str
    """What the files printed from it are named after."""
    document: Document
    game: AnyGame
    graph: AnyGraph
    """As it is typed, along the plan's ways."""
    opened_in: Path
    """The current folder at the time."""
    files_read: dict[str, FileAsRead]
    """The companions, by the names that the route gives them. `open_whole` reads them all."""
    archive: "Archive | None" = None
    format: int = ROUTE_VERSION
    log: Log = Log()
    """As it was saved. One of an older format has no turns yet."""
    pending: Mapping[KeyPath, object] = {}
    """Changes that `graph` already has, and that the file gets when the log next writes to it."""

    @property
    def route(self) -> Route:
        route: Route = self.graph.route
        return route

    @property
    def was_played_in_an_older_format(self) -> bool:
        return self.format < ROUTE_VERSION and (self.graph.is_played or self.archive is not None)

    @property
    def content(self) -> bytes:
        return self.document.content

    @property
    def disk_path(self) -> Path:
        """It leads to the same file even if the current folder has changed."""
        return self.path if self.opened_in == _current_folder() else self.opened_in / self.path

    def companion_path(self, role: str) -> Path:
        """Where one of the route's `companions` is, which must be in the route's folder or below."""
        return self.path_of(self._companion(role))

    def path_of(self, file: Companion) -> Path:
        folder = disk.real_path(self.disk_path.parent)
        if file.name in self.files_read:
            return self.files_read[file.name].path
        path = disk.real_path(folder / file.name.replace("\\", "/"))
        if not path.is_relative_to(folder):
            raise self.document.error([Fault(file.key, "this file is outside the route's folder.", "Copy it there.")])
        return path

    def companion(self, role: str, limit: int) -> bytes:
        return self.content_of(self._companion(role), limit)

    def content_of(self, file: Companion, limit: int) -> bytes:
        """A file is read only once, so that all that is made from the route agrees."""
        if self.archive:
            return self.archive.attachment(file.role)
        if file.name not in self.files_read:
            path = self.path_of(file)
            if not disk.is_file(path):
                raise self.document.error([Fault(file.key, f"there is no file {path}.", "Check its name and folder.")])
            self.files_read[file.name] = FileAsRead(path, disk.read(path, limit))
        return self.files_read[file.name].content

    def _companion(self, role: str) -> Companion:
        return next(file for file in companions(self.graph) if file.role == role)

    def with_keys_set(self, changes: Mapping[KeyPath, Any]) -> "RouteFile":
        """The route with some values set, and checked again. Nothing is saved."""
        from prep.files.edit import with_values_set

        return self.with_document(with_values_set(self.document, changes))

    def with_document(self, document: Document) -> "RouteFile":
        """The same file with other text, checked. The companions that it still names are not read again."""
        source = _without_tables(self.path, document, self.stem, None)
        names = {file.name for file in companions(source.graph)}
        names.update(*(threats.linked for threats in threats_keys(self.graph).values()))
        still_named = {name: file for name, file in self.files_read.items() if name in names}
        source = source._replace(opened_in=self.opened_in, files_read=still_named)
        return source._replace(graph=_with_tables(source, id))

    def save_over(self, old: "RouteFile") -> None:
        """Write the file, unless somebody else has since it was read."""
        saving.update(self.disk_path, old.content, self.content)


def _current_folder() -> Path:
    try:
        return Path.cwd()
    except FileNotFoundError:
        return Path()


def fresh_seed() -> str:
    return str(1000 + secrets.randbelow(999_000))


def read_route(
    path: Path, document: Document, stem: str, archive: "Archive | None" = None, on_table: Callable[[Path], object] = id
) -> RouteFile:
    source = _without_tables(path, document, stem, archive)
    return source._replace(graph=_with_tables(source, on_table))


def _without_tables(path: Path, document: Document, stem: str, archive: "Archive | None") -> RouteFile:
    game = system_of(document)
    graph = graph_of(document.validate(game.file.model, title=stem))
    if faults := list(game.file.faults(graph.overview())):
        raise document.error(faults)
    version = archive.record.version if archive else older_formats.format_of(game, graph, document)
    log, pending = Log(), older_formats.keys_for_today(game, graph, document, version if archive else None)
    part_keys: list[str] = []
    if isinstance(text := graph.route.log, str) and text.strip():
        log = read_log(document, text, game)
        part_keys, pending = _match_parts_to_log(graph, log)
    if pending:
        graph = graph_of(_with_changes(game, document, graph.route.title, pending))
    graph = replace(graph, part_keys=dict(zip(graph.parts, part_keys, strict=False)))
    if version == ROUTE_VERSION and (faults := _unknown_names(game, graph, log)):
        raise document.error(faults)
    return RouteFile(path, stem, document, game, graph, _current_folder(), {}, archive, version, log, pending)


def _match_parts_to_log(graph: AnyGraph, log: Log) -> tuple[list[str], dict[KeyPath, Any]]:
    """Each part's key, however the route has been edited since, and the changes that any moved parts call for."""
    parts, keys_with_days = list(graph.parts.values()), {turn.part_key for turn in log.turns}
    was_at = find_again(
        list(log.parts.values()),
        list(map(likeness_of, parts)),
        had_days={at for at, key in enumerate(log.parts) if key in keys_with_days},
        has_days={at for at, part in enumerate(parts) if any(entry.is_lived for entry in part.played.values())},
    )
    keys = keys_for(parts, list(log.parts), was_at)
    return keys, {} if keys == list(log.parts) else graph.route.keys_for_moved_parts(parts, was_at, len(log.parts))


def _with_changes(game: AnyGame, document: Document, title: str, changes: Mapping[KeyPath, object]) -> Route:
    from prep.files.edit import as_yaml_scalars, put

    data = document.root.data() | {"title": title}
    for path, value in changes.items():
        put(data, path, as_yaml_scalars(value))
    route: Route = game.file.model.model_validate(data)
    return route


def _unknown_names(game: AnyGame, graph: AnyGraph, log: Log) -> list[Fault]:
    """What the log has taken in stands, whatever it names. The log has its own check."""
    entries = [entry for part in graph.parts.values() for entry in (*part.overrides.values(), *part.played.values())]
    if not (graph.route.starting_wounds or any(entry.model_fields_set & {"change", "wounds"} for entry in entries)):
        return []
    logged = {*log.drafts, *(turn.name for turn in log.turns)}

    def along(way: Route) -> list[Fault]:
        return list(
            unknown_names(game.rules.ledger(way), lambda at: turn_id(way.identity(at.part).key, at.name) in logged)
        )

    return [fault for way in graph.overview().itineraries for fault in along(way)]


def _with_tables(source: RouteFile, on_table: Callable[[Path], object]) -> AnyGraph:
    """An archive that version 1 made has no table attached, and its pasted text may be no table at all."""
    graph, archive = source.graph, source.archive

    def read(role: str, limit: int) -> bytes:
        if not archive:
            on_table(source.companion_path(role))
        elif role not in archive.record.files:
            raise refusal(source.path, "this archive lacks one of its Threat tables.", "Use a copy that is whole.")
        return source.companion(role, limit)

    def read_if_there(file: Companion, limit: int) -> bytes | None:
        if archive:
            return source.content_of(file, limit) if file.role in archive.record.files else None
        on_table(path := source.path_of(file))
        return source.content_of(file, limit) if file.name in source.files_read or disk.is_file(path) else None

    try:
        folder, is_past = source.path if archive else source.path.parent, archive is not None or graph.is_played
        return with_tables(graph, source.document, folder, read, is_past, read_if_there)
    except BadInputError:
        if archive and not any(file.is_table and file.role in archive.record.files for file in companions(graph)):
            return with_names_as_entries(graph)
        raise


def system_of(document: Document) -> AnyGame:
    assert isinstance(document.root.value, dict)
    keys = document.root.value
    if "system" in keys and (name := keys["system"].data()):
        try:
            return games.load(read_choice(name.replace("&", "") if isinstance(name, str) else name, games.NAMES, {}))
        except PydanticCustomError as error:
            context = error.context or {}
            raise document.error([Fault(("system",), context["cause"], context["remedy"])]) from None
    default = games.load(games.NAMES[0])
    for other in map(games.load, () if default.file.model.parts_key in keys else games.NAMES[1:]):
        if (key := other.file.model.parts_key) in keys:
            raise document.error([Fault((key,), f"these belong to {other.title}.", f"Add `system: {other.name}`.")])
    return default
