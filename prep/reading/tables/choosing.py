"""Which of the tables in a file is meant: by the route's `column`, by the terrain, or as the only likely one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from prep.core.english import fold
from prep.reading.tables import headings
from prep.reading.tables.markup import REFERENCE, Reference
from prep.reading.tables.written import WrittenTable


@dataclass(frozen=True, eq=False)
class Choice:
    """A table that a route may ask for, or a pair of them for the day and the night."""

    name: str
    """As `column` gives it."""
    heading: str
    table: WrittenTable
    night: WrittenTable | None = None

    @property
    def path(self) -> str:
        return " ".join((*self.table.above, self.table.label, self.heading))

    @property
    def title(self) -> str:
        """A table that shares its heading with others is better known by its label or its id."""
        is_numbered = self.name != self.heading and not self.night
        return (self.table.label or self.table.block_id or self.name) if is_numbered else self.name

    @property
    def is_about_encounters(self) -> bool:
        return headings.is_about_encounters(f"{self.heading} {self.table.column} {self.table.block_id}")

    @property
    def is_unlikely(self) -> bool:
        words = f"{self.heading} {self.table.column}"
        return headings.is_about_other_things(words) and not self.is_about_encounters

    def seems_meant_more_than(self, other: "Choice") -> bool:
        return other.is_unlikely or (self.is_about_encounters and not other.is_about_encounters)


class Contents:
    """All that a file holds. `file` is its name in messages, and is empty for pasted text."""

    def __init__(self, tables: Sequence[WrittenTable], file: str) -> None:
        self.file, self.note = file, PurePath(file).stem
        best = max(table.standing for table in tables)
        singles = _named(
            [table for table in tables if table.standing == best], [t for t in tables if t.standing < best]
        )
        self.choices = _paired(singles)
        whole = set(self.choices)
        self._by_name = _indexes(self.choices, [single for single in singles if single not in whole])
        self._referred_to = {
            target
            for choice in self.choices
            for reference in _references(choice)
            if (target := self.target_of(reference)) and target is not choice
        }
        meant = [choice for choice in self.choices if not headings.is_an_aside(choice.heading)] or self.choices
        self._unreferred = [choice for choice in meant if choice not in self._referred_to] or meant
        standing = max(choice.table.standing for choice in self._unreferred)
        self.roots = [choice for choice in self._unreferred if choice.table.standing == standing]
        """The likeliest, less those that another rolls on."""
        self.likeliest = [choice for choice in meant if choice.table.standing >= standing]

    def named(self, column: str) -> list[Choice]:
        """Those that go by this name. There may be several, as under one heading, for the terrain to pick from."""
        return next((index[key] for index in self._by_name if (key := fold(column.lstrip("^"))) in index), [])

    def target_of(self, reference: Reference) -> Choice | None:
        if self.note and reference.note and fold(reference.note) != fold(self.note):
            return None
        found = self.named(reference.name)
        if reference.column and len(found) > 1:
            found = [choice for choice in found if fold(choice.table.column) == fold(reference.column)]
        return found[0] if len(found) == 1 else None

    def for_terrain(self, terrain: str | None, choices: Sequence[Choice]) -> Choice | None:
        """A table that another rolls on is picked only if it is headed with just that terrain, or nothing else is."""
        if not terrain:
            return self.roots[0] if len(self.roots) == 1 and self.roots[0] in choices else None
        choices = [each for each in choices if not each.is_unlikely]
        roots = [each for each in choices if each not in self._referred_to or headings.is_just(terrain, each.name)]
        for among in (roots, choices):
            for names in ([choice.name for choice in among], [choice.path for choice in among]):
                if (at := headings.column_for(terrain, names)) is not None:
                    return among[at]
            if len(self.roots) == 1 and self.roots[0] in among:
                return self.roots[0]
        return None

    def rivals_of(self, choice: Choice) -> list[Choice]:
        """What else could be the table, though it looks less like one."""
        others = [other for other in self._unreferred if other not in self.likeliest]
        if not choice.is_about_encounters:
            return others
        apart = (other for other in others if other.heading not in (*choice.table.above, choice.heading))
        for_a_terrain = {other for other in apart if headings.is_a_terrain(other.heading)}
        return [other for other in others if other.is_about_encounters or other in for_a_terrain]


def _references(choice: Choice) -> Iterator[Reference]:
    for row in (*choice.table.rows, *(choice.night.rows if choice.night else ())):
        yield from map(Reference.of, re.finditer(REFERENCE, f"{row.text} {row.note}"))


def _named(best: Sequence[WrittenTable], rest: Sequence[WrittenTable]) -> list[Choice]:
    """The best are numbered where they share a heading. The rest then go by their line."""
    in_all, so_far = Counter(table.heading for table in best), Counter[str]()
    choices = []
    for table in best:
        so_far[table.heading] += 1
        name = f"{table.heading} {so_far[table.heading] if in_all[table.heading] > 1 else ''}".strip()
        choices.append(Choice(name or table.block_id or f"line {table.line}", table.heading, table))
    in_all.update(table.heading for table in rest)
    for table in rest:
        name = table.heading if in_all[table.heading] == 1 else ""
        choices.append(Choice(name or table.block_id or f"line {table.line}", table.heading, table))
    return choices


def _paired(singles: Sequence[Choice]) -> list[Choice]:
    """Two whose headings differ only in the hours are one table. It is named for the heading above them."""
    groups: dict[object, dict[str, list[Choice]]] = defaultdict(lambda: defaultdict(list))
    for single in singles:
        hours, rest = headings.hours_in(single.heading)
        groups[single.table.above, single.table.label, fold(rest), single.table.standing][hours].append(single)
    pairs: dict[Choice, Choice | None] = {}
    for group in groups.values():
        if len(group["day"]) == len(group["night"]) == 1:
            (day,), (night,) = group["day"], group["night"]
            rest = headings.hours_in(day.heading)[1]
            above = day.table.label or "".join(day.table.above[-1:])
            name = ": ".join(filter(None, (above, "" if headings.is_just("", rest) else rest))) or "Day and night"
            pairs |= {day: Choice(name, rest or name, day.table, night.table), night: None}
    return [choice for single in singles if (choice := pairs.get(single, single))]


def _indexes(choices: Sequence[Choice], halves: Sequence[Choice]) -> list[dict[str, list[Choice]]]:
    """The choices by each kind of name that they go by, from the most exact kind to the least."""
    both = [*choices, *halves]
    kinds = (
        [(choice.name, choice) for choice in both],
        [(choice.table.block_id, choice) for choice in choices],
        [(choice.table.label, choice) for choice in both],
        [(headings.without_die(choice.heading), choice) for choice in both],
        [(headings.without_die(f"{above} {c.heading}"), c) for c in both for above in c.table.above[-1:]],
        [(headings.without_die(above), choice) for choice in choices for above in choice.table.above],
        [(choice.table.column, choice) for choice in choices],
    )
    indexes: list[dict[str, list[Choice]]] = [{} for _ in kinds]
    for index, kind in zip(indexes, kinds, strict=True):
        for name, choice in kind:
            if name:
                index.setdefault(fold(name), []).append(choice)
    return indexes
