"""Read a region file, and report all that is wrong with it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from prep.core import command_line
from prep.core.calendar import Calendar
from prep.core.english import listing, printable, sentence
from prep.core.errors import Fault, KeyPath, refusal
from prep.core.fields import errors_in, invalid_value, one_or_many, quote_value
from prep.core.hidden import without_hidden
from prep.files import disk
from prep.files.document import LARGEST_FILE, MOST_PROBLEMS, Document, decode
from prep.files.tree import BOM
from prep.games.game import AnyGame
from prep.reading.region_model import region_model
from prep.reading.route_file import system_of
from prep.region.region import Region, Road, comparable, nearest_names, the_one_called
from prep.region.text_mapper import HexMap, read_hex_map
from prep.route.in_region import Event, Link
from prep.route.region_keys import MOST_PLACES, Place

_OF_ONE_PART = ("to", "seed", "played", "ticked")


def open_region(path: Path) -> Region:
    if not disk.is_file(path):
        raise refusal(path, "there is no such region file.", command_line.START_A_REGION)
    return read_region(path, Document.read(str(path), disk.read(path, LARGEST_FILE)))


def read_region(path: Path, document: Document) -> Region:
    game = system_of(document)
    if not game.geography:
        raise document.error([Fault(("system",), f"{game.title} has no regions.", "Write each journey as a route.")])
    if (parts := game.file.model.parts_key) in document.root.keys:
        raise document.error([Fault((parts,), "a route has these, and a region has roads.", "Is it the right file?")])
    keys: Any = document.validate(region_model(game), title=printable(path.resolve().parent.name) or "The region")
    faults: list[Fault] = []
    hex_map = _hex_map(path, document, keys)
    places = _places(keys.places, hex_map, faults)
    named = _Names(places, faults)
    roads = list(_roads(game, document, keys.roads, named, faults))
    calendar = _calendar(document, keys, faults)
    events = sorted(_events(keys, calendar, named, faults), key=lambda event: event.day)
    start = named.place(keys.start, ("start",))
    homes = [*places, *(road.label for road in roads), *(line.name for line in hex_map.lines)]
    for nth, member in enumerate(keys.cast):
        if member.place and not the_one_called(member.place, homes):
            cause = f"there is no place or road called {quote_value(member.place)}."
            faults.append(Fault(("cast", nth, "place"), cause, nearest_names(member.place, list(filter(None, homes)))))
    if faults:
        raise document.error(faults)
    return Region(path, document, game, keys, places, roads, hex_map, start, calendar, events)


def hex_file(path: Path, keys: Any) -> Path | None:
    """The file that `hexes` names, if it is no map itself."""
    text = keys.hexes.strip()
    is_a_name = text and "\n" not in text and text.lower().endswith((".txt", ".md", ".map", ".text"))
    return path.parent / text.replace("\\", "/") if is_a_name else None


def _hex_map(path: Path, document: Document, keys: Any) -> HexMap:
    if not keys.hexes:
        return HexMap()
    name, text, first_line = document.name, keys.hexes, document.root.line_of(("hexes",))
    if file := hex_file(path, keys):
        if not (disk.real_path(file).is_relative_to(disk.real_path(path.parent)) and disk.is_file(file)):
            raise document.error([Fault(("hexes",), f"the region's folder has no file {file}.", "Copy it there.")])
        name, first_line = str(file), 0
        text = decode(name, disk.read(file, LARGEST_FILE))[0].lstrip(BOM)
    elif isinstance(document.root.value, dict) and document.root.value["hexes"].style not in ("|", '"'):
        raise document.error([Fault(("hexes",), "these lines have run together.", _PASTE_THE_MAP)])
    with errors_in(name, lambda line: first_line + line):
        if not (found := read_hex_map(text, keys.hex_layout)).terrains:
            raise invalid_value("this map has no hexes.", _PASTE_THE_MAP, (0 if first_line else 1,))
    return found


_PASTE_THE_MAP = "Write `hexes: |` with a line such as 0306 forest below it for each hex, or name a .txt file."


def _places(typed: Sequence[Place], hex_map: HexMap, faults: list[Fault]) -> dict[str, Place]:
    """An entry adds to the labelled hex of its name. Names are without what a notes app hides."""
    labelled = {comparable(place.name): place for place in _labelled(hex_map)}
    places: dict[str, Place] = {}
    for nth, place in enumerate(typed):
        name = without_hidden(place.name)
        if not name or comparable(name) in places:
            cause = f"{quote_value(name)} is here twice." if name else "this place has no name."
            faults.append(Fault(("places", nth, "name"), cause, "Give each place a name of its own."))
        if place.hex and place.hex not in hex_map.terrains:
            faults.append(Fault(("places", nth, "hex"), f"the map has no hex {place.hex}.", "Add it under hexes."))
        if place.at and (place.hex or comparable(name) in labelled):
            faults.append(Fault(("places", nth, "at"), "this place is on a hex already.", "Remove this key."))
        on_the_map = labelled.pop(comparable(name), place)
        places[comparable(name)] = on_the_map.model_copy(update=place.given() | {"name": name})
    if len(places) + len(labelled) > MOST_PLACES:
        faults.append(Fault(("hexes",), f"this makes more than {MOST_PLACES:,} places.", "Remove some labels."))
    return {place.name: place for place in (*places.values(), *labelled.values())}


def _labelled(hex_map: HexMap) -> Iterator[Place]:
    """Twins get their hex's number. A settlement never gets it for a twin that is hidden, which would tell of it."""
    marked = [each._replace(label=without_hidden(each.label)) for each in hex_map.marked]
    in_all = Counter(comparable(each.label) for each in marked)
    settled = Counter(comparable(each.label) for each in marked if each.is_settled)
    for cell, label, kind, is_settled in (each for each in marked if each.label):
        name = label if (settled if is_settled else in_all)[comparable(label)] == 1 else f"{label} ({cell})"
        yield Place.model_construct(name=name, kind=kind, hex=cell, hidden=not is_settled)


