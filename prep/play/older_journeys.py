"""The played days of a route or an archive of format 1 or 2, made into today's values.

Their played turns are played once more, under the rulings of their own format, to learn how the party stood after
each. Whatever they recorded of a day is then laid over that, so no figure or word of theirs is lost.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import groupby, takewhile
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from prep.core.errors import Fault
from prep.core.played import Checkpoint, PlayedTurn, told_by_day, turn_id, words_told
from prep.core.rules import TurnPlace
from prep.core.run import FOE, Day, Framing
from prep.play.edits import keys_behind
from prep.play.journey_map import route_map
from prep.play.road import Road
from prep.reading.log_text import Log
from prep.reading.record import Record, turn_record
from prep.route.forks import AnyGraph
from prep.route.model import Route, turn_name
from prep.route.part_list import graph_of

if TYPE_CHECKING:
    from prep.reading.route_file import RouteFile

_COUNTED = ("event", "natural", "result", "progress", "remaining", "rations", "rations_used", "hungry")
"""The fields of a day that a log of format 2 kept, beside its facts."""


# Routes.


def party_as_typed(source: "RouteFile", party: dict[str, Any]) -> dict[str, Any]:
    """For the next route. An entry that was reworded only to keep format 1's days goes on in the GM's own words."""
    typed = source.document.root.data().get("party")
    reworded = {str(path[1]): value for path, value in source.pending.items() if path[0] == "party"}
    unchanged = [key for key, value in reworded.items() if isinstance(value, list) and party.get(key) == value]
    return party | {key: typed[key] for key in unchanged}


def road_as_it_was(source: "RouteFile", graph: AnyGraph, seed: str) -> Road:
    """Under the rulings of the file's own format."""
    assert source.game.file.older_rulings
    top_keys, pins = source.game.file.older_rulings.of_format(graph.route, source.format)
    return Road(source.game, replace(graph, top_keys=top_keys), seed, older_rulings=pins)


# Logs.


def with_logged_turns(source: "RouteFile", seed: str) -> Log:
    """A log of format 2. One entry past its end may be a day that was only being answered, so that is a draft."""
    graph, saved = source.graph.with_what_was_played(), source.route.log
    if not saved:
        return Log()
    road = road_as_it_was(source, graph, seed)
    try:
        turns = tuple(_logged_turns(road, list((saved.get("days") or {}).values())))
    except (AttributeError, LookupError, TypeError, ValueError):
        cause = "this no longer fits the route: it was altered, or a leg or stage that it has days on is gone."
        remedy = "Undo the change. Or delete the whole `log`: the days under `played` are then taken in afresh."
        raise source.document.error([Fault(("log",), cause, remedy)]) from None
    last = turns[-1].after if turns else road.ledger.start
    following = (rolled.value for rolled in road.play_on(last) if not rolled.value.is_quiet)
    typed_on = [turn.name for turn in takewhile(lambda turn: turn.typed, following)]
    entries = (turn_id(graph.key_of(site), name) for site, part in graph.parts.items() for name in part.played)
    route_then = _route_when_logged(source, saved.get("route")) or graph
    behind, start = keys_behind(route_then, last) if turns else {}, road.ledger.start
    packed = road_as_it_was(source, route_then, seed).ledger.start.party.stocks
    return Log(
        next=str(saved.get("next") or ""),
        drafts=tuple(name for name in entries if name not in typed_on or len(typed_on) == 1),
        behind=behind,
        start=start._replace(party=start.party._replace(stocks=packed)),
        turns=turns,
    )


def _route_when_logged(source: "RouteFile", keys: Any) -> AnyGraph | None:
    """The log's own copy of what the rules read. It lacks the words that some keys need, so those keys are left out."""

    def bare(data: Any) -> Any:
        if isinstance(data, list):
            return list(map(bare, data))
        left_out = ("specials", "threats", "overrides")
        return (
            {key: bare(item) for key, item in data.items() if key not in left_out} if isinstance(data, dict) else data
        )

    with suppress(ValidationError):
        return graph_of(source.game.file.model.model_validate(bare(keys))).with_what_was_played()
    return None


