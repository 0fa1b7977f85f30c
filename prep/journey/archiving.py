"""A trip as an archive records it."""

import re
from collections.abc import Iterator

from prep.core.errors import Notice
from prep.core.run import Script
from prep.files.record import FORMAT, RECORD_NAME, VERSION, Record, TurnRecord, days_lived
from prep.journey import logbook
from prep.journey.companions import companions
from prep.journey.journey import Journey


def attachments(journey: Journey) -> tuple[Record, dict[str, bytes]]:
    """The record, and all that an archive carries. An archive made from an archive carries the same."""
    source = journey.source
    if source.archive:
        return source.archive.record, source.archive.attachments
    files = {"route": _plain(source.path.name, "route")}
    contents = {files["route"]: source.content}
    for role, _, _ in companions(journey.route):
        files[role] = f"{role}-{_plain(source.companion_path(role).name, 'file')}"
        contents[files[role]] = source.companion_path(role).read_bytes()
    record = _record(journey, files)
    return record, {RECORD_NAME: record.to_json(), **contents}


def _plain(name: str, otherwise: str) -> str:
    """An attachment's name comes back garbled unless it is ASCII, and the record's own is taken."""
    if re.fullmatch(r"[\w .-]+", name, re.ASCII) and name != RECORD_NAME:
        return name
    return otherwise + "".join(re.findall(r"\.[A-Za-z]+$", name))


def _record(journey: Journey, files: dict[str, str]) -> Record:
    script, scenes = journey.script, [day.scene for day in journey.run.days]
    return Record(
        format=FORMAT,
        version=VERSION,
        system=journey.game.name,
        stem=journey.source.stem.replace("\\", "_"),
        seed=journey.seed,
        is_played=journey.is_played,
        files=files,
        turns=[
            TurnRecord(*turn.place, dict(turn.faces), {name: choice.value for name, choice in turn.choices.items()})
            for turn in journey.turns
        ],
        journey=journey.run,
        plan=journey.plan.run,
        script=script,
        plan_script={scene: framing for scene, framing in journey.plan.script.items() if framing != script.get(scene)},
        retold=_retold(scenes, script, journey.plan.script),
    )


def _retold(scenes: list[str], script: Script, plan: Script) -> list[str]:
    """The scenes with a sentence that the packet has nowhere: on a card, in its other branch, or in reserve."""
    printed = "\n".join(framing.aloud for framing in plan.values())
    sentences = {scene: re.split(r"(?<=[.!?])\s+", script[scene].aloud) for scene in scenes}
    return [scene for scene in scenes if not all(sentence in printed for sentence in sentences[scene])]


def unlogged(journey: Journey, record: Record) -> Iterator[Notice]:
    """The GM should know if some days have not been played."""
    if journey.record:
        return
    lived = days_lived(journey.route, record)
    if not journey.is_played:
        yield Notice("Nothing is logged, so this is the journey as planned. Hold the recap back until it is played.")
    elif not logbook.is_logged(journey, logbook.turns(journey)[-1]):
        recap = f" The recap ends on day {len(lived)}, until there is an arrival." * (lived != record.journey.days)
        yield Notice(f"The log stops short of the journey's end, so the rest is archived as it was planned.{recap}")
