"""`prep check`."""

from pathlib import Path

import click

from prep.cli import options


@click.command("check")
@options.routes
def command(routes: tuple[Path, ...]) -> None:
    """Report every error and notice, show your Threat tables, and write nothing.

    \b
    Example:
      prep check trip.yaml
    """
    from prep.cli.table_view import show_tables
    from prep.cli.terminal import say
    from prep.core.english import count
    from prep.play.notices import notices
    from prep.play.opening import journey_of, open_with_companions, read_each_file, tell_notices
    from prep.reading.companions import threats_keys
    from prep.region.folder import is_a_region

    def check(path: Path) -> None:
        if is_a_region(path):
            check_region(path)
            return
        source = open_with_companions(path)
        graph = source.graph
        found = notices(journey_of(source))
        show_tables(threats_keys(graph).values())
        tell_notices(source, found, say)
        size = count(len(graph.parts), source.route.part_noun)
        if graph.forks:
            size += f", {count(len(graph.forks), 'fork')}"
        click.echo(f"{path}: OK ({source.game.name}, {size}, {count(len(found), 'notice')})")

    read_each_file(routes, check)


def check_region(path: Path) -> None:
    """With every journey beside it."""
    from prep.cli.table_view import show_tables
    from prep.cli.terminal import say
    from prep.core.english import count
    from prep.core.errors import Notice, place
    from prep.play.opening import tell_notices
    from prep.reading.companions import threats_keys
    from prep.region.campaign import Campaign
    from prep.region.checking import in_figures, region_notices, sample_routes
    from prep.region.corrections import notices_for_the_next
    from prep.region.region_file import open_region

    region = open_region(path)
    tables = [threats for sample in sample_routes(region) for threats in threats_keys(sample.graph).values()]
    show_tables(tables)
    found, campaign = list(region_notices(region)), Campaign(region)
    found += dict.fromkeys(Notice(text, ("threats",)) for threats in tables for text in threats.notices)
    for notice in found:
        say(str(notice._replace(place=place(str(path), region.document.root.line_of(notice.path)))))
    for journey in map(campaign.journey, campaign.journeys):
        found += (differences := list(notices_for_the_next(journey)))
        tell_notices(journey.source, differences, say)
    journeys = f", {count(len(campaign.journeys), 'journey')}" if campaign.journeys else ""
    click.echo(f"{path}: OK ({region.game.name}, {in_figures(region)}{journeys}, {count(len(found), 'notice')})")
