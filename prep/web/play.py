"""The screen for playing a journey. It walks the same stops as `prep log`, and logs through the same `Logbook`."""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from prep.campaign.pages.record_parts import arrival_state
from prep.core.errors import BadInputError, MachineError, NotUnderstoodError
from prep.core.rules import TurnPlace
from prep.core.run import Ending, Framing
from prep.files import saving
from prep.files.edit import put
from prep.games.forms import Field, Option
from prep.layout import meetings, scenes
from prep.layout.part_heading import known_here
from prep.layout.parts import Die, Line, Picture, prose
from prep.recording.answers import for_fork
from prep.recording.consequences import WHAT_IS_KEPT, consequences
from prep.recording.logbook import Logbook
from prep.recording.stops import DEPARTURE, FINISHED, WhichWay
from prep.route.sheets import Blank
from prep.web.controls import Box, Control, filled_controls
from prep.web.folder import Upload, served_folder
from prep.web.home import start_after
from prep.web.pictures import gm_map
from prep.web.route_pages import (
    Message,
    error_message,
    is_unchanged,
    message_if_page_is_stale,
    print_archive,
    screen,
    undo,
)
from prep.web.sheets import with_uploaded_sheets
from prep.web.turn_form import TurnForm
from prep.web.wording import refused_answer_in_words

pages = Blueprint("play", __name__)

_AGREED = "agreed "
"""Before an action, it says that the GM has seen what that would drop."""


@pages.get("/play/<path:name>")
def page(name: str) -> ResponseReturnValue:
    if is_unchanged(name):
        return "", 204
    return _page(name, Logbook(served_folder().open(name)))


@pages.post("/play/<path:name>")
def answer(name: str) -> ResponseReturnValue:
    """Log the fields that were sent, and then do what the button asks."""
    folder, action = served_folder(), request.form.get("do", "")
    is_agreed, action = action.startswith(_AGREED), action.removeprefix(_AGREED)
    with folder.lock:
        old = book = Logbook(folder.open(name))
        controls = _form(book).controls
        typed = {key: text for key, text in request.form.items() if key in controls}
        if message := message_if_page_is_stale(book.journey.source, list(typed.values())):
            return _page(name, book, message), 409
        asked_about = folder.sheets_asked_about.pop(name, [])
        if action == "put back":
            return _page(name, book)
        if action == "undo":
            message = undo(book.journey)
            return _page(name, Logbook(folder.open(name)), message)
        errors: dict[str, str] = {}
        for key, text in typed.items():
            try:
                book = _record_field(book, controls[key], text)
            except NotUnderstoodError as error:
                errors[key] = refused_answer_in_words(error)
        try:
            book = book if errors else _record_button(book, action)
            found = consequences(old.journey, book.journey, old.stop if isinstance(old.stop, TurnPlace) else None)
            if found.dropped and not is_agreed and not isinstance(old.stop, Blank):
                offer = ("Go ahead", _AGREED + action)
                warning = Message([*found.lines, WHAT_IS_KEPT], True, offer=offer, on_close="put back")
                return _page(name, old, warning, typed), 422
            message = Message(["That also changes what was logged.", *found.changed]) if found.changed else None
            book = book if errors else _move_by_button(book, action)
            if action == "sheets":
                sent = [Upload(file.filename or "", file.read()) for file in request.files.getlist("sheets")]
                uploads = sent or asked_about
                filled, remarks = with_uploaded_sheets(book, uploads)
                days = consequences(book.journey, filled.journey).lines
                if days and not is_agreed:
                    folder.sheets_asked_about[name] = uploads
                    lines = ["The sheets change days that were already played:", *days]
                    offer = ("Read them in, and rewrite those days", _AGREED + action)
                    return _page(name, old, Message(lines, True, offer=offer, on_close="put back"), typed), 422
                book, message = filled, Message([*remarks, *days])
            folder.save(old.journey.source, book.journey, pages.name)
            if action in ("archive", "archive again", "next journey", "way home"):
                path = book.journey.source.path
                message = print_archive(path, replace=action == "archive again")
                if action in ("next journey", "way home"):
                    archive = folder.output_for(path) / saving.file_name(book.journey.source.stem, "-archive.pdf")
                    following = start_after(archive, path, back=action == "way home")
                    return redirect(url_for("prepare.page", name=folder.name_of(following)))
        except (NotUnderstoodError, BadInputError, MachineError) as error:
            return _page(name, Logbook(folder.open(name)), error_message(error), typed), 422
    return _page(name, book, message, {key: typed[key] for key in errors}, errors), 422 if errors else 200


