"""Tally a played AX&X journey: its days, its stocks, who is Weakened, and its arrival."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from prep.core.changes import describe_change
from prep.core.english import count, number, plain, sentence
from prep.core.food import Larder, Meal
from prep.core.run import Day, Run, Value
from prep.games.axx import library, tables
from prep.games.axx.changes import NOUNS
from prep.games.axx.ground import Ground, first_rations, ways
from prep.games.axx.leg import RestDay
from prep.games.axx.mishaps import Falter, Meeting
from prep.games.axx.route import Route, Special
from prep.games.axx.rules import AxxTurn, LegReport
from prep.games.axx.schedule import schedules

DAYS_LOST = {
    "check": "the Travel Check failed",
    "lost": "finding the way again",
    "second": "the second Check failed",
    "count_check": "the Check for the full Count failed",
    "detour": "going round",
    "storm": "blown off course",
    "shelter": "sheltering",
    "cure": "nursing the mount",
}
_WEAKENED_BY = {"weather": "the weather", "forced_march": "the march", "hard_going": "hard going"}
_HUNGER = "Weakened by hunger, until resupplied"


class Weakened(NamedTuple):
    cause: str
    who: str
    """Empty for everyone."""

    def __str__(self) -> str:
        return f"{self.who} Weakened by {_WEAKENED_BY[self.cause]}".lstrip()


def _newly_weakened(report: LegReport) -> list[Weakened]:
    mishap = report.happenings.mishap
    found = [Weakened(mishap.weakens, mishap.traveler)] if mishap and mishap.weakens else []
    return found + [Weakened("forced_march", save.who) for save in report.happenings.saves if save.weakens]


class _Ledger:
    """What no rule reads, from day to day: the feed, the Weakened (rulings 18 and 19), and the Specials passed."""

    def __init__(self, route: Route) -> None:
        self.route = route
        self.schedules = schedules(ways(route))
        self.feed = Larder(route.supplies.feed)
        self.stage = -1
        self.lasting: list[Weakened] = []
        self.fresh: list[Weakened] = []
        self.waiting = sorted(
            ((index, stage.mile_of(each), each) for index, stage in enumerate(route.stages) for each in stage.specials),
            key=lambda placed: placed[:2],
        )

    def begin(self, turn: AxxTurn) -> None:
        if turn.place.part != self.stage:
            self.feed.add(self.route.stages[turn.place.part].resupply.feed or 0)
        self.stage = turn.place.part
        carried = [each for each in self.lasting if each.cause == "hard_going"] + self.fresh
        self.fresh = _newly_weakened(turn.report)
        self.lasting = list(dict.fromkeys(carried + self.fresh))

    def give_feed(self, report: LegReport, change: int) -> bool:
        """Feed the beasts for a day, and say whether there was too little."""
        return self.feed.eat(report.setting.ground.feed(report.setting.gone), change=change).hungry

    def rest(self, report: LegReport) -> None:
        """A day in one place ends what lasts only for a leg. Whether it is a safe rest is the GM's to say."""
        self.feed.eat(report.setting.ground.feed(report.outcome.wear.gone))
        self.fresh, self.lasting = [], [each for each in self.lasting if each.cause == "hard_going"]

    def weakened(self, hungry: bool) -> list[str]:
        def end(weakened: Weakened) -> str:
            if weakened.cause == "hard_going":
                return "until a safe rest"
            return "through the next leg" if weakened in self.fresh else "through this leg"

        found = [f"{weakened}, {end(weakened)}" for weakened in self.lasting]
        return [*found, _HUNGER] if hungry else found

    def specials_passed(self, report: LegReport) -> list[Special]:
        move = report.move
        reached = move.stage, self.route.stages[move.stage].total_miles - report.setting.ground.miles(move.left)
        passed = [special for stage, mile, special in self.waiting if (stage, mile) <= reached]
        del self.waiting[: len(passed)]
        return passed

    def ground_on_the_card(self, turn: AxxTurn) -> Ground:
        """Whose list of encounters the leg's card draws on."""
        ground = turn.report.setting.ground
        if not ground.stage.hexes:
            return ground
        return self.schedules[turn.place.part].whereabouts(int(turn.place.name)).usual


