"""One leg from its Travel Check to its last night. Rulings are numbered as in docs/axx.md."""

from typing import NamedTuple

from prep.core.dice import YES_OR_NO, Dice, Table
from prep.games.axx import tables
from prep.games.axx.ground import Ground, Wear
from prep.games.axx.route import Carrier
from prep.games.axx.tables import NATURAL_ONE, PASSED


class Beat(NamedTuple):
    """One thing that happened on a leg, for the pages."""

    kind: str
    value: str | int = 0


class Test(NamedTuple):
    """A Check or a save that a player rolls, for the pages. `purpose` is the key of its die."""

    purpose: str
    ability: str
    must_show: int | None
    passed: bool


class Setting(NamedTuple):
    """All that a leg's dice are read against. It leaves out miles and marks, so that many legs share one."""

    ground: Ground
    pace: str
    aid: bool
    storm: bool
    carriers: tuple[Carrier, ...]
    may_give_up: bool
    shelters: bool
    count_rule: str | None


class Outcome(NamedTuple):
    days_lost: int = 0
    marks: int = 0
    """Not counting the leg's own night."""
    harm: Wear = Wear()
    """What this leg alone does to the carriers."""
    events: frozenset[str] = frozenset()


def travel(setting: Setting, dice: Dice) -> Outcome:
    """A leg that takes a Travel Check."""
    return _Leg(setting, dice).travel()


def count_fills(setting: Setting, dice: Dice) -> Outcome:
    """The road's second Check, which a full Count calls for (ruling 7)."""
    leg = _Leg(setting, dice)
    leg.events.add("count_fills")
    dice.tell(Beat("count_fills"))
    leg.second_check("count_check")
    leg.encounters(leg.days_lost)
    return Outcome(leg.days_lost, events=frozenset(leg.events))


