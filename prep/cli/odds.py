"""`prep odds`."""

from pathlib import Path

import click

from prep.cli import options
from prep.core.errors import refusal


@click.command("odds")
@options.newest_route
@click.option("--compare", is_flag=True, help="Rank the party's choices by days, food and danger.")
@options.plan
@options.as_json
def command(route: Path, compare: bool, plan: bool, as_json: bool) -> None:
    """Work out the exact odds of days, food and danger.

    The odds are over every seed, and ignore overrides. On a journey under way they start from where the party is.
    If the road forks, the ways are compared.

    \b
    Example:
      prep odds trip.yaml --compare
    """
    from prep.cli import forecasts
    from prep.cli.terminal import say, show_json
    from prep.odds.report import forecasts_by_way
    from prep.play.opening import open_route, outlook_of, outlooks_by_way

    source = open_route(route)
    outlook = outlook_of(source, plan or compare)  # What is compared is settled before leaving.
    comparison = None
    if compare and not source.game.odds.decisions.options:
        raise refusal(route, "in this game the party has no choices to compare.", "Leave out --compare.")
    if compare:
        from prep.cli.workers import Workers
        from prep.odds.compare import compare as compare_choices

        with Workers() as workers:
            comparison = compare_choices(source.game, source.route, workers.map)
        if not as_json:
            forecasts.show_comparison(source, comparison)
            return
    odds, ways = forecasts_by_way(outlook, outlooks_by_way(source, plan or compare))
    if odds.trips:
        say(f"This route is too large for exact odds, so {odds.trips:,} journeys were sampled.")
    if as_json:
        show_json(forecasts.as_json(outlook, odds, comparison, ways))
    else:
        forecasts.show(outlook, odds, ways)