def recount(route: Route, turns: Sequence[AxxTurn], foes: Mapping[str, str] = {}) -> Run:
    days: list[Day] = []
    ledger, food = _Ledger(route), Larder(first_rations(route))
    for turn in turns:
        ledger.begin(turn)
        days += _days(turn, len(days), food, ledger, foes)
        for day in turn.report.rest:
            days.append(_rest(days[-1], day, turn.report, food, ledger))
        food.add(turn.totals.gained)
    last = days[-1]
    count_filled = any(turn.report.fills_the_count for turn in turns)
    is_safe = not count_filled and "threat" not in turns[-1].totals.events  # Ruling 23.
    arrival: dict[str, Value] = dict.fromkeys(blank.key for blank in tables.ARRIVAL)
    arrival |= {
        "travel_days": len(days),
        "rations": last.rations,
        "rations_used": last.rations_used,
        "feed": ledger.feed.left,
        "feed_used": ledger.feed.used,
        "weakened": "\n".join(map(sentence, ledger.weakened(last.hungry))) or None,
        "carriers": "\n".join([*_losses(turns), *_ailing(turns)]) or None,
        "carriers_lost": list(dict.fromkeys(name for turn in turns for name in lost_on(turn.report))),
        "marks": last.facts["marks"],
        "safe": None if turns[-1].gives_up else is_safe,
    }
    return Run(days, arrival)


def lost_on(report: LegReport) -> list[str]:
    mishap = report.happenings.mishap
    lost = report.outcome.wear.gone - report.setting.gone
    if mishap:
        lost |= {carrier.name for carrier in mishap.given_up}
    return sorted(lost)


def _losses(turns: Sequence[AxxTurn]) -> Iterator[str]:
    lost: Counter[str] = Counter()
    in_all: dict[str, int] = {}
    for turn in turns:
        carriers = turn.report.setting.ground.carriers
        for name in lost_on(turn.report):
            title = next((carrier.title for carrier in carriers if carrier.name == name), name)
            lost[title] += 1
            in_all[title] = sum(carrier.title == title for carrier in carriers)
    for title, number_lost in lost.items():
        yield f"{title}: lost" if number_lost >= in_all[title] else f"{title}: {number_lost} lost"


def _ailing(turns: Sequence[AxxTurn]) -> Iterator[str]:
    wear = turns[-1].report.outcome.wear
    yield from (f"{name}: a shoe thrown" for name in sorted(wear.unshod))
    yield from (f"{name}: lame, and led" for name in sorted(wear.unloaded))
    yield from (f"{name}: winded" for name in sorted(wear.winded - wear.gone))
    if wear.lame:
        yield from (f"{name}: lame for {count(wear.lame, 'more day')}" for name in sorted(wear.lamed - wear.gone))
    if wear.unmended:
        yield "Arrives not mended"


def _days(turn: AxxTurn, before: int, food: Larder, ledger: _Ledger, foes: Mapping[str, str]) -> Iterator[Day]:
    """The leg's own day, which has its miles, and then each day that it loses."""
    report, natural = turn.report, turn.face("check")
    setting, move, mishap = report.setting, report.move, report.happenings.mishap
    specials = [special.title for special in ledger.specials_passed(report)]

    def name_of(meeting: Meeting | None) -> str | None:
        return _threat_name(meeting, ledger.ground_on_the_card(turn)) if meeting else None

    not_alone = name_of(mishap.meeting if mishap else None)
    for nth in range(turn.totals.days):
        is_first, is_last = nth == 0, nth + 1 == turn.totals.days
        change = report.change if is_last else {}
        meal = food.eat(turn.totals.meal, turn.totals.lost if is_first else 0, change.get("rations", 0))
        change = meal.as_it_fell(change)
        is_unfed, threat = ledger.give_feed(report, change.get("feed", 0)), name_of(report.encounter(nth))
        fills = is_last and "count_fills" in turn.totals.events
        scene = f"{turn.place}/day {nth + 1}"
        lurking, met = (foes.get(scene, not_alone), threat) if not_alone else (None, foes.get(scene, threat))
        words = [*_summary(ledger.route, turn, lurking, meal)] if is_first else [DAYS_LOST[report.days_lost[nth - 1]]]
        if is_first:
            words += [f"Special: {title}" for title in specials]
        words += describe_change(change, NOUNS)
        if is_last and report.loses_its_guide:
            words.append("another must guide")
        also = {f"encounter: {met}": threat, "hungry": meal.hungry, "no feed": is_unfed, "the Count is full": fills}
        event = "encounter" if threat and not is_first else report.event
        yield Day(
            day=before + nth + 1,
            part=turn.place.part,
            slot=str(turn.place),
            number=turn.place.number if is_first else None,
            scene=scene,
            natural=natural if is_first else None,
            result=natural + setting.check_bonus if is_first and natural else None,
            event=event,
            title=_title(report) if is_first else "A day lost",
            outcome="; ".join([*words, *(text for text in also if also[text])]),
            progress=plain(setting.ground.miles(move.distance)) if is_first else 0,
            remaining=plain(setting.ground.miles(move.left)) if move.stage == turn.place.part else 0,
            rations=meal.left,
            rations_used=meal.used,
            hungry=meal.hungry,
            note=turn.overrides.get("note", "") if is_first else "",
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
                "marks": (report.outcome.marks if is_last else turn.before.marks) if ledger.route.count else None,
                "count_fills": fills,
                "feed": ledger.feed.left,
                "weakened": ledger.weakened(meal.hungry),
                "carriers_lost": lost_on(report) if is_first else [],
            },
            deeds="; ".join([*(_deeds(turn, meal) if is_first else ["you lost the day"]), *_seen(change)]),
        )


