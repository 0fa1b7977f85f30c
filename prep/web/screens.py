"""What every screen that edits a file gets: typing that is kept, a true bar, actions that happen once, and Undo.

A screen is a subclass of `Screen`, which `add_screen` gives an address.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from prep.core.english import listing, sentence
from prep.core.errors import BadInputError, Fault, MachineError, NotUnderstoodError
from prep.web import wording
from prep.web.controls import Box
from prep.web.desk import Change, Typed, Unsaved
from prep.web.folder import Revision, served_folder
from prep.web.messages import PUT_BACK, Message

SHOW = "show"
"""The action that only asks for the page again, at another address."""
LEAVE = "leave"
"""The action of a page that is closing. It sends only what it has not sent before, and reads no answer."""
_STRAY = "stray"
"""Under this name comes the text of a field that left the page as it was being typed in."""
_CLOSE_STRAYS = "close strays"
_STALE = "The file was changed somewhere else, so your last change was not saved. This is how it stands now."


class Outcome(NamedTuple):
    message: Message | None = None
    unsaved: Mapping[str, str] = {}
    """The fields that were sent and not saved."""
    faults: Sequence[Fault] = ()
    go_to: str = ""
    """The address of another screen."""


class Screen(ABC):
    """One screen of one file, as the file is when this is made. A file that can't be used raises `BadInputError`."""

    content: bytes
    form: Box
    stop = ""
    """Which of its forms the screen shows, if it has several."""

    def __init__(self, name: str) -> None:
        self.name, self.folder = name, served_folder()
        self.path = self.folder.route(name)
        self.desk, self.title = self.folder.desk(self.path), sentence(request.blueprint or "")

    @abstractmethod
    def act(self, action: str, typed: Mapping[str, str]) -> Outcome:
        """Save the fields that were sent, and then do what the button asks. If it raises, the fields are kept."""

    @abstractmethod
    def shown(self) -> tuple[str, dict[str, Any]]:
        """A template that extends `editing.html`, and its values."""

    @property
    def address(self) -> str:
        """Where it shows the same form again."""
        return request.path

    def record(self, content: bytes, typed: Mapping[str, str], button: str = "") -> None:
        """Call this once the file is saved with new content, so that Undo can take it back and say what it was."""
        labels = [self.form.label_of(self.form.controls[name]) for name in typed]
        what = ", and ".join(filter(None, [button, f"the change to {listing(labels)}" if labels else ""]))
        if content != self.content:
            self.desk.record(Change(what or "the last change", self.title, self.content, content, not button))

    @property
    def revision(self) -> str:
        return self.folder.revision(self.path, self.content)

    def page(self, message: Message | None = None) -> str:
        desk = self.desk
        self.form.keep_typed(desk.typed_on(self.title, self.form, self.stop))
        if held := desk.unsaved.get(self.title):
            for fault in held.faults:
                marked = self.form.nearest(fault.path)
                marked.error = f"{marked.error} {wording.fault_in_words(fault)}".strip()
            message = message or (held.question if held.revision == self.revision else None)
        template, values = self.shown()
        return render_template(
            template,
            name=self.name,
            form=self.form,
            stop=self.stop,
            message=message,
            revision=self.folder.page_revision(self.path, self.content),
            is_unsaved=bool(held),
            unsaved_elsewhere={title: each.address for title, each in desk.unsaved.items() if each is not held},
            strays=desk.strays,
            to_undo=desk.to_undo(self.content),
            to_redo=desk.to_redo(self.content),
            **values,
        )

    def is_answered_in_time(self, action: str) -> bool:
        """A button must have been pressed on the file as it is, so a second press does nothing."""
        seen = Revision.sent().file
        earlier = self.desk.before_typing(self.content) if action in ("", LEAVE) else ()
        return seen == self.revision or any(seen == self.folder.revision(self.path, each) for each in earlier)

    def outcome_of(self, action: str, typed: Mapping[str, str]) -> Outcome:
        held = self.desk.unsaved.get(self.title)
        shows_what_is_held = Revision.sent().unsaved == self.desk.stamp
        if action == LEAVE or not shows_what_is_held:
            typed = {**self.desk.typed_on(self.title, self.form, self.stop), **typed}
        try:
            if action == PUT_BACK:
                lines = [f"Put back. You had typed: {text}" for text in typed.values() if text.strip()]
                return Outcome(Message(lines) if lines else None)
            if action in ("undo", "redo"):
                return Outcome(self._undo_or_redo(action), typed, held.faults if held else ())
            if action == _CLOSE_STRAYS:
                self.desk.strays.clear()
            return self.act("" if action in (SHOW, LEAVE, _CLOSE_STRAYS) else action, typed)
        except (NotUnderstoodError, BadInputError, MachineError) as error:
            return Outcome(wording.error_message(error, action), typed)

    def _undo_or_redo(self, action: str) -> Message | None:
        if not (change := self.desk.undo(self.content) if action == "undo" else self.desk.redo(self.content)):
            return None
        where = "" if change.screen == self.title else f", which was made on {change.screen}"
        return Message([f"{sentence(action)}ne: {change.what}{where}."])

    def hold(self, outcome: Outcome, sent_from: "Screen") -> None:
        """Keep what was not saved, for whenever this screen is shown again."""
        fields, controls = {}, sent_from.form.controls
        for name, text in outcome.unsaved.items():
            if text != controls[name].saved:
                fields[name] = Typed(text, sent_from.form.label_of(controls[name]), controls[name].saved)
        self.desk.unsaved.pop(self.title, None)
        if fields:
            asked = outcome.message if outcome.message and outcome.message.is_error else None
            held = Unsaved(sent_from.address, sent_from.stop, fields, outcome.faults, asked, self.revision)
            self.desk.unsaved[self.title] = held


