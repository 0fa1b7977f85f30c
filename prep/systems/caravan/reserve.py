"""The rolls printed after a leg's planned ones, so that the GM doesn't run out."""

from collections.abc import Sequence
from functools import cache

from prep.core.fields import Group
from prep.core.rules import Slot, Step
from prep.engine.forecast import THOROUGH, covering, days_taken
from prep.engine.graph import explore
from prep.engine.play import Deal
from prep.systems.caravan.checklist import Checklist
from prep.systems.caravan.route import Leg, Party, Route
from prep.systems.caravan.step import Caravan

# Every result that can delay does, and at a modifier of 0 all three can come up, with the fewest Tailwinds.
_SLOWEST = Checklist.model_construct(pace="fast", watch="a", outfitting="none", knowledge="b", transport="on_foot")


@cache
def rolls_to_print(distance: str, terrain: str, threat: str) -> int:
    """Enough for 99% of journeys under the checklist that needs the most, whatever the players tick."""
    leg = Leg.model_construct(distance=distance, terrain=terrain, threat=threat)
    worst = Route.model_construct(party=Party.model_construct(travelers=Group(1)), checklist=_SLOWEST, legs=(leg,))
    return covering(days_taken(explore(Caravan(worst), THOROUGH.exact_turns)), 0.99)


def reserve(route: Route, deal: Deal, index: int, steps: Sequence[Step]) -> list[Step]:
    """Each further roll, played as the leg's last day might be. A Low-Touch leg never needs another."""
    leg, mine = route.legs[index], [step for step in steps if step.slot.part == index]
    if leg.low_touch:
        return []
    rolled = sum(step.slot.number is not None for step in mine)
    state = mine[-1].before._replace(remaining=1, specials=len(leg.specials))
    numbers = range(rolled + 1, max(rolls_to_print(leg.distance, leg.terrain, leg.threat), rolled + 2) + 1)
    return [deal.take(state, Slot(index, str(number))) for number in numbers]
