"""Other programs are started from outside the GM's folder, so that nothing in it can stand in for them."""

import os
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path


@contextmanager
def away_from_current_folder() -> Iterator[Path | None]:
    """Work in a folder of the system's. It gives the folder that was left, unless that no longer exists.

    A `.` or an empty entry in the PATH means the current folder. So does the first place where a new Python looks for
    modules, where Windows looks for programs, and where macOS looks for libraries.
    """
    try:
        folder = Path.cwd()
    except FileNotFoundError:
        yield None
        return
    with chdir(os.environ.get("SYSTEMROOT", os.sep) if os.name == "nt" else os.sep):
        yield folder
