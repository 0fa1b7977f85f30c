"""What the commands that write PDFs share."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from prep.cli.terminal import say
from prep.core.english import count

if TYPE_CHECKING:
    from prep.cli.pdf_workers import PdfWorkers
    from prep.journey.printing import Draft, Printed, Printer
    from prep.render.job import Pdf


def printer_on(workers: "PdfWorkers", paper: str | None, templates: Path | None) -> "Printer":
    """Call this once the workers have started, so that they load their libraries while this process loads its own."""
    from prep.journey.printing import Printer
    from prep.render.html import job

    def render(drafts: Iterable["Draft"]) -> Iterator["Pdf"]:
        return workers.typeset(job(*draft) for draft in drafts)

    return Printer(render, say, paper, templates)


def announce(files: Iterable["Printed"], open_result: bool) -> None:
    for path, pages in files:
        click.echo(f"{path} ({count(pages, 'page')})")
        if open_result and click.launch(str(path.resolve())):
            say(f"No viewer could be started for {path}.")
