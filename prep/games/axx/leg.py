"""One leg from its Travel Check to its last night. Rulings are numbered as in docs/axx.md."""

from dataclasses import dataclass, field
from typing import NamedTuple

from prep.core.dice import YES_OR_NO, Dice
from prep.games.axx import mishaps
from prep.games.axx.carriers import Wear
from prep.games.axx.ground import Camp, Ground
from prep.games.axx.mishaps import Check, Falter, Meeting, Mishap, Save, Setting, day_lost_to

COUNT_FILLS_LAST = "count fills last"
"""A choice that no route file can make. It keeps the days of an older format (see upgrade.py)."""

_SOME_MOUNT = frozenset({""})
"""The odds follow whether a mount is winded, and not which."""


class Weakened(NamedTuple):
    cause: str
    who: str
    """Empty for everyone."""


class Happenings(NamedTuple):
    """A leg's dice, and what each came to. One that is waved through or becalmed has none."""

    check: Check | None = None
    crew: Check | None = None
    """The second Check of a storm that the GM listed."""
    mishap: Mishap | None = None
    saves: tuple[Save, ...] = ()
    days_lost: tuple[str, ...] = ()
    """The cause of each."""

    @property
    def falters(self) -> list[Falter]:
        sources = [self.mishap, *self.saves]
        return [source.falter for source in sources if source and source.falter]

    @property
    def weakened(self) -> list[Weakened]:
        found = [Weakened(self.mishap.weakens, self.mishap.traveler)] if self.mishap and self.mishap.weakens else []
        return found + [Weakened("forced_march", save.who) for save in self.saves if save.weakens]


@dataclass(frozen=True)
class Travel:
    """What a leg's Checks came to. The odds merge legs that differ only in what is not compared."""

    days_lost: int
    marks: int
    """Not counting any night."""
    nights: int
    """Those of its lost days that fill a mark if they are in the open."""
    harm: Wear
    """What this leg alone does to the carriers."""
    events: frozenset[str]
    happenings: Happenings = field(default=Happenings(), compare=False)


@dataclass(frozen=True)
class Encounters:
    are_any: bool = False
    by_day: tuple[Meeting | None, ...] = field(default=(), compare=False)


class Outcome(NamedTuple):
    """A whole leg, but for its miles."""

    days: int
    marks: int
    """On the Count, after it."""
    wear: Wear
    events: frozenset[str]
    detail: "Detail"


@dataclass(frozen=True)
class Detail:
    """What only the telling reads. Any two are equal, so that the odds merge outcomes that differ only here."""

    happenings: Happenings = field(default=Happenings(), compare=False)
    count_check: Check | None = field(default=None, compare=False)
    encounters: tuple[Meeting | None, ...] = field(default=(), compare=False)
    """For each day, if the leg is in the wild."""
    days_after_the_marks: int = field(default=0, compare=False)
    """The day that a full Count's Check loses comes after the Count has filled."""


class Tally(NamedTuple):
    """The Count, as a leg finds it."""

    marks: int
    full: int
    added: int
    """The marks that the GM adds."""
    has_own_night: bool
    """The journey's last leg has none (ruling 5)."""
    is_open: bool
    """Whether the day ends in the open (ruling 6)."""
    is_open_without_vessel: bool
    """The same, should they lose their vessel on the way."""


class RestDay(NamedTuple):
    """A day spent where a leg ended."""

    marks: int
    """On the Count, after it."""
    encounter: Meeting | None = None
    count_check: Check | None = None
    """On the day that fills the Count."""
    is_lost: bool = False
    """It is the day that a failed `count_check` costs, beyond those that they meant to rest."""


def without_dice(ground: Ground, wear: Wear, marks: int, is_calm: bool) -> Outcome:
    """A leg that is becalmed or waved through (rulings 9 and 16)."""
    events = frozenset({"calm" if is_calm else "clean"})
    return Outcome(1, marks, _worn(ground, wear, Wear(), is_rested=False), events, Detail())


def with_dice(setting: Setting, wear: Wear, tally: Tally, dice: Dice) -> Outcome:
    ground = setting.ground
    travel = dice.resolve(_travel, setting)
    days, marks, events, harm, count_check = 1 + travel.days_lost, tally.marks, travel.events, travel.harm, None
    days_after_the_marks = 0
    if marks < tally.full:
        loses_its_vessel = harm.gone and not ground.overland and _vessels(ground) <= wear.gone | harm.gone
        if tally.is_open_without_vessel if loses_its_vessel else tally.is_open:
            marks += travel.nights + tally.has_own_night
        marks = min(marks + travel.marks + tally.added, tally.full)
        if marks == tally.full:  # Ruling 7.
            count_check = mishaps.second_check(setting, "count_check", dice)
            events |= {"count_fills"}
            if not count_check.passed and ground.road_name == "air" and dice.pick("land", False, YES_OR_NO):
                harm = harm._replace(gone=harm.gone | _vessels(ground))
            elif not count_check.passed:
                days, events = days + 1, events | {"delay"}
                days_after_the_marks = 0 if dice.pick(COUNT_FILLS_LAST, False) else 1
    met = dice.resolve(_encounters, ground, days) if ground.wild else Encounters()  # Ruling 3.
    if met.are_any:
        events |= {"encounter", "threat"}
    is_rested = bool(wear.winded) and days > 1 and dice.pick("rested", True, YES_OR_NO)  # Ruling 14.
    detail = Detail(travel.happenings, count_check, met.by_day, days_after_the_marks)
    return Outcome(
        days, marks, dice.resolve(_wear_after, ground, setting.company.size, wear, harm, is_rested), events, detail
    )


