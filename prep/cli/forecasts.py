"""A forecast in the terminal, and as JSON."""

from typing import TYPE_CHECKING, Any

import click

from prep.cli.terminal import heading, show_table
from prep.core.english import number, percent
from prep.engine.forecast import Forecast, covering
from prep.games.game import labels
from prep.journey.report import SHARES, odds_of
from prep.journey.route_file import RouteFile

if TYPE_CHECKING:
    from prep.journey.compare import Comparison, Outlook

BAR = 40


def as_json(source: RouteFile, odds: Forecast, comparison: "Comparison | None" = None) -> dict[str, Any]:
    data = odds_of(source, odds).as_json()
    if comparison:
        changes, every = ([outlook._asdict() for outlook in outlooks] for outlooks in comparison[1:])
        data["compare"] = {"current": comparison.current._asdict(), "changes": changes, "ranked": every}
    return data


def show(source: RouteFile, odds: Forecast) -> None:
    game, route = source.game, source.route
    basis = f"{odds.trips:,} sampled journeys, within ±{odds.error:.1%}" if odds.trips else "exact odds"
    heading(f"{route.title} · {basis}")
    tallest = max(odds.days.values())
    bars = [[days, percent(p), "█" * round(BAR * p / tallest)] for days, p in odds.likely_days.items()]
    show_table(["Days", "Chance", ""], bars, left={2})
    click.echo(f"\nMean: {odds.mean_days:.2f} days\n")
    spreads = {"Days": odds.days, "Rations to bring": odds.rations}
    rows = [[label, *(covering(spread, share / 100) for share in SHARES)] for label, spread in spreads.items()]
    show_table(["Enough for", "half", "90%", "99%"], rows, left={0})
    stock = game.rations(route)
    hungry = odds.hungry(stock)
    chances = [] if hungry is None else [[f"A hungry day, on {stock} rations", percent(hungry)]]
    chances += [[label, percent(odds.events[key])] for key, label in labels(game).items()]
    click.echo()
    show_table(["At least once", "Chance"], chances, left={0})
    if rent := game.rent(route):
        click.echo(f"\nExpected rent: {number(rent * odds.mean_days)}, at {number(rent)} a day")
    _show_assumptions(source)


def show_comparison(source: RouteFile, comparison: "Comparison") -> None:
    from prep.journey.compare import BEST_FEW

    game = source.game
    header = ["Days", "Food", "Hungry", "Danger", *(key.split("_")[0].title() for key in game.dangers), "Choice"]

    def row(outlook: "Outlook", label: str) -> list[object]:
        hungry = "" if outlook.hungry is None else percent(outlook.hungry)
        dangers = (percent(outlook.dangers[key]) for key in game.dangers)
        return [f"{outlook.days:.2f}", outlook.rations, hungry, f"{outlook.danger:.2f}", *dangers, label]

    def names(outlook: "Outlook") -> str:
        return ", ".join(f"{name}: {option.split(' / ')[0]}" for name, option in outlook.choices.items())

    heading(source.route.title)
    rows: list[list[object] | str] = [row(comparison.current, "as it stands"), "Changing one thing"]
    rows += [row(outlook, names(outlook)) for outlook in comparison.changes]
    rows.append(f"The best of all {len(comparison.every)}")
    rows += [row(outlook, names(outlook)) for outlook in comparison.every[:BEST_FEW]]
    show_table(header, rows, left={len(header) - 1})
    dangers = "; ".join(labels(game)[key] for key in game.dangers)
    click.echo("\nDays is the mean. Food is the rations that cover 90% of journeys.")
    click.echo(f"Danger is how many of these a journey has, on average: {dangers}.")
    click.echo("The ranking weighs danger as much as days and food together.")
    if error := max(outlook.error for outlook in (comparison.current, *comparison.every)):
        click.echo(f"Some rows were too large to be exact. They are sampled, within ±{error:.1%}.")
    _show_assumptions(source, game.decisions_caveat)


def _show_assumptions(source: RouteFile, *more: str) -> None:
    click.echo("\nThis assumes:")
    for assumption in (*source.game.assumptions(source.route), *more):
        click.echo(f"  {assumption}")
