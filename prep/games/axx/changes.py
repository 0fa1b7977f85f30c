"""Beasts and travelers that an AX&X party gains or loses on the road, by the GM's word."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from prep.games.axx.carriers import numbered
from prep.games.axx.route import Carrier, Route, Stage

Bought = tuple[Carrier, ...]


def absent_after(change: Mapping[str, Any], absent: frozenset[str]) -> frozenset[str]:
    """The travelers who have been lost by name and have not rejoined, in folded case."""
    travelers = change.get("travelers", 0)
    for signed in () if isinstance(travelers, int) else travelers:
        name = {signed[1:].casefold()}
        absent = absent | name if signed.startswith("-") else absent - name
    return absent


class Ticked(NamedTuple):
    """What the players have ticked since they set out. None is as the route has it."""

    pace: tuple[int, str] | None = None
    """A stage, and its pace."""
    aid: bool | None = None

    def laid_over(self, route: Route) -> Route:
        if self.pace:
            index, pace = self.pace
            stages = list(route.stages)
            stages[index] = stages[index].model_copy(update={"pace": pace})
            route = route.model_copy(update={"stages": tuple(stages)})
        if self.aid is not None:
            route = route.model_copy(update={"party": route.party.model_copy(update={"aid": self.aid})})
        return route


NOTHING_TICKED = Ticked()


def with_beasts(route: Route, bought: Bought) -> Route:
    """The route with more beasts on every stage. Those that it had keep their numbers, and so their names."""
    if not bought:
        return route

    def joined(stage: Stage) -> Stage:
        had = (carrier.model_copy(update={"number": number}) for carrier, number in numbered(route, stage))
        return stage.model_copy(update={"carriers": (*had, *bought)})

    return route.model_copy(update={"stages": tuple(map(joined, route.stages))})
