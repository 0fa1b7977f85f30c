"""The AX&X cards as plain data: every leg that a stage may need, with each way that its dice can go.

The pace, Aid and every d20 are the players', and come after the packet is printed. So a card's Mishap, Beast results
and encounters never depend on them. Only the marks that show the plan do.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil
from typing import Any, NamedTuple

from prep.core.rules import TurnPlace
from prep.engine.keyed import KeyedDice
from prep.engine.play import RouteDice
from prep.games.axx import mishaps, tables
from prep.games.axx.carriers import Individual, Wear
from prep.games.axx.ground import Crossing, Ground
from prep.games.axx.mishaps import Check, Falter, Meeting, Mishap, Save
from prep.games.axx.route import Route
from prep.games.axx.rules import AxxRules, AxxTurn, Morning
from prep.games.axx.schedule import Schedule, Whereabouts, schedules
from prep.route.threat_table import Threat, ThreatTable

MOST_RESERVE_LEGS = 14
"""In a whole journey. A party that needs more has time to print again."""
MOST_FAILED_SAVES = 4
"""A card has a Beast result ready for so many mounts."""

PLAYERS_DICE = ("check", "second", "storm", "mend", "cross", "save", "catch", "cure", "count_check")
_NO_SHORT_CUTS = dict.fromkeys(("give_up", "go_round", "shod", "unload", "healed", "land", "walk"), False)
_WORST = {**dict.fromkeys(PLAYERS_DICE, 1), **_NO_SHORT_CUTS, "catch": (1, 1), "cure": (1, 1), "shelter": True}
"""The way through a leg that rolls every die, and takes the most days."""
_BEST = {**dict.fromkeys(PLAYERS_DICE, 20), **_NO_SHORT_CUTS}

ByColumn = Mapping[str, Meeting]
"""A roll for a Threat, on each of the GM's tables that the leg may use. The key is empty if there is one table."""


class Branches(NamedTuple):
    """What waits on a leg that takes a Travel Check."""

    crew: Check | None
    mishap: Mishap
    """With each of its Checks failed."""
    not_alone: ByColumn
    march: Save | None
    """A failed save on a Forced March. None where the march can't be forced."""
    march_after_mishap: Save | None
    """The same after a Breakdown has used the first Beast die."""
    falters: Sequence[Falter]
    """The leg's Beast dice in order, one for each mount that may fail its save and one for a Breakdown."""
    encounters: Mapping[int, ByColumn]
    """By the leg's day, from 0, for as many as it could take."""
    pins: frozenset[str]
    """The GM's override keys that decide any of these."""


class LegCard(NamedTuple):
    place: TurnPlace
    morning: Morning
    """For a party with nothing amiss."""
    whereabouts: Whereabouts
    branches: Branches | None
    """None for a leg that is becalmed or waved through."""
    waiting_mishap: str | None
    """The subject of its words. A leg that only an override waves through still has one."""
    turn: AxxTurn | None
    """What the run makes of it, if the run gets that far."""
    travelers: int
    """How many there are that morning."""
    retell: int
    text: str
    """The GM's own framing, which stands for both branches."""
    note: str

    @property
    def ground(self) -> Ground:
        return self.morning.setting.ground

    def mount_at_risk(self, spared: frozenset[str]) -> Individual | None:
        """The one that its Breakdown falls on, if it has one. The die passes on from those that are `spared`."""
        if not (self.branches and (falter := self.branches.mishap.falter)):
            return None
        herd = self.ground.mounts
        drawn = [mount.name for mount in herd].index(falter.mount)
        return next((mount for mount in (*herd[drawn:], *herd) if mount.name not in spared), herd[drawn])


class StageCards(NamedTuple):
    crossing: Crossing
    key: str
    """What its dice hang on, and so its words."""
    likely: list[LegCard]
    """As many as a Steady pace takes."""
    reserve: list[LegCard]
    overflow: list[LegCard]
    """Legs past the last in reserve, for a run that is longer still."""

    @property
    def legs(self) -> list[LegCard]:
        return [*self.likely, *self.reserve, *self.overflow]


