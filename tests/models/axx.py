"""AX&X as its rules are written, sharing no code with prep.

icepool rolls each leg, and the legs are then chained forward from the first morning. The model reads a route with
lower-case keys, no forks, and at most one entry of mounts on a stage. Where the rulings are silent it follows
docs/axx.md, and a comment says so.
"""

from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from icepool import Die, d3, d6, d8, d20

TERRAINS = {
    **dict.fromkeys(["road", "trail"], (24, 4)),
    "plain": (20, 2),
    **dict.fromkeys(["forest", "hills"], (12, 0)),
    **dict.fromkeys(["mountains", "desert"], (8, -2)),
    **dict.fromkeys(["swamp", "jungle"], (6, -4)),
}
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
    lost_to_the_march: int = 0
    failed: bool = False
    ones: int = 0
    detours: int = 0
    broken: bool = False
    lame: int = 0
    ailments: tuple = ()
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


def beast_falters(leg, wis, sick):
    def ails(ailment):
        return leg.plus(ailments=tuple(sorted([*leg.ailments, ailment])))

    lame = d3.map(lambda legs: leg.plus(lame=max(legs, leg.lame)))
    results = Die([ails("shoeless"), lame, leg, ails("winded"), check(wis, leg, sick), ails("foundered")])
    return then(results, lambda leg: leg.plus("beast_falters"))


class Terms(NamedTuple):
    """All that a leg's dice depend on."""

    road: str
    travel: int
    first: int
    second: int
    wis: int
    body: int
    mounts: int
    ridden: int
    """The sound mounts of a party that rides, and otherwise 0."""
    mount_body: int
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
    if name == "breakdown" and terms.mounts:
        return beast_falters(leg, terms.wis, late)
    if name == "breakdown":
        return check(terms.first, leg, leg.plus(broken=True))
    if name == "the_ground_turns":
        return check(terms.first, leg, late.plus(detours=1))
    return leg.plus(*{"not_alone": ["threat"], "hard_going": ["weakened"]}.get(name, []))


def march(leg, terms):
    """By the docs, the mount makes the save only while they ride, and one that is led makes none."""
    if terms.ridden <= leg.ailments.count("foundered"):
        return check(terms.body, leg, leg.plus("weakened"))
    return check(terms.mount_body, leg, beast_falters(leg, terms.wis, leg.plus(lost=1, lost_to_the_march=1)))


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


def factor_of(carrier):
    return Fraction(str(carrier.get("factor", 2 if carrier["kind"] == "mount" else 1)))


def ground_of(stage):
    """Each run of one terrain, with the mile at which it ends."""
    if "hexes" not in stage:
        return [(stage.get("terrain"), Fraction(str(stage["miles"])))]
    runs, end = [], 0
    for terrain, hexes in groupby(stage["hexes"]):
        end += len(list(hexes)) * Fraction(str(stage.get("hex_miles", 6)))
        runs.append((terrain, end))
    return runs


class Place(NamedTuple):
    stage: int = 0
    done: Fraction = Fraction()
    number: int = 1
    marks: int = 0
    foundered: tuple = ()
    """The name of its entry, for each mount that has."""
    shoeless: int = 0
    winded: bool = False
    lame: int = 0
    broken: bool = False


