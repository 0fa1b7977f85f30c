"""Routes in which every die is pinned, so that a test names only the dice that it is about."""

from tests.support import rolled

LEGS_PINNED = 8
GOES_WELL = {
    **{die: [20, 20] for die in ("check", "second", "storm", "mend", "cross", "count_check", "catch", "cure")},
    "save": 20,
    "encounter": [6] * 8,
    "mishap": "a find",
}
MOUNT = {"name": "Ponies", "kind": "mount"}
"""One for each of the four travelers."""
HORSE = {"name": "Bess", "kind": "mount", "number": 1, "carries": 4}
PACK = {"name": "Mule", "kind": "pack"}
CART = {"name": "Wain", "kind": "cart"}
GALLEY = {"name": "The Oar", "kind": "galley"}
GUIDE = {"str": 1, "dex": 2, "int": 3, "wis": 4, "cha": 5, "body": 6}
"""No two bonuses are alike, so the face that passes shows which ability was used."""


def land(miles=36, terrain="hills", **keys):
    """Hills are 12 miles a day and add nothing to the Check."""
    return {"terrain": terrain, "miles": miles, **keys}


def sea(miles=108, wind="cross", **keys):
    return {"road": "sea", "miles": miles, **({"wind": wind} if wind else {}), **keys}


def air(miles=360, **keys):
    return {"road": "air", "miles": miles, **keys}


ROADS = {"overland": land, "sea": sea, "air": air}
"""Each makes a stage of three legs unless it is given other miles."""


def fails(mishap="a find", **dice):
    """A leg whose Travel Check fails without a natural 1."""
    return {"check": 2, "mishap": mishap, **dice}


def route(*stages, party=(), **top):
    return {
        "system": "axx",
        "version": 3,
        "seed": 1,
        "party": {"travelers": 4, **dict(party)},
        "stages": list(stages),
        **top,
    }


def play(*stages, **top):
    """A stage's `legs` lists the dice of its first legs. All the others go well."""
    return Span(rolled(route(*map(_pin, stages), **top)))


def _pin(stage):
    legs = dict(enumerate(stage.get("legs", []), 1))
    overrides = {leg: GOES_WELL | legs.get(leg, {}) for leg in range(1, LEGS_PINNED + 1)}
    return {key: value for key, value in stage.items() if key != "legs"} | {"overrides": overrides}


class Span:
    """What `prep roll --json` gives, by column."""

    def __init__(self, report):
        self.days, self.arrival = report["days"], report["arrival"]
        self.first = self.days[0]
        self.miles = [day["progress"] for day in self.days if not day["lost_day"]]
        self.lost = sum(day["lost_day"] for day in self.days)
        self.marks = list({(day["stage"], day["leg"]): day["marks"] for day in self.days}.values())
        """At the end of each leg."""

    def each(self, key):
        return [day[key] for day in self.days]

    @property
    def weakened(self):
        return [bool(causes) for causes in self.each("weakened")]
