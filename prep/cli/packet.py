"""`prep packet`."""

from pathlib import Path

import click

from prep.cli import options
from prep.cli.printing import announce, printer_for
from prep.cli.terminal import progress


@click.command("packet")
@options.newest_routes
@options.folder
@options.file_format
@options.paper
@options.templates
@options.brief
@click.option("--legs", metavar="2-3", help="Give the GM cards for only these legs or stages: 2, 2-3 or 1,3.")
@click.option("--watch", is_flag=True, help="Print again each time a file is saved, until Ctrl-C.")
@options.open_result
def command(
    routes: tuple[Path, ...],
    folder: Path,
    file_format: str,
    paper: str | None,
    templates: Path | None,
    brief: bool,
    legs: str | None,
    watch: bool,
    open_result: bool,
) -> None:
    """Print the GM's PDF and the players' PDF.

    \b
    Example:
      prep packet trip.yaml --paper a4 --open
    """
    with printer_for(file_format, paper, templates, len(routes), prints_again=watch) as printer:
        from prep.play.opening import open_with_companions, read_each_file
        from prep.printing.gm_file import selection_of

        inputs = {*routes, templates} if templates else set(routes)

        def print_all() -> None:
            nonlocal open_result
            sources = read_each_file(routes, lambda path: open_with_companions(path, inputs.add))
            packets = printer.packets(sources, [selection_of(source, brief, legs) for source in sources], folder)
            for files in progress(packets, len(sources), "Printing", is_long=len(sources) > 1):
                announce(files, open_result)
            open_result = False  # The viewer is already open when --watch prints again.

        if watch:
            from prep.cli.rerun_on_change import rerun_on_change

            rerun_on_change(inputs, print_all)
        else:
            print_all()
