"""`prep simulate`."""

from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import click

from prep.cli import options
from prep.cli.terminal import progress, say, show_json, show_table
from prep.core.english import argument, percent

if TYPE_CHECKING:
    from prep.reading.route_file import RouteFile

SEEDS_LISTED = 10


@click.command("simulate")
@options.route
@click.option(
    "--trips",
    type=click.IntRange(1, 100_000_000),
    default=10_000,
    show_default=True,
    metavar="N",
    help="How many journeys to sample, or seeds to try.",
)
@click.option(
    "--want", "wants", metavar="WHAT", multiple=True, help="List seeds with this: crisis, 'no hungry', 'days<=6'."
)
@options.plan
@options.as_json
def command(route: Path, trips: int, wants: tuple[str, ...], plan: bool, as_json: bool) -> None:
    """Sample many journeys, or find seeds that suit you.

    \b
    Example:
      prep simulate trip.yaml --want crisis --want "days<=6"
    """
    from prep.cli import forecasts
    from prep.engine.forecast import summarize
    from prep.engine.sample import Sampler
    from prep.play.opening import open_route, outlook_of

    source = open_route(route)
    seeds = _search_seeds(source, wants, trips) if wants else None
    if seeds is not None and not as_json:
        if seeds:
            show_table(["Seed", "Days", "The planned run"], [list(seed.values()) for seed in seeds], left={2})
            say(f"Keep one with: prep roll {argument(route)} --seed {seeds[0]['seed']} --keep")
        return
    outlook = outlook_of(source, plan or bool(wants))
    journeys = islice(Sampler(outlook.rules), trips)
    odds = summarize(progress(journeys, trips, "Traveling", is_long=trips > 30_000), source.game.odds.question)
    if as_json:
        show_json(forecasts.as_json(outlook, odds) | ({} if seeds is None else {"seeds": seeds}))
    else:
        forecasts.show(outlook, odds)


def _search_seeds(source: "RouteFile", wants: tuple[str, ...], tries: int) -> list[dict[str, object]]:
    from prep.cli.views import gist
    from prep.odds.seed_search import SeedSearch, Want
    from prep.play.opening import plan_of
    from prep.play.report import seed_value

    game, route = source.game, source.route
    search = SeedSearch(game, source.graph, [Want.parse(want, game, route) for want in wants])
    chance = search.chance()
    if chance == 0:
        say("No seed can fit: no journey on this route has all that you want.")
        return []
    candidates = progress(range(1, tries + 1), tries, "Trying seeds", is_long=(chance or 0) < 0.005)
    journeys = [plan_of(source, seed) for seed in islice(search.seeds(candidates), SEEDS_LISTED)]
    if chance is not None:
        say(f"{percent(chance)} of seeds fit." if chance >= 0.01 else f"About 1 seed in {1 / chance:,.0f} fits.")
    if not journeys:
        say(f"No seed from 1 to {tries:,} fits. Want less, loosen the overrides, or try more with --trips.")
    return [
        {"seed": seed_value(journey.seed), "travel_days": len(journey.run.days), "summary": gist(journey)}
        for journey in journeys
    ]
