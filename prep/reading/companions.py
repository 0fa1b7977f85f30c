"""The other files that a route names: its map, its framings and its Threat tables."""

from typing import NamedTuple

from prep.core.english import fingerprint
from prep.core.errors import KeyPath
from prep.route.forks import AnyGraph
from prep.route.threats import Threats


class Companion(NamedTuple):
    role: str
    """`map`, `framings`, or `threats-1` and so on. An archive's record lists its attachments by these."""
    name: str
    """As the route gives it, from the route's folder."""
    key: KeyPath
    """Where the route first names it."""

    @property
    def is_table(self) -> bool:
        return self.role.startswith("threats")


def companions(graph: AnyGraph) -> list[Companion]:
    """Each file once. `RouteFile.companion(role, limit)` reads one, from the folder or from the archive."""
    route = graph.route
    own = [Companion(key, name, (key,)) for key, name in (("map", route.map), ("framings", route.framings)) if name]
    tables: dict[str, Companion] = {}
    for key, threats in threats_keys(graph).items():
        if threats.file:
            tables.setdefault(threats.file, Companion(f"threats-{len(tables) + 1}", threats.file, key))
    for key, threats in threats_keys(graph).items():
        for name in threats.linked:
            tables.setdefault(name, linked_file(name, key))
    return [*own, *tables.values()]


def linked_file(name: str, key: KeyPath) -> Companion:
    """One that only a table names. Its role is known before the other tables are read."""
    return Companion(f"threats-{fingerprint(name)}", name, key)


def threats_keys(graph: AnyGraph) -> dict[KeyPath, Threats]:
    """The route's `threats`, and each part's."""
    route = graph.route
    keys: dict[KeyPath, Threats | None] = {("threats",): route.threats}
    keys |= {(*site.path(route.parts_key), "threats"): part.threats for site, part in graph.parts.items()}
    return {key: threats for key, threats in keys.items() if threats}
