"""The first steps of the commands that play a route."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from prep.cli.terminal import say
from prep.core.errors import BadInputError, MachineError, Notice, Problem, place
from prep.journey.journey import Journey
from prep.journey.picture import read_map
from prep.journey.route_file import RouteFile, fresh_seed, open_route

T = TypeVar("T")


def each(paths: Iterable[Path], read: Callable[[Path], T]) -> list[T]:
    """Read all the files, so that one run reports what is wrong with every one."""
    found: list[T] = []
    problems: list[Problem] = []
    for path in {path.resolve(): path for path in paths}.values():
        try:
            found.append(read(path))
        except BadInputError as error:
            problems += error.problems
    if problems:
        raise BadInputError(*problems)
    return found


def open_whole(path: Path, on_companion: Callable[[Path], object] = id) -> RouteFile:
    """Open a route, and check the files that it names. `on_companion` hears of each, even if it is at fault."""
    source, problems = open_route(path, on_companion), list[Problem]()
    checks: dict[str, Callable[[], object]] = {
        "map": lambda: read_map(source),
        "framings": lambda: Journey(source, "").own_words,
    }
    for key, check in checks.items():
        try:
            if getattr(source.route, key):
                if not source.archive:
                    on_companion(source.companion_path(key))
                check()
        except BadInputError as error:
            problems += error.problems
    if problems:
        raise BadInputError(*problems)
    return source


def with_seed(source: RouteFile, seed: str) -> RouteFile:
    """Save a seed in the route file, and nothing else."""
    seeded = source.changed({("seed",): seed})
    try:
        seeded.save_over(source)
    except MachineError as error:
        raise MachineError(f"{error} Or add this line to it yourself: seed: {seed}") from None
    return seeded


def begin(source: RouteFile) -> Journey:
    """The file's own journey. A route with no seed is given one first, so that paper and log can't disagree."""
    if not source.route.seed:
        source = with_seed(source, fresh_seed())
        say(f"{source.path} had no seed, so it now has seed: {source.route.seed}")
    return Journey(source, source.route.seed or "")


def report(source: RouteFile, notices: Iterable[Notice]) -> None:
    for notice in notices:
        say(f"{place(source.document.name, source.document.root.line_of(notice.path))}: notice: {notice.text}")
