"""What is wrong with an AX&X route that no one key shows by itself."""

from collections.abc import Iterator, Sequence
from math import ceil

from prep.core.english import listing
from prep.core.errors import Fault
from prep.games.axx import tables
from prep.games.axx.ground import Ground, Wear, grounds
from prep.games.axx.route import ALONG, Route

MOST_LEGS = 400


def faults(route: Route) -> Iterator[Fault]:
    roads = {stage.road for stage in route.stages}
    for index, carrier in enumerate(route.party.carriers):
        if carrier.road not in (*roads, "overland"):
            cause = f"this {carrier.kind} can't travel {listing(sorted(ALONG[road] for road in roads), 'or')}."
            yield Fault(
                ("party", "carriers", index, "kind"), cause, f"Remove it, or add a stage {ALONG[carrier.road]}."
            )
    found = list(_stage_faults(route))
    yield from found
    if not found:
        stages = grounds(route)
        # A lost mount can leave them walking, which must not take them far past the limit either.
        legs = max(_legs(stages, Wear()), _legs(stages, Wear(walking=True)) // 2)
        if legs > MOST_LEGS:
            cause = f"this journey is about {legs:,} legs long, and the limit is {MOST_LEGS}."
            yield Fault(("stages",), cause, "Check the miles, or split it into several routes.")


def _legs(stages: Sequence[Ground], wear: Wear) -> int:
    return sum(
        ceil(ground.length / ground.movement(wear, ground.pace, ground.stage.wind).distance) for ground in stages
    )


def _stage_faults(route: Route) -> Iterator[Fault]:
    for index, stage in enumerate(route.stages):
        if stage.road == "overland" and not stage.terrain:
            terrains = listing(tables.TERRAIN_NAMES, "or")
            yield Fault(("stages", index), "an overland stage needs a terrain.", f"Add terrain: {terrains}.")
        if stage.wind == "none" and any(carrier.kind == "ship" for carrier in route.carriers(stage)):
            cause = "a ship makes no way without wind, so this stage can never end."
            yield Fault(
                ("stages", index, "wind"), cause, "Use fair or cross, leave the wind to the dice, or row a galley."
            )
        for key in ("overrides", "played"):
            for name in (name for name in getattr(stage, key) if not name.isdecimal()):
                yield Fault(
                    ("stages", index, key), f'AX&X has no Specials, so "{name}" is no leg.', "Use a leg number."
                )
