"""How a leg or stage is found again after the route is edited, so that it keeps its dice, its words and its ticks."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from typing import NamedTuple

from prep.core.english import fingerprint, fold
from prep.route.model import Part


class Likeness(NamedTuple):
    """Two fingerprints of a part, both of what is public. The name is empty if it has none."""

    name: str
    ground: str


def likeness_of(part: Part) -> Likeness:
    name = part.name or part.to
    return Likeness(name and fingerprint(fold(name)), fingerprint(repr(part.ground)))


def find_again(
    before: Sequence[Likeness], now: Sequence[Likeness], *, had_days: Container[int] = (), has_days: Container[int] = ()
) -> list[int | None]:
    """For each part that there is now, its index before. None is a new part.

    A part is known by its name, or else by the days that were played on it, or else by its ground, or else by where it
    stands among the others.
    """
    if list(before) == list(now):
        return list(range(len(now)))
    found: dict[int, int] = {}

    def left_over() -> tuple[list[int], list[int]]:
        taken = set(found.values())
        return [at for at in range(len(before)) if at not in taken], [at for at in range(len(now)) if at not in found]

    def pair_by(mark: Callable[[Likeness], str]) -> None:
        old, new = left_over()
        times_before, times_now = Counter(mark(before[at]) for at in old), Counter(mark(now[at]) for at in new)
        only = {mark(before[at]): at for at in old if mark(before[at]) and times_before[mark(before[at])] == 1}
        found.update({at: only[mark(now[at])] for at in new if mark(now[at]) in only and times_now[mark(now[at])] == 1})

    pair_by(lambda part: part.name)
    for at in (at for at in left_over()[1] if at in has_days):
        if twins := [of for of in left_over()[0] if of in had_days and before[of] == now[at]]:
            found[at] = twins[0]
    had, has = [at for at in left_over()[0] if at in had_days], [at for at in left_over()[1] if at in has_days]
    if len(had) == len(has):
        found.update(zip(has, had, strict=True))
    pair_by(lambda part: part.ground)
    old, new = left_over()
    pairs = _with_fewest_edits([before[at] for at in old], [now[at] for at in new])
    found |= {new[to]: old[of] for of, to in pairs}
    return [found.get(at) for at in range(len(now))]


def _with_fewest_edits(before: Sequence[Likeness], now: Sequence[Likeness]) -> list[tuple[int, int]]:
    """Pairs in order, by edit distance. Where there is a choice, the earlier parts are the ones that stayed."""

    def to_change(of: int, to: int) -> int:
        return sum(old != new for old, new in zip(before[of], now[to], strict=True)) + edits[of + 1, to + 1]

    edits: dict[tuple[int, int], int] = {}
    for of in reversed(range(len(before) + 1)):
        for to in reversed(range(len(now) + 1)):
            if of == len(before) or to == len(now):
                edits[of, to] = len(before) - of + len(now) - to
            else:
                edits[of, to] = min(to_change(of, to), 1 + edits[of + 1, to], 1 + edits[of, to + 1])
    pairs, of, to = [], 0, 0
    while of < len(before) and to < len(now):
        if edits[of, to] == to_change(of, to):
            pairs.append((of, to))
            of, to = of + 1, to + 1
        elif edits[of, to] == 1 + edits[of + 1, to]:
            of += 1
        else:
            to += 1
    return pairs


def keys_for(parts: Iterable[Part], known_keys: Sequence[str], was_at: Sequence[int | None]) -> list[str]:
    """A key for each of the route's parts. A new part's comes from the part itself, so that no other moves it."""
    keys: list[str] = []
    for part, index in zip(parts, was_at, strict=True):
        likeness = likeness_of(part)
        key = f"new {likeness.name or likeness.ground}" if index is None else known_keys[index]
        while index is None and key in (*known_keys, *keys):
            key += "+"
        keys.append(key)
    return keys
