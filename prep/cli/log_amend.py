"""`prep log --amend`: show how an edit to the route changes its logged days, and save them as they now are."""

import click

from prep.cli.terminal import heading, say
from prep.journey import history
from prep.journey.journey import Journey
from prep.journey.logbook import Logbook


def log_amend(journey: Journey, yes: bool) -> None:
    new = Logbook(journey).amended().journey
    if not show_changed_days(journey, new):
        click.echo("The logged days stand as they are.")
    elif yes or agreed():
        new.source.save_over(journey.source)
        say("Saved.")
    else:
        say("Nothing was changed.")


def show_changed_days(old: Journey, new: Journey) -> bool:
    """Whether there are any."""
    lines = history.days_changed(old.route, new.route)
    if lines:
        heading("This will change the logged days:")
        click.echo("\n".join(f"  {line}" for line in lines))
    return bool(lines)


def agreed() -> bool:
    """Only an answer agrees. Where there is none to be had, nothing is saved."""
    try:
        return click.confirm("Save?", default=True, err=True)
    except click.Abort:
        say("\nThere was no answer, so nothing was changed. To save without being asked, add --yes.")
        raise
