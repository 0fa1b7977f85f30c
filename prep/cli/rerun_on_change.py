"""Do something again each time its files are saved."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from pathlib import Path
from time import sleep

from prep.cli.terminal import explain, say
from prep.core.errors import BadInputError, MachineError

POLL = 0.01
"""Seconds. A handful of files costs less to poll than a watching library does to import."""


def rerun_on_change(paths: Collection[Path], action: Callable[[], None]) -> None:
    """`action` may add to `paths`. A bad edit shows its error and waits for the next. Ctrl-C is the way out."""
    with suppress(KeyboardInterrupt):
        while True:
            before = _state(paths)
            try:
                action()
            except BadInputError as error:
                say(str(error))
            except MachineError as error:
                say(f"error: {error}")
            except OSError as error:
                say(f"error: {explain(error)}")
            say("Watching for changes. Ctrl-C stops.")
            before = _state(paths) | before
            while (now := _state(paths)) == before:
                sleep(POLL)
            # An editor may save in several writes, or by removing the file first.
            while now != before:
                sleep(POLL / 2)
                before, now = now, _state(paths)


def _state(paths: Iterable[Path]) -> dict[Path, object]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> object:
    """Something that changes when a file does, or when a file in a folder does."""
    with suppress(OSError):
        if path.is_dir():
            return {file.name: _stamp(file) for file in path.iterdir() if file.is_file()}
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None
