"""`prep book`."""

from pathlib import Path

import click

from prep.cli import options
from prep.cli.printing import announce, printer_on
from prep.core.english import printable


@click.command("book")
@click.argument("archives", metavar="ARCHIVE...", type=options.FILE, nargs=-1, required=True)
@click.option(
    "-o",
    "--output",
    "path",
    metavar="FILE",
    type=click.Path(path_type=Path, dir_okay=False),
    default="output/campaign-book.pdf",
    show_default=True,
    help="The file to write.",
)
@click.option("--title", default="The campaign", show_default=True, help="The book's title.")
@options.paper
@options.templates
@options.open_result
def command(
    archives: tuple[Path, ...], path: Path, title: str, paper: str | None, templates: Path | None, open_result: bool
) -> None:
    """Bind archives into one campaign book, in the order given.

    \b
    Example:
      prep book output/trip-archive.pdf --title "The Salt Year"
    """
    from prep.cli.pdf_workers import PdfWorkers

    with PdfWorkers() as workers:
        files = printer_on(workers, paper, templates).book(archives, path, " ".join(printable(title).split()))
    announce(files, open_result)
