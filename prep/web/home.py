"""The folder's routes, and the start of a new one."""

import os
import re
from itertools import count
from pathlib import Path
from typing import NamedTuple

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from prep import games
from prep.campaign import next_route
from prep.core import english
from prep.core.errors import BadInputError, MachineError, refusal
from prep.files import disk, saving
from prep.files.document import LARGEST_FILE, Document
from prep.play.journey import Journey
from prep.play.opening import journey_of, open_route
from prep.reading.route_file import read_route
from prep.web.folder import ROUTE_ENDINGS, served_folder
from prep.web.route_pages import Message, error_message

pages = Blueprint("home", __name__)

LONGEST_STEM = 50


class Listed(NamedTuple):
    name: str
    title: str
    facts: str
    is_sound: bool = True


@pages.route("/", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    folder, message, title = served_folder(), None, " ".join(request.form.get("title", "").split())
    if request.method == "POST":
        try:
            with folder.lock:
                path = _start(request.form.get("do", ""), title)
            return redirect(url_for("prepare.page", name=folder.name_of(path)))
        except (BadInputError, MachineError) as error:
            message = error_message(error)
    return _page(message, title)


def _page(message: Message | None, title: str) -> str:
    folder = served_folder()
    files = [path for path in sorted(folder.path.iterdir()) if disk.is_file(path) and folder.holds(path)]
    return render_template(
        "home.html",
        folder=folder.path,
        routes=[listed for path in files if (listed := _listed(path))],
        games=[games.load(name) for name in games.NAMES],
        message=message,
        title=title,
    )


def _listed(path: Path) -> Listed | None:
    """None for a file that is not meant as a route."""
    if path.suffix.lower() not in ROUTE_ENDINGS or english.printable(path.name) != path.name:
        return None
    try:
        source = open_route(path)
        status = _status(journey_of(source))
    except BadInputError:
        return Listed(path.name, path.stem, "needs mending", is_sound=False) if _has_a_party(path) else None
    length = english.count(len(source.route.parts), source.route.part_noun)
    return Listed(path.name, source.route.title, f"{source.game.title} · {length} · {status}")


def _status(journey: Journey) -> str:
    if journey.status == "under_way":
        return f"{english.count(journey.days_logged, 'day')} played"
    return {"planned": "not yet begun", "given_up": "given up", "arrived": "arrived"}[journey.status]


def _has_a_party(path: Path) -> bool:
    try:
        return b"party" in disk.read(path, LARGEST_FILE).lower()
    except BadInputError:
        return False


def _start(system: str, title: str) -> Path:
    if system not in games.NAMES:
        abort(400)
    starter = Document.read("the new route", next_route.starter(system).encode())
    source = read_route(served_folder().path / "new.yaml", starter, "new")
    if title:
        source = source.with_keys_set({("title",): title})
    path = _free_name(served_folder().path, source.route.title)
    saving.create(path, source.content)
    return path


def start_after(archive: Path, beside: Path, back: bool) -> Path:
    """Write the route for the journey that follows an archived one: onward, or `back` the way it came."""
    last = open_route(archive)
    if not last.archive:
        raise refusal(archive, "this is no archive.", "Archive the journey again.")
    path = _free_name(beside.parent, f"{'Home from' if back else 'After'} {last.route.title}")
    served_folder().news[served_folder().name_of(path)] = next_route.write_next_route(last, path, back)
    return path


def _free_name(folder: Path, title: str) -> Path:
    stem = "-".join(re.findall(r"\w+", title.lower()))[:LONGEST_STEM].strip("-") or "journey"
    names = (folder / (f"{stem}-{nth}.yaml" if nth > 1 else f"{stem}.yaml") for nth in count(1))
    return next(path for path in names if not os.path.lexists(path))
