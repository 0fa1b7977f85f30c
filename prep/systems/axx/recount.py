"""Tally a played AX&X journey: its days, its stocks, who is Weakened, and its arrival."""

from collections.abc import Iterator, Sequence

from prep.core.food import Meal, meals
from prep.core.journey import Day, Journey, Value
from prep.core.rules import Step
from prep.core.words import plain, sentence
from prep.systems.axx import story, tables
from prep.systems.axx.ground import first_rations
from prep.systems.axx.route import Route
from prep.systems.axx.story import told

_ENDS = {"weather": "through the next leg", "forced_march": "through the next leg", "hard_going": "until a safe rest"}
_HUNGER = "Weakened by hunger, until resupplied"


class _Stores:
    """The feed and the Weakened, from day to day. No rule reads either (rulings 18 and 19)."""

    def __init__(self, route: Route) -> None:
        self.route = route
        self.feed, self.feed_used = route.supplies.feed, 0
        self.stage = -1
        self.causes: list[str] = []
        self.fresh: list[str] = []

    def begin(self, step: Step) -> None:
        if step.slot.part != self.stage and self.feed is not None:
            self.feed += self.route.stages[step.slot.part].resupply.feed or 0
        self.stage = step.slot.part
        carried = [cause for cause in self.causes if cause == "hard_going"] + self.fresh
        self.fresh = [str(cause) for cause in story.beats(step, "weakened")]
        self.causes = list(dict.fromkeys(carried + self.fresh))

    def give_feed(self, step: Step) -> bool:
        """Feed the beasts for a day, and say whether there was too little."""
        due = told(step).setting.ground.feed(step.before.wear.gone)
        given = due if self.feed is None else min(due, self.feed)
        self.feed_used += given
        if self.feed is not None:
            self.feed -= given
        return given < due

    def weakened(self, hungry: bool) -> list[str]:
        ends = {
            cause: _ENDS[cause] if cause in (*self.fresh, "hard_going") else "through this leg" for cause in self.causes
        }
        return [f"{story.WEAKENED[cause]}, {end}" for cause, end in ends.items()] + [_HUNGER] * hungry


def recount(route: Route, steps: Sequence[Step]) -> Journey:
    days: list[Day] = []
    stores, food = _Stores(route), meals(first_rations(route), (step.turn for step in steps))
    for step in steps:
        stores.begin(step)
        days += _days(route, step, len(days), food, stores)
    last = days[-1]
    lost = dict.fromkeys(title for step in steps for title in sorted(told(step).wear.gone))
    wear = told(steps[-1]).wear
    ailing = {"at a walk": wear.walking, "winded": wear.winded, "lame": wear.lame, "not mended": wear.unmended}
    carriers = [f"{title}: lost" for title in lost] + [f"Arrives {state}" for state, holds in ailing.items() if holds]
    arrival: dict[str, Value] = dict.fromkeys(blank.key for blank in tables.ARRIVAL)
    arrival |= {
        "travel_days": len(days),
        "rations": last.rations,
        "rations_used": last.rations_used,
        "feed": stores.feed,
        "feed_used": stores.feed_used,
        "weakened": "\n".join(map(sentence, stores.weakened(last.hungry))) or None,
        "carriers": "\n".join(carriers) or None,
        "marks": last.facts["marks"],
        # Ruling 23.
        "safe": not any("count_fills" in step.turn.events for step in steps) and "threat" not in steps[-1].turn.events,
    }
    return Journey(days, arrival)


def _days(route: Route, step: Step, before: int, food: Iterator[Meal], stores: _Stores) -> Iterator[Day]:
    """The leg's own day, which has its miles, and then each day that it loses."""
    fact = told(step)
    ground, natural = fact.setting.ground, step.face("check")
    bonus = ground.check_bonus(fact.going.pace, fact.setting.aid, fact.setting.storm)
    causes, met = story.beats(step, "day_lost"), story.encounters(step)
    for nth in range(step.turn.days):
        meal, unfed = next(food), stores.give_feed(step)
        threat = met[nth] if met else None
        is_last = nth + 1 == step.turn.days
        words = [story.DAYS_LOST[str(causes[nth - 1])]] if nth else list(story.summary(step, meal))
        words += [f"encounter: {threat}"] * bool(threat) + ["hungry"] * meal.hungry + ["no feed"] * unfed
        fills = is_last and "count_fills" in step.turn.events
        words += ["the Count is full"] * fills
        event = "encounter" if nth and threat else story.event(step)
        yield Day(
            day=before + nth + 1,
            part=step.slot.part,
            slot=str(step.slot),
            number=None if nth else step.slot.number,
            scene=f"{step.slot}/day {nth + 1}",
            natural=None if nth else natural,
            result=None if nth or natural is None else natural + bonus,
            event=event,
            title="A day lost" if nth else story.title(step),
            outcome="; ".join(words),
            progress=0 if nth else plain(ground.miles(fact.going.distance)),
            remaining=plain(ground.miles(fact.left)),
            rations=meal.left,
            rations_used=meal.used,
            hungry=meal.hungry,
            note="" if nth else step.pins.get("note", ""),
            learned=not nth and event == "a_find",
            facts={
                "stage": step.slot.part + 1,
                "leg": step.slot.number,
                "roll": None if nth or natural is None else step.slot.number,
                "lost_day": bool(nth),
                "pace": fact.going.pace,
                "wind": fact.wind,
                "storm": not nth and "storm" in step.turn.events,
                "encounter": bool(threat),
                "threat": threat or (None if nth else story.mishap_threat(step)),
                "marks": (fact.marks if is_last else step.before.marks) if route.count else None,
                "count_fills": fills,
                "feed": stores.feed,
                "weakened": stores.weakened(meal.hungry),
            },
        )