class Cards(NamedTuple):
    route: Route
    stages: list[StageCards]
    key: str
    """What the words that belong to no one stage hang on."""

    def card_at(self, place: TurnPlace) -> LegCard:
        return self.stages[place.part].legs[int(place.name) - 1]

    def threats_rolled(self) -> Iterator[Threat]:
        for branches in (card.branches for stage in self.stages for card in stage.legs if card.branches):
            for by_column in (branches.not_alone, *branches.encounters.values()):
                yield from (meeting.row for meeting in by_column.values() if meeting.row)


def cards(route: Route, dice: RouteDice, turns: Sequence[AxxTurn]) -> Cards:
    rules = AxxRules(route, turns[-1].before.bought, turns[-1].before.ticked)
    stages = schedules(rules.crossings)
    reserves = _reserve_legs(stages, dice)
    by_stage = [_stage_cards(rules, *each, dice, turns) for each in zip(stages, reserves, strict=True)]
    return Cards(rules.route, by_stage, dice.route_key)


def keys_used_on_cards(cards: Cards) -> dict[TurnPlace, frozenset[str]]:
    return {card.place: card.branches.pins for stage in cards.stages for card in stage.legs if card.branches}


def _reserve_legs(stages: Sequence[Schedule], dice: RouteDice) -> list[int]:
    """For each stage, enough for a Cautious pace or for bad luck with every Check, and one to spare."""

    def legs_with(forced: Mapping[str, Any]) -> Counter[int]:
        return Counter(turn.place.part for turn in dice.play_journey(lambda state, place: forced))

    slowest = legs_with({**_BEST, "pace": "cautious"}) | legs_with({**_WORST, "pace": "steady"})
    wanted = [max(slowest[each.crossing.index] - each.usual_legs, 0) + 1 for each in stages]
    return [ceil(legs * MOST_RESERVE_LEGS / max(sum(wanted), MOST_RESERVE_LEGS)) for legs in wanted]


def _stage_cards(
    rules: AxxRules, schedule: Schedule, reserve: int, dice: RouteDice, turns: Sequence[AxxTurn]
) -> StageCards:
    crossing = schedule.crossing
    run = [turn for turn in turns if turn.place.part == crossing.index]
    likely, in_all = schedule.usual_legs, schedule.usual_legs + reserve
    has_no_vessel = (
        bool(run) and run[-1].report.setting.ground.name != crossing.grounds[0].name and bool(crossing.vessels)
    )
    # Without its vessel a party is slower than the reserve allows for, and may be Cautious as well.
    needed = 2 * len(run) if has_no_vessel else len(run)
    if crossing.pace == "cautious":  # The reserve allows for that pace or for bad luck, and not for both.
        needed += ceil(len(run) / 3)
    legs = [_card(rules, schedule, number, dice, run) for number in range(1, max(in_all, needed) + 1)]
    return StageCards(crossing, dice.keys[crossing.index], legs[:likely], legs[likely:in_all], legs[in_all:])


