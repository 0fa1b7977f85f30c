"""The sheets that players fill in, and the names of their form fields. See docs/formats.md."""

import re
from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
from typing import NamedTuple

from prep.core.english import fingerprint, fold
from prep.core.run import Value
from prep.route.forks import AnyGraph, Fork
from prep.route.model import Route, Site
from prep.route.part_keys import Likeness, likeness_of

TICK, DECLARED, SLIP, ARRIVAL, MARK = "tick", "declared", "slip", "arrival", "sheet"
"""What a field's name starts with."""

ANY_JOURNEY = "blank"


def field_name(*parts: object) -> str:
    return "-".join(map(str, parts))


def way_row(fork: Fork) -> str:
    """The row of ticks that chooses among a fork's ways."""
    return f"way{fork.position + 1}"


def own_row(route: Route, part: int, check: str) -> str:
    """A row of ticks for one leg alone."""
    return field_name(route.sheet_row(part), check)


def slip_owner(names: Sequence[str], number: int) -> str:
    """What a party's `slips` calls the traveler who has this slip, from 1."""
    return fold(names[number - 1] if number <= len(names) else f"traveler {number}")


FIGURE = re.compile(r"^[0-9]{1,9}")
"""What is written on a slip may have words after it."""


def figures_on(slips: Mapping[str, Mapping[str, str]], stock: str) -> dict[str, int]:
    """Of one stock, by the traveler."""
    figures = {owner: FIGURE.match(slip.get(stock, "")) for owner, slip in slips.items()}
    return {owner: int(figure[0]) for owner, figure in figures.items() if figure}


class Stamp(NamedTuple):
    """What a sheet was printed from, so that it can be read after the road is edited. All of it is public."""

    day: int
    """How many were logged."""
    title: str
    parts: tuple[tuple[Likeness, str, str], ...]
    """For each leg or stage: what it is known by, its row of ticks, and the number of its way if it is on one."""

    @staticmethod
    def of(public: AnyGraph, day: int) -> "Stamp":
        def entry(site: Site) -> tuple[Likeness, str, str]:
            route, part = public.part_at(site)
            way = "" if site.way is None else str(site._replace(step=None))
            return likeness_of(public.parts[site]), route.sheet_row(part), way

        return Stamp(day, fingerprint(fold(_title_and_day(public.route))), tuple(map(entry, public.parts)))

    def __str__(self) -> str:
        return ";".join([str(self.day), self.title, *(",".join((*known, *rows)) for known, *rows in self.parts)])

    @staticmethod
    def parse(text: str) -> "Stamp | None":
        if not re.fullmatch(r"\d{1,6};\w+(;\w*,\w+,\w+,\w*){1,200}", text):
            return None
        day, title, *parts = text.split(";")
        listed = (part.split(",") for part in parts)
        return Stamp(int(day), title, tuple((Likeness(name, ground), row, way) for name, ground, row, way in listed))


def _title_and_day(route: Route) -> str:
    """A campaign goes to the same place more than once."""
    return f"{route.title} {route.region.first_day}" if route.region else route.title


def journey_mark(graph: AnyGraph) -> str:
    """Tells one journey's sheets from another's by the title and the names of the parts, and so gives nothing away."""
    names = "\n".join(
        fold(name) for name in (_title_and_day(graph.route), *(part.name for part in graph.parts.values()))
    )
    return blake2b(names.encode(), digest_size=8).hexdigest()


class Blank(NamedTuple):
    """A field of the Arrival State, or a supply to declare."""

    key: str
    label: str
    lines: int = 0
    """Lines of room to write in. 0 is a box for a number."""
    either: tuple[str, ...] = ()
    """For a field that is a pair of boxes to tick: the words for yes and for no."""
    is_optional: bool = False
    """It is left out for a party that has none."""

    def reading(self, arrival: Mapping[str, Value]) -> tuple[str, str]:
        """Its label and its value in words. A stock that was never declared reads as what was used."""
        value = arrival.get(self.key)
        if value is None and (used := arrival.get(f"{self.key}_used")):
            return self.label.replace("remaining", "used"), str(used)
        return self.label, "" if value is None else self.either[not value] if self.either else str(value)


PURSE = Blank("purse", "Purse", is_optional=True)


def in_use(blanks: Iterable[Blank], values: Mapping[str, object]) -> list[Blank]:
    return [blank for blank in blanks if not blank.is_optional or values.get(blank.key) is not None]
