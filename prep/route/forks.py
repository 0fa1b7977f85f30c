"""Where a road divides: `either`, its ways, and where each leg or stage stands among them."""

from collections.abc import Sequence
from math import prod
from string import ascii_lowercase
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from pydantic import Field, PlainValidator, create_model

from prep.core.english import listing
from prep.core.errors import KeyPath
from prep.core.fields import LIST, Model, Name, nearest, shown, wrong
from prep.core.hidden import without_hidden

if TYPE_CHECKING:
    from prep.route.model import Part

FEWEST_WAYS, MOST_WAYS = 2, 4
MOST_FORKS = 5
MOST_WAYS_THROUGH = 32
MOST_PARTS = 200

Choices = tuple[int, ...]
"""A way through a route: the way taken at each of its forks, from 0."""


class Site(NamedTuple):
    """Where a part stands in the file. It is the same whichever ways are taken. Each count is from 0."""

    position: int
    """Among the items of `legs` or `stages`, where a whole fork is one."""
    way: int | None = None
    step: int | None = None
    """Among the parts of a way that lists them."""

    def __str__(self) -> str:
        """As it is printed: `3`, `2a`, or `2b.1`."""
        way = "" if self.way is None else ascii_lowercase[self.way]
        return f"{self.position + 1}{way}" + ("" if self.step is None else f".{self.step + 1}")

    @property
    def position_key(self) -> str:
        """A fork's very first part has that of a lone part in its place, so a way can be added beside a leg."""
        return f"{self.position + 1}" + (f".{self.way}.{self.step or 0}" if self.way or self.step else "")

    def path(self, parts_key: str) -> KeyPath:
        way = () if self.way is None else ("either", self.way)
        step = () if self.step is None else (parts_key, self.step)
        return parts_key, self.position, *way, *step


class Way(NamedTuple):
    name: str
    parts: "dict[Site, Part]"

    @property
    def is_played(self) -> bool:
        return any(entry.is_lived for part in self.parts.values() for entry in part.played.values())

    def as_shown(self) -> "Way":
        """Under the name that players see."""
        return self._replace(name=without_hidden(self.name) or f"Way {min(self.parts)._replace(step=None)}")


class Fork(NamedTuple):
    position: int
    ways: tuple[Way, ...]
    take: int = 0
    """The plan's way."""
    taken: int | None = None
    """The way really taken, once the file says."""

    @property
    def followed(self) -> int:
        """The way really taken, or else the one that days were typed in for, or else the plan's."""
        if self.taken is not None:
            return self.taken
        played = [nth for nth, way in enumerate(self.ways) if way.is_played]
        return played[0] if played and self.take not in played else self.take

    def way_number(self, way: int) -> str:
        return str(Site(self.position, way))

    def way_called(self, typed: str) -> int | None:
        """By its name, or else by its letter, as in `b` or `2b`."""
        wanted = _plain(typed)
        named = [nth for nth, way in enumerate(self.ways) if _plain(way.name) == wanted]
        lettered = [nth for nth in range(len(self.ways)) if wanted in (ascii_lowercase[nth], self.way_number(nth))]
        return next(iter(named or lettered), None)

    def choices_in_words(self) -> str:
        return listing([shown(way.name) for way in self.ways], "or")


class TypedWay(Model):
    """A way of several legs or stages."""

    name: Name = ""


class TypedFork(Model):
    """Two to four ways, of which the party takes one."""

    either: tuple[Any, ...]
    take: Name = ""
    taken: Name = ""

    @classmethod
    def shorthand(cls, data: Any) -> Any:
        ways = data.get("either")
        if not isinstance(ways, list) or not FEWEST_WAYS <= len(ways) <= MOST_WAYS:
            size = len(ways) if isinstance(ways, list) else int(ways is not None)
            cause = f"a fork has from {FEWEST_WAYS} to {MOST_WAYS} ways, and this has {size}."
            raise wrong(cause, "List the ways under `either`, each starting with a dash.", ("either",))
        return data