def _logged_turns(road: Road, logged_days: Sequence[Any]) -> Iterator[PlayedTurn]:
    evening = road.ledger.start
    for slot, group in groupby(filter(None, logged_days), lambda day: day["turn"]):
        logged, place = list(group), TurnPlace.parse(slot)
        if not place:
            raise ValueError(slot)
        given = road.game.file.model.override_model().model_validate(
            (logged[0].get("dice") or {}) | (logged[0].get("choices") or {})
        )
        words = [_logged_words(day.get("words") or {}) for day in logged]
        turn = _played_again(road, evening, place, given.given_as_plain_data())
        replayed = [*turn.days, *[turn.days[-1]] * len(logged)]
        days = [
            _with_figures(day, entry, evening.day + nth, framing)
            for nth, (day, entry, (framing, _)) in enumerate(zip(replayed, logged, words, strict=False), 1)
        ]
        turn = _as_recorded(road, turn, days, words)
        yield turn
        evening = turn.after


def _logged_words(fields: Mapping[str, Any]) -> tuple[Framing, bool]:
    """And whether the players heard them."""
    known: dict[str, Any] = {
        key: tuple(value) if isinstance(value, list) else value for key, value in fields.items() if value
    }
    words = Framing(**{key: value for key, value in known.items() if key in Framing._fields})
    if known.get("secret") == "true":
        return words._replace(body="", prepared=words.body), False
    return words, known.get("heard") != "false"


def _with_figures(day: Day, logged: Mapping[str, Any], number: int, words: Framing) -> Day:
    """The log has each as text, and leaves out what is nothing or no."""
    was = logged["was"]

    def figure(key: str, replayed: Any) -> Any:
        if isinstance(replayed, list):
            return replayed
        if was.get(key) is None:
            return False if isinstance(replayed, bool) else None
        with suppress(ValueError):
            return was[key] if isinstance(replayed, str) else json.loads(was[key])
        return was[key]

    facts = {key: figure(key, value) for key, value in day.facts.items()}
    outcome = day.outcome
    if day.facts.get("threat") and facts["threat"]:
        met = words.name if words.role == FOE else str(facts["threat"]).rstrip(".")  # A foe then took a Threat's place.
        outcome = outcome.replace(str(day.facts["threat"]).rstrip("."), met)
    figures = {key: figure(key, getattr(day, key)) for key in _COUNTED}
    return day._replace(day=number, title=logged["title"], outcome=outcome, facts=facts, **figures)


def _played_again(road: Road, evening: Checkpoint, place: TurnPlace, recorded: Mapping[str, Any]) -> PlayedTurn:
    morning = road.ledger.morning_after(evening)
    if not morning or morning.part != place.part:
        evening = evening._replace(part=place.part - 1, done=None, gave_up=False)
    rolled = road.play_for_the_record(evening, recorded, place) or road.play(evening, recorded, place=place)
    if not rolled:
        raise LookupError(place)
    return rolled.value


def _as_recorded(
    road: Road, turn: PlayedTurn, days: Sequence[Day], words: Sequence[tuple[Framing, bool]]
) -> PlayedTurn:
    """The party and its place follow the recorded days, should today's rules no longer give those."""
    after, last = turn.after, days[-1]
    counted = {"rations": last.rations, **last.facts}
    stocks = {
        key: amount if isinstance(amount := counted.get(key), int) else held for key, held in after.party.stocks.items()
    }
    marks = last.facts.get("marks")
    party = after.party._replace(stocks=stocks, marks=marks if isinstance(marks, int) else after.party.marks)
    after = after._replace(day=last.day, party=party, used={**after.used, "rations": last.rations_used or 0})
    if (
        days[0].progress != turn.days[0].progress
        and not turn.waits_at_a_fork
        and (last.remaining or after.part == last.part)
    ):
        length = road.route.parts[last.part].length
        done = max(length - Fraction(last.remaining).limit_denominator(), Fraction()) if last.remaining else None
        after = after._replace(part=last.part, done=done, turns=turn.place.number or after.turns)
    shown, told = zip(*(_words_of_today(road, day, *each) for day, each in zip(days, words, strict=True)), strict=True)
    days = [day._replace(facts={"purse": None} | day.facts) for day in days]
    return road.with_end_marked(turn._replace(days=tuple(days), after=after, words=shown, told=told))


