"""The form for one part of a region: a place, a road, or one of the `SECTIONS`."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from prep.core.errors import BadInputError, Fault, KeyPath
from prep.core.hexes import LAYOUTS
from prep.core.region_map import PLACE_KINDS
from prep.files.document import Document
from prep.files.edit import Lines, with_values_set
from prep.files.edit_lists import node_at
from prep.games.forms import Entry, Field, Items, Keys, Option, options
from prep.reading.companions import threats_keys
from prep.reading.route_file import RouteFile
from prep.region.checking import sample_routes
from prep.region.region import Region, Road
from prep.route.region_keys import JUNCTION
from prep.route.threats import Threats
from prep.web import editing, region_edits
from prep.web.controls import Box, Changes, Control, Joint, name_of
from prep.web.file_form import CAST, SETTINGS, WORDS, FileForm, last_box, own_scenes

SECTIONS = {"party": "Party", "cast": "Cast", "events": "Events and calendar", "settings": "Title and more"}

Part = str | Road
"""A place's name, or a road."""

_MONTHS = Field("months", "Months", "lines", hint="A line for each, with its days, as in Thaw: 30.")
_HEXES = Field(
    "hexes",
    "The hexes",
    "table",
    hint='A line for each, as in 0306 forest village "Highfold". A road is 0306-0508 road.',
)
_LAYOUTS = ("Even columns lower", "Odd columns lower", "Even rows to the right", "Odd rows to the right")
_EVENT = [
    Field("name", "Name"),
    Field("place", "At", "place", blank="Anywhere"),
    Field("day", "On day", "number"),
    Field("date", "Or on a date", "number"),
    Field("public", "The players know of it", "flag"),
    Field("text", "What happens", "text", hint="Always secret."),
]


