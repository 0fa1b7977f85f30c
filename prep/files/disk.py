"""Reading files with a limit, and writing them so that none is ever half there."""

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from prep.core.errors import MachineError, refusal


def read(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise refusal(path, f"this file can't be read ({error.strerror}).", "Check its name and folder.") from None
    if len(content) > limit:
        raise refusal(path, f"this file is larger than the limit of {limit // 1_000_000} MB.", "Is it the right file?")
    return content


def write(files: Mapping[Path, bytes]) -> None:
    """Write all of the files or, if any can't be written or the user interrupts, leave all as they were."""
    before: dict[Path, bytes | None] = {}
    path = Path()
    try:
        for path, content in files.items():
            before[path] = path.read_bytes() if path.exists() else None
            _replace(path, content)
    except BaseException as error:
        for written, old in before.items():
            with suppress(OSError):
                if old is None:
                    written.unlink()
                elif written.read_bytes() != old:
                    _replace(written, old)
        if isinstance(error, OSError):
            remedy = "Close any program that has it open, and check that it and its folder are writable."
            raise MachineError(f"{path} can't be written ({error.strerror}). {remedy} Nothing was changed.") from None
        raise


def _replace(path: Path, content: bytes) -> None:
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".prep-{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        if target.exists():
            target.open("r+b").close()  # A rename would go through even if the file is marked read-only.
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def starts_with(path: Path, signature: bytes) -> bool:
    if not is_file(path):
        return False
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(signature)) == signature
    return False


def is_file(path: Path) -> bool:
    """False, and no error, for a name that the system won't even look up."""
    return os.path.isfile(path)  # noqa: PTH113
