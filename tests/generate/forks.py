"""Random routes that fork, for either game, and the same roads written without a fork."""

import itertools
import random

from tests.generate import axx, caravan

GAMES = {"caravan": (caravan, "legs"), "axx": (axx, "stages")}


def route(rng: random.Random, system: str) -> dict:
    """One or two forks among a few shared parts, with any way planned."""
    generator, key = GAMES[system]
    whole, numbers = generator.route(rng), itertools.count(1)

    def part():
        found = generator.route(rng)[key][0] | {"name": f"Part {next(numbers)}"}
        return {name: value for name, value in found.items() if name != "guide"}

    def fork(most_ways):
        ways = [
            part() if rng.random() < 0.6 else {"name": f"Long {next(numbers)}", key: [part(), part()]}
            for _ in range(rng.randint(2, most_ways))
        ]
        return {"either": ways, "take": rng.choice(ways)["name"]}

    items = [fork(3), rng.choice([part, part, lambda: fork(2)])()]
    rng.shuffle(items)
    return whole | {key: items}


def plain_roads(route: dict) -> dict[str, dict]:
    """Each way through, by its name."""
    key = GAMES[route["system"]][1]
    options = [
        [(way["name"], way.get(key, [way])) for way in item["either"]] if "either" in item else [("", [item])]
        for item in route[key]
    ]
    return {
        " + ".join(name for name, _ in chosen if name): route | {key: [part for _, parts in chosen for part in parts]}
        for chosen in itertools.product(*options)
    }


def by_each_plan(route: dict) -> list[dict]:
    """The route with `take` set in every way that it can be."""
    key = GAMES[route["system"]][1]
    options = [
        [item | {"take": way["name"]} for way in item["either"]] if "either" in item else [item] for item in route[key]
    ]
    return [route | {key: list(items)} for items in itertools.product(*options)]