class RegionForm(FileForm):
    def __init__(self, region: Region, section: str, part: Part) -> None:
        """The `part` is shown if no `section` is."""
        self.region, self._section, self._part = region, section, part
        self._forms = region.game.prompts.forms
        super().__init__(dict(self._tables_read()))
        if section:
            children = self._of_the_section()
        else:
            children = self._road(part) if isinstance(part, Road) else self._place(part)
        self.box = Box("keys", (), "", children)

    def samples(self, region: Region) -> list[RouteFile]:
        """Routes with what this form sets, which are checked as they are read: the party, the tables, the words."""
        if isinstance(self._part, Road) and not self._section:
            roads = [region.roads[self._part.entry or 0]]
        elif self._section in ("party", "settings"):
            roads = list(region.roads[:1])
        else:
            return []
        return list(sample_routes(replace(region, roads=roads)))

    def _tables_read(self) -> Iterator[tuple[KeyPath, Threats]]:
        road = self._part if isinstance(self._part, Road) and not self._section else None
        if (road.keys if road else self.region.typed).get("threats"):
            with suppress(BadInputError):  # It is shown as it is typed, so that it can be mended.
                for sample in self.samples(self.region)[:1]:
                    for path, threats in threats_keys(sample.graph).items():
                        yield ("roads", road.entry or 0, "threats") if road and path[1:] else path, threats

    def with_fields_set(self, typed: Mapping[str, str]) -> Document:
        region, part, controls = self.region, self._part, self.box.controls
        is_a_place = not self._section and isinstance(part, str)
        document = region_edits.with_an_entry(region, part) if is_a_place and isinstance(part, str) else region.document
        if "calendar.months" in typed:  # They are written afresh, so that they come in the order that was typed.
            document = with_values_set(document, {("calendar", "months"): None})
        if "hexes" in typed:
            document = with_values_set(document, {("hexes",): None})
        names_first = dict(sorted(typed.items(), key=lambda each: controls[each[0]].field.key != "name"))
        return editing.setting(controls, names_first)(document)

    def _place(self, name: str) -> list[Control | Box]:
        region, place = self.region, self.region.places[name]
        path = ("places", region_edits.entry_of(region, name))
        node = node_at(region.document.root, path) if region_edits.has_an_entry(region, name) else None
        typed = node.data() if node and isinstance(node.value, dict) else {}
        data = {"name": name, **typed, "kind": place.kind, "hex": place.hex and str(place.hex), "hidden": place.hidden}
        entries = [
            Field("name", "Name"),
            Field("kind", "Kind", "choice", options((*PLACE_KINDS, JUNCTION))),
            Field("hidden", "Hidden until they find it", "flag"),
            Field("hex", "Hex") if place.hex else Field("at", "Across, down", "names"),
            WORDS[0],
            Field("text", "Read aloud when they first arrive", "text"),
            WORDS[1],
        ]
        controls = self._filled(entries, data, path)
        called, _, hidden, *_ = controls
        assert isinstance(called, Control) and isinstance(hidden, Control)
        called.joint = Joint(called.path, lambda sent: region_edits.place_renamed(region, name, sent[called.name]))
        if place.hex:  # A label may hide it, unless its entry says otherwise.
            hidden.joint = Joint(hidden.path, lambda sent: {hidden.path: bool(sent[hidden.name])})
        return controls

    def _road(self, road: Road) -> list[Control | Box]:
        path, forms = ("roads", road.entry or 0), self._forms
        places = [Option(name, name) for name in sorted(self.region.places)]
        name = Control(Field("name", "Name", blank="It needs none"), (*path, "name"), road.model.name)
        start, end = (
            Control(Field("between", label, "choice", places), (*path, "between", nth), place)
            for nth, (label, place) in enumerate((("From", road.link.start), ("To", road.link.end)))
        )

        def changes(sent: Mapping[str, str]) -> Changes:
            now = (sent.get(each.name, each.saved) for each in (name, start, end))
            return region_edits.road_changed(self.region, road, *now)

        name.joint = Joint(name.path, changes)
        start.joint = end.joint = Joint((*path, "between"), changes)
        flags = [Field("one_way", "One way only", "flag"), Field("hidden", "Hidden until they find it", "flag")]
        rare = Keys("", "More for this road", [*flags, *WORDS, *forms.rare_in_part], is_folded=True)
        first, *others = forms.part
        children = self._filled([first, *forms.on_a_road, *others, rare], road.keys, path)
        if forms.road_lengths:
            controls = Box("keys", path, "", children).controls
            _only_one_of(*(controls[name_of((*path, key))] for key in forms.road_lengths))
        last_box(children).children.append(self._table(road.keys, path))
        return [name, Box("keys", (*path, "between"), "", [start, end]), *children]

    def _of_the_section(self) -> list[Control | Box]:
        region, data = self.region, self.region.typed
        if self._section == "party":
            places = [Option(name, name) for name in sorted(region.stops.values())]
            start = Control(Field("start", "They start at", "choice", places), ("start",), region.start)
            return [start, *self._filled(self._forms.route, data, ())]
        if self._section == "cast":
            return self._filled(CAST.entries, data, ())
        return self._events(data) if self._section == "events" else self._settings(data)

    def _events(self, data: Mapping[str, Any]) -> list[Control | Box]:
        region = self.region
        calendar = [_MONTHS, Field("start", "The campaign’s first date", blank="The first of the year")]
        months = [f"{name}: {days}" for name, days in region.calendar.months] if region.calendar else None
        entries: list[Entry] = [
            Items("events", "event", _EVENT, {"name": "Something happens", "day": 10}),
            Keys("calendar", "The calendar", calendar, "leave it blank, and the days are numbered from 1"),
        ]
        box = Box(
            "keys",
            (),
            "",
            self._filled(entries, {**data, "calendar": (data.get("calendar") or {}) | {"months": months}}, ()),
        )
        controls = box.controls
        controls["calendar.months"].joint = Joint(("calendar", "months"), self._months)
        for nth in range(len(region.keys.events)):
            _only_one_of(controls[f"events.{nth}.day"], controls[f"events.{nth}.date"])
        return box.children

    def _months(self, sent: Mapping[str, str]) -> Changes:
        path, months = ("calendar", "months"), dict[str, str]()
        for line in filter(None, map(str.strip, sent["calendar.months"].splitlines())):
            name, _, days = line.replace(":", " ").strip().rpartition(" ")
            if not name.strip() or name.strip().casefold() in map(str.casefold, months):
                cause = "each month needs a name of its own, and its days."
                raise self.region.document.error([Fault(path, cause, "Type them as Thaw: 30, a month to a line.")])
            months[name.strip()] = days
        return {path: months} if months else {("calendar",): None}

    def _settings(self, data: Mapping[str, Any]) -> list[Control | Box]:
        layouts = list(map(Option, LAYOUTS, _LAYOUTS))
        hexes = [
            _HEXES,
            Field("hex_miles", "Miles a hex", "number", blank="6"),
            Field("hex_layout", "Layout", "choice", layouts, blank=_LAYOUTS[0]),
        ]
        hex_map = Keys("", "A hex map", hexes, is_folded=not self.region.hex_map.terrains)
        children = self._filled(
            [Field("title", "Title"), *WORDS, hex_map, own_scenes(self.region.game), SETTINGS], data, ()
        )
        last_box(children).children.insert(0, self._table(data, ()))

        def lines(sent: Mapping[str, str]) -> Changes:
            return {("hexes",): Lines(sent["hexes"].strip().expandtabs()) or None}

        Box("keys", (), "", children).controls["hexes"].joint = Joint(("hexes",), lines)
        return children


def _only_one_of(one: Control, other: Control) -> None:
    """To fill in either clears the other."""
    one.joint, other.joint = _in_place_of(one, other), _in_place_of(other, one)


def _in_place_of(control: Control, other: Control) -> Joint:
    def changes(sent: Mapping[str, str]) -> Changes:
        value = control.value_of(sent[control.name])
        return {control.path: value} | ({other.path: None} if value and other.name not in sent else {})

    return Joint(control.path, changes)
