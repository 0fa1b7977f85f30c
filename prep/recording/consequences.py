"""What a correction does to the rest of the log, for the GM to see before it is saved."""

from collections.abc import Iterator
from typing import NamedTuple

from prep.core.rules import TurnPlace
from prep.play.corrections import describe_difference, differences
from prep.play.journey import Journey
from prep.reading.log_text import Log
from prep.route.model import Route


class Consequences(NamedTuple):
    changed: list[str]
    """A line for each other day that comes out otherwise."""
    dropped: list[str]
    """A line for each day or figure that would go. The GM is asked first."""

    @property
    def lines(self) -> list[str]:
        return [*self.changed, *self.dropped]


WHAT_IS_KEPT = "What you typed for a day is kept, and so is what the players were told. It comes back if the road does."


def consequences_for_the_days(before: Log, after: Log, answered: TurnPlace | None = None) -> Consequences:
    found = differences(before, after)
    changed = (each for each in found if each.after and each.after.place != answered)
    return Consequences(list(map(describe_difference, changed)), [describe_difference(d) for d in found if not d.after])


def consequences(before: Journey, after: Journey, answered: TurnPlace | None = None) -> Consequences:
    """Of anything but confirming or forgetting a day, or writing the Arrival State."""
    found = consequences_for_the_days(before.log, after.log, answered)
    coming = after.road.play_for_the_record(after.now) if found.dropped else None
    if coming and coming.value.name in (turn.name for turn in before.played) and (dice := after.dice_lacking(coming)):
        day, die = coming.value.days[0].day, after.game.prompts.forms.question(dice[0])
        found.dropped.append(f"Day {day} now needs a player's die ({die}). Give it, and confirm the day again")
    found.dropped.extend(_figures_that_give_way(before.route, after))
    return found


def consequences_of_amending(route: Route, saved: Log, after: Journey) -> Consequences:
    found = consequences_for_the_days(saved, after.log)
    found.dropped.extend(_figures_that_give_way(route, after))
    return found


def _figures_that_give_way(before: Route, after: Journey) -> Iterator[str]:
    for blank in after.game.rules.arrival:
        written = before.written_arrival.get(blank.key)
        if written is None or blank.key in after.route.written_arrival:
            continue
        if written != (counted := after.counted_arrival.get(blank.key)):
            yield f"{blank.label}: the {written} that you gave on arrival gives way to the days’ {counted}"
