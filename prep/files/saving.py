"""The one rule for writing files: a command replaces only an untouched file of the kind that it makes.

Anything else that is in the way is kept. Where prep chose the name, the old file is set aside under another.
Where the user chose it, the command stops. A route is edited only if it is still as it was read.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from prep.core import command_line
from prep.core.errors import refusal
from prep.core.remedies import Advice
from prep.files import disk
from prep.files.seal import untouched_kind

LONGEST_FILE_NAME = 255
"""Bytes, on the usual file systems."""
LARGEST_KEPT = 1_000_000_000


class Output(NamedTuple):
    path: Path
    kind: str
    content: bytes
    """It holds a seal of that kind."""
    is_own_picture: Callable[[Path], bool] = lambda path: False
    """For a note: whether a file beside it has one of the names that its pictures are given."""
    keeps_the_old: bool = False
    """Even an untouched file of its kind is kept, because it can't be printed again."""


def file_name(stem: str, ending: str) -> str:
    """The two joined. A stem that leaves no room is cut short, and a digest keeps it apart from others."""
    room = LONGEST_FILE_NAME - len(os.fsencode(ending))
    encoded = os.fsencode(stem)
    if len(encoded) <= room:
        return stem + ending
    digest = sha256(encoded).hexdigest()[:8]
    return f"{encoded[: room - len(digest) - 1].decode(errors='ignore')}~{digest}{ending}"


Edits = Mapping[Path, tuple[bytes | None, bytes | None]]
"""For some of the GM's files in one folder: what each held when it was read, and what it is to hold. None: no file."""
NO_EDITS: Edits = {}


def save_keeping(
    outputs: Sequence[Output], check: Callable[[], None] = lambda: None, edits: Edits = NO_EDITS
) -> dict[Path, Path]:
    """Write files into one folder, and make any `edits`: all or none.

    The result gives where each file that was in the way is now.
    A note that is kept gets copies of its pictures, and its links lead to those.
    `check` may raise to stop it, and no other run writes there between the check and the write.
    """
    kept: dict[Path, Path] = {}
    copies: dict[Path, bytes] = {}
    by_folder = {disk.real_path(path).parent: path for path in (*list(edits)[:1], outputs[0].path)}
    with ExitStack() as locks:
        for folder in sorted(by_folder):
            locks.enter_context(disk.locked(by_folder[folder]))
        check()
        for path, (before, _) in edits.items():
            _check_unchanged(path, before)
        for output in outputs:
            if (old := _in_the_way(output)) is None:
                continue
            if output.path.is_symlink():  # Writing would go through to a file that lives somewhere else.
                cause = "this is a link to a file that prep didn't make, or that has been changed."
                raise refusal(output.path, cause, Advice.DELETE_THE_LINK)
            for picture in sorted(filter(output.is_own_picture, output.path.parent.iterdir())):
                content = disk.read(picture, LARGEST_KEPT)
                place = _place_to_keep(picture, content)
                if (relinked := _relinked(old, picture.name, place.name)) != old:
                    copies[place], old = content, relinked
            kept[output.path] = _place_to_keep(output.path, old)
            copies[kept[output.path]] = old
        edited = {path: after for path, (_, after) in edits.items()}
        disk.write({**copies, **{output.path: output.content for output in outputs}, **edited})
    return kept


def save_as(output: Output) -> None:
    """Write a file under a name that the user gave."""
    _check_is_file(output.path)
    with disk.locked(output.path):
        if _in_the_way(output) is not None:
            cause = f"this file is already there, and is not a {output.kind} as prep wrote it."
            raise refusal(output.path, cause, command_line.CHOOSE_ANOTHER_NAME)
        disk.write({output.path: output.content})


def check_free(path: Path) -> None:
    if os.path.lexists(path):
        raise refusal(path, "this file is already there, and `new` never overwrites.", "Choose another name.")


def create(path: Path, content: bytes) -> None:
    """Write a file that is not there yet."""
    with disk.locked(path):
        check_free(path)
        disk.write({path: content})


def update(path: Path, old: bytes, new: bytes) -> None:
    """Save an edit, unless somebody else has saved the file since `old` was read from it."""
    with disk.locked(path):
        _check_unchanged(path, old)
        disk.write({path: new})


def _check_unchanged(path: Path, old: bytes | None) -> None:
    if (disk.read(path, LARGEST_KEPT) if old is not None or os.path.lexists(path) else None) != old:
        raise refusal(path, "this file was changed while prep was using it.", Advice.TRY_AGAIN)


def _in_the_way(output: Output) -> bytes | None:
    """What writing this would destroy, if anything."""
    _check_is_file(output.path)
    if not disk.is_file(output.path):
        return None
    old = disk.read(output.path, LARGEST_KEPT)
    return None if not old or (untouched_kind(old) == output.kind and not output.keeps_the_old) else old


def _check_is_file(path: Path) -> None:
    """A folder in the way is left for the write to report."""
    if os.path.lexists(disk.real_path(path)) and not disk.is_file(path) and not os.path.isdir(path):  # noqa: PTH112
        raise refusal(path, "this is a device, a pipe or a loop of links, and not a file.", Advice.PRINT_ELSEWHERE)


def _relinked(note: bytes, old_name: str, new_name: str) -> bytes:
    """It finds a link as prep wrote it, or in a form that a notes app may have given it since."""
    old, new = os.fsencode(old_name), os.fsencode(new_name)
    for opening in (b"](", b"](./"):
        note = note.replace(opening + quote(old).encode(), opening + quote(new).encode())
    for opening in (b"[[", b"](<", b'src="'):
        note = note.replace(opening + old, opening + new)
    return note


def _place_to_keep(path: Path, content: bytes) -> Path:
    """`trip-players-kept.pdf`, or the first of `-kept-2`, `-kept-3` and so on that holds nothing else."""
    numbers = count(2)
    place = path.with_name(file_name(path.stem, f"-kept{path.suffix}"))
    while os.path.lexists(place) and not _is_copy(place, content):
        place = path.with_name(file_name(path.stem, f"-kept-{next(numbers)}{path.suffix}"))
    return place


def _is_copy(path: Path, content: bytes) -> bool:
    return disk.is_file(path) and not path.is_symlink() and disk.read(path, LARGEST_KEPT) == content
