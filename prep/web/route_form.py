"""The form for a whole route, and what each of its buttons does to the file."""

from collections.abc import Sequence
from typing import Any

from prep.core.english import sentence
from prep.core.errors import KeyPath
from prep.files.edit import with_values_set
from prep.files.edit_lists import Item, Kept
from prep.games.forms import Field, Keys, Option
from prep.reading.companions import threats_keys
from prep.reading.route_file import RouteFile
from prep.route.forks import Fork
from prep.route.model import Site
from prep.route.part_list import FEWEST_WAYS, MOST_WAYS
from prep.web.controls import Box, Button, Changes, Control, name_of
from prep.web.file_form import CAST, SETTINGS, WORDS, FileForm, items_of, last_box, own_scenes

_JOURNEY = Keys(
    "",
    "The journey",
    [
        Field("title", "Title"),
        Field("from", "Setting out from"),
        *WORDS,
    ],
)


class RouteForm(FileForm):
    def __init__(self, source: RouteFile) -> None:
        super().__init__(threats_keys(source.graph))
        self._forms, self._key, self._noun = source.game.prompts.forms, source.route.parts_key, source.route.part_noun
        self._forks = {fork.position: fork for fork in source.graph.forks}
        data = source.document.root.data()
        first, *others = self._forms.route
        parts = self._steps(data[self._key], (self._key,))
        parts.title = sentence(self._key)
        children = [
            *self._filled([_JOURNEY, first], data, ()),
            parts,
            *self._filled([*others, CAST, own_scenes(source.game), SETTINGS], data, ()),
        ]
        last_box(children).children.insert(0, self._table(data, ()))
        self.box = Box("keys", (), "", children)

    def _steps(self, data: Any, path: KeyPath, way: Site | None = None) -> Box:
        """The route's own legs or stages, with its forks, or else those of one way."""
        items = items_of(data)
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
        rare = Keys("", f"More for this {self._noun}", [*WORDS, *self._forms.rare_in_part], is_folded=True)
        entries, path = [Field("name", "Name"), Field("to", "Ending at"), *self._forms.part, rare], site.path(self._key)
        children = self._filled(entries, data, path)
        last_box(children).children.append(self._table(data, path))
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
