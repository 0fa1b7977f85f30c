"""`prep sheets`."""

from pathlib import Path

import click

from prep import games
from prep.cli import options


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
        from prep.booklets.players import blank_booklet
        from prep.cli import printing
        from prep.render.html import job

        chosen = games.load(system or games.NAMES[0])
        (pdf,) = workers.typeset([job(blank_booklet(chosen, paper or "letter"), templates)])
    path = folder / f"{chosen.name}-sheets.pdf"
    printing.deliver({path: pdf})
    if open_result:
        printing.show([path])
