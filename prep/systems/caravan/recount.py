"""Tally a played caravan journey: its days, its stocks and its Arrival State."""

from collections.abc import Sequence

from prep.core.food import Meal, meals
from prep.core.journey import Day, Journey, Value
from prep.core.rules import Step
from prep.core.words import plain
from prep.systems.caravan import tables
from prep.systems.caravan.route import Route
from prep.systems.caravan.step import Told
from prep.systems.caravan.terms import first_rations, rent

_LASTING_COSTS = {"wounds": ("hp", "exposure"), "gear": ("gear", "cargo"), "shards": ("shards",), "pacas": ("paca",)}


def told(step: Step) -> Told:
    fact: Told = step.told[0]
    return fact


def recount(route: Route, steps: Sequence[Step]) -> Journey:
    days: list[Day] = []
    alcohol, drunk = route.supplies.alcohol, 0
    for step, meal in zip(steps, meals(first_rations(route), (step.turn for step in steps)), strict=True):
        fact, part = told(step), step.slot.part
        if alcohol is not None and (not days or days[-1].part != part):
            alcohol += route.legs[part].resupply.alcohol or 0
        # Ruling 10: travelers drink at each Camp, and the journey's last day has none.
        drink = route.party.travelers.size * route.house_rules.alcohol_per_camp if step.after else 0
        if alcohol is not None:
            drink = min(drink, alcohol)
            alcohol -= drink
        drunk += drink
        outcome = fact.outcome
        event, title = _event(fact)
        facts: dict[str, Value] = {
            "leg": part + 1,
            "roll": step.slot.number,
            "modifier": fact.terms.modifier,
            "prepared": outcome.prepared,
            "cost": None if outcome.cost == tables.NO_COST else outcome.cost,
            "kit": outcome.kit,
            "fled": outcome.fled,
            "road_kits": fact.kits,
            "alcohol": alcohol,
        }
        days.append(
            Day(
                day=len(days) + 1,
                part=part,
                slot=str(step.slot),
                number=step.slot.number,
                scene=str(step.slot),
                natural=step.face("roll"),
                result=outcome.result,
                event=event,
                title=title,
                outcome=_summary(step, meal),
                progress=outcome.progress,
                remaining=fact.remaining,
                rations=meal.left,
                rations_used=meal.used,
                hungry=meal.hungry,
                note=step.pins.get("note", ""),
                learned=event in ("road_encounter", "discovery") and outcome.cost not in ("missed", "misread"),
                facts=facts,
            )
        )
    return Journey(days, _arrival(route, days, drunk))


def _event(fact: Told) -> tuple[str, str]:
    if fact.special:
        return "special", f"Special: {fact.special.special.title}"
    if fact.outcome.result is None:
        return "uneventful", "On the way"
    event = tables.EVENTS[fact.outcome.result]
    return event.key, event.title


def _summary(step: Step, meal: Meal) -> str:
    """What came of a day, in a few words."""
    outcome, events = told(step).outcome, step.turn.events
    words = [f"{check} changes" for check in step.choices["checklist"].value]
    if "kit_lacking" in events:
        words.append("no kit left")
    if outcome.kit:
        words.append("the last kit is spent" if "kits_run_out" in events else "a kit is spent")
    if outcome.result == tables.HOSTILE:
        words.append("not surprised" if outcome.prepared else "surprised")
    if outcome.fled:
        words.append("they flee")
    elif step.turn.lost:
        words.append(meal.loss)
    elif outcome.cost != tables.NO_COST:
        words.append(tables.COSTS[outcome.cost])
    elif outcome.prepared and not words:
        words.append("prepared")
    if outcome.progress > 1:
        words.append(f"{outcome.progress} days’ progress")
    elif not outcome.progress and not outcome.fled and outcome.cost not in tables.DELAYS:
        words.append("no progress")
    return "; ".join(words + ["hungry"] * meal.hungry)


def _arrival(route: Route, days: Sequence[Day], drunk: int) -> dict[str, Value]:
    """The rules give no amounts for wounds, gear, shards or Pacas, so those fields say on which day to look."""
    arrival: dict[str, Value] = dict.fromkeys(blank.key for blank in tables.ARRIVAL)
    for key, costs in _LASTING_COSTS.items():
        paid = [f"Day {day.day}: {tables.COSTS[str(day.facts['cost'])]}" for day in days if day.facts["cost"] in costs]
        arrival[key] = "\n".join(paid) or None
    return arrival | {
        "travel_days": len(days),
        "rations": days[-1].rations,
        "rations_used": days[-1].rations_used,
        "alcohol": days[-1].facts["alcohol"],
        "alcohol_used": drunk,
        "road_kits_spent": sum(day.facts["kit"] is True for day in days),
        "road_kits": days[-1].facts["road_kits"],
        "rent": plain(rent(route) * len(days)),
    }
