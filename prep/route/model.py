"""What a route file holds in every rule system."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import BeforeValidator, Field, PrivateAttr, model_validator

from prep.core.changes import Wounds
from prep.core.english import plain
from prep.core.errors import KeyPath
from prep.core.fields import (
    Flag,
    Model,
    Name,
    Text,
    choice,
    read_choice,
    read_name,
    read_whole,
    shown,
    suggesting,
    typed,
    whole,
    wrong,
)
from prep.core.public import as_shown
from prep.route.cast import Cast, Memory
from prep.route.forks import MOST_PARTS, Choices, Fork, Site, TypedFork, Way, read_forks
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
    raise wrong("the seed is empty.", "Give a number or a word, or remove the key to get a fresh seed.")


def _read_version(value: object) -> int:
    version = read_whole(value, 1, 999)
    if version > ROUTE_VERSION:
        raise wrong(f"this route is in format {version}, from a newer prep.", "Upgrade prep to read it.")
    return version


def _read_language(value: object) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", tag := read_name(value)):
        raise wrong(f"{shown(value)} is not a language tag.", "Use one such as en, de or pt-BR.")
    return tag


def _read_heard(value: object) -> str:
    """Which of a day's words were read out: all, none, the card's alone, or the GM's own scene alone."""
    aliases = dict.fromkeys(["true", "y", "on", "1"], "yes") | dict.fromkeys(["false", "n", "off", "0"], "no")
    return read_choice(str(value), ("yes", "no", "card", "special"), aliases)


def turn_name(key: str) -> str | None:
    """`3` for `3` or `roll_3`, and `special 1` for `special_1`."""
    found = re.fullmatch(r"(?:roll_?|leg_?|(special)_?)?0*([1-9]\d{0,2})", key)
    return None if not found else f"special {found[2]}" if found[1] else found[2]


def _read_turn_name(key: str) -> str:
    if name := turn_name(key):
        return name
    raise wrong(f"{shown(key)} is not a roll or leg number.", f"Number them from 1 to {HIGHEST_TURN}.")


