"""A region's ways in the terminal."""

import click

from prep.cli.terminal import heading, show_table
from prep.region.campaign import Standing
from prep.region.way_table import way_table
from prep.region.ways import MOST_WAYS, Choice, nearest_places


def _show_start(standing: Standing) -> None:
    heading(f"From {standing.where}, on {standing.when}")


def show_places(standing: Standing) -> None:
    _show_start(standing)
    if places := nearest_places(standing):
        show_table(["Days", "Place"], [[days, name] for name, days in places], left={1})
        click.echo("\nThe days are those if nothing goes wrong.")
    else:
        click.echo("They know of no way to anywhere.")


def show_ways(standing: Standing, choice: Choice) -> None:
    _show_start(standing)
    rows = way_table(standing, choice)
    header = [f"To {choice.goal}", *(f"{nth}  {way.name}" for nth, way in enumerate(choice.ways, 1))]
    show_table(header, [[label, *cells] for label, cells in rows], left={0})
    click.echo()
    for nth, way in enumerate(choice.ways, 1):
        click.echo(f"{nth}  {way.in_words}")
    if len(choice.ways) < MOST_WAYS:
        click.echo("For any other way, name a place or a road on it with --via.")
    if error := max(way.odds.error for way in choice.ways):
        click.echo(f"Some ways were too large to be exact. They are sampled, within ±{error:.1%}.")
