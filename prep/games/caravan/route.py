"""A caravan route file."""

from fractions import Fraction
from typing import Annotated, Any, ClassVar, Self

from pydantic import Field, PlainValidator, ValidationInfo, field_validator

from prep.core.changes import Amount, Members, Money, Slips, WoundList
from prep.core.english import count, fold, spoken
from prep.core.fields import (
    LIST,
    Entry,
    Flag,
    Group,
    Model,
    Name,
    Stock,
    Text,
    amount,
    choice,
    group,
    invalid_value,
    nearest,
    read_choice,
    read_name,
    read_with,
    suggesting,
    whole,
)
from prep.games.caravan import tables
from prep.games.caravan.checklist import Checklist
from prep.route import model as base
from prep.route.die import HIGHEST_ROLL
from prep.route.part_list import list_of_parts

_TYPE_ALIASES = {"forests": "forest", "deserts": "desert", "mountains": "mountain", "ruins": "forgotten_ruins"}
_COST_ALIASES = {fold(label).removeprefix("a_"): cost for cost, label in tables.COSTS.items()} | {
    "cargo_abandoned": "cargo",
    "cargo_damaged": "cargo",
    "supplies_damaged": "supplies",
    "gear_broken": "gear",
    "nothing": tables.NO_COST,
}


def card_row(options: dict[str, int]) -> PlainValidator:
    def read(value: object) -> str:
        word = fold(str(value))
        is_landscape = options is tables.TERRAIN and word.isidentifier() and not nearest(word, options)
        hint = f"A landscape belongs under flavor: write flavor: {{type: {spoken(word)}}}." if is_landscape else ""
        return read_choice(value, options, dict(zip("abc", options, strict=True)), hint)

    return read_with(read, suggesting(options))


def _read_terrain_type(value: object) -> str:
    """One of the game's five, or the GM's own as typed."""
    name = read_name(value)
    return fold(name) if fold(name) in tables.TERRAIN_TYPES else _TYPE_ALIASES.get(fold(name), name)


def travel_days(distance: str, terrain: str, threat: str) -> int:
    """Route Travel Days."""
    return max(tables.DISTANCE[distance] + tables.TERRAIN[terrain] + tables.THREAT[threat], 1)


MOST_TRAVEL_DAYS = sum(max(row.values()) for row in (tables.DISTANCE, tables.TERRAIN, tables.THREAT))

Progress = Annotated[int, whole(0, 7)]
Level = Annotated[str | None, choice(*tables.LEVELS)]


class Party(Model):
    travelers: Annotated[Group, group(1)]
    hirelings: Annotated[Group, group(0)] = Group()
    pacas: Annotated[Group, group(0)] = Group()
    wounds: WoundList = ()

    @property
    def mouths(self) -> int:
        return self.travelers.size + self.hirelings.size + self.pacas.size


class Cargo(Model):
    used: Stock = None
    capacity: Stock = None


class Rental(Model):
    name: Name = "Rent"
    per_day: Annotated[Fraction, amount(0, 1_000_000)]


class Stores(Model):
    """What can be carried and topped up."""

    rations: Stock = None
    alcohol: Stock = None
    shards: Stock = None
    road_kits: Stock = None
    ammunition: Stock = None
    magcells: Stock = None
    purse: Money = None


class Declared(Stores):
    """What the players say that they have."""

    slips: Slips = Field(default_factory=dict)


class Supplies(Declared):
    cargo: Cargo = Cargo.model_construct()
    rentals: Annotated[tuple[Rental, ...], LIST, Field(max_length=100)] = ()


class Flavor(Model):
    type: Annotated[str, read_with(_read_terrain_type, suggesting(tables.TERRAIN_TYPES))] = ""
    magik: Level = None
    population: Level = None

    @classmethod
    def shorthand(cls, data: Any) -> Any:
        return {"type": data} if isinstance(data, str) else data


class Special(Model):
    title: Name = "Special"
    text: Text = ""
    notes: Text = ""
    day: Annotated[int | None, whole(1, 99)] = None
    progress: Progress = tables.PROGRESS


class Change(Model):
    rations: Amount = 0
    alcohol: Amount = 0
    shards: Amount = 0
    road_kits: Amount = 0
    ammunition: Amount = 0
    magcells: Amount = 0
    purse: Money = None
    travelers: Members = 0
    hirelings: Members = 0
    pacas: Members = 0


class Departure(Model):
    """What the party really set out with."""

    checklist: Checklist | None = None
    supplies: Supplies | None = None


class Override(base.Override):
    settled_beforehand = ("checklist",)
    phrases = ((r"ke(?:ep|pt)[ _-](?:the[ _-])?kit", "kit no"), (r"spend[ _-]kit", "kit yes"), ("fled", "flee"))

    roll: Annotated[int | None, whole(1, 10)] = None
    threat: Annotated[int | None, whole(1, HIGHEST_ROLL)] = None
    cost: Annotated[str | None, choice(*tables.COSTS, tables.NO_COST, **_COST_ALIASES)] = None
    kit: Flag = False
    flee: Flag = False
    progress: Progress = tables.PROGRESS
    checklist: Checklist | None = None
    preview: Flag = False
    walk: Flag = False
    change: Change | None = None
    rent: Annotated[tuple[Rental, ...], Field(max_length=50), LIST] = ()
    """Each starts or changes from the next day. At 0 it ends."""
    supplies: Declared | None = None


Overrides = Annotated[dict[base.TurnName, Override], base.BY_TURN]


