"""The stages that an AX&X party traveled, the other way round."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from prep.core.played import PlayedTurn
from prep.games.axx.carriers import individuals
from prep.games.axx.ledger import names_in
from prep.games.axx.route import WEAR_KEYS, Route, Stage
from prep.games.bookkeeping import WayHome, kept_keys

_TRUE_BOTH_WAYS = ("road", "beneath", "nights", "wild", "grazing", "threats")
_PRIOR_TRIP = "This is a Prior Trip: mark any stretch that is safe and known with safe."


def way_home(route: Route, turns: Sequence[PlayedTurn], typed: Sequence[Mapping[str, Any]]) -> WayHome:
    last, done = turns[-1].after.part, turns[-1].after.done
    to_go = Fraction() if done is None else route.stages[last].total_miles - done
    places = [route.origin, *map(route.place_after, range(len(route.stages)))]
    stages: list[dict[str, Any]] = []
    for index in range(last, -1, -1):
        stage = route.stages[index]
        keys = kept_keys(typed[index], _TRUE_BOTH_WAYS) | _carriers(route, stage, turns, index == turns[-1].place.part)
        keys |= {"safe": True} if stage.safe is True else {}
        lengths = _lengths(stage, stage.total_miles - (to_go if index == last else 0))
        pieces: list[dict[str, Any]] = [{"name": stage.name, "to": "", **length, **keys} for length in lengths]
        if pieces:
            pieces[-1] |= {"to": places[index], "halt": True if index and route.stages[index - 1].halt else None}
        stages += pieces
    is_in_camp = 0 < to_go < route.stages[last].total_miles
    start = "" if is_in_camp else places[last if to_go else last + 1]
    return WayHome(start, stages, {}, _PRIOR_TRIP, is_in_camp)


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


def _carriers(route: Route, stage: Stage, turns: Sequence[PlayedTurn], is_last: bool) -> dict[str, Any]:
    """A stage's own, but for those that were lost. The beasts of the last stage are now the party's."""
    if stage.carriers is None:
        return {}
    names = {name for turn in turns for name in names_in(turn.days[0], "carriers_lost")}
    lost = {carrier.title for carrier in individuals(route, stage) if carrier.name in names}
    are_the_partys = [carrier for carrier in stage.carriers if is_last and carrier.road == "overland"]
    kept = [
        {key: value for key, value in carrier.given().items() if key not in WEAR_KEYS}
        for carrier in stage.carriers
        if carrier.title not in lost and carrier not in are_the_partys
    ]
    return {} if are_the_partys and not kept else {"carriers": kept}
