"""Overland ground measured in time, so that a leg goes as many ticks on any terrain (ruling 2).

The ticks are numbered on from one stage to the next for as long as a leg can run on, so a GM only ever adds.
They start again where ways of different lengths meet.
"""

from fractions import Fraction
from typing import NamedTuple

from prep.games.axx.ground import Crossing, Distance, crossings_in, halts_between
from prep.games.axx.route import Route
from prep.route.model import Overview, Site


class Path(NamedTuple):
    """A stage that is measured in ticks."""

    crossing: Crossing
    first_tick: Fraction
    runs_on_into: tuple[Site, ...]
    may_halt: bool
    """A stage can both run on and halt, if it has several to follow it."""

    def tick_at(self, left: Distance) -> Fraction:
        """Where a party is, with this distance to go."""
        runs = self.crossing.stretches
        behind = (ground.ticks(begins - max(ends, left)) for ground, begins, ends in runs if begins > left)
        return sum(behind, self.first_tick)

    @property
    def last_tick(self) -> Fraction:
        return self.tick_at(0)


def paths(overview: Overview[Route]) -> dict[Site, Path]:
    """For each stage of hexes, and each that a leg can run into or out of. Any other is plain in miles."""
    crossings, found = crossings_in(overview), dict[Site, Path]()
    for site, crossing in crossings.items():
        following = site.following(list(crossings))
        onward = tuple(
            each for each in following if not halts_between(overview.route, crossing.stage, crossings[each].stage)
        )
        before = [path for path in found.values() if site in path.runs_on_into]
        if crossing.stage.hexes or onward or before:
            carries_on = before and site.is_only_reached_from(before[0].crossing.site)
            first_tick = before[0].last_tick if carries_on else Fraction()
            found[site] = Path(crossing, first_tick, onward, may_halt=len(onward) < len(following) or not following)
    return found
