"""The ways to a place side by side, in words that the terminal and the browser share."""

from prep.core.calendar import date_or_day
from prep.core.english import percent
from prep.engine.forecast import covering
from prep.region.campaign import Standing
from prep.region.ways import Choice, events_ahead

MOST_EVENTS = 4


def way_table(standing: Standing, choice: Choice) -> list[tuple[str, list[str]]]:
    """Each row's label, and a cell for each way."""
    game, ways, calendar = standing.region.game, choice.ways, standing.region.calendar
    rows = [
        ("Days if nothing goes wrong", [str(way.days) for way in ways]),
        ("Days on average", [f"{way.odds.mean_days:.1f}" for way in ways]),
        (
            "9 in 10 are there by",
            [date_or_day(calendar, standing.day + covering(way.odds.days, 0.9) - 1) for way in ways],
        ),
    ]
    if game.has_food:
        rows.append(("Rations for 9 in 10", [str(covering(way.odds.rations, 0.9)) for way in ways]))
    if (stock := ways[0].outlook.rations) is not None:
        rows.append(
            (f"A hungry day, on {stock} rations", [percent(way.odds.hungry(way.outlook.rations) or 0) for way in ways])
        )
    for danger in game.odds.dangers:
        if any(way.odds.events[danger] for way in ways):
            rows.append((game.odds.labels[danger], [percent(way.odds.events[danger]) for way in ways]))
    races = [
        (f"In time for {event.name} ({date_or_day(calendar, event.day)})", list(map(percent, chances)))
        for event in events_ahead(standing)
        if (chances := [way.in_time(event, standing.day) for way in ways])
        and (event.place == choice.goal or (not event.place and min(chances) < 0.995))
    ]
    return [*rows, *races[:MOST_EVENTS]]
