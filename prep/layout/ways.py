"""A fork on paper: its ways side by side for the players, and their odds for the GM."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import TypeVar

from prep.core.english import listing, percent
from prep.engine.forecast import covering
from prep.layout.packet import AnyPacket, ForkOdds, WayOdds
from prep.layout.parts import (
    Below,
    Block,
    Cell,
    Column,
    Content,
    Input,
    Line,
    Rich,
    Row,
    Section,
    band,
    bold,
    grid,
    prose,
    soft,
)
from prep.route.forks import Fork
from prep.route.model import Route
from prep.route.sheets import TICK, field_name, way_row

R = TypeVar("R", bound=Route)


def whereabouts(route: Route, part: int) -> str:
    """For the heading of a part's cards: its number, and which way leads to it."""
    site = route.sites[part]
    number = f"{route.part_noun.title()} {site} of {route.item_count}"
    if way := route.way_of(site):
        return f"{number} · only by {way.name}"
    is_after_a_fork = any(fork.position == site.position - 1 for fork in route.forks)
    return f"{number} · the ways meet again" if is_after_a_fork else number


def signpost(whole: AnyPacket, route: Route, part: int) -> list[Block]:
    """Under the heading of a way's first part, while the party has still to choose."""
    site = route.sites[part]
    fork = next((each.fork for each in whole.forks if each.fork.position == site.position), None)
    if fork is None or site.way is None or site.step:
        return []
    others = [f"{way.name} ({fork.way_number(nth)})" for nth, way in enumerate(fork.ways) if nth != site.way]
    words = f", and not {listing(others, 'or')}."
    if site.position + 1 < route.item_count:
        words += f" At its end, go on with {route.part_noun} {site.position + 2}."
    return [Line("The fork", ["Play this if they take ", bold(fork.ways[site.way].name), words], "own")]


def _open_forks(route: Route) -> dict[int, Fork]:
    """By position, those at which no way is `taken`."""
    return {fork.position: fork for fork in route.forks if fork.taken is None}


def has_settled_parts(route: Route) -> bool:
    """Whether a Route Card would hold anything but forks."""
    return route.item_count > len(_open_forks(route))


def rows_with_forks(route: R, columns: Sequence[Column], rows_of: Callable[[int], list[Row]]) -> list[Row]:
    """The rows of a Route Card, in which a fork that is still to be chosen at is a single line."""
    forks = _open_forks(route)
    rows: list[Row] = []
    for index, site in enumerate(route.sites):
        if site.position not in forks:
            rows += rows_of(index)
        elif not site.step:
            names = listing([way.name for way in forks[site.position].ways], "or")
            rows.append(Row([Cell([bold("The road forks: "), names], span=len(columns))]))
    return rows


def side_by_side(route: R, length: Callable[[R, Sequence[int]], str], facts: Callable[[R, int], Rich]) -> list[Block]:
    """For each open fork, a column to a way, with a box to tick. `length` and `facts` get the route by that way."""
    return [_choice(route, fork, length, facts) for fork in _open_forks(route).values()]


def _choice(
    route: R, fork: Fork, length: Callable[[R, Sequence[int]], str], facts: Callable[[R, int], Rich]
) -> Section:
    by_way: list[list[Content]] = []
    for nth, way in enumerate(fork.ways):
        along = route.along_way(fork, nth)
        parts = [along.sites.index(site) for site in way.parts]
        tick = Input(field_name(TICK, way_row(fork), fork.way_number(nth)), f"Take {way.name}", "tick")
        name: Rich = [tick, bold(way.name), f" · {length(along, parts)}"]
        by_way.append([name, *([*_title(along, part), *facts(along, part), *_story(along, part)] for part in parts)])
    columns = [Column(f"Way {fork.way_number(nth)}") for nth in range(len(fork.ways))]
    earlier = [part for site, part in zip(route.sites, route.parts, strict=True) if site.position < fork.position]
    before = earlier[-1].to if earlier else route.origin
    is_known = before and not any(other.position == fork.position - 1 for other in route.forks)
    title = f"Which way from {before}?" if is_known else "Which way?"
    return Section(title, "tick one", [grid(columns, zip_longest(*by_way))], "whole")


def _title(route: Route, part: int) -> Rich:
    """A way of one part has that part's name already."""
    return [] if route.sites[part].step is None else [bold(f"{route.part_name(part)}. ")]


def _story(route: Route, part: int) -> Rich:
    description = route.parts[part].description
    return [Below([prose(description)])] if description else []


def compared(packet: AnyPacket) -> list[Block]:
    """The odds of the whole journey by each way of each fork that is still ahead."""
    if not packet.forks:
        return []
    first = packet.forks[0].ways[0]
    columns = [Column("Way"), Column("Days", 13, "n"), Column("9 in 10", 15, "n"), Column("Rations", 16, "n")]
    if first.hungry is not None:
        columns.append(Column("Hungry", 16, "n"))
    columns += [Column(label, 21, "n") for label in first.dangers]
    rows: list[Sequence[Content] | Row] = []
    for fork in packet.forks:
        if len(packet.forks) > 1:
            rows.append(band(columns, f"The fork at {packet.route.part_noun} {fork.fork.position + 1}"))
        rows += [_odds_row(fork, nth, way) for nth, way in enumerate(fork.ways)]
    hint = "for the whole journey: the mean days, and the days and rations that cover 9 in 10"
    if len(packet.forks) > 1:
        hint += "; other forks as planned"
    if any(way.odds.trips for fork in packet.forks for way in fork.ways):
        hint += "; sampled"
    return [Section("The ways", hint, [grid(columns, rows, "brief")])]


def _odds_row(fork: ForkOdds, nth: int, way: WayOdds) -> list[Content]:
    name: list[Content] = [
        [f"{fork.fork.way_number(nth)}\u2002", bold(fork.fork.ways[nth].name), soft(" the plan" if way.is_plan else "")]
    ]
    odds = way.odds
    food: list[Content] = [covering(odds.rations, 0.9), *([] if way.hungry is None else [percent(way.hungry)])]
    return [*name, f"{odds.mean_days:.1f}", covering(odds.days, 0.9), *food, *map(percent, way.dangers.values())]
