"""Do something again each time its files are saved."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from time import sleep

from prep.cli.terminal import say
from prep.core.errors import BadInputError, MachineError

POLL = 0.01
"""Seconds. A handful of files costs less to poll than a watching library does to import."""


def watching(work: Callable[[], None], rest: Callable[[], None], inputs: Callable[[], Iterable[Path]]) -> None:
    """A bad edit shows its error and waits for the next. Ctrl-C is the way out."""
    with suppress(KeyboardInterrupt):
        while True:
            before = _state(inputs())
            try:
                work()
            except BadInputError as error:
                say(str(error))
            except MachineError as error:
                say(f"error: {error}")
            say("Watching for changes. Ctrl-C stops.")
            rest()
            before = _state(inputs()) | before
            while (now := _state(inputs())) == before:
                sleep(POLL)
            # An editor may save in several writes, or by removing the file first.
            while now != before:
                sleep(POLL / 2)
                before, now = now, _state(inputs())


def _state(paths: Iterable[Path]) -> dict[Path, object]:
    return {path: [_stamp(file) for file in (sorted(path.iterdir()) if path.is_dir() else [path])] for path in paths}


def _stamp(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size
    return None
