"""`prep archive`."""

from pathlib import Path

import click

from prep.cli import options
from prep.cli.printing import announce, printer_for


@click.command("archive")
@options.newest_route
@options.folder
@options.file_format
@options.paper
@options.templates
@click.option("--replace", is_flag=True, help="Replace an archive of the same name that holds something else.")
@options.open_result
def command(
    route: Path,
    folder: Path,
    file_format: str,
    paper: str | None,
    templates: Path | None,
    replace: bool,
    open_result: bool,
) -> None:
    """Print the journey as it was played, and a recap for the players.

    The PDF archive has the route and every die attached, so any command reads it in place of the route.

    \b
    Example:
      prep archive trip.yaml
    """
    with printer_for(file_format, paper, templates) as printer:
        from prep.play.opening import open_with_companions

        files = printer.archive(open_with_companions(route), folder, replace)
    announce(files, open_result)
