"""A journey in the terminal."""

import click

from prep.cli.terminal import heading, show_table
from prep.core.english import count
from prep.play.journey import Journey


def show_run(journey: Journey) -> None:
    route, days = journey.route, journey.run.days
    dates = f" · {route.region.date(1)} to {route.region.date(len(days))}" if route.region else ""
    heading(f"{route.title}{dates} · seed {journey.seed} · {_status(journey)}")
    columns = journey.road.ledger.stocks_and_purse
    food = ["Rations used" if days[0].rations is None else "Rations"] if journey.game.has_food else []
    rows: list[list[object] | str] = []
    for day, before in zip(days, [None, *days], strict=False):
        if before is None or before.part != day.part:
            rows.append(route.part_title(day.part))
        stocks = [*([day.food] if food else []), *(day.facts.get(column.key) for column in columns)]
        rows.append([day.day, day.number, day.die, day.to_go, *stocks, day.caption])
    header = ["Day", route.turn_noun.title(), "Die", "To go", *food, *(column.label for column in columns), "Event"]
    show_table(header, rows, left={len(header) - 1})
    click.echo()
    for blank in journey.arrival_blanks:
        label, value = blank.reading(journey.run.arrival)
        if value:
            click.echo(f"{label}: {'; '.join(value.splitlines())}")
    if rent := journey.run.arrival.get("rent"):
        click.echo(f"Rent: {rent}")


def _status(journey: Journey) -> str:
    if journey.status == "under_way":
        return f"as played to day {journey.days_logged}, and then as planned"
    return {"given_up": "given up", "turned_aside": "turned aside", "arrived": "as played", "planned": "as planned"}[
        journey.status
    ]


def gist(journey: Journey) -> str:
    """The run in one line."""
    days = journey.run.days
    eventful = [day for day in days if day.number or day.event == "special"]
    events = ", ".join(day.title if day.progress else f"{day.title} (delay)" for day in eventful)
    hungry = sum(day.hungry for day in days)
    return events + (f"; {count(hungry, 'hungry day')}" if hungry else "")