class _Leg:
    """The running totals of one leg, while its dice are read."""

    def __init__(self, setting: Setting, dice: Dice) -> None:
        self.setting, self.ground, self.dice = setting, setting.ground, dice
        self.days_lost = self.natural_ones = self.detours = 0
        self.harm = Wear()
        self.events: set[str] = set()

    def travel(self) -> Outcome:
        setting = self.setting
        passed = self.travel_check("check", setting.storm)
        if not passed:
            self.lose_day("check")
        if setting.storm:
            self.storm()
        elif passed:
            self.events.add("clean")
        if not passed:
            self.mishap()
        lost_to_the_check = self.days_lost
        if setting.pace == "forced_march":
            self.forced_march()
        marks = self.marks(not passed, lost_to_the_check)
        self.encounters(1 + self.days_lost)
        return Outcome(self.days_lost, marks, self.harm, frozenset(self.events))

    def marks(self, failed: bool, lost_to_the_check: int) -> int:
        """Ruling 5. Going round, and a night lost to anything but the Check, count under every rule."""
        nights = self.ground.open_nights
        others = self.detours + (self.days_lost - lost_to_the_check) * nights
        match self.setting.count_rule:
            case "once":
                return others + failed
            case "stacked":
                return others + failed + self.natural_ones + lost_to_the_check * nights
            case "natural_one":
                return others + self.natural_ones
        return 0

    def test(self, purpose: str, ability: str, table: Table[str]) -> str:
        reading = self.dice.roll(table, purpose)
        self.dice.tell(Test(purpose, ability, tables.must_show(table), reading == PASSED))
        return reading

    def travel_check(self, purpose: str, storm: bool) -> bool:
        table = self.ground.travel_check(self.setting.pace, self.setting.aid, storm)
        reading = self.test(purpose, self.ground.road.ability, table)
        self.natural_ones += reading == NATURAL_ONE
        return reading == PASSED

    def passes(self, purpose: str, ability: str) -> bool:
        """Ruling 4."""
        return self.test(purpose, ability, tables.other_check(self.ground.bonus(ability))) == PASSED

    def second_check(self, purpose: str = "second") -> None:
        if not self.passes(purpose, self.ground.road.second):
            self.lose_day(purpose)

    def lose_day(self, cause: str) -> None:
        """Ruling 3."""
        self.days_lost += 1
        self.events.add("delay")
        self.dice.tell(Beat("day_lost", cause))

    def weaken(self, cause: str) -> None:
        """Ruling 18."""
        self.events.add("weakened")
        self.dice.tell(Beat("weakened", cause))

    def storm(self) -> None:
        """Ruling 11: every storm at sea calls the CHA Check, however its own Check went."""
        self.events.add("storm")
        self.dice.tell(Beat("storm"))
        if self.ground.stage.road == "sea":
            self.second_check()

    def threat(self, purpose: str) -> None:
        """Ruling 17."""
        table = self.ground.threats
        self.events.add("threat")
        self.dice.tell(Beat("threat", table.roll(self.dice, purpose) if table else 0))

    def encounters(self, days: int) -> None:
        for _ in range(days if self.ground.wild else 0):
            met = self.dice.roll(tables.ENCOUNTER, "encounter")
            self.dice.tell(Beat("encounter", met))
            if met:
                self.events.add("encounter")
                self.threat("threat")

    def mishap(self) -> None:
        dice, ground = self.dice, self.ground
        mishap = dice.roll(tables.MISHAP, "mishap")
        self.events.add(mishap)
        dice.tell(Beat("mishap", mishap))
        if self.setting.may_give_up and self.setting.carriers and dice.pick("give_up", False, YES_OR_NO):  # Ruling 15.
            titles = [carrier.title for carrier in self.setting.carriers]
            title = dice.pick("carrier", titles[0], titles)
            self.harm = Wear(gone=frozenset({title}), gave_up=True)
            dice.tell(Beat("gave_up", title))
            return
        match mishap:
            case "lost":
                self.lose_day("lost")
                if ground.overland:
                    self.second_check()
            case "weather_turns":
                self.weather_turns()
            case "breakdown":
                self.breakdown()
            case "not_alone":
                self.threat("not_alone")
            case "the_ground_turns":
                if dice.pick("go_round", False, YES_OR_NO) or not self.passes("cross", ground.road.ability):
                    self.detours += 1
                    self.lose_day("detour")
            case "spoiled_stores":
                self.events.add("rations_lost")
            case "hard_going":
                self.weaken("hard_going")

    def weather_turns(self) -> None:
        if not self.ground.overland:  # Ruling 11.
            if not self.setting.storm:
                if not self.travel_check("storm", storm=True):
                    self.lose_day("storm")
                self.storm()
        elif self.dice.pick("shelter", self.setting.shelters, YES_OR_NO):  # Ruling 12.
            self.lose_day("shelter")
        else:
            self.weaken("weather")

    def mount(self) -> Carrier | None:
        mounts = (c for c in self.setting.carriers if c.kind == "mount" and c.title not in self.harm.gone)
        return next(mounts, None)

    def breakdown(self) -> None:
        """Ruling 13."""
        if mount := self.mount():
            self.beast_falters(mount)
        elif self.ground.stage.road == "air":
            self.second_check()
        elif not self.passes("mend", self.ground.road.ability):
            self.harm = self.harm._replace(unmended=True)

    def forced_march(self) -> None:
        """Ruling 10."""
        mount = self.mount()
        bonus = mount.body if mount else self.ground.bonus("body")
        if self.test("save", "body", tables.other_check(bonus)) == PASSED:
            return
        if mount:
            self.beast_falters(mount)
        else:
            self.weaken("forced_march")

    def beast_falters(self, mount: Carrier) -> None:
        """Ruling 14."""
        dice, harm = self.dice, self.harm
        result = dice.roll(tables.BEAST, "beast")
        self.events.add("beast_falters")
        dice.tell(Beat("beast", result))
        match result:
            case "thrown_shoe" if not dice.pick("shod", False, YES_OR_NO):
                self.harm = harm._replace(walking=True)
            case "pulled_up_lame" if dice.pick("unload", False, YES_OR_NO):
                self.harm = harm._replace(walking=True)
            case "pulled_up_lame":
                legs = dice.roll(tables.LAME, "lame")
                dice.tell(Beat("lame", legs))
                self.harm = harm._replace(lame=max(legs, harm.lame))
            case "spooked" if not self.passes("catch", "dex"):
                dice.tell(Beat("gear", dice.look(4, "gear")))
            case "winded":
                self.harm = harm._replace(winded=True)
            case "colic_or_fever" if not self.passes("cure", "wis"):
                self.lose_day("cure")
            case "foundered":
                self.harm = harm._replace(gone=harm.gone | {mount.title})
