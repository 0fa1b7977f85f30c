"""Changes to a region's places and roads that reach more than one key. Each gives new text, which is yet to be read."""

from collections.abc import Mapping
from typing import Any

from prep.core.errors import Fault, KeyPath, refusal
from prep.core.fields import quote_value
from prep.core.hexes import Hex, Position
from prep.core.hidden import without_hidden
from prep.files.document import Document
from prep.files.edit import Lines, with_values_set
from prep.files.edit_lists import Item, Kept, node_at, with_items
from prep.region.region import Region, Road, comparable, the_one_called
from prep.region.region_file import hex_file
from prep.region.text_mapper import with_no_label_on
from prep.web.controls import Changes

Names = Mapping[str, str | None]
"""What some places or roads are now called. None is for one that has gone."""


def entry_of(region: Region, place: str) -> int:
    """Under `places`. A place that is only a label on a hex would get the next."""
    return min(list(region.places).index(place), len(region.keys.places))


def has_an_entry(region: Region, place: str) -> bool:
    return entry_of(region, place) < len(region.keys.places)


def with_an_entry(region: Region, place: str) -> Document:
    """One that has keys, so that more can be set."""
    if not has_an_entry(region, place):
        return _with_another(region.document, "places", len(region.keys.places), {"name": place})
    path = ("places", entry_of(region, place))
    node = node_at(region.document.root, path)
    is_bare = node and isinstance(node.value, str)
    return with_values_set(region.document, {path: {"name": node.value}}) if node and is_bare else region.document


def _with_another(document: Document, key: str, length: int, item: Item) -> Document:
    return with_items(document, (key,), [*(Kept((key, nth)) for nth in range(length)), item])


def _without(document: Document, key: str, length: int, gone: set[int]) -> Document:
    kept = [Kept((key, nth)) for nth in range(length) if nth not in gone]
    return with_items(document, (key,), kept) if len(kept) < length else document


def _where_keys(where: Hex | Position) -> dict[str, Any]:
    if isinstance(where, Hex):
        return {"hex": str(where)}
    return {"at": tuple(f"{round(value, 2) + 0:.12g}" for value in where)}


def with_place_added(region: Region, name: str, where: Hex | Position) -> Document:
    keys = {"name": name, "kind": "village", **_where_keys(where)}
    return _with_another(region.document, "places", len(region.keys.places), keys)


def with_road_added(region: Region, document: Document, start: str, end: str) -> Document:
    keys = {"between": (start, end), **region.game.prompts.forms.new_part}
    return _with_another(document, "roads", len(region.roads), keys)


def with_place_moved(region: Region, place: str, where: Hex | Position) -> Document:
    path = ("places", entry_of(region, place))
    changes: Changes = {(*path, key): value for key, value in _where_keys(where).items()}
    return with_values_set(with_an_entry(region, place), _off_the_hex_lines(region, place) | changes)


def _label_of(region: Region, place: str) -> Hex | None:
    """The hex whose line names a place. Twins have their hex's number after their name."""
    for cell, label, *_ in region.hex_map.marked:
        if comparable(place) in (comparable(without_hidden(label) + ending) for ending in ("", f" ({cell})")):
            return cell
    return None


def _label_removed(region: Region, place: str) -> Changes:
    if not (cell := _label_of(region, place)) or hex_file(region.path, region.keys):
        return {}
    return {("hexes",): Lines(with_no_label_on(region.keys.hexes, cell))}


def _off_the_hex_lines(region: Region, place: str) -> Changes:
    """A place's entry takes over all that its label said."""
    if not (changes := _label_removed(region, place)):
        return {}
    model, path = region.places[place], ("places", entry_of(region, place))
    keys = {"kind": model.kind or None, "hex": str(model.hex), "hidden": model.hidden or None}
    return changes | {(*path, key): value for key, value in keys.items()}


def _check_its_name_is_in_the_file(region: Region, place: str) -> None:
    if _label_of(region, place) and (file := hex_file(region.path, region.keys)):
        raise refusal(region.path, f"this place is named in {file.name}.", "Change it there, in a text editor.")


def place_renamed(region: Region, old: str, typed: str) -> Changes:
    """The start, the roads, the events and the cast follow."""
    path, new = ("places", entry_of(region, old), "name"), without_hidden(typed).strip()
    if not new or any(comparable(new) == comparable(name) for name in region.places if name != old):
        cause = f"there is a place called {quote_value(new)} already." if new else "a place needs a name."
        raise region.document.error([Fault(path, cause, "Give it one of its own.")])
    _check_its_name_is_in_the_file(region, old)
    changes = (
        _off_the_hex_lines(region, old) | {path: typed.strip()} | ({("start",): new} if region.start == old else {})
    )
    names = {old: new}
    for road in roads_at(region, old):
        start, end = (new if name == old else name for name in road.link[:2])
        changes[_path_of(road, "between")] = [start, end]
        names[road.label] = road._replace(link=road.link._replace(start=start, end=end)).label
    return changes | _following(region, names)


def road_changed(region: Region, road: Road, name: str, start: str, end: str) -> Changes:
    """Those who live on it follow."""
    new = road._replace(link=road.link._replace(road=without_hidden(name).strip(), start=start, end=end))
    changes = {_path_of(road, "name"): name.strip() or None, _path_of(road, "between"): [start, end]}
    return changes | _following(region, {road.label: new.label} if _is_alone(region, road) else {})


def without_place(region: Region, place: str) -> Document:
    """Its roads go with it. Its people and events stay, with no place."""
    _check_its_name_is_in_the_file(region, place)
    roads = roads_at(region, place)
    left = {road.label for road in region.roads if place not in road.link[:2]}
    gone = dict.fromkeys([place, *(road.label for road in roads if road.label not in left)])
    document = with_values_set(region.document, _following(region, gone) | _label_removed(region, place))
    document = _without(document, "roads", len(region.roads), {road.entry or 0 for road in roads})
    return _without(document, "places", len(region.keys.places), {entry_of(region, place)})


def without_road(region: Region, road: Road) -> Document:
    document = with_values_set(
        region.document, _following(region, {road.label: None} if _is_alone(region, road) else {})
    )
    return _without(document, "roads", len(region.roads), {road.entry or 0})


def _is_alone(region: Region, road: Road) -> bool:
    return sum(each.label == road.label for each in region.roads) == 1 and road.label not in region.places


def roads_at(region: Region, place: str) -> list[Road]:
    return [road for road in region.roads if place in road.link[:2]]


def _path_of(road: Road, key: str) -> KeyPath:
    return "roads", road.entry or 0, key


def _following(region: Region, names: Names) -> Changes:
    homes = [*region.places, *(road.label for road in region.roads)]
    changes: Changes = {}
    for key in ("cast", "events"):
        for nth, each in enumerate(getattr(region.keys, key)):
            old = each.place and the_one_called(without_hidden(each.place), homes)
            if old and names.get(old, old) != old:
                changes[key, nth, "place"] = names[old]
    return changes
