"""What every screen of a route shares: following the file, its errors, and its PDFs."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from flask import Blueprint, Response, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from prep.core.english import sentence
from prep.core.errors import BadInputError, MachineError, NotUnderstoodError
from prep.core.remedies import Advice
from prep.layout.packet import Selection
from prep.play.journey import Journey
from prep.play.opening import open_with_companions
from prep.printing.printer import Printed, Printer, render_here
from prep.reading.map_picture import read_map
from prep.reading.route_file import RouteFile
from prep.recording.consequences import consequences_for_the_days
from prep.recording.logbook import amend_log
from prep.web import wording
from prep.web.folder import served_folder

pages = Blueprint("route", __name__)


class Message(NamedTuple):
    """What came of the last thing that the GM did."""

    lines: Sequence[str]
    is_error: bool = False
    links: Sequence[tuple[str, str]] = ()
    """Each as its label and its address."""
    offer: tuple[str, str] | None = None
    """A button's label and action."""
    on_close: str = ""
    """The action that Close sends, where it does more than hide the message."""


def error_message(error: BadInputError | NotUnderstoodError | MachineError) -> Message:
    if isinstance(error, NotUnderstoodError):
        return Message([wording.refused_answer_in_words(error)], is_error=True)
    if isinstance(error, MachineError):
        return Message([wording.local(str(error))], is_error=True)
    may_replace = any(problem.advice is Advice.REPLACE_THE_ARCHIVE for problem in error.problems)
    offer = ("Replace it", "archive again") if may_replace else None
    return Message(list(map(wording.problem_in_words, error.problems)), is_error=True, offer=offer)


def is_unchanged(name: str) -> bool:
    """Whether a page that asks for news already shows the file as it is."""
    return "seen" in request.args and request.args["seen"] == served_folder().revision(served_folder().route(name))


def message_if_page_is_stale(source: RouteFile, typed: Sequence[str]) -> Message | None:
    """An answer to a page that was made before the file last changed is not saved."""
    if request.form.get("revision") == served_folder().revision(source.path, source.content):
        return None
    lines = ["The file was changed somewhere else, so your last change was not saved. This is how it stands now."]
    return Message([*lines, *(f"You had typed: {text}" for text in typed if text)], is_error=True)


def undo(journey: Journey) -> Message | None:
    """A change that was made on the other screen may not show on this one, so the GM is told of it."""
    made_on = served_folder().undo(journey.source)
    if made_on and made_on != request.blueprint:
        return Message([f"Your last change, which was made on {sentence(made_on)}, is undone."])
    return None


def screen(template: str, name: str, journey: Journey, message: Message | None, **more: Any) -> str:
    folder, source = served_folder(), journey.source
    return render_template(
        template,
        name=name,
        journey=journey,
        route=journey.route,
        game=journey.game,
        message=message,
        revision=folder.revision(source.path, source.content),
        can_undo=folder.can_undo(source),
        players_address=url_for("players.window", token=folder.players_token(name)),
        **more,
    )


def print_packet(path: Path) -> Message:
    told: list[str] = []
    (files,) = _printer(told).packets([open_with_companions(path)], [Selection()], served_folder().output_for(path))
    return _printed(("The GM’s PDF", "The players’ PDF"), files, told)


def print_archive(path: Path, replace: bool) -> Message:
    told: list[str] = []
    files = _printer(told).archive(open_with_companions(path), served_folder().output_for(path), replace)
    return _printed(("The archive", "The players’ recap"), files, told)


def _printer(told: list[str]) -> Printer:
    return Printer(render_here, told.append, word_notice=wording.notice_in_words)


def _printed(labels: Sequence[str], files: Sequence[Printed], told: Sequence[str]) -> Message:
    addresses = (url_for("route.pdf", name=served_folder().name_of(file.path)) for file in files)
    lines = [f"Saved in {files[0].path.parent}.", *map(wording.local, told)]
    return Message(lines, links=list(zip(labels, addresses, strict=True)))


@pages.get("/pdf/<path:name>")
def pdf(name: str) -> Response:
    return send_file(served_folder().file(name, ".pdf"))


@pages.get("/picture/<path:name>")
def picture(name: str) -> Response:
    """The GM's own map."""
    return Response(read_map(served_folder().open(name).source) or abort(404), mimetype="image/jpeg")


@pages.get("/open/<path:name>")
def open_route(name: str) -> ResponseReturnValue:
    """A journey that has begun goes on from where it was left."""
    with suppress(BadInputError, MachineError):
        if served_folder().open(name).is_played:
            return redirect(url_for("play.page", name=name))
    return redirect(url_for("prepare.page", name=name))


@pages.post("/amend/<path:name>")
def amend(name: str) -> ResponseReturnValue:
    with served_folder().lock:
        source = served_folder().read(name)
        if not message_if_page_is_stale(source, ()):
            served_folder().save(source, amend_log(source)[1].journey, "play")
    return redirect(url_for("play.page", name=name))


def trouble_page(error: Exception) -> ResponseReturnValue:
    """The page for a route that can't be used as it is. It gives way to the real one when the file is mended."""
    name = (request.view_args or {}).get("name")
    revision, amended_days = "", []
    with suppress(BadInputError, MachineError):
        if name:
            revision = served_folder().revision(served_folder().route(name))
            saved, new = amend_log(served_folder().read(name))
            amended_days = consequences_for_the_days(saved, new.journey.log).lines
    problems = [
        (wording.local(each.file), each.line, wording.problem_for_a_text_editor(each))
        for each in (error.problems if isinstance(error, BadInputError) else ())
    ]
    page = render_template(
        "trouble.html", name=name, revision=revision, problems=problems, text=str(error), amended_days=amended_days
    )
    return page, 422
