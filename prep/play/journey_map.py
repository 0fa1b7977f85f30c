"""The map of a route, with all its ways, from the game's drawing of each part."""

from itertools import pairwise

from prep.games.game import AnyGame
from prep.layout.route_map import ForkOnMap, Mark, RouteMap, Stretch
from prep.route.forks import AnyGraph
from prep.route.model import Route, Site
from prep.route.region_parts import parts_in_region


def numbers_on_map(graph: AnyGraph) -> dict[Site, int]:
    """The itinerary's parts have their index, as its days do, and the parts of the other ways follow."""
    return {site: number for number, site in enumerate(dict.fromkeys([*graph.route.sites, *graph.parts]))}


def route_map(game: AnyGame, graph: AnyGraph) -> RouteMap:
    """The land is drawn from what is public, so that it is the same for everyone. Only the marks may be secret."""
    numbers, public = numbers_on_map(graph), graph.without_secrets()
    stretches = {site: game.pages.stretch(*public.part_at(site))._replace(part=numbers[site]) for site in graph.parts}
    steps: dict[int, Stretch | ForkOnMap] = {
        site.position: each for site, each in stretches.items() if site.way is None
    }
    for fork in graph.forks:
        ways = (_named_for_its_way(way.name, [stretches[site] for site in way.sites]) for way in fork.ways)
        steps[fork.position] = ForkOnMap(tuple(ways))
    marks = tuple(
        Mark("special", numbers[site], to_go, title)
        for site in graph.parts
        for to_go, title in game.pages.specials_on_map(*graph.part_at(site))
    )
    in_order = tuple(steps[position] for position in sorted(steps))
    route = graph.route
    drawn = RouteMap(route.title, route.origin, in_order, game.pages.map_legend, marks, starts_in_camp=route.from_camp)
    return drawn if graph.forks else _on_the_regions_map(drawn, public.route, list(stretches.values()))


def _on_the_regions_map(drawn: RouteMap, route: Route, stretches: list[Stretch]) -> RouteMap:
    """Only if each part starts where the one before it ends. A route that has left that ground has a map of its own."""
    lines = [part.points if part else () for part in parts_in_region(route)]
    if not (route.region and all(line[1:] for line in lines) and all(a[-1] == b[0] for a, b in pairwise(lines))):
        return drawn
    steps = (
        each._replace(points=points, name="" if each.name.startswith("To ") else each.name)
        for each, points in zip(stretches, lines, strict=True)
    )
    return drawn._replace(steps=tuple(steps), region=route.region.map)


def _named_for_its_way(name: str, way: list[Stretch]) -> tuple[Stretch, ...]:
    """A way's first stretch bears the way's name, unless it has one of its own."""
    return way[0]._replace(name=way[0].name or name), *way[1:]
