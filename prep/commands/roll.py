"""`prep roll`."""

from pathlib import Path

import click

from prep.commands import options
from prep.commands.terminal import say, show_json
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
    from prep.commands.opening import begin, open_whole, report, with_seed
    from prep.core.route import read_seed
    from prep.trip.notices import notices
    from prep.trip.trip import Trip

    if keep and seed is None:
        raise click.UsageError("--keep saves the seed given with --seed. Give both.")
    try:
        seed = None if seed is None else read_seed(seed)
    except ValueError:
        raise click.BadParameter("give a number or a word.", param_hint="--seed") from None
    source = open_whole(route)
    if seed is None or seed == source.route.seed:
        trip = begin(source)
    elif not keep:
        trip = Trip(source, seed, played=False)
        say(f"This is a trial. To print it, save its seed with: prep roll {route} --seed {seed} --keep")
    elif source.archive or source.route.is_played:
        raise refusal(route, "this journey is already played or archived, so its seed stays.", "Start a new route.")
    else:
        trip = begin(with_seed(source, seed))
        say(f"{route} now has seed: {seed}" + (f" (it was {source.route.seed})" if source.route.seed else ""))
    trip = trip.plan if plan else trip
    report(trip.source, notices(trip))
    if as_json:
        from prep.trip.report import as_json as to_json

        show_json(to_json(trip))
    else:
        from prep.commands.views import show_run

        show_run(trip)
