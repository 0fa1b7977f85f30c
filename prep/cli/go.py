"""`prep go`."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from prep.cli import options
from prep.cli.printing import announce, printer_on
from prep.cli.terminal import ask, say

if TYPE_CHECKING:
    from prep.region.campaign import Campaign
    from prep.region.going import Going, Order, Unfinished


@click.command("go")
@click.argument("place")
@options.via
@click.option("--way", metavar="N", type=int, help="Which of those that `prep ways` lists.  [default: 1]")
@click.option("--wait", metavar="DAYS", type=int, help="Days in town before setting out.")
@click.option("--change", "changes", metavar='"rations +30"', multiple=True, help="The shopping, as the log takes it.")
@click.option("--arrived", is_flag=True, help="The unlogged days of the last journey went to plan.")
@click.option("--replace", is_flag=True, help="Go here in place of the last journey.")
@click.option("-y", "--yes", is_flag=True, help="Turn aside from where the log stops, without asking.")
@options.region
@options.folder
@options.paper
@options.templates
@options.brief
@options.open_result
def command(
    place: str,
    via: tuple[str, ...],
    way: int | None,
    wait: int | None,
    changes: tuple[str, ...],
    arrived: bool,
    replace: bool,
    yes: bool,
    region: Path,
    folder: Path,
    paper: str | None,
    templates: Path | None,
    brief: bool,
    open_result: bool,
) -> None:
    """Archive the last journey, write the next, and print it.

    It does all of that or none. From the middle of a road, it turns the party aside.

    \b
    Example:
      prep go Vessen --wait 2 --change "rations +30, purse -12"
    """
    from prep.cli.pdf_workers import PdfWorkers

    if arrived and replace:
        raise click.UsageError("--arrived keeps the last journey, and --replace drops it. Give one.")
    with PdfWorkers() as workers:
        from prep.printing.campaign_files import print_the_step
        from prep.region.campaign import Campaign
        from prep.region.going import Order
        from prep.region.region_file import open_region
        from prep.region.ways import place_called

        campaign = Campaign(open_region(region))
        goal = place_called(campaign.region, place)
        unfinished: Unfinished | None = (
            "arrived" if arrived else "replace" if replace else "turn_aside" if yes else None
        )
        order = Order(goal, via, way, wait, changes or None, unfinished or _ask_about_the_last(campaign, goal))
        going = _prepared(campaign, order)
        files = print_the_step(printer_on(workers, paper, templates), going, folder, brief)
    click.echo(going.route.path)
    announce(files[:2], open_result)
    announce(files[2:], False)


def _ask_about_the_last(campaign: "Campaign", goal: str) -> "Unfinished | None":
    """With no answer, the step itself says what to add."""
    newest = campaign.newest
    if not newest or newest.is_over:
        return None
    standing, bound_for = campaign.standing, newest.route.place_after(len(newest.route.parts) - 1) or "its end"
    say(f"{newest.source.path} isn't logged to its end. By the log they are at {standing.where}, on {standing.when}.")
    answers: dict[str, tuple[Unfinished, str]] = {
        "a": ("arrived", f"They arrived at {bound_for} as planned, and go on from there"),
        "t": ("turn_aside", "They turn aside from where they are"),
        "r": ("replace", f"They never made that journey, and go to {goal} in its place"),
    }
    if not newest.played:
        del answers["t"]
    say("\n".join(f"  {letter}  {words}" for letter, (_, words) in answers.items()))
    try:
        while answer := ask("Which (Enter changes nothing)").casefold():
            if chosen := next(
                (each for each, _ in answers.values() if each.replace("_", " ").startswith(answer)), None
            ):
                return chosen
    except click.Abort:
        say("")
    return None


def _prepared(campaign: "Campaign", order: "Order") -> "Going":
    from prep.region.going import prepare_to_go
    from prep.region.spot import UnknownPlaceError

    try:
        return prepare_to_go(campaign, order)
    except UnknownPlaceError as error:
        say(f"In {error.problems[0].file}, {error.problems[0].cause.removeprefix('to: ')}")
        with suppress(click.Abort):
            if place := ask("At which of the region's places are they"):
                return prepare_to_go(campaign, order._replace(now_at=place))
        raise
