"""The odds of each way of a fork, for the GM."""

from collections.abc import Sequence

from prep.core.english import percent
from prep.engine.forecast import covering
from prep.layout.packet import AnyPacket, ForkForecast, WayForecast
from prep.layout.parts import (
    Block,
    Column,
    Content,
    Row,
    Section,
    band,
    bold,
    grid,
    soft,
)


def ways_compared(packet: AnyPacket) -> list[Block]:
    """The odds of the whole journey by each way of each fork that is still ahead."""
    if not packet.forks:
        return []
    first = packet.forks[0].ways[0]
    columns = [Column("Way"), Column("Days", 13, "n"), Column("9 in 10", 15, "n")]
    if packet.has_food:
        columns.append(Column("Rations", 16, "n"))
    if first.hungry is not None:
        columns.append(Column("Hungry", 16, "n"))
    columns += [Column(label, 21, "n") for label in first.dangers]
    rows: list[Sequence[Content] | Row] = []
    for fork in packet.forks:
        if len(packet.forks) > 1:
            rows.append(band(columns, f"The fork at {packet.route.part_noun} {fork.fork.position + 1}"))
        rows += [_odds_row(fork, nth, way, packet.has_food) for nth, way in enumerate(fork.ways)]
    hint = f"for the whole journey: the mean days, and the days{' and rations' * packet.has_food} that cover 9 in 10"
    if len(packet.forks) > 1:
        hint += "; other forks as planned"
    if any(way.odds.trips for fork in packet.forks for way in fork.ways):
        hint += "; sampled"
    return [Section("The ways", hint, [grid(columns, rows, "brief")])]


def _odds_row(fork: ForkForecast, nth: int, way: WayForecast, has_food: bool) -> list[Content]:
    name: list[Content] = [
        [f"{fork.fork.way_number(nth)}\u2002", bold(fork.fork.ways[nth].name), soft(" the plan" if way.is_plan else "")]
    ]
    odds = way.odds
    food: list[Content] = [covering(odds.rations, 0.9), *([] if way.hungry is None else [percent(way.hungry)])]
    return [
        *name,
        f"{odds.mean_days:.1f}",
        covering(odds.days, 0.9),
        *(food if has_food else ()),
        *map(percent, way.dangers.values()),
    ]
