"""Random models of a map, with long names, forks and marks."""

import random

from prep.layout.route_map import Country, ForkOnMap, Mark, RouteMap, Stretch

LAND = ["forest", "desert", "mountains", "ruins", "abandoned", "farmland", "heath", "plain", "hills", "swamp", "jungle"]
PLACES = ["", "Vessen", "Two Wells", "Harrow Ford", "Ys", "The Lantern Spire", "Saint Orrin under the Weeping Stair"]
NAMES = [
    *("", "The Harrow Wood", "Across the Pans", "By the Crow Pass", "Aloft", "Дорога на север"),
    "The long way round by the drowned villages and the old king's causeway, if the tide allows",
    "Llanfairpwllgwyngyllgogerychwyrndrobwll",
]


def route_map(rng: random.Random, steps: int, fork_chance: float = 0.2) -> RouteMap:
    stretches: list[Stretch] = []

    def stretch() -> Stretch:
        stretches.append(_stretch(rng, len(stretches)))
        return stretches[-1]

    def fork() -> ForkOnMap:
        sizes = [rng.choice([1, 1, 1, 2, 3]) for _ in range(rng.choice([2, 2, 3, 4]))]
        return ForkOnMap(tuple(tuple(stretch() for _ in range(size)) for size in sizes))

    laid = tuple(fork() if rng.random() < fork_chance else stretch() for _ in range(steps))
    marks = tuple(
        Mark(kind, marked.part, rng.choice([*marked.stones, 0, marked.length / 3]), text)
        for kind, text in (("special", "The Toll That Isn't"), ("day", "Days 3–4"), ("party", "Day 5: now here"))
        for marked in rng.sample(stretches, rng.randint(0, 1))
    )
    return RouteMap("A route", rng.choice(PLACES), laid, "Each stone shows the days left.", marks)


def _stretch(rng: random.Random, part: int) -> Stretch:
    days = rng.randint(1, 7)
    line = rng.choice(["road", "trail", "wilderness"] * 3 + ["sea", "sea", "air"])
    terrain = line if line in ("sea", "air") else rng.choice([*LAND, "glass"])
    return Stretch(
        part=part,
        name=rng.choice(NAMES),
        distance=f"{days} days",
        caption=terrain,
        line=line,
        countries=(Country(terrain, days),),
        stones=tuple(range(days - 1, 0, -1)),
        to=rng.choice(PLACES),
        population=rng.randint(0, 5) if terrain in LAND else 0,
        magik=rng.randint(0, 5) if terrain in LAND else 0,
    )
