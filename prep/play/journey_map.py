"""The map of a route, with all its ways, from the game's drawing of each part."""

from prep.games.game import AnyGame
from prep.layout.route_map import ForkOnMap, Mark, RouteMap, Stretch
from prep.route.forks import AnyGraph
from prep.route.model import Site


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
    return RouteMap(route.title, route.origin, in_order, game.pages.map_legend, marks, starts_in_camp=route.from_camp)


def _named_for_its_way(name: str, way: list[Stretch]) -> tuple[Stretch, ...]:
    """A way's first stretch bears the way's name, unless it has one of its own."""
    return way[0]._replace(name=way[0].name or name), *way[1:]
