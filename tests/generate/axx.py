"""Random AX&X routes that are always valid, and short enough for exact odds."""

import random

TERRAINS = {
    "road": 24,
    "trail": 24,
    "plain": 20,
    "forest": 12,
    "hills": 12,
    "mountains": 8,
    "desert": 8,
    "swamp": 6,
    "jungle": 6,
}
PACES = ("forced_march", "steady", "cautious")
NAMES = ("Maren", "Oswin", "Pike", "Sefa", "Tamsin", "Ulric")
THREATS = ("Wolves", "Wreckers", "A toll gang", "Restless dead", "A wyvern", "Deserters")


def route(rng: random.Random) -> dict:
    """One to three stages of a few legs each, with a seed and no overrides. It may earn notices, but no errors."""
    names = list(NAMES[: rng.randint(1, len(NAMES))])
    party = {"travelers": rng.choice([names, len(names)]), "guide": _guide(rng, names), "aid": rng.random() < 0.5}
    party |= _some(rng, 0.4, carriers=_land_carriers(rng, "Our"))
    count = {"name": "The snows", "marks": rng.randint(4, 6)} | _some(rng, 0.3, public=True)
    house_rules = _some(
        rng, 0.6, count=rng.choice(["once", "stacked", "natural_one"]), weather=rng.choice(["press_on", "shelter"])
    )
    return {
        "system": "axx",
        "seed": rng.randint(1, 999_999),
        "party": party,
        **_some(
            rng,
            0.7,
            supplies=_some(rng, 0.8, rations=rng.randint(0, 14 * len(names)), feed=rng.randint(0, 12)),
            count=count,
            threats=rng.choice([list(THREATS[: rng.choice([4, 6])]), {"1-3": THREATS[0], "4": THREATS[1]}]),
            house_rules=house_rules,
        ),
        **_some(rng, 0.4, pace=rng.choice(PACES)),
        "stages": [_stage(rng, number, names) for number in range(1, rng.randint(1, 3) + 1)],
    }


def mixed_route(rng: random.Random) -> dict:
    """Two to four short stages, most of them overland, so that legs run on from one ground into the next."""
    names = list(NAMES[: rng.randint(1, 4)])
    party = {"travelers": len(names), "guide": _guide(rng, names), "aid": rng.random() < 0.5}
    party["guide"].pop("name")
    if rng.random() < 0.75:
        mounts = {"kind": "mount"}
        mounts |= _some(rng, 0.6, number=max(len(names) + rng.randint(-1, 1), 1), body=rng.randint(-1, 3))
        mounts |= _some(rng, 0.15, factor=rng.choice([1.5, 3]))
        party["carriers"] = [mounts, *rng.choice([[], [], [], [{"kind": "cart"}], [{"kind": "cart", "factor": 1.5}]])]
    found = {
        "system": "axx",
        "party": party,
        "supplies": {"rations": rng.randint(3, 9) * len(names)},
        **_some(
            rng,
            0.5,
            count={"marks": rng.randint(4, 6)},
            pace=rng.choice(["forced_march", "forced_march", "cautious"]),
            house_rules={
                "count": rng.choice(["once", "stacked", "natural_one"]),
                "weather": rng.choice(["press_on", "shelter"]),
            },
        ),
        "stages": [
            _short_stage(rng, names) if rng.random() < 0.8 else _stage(rng, number, names)
            for number in range(1, rng.randint(2, 4) + 1)
        ],
    }
    return _with_a_past(rng, _with_places(rng, found))


def _with_places(rng, route):
    stages = [stage | _some(rng, 0.4, to=f"Town {number}") for number, stage in enumerate(route["stages"], 1)]
    return route | {"stages": stages}


def _with_a_past(rng, route):
    """Marks that are filled already, and mounts that carry double or set out ailing."""
    if "count" in route:
        route["count"] |= _some(rng, 0.5, filled=rng.randint(1, 3))
    for mounts in route["party"].get("carriers", [])[:1]:
        mounts |= _some(rng, 0.3, carries=2) | _some(rng, 0.15, winded=True, led=True, lame=rng.randint(1, 3))
    return route