def part_or_fork(part: "type[Part]", parts_key: str) -> PlainValidator:
    """Reads an item of `legs` or `stages`. The route then sets its forks apart, and keeps only parts in that list."""

    def read_part(data: Any) -> Any:
        if _has(data, "either"):
            raise wrong("forks don't nest.", "Make each branch a way of the outer fork.", ("either",))
        for key in ("take", "taken"):
            if _has(data, key):
                raise wrong("this belongs to a fork.", "Put it beside `either`, at the same indent.", (key,))
        return part.model_validate(data)

    def read_way(data: Any) -> Any:
        return way.model_validate(data) if _has(data, parts_key) else read_part(data)

    def read_item(data: Any) -> Any:
        return fork.model_validate(data) if _has(data, "either") else read_part(data)

    def model(name: str, base: type[Model], key: str, value: Any) -> Any:
        fields: dict[str, Any] = {key: (value, ...)}
        return create_model(f"{part.__name__}{name}", __base__=base, __doc__=base.__doc__, **fields)

    def list_of(read: Any, schema: Any, *limits: Any) -> Any:
        item: Any = Annotated[Any, PlainValidator(read, json_schema_input_type=schema)]
        return Annotated[(tuple[item, ...], *limits)]

    way = model("Way", TypedWay, parts_key, list_of(read_part, part, Field(min_length=1, max_length=MOST_PARTS), LIST))
    how_many = Field(json_schema_extra={"minItems": FEWEST_WAYS, "maxItems": MOST_WAYS})
    fork = model("Fork", TypedFork, "either", list_of(read_way, part | way, how_many))
    return PlainValidator(read_item, json_schema_input_type=part | fork)


def read_forks(items: Sequence[object], parts_key: str) -> tuple[Fork, ...]:
    """The forks among a route's items, within the limits."""
    forks: list[Fork] = []
    for position, item in enumerate(items):
        if not isinstance(item, TypedFork):
            continue
        forks.append(_fork(item, position, parts_key))
        at, remedy = (parts_key, position, "either"), "Split the journey into several routes, or drop a way."
        if len(forks) > MOST_FORKS:
            raise wrong(f"this is fork {len(forks)}, and the limit is {MOST_FORKS} forks.", remedy, at)
        if (through := prod(len(fork.ways) for fork in forks)) > MOST_WAYS_THROUGH:
            cause = f"with this fork there are {through} ways through the route, and the limit is {MOST_WAYS_THROUGH}."
            raise wrong(cause, remedy, at)
        if len(items) - len(forks) + sum(len(way.parts) for fork in forks for way in fork.ways) > MOST_PARTS:
            raise wrong(f"with this fork the route has more than the limit of {MOST_PARTS} {parts_key}.", remedy, at)
    return tuple(forks)


def _fork(typed: TypedFork, position: int, parts_key: str) -> Fork:
    ways: list[Way] = []
    for nth, item in enumerate(typed.either):
        parts = {Site(position, nth): item}
        if isinstance(item, TypedWay):
            parts = {Site(position, nth, step): part for step, part in enumerate(getattr(item, parts_key))}
        name = item.name or f"Way {Site(position, nth)}"
        if any(_plain(name) == _plain(way.name) for way in ways):
            at = (*Site(position, nth).path(parts_key), "name")
            raise wrong(f"two ways of this fork are called {shown(name)}.", "Give each its own name.", at)
        ways.append(Way(name, parts))
    fork = Fork(position, tuple(ways))

    def way_named_by(key: str) -> int | None:
        name = getattr(typed, key)
        if name and fork.way_called(name) is None:
            guess = nearest(name, [way.name for way in ways])
            remedy = f"Did you mean {shown(guess)}?" if guess else f"Use {fork.choices_in_words()}."
            raise wrong(f"this fork has no way called {shown(name)}.", remedy, (parts_key, position, key))
        return fork.way_called(name) if name else None

    return fork._replace(take=way_named_by("take") or 0, taken=way_named_by("taken"))


def _has(data: object, key: str) -> bool:
    return isinstance(data, dict) and key in data


def _plain(name: str) -> str:
    return name.casefold().replace("’", "'").strip()
