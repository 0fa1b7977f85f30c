"""`prep archive`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import click

from prep.commands import options
from prep.commands.terminal import say
from prep.core.errors import BadInputError, refusal

if TYPE_CHECKING:
    from prep.pdf.job import Job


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
        report(trip.source, [*notices(trip), *unlogged(trip)])
        what = trip.system, trip.route, record, read_map(trip.source), paper or trip.route.paper

        def jobs() -> Iterator["Job"]:
            yield job(archive_booklet(*what), templates)._replace(attachments=attached)
            if paths[0].exists() and not _holds(paths[0], attached):
                if not replace:
                    cause = "this file is already there, and is not an archive of the same journey."
                    raise refusal(paths[0], cause, "Add --replace to overwrite it, or choose another folder with -o.")
                say(f"Replacing {paths[0]}, which held something else.")
            yield job(recap_booklet(*what), templates)

        printing.deliver(dict(zip(paths, press.run(jobs()), strict=True)))
    if open_result:
        printing.show(paths)


def _holds(path: Path, attached: Mapping[str, bytes]) -> bool:
    from prep.files.archive import open_archive

    try:
        return open_archive(path).attachments == attached
    except BadInputError:
        return False
