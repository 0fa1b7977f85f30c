"""Checks, Mishaps, The Beast Falters and encounters. Rulings are numbered as in docs/axx.md.

Each function reads its dice and says what came of them. None changes anything.
"""

from collections.abc import Sequence
from typing import NamedTuple

from prep.core.dice import YES_OR_NO, Dice, Table
from prep.core.fields import Group
from prep.games.axx import tables
from prep.games.axx.carriers import Individual, can_carry
from prep.games.axx.ground import Ground
from prep.games.axx.override import Guide
from prep.games.axx.route import HouseRules
from prep.route.threat_table import Threat


class Setting(NamedTuple):
    """All that a leg's dice are read against. It leaves out miles and marks, so that many legs share one."""

    ground: Ground
    guide: Guide
    pace: str
    aid: bool
    storm: bool
    rides: bool
    company: Group
    """The travelers who are with the party that morning."""
    mounts_needed: int | None
    """For an older format's day: so many mounts carry the party, whatever its size."""
    gone: frozenset[str]
    absent: frozenset[str]
    """Travelers who were lost by name, in folded case."""
    led: frozenset[str]
    """The mounts that a riding party has to spare, and can't ride."""
    may_give_up: bool
    house_rules: HouseRules

    @property
    def check_bonus(self) -> int:
        return self.ground.check_bonus(self.guide, self.pace, self.aid, self.storm)

    @property
    def travelers(self) -> Sequence[str]:
        """Those that a result can fall on."""
        everyone = self.ground.travelers
        present = (name for name in (*everyone, *self.company.names) if name.casefold() not in self.absent)
        return tuple(dict.fromkeys(present)) or everyone

    def can_ride_on(self, mounts: Sequence[Individual]) -> bool:
        return len(mounts) >= self.mounts_needed if self.mounts_needed else can_carry(mounts, self.company.size)

    def mounts(self, also_gone: frozenset[str] = frozenset()) -> list[Individual]:
        """Those that a result can fall on."""
        spared = self.gone | self.led | also_gone
        return [mount for mount in self.ground.mounts if mount.name not in spared]


class Check(NamedTuple):
    """A Check or a save that a player rolls."""

    ability: str
    must_show: int | None
    passed: bool
    natural_one: bool = False


class Meeting(NamedTuple):
    """A roll for a Threat."""

    total: int
    row: Threat | None
    """None where the GM has no table, and the roll is on our list (ruling 17)."""


class Falter(NamedTuple):
    """A roll on The Beast Falters."""

    mount: str
    result: str
    check: Check | None = None
    """To catch a spooked mount, or to cure a sick one."""
    lame_legs: int = 0
    gear_lost: int = 0
    is_shod: bool = False
    is_unloaded: bool = False

    @property
    def days_lost(self) -> tuple[str, ...]:
        return ("cure",) if self.result == "colic_or_fever" and self.check and not self.check.passed else ()

    @property
    def gone(self) -> frozenset[str]:
        return frozenset([self.mount] if self.result == "foundered" else [])

    def by_name(self, ground: Ground) -> "Falter":
        """With its mount as a sentence has it."""
        called = next((mount.called for mount in ground.mounts if mount.name == self.mount), "")
        return self._replace(mount=called or self.mount)


class Mishap(NamedTuple):
    kind: str
    days_lost: tuple[str, ...] = ()
    """The cause of each, beyond the day of the failed Travel Check."""
    check: Check | None = None
    """To ride out a storm, to mend or to cross."""
    second: Check | None = None
    """The road's second Check."""
    falter: Falter | None = None
    meeting: Meeting | None = None
    weakens: str = ""
    """The cause of any Weakened."""
    traveler: str = ""
    """Whom it falls on, if not on everyone."""
    is_unmended: bool = False
    given_up: tuple[Individual, ...] = ()
    """What was given up to turn it aside."""
    is_replaced: bool = False
    lands: bool = False
    """A dead engine sets them down."""

    @property
    def gone(self) -> frozenset[str]:
        if self.given_up and not self.is_replaced:
            return frozenset(carrier.name for carrier in self.given_up)
        return self.falter.gone if self.falter else frozenset()

    @property
    def brings_storm(self) -> bool:
        return self.kind == "weather_turns" and self.check is not None


class Save(NamedTuple):
    """A save at the end of a Forced March."""

    who: str
    """Empty for one save that stands for everyone."""
    check: Check
    falter: Falter | None = None

    @property
    def weakens(self) -> bool:
        return not (self.check.passed or self.falter)