def _each_turn_once(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    seen: dict[str, str] = {}
    for key in value:
        first = seen.setdefault(turn_name(key) or key, key)
        if first != key:
            raise wrong(f"{shown(key)} and {shown(first)} are the same turn.", "Put their keys together.", (key,))
    return {key: entry for key, entry in value.items() if entry is not None}


Seed = Annotated[str | None, typed(read_seed, {"type": ["string", "integer"]})]
TurnName = Annotated[str, typed(_read_turn_name, {"type": "string"})]
BY_TURN = BeforeValidator(_each_turn_once)
PARTS = Field(min_length=1, max_length=MOST_PARTS)


def are_only_ticks(keys: Collection[str]) -> bool:
    """These may be under a turn's `played` before it is played."""
    return bool(keys) and {"checklist", "pace", "aid"}.issuperset(keys)


class Override(Model):
    """The keys that any turn may be given. Each system adds one for each of its dice and choices."""

    reroll: Annotated[int, whole(0, 999)] = 0
    retell: Annotated[int, whole(0, 999)] = 0
    text: Text = ""
    note: Text = ""
    recap: Text = ""
    met: Name = ""
    heard: Annotated[str, typed(_read_heard, suggesting([True, False, "card", "special"]))] = ""
    wounds: Wounds = Field(default_factory=dict)
    supplies: Model | None = None
    """What the players declared that they had after it."""
    rest: Annotated[int, whole(0, LONGEST_REST)] = 0
    end: Flag = False

    @property
    def is_lived(self) -> bool:
        """Whether, under `played`, it tells of a turn that was played."""
        return not are_only_ticks(self.given())

    def as_data(self) -> dict[str, Any]:
        """The keys that were given, as plain data."""
        return {key: value.given() if isinstance(value, Model) else value for key, value in self.given().items()}


class Part(Model):
    """A leg of a caravan route, or a stage of an AX&X one."""

    public_keys: ClassVar[tuple[str, ...]]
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
    def length(self) -> Fraction:
        """In days or in miles."""
        raise NotImplementedError

    @property
    def ground(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in self.ground_keys}

    def covered(self, done: Fraction | None) -> dict[str, Any]:
        """The keys that a party's days rest on, once it has `done` so much of it. None is all."""
        raise NotImplementedError

    @property
    def threat_terrains(self) -> Sequence[str | None]:
        """The terrains that need a column, if the Threat table has one for each."""
        return (None,)

    @property
    def mishap_terrains(self) -> Sequence[str]:
        """Those that only a mishap leads to. They use a column if the table has one."""
        return ()


class Route(Model):
    """The keys at the top of every route file.

    Its parts are those of one way through, so the rules know nothing of forks. As it is read, that is the plan's way.
    """

    parts_key: ClassVar[str]
    """The key that holds the parts: `legs` or `stages`."""
    part_noun: ClassVar[str]
    turn_noun: ClassVar[str]
    public_keys: ClassVar[tuple[str, ...]]
    """What players may see beside the common keys. Whatever is not listed is secret."""

    version: Annotated[int, typed(_read_version, {"enum": list(range(1, ROUTE_VERSION + 1))})] = ROUTE_VERSION
    title: Name = ""
    origin: Annotated[Name, Field(alias="from")] = ""
    description: Text = ""
    notes: Text = ""
    system: Name = ""
    seed: Seed = None
    paper: Annotated[str, choice("letter", "a4", us_letter="letter")] = "letter"
    language: Annotated[str, typed(_read_language, {"type": "string"})] = "en"
    map: Name = ""
    framings: Name = ""
    threats: ThreatsKey = None
    scenes: SceneLists | None = None
    cast: Cast = ()
    memory: Memory = ()
    played: Model | None = None
    """What the party really set out with."""
    arrival: Model | None = None
    log: Annotated[Any, typed(lambda value: value, {"type": ["string", "object"]})] = None
    """Written by `prep log`."""

    _forks: tuple[Fork, ...] = PrivateAttr(())
    _choices: Choices = PrivateAttr(())
    _sites: tuple[Site, ...] = PrivateAttr(())
    _keys: Mapping[Site, str] = PrivateAttr({})

    @model_validator(mode="after")
    def _set_forks_apart(self) -> Self:
        items = getattr(self, self.parts_key)
        if not (forks := read_forks(items, self.parts_key)):
            return self
        shared = {Site(position): item for position, item in enumerate(items) if not isinstance(item, TypedFork)}
        return self._through(shared, forks, tuple(fork.take for fork in forks))

    def _through(self, shared: Mapping[Site, Part], forks: tuple[Fork, ...], choices: Choices) -> Self:
        parts = dict(shared)
        for fork, way in zip(forks, choices, strict=True):
            parts |= fork.ways[way].parts
        sites = tuple(sorted(parts))
        route = self.model_copy(update={self.parts_key: tuple(parts[site] for site in sites)})
        route._forks, route._choices, route._sites = forks, choices, sites if forks else ()
        return route

    @property
    def forks(self) -> tuple[Fork, ...]:
        return self._forks

    @property
    def choices(self) -> Choices:
        """The ways that its parts lie along."""
        return self._choices

    @property
    def sites(self) -> Sequence[Site]:
        """Where each of its parts stands in the file."""
        return self._sites or [Site(position) for position in range(len(self.parts))]

    @property
    def every_part(self) -> dict[Site, Part]:
        """The parts of all the ways, in the file's order."""
        parts = {site: part for fork in self.forks for way in fork.ways for site, part in way.parts.items()}
        return dict(sorted((parts | dict(zip(self.sites, self.parts, strict=True))).items()))

    def key_of(self, site: Site) -> str:
        """What a part's dice and words hang on: its position, or else what the log has for it."""
        return self._keys.get(site) or site.position_key

    def with_keys(self, keys: Sequence[str]) -> Self:
        """They are for the parts of all the ways, in the file's order."""
        route = self.model_copy()
        route._keys = dict(zip(self.every_part, keys, strict=True))
        return route

    def sheet_row(self, site: Site) -> str:
        """What the names of a part's own ticks start with. In a field's name, a dot would make one field a child."""
        return str(site).replace(".", "_")

    def keys_for_moved_parts(self, was_at: Sequence[int | None], parts_before: int) -> dict[KeyPath, Any]:
        """What must change, in a key that lists something for each part, now that parts were added or moved."""
        return {}

    @property
    def start_keys(self) -> dict[str, Any]:
        """Those that say what the party set out with."""
        return {key: getattr(self, key) for key in ("party", "supplies")}

    def without_what_was_played(self) -> Self:
        route = self.with_parts(lambda _, part: part.model_copy(update={"played": {}}))
        route = route.model_copy(update={"played": None, "arrival": None})
        route._forks = tuple(fork._replace(taken=None) for fork in route.forks)
        return route.as_planned()

    def along(self, choices: Choices) -> Self:
        """The route by other ways."""
        return self if choices == self.choices else self.with_parts(lambda _, part: part, choices)

    def along_way(self, fork: Fork, way: int) -> Self:
        """The route by another way at one fork."""
        ways = zip(self.forks, self.choices, strict=True)
        return self.along(tuple(way if each.position == fork.position else chosen for each, chosen in ways))

    def by_way_of(self, site: Site) -> tuple[Self, int]:
        """The route by the way that a part is on, and the part's index there."""
        route = self
        if site.way is not None:
            route = self.along_way(next(fork for fork in self.forks if fork.position == site.position), site.way)
        return route, route.sites.index(site)

    def parts_in_view(self, last_part: int | None = None) -> list[tuple[Self, int]]:
        """Each part as `by_way_of` gives it, less the ways passed up by a party that has got as far as `last_part`."""
        reached = -1 if last_part is None else self.sites[last_part].position
        return [self.by_way_of(site) for site in self.every_part if site.position > reached or site in self.sites]

    def shared_then_ways(self) -> tuple[list[int], list[list[int]]]:
        """The indexes of its parts that are outside any fork, and of those on each of its ways.

        A part that was added since the log began comes after the others, so that it takes nothing from them.
        """
        ways = [fork.ways[way] for fork, way in zip(self.forks, self.choices, strict=True)]
        shared = [index for index, site in enumerate(self.sites) if site.way is None]
        shared.sort(key=lambda index: not self.key_of(self.sites[index])[0].isdigit())
        return shared, [[self.sites.index(site) for site in way.parts] for way in ways]

    def way_of(self, site: Site) -> Way | None:
        """None for a part that is outside any fork."""
        return next((way for fork in self.forks for way in fork.ways if site in way.parts), None)

    def place_after(self, index: int) -> str:
        """Where a part ends. A fork's ways meet again, so one that names no end has the end that another names."""
        site = self.sites[index]
        ends = {max(way.parts): way for fork in self.forks if fork.position == site.position for way in fork.ways}
        if self.parts[index].to or site not in ends:
            return self.parts[index].to
        return next(filter(None, (way.parts[end].to for end, way in ends.items())), "")

    def as_planned(self) -> Self:
        return self.along(tuple(fork.take for fork in self.forks))

    def ways_through(self) -> list[Self]:
        """The route by every choice of ways, in an order that `take` has no part in."""
        return [self.along(choices) for choices in product(*(range(len(fork.ways)) for fork in self.forks))]

    def as_taken(self) -> Self:
        """The route along the ways really taken, and the plan's where the party has yet to choose."""
        return self.along(tuple(fork.followed for fork in self.forks))

    def with_parts(self, change: Callable[[Site, Any], Part], choices: Choices | None = None) -> Self:
        """The route with a change made to every part of every way."""
        parts = {site: change(site, part) for site, part in self.every_part.items()}
        forks = tuple(
            fork._replace(ways=tuple(way._replace(parts={at: parts[at] for at in way.parts}) for way in fork.ways))
            for fork in self.forks
        )
        shared = {site: part for site, part in parts.items() if site.way is None}
        return self._through(shared, forks, self.choices if choices is None else choices)

    @property
    def way_name(self) -> str:
        """The names of the ways that its parts lie along."""
        return " + ".join(fork.ways[way].name for fork, way in zip(self.forks, self.choices, strict=True))

    @property
    def item_count(self) -> int:
        """How many items `legs` or `stages` has, where a whole fork is one."""
        return self.sites[-1].position + 1

    @property
    def parts(self) -> Sequence[Part]:
        parts: Sequence[Part] = getattr(self, self.parts_key)
        return parts

    @property
    def written_arrival(self) -> dict[str, Any]:
        """The fields of the real Arrival State that the file gives."""
        given = self.arrival.given() if self.arrival else {}
        return {key: plain(value) if isinstance(value, Fraction) else value for key, value in given.items()}

    @property
    def is_played(self) -> bool:
        """Whether anything from the table has been recorded."""
        return (
            any(part.played for part in self.every_part.values())
            or any(fork.taken is not None for fork in self.forks)
            or bool(self.played or self.written_arrival)
        )

    def as_traveled(self) -> Self:
        """By the ways that were taken, and with what the party really set out with."""
        return self.as_taken().as_set_out()

    def as_set_out(self) -> Self:
        """The route with what the party really set out with laid over the plan's."""
        return self

    def part_path(self, index: int) -> KeyPath:
        """Where a part is in the file."""
        return self.sites[index].path(self.parts_key)

    def public(self) -> Self:
        """The route with nothing in it that players may not see. Their file is built from this alone.

        It lies along the first way of each fork, whichever is planned or taken.
        """
        route = self.with_parts(lambda _, part: _only(part, ("name", "to", "description", *part.public_keys)))
        parts = {site: part for site, part in route.every_part.items() if site.way is None}
        forks = tuple(Fork(fork.position, tuple(map(Way.as_shown, fork.ways))) for fork in route.forks)
        shared = _only(self, ("title", "origin", "description", "paper", "language", *self.public_keys))
        shared = shared if shared.title else shared.model_copy(update={"title": "The journey"})
        return shared._through(parts, forks, (0,) * len(forks))

    def forks_behind(self, last_part: int | None) -> list[Fork]:
        """Those at which a party that has got as far as `last_part` has chosen."""
        reached = -1 if last_part is None else self.sites[last_part].position
        return [fork for fork in self.forks if fork.taken is not None or fork.position <= reached]

    def public_so_far(self, last_part: int) -> Self:
        """The public route, with the way `taken` at each fork where the party has chosen."""
        public, behind = self.public(), {fork.position for fork in self.forks_behind(last_part)}
        forks = tuple(
            fork._replace(taken=way) if fork.position in behind else fork
            for fork, way in zip(public.forks, self.choices, strict=True)
        )
        shared = {site: part for site, part in public.every_part.items() if site.way is None}
        return public._through(shared, forks, tuple(fork.followed for fork in forks))

    def is_passed_up(self, site: Site) -> bool:
        """Whether a part is on a fork's way, and another was `taken`."""
        return any(fork.position == site.position and fork.taken not in (None, site.way) for fork in self.forks)

    def threat_table(self, part: Part, terrain: str | None) -> ThreatTable | None:
        """The part's own table or else the route's. The terrain picks the column, if there are several."""
        threats = part.threats or self.threats
        return threats.table_for(terrain) if threats else None

    def part_number(self, index: int) -> str:
        """`3`, or in a fork `2a` or `2b.1`."""
        return str(self.sites[index])

    def part_name(self, index: int) -> str:
        """The part's own name, or else its number."""
        return self.parts[index].name or f"{self.part_noun.title()} {self.part_number(index)}"

    def part_and_way(self, index: int) -> str:
        """Its name, after that of the way that lists it."""
        way = self.way_of(self.sites[index])
        if way and self.sites[index].step is not None:
            return f"{way.name}: {self.part_name(index)}"
        return self.part_name(index)

    def part_title(self, index: int) -> str:
        """Its number, and its name if it has one."""
        way = self.way_of(self.sites[index]) if self.sites[index].step is not None else None
        name = ": ".join(filter(None, [way and way.name, self.parts[index].name]))
        return f"{self.part_noun.title()} {self.part_number(index)} · {name}".removesuffix(" · ")


def _only(model: M, keys: Sequence[str]) -> M:
    return model.model_construct(None, **{key: as_shown(value) for key, value in model.given().items() if key in keys})
