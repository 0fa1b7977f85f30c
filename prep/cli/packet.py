"""`prep packet`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from prep.cli import options

if TYPE_CHECKING:
    from prep.cli.pdf_workers import PdfWorkers
    from prep.render.job import Job


@click.command("packet")
@options.routes
@options.folder
@options.paper
@options.templates
@click.option("--watch", is_flag=True, help="Print again each time a file is saved, until Ctrl-C.")
@options.open_result
def command(
    routes: tuple[Path, ...], folder: Path, paper: str | None, templates: Path | None, watch: bool, open_result: bool
) -> None:
    """Print the GM's PDF and the players' PDF.

    \b
    Example:
      prep packet trip.yaml --paper a4 --open
    """
    from prep.cli.pdf_workers import PdfWorkers

    with PdfWorkers(len(routes)) as workers:
        printer = _Printer(workers, routes, folder, paper, templates, open_result)
        if watch:
            from prep.cli.rerun_on_change import rerun_on_change

            rerun_on_change(printer.inputs, printer.print)
        else:
            printer.print()


class _Printer:
    def __init__(
        self,
        workers: "PdfWorkers",
        routes: Sequence[Path],
        folder: Path,
        paper: str | None,
        own: Path | None,
        show: bool,
    ) -> None:
        self.workers, self.routes, self.folder, self.paper, self.own, self.show = (
            workers,
            routes,
            folder,
            paper,
            own,
            show,
        )
        self.inputs = {*routes, *([own] if own else [])}

    def print(self) -> None:
        from prep.booklets.gm import gm_booklet
        from prep.booklets.players import players_booklet
        from prep.cli import printing
        from prep.cli.opening import begin, each, open_whole, report
        from prep.cli.terminal import progress
        from prep.journey.notices import notices
        from prep.journey.picture import read_map
        from prep.layout.packet import Selection
        from prep.render.html import job

        sources = each(self.routes, lambda path: open_whole(path, self.inputs.add))
        stems = printing.stems(sources)

        def jobs() -> Iterator["Job"]:
            for journey in map(begin, sources):
                found = notices(journey)
                report(journey.source, found)
                paper = self.paper or journey.route.paper
                yield job(
                    gm_booklet(journey.game, journey.for_the_gm(found, Selection()), journey.seed, paper), self.own
                )
                yield job(players_booklet(journey.game, journey.route, read_map(journey.source), paper), self.own)

        pdfs = self.workers.typeset(jobs())
        for stem in progress(stems, len(stems), "Printing", is_long=len(stems) > 1):
            files = {self.folder / f"{stem}-{reader}.pdf": next(pdfs) for reader in ("gm", "players")}
            printing.deliver(files, self.routes)
            if self.show:
                printing.show(files)
        self.show = False
