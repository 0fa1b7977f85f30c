"""All that the GM should hear about a trip: the system's notices, and overrides that nothing uses."""

from collections.abc import Iterator

from prep.core.errors import KeyPath, Notice
from prep.core.route import Override
from prep.core.rules import Slot, Step
from prep.core.words import listing, sentence
from prep.trip.trip import Trip

_WORDS = ("text", "note", "retell")
_SEEDS_TRIED = 20


def notices(trip: Trip) -> list[Notice]:
    found = list(trip.system.notices(trip.route))
    if trip.record:
        return found
    if not trip.seed:
        # Until the route has a seed, only what goes unused under any dice is worth a word.
        runs = [list(_unused(Trip(trip.source, str(seed), played=False), "overrides")) for seed in range(_SEEDS_TRIED)]
        always = set.intersection(*({notice.path for notice in run} for run in runs))
        return found + [notice for notice in runs[0] if notice.path in always]
    return [*found, *_unused(trip.plan, "overrides"), *(_unused(trip, "played") if trip.is_played else ())]


def _unused(trip: Trip, section: str) -> Iterator[Notice]:
    route = trip.route
    steps = {step.slot: step for step in trip.steps} if any(getattr(part, section) for part in route.parts) else {}
    for index, part in enumerate(route.parts):
        entries: dict[str, Override] = getattr(part, section)
        for name, override in entries.items():
            slot = Slot(index, name)
            path: KeyPath = (route.parts_key, index, section, name.replace(" ", "_"))
            turn = f"{route.turn_noun} {name}" if slot.number else name
            where = f"{sentence(route.part_noun)} {index + 1}, {turn}"
            if slot not in steps:
                if override.given():
                    run = "planned run" if section == "overrides" else "journey as played"
                    yield Notice(f"{where}: the {run} never gets there, so this override is not used.", path)
                continue
            for key, value in override.given().items():
                if key not in steps[slot].used and not _needs_no_rule(steps[slot], key, value):
                    yield Notice(f"{where}: the override of {key} is not used. {_why(steps[slot], key)}", (*path, key))


def _needs_no_rule(step: Step, key: str, value: object) -> bool:
    if key == "retell":
        return not value or (bool(step.faces) and not step.pins.get("text"))
    return key in _WORDS or (not value and key != "progress")


def _why(step: Step, key: str) -> str:
    if key in step.choices:
        return f"The choices there are {listing(step.choices[key].options, 'or')}."
    if key in step.faces:
        return "The die has no such face."
    if key in ("reroll", "retell") and step.faces:
        return "What it would draw again is already given."
    asked = [name for name in (*step.faces, *step.choices) if " " not in name]
    return f"What comes up there is {listing(asked)}."
