"""The text of a new route file."""

import re
from importlib.resources import files

from prep.core.fields import Model
from prep.files.document import Document
from prep.files.edit import dump, updated
from prep.journey.route_file import RouteFile, fresh_seed


def _starter(game: str) -> Document:
    return Document.read("starter", files(f"prep.games.{game}").joinpath("starter.yaml").read_bytes())


def starter(game: str) -> str:
    return _reseeded(_starter(game).text)


def _reseeded(text: str) -> str:
    """The new seed takes some of the spaces after the old one, so that the comments stay in line."""
    return re.sub(r"(?m)^seed: 1 {6}", f"seed: {fresh_seed():<7}", text)


def following(last: RouteFile) -> tuple[str, list[str]]:
    """A starter with the party as an archived journey left it, and what the GM should bear in mind."""
    assert last.archive
    game, title, arrival = last.game, last.route.title, last.archive.record.journey.arrival
    readings = (blank.reading(arrival) for blank in game.arrival if blank.lines or blank.either)
    reminders = [game.prior_trip_reminder.format(title=title)]
    reminders += [f"{label}: {'; '.join(value.splitlines())}" for label, value in readings if value]
    changes = {"title": f"After {title}"[:400], "description": None, "paper": last.route.paper}
    changes["from"] = last.route.parts[-1].to or None
    if not last.archive.record.is_played:
        reminders.append("That journey was never logged, so this is its Arrival State as planned.")
    document = updated(_starter(game.name), {(key,): value for key, value in changes.items()})

    company = game.carry_on(last.route, arrival)
    nodes, keys = document.root.value, document.root.keys
    assert isinstance(nodes, dict)
    given = {key: value for key, value in last.route.given().items() if key in ("language", "house_rules")}
    table = {key: value.given() if isinstance(value, Model) else value for key, value in given.items()}
    blocks = [
        re.sub(r"(?m): (null|\{\})$", ":", dump({key: value}, flow=None if key == "party" else False))
        for key, value in (company | table).items()
    ]
    text = document.text
    start, end = keys["party"].start, text.index("\n", nodes[list(company)[-1]].end) + 1
    text = (
        f"{text[:start]}# As they arrived. What is blank is the players' to settle.\n" + "\n".join(blocks) + text[end:]
    )
    notes = "".join(f"\n  {reminder}" for reminder in reminders)
    text = re.sub(r"(?m)^notes: .*$", lambda _: f"notes: |  # For the GM alone.{notes}", text, count=1)
    return _reseeded(text), reminders
