"""What a result of the d10 costs a party. Rulings are numbered as in docs/caravan.md."""

from typing import NamedTuple

from prep.core.dice import YES_OR_NO, Dice, Table
from prep.games.caravan import tables
from prep.games.caravan.route import HouseRules
from prep.games.caravan.tables import CRISIS, DELAYS, EVENTS, FOOD_COSTS, HOSTILE, KIT_EVENTS, NO_COST, TAILWIND


class Circumstances(NamedTuple):
    """All that decides what a result costs."""

    result: int
    prepared: bool | None
    """None for an event that no check is matched to."""
    has_kit: bool
    may_flee: bool
    has_paca: bool
    house_rules: HouseRules
    has_food: bool = True
    """Some is left after that day's meal."""


class Outcome(NamedTuple):
    """What a day came to. `result` is None on a day without a die."""

    events: frozenset[str]
    progress: int
    kit: bool
    result: int | None = None
    prepared: bool | None = None
    cost: str = NO_COST
    fled: bool = False


def outcome_of(day: Circumstances, dice: Dice) -> Outcome:
    """What the party makes of a result."""
    result, prepared = day.result, day.prepared
    events = {EVENTS[result].key}

    needs_kit = result in KIT_EVENTS
    kit = day.has_kit and dice.pick("kit", needs_kit and bool(prepared), YES_OR_NO)  # Ruling 2.
    cost = NO_COST if kit and needs_kit else _cost(day, dice)
    if needs_kit and prepared and not day.has_kit:
        events.add("kit_lacking")

    fled = False
    if result == HOSTILE:
        fled = day.may_flee and dice.pick("flee", day.house_rules.flee == "first_chance", YES_OR_NO)  # Ruling 6.
        if not prepared:
            events.add("surprised")

    if fled or cost in DELAYS:
        usual_progress = 0
    elif result == TAILWIND:
        usual_progress = tables.TAILWIND_PROGRESS
    else:
        usual_progress = tables.PROGRESS
    progress = dice.pick("progress", usual_progress)
    if not progress:
        events.add("delay")
    return Outcome(frozenset(events), progress, kit, result, prepared, cost, fled)


def costs_payable(result: int, has_paca: bool, has_food: bool) -> list[str]:
    """The event's costs, in the game's order, but for those that a party has nothing to pay with."""
    lacking = (*(() if has_paca else ("paca",)), *(() if has_food else FOOD_COSTS))
    return [cost for cost in EVENTS[result].costs if cost not in lacking]


def _cost(day: Circumstances, dice: Dice) -> str:
    if day.result == CRISIS:  # Ruling 3.
        return dice.pick("cost", NO_COST, ("delay", NO_COST))
    costs = costs_payable(day.result, day.has_paca, has_food=True)
    if not costs:
        return NO_COST

    keeps_a_kit = day.prepared and day.has_kit
    if day.prepared and day.result not in KIT_EVENTS:  # Ruling 2.
        usual = NO_COST
    elif keeps_a_kit or day.house_rules.unprepared == "never_delay":
        usual = next(cost for cost in costs if cost not in DELAYS)
    elif day.house_rules.unprepared == "drawn":  # Ruling 1.
        usual = dice.roll(Table(costs), "cost die")
    else:
        usual = costs[0]
    if usual in FOOD_COSTS and not day.has_food:  # Ruling 1.
        usual = costs[costs.index(usual) + 1]

    # A Discovery's name for its delay is "time lost". Either word will do.
    also = ("delay",) if "time_lost" in costs else ()
    picked = dice.pick("cost", usual, (*costs_payable(day.result, day.has_paca, day.has_food), *also, NO_COST))
    return "time_lost" if picked in also else picked
