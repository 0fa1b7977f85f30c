"""The lines of the sheets that a system has players fill in."""

from collections.abc import Mapping
from typing import NamedTuple

from prep.core.journey import Value


class Blank(NamedTuple):
    """A field of the Arrival State."""

    key: str
    label: str
    lines: int = 0
    """Lines of room to write in. 0 is a box for a number."""
    either: tuple[str, ...] = ()
    """For a field that is a pair of boxes to tick: the words for yes and for no."""

    def reading(self, arrival: Mapping[str, Value]) -> tuple[str, str]:
        """Its label and its value in words. A stock that was never declared reads as what was used."""
        value = arrival.get(self.key)
        if value is None and (used := arrival.get(f"{self.key}_used")) is not None:
            return self.label.replace("remaining", "used"), str(used)
        return self.label, "" if value is None else self.either[not value] if self.either else str(value)
