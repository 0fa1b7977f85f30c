"""`prep roll`."""

from pathlib import Path

import click

from prep.cli import options
from prep.cli.terminal import say, show_json
from prep.core.english import argument


@click.command("roll")
@options.newest_route
@click.option("--seed", metavar="N", help="Try another seed.")
@click.option("--keep", is_flag=True, help="Save that seed in the route file.")
@options.plan
@options.as_json
def command(route: Path, seed: str | None, keep: bool, plan: bool, as_json: bool) -> None:
    """Show the planned run as a table.

    A journey that has been logged is shown as it was played.

    \b
    Example:
      prep roll trip.yaml --seed 12 --keep
    """
    from prep.cli.views import show_run
    from prep.play.opening import journey_to_show, open_with_companions
    from prep.play.report import roll_of

    if keep and seed is None:
        raise click.UsageError("--keep saves the seed given with --seed. Give both.")
    journey = journey_to_show(open_with_companions(route), seed, keep, plan, say)
    if journey.seed != journey.route.seed:
        to_keep = f"prep roll {argument(route)} --seed {argument(journey.seed)} --keep"
        is_fixed = journey.source.archive or journey.graph.is_played
        say("This is a trial." if is_fixed else f"This is a trial. To print it, save its seed with: {to_keep}")
    if as_json:
        show_json(roll_of(journey).as_json())
    else:
        show_run(journey)
