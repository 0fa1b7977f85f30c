"""Random regions, and a campaign that is played through one without printing."""

from itertools import combinations
from math import dist
from pathlib import Path
from random import Random
from typing import Any

from prep.files import disk
from prep.region.campaign import Campaign
from prep.region.going import Order, prepare_to_go
from prep.region.region_file import open_region

_FIRST = ("Ash", "Bram", "Cold", "Dun", "Elm", "Fen", "Gor", "Har", "Ing", "Kel", "Lor", "Mar", "Nor", "Oak", "Pen")
_MIDDLE = ("", "a", "en", "el", "ing", "o", "er", "is", "un", "ad", "ow", "ey")
_LAST = ("ford", "well", "by", "ton", "mere", "wick", "holt", "gate", "stead", "combe", "dale", "moor", "ham", "ley")
_KINDS = ("village", "village", "village", "town", "town", "city", "castle", "ruin")
_TERRAINS = ("plain", "plain", "forest", "forest", "hills", "swamp", "mountains")
_TYPES = ("forest", "desert", "mountain", "forgotten ruins")
_PARTIES: dict[str, dict[str, Any]] = {
    "caravan": {"party": {"travelers": 4, "pacas": 1}, "supplies": {"rations": 9000}},
    "axx": {"party": {"travelers": 4, "guide": {"name": "Maren", "str": 2}}, "supplies": {"rations": 9000}},
}


def _names(rng: Random, how_many: int) -> list[str]:
    return rng.sample([first + middle + last for first in _FIRST for middle in _MIDDLE for last in _LAST], how_many)


def of_roads(rng: Random, system: str, size: int) -> dict[str, Any]:
    """Places on a shaken grid, with roads between most neighbors. It starts in the middle."""
    across = round((1.3 * size) ** 0.5)
    names = _names(rng, size)
    at = {
        name: [round(each + rng.uniform(-0.3, 0.3), 2) for each in divmod(nth, across)[::-1]]
        for nth, name in enumerate(names)
    }
    roads = []
    for nth, name in enumerate(names):
        for other, is_needed in ((nth + 1, True), (nth + across, nth % across == 0)):
            if other < size and (other % across or other == nth + across) and (is_needed or rng.random() < 0.6):
                roads.append(
                    {"between": [name, names[other]], **_ground(rng, system, dist(at[name], at[names[other]]))}
                )
    places = [{"name": name, "kind": rng.choice(_KINDS), "at": at[name]} for name in names]
    start = names[size // across // 2 * across + across // 2]
    return {"system": system, "seed": 1, "start": start, **_PARTIES[system], "places": places, "roads": roads}


def _ground(rng: Random, system: str, length: float) -> dict[str, Any]:
    if system == "axx":
        return {"terrain": rng.choice(("road", "road", "trail", "plain", "forest")), "miles": round(36 * length)}
    terrain = rng.choice(("road", "trail", "trail", "wilderness"))
    return {"miles": round(50 * length), "terrain": terrain, "flavor": {"type": rng.choice(_TYPES)}}


def of_hexes(rng: Random, system: str, side: int) -> dict[str, Any]:
    """Patches of terrain, with a town in each patch and roads between some of them. It starts in the middle."""
    patches = {(x, y): rng.choice(_TERRAINS) for x in range(side // 3 + 2) for y in range(side // 3 + 2)}
    middle = side // 2
    cells = [(x + rng.randrange(8), y + rng.randrange(8)) for x in range(1, side - 8, 8) for y in range(1, side - 8, 8)]
    towns = dict(zip([(middle, middle), *cells], _names(rng, len(cells) + 1), strict=True))
    lines = [
        f"{x:02}.{y:02} {patches[(x + rng.randrange(2)) // 3, (y + rng.randrange(2)) // 3]}"
        + (f' town "{towns[x, y]}"' if (x, y) in towns else "")
        for x in range(1, side + 1)
        for y in range(1, side + 1)
    ]
    for a, b in combinations(towns, 2):
        if dist(a, b) < 9 and rng.random() < 0.6:
            lines.append(f"{a[0]:02}.{a[1]:02}-{b[0]:02}.{b[1]:02} {rng.choice(('road', 'trail'))}")
    return {"system": system, "seed": 1, "start": towns[middle, middle], **_PARTIES[system], "hexes": "\n".join(lines)}


def travel(region: Path, places: list[str]) -> None:
    """To each in turn. All but the last journey are logged as planned."""
    for place in places:
        going = prepare_to_go(Campaign(open_region(region)), Order(place, unfinished="arrived"))
        disk.write({path: after for path, (_, after) in going.files.items()})
