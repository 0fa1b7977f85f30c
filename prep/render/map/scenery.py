"""Fill the country around the way with the figures of its terrain, its people and its Magik."""

from cmath import rect
from collections.abc import Iterator, Sequence
from math import tau
from random import Random
from typing import NamedTuple

from prep.render.map import figures
from prep.render.map.course import Course, Track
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


_PLAIN_MARKS = [Cover([figures.TUFT, figures.TUFT, figures.ROCKS, figures.BUSH], (30, 20), chance=0.6)]
COVERS: dict[str, Sequence[Cover]] = {
    "forest": [
        Cover([*figures.TREES, figures.PINE], (14.5, 11), (-0.05, 0.55), (0.95, 1.25)),
        Cover([figures.PINE], (12, 12), (0.55, 1), (0.9, 1.25)),
        Cover([figures.TUFT, figures.TUFT, figures.BUSH, figures.PINE], (28, 22), (-1, -0.15), (0.7, 0.9), 0.6),
    ],
    "jungle": [
        Cover([*figures.PALMS, *figures.TREES[:2], figures.FERN], (18, 13), (-0.1, 1), (0.95, 1.3)),
        Cover([figures.FERN], (26, 20), (-1, -0.15), (0.7, 0.9), 0.6),
    ],
    "mountains": [
        Cover(figures.PEAKS, (33, 18), (0.1, 1), (1, 1.5)),
        Cover(figures.PEAKS, (26, 17), (-0.35, 0.15), (0.55, 0.85)),
        Cover([figures.PINE, figures.PINE, figures.ROCKS], (19, 16), (-1, -0.4), (0.55, 0.75), 0.6),
    ],
    "hills": [
        Cover(figures.HILLS, (29, 13), (-0.2, 1), (0.85, 1.3)),
        Cover([figures.TUFT, figures.TUFT, *figures.TREES[:1]], (24, 19), (-1, -0.25), (0.6, 0.8), 0.7),
    ],
    "desert": [
        Cover(figures.DUNES, (41, 14), (-0.15, 1), (0.8, 1.25)),
        Cover([*[figures.RIPPLES] * 4, figures.CACTUS, figures.ROCKS], (29, 19), (-1, -0.2), chance=0.7),
    ],
    "swamp": [
        Cover([figures.POOL], (42, 20), (0.2, 1), (0.8, 1.3)),
        Cover([*[figures.REEDS] * 4, figures.DEAD_TREE], (24, 17), (-0.7, 0.35), chance=0.85),
    ],
    "plain": [Cover([figures.GRASSES, figures.GRASSES, figures.TUFT], (27, 15), (-0.4, 1), chance=0.8)],
    "farmland": [
        Cover([figures.FIELD, figures.PASTURE], (31, 13), (0.15, 1), (0.95, 1.05)),
        Cover([figures.HAYSTACK, figures.TUFT, *figures.TREES[:2]], (26, 21), (-1, 0), (0.7, 0.9), 0.55),
    ],
    "heath": [
        Cover([*figures.TREES[:2], figures.BUSH], (15, 11), (0.55, 1), (0.75, 1)),
        Cover(
            [figures.TUFT, figures.TUFT, figures.BUSH, figures.ROCKS, *figures.HILLS[:1]],
            (29, 19),
            (-1, 0.45),
            chance=0.6,
        ),
    ],
    "ruins": [
        Cover(figures.RUINS, (29, 21), (0, 1), (0.85, 1.25), 0.9),
        Cover([figures.TUFT, figures.ROCKS, figures.BUSH, figures.RUINS[-1]], (27, 19), (-1, -0.05), (0.7, 0.9), 0.6),
    ],
    "abandoned": [
        Cover(figures.EMPTY_HOUSES, (25, 18), (0.15, 1), (0.9, 1.15), 0.9),
        Cover([figures.BROKEN_FENCE, figures.DEAD_TREE, figures.TUFT, figures.TUFT], (28, 20), (-1, 0.05), chance=0.6),
    ],
    "sea": [Cover([figures.WAVE], (30, 16), (-0.4, 1), (0.7, 1), 0.65)],
    "air": [
        Cover(figures.CLOUDS, (42, 20), (0, 1), (0.8, 1.3), 0.85),
        Cover([*figures.HILLS[:2], *figures.PEAKS[:2], figures.BIRDS], (25, 16), (-1, -0.2), (0.45, 0.65), 0.7),
    ],
}
ORNAMENTS = {"sea": (figures.SHIP, figures.SERPENT), "air": (figures.AIRSHIP,)}
COTTAGES = (0, 1, 2, 5, 9, 14)
"""By a stretch's population."""
SIGNS_OF_MAGIK = (0, 1, 2, 4, 7, 11)
TRIES = 30


