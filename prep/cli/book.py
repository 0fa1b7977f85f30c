"""`prep book`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from prep.cli import options
from prep.core.errors import refusal

if TYPE_CHECKING:
    from prep.booklets.book import Chapter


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
        from prep.booklets.book import book_booklet
        from prep.cli import printing
        from prep.cli.opening import each
        from prep.journey.archive import is_archive
        from prep.render.html import job

        chapters = each(archives, _chapter)
        if path.suffix.lower() != ".pdf" or is_archive(path):
            raise refusal(
                path, "the book can't be written over an archive, or to a file that is no PDF.", "Choose another -o."
            )
        booklet = book_booklet(" ".join(title.split()), chapters, paper or chapters[0].route.paper)
        (pdf,) = workers.typeset([job(booklet, templates)])
    printing.deliver({path: pdf})
    if open_result:
        printing.show([path])


def _chapter(path: Path) -> "Chapter":
    from prep.booklets.book import Chapter
    from prep.journey.picture import read_map
    from prep.journey.route_file import open_route

    source = open_route(path)
    if not source.archive:
        raise refusal(path, "this is a route, and a book binds archives.", f"Run `prep archive {path}` first.")
    return Chapter(source.game, source.route, source.archive.record, read_map(source))
