"""`prep log`."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from prep.cli import options
from prep.cli.terminal import say
from prep.core.errors import BadInputError, refusal

if TYPE_CHECKING:
    from prep.reading.route_file import RouteFile


@click.command("log")
@options.newest_route
@click.option("--sheet", "sheets", metavar="FILLED.pdf", type=options.FILE, multiple=True, help="Read a filled sheet.")
@click.option("-y", "--yes", is_flag=True, help="Save what --sheet or --amend shows without asking.")
@click.option("--amend", is_flag=True, help="Rewrite the logged days as the route now gives them.")
def command(route: Path, sheets: tuple[Path, ...], yes: bool, amend: bool) -> None:
    """Record what happened at the table, in the route file.

    It asks what the party set out with, walks the journey day by day, and saves each answer as you give it.

    \b
    Example:
      prep log trip.yaml
      prep log trip.yaml --sheet ilsa.pdf --sheet teo.pdf
    """
    from prep.play.opening import journey_of, open_with_companions, tell_notices, with_a_saved_seed
    from prep.recording.logbook import Logbook

    source = open_with_companions(route)
    source = with_a_saved_seed(_restore_route_from_archive(source) if source.archive else source, say)
    if amend:
        from prep.cli.log_amend import log_amend

        log_amend(source, yes)
    elif sheets:
        from prep.cli.log_sheets import log_sheets

        log_sheets(journey_of(source), sheets, yes)
    else:
        from prep.cli.log_walk import Walk

        Walk(Logbook(journey_of(source))).run()
    if source.route.region:
        from prep.region.corrections import notices_for_the_next

        with suppress(BadInputError):  # An amendment that wasn't saved leaves the file as faulty as it was.
            latest = journey_of(open_with_companions(source.path))
            tell_notices(latest.source, notices_for_the_next(latest), say)


def _restore_route_from_archive(archived: "RouteFile") -> "RouteFile":
    """An archive never changes, so its route is set down in this folder and the log goes there."""
    from prep.files import disk
    from prep.play.opening import open_with_companions
    from prep.recording.log_writing import with_the_archived_days

    assert archived.archive
    files = archived.archive.record.files
    path = Path(archived.stem + (".json" if files["route"].endswith(".json") else ".yaml"))
    contents = {path: archived.archive.attachment("route")}
    here = archived._replace(path=path)
    contents |= {here.companion_path(role): archived.archive.attachment(role) for role in files if role != "route"}
    for target, content in contents.items():
        if os.path.lexists(target) and (not disk.is_file(target) or target.read_bytes() != content):
            remedy = f"Run `prep log {path}` to log in that route, or run this from another folder."
            raise refusal(target, "the archive's own copy would go here, and this file differs.", remedy)
    disk.write(contents)
    say(f"An archive is never changed, so its route is now in {path}, and the log goes there.")
    source = open_with_companions(path)
    if (whole := with_the_archived_days(source, archived.archive.record)) is not source:
        whole.save_over(source)
    return whole