class Model:
    def __init__(self, route):
        self.route, self.party, self.stages = route, route["party"], route["stages"]
        travelers = self.party["travelers"]
        self.travelers = travelers if isinstance(travelers, int) else len(travelers)
        self.house_rules = route.get("house_rules", {})
        self.full = route.get("count", {}).get("marks", 0)
        self.ground = [ground_of(stage) for stage in self.stages]
        # Places are numbered as they are found, and 0 is the journey's end.
        self.moves = [[]]
        first = self.first_morning()
        numbers, places = {None: 0, first: 1}, [first]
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

    def first_morning(self):
        """By the docs, what ails an entry ails one of its mounts. One that is led is no more ridden than one unshod."""
        herd = self.herd(0)
        return Place(
            marks=self.route.get("count", {}).get("filled", 0),
            shoeless=int(herd.get("led", False) or not herd.get("shod", True)),
            winded=herd.get("winded", False),
            lame=herd.get("lame", 0),
        )

    def of(self, stage, key, default):
        """A stage's own guide or carriers, or else the party's."""
        return stage.get(key, self.party.get(key, default))

    def herd(self, index):
        """A stage's entry of mounts. The party's own go aboard a vessel."""
        stage = self.stages[index]
        carriers = self.of(stage, "carriers", []) if stage["road"] == "overland" else self.party.get("carriers", [])
        entries = [carrier for carrier in carriers if carrier["kind"] == "mount"]
        return {"name": "", "number": self.travelers, **entries[0]} if entries else {"name": None, "number": 0}

    def mounts(self, place):
        herd = self.herd(place.stage)
        return max(herd["number"] - place.foundered.count(herd["name"]), 0)

    def rides(self, place):
        """By the docs, a lame or winded mount is still sound."""
        return (self.mounts(place) - place.shoeless) * self.herd(place.stage).get("carries", 1) >= self.travelers

    def factor(self, place):
        """By the docs, lameness halves the miles of the whole party, riding or not."""
        carriers, rides = self.of(self.stages[place.stage], "carriers", []), self.rides(place)
        factors = [factor_of(carrier) if rides or carrier["kind"] != "mount" else 1 for carrier in carriers]
        return Fraction(min(factors, default=1)) / (2 if place.lame else 1)

    def halts(self, index):
        if index + 1 == len(self.stages):
            return True
        stage, following = self.stages[index : index + 2]
        changes = any(self.of(stage, key, None) != self.of(following, key, None) for key in ("guide", "carriers"))
        both_overland = stage["road"] == following["road"] == "overland"
        return stage.get("halt", False) or "resupply" in following or changes or not both_overland

    def run_at(self, index, done):
        return next((terrain, end) for terrain, end in self.ground[index] if end > done)

    def walk(self, place, speed):
        """The stage and the mile that a day overland reaches, at this multiple of the miles on foot."""
        index, done, day = place.stage, place.done, Fraction(1)
        while True:
            terrain, end = self.run_at(index, done)
            daily = TERRAINS[terrain][0] * speed
            reach = daily * day
            if done + reach <= end:
                return index, done + reach
            day, done = day - (end - done) / daily, end
            if done == self.ground[index][-1][1]:
                if self.halts(index):
                    return index, done
                index, done = index + 1, Fraction()

    def winds(self, stage, waved, storm):
        """The miles that a vessel makes, and whether it is rowed."""
        if stage["road"] == "air":
            return [((120, False), 1)]
        if stage.get("wind") == "fair":
            return [((72, False), 1)]
        if any(carrier["kind"] == "galley" for carrier in stage.get("carriers", [])):
            return [((36, True), 1)]
        if waved or stage.get("wind") == "cross":
            return [((36, False), 1)]
        return listed(d6.map(lambda face: (72 if face >= 4 else 36 if face >= 2 or storm else 0, False)))

    def turns(self, place):
        stage = self.stages[place.stage]
        overland = stage["road"] == "overland"
        storm = place.number in stage.get("storms", ())
        safe = stage.get("safe") is True or place.number in (stage.get("safe") or ())
        waved = safe and not storm  # By the docs.
        ways = [((None, not place.winded), 1)] if overland else self.winds(stage, waved, storm)
        for (miles, may_force), chance in ways:
            pace = stage.get("pace", self.route.get("pace", "steady"))
            pace = "steady" if pace == "forced_march" and not may_force else pace
            speed = Fraction(PACES[pace]) / (2 if place.broken else 1)
            if overland:
                reached = self.walk(place, speed * self.factor(place))
            else:
                reached = place.stage, place.done + miles * speed
            if waved or miles == 0:
                after = self.onward(place, reached, Leg(), place.marks, rests=False)
                yield after, 1, ["calm" if miles == 0 else "clean"], chance
                continue
            for after, days, events, share in self.rolled(place, reached, self.terms(place, pace, storm)):
                yield after, days, events, chance * share

    def terms(self, place, pace, storm):
        stage = self.stages[place.stage]
        guide = defaultdict(int, self.of(stage, "guide", {}))
        first, second = (guide[ability] for ability in ABILITIES[stage["road"]])
        terrain, _ = self.run_at(place.stage, place.done)
        travel = first + (TERRAINS[terrain][1] if terrain else 0)
        travel += (2 if self.party.get("aid") else 0) + (2 if pace == "cautious" else 0)
        return Terms(
            road=stage["road"],
            travel=travel,
            first=first,
            second=second,
            wis=guide["wis"],
            body=guide["body"],
            mounts=self.mounts(place) if terrain else 0,
            ridden=self.mounts(place) - place.shoeless if terrain and self.rides(place) else 0,
            mount_body=self.herd(place.stage).get("body", 0),
            forced=pace == "forced_march",
            storm=storm,
            shelters=self.house_rules.get("weather") == "shelter",
        )

    def sleeps_in_the_open(self, index, done):
        """Ruling 6. By the docs, a day that ends between two grounds ends on the one that it crossed."""
        stage = self.stages[index]
        if "to" in stage and done >= self.ground[index][-1][1]:
            return False
        if "nights" in stage:
            return stage["nights"] == "open"
        crossed = [terrain for terrain, end in self.ground[index] if end >= done]
        return stage["road"] == "overland" and crossed[0] not in ("road", "trail")

    def rolled(self, place, reached, terms):
        stage = self.stages[place.stage]
        off_road = self.run_at(place.stage, place.done)[0] not in (None, "road", "trail")
        wild = stage.get("wild", off_road)
        in_the_open = self.sleeps_in_the_open(*reached)
        is_last = reached >= (len(self.stages) - 1, self.ground[-1][-1][1])
        onward = cache(partial(self.onward, place, reached))
        for leg, chance in leg_of(terms):
            harm = Leg(broken=leg.broken, lame=leg.lame, ailments=leg.ailments)
            for_the_check = {
                "once": leg.failed,
                "stacked": leg.failed + leg.ones + (leg.lost - leg.lost_to_the_march if in_the_open else 0),
                "natural_one": leg.ones,
            }[self.house_rules.get("count", "once")]
            nights = leg.lost_to_the_march + (0 if is_last else 1) if in_the_open else 0
            marks = min(place.marks + for_the_check + leg.detours + nights, self.full)
            fills = place.marks < marks == self.full
            for (days, met), share in ending(leg.lost, fills, terms.second, wild):
                events = [*leg.events, *(["count_fills"] if fills else []), *(["encounter", "threat"] if met else [])]
                yield onward(harm, marks, rests=days > 1), days, events, chance * share

    def worn(self, place, leg, rests):
        """The mounts after a leg. By the docs, lameness counts legs, and only a later leg's lost day gives rest."""
        fallen = [self.herd(place.stage)["name"]] * leg.ailments.count("foundered")
        place = place._replace(foundered=tuple(sorted([*place.foundered, *fallen])))
        if not self.mounts(place):
            return place._replace(shoeless=0, winded=False, lame=0)
        return place._replace(
            shoeless=min(place.shoeless + leg.ailments.count("shoeless"), self.mounts(place)),
            winded="winded" in leg.ailments or (place.winded and not rests),
            lame=max(place.lame - 1, leg.lame),
        )

    def onward(self, place, reached, leg, marks, rests):
        index, done = reached
        after = self.worn(place, leg, rests)._replace(marks=marks)
        if done >= self.ground[index][-1][1]:
            if index + 1 == len(self.stages):
                return None
            if not self.halts(index):
                return after._replace(stage=index + 1, done=Fraction(), number=1, broken=False)
            lame = after.lame if self.herd(index) == self.herd(index + 1) else 0
            return Place(index + 1, marks=marks, foundered=after.foundered, lame=lame)
        if index != place.stage:
            return after._replace(stage=index, done=done, number=1, broken=False)
        # No modelled route lists a leg past the third, so a long calm comes back to the same place.
        return after._replace(done=done, number=min(place.number + 1, 4), broken=leg.broken)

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
        mouths = self.travelers

        def eat(stock, turn):
            """None once a day has been hungry. Stores spoil after the leg's first meal."""
            days, gained, spoiled = turn
            for day in range(days):
                if stock is None or stock < mouths:
                    return None
                stock = max(stock - mouths - mouths * (spoiled and day == 0), 0)
            return stock + gained

        rations += self.stages[0].get("resupply", {}).get("rations", 0)
        return self.follow(rations, lambda days, gained, events: (days, gained, "spoiled_stores" in events), eat)[None]
