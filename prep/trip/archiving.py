"""A trip as an archive records it."""

import re
from collections.abc import Iterator
from itertools import takewhile

from prep.core.errors import Notice
from prep.core.journey import Day, Script
from prep.core.route import Route, turn_name
from prep.files.record import FORMAT, RECORD_NAME, VERSION, Record, TurnRecord
from prep.trip import logbook
from prep.trip.trip import Trip


def attachments(trip: Trip) -> tuple[Record, dict[str, bytes]]:
    """The record, and all that an archive carries. An archive made from an archive carries the same."""
    source = trip.source
    if source.archive:
        return source.archive.record, source.archive.attachments
    files = {"route": _plain(source.path.name, "route")}
    contents = {files["route"]: source.content}
    for role in ("map", "framings"):
        if getattr(trip.route, role):
            files[role] = f"{role}-{_plain(source.companion_path(role).name, 'file')}"
            contents[files[role]] = source.companion_path(role).read_bytes()
    record = _record(trip, files)
    return record, {RECORD_NAME: record.to_json(), **contents}


def _plain(name: str, otherwise: str) -> str:
    """An attachment's name comes back garbled unless it is ASCII, and the record's own is taken."""
    if re.fullmatch(r"[\w .-]+", name, re.ASCII) and name != RECORD_NAME:
        return name
    return otherwise + "".join(re.findall(r"\.[A-Za-z]+$", name))


def _record(trip: Trip, files: dict[str, str]) -> Record:
    script, scenes = trip.script, [day.scene for day in trip.journey.days]
    return Record(
        format=FORMAT,
        version=VERSION,
        system=trip.system.name,
        stem=trip.source.stem.replace("\\", "_"),
        seed=trip.seed,
        is_played=trip.is_played,
        files=files,
        turns=[
            TurnRecord(*step.slot, dict(step.faces), {name: choice.value for name, choice in step.choices.items()})
            for step in trip.steps
        ],
        journey=trip.journey,
        plan=trip.plan.journey,
        script=script,
        plan_script={scene: framing for scene, framing in trip.plan.script.items() if framing != script.get(scene)},
        retold=_retold(scenes, script, trip.plan.script),
    )


def _retold(scenes: list[str], script: Script, plan: Script) -> list[str]:
    """The scenes with a sentence that the packet has nowhere: on a card, in its other branch, or in reserve."""
    printed = "\n".join(framing.aloud for framing in plan.values())
    sentences = {scene: re.split(r"(?<=[.!?])\s+", script[scene].aloud) for scene in scenes}
    return [scene for scene in scenes if not all(sentence in printed for sentence in sentences[scene])]


def days_lived(route: Route, record: Record) -> list[Day]:
    """The days that a recap may tell. A log that stops part way, with no arrival, is a journey still under way."""
    days = record.journey.days

    def is_logged(day: Day) -> bool:
        name = day.slot.partition("/")[2]
        return name in route.parts[day.part].played or turn_name(name.replace(" ", "_")) is None

    so_far = list(takewhile(is_logged, days))
    is_under_way = (
        so_far and not route.written_arrival and not any(day.number for day in days[len(so_far) :] if is_logged(day))
    )
    return so_far if is_under_way else days


def unlogged(trip: Trip, record: Record) -> Iterator[Notice]:
    """The GM should know if some days have not been played."""
    if trip.record:
        return
    lived = days_lived(trip.route, record)
    if not trip.is_played:
        yield Notice("Nothing is logged, so this is the journey as planned. Hold the recap back until it is played.")
    elif not logbook.is_logged(trip, logbook.turns(trip)[-1]):
        recap = f" The recap ends on day {len(lived)}, until there is an arrival." * (lived != record.journey.days)
        yield Notice(f"The log stops short of the journey's end, so the rest is archived as it was planned.{recap}")