def scenery(course: Course, land: Land, room: Room, random: Random) -> list[Stamp]:
    """Each kind of figure has its own dice, so that a mark which takes some room moves nothing else."""
    salt, thickness = random.random(), Noise(random, 62)
    stamps: list[Stamp] = []
    for nth, track in enumerate(course.tracks):
        stamps += _landmarks(track, land, room, Random(f"{salt} {nth}"))
    for terrain in land.terrains:
        for nth, cover in enumerate(COVERS.get(terrain, _PLAIN_MARKS)):
            for stamp in _scattered(
                cover, _surroundings(land.reach(terrain), room.bounds), thickness, Random(f"{salt} {terrain} {nth}")
            ):
                is_here = terrain == "sea" or land.terrain(stamp.at) == terrain
                if is_here and room.is_free(stamp.box) and _suits(stamp.box, land, terrain == "sea"):
                    stamps.append(stamp)
    return stamps


def _surroundings(points: Sequence[Point], bounds: Box) -> Box:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    near = Box(min(xs), min(ys), max(xs), max(ys)).grown(190)
    return Box(
        max(near.left, bounds.left),
        max(near.bottom, bounds.bottom),
        min(near.right, bounds.right),
        min(near.top, bounds.top),
    )


def _suits(box: Box, land: Land, is_afloat: bool) -> bool:
    depths = (land.depth(Point(x, y)) for x in (box.left, box.right) for y in (box.bottom, box.center.imag))
    return all(depth > 7 if is_afloat else depth < -2 for depth in depths)


def _scattered(cover: Cover, area: Box, thickness: Noise, random: Random) -> Iterator[Stamp]:
    """A grid with every other row shifted, and every point shaken."""
    (across, up), (thinnest, thickest) = cover.spacing, cover.thickness
    for row in range(int((area.top - area.bottom) / up) + 1):
        for column in range(int((area.right - area.left) / across) + 1):
            x = area.left + across * (column + row % 2 / 2 + random.uniform(-0.24, 0.24))
            at = Point(x, area.bottom + up * (row + random.uniform(-0.1, 0.4)))
            if thinnest <= thickness.at(at) <= thickest and random.random() < cover.chance:
                yield Stamp(random.choice(cover.figures), at, random.uniform(*cover.scale))


def _landmarks(track: Track, land: Land, room: Room, random: Random) -> Iterator[Stamp]:
    """Ships, homes and Magik, each in a clearing of its own near the way."""
    stretch = track.stretch
    signs = [figures.RUNESTONE if nth % 4 == 2 else figures.SPARKLE for nth in range(SIGNS_OF_MAGIK[stretch.magik])]
    homes = [figures.COTTAGE] * COTTAGES[stretch.population]
    hamlet = None
    for nth, figure in enumerate([*homes, *ORNAMENTS.get(stretch.line, ()), *signs]):
        spots = [
            track.line.at(random.uniform(0.15, 0.85)) + 1j * random.uniform(-1, 1) * (40 + 2 * tried)
            for tried in range(TRIES)
        ]
        neighbors = [rect(random.uniform(13, 20), random.uniform(0, tau)) for _ in range(8)]
        if hamlet and figure is figures.COTTAGE and nth % 3:
            spots = [hamlet + step for step in neighbors] + spots
        for stamp in (Stamp(figure, spot) for spot in spots):
            if room.is_free(stamp.box) and _suits(stamp.box, land, stretch.line == "sea"):
                room.take(stamp.box)
                hamlet = stamp.at
                yield stamp
                break
