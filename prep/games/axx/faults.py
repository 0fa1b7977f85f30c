"""What is wrong with an AX&X route that no one key shows by itself."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil

from prep.core.english import count, listing
from prep.core.errors import Fault, KeyPath
from prep.games.axx import tables
from prep.games.axx.ground import Crossing, crossings
from prep.games.axx.override import MOST_MILES
from prep.games.axx.route import ALONG, Route, Stage
from prep.route.model import Overview

MOST_LEGS = 400


def faults(overview: Overview[Route]) -> Iterator[Fault]:
    yield from _vessels_with_no_stage(overview)
    found = [fault for each in overview.parts for fault in _stage_faults(*each)]
    yield from found
    for stages in () if found else map(crossings, overview.itineraries):
        # A lost mount can leave them walking, which must not take them far past the limit either.
        legs = max(_legs(stages, on_foot=False), _legs(stages, on_foot=True) // 2)
        if legs > MOST_LEGS:
            cause = f"this journey is about {legs:,} legs long, and the limit is {MOST_LEGS}."
            yield Fault(("stages",), cause, "Check the miles, or split it into several routes.")


def _vessels_with_no_stage(overview: Overview[Route]) -> Iterator[Fault]:
    """In a region, the party keeps its vessel for a later journey."""
    roads = {route.stages[part].road for route, part in overview.parts}
    for index, carrier in enumerate(overview.route.party.carriers):
        if carrier.road not in (*roads, "overland") and not overview.route.region:
            cause = f"this {carrier.kind} can't travel {listing(sorted(ALONG[road] for road in roads), 'or')}."
            yield Fault(
                ("party", "carriers", index, "kind"), cause, f"Remove it, or add a stage {ALONG[carrier.road]}."
            )


def _legs(stages: Sequence[Crossing], on_foot: bool) -> int:
    legs = Fraction()
    for crossing in stages:
        legs += crossing.days_at(crossing.pace, on_foot=on_foot)
        if crossing.halts:
            legs = Fraction(ceil(legs))
    return int(legs)


def _stage_faults(route: Route, index: int) -> Iterator[Fault]:
    stage, path = route.stages[index], route.part_path(index)
    yield from ground_faults(stage, path)
    if stage.wind == "none" and any(carrier.kind == "ship" for carrier in route.carriers(stage)):
        cause = "a ship makes no way without wind, so this stage can never end."
        yield Fault((*path, "wind"), cause, "Use fair or cross, leave the wind to the dice, or row a galley.")
    for key in ("overrides", "played"):
        for name in (name for name in getattr(stage, key) if not name.isdecimal()):
            cause = f'in AX&X a Special is no turn of its own, so "{name}" is no leg.'
            yield Fault((*path, key), cause, "Use the number of the leg that passes it.")


def ground_faults(stage: Stage, path: KeyPath) -> list[Fault]:
    return list(_length_faults(stage, path)) or list(_special_faults(stage, path))


def _length_faults(stage: Stage, path: KeyPath) -> Iterator[Fault]:
    if not stage.hexes:
        if stage.road == "overland" and not stage.terrain:
            terrains = listing(tables.TERRAIN_NAMES, "or")
            yield Fault(path, "an overland stage needs a terrain.", f"Add terrain: {terrains}.")
        if stage.miles is None:
            yield Fault(path, "this stage has no miles.", "Add miles, or list its hexes.")
    elif stage.road != "overland":
        yield Fault((*path, "hexes"), "hexes are for overland stages.", "Give this stage's miles instead.")
    elif stage.terrain or stage.miles:
        cause = "hexes stand in place of terrain and miles, and this stage has both."
        yield Fault((*path, "hexes"), cause, "Remove either the hexes, or terrain and miles.")
    elif stage.total_miles > MOST_MILES:
        cause = f"these hexes come to more than {MOST_MILES:,} miles."
        yield Fault((*path, "hexes"), cause, "Check hex_miles, or split the stage.")


def _special_faults(stage: Stage, path: KeyPath) -> Iterator[Fault]:
    for index, special in enumerate(stage.specials):
        at = (*path, "specials", index)
        if special.hex and special.mile is not None:
            yield Fault((*at, "hex"), "this Special has both a mile and a hex.", "Remove one of them.")
        elif special.hex and not stage.hexes:
            yield Fault((*at, "hex"), "this stage has no hexes.", "Give the Special a mile instead.")
        elif special.hex and special.hex > len(stage.hexes):
            cause = f"the stage ends with hex {len(stage.hexes)}."
            yield Fault((*at, "hex"), cause, "Count the hexes from the start of this stage.")
        elif stage.mile_of(special) > stage.total_miles:
            cause = f"the stage is only {count(stage.total_miles, 'mile')} long."
            yield Fault((*at, "mile"), cause, "Count the miles from the start of this stage.")
