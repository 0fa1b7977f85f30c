"""What the ledger has counted, in words for the GM and for the players."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from prep.core.english import count, listing, number
from prep.core.run import Day
from prep.games.axx import tables
from prep.games.axx.carriers import Wear
from prep.games.axx.ground import Ground
from prep.games.axx.leg import Weakened
from prep.games.axx.mishaps import Check, Falter
from prep.games.axx.route import Route
from prep.games.axx.rules import AxxTurn, LegReport
from prep.words.effects import describe_change, describe_loss, worded_as_a_rest

_DAYS_LOST = {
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
WEAKENED_BY_THE_WEATHER = f"Weakened by {_WEAKENED_BY['weather']}"
_UNTIL = {"weather": "it clears", "forced_march": "a full night’s rest", "hard_going": "a safe rest"}
DAY_LOST = "you lost the day"
_HUNGER = "Weakened by hunger, until resupplied"
_DODGE = f"make a Dodge save ({tables.TARGET} on d20 + bonus)"
STORM_FAILED = {
    "sea": f"a plank or sail is damaged, and all aboard {_DODGE} or are swept over",
    "air": f"height is lost, and those on deck {_DODGE} or fall",
}


class DayEffects(NamedTuple):
    """What only the ledger knows of a day, beside the rules' report."""

    rations_lost: int = 0
    is_unfed: bool = False
    change: Mapping[str, Any] = {}
    """As much of the GM's change as could be made."""
    loses_its_guide: bool = False
    lurking: str | None = None
    """Who it is, on a leg where they are not alone."""
    met: str | None = None
    """Who it is, on a day with an encounter."""
    specials: Sequence[str] = ()
    fills_the_count: bool = False


def worded_as_a_leg(day: Day, route: Route, turn: AxxTurn, effects: DayEffects) -> Day:
    return day._replace(
        title=_title(turn.report),
        outcome="; ".join([*_summary(route, turn, effects), *_on_any_day(day, effects)]),
        deeds="; ".join([*_deeds(turn, effects), *_seen(effects.change)]),
    )


def worded_as_lost(day: Day, cause: str, effects: DayEffects) -> Day:
    return day._replace(
        title="A day lost",
        outcome="; ".join([_DAYS_LOST[cause], *_on_any_day(day, effects)]),
        deeds="; ".join([DAY_LOST, *_seen(effects.change)]),
    )


def worded_as_in_camp(day: Day, effects: DayEffects) -> Day:
    return worded_as_a_rest(day)._replace(outcome="; ".join(_on_any_day(day, effects)))


def titled_for_a_full_count(day: Day, route: Route) -> Day:
    """On the day that it fills, the Count is the event, whatever else has happened."""
    return day._replace(title=route.count.title_when_full) if route.count and day.facts["count_fills"] else day


def _on_any_day(day: Day, effects: DayEffects) -> list[str]:
    holds = {
        "another must guide": effects.loses_its_guide,
        f"encounter: {effects.met}": effects.met,
        "hungry": day.hungry,
        "no feed": effects.is_unfed,
        "the Count is full": effects.fills_the_count,
    }
    return [*describe_change(effects.change), *(text for text in holds if holds[text])]


def _deeds(turn: AxxTurn, effects: DayEffects) -> Iterator[str]:
    """What the players did and paid."""
    report, mishap = turn.report, turn.report.happenings.mishap
    if report.morning.new_guide != turn.before.guide and report.setting.guide.name:
        yield f"{report.setting.guide.name} took over as guide"
    if report.setting.pace != "steady" and report.morning.reach:
        yield "you forced the march" if report.setting.pace == "forced_march" else "you went cautiously"
    if turn.totals.lost:
        yield describe_loss(effects.rations_lost)
    yield from (f"you gave up {carrier.name}" for carrier in (mishap.given_up if mishap else ()))
    yield from map(_faltered, report.happenings.falters)
    for cause in dict.fromkeys(each.cause for each in report.happenings.weakened):
        names = (each.who for each in report.happenings.weakened if each.cause == cause)
        yield f"{listing(names)} Weakened by {_WEAKENED_BY[cause]}".lstrip()


def _seen(change: Mapping[str, Any]) -> list[str]:
    """Marks may be those of a secret Count."""
    return describe_change({key: amount for key, amount in change.items() if key != "marks"})


def _title(report: LegReport) -> str:
    return "Waved through" if report.morning.is_waved and report.event == "clean" else tables.EVENTS[report.event]