def _form(book: Logbook) -> Box:
    stop, journey = book.stop, book.journey
    if isinstance(stop, TurnPlace):
        return TurnForm(book, stop).box
    if stop == DEPARTURE:
        departure = journey.game.prompts.forms.departure(journey.overview)
        return Box("keys", (), "", filled_controls(departure.entries, departure.values))
    return Box(
        "keys", (), "", [_arrival_control(book, b) for b in journey.arrival_blanks] if isinstance(stop, Blank) else []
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


def _record_field(book: Logbook, control: Control, text: str) -> Logbook:
    stop = book.stop
    if isinstance(stop, TurnPlace):
        return TurnForm(book, stop).record(book, control, text)
    if stop == DEPARTURE:
        keys: dict[str, Any] = {}
        departure = book.journey.game.prompts.forms.departure(book.journey.overview)
        put(keys, *departure.as_played(control.path, control.value_of(text)))
        return book.with_departure_keys(keys)
    blank = next(blank for blank in book.journey.game.rules.arrival if blank.key == control.name)
    return book.arrive(blank, control.value_of(text))


def _record_button(book: Logbook, action: str) -> Logbook:
    """For a button that says what happened."""
    stop, (verb, _, subject) = book.stop, action.partition(" ")
    match verb:
        case "take" if isinstance(stop, WhichWay):
            return book.take_way(stop, for_fork(subject, book.fork_at(stop)))
        case "plan" if isinstance(stop, TurnPlace):
            return book.clear(stop)
        case "say" if isinstance(stop, TurnPlace):
            return book.answer(stop, subject)
        case "choose" if isinstance(stop, TurnPlace):
            key, _, value = subject.partition(" ")
            return book.record(stop, {key: value})
    return book


def _move_by_button(book: Logbook, action: str) -> Logbook:
    """For a button that leaves the stop."""
    stop, (verb, _, subject) = book.stop, action.partition(" ")
    first_blank = book.journey.game.rules.arrival[0]
    match verb:
        case "next" if isinstance(stop, Blank):
            return book.go_to(FINISHED)
        case "next":
            return book.accept()
        case "take" if isinstance(stop, WhichWay):
            return book.accept()
        case "forget":
            return book.forget()
        case "back" if isinstance(stop, Blank):  # The Arrival State is one page here.
            return book.go_to(first_blank).back()
        case "back":
            return book.go_to(first_blank) if stop == FINISHED else book.back()
        case "go" if subject == DEPARTURE or TurnPlace.parse(subject) in book.stops:
            return book.go_to(TurnPlace.parse(subject) or DEPARTURE)
        case "resume":
            return book.go_to(first_blank)  # The log stops short of it, at the first day that is still to play.
    return book


def _page(
    name: str,
    book: Logbook,
    message: Message | None = None,
    unsaved: Mapping[str, str] = {},
    errors: Mapping[str, str] = {},
) -> str:
    journey, stop = book.journey, book.stop
    game, lived = journey.game, book.days_confirmed
    turn_form = TurnForm(book, stop) if isinstance(stop, TurnPlace) else None
    form = turn_form.box if turn_form else _form(book)
    form.keep_typed(unsaved)
    for key, control in form.controls.items():
        control.error = errors.get(key, "")
    shown: dict[str, Any] = {"today": lived[-1] if lived and stop != DEPARTURE else None}
    if isinstance(stop, TurnPlace):
        template, shown = "turn.html", {"asked": turn_form, **_turn(book, stop)}
    elif isinstance(stop, WhichWay):
        template, shown["fork"] = "fork.html", book.fork_at(stop)
    elif stop == DEPARTURE:
        template = "departure.html"
    elif stop == FINISHED:
        template = "finished.html"
        shown["state"] = arrival_state(
            game.rules.arrival, journey.run.arrival, journey.plan.run.arrival, journey.status
        )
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
        places={str(stop) for stop in book.stops},
        map=gm_map(journey),
        **shown,
    )


def _turn(book: Logbook, place: TurnPlace) -> dict[str, Any]:
    """While a player's die is still to come, nothing that may hang on it is shown."""
    journey, turn, turns = book.journey, book.rolled_at(place).turn, book.turns_at(place)
    main_die, wanted = journey.dice.rules.main_die, book.die_wanted(place)
    days = [pair for each in turns for pair in zip(each.days, each.words, strict=True)]
    reason = journey.game.prompts.reason_for_die(journey.route, wanted) if wanted else None
    if wanted:
        day, words = days[0]
        day = (
            day._replace(outcome="", title="The guide rolls", natural=None)
            if wanted == main_die
            else day._replace(outcome="")
        )
        words = words._replace(ending=Ending(), later="", prepared="" if reason else words.prepared)
        days = [(day, Framing(opening=words.opening) if wanted == main_die else words)]
    face, sides = wanted != main_die and turn.face(main_die), journey.game.prompts.forms.main_die_sides
    first_in_part = next(each.place for each in journey.course if each.place.part == place.part and not each.is_quiet)
    later = [each for each in journey.course if each.days[0].day > turns[-1].after.day]
    coming = next((journey.with_words(each) for each in journey.ahead if later and each.value is later[0]), None)
    shown = []
    for day, words in days:
        secret = "\n".join([journey.game.story.prepared(journey.route, day).notes, day.note])
        notes = [Line(label, [prose(text)]) for label, text in (*meetings.labelled(words), *scenes.notes(words))]
        first, ending = words.split_at_the_choice()
        shown.append((day, words, scenes.aloud(first), ending, [*notes, *scenes.own_note(secret)]))
    return {
        "today": next(reversed(book.days_confirmed), None) if wanted else days[-1][0],
        "days": shown,
        "part": journey.route.parts[place.part] if first_in_part == place else None,
        "reason_for_die": reason,
        "found_here": known_here(journey.route, place.part),
        "aloud": "\n\n".join(filter(None, (words.aloud for _, words in days))),
        "die": face and Picture(Die(sides, face), f"A d{sides} showing {face}.", "die"),
        "target": journey.game.prompts.target(turn),
        "is_confirmed": journey.nth_played(place) is not None,
        "is_changed": bool(journey.road.typed_for(place)),
        "gives_up": turn.gives_up,
        "is_last": not later,
        "is_before_a_fork": isinstance(book.stops[book.stops.index(place) + 1], WhichWay),
        "coming": coming and not wanted and (coming.days[0], scenes.aloud(coming.words[0]._replace(ending=Ending()))),
    }
