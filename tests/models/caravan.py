"""The caravan rules in icepool, as a second opinion on the exact odds. It shares nothing with `prep`.

A route is a dict in the route file's plain spelling: lower case, with underscores. Overrides are ignored, as
the odds ignore them. Each question is a small Markov chain of its own over the same `Road.day`.
"""

from functools import cache
from math import ceil
from typing import NamedTuple

from icepool import Die, d10

DISTANCE = {"short": 2, "standard": 3, "long": 5}
TERRAIN = {"road": -1, "trail": 0, "wilderness": 1}
THREAT = {"friendly": -1, "standard": 0, "hostile": 1}
CHECKS = {
    "pace": {"fast": -1, "medium": 0, "slow": 1},
    "watch": {"active": -1, "driver": -1, "casual": 0, "none": 1},
    "outfitting": {"comprehensive": -1, "basic": 0, "none": 1},
    "knowledge": {"guide": -1, "prior_trip": -1, "map": 0, "directions": 0, "briefing": 0, "none": 1},
    "transport": {"mounted": -1, "cart": -1, "hired": -1, "cargo_paca": 0, "on_foot": 1},
}
UNPREPARED = 1
MATCHED = {3: "knowledge", 5: "transport", 6: "transport", 7: "outfitting", 8: "outfitting"}
# In the order of the event table. "delay" is any cost of a day, and "food" any of one ration a mouth.
COSTS = {
    3: ["missed", "misread", "late", "delay"],
    5: ["delay", "cargo", "price", "food", "harder route"],
    6: ["delay", "hp", "gear", "position", "detour"],
    7: ["delay", "motivation", "exposure", "food", "gear"],
    8: ["food", "shards", "cargo", "gear", "paca", "delay"],
}
NEGLIGIBLE = 1e-12


class Leg(NamedTuple):
    days: int
    columns: dict
    results: Die
    specials: list  # (the Remaining at which it is due, its progress), in the order of play
    low_touch: bool
    resupply: dict


class Place(NamedTuple):
    """Where the party stands on a morning."""

    leg: int
    remaining: int
    kits: int
    fled: bool
    played: int = 0
    rolled: bool = False  # only on a Low-Touch leg


STRUCK = Place(-1, 0, 0, False)  # where a chain stops once what it asks about has happened


class Day(NamedTuple):
    after: Place
    spoiled: bool = False
    crisis: bool = False


def read_leg(leg, checklist):
    days = max(1, DISTANCE[leg["distance"]] + TERRAIN[leg["terrain"]] + THREAT[leg["threat"]])
    chosen = checklist | leg.get("checklist", {})
    columns = {check: column[chosen[check]] if check in chosen else 0 for check, column in CHECKS.items()}
    modifier = sum(columns.values()) + leg.get("modifier", 0)
    results = d10.map(lambda natural: natural if natural in (1, 10) else min(10, max(1, natural + modifier)))
    scenes = leg.get("specials", [])
    low_touch = leg.get("low_touch", False)
    dated = [
        (scene.get("day") or (i if low_touch else ceil(i * days / (len(scenes) + 1))), i, scene.get("progress", 1))
        for i, scene in enumerate(scenes, 1)
    ]
    specials = [(days - day + 1, progress) for day, _, progress in sorted(dated)]
    return Leg(days, columns, results, specials, low_touch, leg.get("resupply", {}))


def heads(entry):
    return len(entry) if isinstance(entry, list) else entry


