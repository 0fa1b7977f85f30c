"""`prep sheets`."""

from pathlib import Path

import click

from prep import systems
from prep.commands import options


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
    from prep.pdf.press import Press

    with Press() as press:
        from prep.commands import printing
        from prep.pages.players import blank_booklet
        from prep.pdf.html import job

        chosen = systems.load(system or systems.NAMES[0])
        (proof,) = press.run([job(blank_booklet(chosen, paper or "letter"), templates)])
    path = folder / f"{chosen.name}-sheets.pdf"
    printing.deliver({path: proof})
    if open_result:
        printing.show([path])