def _summary(route: Route, turn: AxxTurn, effects: DayEffects) -> Iterator[str]:
    """What came of the leg, but for its lost days and its encounters, which have days of their own."""
    report = turn.report
    morning, move, mishap, ground = report.morning, report.move, report.happenings.mishap, report.setting.ground
    if morning.new_guide != turn.before.guide:
        yield f"{report.setting.guide.name or 'another'} guides"
    if morning.wind and morning.reach and (ground.under_sail or morning.wind == "fair"):
        yield tables.WINDS[morning.wind].lower()
    if report.setting.pace != "steady" and morning.reach:
        yield tables.PACES[report.setting.pace].title
    if report.setting.pace == "steady" and morning.reach and turn.choices["pace"].value == "forced_march":
        yield f"Steady, as there is no Forced March {'with a winded mount' if ground.overland else 'here'}"
    if "storm" in turn.totals.events and report.event != "storm":
        yield "a storm"
    if _fails_a_storm(report):
        yield STORM_FAILED[ground.road_name]
    if effects.lurking:
        yield effects.lurking
    if turn.totals.lost:
        yield describe_loss(effects.rations_lost)
    if mishap:
        yield from (f"given up: {carrier.name}" for carrier in mishap.given_up)
        if mishap.kind == "breakdown" and mishap.check:
            yield "mended" if mishap.check.passed else "not mended"
        if mishap.kind == "the_ground_turns" and not (mishap.days_lost or mishap.given_up):
            yield "crossed"
    if ground.road_name == "air" and report.outcome.wear.gone != report.setting.gone:
        yield "set down"
    yield from map(_faltered, report.happenings.falters)
    yield from map(_weakened, report.happenings.weakened)
    if move.stage != turn.place.part and move.left:
        yield f"on into stage {route.part_number(move.stage)}, with {number(ground.miles(move.left))} to go there"
    elif move.stage != turn.place.part:
        yield f"on to the end of stage {route.part_number(move.stage)}"
    yield from (f"Special: {title}" for title in effects.specials)


def _faltered(falter: Falter) -> str:
    words = f"{falter.mount}: {tables.FALTERS[falter.result].lower()}"
    if falter.lame_legs:
        return f"{words} for {count(falter.lame_legs, 'leg')}"
    return f"{words}, {count(falter.gear_lost, 'slot')} of gear lost" if falter.gear_lost else words


def _weakened(weakened: Weakened) -> str:
    return f"{weakened.who} Weakened by {_WEAKENED_BY[weakened.cause]}".lstrip()


def who_is_weakened(everyone: Iterable[Weakened], on_this_leg: Sequence[Weakened], is_hungry: bool) -> list[str]:
    def end(weakened: Weakened) -> str:
        if weakened.cause == "hard_going":
            return "until a safe rest"
        return "through the next leg" if weakened in on_this_leg else "through this leg"

    return [*(f"{_weakened(each)}, {end(each)}" for each in everyone), *([_HUNGER] if is_hungry else [])]


def weakened_on_arrival(everyone: Iterable[Weakened], is_hungry: bool) -> list[str]:
    """There is no next leg, so each lasts as the game's own rule says."""
    lasting = [f"{_weakened(each)}, until {_UNTIL[each.cause]}" for each in everyone]
    return [*lasting, *([_HUNGER] if is_hungry else [])]


def too_few_mounts(ground: Ground, wear: Wear, travelers: int) -> str:
    """Empty if they can ride, or have no mount left to wonder about."""
    if ground.can_ride(wear, travelers) or all(mount.name in wear.gone for mount in ground.mounts):
        return ""
    carried = sum(mount.carries for mount in ground.sound_mounts(wear))
    return f"the sound mounts can carry {carried} of {count(travelers, 'traveler')}, so the party walks (our ruling 8)."


def carriers_on_arrival(lost: Mapping[str, int], in_all: Mapping[str, int], wear: Wear) -> Iterator[str]:
    """`lost` and `in_all` count them by their titles."""
    for title, number_lost in lost.items():
        yield f"{title}: lost" if number_lost >= in_all[title] else f"{title}: {number_lost} lost"
    yield from (f"{name}: a shoe thrown" for name in sorted(wear.unshod))
    yield from (f"{name}: lame, and led" for name in sorted(wear.unloaded))
    yield from (f"{name}: winded" for name in sorted(wear.winded - wear.gone))
    if wear.lame:
        yield from (f"{name}: lame for {count(wear.lame, 'more day')}" for name in sorted(wear.lamed - wear.gone))
    if wear.unmended:
        yield "Arrives not mended"


def _fails_a_storm(report: LegReport) -> bool:
    """Ruling 11."""
    mishap = report.happenings.mishap
    check = report.happenings.check if report.setting.storm else mishap and mishap.brings_storm and mishap.check
    return isinstance(check, Check) and not check.passed
