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
    help="The file to write.  [default: output/campaign-book.pdf, or output/campaign-book-players.pdf]",
)
@click.option("--title", default="The campaign", show_default=True, help="The book's title.")
@click.option("--players", is_flag=True, help="Make the players' edition, from the recaps.")
@options.paper
@options.templates
@options.open_result
def command(
    archives: tuple[Path, ...],
    path: Path | None,
    title: str,
    players: bool,
    paper: str | None,
    templates: Path | None,
    open_result: bool,
) -> None:
    """Bind archives into one campaign book, in the order given.

    \b
    Example:
      prep book output/trip-archive.pdf --title "The Salt Year"
    """
    from prep.cli.pdf_workers import PdfWorkers

    path = path or Path("output", "campaign-book-players.pdf" if players else "campaign-book.pdf")
    with PdfWorkers() as workers:
        files = printer_on(workers, paper, templates).book(archives, path, " ".join(printable(title).split()), players)
    announce(files, open_result)
