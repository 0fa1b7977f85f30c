"""Random maps of regions, with places or with hexes, and journeys through them."""

import random
from itertools import pairwise
from math import dist, sin

from prep.core.hexes import Hex, center, hexes_between
from prep.core.region_map import PLACE_KINDS, PlaceOnMap, RegionMap, RoadOnMap
from prep.layout.route_map import Country, RouteMap, Stretch

STARTS = ["Ash", "Harrow", "Kettle", "Crow", "Salt", "Eel", "Tern", "Oak", "Gallow", "Wren", "Stone", "Marl"]
ENDS = ["well", " Ford", "mere", " Quay", "wick", " Cross", "ton", " Hollow", "by", "gate"]
TERRAINS = ["sea", "swamp", "plain", "forest", "hills", "mountains", "desert", "jungle"]


def name(nth):
    words = STARTS[nth % 12] + ENDS[(nth // 12 + nth % 12) % 10]
    return f"{words} {nth // 120}" if nth >= 120 else words


def terrain_at(x, y):
    return TERRAINS[int(4 + 2 * sin(x / 3.1 + 4) + 1.99 * sin(y / 2.3 + x / 7))]


def with_places(rng: random.Random, count: int) -> RegionMap:
    """On a shaken grid, each with a road to the two nearest before it."""
    across = round(count**0.5 + 0.4)
    places, roads = [], []
    for nth in range(count):
        at = (
            round(2 * (nth % across) + rng.uniform(-0.7, 0.7), 2),
            round(2 * (nth // across) + rng.uniform(-0.7, 0.7), 2),
        )
        for other in sorted(places[-across - 1 :], key=lambda place: dist(place.at, at))[: rng.choice([1, 2, 2])]:
            terrain = terrain_at(*at)
            line = "sea" if terrain == "sea" else rng.choice(["road", "trail", "wilderness"])
            title = rng.choice(["", f"The {rng.choice(STARTS)} Way"])
            roads.append(RoadOnMap(line, (other.at, at), title, terrain, f"{rng.randint(2, 6)} days"))
        places.append(PlaceOnMap(name(nth), at, rng.choice([*PLACE_KINDS, ""])))
    return RegionMap(tuple(places), tuple(roads), legend="Days are by the road.", party=places[count // 2].at)


def with_hexes(rng: random.Random, columns: int, rows: int, count: int, layout: str = "even_q") -> RegionMap:
    cells = {Hex(x, y): terrain_at(x, y) for x in range(1, columns + 1) for y in range(1, rows + 1)}
    towns = rng.sample([cell for cell, terrain in cells.items() if terrain != "sea"], count)
    places = [PlaceOnMap(name(nth), center(cell, layout), rng.choice(PLACE_KINDS)) for nth, cell in enumerate(towns)]
    roads = []
    for nth, town in enumerate(towns[1:], 1):
        run = hexes_between(town, min(towns[:nth], key=lambda other: dist(other, town)), layout)
        roads.append(RoadOnMap(rng.choice(["road", "trail", "river"]), tuple(center(cell, layout) for cell in run)))
    hexes = tuple((*cell, terrain) for cell, terrain in cells.items())
    return RegionMap(tuple(places), tuple(roads), hexes, layout, "A hex is 6 miles across.", party=places[0].at)


def journey(region: RegionMap, *runs, days: int = 3) -> RouteMap:
    """With a stretch for each run of positions."""
    names = {place.at: place.name for place in region.places}
    stones = tuple(range(days - 1, 0, -1))
    steps = tuple(
        Stretch(part, f"Stretch {part}", f"{days} days", "trail", "trail", (Country("forest", days),), stones)._replace(
            to=names.get(run[-1], ""), points=tuple(run)
        )
        for part, run in enumerate(runs)
    )
    return RouteMap("A journey", names.get(runs[0][0], ""), steps, "Each stone shows the days left.", region=region)


def walk(rng: random.Random, region: RegionMap, roads: int):
    """From the party, by any roads, as runs for `journey`. It turns back only where it must."""
    stops = [region.party]
    for _ in range(roads):
        onward = [end for road in region.roads if stops[-1] in road.points for end in road.points if end != stops[-1]]
        stops.append(rng.choice([end for end in onward if end not in stops] or onward))
    return list(pairwise(stops))