class Road:
    def __init__(self, route):
        self.legs = [read_leg(leg, route.get("checklist", {})) for leg in route["legs"]]
        self.rules = route.get("house_rules", {})
        self.mouths = sum(heads(entry) for entry in route["party"].values())
        self.has_paca = heads(route["party"].get("pacas", 0)) > 0
        self.end = Place(len(self.legs), 0, 0, False)
        trips = [[leg] for leg in self.legs] if self.rules.get("trip") == "leg" else [self.legs]
        called_for = sum(
            {-1: ceil(sum(leg.days for leg in trip) / 2), 0: 1, 1: 0}[trip[0].columns["outfitting"]] for trip in trips
        )
        self.start = self.enter(0, route.get("supplies", {}).get("road_kits", called_for), False)
        self.day = cache(self.day)

    def enter(self, index, kits, fled):
        if index == len(self.legs):
            return self.end
        leg = self.legs[index]
        return Place(index, leg.days, kits + leg.resupply.get("road_kits", 0), fled and self.rules.get("trip") != "leg")

    def advance(self, place, progress):
        unplayed = len(self.legs[place.leg].specials) - place.played
        remaining = max(place.remaining - progress, unplayed)
        return place._replace(remaining=remaining) if remaining else self.enter(place.leg + 1, place.kits, place.fled)

    def cost(self, result):
        costs = COSTS[result]
        match self.rules.get("unprepared", "first"):
            case "drawn":
                return Die([cost for cost in costs if cost != "paca" or self.has_paca])
            case "never_delay":
                return Die([next(cost for cost in costs if cost != "delay")])
        return Die(costs[:1])

    def resolve(self, place, result):
        columns = self.legs[place.leg].columns
        may_flee = self.rules.get("flee") == "first_chance" and columns["transport"] != UNPREPARED and not place.fled
        if result == 9 and may_flee:
            return Day(self.advance(place._replace(fled=True), 0))
        if result not in MATCHED:
            return Day(self.advance(place, 2 if result == 1 else 1), crisis=result == 10)
        prepared = columns[MATCHED[result]] != UNPREPARED
        if prepared and result < 7:
            return Day(self.advance(place, 1))
        if prepared and place.kits:
            return Day(self.advance(place._replace(kits=place.kits - 1), 1))
        return self.cost(result).map(lambda cost: Day(self.advance(place, int(cost != "delay")), cost == "food"))

    def day(self, place):
        """A die of the days that can begin at this place."""
        leg = self.legs[place.leg]
        waiting = leg.specials[place.played :]
        if waiting and place.remaining <= max(waiting[0][0], len(waiting)):
            return Die([Day(self.advance(place._replace(played=place.played + 1), waiting[0][1]))])
        if leg.low_touch and (leg.specials or place.rolled):
            return Die([Day(self.advance(place, 1))])
        return leg.results.map(lambda result: self.resolve(place._replace(rolled=leg.low_touch), result))


def travel_days(road):
    """The chance of each length of journey, until what is left is negligible."""
    onward = cache(lambda place: road.day(place).map(lambda day: day.after, star=False))
    travelling, left, chances = Die([road.start]), 1.0, {}
    days = 0
    while left > NEGLIGIBLE and not travelling.is_empty():
        days += 1
        travelling = travelling.map(onward, star=False)
        if road.end in travelling:
            chances[days] = left * float(travelling.probability(road.end))
            left -= chances[days]
            travelling = travelling.reroll([road.end], depth="inf")
    return chances


def crisis_chance(road):
    def step(place):
        if place in (road.end, STRUCK):
            return place
        return road.day(place).map(lambda day: STRUCK if day.crisis else day.after, star=False)

    return float(Die([road.start]).map(step, star=False, repeat="inf").probability(STRUCK))


def hungry_chance(road, rations):
    def resupply(index):
        return road.legs[index].resupply.get("rations", 0)

    def step(place, stock):
        if place in (road.end, STRUCK):
            return place, stock
        meal = road.mouths * (1 - road.legs[place.leg].columns["pace"])
        if stock < meal:
            return STRUCK, 0

        def evening(day):
            if day.after == road.end:
                return road.end, 0
            left = max(0, stock - meal - road.mouths * day.spoiled)
            return day.after, left + (resupply(day.after.leg) if day.after.leg != place.leg else 0)

        return road.day(place).map(evening, star=False)

    ends = Die([(road.start, rations + resupply(0))]).map(step, star=True, repeat="inf")
    return float(ends.probability((STRUCK, 0)))


def outlook(route):
    """The odds of a route, under the keys of `prep odds --json`, but with `crisis` at the top and whole days."""
    road = Road(route)
    days = travel_days(road)
    rations = route.get("supplies", {}).get("rations")
    return {
        "mean_travel_days": sum(length * chance for length, chance in days.items()),
        "travel_days": days,
        "hungry": None if rations is None else hungry_chance(road, rations),
        "crisis": crisis_chance(road),
    }
