"""`prep archive`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from prep.cli import options
from prep.cli.terminal import say
from prep.core.errors import BadInputError, refusal

if TYPE_CHECKING:
    from prep.files.record import Record
    from prep.journey.journey import Journey
    from prep.render.job import Job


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
    from prep.cli.pdf_workers import PdfWorkers

    with PdfWorkers() as workers:
        from prep.booklets.chronicle import archive_booklet, recap_booklet
        from prep.cli import printing
        from prep.cli.opening import begin, open_whole, report
        from prep.journey.archiving import attachments, unlogged
        from prep.journey.notices import notices
        from prep.journey.picture import read_map
        from prep.render.html import job

        journey = begin(open_whole(route))
        record, attached = attachments(journey)
        paths = [folder / f"{journey.source.stem}-{kind}.pdf" for kind in ("archive", "recap")]
        report(journey.source, [*notices(journey), *unlogged(journey, record)])
        what = journey.game, journey.route, record, read_map(journey.source), paper or journey.route.paper

        def jobs() -> Iterator["Job"]:
            yield job(archive_booklet(*what), templates, attached)
            if paths[0].exists() and (other := _other_contents(paths[0], journey, record, attached)):
                if not replace:
                    remedy = "Add --replace to overwrite it, or choose another folder with -o."
                    raise refusal(paths[0], f"this file is already there, and holds {other}.", remedy)
                say(f"Replacing {paths[0]}, which held {other}.")
            yield job(recap_booklet(*what), templates)

        printing.deliver(dict(zip(paths, workers.typeset(jobs()), strict=True)))
    if open_result:
        printing.show(paths)


def _other_contents(path: Path, journey: "Journey", record: "Record", attached: dict[str, bytes]) -> str | None:
    """What a file holds, unless it is this same journey. The route's comments and layout don't count."""
    from prep.journey.route_file import open_route

    try:
        old = open_route(path)
    except BadInputError:
        old = None
    if not (old and old.archive):
        return "no archive that this prep can read"
    was = old.archive.record
    companions = (name for role, name in record.files.items() if role != "route")
    is_same = was.to_json() == record.to_json() and old.route == journey.route
    if is_same and all(old.archive.attachments[name] == attached[name] for name in companions):
        return None
    which = "another state of this journey" if was.seed == record.seed else "another journey"
    return f'{which} ("{old.route.title}", as {"played" if was.is_played else "planned"})'
