"""A logged day is history: how it is kept in the route's `log`, and held to when the route is read again."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from pydantic import ValidationError

from prep.core.english import count, listing, spoken
from prep.core.errors import BadInputError, Fault, KeyPath
from prep.core.log import LoggedDay
from prep.core.route import Route, turn_name
from prep.core.rules import Place, Turn
from prep.core.run import Day, Framing
from prep.engine.play import RouteDice
from prep.files.edit import as_typed
from prep.games.game import AnyGame
from prep.journey.route_file import RouteFile

_ONLY_WORDS = frozenset(
    {
        *("title", "description", "notes", "note", "text", "recap", "met", "heard", "retell", "from", "to", "flavor"),
        *("paper", "language", "map", "framings", "scenes", "cast", "memory", "signs", "version", "arrival", "log"),
    }
)
"""Keys that no rule reads, wherever they stand."""

_FLAGS = ("secret", "heard")
MOST_EDITS_NAMED = 4


class AsPlayed(NamedTuple):
    dice: RouteDice
    turns: list[Turn[Any, Any]]
    turns_logged: int
    held: Sequence[Place] = ()
    """The turns that take one of the game's `unrecorded_choices`, since neither `played` nor the log gives it."""


def as_played(dice: RouteDice, route: Route, game: AnyGame) -> AsPlayed:
    """Play a journey so that a turn typed under `played` goes as it did before the rules asked a newer choice."""

    def unsaid(place: Place) -> dict[str, Any]:
        given = dice.overrides[place.part].get(place.name, {})
        return {key: value for key, value in game.unrecorded_choices.items() if key not in given}

    def asks_anew(turn: Turn[Any, Any]) -> bool:
        return not unsaid(turn.place).keys().isdisjoint(turn.choices)

    turns = dice.play_journey()
    logged = count_logged_turns(route, turns)
    # With no log, the older ruling may lead on to a later entry, and so make more turns count as played.
    if not any(map(asks_anew, turns[:logged] if route.log else turns)):
        return AsPlayed(dice, turns, logged)
    older = dice.play_journey(lambda state, place: unsaid(place))
    logged = count_logged_turns(route, older)
    # A quiet day can have no entry, so a log that is about to take it in has nowhere to say what it chose.
    held = [turn.place for turn in older[:logged] if asks_anew(turn) and (needs_logging(turn) or not route.log)]
    dice = with_unrecorded_choices(dice, held, game)
    return AsPlayed(dice, dice.play_journey(), logged, held)


def with_unrecorded_choices(dice: RouteDice, places: Iterable[Place], game: AnyGame) -> RouteDice:
    """They lie under whatever else these turns are given."""
    overrides = [dict(part) for part in dice.overrides]
    for part, name in places:
        if part < len(overrides):
            overrides[part][name] = {**game.unrecorded_choices, **overrides[part].get(name, {})}
    return dice._replace(overrides=overrides)


def logged_days(route: Route) -> list[LoggedDay]:
    return list(route.log.days.values()) if route.log else []


def count_logged_turns(route: Route, turns: Sequence[Turn[Any, Any]]) -> int:
    """How many of the turns have been played at the table."""

    def has_entry(turn: Turn[Any, Any]) -> bool:
        entry = route.parts[turn.place.part].played.get(turn.place.name)
        return entry is not None and entry.is_lived

    if route.log:
        kept = {day.turn for day in logged_days(route)}
        count = sum(str(turn.place) in kept for turn in turns)
    else:  # A log typed by hand may give only the turns that went otherwise.
        count = max((nth for nth, turn in enumerate(turns, 1) if has_entry(turn)), default=0)
    while count < len(turns) and (has_entry(turns[count]) or (count and not needs_logging(turns[count]))):
        count += 1
    return count


def needs_logging(turn: Turn[Any, Any]) -> bool:
    """False for a day that goes by with no roll and no scene, as most do on a Low-Touch leg."""
    return bool(turn.totals.events)


def has_moved(route: Route, day: LoggedDay) -> bool:
    """Whether the turn that a day was logged on is no longer under `played` in that place."""
    place = Place.parse(day.turn)
    if place is None or place.part >= len(route.parts):
        return True
    could_be_there = turn_name(place.name.replace(" ", "_")) is not None
    return could_be_there and place.name not in route.parts[place.part].played


