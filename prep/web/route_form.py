"""The form for a whole route, and what each of its buttons does to the file."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from prep.core.english import sentence
from prep.core.errors import KeyPath
from prep.files.document import Document
from prep.files.edit import with_values_set
from prep.files.edit_lists import Item, Kept, with_items
from prep.games.forms import Entry, Field, Items, Keys, Option
from prep.reading.companions import threats_keys
from prep.reading.route_file import RouteFile
from prep.route.forks import Fork
from prep.route.model import Site
from prep.route.part_list import FEWEST_WAYS, MOST_WAYS
from prep.web.controls import Box, Button, Changes, Control, filled_controls, name_of
from prep.web.table_form import table_box

_JOURNEY = Keys(
    "",
    "The journey",
    [
        Field("title", "Title"),
        Field("from", "Setting out from"),
        Field("description", "What the players are told", "text"),
        Field("notes", "Secret notes", "text"),
    ],
)
_PERSON = [
    Field("name", "Name"),
    Field("foe", "A foe", "flag"),
    Field("wants", "Wants"),
    Field("offers", "Offers"),
    Field("notes", "Secret notes", "text"),
]
_CAST = Keys(
    "",
    "Your cast",
    [Items("cast", "person", _PERSON, {"name": "Somebody"}, short="name")],
    "people whom you want met",
    is_folded=True,
)
_SETTINGS = Keys(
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


class RouteForm:
    def __init__(self, source: RouteFile) -> None:
        self.actions: dict[str, Callable[[Document], Document]] = {}
        self._forms, self._key, self._noun = source.game.prompts.forms, source.route.parts_key, source.route.part_noun
        self._forks = {fork.position: fork for fork in source.graph.forks}
        self.said: dict[str, str] = {}
        """What each action is, for Undo to say."""
        self._threats = threats_keys(source.graph)
        data = source.document.root.data()
        first, *others = self._forms.route
        parts = self._steps(data[self._key], (self._key,))
        parts.title = sentence(self._key)
        children = [
            *self._filled([_JOURNEY, first], data, ()),
            parts,
            *self._filled([*others, _CAST, _scenes(source), _SETTINGS], data, ()),
        ]
        _last_box(children).children.insert(0, self._table(data, ()))
        self.box = Box("keys", (), "", children)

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
        items = _items(data)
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
        add = self._button("add", path, f"Add a {entry.noun}", path, [*kept, new])
        return Box("list", path, "", boxes, buttons=[add])

    def _steps(self, data: Any, path: KeyPath, way: Site | None = None) -> Box:
        """The route's own legs or stages, with its forks, or else those of one way."""
        items = _items(data)
        kept: list[Item] = [Kept((*path, nth)) for nth in range(len(items))]
        boxes: list[Control | Box] = []
        for nth, item in enumerate(items):
            here, before, after = (*path, nth), kept[:nth], kept[nth + 1 :]
            fork = None if way else self._forks.get(nth)
            box = (
                self._fork(item, fork, before, after)
                if fork
                else self._part(item, way._replace(step=nth) if way else Site(nth))
            )
            forked = {"either": [kept[nth], {"name": "Another way", **self._forms.new_part}]}
            changes = {
                "Fork here": [] if fork or way else [*before, forked, *after],
                "Move up": before and [*before[:-1], kept[nth], before[-1], *after],
                "Move down": after and [*before, after[0], kept[nth], *after[1:]],
                "Remove": [*before, *after],
            }
            box.buttons = [self._button(verb, here, verb, path, new, box.title) for verb, new in changes.items() if new]
            boxes.append(box)
        add = self._button(
            "add", path, f"Add a {self._noun}", path, [*kept, self._forms.new_part], f"way {way}" if way else ""
        )
        return Box("list", path, "", boxes, buttons=[add])

    def _part(self, data: Any, site: Site) -> Box:
        words = [Field("description", "What the players are told", "text"), Field("notes", "Secret notes", "text")]
        rare = Keys("", f"More for this {self._noun}", [*words, *self._forms.rare_in_part], is_folded=True)
        entries, path = [Field("name", "Name"), Field("to", "Ending at"), *self._forms.part, rare], site.path(self._key)
        children = self._filled(entries, data, path)
        _last_box(children).children.append(self._table(data, path))
        return Box("part", path, f"{sentence(self._noun)} {site}", children)

    def _fork(self, data: Any, fork: Fork, before: Sequence[Item], after: Sequence[Item]) -> Box:
        path, items = (self._key, fork.position), data["either"]
        either = (*path, "either")
        kept: list[Item] = [Kept((*either, nth)) for nth in range(len(items))]
        ways: list[Control | Box] = []
        for nth, item in enumerate(items):
            box = self._way(item, fork, nth, kept)
            others = [other for other in range(len(items)) if other != nth]
            if len(others) >= FEWEST_WAYS:
                remove = self._button("drop", box.path, "Remove", either, [kept[each] for each in others], box.title)
                self._with_take_kept(remove, fork, nth, path)
            else:  # The way that is left becomes the road.
                left = [Kept(site.path(self._key)) for site in fork.ways[others[0]].sites]
                remove = self._button("drop", box.path, "Remove", (self._key,), [*before, *left, *after], box.title)
            box.buttons = [*box.buttons, remove]
            naming = [(*path, key) for key in ("take", "taken") if fork.way_called(data.get(key) or "") == nth]
            box.controls[name_of((*box.path, "name"))].repeated_at = naming
            ways.append(box)
        add = [self._button("add", either, "Add a way", either, [*kept, self._forms.new_part])]
        names = [Option(way.name, way.name) for way in fork.ways]
        take = Control(Field("take", "The plan takes", "choice", names), (*path, "take"), fork.ways[fork.take].name)
        listed = Box("list", either, "", ways, buttons=add if len(items) < MOST_WAYS else ())
        return Box("fork", path, f"Fork {fork.position + 1}", [take, listed])

    def _way(self, data: Any, fork: Fork, nth: int, ways: Sequence[Item]) -> Box:
        site = Site(fork.position, nth)
        path = site.path(self._key)
        if self._key in data:
            steps = self._steps(data[self._key], (*path, self._key), site)
            return Box("item", path, f"Way {site}", [*self._filled([Field("name", "Name")], data, path), steps])
        box = self._part(data, site)
        longer = {"name": data.get("name") or f"Way {site}", self._key: [ways[nth], self._forms.new_part]}
        new = [*ways[:nth], longer, *ways[nth + 1 :]]
        box.buttons = [self._button("lengthen", path, f"Add a {self._noun}", path[:-1], new, f"way {site}")]
        return box

    def _with_take_kept(self, remove: Button, fork: Fork, removed: int, path: KeyPath) -> None:
        """A way that has no name goes by its letter, which changes when a way before it is removed."""
        without_way = self.actions[remove.action]

        def renamed(way: int | None) -> str | None:
            if way is None or way == removed:
                return None
            name = fork.ways[way].name
            return (
                f"Way {fork.way_number(way - 1)}" if name == f"Way {fork.way_number(way)}" and way > removed else name
            )

        changes: Changes = {(*path, "take"): renamed(fork.take or None), (*path, "taken"): renamed(fork.taken)}
        self.actions[remove.action] = lambda document: with_values_set(without_way(document), changes)


def _scenes(source: RouteFile) -> Keys:
    game = source.game
    events = [key for key in game.odds.events if key in game.story.vocabulary.lists.get("scenes", ())]
    fields = [Field(key, game.odds.events[key], "paragraphs") for key in events]
    return Keys(
        "scenes", "Your own scenes", fields, "read in place of ours; leave a blank line between scenes", is_folded=True
    )


def _last_box(children: Sequence[Control | Box]) -> Box:
    assert isinstance(children[-1], Box)
    return children[-1]


def _items(data: Any) -> list[Any]:
    """A list's only item may stand without its dash."""
    return data if isinstance(data, list) else [] if data is None else [data]
