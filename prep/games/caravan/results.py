"""What a result of the d10 costs a party. Rulings are numbered as in docs/caravan.md."""

from typing import NamedTuple

from prep.core.dice import YES_OR_NO, Dice, Table
from prep.games.caravan import tables
from prep.games.caravan.tables import CRISIS, DELAYS, EVENTS, HOSTILE, KIT_EVENTS, NO_COST, TAILWIND


class Circumstances(NamedTuple):
    """All that decides what a result costs."""

    result: int
    prepared: bool | None
    """None for an event that no check is matched to."""
    has_kit: bool
    may_flee: bool
    has_paca: bool
    unprepared_rule: str
    flee_rule: str


class Outcome(NamedTuple):
    """What a day came to. `result` is None on a day without a die."""

    events: frozenset[str]
    progress: int
    kit: bool
    result: int | None = None
    prepared: bool | None = None
    cost: str = NO_COST
    fled: bool = False


def resolve(party: Circumstances, dice: Dice) -> Outcome:
    """What the party makes of a result."""
    result, prepared = party.result, party.prepared
    events = {EVENTS[result].key}

    needs_kit = result in KIT_EVENTS
    kit = party.has_kit and dice.pick("kit", needs_kit and bool(prepared), YES_OR_NO)  # Ruling 2.
    cost = NO_COST if kit and needs_kit else _cost(party, dice)
    if needs_kit and prepared and not party.has_kit:
        events.add("kit_lacking")

    fled = False
    if result == HOSTILE:
        fled = party.may_flee and dice.pick("flee", party.flee_rule == "first_chance", YES_OR_NO)  # Ruling 6.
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


def _cost(party: Circumstances, dice: Dice) -> str:
    if party.result == CRISIS:  # Ruling 3.
        return dice.pick("cost", NO_COST, ("delay", NO_COST))
    costs = [cost for cost in EVENTS[party.result].costs if party.has_paca or cost != "paca"]
    if not costs:
        return NO_COST

    keeps_a_kit = party.prepared and party.has_kit
    if party.prepared and party.result not in KIT_EVENTS:  # Ruling 2.
        usual = NO_COST
    elif keeps_a_kit or party.unprepared_rule == "never_delay":
        usual = next(cost for cost in costs if cost not in DELAYS)
    elif party.unprepared_rule == "drawn":  # Ruling 1.
        usual = dice.roll(Table(costs), "cost die")
    else:
        usual = costs[0]

    # A Discovery's name for its delay is "time lost". Either word will do.
    also = ("delay",) if "time_lost" in costs else ()
    picked = dice.pick("cost", usual, (*costs, *also, NO_COST))
    return "time_lost" if picked in also else picked
