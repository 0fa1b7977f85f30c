"""The rolls printed after a leg's planned ones, so that the GM doesn't run out."""

from collections.abc import Sequence

from prep.core.rules import Slot, Step
from prep.engine.forecast import THOROUGH, covering, days_taken
from prep.engine.graph import explore
from prep.engine.play import Deal
from prep.systems.caravan.checklist import Checklist
from prep.systems.caravan.route import HouseRules, Leg, Route
from prep.systems.caravan.step import Caravan

# Every result that can delay does, and at a modifier of 0 all three can come up, with the fewest Tailwinds.
_SLOWEST = Checklist.model_construct(pace="fast", watch="a", outfitting="none", knowledge="b", transport="on_foot")


def rolls_to_print(route: Route, leg: Leg) -> int:
    """Enough for 99% of journeys under the checklist that needs the most, whatever the players tick."""
    alone = leg.model_copy(update={"checklist": _SLOWEST, "modifier": 0})
    worst = route.model_copy(update={"legs": (alone,), "house_rules": HouseRules.model_construct()})
    days = days_taken(explore(Caravan(worst), THOROUGH.exact_turns))
    return covering(days, 0.99) - len(leg.specials)


def reserve(route: Route, deal: Deal, index: int, steps: Sequence[Step]) -> list[Step]:
    """Each further roll, played as the leg's last day might be. A Low-Touch leg never needs another."""
    leg, mine = route.legs[index], [step for step in steps if step.slot.part == index]
    if leg.low_touch:
        return []
    rolled = sum(step.slot.number is not None for step in mine)
    state = mine[-1].before._replace(remaining=1, specials=len(leg.specials))
    numbers = range(rolled + 1, max(rolls_to_print(route, leg), rolled + 2) + 1)
    return [deal.take(state, Slot(index, str(number))) for number in numbers]