def under_history(dice: RouteDice, source: RouteFile) -> RouteDice:
    """The dice with each logged turn held to what it rolled and chose. What `played` itself says still comes first."""
    route = source.route.as_taken()
    places = filter(None, (Place.parse(day.turn) for day in logged_days(route)))
    overrides = [dict(part) for part in with_unrecorded_choices(dice, places, source.game).overrides]
    for number, day in (route.log.days if route.log else {}).items():
        place = Place.parse(day.turn)
        if not place or place.part >= len(route.parts) or not (day.dice or day.choices):
            continue
        in_part = overrides[place.part]
        try:
            kept = source.game.override_model.model_validate(day.dice | day.choices).as_data()
        except ValidationError:
            remedy = "Undo the change to it, or delete the whole `log` section and run `prep log` again."
            raise source.document.error(
                [Fault(("log", "days", number), "this day has been altered.", remedy)]
            ) from None
        played = route.parts[place.part].played.get(place.name)
        typed = played.as_data() if played else {}
        given = {**in_part[place.name], **kept, **typed}
        if day.dice:  # What it drew is among them.
            given.pop("reroll", None)
        in_part[place.name] = given
    return dice._replace(overrides=overrides)


def entry_for(day: Day, first_day_of: Turn[Any, Any] | None, framing: Framing, keys: Sequence[str]) -> dict[str, Any]:
    """A day as the log keeps it. `keys` are those that an override may have."""
    entry: dict[str, Any] = {"turn": day.slot, "title": day.title, "was": outcome_of(day)}
    if turn := first_day_of:
        entry["dice"] = {
            name: faces[0] if len(faces) == 1 else faces for name, faces in turn.faces.items() if name in keys
        }
        entry["choices"] = {
            name: choice.value
            for name, choice in turn.choices.items()
            if name in keys and choice.value not in (None, "", {})
        }
    entry["words"] = {key: value for key, value in framing._asdict().items() if value != Framing._field_defaults[key]}
    return {key: value for key, value in entry.items() if value}


def outcome_of(day: Day) -> dict[str, str]:
    """All that is counted on a day, as the log's text. What is nothing or no is left out."""
    counted = {key: getattr(day, key) for key in ("event", "natural", "result", "progress", "remaining", "rations")}
    counted |= {"rations_used": day.rations_used, "hungry": day.hungry, **day.facts}
    return {
        key: as_typed(value)
        for key, value in counted.items()
        if value is not None and value is not False and not isinstance(value, list)
    }


def framing_of(day: LoggedDay) -> Framing:
    fields: dict[str, Any] = {key: value for key, value in day.words.items() if key in Framing._fields}
    return Framing(**fields | {flag: fields[flag] == "true" for flag in _FLAGS if flag in fields})


def rules_keys(source: RouteFile) -> dict[str, Any]:
    """What the rules read in a route, as it is typed."""

    def pruned(data: Any) -> Any:
        if isinstance(data, list):
            return [pruned(item) for item in data]
        if isinstance(data, dict):
            kept = {key: pruned(value) for key, value in data.items() if key not in _ONLY_WORDS}
            return {key: value for key, value in kept.items() if value not in (None, {})}
        return data

    found: dict[str, Any] = pruned(source.document.root.data())
    return found


def check_days_stand(source: RouteFile, days: Sequence[Day]) -> None:
    """Stop if the route no longer gives the days that were logged."""
    route = source.route.as_taken()
    unsettled = _turn_into_a_replanned_fork(source, days)
    for number, logged in enumerate(logged_days(route), 1):
        day = days[number - 1] if number <= len(days) else None
        if day is None or day.slot != logged.turn or has_moved(route, logged):
            raise _changed(source, f"day {number} ({logged.title}) would no longer be played where it was logged")
        if logged.turn == unsettled:
            continue
        now = outcome_of(day)
        for key in logged.was | now:
            if now.get(key) != logged.was.get(key):
                values = f"{now.get(key, 'none')}, and it was logged as {logged.was.get(key, 'none')}"
                raise _changed(
                    source, f"day {number} ({logged.title}) would change: its {spoken(key)} would be {values}"
                )


