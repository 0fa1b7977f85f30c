"""What the forms for a route and for a region share: lists with their buttons, Threat tables, and some fields."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any

from prep.core.english import sentence
from prep.core.errors import KeyPath
from prep.core.fields import one_or_many
from prep.files.document import Document
from prep.files.edit import with_values_set
from prep.files.edit_lists import Item, Kept, with_items
from prep.games.forms import Entry, Field, Items, Keys, Option
from prep.games.game import AnyGame
from prep.route.threats import Threats
from prep.web.controls import Box, Button, Control, filled_controls, name_of
from prep.web.table_form import table_box

WORDS = [Field("description", "What the players are told", "text"), Field("notes", "Secret notes", "text")]
PERSON = [
    Field("name", "Name"),
    Field("place", "Found at", "place", blank="Anywhere"),
    Field("wants", "Wants"),
    Field("offers", "Offers"),
    Field("foe", "A foe", "flag"),
    Field("notes", "Secret notes", "text"),
]
CAST = Keys(
    "",
    "Your cast",
    [Items("cast", "person", PERSON, {"name": "Somebody"}, short="name")],
    "people whom you want met",
    is_folded=True,
)
SETTINGS = Keys(
    "",
    "Threats, seed and paper",
    [
        Field("seed", "Seed", "number"),
        Field("paper", "Paper", "choice", [Option("letter", "Letter"), Option("a4", "A4")], blank="Letter"),
        Field("tone", "Tone", "choice", [Option("any", "Any"), Option("serious", "Serious")], blank="Any"),
        Field("map", "Your own map’s file"),
        Field("framings", "Your framings file"),
    ],
    is_folded=True,
)


class FileForm:
    def __init__(self, threats: Mapping[KeyPath, Threats]) -> None:
        self.actions: dict[str, Callable[[Document], Document]] = {}
        self.said: dict[str, str] = {}
        """What each action is, for Undo to say."""
        self._threats = threats

    def _filled(self, entries: Sequence[Entry], data: Any, path: KeyPath, short: str = "") -> list[Control | Box]:
        return filled_controls(entries, data, path, short, self._list)

    def _table(self, data: Any, around: KeyPath) -> Box:
        path = (*around, "threats")
        read = self._threats.get(path)
        box = table_box(data.get("threats"), path, read)
        first, _, rest = read.text.strip().partition("\n") if read else ("", "", "")
        if rest and box.tables and box.tables[0].rows[0].text == first.strip():
            action, rows = f"heading {box.name}", box.children[0]
            assert isinstance(rows, Control) and rows.joint
            changes = rows.joint.changes({rows.name: f"{first.strip()}:\n{rest}"})
            self.actions[action] = lambda document: with_values_set(document, changes)
            self.said[action] = "taking the first line as a heading"
            box.buttons = [Button(action, "Make the first line a heading")]
        return box

    def _button(self, verb: str, at: KeyPath, label: str, path: KeyPath, items: Sequence[Item], of: str = "") -> Button:
        """A button that makes these the items of the list at `path`."""
        action = f"{verb} {name_of(at)}"
        self.actions[action] = lambda document: with_items(document, path, items)
        self.said[action] = f"{label} ({of})" if of else label
        return Button(action, label, f"{label}: {of}" if of else "")

    def _list(self, entry: Items, data: Any, path: KeyPath) -> Box:
        items = items_of(data)
        kept: list[Item] = [Kept((*path, nth)) for nth in range(len(items))]
        boxes: list[Control | Box] = []
        for nth, item in enumerate(items):
            here, title = (*path, nth), f"{sentence(entry.noun)} {nth + 1}"
            remove = self._button("remove", here, "Remove", path, kept[:nth] + kept[nth + 1 :], title)
            boxes.append(
                Box("item", here, title, self._filled(entry.entries, item, here, entry.short), buttons=[remove])
            )
        new = dict(entry.new)
        if "name" in new:  # No two may have the same.
            taken = [item.get("name") if isinstance(item, dict) else item for item in items]
            new["name"] = next(name for nth in count(1) if (name := f"{new['name']} {nth}") not in taken)
        add = self._button(
            "add", path, f"Add {'an' if entry.noun[0] in 'aeiou' else 'a'} {entry.noun}", path, [*kept, new]
        )
        return Box("list", path, "", boxes, buttons=[add])


def own_scenes(game: AnyGame) -> Keys:
    events = [key for key in game.odds.events if key in game.story.vocabulary.lists.get("scenes", ())]
    fields = [Field(key, game.odds.events[key], "paragraphs") for key in events]
    return Keys(
        "scenes", "Your own scenes", fields, "read in place of ours; leave a blank line between scenes", is_folded=True
    )


def last_box(children: Sequence[Control | Box]) -> Box:
    assert isinstance(children[-1], Box)
    return children[-1]


def items_of(data: Any) -> list[Any]:
    """A list's only item may stand without its dash."""
    return [] if data is None else one_or_many(data)
