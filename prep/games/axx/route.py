"""An AX&X route file."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from prep.core.changes import Money, WoundList
from prep.core.english import fold, listing, number
from prep.core.errors import KeyPath
from prep.core.fields import (
    LARGEST_PARTY,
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
    read_flag,
    read_number,
    read_whole,
    read_with,
    whole,
)
from prep.core.public import without_hidden_text
from prep.core.terrain import TERRAIN_NAMED
from prep.games.axx import tables
from prep.games.axx.override import (
    MOST_BEASTS,
    MOST_MILES,
    WIND_ALIASES,
    Bonus,
    Guide,
    Night,
    Override,
    Pace,
    Stores,
    Supplies,
)
from prep.route import model as base
from prep.route.part_list import list_of_parts

_KINDS = [kind for road in tables.ROADS.values() for kind in road.kinds]
_TERRAIN_ALIASES = {
    **{name: terrain for name, terrain in TERRAIN_NAMED.items() if terrain in tables.TERRAINS},
    **{name.replace("_or_", "_"): name for name in tables.TERRAINS if "_or_" in name},
    **{name: name for name in tables.TERRAINS},
}

MOST_HEXES = 2_000
MOST_SPECIALS = 100
WEAR_KEYS = frozenset({"lame", "shod", "winded", "led"})
COUNT_KINDS = ("pursuit", "season", "stores", "deadline")

TerrainName = Annotated[str, choice(*tables.TERRAIN_NAMES, **_TERRAIN_ALIASES)]


def _read_legs(value: object) -> frozenset[int]:
    items = value if isinstance(value, list) else str(value).split(",")
    return frozenset(read_whole(item, 1, base.HIGHEST_TURN) for item in items)


def _read_safe_legs(value: object) -> bool | frozenset[int]:
    """Which legs need no dice: yes or no for the whole stage, or their numbers. So `1` is leg 1."""
    is_numbers = isinstance(value, list) or read_number(str(value).split(",")[0]) is not None
    return _read_legs(value) if is_numbers else read_flag(value)


def _read_arrival_safe(value: object) -> bool:
    return {"safe": True, "hot": False}.get(fold(str(value))) or (fold(str(value)) != "hot" and read_flag(value))


class Carrier(Model):
    name: Name = ""
    kind: Annotated[str, choice(*_KINDS, wagon="cart", pack_animal="pack")]
    factor: Annotated[Fraction | None, amount(0, 20)] = None
    load: Name = ""
    number: Annotated[int, whole(1, MOST_BEASTS)] = 1
    feed: Annotated[int, whole(0, MOST_BEASTS)] = 1
    """Slots a day, for each beast that can't graze."""
    body: Bonus = 0
    carries: Annotated[int, whole(1, LARGEST_PARTY)] = 1
    """How many travelers each mount can carry."""
    lame: Annotated[int, whole(0, max(tables.LAME.faces))] = 0
    """The legs for which a mount is still lame as they set out."""
    shod: Flag = True
    winded: Flag = False
    led: Flag = False
    """The mount sets out lame, and is led as a pack animal."""

    @classmethod
    def shorthand(cls, data: Any) -> Any:
        return {"kind": data} if isinstance(data, str) else data

    @field_validator("factor")
    @classmethod
    def _moves(cls, factor: Fraction) -> Fraction:
        if not factor:
            raise invalid_value("at a factor of 0 the stage can never end.", "Give a factor above 0, or leave it out.")
        return factor

    @property
    def title(self) -> str:
        return self.name or f"The {'pack animal' if self.kind == 'pack' else self.kind}"

    @property
    def road(self) -> str:
        return next(name for name, road in tables.ROADS.items() if self.kind in road.kinds)

    @property
    def speed(self) -> Fraction:
        return self.factor or tables.FACTORS.get(self.kind, Fraction(1))


Carriers = Annotated[tuple[Carrier, ...], Field(max_length=50), LIST]


class Party(Model):
    travelers: Annotated[Group, group(1)]
    guide: Guide = Guide.model_construct()
    other_guides: Annotated[tuple[Guide, ...], Field(max_length=50), LIST] = ()
    aid: Flag = False
    carriers: Carriers = ()
    wounds: WoundList = ()
    weakened: Annotated[tuple[Name, ...], Field(max_length=LARGEST_PARTY), LIST] = ()
    """Those who set out Weakened by Hard Going, until a safe rest."""


class Count(Model):
    name: Name = "The Journey Count"
    marks: Annotated[int, whole(1, 40)]
    filled: Annotated[int, whole(0, 40)] = 0
    """The marks that are already filled as they set out."""
    kind: Annotated[str | None, choice(*COUNT_KINDS)] = None
    description: Text = ""
    text: Text = ""
    """What happens when it is full. It is secret even where the Count is public."""
    signs: Annotated[tuple[Text, ...], LIST] = ()
    public: Flag = False

    @property
    def title_when_full(self) -> str:
        return f"The Count fills: {self.name}" if "name" in self.given() else "The Count fills"

    @field_validator("filled")
    @classmethod
    def _leaves_a_mark(cls, filled: int, info: ValidationInfo) -> int:
        marks = info.data.get("marks")
        if marks and filled >= marks:
            cause = f"with {filled} of {marks} marks filled, the Count is full before they set out."
            raise invalid_value(cause, f"Give {marks - 1} or fewer, or add marks.")
        return filled

    @field_validator("signs")
    @classmethod
    def _fit_the_marks(cls, signs: Sequence[str], info: ValidationInfo) -> Sequence[str]:
        marks = info.data.get("marks")
        if marks and len(signs) > marks:
            raise invalid_value(
                f"there are {len(signs)} signs for {marks} marks.", "Give at most one line for each mark."
            )
        return signs


