"""What a route file holds in every rule system."""

import re
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import groupby
from string import ascii_lowercase
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Self, TypeVar, get_args

from pydantic import BeforeValidator, Field, PrivateAttr

from prep.core.changes import Wounds
from prep.core.english import json_number
from prep.core.errors import KeyPath
from prep.core.fields import (
    Flag,
    Model,
    Name,
    Text,
    choice,
    invalid_value,
    quote_value,
    read_choice,
    read_name,
    read_whole,
    read_with,
    suggesting,
    whole,
)
from prep.core.public import without_hidden_text
from prep.route.cast import Cast, Memory
from prep.route.in_region import RegionKey
from prep.route.scenes import SceneLists
from prep.route.threat_table import ThreatTable
from prep.route.threats import ThreatsKey

M = TypeVar("M", bound=Model)

ROUTE_VERSION = 3
HIGHEST_TURN = 999
LONGEST_REST = 100

OverridesByTurn = Mapping[str, Mapping[str, Any]]
"""One part's overrides, by the turn's name and then by key."""


def read_seed(value: object) -> str:
    """A word processor's quotes and invisible marks are no part of a seed."""
    text = read_name(str(value) if isinstance(value, str) else value)
    if seed := "".join(filter(str.isprintable, text)).strip("“”‘’ "):
        return seed
    raise invalid_value("the seed is empty.", "Give a number or a word, or remove the key to get a fresh seed.")


def _read_version(value: object) -> int:
    version = read_whole(value, 1, 999)
    if version > ROUTE_VERSION:
        raise invalid_value(f"this route is in format {version}, from a newer prep.", "Upgrade prep to read it.")
    return version


def _read_language(value: object) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", tag := read_name(value)):
        raise invalid_value(f"{quote_value(value)} is not a language tag.", "Use one such as en, de or pt-BR.")
    return tag


def _read_heard(value: object) -> str:
    """Which of a day's words were read out: all, none, the card's alone, or the GM's own scene alone."""
    aliases = dict.fromkeys(["true", "y", "on", "1"], "yes") | dict.fromkeys(["false", "n", "off", "0"], "no")
    return read_choice(str(value), ("yes", "no", "card", "special"), aliases)


def turn_name(key: str) -> str | None:
    """The one spelling of a key under `overrides`: `3` for `roll_3` or `leg_3`, and None for what names no turn."""
    found = re.fullmatch(r"(?:roll_?|leg_?|(special)_?)?0*([1-9]\d{0,2})", key)
    return None if not found else f"special {found[2]}" if found[1] else found[2]


def _read_turn_name(key: str) -> str:
    if name := turn_name(key):
        return name
    raise invalid_value(f"{quote_value(key)} is not a roll or leg number.", f"Number them from 1 to {HIGHEST_TURN}.")


