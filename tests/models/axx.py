"""AX&X as its rules are written, sharing no code with prep.

icepool rolls each leg, and the legs are then chained forward from the first morning. The model reads a route with
lower-case keys, a number of travelers, and at most one mount, which belongs to the party.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from icepool import Die, d3, d6, d8, d20

TERRAINS = {"road": (24, 4), "plain": (20, 2), "hills": (12, 0), "desert": (8, -2), "swamp": (6, -4)}
ABILITIES = {"overland": ("str", "int"), "sea": ("wis", "cha"), "air": ("dex", "int")}
PACES = {"forced_march": Fraction(3, 2), "steady": 1, "cautious": Fraction(1, 2)}
MISHAPS = (
    "lost",
    "weather_turns",
    "breakdown",
    "not_alone",
    "the_ground_turns",
    "spoiled_stores",
    "hard_going",
    "a_find",
)
EVENTS = (*MISHAPS, "clean", "calm", "storm", "encounter", "threat", "weakened", "beast_falters", "count_fills")
NEGLIGIBLE = 1e-14


@dataclass(frozen=True, order=True)
class Leg:
    """What a leg's dice have come to so far."""

    lost: int = 0
    failed: bool = False
    ones: int = 0
    detours: int = 0
    shoeless: bool = False
    winded: bool = False
    lame: int = 0
    broken: bool = False
    foundered: bool = False
    events: tuple = ()

    def plus(self, *events, lost=0, **changes):
        return replace(self, lost=self.lost + lost, events=tuple(sorted({*self.events, *events})), **changes)


def then(die, rule):
    return Die([die]).map(rule, star=False)


def check(bonus, passed, failed):
    """Any Check or save but a Travel Check."""
    return (d20 + bonus >= 12).if_else(passed, failed)


def travel_check(bonus, passed, failed, natural_one):
    return Die([natural_one, passed, failed], times=[1, *map((Die(range(2, 21)) + bonus >= 12).quantity, (1, 0))])


def beast_falters(leg, wis):
    leg = leg.plus("beast_falters")
    return Die(
        [
            leg.plus(shoeless=True),
            d3.map(lambda legs: leg.plus(lame=max(legs, leg.lame))),
            leg,
            leg.plus(winded=True),
            check(wis, leg, leg.plus(lost=1)),
            leg.plus(foundered=True),
        ]
    )


class Terms(NamedTuple):
    """All that a leg's dice depend on."""

    road: str
    travel: int
    first: int
    second: int
    wis: int
    body: int
    mount_body: int | None
    forced: bool
    storm: bool
    shelters: bool


def storm_at_sea(leg, terms):
    return check(terms.second, leg, leg.plus(lost=1)) if terms.road == "sea" else leg


def mishap(leg, name, terms):
    leg = leg.plus(name)
    late = leg.plus(lost=1)
    if name == "lost":
        return check(terms.second, late, late.plus(lost=1)) if terms.road == "overland" else late
    if name == "weather_turns" and terms.road == "overland":
        return late if terms.shelters else leg.plus("weakened")
    if name == "weather_turns" and not terms.storm:
        ridden = travel_check(terms.travel - 4, leg, late, late.plus(ones=leg.ones + 1))
        return then(ridden, lambda leg: storm_at_sea(leg.plus("storm"), terms))
    if name == "breakdown" and terms.road == "air":
        return check(terms.second, leg, late)
    if name == "breakdown" and terms.mount_body is not None:
        return beast_falters(leg, terms.wis)
    if name == "breakdown":
        return check(terms.first, leg, leg.plus(broken=True))
    if name == "the_ground_turns":
        return check(terms.first, leg, late.plus(detours=1))
    return leg.plus(*{"not_alone": ["threat"], "hard_going": ["weakened"]}.get(name, []))


def march(leg, terms):
    if terms.mount_body is None or leg.foundered:
        return check(terms.body, leg, leg.plus("weakened"))
    return check(terms.mount_body, leg, beast_falters(leg, terms.wis))


def listed(die):
    return [(outcome, quantity / die.denominator()) for outcome, quantity in die.items() if quantity]


@cache
def leg_of(terms):
    start = Leg().plus("storm") if terms.storm else Leg()
    failed = start.plus(lost=1, failed=True)
    passed = start if terms.storm else start.plus("clean")
    die = travel_check(terms.travel - 4 * terms.storm, passed, failed, failed.plus(ones=1))
    die = then(die, lambda leg: d8.map(lambda face: mishap(leg, MISHAPS[face - 1], terms)) if leg.failed else leg)
    if terms.storm:
        die = then(die, lambda leg: storm_at_sea(leg, terms))
    if terms.forced:
        die = then(die, lambda leg: march(leg, terms))
    return listed(die)


@cache
def ending(lost, fills, second, wild):
    """The days that a leg takes, after the Check for a full Count, and whether anything is met on them."""
    days = check(second, 1 + lost, 2 + lost) if fills else Die([1 + lost])
    return listed(days.map(lambda n: (n @ (d6 == 1) > 0).map(lambda met: (n, met and wild))))


class Place(NamedTuple):
    stage: int = 0
    done: Fraction = Fraction()
    number: int = 1
    marks: int = 0
    foundered: bool = False
    shoeless: bool = False
    winded: bool = False
    lame: int = 0
    broken: bool = False


