"""The stages that an AX&X party traveled, the other way round."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from prep.games.axx.recount import lost_on
from prep.games.axx.route import WEAR_KEYS, Route, Stage
from prep.games.axx.rules import AxxTurn
from prep.games.bookkeeping import WayHome, kept_keys

_TRUE_BOTH_WAYS = ("road", "beneath", "nights", "wild", "grazing", "threats")
_PRIOR_TRIP = "This is a Prior Trip: mark any stretch that is safe and known with safe."


def way_home(route: Route, turns: Sequence[AxxTurn], typed: Sequence[Mapping[str, Any]]) -> WayHome:
    report = turns[-1].report
    last, to_go = report.move.stage, report.setting.ground.miles(report.move.left)
    places = [route.origin, *map(route.place_after, range(len(route.stages)))]
    stages: list[dict[str, Any]] = []
    for index in range(last, -1, -1):
        stage = route.stages[index]
        keys = kept_keys(typed[index], _TRUE_BOTH_WAYS) | _carriers(stage, turns, index == turns[-1].place.part)
        keys |= {"safe": True} if stage.safe is True else {}
        lengths = _lengths(stage, stage.total_miles - (to_go if index == last else 0))
        pieces: list[dict[str, Any]] = [{"name": stage.name, "to": "", **length, **keys} for length in lengths]
        if pieces:
            pieces[-1] |= {"to": places[index], "halt": True if index and route.stages[index - 1].halt else None}
        stages += pieces
    start = "" if 0 < to_go < route.stages[last].total_miles else places[last if to_go else last + 1]
    return WayHome(start, stages, {}, _PRIOR_TRIP)


def _lengths(stage: Stage, miles: Fraction) -> list[dict[str, Any]]:
    """The way back over a stage's first miles. Part of a hex is a short stage of its own."""
    if not stage.hexes:
        return [{"terrain": stage.terrain, "miles": _typed(miles)}] if miles > 0 else []
    whole, part = divmod(miles, stage.hex_miles)
    lengths: list[dict[str, Any]] = [{"terrain": stage.hexes[whole], "miles": _typed(part)}] if part else []
    if whole:
        hex_miles = _typed(stage.hex_miles) if "hex_miles" in stage.given() else None
        lengths.append({"hexes": ", ".join(reversed(stage.hexes[:whole])), "hex_miles": hex_miles})
    return lengths


def _typed(miles: Fraction) -> str:
    return f"{float(miles):.6f}".rstrip("0").removesuffix(".")


def _carriers(stage: Stage, turns: Sequence[AxxTurn], is_last: bool) -> dict[str, Any]:
    """A stage's own, but for those that were lost. The beasts of the last stage are now the party's."""
    if stage.carriers is None:
        return {}
    lost = {
        carrier.title
        for turn in turns
        for carrier in turn.report.setting.ground.carriers
        if carrier.name in lost_on(turn.report)
    }
    are_the_partys = [carrier for carrier in stage.carriers if is_last and carrier.road == "overland"]
    kept = [
        {key: value for key, value in carrier.given().items() if key not in WEAR_KEYS}
        for carrier in stage.carriers
        if carrier.title not in lost and carrier not in are_the_partys
    ]
    return {} if are_the_partys and not kept else {"carriers": kept}
