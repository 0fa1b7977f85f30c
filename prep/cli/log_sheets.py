"""`prep log --sheet`: show what the players' sheets would change, and save it."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from prep.cli.log_amend import ask_to_save, show_consequences
from prep.cli.terminal import heading, say
from prep.core.english import listing
from prep.core.errors import BadInputError, KeyPath, NotUnderstoodError, refusal
from prep.play.edits import path_in_words
from prep.play.journey import Journey
from prep.recording.consequences import consequences
from prep.recording.filled_sheets import read_sheets
from prep.recording.logbook import Logbook
from prep.recording.sheet_log import with_sheets


def log_sheets(journey: Journey, paths: Sequence[Path], yes: bool) -> None:
    filled = read_sheets(paths, journey)
    try:
        new = with_sheets(Logbook(journey), filled).journey
    except NotUnderstoodError as error:
        raise refusal(listing(paths), str(error), "") from None
    except BadInputError as error:  # The route was sound, so whatever is wrong came from the sheets.
        raise BadInputError(*(p._replace(file=listing(paths), line=None) for p in error.problems)) from None
    for remark in filled.remarks:
        say(remark)
    old_values, new_values = (dict(_leaves(each.source.document.root.data())) for each in (journey, new))
    changed = [path for path in new_values | old_values if new_values.get(path) != old_values.get(path)]
    changed = [path for path in changed if path[0] not in ("log", "version")]
    has_slips, changed = any("slips" in path for path in changed), [path for path in changed if "slips" not in path]
    if not (changed or has_slips):
        click.echo(f"The sheets change nothing in {journey.source.path}.")
        return
    heading(f"This will change {journey.source.path}:")
    for path in changed:
        was, now = (values.get(path) or "blank" for values in (old_values, new_values))
        click.echo(f"  {path_in_words(path)}: {was} → {now}".replace("\n", "; "))
    if has_slips:
        click.echo("  Each traveler’s slip is kept, and their next one starts from it.")
    show_consequences(consequences(journey, new))
    if yes or ask_to_save():
        new.source.save_over(journey.source)
        say(f"Saved. Log the dice with: prep log {journey.source.path}")
    else:
        say("Nothing was changed.")


def _leaves(data: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str | None]]:
    if isinstance(data, list) and all(isinstance(item, str) for item in data):
        yield path, "; ".join(data)
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(value, (*path, key))
    else:
        yield path, data