def _check(table: Table[str], ability: str, purpose: str, dice: Dice) -> Check:
    reading = dice.roll(table, purpose)
    return Check(ability, tables.must_show(table), reading == tables.PASSED, reading == tables.NATURAL_ONE)


def travel_check(setting: Setting, purpose: str, dice: Dice) -> Check:
    return _check(tables.travel_check(setting.check_bonus), setting.ground.road.ability, purpose, dice)


def other_check(ability: str, bonus: int, purpose: str, dice: Dice) -> Check:
    """Ruling 4."""
    return _check(tables.other_check(bonus), ability, purpose, dice)


def _guides_check(setting: Setting, ability: str, purpose: str, dice: Dice) -> Check:
    return dice.resolve(other_check, ability, getattr(setting.guide, ability), purpose)


def second_check(setting: Setting, purpose: str, dice: Dice) -> Check:
    return _guides_check(setting, setting.ground.road.second, purpose, dice)


def crew_check(setting: Setting, dice: Dice) -> Check | None:
    """Every storm at sea calls the second Check, however its own Check went (ruling 11)."""
    return second_check(setting, "second", dice) if setting.ground.road_name == "sea" else None


def day_lost_to(check: Check | None, cause: str) -> tuple[str, ...]:
    return (cause,) if check and not check.passed else ()


def meet(ground: Ground, purpose: str, dice: Dice) -> Meeting:
    """Ruling 17."""
    if ground.threats is None:
        return Meeting(dice.look(tables.OUR_THREATS_DIE, purpose), None)
    threat = ground.threats.draw(dice, purpose, at_any_hour=purpose != "not_alone")
    return Meeting(threat.total, threat)


def encounter(ground: Ground, dice: Dice) -> Meeting | None:
    """One day in the wild."""
    return meet(ground, "threat", dice) if dice.roll(tables.ENCOUNTER, "encounter") else None


def mishap(setting: Setting, dice: Dice) -> Mishap:
    ground = setting.ground
    kind = dice.roll(tables.MISHAP, "mishap")
    if given_up := _give_up(setting, dice):
        is_replaced = not ground.overland and dice.pick("replaced", False, YES_OR_NO)  # Ruling 22.
        return Mishap(kind, given_up=given_up, is_replaced=is_replaced)
    match kind:
        case "lost":
            second = second_check(setting, "second", dice) if ground.overland else None
            return Mishap(kind, ("lost", *day_lost_to(second, "second")), second=second)
        case "weather_turns":
            return _weather_turns(setting, dice)
        case "breakdown":
            return _breakdown(setting, dice)
        case "not_alone":
            return Mishap(kind, meeting=meet(ground, "not_alone", dice))
        case "the_ground_turns":
            if dice.pick("go_round", False, YES_OR_NO):
                return Mishap(kind, ("detour",))
            crossing = _guides_check(setting, ground.road.ability, "cross", dice)
            return Mishap(kind, day_lost_to(crossing, "detour"), crossing)
        case "hard_going":
            everyone, present = ground.travelers, setting.travelers
            face = dice.look(len(everyone), "traveler die")
            drawn = next(name for name in (*everyone[face - 1 :], *present) if name in present)
            return Mishap(kind, weakens=kind, traveler=dice.pick("traveler", drawn, present))
    return Mishap(kind)


def _give_up(setting: Setting, dice: Dice) -> tuple[Individual, ...]:
    """One carrier by its name, or all that share a title (ruling 15)."""
    present = [carrier for carrier in setting.ground.movers if carrier.name not in setting.gone]
    if not (setting.may_give_up and present and dice.pick("give_up", False, YES_OR_NO)):
        return ()
    names = list(dict.fromkeys([carrier.name for carrier in present] + [carrier.title for carrier in present]))
    chosen = dice.pick("carrier", names[0], names)
    return tuple(carrier for carrier in present if chosen in (carrier.name, carrier.title))


def _weather_turns(setting: Setting, dice: Dice) -> Mishap:
    kind = "weather_turns"
    if setting.ground.overland:  # Ruling 12.
        if dice.pick("shelter", setting.house_rules.weather == "shelter", YES_OR_NO):
            return Mishap(kind, ("shelter",))
        return Mishap(kind, weakens="weather")
    if setting.storm:  # Ruling 11.
        return Mishap(kind)
    storm = travel_check(setting._replace(storm=True), "storm", dice)
    crew = crew_check(setting, dice)
    return Mishap(kind, (*day_lost_to(storm, "storm"), *day_lost_to(crew, "second")), storm, crew)


