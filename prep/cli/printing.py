"""What the commands that write pages share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from prep.cli.terminal import say
from prep.core.english import count
from prep.files.elsewhere import away_from_current_folder

if TYPE_CHECKING:
    from prep.cli.pdf_workers import PdfWorkers
    from prep.printing.printer import Draft, Printed, Printer
    from prep.render.job import Pdf


@contextmanager
def printer_for(
    file_format: str, paper: str | None, templates: Path | None, routes: int = 1, prints_again: bool = False
) -> Iterator["Printer"]:
    """Only PDFs need workers."""
    if file_format == "md":
        from prep.printing.printer import Printer, render_here

        yield Printer(render_here, say, format=file_format)
    else:
        from prep.cli.pdf_workers import PdfWorkers

        with PdfWorkers(routes, prints_again) as workers:
            yield printer_on(workers, paper, templates)


def printer_on(workers: "PdfWorkers", paper: str | None, templates: Path | None) -> "Printer":
    """Call this once the workers have started, so that they load their libraries while this process loads its own."""
    from prep.printing.printer import Printer
    from prep.render.html import job

    def render(drafts: Iterable["Draft"]) -> Iterator["Pdf"]:
        return workers.typeset(job(*draft) for draft in drafts)

    return Printer(render, say, paper, templates)


def announce(files: Iterable["Printed"], open_result: bool) -> None:
    for path, pages in files:
        click.echo(str(path) if pages is None else f"{path} ({count(pages, 'page')})")
        if open_result and not _opened_in_viewer(path.resolve()):
            say(f"No viewer could be started for {path}.")


def _opened_in_viewer(absolute_path: Path) -> bool:
    with away_from_current_folder():
        return not click.launch(str(absolute_path))