def add_screen(pages: Blueprint, kind: type[Screen]) -> None:
    """Its address is the blueprint's name and the file's, and its endpoint is `page`."""

    def page(name: str) -> ResponseReturnValue:
        with served_folder().lock:
            return _answer(kind, name) if request.method == "POST" else _look(kind, name)

    pages.add_url_rule(f"/{pages.name}/<path:name>", view_func=page, methods=["GET", "POST"])


def _look(kind: type[Screen], name: str) -> ResponseReturnValue:
    folder = served_folder()
    if "seen" in request.args:
        folder.news.pop(name, None)
        if request.args["seen"] == folder.page_revision(folder.route(name)):
            return "", 204
    return kind(name).page(folder.news.get(name))


def _answer(kind: type[Screen], name: str) -> ResponseReturnValue:
    folder, action = served_folder(), request.form.get("do", "")
    sent = {
        key: text.replace("\r\n", "\n") for key, text in request.form.items() if key not in ("do", "revision", _STRAY)
    }
    for text in request.form.getlist(_STRAY):
        folder.desk(folder.route(name)).add_stray(text)
    try:
        before = kind(name)
    except (BadInputError, MachineError):
        _keep_as_strays(name, sent)
        raise
    if not before.is_answered_in_time(action):
        _keep_as_strays(name, sent)
        return before.page(Message([_STALE], is_error=True)), 409
    controls = before.form.controls
    outcome = before.outcome_of(action, {key: text for key, text in sent.items() if key in controls})
    if outcome.go_to:
        folder.desk(before.path).unsaved.pop(before.title, None)
        return redirect(outcome.go_to)
    after = kind(name)
    after.hold(outcome, before)
    if action == LEAVE:
        return "", 204
    message = outcome.message
    if outcome.faults and action not in ("", SHOW, _CLOSE_STRAYS) and not message:
        message = Message(["That was not done. First mend what is marked, or put it back."], is_error=True)
    return after.page(message), 422 if outcome.faults or (message and message.is_error) else 200


def _keep_as_strays(name: str, sent: Mapping[str, str]) -> None:
    desk = served_folder().desk(served_folder().route(name))
    held = {(key, typed.text) for unsaved in desk.unsaved.values() for key, typed in unsaved.fields.items()}
    for key, text in sent.items():
        if (key, text) not in held:
            desk.add_stray(text)