class Special(Model):
    """Something that the GM has put at a place on the way."""

    title: Name
    text: Text = ""
    notes: Text = ""
    mile: Annotated[Fraction | None, amount(0, MOST_MILES)] = None
    hex: Annotated[int | None, whole(1, MOST_HEXES)] = None

    @classmethod
    def shorthand(cls, data: Any) -> Any:
        return {"title": data} if isinstance(data, str) else data


def _split_at_commas(value: object) -> object:
    return value.split(",") if isinstance(value, str) else value


Overrides = Annotated[dict[base.TurnName, Override], base.BY_TURN]


class Stage(base.Part):
    public_keys = (
        *("road", "terrain", "miles", "hexes", "hex_miles", "halt"),
        *("pace", "guide", "carriers", "nights", "grazing", "resupply"),
    )
    ground_keys = ("road", "terrain", "miles", "hexes", "hex_miles")

    road: Annotated[str, choice(*tables.ROADS, land="overland")] = "overland"
    terrain: Annotated[str | None, choice(*tables.TERRAIN_NAMES, **_TERRAIN_ALIASES)] = None
    miles: Annotated[Fraction | None, amount(0, MOST_MILES)] = None
    hexes: Annotated[tuple[TerrainName, ...], Field(max_length=MOST_HEXES), BeforeValidator(_split_at_commas)] = ()
    hex_miles: Annotated[Fraction, amount(0, 1000)] = Fraction(tables.HEX_MILES)
    halt: Flag = False
    beneath: TerrainName = "hills"
    specials: Annotated[tuple[Special, ...], Field(max_length=MOST_SPECIALS), LIST] = ()
    pace: Pace = None
    guide: Guide | None = None
    carriers: Carriers | None = None
    wind: Annotated[str | None, choice("fair", "cross", none="none", **WIND_ALIASES)] = None
    storms: Annotated[frozenset[int], read_with(_read_legs, {"type": ["array", "integer"]})] = frozenset()
    safe: Annotated[bool | frozenset[int], read_with(_read_safe_legs, {"type": ["boolean", "array", "integer"]})] = (
        False
    )
    nights: Night = None
    wild: Flag | None = None
    grazing: Flag | None = None
    resupply: Stores = Stores.model_construct()
    overrides: Overrides = Field(default_factory=dict)
    played: Overrides = Field(default_factory=dict)

    @property
    def threat_terrains(self) -> Sequence[str | None]:
        if self.road == "overland":
            return tuple(dict.fromkeys(self.hexes or [self.terrain]))
        return (self.road,)

    @property
    def detour_terrains(self) -> Sequence[str]:
        return (self.beneath,) if self.road == "air" else ()

    @property
    def total_miles(self) -> Fraction:
        return self.miles or self.hex_miles * len(self.hexes)

    @property
    def length(self) -> Fraction:
        return self.total_miles

    def keys_behind_party(self, done: Fraction | None) -> dict[str, Any]:
        is_all_behind = done is None or done >= self.length
        to_cover, ground = self.length if done is None else done, []
        for terrain, miles in self.stretches:
            if to_cover > 0:
                ground.append(f"{number(min(miles, to_cover))} miles of {terrain or self.road}")
            to_cover -= miles
        ending = {"ground": [*ground, "its end"] if is_all_behind else ground}
        return ending | {"pace": self.pace, "resupply": self.resupply, "carriers": self.carriers}

    @property
    def stretches(self) -> list[tuple[str | None, Fraction]]:
        """Each run of one terrain, with its miles. Off land the terrain is None."""
        if self.hexes:
            return [(terrain, self.hex_miles * len(list(run))) for terrain, run in groupby(self.hexes)]
        return [(self.terrain if self.road == "overland" else None, self.total_miles)]

    def mile_of(self, special: Special) -> Fraction:
        """A Special is in the middle of its hex. With neither a hex nor a mile, it is halfway along the stage."""
        if special.hex:
            return self.hex_miles * special.hex - self.hex_miles / 2
        return self.total_miles / 2 if special.mile is None else special.mile

    @field_validator("miles", "hex_miles")
    @classmethod
    def _goes_somewhere(cls, miles: Fraction) -> Fraction:
        if not miles:
            raise invalid_value("a stage of 0 miles goes nowhere.", "Give its length, or remove the stage.")
        return miles

    @field_validator("carriers")
    @classmethod
    def _fit_the_road(cls, carriers: Sequence[Carrier], info: ValidationInfo) -> Sequence[Carrier]:
        road = info.data.get("road")
        for index, carrier in enumerate(carriers):
            if road and carrier.road not in (road, "overland"):
                cause = f"{'an' if carrier.kind == 'airship' else 'a'} {carrier.kind} can't travel {ALONG[road]}."
                kinds = listing(tables.ROADS[road].kinds, "or")
                raise invalid_value(cause, f"Use {kinds}, or set the stage's road to {carrier.road}.", (index, "kind"))
        return carriers

    @field_validator("storms")
    @classmethod
    def _off_the_ground(cls, storms: frozenset[int], info: ValidationInfo) -> frozenset[int]:
        if storms and info.data.get("road") == "overland":
            remedy = "Remove them. For foul weather on land, override a leg with {check: 1, mishap: weather turns}."
            raise invalid_value("storms are for the sea and the air, and this stage is overland.", remedy)
        return storms


