"""`prep roll`."""

from pathlib import Path

import click

from prep.cli import options
from prep.cli.terminal import say, show_json
from prep.core.errors import refusal


@click.command("roll")
@options.route
@click.option("--seed", metavar="N", help="Try another seed.")
@click.option("--keep", is_flag=True, help="Save that seed in the route file.")
@click.option("--plan", is_flag=True, help="Leave out what was logged as played.")
@options.as_json
def command(route: Path, seed: str | None, keep: bool, plan: bool, as_json: bool) -> None:
    """Show the planned run as a table.

    A journey that has been logged is shown as it was played.

    \b
    Example:
      prep roll trip.yaml --seed 12 --keep
    """
    from prep.cli.opening import begin, open_whole, report, with_seed
    from prep.core.route import read_seed
    from prep.journey.journey import Journey
    from prep.journey.notices import notices

    if keep and seed is None:
        raise click.UsageError("--keep saves the seed given with --seed. Give both.")
    try:
        seed = None if seed is None else read_seed(seed)
    except ValueError:
        raise click.BadParameter("give a number or a word.", param_hint="--seed") from None
    source = open_whole(route)
    if seed is None or seed == source.route.seed:
        journey = begin(source)
    elif not keep:
        journey = Journey(source, seed, played=False)
        say(f"This is a trial. To print it, save its seed with: prep roll {route} --seed {seed} --keep")
    elif source.archive or source.route.is_played:
        raise refusal(route, "this journey is already played or archived, so its seed stays.", "Start a new route.")
    else:
        journey = begin(with_seed(source, seed))
        say(f"{route} now has seed: {seed}" + (f" (it was {source.route.seed})" if source.route.seed else ""))
    journey = journey.plan if plan else journey
    report(journey.source, notices(journey))
    if as_json:
        from prep.journey.report import as_json as to_json

        show_json(to_json(journey))
    else:
        from prep.cli.views import show_run

        show_run(journey)
