"""Read an archive PDF's attachments."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from prep.core.errors import BadInputError, refusal
from prep.files.pdf_input import reading
from prep.files.record import FORMAT, RECORD_NAME, VERSION, Record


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
        data = json.loads(attachments[RECORD_NAME])
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise _not_ours(path)
        if data["version"] > VERSION:
            cause = f"this archive is in format {data['version']}, from a newer version of prep."
            raise refusal(path, cause, f"This one reads up to format {VERSION}. Upgrade prep.")
        record = Record.from_data(data)
        if not {record.files["route"], *record.files.values()} <= attachments.keys():
            raise refusal(path, "one of this archive's attachments has been removed.", "Use a copy that is whole.")
        return Archive(record, attachments)


def _not_ours(path: Path) -> BadInputError:
    remedy = "Give the route file, or the -archive.pdf that `prep archive` wrote. Printing one to PDF strips it."
    return refusal(path, "this PDF is not a prep archive: it has no journey attached.", remedy)


def is_archive(path: Path) -> bool:
    """Of any version, whole or not."""
    with suppress(BadInputError), reading(path) as pdf:
        return RECORD_NAME in pdf.attachments
    return False
