"""Routes of any size, drawn at random so that nothing is tuned to them."""

import json
from pathlib import Path
from random import Random
from typing import Any

Route = dict[str, Any]


def caravan(rng: Random, legs: int, travelers: int = 4) -> Route:
    def leg(number: int) -> Route:
        return {
            "name": f"Leg {number}",
            "distance": rng.choice(["short", "standard", "long"]),
            "terrain": rng.choice(["road", "trail", "wilderness"]),
            "threat": rng.choice(["friendly", "standard", "hostile"]),
            "flavor": {"type": rng.choice(["forest", "desert", "mountain"]), "magik": rng.choice(["low", "high"])},
        }

    # A route ten times as long repeats the same few legs, so that it really is ten times the work.
    few = [leg(number) for number in range(1, 4)]
    return {
        "seed": rng.randrange(10**6),
        "party": {"travelers": travelers, "pacas": 1},
        "supplies": {"rations": 4 * legs * (travelers + 1)},
        "checklist": {check: rng.choice("abc") for check in ("watch", "outfitting", "knowledge", "transport")},
        "legs": [few[number % len(few)] for number in range(legs)],
    }


def crossing(rng: Random, legs: int, mounted: bool) -> Route:
    """An AX&X journey of about so many legs: three fifths overland, and the rest by sea and air."""
    terrain, miles = rng.choice([("plain", 20), ("forest", 12), ("mountains", 8)])
    overland = {"terrain": terrain, "miles": miles * (1 + mounted) * legs * 3 // 5, "carriers": ["mount"] * mounted}
    return {
        "system": "axx",
        "seed": rng.randrange(10**6),
        "party": {"travelers": 4, "guide": {"str": 2, "wis": 1, "dex": 1}, "aid": True},
        "supplies": {"rations": 7 * legs},
        "count": {"name": "Winter", "marks": 6},
        "threats": ["Wolves", "Bandits", "A bear"],
        "stages": [overland, {"road": "sea", "miles": 48 * legs // 5}, {"road": "air", "miles": 120 * legs // 5}],
    }


def hex_path(rng: Random, hexes: int, mounted: bool) -> Route:
    stage = {"hexes": rng.choices(["plain", "forest", "hills", "swamp"], k=hexes), "carriers": ["mount"] * mounted}
    return crossing(rng, hexes // 2, mounted) | {"stages": [stage]}


def save(route: Route, path: Path) -> Path:
    path.write_text(json.dumps(route), encoding="utf-8")
    return path
