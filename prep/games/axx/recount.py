"""Tally a played AX&X journey: its days, its stocks, who is Weakened, and its arrival."""

from collections.abc import Iterator, Sequence
from typing import Any

from prep.core.english import plain, sentence
from prep.core.food import Meal, meals
from prep.core.rules import Turn
from prep.core.run import Day, Run, Value
from prep.games.axx import story, tables
from prep.games.axx.ground import first_rations
from prep.games.axx.route import Route
from prep.games.axx.story import told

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

    def begin(self, turn: Turn[Any, Any]) -> None:
        if turn.place.part != self.stage and self.feed is not None:
            self.feed += self.route.stages[turn.place.part].resupply.feed or 0
        self.stage = turn.place.part
        carried = [cause for cause in self.causes if cause == "hard_going"] + self.fresh
        self.fresh = [str(cause) for cause in story.beats(turn, "weakened")]
        self.causes = list(dict.fromkeys(carried + self.fresh))

    def give_feed(self, turn: Turn[Any, Any]) -> bool:
        """Feed the beasts for a day, and say whether there was too little."""
        due = told(turn).setting.ground.feed(turn.before.wear.gone)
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


def recount(route: Route, turns: Sequence[Turn[Any, Any]]) -> Run:
    days: list[Day] = []
    stores, food = _Stores(route), meals(first_rations(route), (turn.totals for turn in turns))
    for turn in turns:
        stores.begin(turn)
        days += _days(route, turn, len(days), food, stores)
    last = days[-1]
    lost = dict.fromkeys(title for turn in turns for title in sorted(told(turn).wear.gone))
    wear = told(turns[-1]).wear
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
        "safe": not any("count_fills" in turn.totals.events for turn in turns)
        and "threat" not in turns[-1].totals.events,
    }
    return Run(days, arrival)


def _days(route: Route, turn: Turn[Any, Any], before: int, food: Iterator[Meal], stores: _Stores) -> Iterator[Day]:
    """The leg's own day, which has its miles, and then each day that it loses."""
    fact = told(turn)
    ground, natural = fact.setting.ground, turn.face("check")
    bonus = ground.check_bonus(fact.movement.pace, fact.setting.aid, fact.setting.storm)
    causes, met = story.beats(turn, "day_lost"), story.encounters(turn)
    for nth in range(turn.totals.days):
        meal, unfed = next(food), stores.give_feed(turn)
        threat = met[nth] if met else None
        is_last = nth + 1 == turn.totals.days
        words = [story.DAYS_LOST[str(causes[nth - 1])]] if nth else list(story.summary(turn, meal))
        words += [f"encounter: {threat}"] * bool(threat) + ["hungry"] * meal.hungry + ["no feed"] * unfed
        fills = is_last and "count_fills" in turn.totals.events
        words += ["the Count is full"] * fills
        event = "encounter" if nth and threat else story.event(turn)
        yield Day(
            day=before + nth + 1,
            part=turn.place.part,
            slot=str(turn.place),
            number=None if nth else turn.place.number,
            scene=f"{turn.place}/day {nth + 1}",
            natural=None if nth else natural,
            result=None if nth or natural is None else natural + bonus,
            event=event,
            title="A day lost" if nth else story.title(turn),
            outcome="; ".join(words),
            progress=0 if nth else plain(ground.miles(fact.movement.distance)),
            remaining=plain(ground.miles(fact.left)),
            rations=meal.left,
            rations_used=meal.used,
            hungry=meal.hungry,
            note="" if nth else turn.overrides.get("note", ""),
            learned=not nth and event == "a_find",
            facts={
                "stage": turn.place.part + 1,
                "leg": turn.place.number,
                "roll": None if nth or natural is None else turn.place.number,
                "lost_day": bool(nth),
                "pace": fact.movement.pace,
                "wind": fact.wind,
                "storm": not nth and "storm" in turn.totals.events,
                "encounter": bool(threat),
                "threat": threat or (None if nth else story.mishap_threat(turn)),
                "marks": (fact.marks if is_last else turn.before.marks) if route.count else None,
                "count_fills": fills,
                "feed": stores.feed,
                "weakened": stores.weakened(meal.hungry),
            },
        )
