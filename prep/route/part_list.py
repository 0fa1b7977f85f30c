"""Reads the list under `legs` or `stages`, in which an item may be a fork: `either`, with its ways."""

from collections.abc import Sequence
from math import prod
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field, GetPydanticSchema, PlainValidator, create_model

from prep.core.fields import LIST, Model, Name, invalid_value, nearest, quote_value
from prep.route.forks import Fork, RouteGraph, Way, comparable_name
from prep.route.model import Part, Route, Site

R = TypeVar("R", bound=Route)

FEWEST_WAYS, MOST_WAYS = 2, 4
MOST_FORKS = 5
MOST_WAYS_THROUGH = 32
MOST_PARTS = 200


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
            raise invalid_value(cause, "List the ways under `either`, each starting with a dash.", ("either",))
        return data


def list_of_parts(part: type[Part], parts_key: str) -> GetPydanticSchema:
    """For a game's route model, as in `legs: Annotated[tuple[Leg, ...], list_of_parts(Leg, "legs")]`."""

    def read_part(data: Any) -> Any:
        if _has(data, "either"):
            raise invalid_value("forks don't nest.", "Make each branch a way of the outer fork.", ("either",))
        for key in ("take", "taken"):
            if _has(data, key):
                raise invalid_value("this belongs to a fork.", "Put it beside `either`, at the same indent.", (key,))
        return part.model_validate(data)

    def read_way(data: Any) -> Any:
        return way.model_validate(data) if _has(data, parts_key) else read_part(data)

    def read_item(data: Any) -> Any:
        return fork.model_validate(data) if _has(data, "either") else read_part(data)

    def check_forks(items: Sequence[object]) -> Sequence[object]:
        _parts_and_forks(items, parts_key)
        return items

    def model(name: str, base: type[Model], key: str, value: Any) -> Any:
        fields: dict[str, Any] = {key: (value, ...)}
        return create_model(f"{part.__name__}{name}", __base__=base, __doc__=base.__doc__, **fields)

    def list_of(read: Any, schema: Any, *limits: Any) -> Any:
        item: Any = Annotated[Any, PlainValidator(read, json_schema_input_type=schema)]
        return Annotated[(tuple[item, ...], *limits)]

    how_many_parts = Field(min_length=1, max_length=MOST_PARTS)
    how_many_ways = Field(json_schema_extra={"minItems": FEWEST_WAYS, "maxItems": MOST_WAYS})
    way = model("Way", TypedWay, parts_key, list_of(read_part, part, how_many_parts, LIST))
    fork = model("Fork", TypedFork, "either", list_of(read_way, part | way, how_many_ways))
    items = list_of(read_item, part | fork, how_many_parts, LIST, AfterValidator(check_forks))
    return GetPydanticSchema(lambda _, handler: handler.generate_schema(items))


def graph_of(as_read: R) -> RouteGraph[R]:
    """From a route model that has just been validated. It lies along the plan's ways."""
    parts, forks = _parts_and_forks(as_read.parts, as_read.parts_key)
    return RouteGraph(as_read, parts, forks, tuple(fork.take for fork in forks))


def _parts_and_forks(items: Sequence[Any], parts_key: str) -> tuple[dict[Site, Part], tuple[Fork, ...]]:
    """It refuses forks past the limits."""
    parts: dict[Site, Part] = {}
    forks: list[Fork] = []
    for position, item in enumerate(items):
        if not isinstance(item, TypedFork):
            parts[Site(position)] = item
            continue
        by_way = [_parts_of_way(way, Site(position, nth), parts_key) for nth, way in enumerate(item.either)]
        parts |= {site: part for way in by_way for site, part in way.items()}
        forks.append(_fork(item, position, by_way))
        at, remedy = (position, "either"), "Split the journey into several routes, or drop a way."
        if len(forks) > MOST_FORKS:
            raise invalid_value(f"this is fork {len(forks)}, and the limit is {MOST_FORKS} forks.", remedy, at)
        if (through := prod(len(fork.ways) for fork in forks)) > MOST_WAYS_THROUGH:
            cause = f"with this fork there are {through} ways through the route, and the limit is {MOST_WAYS_THROUGH}."
            raise invalid_value(cause, remedy, at)
        if len(parts) + len(items[position + 1 :]) > MOST_PARTS:
            raise invalid_value(
                f"with this fork the route has more than the limit of {MOST_PARTS} {parts_key}.", remedy, at
            )
    return parts, tuple(forks)


def _parts_of_way(typed: Any, site: Site, parts_key: str) -> dict[Site, Part]:
    if isinstance(typed, TypedWay):
        return {site._replace(step=step): part for step, part in enumerate(getattr(typed, parts_key))}
    return {site: typed}


def _fork(typed: TypedFork, position: int, parts_by_way: Sequence[dict[Site, Part]]) -> Fork:
    ways: list[Way] = []
    for nth, (item, parts) in enumerate(zip(typed.either, parts_by_way, strict=True)):
        name = item.name or f"Way {Site(position, nth)}"
        if any(comparable_name(name) == comparable_name(way.name) for way in ways):
            at = (position, "either", nth, "name")
            raise invalid_value(f"two ways of this fork are called {quote_value(name)}.", "Give each its own name.", at)
        is_played = any(entry.is_lived for part in parts.values() for entry in part.played.values())
        ways.append(Way(name, tuple(parts), is_played))
    fork = Fork(position, tuple(ways))

    def way_named_by(key: str) -> int | None:
        name = getattr(typed, key)
        if name and fork.way_called(name) is None:
            guess = nearest(name, [way.name for way in ways])
            remedy = f"Did you mean {quote_value(guess)}?" if guess else f"Use {fork.choices_in_words()}."
            raise invalid_value(f"this fork has no way called {quote_value(name)}.", remedy, (position, key))
        return fork.way_called(name) if name else None

    return fork._replace(take=way_named_by("take") or 0, taken=way_named_by("taken"))


def _has(data: object, key: str) -> bool:
    return isinstance(data, dict) and key in data
