"""Loads WeasyPrint, which takes a third of a second, and explains why if it can't be loaded."""

import io
import os
import sys
from contextlib import nullcontext, redirect_stdout
from functools import cache
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

from prep.core.errors import MachineError
from prep.files.elsewhere import away_from_current_folder
from prep.setup import library_variable, pango_line

if TYPE_CHECKING:
    from prep.render.typeset import Typesetter

_LOADING = Lock()


@cache
def load_typesetter() -> type["Typesetter"]:
    """To find Pango, ctypes runs `gcc` or `cc`, `ld` and `objdump` from the PATH."""
    safe_folder = away_from_current_folder() if _would_search_current_folder() else nullcontext()
    try:
        with _LOADING, safe_folder, redirect_stdout(io.StringIO()):  # Without Pango, WeasyPrint prints a banner.
            from prep.render.typeset import Typesetter
    except OSError as error:
        if "cannot load library" not in str(error):
            raise MachineError(f"WeasyPrint, which prints the pages, could not be loaded ({error}).") from None
        variable = library_variable()
        raise MachineError(
            f"printing needs Pango, which was not found. If it is installed, set {variable} to the folder that holds"
            f" its libraries. If it is not, install it with:\n  {pango_line()}"
        ) from None
    return Typesetter


def _would_search_current_folder() -> bool:
    """The folder is left only where it must be, since a program that uses the API may have other threads."""
    libraries = os.environ.get("LD_LIBRARY_PATH")
    searched = [*os.get_exec_path(), *(libraries.split(os.pathsep) if libraries else ())]
    return sys.platform == "darwin" or not all(Path(folder).is_absolute() for folder in searched)
