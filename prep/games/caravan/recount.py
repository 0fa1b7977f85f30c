"""Add a played caravan journey up: its days, its stocks and its Arrival State."""

from collections.abc import Iterator, Mapping, Sequence

from prep.core.changes import describe_change
from prep.core.english import count, plain
from prep.core.food import Larder, Meal
from prep.core.run import REST, Day, Run, Value
from prep.games.caravan import tables
from prep.games.caravan.company import GROUPS
from prep.games.caravan.route import Route
from prep.games.caravan.rules import CaravanTurn, DayReport
from prep.games.caravan.terms import first_rations, rent

_LASTING_COSTS = {"wounds": ("hp", "exposure"), "gear": ("gear", "cargo"), "shards": ("shards",), "pacas": ("paca",)}
_NOUNS = {"rations": "ration", "shards": "shard", "road_kits": "Road Kit", "magcells": "Magcell", **GROUPS}


def recount(route: Route, turns: Sequence[CaravanTurn], foes: Mapping[str, str] = {}) -> Run:
    days: list[Day] = []
    food, drink = Larder(first_rations(route)), Larder(route.supplies.alcohol)
    was_on_foot = False
    for turn in turns:
        report, leg = turn.report, route.legs[turn.place.part]
        if not days or days[-1].part != turn.place.part:
            drink.add(leg.resupply.alcohol or 0)
        # Ruling 10: travelers drink at each Camp, and the journey's last day has none.
        at_camp = report.party.travelers.size * route.house_rules.alcohol_per_camp
        meal = food.eat(turn.totals.meal, turn.totals.lost, report.change.get("rations", 0))
        drink.eat(at_camp if turn.after or turn.rest else 0, change=report.change.get("alcohol", 0))
        foe = foes.get(str(turn.place), "")
        days.append(_day(len(days) + 1, turn, meal, drink.left, plain(rent(route)), foe, was_on_foot))
        was_on_foot = report.terms.is_left_on_foot
        for nth in range(1, turn.rest + 1):
            meal = food.eat(report.meal_at_rest)
            drink.eat(at_camp if turn.after or nth < turn.rest else 0)
            idle: dict[str, Value] = {
                "roll": None,
                "prepared": None,
                "cost": None,
                "kit": False,
                "fled": False,
                "threat": None,
            }
            days.append(days[-1].then_a_rest(meal, idle | {"alcohol": drink.left}))
        food.add(turn.totals.gained)
    return Run(days, _arrival(route, turns, days, drink.used))


def _day(
    number: int, turn: CaravanTurn, meal: Meal, alcohol: int | None, days_rent: float, foe: str, was_on_foot: bool
) -> Day:
    """`was_on_foot` says that they walked the day before, for want of a Paca."""
    report, outcome = turn.report, turn.report.outcome
    event, title = _event(report)
    deeds = list(_deeds(turn, meal, was_on_foot))
    return Day(
        day=number,
        part=turn.place.part,
        slot=str(turn.place),
        number=turn.place.number,
        scene=str(turn.place),
        natural=turn.face("roll"),
        result=outcome.result,
        event=event,
        title=title,
        outcome="; ".join([*_change_of_transport(report, was_on_foot), *_summary(turn, meal, foe)]),
        progress=outcome.progress,
        remaining=report.remaining,
        rations=meal.left,
        rations_used=meal.used,
        hungry=meal.hungry,
        note=turn.overrides.get("note", ""),
        learned=event in ("road_encounter", "discovery") and outcome.cost not in ("missed", "misread"),
        facts={
            "leg": turn.place.part + 1,
            "roll": turn.place.number,
            "modifier": report.terms.modifier,
            "prepared": outcome.prepared,
            "cost": None if outcome.cost == tables.NO_COST else outcome.cost,
            "kit": outcome.kit,
            "fled": outcome.fled,
            "threat": report.threat.text if report.threat else None,
            "road_kits": report.kits,
            "alcohol": alcohol,
            "rent": days_rent or None,
        },
        deeds="; ".join(deeds),
    )


def _event(report: DayReport) -> tuple[str, str]:
    if report.special:
        return "special", f"Special: {report.special.special.title}"
    if report.outcome.result is None:
        return "uneventful", "On the way"
    event = tables.EVENTS[report.outcome.result]
    return event.key, event.title