def _words_of_today(road: Road, day: Day, words: Framing, was_heard: bool) -> tuple[Framing, Framing]:
    """A day's words, and what was told. A caravan Special's text was its `body`, and with no text so was its title."""
    prepared = road.game.story.prepared(road.route, day).text
    is_only_a_title = day.event == "special" and day.title.endswith(f": {words.body or words.prepared}")
    if is_only_a_title and not prepared:
        return Framing(), Framing()
    told = words_told(words, "card" if was_heard else "no")
    if day.event == "special" and words.body == prepared:
        words = words._replace(body="")
    return words._replace(prepared=words.prepared or prepared), told


# Archives.


def record_of_today(source: "RouteFile") -> Record:
    """With how the party stood after each turn, and what was told."""
    assert source.archive
    record, graph = source.archive.record, source.graph.with_what_was_played()
    if record.version == 1:
        record = _record_of_format_2(record, graph.route)
    road = road_as_it_was(source, graph, record.seed)
    recorded = {TurnPlace(turn.part, turn.name): turn for turn in record.turns}
    turns: list[PlayedTurn] = []
    for place, group in groupby(record.journey.days, lambda day: day.place):
        days = list(group)
        choices = {key: value for key, value in recorded[place].choices.items() if value is not None}
        words = [(record.script[day.scene], day.scene not in record.unheard) for day in days]
        evening = turns[-1].after if turns else road.ledger.start
        if days[0].day > record.days_logged:  # A forecast may go on to any way.
            road.last_part_before_a_choice = None
        turns.append(
            _as_recorded(road, _played_again(road, evening, place, choices | recorded[place].dice), days, words)
        )
    played = [turn for turn in turns if turn.days[0].day <= record.days_logged]
    if record.version == 1:
        summaries = source.game.bookkeeping.summaries(graph.overview(turns[-1].after.part), road.ledger.start, turns)
        record = record._replace(route_map=route_map(source.game, graph), summaries=tuple(summaries))
    script = {day.scene: words for turn in turns for day, words in zip(turn.days, turn.words, strict=True)}
    return record._replace(
        turns=[turn_record(turn)._replace(dice=recorded[turn.place].dice) for turn in turns],
        journey=record.journey._replace(
            days=[day for turn in turns for day in turn.days], arrival={"purse": None} | record.journey.arrival
        ),
        script=record.script | script,
        unheard=(),
        start=road.ledger.start,
        told=told_by_day(played),
    )


def _record_of_format_2(record: Record, route: Route) -> Record:
    """Format 1 kept no count of logged days, and joined the signs of a secret Count to a day's words."""
    days = record.journey.days
    entries = {day.scene: route.parts[day.part].played.get(day.place.name) for day in days}
    logged = max((day.day for day in days if (entry := entries[day.scene]) and entry.is_lived), default=0)
    while 0 < logged < len(days) and turn_name(days[logged].place.name.replace(" ", "_")) is None:
        logged += 1  # A day with no roll of its own goes with the one before.
    is_finished = logged == len(days) or bool(route.written_arrival)
    signs = [words.body or words.prepared for scene, words in record.script.items() if scene.startswith("count/")]
    is_count_public = dict(route.without_secrets()).get("count") is not None
    in_own_words = {scene for scene, entry in entries.items() if entry and entry.text}

    def upgraded(scene: str, words: Framing) -> Framing:
        if scene in in_own_words and words.prepared:
            words = words._replace(body=words.prepared, prepared="")
        for sign in () if is_count_public else signs:
            if f" {sign}" in words.body:
                words = words._replace(body=words.body.replace(f" {sign}", ""), sign=sign)
        return words

    return record._replace(
        status="arrived" if is_finished else "under_way" if logged else "planned",
        days_logged=logged,
        script=record.script | {scene: upgraded(scene, record.script[scene]) for scene in entries},
        unheard=tuple(scene for scene in record.unheard if scene not in in_own_words),
    )
