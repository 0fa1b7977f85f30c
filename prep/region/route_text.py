"""The next journey of a campaign, written as an ordinary route file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from prep.campaign.next_route import company_text, with_ranges
from prep.core import command_line
from prep.core.english import fingerprint, printable
from prep.core.errors import BadInputError, KeyPath, Problem
from prep.files.document import Document
from prep.files.edit import dump
from prep.files.tree import Node
from prep.games.bookkeeping import kept_keys, without_blanks
from prep.games.geography import NO_KEYS, Keys
from prep.reading.log_text import as_a_line
from prep.reading.map_picture import read_map
from prep.reading.own_words import own_words_of
from prep.reading.route_file import RouteFile, read_route
from prep.region.region import Region, Road
from prep.route.in_region import InRegion

_HEADING = ("version", "system", "title", "from", "from_camp", "seed", "paper")
_COMMENTS = {
    "cast": "Those who live on this way, those not yet met, and foes.",
    "scenes": "They have not been played yet.",
    "memory": "What the players have heard so far. It is secret.",
}
_REGION_COMMENT = "# The date, the map and the ground that was covered. Leave it alone.\n"


def route_text(region: Region, keys: Keys, written: InRegion, lapsed: Keys = NO_KEYS) -> str:
    parts_key = region.game.file.model.parts_key
    in_order = kept_keys(keys, ("party", "supplies", *keys))
    company = {key: value for key, value in in_order.items() if key not in (*_HEADING, *_COMMENTS, parts_key)}
    blocks = [
        f"# Edit it as you would any route. {command_line.HOW_TO_PRINT_THIS_FILE}\n"
        + dump(without_blanks({key: keys.get(key) for key in _HEADING}), flow=False),
        company_text(company, "As they set out."),
        *(
            f"# It ended when they arrived. To run it on, remove the #.\n{_as_a_comment(key, lapsed[key])}"
            for key in lapsed
        ),
        with_ranges(dump({parts_key: keys[parts_key]}, flow=False)),
        *(
            f"# {comment}\n{dump({key: keys[key]}, flow=False if key == 'scenes' else None)}"
            for key, comment in _COMMENTS.items()
            if keys.get(key)
        ),
    ]
    text = "\n".join([*blocks, _REGION_COMMENT])
    return f"{text}region: |\n  {as_a_line(written._replace(as_written=fingerprint(text)))}\n"


def _as_a_comment(key: str, value: object) -> str:
    return f"# {key}: {dump(value, flow=True)}"


def is_as_written(source: RouteFile) -> bool:
    above, _, key = source.document.text.rpartition("region: |\n")
    return bool(source.route.region and source.route.region.as_written == fingerprint(above) and key.count("\n") == 1)


def read_as_a_route(region: Region, path: Path, text: str, roads: Sequence[Road | None]) -> RouteFile:
    """With all that it names. The file isn't there yet, so whatever is wrong with it is laid at the region's door."""
    document = Document.read(str(path), text.encode())
    try:
        source = read_route(path, document, printable(path.stem))
        own_words_of(source)
        read_map(source)
    except BadInputError as error:
        problems = [_in_the_region(region, document, problem, roads) for problem in error.problems]
        raise BadInputError(*dict.fromkeys(problems)) from None
    return source


def _in_the_region(region: Region, route: Document, problem: Problem, roads: Sequence[Road | None]) -> Problem:
    """At the same key, or at that key of the part's road."""
    if problem.file != route.name:
        return problem

    def key_above(node: Node) -> str:
        return next((key for key in reversed(node.keys) if node.keys[key].line <= (problem.line or 0)), "")

    path: KeyPath = (key_above(route.root),)
    if path == (region.game.file.model.parts_key,):
        parts: Any = route.root.value
        listed = [part for part in parts[path[0]].value if part.line <= (problem.line or 0)]
        road = roads[len(listed) - 1] if listed else None
        path = ("hexes",) if road is None or road.entry is None else ("roads", road.entry, key_above(listed[-1]))
    return problem._replace(file=region.document.name, line=region.document.root.line_of(path))
