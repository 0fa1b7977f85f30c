"""The days of one AX&X turn: the leg's own, those that it loses, and any rest."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from prep.core.accounts import Accounts, describe_loss
from prep.core.changes import describe_change
from prep.core.english import count, number, plain
from prep.core.run import Day, Value
from prep.games.axx import library, tables
from prep.games.axx.ground import Ground
from prep.games.axx.leg import RestDay
from prep.games.axx.mishaps import Falter, Meeting
from prep.games.axx.route import Route, Special
from prep.games.axx.rules import AxxTurn, LegReport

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


def newly_weakened(report: LegReport) -> list[Weakened]:
    mishap = report.happenings.mishap
    found = [Weakened(mishap.weakens, mishap.traveler)] if mishap and mishap.weakens else []
    return found + [Weakened("forced_march", save.who) for save in report.happenings.saves if save.weakens]


MakeTheChange = Callable[[], tuple[dict[str, Any], frozenset[str], bool]]
"""Makes the GM's change. It gives what was made of it, the carriers that are then gone, and whether the guide is."""


class DayWriter:
    """Feeds the party a day at a time, and says what each day was."""

    def __init__(
        self,
        route: Route,
        turn: AxxTurn,
        accounts: Accounts,
        still_weakened: Sequence[Weakened],
        ground_on_the_card: Ground,
        foes: Mapping[str, str],
    ) -> None:
        self.route, self.turn, self.accounts = route, turn, accounts
        self.ground_on_the_card, self.foes = ground_on_the_card, foes
        self.weakened = list(dict.fromkeys([*still_weakened, *newly_weakened(turn.report)]))
        self.gone = turn.report.outcome.wear.gone

    def days(self, days_before: int, specials: Sequence[Special], make_the_change: MakeTheChange) -> list[Day]:
        turn, titles = self.turn, [special.title for special in specials]
        days = [self._day(days_before, nth, titles, make_the_change) for nth in range(turn.totals.days)]
        mishap = turn.report.happenings.mishap
        lost = (self.gone - turn.report.setting.gone).union(each.name for each in (mishap.given_up if mishap else ()))
        days[0] = days[0]._replace(facts=days[0].facts | {"carriers_lost": sorted(lost)})
        for today in turn.report.rest:
            days.append(self._rest(days[-1], today))
        return days

    def _day(self, days_before: int, nth: int, specials: list[str], make_the_change: MakeTheChange) -> Day:
        turn, accounts, report, natural = self.turn, self.accounts, self.turn.report, self.turn.face("check")
        setting, move, mishap = report.setting, report.move, report.happenings.mishap
        is_first, is_last, scene = nth == 0, nth + 1 == turn.totals.days, f"{turn.place}/day {nth + 1}"

        hungry = accounts.is_short_of("rations", turn.totals.meal)
        loss = describe_loss(accounts.take("rations", turn.totals.lost if is_first else 0))
        is_unfed = accounts.is_short_of("feed", setting.ground.feed(setting.gone))
        change, self.gone, loses_its_guide = make_the_change() if is_last else ({}, self.gone, False)

        not_alone = _threat_name(mishap.meeting if mishap else None, self.ground_on_the_card)
        threat = _threat_name(report.encounter(nth), self.ground_on_the_card)
        foe = self.foes.get(scene)
        lurking, met = (foe or not_alone, threat) if not_alone else (None, foe or threat)
        fills = is_last and "count_fills" in turn.totals.events
        if is_first:
            words = [*_summary(self.route, turn, lurking, loss), *(f"Special: {title}" for title in specials)]
        else:
            words = [DAYS_LOST[report.days_lost[nth - 1]]]
        also = {
            "another must guide": loses_its_guide,
            f"encounter: {met}": threat,
            "hungry": hungry,
            "no feed": is_unfed,
            "the Count is full": fills,
        }
        event = "encounter" if threat and not is_first else report.event
        return Day(
            day=days_before + nth + 1,
            part=turn.place.part,
            slot=str(turn.place),
            number=turn.place.number if is_first else None,
            scene=scene,
            natural=natural if is_first else None,
            result=natural + setting.check_bonus if is_first and natural else None,
            event=event,
            title=_title(report) if is_first else "A day lost",
            outcome="; ".join([*words, *describe_change(change), *(text for text in also if also[text])]),
            progress=plain(setting.ground.miles(move.distance)) if is_first else 0,
            remaining=plain(setting.ground.miles(move.left)) if move.stage == turn.place.part else 0,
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
                "marks": (report.outcome.marks if is_last else turn.before.marks) if self.route.count else None,
                "count_fills": fills,
                **self._condition(hungry),
            },
            deeds="; ".join([*(_deeds(turn, loss) if is_first else ["you lost the day"]), *_seen(change)]),
        )

    def _rest(self, yesterday: Day, today: RestDay) -> Day:
        """A day in one place ends what lasts only for a leg. Whether it is a safe rest is the GM's to say."""
        accounts, report = self.accounts, self.turn.report
        hungry = accounts.is_short_of("rations", accounts.party.travelers.size)
        accounts.take("feed", report.setting.ground.feed(self.gone))
        self.weakened = [each for each in self.weakened if each.cause == "hard_going"]
        threat = _threat_name(today.encounter, report.camp.ground) if report.camp else None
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
        holds = {
            DAYS_LOST["count_check"]: today.is_lost,
            f"encounter: {threat}": threat,
            "hungry": hungry,
            "the Count is full": fills,
        }
        day = yesterday.then_a_rest(accounts.left("rations"), accounts.used.get("rations", 0), hungry, facts)
        day = day._replace(outcome="; ".join(text for text in holds if holds[text]))
        if fills:  # It alone of the days of rest has words: the GM's own, for the full Count.
            day = day._replace(scene=f"{day.scene} and count")
        return day._replace(title="A day lost", deeds="you lost the day") if today.is_lost else day

    def _condition(self, hungry: bool) -> dict[str, Value]:
        """What no rule reads (rulings 18 and 19)."""

        def end(weakened: Weakened) -> str:
            if weakened.cause == "hard_going":
                return "until a safe rest"
            return "through the next leg" if weakened in newly_weakened(self.turn.report) else "through this leg"

        purse = self.accounts.party.purse
        return {
            "feed": self.accounts.left("feed"),
            "weakened": [*(f"{each}, {end(each)}" for each in self.weakened), *([_HUNGER] if hungry else [])],
            "carriers_lost": [],
            "purse": None if purse is None else plain(purse),
        }