def _breakdown(setting: Setting, dice: Dice) -> Mishap:
    """Ruling 13."""
    kind, ground = "breakdown", setting.ground
    if mounts := setting.mounts():
        falter = beast_falters(setting, _named_mount(setting, mounts, dice), dice)
        return Mishap(kind, falter.days_lost, falter=falter)
    if ground.road_name == "air":
        engine = second_check(setting, "second", dice)
        if not engine.passed and dice.pick("land", False, YES_OR_NO):  # Ruling 22.
            return Mishap(kind, second=engine, lands=True)
        return Mishap(kind, day_lost_to(engine, "second"), second=engine)
    mending = _guides_check(setting, ground.road.ability, "mend", dice)
    return Mishap(kind, check=mending, is_unmended=not mending.passed)


def _drawn_mount(setting: Setting, mounts: Sequence[Individual], dice: Dice) -> str:
    """The die counts along all the stage's mounts, and passes over any that a result can't fall on."""
    herd = setting.ground.mounts
    if len(herd) == 1:
        return herd[0].name
    if len({(mount.speed, mount.body, mount.carries) for mount in herd}) == 1:
        face = dice.look(len(herd), "which")
    else:  # The odds must follow a die that chooses among mounts that differ.
        face = dice.roll(Table(range(1, len(herd) + 1)), "which")
    names = {mount.name for mount in mounts}
    return next(mount.name for mount in (*herd[face - 1 :], *herd) if mount.name in names)


def _named_mount(setting: Setting, mounts: Sequence[Individual], dice: Dice) -> str:
    return dice.pick("mount", _drawn_mount(setting, mounts, dice), [mount.name for mount in mounts])


def beast_falters(setting: Setting, mount: str, dice: Dice) -> Falter:
    result = dice.roll(tables.BEAST, "beast")
    match result:
        case "thrown_shoe":
            return Falter(mount, result, is_shod=dice.pick("shod", False, YES_OR_NO))
        case "pulled_up_lame":
            if dice.pick("unload", False, YES_OR_NO):
                return Falter(mount, result, is_unloaded=True)
            return Falter(mount, result, lame_legs=dice.roll(tables.LAME, "lame"))
        case "spooked":
            catch = _guides_check(setting, "dex", "catch", dice)
            return Falter(mount, result, catch, gear_lost=0 if catch.passed else dice.look(tables.GEAR_DIE, "gear"))
        case "colic_or_fever":
            return Falter(mount, result, _guides_check(setting, "wis", "cure", dice))
    return Falter(mount, result)


def forced_march(setting: Setting, earlier: Mishap | None, dice: Dice) -> tuple[Save, ...]:
    """One save for everyone, or else one each, in order, for as many as were rolled (ruling 10)."""
    mounts = setting.mounts(earlier.gone if earlier else frozenset())
    usual = "mounts" if setting.rides else "travelers"
    if not mounts or dice.pick("saves", usual, ("mounts", "travelers")) == "travelers":
        return _travelers_saves(setting, dice)
    rolled = dice.times_rolled("save")
    saves = []
    for mount in mounts[:rolled]:
        check = dice.resolve(other_check, "body", mount.body, "save")
        if check.passed:
            saves.append(Save(mount.name if rolled > 1 else "", check))
            continue
        if rolled > 1:
            name = mount.name
        elif earlier and earlier.falter:  # The `mount` that the log names is the Breakdown's.
            name = _drawn_mount(setting, _still_ridden(setting, mounts, earlier.falter), dice)
        else:
            name = _named_mount(setting, mounts, dice)
        saves.append(Save(name, check, beast_falters(setting, name, dice)))
    return tuple(saves)


def _still_ridden(setting: Setting, mounts: Sequence[Individual], earlier: Falter) -> Sequence[Individual]:
    """A mount that a Breakdown leaves unfit to ride is led for the rest of the day, if a spare can take its place."""
    others = [mount for mount in mounts if mount.name != earlier.mount]
    is_unfit = earlier.is_unloaded or (earlier.result == "thrown_shoe" and not earlier.is_shod)
    return others if is_unfit and setting.can_ride_on(others) else mounts


def _travelers_saves(setting: Setting, dice: Dice) -> tuple[Save, ...]:
    """Only the guide's bonus is known. A guide who isn't named among the travelers saves first."""
    rolled, travelers, guide = dice.times_rolled("save"), setting.travelers, setting.guide
    if rolled == 1:
        return (Save("", dice.resolve(other_check, "body", guide.body, "save")),)
    guide_name = guide.name if guide.name in travelers else travelers[0]
    return tuple(
        Save(name, other_check("body", guide.body if name == guide_name else 0, "save", dice))
        for name in travelers[:rolled]
    )
