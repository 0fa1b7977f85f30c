"""The home page: the folder's region, or else its routes and the start of something new."""

import os
import re
import secrets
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
from prep.region.folder import is_a_region
from prep.web.folder import ROUTE_ENDINGS, served_folder
from prep.web.messages import Message
from prep.web.new_region import start_region
from prep.web.screens import LEAVE
from prep.web.wording import error_message

pages = Blueprint("home", __name__)

LONGEST_STEM = 50


class Listed(NamedTuple):
    name: str
    title: str
    facts: str
    is_sound: bool = True


@pages.route("/", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    folder = served_folder()
    if request.method == "GET" and (region := folder.region_in(folder.path)):
        return redirect(url_for("travel.page", name=region))
    return journeys()


@pages.route("/journeys", methods=["GET", "POST"])
def journeys() -> ResponseReturnValue:
    """The page's `revision` is new each time that it is made, and starts one file at most."""
    folder, action = served_folder(), request.form.get("do", "")
    system, _, region_from = action.partition(" ")
    with folder.lock:
        folder.next_title = request.form.get("title", folder.next_title)
        if system in ("", LEAVE):
            return ("", 204) if request.args.get("seen", "").endswith(f"_{_title_stamp()}") else _page()
        try:
            title = " ".join(folder.next_title.split())
            path = folder.make_once(
                request.form.get("revision") or object(), lambda: _start(system, region_from, title)
            )
        except (BadInputError, MachineError) as error:
            return _page(error_message(error))
        folder.next_title = ""
    screen = {"": "prepare", "sample": "travel"}.get(region_from, "edit")
    return redirect(url_for(f"{screen}.page", name=folder.name_of(path)))


def _title_stamp() -> str:
    return english.fingerprint(served_folder().next_title)


def _page(message: Message | None = None) -> str:
    folder = served_folder()
    files = [path for path in sorted(folder.path.iterdir()) if disk.is_file(path) and folder.holds(path)]
    return render_template(
        "home.html",
        folder=folder.path,
        routes=[listed for path in files if (listed := _listed(path))],
        games=[games.load(name) for name in games.NAMES],
        message=message,
        region_name=folder.region_in(folder.path),
        title=folder.next_title,
        revision=f"{secrets.token_hex(8)}_{_title_stamp()}",
    )


def _listed(path: Path) -> Listed | None:
    """None for a file that is not meant as a route."""
    if path.suffix.lower() not in ROUTE_ENDINGS or english.printable(path.name) != path.name:
        return None
    try:
        if is_a_region(path):
            return Listed(path.name, served_folder().region(path.name).as_written().keys.title, "the region")
        source = open_route(path)
        status = status_in_words(journey_of(source))
    except BadInputError:
        return Listed(path.name, path.stem, "needs mending", is_sound=False) if _looks_like_a_route(path) else None
    length = english.count(len(source.route.parts), source.route.part_noun)
    return Listed(path.name, source.route.title, f"{source.game.title} · {length} · {status}")


def status_in_words(journey: Journey) -> str:
    if journey.status == "under_way":
        return f"{english.count(journey.days_logged, 'day')} played"
    return english.spoken(journey.status) if journey.is_over else "not yet begun"


def _looks_like_a_route(path: Path) -> bool:
    """Any one of these keys is enough, since another may be the one that is misspelled."""
    keys = ["party", "travelers", *(games.load(name).file.model.parts_key for name in games.NAMES)]
    try:
        return bool(re.search(rf"(?i)\b({'|'.join(keys)})\W?\s*:".encode(), disk.read(path, LARGEST_FILE)))
    except BadInputError:
        return False


def _start(system: str, region_from: str, title: str) -> Path:
    if system not in games.NAMES:
        abort(400)
    if region_from:
        return start_region(games.load(system), region_from, title)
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
    if remarks := next_route.write_next_route(last, path, back):
        served_folder().news[served_folder().name_of(path)] = Message(remarks)
    return path


def _free_name(folder: Path, title: str) -> Path:
    stem = "-".join(re.findall(r"\w+", title.lower()))[:LONGEST_STEM].strip("-") or "journey"
    names = (folder / (f"{stem}-{nth}.yaml" if nth > 1 else f"{stem}.yaml") for nth in count(1))
    return next(path for path in names if not os.path.lexists(path))
