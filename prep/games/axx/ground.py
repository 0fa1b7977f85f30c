"""What a stage comes to, in numbers: how far a leg goes, and what its Check needs."""

from fractions import Fraction
from math import lcm
from typing import NamedTuple

from prep.core.dice import Table
from prep.games.axx import tables
from prep.games.axx.route import Carrier, Route, Stage


class Wear(NamedTuple):
    """What the road has done to the carriers (rulings 13 to 15)."""

    walking: bool = False
    winded: bool = False
    lame: int = 0
    """Legs still to go at half distance."""
    unmended: bool = False
    gone: frozenset[str] = frozenset()
    """The titles of carriers foundered or given up."""
    gave_up: bool = False


class Movement(NamedTuple):
    """How a leg is travelled."""

    pace: str
    """The pace that holds, which may be less than the one asked for."""
    distance: int
    """In the stage's units."""
    carriers: tuple[Carrier, ...]
    """Those that set the pace on this road, and are still with the party."""


class Ground:
    """One stage of one route. Distances are whole numbers of 1/`scale` miles, so they are exact (ruling 2)."""

    def __init__(self, route: Route, stage: Stage) -> None:
        self.stage = stage
        self.road = tables.ROADS[stage.road]
        self.overland = stage.road == "overland"
        self.terrain = tables.TERRAINS[stage.terrain] if self.overland and stage.terrain else None
        self.carriers = route.carriers(stage)
        self.movers = tuple(carrier for carrier in self.carriers if carrier.road == stage.road)
        self.guide = stage.guide or route.party.guide
        self.threats = route.threat_table(stage, stage.threat_terrains[0])
        self.pace = stage.pace or route.pace or "steady"
        self.under_sail = any(carrier.kind == "ship" for carrier in self.movers)

        wild_by_terrain = bool(self.terrain and self.terrain.wild)  # Ruling 6.
        self.wild = self.overland and (wild_by_terrain if stage.wild is None else stage.wild)
        self.open_nights = stage.nights == "open" if stage.nights else wild_by_terrain
        self.grazing = bool(self.terrain and self.terrain.grazing) if stage.grazing is None else stage.grazing

        self.scale = 8 * lcm(stage.miles.denominator, *(carrier.speed.denominator for carrier in self.movers))
        self.length = int(stage.miles * self.scale)
        self.last_listed = max([0, *stage.storms, *(() if isinstance(stage.safe, bool) else stage.safe)])
        self._goings: dict[tuple[Wear, str, str | None], Movement] = {}

    def miles(self, distance: int) -> Fraction:
        return Fraction(distance, self.scale)

    def is_safe(self, leg: int) -> bool:
        """Whether the GM has the leg waved through. A listed storm is never safe."""
        safe = self.stage.safe
        return leg not in self.stage.storms and (safe if isinstance(safe, bool) else leg in safe)

    def bonus(self, ability: str) -> int:
        bonus: int = getattr(self.guide, ability)
        return bonus

    def addends(self, pace: str, aid: bool, storm: bool) -> list[tuple[str, int]]:
        """What is added to the d20 of a Travel Check."""
        extras = [
            ("terrain", self.terrain.check if self.terrain else 0),
            ("Aid", tables.AID * aid),
            (tables.PACES[pace].title, tables.PACES[pace].check),
            ("storm", tables.STORM * storm),
        ]
        return [(self.road.ability.upper(), self.bonus(self.road.ability)), *(extra for extra in extras if extra[1])]

    def check_bonus(self, pace: str, aid: bool, storm: bool) -> int:
        return sum(amount for _, amount in self.addends(pace, aid, storm))

    def travel_check(self, pace: str, aid: bool, storm: bool) -> Table[str]:
        return tables.travel_check(self.check_bonus(pace, aid, storm))

    def feed(self, gone: frozenset[str]) -> int:
        """Slots of feed a day (ruling 19)."""
        beasts = (c for c in self.carriers if c.kind in tables.BEASTS and c.title not in gone)
        return 0 if self.grazing else sum(beast.number for beast in beasts)

    def movement(self, wear: Wear, pace: str, wind: str | None) -> Movement:
        key = wear, pace, wind
        return self._goings.get(key) or self._goings.setdefault(key, self._work_out(wear, pace, wind))

    def _work_out(self, wear: Wear, pace: str, wind: str | None) -> Movement:
        present = tuple(carrier for carrier in self.movers if carrier.title not in wear.gone)
        if self.terrain:
            miles, may_force = self.terrain.miles, not wear.winded
            # Ruling 8: the slowest sets the pace, and that is a walk once anyone is on foot.
            unhorsed = any(carrier.kind == "mount" and carrier not in present for carrier in self.movers)
            walks = wear.walking or unhorsed or not present
            factor = min([carrier.speed for carrier in present] + [Fraction(1)] * walks)
        else:
            sails = self.under_sail or wind == "fair"  # Ruling 20.
            may_force = self.stage.road == "sea" and not sails  # Ruling 10.
            miles = tables.AIR if self.stage.road == "air" else tables.SAIL[wind or "cross"] if sails else tables.OARS
            factor = min(carrier.speed for carrier in self.movers)
        if pace == "forced_march" and not may_force:
            pace = "steady"
        halvings = bool(wear.lame) + wear.unmended
        return Movement(pace, int(miles * factor * tables.PACES[pace].factor * self.scale / 2**halvings), present)


def grounds(route: Route) -> list[Ground]:
    return [Ground(route, stage) for stage in route.stages]


def first_rations(route: Route) -> int | None:
    declared = route.supplies.rations
    return None if declared is None else declared + (route.stages[0].resupply.rations or 0)
