"""`prep log --amend`: show how an edit to the route changes its logged days, and save them as they now are."""

import click

from prep.cli.terminal import heading, say
from prep.reading.route_file import RouteFile
from prep.recording.consequences import WHAT_IS_KEPT, Consequences, consequences_of_amending
from prep.recording.logbook import amend_log


def log_amend(source: RouteFile, yes: bool) -> None:
    saved, new = amend_log(source)
    if not show_consequences(consequences_of_amending(source.route, saved, new.journey)):
        click.echo("The logged days stand as they are.")
    elif yes or ask_to_save():
        new.journey.source.save_over(source)
        say("Saved.")
    else:
        say("Nothing was changed.")


def show_consequences(found: Consequences) -> bool:
    """Whether there are any."""
    if found.lines:
        heading("This will change the logged days:")
        click.echo("\n".join(f"  {line}" for line in found.lines))
    if found.dropped:
        click.echo(f"  {WHAT_IS_KEPT}")
    return bool(found.lines)


def ask_to_save() -> bool:
    """Only an answer agrees. Where there is none to be had, nothing is saved."""
    try:
        return click.confirm("Save?", default=True, err=True)
    except click.Abort:
        say("\nThere was no answer, so nothing was changed. To save without being asked, add --yes.")
        raise