def _threat_name(meeting: Meeting, ground: Ground) -> str:
    return meeting.row.text if meeting.row else library.encounter(ground, meeting).name


def _rest(yesterday: Day, today: RestDay, report: LegReport, food: Larder, ledger: _Ledger) -> Day:
    meal = food.eat(report.travelers.size)
    ledger.rest(report)
    threat = _threat_name(today.encounter, report.camp.ground) if today.encounter and report.camp else None
    fills = today.count_check is not None
    facts: dict[str, Value] = {
        "roll": None,
        "lost_day": today.is_lost,
        "storm": False,
        "encounter": bool(threat),
        "threat": threat,
        "specials": [],
        "marks": today.marks if ledger.route.count else None,
        "count_fills": fills,
        "feed": ledger.feed.left,
        "weakened": ledger.weakened(meal.hungry),
        "carriers_lost": [],
    }
    holds = {
        DAYS_LOST["count_check"]: today.is_lost,
        f"encounter: {threat}": threat,
        "hungry": meal.hungry,
        "the Count is full": fills,
    }
    day = yesterday.then_a_rest(meal, facts)._replace(outcome="; ".join(text for text in holds if holds[text]))
    return day._replace(title="A day lost", deeds="you lost the day") if today.is_lost else day


def _deeds(turn: AxxTurn, meal: Meal) -> Iterator[str]:
    """What the players did and paid."""
    report, mishap = turn.report, turn.report.happenings.mishap
    if report.morning.new_guide != turn.before.guide and report.setting.guide.name:
        yield f"{report.setting.guide.name} took over as guide"
    if report.setting.pace != "steady" and report.morning.reach:
        yield "you forced the march" if report.setting.pace == "forced_march" else "you went cautiously"
    if turn.totals.lost:
        yield meal.loss
    yield from (f"you gave up {carrier.name}" for carrier in (mishap.given_up if mishap else ()))
    yield from map(_faltered, report.happenings.falters)
    yield from map(str, _newly_weakened(report))


def _seen(change: Mapping[str, Any]) -> list[str]:
    """Marks may be those of a secret Count."""
    return describe_change({key: amount for key, amount in change.items() if key != "marks"}, NOUNS)


def _title(report: LegReport) -> str:
    return "Waved through" if report.morning.is_waved and report.event == "clean" else tables.EVENTS[report.event]


def _summary(route: Route, turn: AxxTurn, not_alone: str | None, meal: Meal) -> Iterator[str]:
    """What came of the leg, but for its lost days and its encounters, which have days of their own."""
    report = turn.report
    morning, move, mishap, ground = report.morning, report.move, report.happenings.mishap, report.setting.ground
    if morning.new_guide != turn.before.guide:
        yield f"{report.setting.guide.name or 'another'} guides"
    if morning.wind and morning.reach and (ground.under_sail or morning.wind == "fair"):
        yield tables.WINDS[morning.wind].lower()
    if report.setting.pace != "steady" and morning.reach:
        yield tables.PACES[report.setting.pace].title
    if "storm" in turn.totals.events and report.event != "storm":
        yield "a storm"
    if not_alone:
        yield not_alone
    if turn.totals.lost:
        yield meal.loss
    if mishap:
        yield from (f"given up: {carrier.name}" for carrier in mishap.given_up)
        if mishap.kind == "breakdown" and mishap.check:
            yield "mended" if mishap.check.passed else "not mended"
        if mishap.kind == "the_ground_turns" and not (mishap.days_lost or mishap.given_up):
            yield "crossed"
    if ground.road_name == "air" and report.outcome.wear.gone != report.setting.gone:
        yield "set down"
    yield from map(_faltered, report.happenings.falters)
    yield from map(str, _newly_weakened(report))
    if move.stage != turn.place.part and move.left:
        yield f"on into stage {route.part_number(move.stage)}, with {number(ground.miles(move.left))} to go there"
    elif move.stage != turn.place.part:
        yield f"on to the end of stage {route.part_number(move.stage)}"


def _faltered(falter: Falter) -> str:
    words = f"{falter.mount}: {tables.FALTERS[falter.result].lower()}"
    if falter.lame_legs:
        return f"{words} for {count(falter.lame_legs, 'leg')}"
    return f"{words}, {count(falter.gear_lost, 'slot')} of gear lost" if falter.gear_lost else words
