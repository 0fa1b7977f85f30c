"""`prep book`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from prep.commands import options
from prep.core.errors import refusal

if TYPE_CHECKING:
    from prep.pages.book import Chapter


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
    from prep.pdf.press import Press

    with Press() as press:
        from prep.commands import printing
        from prep.commands.opening import each
        from prep.files.archive import is_archive
        from prep.pages.book import book_booklet
        from prep.pdf.html import job

        chapters = each(archives, _chapter)
        if path.suffix.lower() != ".pdf" or is_archive(path):
            raise refusal(
                path, "the book can't be written over an archive, or to a file that is no PDF.", "Choose another -o."
            )
        booklet = book_booklet(" ".join(title.split()), chapters, paper or chapters[0].source.route.paper)
        (proof,) = press.run([job(booklet, templates)])
    printing.deliver({path: proof})
    if open_result:
        printing.show([path])


def _chapter(path: Path) -> "Chapter":
    from prep.files.picture import read_map
    from prep.files.route_file import open_route
    from prep.pages.book import Chapter

    source = open_route(path)
    if not source.archive:
        raise refusal(path, "this is a route, and a book binds archives.", f"Run `prep archive {path}` first.")
    return Chapter(source, source.archive.record, read_map(source))