class Model:
    def __init__(self, route):
        self.route, self.party, self.stages = route, route["party"], route["stages"]
        self.house_rules = route.get("house_rules", {})
        self.full = route.get("count", {}).get("marks", 0)
        # Places are numbered as they are found, and 0 is the journey's end.
        self.moves = [[]]
        numbers, places = {None: 0, Place(): 1}, [Place()]
        for place in places:
            moves = defaultdict(float)
            for after, days, events, chance in self.turns(place):
                if after not in numbers:
                    numbers[after] = len(numbers)
                    places.append(after)
                arrives = after and after.stage != place.stage
                gained = self.stages[after.stage].get("resupply", {}).get("rations", 0) if arrives else 0
                moves[numbers[after], days, gained, frozenset(events)] += chance
            self.moves.append(list(moves.items()))

    def winds(self, place, waved, storm):
        """The miles that a vessel makes, and whether it is rowed."""
        stage = self.stages[place.stage]
        if stage["road"] == "air":
            return [((120, False), 1)]
        if stage.get("wind") == "fair":
            return [((72, False), 1)]
        if stage.get("carriers") == [{"kind": "galley"}]:
            return [((36, True), 1)]
        if waved or stage.get("wind") == "cross":
            return [((36, False), 1)]
        return listed(d6.map(lambda face: (72 if face >= 4 else 36 if face >= 2 or storm else 0, False)))

    def turns(self, place):
        stage = self.stages[place.stage]
        overland = stage["road"] == "overland"
        storm = place.number in stage.get("storms", ())
        waved = stage.get("safe") is True or place.number in (stage.get("safe") or ())
        mount = self.party["carriers"][0] if overland and "carriers" in self.party and not place.foundered else None
        if overland:
            miles = TERRAINS[stage["terrain"]][0] * (2 if mount and not place.shoeless else 1)
            ways = [((miles, not place.winded), 1)]
        else:
            ways = self.winds(place, waved, storm)
        for (miles, may_force), chance in ways:
            pace = stage.get("pace", self.route.get("pace", "steady"))
            pace = "steady" if pace == "forced_march" and not may_force else pace
            done = place.done + Fraction(miles) * PACES[pace] / (2 if place.lame or place.broken else 1)
            if waved or not miles:
                yield self.onward(place, done, Leg(), place.marks), 1, ["clean" if miles else "calm"], chance
                continue
            for after, days, events, share in self.rolled(place, done, self.terms(stage, pace, storm, mount)):
                yield after, days, events, chance * share

    def terms(self, stage, pace, storm, mount):
        guide = defaultdict(int, stage.get("guide", self.party.get("guide", {})))
        first, second = (guide[ability] for ability in ABILITIES[stage["road"]])
        terrain = TERRAINS[stage["terrain"]][1] if "terrain" in stage else 0
        travel = first + terrain + 2 * self.party.get("aid", False) + 2 * (pace == "cautious")
        mount_body = mount.get("body", 0) if mount else None
        forced, shelters = pace == "forced_march", self.house_rules.get("weather") == "shelter"
        return Terms(
            stage["road"], travel, first, second, guide["wis"], guide["body"], mount_body, forced, storm, shelters
        )

    def rolled(self, place, done, terms):
        stage = self.stages[place.stage]
        wild = stage.get("terrain", "road") != "road"
        in_the_open = stage["nights"] == "open" if "nights" in stage else wild
        is_last = done >= stage["miles"] and place.stage == len(self.stages) - 1
        for leg, chance in leg_of(terms):
            for_the_check = {
                "once": leg.failed,
                "stacked": leg.failed + leg.ones + leg.lost * in_the_open,
                "natural_one": leg.ones,
            }[self.house_rules.get("count", "once")]
            marks = min(place.marks + for_the_check + leg.detours + (in_the_open and not is_last), self.full)
            fills = place.marks < marks == self.full
            after = self.onward(place, done, leg, marks)
            for (days, met), share in ending(leg.lost, fills, terms.second, wild):
                events = [*leg.events, *["count_fills"] * fills, *["encounter", "threat"] * met]
                yield after, days, events, chance * share

    def onward(self, place, done, leg, marks):
        foundered = place.foundered or leg.foundered
        if done >= self.stages[place.stage]["miles"]:
            more = place.stage + 1 < len(self.stages)
            return Place(place.stage + 1, marks=marks, foundered=foundered) if more else None
        # No modelled route lists a leg past the third, so a long calm comes back to the same place.
        after = Place(place.stage, done, min(place.number + 1, 4), marks, foundered, broken=leg.broken)
        if leg.foundered:
            return after
        lame = max(place.lame - 1, leg.lame)
        return after._replace(shoeless=place.shoeless or leg.shoeless, winded=place.winded or leg.winded, lame=lame)

    def follow(self, start, reads, add):
        """The chance of each value of a tally at the end. `add` takes the tally and what `reads` makes of a turn."""
        merged = [defaultdict(float) for _ in self.moves]
        for kinds, moves in zip(merged, self.moves, strict=True):
            for (after, *turn), chance in moves:
                kinds[after, reads(*turn)] += chance
        ends, going = defaultdict(float), {(1, start): 1.0}
        while sum(going.values()) > NEGLIGIBLE:
            now, going = going, defaultdict(float)
            for (place, tally), weight in now.items():
                for (after, kind), chance in merged[place].items():
                    if after:
                        going[after, add(tally, kind)] += weight * chance
                    else:
                        ends[add(tally, kind)] += weight * chance
        return ends

    def days(self):
        return dict(self.follow(0, lambda days, gained, events: days, int.__add__))

    def chance_of(self, event):
        return self.follow(False, lambda days, gained, events: event in events, bool.__or__)[True]

    def hungry(self, rations):
        mouths = self.party["travelers"]

        def eat(stock, turn):
            """None once a day has been hungry. Stores spoil after the leg's first meal."""
            days, gained, spoiled = turn
            for day in range(days):
                if stock is None or stock < mouths:
                    return None
                stock = max(stock - mouths - mouths * (spoiled and day == 0), 0)
            return stock + gained

        return self.follow(rations, lambda days, gained, events: (days, gained, "spoiled_stores" in events), eat)[None]
