"""`prep ways`."""

from pathlib import Path

import click

from prep.cli import options
from prep.cli.terminal import say


@click.command("ways")
@click.argument("place", required=False)
@options.via
@click.option("--arrived", is_flag=True, help="Start from the end of the newest journey, as if it went to plan.")
@options.region
@options.as_json
def command(place: str | None, via: tuple[str, ...], arrived: bool, region: Path, as_json: bool) -> None:
    """Show where the party can go, or the ways to one place.

    Up to three really different ways are set side by side, with their odds. It writes nothing.

    \b
    Example:
      prep ways Vessen
    """
    from prep.cli.terminal import show_json
    from prep.cli.way_views import show_places, show_ways
    from prep.region.campaign import Campaign
    from prep.region.region_file import open_region
    from prep.region.ways import report_of, ways_to

    if via and not place:
        raise click.UsageError("--via is on the way to a place. Name that too.")
    campaign = Campaign(open_region(region))
    standing = campaign.on_arrival if arrived else campaign.standing
    choice = ways_to(standing, place, via) if place else None
    if as_json:
        show_json(report_of(standing, choice).as_json())
    elif choice:
        show_ways(standing, choice)
    else:
        show_places(standing)
    if not (arrived or as_json) and (newest := campaign.newest) and not newest.is_over:
        say(f"\n{newest.source.path} isn't logged to its end. To look on from there, add --arrived.")
