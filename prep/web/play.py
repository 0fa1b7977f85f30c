"""The screen for playing a journey. It walks the same stops as `prep log`, and logs through the same `Logbook`."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from prep.booklets.record_parts import arrival_state
from prep.core.errors import BadInputError, MachineError
from prep.core.rules import Place
from prep.core.run import Day
from prep.core.sheets import Blank
from prep.files import saving
from prep.files.edit import put
from prep.games.forms import Field, Option
from prep.journey import history
from prep.journey.answers import NotUnderstoodError, for_fork
from prep.journey.log_section import played_at
from prep.journey.logbook import Logbook
from prep.journey.stops import DEPARTURE, FINISHED, WhichWay
from prep.layout import scenes
from prep.layout.parts import Die, Line, Picture, prose
from prep.web.controls import Box, Control, filled
from prep.web.folder import served
from prep.web.home import start_after
from prep.web.pictures import gm_map
from prep.web.route_pages import Message, failure, is_unchanged, overtaken, print_archive, screen, undo
from prep.web.sheets import with_sheets
from prep.web.turn_form import TurnForm

pages = Blueprint("play", __name__)


@pages.get("/play/<path:name>")
def page(name: str) -> ResponseReturnValue:
    if is_unchanged(name):
        return "", 204
    return _page(name, Logbook(served().open(name)))


@pages.post("/play/<path:name>")
def answer(name: str) -> ResponseReturnValue:
    """Log the fields that were sent, and then do what the button asks."""
    folder, action = served(), request.form.get("do", "")
    with folder.lock:
        old = book = Logbook(folder.open(name))
        controls = _form(book).controls
        typed = {key: text for key, text in request.form.items() if key in controls}
        if message := overtaken(book.journey, list(typed.values())):
            return _page(name, book, message), 409
        if action == "undo":
            message = undo(book.journey)
            return _page(name, Logbook(folder.open(name)), message)
        errors: dict[str, str] = {}
        for key, text in typed.items():
            try:
                book = _recorded(book, controls[key], text)
            except NotUnderstoodError as error:
                errors[key] = str(error)
        try:
            if not errors:
                book = _acted_on(book, action)
            if action == "sheets":
                book, remarks = with_sheets(book, request.files.getlist("sheets"))
            folder.save(old.journey, book.journey, pages.name)
            message = Message(remarks) if action == "sheets" else _knock_on(old, book)
            if action in ("archive", "archive again", "next journey", "way home"):
                path = book.journey.source.path
                message = print_archive(path, replace=action == "archive again")
                if action in ("next journey", "way home") and not message.is_error:
                    archive = folder.output_for(path) / saving.file_name(book.journey.source.stem, "-archive.pdf")
                    following = start_after(archive, path, back=action == "way home")
                    return redirect(url_for("prepare.page", name=folder.name_of(following)))
        except (NotUnderstoodError, BadInputError, MachineError) as error:
            return _page(name, Logbook(folder.open(name)), failure(error), typed), 422
    return _page(name, book, message, {key: typed[key] for key in errors}, errors), 422 if errors else 200


def _form(book: Logbook) -> Box:
    stop, journey = book.stop, book.journey
    if isinstance(stop, Place):
        return TurnForm(book, stop).box
    if stop == DEPARTURE:
        departure = journey.game.forms.departure(journey.route)
        return Box("keys", (), "", filled(departure.entries, departure.values))
    return Box(
        "keys", (), "", [_arrival_control(book, b) for b in journey.game.arrival] if isinstance(stop, Blank) else []
    )


def _arrival_control(book: Logbook, blank: Blank) -> Control:
    journey = book.journey
    if blank.either:  # It may turn on a secret, so it is the GM's to say, and is never offered.
        written = journey.route.written_arrival.get(blank.key)
        ticks = [Option(value, label) for value, label in zip(("true", "false"), blank.either, strict=True)]
        return Control(
            Field(blank.key, blank.label, "ticks", ticks), (blank.key,), str(written).lower().replace("none", "")
        )
    value, offer = journey.run.arrival[blank.key], journey.worked_out_arrival[blank.key]
    hint = "" if blank.lines or offer in (None, value) else f"The days give {offer}."
    field = Field(blank.key, blank.label, "text" if blank.lines else "number", hint=hint)
    return Control(field, (blank.key,), blank.reading({blank.key: value})[1])


def _recorded(book: Logbook, control: Control, text: str) -> Logbook:
    stop = book.stop
    if isinstance(stop, Place):
        return TurnForm(book, stop).record(book, control, text)
    if stop == DEPARTURE:
        keys: dict[str, Any] = {}
        departure = book.journey.game.forms.departure(book.journey.route)
        put(keys, *departure.as_played(control.path, control.value_of(text)))
        return book.set_out(keys)
    blank = next(blank for blank in book.journey.game.arrival if blank.key == control.name)
    return book.arrive(blank, control.value_of(text))


def _acted_on(book: Logbook, action: str) -> Logbook:
    stop, (verb, _, subject) = book.stop, action.partition(" ")
    first_blank = book.journey.game.arrival[0]
    match verb:
        case "next" if isinstance(stop, Blank):
            return book.go_to(FINISHED)
        case "next":
            if isinstance(stop, Place) and request.form.get("heard") and not _was_heard(book, stop):
                book = book.record(stop, {"heard": "yes"})
            return book.accept()
        case "back" if isinstance(stop, Blank):  # The Arrival State is one page here.
            return book.go_to(first_blank).back()
        case "back":
            return book.go_to(first_blank) if stop == FINISHED else book.back()
        case "go" if subject == DEPARTURE or Place.parse(subject) in book.stops:
            return book.go_to(Place.parse(subject) or DEPARTURE)
        case "resume":
            return book.go_to(first_blank)  # The log stops short of it, at the first day that is still to play.
        case "take" if isinstance(stop, WhichWay):
            return book.take_way(stop, for_fork(subject, book.fork_at(stop))).accept()
        case "plan" if isinstance(stop, Place):
            return book.clear(stop)
        case "say" if isinstance(stop, Place):
            return book.answer(stop, subject)
        case "choose" if isinstance(stop, Place):
            key, _, value = subject.partition(" ")
            return book.record(stop, {key: value})
    return book


def _was_heard(book: Logbook, place: Place) -> bool:
    framings = [book.journey.script[day.scene] for day in book.days_of(place)]
    return all(framing.heard for framing in framings) and not _has_secret_words(book, place)


def _has_secret_words(book: Logbook, place: Place) -> bool:
    framings = [book.journey.script[day.scene] for day in book.days_of(place)]
    return any(framing.secret and framing.aloud for framing in framings)


def _knock_on(old: Logbook, new: Logbook) -> Message | None:
    if day := history.first_other_day_changed(old.journey.route, new.journey.route, str(old.stop)):
        return Message([f"That also changes what was logged from day {day} on. Walk on to check those days."])
    return None


def _page(
    name: str,
    book: Logbook,
    message: Message | None = None,
    unsaved: Mapping[str, str] = {},
    errors: Mapping[str, str] = {},
) -> str:
    journey, stop = book.journey, book.stop
    game, lived = journey.game, book.days_accepted
    turn_form = TurnForm(book, stop) if isinstance(stop, Place) else None
    form = turn_form.box if turn_form else _form(book)
    form.keep_typed(unsaved)
    for key, control in form.controls.items():
        control.error = errors.get(key, "")
    shown: dict[str, Any] = {"today": lived[-1] if lived and stop != DEPARTURE else None}
    if isinstance(stop, Place):
        template, shown = "turn.html", {"asked": turn_form, **_turn(book, stop)}
    elif isinstance(stop, WhichWay):
        template, shown["fork"] = "fork.html", book.fork_at(stop)
    elif stop == DEPARTURE:
        template = "departure.html"
    elif stop == FINISHED:
        template = "finished.html"
        shown["state"] = arrival_state(game.arrival, journey.run.arrival, journey.plan.run.arrival, journey.status)
    else:
        template = "arrival.html"
    return screen(
        template,
        name,
        journey,
        message,
        form=form,
        stop="arrival" if isinstance(stop, Blank) else str(stop),
        lived=lived,
        places={str(turn.place) for turn in book.turns},
        map=gm_map(journey),
        **shown,
    )


def _turn(book: Logbook, place: Place) -> dict[str, Any]:
    journey, turn = book.journey, book.journey.turn_at(place)
    days = list(_days_shown(book, place))
    face, sides = turn.face(journey.dice.rules.main_die), journey.game.forms.main_die_sides
    first_in_part = next(each.place for each in book.turns if each.place.part == place.part)
    coming = next(iter(journey.run.days[days[-1].day :]), None)
    told = []
    for day in days:
        framing = journey.script[day.scene]
        secret = "\n".join([journey.game.prepared_note(journey.route, day), day.note])
        notes = [Line(label, [prose(text)]) for label, text in scenes.notes(framing)]
        told.append((day, framing, scenes.aloud(framing), [*notes, *scenes.own_note(secret)]))
    return {
        "today": days[-1],
        "told": told,
        "part": journey.route.parts[place.part] if first_in_part == place else None,
        "aloud": "\n\n".join(filter(None, (journey.script[day.scene].aloud for day in days))),
        "die": face and Picture(Die(sides, face), f"A d{sides} showing {face}.", "die"),
        "target": journey.game.target(turn) if face else "",
        "was_heard": _was_heard(book, place),
        "has_secret_words": _has_secret_words(book, place),
        "is_changed": bool(played_at(journey.route, place)),
        "gives_up": turn.gives_up,
        "is_before_a_fork": isinstance(book.stops[book.stops.index(place) + 1], WhichWay),
        "coming": coming and (coming, scenes.aloud(journey.script[coming.scene])),
    }


def _days_shown(book: Logbook, place: Place) -> Iterator[Day]:
    """A turn's own days, and the quiet ones that are logged with it."""
    turns, sites = book.journey.turns, book.journey.route.sites
    following = book.stops[book.stops.index(place) + 1]
    if isinstance(following, WhichWay):
        turns = [turn for turn in turns if sites[turn.place.part].position < following.position]
    later = turns[[turn.place for turn in turns].index(place) + 1 :]
    yield from book.days_of(place)
    for turn in takewhile(lambda turn: not history.needs_logging(turn), later):
        yield from book.days_of(turn.place)
