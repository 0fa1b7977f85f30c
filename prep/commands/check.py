"""`prep check`."""

from pathlib import Path

import click

from prep.commands import options


@click.command("check")
@options.routes
def command(routes: tuple[Path, ...]) -> None:
    """Report every error and notice, and write nothing.

    \b
    Example:
      prep check trip.yaml
    """
    from prep.commands.opening import each, open_whole, report
    from prep.core.words import count
    from prep.trip.notices import notices
    from prep.trip.trip import Trip

    def check(path: Path) -> None:
        source = open_whole(path)
        route = source.route
        found = notices(Trip(source, route.seed or ""))
        report(source, found)
        size = count(len(route.parts), route.part_noun)
        click.echo(f"{path}: OK ({source.system.name}, {size}, {count(len(found), 'notice')})")

    each(routes, check)
