"""Fill the country around the way with the figures of its terrain, its people and its Magik."""

from cmath import rect
from collections.abc import Iterator, Sequence
from math import sqrt, tau
from random import Random
from typing import NamedTuple

from prep.render.map import figures
from prep.render.map.course import Track
from prep.render.map.figures import Figure, Stamp
from prep.render.map.geometry import Box, Noise, Point
from prep.render.map.land import Land
from prep.render.map.room import Room


class Cover(NamedTuple):
    """One kind of growth or ground. It lies where the country's thickness, from -1 to 1, is within `thickness`."""

    figures: Sequence[Figure]
    spacing: tuple[float, float]
    thickness: tuple[float, float] = (-1, 1)
    scale: tuple[float, float] = (0.85, 1.1)
    chance: float = 1
    may_overlap: bool = False


_TUFTS = [figures.TUFT, figures.TUFT]
PLAIN_MARKS = [Cover([*_TUFTS, figures.ROCKS, figures.BUSH], (27, 18), chance=0.7)]
COVERS: dict[str, Sequence[Cover]] = {
    "forest": [
        Cover([*figures.TREES, figures.PINE], (16.5, 12.5), (-0.2, 0.4), (1.05, 1.35), may_overlap=True),
        Cover([figures.PINE], (13, 13), (0.4, 1), (0.95, 1.3), may_overlap=True),
        Cover([*_TUFTS, figures.BUSH, figures.PINE], (24, 19), (-1, -0.3), (0.7, 0.9), 0.7),
    ],
    "jungle": [
        Cover([*figures.PALMS, *figures.TREES[:2], figures.FERN], (21, 15), (-0.2, 1), (1, 1.35), may_overlap=True),
        Cover([figures.FERN], (26, 20), (-1, -0.3), (0.7, 0.9), 0.6),
    ],
    "mountains": [
        Cover(figures.PEAKS, (35, 19), (0.05, 1), (1, 1.5), may_overlap=True),
        Cover(figures.PEAKS, (27, 17), (-0.45, 0.1), (0.6, 0.85), may_overlap=True),
        Cover([figures.PINE, figures.PINE, figures.ROCKS], (17, 15), (-1, -0.5), (0.55, 0.75), 0.7),
    ],
    "hills": [
        Cover(figures.HILLS, (30, 13), (-0.35, 1), (0.85, 1.3), may_overlap=True),
        Cover([*_TUFTS, figures.TREES[0]], (22, 18), (-1, -0.45), (0.6, 0.8), 0.8),
    ],
    "desert": [
        Cover(figures.DUNES, (42, 14), (-0.25, 1), (0.8, 1.25), may_overlap=True),
        Cover([*[figures.RIPPLES] * 3, figures.CACTUS, figures.ROCKS], (25, 17), (-1, -0.33), chance=0.8),
    ],
    "swamp": [
        Cover([figures.POOL], (40, 19), (0, 1), (0.8, 1.3)),
        Cover([*[figures.REEDS] * 4, figures.DEAD_TREE], (22, 15), (-0.7, 1), chance=0.9),
    ],
    "plain": [
        Cover([figures.GRASSES, figures.GRASSES, figures.TUFT], (26, 14), (-0.35, 1), (0.9, 1.3), 0.85),
        Cover([*figures.TREES[:2], figures.BUSH, figures.BIRDS], (38, 30), (-1, -0.35), (0.7, 0.95), 0.6),
    ],
    "farmland": [
        Cover([figures.FIELDS], (40, 21), (-0.1, 1), (0.85, 1.1)),
        Cover([figures.HAYSTACK, figures.TUFT, *figures.TREES[:2]], (23, 19), (-1, 0.3), (0.7, 0.9), 0.6),
    ],
    "heath": [
        Cover([*figures.TREES[:2], figures.BUSH], (15, 11), (0.5, 1), (0.75, 1), may_overlap=True),
        Cover([*_TUFTS, figures.BUSH, figures.ROCKS, figures.HILLS[0]], (26, 17), (-1, 0.4), chance=0.7),
    ],
    "ruins": [
        Cover(figures.RUINS, (28, 20), (-0.15, 1), (0.85, 1.25)),
        Cover([figures.TUFT, figures.ROCKS, figures.BUSH, figures.RUINS[-1]], (24, 17), scale=(0.7, 0.9), chance=0.6),
    ],
    "abandoned": [
        Cover(figures.EMPTY_HOUSES, (24, 17), (0, 1), (0.9, 1.15)),
        Cover([figures.BROKEN_FENCE, figures.DEAD_TREE, *_TUFTS], (26, 19), chance=0.6),
    ],
    "sea": [Cover([figures.WAVE], (28, 15), (-0.5, 1), (0.7, 1), 0.65)],
    "air": [
        Cover(figures.CLOUDS, (42, 20), (-0.2, 1), (0.8, 1.3), 0.9, may_overlap=True),
        Cover([*figures.HILLS[:2], *figures.PEAKS[:2], figures.BIRDS], (23, 15), (-1, -0.35), (0.45, 0.65), 0.8),
    ],
}
"""The first cover of each terrain is the one that it is known by."""
ORNAMENTS = {"sea": (figures.SHIP, figures.SERPENT), "air": (figures.AIRSHIP,)}
COTTAGES = (0, 1, 2, 3, 5, 8)
"""By a stretch's population."""
SIGNS_OF_MAGIK = (0, 1, 2, 3, 4, 6)
TRIES = 30