class Leg(base.Part):
    public_keys: ClassVar[tuple[str, ...]] = (
        "distance",
        "terrain",
        "threat",
        "travel_days",
        "flavor",
        "checklist",
        "low_touch",
        "resupply",
    )
    ground_keys = ("distance", "terrain", "threat", "travel_days")

    distance: Annotated[str, card_row(tables.DISTANCE)]
    terrain: Annotated[str, card_row(tables.TERRAIN)]
    threat: Annotated[str, card_row(tables.THREAT)]
    travel_days: Annotated[int | None, whole(1, MOST_TRAVEL_DAYS)] = None
    flavor: Flavor = Flavor.model_construct()
    checklist: Checklist = Checklist.model_construct()
    modifier: Annotated[int, whole(-20, 20)] = 0
    low_touch: Flag = False
    resupply: Stores = Stores.model_construct()
    specials: Annotated[tuple[Special, ...], LIST] = ()
    overrides: Overrides = Field(default_factory=dict)
    played: Overrides = Field(default_factory=dict)
    ticked: Checklist = Checklist.model_construct()
    """What the players ticked for this leg. `checklist` is the plan's."""

    @property
    def is_played(self) -> bool:
        return super().is_played or bool(self.ticked.given())

    def without_what_was_played(self) -> Self:
        return super().without_what_was_played().model_copy(update={"ticked": Checklist.model_construct()})

    @property
    def first_morning_checks(self) -> dict[str, str]:
        """Those waiting on the first day of a leg that is not begun, which hold for all of it (ruling 12).

        Outfitting is left out, since one that is changed on the road packs no kits (ruling 8).
        """
        first = self.played.get("1")
        if not (first and first.checklist) or self.specials or any(turn.is_lived for turn in self.played.values()):
            return {}
        return {check: tick for check, tick in first.checklist.given().items() if check != "outfitting"}

    @property
    def days(self) -> int:
        return self.travel_days or travel_days(self.distance, self.terrain, self.threat)

    @property
    def length(self) -> Fraction:
        return Fraction(self.days)

    def keys_behind_party(self, done: Fraction | None) -> dict[str, Any]:
        return {"resupply": self.resupply, "ticked": self.ticked} | super().keys_behind_party(done)

    @property
    def threat_terrains(self) -> tuple[str]:
        return (self.flavor.type or self.terrain,)

    @field_validator("specials")
    @classmethod
    def _fit_in_the_leg(cls, specials: tuple[Special, ...], info: ValidationInfo) -> tuple[Special, ...]:
        """Ruling 5."""
        card = [info.data.get(row) for row in ("distance", "terrain", "threat")]
        if not all(card):
            return specials
        days = info.data.get("travel_days") or travel_days(*map(str, card))
        length = f"this leg is {count(days, 'Travel Day')}"
        if len(specials) > days:
            raise invalid_value(
                f"{length} and has {len(specials)} Specials.", "Lengthen the leg, or move a Special to another."
            )
        for index, special in enumerate(specials):
            if special.day and special.day > days:
                raise invalid_value(
                    f"{length}, so it has no day {special.day}.", f"Use {days} or less.", (index, "day")
                )
        return specials


class HouseRules(Model):
    unprepared: Annotated[str, choice("first", "drawn", "never_delay")] = "first"
    flee: Annotated[str, choice("never", "first_chance")] = "never"
    trip: Annotated[str, choice("journey", "leg")] = "journey"
    alcohol_per_camp: Annotated[int, whole(0, 100)] = 1


class Arrival(Model):
    travel_days: Stock = None
    rations: Stock = None
    alcohol: Stock = None
    shards: Entry = None
    magcells: Entry = None
    wounds: Entry = None
    gear: Entry = None
    road_kits_spent: Stock = None
    pacas: Entry = None
    npcs: Entry = None
    clues: Entry = None
    purse: Money = None


class Route(base.Route):
    parts_key = "legs"
    part_noun = "leg"
    turn_noun = "roll"
    public_keys = ("party", "supplies", "checklist", "house_rules", "spent")

    party: Party
    supplies: Supplies = Supplies.model_construct()
    checklist: Checklist = Checklist.model_construct()
    house_rules: HouseRules = HouseRules.model_construct()
    spent: Annotated[tuple[Annotated[str, choice("flee", "preview")], ...], LIST] = ()
    """What is once a trip, and was used before they turned aside."""
    legs: Annotated[tuple[Leg, ...], list_of_parts(Leg, "legs")]
    played: Departure | None = None
    arrival: Arrival | None = None

    @property
    def start_keys(self) -> dict[str, Any]:
        return super().start_keys | {"checklist": self.checklist}

    def with_departure(self) -> Self:
        if not self.played:
            return self
        real = self.played.supplies
        supplies = self.supplies.with_keys_from(real)
        if real and "cargo" in real.given():
            supplies = supplies.model_copy(update={"cargo": self.supplies.cargo.with_keys_from(real.cargo)})
        return self.model_copy(
            update={"checklist": self.checklist.with_keys_from(self.played.checklist), "supplies": supplies}
        )

    def part_with_departure(self, part: Leg, nth_in_file: int) -> Leg:
        checks = part.checklist.given() | part.ticked.given() | part.first_morning_checks
        return part.model_copy(update={"checklist": Checklist.model_construct(None, **checks)})

    def ticks(self, leg: Leg) -> dict[str, str]:
        """The checks that are settled for a leg (ruling 7)."""
        return self.checklist.given() | leg.checklist.given()


def legs_in(overview: base.Overview[Route]) -> dict[base.Site, Leg]:
    return {each.site: each.route.legs[each.part] for each in overview.parts}


def is_low_touch(overview: base.Overview[Route]) -> bool:
    return all(leg.low_touch for leg in legs_in(overview).values())
