"""The files of a booklet in Markdown: the note and its pictures, each sealed so that a changed one is kept."""

from pathlib import Path

from prep.files import saving
from prep.files.seal import blank_seal, sealed
from prep.layout.parts import Booklet
from prep.render.markdown import render_markdown


def markdown_files(booklet: Booklet, path: Path, kind: str) -> list[saving.Output]:
    """The note comes first. Its pictures are named after it, so the players' note never links to the GM's map."""
    stem = path.stem.removesuffix(f"-{kind}")  # A long name is cut before its kind, which says who may see it.
    note = render_markdown(booklet, lambda ending: saving.file_name(stem, f"-{kind}{ending}"))
    pictures = [_output(path.with_name(name), "map", content) for name, content in note.pictures.items()]
    return [_output(path, kind, note.text.encode(errors="replace")), *pictures]


def _output(path: Path, kind: str, content: bytes) -> saving.Output:
    """Markdown and SVG both hide a comment at the end, and a JPEG's reader stops before it."""
    return saving.Output(path, kind, sealed(content + f"\n<!-- {blank_seal(kind)} -->\n".encode()))
