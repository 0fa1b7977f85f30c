"""The folder that is served: its routes, who may see them, and what is remembered of each."""

import os
import secrets
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from flask import abort, current_app, request

from prep.core.errors import BadInputError, refusal
from prep.files import disk
from prep.files.document import LARGEST_FILE
from prep.play.journey import Journey
from prep.play.opening import open_with_companions, seeded_journey
from prep.reading.companions import companions
from prep.reading.route_file import RouteFile
from prep.region.folder import REGION_FILE, is_a_region, number_of
from prep.web.desk import Desk
from prep.web.messages import Message
from prep.web.open_region import OpenRegion

ROUTE_ENDINGS = (".yaml", ".yml", ".json")


class Upload(NamedTuple):
    name: str
    content: bytes


class Revision(NamedTuple):
    """What a page was drawn from. It goes to the browser, and comes back, as one word."""

    file: str = ""
    unsaved: str = ""
    campaign: str = ""
    """For a region: its journeys, and the plan for the next."""

    def __str__(self) -> str:
        return "_".join(self).rstrip("_")

    @classmethod
    def sent(cls) -> "Revision":
        return cls(*request.form.get("revision", "").split("_", 2))


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = disk.real_path(path)
        self.token = secrets.token_urlsafe(16)
        self.players_routes: dict[str, str] = {}
        """The route or the region that each players' token shows."""
        self.news: dict[str, Message] = {}
        """What to tell the GM of a file that has just been started, until a page shows it. The script fetches a
        new page once before the browser does, so only a page that asks for changes is known to be on screen."""
        self.sheets_asked_about: dict[str, list[Upload]] = {}
        """By route, until the GM answers. A browser sends a file only once."""
        self.next_title = ""
        """What is typed for a journey that has yet to be started."""
        self.lock = threading.RLock()
        """Held by each request that may write, or that reads a file which another may be replacing."""
        self._desks: dict[Path, Desk] = {}
        self._regions: dict[Path, OpenRegion] = {}
        self._made: dict[Hashable, Path] = {}
        self._companions: dict[Path, frozenset[Path]] = {}
        self._latest: tuple[str, Journey | None] = "", None
        """The journey that was last opened or saved, and its revision. Its cards are slow to work out again."""

    def holds(self, path: Path) -> bool:
        return disk.real_path(path).is_relative_to(self.path)

    def file(self, name: str, *endings: str) -> Path:
        """A file that is in the folder or below, even when links are followed."""
        path = self.path / name
        if not (path.suffix.lower() in endings and disk.is_file(path) and self.holds(path)):
            abort(404)
        return disk.real_path(path)

    def route(self, name: str) -> Path:
        return self.file(name, *ROUTE_ENDINGS)

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.path).as_posix()

    def output_for(self, route: Path) -> Path:
        """Where a route's PDFs go."""
        output = route.parent / "output"
        if not all(map(self.holds, [output, *output.glob("*.pdf")])):
            raise refusal(output, "this leads out of the folder that is served.", "Remove the link.")
        return output

    def open(self, name: str) -> Journey:
        """As it is on disk now."""
        path = self.route(name)
        with self.lock:
            revision, journey = self._latest
            if journey and journey.source.path == path and revision == self.revision(path):
                return journey
            return self._keep(seeded_journey(self.read(name), id))

    def read(self, name: str) -> RouteFile:
        path, named = self.route(name), set[Path]()
        try:
            source = open_with_companions(path, named.add)
        finally:
            self._companions[path] = frozenset(named)
        if source.archive:
            raise refusal(
                path, "this is an archive, and not a route.", "Give it a name that ends in .pdf, and open its route."
            )
        return source

    def _keep(self, journey: Journey) -> Journey:
        source = journey.source
        self._companions[source.path] = frozenset(source.companion_path(file.role) for file in companions(source.graph))
        self._latest = self.revision(source.path, source.content), journey
        return journey

    def revision(self, path: Path, content: bytes | None = None) -> str:
        """It changes whenever a route does, or a file that the route names."""
        digest = blake2b(disk.read(path, LARGEST_FILE) if content is None else content, digest_size=12)
        for companion in sorted(self._companions.get(path, ())):
            with suppress(OSError):
                digest.update(str(os.path.getmtime(companion)).encode())  # noqa: PTH204
        return digest.hexdigest()

    def page_revision(self, path: Path, content: bytes | None = None) -> str:
        """It also changes with what is typed for the file and not saved."""
        campaign = self._regions[path].stamp if path in self._regions else ""
        return str(Revision(self.revision(path, content), self.desk(path).stamp, campaign))

    def region(self, name: str) -> OpenRegion:
        path = self.route(name)
        return self._regions.setdefault(path, OpenRegion(path))

    def region_in(self, directory: Path) -> str | None:
        """The name of a region file there: one that has been opened, or else the usual one, or else any."""
        opened = (path for path in list(self._regions) if path.parent == directory)
        for path in (*opened, directory / REGION_FILE, *sorted(directory.iterdir())):
            with suppress(BadInputError):
                if path.suffix.lower() in ROUTE_ENDINGS and self.holds(path) and is_a_region(path):
                    return self.name_of(path)
        return None

    def region_of(self, journey: Journey) -> str | None:
        path = journey.source.path
        return self.region_in(path.parent) if journey.route.region and number_of(path) else None

    def desk(self, path: Path) -> Desk:
        return self._desks.setdefault(path, Desk(path))

    def make_once(self, key: Hashable, make: Callable[[], Path]) -> Path:
        """A new file, or the one that was already made for the same key."""
        if key not in self._made or not disk.is_file(self._made[key]):
            self._made[key] = make()
        return self._made[key]

    def players_token(self, name: str) -> str:
        for token, shown in list(self.players_routes.items()):
            if shown == name:
                return token
        self.players_routes[token := secrets.token_urlsafe(16)] = name
        return token

    def save(self, old: RouteFile, after: Journey) -> None:
        if after.source.content != old.content:
            after.source.save_over(old)
            self._keep(after)


def served_folder() -> Folder:
    folder: Folder = current_app.config["FOLDER"]
    return folder