def scenery(tracks: Sequence[Track], land: Land, room: Room, zoom: float, random: Random) -> list[Stamp]:
    """`zoom` is below 1 where the way leaves little room, and makes all of the country smaller."""
    salt, thickness = random.random(), Noise(random, 56 * zoom)
    stamps: list[Stamp] = []
    for nth, track in enumerate(tracks):
        stamps += _landmarks(track, land, room, zoom, Random(f"{salt} {nth}"))
    for terrain in land.terrains:
        area = _surroundings(land.reach(terrain), room.bounds.grown(6))
        suits = land.is_afloat if terrain == "sea" else land.is_dry
        for nth, cover in enumerate(COVERS.get(terrain, PLAIN_MARKS)):
            for figure, at, scale in _scattered(cover, area, thickness, zoom, Random(f"{salt} {terrain} {nth}")):
                if terrain != "sea" and land.terrain(at) != terrain:
                    continue
                for shrinking in (1, 0.68):
                    stamp = Stamp(figure, at, scale * shrinking)
                    box = stamp.box
                    if not room.is_taken(box) and suits(box):
                        stamps.append(stamp)
                        if not cover.may_overlap:
                            room.take(box.grown(-1.5))
                        break
    return stamps


def _surroundings(points: Sequence[Point], bounds: Box) -> Box:
    near = Box.holding(points).grown(170)
    low, high = bounds.nearest(Point(near.left, near.bottom)), bounds.nearest(Point(near.right, near.top))
    return Box(low.real, low.imag, high.real, high.imag)


def _scattered(cover: Cover, area: Box, thickness: Noise, zoom: float, random: Random) -> Iterator[Stamp]:
    """A grid with every other row shifted, and every point shaken."""
    across, up = (sqrt(zoom) * spacing for spacing in cover.spacing)
    thinnest, thickest = cover.thickness
    for row in range(int((area.top - area.bottom) / up) + 1):
        for column in range(int((area.right - area.left) / across) + 1):
            x = area.left + across * (column + row % 2 / 2 + random.uniform(-0.24, 0.24))
            at = Point(x, area.bottom + up * (row + random.uniform(-0.1, 0.4)))
            if thinnest <= thickness.at(at) <= thickest and random.random() < cover.chance:
                yield Stamp(random.choice(cover.figures), at, zoom * random.uniform(*cover.scale))


def _landmarks(track: Track, land: Land, room: Room, zoom: float, random: Random) -> Iterator[Stamp]:
    """What must show near the way, each in a clearing of its own: the terrain, then ships, homes and Magik."""
    stretch = track.stretch
    typical = COVERS.get(track.terrain(0.5), PLAIN_MARKS)[0].figures
    wanted = [*ORNAMENTS.get(stretch.line, ())]
    if zoom < 1:
        wanted += [random.choice(typical) for _ in range(3)]
    wanted += [figures.COTTAGE] * COTTAGES[stretch.population]
    wanted += [figures.RUNESTONE if nth == 2 else figures.SPARKLE for nth in range(SIGNS_OF_MAGIK[stretch.magik])]
    suits = land.is_afloat if track.terrain(0.5) == "sea" else land.is_dry
    last = None
    for figure in wanted:
        spots = [
            track.line.at(random.uniform(0.15, 0.85)) + 1j * zoom * random.uniform(-1, 1) * (40 + 2 * tried)
            for tried in range(TRIES)
        ]
        if last and last.figure is figure is figures.COTTAGE:
            spots = [last.at + rect(random.uniform(11, 20), random.uniform(0, tau)) for _ in range(10)] + spots
        for stamp in (Stamp(figure, spot, zoom) for spot in spots):
            if room.is_free(stamp.box) and suits(stamp.box):
                room.take(stamp.box.grown(-1))
                last = stamp
                yield stamp
                break
