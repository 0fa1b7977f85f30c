"""Reading files with a limit, and writing them so that none is ever half there."""

import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from prep.core.english import listing
from prep.core.errors import MachineError, refusal

LOCK_NAME = ".prep.lock"
LONGEST_WAIT = 20
"""Seconds. A lock is held only while files are checked and written."""
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2)
"""Seconds between tries at replacing a file."""


def read(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise refusal(path, f"this file can't be read ({error.strerror}).", "Check its name and folder.") from None
    if len(content) > limit:
        raise refusal(path, f"this file is larger than the limit of {limit // 1_000_000} MB.", "Is it the right file?")
    return content


def write(files: Mapping[Path, bytes | None]) -> None:
    """Write all of the files or, if any can't be written or the user interrupts, leave all as they were.

    Every file is drafted before any is replaced, so that a full disk or a read-only file leaves nothing to undo.
    A file whose content is None is removed.
    """
    targets = {path: real_path(path) for path in files}
    drafts = {path: target.with_name(f".prep-{os.urandom(6).hex()}.tmp") for path, target in targets.items()}
    new_folders = {folder for target in targets.values() for folder in target.parents if not os.path.lexists(folder)}
    before: dict[Path, bytes | None] = {}
    path = Path()
    try:
        for path, content in files.items():
            if content is not None:
                _draft(drafts[path], targets[path], content)
        for path, target in targets.items():
            before[path] = target.read_bytes() if target.exists() else None
            if files[path] is None:
                target.unlink()
            else:
                _replace(drafts[path], target)
    except BaseException as error:
        changed = [done for done, old in before.items() if not _restore(drafts[done], targets[done], old)]
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()
        if isinstance(error, OSError):
            outcome = f"Only {listing(changed)} changed." if changed else "Nothing was changed."
            raise _unwritable(path, error, outcome) from None
        raise


def _replace(draft: Path, target: Path) -> None:
    """Windows refuses while any program has the file open, as `prep serve` does for a moment every second."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def _unwritable(path: Path, error: OSError, outcome: str) -> MachineError:
    remedy = "Close any program that has it open, and check that it and its folder are writable."
    if isinstance(error, NotADirectoryError | FileExistsError):
        remedy = "A file stands where its folder should be. Choose another folder."
    return MachineError(f"{path} can't be written ({error.strerror or error}). {remedy} {outcome}")


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other runs from writing in this file's folder, between a look at the file and a write that rests on it.

    This kind of lock removes its file when it is let go, and takes over from a run that was killed.
    """
    from filelock import SoftFileLock, Timeout

    lock = SoftFileLock(real_path(path).parent / LOCK_NAME, timeout=LONGEST_WAIT)
    try:
        lock.acquire()
    except Timeout:
        remedy = f"Try again. If no other prep is running, delete {lock.lock_file} first."
        raise MachineError(f"another prep is writing beside {path}. {remedy} Nothing was changed.") from None
    except OSError as error:
        raise _unwritable(path, error, "Nothing was changed.") from None
    try:
        yield
    finally:
        lock.release()


def real_path(path: Path) -> Path:
    """Where a path leads. Unlike `Path.resolve`, it raises nothing for a loop of links."""
    return Path(os.path.realpath(path))


def _draft(draft: Path, target: Path, content: bytes) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("wb") as file:
        if target.exists():
            target.open("r+b").close()  # A rename would go through even if the file is marked read-only.
            shutil.copymode(target, draft)
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _restore(draft: Path, target: Path, old: bytes | None) -> bool:
    """Whether the file is now as it was."""
    try:
        if old is None:
            target.unlink(missing_ok=True)
        elif not target.exists() or target.read_bytes() != old:
            _draft(draft, target, old)
            _replace(draft, target)
    except OSError:
        return False
    return True


def starts_with(path: Path, signature: bytes) -> bool:
    if not is_file(path):
        return False
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(signature)) == signature
    return False


def is_file(path: Path) -> bool:
    """False, and no error, for a name that the system won't even look up."""
    return os.path.isfile(path)  # noqa: PTH113
