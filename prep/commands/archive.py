"""`prep archive`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from prep.commands import options
from prep.commands.terminal import say
from prep.core.errors import BadInputError, refusal

if TYPE_CHECKING:
    from prep.files.record import Record
    from prep.pdf.job import Job
    from prep.trip.trip import Trip


@click.command("archive")
@options.route
@options.folder
@options.paper
@options.templates
@click.option("--replace", is_flag=True, help="Replace an archive of the same name that holds something else.")
@options.open_result
def command(
    route: Path, folder: Path, paper: str | None, templates: Path | None, replace: bool, open_result: bool
) -> None:
    """Print the journey as it was played, and a recap for the players.

    The archive has the route and every die attached, so any command reads it in place of the route.

    \b
    Example:
      prep archive trip.yaml
    """
    from prep.pdf.press import Press

    with Press() as press:
        from prep.commands import printing
        from prep.commands.opening import begin, open_whole, report
        from prep.files.picture import read_map
        from prep.pages.chronicle import archive_booklet, recap_booklet
        from prep.pdf.html import job
        from prep.trip.archiving import attachments, unlogged
        from prep.trip.notices import notices

        trip = begin(open_whole(route))
        record, attached = attachments(trip)
        paths = [folder / f"{trip.source.stem}-{kind}.pdf" for kind in ("archive", "recap")]
        report(trip.source, [*notices(trip), *unlogged(trip, record)])
        what = trip.system, trip.route, record, read_map(trip.source), paper or trip.route.paper

        def jobs() -> Iterator["Job"]:
            yield job(archive_booklet(*what), templates)._replace(attachments=attached)
            if paths[0].exists() and (other := _other_contents(paths[0], trip, record, attached)):
                if not replace:
                    remedy = "Add --replace to overwrite it, or choose another folder with -o."
                    raise refusal(paths[0], f"this file is already there, and holds {other}.", remedy)
                say(f"Replacing {paths[0]}, which held {other}.")
            yield job(recap_booklet(*what), templates)

        printing.deliver(dict(zip(paths, press.run(jobs()), strict=True)))
    if open_result:
        printing.show(paths)


def _other_contents(path: Path, trip: "Trip", record: "Record", attached: dict[str, bytes]) -> str | None:
    """What a file holds, unless it is this same journey. The route's comments and layout don't count."""
    from prep.files.route_file import open_route

    try:
        old = open_route(path)
    except BadInputError:
        old = None
    if not (old and old.archive):
        return "no archive that this prep can read"
    was = old.archive.record
    companions = (name for role, name in record.files.items() if role != "route")
    is_same = was.to_json() == record.to_json() and old.route == trip.route
    if is_same and all(old.archive.attachments[name] == attached[name] for name in companions):
        return None
    journey = "another state of this journey" if was.seed == record.seed else "another journey"
    return f'{journey} ("{old.route.title}", as {"played" if was.is_played else "planned"})'
