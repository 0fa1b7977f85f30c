"""A map that was read, as the text of a region file."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from prep.core.errors import KeyPath
from prep.core.hexes import LAYOUTS
from prep.files.document import Document
from prep.files.edit import Lines, dump, with_values_set
from prep.games.bookkeeping import kept_keys, without_blanks
from prep.games.geography import HexStep
from prep.region.campaign import standing_after
from prep.region.maps.naming import plain
from prep.region.maps.shape import HEX_MILES, SEA, MapPlace, ReadMap
from prep.region.region import Region
from prep.route.region_keys import JUNCTION

_LONGEST_NOTE = 2_000
_COMMENTS = {
    "places": "Each may have a description, a text to read on arriving, and secret notes.",
    "roads": "Each can be traveled both ways. A junction is only where roads meet.",
    "hexes": "Column and row, and terrain. After them come any roads and rivers, hex by hex.",
}


def region_document(starter: Region, found: ReadMap, names: Sequence[str], start: str, title: str) -> Document:
    """It has the first line, the party and the seed of the game's starter region."""
    places = sorted(zip(found.places, names, strict=True), key=lambda each: each[0].kind == JUNCTION)
    lists: dict[KeyPath, Any] = {
        ("places",): [_place(*each) for each in places],
        ("roads",): list(_roads(starter, found, names)),
        ("hexes",): Lines("\n".join(_hex_lines(found))),
    }
    lists = {path: value for path, value in lists.items() if value}
    top = {"system": starter.game.name, "title": title, **kept_keys(starter.typed, ("seed", "paper"))}
    party = {key: value for key, value in standing_after(starter, None, 0).keys.items() if key not in top}
    layout = "" if found.layout == LAYOUTS[0] else found.layout.replace("_", "-")
    sections = [
        f"{starter.document.text.splitlines()[0]}\n# Read from {found.tool}.\n"
        + dump({**top, "start": start}, flow=False),
        "# The party as it first sets out. After that, the journeys keep count.\n" + dump(party),
        *([dump(without_blanks({"hex_miles": HEX_MILES, "hex_layout": layout}), False)] if found.terrains else []),
        *(f"# {_COMMENTS[str(key)]}\n{key}:\n" for (key,) in lists),
    ]
    return with_values_set(Document.read("region", "\n".join(sections).encode()), lists)


def _place(place: MapPlace, name: str) -> dict[str, Any]:
    return without_blanks(
        {
            "name": name,
            "kind": place.kind,
            "at": [_figure(each) for each in place.at] if place.at else None,
            "hex": place.hex and str(place.hex),
            "hidden": place.is_hidden or None,
            "description": plain(place.description, _LONGEST_NOTE),
            "notes": plain(place.notes, _LONGEST_NOTE),
        }
    )


def _roads(starter: Region, found: ReadMap, names: Sequence[str]) -> Iterator[dict[str, Any]]:
    geography, party = starter.geography, standing_after(starter, None, 0).party
    for road in found.roads:
        miles = _figure(round(road.miles) if road.miles >= 10 else max(road.miles, 0.1))
        keys = (
            geography.by_sea
            if road.line == SEA
            else geography.hex_step(party, HexStep(road.terrain, road.line, Fraction(miles)))
        )
        between = [names[end] for end in road.ends]
        yield without_blanks({"between": between, "name": plain(road.name), **(keys or {}), "miles": miles})


def _hex_lines(found: ReadMap) -> Iterator[str]:
    """Words that we don't know stay as a comment, for the GM to search for."""
    for cell, terrain in sorted(found.terrains.items()):
        words = _unquoted(found.unknown.get(cell, ""))
        yield f"{cell} {terrain}" + (f"  # {words}" if words else "")
    for kind, name, hexes in found.lines:
        label = _unquoted(name)
        yield f"{'-'.join(map(str, hexes))} {kind}" + (f' "{label}"' if label else "")


def _unquoted(text: str) -> str:
    return re.sub('["“”]', "'", plain(text))


def _figure(value: float) -> str:
    return f"{round(value, 1) + 0:.1f}".removesuffix(".0")