def rest(days: int, camp: Camp, setting: Setting, marks: int, full: int, dice: Dice) -> tuple[RestDay, ...]:
    """Rulings 6 and 7. Its dice follow the leg's own, under the same names."""

    def encounter() -> Meeting | None:
        return mishaps.encounter(camp.ground, dice) if camp.is_wild else None

    found = []
    for _ in range(days):
        count_check = None
        if camp.is_open and marks < full:
            marks += 1
            if marks == full:
                count_check = mishaps.second_check(setting._replace(ground=camp.ground), "count_check", dice)
        found.append(RestDay(marks, encounter(), count_check))
        if count_check and not count_check.passed:
            found.append(RestDay(marks, encounter(), is_lost=True))
    return tuple(found)


def _encounters(ground: Ground, days: int, dice: Dice) -> Encounters:
    by_day = tuple(mishaps.encounter(ground, dice) for _ in range(days))
    return Encounters(any(by_day), by_day)


def _travel(setting: Setting, dice: Dice) -> Travel:
    check = dice.resolve(mishaps.travel_check, setting, "check")
    crew = mishaps.crew_check(setting, dice) if setting.storm else None
    mishap = None if check.passed else dice.resolve(mishaps.mishap, setting)
    saves = mishaps.forced_march(setting, mishap, dice) if setting.pace == "forced_march" else ()

    lost_to_the_check = (*day_lost_to(check, "check"), *day_lost_to(crew, "second"))
    if mishap:
        lost_to_the_check += mishap.days_lost
    lost_to_the_march = tuple(cause for save in saves if save.falter for cause in save.falter.days_lost)
    happenings = Happenings(check, crew, mishap, saves, lost_to_the_check + lost_to_the_march)
    nights = len(happenings.days_lost if setting.house_rules.count == "stacked" else lost_to_the_march)  # Ruling 5.
    harm, events = _harm(setting.ground, happenings), _events(setting, happenings)
    return Travel(len(happenings.days_lost), _marks(setting, check, mishap), nights, harm, events, happenings)


def _marks(setting: Setting, check: Check, mishap: Mishap | None) -> int:
    """Ruling 5. Going round counts under every house rule."""
    marks, rule = 0, setting.house_rules.count
    if mishap and "detour" in mishap.days_lost:
        marks += 1
    if mishap and rule != "natural_one":
        marks += 1
    if rule != "once":
        marks += sum(each.natural_one for each in (check, mishap and mishap.check) if each)
    return marks


def _events(setting: Setting, happenings: Happenings) -> frozenset[str]:
    mishap = happenings.mishap
    holds = {
        "clean": not (mishap or setting.storm),
        "storm": setting.storm or (mishap and mishap.brings_storm),
        "delay": happenings.days_lost,
        "threat": mishap and mishap.meeting,
        "rations_lost": mishap and mishap.kind == "spoiled_stores" and not mishap.given_up,
        "weakened": (mishap and mishap.weakens) or any(save.weakens for save in happenings.saves),
        "beast_falters": happenings.falters,
    }
    events = {event for event in holds if holds[event]}
    return frozenset(events | {mishap.kind} if mishap else events)


def _vessels(ground: Ground) -> frozenset[str]:
    return frozenset(vessel.name for vessel in ground.movers)


def _harm(ground: Ground, happenings: Happenings) -> Wear:
    mishap, falters = happenings.mishap, happenings.falters
    gone = frozenset(name for falter in falters for name in falter.gone)
    if mishap:
        gone |= _vessels(ground) if mishap.lands else mishap.gone
    return Wear(
        gone=gone,
        unshod=frozenset(each.mount for each in falters if each.result == "thrown_shoe" and not each.is_shod),
        unloaded=frozenset(falter.mount for falter in falters if falter.is_unloaded),
        winded=frozenset(falter.mount for falter in falters if falter.result == "winded"),
        lame=max((falter.lame_legs for falter in falters), default=0),
        unmended=bool(mishap and mishap.is_unmended),
        gave_up=bool(mishap and mishap.given_up),
        lamed=frozenset(falter.mount for falter in falters if falter.lame_legs),
    )


def _wear_after(ground: Ground, riders: int, wear: Wear, harm: Wear, is_rested: bool, dice: Dice) -> Wear:
    """The odds drop wear that can't affect this party, so that equal states merge."""
    worn = _worn(ground, wear, harm, is_rested)
    gist = worn._replace(lamed=frozenset())
    if ground.mounts and not ground.can_ride(Wear(worn.gone), riders):
        gist = gist._replace(unshod=frozenset())
    if worn.winded:
        gist = gist._replace(winded=_SOME_MOUNT if ground.plans_to_force else frozenset())
    return dice.remember(worn, gist)


def _worn(ground: Ground, wear: Wear, harm: Wear, is_rested: bool) -> Wear:
    """The carriers one leg later (ruling 14). What ailed the mounts goes when the last of them does."""
    gone, gave_up = wear.gone | harm.gone, wear.gave_up or harm.gave_up
    if all(carrier.name in gone for carrier in ground.carriers if carrier.kind == "mount"):
        return Wear(gone, unmended=harm.unmended, gave_up=gave_up)
    return Wear(
        gone=gone,
        unshod=(wear.unshod | harm.unshod) - gone,
        unloaded=(wear.unloaded | harm.unloaded) - gone,
        winded=harm.winded if is_rested else harm.winded | wear.winded,
        lame=max(wear.lame - 1, harm.lame),
        unmended=harm.unmended,
        gave_up=gave_up,
        lamed=harm.lamed | wear.lamed if wear.lame > 1 else harm.lamed,
    )
