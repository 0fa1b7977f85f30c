"""A trip as an archive records it."""

from collections.abc import Iterator

from prep.core.errors import Notice
from prep.files.record import FORMAT, RECORD_NAME, VERSION, Record, TurnRecord
from prep.trip.trip import Trip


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


def unlogged(trip: Trip) -> Iterator[Notice]:
    """The recap tells every day, so the GM should know if some have not been played."""
    route = trip.route
    if trip.record or route.written_arrival:
        return
    last = trip.steps[-1].slot
    if not trip.is_played:
        yield Notice("Nothing is logged, so this is the journey as planned. Hold the recap back until it is played.")
    elif last.name not in route.parts[last.part].played:
        yield Notice("The log stops short of the journey's end, so the rest is archived as it was planned.")
