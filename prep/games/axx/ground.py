"""What a route comes to, in numbers: its kinds of ground, how far a leg goes on each, and what its Check needs.

Distances are exact (ruling 2). They are in a unit so small that the rules keep them whole, which keeps the odds quick.
"""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import lcm, prod
from typing import NamedTuple

from prep.games.axx import tables
from prep.games.axx.carriers import Individual, Wear, can_carry, individuals, traveler_names
from prep.games.axx.override import Guide
from prep.games.axx.route import Route, Stage
from prep.route.model import Overview, PartOnRoute, Site

Distance = int | Fraction
"""Only a leg's own `progress` can leave a part of the unit."""


def whole_if_possible(distance: Fraction) -> Distance:
    return distance.numerator if distance.denominator == 1 else distance


class Ground:
    """One kind of going on one stage: a terrain, the sea or the air, or the boats of a ship that was given up.

    Two are equal if they differ only in `stage`, so that the odds work out a leg in the forest once for all stages.
    So `stage` is for the telling: whatever a rule reads of it must be copied to an attribute here.
    """

    def __init__(
        self, route: Route, stage: Stage, scale: int, terrain: str | None, carriers: Sequence[Individual]
    ) -> None:
        self.scale, self.carriers, self.wind = scale, tuple(carriers), stage.wind
        self.overland = terrain is not None
        self.road_name = "overland" if self.overland else stage.road
        self.road = tables.ROADS[self.road_name]
        self.terrain = tables.TERRAINS[terrain] if terrain else None
        self.movers = tuple(carrier for carrier in carriers if carrier.road == self.road_name)
        self.mounts = tuple(carrier for carrier in self.movers if carrier.kind == "mount")
        self.travelers = traveler_names(route.party.travelers)
        self.under_sail = any(carrier.kind == "ship" for carrier in self.movers)
        self.in_boats = self.road_name == "sea" and not self.movers
        self.name = terrain or ("boats" if self.in_boats else stage.road)
        self.plans_to_force = any((each.pace or route.pace) == "forced_march" for each in route.stages)
        self.threats = route.threat_table(stage, terrain or stage.road)

        wild_by_terrain = bool(self.terrain and self.terrain.wild)  # Ruling 6.
        self.wild = self.overland and (wild_by_terrain if stage.wild is None else stage.wild)
        self.open_nights = stage.nights == tables.OPEN if stage.nights else wild_by_terrain or self.in_boats
        self.grazing = bool(self.terrain and self.terrain.grazing) if stage.grazing is None else stage.grazing

        self._traits = tuple(vars(self).values())  # Every attribute above.
        self._hash = hash(self._traits)
        self.stage = stage

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ground) and self._traits == other._traits

    def __hash__(self) -> int:
        return self._hash

    def miles(self, distance: Distance) -> Fraction:
        return Fraction(distance, self.scale)

    def check_bonus(self, guide: Guide, pace: str, aid: bool, storm: bool) -> int:
        """What is added to the d20 of a Travel Check."""
        ability: int = getattr(guide, self.road.ability)
        terrain = self.terrain.check if self.terrain else 0
        return (
            ability + terrain + tables.PACES[pace].check + (tables.AID if aid else 0) + (tables.STORM if storm else 0)
        )

    def feed(self, gone: frozenset[str]) -> int:
        """Slots of feed a day (ruling 19)."""
        return 0 if self.grazing else sum(beast.feed for beast in self.carriers if beast.name not in gone)

    def sound_mounts(self, wear: Wear) -> list[Individual]:
        unsound = wear.unsound
        return [mount for mount in self.mounts if mount.name not in unsound]

    def can_ride(self, wear: Wear, travelers: int | None = None) -> bool:
        """`travelers` is how many are with the party now, if not as many as set out."""
        return can_carry(self.sound_mounts(wear), len(self.travelers) if travelers is None else travelers)

    def can_force(self, wear: Wear, wind: str | None) -> bool:
        """Ruling 10."""
        return not wear.winded if self.overland else self.road_name == "sea" and not self._sails(wind)

    def distance(self, wear: Wear, pace: str, wind: str | None, rides: bool) -> int:
        """A whole leg's. It is worked out in whole numbers, because fractions are slow to multiply."""
        speeds = [carrier.speed for carrier in self.movers if carrier.name not in wear.gone]
        if not speeds or (self.mounts and not rides):
            speeds.append(Fraction(1))
        factors = [min(speeds), tables.PACES[pace].factor]  # Ruling 8.
        if wear.lame and self.overland:  # Ruling 14.
            factors.append(tables.SLOWED)
        if wear.unmended:  # Ruling 13.
            factors.append(tables.SLOWED)
        times, over = prod(each.numerator for each in factors), prod(each.denominator for each in factors)
        return self._usual_miles(wind) * self.scale * times // over

    def usual_distance(self, pace: str, wind: str | None = None, on_foot: bool = False) -> int:
        """With nothing amiss, and at a Steady pace if the march can't be forced."""
        if pace == "forced_march" and not self.can_force(Wear(), wind):
            pace = "steady"
        return self.distance(Wear(), pace, wind, rides=not on_foot and self.can_ride(Wear()))

    def ticks(self, distance: Distance) -> Fraction:
        """The time that it takes overland. A whole leg has as many ticks on any terrain."""
        return self.miles(distance) * tables.TICKS_A_DAY / self._usual_miles(None)

    def _sails(self, wind: str | None) -> bool:
        """Ruling 20."""
        return self.under_sail or (wind == "fair" and not self.in_boats)

    def _usual_miles(self, wind: str | None) -> int:
        if self.terrain:
            return self.terrain.miles
        if self.road_name == "air":
            return tables.AIR
        if self._sails(wind):
            return tables.SAIL[wind or "cross"]
        return tables.BOATS if self.in_boats else tables.OARS


