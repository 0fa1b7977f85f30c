"""Seeded random caravan routes. Each is valid, and in the plain spelling that `tests.models.caravan` reads."""

import random

DISTANCE = {"short": 2, "standard": 3, "long": 5}
TERRAIN = {"road": -1, "trail": 0, "wilderness": 1}
THREAT = {"friendly": -1, "standard": 0, "hostile": 1}
CHECKS = {
    "pace": ["fast", "medium", "slow"],
    "watch": ["active", "driver", "casual", "none"],
    "outfitting": ["comprehensive", "basic", "none"],
    "knowledge": ["guide", "prior_trip", "map", "directions", "briefing", "none"],
    "transport": ["mounted", "cart", "hired", "cargo_paca", "on_foot"],
}
HOUSE_RULES = {
    "unprepared": ["first", "drawn", "never_delay"],
    "flee": ["never", "first_chance"],
    "trip": ["journey", "leg"],
    "alcohol_per_camp": [0, 1, 2],
}
LEVELS = ["very_low", "low", "medium", "high", "very_high"]
FLAVOR = {
    "type": ["forest", "desert", "mountain", "forgotten_ruins", "abandoned_settlement"],
    "magik": LEVELS,
    "population": LEVELS,
}
NAMES = ["Ilsa", "Brannoch", "Teo", "Wren", "Maud", "Sefa"]


def route(rng: random.Random) -> dict:
    """A route of one to three legs, with a seed and with no overrides."""
    travelers = rng.randint(1, len(NAMES))
    return {
        "title": f"Road {rng.randrange(1000)}",
        "system": "caravan",
        "seed": rng.randrange(1, 10**6),
        "house_rules": _some(rng, HOUSE_RULES, 0.5),
        "party": {
            "travelers": rng.choice([travelers, rng.sample(NAMES, travelers)]),
            "hirelings": rng.randint(0, 2),
            "pacas": rng.randint(0, 2),
        },
        "supplies": _supplies(rng),
        "checklist": _some(rng, CHECKS, 0.9),
        "legs": [_leg(rng, number) for number in range(1, rng.randint(1, 3) + 1)],
    }


def route_days(leg: dict) -> int:
    """A leg's Route Travel Days."""
    return max(1, DISTANCE[leg["distance"]] + TERRAIN[leg["terrain"]] + THREAT[leg["threat"]])


def _some(rng, options, chance):
    return {key: rng.choice(choices) for key, choices in options.items() if rng.random() < chance}


def _supplies(rng):
    supplies = _some(rng, {"rations": range(91)}, 0.85)
    supplies |= _some(rng, {"alcohol": range(25), "shards": range(30), "road_kits": range(4)}, 0.5)
    if rng.random() < 0.3:
        supplies["rentals"] = [{"name": "A cart", "per_day": rng.randint(1, 6)}]
    return supplies


def _leg(rng, number):
    leg = {
        "name": f"Leg {number}",
        "distance": rng.choice(list(DISTANCE)),
        "terrain": rng.choice(list(TERRAIN)),
        "threat": rng.choice(list(THREAT)),
        "flavor": _some(rng, FLAVOR, 0.7),
        "checklist": _some(rng, CHECKS, 0.15),
    }
    leg |= _some(rng, {"modifier": [-2, -1, 1, 2], "low_touch": [True]}, 0.2)
    if number > 1 and rng.random() < 0.4:
        leg["resupply"] = {"rations": rng.randint(1, 30)} | _some(rng, {"alcohol": [4], "road_kits": [1, 2]}, 0.3)
    days = route_days(leg)
    if count := min(days, rng.choice([0, 0, 0, 1, 1, 2, 3])):
        leg["specials"] = [
            {"title": f"Scene {number}.{index}"} | _some(rng, {"day": range(1, days + 1), "progress": [0, 1, 2]}, 0.4)
            for index in range(1, count + 1)
        ]
    return leg
