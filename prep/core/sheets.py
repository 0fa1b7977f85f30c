"""The sheets that players fill in, and the names of their form fields. See docs/formats.md."""

from collections.abc import Mapping
from hashlib import blake2b
from typing import NamedTuple

from prep.core.english import fold
from prep.core.forks import Fork, Site
from prep.core.route import Route
from prep.core.run import Value

TICK, DECLARED, SLIP, ARRIVAL, MARK = "tick", "declared", "slip", "arrival", "sheet"
"""What a field's name starts with."""

ANY_JOURNEY = "blank"


def field_name(*parts: object) -> str:
    return "-".join(map(str, parts))


def way_row(fork: Fork) -> str:
    """The row of ticks that chooses among a fork's ways."""
    return f"way{fork.position + 1}"


def own_row(site: Site, check: str) -> str:
    """A row of ticks for one leg alone. In a field's name, a dot would make one field the child of another."""
    return field_name(str(site).replace(".", "_"), check)


def journey_mark(route: Route) -> str:
    """Tells one journey's sheets from another's by the title and the names of the parts, and so gives nothing away."""
    names = "\n".join(fold(name) for name in (route.title, *(part.name for part in route.every_part.values())))
    return blake2b(names.encode(), digest_size=8).hexdigest()


class Blank(NamedTuple):
    """A field of the Arrival State, or a supply to declare."""

    key: str
    label: str
    lines: int = 0
    """Lines of room to write in. 0 is a box for a number."""
    either: tuple[str, ...] = ()
    """For a field that is a pair of boxes to tick: the words for yes and for no."""

    def reading(self, arrival: Mapping[str, Value]) -> tuple[str, str]:
        """Its label and its value in words. A stock that was never declared reads as what was used."""
        value = arrival.get(self.key)
        if value is None and (used := arrival.get(f"{self.key}_used")):
            return self.label.replace("remaining", "used"), str(used)
        return self.label, "" if value is None else self.either[not value] if self.either else str(value)
