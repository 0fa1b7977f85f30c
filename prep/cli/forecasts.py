"""A forecast in the terminal, and as JSON."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from prep.cli.terminal import heading, show_table
from prep.core.english import number, percent
from prep.engine.forecast import Forecast, covering
from prep.games.game import AnyGame
from prep.odds.report import SHARES, odds_of
from prep.play.journey import Outlook
from prep.reading.route_file import RouteFile
from prep.route.model import Route

if TYPE_CHECKING:
    from prep.odds.compare import Comparison, Prospect

BAR = 40

ByWay = Sequence[tuple[Outlook, Forecast]]


def as_json(
    outlook: Outlook, odds: Forecast, comparison: "Comparison | None" = None, ways: ByWay = ()
) -> dict[str, Any]:
    data = odds_of(outlook, odds, ways).as_json()
    if comparison:
        changes, every = ([prospect._asdict() for prospect in prospects] for prospects in comparison[1:])
        data["compare"] = {"current": comparison.current._asdict(), "changes": changes, "ranked": every}
    return data


def show(outlook: Outlook, odds: Forecast, ways: ByWay = ()) -> None:
    game, route, odds = outlook.game, outlook.route, odds.after(outlook.days_so_far)
    basis = f"{odds.trips:,} sampled journeys, within ±{odds.error:.1%}" if odds.trips else "exact odds"
    heading(" · ".join(filter(None, [route.title, route.way_name and f"by {route.way_name}", basis])))
    if outlook.days_so_far:
        click.echo(f"From the end of day {outlook.days_so_far}. Only the days count from the start.")
    tallest = max(odds.days.values())
    bars = [[days, percent(p), "█" * round(BAR * p / tallest)] for days, p in odds.likely_days.items()]
    show_table(["Days", "Chance", ""], bars, left={2})
    click.echo(f"\nMean: {odds.mean_days:.2f} days\n")
    spreads = {"Days": odds.days} | ({"Rations to bring": odds.rations} if game.has_food else {})
    rows = [[label, *(covering(spread, share / 100) for share in SHARES)] for label, spread in spreads.items()]
    show_table(["Enough for", "half", "90%", "99%"], rows, left={0})
    stock = outlook.rations
    hungry = odds.hungry(stock)
    chances = [] if hungry is None else [[f"A hungry day, on {stock} rations", percent(hungry)]]
    chances += [[label, percent(odds.events[key])] for key, label in game.odds.labels.items()]
    click.echo()
    show_table(["At least once", "Chance"], chances, left={0})
    if rent := outlook.rent_for(odds.mean_days):
        click.echo(f"\nExpected rent: {number(rent)}, at {number(outlook.rent)} a day")
    if ways:
        _show_ways(outlook, ways)
    _show_assumptions(game, route)


def _show_ways(usual: Outlook, ways: ByWay) -> None:
    game = usual.game
    header = ["Days", "90%", *_food_headings(game), *(key.split("_")[0].title() for key in game.odds.dangers), "Way"]
    rows: list[list[object]] = []
    for way, ahead in ways:
        odds = ahead.after(way.days_so_far)
        hungry = odds.hungry(way.rations)
        name = way.route.way_name + (" (the plan)" if way.route.sites == usual.route.sites else "")
        days = [f"{odds.mean_days:.2f}", covering(odds.days, 0.9)]
        food = [covering(odds.rations, 0.9), "" if hungry is None else percent(hungry)]
        rows.append(
            [*days, *(food if game.has_food else ()), *(percent(odds.events[key]) for key in game.odds.dangers), name]
        )
    click.echo()
    heading("The ways compared")
    show_table(header, rows, left={len(header) - 1})
    covers = "90% and Food are the days and rations" if game.has_food else "90% is the days"
    click.echo(f"\nDays is the mean. {covers} that cover 90% of journeys.")
    click.echo(
        f"The rest are the chances of at least one: {'; '.join(game.odds.labels[key] for key in game.odds.dangers)}."
    )
    if error := max(odds.error for _, odds in ways):
        click.echo(f"Some ways were too large to be exact. They are sampled, within ±{error:.1%}.")


def show_comparison(source: RouteFile, comparison: "Comparison") -> None:
    from prep.odds.compare import BEST_FEW

    game = source.game
    header = [
        "Days",
        *_food_headings(game),
        "Danger",
        *(key.split("_")[0].title() for key in game.odds.dangers),
        "Choice",
    ]

    def row(prospect: "Prospect", label: str) -> list[object]:
        hungry = "" if prospect.hungry is None else percent(prospect.hungry)
        dangers = (percent(prospect.dangers[key]) for key in game.odds.dangers)
        food = [prospect.rations, hungry] if game.has_food else []
        return [f"{prospect.days:.2f}", *food, f"{prospect.danger:.2f}", *dangers, label]

    def names(prospect: "Prospect") -> str:
        return ", ".join(f"{name}: {option.split(' / ')[0]}" for name, option in prospect.choices.items())

    heading(" · by ".join(filter(None, [source.route.title, source.route.way_name])))
    rows: list[list[object] | str] = [row(comparison.current, "as it stands"), "Changing one thing"]
    rows += [row(prospect, names(prospect)) for prospect in comparison.changes]
    rows.append(f"The best of all {len(comparison.every)}")
    rows += [row(prospect, names(prospect)) for prospect in comparison.every[:BEST_FEW]]
    show_table(header, rows, left={len(header) - 1})
    dangers = "; ".join(game.odds.labels[key] for key in game.odds.dangers)
    click.echo("\nDays is the mean." + (" Food is the rations that cover 90% of journeys." if game.has_food else ""))
    click.echo(f"Danger is how many of these a journey has, on average: {dangers}.")
    weight = "as much as days and food together" if game.has_food else "twice as much as days"
    click.echo(f"The ranking weighs danger {weight}.")
    if error := max(prospect.error for prospect in (comparison.current, *comparison.every)):
        click.echo(f"Some rows were too large to be exact. They are sampled, within ±{error:.1%}.")
    _show_assumptions(game, source.route, game.odds.decisions.caveat)


def _food_headings(game: AnyGame) -> list[str]:
    return ["Food", "Hungry"] if game.has_food else []


def _show_assumptions(game: AnyGame, route: Route, *more: str) -> None:
    if assumptions := [*game.odds.assumptions(route), *more]:
        click.echo("\nThis assumes:\n" + "\n".join(f"  {assumption}" for assumption in assumptions))
