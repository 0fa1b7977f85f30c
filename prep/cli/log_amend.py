"""`prep log --amend`: show how an edit to the route changes its logged days, and save them as they now are."""

from itertools import zip_longest

import click

from prep.cli.terminal import heading, say
from prep.core.english import spoken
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
    lines = []
    for number, (was, now) in enumerate(zip_longest(history.logged_days(old.route), history.logged_days(new.route)), 1):
        if now is None:
            lines.append(f"  Day {number}, {was.title}: to be logged again")
        elif was is None or (was.turn, was.title) != (now.turn, now.title):
            lines.append(f"  Day {number}: {was.title if was else 'nothing'} → {now.title} ({now.turn})")
        elif keys := [key for key in was.was | now.was if was.was.get(key) != now.was.get(key)]:
            values = (f"{spoken(key)} {was.was.get(key, 'none')} → {now.was.get(key, 'none')}" for key in keys)
            lines.append(f"  Day {number}, {was.title}: {', '.join(values)}")
    if lines:
        heading("This will change the logged days:")
        click.echo("\n".join(lines))
    return bool(lines)


def agreed() -> bool:
    """Only an answer agrees. Where there is none to be had, nothing is saved."""
    try:
        return click.confirm("Save?", default=True, err=True)
    except click.Abort:
        say("\nThere was no answer, so nothing was changed. To save without being asked, add --yes.")
        raise
