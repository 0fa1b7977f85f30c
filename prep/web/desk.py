"""What the server remembers of one file: the changes that can be undone, and what was typed and is not saved."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from prep.core.english import fingerprint
from prep.core.errors import Fault
from prep.files import saving
from prep.web.controls import Box
from prep.web.messages import Message

MOST_UNDONE = 200


class Change(NamedTuple):
    what: str
    """As it reads after `Undone:`."""
    screen: str
    before: bytes
    after: bytes
    is_typing: bool
    """No button made it, so every field still means what it did."""


class Typed(NamedTuple):
    text: str
    label: str
    saved: str
    """With the label, this tells whether a field of the same name is still the one that was typed in."""


class Unsaved(NamedTuple):
    """What one screen's fields hold that the file doesn't, and why."""

    address: str
    stop: str
    fields: Mapping[str, Typed]
    faults: Sequence[Fault]
    question: Message | None
    revision: str
    """The file's, when the question was asked."""


class Desk:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.unsaved: dict[str, Unsaved] = {}
        """By screen."""
        self.strays: list[str] = []
        """Texts whose field has changed or gone. They are shown until the GM closes them."""
        self._done: deque[Change] = deque(maxlen=MOST_UNDONE)
        self._undone: list[Change] = []

    @property
    def stamp(self) -> str:
        """It changes with what is not saved, and is empty if all is."""
        return fingerprint(repr((self.unsaved, self.strays))) if self.unsaved or self.strays else ""

    def record(self, change: Change) -> None:
        self._done.append(change)
        self._undone.clear()

    def to_undo(self, content: bytes) -> Change | None:
        """None if something else has touched the file since."""
        return self._done[-1] if self._done and self._done[-1].after == content else None

    def to_redo(self, content: bytes) -> Change | None:
        return self._undone[-1] if self._undone and self._undone[-1].before == content else None

    def undo(self, content: bytes) -> Change | None:
        if change := self.to_undo(content):
            saving.update(self.path, content, change.before)
            self._undone.append(self._done.pop())
        return change

    def redo(self, content: bytes) -> Change | None:
        if change := self.to_redo(content):
            saving.update(self.path, content, change.after)
            self._done.append(self._undone.pop())
        return change

    def before_typing(self, content: bytes) -> Iterator[bytes]:
        """The file as it was before each of the latest changes, as far back as those were only typing."""
        for change in reversed(self._done):
            if not change.is_typing or change.after != content:
                return
            yield (content := change.before)

    def typed_on(self, screen: str, form: Box, stop: str) -> dict[str, str]:
        """What is held for a form's fields. A text that no longer has its field becomes a stray."""
        if not (held := self.unsaved.pop(screen, None)):
            return {}
        controls, fields = form.controls, {}
        for name, typed in held.fields.items():
            control = controls.get(name) if held.stop == stop else None
            if control and (form.label_of(control), control.saved) == (typed.label, typed.saved):
                fields[name] = typed
            elif not control or control.saved != typed.text:
                self.add_stray(typed.text)
        if fields:
            self.unsaved[screen] = held._replace(fields=fields)
        return {name: typed.text for name, typed in fields.items()}

    def add_stray(self, text: str) -> None:
        if text.strip() and text not in self.strays:
            self.strays.append(text)