class GroundRun(NamedTuple):
    """A run of one ground, by the distances still to go on its stage where it begins and ends."""

    ground: Ground
    begins: int
    ends: int


class Camp(NamedTuple):
    """Where a day ends (ruling 6)."""

    ground: Ground
    is_open: bool
    is_wild: bool
    """A day of rest here rolls the encounter die."""


class Crossing:
    """One stage in numbers, from its first mile to its last."""

    def __init__(self, route: Route, index: int, scale: int) -> None:
        self.index, self.scale = index, scale
        self.site = route.identity(index).site
        self.stage = stage = route.stages[index]
        self.carriers = individuals(route, stage)
        self.guide = stage.guide or route.party.guide
        self.pace, self.aid = route.pace_on(stage), route.party.aid
        self.length = int(stage.total_miles * scale)
        self.starts_at = route.place_after(index - 1) if index else route.origin
        self.ends_at = route.place_after(index)
        self.last_listed = max([0, *stage.storms, *(() if isinstance(stage.safe, bool) else stage.safe)])

        stretches = stage.stretches
        terrains = dict.fromkeys(terrain for terrain, _ in stretches)
        grounds = {terrain: Ground(route, stage, scale, terrain, self.carriers) for terrain in terrains}
        self.grounds = list(grounds.values())
        self.is_mixed = len(self.grounds) > 1
        self.stretches: list[GroundRun] = []
        left = self.length
        for terrain, miles in stretches:
            self.stretches.append(GroundRun(grounds[terrain], left, left := left - int(miles * scale)))

        self.vessels = frozenset(carrier.name for carrier in self.carriers if carrier.road != "overland")
        self.without_vessel: Ground | None = None  # Ruling 22.
        if self.vessels:
            beasts = [carrier for carrier in self.carriers if carrier.name not in self.vessels]
            self.without_vessel = Ground(route, stage, scale, stage.beneath if stage.road == "air" else None, beasts)

        following = route.stages[index + 1] if index + 1 < len(route.stages) else None
        self.keeps_carriers = following is not None and individuals(route, following) == self.carriers
        self.keeps_guide = following is not None and (following.guide or route.party.guide) == self.guide
        self.halts = following is None or halts_between(route, stage, following)

    @property
    def likeness(self) -> object:
        """The stage, and all that the rules read here that comes from other stages."""
        from_before = bool(self.starts_at)
        from_after = bool(self.ends_at), self.halts, self.keeps_guide, self.keeps_carriers
        from_all = self.scale, self.grounds[0].plans_to_force
        return self.stage, self.carriers, from_before, from_after, from_all

    def stretch_at(self, left: Distance, gone: frozenset[str] = frozenset()) -> GroundRun:
        """Where a party is, with this distance to go."""
        if self.without_vessel and self.vessels <= gone:
            return GroundRun(self.without_vessel, self.length, 0)
        return next(stretch for stretch in self.stretches if stretch.ends < left)

    def camp_at(self, left: Distance, gone: frozenset[str], night: str | None = None) -> Camp:
        """On the line between two grounds it is the one just crossed. `night` is what the GM says of it."""
        if self.without_vessel and self.vessels <= gone:
            ground = self.without_vessel
        else:
            ground = next(stretch.ground for stretch in self.stretches if stretch.ends <= left)
        place = self.ends_at if not left else self.starts_at if left == self.length else ""
        if night == tables.SHELTERED or (place and not night):
            return Camp(ground, is_open=False, is_wild=False)
        return Camp(ground, night == tables.OPEN or ground.open_nights, ground.wild)

    def is_safe(self, leg: int) -> bool:
        """Whether the GM has the leg waved through. A listed storm is never safe."""
        safe = self.stage.safe
        return leg not in self.stage.storms and (safe if isinstance(safe, bool) else leg in safe)

    def days_at(self, pace: str, wind: str | None = None, on_foot: bool = False) -> Fraction:
        """The stage's length in legs, with nothing amiss. The stage's own wind beats the one given."""
        speeds = {ground: ground.usual_distance(pace, self.stage.wind or wind, on_foot) for ground in self.grounds}
        return sum((Fraction(begins - ends, speeds[ground]) for ground, begins, ends in self.stretches), Fraction())


