"""A form's controls: a game's description of its fields, filled in from plain data."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from prep.core.english import fold
from prep.core.errors import KeyPath
from prep.core.fields import one_or_many
from prep.core.group_text import Quoted
from prep.files.edit import as_yaml_scalars
from prep.games.forms import Entry, Field, Items, Keys, Option
from prep.route.threat_table import ThreatTable

Changes = dict[KeyPath, Any]

_YES = ("true", "yes", "y", "on", "1")
_BLANK_LINE = r"\n\s*\n"


class Joint(NamedTuple):
    """For controls that make one value between them, and so are saved together or not at all."""

    path: KeyPath
    changes: Callable[[Mapping[str, str]], Changes]
    """From what was typed, by the controls' names."""


@dataclass
class Control:
    field: Field
    path: KeyPath
    saved: str
    """What the file has, as the control shows it."""
    spelled_out: Changes | None = None
    """What must be set first, where the file has a shorthand in place of the keys that this is one of."""
    is_locked: bool = False
    repeated_at: Sequence[KeyPath] = ()
    """The keys that refer to this one by its value, and so must change with it."""
    joint: Joint | None = None
    typed: str | None = None
    """What was sent and not saved."""
    error: str = ""

    @property
    def name(self) -> str:
        return name_of(self.path)

    @property
    def saved_at(self) -> KeyPath:
        return self.joint.path if self.joint else self.path

    @property
    def shown(self) -> str:
        return self.saved if self.typed is None else self.typed

    @property
    def options(self) -> list[Option]:
        """A file may spell a choice in a way that the menu doesn't."""
        known = list(self.field.options)
        return (
            known if self.shown in ("", *(each.value for each in known)) else [*known, Option(self.shown, self.shown)]
        )

    def value_of(self, text: str) -> Any:
        """What the file should hold for some text. A blank takes the key away."""
        text = text.replace("\r\n", "\n").strip()
        if self.field.kind == "lines" and text:
            return [line.strip() for line in text.splitlines() if line.strip()]
        if self.field.kind == "paragraphs" and text:
            return [each.strip() for each in re.split(_BLANK_LINE, text)]
        if self.field.kind == "names" and "," in text:
            found = re.findall(r'\s*(?:"([^"]+)"\s*|([^,]+))', text)
            return [Quoted(quoted) if quoted else bare.strip() for quoted, bare in found if quoted or bare.strip()]
        return text or None


@dataclass(frozen=True)
class Button:
    action: str
    label: str
    description: str = ""
    """For a label that says little without what is around it."""


@dataclass
class Box:
    """Controls that belong together. `style` is `keys`, `list`, `item`, `part` or `fork`."""

    style: str
    path: KeyPath
    title: str
    children: list["Control | Box"]
    hint: str = ""
    is_folded: bool = False
    buttons: Sequence[Button] = ()
    tables: Sequence[ThreatTable] = ()
    """What was read from its fields."""
    error: str = ""
    starts_open: bool = False
    """For one that is folded."""

    @property
    def name(self) -> str:
        return name_of(self.path)

    def walk(self) -> Iterator["Control | Box"]:
        yield self
        for child in self.children:
            yield from child.walk() if isinstance(child, Box) else [child]

    @property
    def controls(self) -> dict[str, Control]:
        return {each.name: each for each in self.walk() if isinstance(each, Control) and not each.is_locked}

    @property
    def has_unsaved(self) -> bool:
        return any(each.error or (isinstance(each, Control) and each.typed is not None) for each in self.walk())

    def label_of(self, control: Control) -> str:
        """With the title of the innermost box around it, as in `Distance (Leg 1)`."""
        titles = [
            box.title for box in self.walk() if isinstance(box, Box) and box.title and control.name in box.controls
        ]
        return f"{control.field.label} ({titles[-1]})" if titles else control.field.label

    def nearest(self, path: KeyPath) -> "Control | Box":
        """The control for a key, or else the innermost box around it."""
        around = [each for each in self.walk() if path[: len(each.path)] == each.path]
        return max(around, key=lambda each: (len(each.path), isinstance(each, Control)), default=self)

    def keep_typed(self, typed: Mapping[str, str]) -> None:
        for name, control in self.controls.items():
            control.typed = typed.get(name)


def name_of(path: KeyPath) -> str:
    return ".".join(map(str, path))


def filled_controls(
    entries: Sequence[Entry],
    data: Any,
    path: KeyPath = (),
    short: str = "",
    list_box: Callable[[Items, Any, KeyPath], Box] | None = None,
) -> list[Control | Box]:
    """A control or a box for each entry. Lists are left to `list_box`, which knows how they are changed."""
    is_short = isinstance(data, str) and bool(short)
    keys = {short: data} if is_short else data if isinstance(data, Mapping) else {}
    found: list[Control | Box] = []
    for entry in entries:
        here, value = (*path, entry.key), keys.get(entry.key)
        if isinstance(entry, Field):
            text = as_text(entry, as_yaml_scalars(value))
            found.append(Control(entry, here, text or "", {path: dict(keys)} if is_short else None, text is None))
        elif isinstance(entry, Keys):
            if not entry.entries:
                continue
            here, value = (here, value) if entry.key else (path, keys)
            children = filled_controls(entry.entries, value, here, entry.short, list_box)
            found.append(Box("keys", here, entry.title, children, entry.hint, entry.is_folded))
        elif list_box:
            found.append(list_box(entry, value, here))
    return found


def as_text(entry: Field, value: Any) -> str | None:
    """None for what only an editor can change."""
    if value is None:
        return ""
    if entry.kind == "flag":
        return "true" if fold(str(value)) in _YES else ""
    if entry.kind in ("choice", "ticks"):
        return next((each.value for each in entry.options if each.value == fold(str(value))), str(value))
    if entry.kind == "table" and isinstance(value, dict):
        if not all(key[:1].isdigit() for key in value):
            return None
        return "\n".join(f"{key.replace('_', '-')}: {row or ''}" for key, row in value.items())
    parting = {"lines": "\n", "paragraphs": _BLANK_LINE}.get(entry.kind)
    items = one_or_many(value)
    if parting and any(re.search(parting, str(item).strip()) for item in items):
        return None
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        if entry.kind == "names":
            return ", ".join(f'"{item}"' if "," in item else item for item in value)
        return ("\n\n" if entry.kind == "paragraphs" else "\n").join(item.strip() for item in value)
    if not isinstance(value, str):
        return None
    return value.strip() if entry.kind in ("text", "lines", "paragraphs", "table") else " ".join(value.split())
