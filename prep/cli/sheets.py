"""`prep sheets`."""

from pathlib import Path

import click

from prep import games
from prep.cli import options
from prep.cli.printing import announce, printer_on


@click.command("sheets")
@options.system
@options.folder
@options.paper
@options.templates
@options.open_result
def command(system: str | None, folder: Path, paper: str | None, templates: Path | None, open_result: bool) -> None:
    """Print blank sheets and the rules reference, with no route.

    \b
    Example:
      prep sheets --system axx
    """
    from prep.cli.pdf_workers import PdfWorkers

    with PdfWorkers() as workers:
        files = printer_on(workers, paper, templates).blank_sheets(games.load(system or games.NAMES[0]), folder)
    announce(files, open_result)