class _Names:
    def __init__(self, places: Mapping[str, Place], faults: list[Fault]) -> None:
        self._places, self._faults = {comparable(name): name for name in places}, faults

    def place(self, typed: str, path: KeyPath) -> str:
        """Empty if there is none. To look for the nearest names is slow, so only the first few faults have them."""
        if name := self._places.get(comparable(without_hidden(typed))):
            return name
        names = list(dict.fromkeys(self._places.values()))
        if len(self._faults) < MOST_PROBLEMS and (name := the_one_called(without_hidden(typed), names)):
            self._places[comparable(without_hidden(typed))] = name
            return name
        remedy = f"{nearest_names(typed, names) if names and len(self._faults) < 5 else ''} Or add it under places."
        remedy = remedy.replace(" Or add", "Add") if remedy.startswith(" ") else remedy
        self._faults.append(Fault(path, f"there is no place called {quote_value(typed)}.", remedy))
        return ""


def _roads(
    game: AnyGame, document: Document, models: Sequence[Any], named: _Names, faults: list[Fault]
) -> Iterator[Road]:
    assert game.geography and isinstance(document.root.value, dict)
    typed = document.root.value["roads"].data() if models else []
    seen: Counter[tuple[frozenset[str], str]] = Counter()
    for nth, (model, keys) in enumerate(zip(models, one_or_many(typed), strict=True)):
        path = ("roads", nth)
        start, end = (named.place(name, (*path, "between")) for name in model.between)
        if start and start == end:
            faults.append(Fault((*path, "between"), "this road ends where it starts.", "Add a place along it."))
        for key in model.model_fields_set.intersection(_OF_ONE_PART):
            faults.append(Fault((*path, key), "this belongs to one journey, and not to a road.", "Remove it."))
        faults += game.geography.road_faults(model, path)
        twins = frozenset((start, end)), without_hidden(model.name)
        given = {key: value for key, value in keys.items() if value is not None}
        yield Road(Link(start, end, twins[1], seen[twins]), model, given, nth, model.one_way, model.hidden)
        seen[twins] += 1


def _calendar(document: Document, keys: Any, faults: list[Fault]) -> Calendar | None:
    if not keys.calendar:
        return None
    node: Any = document.root
    as_typed = node.value["calendar"].value["months"].keys
    months = (
        (as_typed[name].value if name in as_typed else sentence(name), days)
        for name, days in keys.calendar.months.items()
    )
    calendar = Calendar(tuple((" ".join(printable(name).split()), days) for name, days in months))
    first = _day_of(keys.calendar.start, calendar, ("calendar", "start"), faults) if keys.calendar.start else 1
    return calendar._replace(start=first - 1)


def _day_of(date: str, calendar: Calendar, path: KeyPath, faults: list[Fault]) -> int:
    if (day := calendar.campaign_day(date)) is None:
        months = listing((f"{name} (1 to {days})" for name, days in calendar.months), "or")
        remedy = f"Give a day and a month, as in {calendar.date(1)}. The months are {months}."
        faults.append(Fault(path, f"the calendar has no date {quote_value(date)}.", remedy))
    return 1 if day is None else day


def _events(keys: Any, calendar: Calendar | None, named: _Names, faults: list[Fault]) -> Iterator[Event]:
    for nth, event in enumerate(keys.events):
        path, day = ("events", nth), event.day
        if bool(event.day) == bool(event.date):
            faults.append(Fault(path, "an event has either a day or a date.", "Give one, as in day: 16."))
        elif event.date and not calendar:
            faults.append(Fault((*path, "date"), "this region has no calendar.", "Add one, or give a day."))
        elif event.date and calendar:
            day = _day_of(event.date, calendar, (*path, "date"), faults)
        place = event.place and named.place(event.place, (*path, "place"))
        yield Event(event.name, day or 1, place, event.text, event.public)
