"""Keep a route's `log` section true as what was played changes. Each function gives the next journey, unsaved."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from prep.core.errors import BadInputError, KeyPath
from prep.core.log import LoggedDay
from prep.core.route import ROUTE_VERSION, Route
from prep.core.rules import Place
from prep.core.run import Framing
from prep.journey import history
from prep.journey.answers import not_understood
from prep.journey.journey import Journey
from prep.journey.stops import name_of, stop_in_hand

Changes = dict[KeyPath, Any]


def played_path(route: Route, place: Place) -> KeyPath:
    return *route.part_path(place.part), "played", place.name


def played_at(route: Route, place: Place) -> dict[str, Any]:
    """What `played` holds for a turn."""
    entry = route.parts[place.part].played.get(place.name)
    return entry.as_data() if entry else {}


def changed(journey: Journey, changes: Changes) -> Journey:
    """For changes that alter no logged day."""
    return journey.with_log(journey.source.changed(changes)) if changes else journey


def stamped(journey: Journey) -> Journey:
    """In today's format, with whatever an older log needs to keep its days written out."""
    upgrade = journey.source.upgrade
    return changed(journey, {**(upgrade.changes if upgrade else {}), ("version",): ROUTE_VERSION})


def begun(typed: Journey) -> Journey:
    """With a `log` section, which takes in whatever was typed under `played` before there was one."""
    if typed.route.log:
        return typed
    stop, logged = stop_in_hand(typed), typed.logged_turns
    journey = stamped(typed)
    for turn in filter(history.needs_logging, logged):
        journey = with_die(journey, turn.place)
    goes_on: Changes = {("log", "next"): name_of(stop)}
    if not logged:
        return changed(journey, goes_on)
    # From here on, these follow the days by themselves.
    written, offers = typed.route.written_arrival, typed.worked_out_arrival
    either = {blank.key for blank in typed.game.arrival if blank.either}
    following = [key for key in written.keys() - either if written[key] == offers[key]]
    unwritten: Changes = {("arrival", key): None for key in sorted(following)}
    return changed(kept(journey, through=logged[-1].place), goes_on | unwritten)


def with_die(journey: Journey, place: Place) -> Journey:
    """The die is written under `played` even where it went to plan, and so are the turn's `newer_rulings`."""
    die, played, path = journey.dice.rules.main_die, played_at(journey.route, place), played_path(journey.route, place)
    face = journey.turn_at(place).face(die)
    changes: Changes = {}
    if face is None:
        changes = {(*path, die): None} if played else {path: {}}
    elif not {die, "reroll"} & played.keys():
        changes = {(*path, die): face}
    return changed(journey, changes | {(*path, key): value for key, value in newer_rulings(journey, place).items()})


def newer_rulings(journey: Journey, place: Place) -> dict[str, Any]:
    """The choices that `played` must be given for a turn to stay as it is, once it counts as played."""
    choices, played = journey.turn_at(place).choices, played_at(journey.route, place)
    return {
        key: choices[key].value
        for key, older in journey.game.unrecorded_choices.items()
        if key in choices and choices[key].value != older and key not in played
    }


def rewritten(before: Journey, changes: Changes, place: Place | None = None, afresh: bool = False) -> Journey:
    """Make changes that may alter logged days, from a turn on or from the start, and log those days again.

    They keep their dice, and their words where the same thing still happens. With `afresh` the turn itself doesn't.
    """
    old = dict(before.route.log.days) if before.route.log else {}
    turns = [day.turn for day in old.values()]
    first = turns.index(str(place)) if str(place) in turns else len(turns) if place else 0
    loosened: Changes = {}
    for number, day in list(old.items())[first:]:
        # Left out, these would be read as `unrecorded_choices` has them.
        standing = {key: value for key, value in day.choices.items() if key in before.game.unrecorded_choices}
        loosened["log", "days", number, "choices"] = standing or None
        if afresh and day.turn == str(place):
            loosened["log", "days", number, "dice"] = None
            del old[number]
    try:
        source = before.source.changed(changes | loosened)
    except BadInputError as error:
        raise not_understood(error) from None
    journey = before.with_log(source, holds_to_log=False)
    still_logged = []
    for turn in journey.turns:
        if str(turn.place) not in turns and history.needs_logging(turn):
            break
        still_logged.append(turn.place)
    if not turns:
        return journey.with_log(source)
    words_of = list(old.values())
    if any(day.turn == str(place) for day in words_of) and _is_told_otherwise(place, before, journey):
        words_of = [day for day in words_of if day.turn != str(place)]
    return kept(journey, still_logged[-1] if still_logged else None, words_of)


def _is_told_otherwise(place: Place | None, before: Journey, after: Journey) -> bool:
    """Whether an answer leads a turn to other words on its card, as when an encounter is taken back."""
    scenes = {day.scene for day in before.run.days if day.slot == str(place)}
    then, now = before.on_the_cards, after.on_the_cards
    return any(then[scene] != now[scene] for scene in scenes & then.keys() & now.keys())


def kept(journey: Journey, through: Place | None, words_of: list[LoggedDay] | None = None) -> Journey:
    """Write every day up to a turn's end into the `log` section, with the quiet days that follow it."""
    before = history.logged_days(journey.route)
    places = [turn.place for turn in journey.turns]
    count = places.index(through) + 1 if through else 0
    while count and count < len(places) and not history.needs_logging(journey.turns[count]):
        count += 1
    unwritten = {str(turn.place): turn for turn in journey.turns[:count]}
    days = [day for day in journey.run.days if day.slot in unwritten]
    if words_of is None and len(days) <= len(before):
        return journey
    kept_words: dict[object, list[Framing]] = defaultdict(list)
    for old in words_of or ():
        kept_words[_story(old.turn, old.was)].append(history.framing_of(old))
    keys = list(journey.game.override_model.model_fields)
    changes: Changes = {("log", "days", str(number)): None for number in range(len(days) + 1, len(before) + 1)}
    for day in days:
        same_story = kept_words[_story(day.slot, history.outcome_of(day))]
        framing = same_story.pop(0) if same_story else journey.script[day.scene]
        changes["log", "days", str(day.day)] = history.entry_for(day, unwritten.pop(day.slot, None), framing, keys)
    packed = _packed(journey) if days else {}
    changes["log", "route"] = history.rules_keys(journey.source.changed(packed) if packed else journey.source)
    return changed(journey, changes | packed)


def _packed(journey: Journey) -> Changes:
    """Supplies that would be reckoned otherwise by another way are written down, since the party has left."""

    def supplies(way: Route) -> dict[str, Any]:
        return dict(dict(journey.game.as_packed(way))["supplies"].given())

    still_open = journey.route.ways_through() if journey.forks_ahead else []
    return {
        ("played", "supplies", key): amount
        for key, amount in supplies(journey.route).items()
        if any(supplies(way)[key] != amount for way in still_open)
    }


def _story(turn: str, was: Mapping[str, str]) -> tuple[str | None, ...]:
    """Days that agree in this much are told in the same words."""
    return turn, *(was.get(key) for key in ("event", "natural", "result", "lost_day", "encounter"))
