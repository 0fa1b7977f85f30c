"""A trip as `--json` gives it, and as an archive records it."""

from typing import Any

from prep.core.journey import Day
from prep.files.record import FORMAT, RECORD_NAME, VERSION, Record, TurnRecord
from prep.trip.trip import Trip

_COMMON = (
    "natural",
    "result",
    "event",
    "title",
    "outcome",
    "progress",
    "remaining",
    "rations",
    "rations_used",
    "hungry",
)


def seed_value(seed: str) -> int | str:
    """A number where nothing is lost by it, so that `007` stays text."""
    return int(seed) if seed.isascii() and seed.isdecimal() and str(int(seed)) == seed else seed


def as_json(trip: Trip) -> dict[str, Any]:
    return {
        "system": trip.system.name,
        "title": trip.route.title,
        "seed": seed_value(trip.seed),
        "played": trip.is_played,
        "days": [_day(trip, day) for day in trip.journey.days],
        "arrival": trip.journey.arrival,
    }


def _day(trip: Trip, day: Day) -> dict[str, Any]:
    framing = trip.script[day.scene]
    notes = {
        key: value for key, value in framing._asdict().items() if value and key not in ("opening", "body", "secret")
    }
    common = {key: getattr(day, key) for key in _COMMON}
    return {"day": day.day, **day.facts, **common, "framing": framing.aloud, "scene": notes, "note": day.note}


def attachments(trip: Trip) -> tuple[Record, dict[str, bytes]]:
    """The record, and all that an archive carries. An archive made from an archive carries the same."""
    source, route = trip.source, trip.route
    if source.archive:
        return source.archive.record, source.archive.attachments
    files = {"route": "route.json" if source.path.name == RECORD_NAME else source.path.name}
    contents = {files["route"]: source.content}
    for role in ("map", "framings"):
        if getattr(route, role):
            files[role] = f"{role}-{source.companion_path(role).name}"
            contents[files[role]] = source.companion_path(role).read_bytes()
    turns = [
        TurnRecord(*step.slot, dict(step.faces), {name: choice.value for name, choice in step.choices.items()})
        for step in trip.steps
    ]
    printed = {framing.aloud for framing in trip.plan.script.values()} | {""}
    retold = [
        day.scene
        for day in trip.journey.days
        if not _was_printed(trip.script[day.scene].body, printed) and not trip.script[day.scene].secret
    ]
    name, played, script = trip.system.name, trip.is_played, trip.script
    record = Record(
        FORMAT,
        VERSION,
        name,
        source.stem,
        trip.seed,
        played,
        files,
        turns,
        trip.journey,
        trip.plan.journey,
        script,
        retold,
    )
    return record, {RECORD_NAME: record.to_json(), **contents}


def _was_printed(body: str, printed: set[str]) -> bool:
    start = body.split(". ")[0]
    return any(start in words for words in printed)
