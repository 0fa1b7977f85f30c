"""`prep atlas`."""

from pathlib import Path

import click

from prep.cli import options
from prep.cli.printing import announce, printer_on


@click.command("atlas")
@options.region
@options.folder
@options.paper
@options.templates
@options.open_result
def command(region: Path, folder: Path, paper: str | None, templates: Path | None, open_result: bool) -> None:
    """Print the region's atlas, for you and for the players.

    The players' edition has only what is public or found.

    \b
    Example:
      prep atlas --open
    """
    from prep.cli.pdf_workers import PdfWorkers

    with PdfWorkers() as workers:
        from prep.printing.campaign_files import print_the_atlas
        from prep.region.campaign import Campaign
        from prep.region.region_file import open_region

        files = print_the_atlas(printer_on(workers, paper, templates), Campaign(open_region(region)), folder)
    announce(files, open_result)