def _threat_name(meeting: Meeting | None, ground: Ground) -> str | None:
    if meeting is None:
        return None
    return meeting.row.text if meeting.row else library.encounter(ground, meeting).name


def _deeds(turn: AxxTurn, loss: str) -> Iterator[str]:
    """What the players did and paid."""
    report, mishap = turn.report, turn.report.happenings.mishap
    if report.morning.new_guide != turn.before.guide and report.setting.guide.name:
        yield f"{report.setting.guide.name} took over as guide"
    if report.setting.pace != "steady" and report.morning.reach:
        yield "you forced the march" if report.setting.pace == "forced_march" else "you went cautiously"
    if turn.totals.lost:
        yield loss
    yield from (f"you gave up {carrier.name}" for carrier in (mishap.given_up if mishap else ()))
    yield from map(_faltered, report.happenings.falters)
    yield from map(str, newly_weakened(report))


def _seen(change: Mapping[str, Any]) -> list[str]:
    """Marks may be those of a secret Count."""
    return describe_change({key: amount for key, amount in change.items() if key != "marks"})


def _title(report: LegReport) -> str:
    return "Waved through" if report.morning.is_waved and report.event == "clean" else tables.EVENTS[report.event]


def _summary(route: Route, turn: AxxTurn, not_alone: str | None, loss: str) -> Iterator[str]:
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
        yield loss
    if mishap:
        yield from (f"given up: {carrier.name}" for carrier in mishap.given_up)
        if mishap.kind == "breakdown" and mishap.check:
            yield "mended" if mishap.check.passed else "not mended"
        if mishap.kind == "the_ground_turns" and not (mishap.days_lost or mishap.given_up):
            yield "crossed"
    if ground.road_name == "air" and report.outcome.wear.gone != report.setting.gone:
        yield "set down"
    yield from map(_faltered, report.happenings.falters)
    yield from map(str, newly_weakened(report))
    if move.stage != turn.place.part and move.left:
        yield f"on into stage {route.part_number(move.stage)}, with {number(ground.miles(move.left))} to go there"
    elif move.stage != turn.place.part:
        yield f"on to the end of stage {route.part_number(move.stage)}"


def _faltered(falter: Falter) -> str:
    words = f"{falter.mount}: {tables.FALTERS[falter.result].lower()}"
    if falter.lame_legs:
        return f"{words} for {count(falter.lame_legs, 'leg')}"
    return f"{words}, {count(falter.gear_lost, 'slot')} of gear lost" if falter.gear_lost else words
