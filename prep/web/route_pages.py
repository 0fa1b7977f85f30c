"""What every screen of a route shares: its journey, its errors, and its PDFs."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from prep.core.errors import BadInputError, MachineError
from prep.layout.packet import Selection
from prep.play.journey import Journey
from prep.play.opening import open_with_companions
from prep.printing.printer import Printed, Printer, render_here
from prep.reading.map_picture import read_map
from prep.recording.consequences import consequences_for_the_days
from prep.recording.logbook import amend_log
from prep.region.corrections import notices_for_the_next
from prep.region.folder import is_a_region
from prep.web import wording
from prep.web.desk import Change
from prep.web.folder import served_folder
from prep.web.messages import Message
from prep.web.screens import Screen

pages = Blueprint("route", __name__)


class RouteScreen(Screen):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.journey = self.folder.open(name)
        self.content = self.journey.source.content

    def save(self, journey: Journey, typed: Mapping[str, str], button: str = "") -> None:
        self.folder.save(self.journey.source, journey)
        self.record(journey.source.content, typed, button)

    def of_the_route(self) -> dict[str, Any]:
        """The values that `route.html` needs."""
        journey, region = self.journey, self.folder.region_of(self.journey)
        return {
            "journey": journey,
            "route": journey.route,
            "game": journey.game,
            "region_name": region,
            "players_address": players_address(region or self.name),
            "differences": list(map(wording.notice_in_words, notices_for_the_next(journey))),
        }


def players_address(name: str) -> str:
    return url_for("players.window", token=served_folder().players_token(name))


def print_packet(path: Path) -> Message:
    told: list[str] = []
    (files,) = printer_telling(told).packets(
        [open_with_companions(path)], [Selection()], served_folder().output_for(path)
    )
    return printed_message(("The GM’s PDF", "The players’ PDF"), files, told)


def print_archive(path: Path, replace: bool) -> Message:
    told: list[str] = []
    files = printer_telling(told).archive(open_with_companions(path), served_folder().output_for(path), replace)
    return printed_message(("The archive", "The players’ recap"), files, told)


def printer_telling(told: list[str]) -> Printer:
    return Printer(render_here, told.append, word_notice=wording.notice_in_words)


def printed_message(labels: Sequence[str], files: Sequence[Printed], told: Sequence[str]) -> Message:
    addresses = (url_for("route.pdf", name=served_folder().name_of(file.path)) for file in files)
    lines = [f"Saved in {files[0].path.parent}.", *map(wording.local, told)]
    return Message(lines, links=list(zip(labels, addresses, strict=True)))


@pages.get("/pdf/<path:name>")
def pdf(name: str) -> Response:
    return send_file(served_folder().file(name, ".pdf"), mimetype="application/pdf")


def picture_stamp(journey: Journey) -> str:
    """It goes in the address of the GM's own map, so that a page shows a new picture when the file is replaced."""
    content = read_map(journey.source)
    return blake2b(content, digest_size=8).hexdigest() if content else ""


@pages.get("/picture/<path:name>")
def picture(name: str) -> Response:
    """The GM's own map."""
    return Response(read_map(served_folder().open(name).source) or abort(404), mimetype="image/jpeg")


@pages.get("/open/<path:name>")
def open_route(name: str) -> ResponseReturnValue:
    """A journey that has begun goes on from where it was left."""
    with suppress(BadInputError, MachineError):
        if is_a_region(served_folder().route(name)):
            return redirect(url_for("travel.page", name=name))
        if served_folder().open(name).is_played:
            return redirect(url_for("play.page", name=name))
    return redirect(url_for("prepare.page", name=name))


@pages.post("/amend/<path:name>")
def amend(name: str) -> ResponseReturnValue:
    folder = served_folder()
    with folder.lock:
        source = folder.read(name)
        if request.form.get("revision") == folder.page_revision(source.path, source.content):
            amended = amend_log(source)[1].journey
            folder.save(source, amended)
            change = Change("rewriting the logged days", "Play", source.content, amended.source.content, False)
            folder.desk(source.path).record(change)
    return redirect(url_for("play.page", name=name))


def trouble_page(error: Exception) -> ResponseReturnValue:
    """The page for a route that can't be used as it is. It gives way to the real one when the file is mended."""
    name = (request.view_args or {}).get("name")
    revision, amended_days, strays = "", [], []
    with served_folder().lock, suppress(BadInputError, MachineError):
        if name:
            path = served_folder().route(name)
            revision, strays = served_folder().page_revision(path), served_folder().desk(path).strays
            saved, new = amend_log(served_folder().read(name))
            amended_days = consequences_for_the_days(saved, new.journey.log).lines
    problems = [
        (wording.local(each.file), each.line, wording.problem_for_a_text_editor(each))
        for each in (error.problems if isinstance(error, BadInputError) else ())
    ]
    page = render_template(
        "trouble.html",
        name=name,
        revision=revision,
        problems=problems,
        text=str(error),
        strays=strays,
        amended_days=amended_days,
    )
    return page, 422
