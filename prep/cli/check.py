"""`prep check`."""

from pathlib import Path

import click

from prep.cli import options


@click.command("check")
@options.routes
def command(routes: tuple[Path, ...]) -> None:
    """Report every error and notice, and write nothing.

    \b
    Example:
      prep check trip.yaml
    """
    from prep.cli.terminal import say
    from prep.core.english import count
    from prep.play.notices import notices
    from prep.play.opening import journey_of, open_with_companions, read_each_file, tell_notices

    def check(path: Path) -> None:
        source = open_with_companions(path)
        graph = source.graph
        found = notices(journey_of(source))
        tell_notices(source, found, say)
        size = count(len(graph.parts), source.route.part_noun)
        if graph.forks:
            size += f", {count(len(graph.forks), 'fork')}"
        click.echo(f"{path}: OK ({source.game.name}, {size}, {count(len(found), 'notice')})")

    read_each_file(routes, check)
