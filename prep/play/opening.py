"""The first steps with a route: checking the files that it names, and settling its seed."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from prep.core import command_line
from prep.core.english import printable
from prep.core.errors import BadInputError, MachineError, Notice, Problem, Tell, place, refusal
from prep.core.fields import quote_value
from prep.files import disk
from prep.files.document import LARGEST_FILE, Document
from prep.play import past
from prep.play.archived import archived_journey
from prep.play.corrections import differences
from prep.play.journey import Journey, Outlook
from prep.play.notices import notices
from prep.play.older_journeys import record_of_today, road_as_it_was
from prep.reading.log_text import Log
from prep.reading.map_picture import read_map
from prep.reading.own_words import own_words_of
from prep.reading.route_file import RouteFile, fresh_seed, read_route
from prep.route.model import ROUTE_VERSION, read_seed

T = TypeVar("T")


def read_each_file(paths: Iterable[Path], read: Callable[[Path], T]) -> list[T]:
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


def open_with_companions(path: Path, on_companion: Callable[[Path], object] = id) -> RouteFile:
    """Open a route, and check the files that it names. `on_companion` hears of each, even if it is at fault."""
    source, problems = open_route(path, on_companion), list[Problem]()
    checks: dict[str, Callable[[], object]] = {
        "map": lambda: read_map(source),
        "framings": lambda: own_words_of(source),
    }
    for key, read in checks.items():
        try:
            if getattr(source.route, key) and not source.archive:
                on_companion(source.companion_path(key))
            read()
        except BadInputError as error:
            problems += error.problems
    if problems:
        raise BadInputError(*problems)
    return source


def with_a_saved_seed(source: RouteFile, tell: Tell) -> RouteFile:
    """A route with no seed is given one, so that paper and log can't disagree."""
    if source.route.seed:
        return source
    try:
        source = _with_seed(source, fresh_seed())
    except BadInputError:
        # Another run may have got there first, and then its seed stands.
        if not (latest := open_with_companions(source.disk_path)).route.seed:
            raise
        return latest
    tell(f"{source.path} had no seed, so it now has seed: {source.route.seed}")
    return source


def _save_chosen_seed(source: RouteFile, seed: str, tell: Tell) -> RouteFile:
    """Save a seed that the GM chose."""
    old = source.route.seed
    if seed == old:
        return source
    if source.archive or source.graph.is_played:
        cause = "this journey is already played or archived, so its seed stays."
        raise refusal(source.path, cause, "Start a new route.")
    source = _with_seed(source, seed)
    tell(f"{source.path} now has seed: {seed}" + (f" (it was {old})" if old else ""))
    return source


def _with_seed(source: RouteFile, seed: str) -> RouteFile:
    """Save a seed in the route file, and nothing else."""
    changed = source.with_keys_set({("seed",): seed})
    try:
        changed.save_over(source)
    except MachineError as error:
        raise MachineError(f"{error} Or give it the seed yourself, in place of any that it has: seed: {seed}") from None
    return changed


def plan_of(source: RouteFile, seed: str) -> Journey:
    """The journey without what happened at the table."""
    if source.archive and source.archive.record.seed == seed:
        return archived_journey(source, source.archive.record).plan
    graph = source.graph.without_what_was_played() if source.graph.is_played else source.graph
    return Journey(source, seed, graph, Log(words_drawn=source.log.words_drawn), None)


def journey_as_saved(source: RouteFile, seed: str) -> Journey:
    """With its log as it was written, whatever has been edited since."""
    plan = plan_of(source, seed)
    return Journey(source, seed, source.graph.with_what_was_played(), past.saved_log(source, seed), plan)


def journey_of(source: RouteFile, seed: str | None = None) -> Journey:
    """The journey as the file has it. It stops if an edit would change a day that is logged."""
    seed = (source.route.seed or "") if seed is None else seed
    if source.archive and source.archive.record.seed == seed:
        return archived_journey(source, source.archive.record)
    if not (source.graph.is_played or source.route.log):
        return plan_of(source, seed)
    as_saved = journey_as_saved(source, seed)
    graph, saved = as_saved.graph, as_saved.log
    log, edits = past.log_under_edited_route(as_saved.road, saved, as_saved.dice_lacking)
    if edits and (changed := differences(saved, log)):
        raise past.contradiction(source, edits, changed[0])
    log = past.run_on_into_the_way_taken(as_saved.road, log, lambda rolled: False)
    is_older = source.was_played_in_an_older_format
    log = past.with_days_typed_by_hand(road_as_it_was(source, graph, seed) if is_older else as_saved.road, log)
    return as_saved if log == saved else as_saved.with_log(log)


def seeded_journey(source: RouteFile, tell: Tell) -> Journey:
    """The journey under the file's own seed."""
    return journey_of(with_a_saved_seed(source, tell))


def journey_to_show(source: RouteFile, seed: str | None, keep: bool, plan: bool, tell: Tell) -> Journey:
    """The journey to show, under the file's own seed or under another, which `keep` saves."""
    try:
        seed = None if seed is None else read_seed(seed)
    except ValueError:
        raise refusal(
            command_line.SEED, f"{quote_value(seed)} won't do as a seed.", "Give a number or a word."
        ) from None
    if seed and keep:
        source = _save_chosen_seed(source, seed, tell)
    if seed and seed != source.route.seed:
        journey = plan_of(source, seed)
    else:
        journey = _played_or_planned(with_a_saved_seed(source, tell), plan)
    tell_notices(journey.source, notices(journey), tell)
    return journey


def _played_or_planned(source: RouteFile, plan: bool) -> Journey:
    return plan_of(source, source.route.seed or "") if plan else journey_of(source)


def tell_notices(
    source: RouteFile, found: Iterable[Notice], tell: Tell, word_notice: Callable[[Notice], str] = str
) -> None:
    for notice in found:
        line = source.document.root.line_of(notice.path)
        tell(word_notice(notice._replace(place=place(source.document.name, line))))


def outlook_of(source: RouteFile, plan: bool = False) -> Outlook:
    """What to forecast. It needs no seed, unless there is a log to follow."""
    return _played_or_planned(source, plan).outlook


def outlooks_by_way(source: RouteFile, plan: bool = False) -> list[Outlook]:
    """The same for each way through that is still open. There are none if no fork is ahead."""
    return [way.outlook for way in _played_or_planned(source, plan).ways_through()]


def open_route(path: Path, on_table: Callable[[Path], object] = id) -> RouteFile:
    """`on_table` hears of each Threat table's file, even if it is at fault."""
    if path.suffix.lower() == ".pdf" or disk.starts_with(path, b"%PDF-"):
        return _open_archived(path)
    return read_route(
        path, Document.read(str(path), disk.read(path, LARGEST_FILE)), printable(path.stem), on_table=on_table
    )


def _open_archived(path: Path) -> RouteFile:
    from prep.reading.archive import (
        check_record,  # Here, because pypdf is slow to import.
        open_archive,
        with_its_trips,
    )

    archive = open_archive(path)
    document = Document.read(f"{path} ({archive.record.files['route']})", archive.attachment("route"))
    source = read_route(path, document, archive.record.stem, archive)
    check_record(path, archive.record, source.game, source.graph)
    if source.format < ROUTE_VERSION:
        return source._replace(archive=archive._replace(record=record_of_today(source)))
    return source._replace(archive=archive._replace(record=with_its_trips(path, archive.record, source.game)))
