"""Read the players' filled-in PDFs, as `prep log --sheet` does."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from werkzeug.utils import secure_filename

from prep.core.english import sentence
from prep.core.errors import BadInputError, NotUnderstoodError
from prep.recording.filled_sheets import read_sheets
from prep.recording.logbook import Logbook
from prep.recording.sheet_log import with_sheets
from prep.web.folder import Upload, served_folder
from prep.web.wording import refused_answer_in_words


def with_uploaded_sheets(book: Logbook, uploads: Sequence[Upload]) -> tuple[Logbook, list[str]]:
    """The log with what the sheets say, and what the GM should hear of it."""
    with TemporaryDirectory(prefix=".prep-", dir=served_folder().path) as folder:
        paths = [Path(folder, f"{nth}-{secure_filename(each.name)[-80:]}") for nth, each in enumerate(uploads, 1)]
        for upload, path in zip(uploads, paths, strict=True):
            path.write_bytes(upload.content)

        def by_name(text: str) -> str:
            for upload, path in zip(uploads, paths, strict=True):
                text = text.replace(str(path), upload.name or "A sheet")
            return text

        try:
            filled = read_sheets(paths, book.journey)
            new = with_sheets(book, filled)
        except NotUnderstoodError as error:
            raise NotUnderstoodError(sentence(refused_answer_in_words(error))) from None
        except BadInputError as error:
            told = (text for each in error.problems for text in (by_name(f"{each.file}: {each.cause}"), each.advice))
            raise NotUnderstoodError(*told) from None
    if new.journey.source.content == book.journey.source.content:
        return new, ["The sheets change nothing."]
    return new, ["What the sheets say is filled in. Undo takes it out again.", *map(by_name, filled.remarks)]
