"""Give each of a map's places a name that is its own."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from zlib import crc32

from prep.core.english import printable
from prep.core.fields import LONGEST_NAME
from prep.core.hidden import without_hidden
from prep.region.maps.shape import MapPlace
from prep.region.region import comparable
from prep.route.region_keys import JUNCTION

_BEGINNINGS = (
    *("Alder", "Ash", "Barley", "Birch", "Bram", "Cold", "Crane", "Dun", "Elder", "Fallow", "Fern", "Flint", "Gorse"),
    *("Harrow", "Hazel", "Heron", "Holly", "Kestrel", "Lark", "Linden", "Mill", "Nettle", "Oak", "Otter", "Pen"),
    *("Raven", "Rook", "Rush", "Sedge", "Slate", "Sorrel", "Stan", "Tansy", "Thorn", "Wether", "Willow", "Yarrow"),
)
_ENDINGS = ("bury", "by", "combe", "cote", "croft", "dale", "fold", "garth", "ham", "stead", "stow", "ton", "wick")
_TITLES = {"castle": " Keep", "tower": " Tower", "temple": " Shrine", "inn": " Inn"}


def plain(text: str, longest: int = LONGEST_NAME // 3) -> str:
    """On one line, and as a region would read it back. It leaves room for a twin's land and number."""
    line = " ".join(re.sub("[\ufeff\ufffe\uffff]", "", printable(text[: 4 * longest])).split())
    return unicodedata.normalize("NFC", without_hidden(line))[:longest].strip()


def names_for(places: Sequence[MapPlace]) -> list[str]:
    """What is public is named first, so that no name on the players' map tells of a hidden twin."""
    given = [plain(place.name) for place in places]
    in_all = Counter(map(comparable, given))
    in_public = Counter(comparable(name) for name, place in zip(given, places, strict=True) if not place.is_hidden)

    def is_alone(nth: int) -> bool:
        return bool(given[nth]) and (in_all if places[nth].is_hidden else in_public)[comparable(given[nth])] == 1

    names, taken, numbers = list(given), set[str](), dict[str, Iterator[int]]()
    for nth in sorted(range(len(places)), key=lambda nth: (places[nth].is_hidden, not is_alone(nth))):
        for name in _choices(places[nth], given[nth], is_alone(nth), numbers):
            if comparable(name) not in taken:
                names[nth] = name
                taken.add(comparable(name))
                break
    return names


def _choices(place: MapPlace, name: str, is_alone: bool, numbers: dict[str, Iterator[int]]) -> Iterator[str]:
    where = str(place.hex) if place.hex else plain(place.within)
    if is_alone:
        yield name
    if not name and (place.is_hidden or place.kind == JUNCTION):
        name = place.kind.title()
    elif not name:
        yield from (_made_up(place, attempt) for attempt in range(20))
        name = _made_up(place, 0)
    if where:
        yield f"{name} ({where})"
        yield from (f"{name} ({where} {nth})" for nth in numbers.setdefault(f"{name} ({where})", count(2)))
    yield from (f"{name} {nth}" for nth in numbers.setdefault(name, count(1)))


def _made_up(place: MapPlace, attempt: int) -> str:
    """By where it is, so that a map which has grown since keeps its names."""
    ending, beginning = divmod(crc32(f"{place.hex or place.at} {attempt}".encode()), len(_BEGINNINGS))
    return _BEGINNINGS[beginning] + _ENDINGS[ending % len(_ENDINGS)] + _TITLES.get(place.kind, "")
