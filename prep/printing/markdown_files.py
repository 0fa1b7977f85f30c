"""The files of a booklet in Markdown: the note and its pictures, each sealed so that a changed one is kept."""

import re
from pathlib import Path

from prep.files import disk, saving
from prep.files.seal import blank_seal, sealed
from prep.layout.parts import Booklet
from prep.render.markdown import render_markdown


def markdown_files(booklet: Booklet, path: Path, kind: str) -> list[saving.Output]:
    """The note comes first. Its pictures are named after it, so the players' note never links to the GM's map."""
    stem = path.stem.removesuffix(f"-{kind}")  # A long name is cut before its kind, which says who may see it.

    def picture_name(ending: str) -> str:
        return saving.file_name(stem, f"-{kind}{ending}")

    def is_own_picture(file: Path) -> bool:
        ending = re.search(r"-map(-\d+)?\.(svg|jpg)$", file.name)
        return ending is not None and file.name == picture_name(ending[0]) and disk.is_file(file)

    note = render_markdown(booklet, picture_name)
    pictures = [_output(path.with_name(name), "map", content) for name, content in note.pictures.items()]
    return [_output(path, kind, note.text.encode(errors="replace"))._replace(is_own_picture=is_own_picture), *pictures]


def _output(path: Path, kind: str, content: bytes) -> saving.Output:
    """Markdown and SVG both hide a comment at the end, and a JPEG's reader stops before it."""
    return saving.Output(path, kind, sealed(content + f"\n<!-- {blank_seal(kind)} -->\n".encode()))
