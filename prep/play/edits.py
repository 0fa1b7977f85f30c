"""What has been edited in a route since its days were logged."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any, NamedTuple

from prep.core.errors import KeyPath
from prep.core.fields import Group, Model
from prep.core.played import Checkpoint, PlayedTurn
from prep.play.road import Road
from prep.reading.log_text import Log
from prep.route.forks import AnyGraph
from prep.route.model import Route

REMARKS = frozenset({"note", "recap", "met", "heard"})
WORDING = frozenset({"text", "retell"})
"""No rule reads these or the `REMARKS`."""


class Key(NamedTuple):
    """One that logged days rest on. A log's `behind` saves each under its label, such as `leg 2 resupply rations`."""

    part: int | None
    """The leg or stage, from 0. None is what the party set out with."""
    words: tuple[str, ...]

    @classmethod
    def at(cls, part: int | None, path: KeyPath) -> "Key":
        return cls(part, tuple(path_in_words(path).split(" ")))

    @classmethod
    def saved_as(cls, label: str, route: Route) -> "Key":
        match label.split(" "):
            case [route.part_noun, number, *words] if number.isdecimal():
                return cls(int(number) - 1, tuple(words))
            case words:
                return cls(None, tuple(words))

    def label(self, route: Route) -> str:
        return " ".join(self.words if self.part is None else (route.part_noun, str(self.part + 1), *self.words))


class KeyEdited(NamedTuple):
    """In what the party set out with, or in the road that it has covered."""

    path: KeyPath
    key: Key
    then: str | None
    now: str | None

    @property
    def part(self) -> int | None:
        return self.key.part


class PartMoved(NamedTuple):
    path: KeyPath
    part: int
    """The first that is no longer where it was."""


class AnswerEdited(NamedTuple):
    """In what a turn has under `played`."""

    path: KeyPath
    day: int
    key: KeyPath
    then: str | None
    now: str | None


class SpecialMoved(NamedTuple):
    path: KeyPath


Edit = KeyEdited | PartMoved | AnswerEdited | SpecialMoved

_ORDER = Key(None, ("order",))


def keys_behind(graph: AnyGraph, checkpoint: Checkpoint) -> dict[str, str]:
    """What a route says of the start and of the road behind the party, as a log saves it."""
    return {key.label(graph.route): value for key, (_, value) in _paths_and_values(graph, checkpoint).items()}


def _paths_and_values(graph: AnyGraph, checkpoint: Checkpoint) -> dict[Key, tuple[KeyPath, str]]:
    route: Route = graph.route
    found = {Key.at(None, path): (path, value) for path, value in leaves(route.start_keys, ())}
    sites = route.sites[: checkpoint.part + 1]
    found[_ORDER] = (route.parts_key,), ", ".join(map(graph.key_of, sites))
    for index, site in enumerate(sites):
        covered = route.parts[index].keys_behind_party(checkpoint.done if index == checkpoint.part else None)
        for path, value in leaves(covered, ()):
            found[Key.at(index, path)] = (*site.path(route.parts_key), *path), value
    for fork in (fork for fork in graph.forks if fork.position <= sites[-1].position):
        index = next(index for index, site in enumerate(sites) if site.position == fork.position)
        found[Key(index, ("taken",))] = (route.parts_key, fork.position, "taken"), fork.ways[fork.followed].name
    return found


def leaves(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, Group):
        yield path, ", ".join(value.names) or str(value.size)
    elif isinstance(value, Model | Mapping):
        for key, item in (value.given() if isinstance(value, Model) else value).items():
            yield from leaves(item, (*path, key))
    elif isinstance(value, tuple) and any(isinstance(item, tuple) for item in value):  # Pairs, as wounds are.
        yield from leaves(dict(value), path)
    elif isinstance(value, list | tuple) and any(isinstance(item, Model) for item in value):
        for index, item in enumerate(value):
            yield from leaves(item, (*path, index))
    elif isinstance(value, list | tuple):
        yield from [(path, ", ".join(map(str, value)))] if value else []
    elif value is not None:
        yield path, str(value)


def path_in_words(path: KeyPath) -> str:
    return " ".join(str(step + 1 if isinstance(step, int) else step) for step in path)


def edits_behind(graph: AnyGraph, log: Log) -> list[KeyEdited | PartMoved]:
    """To the start, or to the road that the party has covered."""
    if not (turns := log.on_the_road):
        return []
    route, found = graph.route, _paths_and_values(graph, turns[-1].after)
    then = {Key.saved_as(label, route): value for label, value in log.behind.items()}
    now = {key: value for key, (_, value) in found.items()}

    def edit_to(key: Key) -> KeyEdited:
        section = key.words[0] if key.part is None else route.part_noun
        return KeyEdited(found[key][0] if key in found else (section,), key, then.get(key), now.get(key))

    edited = [key for key in then | now if then.get(key) != now.get(key)]
    if _ORDER not in edited:
        return list(map(edit_to, edited))
    # Every key of the later parts differs then, so only the cause is named.
    part = _parts_alike(then.get(_ORDER, ""), now[_ORDER])
    taken = Key(part, ("taken",))
    cause = (
        edit_to(taken) if taken in edited and taken in then and taken in now else PartMoved((route.parts_key,), part)
    )
    return [*(edit_to(key) for key in edited if key.part is None and key != _ORDER), cause]


def _parts_alike(order: str, other: str) -> int:
    """How many parts two roads have in common from the start."""
    pairs = zip(order.split(", "), other.split(", "), strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def edits_to_a_turn(road: Road, turn: PlayedTurn, evening: Checkpoint) -> list[Edit]:
    return [*_edits_to_its_answers(road, turn), *_edits_to_its_special(road, turn, evening)]


def _edits_to_its_answers(road: Road, turn: PlayedTurn) -> list[AnswerEdited]:
    """As far as the rules read them."""
    typed = road.typed_for(turn.place)
    if typed == turn.typed:
        return []
    path = (*road.route.part_path(turn.place.part), "played", turn.place.name.replace(" ", "_"))
    then, now = (dict(leaves(keys, ())) for keys in (turn.typed, typed))
    return [
        AnswerEdited((*path, *key), turn.days[0].day, key, then.get(key), now.get(key))
        for key in then | now
        if then.get(key) != now.get(key) and key[0] not in REMARKS | WORDING
    ]


def _edits_to_its_special(road: Road, turn: PlayedTurn, evening: Checkpoint) -> list[SpecialMoved]:
    """A Special is known by its place in its leg's list, so an edit to the list may put another there."""
    if turn.place.number is not None or turn.is_quiet:
        return []
    morning = road.ledger.morning_after(evening)
    if morning and road.place_on(morning) == turn.place:
        return []
    return [SpecialMoved((*road.route.part_path(turn.place.part), "specials"))]


def describe_edit(edit: Edit, route: Route) -> str:
    match edit:
        case PartMoved():
            return f"a {route.part_noun} that the party has reached was moved or removed, or another was put before it"
        case SpecialMoved():
            return "a Special that was played was moved or removed, or another was put before it in the list"
        case KeyEdited():
            subject = edit.key.label(route)
        case AnswerEdited():
            subject = f"day {edit.day}’s {path_in_words(edit.key)}"
    if edit.then is None:
        return f"{subject} was set to {edit.now}"
    change = f"was removed (it was {edit.then})" if edit.now is None else f"went from {edit.then} to {edit.now}"
    return f"{subject} {change}"