ALONG = {"overland": "overland", "sea": "by sea", "air": "by air"}


class HouseRules(Model):
    count: Annotated[str, choice("once", "stacked", "natural_one", natural_1="natural_one")] = "once"
    weather: Annotated[str, choice("press_on", "shelter")] = "press_on"


class Arrival(Model):
    travel_days: Stock = None
    rations: Stock = None
    feed: Stock = None
    weakened: Entry = None
    wounds: Entry = None
    carriers: Entry = None
    npcs: Entry = None
    finds: Entry = None
    purse: Money = None
    safe: Annotated[bool | None, read_with(_read_arrival_safe, {"type": ["boolean", "string"]})] = None


class Ticks(Model):
    pace: Annotated[tuple[Pace, ...], LIST] = ()
    """One for the whole journey, or one for each stage, in the file's order."""
    aid: Flag = False


class Departure(Model):
    """What the party really set out with."""

    checklist: Ticks | None = None
    supplies: Supplies | None = None


class Route(base.Route):
    parts_key = "stages"
    part_noun = "stage"
    turn_noun = "leg"
    public_keys = ("party", "supplies", "pace", "spent")

    party: Party
    supplies: Supplies = Supplies.model_construct()
    pace: Pace = None
    count: Count | None = None
    house_rules: HouseRules = HouseRules.model_construct()
    spent: Annotated[tuple[Annotated[str, choice("give_up")], ...], LIST] = ()
    """What is once a journey, and was used before they turned aside."""
    stages: Annotated[tuple[Stage, ...], list_of_parts(Stage, "stages")]
    played: Departure | None = None
    arrival: Arrival | None = None

    @property
    def start_keys(self) -> dict[str, Any]:
        return super().start_keys | {"count": {"filled": self.count.filled or None} if self.count else {}}

    @property
    def ticked_paces(self) -> Sequence[str | None]:
        return self.played.checklist.pace if self.played and self.played.checklist else ()

    def pace_on(self, stage: Stage) -> str:
        return stage.pace or self.pace or "steady"

    def keys_for_moved_parts(
        self, parts: Sequence[Stage], was_at: Sequence[int | None], parts_before: int
    ) -> dict[KeyPath, Any]:
        """Each stage keeps the pace that was ticked for it, and a new one has the plan's."""
        paces = self.ticked_paces
        if len(paces) == 1 or len(paces) != parts_before:
            return {}
        moved = [self.pace_on(stage) if at is None else paces[at] for stage, at in zip(parts, was_at, strict=True)]
        return {("played", "checklist", "pace"): moved}

    def sheet_row(self, index: int) -> str:
        return str(self.identity(index).nth_in_file + 1)

    def with_departure(self) -> Self:
        if not self.played:
            return self
        ticks = self.played.checklist or Ticks.model_construct()
        party = self.party.model_copy(update={"aid": ticks.aid}) if "aid" in ticks.given() else self.party
        return self.model_copy(update={"party": party, "supplies": self.supplies.with_keys_from(self.played.supplies)})

    def part_with_departure(self, part: Stage, nth_in_file: int) -> Stage:
        paces = self.ticked_paces
        nth = 0 if len(paces) == 1 else nth_in_file
        return part.model_copy(update={"pace": paces[nth]}) if nth < len(paces) else part

    def without_secrets(self) -> Self:
        count = None
        if self.count and self.count.public:
            shown = {key: getattr(self.count, key) for key in ("name", "marks", "filled", "description", "public")}
            count = Count.model_construct(**without_hidden_text(shown))
        return super().without_secrets().model_copy(update={"count": count})

    def carriers(self, stage: Stage) -> tuple[Carrier, ...]:
        """A stage's own carriers, and the party's for whatever it doesn't name. Beasts come aboard a vessel."""
        own, shared = stage.carriers, self.party.carriers
        if stage.road == "overland":
            return tuple(c for c in shared if c.road == "overland") if own is None else own
        vessels = [c for c in own or () if c.road == stage.road] or [c for c in shared if c.road == stage.road]
        aboard = [c for c in own or () if c.road == "overland"] or [c for c in shared if c.road == "overland"]
        return (*(vessels or [Carrier.model_construct(kind=tables.ROADS[stage.road].kinds[0])]), *aboard)