def _short_stage(rng, names):
    terrain = rng.choice(list(TERRAINS))
    if rng.random() < 0.4:
        stage = {"hexes": rng.choices([terrain, *rng.sample(list(TERRAINS), 2)], k=rng.randint(2, 4))}
        stage |= _some(rng, 0.4, hex_miles=rng.choice([3, 4.5, 8]))
    else:
        stage = {"terrain": terrain, "miles": rng.randint(3, 2 * TERRAINS[terrain])}
    stage |= _some(rng, 0.2, halt=True, resupply={"rations": rng.randint(1, 8)})
    return {"road": "overland", **stage} | _some(
        rng,
        0.1,
        pace=rng.choice(PACES),
        guide=_guide(rng, names),
        carriers=_land_carriers(rng, "Hired"),
        safe=rng.choice([True, [1], [2]]),
        nights=rng.choice(["open", "sheltered"]),
        wild=rng.random() < 0.5,
    )


def _some(rng, chance, **keys):
    """Each key that has a value, with this chance."""
    return {key: value for key, value in keys.items() if rng.random() < chance and value != {}}


def _guide(rng, names):
    bonuses = {ability: rng.randint(-2, 4) for ability in ("str", "dex", "int", "wis", "cha", "body")}
    return {"name": rng.choice(names), **_some(rng, 0.8, **bonuses)}


def _land_carriers(rng, whose):
    kinds = rng.choice([["mount"], ["mount"], ["mount"], ["pack"], ["cart"], ["mount", "cart"], ["mount", "pack"]])
    return [
        {
            "name": f"{whose} {kind}",
            "kind": kind,
            **_some(rng, 0.25, factor=rng.choice([1, 1.5, 3]), number=rng.randint(1, 4), body=rng.randint(-1, 3)),
        }
        for kind in kinds
    ]


def _stage(rng, number, names):
    road = rng.choice(["overland", "overland", "sea", "air"])
    stage = {"road": road, **_some(rng, 0.7, name=f"Crossing {number}")}
    if road == "overland":
        stage["terrain"] = rng.choice(list(TERRAINS))
        daily = TERRAINS[stage["terrain"]]
        stage |= _some(rng, 0.3, carriers=_land_carriers(rng, f"Stage {number}"))
        stage |= _some(rng, 0.15, wild=rng.random() < 0.5, grazing=rng.random() < 0.5)
    else:
        daily = 48 if road == "sea" else 120
        kind = rng.choice(["ship", "ship", "galley"]) if road == "sea" else "airship"
        stage |= _some(rng, 0.8, carriers=[{"name": f"Vessel {number}", "kind": kind}])
        stage |= _some(rng, 0.4, storms=sorted(rng.sample([1, 2, 3], rng.randint(1, 2))))
        if road == "sea":
            stage |= _some(rng, 0.4, wind=rng.choice(["fair", "cross"]))
    stage["miles"] = rng.randint(daily, 3 * daily) + rng.choice([0, 0, 0, 0.5])
    return stage | _some(
        rng,
        0.2,
        pace=rng.choice(PACES),
        guide=_guide(rng, names),
        safe=rng.choice([True, [1], [2], [1, 3]]),
        nights=rng.choice(["open", "sheltered"]),
        resupply={"rations": rng.randint(1, 20), "feed": rng.randint(0, 6)},
    )


def mixed_ground(rng: random.Random) -> dict:
    """The same, but overland across short stages and paths of hexes, with halts and Specials."""

    def stage():
        if rng.random() < 0.5:
            ground = {"hexes": rng.choices(list(TERRAINS), k=rng.randint(1, 6))} | _some(rng, 0.3, hex_miles=5)
        else:
            ground = {"terrain": rng.choice(list(TERRAINS)), "miles": rng.randint(3, 30)}
        return ground | _some(rng, 0.2, halt=True, specials=[{"title": "The well", "mile": 2}])

    return _with_places(rng, route(rng) | {"stages": [stage() for _ in range(rng.randint(2, 4))]})
