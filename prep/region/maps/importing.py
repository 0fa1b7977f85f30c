"""Write the region file for a map that another tool made."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import nsmallest
from math import dist
from pathlib import Path, PureWindowsPath

from prep.campaign.next_route import starter
from prep.core.english import count, listing, sentence, spoken
from prep.core.errors import BadInputError, refusal
from prep.core.fields import quote_value
from prep.core.hexes import center
from prep.files.document import LARGEST_FILE, Document
from prep.files.edit import with_values_set
from prep.games.game import AnyGame
from prep.games.geography import Keys
from prep.region.campaign import standing_after
from prep.region.checking import in_figures
from prep.region.maps.formats import read_map
from prep.region.maps.naming import names_for, plain
from prep.region.maps.region_text import region_document
from prep.region.maps.shape import HEX_MILES, SEA, MapPlace, ReadMap, check_limit, too_large
from prep.region.maps.start import from_the_middle, start_of
from prep.region.region import Region
from prep.region.region_file import read_region
from prep.region.ways import nearest_places
from prep.route.region_keys import JUNCTION, MOST_PLACES, MOST_ROADS

_AROUND_THE_START = 80
"""Places and junctions."""
_NAMED = 4
_PATH = Path("region.yaml")


def region_from_map(game: AnyGame, file_name: str, content: bytes) -> tuple[str, list[str]]:
    """The region file's text, and what the GM should know of how it was made. It reads and writes no file."""
    found = read_map(file_name, content)
    check_limit(file_name, len(found.places), MOST_PLACES, "places and junctions")
    check_limit(file_name, len(found.roads), MOST_ROADS, "roads")
    remarks = list(found.assumed)
    if all(place.is_hidden or place.kind == JUNCTION for place in found.places):
        found = found._replace(places=[*found.places, _camp(file_name, found)])
        remarks.append(f"The map has no settlement, so the party has a camp on hex {found.places[-1].hex}.")
    names, start = names_for(found.places), start_of(found)
    title = plain(found.title) or sentence(spoken(plain(PureWindowsPath(file_name).stem)).replace("-", " ")).strip()
    model = read_region(_PATH, Document.read("starter", starter(game.name, "region").encode()))
    try:
        region = read_region(_PATH, region_document(model, found, names, names[start.place], title or "The region"))
    except BadInputError as error:
        cause = f"this map makes no region: {error.problems[0].cause}"
        raise refusal(file_name, cause, "Check its scale and its size.") from None

    supplies = _first_supplies(region)
    text = with_values_set(region.document, {("supplies", key): value for key, value in supplies.items()}).text
    if len(text.encode()) > LARGEST_FILE:
        raise too_large(file_name, f"{LARGEST_FILE // 1_000_000} MB as a region file")
    cut_off = [names[nth] for nth in start.cut_off]
    stock = listing(f"{value} {key}" for key, value in supplies.items())
    return text, [
        f"Read from {found.tool}: {in_figures(region)}.",
        *_about_the_hexes(found),
        *remarks,
        *_about_the_names(found.places, names),
        *([f"No way leads to {_some(cut_off)}. Add a road for any that they should reach."] if cut_off else []),
        *([f"Left out: {'; '.join(found.left_out)}."] if found.left_out else []),
        f"A starter party is at {region.start}, with {stock}. Put in your own party and start.",
    ]


def _first_supplies(region: Region) -> Keys:
    """For twice the days to the farthest place that `ways` lists."""
    here = region.position(region.start) or (0, 0)
    near = set(nsmallest(_AROUND_THE_START, region.places, lambda name: dist(region.position(name) or here, here)))
    around = replace(region, roads=[road for road in region.roads if near.intersection(road.link[:2])])
    standing = standing_after(around, None, 0)
    days = max((days for _, days in nearest_places(standing)), default=0)
    return region.geography.supplies_for(standing.party, 2 * days)


def _camp(file_name: str, found: ReadMap) -> MapPlace:
    taken = {place.hex for place in found.places}
    free = [cell for cell, terrain in found.terrains.items() if terrain != SEA and cell not in taken]
    if not free:
        raise refusal(file_name, "this map has no town, and nowhere to start from.", "Add a settlement to it.")
    distances = from_the_middle([center(cell, found.layout) for cell in free])
    return MapPlace("Base camp", "camp", hex=free[distances.index(min(distances))])


def _about_the_hexes(found: ReadMap) -> Iterator[str]:
    if found.terrains:
        yield f"The map has no scale, so a hex is {count(HEX_MILES, 'mile')} across. Change hex_miles if it isn't."
    if found.unknown:
        words = [quote_value(each) for each, _ in Counter(found.unknown.values()).most_common()]
        yield f"No terrain that prep knows is on {len(found.unknown)} of the hexes, so they are plain: {_some(words)}."


def _about_the_names(places: Sequence[MapPlace], names: Sequence[str]) -> Iterator[str]:
    pairs = [(plain(place.name), name) for place, name in zip(places, names, strict=True) if place.kind != JUNCTION]
    if made_up := [name for given, name in pairs if not given]:
        yield f"Names are made up for {count(len(made_up), 'place')} that had none: {_some(made_up)}."
    if twins := [name for given, name in pairs if given and given != name]:
        yield f"Places that share a name are told apart: {_some(sorted(twins))}."
    if any(place.is_hidden for place in places):
        yield "Places that are not settlements are hidden from the players until they get there."


def _some(names: Sequence[str]) -> str:
    return listing(names if len(names) <= _NAMED + 1 else [*names[:_NAMED], f"{len(names) - _NAMED} more"])
