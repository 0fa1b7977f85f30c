"""Keeps the days of a journey that was played in an older route format, by saying its rulings in today's keys.

In format 1 every stage ended on a whole leg, which also cured whatever ailed a mount. An entry for several beasts
faltered as one. The first mount made the Forced March save even when it was led, and a vessel given up went on.

In format 2 a leg that reached new ground went on for whole miles only. A night went by the ground where its leg began,
boats gave shelter, and a rest was uneventful. A party rode while it had a sound mount each, or all that it began with.
A Count filled on the last day of its leg, even if its own Check had lost that day.
"""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from math import ceil
from typing import Any

from prep.core.errors import KeyPath
from prep.core.fields import Model
from prep.core.rules import TurnPlace
from prep.engine.play import RouteDice
from prep.games.axx import tables
from prep.games.axx.ground import Distance, Ground
from prep.games.axx.leg import COUNT_FILLS_LAST
from prep.games.axx.route import WEAR_KEYS, Carrier, Route
from prep.games.axx.rules import (
    ENTERS_THE_NEXT_STAGE,
    MOUNTS_NEEDED,
    REST_IS_UNEVENTFUL,
    AxxRules,
    Morning,
    Move,
    State,
)
from prep.games.game import OlderRulings, Pins

Changes = dict[KeyPath, object]

_NEWER_OVERRIDES = {
    "guide",
    "which",
    "mount",
    "traveler",
    "land",
    "saves",
    "rested",
    "fresh",
    "healed",
    "walk",
    "replaced",
    "night",
    "progress",
}


def _of_format(route: Route, version: int) -> tuple[Route, Pins]:
    return route, _format_1_pins if version == 1 else _format_2_pins


def _format_2_pins(dice: RouteDice, state: State, place: TurnPlace) -> dict[str, Any]:
    """A turn's own `night` or `progress` stands. Any other pin that bears on its pace must be in `dice` already."""
    assert isinstance(dice.rules, AxxRules)
    rules = dice.rules.at(state)
    ground = rules.crossings[state.stage].stretch_at(state.left, state.wear.gone).ground
    given = dice.for_turn(place).overrides
    pins: dict[str, Any] = {MOUNTS_NEEDED: min(len(ground.mounts), len(ground.travelers))}
    pins[COUNT_FILLS_LAST] = True
    pins["fresh"] = given.get("fresh", False)
    if "night" not in given:
        pins |= {"night": _format_2_night(ground), REST_IS_UNEVENTFUL: True}
    if "progress" not in given:
        report = dice.play_turn(state, place, pins).report
        move = _move_in_whole_miles(rules, state.stage, state.left, report.morning)
        if move and move != report.move:
            pins |= {"progress": str(ground.miles(move.distance)), ENTERS_THE_NEXT_STAGE: True}
    return pins


def _format_2_night(ground: Ground) -> str:
    return ground.stage.nights or (tables.OPEN if ground.terrain and ground.terrain.wild else tables.SHELTERED)


def _move_in_whole_miles(rules: AxxRules, stage: int, left: Distance, morning: Morning) -> Move | None:
    """None for a leg that keeps to one ground or ends at a halt, where nothing was rounded.

    It shares no code with `AxxRules.move`, so that it stays as it is when that ruling is mended.
    """
    setting, reach = morning.setting, morning.reach
    stretch = rules.crossings[stage].stretch_at(left, setting.gone)
    if reach <= left - stretch.ends:
        return None
    mile, share = setting.ground.scale, Fraction(1)
    covered: Distance = 0
    while True:
        share -= Fraction(left - stretch.ends, reach)
        covered, left = covered + left - stretch.ends, stretch.ends
        if not left:
            if rules.crossings[stage].halts:
                return None
            stage += 1
            left = rules.crossings[stage].length
        stretch = rules.crossings[stage].stretch_at(left)
        reach = stretch.ground.distance(morning.wear, setting.pace, None, setting.rides)
        spare = int(share * reach / mile) * mile
        if spare < left - stretch.ends:
            return Move(stage, left - spare, covered + spare)


def _keys_for_format_1(route: Route) -> Changes:
    changes: Changes = {}
    party, stages = route.party, list(route.stages)
    if _keys(carriers := _as_single_carriers(party.carriers, party.travelers.size)) != _keys(party.carriers):
        changes["party", "carriers"] = _keys(carriers)
    for index, stage in enumerate(route.stages):
        if stage.carriers and _keys(carriers := _as_single_carriers(stage.carriers, party.travelers.size)) != _keys(
            stage.carriers
        ):
            changes["stages", index, "carriers"] = _keys(carriers)
    for index, (stage, following) in enumerate(pairwise(stages)):
        if stage.road == following.road == "overland" and not stage.halt:
            changes["stages", index, "halt"] = True
    return changes


def _is_newer_than_format_1(route: Route) -> bool:
    """Some of them, such as `guide` and `feed`, are new only in one place."""
    overrides = [each for stage in route.stages for each in (*stage.overrides.values(), *stage.played.values())]
    carriers = [each for stage in route.stages for each in route.carriers(stage)]
    newer: list[tuple[Sequence[Model], set[str]]] = [
        (route.stages, {"hexes", "halt", "beneath", "specials"}),
        ([route.count] if route.count else [], {"kind", "signs", "description", "filled"}),
        (overrides, _NEWER_OVERRIDES),
        (carriers, {"feed", "carries", *WEAR_KEYS}),
    ]
    return any(model.model_fields_set & keys for models, keys in newer for model in models)


def _keys(carriers: Sequence[Carrier]) -> list[dict[str, Any]]:
    return [carrier.given() for carrier in carriers]


def _as_single_carriers(carriers: Sequence[Carrier], travelers: int) -> tuple[Carrier, ...]:
    """All that share a title become one carrier, which eats for them all. The mounts carry the party between them."""
    titles = [carrier.title for carrier in carriers]
    single, mounts = [], {carrier.title for carrier in carriers if carrier.kind == "mount"}
    for _, run in groupby(sorted(carriers, key=lambda each: titles.index(each.title)), lambda each: each.title):
        alike = list(run)
        keys: dict[str, Any] = {}
        if alike[0].kind == "mount" or alike[0].number > 1:
            keys["number"] = 1
        if alike[0].kind == "mount" and travelers > len(mounts):
            keys["carries"] = ceil(travelers / len(mounts))
        if (feed := sum(each.number * each.feed for each in alike)) != 1 and alike[0].kind in ("mount", "pack"):
            keys["feed"] = feed
        if (slowest := min(each.speed for each in alike)) != alike[0].speed:
            keys["factor"] = slowest
        single.append(Carrier.model_construct(**(alike[0].given() | keys)))
    return tuple(single)


def _format_1_pins(dice: RouteDice, state: State, place: TurnPlace) -> dict[str, Any]:
    assert isinstance(dice.rules, AxxRules)
    mounts = {mount.name for mount in dice.rules.crossings[place.part].grounds[0].mounts}
    pins: dict[str, Any] = {"saves": "mounts", "rested": False, "replaced": True, "which": (1, 1)}
    pins |= {"healed": place.name == "1", "walk": bool(mounts & state.wear.unsound)}
    if state.wear.unshod:
        pins["shod"] = False
    if save := dice.for_turn(place).overrides.get("save"):
        pins["save"] = save[:1]
    return _format_2_pins(dice, state, place) | pins


OLDER_RULINGS = OlderRulings(_is_newer_than_format_1, _keys_for_format_1, _of_format)
