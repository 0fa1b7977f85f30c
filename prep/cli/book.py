"""`prep book`."""

from pathlib import Path

import click

from prep.cli import options
from prep.cli.printing import announce, printer_on
from prep.core.english import printable


@click.command("book")
@click.argument("archives", metavar="[ARCHIVE]...", type=options.FILE, nargs=-1)
@click.option(
    "-o",
    "--output",
    "path",
    metavar="FILE",
    type=click.Path(path_type=Path, dir_okay=False),
    help="The file to write.  [default: output/campaign-book.pdf, or output/campaign-book-players.pdf]",
)
@click.option("--title", default="", help="The book's title.  [default: the region's, or The campaign]")
@click.option("--players", is_flag=True, help="Make the players' edition, from the recaps.")
@options.region
@options.paper
@options.templates
@options.open_result
def command(
    archives: tuple[Path, ...],
    path: Path | None,
    title: str,
    players: bool,
    region: Path,
    paper: str | None,
    templates: Path | None,
    open_result: bool,
) -> None:
    """Bind archives into one campaign book, in the order given.

    Beside a region, no archive means all its journeys, and the book opens with the atlas.

    \b
    Example:
      prep book output/trip-archive.pdf --title "The Salt Year"
    """
    from prep.cli.pdf_workers import PdfWorkers

    path = path or Path("output", "campaign-book-players.pdf" if players else "campaign-book.pdf")
    title = " ".join(printable(title).split())
    if not (archives or region.exists()):
        raise click.UsageError("Name the archives to bind, or run this beside a region.")
    with PdfWorkers() as workers:
        printer = printer_on(workers, paper, templates)
        if archives:
            files = printer.book(archives, path, title or "The campaign", players)
        else:
            from prep.printing.campaign_files import print_the_book
            from prep.region.campaign import Campaign
            from prep.region.region_file import open_region

            files = print_the_book(printer, Campaign(open_region(region)), path, title, players)
    announce(files, open_result)
