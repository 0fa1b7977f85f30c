"""The players' first page, and the Route Card at its top. Forks still to be chosen at have their ways side by side."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Generic, NamedTuple, TypeVar

from prep.core.english import listing
from prep.layout.parts import Below, Block, Cell, Column, Content, Input, Rich, Row, Section, bold, grid, prose
from prep.route.forks import Fork, RouteGraph
from prep.route.model import Route
from prep.route.sheets import TICK, field_name, way_row

R = TypeVar("R", bound=Route)


class RouteCard(NamedTuple, Generic[R]):
    """How a game sets out its parts for the players. Each function is given an itinerary, and parts of it by index."""

    title: str
    columns: Sequence[Column]
    rows: Callable[[R, int], list[Row]]
    length: Callable[[R, Sequence[int]], str]
    """Of some parts together, in words."""
    in_brief: Callable[[R, int], Rich]
    """One part in a narrow column, for where it stands beside others that the party may take instead."""


class PlayersPage(NamedTuple, Generic[R]):
    title: str
    route_card: RouteCard[R]
    blocks: Sequence[Block] = ()
    """After the card: what they settle and declare or, once under way, how things stand."""
    is_brief: bool = False
    """The whole journey takes a few minutes, so the players' file gets the fewest pages."""


def route_card_blocks(graph: RouteGraph[R], card: RouteCard[R]) -> list[Block]:
    open_forks = {fork.position: fork for fork in graph.forks if fork.taken is None}
    choices: list[Block] = [_ways_side_by_side(graph, fork, card) for fork in open_forks.values()]
    if graph.route.item_count == len(open_forks):
        return choices
    rows: list[Row] = []
    for index, site in enumerate(graph.route.sites):
        if site.position not in open_forks:
            rows += card.rows(graph.route, index)
        elif not site.step:
            names = listing([way.name for way in open_forks[site.position].ways], "or")
            rows.append(Row([Cell([bold("The road forks: "), names], span=len(card.columns))]))
    return [Section(card.title, "", [grid(card.columns, rows)]), *choices]


def _ways_side_by_side(graph: RouteGraph[R], fork: Fork, card: RouteCard[R]) -> Section:
    """A column to a way, with a box to tick."""
    by_way: list[list[Content]] = []
    for nth, way in enumerate(fork.ways):
        route = graph.along(graph.choices_with(fork, nth)).route
        parts = [route.sites.index(site) for site in way.sites]
        tick = Input(field_name(TICK, way_row(fork), fork.way_number(nth)), f"Take {way.name}", "tick")
        name: Rich = [tick, bold(way.name), f" · {card.length(route, parts)}"]
        cells = ([*_title(route, part), *card.in_brief(route, part), *_description(route, part)] for part in parts)
        by_way.append([name, *cells])
    columns = [Column(f"Way {fork.way_number(nth)}") for nth in range(len(fork.ways))]
    start = _place_before(graph, fork)
    title = f"Which way from {start}?" if start else "Which way?"
    return Section(title, "tick one", [grid(columns, zip_longest(*by_way))], "whole")


def _place_before(graph: RouteGraph[R], fork: Fork) -> str:
    """Empty if it has no name, or if that depends on another fork."""
    earlier = [site for site in graph.parts if site.position < fork.position]
    if not earlier:
        return graph.route.origin
    return graph.parts[earlier[-1]].to if earlier[-1].way is None else ""


def _title(route: Route, part: int) -> Rich:
    """A way of one part has that part's name already."""
    name = [] if route.identity(part).site.step is None else [bold(f"{route.part_name(part)}. ")]
    return [*name, f"To {end}. "] if (end := route.parts[part].to) else name


def _description(route: Route, part: int) -> Rich:
    description = route.parts[part].description
    return [Below([prose(description)])] if description else []