def days_changed(old: Route, new: Route) -> list[str]:
    """A line for each logged day that is otherwise in the new route."""
    lines = []
    for number, (was, now) in enumerate(zip_longest(logged_days(old), logged_days(new)), 1):
        if now is None:
            lines.append(f"Day {number}, {was.title}: to be logged again")
        elif was is None or (was.turn, was.title) != (now.turn, now.title):
            lines.append(f"Day {number}: {was.title if was else 'nothing'} → {now.title} ({now.turn})")
        elif keys := [key for key in was.was | now.was if was.was.get(key) != now.was.get(key)]:
            values = (f"{spoken(key)} {was.was.get(key, 'none')} → {now.was.get(key, 'none')}" for key in keys)
            lines.append(f"Day {number}, {was.title}: {', '.join(values)}")
    return lines


def first_other_day_changed(old: Route, new: Route, turn: str) -> int | None:
    """An answer about one turn may change the days that were already logged after it."""
    now = {(day.turn, day.title, *day.was.items()) for day in logged_days(new)}
    for number, day in enumerate(logged_days(old), 1):
        if day.turn != turn and (day.turn, day.title, *day.was.items()) not in now:
            return number
    return None


def _turn_into_a_replanned_fork(source: RouteFile, days: Sequence[Day]) -> str | None:
    """The turn that reaches a fork may run on into the plan's way. Until the party chooses, the plan may change."""
    route, logged = source.route.as_taken(), logged_days(source.route)
    if not (route.log and route.forks and 0 < len(logged) <= len(days)):
        return None
    last = days[len(logged) - 1]
    if len(logged) < len(days) and days[len(logged)].part == last.part:
        return None
    then, now = dict(_leaves(route.log.route)), dict(_leaves(rules_keys(source)))
    ahead = [fork for fork in route.forks if fork.taken is None and fork.position > route.sites[last.part].position]
    takes = [(route.parts_key, fork.position, "take") for fork in ahead]
    return last.slot if any(then.get(path) != now.get(path) for path in takes) else None


def _changed(source: RouteFile, effect: str) -> BadInputError:
    assert source.route.log
    then, now = dict(_leaves(source.route.log.route)), dict(_leaves(rules_keys(source)))
    edits = [path for path in then | now if then.get(path) != now.get(path)]
    key, noun = source.route.parts_key, source.route.part_noun
    lengths = [
        len(parts) if isinstance(parts, list) else 1
        for parts in (source.route.log.route.get(key), rules_keys(source)[key])
    ]
    amend = f"run `prep log {source.path} --amend` to rewrite the logged days"
    if not edits:
        cause = f"{effect}. Either the log was altered, or this release of prep rules the day otherwise."
        return source.document.error([Fault(("log",), cause, f"Undo any change to the log, or {amend}.")])
    named = [f"{_spelled(path)} {_edit(then.get(path), now.get(path))}" for path in edits[:MOST_EDITS_NAMED]]
    if len(edits) > MOST_EDITS_NAMED:
        named.append(f"{len(edits) - MOST_EDITS_NAMED} more keys differ")
    if lengths[0] != lengths[1]:
        edits, named = [(key,)], [f"the route went from {count(lengths[0], noun)} to {count(lengths[1], noun)}"]
    cause = f"since it was logged, {listing(named)}. So {effect}."
    remedy = f"Undo the edit; what changed on the road belongs in `prep log`. Or, if the edit is the truth, {amend}."
    return source.document.error([Fault(edits[0], cause, remedy)])


def _edit(then: object, now: object) -> str:
    if then is None:
        return f"was set to {now}"
    return f"was removed (it was {then})" if now is None else f"went from {then} to {now}"


def _spelled(path: KeyPath) -> str:
    return " ".join(str(step + 1 if isinstance(step, int) else step) for step in path)


def _leaves(data: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, object]]:
    if isinstance(data, Mapping | list):
        for key, value in data.items() if isinstance(data, Mapping) else enumerate(data):
            yield from _leaves(value, (*path, key))
    elif data is not None:
        yield path, data