def halts_between(route: Route, stage: Stage, following: Stage) -> bool:
    """Ruling 2."""
    return (
        stage.halt
        or {stage.road, following.road} != {"overland"}
        or bool(following.resupply.given())
        or (following.guide or route.party.guide) != (stage.guide or route.party.guide)
        or (following.carriers != stage.carriers and individuals(route, following) != individuals(route, stage))
    )


def units_to_the_mile(parts: Iterable[PartOnRoute[Route]]) -> int:
    """So many that every distance on these stages is whole."""
    stages = [(route, route.stages[part]) for route, part in parts]
    miles = lcm(*(miles.denominator for _, stage in stages for _, miles in stage.stretches))
    speeds = lcm(*(carrier.speed.denominator for route, stage in stages for carrier in route.carriers(stage)))
    paces = lcm(*(pace.factor.denominator for pace in tables.PACES.values()))
    a_day = [terrain.miles for terrain in tables.TERRAINS.values()]
    across_terrains = lcm(*(lcm(*a_day) // each for each in a_day))
    return lcm(miles, speeds * paces * tables.SLOWED.denominator**2) * across_terrains


def crossings(route: Route) -> list[Crossing]:
    parts = [PartOnRoute(route, index) for index in range(len(route.stages))]
    units = units_to_the_mile(parts)
    return [Crossing(*each, units) for each in parts]


def crossings_in(overview: Overview[Route]) -> dict[Site, Crossing]:
    units = units_to_the_mile(overview.parts)
    return {each.site: Crossing(*each, units) for each in overview.parts}
