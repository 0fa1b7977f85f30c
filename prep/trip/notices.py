"""All that the GM should hear about a trip: the system's notices, and overrides that nothing uses."""

from collections.abc import Iterator

from prep.core.errors import KeyPath, Notice
from prep.core.route import Override
from prep.core.rules import Slot, Step
from prep.core.words import listing, sentence, spoken
from prep.trip.trip import Trip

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
            for key in override.given():
                if reason := why_unused(steps[slot], key):
                    yield Notice(f"{where}: the override of {key} is not used. {reason}", (*path, key))


def why_unused(step: Step, key: str) -> str | None:
    """Why one of a turn's overrides had no effect, if it had none. To decline what isn't offered is harmless."""
    value = step.pins.get(key)
    if key in step.used or key in ("text", "note") or (not value and key != "progress"):
        return None
    if key == "retell":
        return "Those words are your own." if step.pins.get("text") or "special" in step.turn.events else None
    if key in step.choices:
        return f"The choices there are {listing(step.choices[key].options, 'or')}."
    if key in step.faces:
        return "The die has no such face."
    if key == "reroll" and step.faces:
        return "What it would draw again is already given."
    if key == "cost" and step.choices.get("kit", (False,))[0]:
        return "A kit is spent there, which cancels the cost. To pay it, add kit: false."
    asked = [spoken(name) for name in (*step.faces, *step.choices) if " " not in name]
    return f"It doesn’t come up on that day; what does is {listing(asked)}."
