"""The search for ways: a region's roads and hexes as a graph, weighed by the days if nothing goes wrong."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import dist

import rustworkx

from prep.core.hexes import Hex, center, hex_numbered, neighbors
from prep.files.edit import as_yaml_scalars
from prep.games.geography import HexStep, Piece, Run
from prep.region.region import Node, Region, Road
from prep.region.spot import Spot, Step
from prep.route.in_region import Link
from prep.route.model import Route

Path = tuple[Step, ...]

ROUNDS, DEARER = 8, 1.5
"""Each search raises the cost of the way that it found, so that the next finds another."""
MOST_RUNS_THROUGH_JUNCTIONS = 60
"""From one stop. Beyond these, each road counts by itself."""
_ONLY_IF_ASKED_FOR = 10
"""For a road out of a junction, which is also in an edge that has the whole leg's days."""
_LONG_ENOUGH = Fraction(72)
"""A step between hexes is weighed as its share of so many miles, since a game may round each leg up."""


class Network:
    def __init__(self, region: Region, party: Route, spot: Spot) -> None:
        """`region` has only what the party may use."""
        self.region, self.spot, self.party = region, spot, party
        self._clock = region.geography.clock(party)
        self._hex_roads: dict[tuple[str, str, str], Road | None] = {}
        self._graph: rustworkx.PyDiGraph[Node | None, int] = rustworkx.PyDiGraph()
        self._nodes: list[Node | None] = [
            None,
            *region.hex_map.terrains,
            *(n for n, p in region.places.items() if not p.hex),
        ]
        self._index = {node: nth for nth, node in enumerate(self._nodes)}
        self._graph.add_nodes_from(self._nodes)
        self._days: list[float] = []
        self._along_roads: dict[int, Path] = {}
        """Both are by an edge's number."""
        self._add_hexes()
        self._add_roads()

    # What a path comes to.

    def end_of(self, step: Step) -> Node:
        link = step.link
        return self._hex(link.end) if link.road is None else self.region.node_of(link.end)

    def _hex(self, number: str) -> Hex:
        cell = hex_numbered(number)
        assert cell
        return cell

    def piece(self, step: Step) -> Piece:
        link = step.link
        road = step.own_road or (self.region.road_of(link) if link.road is not None else self._step_between(link))
        assert road
        shares = (step.start, Fraction(1))
        if link.road is not None and road.link.start != link.start:
            shares = (1 - step.start, Fraction(0))
        return Piece(road.model, road.keys, self.region.geography.miles(road.model), *shares, is_hex=link.road is None)

    def by_stop(self, path: Path) -> list[Path]:
        runs: list[list[Step]] = [[]]
        for step in path:
            runs[-1].append(step)
            if self.end_of(step) in self.region.stops:
                runs.append([])
        return [tuple(run) for run in runs if run]

    def days(self, path: Path, from_the_spot: bool = True) -> Fraction:
        """If nothing goes wrong, with any part of the last."""
        broken_off = self.spot.broken_off if from_the_spot else None
        runs = [
            Run(list(map(self.piece, run)), None if nth else broken_off) for nth, run in enumerate(self.by_stop(path))
        ]
        return self._clock(runs)

    def days_of_step(self, step: Step) -> float:
        """As the search weighs it."""
        if step.link.road is None and (road := self._step_between(step.link)):
            return self._hex_days(road) * float(1 - step.start)
        return float(self.days((step,), from_the_spot=bool(step.start)))

    # The graph.

    def _hex_road(self, terrain: str, line: str, name: str) -> Road | None:
        if (terrain, line, name) not in self._hex_roads:
            geography, road = self.region.geography, None
            if keys := geography.hex_step(
                self.party, HexStep(terrain, line, self.region.keys.hex_miles, self._is_afloat)
            ):
                keys = as_yaml_scalars({**keys, "name": name})
                road = Road(Link("", ""), geography.road_model.model_validate({**keys, "between": ["", ""]}), keys)
            self._hex_roads[terrain, line, name] = road
        return self._hex_roads[terrain, line, name]

    @cached_property
    def _is_afloat(self) -> bool:
        """On a hex of water where there is no place, or on a step to or from one."""
        nodes = [self.spot.node, *(self.end_of(step) for step in self.spot.ways_on if step.link.road is None)]
        on_hexes = (node for node in nodes if isinstance(node, Hex) and not self.spot.place)
        return any(self.region.hex_map.terrains[cell] == "sea" for cell in on_hexes)

    def _step_between(self, link: Link) -> Road | None:
        return self._road_into(self._hex(link.start), self._hex(link.end))

    def _road_into(self, start: Hex, end: Hex) -> Road | None:
        """It has the terrain of the hex that is entered. A step to or from water is by water."""
        terrains, line = self.region.hex_map.terrains, self.region.lines_between.get((start, end))
        terrain = "sea" if terrains[start] == "sea" and not line else terrains[end]
        return self._hex_road(terrain, line.kind, line.name) if line else self._hex_road(terrain, "", "")

    def _hex_days(self, road: Road) -> float:
        share = self.region.keys.hex_miles / _LONG_ENOUGH
        return float(share * self._clock([Run([Piece(road.model, road.keys, _LONG_ENOUGH, is_hex=True)])]))

    def _add_hexes(self) -> None:
        terrains, lines, index = self.region.hex_map.terrains, self.region.lines_between, self._index
        days_by_ground: dict[object, float | None] = {}
        edges: list[tuple[int, int, int]] = []
        for start, here in terrains.items():
            for end in neighbors(start, self.region.keys.hex_layout):
                if there := terrains.get(end):
                    line = lines.get((start, end))
                    ground = here, there, line and line.kind
                    if ground not in days_by_ground:
                        days_by_ground[ground] = (road := self._road_into(start, end)) and self._hex_days(road)
                    if days := days_by_ground[ground]:
                        edges.append((index[start], index[end], len(edges)))
                        self._days.append(days)
        self._graph.add_edges_from(edges)

    def _add_roads(self) -> None:
        """Roads that meet at a junction are one leg, whose days may be fewer than theirs, so it is an edge too."""
        leaving: dict[Node | None, list[Step]] = defaultdict(list)
        leaving[None] = list(self.spot.ways_on)
        for road in self.region.roads:
            for link in [road.link] if road.one_way else [road.link, road.link.reversed()]:
                leaving[self.region.node_of(link.start)].append(Step(link))
        has_every_run = True
        for start, first_steps in list(leaving.items()):
            paths: deque[Path] = deque((step,) for step in first_steps)
            is_a_stop = start in self.region.stops or start == self.spot.node
            spare = MOST_RUNS_THROUGH_JUNCTIONS if is_a_stop else 0
            while paths:
                path = paths.popleft()
                end, passed = self.end_of(path[-1]), [start, *map(self.end_of, path)]
                if len(path) == 1 or end in self.region.stops:
                    self._add_edge(start, path)
                has_every_run &= spare > 0 or not is_a_stop or end in self.region.stops
                if spare > 0 and end not in self.region.stops:
                    onward = [(*path, step) for step in leaving.get(end, ()) if self.end_of(step) not in passed]
                    paths += onward
                    spare -= len(onward)
        for junction in (node for node in leaving if has_every_run and isinstance(node, str)):
            if junction not in self.region.stops and junction != self.spot.node:
                for _, _, edge in self._graph.out_edges(self._index[junction]):
                    self._days[edge] *= _ONLY_IF_ASKED_FOR

    def _add_edge(self, start: Node | None, path: Path) -> None:
        if len(path) == 1 and path[0].link.road is None:
            days = self.days_of_step(path[0])
        else:
            pieces = list(map(self.piece, path))
            run = Run(pieces, self.spot.broken_off if start == self.spot.node else None)
            alone = self._clock([run])
            if alone.denominator > 1:  # To go twice shows whether a halt takes the rest of the day.
                alone = self._clock([run, Run(pieces)]) - self._clock([Run(pieces)])
            days = float(alone)
        self._along_roads[len(self._days)] = path
        self._graph.add_edge(self._index[start], self._index[self.end_of(path[-1])], len(self._days))
        self._days.append(days)

    # Searching.

    def _edges(self, start: int, end: int, days: Sequence[float]) -> list[tuple[int, int, int]] | None:
        if start == end:
            return []
        found = rustworkx.dijkstra_shortest_paths(self._graph, start, end, days.__getitem__)
        return self._cheapest(found[end], days) if end in found else None

    def _cheapest(self, nodes: Iterable[int], days: Sequence[float]) -> list[tuple[int, int, int]]:
        return [(a, b, min(self._graph.get_all_edge_data(a, b), key=days.__getitem__)) for a, b in pairwise(nodes)]

    def _path(self, edges: Sequence[tuple[int, int, int]]) -> Path:
        return tuple(
            step
            for a, b, edge in edges
            for step in self._along_roads.get(edge) or [Step(Link(str(self._nodes[a]), str(self._nodes[b])))]
        )

    def _through(self, stops: Sequence[Node | Road], days: Sequence[float]) -> list[tuple[int, int, int]] | None:
        """The cheapest edges from the spot through each of these in turn. A road may be taken either way."""
        best: dict[int, list[tuple[int, int, int]]] = {self._index[self.spot.node]: []}
        for stop in stops:
            options = (
                self._edges_along(stop) if isinstance(stop, Road) else [(self._index[stop], self._index[stop], None)]
            )
            reached: dict[int, list[tuple[int, int, int]]] = {}
            for entry, exit_, edge in options:
                ways = [
                    [*before, *on] for at, before in best.items() if (on := self._edges(at, entry, days)) is not None
                ]
                if ways:
                    ways = ways if edge is None else [[*way, (entry, exit_, edge)] for way in ways]
                    ways += [reached[exit_]] if exit_ in reached else []
                    reached[exit_] = min(ways, key=lambda edges: sum(days[each] for _, _, each in edges))
            best = reached
        return next(iter(best.values()), None)

    def _edges_along(self, road: Road) -> list[tuple[int, int, int | None]]:
        """For a party in the middle of it, the rest in either direction will do."""
        links = (road.link, road.link.reversed())
        return [
            (
                self._index[None if step.start else self.region.node_of(step.link.start)],
                self._index[self.end_of(step)],
                edge,
            )
            for edge, (step, *others) in self._along_roads.items()
            if step.link in links and not others
        ]

    def several_paths(self, stops: Sequence[Node | Road]) -> list[Path]:
        """From the spot through these. Some may be the same."""
        days, found = list(self._days), list[Path]()
        edges_of: dict[Link, list[int]] = defaultdict(list)
        for edge, path in self._along_roads.items():
            for step in path:
                edges_of[step.link].append(edge)
        for _ in range(ROUNDS):
            if not (edges := self._through(stops, days)):
                break
            found.append(path := self._path(edges))
            dearer = {edge for step in path for edge in edges_of.get(step.link, ())}
            for _, entered, edge in edges:  # A hex is dearer from whichever side it is entered.
                if edge not in self._along_roads:
                    dearer |= {each for _, _, each in self._graph.in_edges(entered) if each not in self._along_roads}
            for edge in dearer:
                days[edge] *= DEARER
        return found

    def paths_from(self, start: Node | None, ends: Iterable[Node], weights: Sequence[float] = ()) -> dict[Node, Path]:
        """The shortest to each of these that there is a way to."""
        weights = weights or self._days
        found = rustworkx.dijkstra_shortest_paths(self._graph, self._index[start], weight_fn=weights.__getitem__)
        reached = (end for end in ends if self._index[end] in found)
        return {end: self._path(self._cheapest(found[self._index[end]], weights)) for end in reached}

    def nearest_stops(self, most: int) -> list[Node]:
        far = rustworkx.dijkstra_shortest_path_lengths(self._graph, self._index[self.spot.node], self._days.__getitem__)
        days = {node: far[at] for node in self.region.stops if (at := self._index[node]) in far}
        return sorted(days, key=lambda node: (days[node], self.region.stops[node]))[:most]

    @cached_property
    def hexes_add_up(self) -> bool:
        """Whether a run of steps between hexes takes the sum of their days."""
        miles = self.region.keys.hex_miles
        alone = ((road, Run([Piece(road.model, road.keys, miles, is_hex=True)])) for road in self.kinds_of_hex_step)
        return all(float(self._clock([run])) == self._hex_days(road) for road, run in alone)

    def weights_on_hexes_alone(self, power: float) -> list[float]:
        """Each step's days to some power. Roads and stops are passed only where there is no other way."""
        raised = {days: days**power for days in set(self._days)}
        weights, shunned = list(map(raised.__getitem__, self._days)), 1000 * max(raised.values())
        into_stops = (edge for stop in self.region.stops for _, _, edge in self._graph.in_edges(self._index[stop]))
        for edge in (*into_stops, *self._along_roads):
            weights[edge] += shunned
        return weights

    def as_the_crow_flies(self, start: Node | None, end: Node | None) -> float:
        """A place that is on no hex counts as next to any."""
        cells = [self.end_of(self.spot.ways_on[0]) if node is None else node for node in (start, end)]
        centers = [center(cell, self.region.keys.hex_layout) for cell in cells if isinstance(cell, Hex)]
        return dist(*centers) if len(centers) == 2 else 0

    def within_reach(self) -> set[Node | None]:
        beyond = rustworkx.descendants(self._graph, self._index[self.spot.node])
        return {self.spot.node, *(self._nodes[at] for at in beyond)}

    @property
    def kinds_of_hex_step(self) -> list[Road]:
        return list(filter(None, self._hex_roads.values()))