def _change_of_transport(report: DayReport, was_on_foot: bool) -> Iterator[str]:
    """One that comes of losing or gaining a Paca, and not of a changed check."""
    if report.terms.is_left_on_foot and not was_on_foot:
        yield "now On Foot"
    elif was_on_foot and report.terms.columns["transport"] != tables.C and "transport" not in report.changed_checks:
        yield "no longer On Foot"


def _summary(turn: CaravanTurn, meal: Meal, foe: str) -> list[str]:
    """What came of a day, in a few words, for the GM."""
    report, outcome, events = turn.report, turn.report.outcome, turn.totals.events
    words = [f"{check} changes" for check in report.changed_checks]
    if "kit_lacking" in events:
        words.append("no kit left")
    if outcome.kit:
        words.append("the last kit is spent" if "kits_run_out" in events else "a kit is spent")
    if foe:
        words.append(foe)
    elif report.threat:
        words.append(report.threat.text.rstrip("."))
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
    if report.previewed:
        words.append("the preview is spent")
    words += describe_change(meal.as_it_fell(report.change), _NOUNS)
    if meal.hungry:
        words.append("hungry")
    return words


def _deeds(turn: CaravanTurn, meal: Meal, was_on_foot: bool) -> Iterator[str]:
    """What the players did and paid. That they missed or misread a Discovery would be news to them."""
    report, outcome = turn.report, turn.report.outcome
    if report.terms.is_left_on_foot and not was_on_foot:
        yield "you went on foot"
    if "pace" in report.changed_checks:
        yield "you changed pace"
    if report.previewed:
        yield "you scouted ahead"
    if outcome.kit:
        yield "you spent a Road Kit"
    if outcome.fled:
        yield "you fled"
    if turn.totals.lost:
        yield meal.loss
    elif outcome.cost not in (tables.NO_COST, *tables.DELAYS, *tables.EVENTS[tables.DISCOVERY].costs):
        yield tables.COSTS[outcome.cost]
    if not outcome.progress:
        yield "you lost the day"
    elif outcome.progress > tables.PROGRESS and report.remaining + tables.PROGRESS < turn.before.remaining:
        yield f"you made {count(turn.before.remaining - report.remaining, 'day')} in one"
    yield from describe_change(meal.as_it_fell(report.change), _NOUNS)


def spent(turns: Sequence[CaravanTurn], key: str) -> int:
    """How much of a stock the log took away."""
    return -sum(min(turn.report.change.get(key, 0), 0) for turn in turns)


def _arrival(route: Route, turns: Sequence[CaravanTurn], days: Sequence[Day], drunk: int) -> dict[str, Value]:
    """The rules give no amounts for wounds, gear, shards or Pacas, so those fields say on which day to look."""
    noted: dict[str, list[str]] = {key: [] for key in _LASTING_COSTS}
    for turn, day in zip(turns, (day for day in days if day.event != REST), strict=True):
        for key, costs in _LASTING_COSTS.items():
            if turn.report.outcome.cost in costs:
                noted[key].append(f"Day {day.day}: {tables.COSTS[turn.report.outcome.cost]}")
        if turn.report.party.pacas.size < turn.report.terms.party.pacas.size:
            lost = describe_change({"pacas": turn.report.change["pacas"]}, _NOUNS)
            noted["pacas"].append(f"Day {day.day}: {', '.join(lost)}")
    arrival: dict[str, Value] = dict.fromkeys(blank.key for blank in tables.ARRIVAL)
    arrival |= {key: "\n".join(lines) or None for key, lines in noted.items()}
    arrival |= {key: spent(turns, key) for key in ("shards", "magcells") if spent(turns, key)}
    return arrival | {
        "travel_days": len(days),
        "rations": days[-1].rations,
        "rations_used": days[-1].rations_used,
        "alcohol": days[-1].facts["alcohol"],
        "alcohol_used": drunk,
        "road_kits_spent": sum(turn.report.outcome.kit for turn in turns),
        "road_kits": days[-1].facts["road_kits"],
        "rent": plain(rent(route) * len(days)),
    }
