"""Puts a journey's played turns into its route file. Nothing here is saved to disk."""

from typing import Any

from prep.core.errors import KeyPath
from prep.core.fields import as_plain_data
from prep.core.played import PlayedTurn
from prep.core.rules import TurnPlace
from prep.files.edit import Lines, as_yaml_scalars
from prep.play.corrections import differences, with_those_set_aside
from prep.play.edits import keys_behind
from prep.play.journey import Journey
from prep.play.opening import journey_of, plan_of
from prep.play.past import entries_under_played
from prep.reading.log_text import Log, log_as_text
from prep.reading.record import Record
from prep.reading.route_file import RouteFile
from prep.route.model import ROUTE_VERSION, Route
from prep.route.part_keys import likeness_of

Changes = dict[KeyPath, Any]


def played_path(route: Route, place: TurnPlace) -> KeyPath:
    return *route.part_path(place.part), "played", place.name


def with_log_written(journey: Journey, turns: tuple[PlayedTurn, ...], next_stop: str) -> Journey:
    """The journey of the file once its log has these turns, each of which has its words and what was told."""
    source, graph = journey.source, journey.graph
    changes: Changes = {**source.pending, ("version",): ROUTE_VERSION}
    turns = tuple(turn if turn.is_set_aside else _with_its_die(journey, turn, changes) for turn in turns)
    on_the_road = [turn for turn in turns if not turn.is_set_aside]
    behind = keys_behind(graph, on_the_road[-1].after) if on_the_road else {}
    confirmed = {turn.name for turn in turns}
    left_at = journey.log.turned_aside_after
    log = Log(
        next=next_stop,
        drafts=tuple(name for name in entries_under_played(journey.road) if name not in confirmed),
        parts={graph.key_of(site): likeness_of(part) for site, part in graph.parts.items()},
        words_drawn=journey.plan.narration.history.as_text(),
        behind=behind,
        start=journey.start if on_the_road else None,
        turns=turns,
        turned_aside_after=left_at if on_the_road and on_the_road[-1].name == left_at else "",
    )
    written = source.with_keys_set(changes | {("log",): Lines(log_as_text(log))})
    plan = plan_of(written, journey.seed) if source.format < ROUTE_VERSION else journey.plan
    return Journey(written, journey.seed, written.graph.with_what_was_played(), log, plan)


def with_the_archived_days(source: RouteFile, record: Record) -> RouteFile:
    """For a route that is copied out of its archive. Days typed by hand would otherwise follow today's rules."""
    journey = journey_of(source)
    today, logged = {turn.name: turn for turn in journey.history}, {turn.name for turn in source.log.turns}

    def as_archived(turn: PlayedTurn) -> PlayedTurn:
        if turn.name in logged:
            return today[turn.name]
        return turn._replace(
            typed=journey.road.typed_for(turn.place),
            is_quiet=turn.name in today and today[turn.name].is_quiet,
            told=tuple(record.told[day.day - 1][0] for day in turn.days),
        )

    played = [as_archived(turn) for turn in record.played_turns if turn.days[-1].day <= record.days_logged]
    log = journey.log._replace(start=record.start, turns=with_those_set_aside(played, source.log.turns))
    if not (played and differences(journey.log, log)):
        return source
    return with_log_written(journey.with_log(log), log.turns, "").source


def _with_its_die(journey: Journey, turn: PlayedTurn, changes: Changes) -> PlayedTurn:
    """A confirmed turn has an entry under `played`, with its die even where that went to plan."""
    die, path = journey.dice.rules.main_die, played_path(journey.route, turn.place)
    if die in turn.dice and turn.typed.keys().isdisjoint({die, "reroll"}):
        changes[*path, die] = turn.dice[die][0]
        typed = journey.game.file.model.override_model().model_validate(as_yaml_scalars({die: turn.dice[die][0]}))
        return turn._replace(typed={**turn.typed, **as_plain_data(typed)})
    if not (turn.typed or turn.is_quiet or turn.place.name in journey.route.parts[turn.place.part].played):
        changes[path] = {}
    return turn
