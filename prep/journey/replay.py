"""An archive's journey played again, with the dice, choices and words that it recorded."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from prep.booklets.record import Record
from prep.core.errors import refusal
from prep.core.route import Route
from prep.core.rules import Place, Turn
from prep.core.run import Run, Script, first_days
from prep.engine.play import RouteDice
from prep.games.game import AnyGame
from prep.journey.history import with_unrecorded_choices
from prep.journey.route_file import RouteFile


def under_record(dice: RouteDice, record: Record, game: AnyGame) -> RouteDice:
    """The dice with each turn held to what it rolled and chose."""
    overrides = [dict(part) for part in dice.overrides]
    for turn in record.turns:
        overrides[turn.part][turn.name] = {**overrides[turn.part].get(turn.name, {}), **turn.dice, **turn.choices}
    places = (Place(turn.part, turn.name) for turn in record.turns)
    return with_unrecorded_choices(dice._replace(overrides=overrides), places, game)


def under_recorded_plan(dice: RouteDice, plan: Run, game: AnyGame, route: Route) -> RouteDice:
    """A played journey's record has its plan's days but not their choices, which may be from before some were asked."""
    if course(game.recount(route, dice.play_journey())) == course(plan):
        return dice
    return with_unrecorded_choices(dice, filter(None, (Place.parse(day.slot) for day in plan.days)), game)


def turns_giving(recorded: Run, dice: RouteDice, route: Route, source: RouteFile) -> list[Turn[Any, Any]]:
    """It stops if these dice no longer give the recorded days."""
    with suppress(LookupError, TypeError, ValueError):  # The rules may no longer know a recorded choice.
        turns = dice.play_journey()
        if course(source.game.recount(route, turns)) == course(recorded):
            return turns
    cause = "today's rules no longer give the days that this archive records, so its cards can't be rebuilt."
    raise refusal(source.path, cause, "`prep archive` and `prep roll` still give it as it was recorded.")


def with_recorded_words(
    dice: RouteDice, turns: Sequence[Turn[Any, Any]], run: Run, recorded: Script, today: Script
) -> RouteDice:
    """A turn that would be told otherwise today gets its recorded words as its `text`."""
    overrides = [dict(part) for part in dice.overrides]
    first = first_days(run.days)
    for turn in turns:
        scene, given = first[str(turn.place)].scene, overrides[turn.place.part]
        if recorded[scene].aloud != today[scene].aloud:
            given[turn.place.name] = {**given.get(turn.place.name, {}), "text": recorded[scene].aloud}
    return dice._replace(overrides=overrides)


def course(run: Run) -> list[tuple[object, ...]]:
    """What two tellings of one journey must agree on."""
    return [(day.slot, day.natural, day.event, day.remaining, day.rations) for day in run.days]
