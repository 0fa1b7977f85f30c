"""A journey as an archive records it."""

import re
from collections.abc import Iterator

from prep.core.errors import Notice
from prep.play.journey import Journey
from prep.play.journey_map import route_map
from prep.reading.companions import companions
from prep.reading.map_picture import LARGEST_MAP
from prep.reading.record import FORMAT, RECORD_NAME, VERSION, Record, turn_record


def attachments(journey: Journey) -> tuple[Record, dict[str, bytes]]:
    """The record, and all that an archive carries. An archive made from an archive carries the same."""
    source = journey.source
    if source.archive:
        return source.archive.record, source.archive.attachments
    files = {"route": _attachment_name(source.path.name, "route")}
    contents = {files["route"]: source.content}
    for role, _, _ in companions(journey.graph):
        files[role] = f"{role}-{_attachment_name(source.companion_path(role).name, 'file')}"
        contents[files[role]] = source.companion(role, LARGEST_MAP)
    record = _record(journey, files)
    return record, {RECORD_NAME: record.to_json(), **contents}


def _attachment_name(name: str, otherwise: str) -> str:
    """An attachment's name comes back garbled unless it is ASCII, and the record's own is taken."""
    if re.fullmatch(r"[\w .-]+", name, re.ASCII) and name != RECORD_NAME:
        return name
    return otherwise + "".join(re.findall(r"\.[A-Za-z]+$", name))


def _record(journey: Journey, files: dict[str, str]) -> Record:
    script, overview = journey.script, journey.graph.overview(journey.now.part)
    return Record(
        format=FORMAT,
        version=VERSION,
        system=journey.game.name,
        stem=journey.source.stem.replace("\\", "_"),
        seed=journey.seed,
        is_played=journey.is_played,
        files=files,
        turns=list(map(turn_record, journey.course)),
        journey=journey.run,
        plan=journey.plan.run,
        script=script,
        plan_script={scene: framing for scene, framing in journey.plan.script.items() if framing != script.get(scene)},
        status=journey.status,
        days_logged=journey.days_logged,
        summaries=tuple(journey.game.bookkeeping.summaries(overview, journey.start, journey.played)),
        route_map=route_map(journey.game, journey.graph),
        start=journey.start,
        told=journey.told,
    )


def notices_of_unlogged_days(journey: Journey) -> Iterator[Notice]:
    """The GM should know if some days have not been played."""
    if journey.source.archive:
        return
    if journey.status == "planned":
        yield Notice("No day is logged, so this is the journey as planned, and the recap has no days.")
    elif journey.status == "under_way":
        yield Notice(
            f"The log stops on day {journey.days_logged}, short of the end, and so do the archive and the recap."
        )
