"""The first steps with a route: checking the files that it names, and settling its seed."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from prep.core.errors import BadInputError, MachineError, Notice, Problem, Tell, place, refusal
from prep.core.fields import shown
from prep.core.route import read_seed
from prep.files import disk
from prep.journey.journey import Journey, Outlook
from prep.journey.notices import notices
from prep.journey.own_words import own_words_of
from prep.journey.picture import read_map
from prep.journey.route_file import RouteFile, fresh_seed, open_route

T = TypeVar("T")


def each(paths: Iterable[Path], read: Callable[[Path], T]) -> list[T]:
    """Read all the files, so that one run reports what is wrong with every one."""
    found: list[T] = []
    problems: list[Problem] = []
    for path in {disk.real_path(path): path for path in paths}.values():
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
        "framings": lambda: own_words_of(source),
    }
    for key, check in checks.items():
        try:
            if getattr(source.route, key) and not source.archive:
                on_companion(source.companion_path(key))
            check()
        except BadInputError as error:
            problems += error.problems
    if problems:
        raise BadInputError(*problems)
    return source


def seeded(source: RouteFile, tell: Tell) -> RouteFile:
    """A route with no seed is given one, so that paper and log can't disagree."""
    if source.route.seed:
        return source
    try:
        source = _with_seed(source, fresh_seed())
    except BadInputError:
        # Another run may have got there first, and then its seed stands.
        if not (latest := open_whole(source.disk_path)).route.seed:
            raise
        return latest
    tell(f"{source.path} had no seed, so it now has seed: {source.route.seed}")
    return source


def _reseeded(source: RouteFile, seed: str, tell: Tell) -> RouteFile:
    """Save a seed that the GM chose."""
    old = source.route.seed
    if seed == old:
        return source
    if source.archive or source.route.is_played:
        cause = "this journey is already played or archived, so its seed stays."
        raise refusal(source.path, cause, "Start a new route.")
    source = _with_seed(source, seed)
    tell(f"{source.path} now has seed: {seed}" + (f" (it was {old})" if old else ""))
    return source


def _with_seed(source: RouteFile, seed: str) -> RouteFile:
    """Save a seed in the route file, and nothing else."""
    changed = source.changed({("seed",): seed})
    try:
        changed.save_over(source)
    except MachineError as error:
        raise MachineError(f"{error} Or give it the seed yourself, in place of any that it has: seed: {seed}") from None
    return changed


def begin(source: RouteFile, tell: Tell) -> Journey:
    """The journey under the file's own seed."""
    source = seeded(source, tell)
    return Journey(source, source.route.seed or "")


def under_seed(source: RouteFile, seed: str | None, keep: bool, plan: bool, tell: Tell) -> Journey:
    """The journey to show, under the file's own seed or under another, which `keep` saves."""
    try:
        seed = None if seed is None else read_seed(seed)
    except ValueError:
        raise refusal("--seed", f"{shown(seed)} won't do as a seed.", "Give a number or a word.") from None
    if seed and keep:
        source = _reseeded(source, seed, tell)
    if seed and seed != source.route.seed:
        journey = Journey(source, seed, played=False)
    else:
        journey = begin(source, tell).plan if plan else begin(source, tell)
    tell_notices(journey.source, notices(journey), tell)
    return journey


def tell_notices(source: RouteFile, found: Iterable[Notice], tell: Tell) -> None:
    for notice in found:
        tell(f"{place(source.document.name, source.document.root.line_of(notice.path))}: notice: {notice.text}")


def outlook_of(source: RouteFile, plan: bool = False) -> Outlook:
    """What to forecast. It needs no seed, unless there is a log to follow."""
    return Journey(source, source.route.seed or "", played=not plan).outlook


def outlooks_by_way(source: RouteFile, plan: bool = False) -> list[Outlook]:
    """The same for each way through that is still open. There are none if no fork is ahead."""
    return [way.outlook for way in Journey(source, source.route.seed or "", played=not plan).ways_through()]
