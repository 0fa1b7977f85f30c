"""Tally a played caravan journey: its days, its stocks and its Arrival State."""

from collections.abc import Sequence

from prep.core.english import plain
from prep.core.food import Meal, meals
from prep.core.run import Day, Run, Value
from prep.games.caravan import tables
from prep.games.caravan.route import Route
from prep.games.caravan.rules import CaravanTurn, DayReport
from prep.games.caravan.terms import first_rations, rent

_LASTING_COSTS = {"wounds": ("hp", "exposure"), "gear": ("gear", "cargo"), "shards": ("shards",), "pacas": ("paca",)}


def recount(route: Route, turns: Sequence[CaravanTurn]) -> Run:
    days: list[Day] = []
    alcohol, drunk = route.supplies.alcohol, 0
    for turn, meal in zip(turns, meals(first_rations(route), (turn.totals for turn in turns)), strict=True):
        report, part = turn.report, turn.place.part
        if alcohol is not None and (not days or days[-1].part != part):
            alcohol += route.legs[part].resupply.alcohol or 0
        # Ruling 10: travelers drink at each Camp, and the journey's last day has none.
        drink = route.party.travelers.size * route.house_rules.alcohol_per_camp if turn.after else 0
        if alcohol is not None:
            drink = min(drink, alcohol)
            alcohol -= drink
        drunk += drink
        outcome = report.outcome
        event, title = _event(report)
        facts: dict[str, Value] = {
            "leg": part + 1,
            "roll": turn.place.number,
            "modifier": report.terms.modifier,
            "prepared": outcome.prepared,
            "cost": None if outcome.cost == tables.NO_COST else outcome.cost,
            "kit": outcome.kit,
            "fled": outcome.fled,
            "threat": report.threat.text if report.threat else None,
            "road_kits": report.kits,
            "alcohol": alcohol,
        }
        days.append(
            Day(
                day=len(days) + 1,
                part=part,
                slot=str(turn.place),
                number=turn.place.number,
                scene=str(turn.place),
                natural=turn.face("roll"),
                result=outcome.result,
                event=event,
                title=title,
                outcome=_summary(turn, meal),
                progress=outcome.progress,
                remaining=report.remaining,
                rations=meal.left,
                rations_used=meal.used,
                hungry=meal.hungry,
                note=turn.overrides.get("note", ""),
                learned=event in ("road_encounter", "discovery") and outcome.cost not in ("missed", "misread"),
                facts=facts,
            )
        )
    return Run(days, _arrival(route, days, drunk))


def _event(report: DayReport) -> tuple[str, str]:
    if report.special:
        return "special", f"Special: {report.special.special.title}"
    if report.outcome.result is None:
        return "uneventful", "On the way"
    event = tables.EVENTS[report.outcome.result]
    return event.key, event.title


def _summary(turn: CaravanTurn, meal: Meal) -> str:
    """What came of a day, in a few words."""
    outcome, events = turn.report.outcome, turn.totals.events
    words = [f"{check} changes" for check in turn.report.changed_checks]
    if "kit_lacking" in events:
        words.append("no kit left")
    if outcome.kit:
        words.append("the last kit is spent" if "kits_run_out" in events else "a kit is spent")
    if turn.report.threat:
        words.append(turn.report.threat.text.rstrip("."))
    if outcome.result == tables.HOSTILE:
        words.append("not surprised" if outcome.prepared else "surprised")
    if outcome.fled:
        words.append("they flee")
    elif turn.totals.lost:
        words.append(meal.loss)
    elif outcome.cost != tables.NO_COST:
        words.append(tables.COSTS[outcome.cost])
    elif outcome.prepared and not words:
        words.append("prepared")
    if outcome.progress > tables.PROGRESS:
        words.append(f"{outcome.progress} days’ progress")
    elif not outcome.progress and not outcome.fled and outcome.cost not in tables.DELAYS:
        words.append("no progress")
    if meal.hungry:
        words.append("hungry")
    return "; ".join(words)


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
