"""Open a route: from its own file, or from the archive that holds a copy."""

import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic_core import PydanticCustomError

from prep import games
from prep.core.errors import Fault, KeyPath, refusal
from prep.core.fields import read_choice
from prep.core.route import Route
from prep.files import disk
from prep.files.document import LARGEST_FILE, Document
from prep.games.game import AnyGame

if TYPE_CHECKING:
    from prep.journey.archive import Archive


class RouteFile(NamedTuple):
    path: Path
    stem: str
    """What the files printed from it are named after."""
    document: Document
    game: AnyGame
    route: Route
    archive: "Archive | None" = None

    @property
    def content(self) -> bytes:
        return self.document.text.encode(self.document.encoding)

    def companion_path(self, key: str) -> Path:
        """The file that `map` or `framings` names, which must be in the route's folder or below."""
        folder = self.path.parent.resolve()
        name: str = getattr(self.route, key)
        path = (folder / name.replace("\\", "/")).resolve()
        if not path.is_relative_to(folder):
            raise self.document.error([Fault((key,), "this file is outside the route's folder.", "Copy it there.")])
        return path

    def companion(self, key: str, limit: int) -> bytes:
        if self.archive:
            return self.archive.attachment(key)
        path = self.companion_path(key)
        if not disk.is_file(path):
            raise self.document.error([Fault((key,), f"there is no file {path}.", "Check its name and folder.")])
        return disk.read(path, limit)

    def changed(self, changes: Mapping[KeyPath, Any]) -> "RouteFile":
        """The route with some values set, and checked again. Nothing is saved."""
        from prep.files.edit import updated

        return check(self.path, updated(self.document, changes), self.stem)

    def save_over(self, old: "RouteFile") -> None:
        """Write the file, unless somebody else has since it was read."""
        with disk.locked(self.path):
            if disk.read(self.path, LARGEST_FILE) != old.content:
                raise refusal(self.path, "this file was changed while prep was using it.", "Run the command again.")
            disk.write({self.path: self.content})


def fresh_seed() -> str:
    return str(1000 + secrets.randbelow(999_000))


def open_route(path: Path) -> RouteFile:
    if path.suffix.lower() == ".pdf" or disk.starts_with(path, b"%PDF-"):
        from prep.journey.archive import open_archive

        archive = open_archive(path)
        document = Document.read(f"{path} ({archive.record.files['route']})", archive.attachment("route"))
        return check(path, document, archive.record.stem)._replace(archive=archive)
    return check(path, Document.read(str(path), disk.read(path, LARGEST_FILE)), path.stem)


def check(path: Path, document: Document, stem: str) -> RouteFile:
    game = _system_of(document)
    route = document.validate(game.route_model, title=stem)
    if faults := list(game.faults(route)):
        raise document.error(faults)
    return RouteFile(path, stem, document, game, route)


def _system_of(document: Document) -> AnyGame:
    assert isinstance(document.root.value, dict)
    keys = document.root.value
    if "system" in keys and (name := keys["system"].data()):
        try:
            return games.load(read_choice(name.replace("&", "") if isinstance(name, str) else name, games.NAMES, {}))
        except PydanticCustomError as error:
            context = error.context or {}
            raise document.error([Fault(("system",), context["cause"], context["remedy"])]) from None
    default = games.load(games.NAMES[0])
    for other in map(games.load, () if default.route_model.parts_key in keys else games.NAMES[1:]):
        if (key := other.route_model.parts_key) in keys:
            raise document.error([Fault((key,), f"these belong to {other.title}.", f"Add `system: {other.name}`.")])
    return default
