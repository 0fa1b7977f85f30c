"""Change a route as its form and its buttons ask. Nothing here is saved, and nothing unsound is given back."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeVar

from prep.core.errors import BadInputError, Fault, NotUnderstoodError
from prep.core.rules import TurnPlace
from prep.files.document import Document
from prep.files.edit import with_values_set
from prep.files.edit_lists import node_at, with_names
from prep.play.journey import Journey
from prep.play.opening import journey_of
from prep.reading.map_picture import read_map
from prep.reading.route_file import RouteFile, fresh_seed
from prep.recording import logbook
from prep.recording.consequences import consequences_for_the_days
from prep.route.forks import Choices
from prep.web.controls import Changes, Control
from prep.web.route_form import RouteForm

T = TypeVar("T")


def with_fields(
    journey: Journey, controls: Mapping[str, Control], typed: Mapping[str, str]
) -> tuple[Journey, Mapping[str, str], list[Fault]]:
    def with_only(names: Mapping[str, str]) -> Journey:
        changed = _journey_after_change(journey.source, setting(controls, names))
        _check_seed_stays(journey, changed.source)
        return changed

    return with_sound_fields(journey, journey.source.document, with_only, controls, typed)


def with_sound_fields(
    unchanged: T,
    document: Document,
    with_only: Callable[[Mapping[str, str]], T],
    controls: Mapping[str, Control],
    typed: Mapping[str, str],
) -> tuple[T, Mapping[str, str], list[Fault]]:
    """A file with all that can be saved, then what can't be, and why. One slip doesn't hold up the rest."""

    def faults_in(error: BadInputError, names: Mapping[str, str]) -> list[Fault]:
        """An error in a table or another file names no key, so it is laid to the fields that cause it alone."""
        if error.faults and error.problems[0].file == document.name:
            return list(error.faults)
        places = list(dict.fromkeys(controls[name].saved_at for name in names))
        for place in places if len(places) > 1 else ():
            alone = {name: text for name, text in names.items() if controls[name].saved_at == place}
            try:
                with_only(alone)
            except BadInputError as own:
                return faults_in(own, alone)
        return [Fault(places[0], each.cause, each.advice) for each in error.problems]

    sound, faults = dict(typed), list[Fault]()
    while sound:
        try:
            return with_only(sound), {name: text for name, text in typed.items() if name not in sound}, faults
        except BadInputError as error:
            faults += faults_in(error, sound)
        at = {name: controls[name].saved_at for name in sound}
        wrong = {name for name in sound if any(fault.path[: len(at[name])] == at[name] for fault in faults)}
        sound = {name: text for name, text in sound.items() if wrong and name not in wrong}
    return unchanged, typed, faults


def with_logged_days_rewritten(journey: Journey, change: Callable[[Document], Document]) -> Journey | None:
    """The journey with its logged days rewritten to fit a change, if those days are all that is in its way."""
    source = journey.source
    with suppress(BadInputError, NotUnderstoodError):
        if journey.played:
            saved, new = logbook.amend_log(source.with_document(change(source.document)))
            _check_seed_stays(journey, new.journey.source)
            if consequences_for_the_days(saved, new.journey.log).lines:
                return _journey_after_change(new.journey.source, lambda document: document)
    return None


def _check_seed_stays(journey: Journey, changed: RouteFile) -> None:
    if journey.is_played and changed.route.seed != journey.source.route.seed:
        fault = Fault(("seed",), "this journey is already played, so its seed stays.", "Start a new route.")
        raise journey.source.document.error([fault])


def setting(controls: Mapping[str, Control], typed: Mapping[str, str]) -> Callable[[Document], Document]:
    """The change to a file that some of its form's fields ask for."""
    return lambda document: _with_fields_set(document, controls, typed)


def _with_fields_set(document: Document, controls: Mapping[str, Control], typed: Mapping[str, str]) -> Document:
    """A key whose own keys have all been cleared goes too, so that a Count can be taken away."""
    changes: Changes = {}
    for name, text in typed.items():
        control = controls[name]
        if control.joint:
            changes |= control.joint.changes(typed)
            continue
        value = control.value_of(text)
        if control.field.kind == "names" and value and (listed := with_names(document, control.path, value)):
            document = listed
            continue
        changes = (control.spelled_out or {}) | changes
        changes |= dict.fromkeys([control.path, *control.repeated_at], value)
    document = with_values_set(document, changes)
    emptied: Changes = {}
    for *around, _ in (path for path, value in changes.items() if value is None):
        node = node_at(document.root, tuple(around))
        keys = node.data() if node else None
        if around and isinstance(around[-1], str) and isinstance(keys, dict) and not any(keys.values()):
            emptied[tuple(around)] = None
    return with_values_set(document, emptied)


def _journey_after_change(source: RouteFile, change: Callable[[Document], Document]) -> Journey:
    """A changed route that opens as a whole, and whose logged days still stand."""
    source = source.with_document(change(source.document))
    if not source.route.seed:
        source = source.with_keys_set({("seed",): fresh_seed()})
    journey = journey_of(source)
    read_map(source)
    _ = journey.own_words
    return journey


def apply_button(journey: Journey, form: RouteForm, action: str, choices: Choices | None) -> Journey:
    """`choices` are the ways that the cards in view lie along, if any are in view."""
    source, (verb, _, subject) = journey.source, action.partition(" ")
    if action in form.actions:
        return _journey_after_change(source, form.actions[action])
    if action == "seed" and not journey.is_played:
        return _journey_after_change(source, lambda document: with_values_set(document, {("seed",): fresh_seed()}))
    place, way = TurnPlace.parse(subject), journey.along(choices) if choices else journey
    if verb in ("reroll", "retell") and place and place.part < len(way.route.parts):
        return _journey_after_change(source, lambda document: with_values_set(document, _drawn_again(way, place, verb)))
    return journey


def _drawn_again(journey: Journey, place: TurnPlace, key: str) -> Changes:
    """A die or words that the GM had pinned would hide the new draw, so they give way."""
    route = journey.route
    override = route.parts[place.part].overrides.get(place.name)
    given = override.given() if override else {}
    pinned = [name for name in journey.dice.rules.rerolled if name in given] if key == "reroll" else []
    path = (*route.part_path(place.part), "overrides", place.name)
    return {(*path, key): given.get(key, 0) + 1} | {(*path, name): None for name in pinned}