def _card(rules: AxxRules, schedule: Schedule, number: int, dice: RouteDice, run: Sequence[AxxTurn]) -> LegCard:
    crossing, place = schedule.crossing, TurnPlace(schedule.crossing.index, str(number))
    turn = run[number - 1] if number <= len(run) else None
    latest = turn or (run[-1] if run else None)
    guide = latest.report.morning.new_guide if latest else None
    absent = latest.before.absent if latest else frozenset()
    travelers = latest.before.travelers if latest else None
    vessels_gone = crossing.vessels & latest.before.wear.gone if latest else frozenset()

    whereabouts = schedule.whereabouts(number)
    if crossing.without_vessel and vessels_gone == crossing.vessels:
        whereabouts = Whereabouts(crossing.without_vessel, (crossing.without_vessel,))
    own_dice = dice.for_turn(place, _NO_SHORT_CUTS)
    company = travelers or rules.route.party.travelers
    if latest:  # A leg that was played before a tick keeps the pace and the Aid that it had.
        rules = rules.with_changes(rules.bought, latest.before.ticked)
        crossing = rules.crossings[crossing.index]
    morning = rules.morning(crossing, whereabouts.usual, number, Wear(vessels_gone), guide, absent, company, own_dice)
    has_check = morning.reach and not morning.is_waved
    is_waved_here = morning.is_waved and not crossing.is_safe(number)
    given = own_dice.overrides
    return LegCard(
        place=place,
        morning=morning,
        whereabouts=whereabouts,
        branches=_branches(morning, whereabouts, rules.full > 0, dice, place) if has_check else None,
        waiting_mishap=own_dice.roll(tables.MISHAP, "mishap") if has_check or is_waved_here else None,
        turn=turn,
        travelers=company.size,
        retell=given.get("retell", 0),
        text=given.get("text", ""),
        note=given.get("note", ""),
    )


def _branches(
    morning: Morning, whereabouts: Whereabouts, has_count: bool, dice: RouteDice, place: TurnPlace
) -> Branches:
    setting, ground = morning.setting, morning.setting.ground
    thrown: list[KeyedDice] = []

    def fresh_dice(forced: Mapping[str, Any] = {}) -> KeyedDice:
        thrown.append(dice.for_turn(place, forced))
        return thrown[-1]

    failing = fresh_dice(_WORST)
    crew = mishaps.crew_check(setting, failing) if setting.storm else None
    mishap = mishaps.mishap(setting, failing)

    march = after_mishap = None
    if ground.can_force(morning.wear, morning.wind):
        (march,) = mishaps.forced_march(setting, None, fresh_dice(_WORST))
        if mishap.falter:
            (after_mishap,) = mishaps.forced_march(setting, mishap, failing)
    beast_dice = dice.for_turn(place, _WORST)
    for_the_breakdown = 1 if mishap.falter else 0
    every_falter = [
        mishaps.beast_falters(setting, "", beast_dice) for _ in range(len(ground.mounts) + for_the_breakdown)
    ]
    falters = every_falter[: MOST_FAILED_SAVES + for_the_breakdown]

    # Every mount may fail its save, and each that falls sick may cost a day.
    lost_to_the_march = sum(each.result == "colic_or_fever" for each in every_falter[for_the_breakdown:])
    most_days = 2 + len(mishap.days_lost) + lost_to_the_march + (1 if has_count else 0)
    by_table = _one_for_each_table(whereabouts.possible)
    not_alone = {}
    if mishap.meeting:
        not_alone = {name: mishaps.meet(each, "not_alone", fresh_dice()) for name, each in by_table.items()}
    in_the_wild = _one_for_each_table([each for each in whereabouts.possible if each.wild])
    encounters = _encounters(in_the_wild, most_days, fresh_dice)
    pins = frozenset(key for each in thrown for key in each.used if key not in _WORST)
    return Branches(crew, mishap, not_alone, march, after_mishap, falters, encounters, pins)


def _one_for_each_table(grounds: Sequence[Ground]) -> dict[str, Ground]:
    by_table: dict[ThreatTable | None, Ground] = {ground.threats: ground for ground in grounds}
    return {ground.name if len(by_table) > 1 else "": ground for ground in by_table.values()}


def _encounters(grounds: Mapping[str, Ground], days: int, fresh_dice: Callable[[], KeyedDice]) -> dict[int, ByColumn]:
    found: dict[int, dict[str, Meeting]] = {}
    for name, ground in grounds.items():
        own_dice = fresh_dice()
        for day in range(days):
            if meeting := mishaps.encounter(ground, own_dice):
                found.setdefault(day, {})[name] = meeting
    return dict(found)
