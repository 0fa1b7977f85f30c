"""The days of one AX&X turn: the leg's own, those that it loses, and any rest."""

from collections.abc import Callable, Sequence
from typing import Any

from prep.core.accounts import Accounts
from prep.core.english import json_number
from prep.core.run import REST, Day, Value
from prep.games.axx import ledger_words, library
from prep.games.axx.ground import Ground
from prep.games.axx.ledger_words import DayEffects
from prep.games.axx.leg import RestDay, Weakened
from prep.games.axx.mishaps import Meeting
from prep.games.axx.route import Route, Special
from prep.games.axx.rules import AxxTurn

MakeTheChange = Callable[[], tuple[dict[str, Any], frozenset[str], bool]]
"""Makes the GM's change. It gives what was made of it, the carriers that are then gone, and whether the guide is."""


class DayCounter:
    """Feeds the party a day at a time, and counts up each day."""

    def __init__(
        self,
        route: Route,
        turn: AxxTurn,
        accounts: Accounts,
        still_weakened: Sequence[Weakened],
        ground_on_the_card: Ground,
    ) -> None:
        self.route, self.turn, self.accounts = route, turn, accounts
        self.ground_on_the_card = ground_on_the_card
        self.weakened = list(dict.fromkeys([*still_weakened, *turn.report.happenings.weakened]))
        self.gone = turn.report.outcome.wear.gone

    def days(self, days_before: int, specials: Sequence[Special], make_the_change: MakeTheChange) -> list[Day]:
        turn, titles = self.turn, [special.title for special in specials]
        days = [self._day(days_before, nth, titles, make_the_change) for nth in range(turn.totals.days)]
        mishap = turn.report.happenings.mishap
        lost = (self.gone - turn.report.setting.gone).union(each.name for each in (mishap.given_up if mishap else ()))
        days[0] = days[0]._replace(facts=days[0].facts | {"carriers_lost": sorted(lost)})
        for nth, today in enumerate(turn.report.rest):
            days.append(self._rest(days[-1], today, nth))
        return [ledger_words.titled_for_a_full_count(day, self.route) for day in days]

    def _day(self, days_before: int, nth: int, specials: list[str], make_the_change: MakeTheChange) -> Day:
        turn, accounts, report, natural = self.turn, self.accounts, self.turn.report, self.turn.face("check")
        setting, move, mishap = report.setting, report.move, report.happenings.mishap
        is_first, is_last, scene = nth == 0, nth + 1 == turn.totals.days, f"{turn.place}/day {nth + 1}"

        hungry = accounts.is_short_of("rations", turn.totals.meal)
        rations_lost = accounts.take("rations", turn.totals.lost if is_first else 0)
        is_unfed = accounts.is_short_of("feed", setting.ground.feed(setting.gone))
        change, self.gone, loses_its_guide = make_the_change() if is_last else ({}, self.gone, False)

        not_alone = self._threat_name(mishap.meeting if mishap else None, self.ground_on_the_card)
        threat = self._threat_name(report.encounter(nth), self.ground_on_the_card)
        fills = nth == report.day_of_the_marks and "count_fills" in turn.totals.events
        marks = turn.before.marks if nth < report.day_of_the_marks else report.outcome.marks
        effects = DayEffects(rations_lost, is_unfed, change, loses_its_guide, not_alone, threat, specials, fills)
        event = "encounter" if threat and not is_first else report.event
        day = Day(
            day=days_before + nth + 1,
            part=turn.place.part,
            slot=str(turn.place),
            number=turn.place.number if is_first else None,
            scene=scene,
            natural=natural if is_first else None,
            result=natural + setting.check_bonus if is_first and natural else None,
            event=event,
            title="",
            outcome="",
            progress=json_number(setting.ground.miles(move.distance)) if is_first else 0,
            remaining=json_number(setting.ground.miles(move.left)) if move.stage == turn.place.part else 0,
            rations=accounts.left("rations"),
            rations_used=accounts.used.get("rations", 0),
            hungry=hungry,
            note="",
            learned=is_first and event == "a_find",
            facts={
                "stage": turn.place.part + 1,
                "leg": turn.place.number,
                "roll": turn.place.number if is_first and natural else None,
                "lost_day": not is_first,
                "terrain": setting.ground.name,
                "guide": setting.guide.name or None,
                "pace": setting.pace,
                "wind": report.morning.wind,
                "storm": is_first and "storm" in turn.totals.events,
                "encounter": bool(threat),
                "threat": threat or (not_alone if is_first else None),
                "specials": specials if is_first else [],
                "marks": marks if self.route.count else None,
                "count_fills": fills,
                **self._condition(hungry),
            },
        )
        if is_first:
            return ledger_words.worded_as_a_leg(day, self.route, turn, effects)
        return ledger_words.worded_as_lost(day, report.days_lost[nth - 1], effects)

    def _rest(self, yesterday: Day, today: RestDay, nth: int) -> Day:
        """A day in one place ends what lasts only for a leg. Whether it is a safe rest is the GM's to say."""
        accounts, report = self.accounts, self.turn.report
        hungry = accounts.is_short_of("rations", accounts.party.travelers.size)
        accounts.take("feed", report.setting.ground.feed(self.gone))
        self.weakened = [each for each in self.weakened if each.cause == "hard_going"]
        threat = self._threat_name(today.encounter, report.camp.ground) if report.camp else None
        fills = today.count_check is not None
        facts: dict[str, Value] = {
            "roll": None,
            "lost_day": today.is_lost,
            "storm": False,
            "encounter": bool(threat),
            "threat": threat,
            "specials": [],
            "marks": today.marks if self.route.count else None,
            "count_fills": fills,
            **self._condition(hungry),
        }
        day = yesterday.then_a_rest(accounts.left("rations"), accounts.used.get("rations", 0), hungry, facts)
        if fills or threat:  # Other days of rest have no words, and share one key.
            day = day._replace(scene=scene_in_camp(self.turn, nth))
        effects = DayEffects(met=threat, fills_the_count=fills)
        if today.is_lost:
            return ledger_words.worded_as_lost(day, "count_check", effects)
        return ledger_words.worded_as_in_camp(day, effects)

    def _condition(self, hungry: bool) -> dict[str, Value]:
        """What no rule reads (rulings 18 and 19)."""
        purse = self.accounts.party.purse
        return {
            "feed": self.accounts.left("feed"),
            "weakened": ledger_words.who_is_weakened(self.weakened, self.turn.report.happenings.weakened, hungry),
            "carriers_lost": [],
            "purse": None if purse is None else json_number(purse),
        }

    def _threat_name(self, meeting: Meeting | None, ground: Ground) -> str | None:
        if meeting is None:
            return None
        return meeting.row.text if meeting.row else library.encounter(ground, meeting, self.route.tone).name


def scene_in_camp(turn: AxxTurn, nth: int) -> str:
    """The key of the words for a day of rest, from 0, on which something happens."""
    return f"{turn.place}/{REST} {nth + 1}"
