"""Read an archive PDF's attachments."""

import json
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from prep.core.errors import BadInputError, refusal
from prep.core.remedies import Advice
from prep.core.rules import TurnPlace
from prep.files.pdf_input import reading
from prep.games.game import AnyGame
from prep.reading.companions import companions
from prep.reading.log_text import with_its_trip
from prep.reading.older_formats import record_data_of_today
from prep.reading.record import FORMAT, RECORD_NAME, VERSION, Record
from prep.route.forks import AnyGraph


class Archive(NamedTuple):
    record: Record
    attachments: dict[str, bytes]

    def attachment(self, role: str) -> bytes:
        return self.attachments[self.record.files[role]]


def open_archive(path: Path) -> Archive:
    with reading(path) as pdf:
        attachments = {item.name: item.content for item in pdf.attachment_list}
    if RECORD_NAME not in attachments:
        raise _not_ours(path)
    archive = Archive(_record(path, attachments[RECORD_NAME]), attachments)
    files = archive.record.files
    if not {files.get("route"), *files.values()} <= attachments.keys():
        raise refusal(path, "one of this archive's attachments has been removed.", "Use a copy that is whole.")
    return archive


def check_record(path: Path, record: Record, game: AnyGame, graph: AnyGraph) -> None:
    """Refuse a record that doesn't fit the route that is attached beside it."""
    if fault := next(_faults(record, game, graph), None):
        raise _altered(path, fault)


def with_its_trips(path: Path, record: Record, game: AnyGame) -> Record:
    """With the game's own part of each checkpoint typed."""
    try:
        turns = [turn._replace(after=turn.after and with_its_trip(turn.after, game)) for turn in record.turns]
        return record._replace(turns=turns, start=record.start and with_its_trip(record.start, game))
    except ValidationError:
        raise _altered(path, "it doesn't say how the party stood") from None


def _record(path: Path, content: bytes) -> Record:
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        raise _altered(path, "it is not JSON") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise _not_ours(path)
    if isinstance(version := data.get("version"), int) and version > VERSION:
        cause = f"this archive is in format {version}, from a newer version of prep."
        raise refusal(path, cause, f"This one reads up to format {VERSION}. Upgrade prep.")
    try:
        return Record.from_data(data if version == VERSION else record_data_of_today(data))
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"]))
        raise _altered(path, f"{where} is missing or wrong") from None


def _faults(record: Record, game: AnyGame, graph: AnyGraph) -> Iterator[str]:
    """Whatever the pages and the commands take for granted, and that the record's types don't ensure."""
    route, stocks = graph.route, game.rules.ledger(graph.route).stocks_and_purse
    parts, planned_parts = (set(range(len(each.route.parts))) for each in (graph.along_taken_ways(), graph))
    if (record.system, record.seed, record.is_played) != (game.name, route.seed, graph.is_played):
        yield "it is not of the route that is attached"
    named = {"route", *(file.role for file in companions(graph))}
    if not named - {file.role for file in companions(graph) if file.is_table} <= record.files.keys() <= named:
        yield "its files are not those that the route names"
    if not record.turns or not {turn.part for turn in record.turns} <= parts:
        yield "its turns are not those of the route"
    if [str(TurnPlace(turn.part, turn.name)) for turn in record.turns] != [
        slot for slot, _ in groupby(day.slot for day in record.journey.days)
    ]:
        yield "its turns are not those of its days"
    is_whole = record.start and len(record.told) == record.days_logged and all(record.told)
    if record.version == VERSION and not (
        is_whole and all(turn.after and turn.after.part in parts for turn in record.turns)
    ):
        yield "it doesn't say how the party stood, or what was told"
    override = game.file.model.override_model()
    try:
        for turn in record.turns:
            override.model_validate({k: v for k, v in turn.choices.items() if k in override.model_fields})
    except ValidationError:
        yield "it holds a choice that the game doesn't offer"
    if record.days_logged > len(record.journey.days) or (record.status == "under_way" and not record.days_logged):
        yield "its days are not those that it counts"
    if any(len(row) != len(summary.columns) for summary in record.summaries for row in summary.rows):
        yield "one of its tables is not whole"
    runs = (record.journey, record.script, parts), (record.plan, record.script | record.plan_script, planned_parts)
    for run, script, its_parts in runs:
        if not run.days or not {day.part for day in run.days} <= its_parts:
            yield "its days are missing, or are not those of the route"
        if not all(day.scene in script for day in run.days):
            yield "a day has no framing"
        if not all(column.key in day.facts for day in run.days for column in stocks):
            yield "a day has lost one of its counts"
        if not all(blank.key in run.arrival for blank in game.rules.arrival if not blank.is_optional):
            yield "its Arrival State is not whole"


def _altered(path: Path, fault: str) -> BadInputError:
    cause = f"the record in this archive is damaged or has been altered: {fault}."
    return refusal(path, cause, "Use a copy that is whole, or archive the route again.")


def _not_ours(path: Path) -> BadInputError:
    return refusal(
        path, "this PDF is not a prep archive: it has no journey attached.", Advice.GIVE_A_ROUTE_OR_AN_ARCHIVE
    )