def _each_turn_once(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    seen: dict[str, str] = {}
    for key in value:
        first = seen.setdefault(turn_name(key) or key, key)
        if first != key:
            raise invalid_value(
                f"{quote_value(key)} and {quote_value(first)} are the same turn.", "Put their keys together.", (key,)
            )
    return {key: entry for key, entry in value.items() if entry is not None}


Seed = Annotated[str | None, read_with(read_seed, {"type": ["string", "integer"]})]
TurnName = Annotated[str, read_with(_read_turn_name, {"type": "string"})]
BY_TURN = BeforeValidator(_each_turn_once)


class Override(Model):
    """The keys that any turn may be given. Each system adds one for each of its dice and choices."""

    settled_beforehand: ClassVar[tuple[str, ...]] = ()
    """The keys that the players may settle ahead of a turn. Under `played`, these alone don't make it played."""
    phrases: ClassVar[tuple[tuple[str, str], ...]] = ()
    """Other ways to type an answer in the log, each as a pattern and what it stands for."""

    reroll: Annotated[int, whole(0, 999)] = 0
    retell: Annotated[int, whole(0, 999)] = 0
    text: Text = ""
    note: Text = ""
    recap: Text = ""
    met: Name = ""
    heard: Annotated[str, read_with(_read_heard, suggesting([True, False, "card", "special"]))] = ""
    wounds: Wounds = Field(default_factory=dict)
    supplies: Model | None = None
    """What the players declared that they had after it."""
    rest: Annotated[int, whole(0, LONGEST_REST)] = 0
    end: Flag = False

    @property
    def is_lived(self) -> bool:
        """Whether, under `played`, it tells of a turn that was played."""
        return not self.model_fields_set or not self.model_fields_set.issubset(self.settled_beforehand)

    def given_as_plain_data(self) -> dict[str, Any]:
        """The keys that were given, as plain data."""

        def plain(value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(map(plain, value))
            return value.given() if isinstance(value, Model) else value

        return {key: plain(value) for key, value in self.given().items()}


class Part(Model):
    """A leg of a caravan route, or a stage of an AX&X one."""

    public_keys: ClassVar[tuple[str, ...]]
    """What players may see beside its name, its end and its description."""
    ground_keys: ClassVar[tuple[str, ...]]
    """Those that say how long and how hard it is."""

    name: Name = ""
    to: Name = ""
    description: Text = ""
    notes: Text = ""
    seed: Seed = None
    threats: ThreatsKey = None
    scenes: SceneLists | None = None
    overrides: Mapping[str, Override] = {}
    played: Mapping[str, Override] = {}

    @property
    @abstractmethod
    def length(self) -> Fraction:
        """In days or in miles."""

    @property
    def is_played(self) -> bool:
        """Whether anything from the table is recorded on it."""
        return bool(self.played)

    def without_what_was_played(self) -> Self:
        return self.model_copy(update={"played": {}})

    @property
    def ground(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in self.ground_keys}

    def keys_behind_party(self, done: Fraction | None) -> dict[str, Any]:
        """The keys that a party's days rest on, once it has `done` so much of it. None is all.

        An edit to any of them after that has the logged days worked out again.
        """
        return self.ground if done is None or done >= self.length else {}

    @property
    def threat_terrains(self) -> Sequence[str | None]:
        """The terrains that need a column, if the Threat table has one for each."""
        return (None,)

    @property
    def detour_terrains(self) -> Sequence[str]:
        """Those that the party comes to only if something goes wrong. They use a column if the table has one."""
        return ()

    def without_secrets(self) -> Self:
        return _only(self, ("name", "to", "description", *self.public_keys))


class Site(NamedTuple):
    """Where a part stands in the file. It sorts in the file's order, and each count is from 0."""

    position: int
    """Among the items of `legs` or `stages`, where a whole fork is one."""
    way: int | None = None
    step: int | None = None
    """Among the parts of a way that lists them."""

    def __str__(self) -> str:
        """As it is printed: `3`, `2a`, or `2b.1`."""
        way = "" if self.way is None else ascii_lowercase[self.way]
        return f"{self.position + 1}{way}" + ("" if self.step is None else f".{self.step + 1}")

    def following(self, sites: "Sequence[Site]") -> "list[Site]":
        """Those of some sites that can come straight after this one."""
        if self.step is not None and (next_step := self._replace(step=self.step + 1)) in sites:
            return [next_step]
        return [each for each in sites if each.position == self.position + 1 and not each.step]

    def is_only_reached_from(self, before: "Site") -> bool:
        """`before` is one that it follows. Where a fork's ways meet again, there are others."""
        return before.way is None or before.position == self.position

    def path(self, parts_key: str) -> KeyPath:
        way = () if self.way is None else ("either", self.way)
        step = () if self.step is None else (parts_key, self.step)
        return parts_key, self.position, *way, *step


class PartIdentity(NamedTuple):
    """What is the same about a part in every itinerary that goes through it."""

    site: Site
    nth_in_file: int
    key: str
    """What its dice and its words are drawn from. The log keeps it, so that it outlasts edits to the route."""
    way_name: str
    """Empty for a part that every itinerary has."""
    ends_at: str


class PlaceInFile(NamedTuple):
    """What an itinerary knows of the file that it was drawn from."""

    identities: tuple[PartIdentity, ...]
    """One for each of its parts."""
    parts_in_file: int
    first_seed: str | None
    """The `seed` of the file's first part, which need not be on this itinerary."""


class Route(Model):
    """The keys at the top of a route file, with one flat itinerary: the legs or stages of a single way through.

    This is all that a game is given. `forks.RouteGraph` holds the whole file, and makes these from it.
    """

    parts_key: ClassVar[str]
    """The key that holds the parts: `legs` or `stages`."""
    part_noun: ClassVar[str]
    turn_noun: ClassVar[str]
    public_keys: ClassVar[tuple[str, ...]] = ("party",)
    """What players may see beside the common keys. Whatever is not listed is secret."""

    version: Annotated[int, read_with(_read_version, {"enum": list(range(1, ROUTE_VERSION + 1))})] = ROUTE_VERSION
    title: Name = ""
    origin: Annotated[Name, Field(alias="from")] = ""
    from_camp: Flag = False
    """They set out from wherever the last journey stopped short."""
    description: Text = ""
    notes: Text = ""
    system: Name = ""
    seed: Seed = None
    paper: Annotated[str, choice("letter", "a4", us_letter="letter")] = "letter"
    language: Annotated[str, read_with(_read_language, {"type": "string"})] = "en"
    tone: Annotated[str, choice("any", "serious")] = "any"
    map: Name = ""
    framings: Name = ""
    threats: ThreatsKey = None
    scenes: SceneLists | None = None
    cast: Cast = ()
    memory: Memory = ()
    region: RegionKey = None
    played: Model | None = None
    """What the party really set out with."""
    arrival: Model | None = None
    log: Annotated[Any, read_with(lambda value: value, {"type": ["string", "object"]})] = None
    """The played turns, as the log wrote them."""

    _in_file: PlaceInFile = PrivateAttr()

    def with_itinerary(self, parts: Sequence[Part], in_file: PlaceInFile) -> Self:
        route = self.model_copy(update={self.parts_key: tuple(parts)})
        route._in_file = in_file
        return route

    @classmethod
    def override_model(cls) -> type[Override]:
        """The keys that a turn takes in this game."""
        (part, _) = get_args(cls.model_fields[cls.parts_key].annotation)
        override: type[Override] = get_args(part.model_fields["played"].annotation)[1]
        return override

    @classmethod
    def departure_model(cls) -> type[Model]:
        """The keys of the route's own `played`."""
        departure: type[Model] = get_args(cls.model_fields["played"].annotation)[0]
        return departure

    # Its parts.

    @property
    def parts(self) -> Sequence[Part]:
        parts: Sequence[Part] = getattr(self, self.parts_key)
        return parts

    @property
    def in_file(self) -> PlaceInFile:
        return self._in_file

    @property
    def sites(self) -> list[Site]:
        return [identity.site for identity in self._in_file.identities]

    def identity(self, index: int) -> PartIdentity:
        return self._in_file.identities[index]

    def part_path(self, index: int) -> KeyPath:
        """Where a part is in the file."""
        return self.identity(index).site.path(self.parts_key)

    def place_after(self, index: int) -> str:
        return self.identity(index).ends_at

    def part_as_a_place(self, index: int) -> str:
        """The same on any route that goes over that ground, in either direction. It is empty if nothing names it."""
        part, ends = self.parts[index], [self.place_after(index - 1) if index else self.origin, self.place_after(index)]
        name = " – ".join(sorted(ends)) if all(ends) else part.name
        return name and f"{name} ({', '.join(sorted(set(map(str, part.threat_terrains))))})"

    def parts_in_drawing_order(self) -> tuple[list[int], list[list[int]]]:
        """The indexes of the parts that every itinerary has, and then of each run of parts that only some have.

        Words are drawn in this order, so that a part's are the same on every itinerary. A part that was added since
        the log began comes after the others, so that it takes nothing from them.
        """
        sites = self.sites
        common = [index for index, site in enumerate(sites) if site.way is None]
        common.sort(key=lambda index: not self.identity(index).key[0].isdigit())
        others = (index for index, site in enumerate(sites) if site.way is not None)
        return common, [list(run) for _, run in groupby(others, lambda index: sites[index].position)]

    def threat_table(self, part: Part, terrain: str | None) -> ThreatTable | None:
        """The part's own table or else the route's. The terrain picks the column, if there are several."""
        threats = part.threats or self.threats
        return threats.table_for(terrain) if threats else None

    # What its parts are called.

    def part_number(self, index: int) -> str:
        """`3`, or in a fork `2a` or `2b.1`."""
        return str(self.identity(index).site)

    def part_name(self, index: int) -> str:
        """The part's own name, or else its number."""
        return self.parts[index].name or f"{self.part_noun.title()} {self.part_number(index)}"

    def part_full_name(self, index: int) -> str:
        """Its name, after that of any way that lists it among several."""
        return ": ".join(filter(None, [self._listed_by(index), self.part_name(index)]))

    def part_title(self, index: int) -> str:
        """Its number, and its name if it has one."""
        name = ": ".join(filter(None, [self._listed_by(index), self.parts[index].name]))
        return f"{self.part_noun.title()} {self.part_number(index)} · {name}".removesuffix(" · ")

    def _listed_by(self, index: int) -> str:
        identity = self.identity(index)
        return "" if identity.site.step is None else identity.way_name

    @property
    def way_name(self) -> str:
        """The names of the ways that its parts lie along. It is empty if the road never forks."""
        identities = self._in_file.identities
        return " + ".join(each.way_name for each in identities if each.way_name and not each.site.step)

    @property
    def item_count(self) -> int:
        """How many items `legs` or `stages` has, where a whole fork is one."""
        return self.identity(-1).site.position + 1

    @property
    def written_arrival(self) -> dict[str, Any]:
        """The fields of the real Arrival State that the file gives."""
        given = self.arrival.given() if self.arrival else {}
        return {key: json_number(value) if isinstance(value, Fraction) else value for key, value in given.items()}

    @property
    def starting_wounds(self) -> dict[str, str]:
        """Those under `party`, in a game that has them."""
        return dict(getattr(dict(self)["party"], "wounds", ()))

    # A game may override the rest.

    @property
    def start_keys(self) -> dict[str, Any]:
        """The keys that say what the party set out with. To edit one of them changes every logged day."""
        return {key: getattr(self, key) for key in ("party", "supplies") if key in type(self).model_fields}

    def with_departure(self) -> Self:
        """The route's own keys with `played`, which is what the party really set out with, laid over them."""
        return self

    def part_with_departure(self, part: Any, nth_in_file: int) -> Part:
        """The same for one part, with what the players ticked for it."""
        unchanged: Part = part
        return unchanged

    def keys_for_moved_parts(
        self, parts: Sequence[Any], was_at: Sequence[int | None], parts_before: int
    ) -> dict[KeyPath, Any]:
        """What must change, in a key that lists something for each part, now that parts were added or moved."""
        return {}

    def sheet_row(self, index: int) -> str:
        """What the names of a part's own ticks start with. In a field's name, a dot would make one field a child."""
        return self.part_number(index).replace(".", "_")

    def without_secrets(self) -> Self:
        """The route's own keys that players may see, and none of its parts."""
        public = _only(self, ("title", "origin", "from_camp", "description", "paper", "language", *self.public_keys))
        region = self.region and without_hidden_text(self.region.without_secrets())
        return public.model_copy(update={"title": public.title or "The journey", "region": region})


R = TypeVar("R", bound=Route)


class PartOnRoute(NamedTuple, Generic[R]):
    """A leg or stage, by its index in an itinerary that goes through it."""

    route: R
    part: int

    @property
    def site(self) -> Site:
        return self.route.identity(self.part).site


class Overview(NamedTuple, Generic[R]):
    """For a page or a form that shows all that the party may travel, and not only one itinerary."""

    route: R
    """The itinerary in hand."""
    parts: Sequence[PartOnRoute[R]]
    """Those of every itinerary, each once, in the file's order."""
    itineraries: Sequence[R]


def _only(model: M, keys: Sequence[str]) -> M:
    return model.model_construct(
        None, **{key: without_hidden_text(value) for key, value in model.given().items() if key in keys}
    )
